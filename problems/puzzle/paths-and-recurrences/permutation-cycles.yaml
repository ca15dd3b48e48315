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

  - id: chain-of-desk-moves
    title: A chain of desk moves
    archetype: puzzle
    topic: paths-and-recurrences
    family: permutation-cycles
    patterns: [symmetry]
    difficulty: 2
    kind: probability
    params:
      n: [8, 10, 12]
      k: 3..5
    question: |
      An office reassigns its {{n}} desks among its {{n}} staff uniformly at random, so some may
      keep theirs. You go to your new desk. Anyone else sitting there goes to their new desk, and so
      on, until someone arrives at your old one. What is the probability that this chain involves at
      most {{k}} people, counting you?
    answer: k / n
    model: |
      new_desk = shuffle(range(n))
      desk = 0
      for person in range(k):
          desk = new_desk[desk]
          if desk == 0:
              return True
      return False
    traps:
      - answer: 1 - (1 - 1/n)^k
        name: with replacement assumed
        why: A desk that has been given out cannot come up again, so each step is likelier to end the chain.
      - answer: 1 / n
        name: point for tail
        why: That is the chance of any one exact length.
    cue: Each new desk is uniform among those not yet given out, so yours has no special place in the order.
    hints:
      - What is the chance that the chain ends at once? And with the second person?
      - Multiply the chances that it goes on, and watch them cancel.
    headline: Every length from 1 to {{n}} is equally likely, so {{answer}}.
    solution: |
      The chain is your cycle of the permutation. It goes past you with probability {{n - 1}}/{{n}},
      past the next person with probability {{n - 2}}/{{n - 1}}, and so on.

      The product for {{k}} people cancels to {{n - k}}/{{n}}, so the chain ends by then with
      probability {{answer}}.
    general: In a uniform permutation of n items, the length of a given item's cycle is uniform on 1 to n.
    sanity: The chain cannot involve more than {{n}} people, and the formula then gives 1.

  - id: fewest-swaps-to-sort
    title: The fewest swaps to sort a shelf
    archetype: puzzle
    topic: paths-and-recurrences
    family: permutation-cycles
    patterns: [linearity]
    difficulty: 4
    kind: number
    unit: swaps
    params:
      n: 4..9
    question: |
      The {{n}} volumes of an encyclopaedia stand on a shelf in uniformly random order. A move swaps
      any two volumes, whether or not they are neighbours. You sort the shelf in as few moves as
      possible. What is the expected number of moves?
    answer: n - harmonic(n)
    model: |
      shelf = shuffle(range(n))
      swaps = 0
      for place in range(n):
          while shelf[place] != place:
              volume = shelf[place]
              shelf[place] = shelf[volume]
              shelf[volume] = volume
              swaps += 1
      return swaps
    known:
      - {params: {n: 4}, answer: 23/12}
      - {params: {n: 6}, answer: 71/20}
    traps:
      - answer: n * (n - 1) / 4
        name: wrong quantity
        why: That is the mean number of pairs out of order, which counts swaps of neighbours.
      - answer: n - 1
        name: extreme for mean
        why: That is the worst case, when all the volumes form one cycle.
    cue: The count of moves is a count of cycles, and that is a sum of indicators.
    hints:
      - Draw an arrow from each volume to the one in its proper place. What does a swap do to the loops?
      - Follow the arrows one at a time. What is the chance that the next closes a loop?
    steps:
      - question: Three volumes each stand in the place of the next, in a loop. How many swaps do they need?
        answer: 2
        why: |
          A swap splits one cycle or joins two, and a sorted shelf has one cycle for each volume. So
          you need {{n}} less the number of cycles.
      - question: |
          Reveal the cycles one arrow at a time. With 4 arrows still to draw, what is the
          probability that the next closes a cycle?
        kind: probability
        answer: 1/4
        why: It can point to any of 4 volumes, and one of them began the present cycle.
      - question: What is the expected number of cycles?
        answer: harmonic(n)
        why: Add 1/{{n}} + … + 1/2 + 1.
        topic: linearity-of-expectation
      - question: What is the expected number of moves?
        unit: swaps
        answer: n - harmonic(n)
        why: Subtract the cycles from the volumes.
    headline: You need {{n}} less the number of cycles, whose mean is harmonic, so {{answer}}.
    solution: |
      A swap within a cycle splits it in two, and any other swap joins two. A sorted shelf has {{n}}
      cycles, so the fewest moves is {{n}} less the number of cycles.

      Follow the cycles one arrow at a time. With j arrows left to draw, the next closes a cycle
      with probability 1/j. So the mean number of cycles is 1 + 1/2 + … + 1/{{n}} = {{harmonic(n)}},
      and the mean number of moves is {{answer}}.
    general: A uniform permutation of n items has Hₙ ≈ ln n + 0.577 cycles on average, and needs n − Hₙ swaps.
    sanity: Two volumes need one swap half of the time, and 2 − 3/2 agrees.

  - id: explain-a-plan-for-the-boxes
    title: A plan for a hundred boxes
    archetype: puzzle
    topic: paths-and-recurrences
    family: permutation-cycles
    classic: 100 prisoners problem
    patterns: [complement]
    difficulty: 5
    kind: explain
    minutes: 6
    question: |
      The numbers 1 to 100 are put in 100 numbered boxes, one in each, uniformly at random. Each of
      100 numbered players goes in alone, opens up to 50 boxes one by one, and leaves them as they
      were. The team wins only if all find their own numbers. They may plan, but cannot communicate
      once play starts. Design a plan that wins over 30% of the time, and show that it does.
    points:
      - No plan lifts one player above 1/2, so the aim is to make the players succeed or fail together.
      - Each opens the box with their own number, then the box with the number just found, and so on.
      - That follows a cycle of the permutation, whose last box holds the player's number.
      - So the team wins exactly when no cycle is longer than 50.
      - A cycle of length L > 50 has chance 1/L, and there cannot be two.
      - The chance of winning is 1 − (1/51 + … + 1/100), about 1 − ln 2, or 31%.
    cue: All must succeed, so look for a plan with one simple way to fail.
    hints:
      - Can a player use what is in one box to choose the next?
      - Think of the boxes as a permutation, and of its cycles.
    headline: Each player follows the cycle from their own box, and all win unless a cycle is longer than 50.
    solution: |
      Independent guesses win with probability 1/2¹⁰⁰. Each player is stuck at 1/2, so a plan can
      only make their failures coincide.

      Let each start at their own box and go next to the box whose number they find. This walks
      round a cycle, and the box that leads back to the start holds their number. Everyone on a
      cycle of 50 or fewer succeeds.

      For L > 50, there are C(100, L) × (L − 1)! × (100 − L)! = 100!/L orders with a cycle of length
      L, as only one can fit. These cases exclude each other, so the team wins with probability 1 −
      (1/51 + … + 1/100) ≈ {{1 - harmonic(100) + harmonic(50):.3f}}.
    general: |
      With 2n players and n boxes each, the plan wins with probability 1 − (H₂ₙ − Hₙ), which falls
      towards 1 − ln 2 ≈ 0.307.
    sanity: Two players who each open their own box win half of the time, against 1/4 for guessing.
