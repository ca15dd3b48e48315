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
      - params: {v: 4, n: 200}
        answer: 0.0006250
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
    general: |
      A normal prior of variance τ² gives λ = 1/(2τ²) beside a summed negative log-likelihood, and
      1/(2nτ²) beside a mean one.
    steps:
      - question: Minus the log of the prior density is a constant plus c‖w‖². What is c?
        answer: 1 / (2 * v)
        why: A normal density is proportional to exp(−w²/(2 × variance)).
      - question: |
          Minus the log posterior adds that to the summed loss. By what must you divide it all to
          make the loss a mean?
        answer: n
        topic: maximum-likelihood
        why: Dividing the whole objective by a constant does not move its minimum.
      - question: What is λ?
        answer: 1 / (2 * v * n)
        why: The penalty is divided along with the loss.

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
      - params: {a: 2, b: 48, clicks: 3, shown: 10, rival: 0.025}
        answer: 140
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
    general: |
      From a Beta(a, b) prior, k clicks in n impressions give a posterior mean of (a + k)/(a + b +
      n).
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
      - text: The fit is the posterior mode under a Laplace prior
        right: true
        why: The prior's kink at zero pulls with constant force, so weak evidence cannot move the mode.
      - text: The fit is the posterior mean under a Laplace prior
        name: wrong kind of average
        why: The posterior mean moves smoothly with the data, and is almost never exactly zero.
      - text: The fit is the posterior mode under a spike-and-slab prior
        name: density for probability
        why: That prior gives zero a positive probability, and its penalty counts the non-zero weights.
      - text: The fit is the posterior mean under a spike-and-slab prior
        name: wrong family
        why: L1 comes from a continuous prior. Besides, this mean would average the zero with other values.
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

  - id: ridge-slope-by-hand
    title: Ridge with one feature
    archetype: ml
    patterns: []
    topic: overfitting
    difficulty: 2
    family: penalty-as-prior
    kind: number
    params:
      k: 1..14
      x: [2, 3]
      y: [3, 5, 7]
    symbols: [k]
    question: |
      You fit y = wx, with no intercept, to the two points (1, 1) and ({{x}}, {{y}}). You minimise
      the sum of squared errors plus {{k}}w², where k > 0. What is w?
    answer: (1 + x * y) / (1 + x^2 + k)
    model: |
      # The loss is a parabola, so three of its values locate the minimum.
      loss = [(1 - w)^2 + (y - w * x)^2 + k * w^2 for w in [-1, 0, 1]]
      return (loss[0] - loss[2]) / (2 * (loss[0] - 2 * loss[1] + loss[2]))
    traps:
      - answer: (1 + x * y) / (1 + x^2 + 2 * k)
        name: total for average
        why: That suits a mean of the two squared errors.
      - answer: (1 + x * y) / ((1 + x^2) * (1 + k))
        name: special case for general
        why: Dividing by 1 + k is right only when Σx² = 1.
    hints:
      - Write the objective as a function of w, and differentiate.
      - Collect the terms in w. The penalty joins Σx².
    headline: The penalty is added to Σx², which gives {{answer}}.
    solution: |
      The derivative is −2Σx(y − wx) + 2kw. It vanishes at w = Σxy/(Σx² + k), where Σxy =
      {{1 + x * y}} and Σx² = {{1 + x^2}}.
    sanity: As k falls to 0 this is least squares. No finite k makes it exactly 0.
    general: Ridge gives w = (XᵀX + kI)⁻¹Xᵀy, which exists for every k > 0, even with collinear features.
    follow_up: penalty-that-empties-a-lasso

  - id: penalty-that-empties-a-lasso
    title: When the lasso gives up
    archetype: ml
    patterns: []
    topic: overfitting
    difficulty: 3
    family: penalty-as-prior
    kind: number
    cases:
      - {xs: [1, 2, -1], ys: [2, 3, 1]}
      - {xs: [1, 2, 3], ys: [1, 1, 2]}
      - {xs: [2, -1, 1], ys: [-3, 2, 2]}
      - {xs: [1, 3, -2], ys: [2, 2, -1]}
      - {xs: [1, -2, 2], ys: [-1, 4, -2]}
      - {xs: [3, 1, -1], ys: [1, 4, 3]}
    let:
      xy: sum(a * b for a, b in zip(xs, ys))
      xx: sum(a^2 for a in xs)
    question: |
      You fit y = wx, with no intercept, to these points. You minimise the sum of squared errors,
      with no factor of 1/2, plus λ|w|. What is the smallest λ at which the fitted w is exactly 0?

      {{[["Point", 1, 2, 3], ["x", xs], ["y", ys]]:table}}
    answer: 2 * abs(xy)
    model: |
      # The most that a tiny step from 0, either way, saves for each unit of |w|.
      step = 1 / 1000000
      errors = [sum([(ys[i] - w * xs[i])^2 for i in range(3)]) for w in [0, step, -step]]
      return round((errors[0] - min(errors[1], errors[2])) / step, 3)
    traps:
      - answer: abs(xy)
        name: factor of two
        why: That suits half the sum of squared errors.
      - answer: abs(xy) / xx
        name: special case for general
        why: That is the size of the least-squares slope, which is the cut-off only when the curvature is 1.
    hints:
      - Stand at w = 0. What would a tiny step gain, and what would it cost?
      - Compare the slope of the squared error at 0 with the slope of the penalty.
    headline: Zero is best once the penalty's slope matches that of the error at 0, which is {{answer}}.
    solution: |
      At w = 0 the sum of squared errors has slope −2Σxy, and Σxy = {{xy}}. So a small step the
      right way saves {{answer}} for each unit, and costs λ.

      The objective is convex, so 0 is the minimum exactly when λ ≥ {{answer}}.
    sanity: A squared penalty has no slope at 0, which is why ridge never gets there.
    general: With this loss, every lasso weight is 0 exactly when λ ≥ 2|Σxy| for every feature.
    steps:
      - question: What is the derivative of the sum of squared errors with respect to w, at w = 0?
        answer: -2 * xy
        why: It is −2Σx(y − wx), with w = 0.
      - question: |
          If λ were 1, how fast would the objective fall, for each unit of |w|, as you left 0 in the
          better direction?
        answer: 2 * abs(xy) - 1
        why: The penalty rises at the rate λ whichever way you go.
      - question: What is the smallest λ at which leaving 0 no longer pays?
        answer: 2 * abs(xy)
        why: The penalty's slope must cancel the whole gain.
