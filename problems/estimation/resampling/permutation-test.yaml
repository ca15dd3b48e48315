set: core
problems:
  - id: training-runs-rank-test
    title: Nearly a clean sweep
    archetype: experiment
    patterns: [symmetry]
    topic: resampling
    difficulty: 3
    family: permutation-test
    kind: probability
    params:
      new: 3..4
      old: 3..5
      upsets: [1, 2]
    let:
      ways: 2 if upsets == 1 else 4
    question: |
      You train a model {{new}} times with a new optimiser and {{old}} times with the old,
      and get {{new + old}} different scores. Of the {{new * old}} pairs made of one new run and one
      old run, the old run scores higher in just {{upsets}}. Under the null, all the
      scores are independent draws from one continuous distribution. Using that
      count as the statistic, what is the exact one-sided p-value in favour of
      the new optimiser?
    answer: ways / comb(new + old, new)
    model: |
      fresh = uniform(size=new)
      stale = uniform(size=old)
      old_wins = 0
      for score in fresh:
          old_wins += sum(stale > score)
      return old_wins <= upsets
    traps:
      - answer: binomial_cdf(upsets, new * old, 1/2)
        name: assumed independence
        why: The pairs share runs, so they are not independent coin tosses.
      - answer: upsets / comb(new + old, new)
        name: point for tail
        why: That is the chance of exactly this count. Smaller counts are more extreme and belong too.
    cue: Under the null the labels mean nothing, so every way of placing them on the ranked scores is equally likely.
    hints:
      - Sort the scores and look only at the labels. How many arrangements are there?
      - Start with every new run on top. Swapping one neighbouring new and old adds one to the count.
    headline: Only {{ways}} of the {{comb(new + old, new)}} equally likely orders are this extreme, so p = {{answer}}.
    solution: |
      Under the null, all C({{new + old}}, {{new}}) = {{comb(new + old, new)}} orders of the labels are equally likely.

      One order has a count of 0: every new run on top. One has a count of 1: the
      best old run passes the worst new one. Two have a count of 2: the best old
      run passes two new ones, or two old runs pass the worst new one.

      A count of {{upsets}} or less covers {{ways}} orders, so p = {{answer}}. This is the
      Mann–Whitney test.
    sanity: Even a clean sweep would only give 1/{{comb(new + old, new)}}, so a few runs can never be overwhelming on ranks alone.
    classic: Mann–Whitney test
    general: With m and n runs and no ties, all C(m + n, m) orders are equally likely under the null. The count has mean mn/2 and variance mn(m + n + 1)/12.
    steps:
      - question: Sort the scores and keep only the labels, new or old. How many different sequences of labels are possible?
        answer: comb(new + old, new)
        why: Choose the places of the new runs. Under the null every choice is equally likely.
      - question: In how many of those sequences does the old run win {{upsets}} or fewer of the pairs?
        answer: ways
        why: Start from a clean sweep and swap neighbours. One sequence has a count of 0, one has 1 and two have 2.
      - question: What is the p-value?
        kind: probability
        answer: ways / comb(new + old, new)
        why: It is the share of sequences at least as extreme as the one seen.

  - id: shuffled-shop-labels
    title: Every way to deal the labels
    archetype: estimation
    patterns: [symmetry]
    topic: resampling
    difficulty: 2
    family: permutation-test
    kind: probability
    cases:
      - {treated: [9, 12, 14], control: [3, 5, 10]}
      - {treated: [8, 11, 15], control: [4, 9, 10]}
      - {treated: [7, 12, 16], control: [2, 8, 9]}
      - {treated: [10, 13, 17], control: [2, 4, 6, 11]}
      - {treated: [6, 14, 18], control: [1, 3, 7, 9]}
      - {treated: [9, 12, 16], control: [2, 5, 10, 11]}
    let:
      pool: treated + control
      n: len(pool)
      ways: sum(pool[i] + pool[j] + pool[k] >= sum(treated) for i in range(n) for j in range(i) for k in range(j))
    question: |
      Three of {{n}} shops are chosen at random to get a new window display. They sell {{treated}}
      coats, and the others sell {{control}}. The null hypothesis is that the display changes no
      shop's sales. With the difference in mean sales as the statistic, what is the exact
      one-sided p-value in favour of the display?
    answer: ways / comb(n, 3)
    model: |
      shops = shuffle(pool)
      return mean(shops[:3]) - mean(shops[3:]) >= mean(treated) - mean(control)
    traps:
      - answer: (ways - 1) / comb(n, 3)
        name: off by one
        why: The choice that was really made, and any that tie with it, count too.
      - answer: ways / 2^n
        name: constraint ignored
        why: Exactly three shops get the display, so there are C({{n}}, 3) assignments.
    cue: Under the null the sales are fixed, and every choice of shops was equally likely.
    hints:
      - If the display does nothing, what would the sales have been had other shops been chosen?
      - The grand total is fixed, so count the sets of three shops that sell {{sum(treated)}} or more.
    headline: Of the {{comb(n, 3)}} possible choices of shops, {{ways}} look at least this good, so p = {{answer}}.
    solution: |
      This is a permutation test. Under the null each shop would have sold the same whatever its
      label, and all C({{n}}, 3) = {{comb(n, 3)}} choices were equally likely.

      The difference in means rises with the chosen shops' total. Working down from the three best
      shops, {{ways}} sets total {{sum(treated)}} or more, so p = {{answer}}.
    sanity: The p-value cannot be below 1/{{comb(n, 3)}}, however large the effect.
    general: With k of n units treated at random, p is the share of the C(n, k) assignments whose statistic is at least the observed one.

  - id: twin-plots-sign-flips
    title: Randomised within pairs
    archetype: estimation
    patterns: [symmetry]
    topic: resampling
    difficulty: 3
    family: permutation-test
    kind: probability
    cases:
      - {gaps: [5, -2, 7, 1, 4]}
      - {gaps: [6, 3, -1, 8, 4]}
      - {gaps: [2, 9, -3, 1, 6]}
      - {gaps: [7, -2, 5, 1, 9, 4]}
      - {gaps: [8, -1, 6, -2, 3, 5]}
      - {gaps: [1, 6, -4, 2, 3, 9]}
    let:
      n: len(gaps)
      sizes: "[abs(gap) for gap in gaps]"
      loss: (sum(sizes) - sum(gaps)) / 2
      ways: sum(sum(sizes[i] * (m // 2^i % 2) for i in range(n)) <= loss for m in range(2^n))
    question: |
      Each of {{n}} fields is cut in two, and a separate fair coin picks the half that gets a new
      fertiliser. The treated half's yield minus the other's is {{gaps}} kg. The null hypothesis
      is that the fertiliser changes no yield. With the sum of these differences as the statistic,
      what is the exact one-sided p-value in favour of the fertiliser?
    answer: ways / 2^n
    model: |
      total = 0
      for gap in gaps:
          total += gap if flip() else -gap
      return total >= sum(gaps)
    traps:
      - answer: binomial_cdf(sum(gap < 0 for gap in gaps), n, 1/2)
        name: wrong test
        why: That is the sign test, which ignores how large the differences are.
      - answer: (ways - 1) / 2^n
        name: off by one
        why: The pattern of signs that was seen counts too.
    cue: Had a coin fallen the other way, a difference would have kept its size and changed its sign.
    hints:
      - Under the null, what would a field's difference be if its coin had fallen the other way?
      - Count the sets of differences that could be made negative at a total size of {{loss}} or less.
    headline: Of {{2^n}} equally likely patterns of signs, {{ways}} give a sum this large, so p = {{answer}}.
    solution: |
      A permutation test must repeat the randomisation that was used. Here that flips each sign
      independently, in {{2^n}} equally likely ways.

      The sum is at least {{sum(gaps)}} when the negative differences have a total size of at
      most {{loss}}. Of the subsets of {{sorted(sizes)}}, counting the empty one, {{ways}}
      qualify. So p = {{answer}}.
    sanity: If every field had gained, p would be 1/{{2^n}}.
    general: With n randomised pairs, p is the share of the 2ⁿ patterns of signs whose sum is at least the observed one.
    steps:
      - question: How many equally likely ways could the coins have fallen?
        answer: 2^n
        why: Under the null each way gives the same sizes, with its own pattern of signs.
      - question: For the sum to be at least {{sum(gaps)}}, at most what can the sizes of the negative differences add up to?
        answer: loss
        why: The sum is the total of all the sizes less twice that of the negative ones.
      - question: How many patterns of signs meet that limit?
        answer: ways
        why: List the small subsets of {{sorted(sizes)}}, starting with the empty one.
      - question: What is the p-value?
        kind: probability
        answer: ways / 2^n
        why: It is the share of patterns at least as extreme as the one seen.

  - id: shuffle-until-beaten
    title: Giving up on a dull result
    archetype: estimation
    patterns: [symmetry]
    topic: resampling
    difficulty: 4
    family: permutation-test
    kind: number
    params:
      n: 2..13
    symbols: [n]
    question: |
      To save computing time, a permutation test draws independent random shuffles of the labels
      one at a time. It stops at the first shuffle whose statistic exceeds the observed one, or
      after {{n}} shuffles, where {{n}} ≥ 2. The null hypothesis is true and ties can be ignored.
      Over repeated experiments, what is the expected number of shuffles?
    answer: harmonic(n)
    model: |
      observed = uniform()
      for shuffles in range(1, n + 1):
          if uniform() > observed:
              return shuffles
      return n
    traps:
      - answer: 2 - 2 / 2^n
        name: assumed independence
        why: Each shuffle wins half the time, but all face the same observed value. Early failures suggest that it is high.
      - answer: (n + 1) / 2
        name: assumed equally likely
        why: Early stops are much more likely than late ones.
    cue: Under the null the real labelling is just one more shuffle, so any of them is as likely to be the largest.
    hints:
      - When is a k-th shuffle needed?
      - The observed statistic must be the largest of k interchangeable values. Add these chances.
    headline: Shuffle k is needed with probability 1/k, so the mean is the harmonic number {{answer}}.
    solution: |
      Under the null, the observed statistic and the shuffled ones are exchangeable. Shuffle k is
      needed when the observed value beats the first k − 1 shuffles, that is, when it is the
      largest of k values. That has probability 1/k.

      The expected count is the sum of these tail probabilities, 1 + 1/2 + … + 1/n = {{answer}}.
    sanity: With a cap of 10,000 shuffles, a null test uses only about ten on average.
    general: The mean is Hₙ ≈ ln n + 0.577, which grows without limit if the cap is removed.
    steps:
      - question: Suppose that the cap allows it. What is the probability that a third shuffle is needed?
        kind: probability
        symbols: []
        answer: 1/3
        why: The observed value must be the largest of three exchangeable values.
      - question: What is the probability that the last allowed shuffle is needed?
        kind: probability
        answer: 1 / n
        why: The observed value must be the largest of itself and the n − 1 earlier shuffles.
      - question: What is the expected number of shuffles?
        answer: harmonic(n)
        why: Add, for each shuffle, the probability that it is needed.

  - id: explain-what-a-shuffle-assumes
    title: No assumptions at all?
    archetype: estimation
    patterns: []
    topic: resampling
    difficulty: 4
    family: permutation-test
    kind: explain
    minutes: 4
    question: |
      A colleague compares mean spend between 40 business accounts and 4,000 personal ones by
      shuffling the labels, "because a permutation test assumes nothing". Business spend is far
      more variable. Is the p-value right for the question of whether the means differ? What would
      you do?
    points:
      - Shuffling is exact only if the labels are exchangeable, so its null is that the whole distributions match.
      - Equal means with unequal variances break that null.
      - Shuffled groups of 40 hold mostly quiet personal accounts, so the shuffled differences are too tight.
      - The test therefore gives too many false positives for the means.
      - Shuffle a studentised statistic such as Welch's t, or bootstrap each group separately.
    hints:
      - What does a shuffled group of 40 look like, next to the real one?
    headline: A permutation test assumes exchangeability, and a small noisy group makes it reject equal means too often.
    solution: |
      A shuffle treats every account as a draw from one distribution. That is more than equal
      means.

      Nearly all the noise in the difference comes from the group of 40. After a shuffle it is
      almost wholly personal accounts, so its mean varies far less than a real business sample's
      would. The observed gap is compared with too narrow a distribution, and p comes out too
      small.

      I would use Welch's t as the statistic, recomputing the variances in each shuffle. That
      stays exact when the distributions match, and is right in large samples when only the means
      do. Resampling within each group also keeps the two variances apart.
    sanity: With two large groups of equal size, the plain shuffle gets the variance of the difference right.
