set: core
problems:
  - id: explain-evidence-lower-bound
    title: Where the evidence lower bound comes from
    archetype: ml
    patterns: []
    topic: latent-variables
    difficulty: 4
    family: evidence-lower-bound
    kind: explain
    minutes: 4
    question: |
      A variational autoencoder maximises a lower bound rather than the likelihood
      itself. Derive the bound, say when it is tight, and explain how gradients
      get through the sampling step.
    points:
      - The likelihood p(x) is an integral over the latent z, which is intractable.
      - It equals the mean of p(x, z)/q(z) under the encoder's distribution q.
      - Jensen's inequality moves the logarithm inside the mean, giving a lower bound.
      - The bound is expected reconstruction log-likelihood less the KL divergence from q to the prior.
      - The gap is KL(q ‖ posterior), so the bound is tight when q is the true posterior.
      - Writing z = μ + σε, with ε standard normal, makes the sample differentiable in μ and σ.
    hints:
      - Multiply and divide by q(z) inside the integral for p(x).
    headline: Write the likelihood as an expectation under the encoder, apply Jensen, and sample noise that does not depend on the weights.
    solution: |
      For any q that covers the posterior, p(x) = E[p(x, z)/q(z)] with z drawn from q.
      The logarithm is concave, so ln p(x) ≥ E[ln p(x, z) − ln q(z)], which is
      E[ln p(x | z)] − KL(q ‖ prior).

      Subtracting the bound from ln p(x) leaves KL(q ‖ p(z | x)). Raising the bound
      therefore improves the model, brings q nearer the posterior, or both.

      A draw from q cannot be differentiated as it stands. But a shifted and scaled
      normal is normal, so draw ε and set z = μ + σε. The randomness is now an
      input, and backpropagation gives an unbiased gradient.
    sanity: If q is the posterior, p(x, z)/q(z) is the constant p(x), and Jensen's inequality is an equality.

  - id: bound-with-a-two-way-latent
    title: An ELBO small enough to compute
    archetype: ml
    patterns: []
    topic: latent-variables
    difficulty: 3
    family: evidence-lower-bound
    kind: number
    params:
      a: [0.1, 0.2, 0.3]
      b: [0.02, 0.05]
    question: |
      A latent z is 0 or 1. For the observed x, the joint probabilities p(x, z) are {{a}} and {{b}}.
      Your approximate posterior q gives each value 1/2. By how much does the evidence lower bound
      fall short of ln p(x)? Use natural logarithms.
    answer: log((a + b) / (2 * sqrt(a * b)))
    model: return log(a + b) - log(choice([a, b]) / (1/2))
    traps:
      - answer: kl_divergence([a / (a + b), b / (a + b)], [1/2, 1/2], base=e)
        name: kl reversed
        why: The bound averages over q.
      - answer: log((a + b) / sqrt(a * b))
        name: case left out
        why: The bound includes the entropy of q, which is ln 2.
    hints:
      - The bound is the mean of ln(p(x, z)/q(z)) under q.
      - The evidence p(x) is the sum of the two joint probabilities.
    headline: The gap is KL(q ‖ posterior), which is {{answer:.3f}}.
    solution: |
      The ratios p(x, z)/q(z) are {{2 * a:decimal}} and {{2 * b:decimal}}. The log of their mean is
      ln p(x) = {{log(a + b):.3f}}, and the mean of their logs is the bound,
      {{log(2 * sqrt(a * b)):.3f}}. The gap is {{answer:.3f}}.
    sanity: Equal joint probabilities would make q the posterior, and the gap 0.
    general: ln p(x) − ELBO = KL(q ‖ posterior).
    steps:
      - question: What is p(x)?
        kind: probability
        answer: a + b
        why: Sum over the latent.
      - question: What is the mean of ln(p(x, z)/q(z)) under q?
        answer: log(2 * sqrt(a * b))
        why: This is the bound.
      - question: How far is that below ln p(x)?
        answer: log((a + b) / (2 * sqrt(a * b)))
        topic: information-theory
        why: By Jensen's inequality the gap cannot be negative.

  - id: variance-under-mean-field
    title: How overconfident is mean-field inference?
    archetype: ml
    patterns: []
    topic: latent-variables
    difficulty: 5
    family: evidence-lower-bound
    kind: number
    params:
      r: [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
    symbols: [r]
    question: |
      The true posterior of two parameters is jointly normal, with variances 1 and correlation
      {{r}}, where 0 < r < 1. You approximate it by two independent normals, choosing their means
      and variances to maximise the evidence lower bound. What variance does each get?
    answer: 1 - r^2
    model: |
      # Four points with the moments of q give its mean of a quadratic. Search for the best variance.
      best, best_bound = 0, -1000
      for step in range(1, 101):
          s = sqrt(step / 100)
          bound = 2 * log(s) - mean([(x^2 - 2 * r * x * y + y^2) / (2 * (1 - r^2)) for x in [-s, s] for y in [-s, s]])
          if bound > best_bound:
              best, best_bound = step / 100, bound
      return best
    traps:
      - answer: 1
        name: kl reversed
        why: Matching the marginals minimises KL(posterior ‖ q). The bound uses the other direction.
      - answer: 1 - r
        name: special case for general
        why: That is the variance along the narrowest direction, which is not an axis.
    hints:
      - The bound is the mean log posterior under q, plus the entropy of q, plus a constant.
      - The log posterior is −(x² − 2rxy + y²)/(2(1 − r²)) plus a constant. What happens to xy under q?
    headline: Each gets its conditional variance, {{answer}}, and not its marginal one.
    solution: |
      The best means are the true ones, which you can take as 0. Under q the cross term of the log
      posterior then averages 0, so a coordinate with variance v adds −v/(2(1 − r²)) to the bound.
      Its entropy adds ½ ln v.

      The derivative vanishes at v = 1 − r².
    sanity: At r = 0 it is exact. At r = 0.99 the error bars are seven times too narrow.
    general: |
      For a normal posterior, mean-field variances are the reciprocals of the diagonal of the
      precision matrix.
    steps:
      - question: |
          The log posterior is −(x² − 2rxy + y²)/(2(1 − r²)) plus a constant, with the means at 0.
          What is the mean of xy under a centred q?
        answer: 0
        why: The coordinates are independent under q.
      - question: How fast does the mean log posterior fall as the variance v of x under q rises?
        answer: 1 / (2 * (1 - r^2))
        why: Only the x² term depends on it.
      - question: The entropy of q adds ½ ln v. Which v maximises the sum?
        answer: 1 - r^2
        topic: information-theory
        why: Set 1/(2v) equal to that rate.
