set: core
problems:
  - id: beta-from-mean-and-spread
    title: A Beta from its mean and spread
    archetype: puzzle
    patterns: []
    topic: choosing-a-distribution
    difficulty: 3
    family: moments-to-parameters
    kind: number
    params:
      m: [0.1, 0.2, 0.4, 0.8]
      sd: [0.05, 0.1]
    let:
      total: m * (1 - m) / sd^2 - 1
    where: total < 70 and total * m > 1/2
    question: |
      Across a marketplace's sellers, the true share of orders reviewed has mean
      {{m}} and standard deviation {{sd}}. You model it as Beta(a, b), with density
      proportional to x^(a − 1) (1 − x)^(b − 1). What value of a + b matches
      both figures?
    answer: total
    known:
      - params: {m: 0.2, sd: 0.1}
        answer: 15
      - params: {m: 0.4, sd: 0.2}
        answer: 5
      - params: {m: 0.1, sd: 0.05}
        answer: 35
    traps:
      - answer: m * total
        name: part for whole
        why: That is a alone. Add b.
      - answer: m * (1 - m) / sd - 1
        name: sd for variance
        why: That puts the standard deviation where the variance belongs.
    hints:
      - The mean fixes a/(a + b). The spread then fixes a + b.
      - The variance is like that of a sample proportion, with a + b + 1 in place of the sample size.
    steps:
      - question: What would the variance be if every seller's share were 0 or 1, with the same mean?
        answer: m * (1 - m)
        why: That is a Bernoulli variable, the most spread out that a share with this mean can be.
      - question: How many times larger is that than the actual variance?
        answer: total + 1
        why: Divide {{m * (1 - m):decimal}} by the square of the standard deviation, {{sd^2:decimal}}.
      - question: The uniform is Beta(1, 1), with mean 1/2 and variance 1/12. What is the same ratio for it?
        answer: 3
        why: It is 1/4 over 1/12, which is one more than its a + b. The ratio is a + b + 1 for every Beta.
      - question: So what is a + b for the sellers?
        answer: total
        why: Take 1 from their ratio of {{total + 1}}.
    headline: A Beta's variance is m(1 − m)/(a + b + 1), where m is its mean, so a + b = {{answer}}.
    solution: |
      Write s = a + b. A Beta has mean m = a/s and mean square a(a + 1)/(s(s + 1)). Subtracting m² leaves a variance of
      m(1 − m)/(s + 1).

      So s + 1 = {{m * (1 - m):decimal}}/{{sd^2:decimal}} = {{total + 1}}, and s = {{answer}}.

      Splitting it by the mean gives a = {{m * total:decimal}} and b = {{(1 - m) * total:decimal}}.
    sanity: The uniform has mean 1/2 and variance 1/12, and the formula gives 3 − 1 = 2, which is Beta(1, 1).
