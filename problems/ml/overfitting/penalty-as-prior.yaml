set: core
problems:
  - id: weight-penalty-from-a-prior
    title: The L2 strength that a prior implies
    archetype: ml
    patterns: [bayes]
    topic: overfitting
    difficulty: 3
    family: penalty-as-prior
    kind: number
    cue: A belief about the weights is to be combined with the likelihood of the data.
    params:
      v: [0.25, 0.5, 2, 4, 5]
      n: [50, 100, 200]
    question: |
      You fit a logistic regression to {{n}} examples by minimising the mean
      negative log-likelihood (natural logarithms) plus λ‖w‖², with no factor of
      1/2. Which λ gives the MAP estimate when the weights have independent
      normal priors with mean 0 and variance {{v}}?
    answer: 1 / (2 * v * n)
    known:
      - params: {v: 4, n: 1}
        answer: 1/8
      - params: {v: 0.3, n: 40}
        answer: 0.0416667
      - params: {v: 3, n: 15}
        answer: 0.0111111
    traps:
      - answer: 1 / (2 * v)
        name: total for average
        why: That suits a summed loss. Averaging divides the likelihood term by {{n}}, and the penalty must follow.
      - answer: 1 / (v * n)
        name: factor of two
        why: That suits a penalty written as (λ/2)‖w‖².
    hints:
      - Write down minus the logarithm of the posterior.
      - The prior contributes ‖w‖²/(2 × {{v}}) beside the summed loss. Now rescale.
    headline: The prior adds ‖w‖²/(2σ²) to the summed loss, so with a mean loss λ = {{answer}}.
    solution: |
      The prior density is proportional to exp(−‖w‖²/(2 × {{v}})). So the MAP
      estimate minimises the summed negative log-likelihood plus {{1 / (2 * v):decimal}}‖w‖².

      Dividing all of it by {{n}} leaves the minimiser alone and makes the loss a
      mean. Hence λ = 1/(2 × {{v}} × {{n}}) = {{answer}}.
    sanity: A wider prior or more data both weaken the penalty.

  - id: smoothed-ad-loses-its-slot
    title: How long a lucky start lasts
    archetype: ml
    patterns: [bayes]
    topic: overfitting
    difficulty: 2
    family: penalty-as-prior
    kind: count
    cue: A prior for the rate is updated by clicks and impressions.
    cases:
      - {a: 2, b: 48}
      - {a: 3, b: 97}
      - {a: 4, b: 96}
    params:
      clicks: [1, 2, 3]
      shown: [10, 20]
      rival: [0.02, 0.025]
    question: |
      Ads are ranked by posterior mean click rate, from a Beta({{a}}, {{b}}) prior. A
      new ad has {{clicks}} {{"click" if clicks == 1 else "clicks"}} from {{shown}} impressions. After how many more
      impressions, none of them clicked, will its estimate have fallen to exactly {{rival:%}}?
    answer: (a + clicks) / rival - a - b - shown
    unit: impressions
    known:
      - params: {a: 2, b: 48, clicks: 1, shown: 10, rival: 0.02}
        answer: 90
      - params: {a: 4, b: 96, clicks: 3, shown: 20, rival: 0.025}
        answer: 160
      - params: {a: 5, b: 60, clicks: 4, shown: 35, rival: 0.03}
        answer: 200
    traps:
      - answer: clicks / rival - shown
        name: base rate ignored
        why: That is when the raw click rate gets there. The prior adds clicks and impressions of its own.
      - answer: (a + clicks) / rival - shown
        name: wrong denominator
        why: That adds the prior's {{a}} clicks but not its {{a + b}} impressions.
    hints:
      - For the mean, the prior acts as {{a}} clicks in {{a + b}} impressions.
      - How many impressions in all make {{a + clicks}} clicks a rate of {{rival:%}}?
    headline: With the prior it holds {{a + clicks}} clicks, which thin out to {{rival:%}} after {{answer}} more impressions.
    solution: |
      After m more impressions, the posterior mean is
      ({{a}} + {{clicks}})/({{a + b}} + {{shown}} + m).

      That equals {{rival}} when the denominator is {{(a + clicks) / rival}}, so
      m = {{(a + clicks) / rival}} − {{a + b + shown}} = {{answer}}.
    sanity: Each extra real click would buy the ad another {{1 / rival}} impressions.

  - id: why-lasso-gives-zeros
    title: Sparse weights from a prior
    archetype: ml
    patterns: [bayes]
    topic: overfitting
    difficulty: 3
    family: penalty-as-prior
    kind: choice
    minutes: 2
    cue: A penalty is being read as a belief held before the data.
    question: |
      A linear model with an L1 penalty sets many weights to exactly zero. What
      is the right Bayesian reading of this?
    options:
      - text: The fit is the posterior mode under a Laplace prior, which has a kink at zero
        right: true
        why: The kink pulls with constant force, so weak evidence cannot move the mode off zero.
      - text: The fit is the posterior mean under a Laplace prior, which has heavy tails
        name: wrong kind of average
        why: The posterior mean moves smoothly with the data, and is almost never exactly zero.
      - text: The fit is the posterior mode under a Gaussian prior with a very small variance
        name: wrong family
        why: That is L2. Its pull fades to nothing near zero, so weights shrink without vanishing.
      - text: The prior gives each weight a positive probability of being zero
        name: density for probability
        why: A Laplace prior is continuous, so it gives zero no mass. That describes a spike-and-slab prior.
    hints:
      - Take exp of minus the penalty. Which summary of a posterior does an optimiser find?
    headline: L1 is MAP estimation with a Laplace prior, and the zeros belong to the mode alone.
    solution: |
      Minimising negative log-likelihood plus λ|w| maximises likelihood times
      exp(−λ|w|), a Laplace prior. L2 corresponds to a Gaussian prior likewise.

      The L1 penalty has slope ±λ however small w is. If the loss has a gentler
      slope than that at 0, the optimum is exactly 0. The posterior itself is still
      continuous, so a draw from it has no zeros.
    sanity: Minimising (w − 1)²/2 + 2|w| gives 0. With 2w² as the penalty it gives 1/5.
