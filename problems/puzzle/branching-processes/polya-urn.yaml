set: core
problems:
  - id: copycat-sign-ups
    title: Popularity feeds on itself
    archetype: puzzle
    patterns: [martingale, symmetry, linearity]
    topic: branching-processes
    difficulty: 2
    family: polya-urn
    kind: number
    follow_up: copycat-sign-ups-variance
    params:
      a: 2..4
      b: 2..5
      n: [6, 10, 12, 20]
    where: a != b
    question: |
      A chess club has {{a}} members and a bridge club has {{b}}. Then {{n}} newcomers
      arrive one at a time. Each picks one person uniformly from all the current
      members of the two clubs, and joins that person's club. What is the expected
      final size of the chess club?
    answer: a * (a + b + n) / (a + b)
    unit: members
    model: |
      chess = a
      for members in range(a + b, a + b + n):
          chess += die(members) <= chess
      return chess
    traps:
      - answer: a * n / (a + b)
        name: starting value forgotten
        why: That is the expected number who join. Add the {{a}} original members.
      - answer: a + n / 2
        name: uniform shares assumed
        why: That sends half the newcomers to each club. The larger club attracts more.
    hints:
      - Follow the chess club's share of all members rather than its size.
      - Does one arrival raise or lower that share, on average?
    cue: Each newcomer copies a random member, so a group grows in proportion to its share.
    headline: The expected share stays at {{a/(a + b)}}, and that share of {{a + b + n}} people is {{answer}}.
    solution: |
      With C of N members in the chess club, the next arrival joins it with
      probability C/N. Its expected size becomes C + C/N = (N + 1) × C/N, so its
      expected share is still C/N. This is Pólya's urn.

      The share starts at {{a/(a + b)}} and there are {{a + b + n}} members at the end, so the
      expected size is {{answer}}.
    sanity: The same argument gives the bridge club {{a + b + n - answer}}, and the two add up to {{a + b + n}}.

  - id: copycat-sign-ups-variance
    title: Early luck never washes out
    archetype: puzzle
    patterns: [martingale, symmetry]
    topic: branching-processes
    difficulty: 4
    family: polya-urn
    kind: number
    params:
      a: 2..4
      b: 2..5
      n: [6, 10, 12, 20]
    let:
      before: a + b
      after: a + b + n
      centre: a * after / before
      rising: a * (a + 1) * after * (after + 1) / (before * (before + 1))
    where: a != b
    question: |
      A chess club has {{a}} members and a bridge club has {{b}}. Then {{n}} newcomers
      arrive one at a time. Each picks one person uniformly from all the current
      members of the two clubs, and joins that person's club. What is the variance
      of the final size of the chess club?
    answer: rising - centre - centre^2
    report: variance
    model: |
      chess = a
      for members in range(a + b, a + b + n):
          chess += die(members) <= chess
      return chess
    traps:
      - answer: n * a * b / before^2
        name: assumed independence
        why: That is the binomial variance. Each newcomer makes later ones more likely to follow.
      - answer: n * a * b * after / (before^2 * (before + 1)) + centre^2
        name: second moment for variance
        why: That is the expected square of the size. Subtract the square of the mean.
    hints:
      - With C of N members, C/N is fair. Look for something similar of the second degree.
      - By what factor does one arrival multiply the expected value of C(C + 1)?
    cue: Growth in proportion to size keeps the share fair, and a product of two such shares as well.
    headline: Both C/N and C(C + 1)/(N(N + 1)) are fair, which gives two moments and a variance of {{answer}}.
    solution: |
      Let C of the N members play chess. The share C/N is fair, so at the end
      E[C] = {{after}} × {{a}}/{{before}} = {{centre}}.

      With probability C/N an arrival raises C(C + 1) by 2(C + 1), so on average
      it is multiplied by (N + 2)/N, just as N(N + 1) is. Their ratio is fair, and
      at the end E[C(C + 1)] = {{after*(after + 1)}} × {{a*(a + 1)}}/{{before*(before + 1)}} = {{rising}}.

      The variance is E[C(C + 1)] − E[C] − E[C]², which is
      {{rising}} − {{centre}} − ({{centre}})² = {{answer}}.
    sanity: Independent choices would give {{n*a*b/before^2}}. Copying multiplies that by {{after}}/{{before + 1}}, a factor that would be 1 for a single newcomer.
