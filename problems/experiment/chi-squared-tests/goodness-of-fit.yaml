set: core
problems:
  - id: tickets-against-the-forecast
    title: Counts against a claim
    archetype: experiment
    patterns: []
    topic: chi-squared-tests
    difficulty: 1
    family: goodness-of-fit
    kind: number
    cases:
      - {seen: [60, 24, 16]}
      - {seen: [40, 36, 24]}
      - {seen: [45, 27, 28]}
      - {seen: [55, 33, 12]}
      - {seen: [110, 48, 42]}
      - {seen: [90, 54, 56]}
    let:
      expected: "[sum(seen) * share for share in [0.5, 0.3, 0.2]]"
      terms: "[(o - x)^2 / x for o, x in zip(seen, expected)]"
    question: |
      A forecast says that 50% of support requests will come by chat, 30% by email and 20% by
      phone. Among {{sum(seen)}} independent requests, the counts are {{seen}}, in that order.
      What is Pearson's chi-squared statistic for the forecast?
    answer: sum(terms)
    model: |
      # The statistic is N times the variance of observed over forecast share.
      shares = [0.5, 0.3, 0.2]
      channel = choice(range(3), shares)
      return sqrt(sum(seen)) * seen[channel] / (sum(seen) * shares[channel])
    report: variance
    known:
      - {params: {seen: [60, 24, 16]}, answer: 4.0000}
      - {params: {seen: [90, 54, 56]}, answer: 8.0000}
    traps:
      - answer: sum((o - x)^2 / o for o, x in zip(seen, expected))
        name: wrong denominator
        why: Divide by the expected count, not the observed one.
      - answer: sum(terms) / sum(seen)
        name: total for average
        why: That uses shares. The statistic needs counts, as more data is more evidence.
    hints:
      - Turn the forecast into expected counts.
      - Add (observed − expected)²/expected over the three channels.
    headline: Against expected counts of {{expected}}, χ² = {{answer:decimal}}.
    solution: |
      The expected counts are {{expected}}. The terms (O − E)²/E are {{terms[0]:decimal}},
      {{terms[1]:decimal}} and {{terms[2]:decimal}}, which add to {{answer:decimal}}.

      Three counts with a fixed total have 2 degrees of freedom, and the 5% point is 5.99. So the
      forecast {{"is" if answer > 5.99 else "is not"}} rejected.
    sanity: If the forecast were right, the statistic would average 2.
    general: χ² = Σ (O − E)²/E on k − 1 degrees of freedom, for k categories with expected counts of about 5 or more.

  - id: two-engines-fail-together
    title: Fitting before testing
    archetype: experiment
    patterns: []
    topic: chi-squared-tests
    difficulty: 3
    family: goodness-of-fit
    kind: probability
    cases:
      - {seen: [30, 40, 30]}
      - {seen: [29, 42, 29]}
      - {seen: [40, 40, 20]}
      - {seen: [42, 36, 22]}
      - {seen: [52, 36, 12]}
      - {seen: [53, 34, 13]}
    let:
      p: (seen[1] + 2 * seen[2]) / 200
      expected: "[100 * (1 - p)^2, 200 * p * (1 - p), 100 * p^2]"
      statistic: chi2_statistic(seen, expected)
    question: |
      You inspect 100 independent twin-engine planes. The numbers with zero, one and two worn
      engines are {{seen}}. The null hypothesis is that all engines wear independently, with one
      unknown probability. What is the p-value of Pearson's chi-squared test, with no continuity
      correction? You may use Phi, the standard normal CDF.
    answer: 2 * Phi(-sqrt(statistic))
    tolerance: 3%
    known:
      - {params: {seen: [30, 40, 30]}, answer: 0.045500}
      - {params: {seen: [52, 36, 12]}, answer: 0.15313}
      - {params: {seen: [42, 36, 22]}, answer: 0.012419}
    traps:
      - answer: chi2_p_value(statistic, 2)
        name: wrong degrees of freedom
        why: Estimating the probability from these counts uses up a degree of freedom.
      - answer: Phi(-sqrt(statistic))
        name: one tail for two
        why: A large square comes from either tail of the normal.
    hints:
      - Estimate the chance that an engine is worn, and find the binomial expected counts.
      - Count the degrees of freedom with care. With just one, χ² is the square of a standard normal.
    headline: The statistic is {{statistic:decimal}} on one degree of freedom, so p = {{answer}}.
    solution: |
      Of 200 engines, {{200 * p}} are worn, a rate of {{p:decimal}}. The binomial expected counts
      are {{expected}}, and Σ (O − E)²/E = {{statistic:decimal}}.

      Three cells, less one for the total and one for the fitted rate, leave 1 degree of freedom.
      So p = 2Φ(−√{{statistic:decimal}}) = {{answer}}. Geneticists test Hardy–Weinberg equilibrium
      in the same way.
    sanity: Too few planes have exactly one worn engine, as you would expect if a plane's engines share a history.
    general: With k cells and m parameters fitted to their counts by maximum likelihood, there are k − 1 − m degrees of freedom.
    steps:
      - question: What is the estimated probability that an engine is worn?
        kind: probability
        answer: p
        why: Count the worn engines among all 200.
      - question: Under the null, how many planes are expected to have exactly one worn engine?
        answer: expected[1]
        why: It is 100 × 2p(1 − p).
      - question: What is the chi-squared statistic?
        answer: statistic
        why: Add (O − E)²/E, with expected counts {{expected}}.
      - question: How many degrees of freedom does it have?
        answer: 1
        unit: degrees of freedom
        why: The fit matches both the number of planes and the number of worn engines, so three cells have one way left to differ.
      - question: What is the p-value?
        kind: probability
        answer: 2 * Phi(-sqrt(statistic))
        why: With one degree of freedom, the statistic is a squared standard normal.

  - id: pearson-statistic-exact-variance
    title: Too few keys for the table
    archetype: experiment
    patterns: [linearity]
    topic: chi-squared-tests
    difficulty: 5
    family: goodness-of-fit
    kind: number
    params:
      n: 2..6
      k: 2..6
    symbols: [n, k]
    question: |
      To test a hash function, you hash {{n}} keys into {{k}} buckets and compute Pearson's
      chi-squared statistic against equal expected counts. Both numbers are at least 2, and may be
      small. The keys really land independently and uniformly. What is the exact variance of the
      statistic?
    answer: 2 * (k - 1) * (n - 1) / n
    model: |
      buckets = die(k, size=n)
      return sum((count(buckets, b) - n / k)^2 / (n / k) for b in range(1, k + 1))
    report: variance
    traps:
      - answer: 2 * (k - 1)
        name: approximation for exact
        why: That is the variance of the chi-squared distribution, which is the limit for many keys.
      - answer: k - 1
        name: wrong quantity
        why: That is the mean.
    cue: A sum of squared counts is a count of pairs, and so a sum of indicators.
    hints:
      - Expand the square. What does the sum of the squared counts count?
      - Write the statistic in terms of the number of pairs of keys that share a bucket.
      - Are two such pairs correlated when they have a key in common?
    headline: The statistic is linear in the number of colliding pairs, which are uncorrelated, so its variance is {{answer}}.
    solution: |
      Expanding gives χ² = (k/n) Σ O² − n. The sum of squares counts ordered pairs of keys in one
      bucket, so it is n + 2C, where C is the number of colliding pairs.

      Each of the n(n − 1)/2 pairs collides with probability 1/k. Any two pairs are independent,
      even if they share a key, since wherever that key lands each other key matches it with
      chance 1/k. So Var(C) = (n(n − 1)/2)(1/k)(1 − 1/k).

      Multiplying by (2k/n)² gives {{answer}}.
    sanity: With many keys it tends to 2(k − 1), twice the degrees of freedom. With one key the statistic is constant.
    general: The mean is exactly k − 1 for any n. With equal cells, Pearson's test is a test of the number of collisions.
    steps:
      - question: Let C be the number of pairs of keys that share a bucket. The squared counts add to n + 2C. By how much does the statistic rise when C rises by 1?
        answer: 2 * k / n
        why: Expanding the square gives χ² = (k/n) Σ O² − n.
      - question: What is the probability that key 1 shares a bucket with both key 2 and key 3?
        kind: probability
        symbols: [k]
        answer: 1 / k^2
        why: It is the product of the two pairs' chances, so even overlapping pairs are uncorrelated.
      - question: What is the variance of C?
        answer: n * (n - 1) * (k - 1) / (2 * k^2)
        why: With no covariances, add (1/k)(1 − 1/k) over the n(n − 1)/2 pairs.
      - question: What is the variance of the statistic?
        answer: 2 * (k - 1) * (n - 1) / n
        why: Scale the variance of C by the square of 2k/n.
