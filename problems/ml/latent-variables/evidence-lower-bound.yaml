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
