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
      - params: {mu: 40, limit: 300}
        answer: 0.13333
    traps:
      - answer: exp(-limit / mu)
        name: wrong family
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
    general: |
      If X is never negative, P(X ≥ a) ≤ E[X]/a, and for a ≥ E[X] some distribution reaches the
      bound.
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
      - params: {mu: 50, limit: 150, sd: 60}
        answer: 0.2647
    traps:
      - answer: sd^2 / gap^2
        name: wrong inequality
        why: That is Chebyshev's bound on both tails together. One tail alone cannot reach it.
      - answer: sd^2 / gap^2 / 2
        name: special case for general
        why: Halving Chebyshev's bound needs a symmetric distribution. A lopsided one can put more in one tail.
      - answer: mu / limit
        name: wrong inequality
        why: That is Markov's bound. Reaching it takes a larger variance than this service has.
    hints:
      - Mass far above the mean must be balanced by mass below it, and both use up variance.
      - Try a distribution on two values, one of them {{limit}}.
      - To prove it the worst, apply Markov's inequality to (X − {{mu}} + c)² and choose the best c.
    steps:
      - question: |
          Slow responses use least variance if they take exactly {{limit}} ms, and the others if
          they are all alike. Suppose that the others are d below the mean. The variance is then d
          times the slow ones' distance above the mean. What is d, in ms?
        answer: sd^2 / gap
        unit: ms
        why: The slow ones are {{gap}} above the mean, so d × {{gap}} = {{sd^2}}.
      - question: The two groups must balance at the mean. What share of responses are slow?
        kind: probability
        answer: sd^2 / (sd^2 + gap^2)
        why: Solve {{gap}}p = d(1 − p). Cantelli's inequality shows that no other distribution does worse.
    headline: The one-sided Chebyshev bound σ²/(σ² + gap²) is reached by two points, and equals {{answer}}.
    solution: |
      The threshold is {{gap}} above the mean. For any c ≥ 0, reaching it makes
      (X − {{mu}} + c)² at least ({{gap}} + c)². That square has mean {{sd^2}} + c², so
      Markov's inequality bounds the probability by ({{sd^2}} + c²)/({{gap}} + c)².

      The best choice is c = {{sd^2}}/{{gap}}, which gives
      {{sd^2}}/({{sd^2}} + {{gap^2}}) = {{answer}}. This is Cantelli's inequality.

      Put that much probability at {{limit}} and the rest at {{low:decimal}}. The mean and
      variance are right and no time is negative, so the bound is reached.
    general: P(X − μ ≥ d) ≤ σ²/(σ² + d²) for d > 0, and a distribution on two values reaches it.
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
      - params: {v: 9, gap: 12}
        answer: 0.062500
    traps:
      - answer: 2 * Phi(-gap / sqrt(v))
        name: wrong family
        why: That is the figure for normal weights. Other distributions reject far more.
      - answer: sqrt(v) / gap
        name: variance for sd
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
    general: P(|X − μ| ≥ d) ≤ σ²/d², and for d ≥ σ some distribution reaches the bound.
    sanity: With normal weights, {{2 * Phi(-gap / sqrt(v)):.3%}} of bags would be rejected, well below the worst case.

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

  - id: pass-rate-from-the-average
    title: The fewest who can have passed
    archetype: estimation
    patterns: []
    topic: tail-bounds
    difficulty: 3
    family: tail-bounds
    kind: probability
    params:
      mu: [70, 75, 80, 88]
      mark: [40, 50, 60]
    question: |
      Exam scores run from 0 to 100, and the average over a very large cohort is {{mu}}. A
      candidate passes by scoring strictly more than {{mark}}. What is the smallest share of
      candidates who can have passed?
    answer: (mu - mark) / (100 - mark)
    model: |
      # The fewest passes, in a cohort of 600, whose best possible scores reach the average.
      return min(k for k in range(601) if 100 * k + mark * (600 - k) >= 600 * mu) / 600
    traps:
      - answer: mu / 100
        name: special case for general
        why: That has everyone who fails scoring 0. They can score up to {{mark}}, so fewer passes are needed.
      - answer: (100 - mu) / (100 - mark)
        name: complement forgotten
        why: That is the largest share who can have failed.
    hints:
      - The scores have a ceiling. Which related quantity is never negative, and is large for those who fail?
      - Apply Markov's inequality to the marks lost.
    steps:
      - question: |
          A failure is a large number of marks lost, and marks lost are never negative. What is
          their average?
        answer: 100 - mu
        why: It is 100 less the average score.
      - question: |
          Each failure loses at least {{100 - mark}} marks. What is the largest share who can have
          failed?
        kind: probability
        answer: (100 - mu) / (100 - mark)
        why: That is Markov's inequality, reached if they lose exactly that and the others lose none.
      - question: So what is the smallest share who can have passed?
        kind: probability
        answer: (mu - mark) / (100 - mark)
        why: It is the complement.
    headline: Markov's inequality on the marks lost caps the failures, which leaves at least {{answer}}.
    solution: |
      Marks lost are never negative, and average {{100 - mu}}. A failure loses at least
      {{100 - mark}}, so by Markov's inequality at most {{100 - mu}}/{{100 - mark}} of the cohort
      fail.

      So at least {{answer}} pass. That happens when they all score 100, and everyone else scores
      exactly {{mark}}.
    general: |
      If X ≤ c has mean μ, then P(X > a) ≥ (μ − a)/(c − a) for a < μ. This is the reverse Markov
      inequality.
    sanity: An average of 100 forces everyone to pass, and an average of {{mark}} forces nobody to.

  - id: runs-for-a-chebyshev-guarantee
    title: Enough runs, whatever the distribution
    archetype: estimation
    patterns: []
    topic: tail-bounds
    difficulty: 2
    family: tail-bounds
    kind: number
    params:
      s: 1..10
      d: [0.1, 0.2, 0.25, 0.5, 1, 2]
      risk: [0.01, 0.02, 0.05, 0.1]
    symbols: [s, d]
    question: |
      Independent runs of a simulation have standard deviation {{s}}. You want their average to
      miss the true mean by {{d}} or more, in either direction, with probability at most {{risk}}.
      Both {{s}} and {{d}} are positive. At what number of runs does Chebyshev's bound equal that
      risk? Do not round.
    answer: s^2 / (risk * d^2)
    known:
      - {params: {s: 1, d: 0.1, risk: 0.05}, answer: 2000}
      - {params: {s: 3, d: 1, risk: 0.01}, answer: 900}
      - {params: {s: 7, d: 0.5, risk: 0.1}, answer: 1960}
    traps:
      - answer: s / (risk * d)
        name: variance for sd
        why: Chebyshev's bound is a variance over a squared distance.
      - answer: s^2 / (risk * d)^2
        name: wrong scaling
        why: The bound falls as 1/n, so the risk is not squared.
    hints:
      - What is the variance of the average of n runs?
      - Chebyshev's bound is that variance over the squared distance.
    headline: The bound is the variance of the average over the squared miss, so it takes {{answer}} runs.
    solution: |
      The average of n runs has variance {{s^2}}/n. By Chebyshev's inequality it misses with
      probability at most that over {{d^2}}.

      Setting this equal to {{risk}} gives n = {{answer}}. As n grows the bound tends to 0, which
      proves the weak law of large numbers when the variance is finite.
    general: n ≥ σ²/(δε²) runs give an error below ε with probability at least 1 − δ.
    sanity: At 5% the factor is 20, against 1.96² ≈ 3.84 for a normal average. That is the price of assuming nothing.
