set: core
problems:
  - id: team-with-two-roles
    title: A team with a lead and a deputy
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 1
    family: choose-in-stages
    kind: count
    params:
      n: 7..12
      k: 4..6
    question: |
      From {{n}} engineers you form a team of {{k}}. One member is the lead, a different
      member is the deputy, and the rest have no special role. How many different
      teams are there, if a change of lead or deputy makes a different team?
    answer: comb(n, k) * k * (k - 1)
    unit: teams
    known:
      - {params: {n: 7, k: 4}, answer: 420}
      - {params: {n: 8, k: 5}, answer: 1120}
    traps:
      - answer: perm(n, k)
        name: order counted twice
        why: That gives every member a distinct role, but the {{k - 2}} ordinary members have no order.
      - answer: comb(n, k) * comb(k, 2)
        name: orders not counted
        why: That picks two officers without saying which of them leads.
    hints:
      - Build the team in stages. In which stages does order matter?
      - Choose the members first, then hand out the two roles.
    headline: Choose the members, then the lead, then the deputy, in {{answer}} ways.
    solution: |
      The members can be chosen in C({{n}}, {{k}}) = {{comb(n, k)}} ways. Whoever they are, there are
      {{k}} choices of lead and then {{k - 1}} of deputy.

      The number of options at each stage does not depend on the earlier choices, so the counts
      multiply: {{comb(n, k)}} × {{k}} × {{k - 1}} = {{answer}}.
    general: |
      A team of k from n, with r different roles for different members, can be formed in C(n, k) ×
      k!/(k − r)! ways.
    sanity: Choosing the officers first gives the same, {{n}} × {{n - 1}} × C({{n - 2}}, {{k - 2}}) = {{n * (n - 1) * comb(n - 2, k - 2)}}.

  - id: two-pair-short-deck
    title: Two pair
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 3
    family: choose-in-stages
    kind: probability
    params:
      ranks: [6, 7, 8, 9, 10, 13]
    let:
      hands: comb(ranks, 2) * 36 * 4 * (ranks - 2)
    question: |
      A deck has {{ranks}} ranks in each of four suits. You are dealt five cards from the
      shuffled deck. What is the probability of getting two cards of one rank, two of
      a second rank and one of a third?
    answer: hands / comb(4 * ranks, 5)
    model: |
      hand = sample(range(4 * ranks), 5) // 4
      return distinct(hand) == 3 and max([count(hand, card) for card in hand]) == 2
    known:
      - {params: {ranks: 13}, answer: 198/4165}
    traps:
      - answer: 2 * hands / comb(4 * ranks, 5)
        name: order counted twice
        why: Choosing a first pair and then a second counts each hand twice, since the pairs play the same role.
      - answer: comb(ranks, 2) * 36 * (4 * ranks - 4) / comb(4 * ranks, 5)
        name: constraint ignored
        why: That lets the fifth card match one of the pairs, which makes a full house.
    hints:
      - Choose the ranks first and the suits afterwards.
      - Is "kings and queens" a different hand from "queens and kings"?
    steps:
      - question: |
          In how many ways can you choose which two ranks are paired?
        answer: comb(ranks, 2)
        why: |
          The two pairs play the same part, so their order does not matter.
      - question: |
          With those ranks fixed, in how many ways can you choose the suits of both pairs and the
          fifth card?
        answer: 36 * 4 * (ranks - 2)
        why: |
          Each pair has C(4, 2) = 6 choices of suits, and {{4 * ranks - 8}} cards are of another
          rank.
      - question: |
          What is the probability of such a hand?
        kind: probability
        answer: hands / comb(4 * ranks, 5)
        why: |
          Multiply the stages to get {{hands}}, and divide by the {{comb(4 * ranks, 5)}} equally
          likely hands.
    headline: Choose two ranks together, two suits for each, and an odd card, for {{answer}}.
    solution: |
      The two paired ranks are an unordered choice: C({{ranks}}, 2) = {{comb(ranks, 2)}}. Each pair takes two of four suits,
      in 6 ways. The last card is any of the {{4 * ranks - 8}} of another rank.

      That makes {{comb(ranks, 2)}} × 6 × 6 × {{4 * ranks - 8}} = {{hands}} hands out of
      C({{4 * ranks}}, 5) = {{comb(4 * ranks, 5)}}, a probability of {{answer}}.
    general: With r ranks in four suits, two pair has probability 144(r − 2) C(r, 2)/C(4r, 5).
    sanity: Choosing the odd card first gives the same count, {{4 * ranks}} × C({{ranks - 1}}, 2) × 36 = {{4 * ranks * comb(ranks - 1, 2) * 36}}.

  - id: which-counting-formula
    title: Order and replacement
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 1
    family: choose-in-stages
    kind: choice
    minutes: 1
    cases:
      - {which: 1, task: "give each of 4 named services one of N regions, where services may share a region"}
      - {which: 2, task: "give each of 4 named services one of N regions, where no two may share a region"}
      - {which: 3, task: "pick 4 different regions out of N to shut down together"}
      - {which: 4, task: "spread 4 identical servers over N regions, where a region may take any number"}
    question: |
      You need to {{task}}. In how many ways can it be done?
    options:
      - text: N × N × N × N
        right: which == 1
        name: wrong counting formula
        why: This counts choices in which order matters and repeats are allowed.
      - text: N(N − 1)(N − 2)(N − 3)
        right: which == 2
        name: wrong counting formula
        why: This counts choices in which order matters and repeats are forbidden.
      - text: C(N, 4)
        right: which == 3
        name: wrong counting formula
        why: This counts choices in which order does not matter and repeats are forbidden.
      - text: C(N + 3, 4)
        right: which == 4
        name: wrong counting formula
        why: This counts choices in which order does not matter and repeats are allowed.
    hints:
      - Can a region be used twice? Does swapping two of the four choices give a different outcome?
    headline: Here order {{"matters" if which < 3 else "does not matter"}} and repeats are {{"allowed" if which in [1, 4] else "forbidden"}}.
    solution: |
      Two questions pick the formula: does order matter, and may a choice repeat? Named things make
      order matter; identical things, or a plain set, do not.

      | | Repeats | No repeats |
      | --- | --- | --- |
      | Ordered | N⁴ | N(N − 1)(N − 2)(N − 3) |
      | Unordered | C(N + 3, 4) | C(N, 4) |

      Multiplying counts does not need the steps to be independent. It needs only the *number* of options
      at each step to be the same whatever came before.
    general: For k choices from N, the four counts are N^k, N!/(N − k)!, C(N, k) and C(N + k − 1, k).
    sanity: Try N = 4. The four formulas give 256, 24, 1 and 35, which are easy to tell apart.
