set: core
problems:
  - id: noise-model-behind-a-loss
    title: The noise that a loss assumes
    archetype: ml
    patterns: []
    topic: information-theory
    difficulty: 2
    family: loss-as-likelihood
    kind: choice
    minutes: 1.5
    cases:
      - {loss: absolute, noise: Laplace, summary: median}
      - {loss: squared, noise: Gaussian, summary: mean}
    question: |
      Your delivery times are strongly skewed, even for a given input. You train a
      very flexible model on plenty of them, by minimising mean {{loss}} error.
      Which assumed noise would make this maximum likelihood, and what does the
      model in fact learn to predict for each input?
    options:
      - text: Laplace noise, and the median time
        right: loss == "absolute"
        name: wrong metric
        why: These go with absolute error, since a Laplace density falls as exp(−|error|/b).
      - text: Gaussian noise, and the mean time
        right: loss == "squared"
        name: wrong metric
        why: These go with squared error, since a Gaussian density falls as exp(−error²/(2σ²)).
      - text: Laplace noise, and the likeliest time
        name: wrong kind of average
        why: Neither loss seeks the mode. On skewed data, the mode, median and mean all differ.
      - text: Gaussian noise, and the median time
        name: wrong kind of average
        why: Gaussian noise gives squared error, which seeks the mean even when the real data are skewed.
    hints:
      - Which density has this loss as minus its logarithm?
    headline: Mean {{loss}} error is a {{noise}} negative log-likelihood, and is least at the {{summary}}.
    solution: |
      Minus the log of a Gaussian density is a squared error, up to constants. Its
      derivative vanishes when the errors sum to zero, which is at the mean.

      Minus the log of a Laplace density is an absolute error. Its slope is zero
      when as many errors are positive as negative, which is at the median.

      Cross-entropy comes from a categorical likelihood in the same way. Not
      every loss does: hinge loss is no normalised likelihood.
    sanity: For times of 1, 2 and 9, squared error is least at 4 and absolute error at 2.
