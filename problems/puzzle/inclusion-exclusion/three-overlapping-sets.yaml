set: core
problems:
  - id: survey-of-three-languages
    title: Who uses none of the three
    archetype: puzzle
    topic: inclusion-exclusion
    family: three-overlapping-sets
    patterns: [complement]
    difficulty: 1
    minutes: 2
    kind: count
    unit: analysts
    params:
      n: [100, 120]
      alone: [15, 20, 25]
      pair: [6, 10]
      all_three: [3, 5, 8]
    let:
      python: alone + pair + 12 + all_three
      sql: 18 + pair + 4 + all_three
      r: 7 + 12 + 4 + all_three
      singles: python + sql + r
      pairs: pair + 12 + 4 + 3 * all_three
    question: |
      Of {{n}} analysts, {{python}} use Python, {{sql}} use SQL and {{r}} use R. Python and SQL are
      both used by {{pair + all_three}}, Python and R by {{12 + all_three}}, and SQL and R by
      {{4 + all_three}}. Each of those figures includes the {{all_three}} who use all three. How
      many use none?
    answer: n - singles + pairs - all_three
    model: |
      users = ["P"] * alone + ["S"] * 18 + ["R"] * 7
      users += ["PS"] * pair + ["PR"] * 12 + ["SR"] * 4 + ["PSR"] * all_three
      return n - len(users)
    traps:
      - answer: n - singles + pairs
        name: case left out
        why: Those who use all three were added three times and removed three times, so they must be put back.
      - answer: n - singles + pairs + all_three
        name: sign reversed
        why: The triple overlap is added to the union, not taken from it.
    cue: Using none is the opposite of being in a union of overlapping groups.
    hints:
      - Count those who use at least one.
      - After adding the three groups and removing the pairs, how often is a user of all three counted?
    headline: Singles less pairs plus the triple is {{n - answer}}, which leaves {{answer}}.
    solution: |
      The three groups add to {{singles}}, and the three overlaps to {{pairs}}. Subtracting counts a
      user of one or two languages once, but a user of all three not at all.

      So {{singles}} − {{pairs}} + {{all_three}} = {{n - answer}} use something, and {{answer}} use
      none.
    general: |
      A union of three sets has size S₁ − S₂ + S₃, where these sum the single sets, the overlaps of
      pairs and the overlap of all three.
    sanity: |
      The union is at least the largest group, {{max(python, sql, r)}}, and at most the sum,
      {{singles}}.

  - id: days-with-no-chore
    title: Days with no scheduled job
    archetype: puzzle
    topic: inclusion-exclusion
    family: three-overlapping-sets
    patterns: [complement]
    difficulty: 2
    minutes: 3
    kind: count
    unit: days
    cases:
      - {a: 2, b: 3, c: 5}
      - {a: 4, b: 6, c: 10}
      - {a: 3, b: 4, c: 10}
      - {a: 4, b: 5, c: 6}
    params:
      n: [100, 200, 365]
    let:
      singles: n // a + n // b + n // c
      pairs: n // lcm(a, b) + n // lcm(a, c) + n // lcm(b, c)
      triple: n // lcm(a, b, c)
    question: |
      Days are numbered 1 to {{n}}. One job runs on the days that are multiples of {{a}}, a second
      on multiples of {{b}} and a third on multiples of {{c}}. On how many days does no job run?
    answer: n - singles + pairs - triple
    model: return sum(day % a > 0 and day % b > 0 and day % c > 0 for day in range(1, n + 1))
    traps:
      - answer: n - singles
        name: overlap counted twice
        why: That removes a day once for each job that runs on it.
      - answer: n - singles + pairs
        name: case left out
        why: A day with all three jobs has been removed three times and restored three times.
    cue: Free days have no simple pattern, while the days that given jobs share are just multiples.
    hints:
      - Count the busy days.
      - Two jobs coincide on the multiples of their least common multiple.
    headline: Inclusion–exclusion finds {{n - answer}} busy days, which leaves {{answer}}.
    solution: |
      The jobs run {{n // a}}, {{n // b}} and {{n // c}} times, {{singles}} in all.

      Pairs coincide on multiples of {{lcm(a, b)}}, {{lcm(a, c)}} and {{lcm(b, c)}}, which adds to
      {{pairs}}. All three coincide on multiples of {{lcm(a, b, c)}}, which gives {{triple}}. So the
      free days number {{n}} − {{singles}} + {{pairs}} − {{triple}} = {{answer}}.
    general: |
      Add ⌊n/lcm⌋ over every subset of the periods, with a minus sign for subsets of odd size. The
      empty subset gives n.
    sanity: There can be no more free days than the {{n - n // a}} that the first job leaves.

  - id: faults-caught-by-one-suite
    title: Caught by one test suite alone
    archetype: puzzle
    topic: inclusion-exclusion
    family: three-overlapping-sets
    difficulty: 3
    kind: probability
    params:
      unit_only: [10%, 20%, 25%]
      load_only: [5%, 8%]
      shared: [10%, 15%]
      every: [4%, 10%]
    let:
      a: unit_only + shared + 0.06 + every
      b: 0.12 + shared + 0.05 + every
      c: load_only + 0.06 + 0.05 + every
      caught: unit_only + 0.12 + load_only + shared + 0.11 + every
      total: a + b + c
      two: total - caught - 2 * every
    question: |
      Three test suites catch {{a:%}}, {{b:%}} and {{c:%}} of all faults. At least one suite catches
      {{caught:%}} of faults, and all three catch {{every}}. What is the probability that a random
      fault is caught by exactly one suite?
    answer: 2 * caught - total + every
    model: |
      weights = [1 - caught, unit_only, 0.12, load_only, shared, 0.06, 0.05, every]
      return choice([0, 1, 1, 1, 2, 2, 2, 3], weights=weights) == 1
    traps:
      - answer: 2 * caught - total
        name: overlap counted twice
        why: |
          The excess of the sum over the union counts a fault that all three catch twice, so it
          overstates the overlap.
      - answer: caught - every
        name: case left out
        why: That still includes the faults caught by exactly two suites.
    hints:
      - Sort the faults by how many suites catch them.
      - How often does the sum of the three rates count each sort? How often does the union?
    steps:
      - question: Add the three rates and subtract the share caught at all. What is left?
        answer: total - caught
        why: This counts a fault once if two suites catch it, and twice if all three do.
      - question: What is the probability that exactly two suites catch a fault?
        kind: probability
        answer: two
        why: Take off twice the {{every}} that all three catch.
      - question: What is the probability that exactly one does?
        kind: probability
        answer: 2 * caught - total + every
        why: Remove those caught by two or three from all that are caught.
    headline: |
      The sum of the rates shows that {{two:%}} are caught twice, which leaves {{answer:%}} caught
      once.
    solution: |
      Let x, y and z be the shares caught by exactly one, two and three suites. The union is x + y +
      z = {{caught:decimal}}. The sum of the rates counts a fault once for each suite, so x + 2y +
      3z = {{total:decimal}}.

      With z = {{every:decimal}}, subtracting gives y = {{two:decimal}}, and then x =
      {{answer:decimal}}.
    general: |
      For three events, P(exactly one) = S₁ − 2S₂ + 3S₃ = 2 P(at least one) − S₁ + S₃, where Sⱼ sums
      the chances of the overlaps of j events.
    sanity: If no two suites overlapped, the union would equal the sum, and the formula would return it.
