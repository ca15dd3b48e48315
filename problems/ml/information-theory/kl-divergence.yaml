set: core
problems:
  - id: bits-wasted-by-a-stale-model
    title: The price of the wrong distribution
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 2
    family: kl-divergence
    kind: number
    cases:
      - {ps: [1/2, 1/4, 1/8, 1/8]}
      - {ps: [1/2, 1/8, 1/4, 1/8]}
      - {ps: [1/4, 1/2, 1/8, 1/8]}
      - {ps: [1/4, 1/4, 1/4, 1/4]}
    params:
      rare: [16, 32]
    let:
      qs: "[1/rare, 1/rare, 1/2 - 2/rare, 1/2]"
    question: |
      A stream has four symbols, drawn independently with probabilities
      {{ps}}. A compressor gives them probabilities
      {{qs}}, in the same order, and spends −log₂ q bits on a
      symbol to which it gives probability q. How many more bits per symbol
      does it spend, on average, than if it knew the true probabilities?
    answer: kl_divergence(ps, qs)
    unit: bits per symbol
    model: |
      symbol = choice(range(4), weights=ps)
      spent = -log(qs[symbol]) / log(2)
      ideal = -log(ps[symbol]) / log(2)
      return spent - ideal
    traps:
      - answer: cross_entropy(ps, qs)
        name: wrong metric
        why: That is the whole cost per symbol. Even the true probabilities cost {{entropy(ps):decimal}} bits.
      - answer: kl_divergence(qs, ps)
        name: kl reversed
        why: That averages over the compressor's beliefs. Symbols arrive by the true probabilities.
    hints:
      - Find the average cost under each set of probabilities. Which set decides how often a symbol appears?
      - The excess is the sum of p log₂(p/q).
    headline: Cross-entropy less entropy is the KL divergence, {{answer:decimal}} bits.
    solution: |
      In bits, the compressor spends {{log2(rare)}}, {{log2(rare)}}, {{-log2(qs[2]):.3f}} and 1 on the four symbols.
      Weighted by the true probabilities, that is {{cross_entropy(ps, qs):decimal}} bits: the cross-entropy.

      Knowing the truth would cost the entropy, {{entropy(ps):decimal}} bits. The difference,
      KL(p ‖ q), is {{answer:decimal}}.
    sanity: Some symbols are cheaper than they should be, but the average excess can never be negative.
    general: Coding outcomes from p as if they came from q wastes KL(p ‖ q) = Σ p log₂(p/q) bits each.

  - id: latent-code-kl-penalty
    title: The KL term of an autoencoder
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 3
    family: kl-divergence
    kind: number
    params:
      mu: [1, 2, 3]
      s: [1/4, 1/2, 3]
    question: |
      For one input, a variational autoencoder's encoder outputs a normal
      distribution q with mean {{mu}} and standard deviation {{s}}. The prior p is
      standard normal. What is KL(q ‖ p), in nats?
    answer: (mu^2 + s^2 - 1) / 2 - log(s)
    unit: nats
    model: |
      z = normal(mu, s)
      q = exp(-((z - mu) / s)^2 / 2) / (s * sqrt(2 * pi))
      p = exp(-z^2 / 2) / sqrt(2 * pi)
      return log(q) - log(p)
    traps:
      - answer: ((mu^2 + 1) / s^2 - 1) / 2 + log(s)
        name: kl reversed
        why: That is KL(p ‖ q), which averages over the prior.
      - answer: mu^2 / 2
        name: case left out
        why: That charges only for the shifted mean. The wrong spread costs something too.
    hints:
      - KL(q ‖ p) is the mean of ln q(z) − ln p(z), for z drawn from q.
      - You need only E[(z − μ)²] and E[z²] under q.
    headline: The divergence is (μ² + σ² − 1)/2 − ln σ, here {{answer}}.
    solution: |
      The log ratio is ln q(z) − ln p(z) = −ln σ − (z − μ)²/(2σ²) + z²/2.

      Under q, the middle term averages −1/2, and E[z²] = μ² + σ² = {{mu^2 + s^2}}.
      So KL = −ln({{s}}) − 1/2 + {{(mu^2 + s^2) / 2}} = {{answer}}.
    sanity: It is 0 at μ = 0 and σ = 1, and grows without limit as σ shrinks to 0.
    general: KL(q ‖ p) = (μ² + σ² − 1)/2 − ln σ for a standard normal p. Independent coordinates add.
    steps:
      - question: |
          KL(q ‖ p) averages ln q(z) − ln p(z) over z drawn from q. Now −ln p(z) is z²/2 plus a
          constant. What is the mean of z²/2?
        answer: (mu^2 + s^2) / 2
        topic: expectation
        why: A mean square is the squared mean plus the variance.
      - question: Leaving out the same constant, ln q(z) is −ln σ − (z − μ)²/(2σ²). What is its mean?
        answer: -log(s) - 1/2
        why: The mean of (z − μ)² under q is σ².
      - question: What is the divergence, in nats?
        answer: (mu^2 + s^2 - 1) / 2 - log(s)
        unit: nats
        why: Add the two means. The constants cancel.

  - id: kl-direction-two-modes
    title: Fitting one bump to two
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 4
    family: kl-divergence
    kind: choice
    minutes: 2
    cases:
      - {direction: "KL(p ‖ q)", over: p}
      - {direction: "KL(q ‖ p)", over: q}
    params:
      m: [8, 10, 20]
    question: |
      A target p is an equal mixture of two normals, with means −{{m}} and {{m}} and
      standard deviation 1. You find the single normal q that minimises
      {{direction}}. Roughly what do you get?
    options:
      - text: Mean 0, and standard deviation {{m}}
        right: over == "p"
        name: kl reversed
        why: This minimises KL(p ‖ q), which averages over p and so makes q cover both bumps.
      - text: Mean {{m}} or −{{m}}, and standard deviation 1
        right: over == "q"
        name: kl reversed
        why: This minimises KL(q ‖ p), which averages over q and so keeps q out of the empty middle.
      - text: Mean 0, and standard deviation 1
        name: mean inside function
        why: That puts q where p has almost nothing, and misses both bumps. It is bad in either direction.
      - text: Mean {{m}} or −{{m}}, and standard deviation {{m}}
        name: wrong metric
        why: That covers both bumps less well than a centred normal does, and spills into empty space.
    hints:
      - A KL divergence is an expected log ratio. Over which distribution is the expectation taken?
    headline: '{{direction}} is an average over {{over}}, so it {{"makes q cover both bumps" if over == "p" else "lets q settle on one bump"}}.'
    solution: |
      KL(p ‖ q) is the mean of ln(p/q) under p. It is huge if q misses any of p's
      mass. Minimising it is maximum likelihood, which matches the moments:
      mean 0 and variance {{m^2 + 1}}.

      KL(q ‖ p) is the mean of ln(q/p) under q. It is huge if q strays where p is
      tiny, but ignoring a bump costs only ln 2. Variational inference uses this
      direction, and so tends to understate uncertainty.
    sanity: If p were a single normal, both directions would give q = p and a divergence of 0.
