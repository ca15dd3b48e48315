set: core
problems:
  - id: price-after-some-days
    title: How far by Friday?
    archetype: puzzle
    patterns: []
    topic: brownian-motion
    difficulty: 1
    family: independent-increments
    kind: probability
    follow_up: price-touches-a-level
    params:
      vol: [2, 3, 5]
      days: [4, 9, 16]
      z: [0.5, 1, 1.5, 2]
    let:
      sd: vol*sqrt(days)
      level: z*sd
    question: |
      A price follows a Brownian motion with no drift. Its change over one day has standard
      deviation \${{vol}}. What is the probability that after {{days}} days it is at least
      \${{level:decimal}} above where it began?
    answer: 1 - Phi(level / sd)
    model: |
      return sum(normal(0, vol, size=days)) >= level
    traps:
      - answer: 1 - Phi(level / (vol*days))
        name: sds added
        why: Variances add over time, so the standard deviation grows with the square root.
      - answer: 2*(1 - Phi(z))
        name: one tail for two
        why: That counts a fall of the same size too.
    hints:
      - What is the variance of the change over {{days}} days?
      - Turn the rise into a z-score.
    headline: The change has standard deviation {{sd}}, so z = {{z}} and the chance is {{answer}}.
    solution: |
      The daily changes are independent, so the total is normal with mean 0 and standard deviation
      {{vol}} × √{{days}} = {{sd}}. The level is {{z}} of those above the mean, and 1 − Φ({{z}}) ≈
      {{answer}}.
    sanity: With more time the chance rises towards 1/2, and never passes it.
    general: With volatility σ and no drift, the rise over a time t is at least a with probability 1 − Φ(a/(σ√t)).

  - id: brownian-bridge-variance
    title: Between two known prices
    archetype: puzzle
    patterns: []
    topic: brownian-motion
    difficulty: 3
    family: independent-increments
    kind: number
    classic: Brownian bridge
    symbols: [s, t]
    report: ratio
    params:
      s: 1..5
      t: 6..10
    question: |
      W is a standard Brownian motion, and 0 < s < t. Given that W({{t}}) = 0, what is the
      variance of W({{s}})?
    answer: s*(t - s) / t
    model: |
      # Each path counts in proportion to the density of the move that takes it back to 0.
      early = normal(0, sqrt(s))
      weight = exp(-early^2 / (2 * (t - s)))
      return weight * early^2, weight
    known:
      - params: {s: 1, t: 2}
        answer: 1/2
    traps:
      - answer: s
        name: evidence ignored
        why: That is the variance before you learn where the path ends.
      - answer: s^2 / t
        name: wrong quantity
        why: That is the part of the variance that the end point explains. You want the rest.
    hints:
      - W(s) and W(t) are jointly normal. What is their covariance?
      - Regress W(s) on W(t), and find the variance of what is left.
    headline: Knowing the end removes s²/t of the variance s, which leaves {{answer}}.
    solution: |
      W(t) is W(s) plus an independent increment, so their covariance is s, and the regression
      slope of W(s) on W(t) is s/t.

      The residual W(s) − (s/t)W(t) is uncorrelated with W(t), and so independent of it, as they
      are jointly normal. Its variance is s − s²/t = {{answer}}.
    sanity: It vanishes at both ends, where the path is pinned, and is largest half-way.
    general: Given W(t) = x, W(s) is normal with mean xs/t and variance s(t − s)/t, whatever x is.
    steps:
      - question: What is the covariance of W({{s}}) and W({{t}})?
        answer: s
        why: The later value is the earlier one plus an independent increment.
      - question: What is the regression slope of W({{s}}) on W({{t}})?
        answer: s/t
        why: Divide the covariance by the variance of W(t).
        topic: covariance
      - question: What variance is left once W({{t}}) is known?
        answer: s*(t - s) / t
        why: Subtract the slope squared times t from s.

  - id: variance-of-an-average-price
    title: The spread of an average price
    archetype: puzzle
    patterns: []
    topic: brownian-motion
    difficulty: 4
    family: independent-increments
    kind: number
    symbols: [T]
    report: variance
    model_tolerance: 0.3%
    params:
      T: 1..12
    question: |
      A price is a standard Brownian motion W. A contract settles at its average over the times
      from 0 to {{T}}, that is, the integral of W over that stretch divided by {{T}}. What is the
      variance of the settlement?
    answer: T / 3
    model: |
      # The price is read at the middle of each of 16 equal stretches.
      price = normal(0, sqrt(T / 32))
      total = price
      for stretch in range(15):
          price += normal(0, sqrt(T / 16))
          total += price
      return total / 16
    traps:
      - answer: T / 2
        name: mean inside function
        why: That is the average of the variances. The prices are not perfectly correlated, so their average varies less.
      - answer: T^3 / 3
        name: total for average
        why: That is the variance of the integral. Dividing by T divides it by T².
    hints:
      - A small move at time u stays in the price from then on. How much of it gets into the average?
      - The moves are independent, so add their variances with those weights squared.
    headline: A move at time u has weight 1 − u/T, whose square averages 1/3, so the variance is {{answer}}.
    solution: |
      The move dW at time u shifts every later price, so it enters the average with weight 1 −
      u/T. The moves are independent, each with variance du.

      The variance is the integral of (1 − u/T)² from 0 to T, which is {{answer}}.
    sanity: It is a third of the variance of the final price, which is why options on an average are cheaper.
    general: The integral of W from 0 to T is normal with mean 0 and variance T³/3.
    steps:
      - question: The price moves by 1 a quarter of the way through. By how much does that move the average?
        symbols: []
        answer: 3/4
        why: It stays in the price for the other three quarters.
      - question: The weights run evenly from 1 down to 0. What is the average of their squares?
        symbols: []
        answer: 1/3
        why: It is the integral of x² from 0 to 1.
      - question: So what is the variance of the settlement?
        answer: T / 3
        why: The independent moves have total variance T, each scaled by its weight squared.

  - id: derive-brownian-moments
    title: From increments to Itô
    archetype: puzzle
    patterns: [martingale]
    topic: brownian-motion
    difficulty: 4
    family: independent-increments
    tags: [derivation]
    minutes: 9
    symbols: [t]
    params:
      t: 1..12
    question: |
      W is a standard Brownian motion, and t > 0.
    hints:
      - Each increment is normal, and a standard normal has fourth moment 3.
      - Expand (W + ΔW)² − W², and add over the pieces.
    cue: Each increment has mean 0 whatever came before, so a sum of stakes times increments is fair.
    headline: Squared increments add up to t, so the integral of W dW is (W(t)² − t)/2, with variance t²/2.
    solution: |
      The squares of the increments add up to the time, with no randomness in the limit. That is
      the extra term in Itô's lemma. It makes W² − t a martingale, so by optional stopping its
      mean is 0 at any bounded stopping time.
    parts:
      - question: |
          What is E[W({{t}})⁴]?
        answer: 3*t^2
        model: |
          return normal(0, sqrt(t))^4
        traps:
          - answer: t^2
            name: mean inside function
            why: That is the square of the second moment.
        solution: |
          W(t) is √t times a standard normal, whose fourth moment is 3.
      - question: |
          Cut the time from 0 to {{t}} into 10 equal pieces, and add up the squares of the 10
          increments of W. What is the variance of that sum?
        answer: t^2 / 5
        model: |
          return sum(normal(0, sqrt(t / 10), size=10)^2)
        traps:
          - answer: 3*t^2/10
            name: second moment for variance
            why: Subtract the squared mean of each term.
        solution: |
          With h = t/10, each square has mean h and variance 3h² − h² = 2h². Ten of them have mean t
          and variance t²/5. With finer pieces the variance vanishes, so the sum tends to t itself.
        report: variance
      - question: |
          Now multiply each increment by the value of W at the start of its piece, and add. As the
          pieces shrink, this tends to the Itô integral of W dW from 0 to {{t}}. What is the variance
          of that limit?
        answer: t^2 / 2
        known:
          - params: {t: 2}
            answer: 2
          - params: {t: 7}
            answer: 24.500
        traps:
          - answer: 3*t^2/4
            name: second moment for variance
            why: That is the second moment of W(t)²/2. The integral has mean 0.
        solution: |
          Each piece changes W² by 2W ΔW + (ΔW)². Adding gives W(t)² = 2 × integral + t, so the
          integral is (W(t)² − t)/2, with variance (3t² − t²)/4.
    sanity: The Itô isometry gives the same variance, as the integral of E[W(u)²] = u from 0 to t.
    general: d(W²) = 2W dW + dt.
    steps:
      - question: |
          Cut the time from 0 to {{t}} into equal pieces, and square the increment of W over each.
          What do the squares add up to, as the pieces shrink?
        answer: t
        why: Their sum has mean t, and its variance vanishes.
      - question: What is the variance of W({{t}})²?
        answer: 2*t^2
        why: It is 3t² − t².
      - question: |
          W({{t}})² is that sum of squares plus twice the Itô integral of W dW from 0 to {{t}}. What
          is the variance of the integral?
        answer: t^2 / 2
        why: A constant adds no variance, and halving divides it by 4.
