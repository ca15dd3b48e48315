set: core
problems:
  - id: machine-downtime-share
    title: Share of days out of order
    archetype: puzzle
    patterns: [first-step]
    topic: markov-chains
    difficulty: 1
    family: long-run-share
    kind: probability
    follow_up: machine-down-in-n-days
    params:
      fail: [0.1, 0.2, 0.3]
      mend: [0.2, 0.3, 0.4, 0.5]
    where: fail < mend and fail + mend < 0.8
    question: |
      An elevator is either working or broken for the whole of each day. If it works
      today, it is broken tomorrow with probability {{fail}}. If it is broken
      today, it works tomorrow with probability {{mend}}. Earlier days make no
      difference. In the long run, on what fraction of days is it broken?
    answer: fail / (fail + mend)
    report: ratio
    model: |
      # From one working day up to the next.
      days = 1
      broken = flip(fail)
      while broken:
          days += 1
          broken = not flip(mend)
      return days - 1, days
    traps:
      - answer: fail
        name: recursion cut short
        why: That is the chance of a new breakdown. A breakdown can last for several days.
      - answer: mend / (fail + mend)
        name: complement forgotten
        why: That is the fraction of days on which it works.
    hints:
      - In the long run, the chance of being broken is the same today and tomorrow.
      - Split "broken tomorrow" by the state today, or match breakdowns with repairs.
    cue: Tomorrow depends only on today, so one day's step gives an equation for the long-run share.
    headline: Breakdowns and repairs must happen equally often, which gives {{answer}}.
    solution: |
      Let x be the long-run share of broken days. The elevator is broken tomorrow
      if it works today and fails, or is broken today and stays so:
      x = {{fail}}(1 − x) + {{1 - mend:decimal}}x.

      That is {{mend}}x = {{fail}}(1 − x): repairs balance breakdowns. So
      x = {{fail}}/{{fail + mend:decimal}} = {{answer}}.
    general: |
      A two-state chain that breaks with chance f and mends with chance m is broken a share
      f/(f + m) of the time.
    sanity: Working spells average {{1/fail}} days and broken spells {{1/mend}}, which gives the same share.

  - id: machine-down-in-n-days
    title: How fast today is forgotten
    archetype: puzzle
    patterns: [first-step]
    topic: markov-chains
    difficulty: 3
    follow_up: machine-days-lost
    family: long-run-share
    kind: probability
    params:
      fail: [0.1, 0.2, 0.3]
      mend: [0.2, 0.3, 0.4, 0.5]
      n: 3..6
    let:
      share: fail / (fail + mend)
      decay: 1 - fail - mend
    where: fail < mend and fail + mend < 0.8 and decay^n > 0.02
    question: |
      An elevator is either working or broken for the whole of each day. If it works
      one day, it is broken the next with probability {{fail}}. If it is broken
      one day, it works the next with probability {{mend}}. Earlier days make no
      difference. It is broken on day 0. What is the probability that it is
      broken on day {{n}}?
    answer: share + (1 - share) * decay^n
    model: |
      broken = True
      for day in range(n):
          broken = (not flip(mend)) if broken else flip(fail)
      return broken
    traps:
      - answer: share
        name: long run assumed
        why: That is the long-run share. The breakdown on day 0 has not yet been wholly forgotten.
      - answer: (1 - mend)^n
        name: case left out
        why: That is the chance of staying broken throughout. It may be mended and break again.
    hints:
      - Write the chance for one day in terms of the chance for the day before.
      - Find the fixed point of that rule. What happens each day to the distance from it?
    cue: The state on a later day is wanted, and each day depends only on the one before.
    headline: The gap from the long-run share shrinks by a factor of {{decay:decimal}} a day, leaving {{answer}}.
    solution: |
      If x is the chance of being broken one day, the chance on the next is
      {{1 - mend:decimal}}x + {{fail}}(1 − x) = {{fail}} + {{decay:decimal}}x.

      The fixed point is {{share}}, and each day multiplies the distance from it
      by {{decay:decimal}}. On day 0 the distance is {{1 - share}}.

      On day {{n}} the chance is {{share}} + ({{1 - share}}) × {{decay:decimal}}^{{n}} = {{answer}}.
    general: The chance on day n is π + (1 − π)(1 − f − m)ⁿ, where π = f/(f + m).
    sanity: The formula gives 1 on day 0 and {{1 - mend:decimal}} on day 1, and falls towards {{share}}.
    steps:
      - question: Find where it settles first. What is the probability that it is broken on a day far ahead?
        kind: probability
        answer: share
        why: The flows between the two states balance.
      - question: If the chance of being broken today is higher by x, by what multiple of x is tomorrow's higher?
        answer: decay
        why: Tomorrow's chance is {{fail}} + {{decay:decimal}} × today's.
      - question: What is the probability that it is broken on day {{n}}?
        kind: probability
        answer: share + (1 - share) * decay^n
        why: The distance from the long-run value starts at {{1 - share}}, and shrinks by that factor each day.

  - id: commuter-umbrellas
    title: Umbrellas at the wrong end
    archetype: puzzle
    patterns: [first-step]
    topic: markov-chains
    difficulty: 4
    family: long-run-share
    kind: probability
    params:
      n: 2..4
      p: [1/2, 1/3, 2/3, 1/4, 2/5]
    let:
      q: 1 - p
    question: |
      You own {{n}} umbrellas and walk back and forth between home and work. It
      rains on each walk with probability {{p}}, independently. If it is raining
      you take an umbrella, provided there is one where you are; if it is dry
      you never take one. In the long run, on what fraction of all your walks
      do you get wet?
    answer: p * q / (n + q)
    report: ratio
    model: |
      # From setting out with no umbrella at hand until that happens again.
      here = 0
      walks = 0
      wet = 0
      while walks == 0 or here > 0:
          rain = flip(p)
          wet += rain and here == 0
          here = n - here + (rain and here > 0)
          walks += 1
      return wet, walks
    traps:
      - answer: p / (n + 1)
        name: assumed equally likely
        why: That makes all counts of umbrellas equally common. Having none at hand is rarer, since it needs a dry walk.
      - answer: q / (n + q)
        name: recursion cut short
        why: That is how often you set out with no umbrella at hand. It must also be raining.
    hints:
      - Take as the state the number of umbrellas at the place you are about to leave.
      - From k ≥ 1 you go to {{n}} − k if dry and {{n + 1}} − k if wet. Balance the flow between each linked pair of states.
    cue: One number describes the position before each walk, and one walk's step gives equations for the long-run shares.
    headline: Every count is equally common except zero, which has weight {{q}}, and rain must fall too, so {{answer}}.
    solution: |
      Let the state be the number of umbrellas where you are. From 0 you always
      go to {{n}}. From k ≥ 1 you go to {{n}} − k if it is dry and to {{n + 1}} − k if it rains.

      The links form a single line, so the flows across each must balance.
      Between two non-zero states the chance is the same in both directions, so
      the {{n}} non-zero states have one common share, s.

      State 0 is entered only from {{n}}, on a dry walk, so its share is ({{q}})s.
      The shares sum to 1, so s = {{1/(n + q)}} and state 0 has {{q/(n + q)}}.

      You get wet when it then rains: ({{q/(n + q)}})({{p}}) = {{answer}}.
    general: With n umbrellas you get wet on a share pq/(n + q) of walks.
    sanity: The formula gives 0 if it never rains, and also if it always rains, since an umbrella then goes everywhere with you.
    steps:
      - question: |
          Let the state be the number of umbrellas where you are. Which state must you be in
          just before state 0?
        answer: n
        why: All of them are here, and you leave them on a dry walk.
      - question: |
          The states form a line, so the flow across each link balances. How many times as
          common is state 0 as state {{n}}?
        answer: q
        why: |
          State 0 always leads to {{n}}, which leads back with chance {{q}}. All the other
          states come out equal.
      - question: What is the probability that you set out with no umbrella at hand?
        kind: probability
        answer: q / (n + q)
        why: The weights are {{q}} for state 0 and 1 for each of the other {{n}}.
      - question: On what fraction of walks do you get wet?
        kind: probability
        answer: p * q / (n + q)
        why: It must also rain.

  - id: ring-walk-settles-or-not
    title: Does the walk settle down?
    archetype: puzzle
    patterns: []
    topic: markov-chains
    difficulty: 3
    family: long-run-share
    kind: choice
    minutes: 1.5
    params:
      n: 5..10
    question: |
      A token starts at node 0 of a ring of {{n}} nodes. At each step it moves to one
      of its two neighbours, each with probability 1/2. Consider its long-run share
      of time at node 0, and the chance that it is there at step t as t grows.
      Which is true?
    options:
      - text: The share is 1/{{n}}, and the chance also tends to 1/{{n}}.
        right: n % 2 == 1
        name: long run assumed
        why: The chance settles only when a return can take an odd number of steps as well as an even one, which needs an odd ring.
      - text: The share is 1/{{n}}, but the chance never settles down.
        right: n % 2 == 0
        name: special case for general
        why: On an even ring the token is home only at even steps, so the chance oscillates. On an odd ring a full lap breaks that rhythm.
      - text: Both settle above 1/{{n}}, since the token started at node 0.
        name: dependence assumed
        why: The early visits are a vanishing part of a long run, and the ring looks the same from every node.
      - text: Neither has a limit, since the token never stops moving.
        name: wrong quantity
        why: The token keeps moving, but in a finite chain whose states all connect, the shares of time always converge.
    hints:
      - Can the token be back at node 0 after an odd number of steps?
    headline: The share is always 1/{{n}}; the chance at step t converges only if the ring is odd, and this one is {{"odd" if n % 2 else "even"}}.
    solution: |
      Every node can reach every other, so there is one stationary distribution,
      and it gives the shares of time. The nodes are alike, so each has 1/{{n}}.

      For the chance at a given step to converge, the chain must also be
      aperiodic: the possible return times must have no common factor. A step
      out and back takes 2, and a lap takes {{n}}.

      {{"These have no common factor, so the chance converges to the share." if n % 2 else "Every return takes an even time, so the chance alternates between 0 and about twice the share."}}
    sanity: With just two nodes the token alternates. It is home half the time, but the chance runs 1, 0, 1, 0 for ever.

  - id: parking-bays-all-taken
    title: Both charging bays taken
    archetype: puzzle
    patterns: [first-step]
    topic: markov-chains
    difficulty: 2
    family: long-run-share
    kind: probability
    params:
      up: [0.2, 0.3, 0.4]
      down: [0.1, 0.5, 0.6]
    let:
      r: up / down
    question: |
      A garage has two charging bays. In each minute at most one thing happens: if a bay is
      free, a car arrives with probability {{up}}; if any bay is taken, one car leaves with
      probability {{down}}. The past makes no other difference. In the long run, for what share
      of minutes are both bays taken?
    answer: r^2 / (1 + r + r^2)
    report: ratio
    model: |
      cars, minutes, full = 0, 0, 0
      while minutes == 0 or cars > 0:
          event = choice([1, -1, 0], [up, down, 1 - up - down])
          cars = min(2, max(0, cars + event))
          minutes, full = minutes + 1, full + (cars == 2)
      return full, minutes
    traps:
      - answer: (up / (up + down))^2
        name: assumed independence
        why: That makes the bays two separate chains. Cars come and go at one rate for both.
      - answer: r / (1 + r)
        name: case left out
        why: That is for a garage with one bay.
    hints:
      - In the long run, steps up from a state are as frequent as steps back down to it.
      - So each state's share is a fixed multiple of the one below.
    cue: The next minute depends only on the present count.
    headline: |
      The shares are in the ratio 1 : r : r², with r = {{r}}, so both are taken for {{answer}}
      of the time.
    solution: |
      The flow from 0 to 1 cars must equal the flow back, so {{up}} × π₀ = {{down}} × π₁.
      Likewise between 1 and 2.

      So the shares are in the ratio 1 : {{r}} : {{r^2}}, and the last is {{answer}} of their
      total.
    general: In a birth-and-death chain, each share is the one below times (chance up)/(chance down).
    sanity: With equal chances, all three states have a third.

  - id: machine-days-lost
    title: Days lost to a breakdown
    archetype: puzzle
    patterns: [linearity]
    topic: markov-chains
    difficulty: 4
    family: long-run-share
    kind: number
    symbols: [n]
    params:
      n: 1..8
      fail: [0.1, 0.2, 0.3]
      mend: [0.2, 0.3, 0.4, 0.5]
    let:
      share: fail / (fail + mend)
      decay: 1 - fail - mend
      extra: (1 - share) * decay / (1 - decay)
    where: fail < mend and fail + mend < 0.8
    question: |
      An elevator is either working or broken for the whole of each day. If it works one day, it
      is broken the next with probability {{fail}}. If it is broken one day, it works the next
      with probability {{mend}}. Earlier days make no difference. It is broken on day 0. On how
      many of days 1 to {{n}} do you expect it to be broken? Take any n ≥ 1.
    answer: share * n + extra * (1 - decay^n)
    model: |
      broken, lost = True, 0
      for day in range(n):
          broken = flip(1 - mend if broken else fail)
          lost += broken
      return lost
    traps:
      - answer: share * n
        name: long run assumed
        why: It starts broken, so the first days are worse than the long run.
      - answer: share + (1 - share) * decay^n
        name: probability for expectation
        why: That is the chance for day n alone.
    hints:
      - Add up the chance of being broken on each day.
      - That chance is the long-run share plus a geometric term.
    cue: An expected count of days is a sum of one probability for each.
    headline: Adding each day's chance gives {{answer}}.
    solution: |
      The long-run share is {{share}}, and each day multiplies the distance from it by
      {{decay:decimal}}. So on day k the chance is {{share}} + ({{1 - share}}) ×
      {{decay:decimal}}ᵏ.

      Adding over k from 1 to n gives a linear term and a geometric series: {{answer}}.
    general: With chances f of failing and m of repair, λ = 1 − f − m and π = f/(f + m), it is nπ + (1 − π)λ(1 − λⁿ)/(1 − λ).
    sanity: For n = 1 it is {{1 - mend:decimal}}, the chance of no repair.
    steps:
      - question: What is the probability that it is broken on a day far ahead?
        symbols: []
        kind: probability
        answer: share
        why: The flows between the two states balance.
      - question: In terms of n, what is the probability that it is broken on day n?
        kind: probability
        answer: share + (1 - share) * decay^n
        why: The distance from the long-run value shrinks by {{decay:decimal}} each day.
      - question: Add those over days 1 to n. How many days do you expect to lose?
        unit: days
        answer: share * n + extra * (1 - decay^n)
        why: The second part is a geometric series.
        topic: linearity-of-expectation

  - id: explain-why-the-surfer-teleports
    title: Why the random surfer teleports
    classic: PageRank
    archetype: puzzle
    topic: markov-chains
    difficulty: 3
    family: long-run-share
    kind: explain
    question: |
      PageRank scores a page by the long-run share of time that a random surfer spends on it. At
      each step the surfer follows a random link, or with probability 0.15 jumps to a uniformly
      random page. Explain what would go wrong without the jumps, and how you would compute the
      scores.
    points:
      - The scores are the stationary distribution, which solves π = πP.
      - |
        Without jumps the chain need not be irreducible. Closed groups of pages absorb all the
        weight, and the result depends on the start.
      - |
        It may also be periodic, so that the distribution never settles. A page with no links
        needs a rule of its own.
      - |
        With jumps every page can follow every other, so the distribution is unique and is
        reached from any start.
      - |
        Multiply by P repeatedly. The error shrinks by at least a factor of 0.85 each time,
        whatever the size of the web.
    hints:
      - What conditions give a chain one long-run distribution?
    headline: Jumps make the chain irreducible and aperiodic, and make it forget its start at a known rate.
    solution: |
      A finite chain has one stationary distribution if it is irreducible, and converges to it
      if it is also aperiodic. The web's own links promise neither.

      Two surfers who jump at the same moments and to the same pages are together after the
      first jump. So after k steps the start matters with probability at most 0.85ᵏ.
    sanity: |
      Two pages that link only to each other would trap a surfer who never jumps, and swap her
      between them for ever.
