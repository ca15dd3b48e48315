set: core
problems:
  - id: slow-requests-mean-only
    title: A tail bound from the mean alone
    archetype: estimation
    patterns: []
    topic: tail-bounds
    difficulty: 1
    family: tail-bounds
    kind: probability
    params:
      mu: [40, 50, 60, 80]
      limit: [150, 200, 250, 300]
    question: |
      A service's response time has mean {{mu}} ms. You know nothing else about
      it, except that it is never negative. What is the largest that the
      probability of a response taking {{limit}} ms or more could be?
    answer: mu / limit
    known:
      - params: {mu: 3.5, limit: 6}
        answer: 7/12
    traps:
      - answer: exp(-limit / mu)
        name: distribution assumed
        why: That is the tail of an exponential distribution. Nothing says that the times are exponential.
      - answer: (mu / limit)^2
        name: wrong inequality
        why: A squared ratio comes from Chebyshev's inequality, which needs the variance.
    hints:
      - If a share p of responses are that slow, how small can the mean be?
      - The slow ones take at least {{limit}} ms each and the others at least 0.
    headline: By Markov's inequality, the mean over the threshold, {{answer}}.
    solution: |
      If a share p of responses take {{limit}} ms or more, they alone contribute at
      least {{limit}}p to the mean, and the rest cannot subtract from it. So
      {{limit}}p ≤ {{mu}}, or p ≤ {{answer}}. This is Markov's inequality.

      The bound is reached when that share takes exactly {{limit}} ms and all the
      others take 0.
    sanity: At a threshold equal to the mean the bound is 1, and a constant response time does reach it.
    follow_up: slow-requests-one-sided

  - id: slow-requests-one-sided
    title: The worst case for one tail
    archetype: estimation
    patterns: []
    topic: tail-bounds
    difficulty: 4
    family: tail-bounds
    kind: probability
    params:
      mu: [40, 50, 60, 80]
      limit: [150, 200, 250, 300]
      sd: [30, 40, 50, 60]
    let:
      gap: limit - mu
      low: mu - sd^2 / gap
    where: low >= 0 and sd / gap >= 1/4
    question: |
      A service's response time has mean {{mu}} ms and standard deviation {{sd}} ms.
      You know nothing else about it, except that it is never negative. What
      is the largest that the probability of a response taking {{limit}} ms or
      more could be?
    answer: sd^2 / (sd^2 + gap^2)
    known:
      - params: {mu: 50, limit: 150, sd: 50}
        answer: 0.20000
      - params: {mu: 80, limit: 200, sd: 40}
        answer: 0.10000
    traps:
      - answer: sd^2 / gap^2
        name: bound not attained
        why: That is Chebyshev's bound on both tails together. One tail alone cannot reach it.
      - answer: sd^2 / gap^2 / 2
        name: symmetry assumed
        why: Halving Chebyshev's bound needs a symmetric distribution. A lopsided one can put more in one tail.
      - answer: mu / limit
        name: variance ignored
        why: That is Markov's bound. Reaching it takes a larger variance than this service has.
    hints:
      - Mass far above the mean must be balanced by mass below it, and both use up variance.
      - Try a distribution on two values, one of them {{limit}}.
      - To prove it the worst, apply Markov's inequality to (X − {{mu}} + c)² and choose the best c.
    headline: The one-sided Chebyshev bound σ²/(σ² + gap²) is reached by two points, and equals {{answer}}.
    solution: |
      The threshold is {{gap}} above the mean. For any c ≥ 0, reaching it makes
      (X − {{mu}} + c)² at least ({{gap}} + c)². That square has mean {{sd^2}} + c², so
      Markov's inequality bounds the probability by ({{sd^2}} + c²)/({{gap}} + c)².

      The best choice is c = {{sd^2}}/{{gap}}, which gives
      {{sd^2}}/({{sd^2}} + {{gap^2}}) = {{answer}}. This is Cantelli's inequality.

      Put that much probability at {{limit}} and the rest at {{low:decimal}}. The mean and
      variance are right and no time is negative, so the bound is reached.
    sanity: It is below Chebyshev's {{sd^2 / gap^2}} and, unlike that bound, can never exceed 1.

  - id: fill-weight-worst-case
    title: Rejects with no distribution assumed
    archetype: estimation
    patterns: []
    topic: tail-bounds
    difficulty: 2
    family: tail-bounds
    kind: probability
    params:
      v: [4, 9, 16, 20]
      gap: [6, 8, 10, 12]
    where: v / gap^2 > 0.05
    question: |
      Bags of rice have mean weight 500 g and variance {{v}} g². A bag is rejected
      if it weighs {{500 - gap}} g or less, or {{500 + gap}} g or more. Over all distributions
      with this mean and variance, what is the largest possible probability
      that a bag is rejected?
    answer: v / gap^2
    known:
      - params: {v: 35/12, gap: 2.5}
        answer: 7/15
    traps:
      - answer: 2 * Phi(-gap / sqrt(v))
        name: distribution assumed
        why: That is the figure for normal weights. Other distributions reject far more.
      - answer: sqrt(v) / gap
        name: sd for variance
        why: Chebyshev's bound is the square of that ratio.
    hints:
      - How much does a rejected bag contribute to the variance?
      - Each rejected bag has a squared deviation of at least {{gap^2}}.
    headline: By Chebyshev's inequality, the variance over the squared distance, {{answer}}.
    solution: |
      The variance is the mean squared deviation. If a share p of bags deviate
      by {{gap}} g or more, then {{gap^2}}p ≤ {{v}}, so p ≤ {{answer}}.

      Three points reach the bound: {{v / gap^2 / 2}} of the bags at {{500 - gap}} g, as many at
      {{500 + gap}} g, and the rest at exactly 500 g.
    sanity: With normal weights, {{2 * Phi(-gap / sqrt(v)):.3%}} of bags would be rejected, well below the worst case.

  - id: ratings-hoeffding-bound
    title: An average of bounded ratings
    archetype: estimation
    patterns: []
    topic: tail-bounds
    difficulty: 3
    family: tail-bounds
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
    traps:
      - answer: 2 * exp(-power)
        name: two tails for one
        why: The factor 2 covers errors in both directions. Only an overestimate counts here.
      - answer: exp(-power / 2)
        name: constant dropped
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
    sanity: Doubling the number of ratings squares this bound, whereas it would only halve Chebyshev's.

  - id: pick-a-tail-bound
    title: The bound that uses what you know
    archetype: estimation
    patterns: []
    topic: tail-bounds
    difficulty: 3
    family: tail-bounds
    kind: choice
    minutes: 1.5
    cases:
      - facts: pairwise uncorrelated and have a known variance, but may be dependent, negative and unbounded
        best: chebyshev
      - facts: independent and lie between 0 and 1, with a known variance that is tiny
        best: bernstein
      - facts: independent and lie between 0 and 1, with mean 1/2 and an unknown variance
        best: hoeffding
      - facts: never negative, but may be dependent in any way and may have infinite variance
        best: markov
    question: |
      You want to bound the chance that the average of very many losses
      exceeds their known common mean by a small fixed amount. The losses are
      {{facts}}. Of the inequalities that you can apply, which gives the
      tightest bound?
    options:
      - text: Markov's inequality
        right: best == "markov"
        name: wrong inequality
        why: It needs only a non-negative variable and its mean, and does not improve with the sample size.
      - text: Chebyshev's inequality
        right: best == "chebyshev"
        name: wrong inequality
        why: It needs the variance of the average, for which uncorrelated terms suffice. It falls as 1/n.
      - text: Hoeffding's inequality
        right: best == "hoeffding"
        name: wrong inequality
        why: It needs independent, bounded terms and falls exponentially, but assumes the worst variance for the range.
      - text: Bernstein's inequality
        right: best == "bernstein"
        name: wrong inequality
        why: It needs independent, bounded terms, and beats Hoeffding's only when their variance is known to be small.
    hints:
      - List what each inequality assumes, and strike out those whose assumptions may fail.
    headline: Markov needs a sign, Chebyshev a variance, Hoeffding independence and a range, and Bernstein gains from a small variance too.
    solution: |
      Markov's inequality uses the mean of a non-negative variable. Chebyshev's
      uses a variance, and for uncorrelated terms gives σ²/(nt²).

      For independent terms in [0, 1], Hoeffding's gives exp(−2nt²), as though
      the variance were the largest possible, 1/4. Bernstein's gives
      exp(−nt²/(2σ² + 2t/3)), far smaller when σ² and t are small.

      Here the losses are {{facts}}.
    sanity: The ranking needs many terms. For one die showing 6, Hoeffding's 0.61 is worse than Markov's 0.58 and Chebyshev's 0.47.
