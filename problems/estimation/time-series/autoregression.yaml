set: core
problems:
  - id: spread-forecast
    title: Where a stretched spread is heading
    archetype: estimation
    patterns: []
    topic: time-series
    difficulty: 1
    family: autoregression
    kind: number
    follow_up: spread-long-run-variance
    params:
      phi: [0.5, 0.6, 0.8]
      c: [2, 4]
      now: [30, 40, 50]
      days: [2, 3]
    let:
      centre: c/(1 - phi)
    question: |
      A spread follows X(t) = {{c}} + {{phi}}X(t − 1) + ε(t), where the daily shocks ε are
      independent with mean 0. Today it is {{now}}. What is its expected value {{days}} days from
      now?
    answer: centre + phi^days*(now - centre)
    model: |
      x = now
      for day in range(days):
          x = c + phi * x + choice([-1, 1])
      return x
    traps:
      - answer: c + phi^days*now
        name: case left out
        why: The constant is added every day, not just once.
      - answer: centre
        name: long run assumed
        why: That is the long-run mean. Part of today's gap is still there.
    hints:
      - Future shocks average 0.
      - Find the long-run mean. What happens each day to the gap from it?
    headline: The gap from the mean of {{centre}} shrinks by a factor of {{phi}} a day, which gives {{answer:decimal}}.
    solution: |
      The long-run mean solves μ = {{c}} + {{phi}}μ, so μ = {{centre}}. Today's gap is
      {{now - centre}}, and each day keeps {{phi}} of it on average. The forecast is {{centre}} +
      {{phi}}^{{days}} × {{now - centre}} = {{answer:decimal}}.
    sanity: It lies between today's value and the long-run mean.
    general: For AR(1), the forecast k steps on from x is μ + φ^k(x − μ).

  - id: spread-long-run-variance
    title: How widely the spread ranges
    archetype: estimation
    patterns: []
    topic: time-series
    difficulty: 2
    family: autoregression
    kind: number
    symbols: [a]
    report: variance
    follow_up: mean-of-sticky-readings
    model_tolerance: 0.1%
    params:
      a: [-0.6, -0.3, 0.2, 0.4, 0.5, 0.6, 0.8]
      c: [2, 4]
      noise: [2, 3, 5]
    question: |
      A spread follows X(t) = {{c}} + {{a}}X(t − 1) + ε(t), where −1 < a < 1. The shocks ε are
      independent, with mean 0 and standard deviation {{noise}}. What is the variance of X in the
      long run?
    answer: noise^2/(1 - a^2)
    model: |
      x = 0
      for day in range(20):
          x = c + a * x + normal(0, noise)
      return x
    traps:
      - answer: noise^2/(1 - a)
        name: scale not squared
        why: Multiplying by a multiplies a variance by a².
      - answer: noise^2*(1 + a^2)
        name: recursion cut short
        why: That keeps only the last two shocks. All the earlier ones are still there.
    hints:
      - In the long run, today and yesterday have the same variance.
      - Today's shock is independent of yesterday's value.
    headline: The variance solves v = a²v + {{noise^2}}, so it is {{answer}}.
    solution: |
      The constant adds no variance, and the shock is independent of X(t − 1). So a stationary
      variance v satisfies v = a²v + {{noise^2}}, which gives {{answer}}.
    sanity: It is the shock's variance at a = 0, and grows without limit as the series nears a random walk.
    general: A stationary AR(1) series has variance σ²/(1 − φ²).

  - id: mean-of-sticky-readings
    title: How many readings are they really worth?
    archetype: estimation
    patterns: []
    topic: time-series
    difficulty: 4
    family: autoregression
    kind: number
    symbols: [a]
    model_tolerance: 0.1%
    params:
      a: [-0.5, -0.2, 0.2, 0.4, 0.5, 0.6, 0.8]
    question: |
      Readings follow a stationary AR(1) series with coefficient {{a}}, where −1 < a < 1. An
      analyst takes the variance of the mean of n consecutive readings to be the variance of one
      reading divided by n. As n grows, what does the true variance divided by hers tend to?
    answer: (1 + a)/(1 - a)
    model: |
      # Follow one shock of variance 1 through all the later readings.
      effects = [a^k for k in range(60)]
      return sum(effects)^2 / sum(x^2 for x in effects)
    traps:
      - answer: 1/(1 - a)
        name: factor of two
        why: Each reading is correlated with those before it and with those after it.
      - answer: 1 + 2*a
        name: recursion cut short
        why: That counts only neighbours. Readings k apart have correlation a^k.
    hints:
      - The variance of a sum adds the covariances of all pairs.
      - For one reading in the middle, add its correlations with all the readings, itself included.
    headline: Add the autocorrelations on both sides, 1 + 2(a + a² + …), to get {{answer}}.
    solution: |
      Readings k apart have correlation a^k. Away from the ends, each reading's covariances with
      all the readings add up to its variance times 1 + 2(a + a² + …).

      She counts only the 1, so the ratio tends to 1 + 2a/(1 − a) = {{answer}}.
    sanity: At a = 0.8 it is 9, so her standard error is three times too small.
    general: For large n, n readings of an AR(1) series tell as much about the mean as n(1 − φ)/(1 + φ) independent ones.
    steps:
      - question: What is the correlation between readings 3 apart?
        answer: a^3
        why: Each step keeps a share a.
      - question: What is the sum of one reading's correlations with all the later ones?
        answer: a/(1 - a)
        why: It is a geometric series.
      - question: Add the earlier ones, and the reading itself. What is the ratio of the variances?
        answer: (1 + a)/(1 - a)
        why: She counts only each reading's correlation of 1 with itself.
        topic: covariance

  - id: noisy-view-of-a-sticky-signal
    title: Persistence hidden by noise
    archetype: estimation
    patterns: []
    topic: time-series
    difficulty: 5
    family: autoregression
    minutes: 10
    tags: [derivation]
    params:
      phi: [0.6, 0.8, 0.9]
      share: [0.4, 0.5, 0.75]
    let:
      one: share*phi
      two: share*phi^2
    question: |
      A hidden signal is a stationary AR(1) series. You see it plus white noise that is
      independent of it. What you see has autocorrelation {{one:decimal}} at lag 1, and
      {{two:decimal}} at lag 2.
    hints:
      - What does the noise do to the variance, and to the covariance between different days?
      - For the regression, make the residual uncorrelated with both earlier values.
    headline: The ratio of the autocorrelations gives the true persistence, and the noise makes older values useful.
    solution: |
      Noise shrinks all the autocorrelations by one factor, so their rate of decay still shows φ.
      An AR(1) fit to what you see would understate it. The best forecast averages over the past
      to cancel the noise, as a Kalman filter does.
    parts:
      - question: |
          What is the signal's AR(1) coefficient?
        answer: two/one
        known:
          - params: {phi: 0.5, share: 0.5}
            answer: 1/2
          - params: {phi: 0.6, share: 0.75}
            answer: 0.60000
        traps:
          - answer: one
            name: estimate taken as truth
            why: The noise adds variance but no covariance, so it shrinks every autocorrelation.
        solution: |
          If the signal has a share s of the variance, the autocorrelation at lag k ≥ 1 is sφ^k. The
          ratio of the two gives φ = {{answer:decimal}}.
      - question: |
          What share of the variance that you see is signal?
        answer: one^2/two
        known:
          - params: {phi: 0.5, share: 0.2}
            answer: 1/5
          - params: {phi: 0.6, share: 0.75}
            answer: 0.75000
        traps:
          - answer: one^2
            name: covariance for correlation
            why: That is the R² of today on yesterday.
        solution: |
          Since sφ = {{one:decimal}}, s = {{answer:decimal}}.
      - question: |
          You regress what you see on its two previous values, with a great deal of data. What is the
          coefficient on the older one?
        answer: (two - one^2)/(1 - one^2)
        model: |
          # The coefficient is the slope on the part of the oldest value that the middle one does not explain.
          # Only covariances matter, so the signal is a sticky sign.
          a = choice([-1, 1])
          b = a if flip((1 + phi) / 2) else -a
          c = b if flip((1 + phi) / 2) else -b
          noise = sqrt((1 - share) / share) * array(choice([-1, 1], size=3))
          rest = a + noise[0] - one * (b + noise[1])
          return (c + noise[2]) * rest, rest^2
        traps:
          - answer: 0
            name: one noise source ignored
            why: That holds for the signal itself. With noise, the older value is a second reading of it.
          - answer: two
            name: collinearity ignored
            why: That is the slope on the older value alone.
        solution: |
          With autocorrelations r₁ and r₂, the normal equations are r₁ = b₁ + b₂r₁ and r₂ = b₁r₁ + b₂.
          So b₂ = (r₂ − r₁²)/(1 − r₁²) = {{answer}}.
        report: ratio
    sanity: With no noise the lag-2 autocorrelation is the square of the first, and the older value gets no weight.
    general: AR(1) plus white noise is an ARMA(1, 1) series, with autocorrelation sφ^k at lag k ≥ 1.
    steps:
      - question: |
          Scale what you see to variance 1, and take three values in a row: the older, the middle
          and today's. What variance is left in the older after regressing it on the middle one?
        answer: 1 - one^2
        why: Their correlation is {{one:decimal}}.
        topic: linear-regression
      - question: What is the covariance of that residual with today's value?
        answer: two - one^2
        why: It is r₂ less r₁ times r₁.
      - question: You regress today's value on both the others. What is the coefficient on the older one?
        answer: (two - one^2)/(1 - one^2)
        why: A coefficient is the slope on the part of its variable that the others do not explain.

  - id: explain-two-prices-that-move-together
    title: Two prices and a high R²
    archetype: estimation
    patterns: []
    topic: time-series
    difficulty: 4
    family: autoregression
    kind: explain
    minutes: 4
    question: |
      A colleague regresses one share's daily price on another's over three years, and gets an R²
      of 0.8 and a t statistic of 50. He wants to trade the gap between them. What is wrong with
      his evidence, and how would you design a proper test?
    points:
      - Prices are close to random walks, so they are not stationary.
      - Unrelated random walks often give a high R² and a huge t, which is spurious regression.
      - The residuals are strongly autocorrelated, so the usual standard errors do not hold.
      - Correlated returns are not enough; the trade needs a stationary gap, which is cointegration.
      - Test the residual for a unit root, with critical values that allow for the fitted slope, and estimate its half-life.
      - Fit on earlier data and test on later, net of costs, allowing for how many pairs were tried.
    hints:
      - What would the same regression show for two independent random walks?
    headline: Levels that wander give a high R² by chance; test whether the gap reverts, on later data.
    solution: |
      The t-test assumes that the errors are independent. If the prices are unrelated random
      walks, the residual is one too, and the t statistic grows with the sample instead of
      settling.

      What he needs is a gap that returns to its mean. Fit the hedge ratio on the first two years,
      and test its residual for a unit root (the Engle–Granger test). An AR(1) fit gives the
      half-life, and so the holding time. Then trade the third year with the rule fixed and costs
      included.
    sanity: Simulate pairs of independent random walks of that length, and most will be significant at 5%.
