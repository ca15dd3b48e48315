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
        name: estimate taken as truth
        why: Noise in the outcome averages out. Noise in the predictor flattens the line, whatever the sample size.
      - answer: b * sqrt(v / (v + noise))
        name: covariance for correlation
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
    steps:
      - question: What is the covariance of stamina with the watch's reading?
        topic: covariance
        answer: b * v
        why: Only fitness is common to both.
      - question: What is the variance of the reading?
        answer: v + noise
        why: Independent variances add.
      - question: So what is the slope?
        topic: linear-regression
        answer: b * v / (v + noise)
        why: It is covariance over variance.
    general: Independent noise in the predictor multiplies the slope by Var x/(Var x + Var noise). This is attenuation.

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
        name: estimate taken as truth
        why: That needs a control for fitness itself. After a noisy reading, spending still tells you about fitness.
      - answer: b * v / (v + taste)
        name: evidence ignored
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
    steps:
      - question: |
          Both predictors are noisy readings of fitness. Adding the precision (one over variance) of
          each to that of fitness itself, what is the total?
        topic: bayesian-inference
        answer: precision
        why: For independent normal errors, precisions add.
      - question: What weight does spending get in the best guess at fitness?
        answer: 1 / taste / precision
        why: It gets its share of the total precision.
      - question: So what is its coefficient in predicting stamina?
        answer: b / taste / precision
        why: Expected stamina is {{b}} times expected fitness.
    general: |
      With true slope b, variance v, and noise variances u in the control and t in the other
      feature, that feature gets (b/t)/(1/v + 1/u + 1/t).

  - id: two-surveys-one-income
    title: A second noisy reading to the rescue
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 4
    family: attenuation
    kind: number
    params:
      one: [2, 3, 6]
      r: [0.5, 0.6, 0.75, 0.8]
    question: |
      Spending is linear in true income, plus noise. Two surveys each report true income plus an
      error. The errors have equal variance, and are independent of each other and of everything
      else. In a huge sample the two reports have correlation {{r}}, and the slope of spending on
      the first is {{one}}. What is the slope of spending on the mean of the two reports?
    answer: 2 * one / (1 + r)
    model: |
      income = normal(0, sqrt(r))
      first, second = income + normal(0, sqrt(1 - r)), income + normal(0, sqrt(1 - r))
      both = (first + second) / 2
      # Spending is proportional to income, on the scale that gives the first slope.
      return one * income * both / r, both^2
    report: ratio
    traps:
      - answer: one / r
        name: estimate taken as truth
        why: That is the true slope. The mean of two reports still has noise.
      - answer: one
        name: one noise source ignored
        why: Averaging halves the error's variance, so the slope is flattened less.
    hints:
      - What does the correlation of the two reports say about their noise?
      - Find the true slope, and then attenuate it again.
    steps:
      - question: What share of one report's variance is true income?
        topic: covariance
        answer: r
        why: Only income is common to both, so that share is their correlation.
      - question: What is the slope on true income?
        answer: one / r
        why: The observed slope is the true one times that share.
      - question: So what is the slope on the mean of the reports?
        answer: 2 * one / (1 + r)
        why: With the error's variance halved, the true share is 2r/(1 + r).
    headline: Averaging undoes part of the attenuation, and gives {{answer:decimal}}.
    solution: |
      Let a report have variance 1. Income then has variance {{r}}, so the true slope is
      {{one}}/{{r}} = {{one / r:decimal}}. The mean has variance {{r}} + {{(1 - r) / 2:decimal}},
      so its slope is {{one / r:decimal}} × {{r}}/{{(1 + r) / 2:decimal}} = {{answer:decimal}}.
    general: The mean of k reports has slope kb/(1 + (k − 1)r), where b is the slope on one. It approaches the true b/r.
    sanity: If the reports agreed perfectly, it would stay at {{one}}.
