set: core
problems:
  - id: exactly-k-visitors-buy
    title: Exactly so many buyers
    archetype: puzzle
    patterns: []
    topic: binomial-distribution
    difficulty: 1
    family: binomial-probabilities
    kind: probability
    params:
      n: [5, 6, 8, 10]
      k: 2..3
      p: [0.2, 0.3, 0.4]
    question: |
      Each of {{n}} visitors to a stall buys something with probability {{p}},
      independently of the others. What is the probability that exactly {{k}} of them buy?
    answer: comb(n, k) * p^k * (1 - p)^(n - k)
    model: |
      return sum(flip(p, size=n)) == k
    known:
      - params: {n: 10, k: 3, p: 0.2}
        answer: 0.201326592
      - params: {n: 10, k: 3, p: 0.5}
        answer: 0.1171875
      - params: {n: 10, k: 7, p: 0.05}
        answer: 0.00000008037890625
    traps:
      - answer: p^k * (1 - p)^(n - k)
        name: orders not counted
        why: That is the chance for one named set of buyers. There are {{comb(n, k)}} such sets.
      - answer: comb(n, k) * p^k
        name: constraint ignored
        why: That does not require the other {{n - k}} visitors to leave without buying.
    hints:
      - What is the chance that the first {{k}} buy and the rest do not?
      - In how many ways can the buyers be chosen?
    headline: The count is binomial, so C({{n}}, {{k}}) × {{p}}^{{k}} × {{1 - p:decimal}}^{{n - k}} = {{answer:decimal}}.
    solution: |
      One named set of {{k}} buyers, with the other {{n - k}} not buying, has probability
      {{p}}^{{k}} × {{1 - p:decimal}}^{{n - k}}.

      There are C({{n}}, {{k}}) = {{comb(n, k)}} such sets, and no two can happen together. Multiplying gives {{answer:decimal}}.
    general: |
      n independent trials with one chance p give exactly k successes with probability C(n, k) p^k (1 − p)^(n
      − k).
    sanity: Summed over every possible number of buyers, these terms expand ({{p}} + {{1 - p:decimal}})^{{n}} = 1.

  - id: enough-replicas-for-a-quorum
    title: Enough replicas answer
    archetype: puzzle
    patterns: []
    topic: binomial-distribution
    difficulty: 2
    family: binomial-probabilities
    kind: probability
    params:
      n: [6, 7, 8, 10]
      p: [0.6, 0.7, 0.8]
    let:
      q: 1 - p
    question: |
      A write is sent to {{n}} replicas. Each answers in time with probability {{p}},
      independently of the others. The write succeeds if {{n - 2}} or more answer in time.
      What is the probability that it succeeds?
    answer: p^n + n * p^(n - 1) * q + comb(n, 2) * p^(n - 2) * q^2
    model: |
      return sum(flip(p, size=n)) >= n - 2
    known:
      - params: {n: 10, p: 0.7}
        answer: 0.3827827864
    traps:
      - answer: comb(n, 2) * p^(n - 2) * q^2
        name: point for tail
        why: That is the chance that exactly {{n - 2}} answer. More will do too.
      - answer: p^n + n * p^(n - 1) * q
        name: off by one
        why: That needs more than {{n - 2}} answers. Exactly {{n - 2}} is enough.
    hints:
      - How many replicas may be late?
      - Add the binomial chances of none, one and two being late.
    headline: At most two may be late, and those three binomial terms add to {{answer:decimal}}.
    solution: |
      The number that are late is binomial, with {{n}} trials and probability {{q:decimal}}. It must be 0, 1 or 2.

      - None: {{p}}^{{n}} = {{p^n:decimal}}
      - One: {{n}} × {{p}}^{{n - 1}} × {{q:decimal}} = {{n * p^(n - 1) * q:decimal}}
      - Two: {{comb(n, 2)}} × {{p}}^{{n - 2}} × {{q:decimal}}² = {{comb(n, 2) * p^(n - 2) * q^2:decimal}}

      The total is {{answer:decimal}}.
    general: |
      At most m of n independent trials fail, each with chance q, with probability Σ C(n, j) q^j (1 − q)^(n −
      j), for j from 0 to m.
    sanity: It exceeds {{p^(n - 2):decimal}}, the chance that {{n - 2}} named replicas all answer.

  - id: passengers-bumped
    title: An overbooked shuttle
    archetype: puzzle
    patterns: []
    topic: binomial-distribution
    difficulty: 3
    family: binomial-probabilities
    kind: number
    params:
      seats: [6, 8, 10]
      p: [0.7, 0.8, 0.9]
      voucher: [100, 200]
    let:
      sold: seats + 2
      everyone: p^sold
      all_but_one: sold * p^(sold - 1) * (1 - p)
    question: |
      A shuttle has {{seats}} seats, and {{sold}} tickets are sold. Each holder turns up with probability
      {{p}}, independently. Everyone who turns up and gets no seat is paid \${{voucher}}. What is the expected
      total paid, in dollars?
    answer: voucher * (2 * everyone + all_but_one)
    unit: dollars
    model: |
      return voucher * max(0, sum(flip(p, size=sold)) - seats)
    traps:
      - answer: voucher * (everyone + all_but_one)
        name: probability for expectation
        why: That pays once whenever the shuttle is over-full. If everyone comes, two are paid.
      - answer: voucher * max(0, sold * p - seats)
        name: mean inside function
        why: That is the cost for an average turnout. Empty seats on one trip do not offset a shortage on another.
    hints:
      - Which turnouts cost anything, and how much does each cost?
      - Weight each cost by its binomial probability.
    steps:
      - question: What is the probability that two people are left without a seat?
        kind: probability
        answer: everyone
        why: All {{sold}} must turn up.
      - question: What is the probability that exactly one is left without a seat?
        kind: probability
        answer: all_but_one
        why: Exactly one holder stays away, and it can be any of {{sold}}.
      - question: What is the expected total paid, in dollars?
        unit: dollars
        answer: voucher * (2 * everyone + all_but_one)
        why: The first case costs {{2 * voucher}} and the second {{voucher}}.
    headline: Pay twice if everyone comes and once if all but one do, which averages {{answer:.2f}} dollars.
    solution: |
      The turnout is binomial, and only its top two values cost anything. All {{sold}} come with probability
      {{p}}^{{sold}} ≈ {{everyone:.4f}}. Exactly {{sold - 1}} come with probability {{sold}} ×
      {{p}}^{{sold - 1}} × {{1 - p:decimal}} ≈ {{all_but_one:.4f}}.

      Weighting {{2 * voucher}} and {{voucher}} dollars by these gives {{answer:.2f}}.
    general: With s seats and a turnout X, the mean number left behind is Σ (k − s) P(X = k), over k > s.
    sanity: If everyone always came, the cost would be {{2 * voucher}} dollars.
