set: core
problems:
  - id: proposals-per-accepted-sample
    title: The cost of rejection sampling
    archetype: puzzle
    patterns: [geometric, first-step]
    topic: sampling-algorithms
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
    unit: proposals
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
    steps:
      - question: At what x is g largest?
        answer: k / (k + 1)
        why: The derivative of ln g is {{k}}/x − 1/(1 − x). Set it to zero.
      - question: What is the mean of g(x) for a uniform x on (0, 1)?
        answer: area
        why: It is the area under g, which is 1/{{k + 1}} − 1/{{k + 2}}.
      - question: What is the probability that one proposal is accepted?
        kind: probability
        answer: area / peak
        why: It is the mean of g(x)/M, and the peak is M = {{peak}}.
      - question: So what is the expected number of proposals?
        topic: waiting-times
        answer: peak / area
        why: The wait is geometric, so its mean is the reciprocal of that chance.
    headline: The box has area {{peak}} and the curve encloses {{area}}, so it takes {{answer}} proposals on average.
    solution: |
      Each attempt is a uniform point in a box of width 1 and height M, accepted when it is under g.

      The derivative of g is zero at x = {{k / (k + 1)}}, so M = ({{k / (k + 1)}})^{{k}} × 1/{{k + 1}} = {{peak}}. The area under g is
      1/{{k + 1}} − 1/{{k + 2}} = {{area}}.

      The chance of acceptance is the area over M, and the number of proposals is geometric. Its mean is
      {{1 / area}}M = {{answer}}.
    sanity: The answer is the peak of the normalised density, so it exceeds 1, and only a flat target would give exactly 1.

  - id: uniform-point-in-a-disc
    title: A uniform point in a disc
    archetype: puzzle
    patterns: [geometric]
    topic: sampling-algorithms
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
