set: core
problems:
  - id: gift-draw-own-name
    title: Drawing your own name
    classic: Secret Santa problem
    archetype: puzzle
    patterns: [complement]
    topic: inclusion-exclusion
    difficulty: 3
    family: derangements
    follow_up: gift-draw-mutual-pair
    kind: probability
    params:
      n: 4..9
      m: 3..5
    let:
      clear: sum((-1)^j * comb(m, j) * factorial(n - j) for j in range(m + 1))
    where: m < n and abs(clear / factorial(n) - 1/2) > 0.01
    question: |
      For a gift exchange, {{n}} colleagues put their names in a hat and each draws one
      at random, without putting it back. Of the {{n}}, {{m}} are managers. What is the
      probability that no manager draws their own name?
    answer: clear / factorial(n)
    model: |
      drawn = shuffle(range(n))
      return all(drawn[i] != i for i in range(m))
    traps:
      - answer: 1 - m/n
        name: overlap counted twice
        why: That removes a draw twice when two managers both get their own names.
      - answer: 1 - clear / factorial(n)
        name: complement forgotten
        why: That is the chance that some manager does draw their own name.
    cue: Avoiding your own name is awkward to count, but draws in which given people do get theirs are easy.
    hints:
      - How many draws give one named manager their own name? How many do so for two named managers?
      - Start from all {{n}}! draws and use inclusion–exclusion over the managers.
    steps:
      - question: |
          What is the expected number of managers who draw themselves? That is the sum of their
          separate chances.
        answer: m / n
        why: |
          Each has chance 1/{{n}}. The sum counts a draw with two self-matches twice, so it needs
          correcting.
      - question: |
          What is the probability that two named managers both draw themselves?
        kind: probability
        answer: 1 / (n * (n - 1))
        why: |
          Fix those two and leave the rest free. For j named managers it is ({{n}} − j)!/{{n}}!.
      - question: |
          Carry the corrections on through all {{m}} managers. What is the probability that none
          draws their own name?
        kind: probability
        answer: clear / factorial(n)
        why: |
          By inclusion–exclusion, add C({{m}}, j) × ({{n}} − j)!/{{n}}! with alternating signs, from
          j = 0.
    headline: Inclusion–exclusion over the managers who draw themselves gives {{answer}}.
    solution: |
      If j named managers draw themselves, the other names can go in ({{n}} − j)! ways, and there are
      C({{m}}, j) ways to name them. For j = 0 to {{m}} these products are
      {{[comb(m, j) * factorial(n - j) for j in range(m + 1)]}}.

      Inclusion–exclusion adds them with alternating signs, starting with a plus, so that every draw with
      a self-match cancels out. That leaves {{clear}} of the {{factorial(n)}} draws, a probability of {{answer}}.
    general: |
      In a uniform shuffle of n items, none of m given ones stays put with probability Σ (−1)^j C(m,
      j)(n − j)!/n!, over j from 0 to m.
    sanity: If everyone were a manager this would count derangements, with a chance close to 1/e ≈ 0.368. With fewer managers it must be higher.

  - id: gift-draw-mutual-pair
    title: Two people draw each other
    archetype: puzzle
    patterns: [complement]
    topic: inclusion-exclusion
    difficulty: 4
    family: derangements
    kind: probability
    params:
      n: 4..9
    let:
      terms: |
        [perm(n, 2*j) / (2^j * factorial(j)) * derangements(n - 2*j) for j in range(n // 2 + 1)]
      free: sum((-1)^j * terms[j] for j in range(len(terms)))
    question: |
      For a gift exchange, {{n}} colleagues put their names in a hat and each draws one
      at random, without putting it back. The whole draw is repeated until nobody has
      their own name. What is the probability that, in the final draw, there are two
      people who have each other's names?

      The number of draws in which nobody has their own name, for each group size from 2 to
      {{n}} in turn, is {{[derangements(i) for i in range(2, n + 1)]}}.
    answer: 1 - free / derangements(n)
    model: |
      drawn = shuffle(range(n))
      given(all(drawn[i] != i for i in range(n)))
      return any(drawn[drawn[i]] == i for i in range(n))
    traps:
      - answer: terms[1] / derangements(n)
        name: overlap counted twice
        why: That is the expected number of mutual pairs. A draw with two such pairs is counted twice.
      - answer: (derangements(n) - free) / factorial(n)
        name: wrong denominator
        why: The final draw is uniform over the {{derangements(n)}} draws with no self-match, not over all {{n}}! draws.
    cue: There may be one mutual pair or several, so count the draws that have none.
    hints:
      - The final draw is a uniformly random derangement. Count those in which no two people swap.
      - If j given pairs have swapped names, what must the other people form?
      - Use inclusion–exclusion over sets of disjoint pairs.
    steps:
      - question: |
          In how many draws with no self-match do two named people have each other's names?
        answer: derangements(n - 2)
        why: |
          The other {{n - 2}} must be deranged among themselves.
      - question: |
          A draw can hold more than one swap. In how many ways can you choose two separate pairs of
          people, in no order?
        answer: 3 * comb(n, 4)
        why: |
          Choose four people, and pair them off in one of 3 ways.
      - question: |
          How many draws have no self-match and no swap?
        answer: free
        why: |
          The terms for 0, 1, … forced swaps are {{terms}}. Inclusion–exclusion adds them with
          alternating signs.
      - question: |
          What is the probability that the final draw has a swap?
        kind: probability
        answer: 1 - free / derangements(n)
        why: |
          The final draw is uniform over the {{derangements(n)}} derangements, and {{free}} have no
          swap.
    headline: Among the {{derangements(n)}} derangements, {{free}} have no swap, which leaves {{answer}}.
    solution: |
      The final draw is uniform over the D({{n}}) = {{derangements(n)}} derangements, the draws with no self-match.
      Besides the counts given, D(0) = 1 and D(1) = 0.

      There are {{n}}!/(({{n}} − 2j)! × 2^j × j!) ways to choose j disjoint pairs. If those pairs swap, the rest
      must be deranged among themselves, in D({{n}} − 2j) ways. For j = 0, 1, … the products are {{terms}}.

      Their alternating sum, {{free}}, counts the derangements with no swap. So the probability of a swap is
      1 − {{free}}/{{derangements(n)}} = {{answer}}.
    general: |
      The derangements of n items with no swap number Σ (−1)^j n! D(n − 2j)/((n − 2j)! 2^j j!), over
      j from 0 to ⌊n/2⌋.
    sanity: In a large group the number of swaps is nearly Poisson with mean 1/2, so the answer tends to 1 − e^(−1/2) ≈ 0.393.

  - id: cables-exactly-right
    title: Cables plugged back blind
    classic: problème des rencontres
    archetype: puzzle
    patterns: []
    topic: inclusion-exclusion
    difficulty: 3
    family: derangements
    kind: probability
    params:
      n: 5..8
      k: 2..3
    where: 3 <= n - k <= 5
    question: |
      A technician unplugs {{n}} cables from their {{n}} ports and plugs them back in a
      uniformly random order, one to a port. What is the probability that exactly
      {{k}} of the cables are back in their original ports?
    answer: comb(n, k) * derangements(n - k) / factorial(n)
    model: |
      port = shuffle(range(n))
      return sum(port[i] == i for i in range(n)) == k
    traps:
      - answer: 1 / factorial(k)
        name: constraint ignored
        why: That lets the other {{n - k}} cables go anywhere, their own ports included.
      - answer: derangements(n - k) / factorial(n)
        name: orders not counted
        why: That fixes which {{k}} cables are right. They can be chosen in {{comb(n, k)}} ways.
    hints:
      - Choose the cables that are right. What must be true of all the others?
      - The number of ways to misplace all of m cables is m! × (1 − 1/1! + 1/2! − … ± 1/m!).
    steps:
      - question: |
          In how many ways can you choose which cables are right?
        answer: comb(n, k)
        why: |
          Choose {{k}} of {{n}}, in no order.
      - question: |
          With those fixed, in how many ways can all the others be wrong?
        answer: derangements(n - k)
        why: |
          These are the derangements of {{n - k}} items: {{n - k}}! × (1 − 1/1! + 1/2! − … ±
          1/{{n - k}}!).
      - question: |
          What is the probability that exactly {{k}} are right?
        kind: probability
        answer: comb(n, k) * derangements(n - k) / factorial(n)
        why: |
          Multiply the two counts, and divide by the {{factorial(n)}} orders.
    headline: Choose the {{k}} right cables and derange the rest, for {{answer}}.
    solution: |
      The right cables can be chosen in C({{n}}, {{k}}) = {{comb(n, k)}} ways. The other {{n - k}} must all be wrong,
      which is a derangement. By inclusion–exclusion there are
      {{n - k}}! × (1 − 1/1! + 1/2! − … ± 1/{{n - k}}!) = {{derangements(n - k)}} of those.

      Out of {{n}}! = {{factorial(n)}} orders, the probability is {{comb(n, k)}} × {{derangements(n - k)}}/{{factorial(n)}} = {{answer}}.
    general: |
      A uniform shuffle of n items has exactly k fixed points with probability C(n, k) D(n − k)/n!,
      which tends to 1/(e k!) as n grows.
    sanity: The number of right cables is nearly Poisson with mean 1, which gives 1/(e × {{k}}!) ≈ {{exp(-1)/factorial(k):.3f}}.

  - id: playlist-no-artist-twice
    title: No artist twice in a row
    archetype: puzzle
    patterns: [complement]
    topic: inclusion-exclusion
    difficulty: 4
    family: derangements
    kind: probability
    params:
      pairs: 3..4
      singles: 2..5
    let:
      n: 2 * pairs + singles
      terms: |
        [comb(pairs, j) * 2^j / perm(n, j) for j in range(pairs + 1)]
    question: |
      A playlist has {{n}} different songs: two each by {{pairs}} artists, and one each by
      {{singles}} other artists. It is played through once, in a uniformly random order. What is
      the probability that no two consecutive songs are by the same artist?
    answer: sum((-1)^j * terms[j] for j in range(pairs + 1))
    model: |
      artists = shuffle(join(repeat(range(pairs), [2] * pairs), range(pairs, pairs + singles)))
      return min(abs(diff(artists))) > 0
    traps:
      - answer: 1 - 2 * pairs / n
        name: overlap counted twice
        why: That removes an order twice when two artists each have their songs together.
      - answer: sum((-1)^j * comb(pairs, j) / perm(n, j) for j in range(pairs + 1))
        name: orders not counted
        why: An artist's two songs can sit together in either order, which doubles the count for each artist.
    cue: Keeping songs apart is hard to count, but forcing them together just glues them into a block.
    hints:
      - What is the chance that one named artist's songs are next to each other?
      - Glue the songs of j named artists into blocks, and count the orders.
      - Combine these by inclusion–exclusion.
    steps:
      - question: |
          What is the probability that one named artist's two songs are played back to back?
        kind: probability
        answer: 2 / n
        why: |
          Glue them into a block with 2 inner orders, for 2 × {{n - 1}}! of the {{n}}! orders.
      - question: |
          What is the probability that this happens for both of two named artists?
        kind: probability
        answer: 4 / (n * (n - 1))
        why: |
          Two blocks give 4 × {{n - 2}}! orders. With j blocks it is 2^j × ({{n}} − j)!.
      - question: |
          What is the probability that it happens for no artist?
        kind: probability
        answer: sum((-1)^j * terms[j] for j in range(pairs + 1))
        why: |
          Summed over the choices of j artists, the chances are {{terms}}. Add them with alternating
          signs.
    headline: Glue pairs into blocks and use inclusion–exclusion, for {{answer}}.
    solution: |
      Suppose j named artists each have their songs together. Gluing each pair into a block leaves {{n}} − j
      things to order, and each block has 2 inner orders. The chance is 2^j × ({{n}} − j)!/{{n}}!.

      Multiplying by the C({{pairs}}, j) choices of artists gives, for j = 0 to {{pairs}}: {{terms}}.

      Inclusion–exclusion adds these with alternating signs, starting with a plus, and gives {{answer}}.
    general: |
      In a shuffled row of n items, none of m disjoint pairs is side by side with probability Σ
      (−2)^j C(m, j)(n − j)!/n!, over j from 0 to m.
    sanity: Treating the artists as independent gives ({{1 - 2/n}})^{{pairs}} ≈ {{(1 - 2/n)^pairs:.3f}}, a little low, since one pair kept apart helps to separate the others.
