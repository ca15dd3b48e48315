set: core
problems:
  - id: total-given-red-die
    title: A glimpse of one die
    archetype: puzzle
    patterns: [bayes]
    topic: conditioning
    difficulty: 1
    family: shrink-the-sample-space
    kind: probability
    cases:
      - {low: 1, high: 3}
      - {low: 4, high: 6}
      - {low: 3, high: 6}
      - {low: 1, high: 4}
      - {low: 2, high: 5}
    params:
      total: 4..10
    let:
      ways: sum(1 <= total - red <= 6 for red in range(low, high + 1))
      left: 6 * (high - low + 1)
    where: ways > 1
    question: |
      Two fair six-sided dice, one red and one blue, are rolled out of sight. You ask whether the red
      one shows a number from {{low}} to {{high}} inclusive, and are truthfully told that it does.
      What is the probability that the total is {{total}}?
    answer: ways / left
    model: |
      red = die()
      given(low <= red <= high)
      return red + die() == total
    known:
      - {params: {low: 3, high: 3, total: 7}, answer: 1/6}
      - {params: {low: 1, high: 1, total: 7}, answer: 1/6}
    traps:
      - answer: ways / 36
        name: joint for conditional
        why: That is the chance that both things happen. Only {{left}} of the 36 rolls are still possible.
      - answer: ways / (6 - abs(total - 7))
        name: conditional reversed
        why: That is the chance that the red die is in this range, given the total.
    cue: You are told something about the roll, which rules some outcomes out.
    hints:
      - How many of the 36 rolls fit what you were told?
      - For each possible red face, is there a blue face that makes {{total}}?
    headline: Of the {{left}} rolls still possible, {{ways}} make the total, so {{answer}}.
    solution: |
      The reply leaves {{high - low + 1}} red faces, each with 6 blue ones: {{left}} equally likely rolls.

      A total of {{total}} can be completed when red is one of
      {{[red for red in range(low, high + 1) if 1 <= total - red <= 6]}}, each in one way. So the probability is
      {{ways}} out of {{left}}, or {{answer}}.
    sanity: Whatever red shows, at most one blue face works, so the answer is at most 1/6. A total of 7 always reaches that, and is the only total independent of the red die.

  - id: hiring-funnel
    title: Three interview rounds
    archetype: puzzle
    patterns: [complement]
    topic: conditioning
    difficulty: 1
    family: chain-rule
    follow_up: hiring-funnel-where-lost
    kind: probability
    params:
      a: [0.5, 0.6, 0.8]
      b: [0.4, 0.5, 0.75]
      c: [0.5, 0.6]
    question: |
      Of all candidates, {{a:%}} pass a phone screen. Of those who pass it, {{b:%}} pass a
      coding round, and of those who pass both, {{c:%}} pass the final. Failing a round means
      rejection. What is the probability that a random candidate is rejected?
    answer: 1 - a * b * c
    model: |
      for chance in [a, b, c]:
          if not flip(chance):
              return True
      return False
    traps:
      - answer: a * b * c
        name: complement forgotten
        why: That is the chance of passing all three rounds.
      - answer: 1 - (1 - a) * (1 - b) * (1 - c)
        name: both for either
        why: Multiplying the failure rates describes failing every round, but one failure is enough.
    cue: Rejection can come at any of three rounds, while an offer comes by only one route.
    hints:
      - There is only one way not to be rejected.
      - Each rate already applies to those who got that far, so the rates multiply.
    headline: One minus the product of the three pass rates, {{answer:decimal}}.
    solution: |
      By the chain rule, P(A and B and C) = P(A) × P(B | A) × P(C | A and B). This needs no independence,
      because each rate is already conditional on the earlier rounds.

      So {{a}} × {{b}} × {{c}} = {{a * b * c:decimal}} of candidates get through, and the rest, {{answer:decimal}}, are rejected.
    sanity: Adding the losses round by round gives the same, {{1 - a:decimal}} + {{a * (1 - b):decimal}} + {{a * b * (1 - c):decimal}}.

  - id: hiring-funnel-where-lost
    title: Where the rejection came
    archetype: puzzle
    patterns: [bayes, complement]
    topic: conditioning
    difficulty: 2
    family: chain-rule
    kind: probability
    params:
      a: [0.5, 0.6, 0.8]
      b: [0.4, 0.5, 0.75]
      c: [0.5, 0.6]
    question: |
      Of all candidates, {{a:%}} pass a phone screen. Of those who pass it, {{b:%}} pass a
      coding round, and of those who pass both, {{c:%}} pass the final. Failing a round means
      rejection. A candidate is picked at random from those rejected. What is the
      probability that she reached the final?
    answer: a * b * (1 - c) / (1 - a * b * c)
    model: |
      passed = 0
      for chance in [a, b, c]:
          if not flip(chance):
              break
          passed += 1
      given(passed < 3)
      return passed == 2
    traps:
      - answer: a * b * (1 - c)
        name: joint for conditional
        why: That is a share of all candidates. Divide by the share who are rejected.
      - answer: a * b
        name: selection ignored
        why: That is the share of all candidates who reach the final, including those who are hired.
    cue: You know the outcome, a rejection, and are asked which route led to it.
    hints:
      - What share of all candidates reach the final and then fail it?
      - What share are rejected at all?
    headline: Those who fail the final, as a share of all who are rejected, {{answer}}.
    solution: |
      A candidate reaches the final and fails it with probability
      {{a}} × {{b}} × {{1 - c:decimal}} = {{a * b * (1 - c):decimal}}.

      She is rejected somewhere with probability 1 − {{a}} × {{b}} × {{c}} = {{1 - a * b * c:decimal}}.
      The conditional probability is the ratio, {{a * b * (1 - c):decimal}}/{{1 - a * b * c:decimal}} = {{answer}}.
    sanity: Rejection is evidence of an early exit, so the answer is below the {{a * b:%}} of all candidates who reach the final.

  - id: ball-moved-between-urns
    title: A ball moved unseen
    archetype: puzzle
    patterns: [first-step]
    topic: conditioning
    difficulty: 2
    family: total-probability
    kind: probability
    params:
      red: 4..7
      blue: 2..3
      red2: 2..3
      blue2: 4..6
    let:
      p: red / (red + blue)
      size: red2 + blue2 + 1
    question: |
      Urn A holds {{red}} red and {{blue}} blue balls. Urn B holds {{red2}} red and {{blue2}} blue. A random
      ball is moved, unseen, from A to B, and then a random ball is drawn from B. What is
      the probability that the ball drawn is red?
    answer: (red2 + p) / size
    model: |
      moved = choice(repeat([1, 0], [red, blue]))
      urn = join(repeat([1, 0], [red2, blue2]), [moved])
      return choice(urn)
    traps:
      - answer: red2 / (red2 + blue2)
        name: first step ignored
        why: That is urn B before the move. The extra ball is more likely red than B's own.
      - answer: (red + red2) / (red + blue + red2 + blue2)
        name: groups pooled
        why: That pours the urns together, but only one of A's balls reaches B.
    cue: The second draw would be easy if you knew how the first went.
    hints:
      - What would you like to know before drawing from B?
      - Find the chance of red for each colour of the moved ball, and weight the two.
    headline: Average over the colour of the moved ball, for {{answer}}.
    solution: |
      The moved ball is red with probability {{p}}, and then B has {{red2 + 1}} red balls among {{size}}.
      Otherwise B has {{red2}} red among {{size}}.

      By total probability, the chance of red is
      {{p}} × {{red2 + 1}}/{{size}} + {{1 - p}} × {{red2}}/{{size}} = {{answer}}.
    sanity: It must lie between the two cases, {{red2}}/{{size}} and {{red2 + 1}}/{{size}}.

  - id: count-for-independence
    title: The count that makes them independent
    archetype: puzzle
    patterns: []
    topic: conditioning
    difficulty: 2
    family: checking-independence
    kind: count
    params:
      a: [12, 20, 30]
      b: [18, 36, 60]
      c: [10, 40, 50]
    where: b * c % a == 0 and a != b and a != c
    question: |
      The table counts an app's users, with one cell missing.

      | | Paying | Free |
      | --- | --- | --- |
      | Phone | {{a}} | {{b}} |
      | Laptop | {{c}} | ? |

      A user is picked at random. What must the missing count be for the events "uses a
      phone" and "is paying" to be independent?
    answer: b * c / a
    known:
      - {params: {a: 12, b: 18, c: 10}, answer: 15}
      - {params: {a: 30, b: 36, c: 50}, answer: 60}
    traps:
      - answer: b + c - a
        name: difference for ratio
        why: That makes the rows differ by the same amount. Independence needs the same proportions.
      - answer: a * c / b
        name: ratio inverted
        why: That gives laptop users the phone users' ratio the wrong way round.
    hints:
      - Independence means that learning the device does not change the chance of paying.
      - The two rows must be in the same proportion.
    headline: The rows must be proportional, so the missing count is {{answer}}.
    solution: |
      The events are independent when P(paying | phone) = P(paying | laptop). Among phone users the
      chance is {{a}}/{{a + b}}.

      So {{c}}/({{c}} + x) = {{a}}/{{a + b}}, which gives x = {{b}} × {{c}}/{{a}} = {{answer}}.
    sanity: Then P(phone) × P(paying) = {{(a + b) / (a + b + c + answer)}} × {{(a + c) / (a + b + c + answer)}}, which equals P(both) = {{a}}/{{a + b + c + answer}}.

  - id: children-any-boy
    title: Is any of them a boy?
    classic: two children problem
    archetype: puzzle
    patterns: [bayes, complement]
    topic: conditioning
    difficulty: 2
    family: how-you-learnt-it
    follow_up: children-boy-with-a-detail
    kind: probability
    params:
      n: 2..4
      k: 1..4
    where: k <= n
    let:
      told: 1 - 1 / 2^k
    question: |
      A family is picked at random from those with {{n}} children. Each child is
      independently a boy or a girl with equal probability. You ask a parent,
      "{{"Is your eldest child a boy" if k == 1 else "Do you have a boy" if k == n else "Is there a boy among your two eldest" if k == 2 else "Is there a boy among your three eldest"}}?"
      The truthful answer is yes. What is the probability that {{"both" if n == 2 else "all the"}} children are boys?
    answer: 1 / 2^n / told
    model: |
      boys = flip(size=n)
      given(any(boys[:k]))
      return all(boys)
    known:
      - {params: {n: 2, k: 2}, answer: 1/3}
      - {params: {n: 2, k: 1}, answer: 1/2}
    traps:
      - answer: 1 / 2^(n - 1)
        name: particular for any
        why: That would hold if one particular child were known to be a boy. The answer does not say which child it is.
      - answer: 1 / 2^n
        name: evidence ignored
        why: That is the chance before you asked.
    cue: The parent's answer rules out some families, and exactly which depends on the question asked.
    hints:
      - List the families in birth order. Which would have answered no?
      - Of the {{2^n}} equally likely families, count those left.
    headline: One family out of the {{2^n * told}} that would say yes, {{answer}}.
    solution: |
      In birth order there are {{2^n}} equally likely families. The answer is no only if
      {{"the eldest is a girl" if k == 1 else "every child you asked about is a girl"}}, which holds in {{2^(n - k)}} of them.

      That leaves {{2^n * told}}, still equally likely, and just one is all boys: {{answer}}.
    sanity: The question matters. With two children, a yes to "Do you have a boy?" gives 1/3, but meeting one child at random and seeing a boy gives 1/2.

  - id: children-boy-with-a-detail
    title: The boy born on a Tuesday
    classic: two children problem
    archetype: puzzle
    patterns: [bayes, complement]
    topic: conditioning
    difficulty: 4
    family: how-you-learnt-it
    kind: probability
    cases:
      - {q: 1/7, when: on a Tuesday}
      - {q: 2/7, when: at a weekend}
      - {q: 1/4, when: in winter}
      - {q: 1/2, when: before noon}
    params:
      n: 2..4
    let:
      told: 1 - (1 - q/2)^n
      if_boys: 1 - (1 - q)^n
    question: |
      A family is picked at random from those with {{n}} children. Each child is a boy with
      probability 1/2 and is born {{when}} with probability {{q}}, all independently.
      You ask a parent, "Do you have a boy who was born {{when}}?" The truthful answer
      is yes. What is the probability that {{"both" if n == 2 else "all the"}} children are boys?
    answer: if_boys / 2^n / told
    model: |
      boys = flip(size=n)
      timed = flip(q, size=n)
      given(any(boys[i] and timed[i] for i in range(n)))
      return all(boys)
    known:
      - {params: {n: 2, q: 1/7}, answer: 13/27}
    traps:
      - answer: 1 / (2^n - 1)
        name: evidence ignored
        why: That uses only "there is a boy". A family with more boys has more chances to say yes.
      - answer: 1 / 2^(n - 1)
        name: particular for any
        why: That would hold if the answer singled out one child, but several could fit the description.
    cue: A detail that looks irrelevant changes how likely each kind of family is to answer yes.
    hints:
      - Is a family of boys more likely to say yes than a family with one boy?
      - Find the chance of a yes from any family, and from an all-boy family, by way of the chance of a no.
    headline: Weigh the all-boy family by its chance of saying yes, for {{answer}}.
    solution: |
      A child fits the description with probability {{q/2}}, so a random family says yes with probability
      1 − ({{1 - q/2}})^{{n}} = {{told}}.

      The children are all boys with probability 1/{{2^n}}, and such a family says yes with probability
      1 − ({{1 - q}})^{{n}} = {{if_boys}}.

      The answer is (1/{{2^n}}) × ({{if_boys}}) ÷ ({{told}}) = {{answer}}.
    sanity: A detail true of every child gives {{1/(2^n - 1)}}. A very rare one singles out a child and gives {{1/2^(n - 1)}}. The answer lies between.

  - id: second-ace-in-hand
    title: Is there a second ace?
    archetype: puzzle
    patterns: [bayes, complement]
    topic: conditioning
    difficulty: 3
    family: how-you-learnt-it
    kind: probability
    params:
      n: [12, 16, 20, 24]
      k: 3..5
    let:
      hands: comb(n, k)
      zero: comb(n - 4, k)
      one: 4 * comb(n - 4, k - 1)
    question: |
      Your opponent is dealt {{k}} cards from a shuffled deck of {{n}} that includes exactly four
      aces. You ask, "Do you hold an ace?" and she truthfully says yes. What is the
      probability that she holds more than one?
    answer: 1 - one / (hands - zero)
    model: |
      aces = sum(sample(range(n), k) < 4)
      given(aces > 0)
      return aces > 1
    traps:
      - answer: 1 - comb(n - 4, k - 1) / comb(n - 1, k - 1)
        name: particular for any
        why: That is the answer when she holds one named ace, which favours hands with several aces.
      - answer: (hands - zero - one) / hands
        name: joint for conditional
        why: That is the chance before she spoke. Hands with no ace are now ruled out.
    cue: Her answer removes some hands without pointing to any particular card.
    hints:
      - Which hands would have said no? The others are still equally likely.
      - Count the hands with no ace and those with exactly one.
    headline: Among the hands with an ace, remove those with exactly one, leaving {{answer}}.
    solution: |
      Of the C({{n}}, {{k}}) = {{hands}} hands, C({{n - 4}}, {{k}}) = {{zero}} have no ace. So {{hands - zero}} equally likely
      hands say yes.

      Of these, 4 × C({{n - 4}}, {{k - 1}}) = {{one}} have exactly one ace. The probability of more is
      1 − {{one}}/{{hands - zero}} = {{answer}}.
    sanity: A yes to "Do you hold the ace of spades?" would give more, {{1 - comb(n - 4, k - 1) / comb(n - 1, k - 1):.3f}}, since a hand with two aces is twice as likely to hold that one as a hand with one.

  - id: replicas-share-a-rack
    title: Replicas on one rack
    archetype: puzzle
    patterns: [complement, first-step]
    topic: conditioning
    difficulty: 2
    family: shared-hidden-cause
    kind: probability
    params:
      rack: [0.1, 0.2]
      own: [0.2, 0.3, 0.5]
      n: 2..3
    question: |
      A service runs on {{n}} servers in one rack. During a storm the rack loses power with
      probability {{rack}}, which stops every server. If the power holds, each server still
      crashes with probability {{own}}, independently of the others. What is the probability
      that the service has a working server at the end of the storm? Nothing is restarted.
    answer: (1 - rack) * (1 - own^n)
    model: |
      powered = not flip(rack)
      crashed = flip(own, size=n)
      return powered and not all(crashed)
    traps:
      - answer: 1 - (rack + (1 - rack) * own)^n
        name: assumed independence
        why: That treats the servers as failing independently, but a power cut takes them all together.
      - answer: 1 - own^n
        name: common cause ignored
        why: That is the chance given that the power holds.
    cue: Any one survivor is enough, so look at the chance that all are lost.
    hints:
      - The servers are independent only once you know one thing. What?
      - If the power holds, what is the chance that they all crash?
    headline: The power must hold and then not all may crash, which has chance {{answer:decimal}}.
    solution: |
      Condition on the power. If it fails, no server works. If it holds, the crashes are independent, so
      some server survives with probability 1 − {{own}}^{{n}} = {{1 - own^n:decimal}}.

      Overall that is {{1 - rack:decimal}} × {{1 - own^n:decimal}} = {{answer:decimal}}.
    sanity: However many servers you add to this rack, the answer stays below {{1 - rack:decimal}}.

  - id: driver-claims-again
    title: A second claim
    archetype: puzzle
    patterns: [bayes]
    topic: conditioning
    difficulty: 3
    family: shared-hidden-cause
    kind: probability
    params:
      share: [0.1, 0.2, 0.25]
      high: [0.4, 0.5, 0.6]
      low: [0.05, 0.1]
    let:
      once: share * high + (1 - share) * low
      twice: share * high^2 + (1 - share) * low^2
    question: |
      Of an insurer's drivers, {{share:%}} are reckless and claim in any year with probability
      {{high}}. The rest claim with probability {{low}}. Drivers never change type, and for a given
      driver the years are independent. A randomly chosen driver claimed last year. What is
      the probability that she claims this year?
    answer: twice / once
    model: |
      risk = high if flip(share) else low
      given(flip(risk))
      return flip(risk)
    traps:
      - answer: once
        name: assumed independence
        why: The years are independent only given the driver's type. A claim is evidence about that type.
      - answer: share * high / once
        name: stopped at the posterior
        why: That is the chance that she is reckless. One step remains.
    cue: Last year's claim says something about a hidden type that also drives this year's.
    hints:
      - Does last year's claim tell you anything about the driver?
      - Find the chance of claims in both years, and the chance of a claim in the first.
    headline: The chance of two claims over the chance of one, each averaged over the types, is {{answer}}.
    solution: |
      Averaging over the two types, a claim in one year has probability
      {{share}} × {{high}} + {{1 - share:decimal}} × {{low}} = {{once:decimal}}.

      Within a type the years multiply, so claims in both have probability
      {{share}} × {{high}}² + {{1 - share:decimal}} × {{low}}² = {{twice:decimal}}.

      The ratio is {{answer}}. The years are conditionally independent, but not independent.
    sanity: It must lie above the overall rate of {{once:decimal}} and below the reckless rate of {{high}}.

  - id: alert-explained-away
    title: The spike that excuses the release
    archetype: puzzle
    patterns: [bayes, complement]
    topic: conditioning
    difficulty: 3
    family: explaining-away
    kind: probability
    params:
      bug: [0.1, 0.2]
      spike: [0.1, 0.2]
      s: [0.7, 0.8]
      t: [0.4, 0.5, 0.6]
    let:
      both: 1 - (1 - s) * (1 - t)
      by_bug: bug * (spike * both + (1 - spike) * s)
      unaware: by_bug / (by_bug + (1 - bug) * spike * t)
    question: |
      On a release day there is a bug with probability {{bug}} and, independently, a traffic
      spike with probability {{spike}}. A bug sets off the alarm with probability {{s}}. A spike
      sets it off with probability {{t}}. If both are present they act independently, and nothing else
      sets it off. Today the alarm went off, and the traffic log shows a spike. What is the
      probability that there is a bug?
    answer: bug * both / (bug * both + (1 - bug) * t)
    model: |
      buggy = flip(bug)
      busy = flip(spike)
      alarm = (buggy and flip(s)) or (busy and flip(t))
      given(alarm and busy)
      return buggy
    traps:
      - answer: unaware
        name: evidence ignored
        why: That uses the alarm alone. The spike offers another explanation for it.
      - answer: bug
        name: assumed independence
        why: Bug and spike are independent only before you hear the alarm, which is likelier with both present.
      - answer: bug * s / (bug * s + (1 - bug) * t)
        name: causes taken as exclusive
        why: With a bug there is still the spike too, so the alarm has two chances to go off.
    cue: You see an effect and one of its causes, and are asked about the other cause.
    hints:
      - Work only among days with a spike. What is the chance of a bug on such a day, before any alarm?
      - On such a day, how likely is the alarm with a bug, and without one?
    headline: Given the spike, the alarm favours a bug by only {{both:decimal}} to {{t}}, which gives {{answer}}.
    solution: |
      The spike by itself says nothing about the bug, so the prior stays {{bug}}.

      With a spike and a bug, the alarm stays quiet only if both fail to trigger it, so it sounds with
      probability 1 − {{1 - s:decimal}} × {{1 - t:decimal}} = {{both:decimal}}. With the spike alone it sounds with probability {{t}}.

      The weights are {{bug}} × {{both:decimal}} = {{bug * both:decimal}} for a bug and {{1 - bug:decimal}} × {{t}} = {{(1 - bug) * t:decimal}} for none.
      The first is {{answer}} of their sum.
    sanity: The alarm alone would give {{unaware:.3f}}. The spike explains it away, pulling the chance back towards the prior of {{bug}}.

  - id: prize-wheel-next-slot
    title: The next slot on the wheel
    archetype: puzzle
    patterns: [bayes]
    topic: conditioning
    difficulty: 3
    family: shrink-the-sample-space
    kind: probability
    params:
      n: [8, 10, 12]
      bad: 2..4
      seen: 2..3
    let:
      starts: n - bad - seen + 1
    where: starts > 2
    question: |
      A wheel has {{n}} slots in a ring. One unbroken run of {{bad}} slots holds forfeits, and the
      rest are safe. The wheel is spun to a uniformly random slot and then moved on one slot
      at a time, always in the same direction. The first {{seen}} slots, counting the one it was
      spun to, are {{"both" if seen == 2 else "all"}} safe. What is the probability that the next holds a forfeit?
    answer: 1 / starts
    model: |
      start = randint(0, n - 1)
      for step in range(seen):
          given((start + step) % n >= bad)
      return (start + seen) % n < bad
    traps:
      - answer: bad / (n - seen)
        name: structure ignored
        why: That scatters the forfeits at random. They sit together, so only one safe slot is followed by a forfeit.
      - answer: 1 / (n - bad)
        name: evidence ignored
        why: That uses only the last safe slot. The earlier ones rule out more starting points.
    cue: The safe slots already seen narrow down where the wheel can have started.
    hints:
      - The only randomness is the starting slot. Which starts fit what you saw?
      - How many of those starts put a forfeit next?
    headline: Of the {{starts}} starts that fit, only one meets a forfeit next, so {{answer}}.
    solution: |
      The safe slots form one run of {{n - bad}}. A stretch of {{seen}} fits inside it in
      {{n - bad}} − {{seen}} + 1 = {{starts}} positions, all equally likely.

      Only the last of those is followed by a forfeit, so the probability is {{answer}}.
    sanity: After {{n - bad}} safe slots only one start would be left, and the formula would rightly give 1.

  - id: bridge-network
    title: Five links and a bridge
    archetype: puzzle
    patterns: [first-step, complement]
    topic: conditioning
    difficulty: 4
    family: total-probability
    kind: probability
    params:
      p: [1/3, 2/5, 1/2, 3/5, 2/3]
      q: [1/2, 2/3, 3/4]
    let:
      joined: (1 - (1 - p)^2)^2
      split: 1 - (1 - p^2)^2
    question: |
      A network has four nodes and five two-way links. The links S–A, S–B, A–T and B–T each
      work with probability {{p}}, and the link A–B works with probability {{q}}, all
      independently. What is the probability that a message can get from S to T over
      working links?
    answer: q * joined + (1 - q) * split
    model: |
      sa, sb, at, bt = flip(p, size=4)
      ab = flip(q)
      reaches_a = sa or (sb and ab)
      reaches_b = sb or (sa and ab)
      return (reaches_a and at) or (reaches_b and bt)
    traps:
      - answer: split
        name: route left out
        why: That ignores the two routes that cross between A and B.
      - answer: 1 - (1 - p^2)^2 * (1 - p^2 * q)^2
        name: assumed independence
        why: That treats the four routes as independent, but they share links.
    cue: One link spoils an otherwise simple layout, so settle that link first.
    hints:
      - The four routes share links. Is there one link whose state would make the rest easy?
      - If A–B works, A and B act as one node. If it fails, there are two separate routes.
    headline: Condition on the middle link, which leaves two series-parallel networks, for {{answer}}.
    solution: |
      If A–B works, A and B act as one node. You need one of the two links into it and one of the two out:
      (1 − ({{1 - p}})²)² = {{joined}}.

      If A–B fails, there are two routes with no link in common, each working with probability {{p^2}}.
      One or both work with probability 1 − ({{1 - p^2}})² = {{split}}.

      Weighting the cases gives {{q}} × {{joined}} + {{1 - q}} × {{split}} = {{answer}}.
    sanity: With every link at 1/2 the formula gives exactly 1/2, as it should, since the ways to cut this network mirror the ways to cross it.

  - id: attempts-of-successful-jobs
    title: Attempts, among the jobs that succeed
    archetype: puzzle
    patterns: [bayes, first-step]
    topic: conditioning
    difficulty: 4
    minutes: 4
    family: conditioned-on-the-ending
    kind: number
    params:
      s: [0.1, 0.2, 0.25]
      f: [0.15, 0.3, 0.4]
    let:
      r: 1 - s - f
    question: |
      Each attempt at a job, independently, succeeds with probability {{s}}, crashes with
      probability {{f}}, or else times out. After a time-out the job is tried again; after a
      crash it is abandoned. Among the jobs that end in success, what is the mean number of
      attempts, counting the successful one?
    answer: 1 / (s + f)
    model: |
      attempts = 0
      while True:
          attempts += 1
          result = choice([0, 1, 2], weights=[s, f, r])
          given(result != 1)
          if result == 0:
              return attempts
    traps:
      - answer: (1 - f) / s
        name: selection ignored
        why: That rescales each attempt as if it could not crash. But a late success must first escape many chances to crash, so early ones weigh more.
      - answer: 1 / s
        name: evidence ignored
        why: That is the wait for a success when crashes are retried too.
    cue: The average is over only those jobs that ended in a particular way.
    hints:
      - Write down the chance that a job succeeds on exactly its n-th attempt.
      - Divide by the chance that it succeeds at all. Which distribution is that?
    headline: How a job ends is independent of how long it takes, so the mean is the wait for either ending, {{answer}}.
    solution: |
      A job succeeds on attempt n after n − 1 time-outs, with probability {{r:decimal}}^(n − 1) × {{s}}. Summing over n,
      it succeeds at all with probability {{s}}/{{s + f:decimal}}.

      Dividing, P(n attempts | success) = {{r:decimal}}^(n − 1) × {{s + f:decimal}}. That is a geometric distribution
      with stopping chance {{s + f:decimal}}, so its mean is 1/{{s + f:decimal}} = {{answer}}.

      The abandoned jobs have the same distribution of attempts.
    sanity: If time-outs never happened, every successful job would take one attempt, and the formula gives 1.

  - id: winner-nearly-broke
    title: How low did the winner go?
    archetype: puzzle
    patterns: [bayes, martingale, first-step]
    topic: conditioning
    difficulty: 5
    minutes: 6
    family: conditioned-on-the-ending
    kind: probability
    params:
      start: 4..6
      goal: [8, 10, 12]
      low: 1..3
    let:
      dip: (goal - start) / (goal - low)
    question: |
      A gambler starts with \${{start}} and bets \$1 at a time on independent tosses of a fair
      coin, at even money. She stops when she has \${{goal}} or nothing. You learn only that
      she finished with \${{goal}}. What is the probability that at some point she was down
      to \${{low}}?
    answer: dip * low / start
    model: |
      money = start
      lowest = start
      while 0 < money < goal:
          money += 1 if flip() else -1
          lowest = min(lowest, money)
      given(money == goal)
      return lowest <= low
    traps:
      - answer: dip
        name: selection ignored
        why: That is the chance for any gambler. Most who fall that low are ruined, so winners did so less often.
      - answer: dip * low / goal
        name: joint for conditional
        why: That is the chance of dipping and then winning. Divide by the chance of winning.
    cue: You are told how the game ended and asked what happened on the way.
    hints:
      - In a fair game, what is the chance of reaching one level before another?
      - Split "dips to {{low}} and wins" at the first moment she has \${{low}}.
      - Divide by her chance of winning from the start.
    headline: The chance of dipping, times that of recovering, over that of winning, is {{answer}}.
    solution: |
      Her expected fortune never changes, so from x she reaches b before a with probability (x − a)/(b − a).
      In particular she wins with probability {{start}}/{{goal}}.

      She falls to {{low}} before reaching {{goal}} with probability ({{goal}} − {{start}})/({{goal}} − {{low}}) = {{dip}}. From there
      the game starts afresh, and she wins with probability {{low}}/{{goal}}.

      So the answer is ({{dip}}) × ({{low}}/{{goal}}) ÷ ({{start}}/{{goal}}) = {{answer}}.
    sanity: A low point of 0 gives probability 0, since no winner was ever broke, and a low point of {{start}} gives 1.

  - id: exclusive-or-independent
    title: Independent or mutually exclusive?
    archetype: puzzle
    patterns: []
    topic: conditioning
    difficulty: 1
    family: checking-independence
    kind: choice
    minutes: 1.5
    params:
      face: 1..6
      total: [4, 5, 7, 9, 10]
    where: total == 7 or face in [1, 2, 5, 6]
    let:
      joint: (1 <= total - face <= 6) / 36
      chance: (6 - abs(total - 7)) / 36
    question: |
      Two fair six-sided dice, one red and one blue, are rolled. Let A be "the red die shows {{face}}"
      and B be "the total is {{total}}". How are A and B related?
    options:
      - text: Independent, but not mutually exclusive
        right: total == 7
        name: assumed independence
        why: This needs P(A and B) = P(A) × P(B). Here they are {{joint}} and {{chance / 6}}.
      - text: Mutually exclusive, but not independent
        right: joint == 0
        name: exclusive for independent
        why: This needs P(A and B) = 0. Here it is {{joint}}.
      - text: Neither independent nor exclusive
        right: total != 7 and joint > 0
        name: dependence assumed
        why: This needs P(A and B) to differ from both 0 and P(A) × P(B) = {{chance / 6}}. Here it is {{joint}}.
      - text: Both independent and mutually exclusive
        name: exclusive for independent
        why: Two possible events cannot be both. If they exclude each other, seeing one rules the other out.
    hints:
      - Work out P(A and B), and compare it with 0 and with P(A) × P(B).
    headline: P(A and B) is {{joint}} and P(A) × P(B) is {{chance / 6}}, so they are {{"independent" if total == 7 else "exclusive, and hence dependent" if joint == 0 else "neither"}}.
    solution: |
      P(A) = 1/6 and P(B) = {{chance}}, so independence needs P(A and B) = {{chance / 6}}.

      With a red {{face}}, {{"exactly one" if joint else "no"}} face of the blue die makes a total of {{total}}.
      So P(A and B) = {{joint}}.

      Exclusive means that the events cannot happen together. Independent means that one says nothing about the
      other. For events that can happen, exclusion is an extreme form of dependence.
    sanity: A total of 7 can be completed from every red face, and is the only total that is independent of the red die.

  - id: two-graders-one-essay
    title: Two graders, one essay
    archetype: puzzle
    patterns: [bayes]
    topic: conditioning
    difficulty: 2
    family: shared-hidden-cause
    kind: choice
    minutes: 1.5
    params:
      right: [0.7, 0.8, 0.9]
    question: |
      Half of all essays deserve to pass. Two graders mark the same random essay without
      conferring. Whatever the essay deserves, each gives the right verdict with probability
      {{right}}, independently of the other. The first grader passes it. What is the
      probability that the second passes it too?
    options:
      - text: Above 0.5 but below {{right}}, as both can err
        right: true
        why: The first verdict makes a good essay likely but not certain, and the second grader can err as well.
      - text: Exactly 0.5, as they do not confer
        name: assumed independence
        why: They are independent only given the essay's quality. Both verdicts depend on that quality.
      - text: Exactly {{right}}, the grader's accuracy
        name: evidence taken as proof
        why: That would hold if the essay were known to deserve a pass, but the first grader may be wrong.
      - text: Above {{right}}, as the verdicts reinforce each other
        name: posterior for prediction
        why: Even an essay that certainly deserves a pass gets one with probability only {{right}}.
    cue: One verdict is evidence about a hidden quality on which the other depends.
    hints:
      - What does the first verdict tell you about the essay?
    headline: The verdicts share a cause, so the chance rises to {{right^2 + (1 - right)^2:decimal}}.
    solution: |
      After the first pass, the essay deserves to pass with probability {{right}}. So the second grader passes it with
      probability {{right}} × {{right}} + {{1 - right:decimal}} × {{1 - right:decimal}} = {{right^2 + (1 - right)^2:decimal}}.

      The verdicts are conditionally independent given the quality, and dependent when it is unknown. A common
      cause links its effects, and holding it fixed removes that link.
    sanity: Graders who only guessed would give 0.5, and perfect ones would give 1.

  - id: hired-on-either-skill
    title: Hired on either skill
    archetype: puzzle
    patterns: [bayes]
    topic: conditioning
    difficulty: 2
    family: explaining-away
    kind: choice
    minutes: 1.5
    params:
      p: [0.1, 0.2, 0.3]
    question: |
      Among applicants, {{p:%}} are strong at coding and, independently, {{p:%}} are strong at
      statistics. A firm hires exactly those who are strong at one or both. Among its hires,
      how are the two strengths related?
    options:
      - text: Negatively, since a hire who is weak at one must be strong at the other
        right: true
        why: Hiring is a common effect of the two skills, and selecting on it links them.
      - text: Not at all, since hiring someone does not change either of their skills
        name: selection ignored
        why: Nobody's skills change, but the people weak at both have been removed from the group.
      - text: Positively, since both skills are more common in hires than in applicants
        name: levels for association
        why: Both rates do rise, but that says nothing about whether they occur in the same people.
      - text: It depends on whether time spent on one skill is taken from the other
        name: association needs a cause
        why: The skills are independent among applicants, and the hiring rule alone settles the rest.
    cue: You look only at people who passed a filter that depends on both traits.
    hints:
      - A hire turns out to be weak at coding. What do you know about their statistics?
    headline: Selecting on a common effect makes independent causes negatively related.
    solution: |
      A hire who is weak at coding is certainly strong at statistics. A hire who is strong at coding would have
      been hired anyway, so is strong at statistics with the usual probability of {{p:%}}.

      Learning of one strength therefore lowers the chance of the other: it explains the hiring away. Being hired is
      a collider, a common effect, and conditioning on it creates dependence where there was none.
    sanity: If the firm hired everyone, nothing would be selected and the skills would stay independent.

  - id: explain-conditional-independence
    title: When conditioning makes or breaks independence
    archetype: puzzle
    patterns: []
    topic: conditioning
    difficulty: 3
    family: explaining-away
    kind: explain
    minutes: 3
    question: |
      A colleague says, "If two variables are independent, they stay independent whatever else
      we condition on, so it is always safe to control for more." Explain what conditional
      independence means, and use examples to show how it relates to plain independence.
    points:
      - A and B are independent given C if P(A and B | C) = P(A | C) × P(B | C) for each value of C.
      - Neither kind of independence implies the other.
      - A common cause makes its effects dependent, and conditioning on it removes that link.
      - Conditioning on a common effect, a collider, can make independent causes dependent.
      - So control for common causes, but not for things that both variables affect.
    hints:
      - Think of one example where C causes both variables, and one where both cause C.
      - Two dice are independent. Are they still, once you know that the total is even?
    headline: Conditioning on a common cause removes a dependence; conditioning on a common effect creates one.
    solution: |
      A and B are conditionally independent given C if, once C is known, A tells you nothing more about B:
      P(A and B | C) = P(A | C) × P(B | C) for each value of C.

      Dependent variables can become independent. Ice-cream sales and swimming accidents move together because
      hot weather drives both. Among days of the same temperature the link vanishes, provided that nothing else
      connects them.

      Independent variables can also become dependent. Two dice are independent, but given that the total is even,
      an odd first die forces an odd second. The total is a common effect, or collider. In the same way, once an alarm
      has sounded, finding one cause makes another less likely, which is called explaining away.

      So the colleague is wrong. Controlling for a common cause removes a spurious link, while controlling for a common
      effect, or selecting the data on it, creates one.
    sanity: Given the exact total of two dice, either die fixes the other, which is as far from independence as can be.
