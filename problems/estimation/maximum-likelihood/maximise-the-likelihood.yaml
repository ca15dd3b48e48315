set: core
problems:
  - id: shape-of-a-power-density
    title: Fitting a power density
    archetype: estimation
    patterns: []
    topic: maximum-likelihood
    difficulty: 2
    family: maximise-the-likelihood
    kind: number
    params:
      n: 2..7
      s: [1, 2, 4, 5, 10]
    symbols: [n, s]
    question: |
      Scores between 0 and 1 have density θx^(θ − 1), for an unknown θ > 0. You see {{n}}
      independent scores, whose natural logs add up to −{{s}}, where {{s}} is positive. What is
      the maximum likelihood estimate of θ?
    answer: n / s
    model: return (1 + argmax([n * log(j / s) - (j / s - 1) * s for j in range(1, 10)])) / s
    traps:
      - answer: s / n
        name: ratio inverted
        why: That estimates 1/θ, the mean of −ln X.
    hints:
      - Write the log of the product of the densities.
      - It is n ln θ + (θ − 1) times the sum of the logs.
    headline: The log-likelihood peaks at {{answer}}.
    solution: |
      The log-likelihood is n ln θ − (θ − 1)s. Its derivative is n/θ − s, which is zero at θ = {{answer}}.

      The second derivative, −n/θ², is negative, so this is the peak.
    sanity: Scores near 1 have logs near 0, which gives a large θ, and a density piled up near 1.

  - id: allele-share-from-genotypes
    title: A gene's share when one type is hidden
    archetype: estimation
    patterns: []
    topic: maximum-likelihood
    difficulty: 3
    family: maximise-the-likelihood
    kind: probability
    params:
      n: [100, 400]
      root: [0.2, 0.3, 0.4, 0.6, 0.7]
    let:
      white: n * root^2
    question: |
      Each plant carries two copies of a gene, and each copy is independently of the white type
      with unknown probability p. A plant has white flowers only if both copies are white, and red
      flowers otherwise. Of {{n}} independent plants, {{white}} have white flowers. What is the
      maximum likelihood estimate of the probability that a plant has exactly one white copy?
    answer: 2 * root * (1 - root)
    model: |
      p = (1 + argmax([white * log((j / 10)^2) + (n - white) * log(1 - (j / 10)^2) for j in range(1, 10)])) / 10
      return binomial(2, p) == 1
    traps:
      - answer: root * (1 - root)
        name: orders not counted
        why: Either of the two copies could be the white one.
      - answer: root
        name: wrong quantity
        why: That is the estimate of p itself.
    hints:
      - Which probability do the data estimate directly?
      - The estimate of a function of a parameter is that function of its estimate.
    steps:
      - question: |
          The count of white plants is binomial. What is the maximum likelihood estimate of the
          chance of white flowers?
        kind: probability
        answer: root^2
        topic: binomial-distribution
        why: It is the observed share.
      - question: So what is the estimate of p?
        kind: probability
        answer: root
        why: That chance is p², and relabelling a parameter does not move the peak.
      - question: And of the chance of exactly one white copy?
        kind: probability
        answer: 2 * root * (1 - root)
        why: By invariance again, put the estimate into 2p(1 − p).
    headline: Estimate p² by the white share, and use invariance to get {{answer:decimal}}.
    solution: |
      The likelihood is binomial in p², so it peaks at p² = {{white}}/{{n}}, that is, at p = {{root}}.

      By invariance, the estimate of 2p(1 − p) is {{answer:decimal}}.
    general: With a white share w, the estimate is 2√w(1 − √w).
    sanity: These plants are red, and the estimate is below the red share of {{1 - root^2:decimal}}.

  - id: delays-between-one-and-double
    title: An unknown at both ends of the range
    archetype: estimation
    patterns: []
    topic: maximum-likelihood
    difficulty: 4
    family: maximise-the-likelihood
    kind: number
    cases:
      - {xs: [7, 9, 10, 12]}
      - {xs: [10, 11, 13, 14]}
      - {xs: [12, 13, 17, 18]}
      - {xs: [13, 15, 16, 22]}
      - {xs: [6, 7, 8, 9]}
      - {xs: [17, 20, 21, 26]}
    question: |
      A client waits a random time before each retry, uniform on [θ, 2θ] for an unknown θ > 0. You
      see independent waits of {{xs}} seconds. What is the maximum likelihood estimate of θ, in
      seconds?
    answer: max(xs) / 2
    unit: seconds
    model: return (1 + argmax([prod((j / 2 <= x <= j) / (j / 2) for x in xs) for j in range(1, 30)])) / 2
    traps:
      - answer: min(xs)
        name: sign reversed
        why: That is the largest θ that fits, and so the one with the lowest density.
      - answer: 2 * mean(xs) / 3
        name: wrong test
        why: That matches the mean, which is the method of moments.
    hints:
      - For which θ are the data possible at all?
      - Within that range, does the likelihood rise or fall with θ?
    steps:
      - question: |
          The likelihood is 0 unless every wait lies in [θ, 2θ]. What is the largest θ that fits?
        answer: min(xs)
        why: θ cannot exceed the shortest wait.
      - question: Among the values of θ that fit, how does the likelihood change as θ grows?
        options:
          - text: It falls
            right: true
          - text: It rises
            name: sign reversed
          - text: It is flat
            name: not normalised
        why: Each wait has density 1/θ, as the range has width θ.
      - question: So what is the estimate, in seconds?
        answer: max(xs) / 2
        unit: seconds
        why: Take the smallest θ for which 2θ reaches the longest wait.
    headline: The likelihood falls with θ, so take the smallest value that fits, {{answer:decimal}}.
    solution: |
      The data are possible only for θ from {{max(xs) / 2:decimal}} to {{min(xs)}}. There the
      likelihood is 1/θ⁴, which is decreasing.

      The peak is at the edge, {{answer:decimal}}, where no derivative is zero.
    general: For a uniform on [θ, 2θ], the estimate is half the largest observation.
    sanity: It can never exceed the true θ, so it is biased low.

  - id: what-maximum-likelihood-promises
    title: What maximum likelihood promises
    archetype: estimation
    patterns: []
    topic: maximum-likelihood
    difficulty: 3
    minutes: 2
    family: maximise-the-likelihood
    kind: select
    question: |
      You fit a correct, smooth model to independent data by maximum likelihood, and the usual
      regularity conditions hold. Which of these are guaranteed?
    options:
      - text: The estimate converges to the truth as the sample grows
        right: true
        why: It is consistent.
      - text: The square of the estimate is the estimate of the parameter's square
        right: true
        why: That is invariance.
      - text: In large samples its error is about normal
        right: true
        why: Its variance is about one over the Fisher information.
      - text: It is unbiased
        name: assumed unbiased
        why: The fitted variance of normal data is too low on average.
      - text: No other estimator has a lower mean squared error on a small sample
        name: special case for general
        why: For a normal variance, the divisor n + 1 does better.
      - text: It is the most probable value under any prior
        name: base rate ignored
        why: It is the posterior's peak under a flat prior.
    hints:
      - Test each claim on the variance of a few normal readings.
    headline: It is invariant always, and consistent, normal and efficient in large samples.
    solution: |
      Invariance holds because relabelling the parameter does not move the peak. The other
      guarantees are limits.

      In a small sample the estimate can be biased, and a shrunken one can have lower error.
    sanity: One normal reading gives a fitted variance of 0, whatever the truth.
