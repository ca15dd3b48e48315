set: core
problems:
  - id: signal-through-relu-layers
    title: Does the signal survive initialisation?
    archetype: ml
    patterns: [symmetry]
    topic: neural-networks
    difficulty: 3
    family: random-initialisation
    kind: number
    cue: Weights centred on zero make a unit as likely to be positive as negative.
    params:
      width: [4, 5]
      v: [0.1, 0.25, 1, 2]
      layers: [2, 3]
    let:
      gain: width * v / 2
    question: |
      A network has {{layers}} fully connected layers of {{width}} units, with a ReLU
      after each and no biases. The weights are independent normals with mean 0
      and variance {{v}}. The input is {{width}} values, all 1. What is the expected
      square of one unit's output in the last layer, after its ReLU?
    answer: gain^layers
    model: |
      h = zeros(width) + 1
      for layer in range(layers):
          h = [max(0, sum(h * normal(0, sqrt(v), size=width))) for unit in range(width)]
      return mean([value^2 for value in h])
    traps:
      - answer: (width * v)^layers
        name: factor of two
        why: That is for linear layers. Each ReLU discards half of the mean square.
      - answer: (width * v / 4)^layers
        name: factor of two
        why: A ReLU halves the mean square. It zeroes half the values, rather than halving each.
    hints:
      - Given a layer's inputs, what is the mean square of a unit before its ReLU?
      - That value is symmetric about 0. How much of its mean square comes from the positive side?
    headline: Each layer multiplies the mean square by {{gain:decimal}}, which gives {{answer:decimal}}.
    solution: |
      If a layer's inputs have mean square m, a unit's weighted sum has mean
      square {{width}} × {{v}} × m, since the cross terms have mean 0.

      The sum is symmetric about 0, so the ReLU keeps half of that. One layer
      multiplies m by {{gain:decimal}}, and {{layers}} layers take it from 1 to {{answer:decimal}}.
    sanity: A weight variance of 2/{{width}} would hold the signal steady at any depth. That is He initialisation.
    general: With width n and weight variance v, L layers multiply the mean square by (nv/2)^L.
    steps:
      - question: What is the expected square of a first-layer unit before its ReLU?
        answer: width * v
        why: It sums {{width}} independent weights of mean 0.
      - question: What is it after the ReLU?
        answer: gain
        why: The sum is symmetric about 0, so the negative side held half.
      - question: What is it after {{layers}} layers?
        answer: gain^layers
        why: Each layer has fresh weights, and applies the same factor.

  - id: explain-gaussians-in-a-network
    title: Three uses of the Gaussian
    archetype: ml
    patterns: []
    topic: neural-networks
    difficulty: 3
    family: random-initialisation
    kind: explain
    minutes: 3
    question: |
      Gaussians appear in weight initialisation, in the RBF kernel and in sampling
      a latent code as μ + σε. Which property of the Gaussian is at work in each,
      and where could something else do the job?
    points:
      - Variances of independent terms add, so weight variance should scale as 1/fan-in, or 2/fan-in with ReLU.
      - That needs only symmetric, independent weights of the right variance, so uniform ones work too.
      - The RBF kernel is a Gaussian-shaped similarity, and assumes nothing about how the data are distributed.
      - Its length scale sets how far a point's influence reaches, trading bias against variance.
      - Shifting and scaling separate the noise from the parameters, as they would in any location-scale family.
    hints:
      - In each case, ask whether you use the whole bell shape or only a mean and a variance.
    headline: Initialisation uses only the variance, the kernel uses the shape as a similarity, and reparameterisation uses shifting and scaling.
    solution: |
      A unit sums n weighted inputs, so its mean square is n times the weight variance
      times that of the inputs. A ReLU halves it. Variance 2/n holds the signal
      steady, and any symmetric distribution with that variance will do.

      The kernel exp(−d²/(2ℓ²)) is a smooth, positive-definite similarity. A small ℓ
      memorises points and a large one blurs them. Other kernels work too: exp(−d/ℓ)
      gives rougher fits.

      With z = μ + σε, the noise ε is free of the parameters, so gradients pass
      through. Any location-scale family allows that. The Gaussian also has a KL
      divergence in closed form.
    sanity: A uniform distribution on ±√(6/n) has variance 2/n, and is a standard initialisation.

  - id: spread-of-attention-scores
    title: Why attention divides by a square root
    archetype: ml
    patterns: []
    topic: neural-networks
    difficulty: 2
    family: random-initialisation
    kind: number
    params:
      d: 1..12
      s: [1, 2, 3]
    symbols: [d]
    question: |
      A query and a key each have {{d}} entries. All the entries are independent, with mean 0 and
      standard deviation {{s}}. What is the standard deviation of their dot product?
    answer: s^2 * sqrt(d)
    model: return sum([normal(0, s) * normal(0, s) for i in range(d)])
    report: sd
    traps:
      - answer: s^2 * d
        name: sds added
        why: Variances add, not standard deviations.
      - answer: s^2 * sqrt(2 * d)
        name: factor of two
        why: That is for a normal vector dotted with itself.
    hints:
      - What is the variance of one product of two entries?
      - The d products are independent.
    headline: The variances of d products add, which gives {{answer}}.
    solution: |
      One product has mean 0 and mean square {{s^2}} × {{s^2}}. The sum of d has d times that
      variance.

      Attention divides by √d so that the scores do not spread out as d grows. Otherwise the softmax
      would put nearly all its weight on one key, and pass back almost no gradient.
    sanity: Four times the entries give twice the spread.
    general: With standard deviations a and b, the dot product has standard deviation ab√d.
