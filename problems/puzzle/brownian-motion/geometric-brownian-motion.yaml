set: core
problems:
  - id: median-of-a-growing-share
    title: The typical path lags the mean
    archetype: puzzle
    patterns: []
    topic: brownian-motion
    difficulty: 2
    family: geometric-brownian-motion
    kind: number
    report: median
    follow_up: growing-share-ends-down
    params:
      mu: [0.04, 0.06, 0.1]
      vol: [0.3, 0.4, 0.5]
      years: [4, 9]
    let:
      g: mu - vol^2/2
    question: |
      A share at \$100 follows the geometric Brownian motion dS = {{mu}}S dt + {{vol}}S dW, with
      time in years. What is its median price after {{years}} years?
    answer: 100*exp(g*years)
    unit: dollars
    model: |
      # Noise with mean 1 multiplies a price that grows at the stated rate.
      return 100 * exp(mu * years) * exp(normal(0, vol * sqrt(years))) / exp(vol^2 * years / 2)
    known:
      - params: {mu: 0.08, vol: 0.4, years: 3}
        answer: 100
      - params: {mu: 0.04, vol: 0.4, years: 9}
        answer: 69.77
    traps:
      - answer: 100*exp(mu*years)
        name: wrong kind of average
        why: That is the mean, which a few very high paths hold up.
      - answer: 100*exp((mu - vol^2)*years)
        name: factor of two
        why: Itô's correction is half the variance.
    hints:
      - Apply Itô's lemma to ln S.
      - The logarithm is normal, so its median is its mean.
    headline: The logarithm drifts at {{g:decimal}} a year, so the median is {{answer}}.
    solution: |
      By Itô's lemma ln S has drift {{mu}} − {{vol}}²/2 = {{g:decimal}}. It is normal, so its
      median change is {{g*years:decimal}}, and the median price is 100 exp({{g*years:decimal}}) ≈
      {{answer}}.
    sanity: It is below the mean of {{100*exp(mu*years):.1f}}, and would equal it with no volatility.
    general: Under geometric Brownian motion the median is S(0) exp((μ − σ²/2)t), and the mean is S(0) exp(μt).

  - id: growing-share-ends-down
    title: Growing on average, and likely to fall
    archetype: puzzle
    patterns: []
    topic: brownian-motion
    difficulty: 3
    family: geometric-brownian-motion
    kind: probability
    model_tolerance: 0.5%
    params:
      mu: [0.04, 0.06, 0.1]
      vol: [0.3, 0.4, 0.5]
      years: [4, 9]
    let:
      g: mu - vol^2/2
    question: |
      A share at \$100 follows the geometric Brownian motion dS = {{mu}}S dt + {{vol}}S dW, with
      time in years. What is the probability that it is below \$100 after {{years}} years?
    answer: Phi(-g*sqrt(years)/vol)
    model: |
      price = 100
      for step in range(100):
          price *= 1 + mu * years / 100 + vol * normal(0, sqrt(years / 100))
      return price < 100
    traps:
      - answer: Phi(-mu*sqrt(years)/vol)
        name: mean inside function
        why: The logarithm drifts more slowly than the price, by half the variance.
      - answer: Phi(-g/vol)
        name: wrong scaling
        why: That is for one year. The mean grows with the time, and the spread with its square root.
    hints:
      - Work with ln S. What is its drift?
      - Find the mean and standard deviation of its change over {{years}} years.
    headline: The log return has mean {{g*years:decimal}} and standard deviation {{vol*sqrt(years):decimal}}, so the chance is {{answer}}.
    solution: |
      By Itô's lemma ln S is a Brownian motion with drift {{mu}} − {{vol}}²/2 = {{g:decimal}} and
      volatility {{vol}}.

      Over {{years}} years its change is normal with mean {{g*years:decimal}} and standard
      deviation {{vol*sqrt(years):decimal}}. It is negative with probability
      Φ({{-g*sqrt(years)/vol:.3f}}) ≈ {{answer}}.
    sanity: It is above 1/2 exactly when half the variance exceeds the drift, although the mean price always grows.
    general: P(S(t) < S(0)) = Φ(−(μ − σ²/2)√t/σ).
    steps:
      - question: What is the yearly drift of ln S?
        answer: g
        why: Itô's lemma takes half the variance from the drift.
      - question: What is the standard deviation of the change in ln S over {{years}} years?
        answer: vol*sqrt(years)
        why: It grows with the square root of the time.
      - question: What is the probability that this change is negative?
        kind: probability
        answer: Phi(-g*sqrt(years)/vol)
        why: Its mean is {{g*years:decimal}}; use the z-score of 0.
        topic: normal-distribution

  - id: leveraged-fund-decay
    title: The index is flat, and the fund is not
    archetype: puzzle
    patterns: []
    topic: brownian-motion
    difficulty: 5
    family: geometric-brownian-motion
    kind: number
    model_tolerance: 0.1%
    params:
      lever: [2, 3, -1, -2]
      vol: [0.2, 0.3, 0.4]
      years: [1, 2]
    let:
      drag: (lever^2 - lever)*vol^2/2
    question: |
      An index follows a geometric Brownian motion with a yearly volatility of {{vol:%}}. A fund
      is rebalanced continuously, so that its return over each instant is {{lever}} times that of
      the index. There are no fees or interest. After {{12*years}} months the index is exactly
      where it began. What is \$100 put in the fund at the start now worth?
    answer: 100*exp(-drag*years)
    unit: dollars
    model: |
      # The index makes 40,000 equal moves in its logarithm, half of them up.
      move = exp(vol * sqrt(years / 40000))
      return 100 * ((1 + lever * (move - 1)) * (1 + lever * (1 / move - 1)))^20000
    traps:
      - answer: 100
        name: mean inside function
        why: Returns compound, so multiplying each of them does not multiply their total.
      - answer: 100*exp(-lever^2*vol^2*years/2)
        name: case left out
        why: The index has its own drag. To finish flat, its returns had to add up to more than 0.
    hints:
      - Write d ln S and d ln F in terms of dS/S, by Itô's lemma.
      - Eliminate dS/S between them. What is left is not random.
    headline: The fund's logarithm lags {{lever}} times the index's by {{drag:decimal}} a year, which leaves {{answer}}.
    solution: |
      For the index S, d ln S = dS/S − (σ²/2)dt. The fund F has L = {{lever}} times the return and
      L² times the variance, so d ln F = L dS/S − (L²σ²/2)dt.

      Subtracting, d ln F − L d ln S = −(L² − L)(σ²/2)dt, which is −{{drag:decimal}} a year on
      every path. The index is unchanged, so the fund is worth 100 exp(−{{drag*years:decimal}}) ≈
      {{answer}}.
    sanity: The drag vanishes for L = 1, the index itself, and for L = 0, cash.
    general: With leverage L, F(t)/F(0) = (S(t)/S(0))^L exp(−(L² − L)σ²t/2).
    steps:
      - question: Over a year, by how much does the sum of the index's instant returns exceed the change in its logarithm?
        answer: vol^2/2
        why: This is Itô's correction, half the variance.
      - question: What is that gap for the fund?
        answer: lever^2*vol^2/2
        why: Its variance is the index's times the square of the leverage.
      - question: The index's logarithm is unchanged after {{12*years}} months. What is the change in the fund's?
        answer: -drag*years
        why: The index's returns added up to {{vol^2*years/2:decimal}}. Multiply by {{lever}}, and take off the fund's own gap.
      - question: So what is the \$100 worth?
        unit: dollars
        answer: 100*exp(-drag*years)
        why: Take the exponential.

  - id: explain-itos-extra-term
    title: Why Itô's lemma has an extra term
    archetype: puzzle
    patterns: []
    topic: brownian-motion
    difficulty: 4
    family: geometric-brownian-motion
    kind: explain
    minutes: 4
    question: |
      Explain to a colleague who knows calculus what Brownian motion is, why the ordinary chain
      rule fails for it, and what that means for the long-run growth of a share.
    points:
      - Brownian motion has continuous paths and independent normal increments, whose variance is the time elapsed.
      - A move over a time dt has size √dt, so its square is as large as dt.
      - The squared moves add up to the elapsed time, with no randomness in the limit.
      - So a Taylor expansion must keep its second-order term, which gives df = f′ dW + ½f″ dt.
      - For a share with drift μ and volatility σ, the logarithm drifts at μ − σ²/2.
      - The mean price grows at μ, but the typical path grows more slowly and may shrink.
    hints:
      - How large is a move over a short time, and how large is its square?
    headline: Squared moves add up like time, so curvature adds a drift, and a share's logarithm loses σ²/2.
    solution: |
      Brownian motion is the limit of a fair walk with tiny steps. Over a time dt it moves by
      about √dt.

      Expand f(W + dW) = f + f′ dW + ½f″(dW)² + …. For a smooth path the squares add up to
      nothing. Here they add up to the time, so the term ½f″ dt stays.

      The logarithm is concave, so for dS/S = μ dt + σ dW it gives d ln S = (μ − σ²/2)dt + σ dW.
      With μ = 5% and σ = 40%, the mean grows by 5% a year while the median falls by 3%.
    sanity: The ordinary rule would give d(W²) = 2W dW, with mean 0. But E[W²] = t.
