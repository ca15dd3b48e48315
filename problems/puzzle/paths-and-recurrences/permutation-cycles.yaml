set: core
problems:
  - id: lockers-follow-the-badge
    title: Follow the badges
    classic: 100 prisoners problem
    archetype: puzzle
    patterns: [complement]
    topic: paths-and-recurrences
    difficulty: 4
    family: permutation-cycles
    kind: probability
    params:
      n: 6..10
      k: 3..7
    where: n <= 2 * k and k <= n - 2 and k / n < 0.72
    let:
      long: harmonic(n) - harmonic(k)
    question: |
      The badges of players 1 to {{n}} are put in lockers 1 to {{n}}, one to a locker, in a
      uniformly random order. Each player, alone, may open up to {{k}} lockers, and
      leaves everything as it was. Each first opens the locker with her own number,
      then the locker with the number of the badge just found, and so on. What is the
      probability that every player finds her own badge?
    answer: 1 - long
    model: |
      badge = shuffle(range(n))
      for player in range(n):
          found = badge[player]
          for opened in range(k - 1):
              if found != player:
                  found = badge[found]
          if found != player:
              return False
      return True
    traps:
      - answer: (k / n)^n
        name: assumed independence
        why: Each player does succeed with chance {{k/n}}, but players on the same cycle succeed or fail together.
      - answer: k / n
        name: one for any
        why: That is the chance that one particular player succeeds.
    cue: All succeed unless one thing goes wrong, a long loop, and the ways for that to happen cannot overlap.
    hints:
      - Each player walks round a cycle of the permutation. When does she meet her own badge?
      - Count the permutations with a cycle of length exactly L, where L is more than half of {{n}}.
      - Can there be two such cycles?
    steps:
      - question: |
          Following badges takes a player round a loop of lockers, back to her first. What is the
          longest loop in which she still finds her badge?
        answer: k
        why: |
          Her badge is in the loop's last locker. So all succeed exactly when no cycle is longer
          than {{k}}.
      - question: |
          What is the probability that there is a loop of exactly {{k + 1}} lockers?
        kind: probability
        answer: 1 / (k + 1)
        why: |
          For a length L above half, C({{n}}, L) × (L − 1)! × ({{n}} − L)! = {{n}}!/L orders have
          one. Two cannot fit.
      - question: |
          What is the probability that every player succeeds?
        kind: probability
        answer: 1 - long
        why: |
          The lengths {{k + 1}} to {{n}} exclude each other, so their chances 1/L add, to {{long}}.
    headline: They fail only if a cycle is longer than {{k}}, and each such length L has chance 1/L, which leaves {{answer}}.
    solution: |
      A player follows her cycle of the permutation, and finds her badge in its last locker. So all
      succeed exactly when no cycle is longer than {{k}}.

      For a cycle of length L, choose its members in C({{n}}, L) ways, arrange them in a loop in (L − 1)! ways, and
      arrange the rest in ({{n}} − L)! ways. The product is {{n}}!/L. There is room for only one cycle longer than {{k}},
      so nothing is counted twice, and such a cycle has probability 1/L.

      Adding 1/L for L = {{k + 1}} to {{n}} gives {{long}}, so the answer is 1 − {{long}} = {{answer}}.
    general: With n players and k ≥ n/2 lockers each, all succeed with probability 1 − (1/(k + 1) + … + 1/n).
    sanity: The team cannot do better than one player's {{k/n}}. With half the lockers allowed and very many players, the chance tends to 1 − ln 2 ≈ 0.307.
