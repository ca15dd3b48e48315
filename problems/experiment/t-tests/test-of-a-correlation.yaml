set: core
problems:
  - id: smallest-significant-correlation
    title: When a correlation counts
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 3
    family: test-of-a-correlation
    kind: number
    cases:
      - {n: 6, t: 2.776}
      - {n: 8, t: 2.447}
      - {n: 10, t: 2.306}
      - {n: 12, t: 2.228}
      - {n: 18, t: 2.120}
      - {n: 22, t: 2.086}
    question: |
      You have advertising spend and sales for {{n}} independent regions, and take
      them to be jointly normal. The usual t-test of zero correlation rejects at
      the two-sided 5% level when its statistic passes ±{{t}}. Above what value
      is a positive sample correlation significant?
    answer: t / sqrt(t^2 + n - 2)
    tolerance: 1%
    known:
      - {params: {n: 10, t: 2.306}, answer: 0.632}
      - {params: {n: 22, t: 2.086}, answer: 0.423}
    traps:
      - answer: t / sqrt(n - 2)
        name: residual variance ignored
        why: The standard error of r also has a factor √(1 − r²).
      - answer: t^2 / (t^2 + n - 2)
        name: square root forgotten
        why: That is the threshold for r².
    hints:
      - This is the test of a regression slope. How many degrees of freedom are left?
      - The statistic is r√(n − 2)/√(1 − r²). Solve for r.
    headline: Invert t = r√(n − 2)/√(1 − r²) to get {{answer}}.
    solution: |
      Fitting a line leaves {{n - 2}} degrees of freedom, and t² is the explained share
      over the unexplained share per degree of freedom: t² = {{n - 2}}r²/(1 − r²).

      So r² = t²/(t² + {{n - 2}}), and r = {{t}}/√({{t}}² + {{n - 2}}) = {{answer}}.
    sanity: For large n this is about 2/√n, so with 10,000 points even r = 0.02 is significant. Significant does not mean strong.
