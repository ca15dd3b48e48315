set: core
problems:
  - id: rare-clicks-wilson-end
    title: An interval that stays above zero
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 3
    minutes: 4
    family: interval-for-a-proportion
    kind: probability
    cases:
      - {end: lower, sign: -1}
      - {end: upper, sign: 1}
    params:
      k: [2, 3, 4]
      n: [20, 50, 100]
      z: 2
    let:
      root: z * sqrt(k * (n - k) / n + z^2 / 4)
    question: |
      An advert gets {{k}} clicks from {{n}} independent views. The Wilson interval
      holds every click rate p for which the observed share is within {{z}}
      standard errors of p, the standard error being worked out from p itself.
      What is its {{end}} end?
    answer: (k + z^2 / 2 + sign * root) / (n + z^2)
    tolerance: 1%
    known:
      - {params: {k: 2, n: 100, z: 1.96, sign: -1}, answer: 0.00550185223497}
      - {params: {k: 2, n: 100, z: 1.96, sign: 1}, answer: 0.070013162942}
    traps:
      - answer: k / n + sign * z * se_proportion(k / n, n)
        name: wald for wilson
        why: That is the Wald interval, which works out the standard error from the observed share.
    hints:
      - At either end, the gap between the observed share and p is exactly {{z}} standard errors.
      - Square ({{k}} − {{n}}p) = ±{{z}}√({{n}}p(1 − p)) to get a quadratic in p.
    headline: The ends are the roots of a quadratic in p, and the {{end}} one is {{answer}}.
    solution: |
      In counts, the ends satisfy ({{k}} − {{n}}p)² = {{z^2}} × {{n}}p(1 − p). Dividing by {{n}} and
      collecting terms, {{n + z^2}}p² − {{2 * k + z^2}}p + {{k^2 / n:decimal}} = 0.

      The roots are ({{k + z^2 / 2}} ± √{{z^2 * (k * (n - k) / n + z^2 / 4):decimal}})/{{n + z^2}}, and the {{end}} one is {{answer}}.

      The centre is the share after adding two clicks and two misses.
    sanity: Both ends are positive, as they must be once anyone has clicked. The Wald interval starts at {{k / n - z * se_proportion(k / n, n):.4f}}.

  - id: wald-real-coverage
    title: How often a 95% interval really covers
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 4
    family: interval-for-a-proportion
    kind: probability
    cases:
      - {n: 5, p: 0.2}
      - {n: 4, p: 0.25}
      - {n: 6, p: 0.1}
      - {n: 8, p: 0.1}
      - {n: 10, p: 0.1}
      - {n: 6, p: 0.2}
      - {n: 5, p: 0.3}
      - {n: 5, p: 0.1}
    let:
      covering: |
        [k for k in range(n + 1) if (k / n - p)^2 <= 4 * k * (n - k) / n^3]
      top: max(covering)
    where: covering == range(1, top + 1)
    question: |
      Parts are faulty independently with probability {{p}}. An inspector who does
      not know this tests {{n}} parts, finds a share s faulty, and reports
      s ± 2√(s(1 − s)/{{n}}) as a 95% interval. What is the exact probability that
      the interval contains {{p}}?
    answer: sum(binomial_pmf(k, n, p) for k in covering)
    model: |
      share = binomial(n, p) / n
      return (share - p)^2 <= 4 * share * (1 - share) / n
    known:
      - params: {n: 30, p: 0.1}
        answer: 0.808521
    traps:
      - answer: 0.95
        name: nominal coverage trusted
        why: That is the label, which rests on a normal approximation that fails here.
      - answer: binomial_cdf(top, n, p)
        name: zero width overlooked
        why: That counts a sample with no faults as a success. Its interval is the single point 0.
    hints:
      - There are only {{n + 1}} possible intervals. Which of them contain {{p}}?
      - Look at a count of 0 first, then find the largest count whose interval still reaches down to {{p}}.
    headline: Only counts from 1 to {{top}} give an interval that covers, and they have probability {{answer:.4f}}.
    solution: |
      With no faults the interval is the single point 0, a miss. That alone has
      probability {{1 - p:decimal}}^{{n}} = {{(1 - p)^n:.4f}}.

      Counts from 1 to {{top}} cover {{p}}. The lower end is
      {{top / n - 2 * se_proportion(top / n, n):.3f}} at {{top}} faults but {{(top + 1) / n - 2 * se_proportion((top + 1) / n, n):.3f}} at {{top + 1}}, and it stays too
      high from there on.

      Adding the binomial probabilities of 1 to {{top}} faults gives {{answer:.4f}}.
    sanity: It cannot exceed {{1 - (1 - p)^n:.4f}}, the chance of seeing any fault. Even 30 parts at a rate of 0.1 give only 81%.
