set: core
problems:
  - id: small-sample-variance
    title: An unbiased variance by hand
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 1
    minutes: 1.5
    family: sample-variance
    kind: number
    cases:
      - {xs: [3, 5, 6, 10]}
      - {xs: [2, 3, 7, 8, 10]}
      - {xs: [4, 4, 5, 9, 13]}
      - {xs: [1, 4, 4, 7]}
      - {xs: [6, 8, 9, 9, 10, 12]}
      - {xs: [10, 11, 15, 16]}
      - {xs: [1, 2, 2, 5, 10]}
      - {xs: [5, 7, 12]}
    let:
      n: len(xs)
      squares: sum((x - mean(xs))^2 for x in xs)
    question: |
      A random sample of {{n}} deliveries took {{xs}} days. What is the usual
      unbiased estimate of the variance of delivery times, in days squared?
    answer: squares / (n - 1)
    unit: days squared
    known:
      - params: {xs: [2, 4, 4, 4, 5, 5, 7, 9]}
        answer: 32/7
      - params: {xs: [1, 2, 2, 5, 10]}
        answer: 13.500
    traps:
      - answer: squares / n
        name: wrong degrees of freedom
        why: That divides by {{n}}. It is too small on average, because the mean was fitted to the same data.
      - answer: sqrt(squares / (n - 1))
        name: variance for sd
        why: That is the sample standard deviation.
    hints:
      - Start from the deviations about the sample mean.
      - The deviations sum to zero, so only {{n - 1}} of them are free.
    headline: The squared deviations sum to {{squares}}, and dividing by {{n - 1}} gives {{answer}}.
    solution: |
      The mean is {{mean(xs)}}, so the deviations are {{[x - mean(xs) for x in xs]}}. Their squares
      add up to {{squares}}.

      The data lie closer to their own mean than to the true one. Dividing by
      n − 1 makes up for that on average: {{squares}}/{{n - 1}} = {{answer:decimal}}.
    general: |
      s² = Σ(x − x̄)²/(n − 1) is unbiased for independent draws from any distribution with a
      finite variance.
    sanity: With one delivery the formula gives 0/0, rightly, since one value says nothing about spread.

  - id: fitted-normal-variance-bias
    title: The fitted variance runs low
    archetype: estimation
    patterns: [linearity]
    topic: estimators
    difficulty: 2
    family: sample-variance
    kind: number
    params:
      n: 3..6
      sd: [2, 3, 6, 10]
    question: |
      You take {{n}} independent readings from a normal distribution whose
      standard deviation is in fact {{sd}}. Knowing neither parameter, you fit both
      the mean and the variance by maximum likelihood. What is the expected
      value of your fitted variance?
    answer: sd^2 * (n - 1) / n
    model: |
      return var(normal(50, sd, size=n))
    traps:
      - answer: sd^2
        name: assumed unbiased
        why: That is the true variance. Maximum likelihood does not promise an unbiased estimate.
      - answer: sd^2 * n / (n - 1)
        name: ratio inverted
        why: The fitted mean hugs the data, so the fitted variance is too small, not too large.
    cue: You need the mean of a sum of squared deviations, which can be taken term by term.
    hints:
      - The fitted variance is the mean squared deviation from the sample mean.
      - Squared deviations from the true mean equal those from the sample mean, plus n times the sample mean's squared error.
    headline: Fitting the mean absorbs 1/{{n}} of the variance, leaving {{answer}}.
    solution: |
      The log-likelihood is −(n/2) ln σ² − Σ(x − μ)²/(2σ²), plus a constant. It peaks
      at the sample mean m and at σ² = Σ(x − m)²/n.

      Now Σ(x − m)² = Σ(x − μ)² − n(m − μ)². The first term has mean {{n}} × {{sd^2}} and
      the second {{n}} × {{sd^2}}/{{n}}, which leaves {{(n - 1) * sd^2}}. Dividing by {{n}} gives {{answer}}.
    general: The fitted variance of n readings has mean σ²(n − 1)/n.
    sanity: A single reading always gives a fitted variance of 0, and the bias fades as the sample grows.
    follow_up: best-variance-divisor

  - id: two-libraries-two-variances
    title: Two libraries, two variances
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 2
    minutes: 1.5
    family: sample-variance
    kind: choice
    params:
      n: [4, 5, 6, 10]
      unit: [2, 3, 4]
    question: |
      On the same {{n}} independent draws from a normal distribution, with default
      settings, NumPy's `var` gives {{unit * (n - 1)}} and pandas's `var` gives {{unit * n}}. Which
      statement about the two methods is true?
    options:
      - text: Both give standard deviations biased low
        right: true
        why: pandas divides by n − 1, but the root is concave, so the mean of the root is below the root of the mean. NumPy's is lower still.
      - text: The pandas variance is unbiased, and so is the standard deviation made from it
        name: mean inside function
        why: Unbiasedness does not survive a curved function such as a square root.
      - text: The NumPy variance is unbiased, as it is the maximum likelihood estimate
        name: assumed unbiased
        why: It is the maximum likelihood estimate, but on average it is {{n - 1}}/{{n}} of the truth.
      - text: The pandas variance is unbiased, so it has the lower mean squared error
        name: unbiased for best
        why: On normal data, dividing by n saves more in variance than it costs in squared bias.
    hints:
      - The ratio of the two results reveals the divisors. What does unbiased promise, and what does it not?
    headline: NumPy divides by n and pandas by n − 1, which removes the bias of the variance only.
    solution: |
      The squared deviations sum to {{unit * n * (n - 1)}}. NumPy divides by {{n}} (`ddof=0`) and
      pandas by {{n - 1}} (`ddof=1`).

      Bessel's correction gives E[s²] = σ². But E[s]² = E[s²] − Var(s), so the
      standard deviation is still too low on average. Nor is the unbiased
      estimate the most accurate: for normal data, the divisor n + 1 gives the
      least squared error.
    sanity: With two normal draws, s averages only √(2/π), or 80%, of σ.

  - id: derive-bessel-correction
    title: Why divide by n − 1
    archetype: estimation
    patterns: [linearity]
    topic: estimators
    difficulty: 3
    minutes: 6
    family: sample-variance
    tags: [derivation]
    params:
      n: 2..9
      v: [1, 2, 3, 4, 6, 9]
    symbols: [n, v]
    question: |
      You take {{n}} independent draws, at least two, from a distribution with mean μ and variance {{v}}.
      Their average is M.
    parts:
      - question: What is the expected value of (M − μ)²?
        answer: v / n
        model: return (mean(normal(5, sqrt(v), size=n)) - 5)^2
        traps:
          - answer: v / n^2
            name: wrong scaling
            why: The total has n times the variance of one draw.
        solution: |
          M has mean μ, so this is its variance. The total has variance nv, and dividing it by n
          divides that by n².
      - question: What is the expected sum of the draws' squared deviations from M?
        answer: (n - 1) * v
        model: return n * var(normal(5, sqrt(v), size=n))
        traps:
          - answer: n * v
            name: assumed unbiased
            why: That is for deviations from μ. The draws lie closer to their own average.
        solution: |
          Σ(x − M)² = Σ(x − μ)² − n(M − μ)², since the deviations from M add up to 0. The means
          are nv and v.
      - question: |
          You divide that sum by {{n}} to estimate the variance. What is the bias, that is, the
          estimate's mean less the truth?
        answer: -v / n
        model: return var(normal(5, sqrt(v), size=n)) - v
        traps:
          - answer: v / n
            name: sign reversed
            why: The estimate is too small on average.
        solution: The mean is (n − 1)v/n, which falls short by v/n. Dividing by n − 1 removes the bias.
    cue: The mean of a sum of squares can be taken term by term.
    hints:
      - Start from deviations about the true mean.
      - Write x − μ as (x − M) + (M − μ), square, and sum.
    headline: The sample mean absorbs one draw's worth of variance, so n − 1 remain.
    general: For any uncorrelated draws with a common mean and variance σ², E[Σ(x − M)²] = (n − 1)σ².
    sanity: A single draw always equals its own average, so the sum is 0.
