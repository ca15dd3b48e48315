set: core
problems:
  - id: coin-z-statistic
    title: How far from fair
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 1
    family: z-test-of-a-rate
    kind: number
    params:
      n: [100, 400, 900]
      share: [0.57, 0.60, 0.64, 0.42]
    let:
      heads: n * share
      sd: sqrt(n) / 2
    question: |
      A coin shows {{heads}} heads in {{n}} independent tosses. The null hypothesis is
      that it is fair. What is the z statistic for the number of heads? Use the
      standard deviation under the null, with no continuity correction.
    answer: (heads - n/2) / sd
    known:
      - {params: {n: 100, share: 0.6}, answer: 2}
    traps:
      - answer: (heads - n/2) / sd^2
        name: variance for sd
        why: That divides by the variance. A z statistic counts standard deviations.
      - answer: (heads - n/2) / sqrt(n)
        name: wrong spread
        why: One toss adds 1/4 to the variance of the count, not 1.
    hints:
      - What are the mean and variance of the count if the coin is fair?
      - Divide the gap from the mean by the standard deviation.
    headline: The gap from {{n/2}} in units of √{{n}}/2, which is {{answer:decimal}}.
    solution: |
      Under the null the count has mean {{n/2}} and variance {{n}} × 1/2 × 1/2 = {{n/4}},
      so its standard deviation is {{sd}}.

      Then z = ({{heads}} − {{n/2}})/{{sd}} = {{answer:decimal}}. A two-sided 5% test rejects beyond
      ±1.96, so this one {{"rejects" if abs(answer) > 1.96 else "does not reject"}} the null.
    sanity: The same share of heads in four times as many tosses would double z.
