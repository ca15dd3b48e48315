set: core
problems:
  - id: exactly-k-visitors-buy
    title: Exactly so many buyers
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 1
    family: binomial-probabilities
    kind: probability
    params:
      n: [5, 6, 8, 10]
      k: 2..3
      p: [0.2, 0.3, 0.4]
    question: |
      Each of {{n}} visitors to a stall buys something with probability {{p}},
      independently of the others. What is the probability that exactly {{k}} of them buy?
    answer: comb(n, k) * p^k * (1 - p)^(n - k)
    model: |
      return sum(flip(p, size=n)) == k
    known:
      - params: {n: 10, k: 3, p: 0.2}
        answer: 0.201326592
      - params: {n: 10, k: 3, p: 0.5}
        answer: 0.1171875
      - params: {n: 10, k: 7, p: 0.05}
        answer: 0.00000008037890625
    traps:
      - answer: p^k * (1 - p)^(n - k)
        name: orders not counted
        why: That is the chance for one named set of buyers. There are {{comb(n, k)}} such sets.
      - answer: comb(n, k) * p^k
        name: failures left out
        why: That does not require the other {{n - k}} visitors to leave without buying.
    hints:
      - What is the chance that the first {{k}} buy and the rest do not?
      - In how many ways can the buyers be chosen?
    headline: The count is binomial, so C({{n}}, {{k}}) × {{p}}^{{k}} × {{1 - p:decimal}}^{{n - k}} = {{answer:decimal}}.
    solution: |
      One named set of {{k}} buyers, with the other {{n - k}} not buying, has probability
      {{p}}^{{k}} × {{1 - p:decimal}}^{{n - k}}.

      There are C({{n}}, {{k}}) = {{comb(n, k)}} such sets, and no two can happen together. Multiplying gives {{answer:decimal}}.
    sanity: Summed over every possible number of buyers, these terms expand ({{p}} + {{1 - p:decimal}})^{{n}} = 1.

  - id: enough-replicas-for-a-quorum
    title: Enough replicas answer
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 2
    family: binomial-probabilities
    kind: probability
    params:
      n: [6, 7, 8, 10]
      p: [0.6, 0.7, 0.8]
    let:
      q: 1 - p
    question: |
      A write is sent to {{n}} replicas. Each answers in time with probability {{p}},
      independently of the others. The write succeeds if {{n - 2}} or more answer in time.
      What is the probability that it succeeds?
    answer: p^n + n * p^(n - 1) * q + comb(n, 2) * p^(n - 2) * q^2
    model: |
      return sum(flip(p, size=n)) >= n - 2
    known:
      - params: {n: 10, p: 0.7}
        answer: 0.3827827864
    traps:
      - answer: comb(n, 2) * p^(n - 2) * q^2
        name: mass for cdf
        why: That is the chance that exactly {{n - 2}} answer. More will do too.
      - answer: p^n + n * p^(n - 1) * q
        name: off by one
        why: That needs more than {{n - 2}} answers. Exactly {{n - 2}} is enough.
    hints:
      - How many replicas may be late?
      - Add the binomial chances of none, one and two being late.
    headline: At most two may be late, and those three binomial terms add to {{answer:decimal}}.
    solution: |
      The number that are late is binomial, with {{n}} trials and probability {{q:decimal}}. It must be 0, 1 or 2.

      - None: {{p}}^{{n}} = {{p^n:decimal}}
      - One: {{n}} × {{p}}^{{n - 1}} × {{q:decimal}} = {{n * p^(n - 1) * q:decimal}}
      - Two: {{comb(n, 2)}} × {{p}}^{{n - 2}} × {{q:decimal}}² = {{comb(n, 2) * p^(n - 2) * q^2:decimal}}

      The total is {{answer:decimal}}.
    sanity: It exceeds {{p^(n - 2):decimal}}, the chance that {{n - 2}} named replicas all answer.

  - id: spread-of-email-clicks
    title: The spread of a click count
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 1
    family: binomial-spread
    kind: number
    follow_up: clicks-with-a-shared-subject-line
    params:
      n: [100, 400, 900, 2500]
      p: [0.1, 0.2, 0.3]
    question: |
      A newsletter goes to {{n:,}} readers. Each clicks with probability {{p}},
      independently of the others. What is the standard deviation of the number
      who click?
    answer: sqrt(n * p * (1 - p))
    model: |
      return binomial(n, p)
    report: sd
    known:
      - params: {n: 1000, p: 0.05}
        answer: 6.89202437605
    traps:
      - answer: n * p * (1 - p)
        name: variance for sd
        why: That is the variance. Take its square root.
      - answer: n * sqrt(p * (1 - p))
        name: sds added
        why: That adds the readers' standard deviations. For independent readers it is the variances that add.
    hints:
      - What is the variance of one reader's click, counted as 0 or 1?
      - Variances of independent terms add.
    headline: The variance is np(1 − p) = {{n * p * (1 - p)}}, so the standard deviation is {{answer}}.
    solution: |
      One reader is a Bernoulli variable with mean {{p}}. It equals its own square, so its variance is
      {{p}} − {{p}}² = {{p * (1 - p):decimal}}.

      The count has mean {{n * p}}, and variance {{n:,}} × {{p * (1 - p):decimal}} = {{n * p * (1 - p)}}. The square root is {{answer}}.
    sanity: It is below {{sqrt(n) / 2}}, the value at a click probability of 1/2, where the spread is greatest.

  - id: clicks-with-a-shared-subject-line
    title: Clicks that share a cause
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 4
    family: binomial-spread
    kind: number
    params:
      n: [100, 400, 900, 2500]
      p: [0.1, 0.2, 0.3]
      shift: [0.04, 0.05]
    let:
      within: n * (p * (1 - p) - shift^2)
      between: (n * shift)^2
    question: |
      A newsletter goes to {{n:,}} readers, all with the same subject line, which is
      equally likely to be weak or strong. Given the subject line, readers click
      independently, each with probability {{p - shift:decimal}} if it is weak and {{p + shift:decimal}} if it is
      strong. Not knowing which it is, what is the standard deviation of the
      number who click?
    answer: sqrt(within + between)
    model: |
      chance = p + shift if flip() else p - shift
      return binomial(n, chance)
    report: sd
    traps:
      - answer: sqrt(n * p * (1 - p))
        name: assumed independence
        why: Each reader does click with probability {{p}}, but the shared subject line makes the clicks move together.
      - answer: within + between
        name: variance for sd
        why: That is the variance. Take its square root.
    hints:
      - There are two sources of spread. Is the count binomial?
      - Add the average variance given the subject line to the variance of the mean given the subject line.
    headline: Binomial noise gives a variance of {{within:decimal}} and the subject line adds {{between}}, so the standard deviation is {{answer}}.
    solution: |
      Given the subject line, the count is binomial, with variance {{n * (p - shift) * (1 - p + shift):.2f}} if it is weak and
      {{n * (p + shift) * (1 - p - shift):.2f}} if it is strong. These average {{within:.2f}}.

      Its mean is {{n * (p - shift)}} or {{n * (p + shift)}} with equal chances, which has variance {{n * shift}}² = {{between}}.

      By the law of total variance the two add, to {{within + between:.2f}}, whose square root is {{answer}}.

      The second part grows as the square of the audience, so a larger mailing never averages it away.
    sanity: It exceeds {{sqrt(n * p * (1 - p))}}, the binomial value with the same mean, and equals it when the two rates coincide.

  - id: kitchen-with-no-orders
    title: A spell with no orders
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 1
    family: poisson-empty-region
    kind: probability
    params:
      rate: [2, 3, 4, 6]
      span: [10, 15, 20, 30]
    let:
      expected: rate * span / 60
    where: expected >= 1/2
    question: |
      Late-night orders reach a kitchen as a Poisson process averaging {{rate}} an hour.
      The cook takes a break of {{span}} minutes. What is the probability that no order
      arrives during it?
    answer: exp(-expected)
    model: |
      return exponential(rate / 60) > span
    known:
      - params: {rate: 2, span: 60}
        answer: 0.135335283237
    traps:
      - answer: exp(-rate)
        name: rate not rescaled
        why: That is the chance of an empty hour. The break lasts only {{span}} minutes.
      - answer: 1 - exp(-expected)
        name: complement forgotten
        why: That is the chance that the break is interrupted.
    hints:
      - How many orders are expected during the break?
      - Put k = 0 into the Poisson mass function.
    headline: The count is Poisson with mean {{expected}}, so none has probability exp(−{{expected}}) = {{answer}}.
    solution: |
      The number of orders in the break is Poisson with mean m = {{rate}} × {{span}}/60 = {{expected}}.

      The chance of k orders is exp(−m) m^k/k!. With k = 0 that is exp(−{{expected}}) = {{answer}}.
    sanity: A break twice as long is two independent quiet breaks, and doubling the exponent does square the answer.

  - id: bags-within-the-limits
    title: Within the limits
    archetype: puzzle
    patterns: [symmetry]
    topic: distributions
    difficulty: 1
    family: standardise-a-normal
    kind: probability
    tolerance: 0.005
    params:
      mu: [250, 500]
      sigma: [4, 6, 15]
      below: 1..3
      above: 1..3
    where: below != above and min(below, above) == 1
    question: |
      The weight of a bag of rice is normal with mean {{mu}} g and standard deviation
      {{sigma}} g. What is the probability that a bag weighs between {{mu - below * sigma}} g and {{mu + above * sigma}} g?
      A normal variable is within one, two and three standard deviations of its
      mean with probabilities 0.683, 0.954 and 0.997.
    answer: Phi(above) - Phi(-below)
    model: |
      return mu - below * sigma < normal(mu, sigma) < mu + above * sigma
    known:
      - params: {mu: 100, sigma: 15, below: 1, above: 1}
        answer: 0.682689492137
      - params: {mu: 100, sigma: 15, below: 2, above: 2}
        answer: 0.954499736104
      - params: {mu: 100, sigma: 15, below: 3, above: 3}
        answer: 0.997300203937
    traps:
      - answer: 1 - Phi(above) + Phi(-below)
        name: complement forgotten
        why: That is the chance of a weight outside the limits.
      - answer: 2 * Phi(above) + 2 * Phi(below) - 3
        name: two tails for one
        why: That removes both tails at each limit. Each limit cuts off only one.
    cue: The figures given are for ranges centred on the mean, and the bell curve is the same on both sides.
    hints:
      - How many standard deviations from the mean is each limit?
      - Split the range at the mean. Each side holds half of one of the figures given.
    headline: The limits are at z = −{{below}} and z = {{above}}, so take half of each central figure and add, giving {{answer:.3f}}.
    solution: |
      Subtracting {{mu}} and dividing by {{sigma}} puts the limits at z = −{{below}} and z = {{above}}.

      The curve is symmetric, so the part from the lower limit to the mean holds half of {{2 * Phi(below) - 1:.3f}}, and the
      part from the mean to the upper limit holds half of {{2 * Phi(above) - 1:.3f}}.

      Together that is about {{answer:.2f}}.
    sanity: It lies between {{2 * Phi(min(below, above)) - 1:.3f}} and {{2 * Phi(max(below, above)) - 1:.3f}}, the figures for the centred ranges just inside and outside it.

  - id: z-score-of-a-slow-response
    title: The z-score of a slow response
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 1
    family: standardise-a-normal
    kind: number
    follow_up: false-alarms-from-a-z-rule
    params:
      mu: [100, 120, 200]
      sigma: [10, 20, 25]
      x: [180, 250, 270]
    where: x > mu
    let:
      excess: x - mu
    question: |
      A monitor models response times as normal, with a mean of {{mu}} ms and a
      variance of {{sigma^2}} ms². What z-score does it give a response of {{x}} ms?
    answer: (x - mu) / sigma
    known:
      - params: {mu: 100, sigma: 10, x: 250}
        answer: 15
      - params: {mu: 120, sigma: 25, x: 200}
        answer: 3.2
    traps:
      - answer: (x - mu) / sigma^2
        name: variance for sd
        why: That divides by the variance. A z-score counts standard deviations.
      - answer: x / sigma
        name: mean not subtracted
        why: That measures from zero. A z-score measures from the mean.
    hints:
      - A z-score has no units. What must you divide milliseconds by?
      - Find the standard deviation, then the distance from the mean.
    headline: It is {{excess}} ms above the mean and the standard deviation is {{sigma}} ms, so z = {{answer:decimal}}.
    solution: |
      The standard deviation is √{{sigma^2}} = {{sigma}} ms, so z = ({{x}} − {{mu}})/{{sigma}} = {{answer:decimal}}.

      Be wary of turning that into a probability. Real response times are skewed to the right, and
      large z-scores are much more common than the normal curve says.
    sanity: Going back, {{mu}} + {{answer:decimal}} × {{sigma}} = {{x}}.

  - id: false-alarms-from-a-z-rule
    title: False alarms from a z-score rule
    archetype: puzzle
    patterns: [symmetry]
    topic: distributions
    difficulty: 2
    family: standardise-a-normal
    kind: probability
    tolerance: 2%
    params:
      mu: [100, 120, 200]
      sigma: [10, 20, 25]
      z: [1.2, 1.6, 2]
    question: |
      Healthy response times are normal, with a mean of {{mu}} ms and a variance of
      {{sigma^2}} ms². A monitor flags any response at least as far from the mean, in
      either direction, as one of {{mu + z * sigma}} ms. What is the probability that it flags a
      healthy response? The standard normal CDF has Φ(1.2) = 0.8849,
      Φ(1.6) = 0.9452 and Φ(2) = 0.9772.
    answer: 2 * Phi(-z)
    model: |
      return abs(normal(mu, sigma) - mu) >= z * sigma
    known:
      - params: {mu: 100, sigma: 10, z: 2}
        answer: 0.0455002638964
    traps:
      - answer: Phi(-z)
        name: one tail for two
        why: That counts slow responses only. Unusually fast ones are flagged too.
      - answer: 2 * Phi(z) - 1
        name: complement forgotten
        why: That is the chance that a healthy response is left alone.
    cue: The rule works in either direction, and the two tails of a bell curve are mirror images.
    hints:
      - Turn the threshold into a z-score.
      - Find the area of the upper tail. What else is flagged?
    headline: The threshold is at z = {{z}}, and the two tails together hold {{answer}}.
    solution: |
      The standard deviation is {{sigma}} ms, so the threshold is {{z * sigma}}/{{sigma}} = {{z}} standard deviations out.

      The upper tail holds 1 − {{Phi(z):.4f}} = {{Phi(-z):.4f}}. The lower tail, below {{mu - z * sigma}} ms, holds as much again,
      which makes about {{answer:.3f}}.
    sanity: It is well under {{1 / z^2:decimal}}, Chebyshev's bound for any distribution at all.

  - id: overdue-top-face
    title: An overdue number
    archetype: puzzle
    patterns: [first-step, linearity]
    topic: distributions
    difficulty: 2
    family: trials-until-success
    kind: number
    params:
      sides: [4, 6, 10, 12]
      misses: 4..6
      wanted: 2..3
    question: |
      In a board game you must roll a {{sides}} on a fair {{sides}}-sided die {{"twice" if wanted == 2 else "three times"}}, not
      necessarily in a row. Your first {{misses}} rolls have all missed. What is the
      expected number of further rolls, counting the one that completes the task?
    answer: wanted * sides
    model: |
      given(all(die(sides, size=misses) != sides))
      rolls = 0
      hits = 0
      while hits < wanted:
          rolls += 1
          hits += die(sides) == sides
      return rolls
    known:
      - params: {sides: 6, misses: 4, wanted: 1}
        answer: 6
    traps:
      - answer: wanted * sides - misses
        name: gambler's fallacy
        why: That counts the misses as progress. The die does not remember them.
      - answer: wanted * (sides - 1)
        name: failures for trials
        why: That is the expected number of further misses. The {{wanted}} hits are rolls too.
    cue: After a miss you are exactly where you were before it.
    hints:
      - How does your position differ from that of someone who has not yet rolled?
      - Find the expected wait for one hit, then add up the waits.
    headline: The misses count for nothing, and each of the {{wanted}} hits takes {{sides}} rolls on average, so {{answer}}.
    solution: |
      Rolls are independent, so the {{misses}} misses change nothing. The wait for a hit satisfies
      E = 1 + ({{sides - 1}}/{{sides}})E, which gives E = {{sides}}: the geometric distribution has no memory.

      The wait for {{wanted}} hits is a sum of {{wanted}} such waits, a negative binomial. Its mean is
      {{wanted}} × {{sides}} = {{answer}}.
    sanity: In {{answer}} rolls you expect exactly {{wanted}} hits.

  - id: last-hire-at-a-given-offer
    title: The offer that fills the team
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 2
    family: trials-until-success
    kind: probability
    params:
      posts: 2..4
      refusals: 2..3
      p: [1/3, 1/2, 3/5]
    let:
      n: posts + refusals
    question: |
      A manager has {{posts}} posts to fill. She makes offers one at a time until all are
      filled, and each is accepted independently with probability {{p}}. What is
      the probability that she makes exactly {{n}} offers?
    answer: comb(n - 1, posts - 1) * p^posts * (1 - p)^refusals
    model: |
      filled = 0
      offers = 0
      while filled < posts and offers <= n:
          offers += 1
          filled += flip(p)
      return offers == n
    traps:
      - answer: comb(n, posts) * p^posts * (1 - p)^refusals
        name: stopping rule ignored
        why: That allows the acceptances anywhere among {{n}} offers. If the last were a refusal, she would have stopped sooner.
      - answer: p^posts * (1 - p)^refusals
        name: orders not counted
        why: That is one order of acceptances and refusals. There are {{comb(n - 1, posts - 1)}} that end on an acceptance.
    hints:
      - What must happen to the last offer?
      - How many of the first {{n - 1}} offers were accepted?
    headline: The last offer is accepted, and so {{"is" if posts == 2 else "are"}} exactly {{posts - 1}} of the first {{n - 1}}, which has probability {{answer}}.
    solution: |
      Offer {{n}} must be accepted, and the {{refusals}} refusals can be anywhere among the {{n - 1}} before it. That gives
      C({{n - 1}}, {{refusals}}) = {{comb(n - 1, refusals)}} orders.

      Each has probability ({{p}})^{{posts}} × ({{1 - p}})^{{refusals}}, so the total is {{answer}}. This is the negative
      binomial mass function.
    sanity: With a single post there is only one order, and the formula becomes the geometric distribution.

  - id: spares-for-the-voyage
    title: Enough spares for the voyage
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 3
    family: gamma-from-poisson
    kind: probability
    params:
      seals: 3..4
      life: [10, 20, 30]
      ratio: [2, 3, 4]
    let:
      days: life * ratio
      series: sum(ratio^j / factorial(j) for j in range(seals))
    question: |
      A ship's pump uses one seal at a time. Seals last for independent,
      exponential times with a mean of {{life}} days, and do not age in store. The ship
      sails with {{seals}} seals, counting the one in the pump, and a failed one is
      replaced at once. What is the probability that the pump is still running
      after {{days}} days?
    answer: exp(-ratio) * series
    model: |
      return sum(exponential(1 / life, size=seals)) > days
    traps:
      - answer: exp(-ratio / seals)
        name: sum assumed exponential
        why: That treats the total life as exponential with mean {{seals * life}}. A sum of exponentials is a gamma, which is less spread out.
      - answer: poisson_cdf(seals, ratio)
        name: off by one
        why: That allows {{seals}} failures, but the last of those stops the pump.
    hints:
      - Rather than adding lifetimes, count failures.
      - With endless spares, what would be the distribution of the number of failures in {{days}} days?
    headline: Failures are Poisson with mean {{ratio}}, and there must be at most {{seals - 1}}, so {{series}} × exp(−{{ratio}}) = {{answer}}.
    solution: |
      The total life is gamma with shape {{seals}}, but no integral is needed. With endless spares, exponential gaps
      would make the failures a Poisson process, with a mean of {{days}}/{{life}} = {{ratio}} over the voyage.

      The pump is still running exactly when that count is at most {{seals - 1}}. Adding {{ratio}}^j/j! for j from 0 to {{seals - 1}}
      gives {{series}}, so the probability is {{series}} × exp(−{{ratio}}) = {{answer}}.
    sanity: It exceeds exp(−{{ratio}}), the chance with no spares, and tends to 1 as spares are added.

  - id: drone-lands-on-the-pad
    title: Landing on the pad
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: distributions
    difficulty: 3
    family: chi-squared-radius
    kind: probability
    params:
      sigma: [20, 30, 40]
      ratio: [1/2, 1, 3/2, 2]
    let:
      radius: sigma * ratio
    question: |
      A drone aims for the centre of a circular pad of radius {{radius}} cm. Its errors to
      the north and to the east are independent and normal, each with mean 0 and
      standard deviation {{sigma}} cm. Treating the drone as a point, what is the
      probability that it lands on the pad?
    answer: 1 - exp(-ratio^2 / 2)
    model: |
      north = normal(0, sigma)
      east = normal(0, sigma)
      return north^2 + east^2 < radius^2
    traps:
      - answer: 2 * Phi(ratio) - 1
        name: wrong dimension
        why: That is the chance that the northward error alone is within {{radius}} cm of zero. The distance combines both.
      - answer: (2 * Phi(ratio) - 1)^2
        name: square for disc
        why: That is the chance of landing in the square around the pad, corners included.
    cue: The region is a disc and the density is the same all round it, so slice it into rings.
    hints:
      - Multiply the two densities. What does the result depend on?
      - Add up thin rings of area 2πr dr.
    headline: The squared distance in standard units is chi-squared with 2 degrees of freedom, an exponential with mean 2, so {{answer}}.
    solution: |
      In units of {{sigma}} cm the pad has radius {{ratio}}, and the joint density is exp(−r²/2)/(2π), where r is the
      distance from the centre.

      A thin ring has area 2πr dr, so it holds probability r exp(−r²/2) dr. Integrating out to {{ratio}} gives
      1 − exp(−{{ratio^2 / 2}}) = {{answer}}.

      So r², a chi-squared variable with 2 degrees of freedom, is exponential with mean 2.
    sanity: It is below {{(2 * Phi(ratio) - 1)^2}}, the chance of landing in the square that just contains the pad.

  - id: mean-of-a-lognormal-claim
    title: The mean of a log-normal
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 3
    family: lognormal-tilt
    kind: number
    follow_up: share-paid-on-large-claims
    params:
      middle: [200, 500, 800]
      sigma: [0.6, 0.8, 1, 1.2]
    question: |
      Insurance claims have a median of \${{middle}}. The natural logarithm of a claim is
      normal, with standard deviation {{sigma}}. What is the mean claim, in dollars?
    answer: middle * exp(sigma^2 / 2)
    model: |
      return exp(normal(log(middle), sigma))
    known:
      - params: {middle: 1, sigma: 1}
        answer: 1.6487212707
    traps:
      - answer: middle
        name: mean inside function
        why: That exponentiates the mean of the logarithm, which gives the median. The long right tail lifts the mean.
      - answer: middle * exp(sigma^2)
        name: half left out
        why: Completing the square leaves half the variance in the exponent, not all of it.
    hints:
      - Write a claim as the median times exp(σZ), with Z standard normal.
      - Complete the square in the integral of exp(σz) against the normal density.
    headline: A log-normal's mean is its median times exp(σ²/2), here {{middle}} exp({{sigma^2 / 2:decimal}}) = {{answer}}.
    solution: |
      Taking logarithms keeps order, so the logarithm of a claim has median ln {{middle}}. Being normal, it
      has that mean too. So a claim is
      {{middle}} exp(σZ), with σ = {{sigma}} and Z standard normal.

      In the integral for the mean of exp(σZ), the exponent is σz − z²/2 = σ²/2 − (z − σ)²/2. The second
      part is a shifted normal density and integrates to 1, leaving exp(σ²/2).

      The mean claim is {{middle}} exp({{sigma^2 / 2:decimal}}) = {{answer}} dollars.
    sanity: It is above the median of {{middle}}, as Jensen's inequality demands, and equals it when σ = 0.

  - id: share-paid-on-large-claims
    title: Where the money goes
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 5
    family: lognormal-tilt
    kind: probability
    tolerance: 0.003
    params:
      middle: [200, 500, 800]
      sigma: [0.6, 0.8, 1, 1.2]
    question: |
      Insurance claims have a median of \${{middle}}. The natural logarithm of a claim is
      normal, with standard deviation {{sigma}}. All claims are paid in full. In the long
      run, what fraction of the money goes on claims larger than the mean claim?
      Φ is the standard normal CDF.

      | z | 0.3 | 0.4 | 0.5 | 0.6 | 0.8 | 1.0 | 1.2 |
      | --- | --- | --- | --- | --- | --- | --- | --- |
      | Φ(z) | 0.618 | 0.655 | 0.691 | 0.726 | 0.788 | 0.841 | 0.885 |
    answer: Phi(sigma / 2)
    model: |
      claim = exp(normal(log(middle), sigma))
      paid_on_large = claim if claim > middle * exp(sigma^2 / 2) else 0
      return paid_on_large, claim
    report: ratio
    traps:
      - answer: Phi(-sigma / 2)
        name: count for amount
        why: That is the fraction of claims above the mean. They are the large ones, so they take more of the money.
      - answer: Phi(sigma)
        name: median for mean
        why: That is the share of the money that goes on claims above the median.
    hints:
      - Write a claim as the median times exp(σZ). Above what Z does it exceed the mean?
      - A random dollar, rather than a random claim, weights the density of Z by exp(σz).
      - Complete the square to see what distribution that makes.
    headline: The mean claim is at z = σ/2, and weighting by size shifts Z up by σ, so the share is Φ(σ/2) = {{answer:.3f}}.
    solution: |
      A claim is {{middle}} exp(σZ), with σ = {{sigma}} and Z standard normal. The mean is {{middle}} exp(σ²/2), so a claim
      exceeds it when Z > σ/2.

      Money is spread over z in proportion to exp(σz) exp(−z²/2), which is a constant times
      exp(−(z − σ)²/2). So for a random dollar, Z is normal with mean σ and standard deviation 1.

      That exceeds σ/2 with probability Φ(σ − σ/2) = Φ({{sigma / 2:decimal}}) = {{answer:.3f}}.
    sanity: Only {{Phi(-sigma / 2):.1%}} of claims are above the mean. As σ shrinks, both that figure and the answer tend to one half.

  - id: beta-from-mean-and-spread
    title: A Beta from its mean and spread
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 3
    family: moments-to-parameters
    kind: number
    params:
      m: [0.1, 0.2, 0.4, 0.8]
      sd: [0.05, 0.1]
    let:
      total: m * (1 - m) / sd^2 - 1
    where: total < 70 and total * m > 1/2
    question: |
      Across a marketplace's sellers, the true share of orders reviewed has mean
      {{m}} and standard deviation {{sd}}. You model it as Beta(a, b), with density
      proportional to x^(a − 1) (1 − x)^(b − 1). What value of a + b matches
      both figures?
    answer: total
    known:
      - params: {m: 0.2, sd: 0.1}
        answer: 15
      - params: {m: 0.4, sd: 0.2}
        answer: 5
      - params: {m: 0.1, sd: 0.05}
        answer: 35
    traps:
      - answer: m * total
        name: part for whole
        why: That is a alone. Add b.
      - answer: m * (1 - m) / sd - 1
        name: sd for variance
        why: That puts the standard deviation where the variance belongs.
    hints:
      - The mean fixes a/(a + b). The spread then fixes a + b.
      - The variance is like that of a sample proportion, with a + b + 1 in place of the sample size.
    headline: A Beta's variance is m(1 − m)/(a + b + 1), where m is its mean, so a + b = {{answer}}.
    solution: |
      Write s = a + b. A Beta has mean m = a/s and mean square a(a + 1)/(s(s + 1)). Subtracting m² leaves a variance of
      m(1 − m)/(s + 1).

      So s + 1 = {{m * (1 - m):decimal}}/{{sd^2:decimal}} = {{total + 1}}, and s = {{answer}}.

      Splitting it by the mean gives a = {{m * total:decimal}} and b = {{(1 - m) * total:decimal}}.
    sanity: The uniform has mean 1/2 and variance 1/12, and the formula gives 3 − 1 = 2, which is Beta(1, 1).

  - id: drift-from-rounded-weights
    title: The drift from rounding
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 2
    family: uniform-moments
    kind: number
    params:
      parcels: [6, 12, 27, 48]
      step: [10, 20, 50]
    question: |
      A scale rounds each weight to the nearest {{step}} g. You weigh {{parcels}} parcels one at a
      time and add the readings. The rounding errors are independent, and each is
      uniform over its possible range. What is the standard deviation of the
      error in the total, in grams?
    answer: step * sqrt(parcels / 12)
    model: |
      weights = uniform(10 * step, 20 * step, size=parcels)
      return sum(step * round(weights / step)) - sum(weights)
    report: sd
    traps:
      - answer: parcels * step / sqrt(12)
        name: sds added
        why: That adds the standard deviations. Independent errors partly cancel, and it is their variances that add.
      - answer: step * sqrt(parcels / 3)
        name: range doubled
        why: That lets each error reach {{step}} g either way. Rounding to the nearest step is out by at most {{step / 2}} g.
    hints:
      - Between what limits does one error lie?
      - A uniform variable over a range of width w has variance w²/12.
    headline: Each error has variance {{step}}²/12 and there are {{parcels}}, so the standard deviation is {{answer}} g.
    solution: |
      One error is uniform from −{{step / 2}} to {{step / 2}} g. Its mean is 0, and averaging x² over that range gives a variance of
      {{step}}²/12.

      The {{parcels}} variances add, to {{parcels * step^2 / 12}}, whose square root is {{answer}} g.
    sanity: It is far below the worst case of {{parcels * step / 2}} g, where every error is as large as possible in one direction.

  - id: which-family-fits-the-story
    title: Matching a story to a family
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 2
    family: choosing-a-family
    kind: choice
    minutes: 1
    cases:
      - story: You send 200 users independently to one of three page designs, and record how many see each design
        fits: multinomial
      - story: You read 200 different records at random from a table of 500, and count those with a missing field
        fits: hypergeometric
      - story: You phone people, who each agree independently with the same chance, and count the calls until 20 have agreed
        fits: negative
      - story: New pages link to old ones in proportion to the links those already have, and you count the links to a page
        fits: power
      - story: Each of 60 independent voters backs one of four parties, with fixed chances, and you record the four totals
        fits: multinomial
      - story: You net 30 fish at once from a pond of 100, some of them tagged, and count the tagged ones in the net
        fits: hypergeometric
    question: |
      {{story}}.
      Which family of distributions describes the result best?
    options:
      - text: Multinomial
        right: fits == "multinomial"
        name: wrong family
        why: A multinomial gives the counts in several categories, from a fixed number of independent trials.
      - text: Hypergeometric
        right: fits == "hypergeometric"
        name: wrong family
        why: A hypergeometric counts the marked items in a sample drawn without replacement.
      - text: Negative binomial
        right: fits == "negative"
        name: wrong family
        why: A negative binomial counts the independent trials needed for a fixed number of successes.
      - text: Discrete power law
        right: fits == "power"
        name: wrong family
        why: A power law arises when the rich get richer, and has a few values that dwarf all the rest.
    hints:
      - What is fixed in advance, and does one draw change the chances for the next?
    headline: Ask what is fixed, what is counted and whether the draws affect each other.
    solution: |
      Start from the binomial: a fixed number of independent trials, with two outcomes and one chance of success.

      - Allow more than two outcomes, and the counts are multinomial.
      - Draw without replacement, and the count is hypergeometric.
      - Fix the successes and count the trials, and it is negative binomial.
      - Let each success attract more of them in a growing population, and the tail follows a power law.
    sanity: Check the possible values. Multinomial counts have a fixed total, a hypergeometric is capped by the sample, and the other two have no upper limit.

  - id: rate-passed-as-scale
    title: A rate passed as a scale
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 2
    family: parameter-conventions
    kind: choice
    minutes: 1.5
    params:
      k: [3, 6, 7]
      rate: [2, 4, 5]
    question: |
      Jobs arrive as a Poisson process at {{rate}} a second. To simulate the time until
      {{k}} have arrived, a colleague calls a sampler as gamma({{k}}, {{rate}}). Its
      documentation names the two arguments shape and scale. How does the mean of
      the simulated times compare with the true mean?
    options:
      - text: It is {{rate^2}} times the true mean
        right: true
        why: The sampler's mean is shape × scale = {{k * rate}}, and the true mean is shape/rate = {{k / rate}}.
      - text: It is {{rate}} times the true mean
        name: rate for mean
        why: The code multiplies by {{rate}} where it should divide by {{rate}}, so the factor enters twice.
      - text: It is the same as the true mean
        name: rate for scale
        why: That would hold if the second argument were a rate. A scale is the reciprocal of a rate.
      - text: It is 1/{{rate^2}} of the true mean
        name: ratio inverted
        why: A larger scale stretches the times. The call asks for gaps of {{rate}} seconds rather than 1/{{rate}}.
    hints:
      - What is the mean gap between jobs, and what mean gap does a scale of {{rate}} describe?
    headline: The scale should be 1/{{rate}}, not {{rate}}, so the times are {{rate^2}} times too long.
    solution: |
      The wait for {{k}} arrivals is a sum of {{k}} exponential gaps, each with mean 1/{{rate}}. That is a gamma with shape {{k}}
      and rate {{rate}}, or equally scale 1/{{rate}}, and its mean is {{k / rate}}.

      With scale {{rate}} the mean is {{k * rate}}, which is {{rate^2}} times as much.

      Check the convention in every library. Normals take a variance or a standard deviation, and geometrics
      count trials or failures.
    sanity: A rate of 1 is also a scale of 1, which is why a test with that value would miss the fault.

  - id: four-moments-of-a-sample
    title: Reading skewness and kurtosis
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 3
    family: reading-shape
    kind: choice
    minutes: 1.5
    params:
      skew: [4, 5, 6]
      kurt: [60, 90]
    question: |
      A million positive file sizes have skewness {{skew}} and excess kurtosis {{kurt}}. Their
      logarithms have skewness and excess kurtosis both very close to 0. Which
      conclusion is justified?
    options:
      - text: A log-normal is a candidate, and its tail should be checked on a quantile plot
        right: true
        why: The logarithms match a normal in two measures of shape. That is encouraging, but it does not fix the tail.
      - text: The sizes are log-normal, since only a normal has both of those measures at 0
        name: moments fix distribution
        why: Masses of 1/6, 2/3 and 1/6 at −√3, 0 and √3 match the normal's first four moments.
      - text: The logarithms have lighter tails than a normal, whose excess kurtosis is 3
        name: kurtosis for excess
        why: A normal has kurtosis 3 and excess kurtosis 0. The figure reported is the excess.
      - text: The mean size should be close to the exponential of the mean of the logarithms
        name: mean inside function
        why: That is the geometric mean. For such skewed data it is well below the ordinary mean.
    hints:
      - What does a normal score on each measure? Can anything else score the same?
    headline: The logarithms look normal in two respects, which suggests a log-normal but does not prove one.
    solution: |
      Positive skewness points to a long right tail, and a large excess kurtosis to extreme values far more
      common than a normal's. Taking logarithms often tames both when effects multiply.

      A normal has skewness 0 and excess kurtosis 0, so the logarithms pass two checks. A few moments never
      determine a distribution, though. Compare the quantiles before trusting a fitted tail.
    sanity: A distribution on just three points can pass both checks, and it is plainly not normal.

  - id: explain-overdispersed-tickets
    title: Counts that vary too much
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 3
    family: overdispersion
    kind: explain
    minutes: 3
    params:
      average: [25, 36, 100]
      factor: [4, 9]
    question: |
      A help desk gets {{average}} tickets a day on average, and the daily counts have
      variance {{average * factor}}. An alert based on a Poisson model fires when a day is three
      standard deviations above the mean, and it fires far too often. Explain
      what is wrong, what could cause it and what you would do.
    points:
      - A Poisson's variance equals its mean, so these counts are over-dispersed by a factor of {{factor}}.
      - The true standard deviation is {{sqrt(average * factor)}}, not {{sqrt(average)}}, so the threshold is much too close.
      - A rate that changes from day to day adds its own variance to the Poisson noise.
      - Tickets that come in clusters, as in an outage, break independence and do the same.
      - Model known causes such as the weekday, then use a negative binomial or observed quantiles.
    hints:
      - What does a Poisson model say about the variance?
      - Which assumptions of a Poisson process might a help desk break?
    headline: The variance is {{factor}} times what a Poisson allows, because the rate varies or tickets cluster, so use a model with its own spread.
    solution: |
      A Poisson count with mean {{average}} has standard deviation {{sqrt(average)}}, so the alert fires above {{average + 3 * sqrt(average)}}. The real standard
      deviation is {{sqrt(average * factor)}}, which puts that threshold at a z-score of only {{3 / sqrt(factor):decimal}}.

      A Poisson process assumes a fixed rate and independent arrivals. If the daily rate varies, the variance of
      the count is the mean plus the variance of the rate. If one outage brings many tickets, they are not
      independent. Either causes over-dispersion.

      I would first model what is predictable, such as weekdays and releases. For the rest I would fit a negative
      binomial, in the form that counts failures, which is a Poisson with a gamma-distributed rate. Observed
      quantiles would also do. Then I would check the alert rate on past data.
    sanity: If the rate did not vary at all, its variance would be 0 and the count's variance would fall back to {{average}}.

  - id: explain-families-from-coin-flips
    title: How the families are related
    archetype: puzzle
    patterns: []
    topic: distributions
    difficulty: 3
    family: choosing-a-family
    kind: explain
    minutes: 3
    question: |
      In each millisecond a server either receives one request or receives none.
      Starting from that, explain how the binomial, geometric, negative binomial,
      Poisson, exponential, gamma and normal distributions arise, and what you
      have to assume.
    points:
      - The slots must be independent Bernoulli trials that share one probability.
      - The count in a fixed number of slots is binomial.
      - The wait for one request is geometric, and for several it is negative binomial.
      - With many slots and a small probability, the count tends to a Poisson with the same mean.
      - In that limit the waits become exponential and gamma; geometric and exponential have no memory.
      - Large counts and waits for many requests are sums of many independent parts, so they are nearly normal.
    hints:
      - You can fix the time and count requests, or fix the requests and measure time.
      - What happens to each as the slots get shorter?
    headline: Counts are binomial and waits geometric or negative binomial; shrinking the slots gives Poisson, exponential and gamma; large sums are normal.
    solution: |
      Assume that the slots are independent and that each holds a request with the same probability p.

      Fix n slots, and the count is binomial with mean np. Count the slots up to the first request, and the wait is
      geometric with mean 1/p. Up to request r it is a sum of r geometrics, a negative binomial.

      Now shorten the slots while holding the rate fixed. The binomial becomes a Poisson, the geometric an
      exponential, and the negative binomial a gamma with whole-number shape r. The wait for one request has no
      memory in either version.

      When the expected count or r is large, each is a sum of many independent pieces of finite variance, so the
      central limit theorem makes it nearly normal.
    sanity: The binomial's variance np(1 − p) tends to its mean np as p shrinks, just as a Poisson requires.
