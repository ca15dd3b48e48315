set: core
problems:
  - id: combine-two-gauges
    title: Combining a good gauge with a poor one
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 2
    family: precision-weighting
    kind: number
    params:
      a: [2, 3, 5, 6]
      b: [4, 6, 8, 12]
    where: 1.3 < b / a <= 3
    let:
      w: b^2 / (a^2 + b^2)
    question: |
      Two gauges each measure the same depth once. Their errors are independent
      with mean 0, and have standard deviations {{a}} cm and {{b}} cm. You report a
      weighted average of the two readings. With the best weights, what is the
      standard deviation of your error, in cm?
    answer: a * b / sqrt(a^2 + b^2)
    unit: cm
    model: |
      return w * normal(100, a) + (1 - w) * normal(100, b) - 100
    report: sd
    known:
      - params: {a: 3, b: 4}
        answer: 2.40000
    traps:
      - answer: sqrt(a^2 + b^2) / 2
        name: equal weights assumed
        why: That is the plain average. The better gauge deserves more weight.
      - answer: a
        name: information discarded
        why: That is the better gauge alone. The poorer one still adds information.
    hints:
      - Write the variance with weight w on the first gauge and 1 − w on the second.
      - The best weights are proportional to one over the variances.
    headline: Weight by inverse variance, so that precisions add, and the error is {{answer:decimal}} cm.
    solution: |
      With weight w on the first gauge, the variance is {{a^2}}w² + {{b^2}}(1 − w)². Its
      derivative is zero at w = {{w}}.

      The variance is then 1/(1/{{a^2}} + 1/{{b^2}}) = {{a^2 * w}}, whose root is {{answer}}.
    sanity: It is below {{a}} cm, the better gauge's error. Two equal gauges would divide the error by √2.
