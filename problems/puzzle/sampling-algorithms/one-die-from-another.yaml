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
        name: rounds for draws
        why: That is the expected number of attempts. Each takes two rolls.
      - answer: 2 * sides^2 / n
        name: outcomes wasted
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
    sanity: More than half of the outcomes are always used, so the answer lies between 2 and 4.
