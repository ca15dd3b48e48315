set: core
problems:
  - id: ratings-hoeffding-bound
    title: An average of bounded ratings
    archetype: estimation
    patterns: []
    topic: tail-bounds
    difficulty: 2
    family: chernoff-bound
    kind: probability
    cases:
      - {lo: 1, hi: 5, gap: 0.4}
      - {lo: 1, hi: 5, gap: 0.2}
      - {lo: 0, hi: 10, gap: 0.5}
      - {lo: 1, hi: 7, gap: 0.6}
    params:
      n: [100, 150, 200, 300]
    let:
      power: 2 * n * gap^2 / (hi - lo)^2
    where: 1 <= power <= 4
    question: |
      You average {{n}} independent ratings from one distribution, each between
      {{lo}} and {{hi}}. What upper bound does the one-sided Hoeffding inequality put
      on the probability that the average exceeds the true mean by {{gap}} or
      more?
    answer: exp(-power)
    known:
      - params: {lo: 1, hi: 6, gap: 2.5, n: 1}
        answer: 0.606530659713
      - params: {lo: 1, hi: 5, gap: 0.2, n: 300}
        answer: 0.22313
    traps:
      - answer: 2 * exp(-power)
        name: one tail for two
        why: The factor 2 covers errors in both directions. Only an overestimate counts here.
      - answer: exp(-power / 2)
        name: factor of two
        why: The exponent is 2nt² over the squared range. That has lost the 2.
    hints:
      - The bound falls exponentially in the number of ratings and in the square of the error.
      - For n values between 0 and 1 and an error t, it is exp(−2nt²). Rescale the error by the range.
    headline: The bound is exp(−2nt²/range²) = exp(−{{power:decimal}}), or {{answer}}.
    solution: |
      A variable confined to a range of {{hi - lo}} has variance at most {{hi - lo}}²/4, and
      so an average of n has variance at most v = {{hi - lo}}²/(4n). Hoeffding showed that
      it overshoots by t or more with probability at most exp(−t²/(2v)), the same
      bound as for a normal with that variance.

      The exponent is 2 × {{n}} × {{gap}}²/{{hi - lo}}² = {{power:decimal}}, so the bound is
      exp(−{{power:decimal}}) = {{answer}}.
    general: |
      For n independent values in a range of width w, the average overshoots its mean by t or more
      with probability at most exp(−2nt²/w²).
    sanity: Doubling the number of ratings squares this bound, whereas it would only halve Chebyshev's.

  - id: burst-of-requests-chernoff
    title: An exponential bound on a burst
    archetype: estimation
    patterns: []
    topic: tail-bounds
    difficulty: 4
    family: chernoff-bound
    kind: probability
    params:
      rate: [2, 3, 4, 5]
      times: [2, 3]
    let:
      cap: rate * times
    question: |
      The number of requests X in a second is Poisson with mean {{rate}}. What is the best
      Chernoff bound on P(X ≥ {{cap}}), that is, the least value of E[exp(tX)]/exp({{cap}}t) over
      t > 0?
    answer: exp(cap - rate) / times^cap
    model: |
      # Search over s = exp(t), with the mean of s^X summed term by term.
      best = 1
      for j in range(2, 9):
          term = total = exp(-rate) / (j / 2)^cap
          for k in range(1, 70):
              term *= rate / k * j / 2
              total += term
          best = min(best, total)
      return best
    traps:
      - answer: 1 / times
        name: wrong inequality
        why: That is Markov's inequality on X itself.
      - answer: exp(-(cap - rate)^2 / (2 * rate))
        name: wrong family
        why: That is the bound for a normal of the same variance. The Poisson's right tail is heavier.
    hints:
      - Sum the series for E[exp(tX)].
      - It is exp({{rate}}(exp(t) − 1)). Take the log of the bound and differentiate.
    steps:
      - question: Write s for exp(t), and try s = 2. Sum the Poisson series to find E[2^X].
        answer: exp(rate)
        topic: poisson-process
        why: The sum of exp(−λ)(sλ)^k/k! is exp(λ(s − 1)).
      - question: |
          For any s, the log of the bound is {{rate}}(s − 1) − {{cap}} ln s. Which s makes it
          least?
        answer: times
        why: The derivative is {{rate}} − {{cap}}/s.
      - question: So what is the best bound?
        kind: probability
        answer: exp(cap - rate) / times^cap
        why: Put that s back into exp({{rate}}(s − 1))/s^{{cap}}.
    headline: The best t has exp(t) = {{times}}, which gives {{answer}}.
    solution: |
      For t > 0, X ≥ {{cap}} exactly when exp(tX) ≥ exp({{cap}}t), so Markov's inequality gives
      the stated bound. For a Poisson, E[exp(tX)] = exp({{rate}}(exp(t) − 1)).

      The log of the bound has derivative {{rate}} exp(t) − {{cap}}, which is zero at exp(t) = {{times}}.
      The bound is then exp({{cap - rate}})/{{times}}^{{cap}} = {{answer}}.
    general: For a Poisson of mean λ and a > λ, P(X ≥ a) ≤ exp(a − λ)(λ/a)^a.
    sanity: The true chance is {{1 - poisson_cdf(cap - 1, rate):.5f}}, safely below the bound.

  - id: derive-the-coin-chernoff-bound
    title: From Markov to an exponential tail
    archetype: estimation
    patterns: []
    topic: tail-bounds
    difficulty: 4
    minutes: 9
    family: chernoff-bound
    tags: [derivation]
    params:
      n: 1..6
      t: [0.1, 0.2, 0.3, 0.4, 0.5]
      a: 1..5
    symbols: [n, t, a]
    question: |
      You make {{n}} independent bets, each of which wins 1 or loses 1 with equal chance. S is
      your total. You will derive a bound on P(S ≥ {{a}}), where {{a}} is positive.
    parts:
      - question: For {{t}} > 0, what is the expected value of exp({{t}}S)? Write it with exp.
        symbols: [n, t]
        answer: ((exp(t) + exp(-t)) / 2)^n
        model: return exp(t * (2 * binomial(n, 1/2) - n))
        traps:
          - answer: 1
            name: mean inside function
            why: That is exp of the mean. The mean of a convex function is larger.
        hints:
          - The exponential of a sum is a product.
          - The factors are independent, so find the mean of one.
        solution: |
          One bet gives (exp(t) + exp(−t))/2. The means of independent factors multiply, so raise
          that to the power n.
      - question: |
          Comparing power series shows that this is at most exp(nt²/2). Using that in its place,
          what bound on P(S ≥ {{a}}) does Markov's inequality give when applied to exp({{t}}S)?
        answer: exp(n * t^2 / 2 - t * a)
        known:
          - {params: {n: 4, t: 0.5, a: 3}, answer: 0.367879}
          - {params: {n: 3, t: 0.2, a: 4}, answer: 0.47711}
        traps:
          - answer: exp(n * t^2 / 2) / a
            name: units not converted
            why: The threshold must be transformed too, to exp(ta).
        hints:
          - Rewrite the event in terms of exp(tS).
          - Divide the mean by the new threshold.
        solution: |
          S ≥ a exactly when exp(tS) ≥ exp(ta), and exp(tS) is positive. So the chance is at most
          exp(nt²/2)/exp(ta).
      - question: What does the bound become with the best choice of t?
        symbols: [n, a]
        answer: exp(-a^2 / (2 * n))
        model: |
          # Search t in steps of 1/n.
          return min(exp(n * (j / n)^2 / 2 - j / n * a) for j in range(1, 8))
        traps:
          - answer: exp(-a^2 / n)
            name: factor of two
            why: At the best t, the quadratic term gives back half of the linear one.
        hints:
          - Minimise the exponent.
          - It is a quadratic in t.
        solution: The exponent nt²/2 − ta is least at t = a/n, where it is −a²/(2n).
    headline: Exponentiate, use independence, apply Markov's inequality and choose the best t, to get exp(−a²/(2n)).
    general: |
      For n independent variables in [−1, 1] with mean 0, P(S ≥ a) ≤ exp(−a²/(2n)). This is
      Hoeffding's inequality.
    sanity: At k standard deviations, a = k√n, and the bound is exp(−k²/2) for every n.

  - id: luckiest-of-dependent-backtests
    title: A ceiling on the luckiest backtest
    archetype: estimation
    patterns: []
    topic: tail-bounds
    difficulty: 5
    family: chernoff-bound
    kind: number
    params:
      n: [2, 3, 5, 10, 20, 50, 100, 1000]
      s: 1..6
    symbols: [n, s]
    question: |
      The scores X₁, X₂, … of {{n}} worthless strategies, at least two, are each normal with mean
      0 and standard deviation {{s}}. They may depend on each other in any way. For each t > 0,
      the total of the means E[exp(tXᵢ)] yields an upper bound on the expected highest score. What
      is the least of these bounds? Use natural logs.
    answer: s * sqrt(2 * log(n))
    known:
      - {params: {n: 10, s: 1}, answer: 2.14597}
      - {params: {n: 1000, s: 3}, answer: 11.1508}
      - {params: {n: 2, s: 4}, answer: 4.7096}
    traps:
      - answer: s * sqrt(log(n))
        name: factor of two
        why: The two terms of the bound are equal at the best t, and both count.
      - answer: s * sqrt(n)
        name: wrong inequality
        why: That comes from the variances alone. Exponential moments give far less.
    hints:
      - A maximum of positive numbers is at most their sum, and the mean of a sum needs no independence.
      - By Jensen's inequality, exp(t E[max]) ≤ E[exp(t max)].
      - Take logs, divide by t, and choose t.
    steps:
      - question: |
          Exponentials make the largest term dominate a sum. Take t = 1. What is the expected sum
          of exp(Xᵢ) over all the strategies?
        answer: n * exp(s^2 / 2)
        topic: normal-distribution
        why: Each has mean exp(s²/2), and means add under any dependence.
      - question: |
          By Jensen's inequality, exp(E[max]) is at most E[exp(max)], which is at most that sum.
          What bound on E[max] follows?
        answer: log(n) + s^2 / 2
        why: Take logs. With any t, the same steps give (ln n)/t + s²t/2.
      - question: Repeat that with a general t. Which t gives the least bound?
        answer: sqrt(2 * log(n)) / s
        why: The two terms have a fixed product, so their sum is least when they are equal.
      - question: So what is the least bound?
        answer: s * sqrt(2 * log(n))
        why: Each of the two terms is half of it.
    headline: Bound the largest exponential by the sum of them all, and tune t, to get {{answer}}.
    solution: |
      Let M be the highest score. By Jensen's inequality, exp(tE[M]) ≤ E[exp(tM)]. The largest of
      the exp(tXᵢ) is at most their sum, whose mean is n exp(s²t²/2) under any dependence.

      Taking logs, E[M] ≤ (ln n)/t + s²t/2. This is least at t = √(2 ln n)/s, where it is {{answer}}.
    general: |
      The bound σ√(2 ln n) holds whenever each E[exp(tX)] is at most exp(σ²t²/2), that is, for
      sub-Gaussian variables.
    sanity: For 1,000 strategies it is 3.72 standard deviations, and independent ones really average 3.24.

  - id: explain-confidence-under-heavy-tails
    title: High confidence from a variance alone
    archetype: estimation
    patterns: []
    topic: tail-bounds
    difficulty: 5
    minutes: 6
    family: chernoff-bound
    kind: explain
    question: |
      You can draw independent samples from a distribution of which you know only that its
      variance is at most σ². You must estimate its mean to within ε, failing with probability at
      most δ, where δ is tiny. Design an estimator whose sample size grows only as log(1/δ), and
      explain why it works.
    points:
      - For the plain average, Chebyshev's inequality asks for σ²/(δε²) samples, and heavy tails can really need that order.
      - Hoeffding's inequality cannot be applied to the samples, as they are unbounded.
      - Split the samples into independent groups, average each, and report the median of the averages.
      - With 4σ²/ε² samples in a group, Chebyshev's inequality makes its average miss with probability at most 1/4.
      - The median misses only if at least half of the groups miss.
      - The misses are independent and bounded, so with k groups that has chance at most exp(−k/8), and k = 8 ln(1/δ) suffices.
    hints:
      - First get an estimate that is right three times in four. How could several of those vote?
    headline: |
      Take the median of group means, so that Chebyshev's inequality makes each group fairly
      reliable and Hoeffding's makes the vote very reliable.
    solution: |
      One wild value can ruin an average, so the average's chance of failing falls only as 1/n in
      the worst case.

      Use groups of 4σ²/ε² samples, rounded up. By Chebyshev's inequality, a group's average
      misses by more than ε with probability at most 1/4.

      Report the median of k such averages. If it misses, at least half of them miss. Whether a
      group misses is a 0/1 variable, however heavy the tail, so Hoeffding's inequality bounds
      that by exp(−2k(1/4)²) = exp(−k/8).

      With k = 8 ln(1/δ), the total is about 32σ² ln(1/δ)/ε² samples. This is the median-of-means
      estimator.
    sanity: At δ of one in a million, that is about {{32 * log(10^6):.0f}}σ²/ε² samples, against a million times σ²/ε².
