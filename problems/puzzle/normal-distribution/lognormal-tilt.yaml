set: core
problems:
  - id: mean-of-a-lognormal-claim
    title: The mean of a log-normal
    archetype: puzzle
    patterns: []
    topic: normal-distribution
    difficulty: 3
    family: lognormal-tilt
    kind: number
    follow_up: share-paid-on-large-claims
    params:
      middle: [200, 500, 800]
      sigma: [0.6, 0.8, 1, 1.2]
    question: |
      Insurance claims have a median of \${{middle}}. The natural logarithm of a claim is
      normal, with standard deviation {{sigma}}. What is the mean claim, in dollars?
    answer: middle * exp(sigma^2 / 2)
    unit: dollars
    model: |
      return exp(normal(log(middle), sigma))
    known:
      - params: {middle: 1, sigma: 1}
        answer: 1.6487212707
    traps:
      - answer: middle
        name: mean inside function
        why: That exponentiates the mean of the logarithm, which gives the median. The long right tail lifts the mean.
      - answer: middle * exp(sigma^2)
        name: half left out
        why: Completing the square leaves half the variance in the exponent, not all of it.
    hints:
      - Write a claim as the median times exp(σZ), with Z standard normal.
      - Complete the square in the integral of exp(σz) against the normal density.
    steps:
      - question: Write a claim as c exp({{sigma}}Z), with Z standard normal. What is c, in dollars?
        unit: dollars
        answer: middle
        why: Z has median 0 and the exponential keeps order, so c is the median claim.
      - question: >-
          The integral for the mean of exp({{sigma}}Z) has the exponent {{sigma}}z − z²/2. Write that as d −
          (z − {{sigma}})²/2. What is d?
        answer: sigma^2 / 2
        why: Expanding the square gives an extra −σ²/2, with σ = {{sigma}}, and d must cancel it.
      - question: A shifted normal density still integrates to 1. What is the mean claim, in dollars?
        unit: dollars
        answer: middle * exp(sigma^2 / 2)
        why: Only the factor exp(d) is left, so the mean is {{middle}} exp({{sigma^2 / 2:decimal}}).
    headline: A log-normal's mean is its median times exp(σ²/2), here {{middle}} exp({{sigma^2 / 2:decimal}}) = {{answer}}.
    solution: |
      Taking logarithms keeps order, so the logarithm of a claim has median ln {{middle}}. Being normal, it
      has that mean too. So a claim is
      {{middle}} exp(σZ), with σ = {{sigma}} and Z standard normal.

      In the integral for the mean of exp(σZ), the exponent is σz − z²/2 = σ²/2 − (z − σ)²/2. The second
      part is a shifted normal density and integrates to 1, leaving exp(σ²/2).

      The mean claim is {{middle}} exp({{sigma^2 / 2:decimal}}) = {{answer}} dollars.
    sanity: It is above the median of {{middle}}, as Jensen's inequality demands, and equals it when σ = 0.

  - id: share-paid-on-large-claims
    title: Where the money goes
    archetype: puzzle
    patterns: []
    topic: normal-distribution
    difficulty: 4
    family: lognormal-tilt
    kind: probability
    tolerance: 0.003
    params:
      middle: [200, 500, 800]
      sigma: [0.6, 0.8, 1, 1.2]
    question: |
      Insurance claims have a median of \${{middle}}. The natural logarithm of a claim is
      normal, with standard deviation {{sigma}}. All claims are paid in full. In the long
      run, what fraction of the money goes on claims larger than the mean claim?
      Φ is the standard normal CDF.

      | z | 0.3 | 0.4 | 0.5 | 0.6 | 0.8 | 1.0 | 1.2 |
      | --- | --- | --- | --- | --- | --- | --- | --- |
      | Φ(z) | 0.618 | 0.655 | 0.691 | 0.726 | 0.788 | 0.841 | 0.885 |
    answer: Phi(sigma / 2)
    model: |
      claim = exp(normal(log(middle), sigma))
      paid_on_large = claim if claim > middle * exp(sigma^2 / 2) else 0
      return paid_on_large, claim
    report: ratio
    traps:
      - answer: Phi(-sigma / 2)
        name: count for amount
        why: That is the fraction of claims above the mean. They are the large ones, so they take more of the money.
      - answer: Phi(sigma)
        name: median for mean
        why: That is the share of the money that goes on claims above the median.
    hints:
      - Write a claim as the median times exp(σZ). Above what Z does it exceed the mean?
      - A random dollar, rather than a random claim, weights the density of Z by exp(σz).
      - Complete the square to see what distribution that makes.
    steps:
      - question: >-
          Write a claim as {{middle}} exp({{sigma}}Z), with Z standard normal. At what value of Z does it
          equal the mean claim?
        answer: sigma / 2
        why: With σ = {{sigma}}, the mean is the median times exp(σ²/2), so σZ = σ²/2.
      - question: >-
          Pick a random dollar paid, so that the density of Z is weighted by exp({{sigma}}z). At what z does
          the weighted density peak?
        answer: sigma
        why: >-
          Its exponent is σz − z²/2 = σ²/2 − (z − σ)²/2. That is a normal curve with mean σ and standard
          deviation 1.
      - question: What is the probability that this dollar belongs to a claim larger than the mean claim?
        kind: probability
        answer: Phi(sigma / 2)
        tolerance: 0.003
        why: >-
          The threshold is {{sigma / 2:decimal}} below the new mean, so the chance is
          Φ({{sigma / 2:decimal}}).
    headline: The mean claim is at z = σ/2, and weighting by size shifts Z up by σ, so the share is Φ(σ/2) = {{answer:.3f}}.
    solution: |
      A claim is {{middle}} exp(σZ), with σ = {{sigma}} and Z standard normal. The mean is {{middle}} exp(σ²/2), so a claim
      exceeds it when Z > σ/2.

      Money is spread over z in proportion to exp(σz) exp(−z²/2), which is a constant times
      exp(−(z − σ)²/2). So for a random dollar, Z is normal with mean σ and standard deviation 1.

      That exceeds σ/2 with probability Φ(σ − σ/2) = Φ({{sigma / 2:decimal}}) = {{answer:.3f}}.
    sanity: Only {{Phi(-sigma / 2):.1%}} of claims are above the mean. As σ shrinks, both that figure and the answer tend to one half.
