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
      sigma: [0.4, 0.6, 0.8, 1, 1.2, 1.4]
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
        name: factor of two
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
    general: |
      If ln X is N(μ, σ²), then X has median exp(μ), and E[X^k] = exp(kμ + k²σ²/2).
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
    follow_up: larger-of-two-claims
    params:
      middle: [200, 500, 800]
      sigma: [0.4, 0.6, 0.8, 1, 1.2, 1.4]
    question: |
      Insurance claims have a median of \${{middle}}. The natural logarithm of a claim is
      normal, with standard deviation {{sigma}}. All claims are paid in full. In the long
      run, what fraction of the money goes on claims larger than the mean claim?
      Φ is the standard normal CDF.

      | z | 0.2 | 0.3 | 0.4 | 0.5 | 0.6 | 0.7 | 0.8 | 1.0 |
      | --- | --- | --- | --- | --- | --- | --- | --- | --- |
      | Φ(z) | 0.579 | 0.618 | 0.655 | 0.691 | 0.726 | 0.758 | 0.788 | 0.841 |
    answer: Phi(sigma / 2)
    model: |
      claim = exp(normal(log(middle), sigma))
      paid_on_large = claim if claim > middle * exp(sigma^2 / 2) else 0
      return paid_on_large, claim
    report: ratio
    traps:
      - answer: Phi(-sigma / 2)
        name: weights ignored
        why: That is the fraction of claims above the mean. They are the large ones, so they take more of the money.
      - answer: Phi(sigma)
        name: wrong kind of average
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
    general: |
      If ln X is N(μ, σ²), values above t make up a share Φ(σ − (ln t − μ)/σ) of the total.
    sanity: Only {{Phi(-sigma / 2):.1%}} of claims are above the mean. As σ shrinks, both that figure and the answer tend to one half.

  - id: larger-of-two-claims
    title: The larger of two log-normals
    archetype: puzzle
    patterns: [symmetry]
    topic: normal-distribution
    difficulty: 5
    family: lognormal-tilt
    kind: number
    params:
      middle: [200, 500, 800]
      sigma: [0.4, 0.6, 0.8, 1, 1.2, 1.4]
    let:
      average: middle * exp(sigma^2 / 2)
    question: |
      Insurance claims have a median of \${{middle}}. The natural logarithm of a claim is normal, with
      standard deviation {{sigma}}. A reinsurer pays the larger of two independent claims in full. What is its
      expected payment, in dollars? You may write Phi(z) for the standard normal CDF.
    answer: 2 * average * Phi(sigma / sqrt(2))
    unit: dollars
    model: |
      return max(exp(normal(log(middle), sigma, size=2)))
    known:
      - params: {middle: 1, sigma: 1}
        answer: 2.5069
    traps:
      - answer: middle * exp(sigma / sqrt(pi))
        name: mean inside function
        why: That exponentiates the mean of the larger logarithm, which understates the mean payment.
      - answer: 2 * average * Phi(sigma)
        name: one noise source ignored
        why: |
          That compares a claim with the median. The other claim is random, so the difference of the scores
          has variance 2.
    cue: The two claims are alike, so count what is paid on the first and double it.
    hints:
      - By symmetry, find the mean of the first claim counted only when it is the larger, and double it.
      - Write it as {{middle}} exp(σZ). What does weighting by exp(σZ) do to the distribution of Z?
      - What remains is the chance that one normal beats another.
    steps:
      - question: What is the mean of one claim, in dollars?
        unit: dollars
        answer: average
        why: With σ = {{sigma}}, it is the median times exp(σ²/2).
      - question: |
          The first claim is {{middle}} exp(σZ), with σ = {{sigma}} and Z standard normal.
          Weight every outcome by that claim. What is the mean
          of Z under the weighted distribution?
        answer: sigma
        why: |
          Completing the square in exp(σz − z²/2) gives a normal with mean σ and variance 1. The second claim
          is unaffected.
      - question: Under that weighting, what is the probability that the first claim is the larger?
        kind: probability
        answer: Phi(sigma / sqrt(2))
        why: |
          The difference of the two scores has mean σ and variance 2. This is the share of the first claim's
          mean that gets paid.
      - question: What is the expected payment, in dollars?
        unit: dollars
        answer: 2 * average * Phi(sigma / sqrt(2))
        why: Multiply the mean claim by that share, and double it for the second claim.
    headline: |
      Weighting by a claim shifts its score up by σ, so the mean is twice the mean claim times Φ(σ/√2), about
      {{answer:,.0f}} dollars.
    solution: |
      Write the claims as {{middle}} exp(σZ) and {{middle}} exp(σW), with σ = {{sigma}}. By symmetry, the
      answer is twice the mean of the first claim counted only when Z > W.

      Completing the square, exp(σz) times the standard normal density is exp(σ²/2) times a normal density
      with mean σ. So that mean is {{middle}} exp(σ²/2) times the chance that Z > W when Z is shifted up by σ.
      This is a change of measure.

      Z − W then has mean σ and variance 2, so the chance is Φ(σ/√2) ≈ {{Phi(sigma / sqrt(2)):.4f}}. The
      payment averages 2 × {{average:.1f}} times that, about {{answer:,.1f}} dollars.
    general: |
      Two independent log-normals with mean m and log standard deviation σ have a maximum with mean 2mΦ(σ/√2).
      The same step prices an option to exchange one asset for another.
    sanity: |
      At σ = 0 it is one claim. For large σ it nears the mean of both together, as the larger dwarfs the
      smaller.

  - id: spread-from-mean-and-median
    title: A spread from a mean and a median
    archetype: puzzle
    patterns: []
    topic: normal-distribution
    difficulty: 3
    family: lognormal-tilt
    kind: number
    params:
      middle: [20, 40, 60]
      ratio: [1.25, 1.5, 2]
    let:
      average: middle * ratio
    question: |
      The lengths of visits to a site are log-normal, with a median of {{middle}} seconds and a mean of
      {{average}} seconds. What is their standard deviation, in seconds?
    answer: average * sqrt(ratio^2 - 1)
    unit: seconds
    known:
      - params: {middle: 40, ratio: 1.25}
        answer: 37.500
      - params: {middle: 40, ratio: 2}
        answer: 138.564
    traps:
      - answer: average * ratio
        name: second moment for variance
        why: That is the root of the mean square. Subtract the squared mean first.
      - answer: sqrt(2 * ln(ratio))
        name: wrong quantity
        why: That is the standard deviation of the logarithm.
    hints:
      - Write a length as the median times exp(σZ). What does the mean tell you about exp(σ²/2)?
      - The square of a length is log-normal too, with 2σ in place of σ.
    steps:
      - question: Write a length as {{middle}} exp(σZ), with Z standard normal. What is exp(σ²/2)?
        answer: ratio
        why: It is the mean of exp(σZ), and so the mean length over the median.
      - question: What is the mean of exp(2σZ)?
        answer: ratio^4
        why: It is exp((2σ)²/2), the fourth power of exp(σ²/2).
      - question: What is the standard deviation of the lengths, in seconds?
        unit: seconds
        answer: average * sqrt(ratio^2 - 1)
        why: The mean square is {{middle}}² times that. Subtract {{average}}² and take the root.
    headline: |
      The mean is {{ratio}} times the median, so the standard deviation is √({{ratio}}² − 1) times the mean,
      {{answer}}.
    solution: |
      A length is {{middle}} exp(σZ), and E[exp(σZ)] = exp(σ²/2). So exp(σ²/2) = {{average}}/{{middle}} =
      {{ratio}}.

      Its square is {{middle}}² exp(2σZ), with mean {{middle}}² exp(2σ²) = {{middle}}² × {{ratio}}⁴.
      Subtracting the squared mean leaves {{average}}² × ({{ratio}}² − 1), whose root is {{answer}}.
    general: A log-normal whose mean m is r times its median has standard deviation m√(r² − 1), and r² = exp(σ²).
    sanity: If the mean equalled the median, there would be no spread at all.
