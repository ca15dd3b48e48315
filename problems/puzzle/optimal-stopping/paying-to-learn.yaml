set: core
problems:
  - id: worth-of-a-peek
    title: What a look is worth
    archetype: puzzle
    patterns: [first-step]
    topic: optimal-stopping
    difficulty: 2
    family: paying-to-learn
    kind: number
    params:
      sides: [4, 6, 8, 10, 12, 20]
    let:
      plain: (sides + 1)/2
    question: |
      Two fair dice numbered 1 to {{sides}} are rolled under separate cups. You will choose a cup
      and be paid its number, in dollars. By how many dollars does your best expected payout rise
      if you may first look under one cup?
    answer: sides/8
    unit: dollars
    model: |
      first = die(sides)
      blind = die(sides)
      chosen = first if decide(["keep", "switch"], seen=[first]) == "keep" else die(sides)
      return chosen - blind
    traps:
      - answer: (sides^2 - 1)/(6*sides)
        name: hindsight assumed
        why: That is the gain from seeing both dice.
      - answer: reroll_value(sides, 2)
        name: wrong quantity
        why: That is the whole payout. Subtract what you would get without looking.
    hints:
      - What do you get without looking?
      - After looking, when do you take the other cup?
    cue: You choose between a known amount and a gamble whose value can be found first.
    headline: Half the time you keep a die that is {{sides/4:decimal}} above average, so the look adds {{answer}}.
    solution: |
      Without looking you average {{plain:decimal}}. With a look, you keep that die if it is in
      the top half, where it averages {{plain + sides/4:decimal}}, and otherwise take the other.
      The gain is half of {{sides/4:decimal}}, or {{answer}}.
    sanity: If you had to keep the cup that you looked under, the look would be worth nothing.
    general: Information is worth the mean payoff of the best choice with it, less that of the best choice without it.

  - id: try-the-unknown-machine
    title: A machine that might be good
    archetype: puzzle
    patterns: [bayes, first-step]
    topic: optimal-stopping
    difficulty: 4
    family: paying-to-learn
    kind: number
    classic: one-armed bandit
    params:
      n: [4, 6, 8, 10]
      prior: [0.2, 0.25, 0.3]
      safe: [0.4, 0.5]
    let:
      later: n - 1
    where: prior + later*prior*(1 - safe) > safe + 0.2
    question: |
      You have {{n}} turns, and on each you play one of two machines. The first pays \$1 with
      probability {{safe}}, independently each time. The second either always pays \$1 or never
      does, and the chance that it always does is {{prior}}. What are your expected total
      winnings, in dollars, with best play?
    answer: prior*n + (1 - prior)*safe*later
    unit: dollars
    model: |
      good = flip(prior)
      total = 0
      learnt = "nothing"
      for turn in range(n):
          if decide(["first", "second"], seen=[learnt]) == "first":
              total += flip(safe)
          else:
              total += good
              learnt = "good" if good else "bad"
      return total
    traps:
      - answer: n*safe
        name: greedy for optimal
        why: The first machine is better for one turn. But trying the second tells you what to do on all the others.
      - answer: n*(prior + (1 - prior)*safe)
        name: hindsight assumed
        why: That knows the second machine for free. Finding that it is bad costs a turn.
    hints:
      - If you ever try the second machine, when is the best time?
      - Compare trying it at once with never trying it.
    cue: One play reveals a hidden state, and leaves a simpler game with a turn fewer.
    headline: Try the second machine at once and stay only if it pays, for {{answer:decimal}}.
    solution: |
      Playing the first machine teaches nothing, so any trial of the second should come first,
      when most turns are left to use the result.

      With chance {{prior}} it is good and you win {{n}}. Otherwise you lose a turn and average
      {{safe*later:decimal}} on the rest. That makes {{answer:decimal}}, against
      {{n*safe:decimal}} for never trying.
    sanity: With a single turn you would play the first machine. Exploring pays only if there is time to exploit.
    general: With n turns, prior p and a safe rate s, explore if p(n − 1)(1 − s) > s − p.
    steps:
      - question: What do you expect to win if you never try the second machine?
        answer: n*safe
        why: Each turn is worth {{safe}}.
      - question: You try it first and it pays nothing. What do you expect from the remaining turns?
        answer: safe*later
        why: It is certainly bad, so you go back to the first.
      - question: What is the better of the two plans worth?
        unit: dollars
        answer: prior*n + (1 - prior)*safe*later
        why: Trying wins {{n}} with chance {{prior}}, and otherwise that amount.

  - id: which-box-to-open-first
    title: Which prospect to drill first
    archetype: puzzle
    patterns: [first-step]
    topic: optimal-stopping
    difficulty: 5
    family: paying-to-learn
    kind: number
    classic: Pandora's box
    params:
      big: [100, 120, 200]
      long: [0.2, 0.25]
      small: [40, 50]
      likely: [0.8, 0.9]
      fee: [5, 10]
    let:
      risky: big - fee/long
      steady: small - fee/likely
      mean_a: long*big - fee
      mean_b: likely*small - fee
      other: mean_b + likely*max(long*(big - small) - fee, 0) + (1 - likely)*mean_a
    where: risky > small and mean_b > mean_a and long*big + (1 - long)*mean_b - fee > 1.02*other
    question: |
      Site A is worth \${{big}} with probability {{long}}, and site B is worth \${{small}} with
      probability {{likely}}, independently. Otherwise a site is worth nothing. A survey costs
      \${{fee}} and reveals one site's worth. You survey in any order, stop when you like, and
      then collect the worth of at most one site that you have surveyed. What is your expected
      profit, in dollars, with best play?
    answer: long*big + (1 - long)*mean_b - fee
    unit: dollars
    model: |
      best = paid = 0
      left = ["A", "B"]
      while left:
          site = decide(["stop"] + left, seen=[best])
          if site == "stop":
              break
          left.remove(site)
          paid += fee
          best = max(best, big * flip(long) if site == "A" else small * flip(likely))
      return best - paid
    traps:
      - answer: other
        name: greedy for optimal
        why: That starts with B, which has the higher mean. But a success there would not end your search.
      - answer: long*big + (1 - long)*likely*small - 2*fee
        name: option ignored
        why: That surveys both whatever you find.
    hints:
      - Work out each order, deciding after the first survey whether the second is worth its fee.
      - For each site, find the sure amount in hand at which you would just decline to survey it.
    cue: Each survey leaves a smaller search, with a known amount in hand.
    headline: Survey the long shot first, although its mean is lower, for {{answer:decimal}}.
    solution: |
      Holding x, a survey of A gains {{long}}({{big}} − x), which covers the fee while x <
      {{risky:decimal}}. For B the limit is {{steady:.1f}}. So you would survey A even after a
      success at B, while a success at A saves B's fee.

      Start with A. With chance {{long}} you stop with {{big}}. Otherwise you survey B, which nets
      {{mean_b:decimal}}. Less the first fee, that is {{answer:decimal}}. Starting with B gives
      only {{other:decimal}}.
    sanity: It is above {{mean_b:decimal}}, the profit from surveying B alone.
    general: Give each box the index z at which E[max(X − z, 0)] equals its fee. Open them in falling order of index, and stop when your best find beats every index left (Weitzman's rule).
    steps:
      - question: You have found \${{small}} at B. What is the expected net gain from surveying A as well?
        answer: long*(big - small) - fee
        why: It is positive, so if you start with B you always pay both fees.
      - question: You have found nothing at A. What is the expected net gain from surveying B?
        answer: mean_b
        why: After a success at A, though, you would stop.
      - question: Compare the two orders. What is the better one worth?
        unit: dollars
        answer: long*big + (1 - long)*mean_b - fee
        why: Both end with the better site, but starting with A sometimes saves a fee.
