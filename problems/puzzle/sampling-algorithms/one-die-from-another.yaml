set: core
problems:
  - id: remainder-favours-low-buckets
    title: Modulo bias
    archetype: puzzle
    patterns: []
    topic: sampling-algorithms
    difficulty: 1
    family: one-die-from-another
    kind: probability
    params:
      bits: 4..5
      buckets: [5, 6, 7, 9, 10, 12]
    let:
      values: 2^bits
      hits: ceil(values / buckets)
    question: |
      To pick one of {{buckets}} buckets, a program draws a uniform whole number from 0 to
      {{values - 1}} inclusive and takes its remainder on division by {{buckets}}. What is the
      probability that it picks bucket 0?
    answer: hits / values
    model: |
      return randint(0, values - 1) % buckets == 0
    traps:
      - answer: 1 / buckets
        name: assumed equally likely
        why: The {{values}} values cannot be shared equally among {{buckets}} buckets. The low remainders get one extra.
      - answer: (hits - 1) / values
        name: off by one
        why: That leaves out the draw 0, which also has remainder 0.
    hints:
      - Does {{buckets}} divide {{values}}?
      - List the draws that land in bucket 0.
    headline: Bucket 0 gets {{hits}} of the {{values}} equally likely draws, which is {{answer}}.
    solution: |
      Bucket 0 takes the multiples of {{buckets}} from 0 to {{(hits - 1) * buckets}}. There are {{hits}} of them among {{values}}
      equally likely draws, so the probability is {{answer}}.

      The last bucket gets only {{hits - 1}}. To make the choice fair, draw again whenever the
      number is {{(hits - 1) * buckets}} or more.
    general: |
      If N = qb + r with 0 ≤ r < b, the r lowest of b buckets each have chance (q + 1)/N, and the others q/N.
    sanity: It is above the fair share of 1/{{buckets}}, by less than 1/{{values}}.

  - id: one-die-from-two-rolls
    title: One die from another
    archetype: puzzle
    patterns: [first-step]
    topic: sampling-algorithms
    difficulty: 2
    family: one-die-from-another
    kind: number
    params:
      sides: 4..6
      n: [7, 10, 11, 13, 14]
    let:
      used: n * (sides^2 // n)
    where: used / sides^2 < 0.95
    question: |
      You must choose fairly among {{n}} people with a fair {{sides}}-sided die. You give
      each person equally many of the ordered outcomes of two rolls, as many as
      possible. You roll twice, and if the outcome is nobody's you discard both
      rolls and start again. What is the expected total number of rolls?
    answer: 2 * sides^2 / used
    unit: rolls
    model: |
      each = sides^2 // n
      rolls = 0
      while True:
          outcome = (die(sides) - 1) * sides + die(sides) - 1
          rolls += 2
          if outcome // each < n:
              return rolls
    traps:
      - answer: sides^2 / used
        name: units not converted
        why: That is the expected number of attempts. Each takes two rolls.
      - answer: 2 * sides^2 / n
        name: constraint ignored
        why: That gives each person just one outcome, when there are enough for {{used / n}} each.
    cue: A rejected attempt puts you back exactly where you began.
    hints:
      - How many of the {{sides^2}} outcomes belong to somebody?
      - An attempt costs two rolls, and a failed one leaves the whole job still to do.
    headline: An attempt succeeds with chance {{used}}/{{sides^2}} and costs two rolls, so {{answer}} rolls on average.
    solution: |
      Two rolls have {{sides^2}} equally likely outcomes. Each person gets {{used / n}}, which uses {{used}} and leaves
      {{sides^2 - used}} to be rejected.

      The expected number of rolls satisfies E = 2 + ({{sides^2 - used}}/{{sides^2}})E, so
      E = 2 × {{sides^2}}/{{used}} = {{answer}}.
    general: |
      Rounds of k rolls of an s-sided die choose among n ≤ s^k people in k s^k/(n⌊s^k/n⌋) rolls on average.
    sanity: More than half of the outcomes are always used, so the answer lies between 2 and 4.

  - id: explain-design-seven-from-five
    title: Seven from five
    archetype: puzzle
    patterns: []
    topic: sampling-algorithms
    difficulty: 3
    family: one-die-from-another
    kind: explain
    minutes: 4
    question: |
      You have a function that returns independent whole numbers, uniform from 1 to 5. Design one that is
      exactly uniform from 1 to 7. Show that it is right and find its mean cost. Could any method promise to
      finish within a fixed number of calls?
    points:
      - Read two calls as digits in base 5, giving 25 equally likely outcomes. Their sum would not be uniform.
      - Give each of the seven results three outcomes, and start again on the other four.
      - Every round treats the seven alike, so the final result is uniform.
      - A round succeeds with probability 21/25, so the mean cost is 50/21, about 2.38 calls.
      - >-
        No fixed limit is possible. With at most k calls every probability is a multiple of 1/5^k, and 7 does
        not divide 5^k.
    hints:
      - How many equally likely outcomes do two calls give? Need you use them all?
    headline: |
      Make 25 outcomes from two calls, share out 21 and reject 4. That takes 50/21 calls on average, and no
      method has a fixed limit.
    solution: |
      From calls a and b, form n = 5(a − 1) + (b − 1), which is uniform from 0 to 24. If n is below 21, return
      its remainder on division by 7, plus 1. Otherwise start again.

      Each result has chance 3/25 in every round, so all are equally likely. The rounds are geometric, and the
      mean cost is 2 × 25/21 ≈ 2.38 calls.

      A method that always stopped within k calls would share 5^k equally likely sequences among seven
      results, which cannot be done evenly.

      The cost can be cut, though. A rejected n is uniform on four values, so one more call gives 20 outcomes,
      of which 14 can be used.
    general: |
      An s-sided die can imitate an n-sided one in a bounded number of rolls exactly when every prime factor
      of n divides s.
    sanity: |
      Taking the remainder of all 25 outcomes would give four of the results a chance of 4/25, and the others
      3/25.

  - id: fewest-flips-for-a-die
    title: The cheapest die from a coin
    archetype: puzzle
    patterns: [first-step]
    topic: sampling-algorithms
    difficulty: 5
    family: one-die-from-another
    kind: number
    classic: Knuth-Yao sampler
    cases:
      - {n: 5, period: 4, double: 1}
      - {n: 3, period: 2, double: 2}
      - {n: 9, period: 6, double: 1}
      - {n: 5, period: 4, double: 2}
      - {n: 7, period: 3, double: 2}
      - {n: 9, period: 6, double: 2}
      - {n: 21, period: 6, double: 1}
    let:
      people: n * double
      open: "[2^j % n for j in range(period)]"
      cycle: sum(open[j] / 2^j for j in range(period))
      bits: ceil(log2(people))
    question: |
      Using only flips of a fair coin, you must choose one of {{people}} people, each with probability exactly
      1/{{people}}. You may use any rule, and may decide after each flip whether to stop. What is the smallest
      possible expected number of flips?
    answer: double - 1 + cycle / (1 - 1 / 2^period)
    unit: flips
    model: |
      # The value is uniform among `size` cases. Rejected cases are kept for the next flip.
      size = 1
      value = 0
      flips = 0
      while True:
          size *= 2
          value = 2 * value + flip()
          flips += 1
          if size >= people:
              if value < people:
                  return flips
              size -= people
              value -= people
    known:
      - params: {n: 5, period: 4, double: 1}
        answer: 18/5
      - params: {n: 3, period: 2, double: 2}
        answer: 11/3
      - params: {n: 7, period: 3, double: 1}
        answer: 24/7
    traps:
      - answer: bits * 2^bits / people
        name: greedy for optimal
        why: |
          That flips {{bits}} times and starts afresh on a spare outcome. Which spare outcome came up is
          randomness that can be reused.
      - answer: log2(people)
        name: approximation for exact
        why: That is the entropy, a lower bound that is approached only when many choices are made together.
    cue: The sequences still undecided come back to the same number, which puts you where you were before.
    hints:
      - After j flips there are 2^j equally likely sequences. At most how many can one person have been given?
      - >-
        So at least the remainder of 2^j on division by {{people}} are still undecided. Can a rule achieve
        that for every j?
      - Add the chances of being undecided after 0, 1, 2, … flips. The remainders repeat.
    steps:
      - question: |
          After {{bits}} flips there are {{2^bits}} equally likely sequences, and nobody's chance may exceed
          1/{{people}}. At least how many sequences are still undecided?
        answer: 2^bits % people
        why: Each person can have only one of them.
      - question: |
          One more flip splits each undecided sequence in two. If you again share out as many as you evenly
          can, how many of the {{2^(bits + 1)}} sequences are undecided?
        answer: 2^(bits + 1) % people
        why: After j flips it is the remainder of 2^j on division by {{people}}, and no rule can leave fewer.
      - question: |
          The mean is the sum of the chances of being undecided after 0, 1, 2, … flips. The remainders come to
          repeat every {{period}} flips. What is that sum?
        unit: flips
        answer: double - 1 + cycle / (1 - 1 / 2^period)
        why: Each cycle contributes 1/{{2^period}} as much as the one before, so sum a geometric series.
        topic: waiting-times
    headline: |
      After j flips at least (2^j mod {{people}}) sequences are undecided, reusing the spare ones achieves
      that, and the tail sum is {{answer}}.
    solution: |
      After j flips, each sequence has chance 1/2^j, so no person can have been given more than 2^j/{{people}}
      of them, rounded down. At least (2^j mod {{people}}) are undecided, under any rule.

      One rule meets all these bounds. Keep the undecided sequences, let each flip double them, and whenever
      there are {{people}} or more, give one to each person.

      By the tail-sum formula, the least mean is the sum of (2^j mod {{people}})/2^j from j = 0. The
      remainders begin {{[2^j % people for j in range(period + double)]}}, and repeat every {{period}} flips.
      {{"The first term is 1, and the" if double == 2 else "The"}} first cycle adds {{cycle}}. Dividing the
      cycle's sum by 1 − 1/{{2^period}} allows for all the later ones, and the total is {{answer}}.
    general: |
      The least mean for n equally likely results is Σ (2^j mod n)/2^j over j ≥ 0. It is at least log₂ n, and
      less than 2 above that.
    sanity: |
      It lies between the entropy, {{log2(people):.2f}}, and the cost of plain rejection,
      {{bits * 2^bits / people:.2f}}.
