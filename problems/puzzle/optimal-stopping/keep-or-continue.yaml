set: core
problems:
  - id: die-with-one-reroll
    title: Keep it or roll again
    archetype: puzzle
    patterns: [first-step]
    topic: optimal-stopping
    difficulty: 1
    family: keep-or-continue
    kind: number
    follow_up: die-with-two-rerolls
    params:
      sides: [4, 6, 8, 10, 12, 20]
    let:
      plain: (sides + 1) / 2
      keep: sides / 2 + 1
    question: |
      You roll a fair die numbered 1 to {{sides}}. You may take the number shown, in
      dollars, or roll once more and take the second number instead. What is your
      expected payout if you play to maximise it?
    answer: reroll_value(sides, 2)
    unit: dollars
    model: |
      face = die(sides)
      return face if decide(["keep", "roll"], seen=[face]) == "keep" else die(sides)
    known:
      - params: {sides: 6}
        answer: 17/4
      - params: {sides: 10}
        answer: 27/4
    traps:
      - answer: plain
        name: option ignored
        why: That is the value of one roll. Being able to throw a low roll away adds to it.
      - answer: sum(k * (2*k - 1) for k in range(1, sides + 1)) / sides^2
        name: hindsight assumed
        why: That is the better of two rolls. You must give up the first before you see the second.
    hints:
      - What is the second roll worth, before you see it?
      - Keep the first roll exactly when it beats that value.
    cue: You choose between a known amount and a smaller game whose value can be found first.
    headline: Keep anything above {{plain:decimal}}, the value of rolling again, for {{answer}}.
    solution: |
      The second roll is worth {{plain:decimal}} on average, so keep the first if it is
      {{keep}} or more.

      That happens half the time, and the kept roll averages {{(keep + sides)/2:decimal}}.
      Otherwise you get {{plain:decimal}}.

      The game is worth ({{(keep + sides)/2:decimal}} + {{plain:decimal}})/2 = {{answer}}.
    sanity: It lies above {{plain:decimal}}, the value with no choice, and below {{(keep + sides)/2:decimal}}, the average roll that you keep.
    general: With one reroll of a fair die that has an even number n of faces, the game is worth (5n + 4)/8.

  - id: die-with-two-rerolls
    title: Up to three rolls
    archetype: puzzle
    patterns: [first-step]
    topic: optimal-stopping
    difficulty: 2
    family: keep-or-continue
    kind: number
    minutes: 3
    follow_up: die-with-paid-rerolls
    params:
      sides: [4, 6, 8, 10, 12, 20]
    let:
      plain: (sides + 1) / 2
      two: reroll_value(sides, 2)
      keep: floor(two) + 1
    question: |
      You may roll a fair die numbered 1 to {{sides}} up to three times. After each roll
      you can stop and take the number just rolled, in dollars; if you roll a third
      time you must take that. What is your expected payout if you play to maximise it?
    answer: reroll_value(sides, 3)
    unit: dollars
    model: |
      for roll in range(2):
          face = die(sides)
          if decide(["keep", "roll"], seen=[face]) == "keep":
              return face
      return die(sides)
    known:
      - params: {sides: 6}
        answer: 14/3
      - params: {sides: 10}
        answer: 149/20
    traps:
      - answer: two
        name: off by one
        why: That is the value with only two rolls.
      - answer: sum(k * (k^3 - (k - 1)^3) for k in range(1, sides + 1)) / sides^3
        name: hindsight assumed
        why: That is the best of three rolls. You cannot go back to one you have refused.
    hints:
      - Start from the last roll and work backwards.
      - The value of the two-roll game is what the first roll has to beat.
    cue: Refusing a roll leaves the same game with one roll fewer.
    headline: Working backwards, one roll is worth {{plain:decimal}}, two are worth {{two:decimal}} and three are worth {{answer}}.
    solution: |
      The last roll is worth {{plain:decimal}}. With two rolls left you keep the top half of
      the faces, which average {{(3*sides + 2)/4:decimal}}, so that game is worth
      ({{(3*sides + 2)/4:decimal}} + {{plain:decimal}})/2 = {{two:decimal}}.

      Keep the first roll only if it beats {{two:decimal}}, that is, if it is {{keep}} or more.
      Such a roll has chance {{(sides - keep + 1)/sides}} and averages {{(keep + sides)/2:decimal}}.

      The game is worth ({{(sides - keep + 1)/sides}}) × {{(keep + sides)/2:decimal}} + ({{(keep - 1)/sides}}) × {{two:decimal}} = {{answer}}.
    sanity: The second roll added {{two - plain:decimal}} and the third only {{answer - two:decimal}}. Each extra chance should be worth less than the last.
    general: With k rolls left the value is V(k) = E[max(X, V(k − 1))], starting from V(1) = E[X].

  - id: die-with-paid-rerolls
    title: Roll as often as you care to pay
    archetype: puzzle
    patterns: [first-step]
    topic: optimal-stopping
    difficulty: 4
    family: keep-or-continue
    kind: number
    params:
      sides: [4, 6, 8, 10, 12, 20]
      fee: [0.50, 1, 2]
    let:
      top: min(j for j in range(1, sides + 1) if j * (j + 1) >= 2 * fee * sides)
      keep: sides - top + 1
    where: 3 * top <= 2 * sides and top * (top + 1) != 2 * fee * sides
    question: |
      You roll a fair die numbered 1 to {{sides}}, free of charge. After any roll you may
      stop and take the number just rolled, in dollars, or pay \${{fee}} to roll again,
      as often as you like. What is your expected payout, net of fees, if you play
      to maximise it?
    answer: (keep + sides) / 2 - fee * (sides / top - 1)
    unit: dollars
    model: |
      paid = 0
      face = die(sides)
      while decide(["keep", "roll"], seen=[face]) == "roll":
          paid += fee
          face = die(sides)
      return face - paid
    known:
      - params: {sides: 6, fee: 1}
        answer: 4
      - params: {sides: 20, fee: 2}
        answer: 13.555556
    traps:
      - answer: (keep + sides) / 2 - fee * sides / top
        name: off by one
        why: That charges for the first roll too, which is free.
      - answer: (keep + sides) / 2
        name: cost left out
        why: That is the average roll you accept. The fees must come off.
    hints:
      - Fees already paid are gone. Does the best rule change as the game goes on?
      - Suppose that you accept the top j faces. Find the value of that rule, then the best j.
    cue: After paying to roll again you face exactly the game you started with.
    headline: The best rule is one fixed bar, {{keep}} or more, and after fees it is worth {{answer}}.
    solution: |
      After paying you face the same game again, so the best rule never changes:
      accept the top j faces, for some j.

      The accepted roll averages ({{2*sides + 1}} − j)/2, and you pay for {{sides}}/j − 1 rolls
      on average. Going from j to j + 1 loses 1/2 on the roll and saves
      {{fee*sides}}/(j(j + 1)) in fees, so it helps while j(j + 1) < {{2*fee*sides}}.

      That leads to j = {{top}}: stop on {{keep}} or more. The value is
      {{(keep + sides)/2:decimal}} − {{fee}} × {{sides/top - 1}} = {{answer}}.
    sanity: Rolling again is worth {{answer - fee:decimal}} after the fee. That lies between {{keep - 1}} and {{keep}}, so the bar is in the right place.
    general: With a fee c for each further draw, accept anything of at least t, where E[max(X − t, 0)] = c.
    steps:
      - question: After paying you face the same game, so use one fixed rule. If you accept only the top two faces, how many rerolls do you pay for, on average?
        answer: sides/2 - 1
        why: You make {{sides/2}} rolls on average, and the first is free.
        topic: waiting-times
      - question: Accepting one more face lowers the mean payout by 1/2 but saves fees. What is the lowest face that you should accept?
        answer: keep
        why: Going from the top j faces to j + 1 saves {{fee*sides}}/(j(j + 1)). Go on while that exceeds 1/2.
      - question: What is the game worth with that rule?
        unit: dollars
        answer: (keep + sides) / 2 - fee * (sides / top - 1)
        why: Take the mean accepted face, less the expected fees.

  - id: selling-before-demand-dries-up
    title: Selling before the buyers go
    archetype: puzzle
    patterns: [first-step]
    topic: optimal-stopping
    difficulty: 4
    family: keep-or-continue
    kind: number
    params:
      top: [100, 200, 400, 900]
      more: [0.6, 0.8, 0.96]
    let:
      share: 1 / (1 + sqrt(1 - more^2))
      bar: more * share * top
    question: |
      You are selling a concert ticket. Offers are independent and uniform between
      \$0 and \${{top}}, and a refused offer is gone for good. The first offer is sure to
      come. After each refusal another comes with probability {{more}}; otherwise no
      more ever come and you get nothing. Before seeing the first offer, what are
      your expected takings, in dollars, if you act to maximise them?
    answer: share * top
    unit: dollars
    model: |
      while True:
          offer = uniform(0, top)
          if offer >= bar:
              return offer
          if not flip(more):
              return 0
    known:
      - params: {top: 100, more: 0.8}
        answer: 62.500
      - params: {top: 100, more: 0.9}
        answer: 69.643
      - params: {top: 400, more: 0.8}
        answer: 250
    traps:
      - answer: bar
        name: extreme for mean
        why: That is the least offer you should accept, which is the value of refusing. With an offer on its way you are better off.
      - answer: top / 2
        name: option ignored
        why: That takes the first offer whatever it is. A very low one is worth refusing.
    hints:
      - Let V be the value just before an offer. What is a refusal worth?
      - V is the expected maximum of the offer and the value of refusing. That gives a quadratic.
    cue: A refusal either ends the game or leaves you exactly where you began.
    headline: Accept anything above {{more}} times the game's own value, and solving for that value gives {{answer}}.
    solution: |
      Work in units of \${{top}}, and let V be the value just before an offer. Refusing
      is worth t = {{more}}V, so you accept any offer above t.

      With chance t you refuse and get t. Otherwise the offer averages (1 + t)/2.
      So V = t² + (1 − t²)/2 = (1 + t²)/2.

      That is {{more^2:decimal}}V² − 2V + 1 = 0, whose root below 1 is
      V = (1 − {{sqrt(1 - more^2):decimal}})/{{more^2:decimal}} = {{share}}. In dollars that is {{answer:decimal}}.
    sanity: With no second offer the value would be {{top/2}}, and with offers that never dry up it would approach {{top}}.
    general: With offers uniform on 0 to 1, and a chance d of another after each refusal, the value is 1/(1 + √(1 − d²)).
    steps:
      - question: Let V be your expected takings just before an offer. What multiple of V is a refusal worth?
        answer: more
        why: With that chance you are back where you began, and otherwise you get nothing.
      - question: In units of \${{top}}, a refusal is worth t. What is the mean of the better of t and one offer?
        options:
          - text: (1 + t²)/2
            right: true
          - text: (1 + t)/2
          - text: (1 − t²)/2
          - text: t + 1/2
        why: With chance t you get t, and otherwise (1 + t)/2 on average.
      - question: Set that equal to V and solve. What are your expected takings, in dollars?
        unit: dollars
        answer: share * top
        why: Put t = {{more}}V, take the root below 1, and multiply by {{top}}.

  - id: best-flat-on-the-spot
    title: Take the flat or lose it
    classic: secretary problem
    archetype: puzzle
    patterns: [symmetry, first-step]
    topic: optimal-stopping
    difficulty: 4
    family: keep-or-continue
    kind: probability
    params:
      n: 4..9
    let:
      skip: secretary_cutoff(n)
      tail: sum(1/j for j in range(skip, n))
    question: |
      You view {{n}} flats in a uniformly random order. You can rank those you have seen,
      with no ties, but know nothing else about the rest. After each viewing you must
      take that flat or lose it for good. What is the highest probability you can
      achieve of taking the best of all {{n}}?
    answer: secretary(n)
    model: |
      best = 0
      for quality in shuffle(range(1, n + 1)):
          best_so_far = quality > best
          best = max(best, quality)
          if decide(["pass", "take"], seen=[best_so_far]) == "take":
              return quality == n
      return False
    known:
      - params: {n: 4}
        answer: 11/24
      - params: {n: 7}
        answer: 29/70
    traps:
      - answer: 1 / e
        name: long run assumed
        why: That is the limit for very many flats. With {{n}} you can do better.
      - answer: 1 / n
        name: option ignored
        why: That is the chance for a blind pick. Early viewings tell you what a good flat looks like.
    hints:
      - Only a flat that beats all before it is worth taking. Let the first k go, then take the first such flat.
      - If the best is in position j + 1, you get it when the best of the first j lies among the first k.
    cue: The order is random and only ranks are seen, so the best of any stretch is equally likely to be anywhere in it.
    headline: Let the first {{"flat" if skip == 1 else skip}} go, then take the next best-so-far, which succeeds with chance {{answer}}.
    solution: |
      A best-so-far flat is more likely to be the overall best the later it comes,
      while waiting only gets less promising. So the best rule lets k flats go and
      takes the next best-so-far.

      The best flat is in position j + 1 with chance 1/{{n}}. You are still looking
      then if the best of the first j was among the first k, with chance k/j. So
      P(k) = (k/{{n}})(1/k + … + 1/{{n - 1}}).

      Raising k by one changes this by (1/(k + 1) + … + 1/{{n - 1}} − 1)/{{n}}, so it helps
      while those reciprocals add up to more than 1. They first fail to at k = {{skip}},
      where they make {{tail - 1/skip}}. There P = ({{skip}}/{{n}})({{tail}}) = {{answer}}.
    sanity: Three flats give 1/2, and the chance falls towards 1/e ≈ 0.368 as the number grows.
    general: Passing k of n succeeds with probability (k/n)(1/k + … + 1/(n − 1)). For large n, the best k is about n/e and the chance is about 1/e.
    steps:
      - question: Suppose that you let 2 flats go, then take the next that beats all before it. If the best of all comes fourth, what is the probability that you get it?
        kind: probability
        answer: 2/3
        why: The best of the first three must be among the two that you let go.
        topic: exchangeability
      - question: Average over where the best flat is. What is that rule's probability of success?
        kind: probability
        answer: 2/n*sum(1/j for j in range(2, n))
        why: Position j + 1 has chance 1/{{n}}, and succeeds with chance 2/j.
      - question: Try letting other numbers go. What is the highest probability of success?
        kind: probability
        answer: secretary(n)
        why: The chance rises and then falls, and is highest when you let {{skip}} go.

  - id: reroll-either-of-two-dice
    title: Keep one, reroll the other
    archetype: puzzle
    patterns: [first-step]
    topic: optimal-stopping
    difficulty: 3
    family: keep-or-continue
    kind: number
    params:
      sides: [4, 6, 8]
      rolls: [2, 3]
    let:
      plain: (sides + 1)/2
      each: reroll_value(sides, rolls)
    question: |
      You roll two fair dice numbered 1 to {{sides}}. You may then pick up either, both or
      neither, and roll those again.
      {{"After that you may do the same once more, with any of the dice." if rolls == 3 else "There are no further rolls."}}
      You are paid the product of the final numbers, in dollars. What is your expected payout with
      best play?
    answer: each^2
    unit: dollars
    model: |
      a, b = die(sides), die(sides)
      for turn in range(rolls - 1):
          which = decide(["neither", "first", "second", "both"], seen=[a, b])
          if which in ["first", "both"]:
              a = die(sides)
          if which in ["second", "both"]:
              b = die(sides)
      return a * b
    traps:
      - answer: plain^2
        name: option ignored
        why: That is the value with no rerolls.
      - answer: 2*each
        name: added for multiplied
        why: That is the value of the sum.
    hints:
      - Does the number on one die change what you want to do with the other?
      - Value one die alone, working backwards.
    cue: Each reroll leaves a smaller game whose value can be found first.
    headline: Play each die for its own mean of {{each}}, and multiply, to get {{answer}}.
    solution: |
      Whatever one die is worth, it multiplies the other by a positive number. So at each stage
      the best choice for a die is the one that maximises its own mean, and the two are played
      independently.

      Working backwards, one die with {{rolls}} rolls is worth {{each}}. The mean of a product of
      independent values is the product of the means, {{answer}}.
    sanity: It is above {{plain^2:decimal}}, the value with no rerolls.
    general: If the payoff is a product of positive independent parts, each with its own choices, the value is the product of their values.
    steps:
      - question: One die is kept, and you have one reroll left for the other. What is the lowest number that you should keep on it?
        answer: sides/2 + 1
        why: It must beat {{plain:decimal}}, whatever it is multiplied by.
      - question: What is one die worth alone, with up to {{rolls}} rolls?
        answer: each
        why: Work backwards from the last roll.
      - question: So what is the expected product?
        unit: dollars
        answer: each^2
        why: The dice are played independently, so their means multiply.
        topic: expectation

  - id: park-before-the-theatre
    title: Take this space or drive on
    archetype: puzzle
    patterns: [first-step]
    topic: optimal-stopping
    difficulty: 4
    family: keep-or-continue
    kind: number
    classic: parking problem
    goal: min
    params:
      p: [1/3, 1/4, 1/2]
      garage: [4, 5, 6, 8]
    let:
      q: 1 - p
      costs: '[q^k*garage + sum(p*q^(k - j)*j for j in range(1, k + 1)) for k in range(9)]'
      start: argmin(costs)
    where: costs[start] != costs[start + 1]
    question: |
      You drive towards a theatre past 8 parking spaces, which are 8, 7 and so on down to 1
      minute's walk from it. Each is free with probability {{p}}, independently, and you see a
      space only on reaching it. You cannot turn back. If you pass them all you must use a garage
      {{garage}} minutes' walk away. What is your least possible expected walk, in minutes?
    answer: min(costs)
    unit: minutes
    model: |
      for walk in range(8, 0, -1):
          if flip(p) and decide(["park", "drive"], seen=[walk]) == "park":
              return walk
      return garage
    traps:
      - answer: costs[8]
        name: greedy for optimal
        why: That takes the first free space, however far out.
      - answer: q^8*garage + sum(p*q^(j - 1)*j for j in range(1, 9))
        name: hindsight assumed
        why: That is the nearest free space. You cannot know which it is in time.
    hints:
      - Start at the last space. What is your expected walk just before you see it?
      - Work outwards, taking a space only if it beats driving on.
    cue: Passing a space leaves the same problem with one space fewer.
    headline: Take the first free space that is at most {{start}} {{"minute" if start == 1 else "minutes"}} from the theatre, for an expected walk of {{answer}}.
    solution: |
      Let V(k) be the expected walk with k spaces still to come, so V(0) = {{garage}}. Take space
      k if it is free and k < V(k − 1). Then V(k) = ({{p}})k + ({{q}})V(k − 1).

      From V(0) the values are {{costs[:start + 1]}}. The next space out is a walk of
      {{start + 1}}, which is worse than driving on, and so are all beyond it. The answer is
      {{answer}}.
    sanity: It is below {{garage}}, since you could always go straight to the garage.
    general: V(k) = p min(k, V(k − 1)) + (1 − p)V(k − 1), where p is the chance that a space is free.
    steps:
      - question: Only the last space is still to come. What is your expected walk?
        answer: costs[1]
        why: It is 1 if that space is free, and otherwise {{garage}}.
      - question: Work outwards. What is the longest walk for which you should take a free space?
        answer: start
        why: Take a space only if its walk is shorter than the expected walk from driving on.
      - question: What is your expected walk with that rule?
        unit: minutes
        answer: min(costs)
        why: The spaces further out are all passed, so they change nothing.

  - id: explain-a-rule-for-hiring
    title: A rule for hiring on the spot
    archetype: puzzle
    patterns: []
    topic: optimal-stopping
    difficulty: 3
    family: keep-or-continue
    kind: explain
    minutes: 4
    question: |
      You will see 100 candidates in random order, and must accept or refuse each on the spot.
      Design a strategy for hiring the very best when you can only rank those you have seen. How
      would it change if each had a score from a known distribution, and you wanted a high mean
      score?
    points:
      - With ranks alone, only a candidate who beats all before is worth accepting.
      - Refuse about the first 37, which is n/e, and then take the next best-so-far.
      - That finds the best about 37% of the time, and often runs out of candidates.
      - With a known distribution there is nothing to learn, so no one is refused merely for coming early.
      - Accept a score that beats the value of continuing, found by working backwards.
      - That threshold starts high and falls as the candidates run out.
    hints:
      - What are the early candidates for in the first case, and are they needed in the second?
    headline: With ranks, look at 37 and then leap; with known scores, use a threshold that falls towards the end.
    solution: |
      If you refuse a share x and then take the next best-so-far, you find the best with
      probability about −x ln x. This peaks at x = 1/e. In 37% of runs the best was among those
      refused, and you are left with nobody or the last.

      With scores uniform on 0 to 1, the last candidate is worth 1/2, and each earlier one raises
      the value from V to (1 + V²)/2. Accept a score above the value of those still to come. With
      100 candidates this averages about 0.98.
    sanity: With two candidates and ranks alone, nothing beats a chance of 1/2.

  - id: collect-or-roll-each-turn
    title: Stop searching and start earning
    archetype: puzzle
    patterns: [first-step]
    topic: optimal-stopping
    difficulty: 5
    family: keep-or-continue
    kind: number
    params:
      sides: [6, 8, 10]
      turns: 4..6
    let:
      faces: range(1, sides + 1)
      w2: mean(faces)
      w3: mean([max(2*x, w2) for x in faces])
      w4: mean([max(3*x, w3) for x in faces])
      w5: mean([max(4*x, w4) for x in faces])
      w6: mean([max(5*x, w5) for x in faces])
      values: '[w2, w3, w4, w5, w6][:turns - 1]'
    question: |
      A fair die numbered 1 to {{sides}} lies showing 1. On each of {{turns}} turns you do one of
      two things: roll it and receive nothing, or leave it as it is and collect the number that it
      shows, in dollars. What is your expected total with best play?
    answer: values[-1]
    unit: dollars
    model: |
      face = 1
      total = 0
      for turn in range(turns):
          if decide(["collect", "roll"], seen=[face]) == "collect":
              total += face
          else:
              face = die(sides)
      return total
    traps:
      - answer: (turns - 1)*w2
        name: option ignored
        why: That keeps the first roll whatever it is.
      - answer: (turns - 1)*reroll_value(sides, 2)
        name: cost left out
        why: A second roll uses up a turn on which you could have collected.
    hints:
      - Would you ever collect a number and later roll it away?
      - Let W(t) be the value of rolling with t turns left. Work up from W(2).
    cue: Rolling again leaves the same game with one turn fewer.
    headline: Roll until the face times the turns left beats rolling again, then collect to the end, for {{answer}}.
    solution: |
      Collecting and then rolling is never better than rolling first, which gives the new number
      more turns to pay. So you roll for a while, and then collect to the end.

      Let W(t) be the value of rolling with t turns left. Then W(1) = 0, and W(t) is the mean of
      the larger of (t − 1) × face and W(t − 1).

      From W(2) upwards this gives {{values}}. The last beats collecting the 1 throughout, so the
      game is worth {{answer}}.
    sanity: It is below {{(turns - 1)*sides}}, which needs the top face at the first roll.
    general: W(t) = E[max((t − 1)X, W(t − 1))]. With many turns left, hold out for nearly the top face.
    steps:
      - question: With two turns left, you roll. What do you expect to collect?
        answer: w2
        why: One turn remains, on which you collect whatever came up.
      - question: With three turns left, you roll. What do you expect with best play?
        answer: w3
        why: Collect twice if that beats {{w2:decimal}}, and otherwise roll again.
      - question: Carry on up to {{turns}} turns. What is the game worth?
        unit: dollars
        answer: values[-1]
        why: Each time, compare the face times the turns left with the value before.
