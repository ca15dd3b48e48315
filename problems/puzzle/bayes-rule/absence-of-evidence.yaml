set: core
problems:
  - id: search-came-up-empty
    title: The search that found nothing
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 2
    family: absence-of-evidence
    kind: probability
    params:
      prior: [0.6, 0.75, 0.8, 0.9]
      find: [0.4, 0.5, 0.6]
      n: 2..3
    let:
      missed: prior * (1 - find)^n
    question: |
      A lost drone is in the wood with probability {{prior}}, and otherwise in the lake. If it is
      in the wood, each sweep of the wood finds it with probability {{find}}, independently.
      You sweep the wood {{"twice" if n == 2 else "three times"}} and find nothing. What is the probability that it is
      in the wood?
    answer: missed / (missed + 1 - prior)
    model: |
      in_wood = flip(prior)
      for sweep in range(n):
          given(not (in_wood and flip(find)))
      return in_wood
    traps:
      - answer: missed
        name: joint for conditional
        why: That is the chance that it is there and is missed. Divide by the chance of finding nothing.
      - answer: prior
        name: evidence ignored
        why: Finding nothing is evidence, since it is likelier if the drone is in the lake.
    cue: A failure to find something is itself an observation, likelier under one hypothesis than the other.
    hints:
      - There are two ways to come back empty-handed.
      - If the drone is in the lake, how likely is it that the sweeps find nothing?
    headline: Shrink the wood's weight by the chance of missing every time, and rescale, for {{answer}}.
    solution: |
      The drone is in the wood and missed every time with probability
      {{prior}} × {{1 - find:decimal}}^{{n}} = {{missed:decimal}}.
      It is in the lake, where the sweeps are sure to fail, with probability {{1 - prior:decimal}}.

      Only these two cases remain, so the answer is {{missed:decimal}}/({{missed:decimal}} + {{1 - prior:decimal}}) = {{answer}}.
    general: |
      With a prior p and n independent sweeps that each find it with chance d, it is p(1 − d)ⁿ/(p(1
      − d)ⁿ + 1 − p).
    sanity: Perfect sweeps would take it to 0, and useless ones would leave it at {{prior}}.

  - id: database-single-match
    title: One match in the database
    classic: island problem
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 4
    family: absence-of-evidence
    kind: probability
    params:
      n: [500, 1000, 2000]
      k: [200, 300, 400]
      one_in: [200, 250, 500]
    question: |
      One of an island's {{n:,}} residents, each equally likely, left a trace at a crime scene.
      The culprit is sure to match it, and each other resident matches independently with
      probability 1/{{one_in}}. The police test {{k}} residents chosen at random, and exactly one of
      them matches. What is the probability that this person is the culprit?
    answer: 1 / (1 + (n - k) / one_in)
    model: |
      tested = die(n) <= k
      matches = tested + binomial(k - tested, 1 / one_in)
      given(matches == 1)
      return tested
    traps:
      - answer: 1 - 1 / one_in
        name: conditional reversed
        why: That is the chance that an innocent person fails to match, not that a matching person is guilty.
      - answer: 1 / (1 + (n - 1) / one_in)
        name: evidence ignored
        why: That still counts as suspects the {{k - 1}} people whom the tests have cleared.
    cue: A rare match is given, and the question turns it round into a chance of guilt.
    hints:
      - Who could still be the culprit after the tests?
      - Compare the chance of these exact results if the matcher is guilty with their chance if one named untested resident is.
    steps:
      - question: |
          Apart from the person who matched, how many residents could still be the culprit?
        answer: n - k
        why: |
          The culprit always matches, so only the untested remain.
      - question: |
          How many times as likely are the test results if the person who matched is guilty as if
          one named untested resident is?
        answer: one_in
        why: |
          The match is certain in the first case, and has chance 1/{{one_in}} in the second. The
          non-matches cancel.
      - question: |
          What is the probability that the person who matched is the culprit?
        kind: probability
        answer: 1 / (1 + (n - k) / one_in)
        why: |
          The priors are equal, so weigh {{one_in}} against 1 for each of the {{n - k:,}} untested.
    headline: The matcher has weight 1 and each of the {{n - k:,}} untested has weight 1/{{one_in}}, which gives {{answer}}.
    solution: |
      The {{k - 1}} who failed to match are cleared. The culprit is the matcher or one of the {{n - k:,}} untested residents,
      and all started equally likely.

      Under each of these hypotheses the {{k - 1}} non-matches have the same probability, which cancels. The match itself is
      certain if the matcher is guilty, and has probability 1/{{one_in}} otherwise.

      So the answer is 1/(1 + {{n - k}}/{{one_in}}) = {{answer}}.
    general: |
      With n residents, k tested and a chance match rate f, a lone match is the culprit with
      probability 1/(1 + (n − k)f).
    sanity: If everyone had been tested, a single match would be certain proof, and the formula gives 1.

  - id: bugs-left-after-review
    title: Did the review find them all?
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 5
    family: absence-of-evidence
    kind: probability
    params:
      r: [1/2, 2/3, 3/4]
      find: [1/2, 2/3, 3/4]
      k: 2..3
    let:
      x: r * (1 - find)
    where: abs(find^k / (1 - x)^(k + 1) - 1) > 0.04
    question: |
      A patch contains n bugs with probability ({{1 - r}}) × ({{r}})ⁿ, for n = 0, 1, 2, and so on.
      A review finds each bug independently with probability {{find}}, and reports nothing
      that is not a bug. It finds exactly {{k}}. What is the probability that no bugs remain?
    answer: (1 - x)^(k + 1)
    model: |
      bugs = geometric(1 - r) - 1
      found = binomial(bugs, find)
      given(found == k)
      return bugs == found
    traps:
      - answer: find^k
        name: conditional reversed
        why: That is the chance of finding every bug given that there are {{k}}.
      - answer: 1 - x
        name: evidence ignored
        why: That is the answer when the review finds none. Finding more suggests a buggier patch, with more missed.
    cue: The number found is evidence about a hidden total whose prior is given.
    hints:
      - Write the joint probability that {{k}} bugs are found and m are missed.
      - Drop every factor that does not involve m. What is left?
      - The sum of C(m + k, k) xᵐ over all m ≥ 0 is 1/(1 − x)^(k + 1).
    steps:
      - question: |
          Given the review's result, how many times as likely is it that exactly one bug remains as
          that none does?
        answer: (k + 1) * x
        why: |
          One more bug costs a factor of {{r}}, missing it costs {{1 - find}}, and any of the
          {{k + 1}} could be the one missed.
      - question: |
          Give "none remains" a weight of 1, and "m remain" its weight in proportion. What do all
          the weights add up to?
        answer: 1 / (1 - x)^(k + 1)
        why: |
          They are C(m + {{k}}, {{k}}) × x^m with x = {{x}}. By stars and bars, these are the terms
          of (1 + x + x² + …)^{{k + 1}}.
      - question: |
          What is the probability that no bugs remain?
        kind: probability
        answer: (1 - x)^(k + 1)
        why: |
          Divide its weight of 1 by the total.
    headline: The number missed is negative binomial, and is zero with probability ({{1 - x}})^{{k + 1}} = {{answer}}.
    solution: |
      Finding {{k}} and missing m needs m + {{k}} bugs, and has probability
      ({{1 - r}}) × ({{r}})^(m + {{k}}) × C(m + {{k}}, {{k}}) × ({{find}})^{{k}} × ({{1 - find}})^m.

      As a function of m this is proportional to C(m + {{k}}, {{k}}) × x^m, where x = {{r}} × {{1 - find}} = {{x}}.

      By stars and bars, these weights are the terms of (1 + x + x² + …)^{{k + 1}}, so they add to 1/(1 − x)^{{k + 1}}.
      The weight of m = 0 is 1, so its probability is ({{1 - x}})^{{k + 1}} = {{answer}}.
    general: |
      With a geometric prior of ratio r and a detection chance d, finding k leaves none with
      probability (1 − r(1 − d))^(k + 1).
    sanity: A perfect review has x = 0 and gives 1. Each further bug found makes it less likely that the patch is now clean.
