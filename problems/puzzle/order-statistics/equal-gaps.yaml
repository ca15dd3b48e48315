set: core
problems:
  - id: largest-serial-number
    title: The largest serial number
    classic: German tank problem
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: order-statistics
    difficulty: 3
    family: equal-gaps
    kind: number
    follow_up: fleet-size-from-a-serial-range
    params:
      fleet: [11, 14, 19, 23]
      seen: 3..5
    question: |
      A town's {{fleet}} trams are numbered 1 to {{fleet}}. You see {{seen}} different trams, every such
      set being equally likely. What is the expected value of the largest number that
      you see?
    answer: seen * (fleet + 1) / (seen + 1)
    model: |
      return max(sample(range(1, fleet + 1), seen))
    traps:
      - answer: seen * fleet / (seen + 1)
        name: approximation for exact
        why: That is for continuous draws between 0 and {{fleet}}. Distinct whole numbers sit higher.
      - answer: (fleet + 1) / 2
        name: selection ignored
        why: That is the mean number of any one tram, not of the largest.
    cue: A random subset cuts the unseen numbers into gaps, and no gap is special.
    hints:
      - How many of the unseen trams do you expect to have a number above your largest?
      - The {{seen}} numbers that you see split the other {{fleet - seen}} into {{seen + 1}} gaps.
    headline: The {{fleet - seen}} unseen trams fall evenly into {{seen + 1}} gaps, and {{fleet}} less the top gap is {{answer}}.
    solution: |
      Compare one unseen tram with the {{seen}} that you saw. It is equally likely to hold any
      rank among those {{seen + 1}}, so it is above them all with probability 1/{{seen + 1}}.

      There are {{fleet - seen}} unseen trams, so on average {{(fleet - seen) / (seen + 1)}} lie above your largest.
      The largest has mean {{fleet}} − {{(fleet - seen) / (seen + 1)}} = {{answer}}.
    general: The largest of k numbers from 1 to N has mean k(N + 1)/(k + 1).
    sanity: Seeing every tram gives {{fleet}}, and seeing one gives the middle, {{(fleet + 1) / 2}}.
    steps:
      - question: |
          Think of the trams that you missed. Before you look, take a set of {{seen + 1}} and
          leave one out at random. What is the probability that the one left out is the highest?
        kind: probability
        answer: 1 / (seen + 1)
        why: Every rank is equally likely.
        topic: exchangeability
      - question: How many unseen trams are above your largest, on average?
        answer: (fleet - seen) / (seen + 1)
        why: Each of the {{fleet - seen}} has that chance.
        topic: linearity-of-expectation
      - question: What is the mean of your largest?
        answer: seen * (fleet + 1) / (seen + 1)
        why: Count down from {{fleet}}.

  - id: fleet-size-from-a-serial-range
    title: Serial numbers with no known start
    classic: German tank problem
    archetype: puzzle
    patterns: [symmetry]
    topic: order-statistics
    difficulty: 4
    family: equal-gaps
    kind: number
    params:
      seen: 3..5
      lowest: [212, 437]
      span: [24, 36, 48]
    question: |
      A town's trams carry consecutive numbers, but you know neither the first nor the
      last. You see {{seen}} different trams, every such set being equally likely. The lowest
      number is {{lowest}} and the highest {{lowest + span}}. Estimate the number of trams, using the
      unbiased estimator of the form a × (highest − lowest) + b, where a and b depend
      only on how many you saw.
    answer: span * (seen + 1) / (seen - 1) - 1
    unit: trams
    report: ratio
    model: |
      # Watch fleets of 6 and of 30, and read the estimate off the line through their mean ranges.
      few = sample(range(6), seen)
      many = sample(range(30), seen)
      narrow = max(few) - min(few)
      wide = max(many) - min(many)
      return 6 * (wide - span) + 30 * (span - narrow), wide - narrow
    known:
      - params: {seen: 3, span: 24}
        answer: 47
      - params: {seen: 4, span: 36}
        answer: 59
      - params: {seen: 5, span: 48}
        answer: 71
    traps:
      - answer: span + 1
        name: assumed unbiased
        why: That is the smallest fleet that fits. There are usually unseen trams beyond both ends.
      - answer: (span + 1) * (seen + 1) / seen - 1
        name: case left out
        why: That allows for unseen trams above the highest, but not below the lowest.
    cue: A random subset cuts the run of numbers into gaps, and the outer two are like the inner ones.
    hints:
      - For a fleet of N, what is the expected difference between the highest and lowest numbers seen?
      - Put a post just outside each end of the fleet. Your trams cut the distance of N + 1 between them into steps of equal mean.
    headline: The range covers {{seen - 1}} of {{seen + 1}} equal steps that add to N + 1, so the estimate is {{answer}}.
    solution: |
      Put a post one below the first number and another one above the last, N + 1 apart. Your
      {{seen}} trams cut that distance into {{seen + 1}} interchangeable steps, each with mean (N + 1)/{{seen + 1}}.

      The range R from lowest to highest covers {{seen - 1}} steps, so
      E[R] = {{seen - 1}}(N + 1)/{{seen + 1}}. Solving for N shows that {{seen + 1}}R/{{seen - 1}} − 1 is unbiased.

      Here R = {{span}}, so the estimate is {{seen + 1}} × {{span}}/{{seen - 1}} − 1 = {{answer}}.
    general: From k numbers with range R, the unbiased estimate is R(k + 1)/(k − 1) − 1.
    sanity: If the fleet were only the {{seen}} trams that you saw, R would be {{seen - 1}} and the estimate exactly {{seen}}.
    steps:
      - question: |
          Put a post just before the first number and one just after the last. Into how many
          steps do your trams cut the distance between them?
        answer: seen + 1
        why: The steps are interchangeable, so they share one mean.
      - question: Estimate the mean step from those that you can measure.
        answer: span / (seen - 1)
        why: Your range of {{span}} covers {{seen - 1}} steps.
      - question: What is your estimate of the number of trams?
        unit: trams
        answer: span * (seen + 1) / (seen - 1) - 1
        why: The posts are {{seen + 1}} steps apart, which is one more than the number of trams.

  - id: cards-ahead-of-first-ace
    title: Cards before the first ace
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: order-statistics
    difficulty: 2
    family: equal-gaps
    kind: number
    follow_up: card-after-first-ace
    params:
      cards: [20, 24, 32, 40, 52]
      aces: 3..6
    where: cards < 52 or aces == 4
    let:
      others: cards - aces
    question: |
      A well-shuffled pack of {{cards}} cards holds {{aces}} aces. You turn cards over from the
      top until you reach an ace. What is the expected number of cards that come
      before it, not counting the ace?
    answer: others / (aces + 1)
    unit: cards
    model: |
      before = 0
      while die(cards - before) > aces:
          before += 1
      return before
    known:
      - params: {cards: 52, aces: 4}
        answer: 48/5
    traps:
      - answer: (cards + 1) / (aces + 1)
        name: off by one
        why: That counts the ace as well.
      - answer: others / aces
        name: with replacement assumed
        why: That would hold if each card were shuffled back in. Without that, the aces get steadily likelier.
    cue: A few special cards cut a shuffled pack into stretches, and none of the stretches is special.
    hints:
      - Into how many stretches, some perhaps empty, do the aces cut the pack?
      - Look only at one ordinary card and the aces. How likely is it to come first among them?
    headline: The aces cut the other {{others}} cards into {{aces + 1}} stretches of equal mean, so {{answer}}.
    solution: |
      Take one card that is not an ace. It and the {{aces}} aces are in a uniformly random order,
      so it comes before all of them with probability 1/{{aces + 1}}.

      There are {{others}} such cards. Adding an indicator for each gives
      {{others}} × 1/{{aces + 1}} = {{answer}}. The same mean holds between any two successive aces, and
      after the last.
    general: With a aces among n cards, (n − a)/(a + 1) come before the first.
    sanity: With a single ace, half of the other cards come before it on average.

  - id: card-after-first-ace
    title: The card after the first ace
    archetype: puzzle
    patterns: [symmetry]
    topic: order-statistics
    difficulty: 3
    follow_up: cards-until-an-ace-and-a-king
    family: equal-gaps
    kind: probability
    params:
      cards: [20, 24, 32, 40, 52]
      aces: 3..6
    where: cards < 52 or aces == 4
    question: |
      A well-shuffled pack of {{cards}} cards holds {{aces}} aces. You turn cards over from the
      top until you reach an ace, and then turn over one more. Before you start, what
      is the probability that this extra card will also be an ace?
    answer: aces / cards
    model: |
      left = cards
      while die(left) > aces:
          left -= 1
      return die(left - 1) <= aces - 1
    traps:
      - answer: (aces - 1) / (cards - 1)
        name: selection ignored
        why: That removes one ace and nothing else. Every card before it was a non-ace, and those have gone too.
    cue: It is about the stretch between two special cards in a shuffle, which is like any other stretch.
    hints:
      - The aces cut the other cards into stretches. Which stretch must be empty?
      - Swapping two stretches gives an equally likely pack. Which stretch is easiest to think about?
    headline: The stretch after the first ace is as likely to be empty as the one before it, so {{answer}}.
    solution: |
      The aces cut the other cards into {{aces + 1}} stretches. The extra card is an ace when the
      second stretch, between the first two aces, is empty.

      Swapping the first and second stretches pairs off equally likely packs. So the second
      is empty just as often as the first, and the first is empty when the top card is an
      ace. That has probability {{answer}}.
    general: With a aces among n cards the probability is a/n, as for any fixed position.
    sanity: With two aces in n cards they must be neighbours, and n − 1 of the C(n, 2) placings give 2/n.
    steps:
      - question: The aces cut the other cards into stretches, some perhaps empty. How many stretches are there?
        answer: aces + 1
        why: The extra card is an ace just when the second one is empty.
      - question: What is the probability that the first stretch is empty?
        kind: probability
        answer: aces / cards
        why: The top card must be an ace.
      - question: What is the probability that the second is empty?
        kind: probability
        answer: aces / cards
        why: Swapping the two stretches turns each pack into another that is just as likely.
        topic: exchangeability

  - id: tests-until-faults-are-known
    title: Testing until you know
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: order-statistics
    difficulty: 4
    family: equal-gaps
    kind: number
    params:
      dead: 2..4
      live: 3..6
    let:
      total: dead + live
      spare_live: live / (dead + 1)
      spare_dead: dead / (live + 1)
    question: |
      You know that exactly {{dead}} of {{total}} identical-looking batteries are dead. You test
      them one at a time in random order, and stop as soon as you can tell which are
      the dead ones, whether by testing or by deduction. What is the expected number
      of tests?
    answer: total - spare_live - spare_dead
    unit: tests
    model: |
      dead_left = dead
      live_left = live
      tests = 0
      while dead_left > 0 and live_left > 0:
          tests += 1
          if die(dead_left + live_left) <= dead_left:
              dead_left -= 1
          else:
              live_left -= 1
      return tests
    traps:
      - answer: total - spare_live
        name: case left out
        why: That tests until the last dead battery is found. You can also stop once all the live ones are.
      - answer: total - 1
        name: extreme for mean
        why: That is the most that you could ever need.
    cue: The order is a shuffle, so any battery is equally likely to be last among a given group.
    hints:
      - Count the batteries that you never test.
      - A live battery goes untested exactly when it comes after every dead one. And a dead battery?
    headline: On average {{spare_live}} live and {{spare_dead}} dead batteries go untested, so the tests number {{answer}}.
    solution: |
      Lay the batteries out in testing order. You stop when all those left are of one kind,
      so the untested ones are the final run of the row.

      A live battery is in that run when it follows every dead one. It is equally likely
      to take any rank in that group of {{dead + 1}}, so the chance is 1/{{dead + 1}}. Likewise a dead battery is
      untested with probability 1/{{live + 1}}.

      The expected number of tests is {{total}} − {{live}}/{{dead + 1}} − {{dead}}/{{live + 1}} = {{answer}}.
    general: With d dead and g good ones, the mean is d + g − g/(d + 1) − d/(g + 1).
    sanity: One dead and one live battery give 2 − 1/2 − 1/2 = 1 test.
    steps:
      - question: |
          Count the tests that you are spared. What is the probability that a given live battery
          comes after every dead one?
        kind: probability
        answer: 1 / (dead + 1)
        why: It is as likely as any of those {{dead + 1}} to be last.
        topic: exchangeability
      - question: How many live batteries go untested, on average?
        answer: spare_live
        why: Add that chance over all {{live}}.
        topic: linearity-of-expectation
      - question: Dead ones can be spared likewise. What is the expected number of tests?
        unit: tests
        answer: total - spare_live - spare_dead
        why: Take both numbers from {{total}}.

  - id: cards-until-an-ace-and-a-king
    title: Until an ace and a king have both shown
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: order-statistics
    difficulty: 4
    family: equal-gaps
    kind: number
    symbols: [n]
    params:
      n: 12..20
      aces: 2..5
    let:
      share: 2 / (aces + 1) - 1 / (2 * aces + 1)
    question: |
      A well-shuffled pack of {{n}} cards holds {{aces}} aces and {{aces}} kings. You turn cards
      over from the top until you have seen at least one ace and at least one king. What is the
      expected number of cards turned? Take any n ≥ {{2 * aces}}.
    answer: share * (n + 1)
    model: |
      pack = shuffle(repeat([1, 2, 0], [aces, aces, n - 2 * aces]))
      return 1 + max(argmax([card == 1 for card in pack]), argmax([card == 2 for card in pack]))
    traps:
      - answer: 2 * (n + 1) / (aces + 1)
        name: overlap counted twice
        why: The two waits run at the same time. The cards before the earlier one are counted twice.
      - answer: (n + 1) / (aces + 1)
        name: mean inside function
        why: That is the wait for an ace alone. The later of two waits is longer on average.
    hints:
      - The later of two positions is their sum less the earlier.
      - The earlier is the first of {{2 * aces}} special cards.
    cue: Special cards cut a shuffled pack into stretches that are all alike.
    headline: The first ace plus the first king, less the first of either, is {{answer}}.
    solution: |
      The first of k special cards is at (n + 1)/(k + 1) on average, as they cut the pack into
      k + 1 exchangeable stretches.

      You stop at the later of the first ace and the first king, and max = sum − min. The
      minimum is the first of {{2 * aces}} cards. So the mean is 2(n + 1)/{{aces + 1}} − (n +
      1)/{{2 * aces + 1}}, or {{answer}}.
    general: With a of each, the mean is (n + 1)(2/(a + 1) − 1/(2a + 1)).
    sanity: With one ace and one king in a pack of two, it gives 3 × (1 − 1/3) = 2.
    steps:
      - question: In terms of n, what is the mean position of the first ace?
        answer: (n + 1) / (aces + 1)
        why: The aces cut the pack into {{aces + 1}} stretches that are alike.
      - question: What is the mean position of the first card that is an ace or a king?
        answer: (n + 1) / (2 * aces + 1)
        why: Now {{2 * aces}} cards are special.
      - question: The earlier and the later of the two waits add up to both. What is the mean of the later?
        answer: share * (n + 1)
        why: Take the earlier from the sum.
        topic: linearity-of-expectation
