set: core
problems:
  - id: slope-on-a-noisy-reading
    title: Noise in the predictor
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 3
    family: attenuation
    kind: number
    params:
      b: [4, 6, 10]
      v: [2, 3, 4]
      noise: [1, 2]
      out: [3, 5]
    question: |
      A runner's stamina score is {{b}} × fitness, plus noise of variance {{out}}. Fitness
      has variance {{v}} across runners. A watch reports fitness plus an error of variance
      {{noise}}. Fitness, noise and error are independent. With a huge sample, what is the
      slope from regressing stamina on the watch's reading, with an intercept?
    answer: b * v / (v + noise)
    model: |
      fitness = array(normal(0, sqrt(v), size=4))
      stamina = b * fitness + normal(0, sqrt(out), size=4)
      watch = fitness + normal(0, sqrt(noise), size=4)
      centred = watch - mean(watch)
      return sum(centred * stamina), sum(centred^2)
    report: ratio
    known:
      - params: {b: 3, v: 5, noise: 4, out: 2}
        answer: 1.66667
      - params: {b: 7, v: 1.5, noise: 0.5, out: 9}
        answer: 5.25000
    traps:
      - answer: b
        name: attenuation ignored
        why: Noise in the outcome averages out. Noise in the predictor flattens the line, whatever the sample size.
      - answer: b * sqrt(v / (v + noise))
        name: r for r squared
        why: That factor applies to the correlation. The slope shrinks by its square.
    hints:
      - The slope is a covariance over a variance. Which of them does the watch's error change?
      - The reading has variance {{v}} + {{noise}}.
    headline: The slope shrinks by the share of the reading's variance that is real, to {{answer}}.
    solution: |
      The error is independent of stamina, so the covariance stays at {{b}} × {{v}} = {{b * v}}.
      But the reading's variance is {{v}} + {{noise}} = {{v + noise}}.

      The slope is {{b * v}}/{{v + noise}} = {{answer:decimal}}. The noise in stamina plays no part.
    sanity: A perfect watch gives {{b}}, and a watch that is all error gives 0.
    follow_up: controlling-for-a-noisy-reading

  - id: controlling-for-a-noisy-reading
    title: What a noisy control lets through
    archetype: ml
    patterns: [bayes]
    topic: regression-inference
    difficulty: 4
    family: attenuation
    kind: number
    cue: Two noisy views of one hidden quantity are to be combined into a best guess at it.
    params:
      b: [4, 6, 10]
      v: [2, 3, 4]
      noise: [1, 2]
      taste: [1, 3, 4]
    let:
      precision: 1/v + 1/noise + 1/taste
    question: |
      A runner's stamina score is {{b}} × fitness, plus noise. Fitness has variance {{v}}.
      A watch reports fitness plus an error of variance {{noise}}. Spending on shoes does
      nothing for stamina, and equals fitness plus a personal taste of variance {{taste}}.
      Fitness, noise, error and taste are independent normals. You regress stamina on
      both spending and the watch's reading, with an intercept and a huge sample.
      What is the coefficient on spending?
    answer: b / taste / precision
    model: |
      # With jointly normal data, least squares on a small sample is unbiased for this.
      fitness = array(normal(0, sqrt(v), size=12))
      y = b * fitness + normal(size=12)
      w = fitness + normal(0, sqrt(noise), size=12)
      s = fitness + normal(0, sqrt(taste), size=12)
      det = sum(s * s) * sum(w * w) - sum(s * w)^2
      return (sum(w * w) * sum(s * y) - sum(s * w) * sum(w * y)) / det
    known:
      - params: {b: 3, v: 5, noise: 4, taste: 2}
        answer: 1.57895
      - params: {b: 7, v: 1.5, noise: 0.5, taste: 6}
        answer: 0.411765
    traps:
      - answer: 0
        name: proxy taken as exact
        why: That needs a control for fitness itself. After a noisy reading, spending still tells you about fitness.
      - answer: b * v / (v + taste)
        name: control left out
        why: That is the slope on spending alone. The watch removes some of the confounding.
    hints:
      - The regression estimates {{b}} times the expected fitness, given both predictors.
      - Treat them as two noisy measurements of fitness, and weight each by its precision, with the prior as a third.
    headline: Spending is just a second noisy reading of fitness, and earns a coefficient of {{answer}}.
    solution: |
      E[stamina | both] = {{b}} × E[fitness | both], which for normals is linear, so
      least squares finds it.

      The posterior mean of fitness weights the prior, the watch and spending by their
      precisions: {{1/v}}, {{1/noise}} and {{1/taste}}. These total {{precision}}, so spending has
      weight {{1 / taste / precision}}.

      Its coefficient is {{b}} × {{1 / taste / precision}} = {{answer}}, although its true effect is 0.
    sanity: A perfect watch would give 0, and a useless one would give the uncontrolled slope, {{b * v / (v + taste)}}.
