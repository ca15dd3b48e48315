set: core
problems:
  - id: blind-taste-p-value
    title: An exact p-value from a taste test
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 2
    family: exact-binomial-test
    kind: probability
    params:
      n: 7..12
      k: 5..10
    where: 1 <= n - k <= 3 and k > n/2 + 1
    let:
      ways: sum(comb(n, j) for j in range(k, n + 1))
    question: |
      In a blind test, {{n}} tasters each choose, independently, between an old
      recipe and a new one, and {{k}} pick the new one. The null hypothesis is that each picks at
      random. The alternative, fixed beforehand, is that the new recipe is
      preferred. What is the exact one-sided p-value?
    answer: ways / 2^n
    model: |
      votes_for_new = sum(flip(size=n))
      return votes_for_new >= k
    known:
      - {params: {n: 100, k: 60}, answer: 0.0284439668205}
    traps:
      - answer: comb(n, k) / 2^n
        name: point for tail
        why: That is the chance of exactly {{k}}. A p-value also counts everything more extreme.
      - answer: (ways - comb(n, k)) / 2^n
        name: off by one
        why: That leaves out the result that was seen.
      - answer: 2 * ways / 2^n
        name: two tails for one
        why: That is two-sided, but the direction was fixed beforehand.
    hints:
      - Which results would favour the new recipe as much as this one, or more?
      - Under the null, all 2^{{n}} lists of picks are equally likely.
    headline: The chance of {{k}} or more heads in {{n}} fair tosses, {{answer}}.
    solution: |
      Under the null the votes are {{n}} fair tosses, with {{2^n}} equally likely outcomes.

      Those with {{k}} or more votes for the new recipe number
      C({{n}}, {{k}}) + … + C({{n}}, {{n}}) = {{ways}}. So p = {{ways}}/{{2^n}} = {{answer:decimal}}, which is
      {{"significant" if answer <= 0.05 else "not significant"}} at 5%.
    sanity: A unanimous panel would give 1/{{2^n}}, the smallest p-value this test can produce.

  - id: two-classifiers-one-test-set
    title: Only the disagreements count
    archetype: experiment
    patterns: [symmetry]
    topic: hypothesis-testing
    difficulty: 3
    family: exact-binomial-test
    kind: probability
    params:
      fixed: 6..9
      broken: 1..2
      both: [850, 900]
    let:
      d: fixed + broken
      ways: sum(comb(d, j) for j in range(broken + 1))
    question: |
      Two classifiers are scored on the same 1,000 independent examples.

      | | New right | New wrong |
      | --- | --- | --- |
      | Old right | {{both}} | {{broken}} |
      | Old wrong | {{fixed}} | {{1000 - both - d}} |

      What is the exact two-sided p-value of the paired test (McNemar's) of
      the null hypothesis that they are equally accurate?
    answer: 2 * ways / 2^d
    model: |
      favour_new = sum(flip(size=fixed + broken))
      favour_old = fixed + broken - favour_new
      return abs(favour_new - favour_old) >= fixed - broken
    traps:
      - answer: ways / 2^d
        name: one tail for two
        why: A split as lopsided in favour of the old model counts too.
      - answer: 2 * comb(d, broken) / 2^d
        name: point for tail
        why: More lopsided splits belong in the p-value as well.
    cue: If the two are equally good, swapping their names changes nothing, so each disagreement is a fair toss.
    hints:
      - Which examples say anything about which model is better?
      - Under the null, each of the {{d}} disagreements is a fair coin toss.
    headline: A sign test on the {{d}} disagreements, {{answer}}.
    solution: |
      Examples that both get right, or both wrong, add nothing to the difference.
      Under the null each of the other {{d}} favours either model with chance 1/2.

      Of the {{2^d}} outcomes, {{ways}} give the old model {{broken}} or fewer. Doubling for the other
      tail, p = 2 × {{ways}}/{{2^d}} = {{answer:decimal}}.
    sanity: An unpaired test would give p = {{z_p_value(two_proportion_z(both + fixed, 1000, both + broken, 1000)):.2f}}, because it counts the shared difficulty of the examples as noise.
