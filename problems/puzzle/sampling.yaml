set: core
problems:
  - id: remainder-favours-low-buckets
    title: Modulo bias
    archetype: puzzle
    patterns: []
    topic: sampling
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
    topic: sampling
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

  - id: fair-toss-from-a-bent-coin
    title: A fair toss from a bent coin
    archetype: puzzle
    patterns: [first-step]
    topic: sampling
    difficulty: 2
    family: fair-from-biased
    kind: number
    follow_up: fair-toss-recycling-pairs
    params:
      p: [1/5, 1/4, 1/3, 3/5, 5/6, 9/10]
    let:
      q: 1 - p
    question: |
      A coin lands heads with probability {{p}}. To make a fair decision you flip it
      in separate pairs: heads then tails means yes, tails then heads means no,
      and a matching pair is discarded. What is the expected total number of
      flips needed to reach a decision?
    answer: 1 / (p * q)
    model: |
      flips = 0
      while True:
          flips += 2
          if flip(p) != flip(p):
              return flips
    traps:
      - answer: 1 / (2 * p * q)
        name: rounds for draws
        why: That is the expected number of pairs. Each takes two flips.
      - answer: 2 / (p * q)
        name: case left out
        why: That lets only one of the two mixed pairs end the process.
    cue: A discarded pair puts you back exactly where you began.
    hints:
      - What is the chance that one pair settles it?
      - The number of pairs is geometric, and each costs two flips.
    headline: A pair decides with chance {{2 * p * q}} and costs two flips, so {{answer}} flips on average.
    solution: |
      Each mixed pair has probability {{p}} × {{q}} = {{p * q}}. They are equally likely, which is why the
      decision is fair whatever the bias.

      A pair decides with probability {{2 * p * q}}, so the expected number of flips satisfies
      E = 2 + ({{1 - 2 * p * q}})E. This gives E = {{answer}}.
    sanity: A fair coin would need 4 flips on average, and any bias makes it more.

  - id: fair-toss-recycling-pairs
    title: Recycling the discarded pairs
    archetype: puzzle
    patterns: [first-step]
    topic: sampling
    difficulty: 4
    family: fair-from-biased
    kind: number
    params:
      p: [1/5, 1/4, 1/3, 3/5, 5/6, 9/10]
    let:
      q: 1 - p
      match: p^2 + q^2
      restart: p^4 + q^4
    question: |
      A coin lands heads with probability {{p}}. To make a fair decision you flip a
      pair: HT means yes and TH means no. If the two flips match, you flip a second
      pair, which is read in the same way. If that matches too, HHTT means yes and
      TTHH means no, while after HHHH or TTTT you discard all four and start again.
      What is the expected total number of flips needed to reach a decision?
    answer: 2 * (1 + match) / (1 - restart)
    model: |
      flips = 0
      while True:
          first = flip(p)
          flips += 2
          if flip(p) != first:
              return flips
          third = flip(p)
          flips += 2
          if flip(p) != third or third != first:
              return flips
    traps:
      - answer: 1 / (p * q)
        name: case left out
        why: That discards every matching pair. Here HHTT and TTHH also end the process.
      - answer: 4 / (1 - restart)
        name: early stop ignored
        why: That charges four flips for every round. A round ends after two if they differ.
    cue: One kind of round puts you back exactly where you began.
    hints:
      - Treat everything up to a decision or a fresh start as one round. When does a round fail?
      - Find the expected flips in one round, then add the chance of failure times the whole expectation.
    headline: A round costs {{2 + 2 * match}} flips on average and fails only on four alike, which gives {{answer}}.
    solution: |
      A round always uses two flips, and two more when the first pair matches, which has probability
      ({{p}})² + ({{q}})² = {{match}}. Its expected cost is 2 + 2 × {{match}} = {{2 + 2 * match}}.

      It fails only on HHHH or TTTT, with probability ({{p}})⁴ + ({{q}})⁴ = {{restart}}.

      So E = {{2 + 2 * match}} + ({{restart}})E, which gives E = {{answer}}.

      The decision stays fair because HHTT and TTHH are equally likely.
    sanity: It is below {{1 / (p * q)}}, the cost when every matching pair is thrown away.

  - id: odd-chance-from-a-fair-coin
    title: Any chance from a fair coin
    archetype: puzzle
    patterns: [geometric, first-step]
    topic: sampling
    difficulty: 5
    family: biased-from-fair
    kind: number
    cases:
      - {top: 3, bits: 3}
      - {top: 5, bits: 3}
      - {top: 5, bits: 4}
      - {top: 7, bits: 4}
      - {top: 11, bits: 4}
      - {top: 13, bits: 4}
      - {top: 7, bits: 3}
      - {top: 9, bits: 4}
    question: |
      Using only flips of a fair coin, you must announce "yes" with probability
      exactly {{top}}/{{2^bits}} and "no" otherwise. You may use any rule, and may decide after
      each flip whether to stop. What is the smallest possible expected number
      of flips?
    answer: 2 - 2 / 2^bits
    model: |
      low = 0
      width = 2^bits
      flips = 0
      while low < top < low + width:
          width //= 2
          low += width * flip()
          flips += 1
      return flips
    known:
      - params: {top: 3, bits: 3}
        answer: 7/4
      - params: {top: 5, bits: 4}
        answer: 15/8
      - params: {top: 21, bits: 5}
        answer: 31/16
    traps:
      - answer: bits
        name: early stop ignored
        why: That always flips {{bits}} times to get {{2^bits}} outcomes. The result is usually settled sooner.
      - answer: 2
        name: cut-off ignored
        why: That is right when the binary expansion never ends. This one ends after {{bits}} digits, so no run lasts longer.
    cue: A probability can be laid out as a length within (0, 1), with the flips homing in on a uniform point.
    hints:
      - Read the flips as the binary digits of a uniform number in (0, 1).
      - Each flip halves an interval. When do you know which side of {{top}}/{{2^bits}} the number is on?
      - Could any rule be certain to have stopped after fewer than {{bits}} flips?
    headline: Halve (0, 1) until the interval is on one side of {{top}}/{{2^bits}}; each flip settles it half the time and flip {{bits}} always does, so {{answer}}.
    solution: |
      Let the flips be the binary digits of a uniform number, and say yes if it is below {{top}}/{{2^bits}}.
      Each flip picks one half of the current interval, and you stop once the threshold is not inside it.

      For each j below {{bits}}, just one of the 2^j intervals has the threshold inside, so you go on with
      probability 1/2^j. After {{bits}} flips none has. The mean is the sum of these chances from j = 0:
      1 + 1/2 + 1/4{{" + 1/8" if bits == 4 else ""}} = {{answer}}.

      No rule does better. If every sequence of j flips had stopped, the chance of yes would be a multiple of
      1/2^j, which for j below {{bits}} it is not. So any rule goes on with probability at least 1/2^j.
    sanity: A chance of 1/2 gives 1 flip, and no chance, even 1/π, needs more than 2 on average.

  - id: proposals-per-accepted-sample
    title: The cost of rejection sampling
    archetype: puzzle
    patterns: [geometric, first-step]
    topic: sampling
    difficulty: 3
    family: rejection-sampling
    kind: number
    params:
      k: 2..7
    let:
      peak: (k / (k + 1))^k / (k + 1)
      area: 1 / ((k + 1) * (k + 2))
    question: |
      You want a sample from the density on (0, 1) proportional to
      g(x) = x^{{k}} (1 − x). You propose a uniform x on (0, 1) and accept it with
      probability g(x)/M, where M is the largest value of g, repeating
      independently until one is accepted. What is the expected number of
      proposals, counting the accepted one?
    answer: peak / area
    model: |
      highest = max([(i / 840)^k * (1 - i / 840) for i in range(420, 840, 5)])
      proposals = 0
      while True:
          x = uniform()
          proposals += 1
          if uniform(0, highest) < x^k * (1 - x):
              return proposals
    traps:
      - answer: 1 / area
        name: loose envelope
        why: That accepts with probability g(x) itself. Dividing by the peak M makes acceptance far more likely.
      - answer: area / peak
        name: rate for mean
        why: That is the chance that one proposal is accepted. The expected number is its reciprocal.
    cue: A proposal and its coin toss are a uniform point in a box, kept when it falls under a curve.
    hints:
      - Picture a uniform point in a box of width 1 and height M. When is it accepted?
      - Find the peak of g by differentiating, and the area under it by integrating.
    headline: The box has area {{peak}} and the curve encloses {{area}}, so it takes {{answer}} proposals on average.
    solution: |
      Each attempt is a uniform point in a box of width 1 and height M, accepted when it is under g.

      The derivative of g is zero at x = {{k / (k + 1)}}, so M = ({{k / (k + 1)}})^{{k}} × 1/{{k + 1}} = {{peak}}. The area under g is
      1/{{k + 1}} − 1/{{k + 2}} = {{area}}.

      The chance of acceptance is the area over M, and the number of proposals is geometric. Its mean is
      {{1 / area}}M = {{answer}}.
    sanity: The answer is the peak of the normalised density, so it exceeds 1, and only a flat target would give exactly 1.

  - id: reservoir-overwrites
    title: How often a reservoir changes
    archetype: puzzle
    patterns: [linearity]
    topic: sampling
    difficulty: 3
    family: reservoir-sampling
    kind: number
    params:
      k: 2..4
      extra: 3..6
    let:
      n: k + extra
    question: |
      A program reads a stream of {{n}} records once, and must end with a uniformly
      random set of {{k}} of them. It stores the first {{k}}. For each later record it
      either skips it or overwrites a stored one with it, in such a way that its
      store is always a uniformly random set of the records read so far. What is
      the expected number of overwrites?
    answer: k * (harmonic(n) - harmonic(k))
    model: |
      # Keeping the records with the smallest random tags keeps a uniform set.
      tags = uniform(size=k)
      overwrites = 0
      for record in range(k, n):
          tag = uniform()
          if tag < max(tags):
              tags[argmax(tags)] = tag
              overwrites += 1
      return overwrites
    traps:
      - answer: extra * k / n
        name: survivors for entrants
        why: That is the expected number of later records stored at the end. Others were stored and then overwritten.
      - answer: harmonic(n) - harmonic(k)
        name: one for any
        why: That counts the overwrites of one slot. There are {{k}} slots.
    cue: It asks for an expected count of events, one possible at each step, each with an easy probability.
    hints:
      - Just after record i is read, what must be the chance that it is in the store?
      - Add those chances over the records after the first {{k}}.
    headline: Record i must be stored with chance {{k}}/i, and adding these from {{k + 1}} to {{n}} gives {{answer}}.
    solution: |
      After record i, the store is a uniform set of {{k}} from i, so it holds record i with probability {{k}}/i.
      That is the chance that record i causes an overwrite.

      Adding over the later records gives {{k}} × (1/{{k + 1}} + … + 1/{{n}}) = {{answer}}.

      For a long stream of n records this is about {{k}} ln(n/{{k}}), so nearly all records are skipped.
    sanity: It is below {{extra}}, the number of later records, and above {{extra * k / n}}, the number expected to survive.

  - id: reservoir-with-a-slip
    title: A reservoir with a slip in it
    archetype: puzzle
    patterns: []
    topic: sampling
    difficulty: 3
    family: reservoir-sampling
    kind: probability
    params:
      k: 3..5
      n: [10, 12, 16, 20, 25]
    question: |
      A sampler stores the first {{k}} items of a stream in slots 1 to {{k}}. For item i,
      where i = {{k + 1}}, {{k + 2}} and so on, it should draw a whole number j uniformly from 1
      to i, but by mistake draws it from 1 to i − 1. If j is at most {{k}}, the item
      replaces the one in slot j. After {{n}} items in all, what is the probability
      that the very first item is still stored?
    answer: (k - 1) / (n - 1)
    model: |
      in_first_slot = 1
      for i in range(k + 1, n + 1):
          if randint(1, i - 1) == 1:
              in_first_slot = i
      return in_first_slot == 1
    traps:
      - answer: k / n
        name: assumed equally likely
        why: That is what a correct sampler gives. The slip makes every replacement a little too likely.
      - answer: k / (n - 1)
        name: off by one
        why: That is the chance for any item after the first {{k}}. The original items fare worse.
    hints:
      - What is the chance that item i replaces the one in slot 1?
      - Multiply the chances of surviving each step, and watch for cancelling.
    headline: It survives item i with chance (i − 2)/(i − 1), and the product telescopes to {{answer}}.
    solution: |
      Item i takes slot 1 with probability 1/(i − 1), so the first item survives it with probability
      (i − 2)/(i − 1).

      Multiplying from i = {{k + 1}} to {{n}} gives ({{k - 1}}/{{k}}) × ({{k}}/{{k + 1}}) × … × ({{n - 2}}/{{n - 1}}). All but the ends
      cancel, leaving ({{k}} − 1)/({{n}} − 1) = {{answer}}.
    sanity: With one slot the formula gives 0, which is right, since the second item always replaces the first.

  - id: uniform-point-in-a-disc
    title: A uniform point in a disc
    archetype: puzzle
    patterns: [geometric]
    topic: sampling
    difficulty: 2
    family: rejection-sampling
    kind: choice
    minutes: 1.5
    params:
      r: [2, 3, 4, 5, 10, 20]
    question: |
      A simulation needs points spread uniformly over the area of a disc of radius
      {{r}}, centred on the origin. U is a fresh uniform number on (0, 1), and all
      draws are independent. Which method works?
    options:
      - text: Take a uniform angle, and go a distance of {{r}}√U from the centre
        right: true
        why: The distance is then under s with probability (s/{{r}})², the share of the area within s.
      - text: Take a uniform angle, and go a distance of {{r}}U from the centre
        name: length for area
        why: That puts half the points within half the radius, which holds only a quarter of the area.
      - text: Take x uniform across the disc, then y uniform along the chord at x
        name: marginal assumed uniform
        why: Short chords at the sides get as many points as the long one in the middle, so the sides are crowded.
      - text: Take a uniform point in the enclosing square; if outside, move it to the rim
        name: clipping for rejection
        why: That piles over a fifth of the points on the rim. Points outside must be thrown away and drawn again.
    cue: Uniform over a region means that each part's probability must equal its share of the area.
    hints:
      - What share of the points should lie within half the radius?
    headline: Area grows as the square of the radius, so the distance must be {{r}}√U.
    solution: |
      A uniform point is within s of the centre with probability πs²/(π × {{r}}²). Setting this equal to U and
      solving gives s = {{r}}√U. Every direction is alike, so the angle is uniform.

      Drawing from the enclosing square also works, provided that points outside are rejected. A share π/4 is kept.
    sanity: The point is within half the radius when U < 1/4, which matches that disc's share of the area.
