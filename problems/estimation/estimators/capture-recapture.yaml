set: core
problems:
  - id: fish-tagged-and-recaught
    title: Counting the fish in a lake
    classic: Capture-recapture
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 1
    family: capture-recapture
    kind: number
    params:
      tagged: [40, 60, 120]
      caught: [30, 50, 80]
      again: [4, 5, 10]
    question: |
      You tag {{tagged}} fish and return them to a lake. Later you net {{caught}} different fish
      at random, and {{again}} of them have tags. No fish or tags have come or gone. What size of
      population would make the expected number of tagged fish in your net equal the number you
      saw?
    answer: tagged * caught / again
    unit: fish
    model: |
      # Bisect for the smallest lake in which no more tags are expected than were seen.
      low, high = 0, 4096
      for step in range(12):
          total = (low + high) // 2
          low, high = (low, total) if caught * tagged / total <= again else (total, high)
      return high
    traps:
      - answer: tagged + caught - again
        name: wrong quantity
        why: That is the number of different fish you saw. Many were never caught.
    hints:
      - What share of the net is tagged?
      - Expect the same share of the whole lake to be tagged.
    headline: The tagged share of the net estimates that of the lake, which gives {{answer}} fish.
    solution: |
      With N fish, each one netted is tagged with probability {{tagged}}/N, so you expect
      {{caught}} × {{tagged}}/N tags.

      Setting that equal to {{again}} gives N = {{answer}}. This is the Lincoln–Petersen estimate.
    general: With a marked, b caught later and k > 0 in both, estimate ab/k.
    sanity: Twice as many tags in the net would halve the estimate, since tags are commoner among fewer fish.

  - id: catalogue-size-from-repeats
    title: The size of a catalogue, from repeats
    archetype: estimation
    patterns: [linearity]
    topic: estimators
    difficulty: 3
    family: capture-recapture
    kind: number
    params:
      n: 10..24
      c: 1..6
    symbols: [n, c]
    question: |
      A site's "random article" button picks uniformly and independently from an unknown number of
      articles. You press it {{n}} times. Among all pairs of presses, {{c}} pairs gave the same
      article, and {{c}} is at least 1. What number of articles would make the expected number of
      such pairs equal to {{c}}?
    answer: n * (n - 1) / (2 * c)
    known:
      - {params: {n: 14, c: 4}, answer: 22.750}
    traps:
      - answer: n * (n - 1) / c
        name: order counted twice
        why: That counts each pair of presses in both orders.
      - answer: n / c
        name: one for any
        why: Each press can match any of the others, so count pairs and not presses.
    cue: The expected number of matching pairs is a sum over pairs.
    hints:
      - With N articles, what is the chance that two given presses match?
      - Multiply by the number of pairs, and solve for N.
    steps:
      - question: Every pair of presses is a chance for a match. How many pairs are there?
        symbols: [n]
        answer: n * (n - 1) / 2
        topic: counting
        why: Choose two of the presses.
      - question: |
          With N articles, each pair matches with probability 1/N. Which N makes the expected
          number of matches {{c}}?
        answer: n * (n - 1) / (2 * c)
        why: By linearity, the mean is the number of pairs over N.
    headline: Each pair matches with chance 1/N, so N is the pairs over the matches, {{answer}}.
    solution: |
      There are {{n * (n - 1) / 2}} pairs, and each matches with probability 1/N. By linearity of
      expectation, the mean number of matches is their product.

      Setting that equal to {{c}} gives {{answer}}. It is capture-recapture, with every press both
      marking and recapturing.
    sanity: One match among 28 people's birthdays suggests 378 days in a year.

  - id: explain-counting-unseen-fraud
    title: Counting the fraud that nobody caught
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 4
    minutes: 5
    family: capture-recapture
    kind: explain
    question: |
      Last month a rules engine caught 200 fraudulent accounts and a review team caught 150, with
      60 caught by both. Estimate how many both missed, say what that assumes and which way it is
      likely to be wrong, and design a better study.
    points:
      - Capture-recapture gives 200 × 150/60 = 500 in all, so 210 were missed.
      - It assumes a fixed population, correct matching, and that being caught by one is independent of being caught by the other.
      - Blatant fraud is easier for both, which inflates the overlap and makes the estimate too low.
      - If one method's catches are removed before the other looks, the overlap shrinks and the estimate is too high.
      - Estimate within groups of similar cases, or add a third source so that dependence can be modelled.
      - Best is a thorough audit of a random sample of accounts, blind to both methods.
    hints:
      - What share of the team's catches did the engine find?
    headline: The overlap suggests 210 missed, probably too few, since both methods find the same easy cases.
    solution: |
      The engine found 60 of the team's 150, a recall of 40%. If that holds for all fraud, its 200
      catches imply 500 cases. Together they saw 290, which leaves 210.

      That needs the team's catches to be typical. They are probably the blatant ones, on which
      the engine also does well, so its recall is overstated and the total understated. Removing
      flagged accounts before review would push the other way.

      Splitting by type of fraud, or a third detector, helps. But no overlap reveals a kind that
      all of them miss, so I would audit a random sample of accounts, blind to the flags.
    sanity: Two copies of one detector overlap completely, and would suggest that nothing was missed.
