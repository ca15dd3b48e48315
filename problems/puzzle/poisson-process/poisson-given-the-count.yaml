set: core
problems:
  - id: goals-before-the-break
    title: Goals in the opening minutes
    archetype: puzzle
    patterns: [bayes, symmetry]
    topic: poisson-process
    difficulty: 2
    family: poisson-given-the-count
    kind: probability
    params:
      rate: [3, 4]
      goals: 4..5
      k: 1..2
      early: [15, 20, 40]
    let:
      p: early / 60
    where: binomial_pmf(k, goals, p) > 0.09
    question: |
      Goals in a 60-minute hockey match follow a Poisson process averaging {{rate}} a
      match. You hear only that a match had {{goals}} goals in all. What is the
      probability that exactly {{k}} of them came in the first {{early}} minutes?
    answer: comb(goals, k) * p^k * (1 - p)^(goals - k)
    model: |
      opening = poisson(rate * early / 60)
      later = poisson(rate * (60 - early) / 60)
      given(opening + later == goals)
      return opening == k
    traps:
      - answer: poisson_pmf(k, rate * p)
        name: evidence ignored
        why: That is the chance before you hear the total.
      - answer: p^k * (1 - p)^(goals - k)
        name: orders not counted
        why: That names which goals are the early ones. There are {{comb(goals, k)}} ways to choose them.
    cue: The total is revealed, and you are asked how it was split.
    hints:
      - Given the total, does the rate still matter?
      - Given their number, the goals are scattered independently and uniformly over the match.
    headline: Given the total, each goal is early with chance {{p}}, so the count is binomial and the answer is {{answer}}.
    solution: |
      The early and late counts are independent Poissons. Multiply the chances of {{k}} early
      and {{goals - k}} late, and divide by the chance of {{goals}} in all. The exponentials and the rate cancel.

      What is left is binomial, as if each goal fell uniformly in the match:
      C({{goals}}, {{k}}) × ({{p}})^{{k}} × ({{1 - p}})^{{goals - k}} = {{answer}}.
    sanity: A single goal would be early with probability {{p}}, whatever the scoring rate.
