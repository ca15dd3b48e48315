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
        name: one tail for two
        why: That is two-sided, but the direction was fixed beforehand.
    hints:
      - Which results would favour the new recipe as much as this one, or more?
      - Under the null, all 2^{{n}} lists of picks are equally likely.
    headline: The chance of {{k}} or more heads in {{n}} fair tosses, {{answer}}.
    solution: |
      Under the null the votes are {{n}} fair tosses, with {{2^n}} equally likely outcomes.

      Those with {{k}} or more votes for the new recipe are counted by C({{n}}, j) for j from {{k}}
      up. These are {{[comb(n, j) for j in range(k, n + 1)]}}, which make {{ways}}. So p = {{ways}}/{{2^n}} = {{answer:decimal}}, which is
      {{"significant" if answer <= 0.05 else "not significant"}} at 5%.
    sanity: A unanimous panel would give 1/{{2^n}}, the smallest p-value this test can produce.
    general: With k successes in n trials, the one-sided p-value against a rate p₀ is P(Binomial(n, p₀) ≥ k).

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
    classic: McNemar's test
    general: With b and c disagreements of the two kinds and b < c, p = 2P(Binomial(b + c, 1/2) ≤ b). For large counts, z = (c − b)/√(b + c).
    steps:
      - question: How many of the examples say anything about which classifier is better?
        answer: d
        why: Those that both get right, or both get wrong, cancel from the difference in accuracy.
      - question: Under the null, what is the probability that {{broken}} or fewer of those favour the old classifier?
        kind: probability
        answer: ways / 2^d
        why: Each disagreement is a fair coin toss, so this is a binomial tail.
      - question: What is the two-sided p-value?
        kind: probability
        answer: 2 * ways / 2^d
        why: A split as lopsided the other way would be just as extreme.

  - id: true-level-of-a-card-test
    title: Five per cent that is not
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 3
    family: exact-binomial-test
    kind: probability
    params:
      n: 6..12
    let:
      cut: min(k for k in range(n + 1) if 2 * (1 - binomial_cdf(k - 1, n, 1/2)) <= 0.05)
      ways: sum(comb(n, j) for j in range(cut, n + 1))
    question: |
      A mind reader calls the colour of {{n}} cards, each independently red or black with equal
      chance. You compute the exact two-sided p-value of the number of right calls, and announce a
      discovery if it is at most 0.05. She is only guessing. What is the probability that you
      announce a discovery?
    answer: 2 * ways / 2^n
    model: |
      right = sum(flip(size=n))
      as_extreme = sum(comb(n, j) for j in range(n + 1) if abs(2 * j - n) >= abs(2 * right - n))
      return as_extreme / 2^n <= 0.05
    traps:
      - answer: 0.05
        name: approximation for exact
        why: A count gives only a few possible p-values, and 0.05 is not one of them.
      - answer: ways / 2^n
        name: one tail for two
        why: Very few right calls give as small a p-value as very many.
    hints:
      - Which scores give a p-value of at most 0.05?
      - Work inwards from a perfect score, until the two tails together would pass 5%.
    headline: Only {{2 * ways}} of the {{2^n}} outcomes reject, so the true rate is {{answer}}.
    solution: |
      A score of {{cut}} has p = 2 × {{ways}}/{{2^n}} = {{answer:decimal}}. A score of {{cut - 1}}
      has p = {{2 * (ways + comb(n, cut - 1)) / 2^n:.3f}}, which is too large.

      So you reject on {{cut}} or more right calls, or as many wrong ones, with
      probability {{answer}}. An exact test on a count is conservative: its true level is usually
      below the stated one.
    sanity: With five cards even a perfect score has p = 1/16, so you could never reject.
    general: A discrete test's true level is the largest attainable p-value that does not exceed α, or 0 if there is none.
    steps:
      - question: What is the two-sided p-value of a perfect score?
        kind: probability
        answer: 2 / 2^n
        why: All right and all wrong are equally extreme.
      - question: What is the lowest score above half that still has p ≤ 0.05?
        answer: cut
        why: Add binomial terms from the top, doubling for the other tail, and stop before 5% is passed.
      - question: What is the probability that a guesser's score is significant?
        kind: probability
        answer: 2 * ways / 2^n
        why: It is the probability of those two tails, which is that score's own p-value.
