set: core
problems:
  - id: rolling-average-correlation
    title: Smoothness that means nothing
    archetype: estimation
    patterns: []
    topic: time-series
    difficulty: 2
    family: shared-shocks
    kind: number
    symbols: [w, k]
    report: correlation
    params:
      w: 6..12
      k: 1..5
    question: |
      Daily sales are independent, with one variance. A dashboard shows the mean of the last {{w}}
      days. What is the correlation between its figure today and its figure {{k}} days from now,
      where 0 < k < w?
    answer: 1 - k/w
    model: |
      sales = normal(size=w + k)
      return mean(sales[:w]), mean(sales[k:])
    traps:
      - answer: (1 - k/w)^2
        name: covariance for correlation
        why: That is the R² of one on the other.
      - answer: (w - k)/(w + k)
        name: wrong denominator
        why: Divide by the days in one window, not those in either.
    hints:
      - How many days do the two windows share?
      - Only shared days add to the covariance.
    headline: The windows share w − k of their w days, so the correlation is {{answer}}.
    solution: |
      Work with the sums, and a daily variance of 1. Each sum has variance w, and their covariance
      is the number of days that they share, w − k. The correlation is {{answer}}.
    sanity: It falls to 0 once the windows no longer overlap. Smoothing makes pure noise look like a trend.
    general: Rolling means of w independent values have autocorrelation 1 − k/w at lags k up to w.

  - id: promotion-spills-over
    title: A shock that lasts two days
    archetype: estimation
    patterns: []
    topic: time-series
    difficulty: 2
    family: shared-shocks
    kind: number
    report: correlation
    params:
      theta: [-0.8, -0.5, 0.25, 0.4, 0.5, 0.75]
    question: |
      A shop's daily demand, measured from its mean, is X(t) = ε(t) + θε(t − 1), with θ =
      {{theta}}. The shocks ε are independent, with mean 0 and one variance. What is the
      correlation between the demand on consecutive days?
    answer: theta/(1 + theta^2)
    model: |
      shocks = normal(size=3)
      return shocks[1] + theta * shocks[0], shocks[2] + theta * shocks[1]
    traps:
      - answer: theta
        name: covariance for correlation
        why: That is the covariance, in units of a shock's variance. Divide by the variance of demand.
      - answer: theta/(1 + theta)
        name: scale not squared
        why: Yesterday's shock adds θ² to the variance.
    hints:
      - Which shock do the two days share?
      - Divide their covariance by the variance of one day.
    headline: They share one shock, so the correlation is θ/(1 + θ²) = {{answer}}.
    solution: |
      Take the shocks' variance to be 1. Consecutive days share one shock, with weights 1 and θ,
      so their covariance is {{theta}}. Each day has variance 1 + θ² = {{1 + theta^2:decimal}}.
      The ratio is {{answer}}.
    sanity: No θ gives a correlation beyond ±1/2, and days two apart are uncorrelated.
    general: MA(1) has autocorrelation θ/(1 + θ²) at lag 1, and 0 at longer lags.

  - id: bid-ask-bounce
    title: Reading the spread from trade prices
    archetype: estimation
    patterns: []
    topic: time-series
    difficulty: 4
    family: shared-shocks
    kind: number
    classic: Roll's model
    report: correlation
    params:
      vol: [1, 2, 3]
      width: [2, 4, 6, 8]
    let:
      half: width/2
    where: half != vol
    question: |
      Between trades, a share's true value changes by independent amounts with mean 0 and standard
      deviation {{vol}} {{"tick" if vol == 1 else "ticks"}}. Each trade takes place {{half}}
      above or below the true value, in ticks, on an independent toss of a fair coin.
      What is the correlation between consecutive
      changes in the traded price?
    answer: -half^2/(vol^2 + 2*half^2)
    model: |
      sides = choice([-half, half], size=3)
      moves = normal(0, vol, size=2)
      return moves[0] + sides[1] - sides[0], moves[1] + sides[2] - sides[1]
    traps:
      - answer: 0
        name: assumed independence
        why: Consecutive changes share the middle trade, whose error ends one and starts the next.
      - answer: -half^2/(vol^2 + half^2)
        name: one noise source ignored
        why: Each change holds the errors of two trades.
    hints:
      - Write a price change as a true change, plus one trade's error, less the previous trade's.
      - Which term is in both changes, and with what signs?
    headline: The middle trade's error enters the two changes with opposite signs, which gives {{answer}}.
    solution: |
      Each change is a true change plus the new trade's error less the old one's. The errors have
      variance {{half^2}}, so a change has variance {{vol^2}} + 2 × {{half^2}} =
      {{vol^2 + 2*half^2}}.

      Consecutive changes share only the middle error, with opposite signs, so their covariance is
      −{{half^2}}. The correlation is {{answer}}.
    sanity: It tends to −1/2 when the value hardly moves. The reversal cannot be traded, since you would pay the same spread.
    general: With a bid-ask spread s, consecutive price changes have covariance −s²/4.
    steps:
      - question: What is the variance of one change in the traded price?
        answer: vol^2 + 2*half^2
        why: It has three independent parts, the true change and two errors.
      - question: What is the covariance of two consecutive changes?
        answer: -half^2
        why: The middle error is added to the first and subtracted from the second.
        topic: covariance
      - question: So what is their correlation?
        answer: -half^2/(vol^2 + 2*half^2)
        why: Both changes have the same variance, so divide by it.
