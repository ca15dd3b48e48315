set: core
problems:
  - id: yearly-sharpe-from-daily
    title: From a day to a year
    archetype: estimation
    patterns: []
    topic: portfolio-risk
    difficulty: 1
    family: sharpe-ratio
    kind: number
    follow_up: chance-of-a-losing-year
    params:
      edge: [2, 3, 5]
      swing: [40, 50, 80]
    question: |
      A strategy's daily profits, net of funding costs, are independent with mean {{edge}} and
      standard deviation {{swing}}. A year has 256 trading days. What is its yearly Sharpe ratio?
    answer: 16*edge/swing
    known:
      - params: {edge: 1, swing: 16}
        answer: 1
      - params: {edge: 1, swing: 10}
        answer: 1.6
      - params: {edge: 2, swing: 80}
        answer: 0.40000
    traps:
      - answer: 256*edge/swing
        name: sds added
        why: The standard deviation grows too, by √256.
      - answer: edge/swing
        name: units not converted
        why: That is the daily ratio.
    hints:
      - Find the mean and the standard deviation of a year's profit.
      - Means add, and so do variances.
    headline: Multiply the daily ratio by √256 = 16, to get {{answer:decimal}}.
    solution: |
      A year's profit has mean 256 × {{edge}} = {{256*edge}} and standard deviation 16 ×
      {{swing}} = {{16*swing}}. Their ratio is {{answer:decimal}}.
    sanity: Doubling every position doubles both figures, and leaves the ratio alone.
    general: With independent returns, the Sharpe ratio over T periods is √T times that for one.

  - id: chance-of-a-losing-year
    title: A good strategy's bad year
    archetype: estimation
    patterns: []
    topic: portfolio-risk
    difficulty: 2
    family: sharpe-ratio
    kind: probability
    follow_up: two-strategies-best-sharpe
    params:
      edge: [2, 3, 5]
      swing: [40, 50, 80]
    let:
      sharpe: 16*edge/swing
    where: sharpe < 2
    question: |
      A strategy's daily profits are independent and normal, with mean {{edge}} and standard
      deviation {{swing}}. What is the probability that it loses money over a year of 256 trading
      days?
    answer: Phi(-sharpe)
    model: |
      # Sixteen blocks of 16 days each.
      return sum(normal(16 * edge, 4 * swing, size=16)) < 0
    known:
      - params: {edge: 1, swing: 16}
        answer: 0.15866
    traps:
      - answer: Phi(-edge/swing)
        name: wrong scaling
        why: That is the chance of a losing day. Over a year the mean outgrows the noise.
      - answer: Phi(sharpe)
        name: complement forgotten
        why: That is the chance of a profit.
    hints:
      - What is the distribution of the year's profit?
      - How many standard deviations is its mean above 0?
    headline: The yearly Sharpe ratio of {{sharpe:decimal}} is the z-score, so the chance is {{answer}}.
    solution: |
      The year's profit is normal with mean {{256*edge}} and standard deviation {{16*swing}}. Zero
      lies {{sharpe:decimal}} standard deviations below the mean, and Φ(−{{sharpe:decimal}}) ≈
      {{answer}}.
    sanity: A Sharpe ratio of 1 loses in about one year of six.
    general: With a yearly Sharpe ratio S and independent normal profits, T years end in a loss with probability Φ(−S√T).

  - id: two-strategies-best-sharpe
    title: What a second strategy adds
    archetype: estimation
    patterns: []
    topic: portfolio-risk
    difficulty: 5
    family: sharpe-ratio
    kind: number
    model_tolerance: 0.01%
    params:
      first: [1, 1.5, 2]
      second: [0, 0.5, 1]
      rho: [-0.5, 0.6, 0.8]
    let:
      alpha: second - rho*first
      extra: alpha^2/(1 - rho^2)
    where: second < first and extra > 0.15*first^2
    question: |
      Two strategies have Sharpe ratios of {{first}} and {{second}}, and their returns have
      correlation {{rho}}. You may hold any amount of each, long or short, at no cost. What is the
      highest Sharpe ratio that you can reach?
    answer: sqrt(first^2 + extra)
    model: |
      # Scale both to a volatility of 1, and climb: try nearby amounts of the second strategy.
      def sharpe(y):
          return (first + y*second) / sqrt(1 + y^2 + 2*rho*y)
      held = 0
      for k in range(10):
          held = max([held - 1/2^k, held, held + 1/2^k], key=sharpe)
      return sharpe(held)
    traps:
      - answer: sqrt(first^2 + second^2)
        name: covariance left out
        why: Squared ratios add only for uncorrelated strategies.
      - answer: (first + second)/sqrt(2 + 2*rho)
        name: greedy for optimal
        why: That takes equal risk in each, which is not the best mix.
    hints:
      - Scale both to a volatility of 1. Hedge the second with the first, so that what is left is uncorrelated with it.
      - For uncorrelated strategies, the best mix adds the squares of the Sharpe ratios.
    headline: Hedge the second with the first, and add the squared ratios, to get {{answer}}.
    solution: |
      Scale both to a volatility of 1, so that their means are their Sharpe ratios. The second
      less {{rho}} times the first is uncorrelated with the first. It has mean {{alpha:decimal}}
      and variance {{1 - rho^2:decimal}}, so its squared Sharpe ratio is {{extra}}. Short it if
      its mean is negative.

      For uncorrelated unit risks with weights x and y, the ratio is (xS₁ + yS₂)/√(x² + y²). By
      Cauchy–Schwarz its largest value is √(S₁² + S₂²), here {{answer}}.
    sanity: A strategy adds nothing only if its ratio is ρ times yours. One with no return can still help, as a hedge.
    general: The best squared Sharpe ratio is (S₁² + S₂² − 2ρS₁S₂)/(1 − ρ²).
    steps:
      - question: Scale both to a volatility of 1. Hold one unit of the second, and enough of the first to be uncorrelated with the first. What is the mean return?
        answer: alpha
        why: You subtract {{rho}} times the first.
      - question: What is the variance of that hedged holding?
        answer: 1 - rho^2
        why: The hedge removes a share ρ² of it.
        topic: covariance
      - question: Mix it with the first strategy as well as you can. What is the Sharpe ratio?
        answer: sqrt(first^2 + extra)
        why: For uncorrelated holdings, weight each by its mean over its variance. The squared ratios then add.

  - id: explain-a-high-sharpe-ratio
    title: A Sharpe ratio that looks too good
    archetype: estimation
    patterns: []
    topic: portfolio-risk
    difficulty: 4
    family: sharpe-ratio
    kind: explain
    minutes: 4
    question: |
      A fund shows a yearly Sharpe ratio of 2, worked out from 24 monthly returns. How sure are
      you that it is good, and what would you check before investing?
    points:
      - The ratio is the mean excess return over its standard deviation, scaled up from months by √12.
      - Its standard error is about 1/√years, here 0.7, so the interval is wide.
      - The fund may be the best or the survivor of many, which inflates the figure.
      - Smoothed or stale prices give positive autocorrelation, which understates the yearly risk.
      - Selling options or other tail risk gives steady gains until a rare large loss.
      - Check that it is net of costs, holds at a larger size, and is not just exposure to the market.
    hints:
      - Think of sampling error, selection, and the risks that a standard deviation misses.
    headline: Two years give 2 ± 1.4 at best, before selection, smoothing and hidden tail risk.
    solution: |
      The t statistic is about the Sharpe ratio times the root of the years, 2.8 here. That is
      good evidence for one fund chosen beforehand, but the best of several hundred with no skill
      would do as well.

      The factor √12 assumes uncorrelated months, so look at the autocorrelation. Then ask what
      the fund holds: a strategy that loses heavily once in five years will usually show no such
      loss in two. Last, regress on market returns, and allow for fees and capacity.
    sanity: Daily data would hardly narrow the interval, since the error in a mean return depends on the length of the record.
