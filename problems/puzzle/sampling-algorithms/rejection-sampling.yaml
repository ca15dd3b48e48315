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
        name: not normalised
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
    general: |
      To sample a density f from proposals with density q, the least mean number of proposals is the largest
      value of f/q.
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
      polar: [0, 1]
    question: |
      A simulation needs points spread uniformly over the area of a disc of radius
      {{r}}, centred on the origin. U is a fresh uniform number on (0, 1), and all
      draws are independent. Which method works?
    options:
      - text: Take a uniform angle, and go a distance of {{r}}{{"√U" if polar else "U²"}} from the centre
        right: polar == 1
        name: length for area
        why: The distance must be under s with probability (s/{{r}})², the share of the area within s. That takes the square root of U.
      - text: Take a uniform angle, and go a distance of {{r}}U from the centre
        name: length for area
        why: That puts half the points within half the radius, which holds only a quarter of the area.
      - text: Take x uniform from −{{r}} to {{r}}, and y uniform along the disc's chord at that x
        name: assumed equally likely
        why: Short chords at the sides get as many points as the long one in the middle, so the sides are crowded.
      - text: Take x and y uniform from −{{r}} to {{r}}; if outside, {{"move in to the rim" if polar else "draw both again"}}
        right: polar == 0
        name: edge effect ignored
        why: Drawing both again leaves the rest uniform. Moving them would pile over a fifth of the points on the rim.
    cue: Uniform over a region means that each part's probability must equal its share of the area.
    hints:
      - What share of the points should lie within half the radius?
    headline: Area grows as the square of the radius, so go a distance of {{r}}√U, or else reject from the square.
    solution: |
      A uniform point is within s of the centre with probability πs²/(π × {{r}}²). Setting this equal to U and
      solving gives s = {{r}}√U. Every direction is alike, so the angle is uniform.

      Drawing from the enclosing square also works, provided that points outside are rejected. A share π/4 is kept.
    general: |
      For a uniform point in a ball of radius R in d dimensions, take a uniform direction and the distance R
      U^(1/d).
    sanity: The point is within half the radius when U < 1/4, which matches that disc's share of the area.

  - id: best-exponential-envelope
    title: Tuning the proposal
    archetype: puzzle
    patterns: []
    topic: sampling-algorithms
    difficulty: 4
    family: rejection-sampling
    kind: number
    params:
      k: 2..7
    let:
      least: k^k * exp(1 - k) / factorial(k - 1)
    question: |
      You want exact samples from the gamma density {{"x" if k == 2 else "x^"}}{{"" if k == 2 else k - 1}}
      exp(−x){{"" if k == 2 else "/"}}{{"" if k == 2 else factorial(k - 1)}}, for x > 0, by rejection
      sampling. The proposals are independent and exponential, with a mean that you choose. With the best mean
      and the best acceptance rule, what is the expected number of proposals for each sample?
    answer: least
    unit: proposals
    known:
      - params: {k: 2}
        answer: 1.4715
      - params: {k: 3}
        answer: 1.8270
      - params: {k: 5}
        answer: 2.3848
    traps:
      - answer: 1 / least
        name: rate for mean
        why: That is the chance that one proposal is accepted. The expected number is its reciprocal.
    hints:
      - For a target f and a proposal q, the cost is the largest value of f/q. Find it for a proposal with mean m.
      - The peak is at x = {{k - 1}}m/(m − 1). Minimise the logarithm of its height over m.
    steps:
      - question: |
          The cost is the largest ratio of the target density to the proposal's. For a proposal with mean 3,
          at what x is the ratio largest?
        answer: 3 * (k - 1) / 2
        why: For a mean m, its logarithm is j ln x − (1 − 1/m)x plus a constant, with j = {{k - 1}}. That peaks at x = jm/(m − 1).
      - question: |
          For a mean m > 1, the height of that peak is proportional to m^{{k}}/(m − 1)^{{k - 1}}. Which m
          makes it least?
        answer: k
        why: Set {{k}}/m − {{k - 1}}/(m − 1) to zero. The best proposal has the target's own mean.
      - question: What is the expected number of proposals with that mean?
        unit: proposals
        answer: least
        why: The peak is then at x = {{k}}. Divide the target density there by exp(−1)/{{k}}.
    headline: The cost is the peak of target over proposal, which is least when their means match, giving {{answer}}.
    solution: |
      With a target f and a proposal q, accept x with probability f(x)/(M q(x)), where M is the largest value
      of f/q. The number of proposals is geometric with mean M.

      For a proposal with mean m, the ratio is proportional to m x^{{k - 1}} exp(−(1 − 1/m)x). It is bounded
      only if m > 1, and then peaks at x = {{k - 1}}m/(m − 1), with a height proportional to m^{{k}}/(m −
      1)^{{k - 1}}.

      That is least at m = {{k}}, which puts the peak at x = {{k}}. There the ratio is {{answer}}.
    general: |
      For a gamma with whole shape k, the best exponential proposal has the same mean and costs k^k exp(1 −
      k)/(k − 1)!, about 1.08√k for large k.
    sanity: Shape 1 gives a cost of 1, since the target is then exponential itself.
