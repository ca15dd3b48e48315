set: core
problems:
  - id: next-flood-ranks-high
    title: Where next year will rank
    archetype: puzzle
    patterns: [symmetry]
    topic: order-statistics
    difficulty: 1
    family: rank-of-a-new-draw
    kind: probability
    params:
      years: [9, 14, 19, 24]
    cases:
      - {rank: 2, word: second}
      - {rank: 3, word: third}
      - {rank: 4, word: fourth}
    question: |
      A river's yearly peak levels are independent draws from one continuous
      distribution. A town will record {{years}} years of peaks and then build a wall as high
      as the {{word}} highest of them. What is the probability that the following year's
      peak is above the wall?
    answer: rank / (years + 1)
    model: |
      wall = sorted(exponential(size=years))[years - rank]
      return exponential() > wall
    traps:
      - answer: rank / years
        name: off by one
        why: The new peak has {{years + 1}} places to fall among {{years}} old ones, not {{years}}.
      - answer: (rank - 1) / years
        name: sample for population
        why: That is the share of the recorded years above the wall, which understates the risk for a new year.
    cue: No distribution is given, and the new year is just like each of the old ones.
    hints:
      - Rank all {{years + 1}} years together. Is the new one likelier to take one rank than another?
      - Which ranks put it above the wall?
    headline: The new peak is equally likely to take any of {{years + 1}} ranks, and the top {{rank}} clear the wall, so {{answer}}.
    solution: |
      The {{years + 1}} peaks are interchangeable and never tie, so the new one is equally likely
      to take any rank among them.

      It is above the {{word}} highest old peak exactly when it is in the top {{rank}} overall.
      The chance is {{answer}}, whatever the distribution.
    sanity: With one year on record and a wall at that level, the next year is higher half of the time.

  - id: highest-die-equals
    title: The highest die
    archetype: puzzle
    patterns: [complement]
    topic: order-statistics
    difficulty: 2
    family: maximum-by-cdf
    kind: probability
    follow_up: highest-die-mean
    params:
      dice: 2..4
      sides: [4, 6, 8]
      below_top: [1, 2]
    let:
      face: sides - below_top
    question: |
      You roll {{dice}} fair dice, each with faces 1 to {{sides}}. What is the probability that
      the highest number showing is exactly {{face}}?
    answer: (face^dice - (face - 1)^dice) / sides^dice
    model: |
      return max(die(sides, size=dice)) == face
    traps:
      - answer: (face / sides)^dice
        name: cdf for pmf
        why: That is the chance that the highest is {{face}} or less.
      - answer: dice * face^(dice - 1) / sides^dice
        name: overlap counted twice
        why: That picks one die to show {{face}}, and so counts a roll again for each further die that shows it.
    cue: Some die must reach the value and none may pass it, and "none does" is the easy event to count.
    hints:
      - It is easier to find the chance that the highest is {{face}} or less.
      - From those rolls, remove the ones in which no die shows {{face}}.
    headline: Rolls with nothing above {{face}}, less those with nothing above {{face - 1}}, give {{answer}}.
    solution: |
      The highest is at most {{face}} when every die is, which happens in {{face}}^{{dice}} = {{face^dice}} of the
      {{sides^dice}} rolls.

      Of those, {{face - 1}}^{{dice}} = {{(face - 1)^dice}} have no {{face}} at all. Removing them leaves
      {{face^dice - (face - 1)^dice}} rolls, so the probability is {{answer}}.
    sanity: Added over every face, these differences telescope to {{sides^dice}}/{{sides^dice}} = 1.

  - id: highest-die-mean
    title: The mean of the highest die
    archetype: puzzle
    patterns: [linearity, complement]
    topic: order-statistics
    difficulty: 3
    family: maximum-by-cdf
    kind: number
    params:
      dice: 2..4
      sides: [4, 6, 8]
    let:
      short: sum(k^dice for k in range(sides))
    question: |
      You roll {{dice}} fair dice, each with faces 1 to {{sides}}, and are paid the highest number
      showing, in dollars. What is your expected payout?
    answer: sides - short / sides^dice
    model: |
      return max(die(sides, size=dice))
    traps:
      - answer: (sides + 1) / 2
        name: mean inside function
        why: That is the highest of the dice's means. The mean of the highest is larger.
      - answer: sides * dice / (dice + 1)
        name: continuous for discrete
        why: That is for continuous draws between 0 and {{sides}}. A die rounds each one up.
    cue: A whole-number payout is a count of the levels that it reaches, each reached or not.
    hints:
      - You earn one dollar for each level 1, 2, …, {{sides}} that the highest die reaches.
      - Level k is missed only if every die is below k.
    headline: Add the chances of reaching each level, which is {{sides}} less the chances of missing them, {{answer}}.
    solution: |
      The payout is the number of levels from 1 to {{sides}} that the highest die reaches, so its
      mean is the sum of P(highest ≥ k).

      Level k is missed with probability ((k − 1)/{{sides}})^{{dice}}. The numerators are
      {{[k^dice for k in range(sides)]}}, which add to {{short}}.

      The mean is {{sides}} − {{short}}/{{sides^dice}} = {{answer}}.
    sanity: It lies between one die's mean, {{(sides + 1) / 2:decimal}}, and the top face, {{sides}}.

  - id: kth-guest-arrival
    title: When the party gets going
    archetype: puzzle
    patterns: [symmetry]
    topic: order-statistics
    difficulty: 2
    family: uniform-spacings
    kind: number
    follow_up: first-and-kth-arrival-correlation
    cases:
      - {k: 2, word: second}
      - {k: 3, word: third}
      - {k: 4, word: fourth}
    params:
      guests: [4, 5, 7, 9]
    question: |
      Each of {{guests}} guests arrives at an independent, uniformly random moment between
      7:00 and 8:00. What is the expected time of the {{word}} arrival, in minutes
      after 7:00?
    answer: 60 * k / (guests + 1)
    model: |
      return sorted(uniform(0, 60, size=guests))[k - 1]
    traps:
      - answer: 60 * k / guests
        name: off by one
        why: The arrivals cut the hour into {{guests + 1}} gaps, counting the one after the last guest.
    cue: Independent uniform points cut an interval into gaps, and no gap is special.
    hints:
      - Into how many gaps do the arrivals cut the hour?
      - Bend the hour into a circle, and treat the join as one more random point.
    headline: The hour falls into {{guests + 1}} gaps of equal mean, and {{k}} of them make {{answer}} minutes.
    solution: |
      Drop {{guests + 1}} uniform points on a circle 60 minutes round, and cut it at the first one
      dropped. The other {{guests}} are uniform arrivals in an hour. On the circle no gap differs
      from another, so each has mean 60/{{guests + 1}} minutes.

      The {{word}} arrival comes after {{k}} gaps, at {{k}} × 60/{{guests + 1}} = {{answer}} minutes.
    sanity: A single guest would be expected at 60/2 = 30 minutes.

  - id: first-and-kth-arrival-correlation
    title: Does a late start mean a late party?
    archetype: puzzle
    patterns: [symmetry]
    topic: order-statistics
    difficulty: 5
    family: uniform-spacings
    kind: number
    cases:
      - {k: 2, word: second}
      - {k: 3, word: third}
      - {k: 4, word: fourth}
    params:
      guests: [4, 5, 7, 9]
    let:
      shared: (guests + 1 - k) / guests
    question: |
      Each of {{guests}} guests arrives at an independent, uniformly random moment between
      7:00 and 8:00. What is the correlation between the time of the first arrival and
      the time of the {{word}} arrival?
    answer: sqrt(shared / k)
    report: correlation
    model: |
      times = sorted(uniform(0, 60, size=guests))
      return times[0], times[k - 1]
    traps:
      - answer: 1 / sqrt(k)
        name: assumed independence
        why: That treats the gaps between arrivals as independent. They share one hour, so they are negatively correlated.
      - answer: 0
        name: assumed independence
        why: The guests are independent, but their sorted times are not. A late first arrival pushes back the rest.
    cue: Both times are sums of gaps between uniform points, and those gaps are interchangeable.
    hints:
      - Write both times in terms of the {{guests + 1}} gaps. Call the variance of a gap v; it will cancel.
      - The gaps add to a constant. What does that say about the covariance of two of them?
    headline: Any two gaps have correlation −1/{{guests}}, which leads to √({{shared / k}}), or {{answer}}.
    solution: |
      The {{guests + 1}} gaps are interchangeable, with a common variance v and covariance c. Their
      total is fixed, so one gap's covariance with it is v + {{guests}}c = 0, and c = −v/{{guests}}.

      The first arrival is one gap, and the {{word}} is the sum of the first k = {{k}}. Their
      covariance is v + (k − 1)c = ({{shared}})v. Each of those {{k}} gaps has that same covariance with
      the sum, so the sum has variance {{k}} × ({{shared}})v.

      The correlation is ({{shared}})v/√(v × {{k}} × ({{shared}})v) = √({{shared / k}}) = {{answer}}.
    sanity: The general form is √((n + 1 − k)/(kn)), which is 1 for k = 1 and 1/n for the last of n guests.

  - id: gap-around-your-house
    title: The gap that you live in
    archetype: puzzle
    patterns: [symmetry]
    topic: order-statistics
    difficulty: 3
    family: uniform-spacings
    kind: number
    params:
      masts: [3, 4, 5, 7, 9]
      road: [12, 30, 60]
    question: |
      {{masts}} phone masts are placed independently and uniformly along a ring road {{road}} km
      round, cutting it into {{masts}} stretches. Your house is at a fixed point on the road.
      What is the expected length, in km, of the stretch that it is on?
    answer: 2 * road / (masts + 1)
    model: |
      from_house = uniform(0, road, size=masts)
      return min(from_house) + road - max(from_house)
    traps:
      - answer: road / masts
        name: selection ignored
        why: That is the mean of a stretch picked from a list. A long stretch is likelier to contain your house.
      - answer: road / (masts + 1)
        name: case left out
        why: That is the distance to the next mast in one direction only.
    cue: On a ring, a fixed point is no different from one more random point.
    hints:
      - Is your stretch a typical one?
      - Treat the house as another random point. How many gaps are there now, and how many make up your stretch?
    headline: With the house there are {{masts + 1}} gaps of equal mean and your stretch is two of them, {{answer}} km.
    solution: |
      Turning the ring changes nothing, so the house may as well be a random point too. The
      {{masts + 1}} points cut the road into interchangeable gaps, each with mean {{road}}/{{masts + 1}} km.

      Your stretch is the gap on one side of the house plus the gap on the other, so its mean
      is 2 × {{road}}/{{masts + 1}} = {{answer}} km.
    sanity: With one mast the formula gives the whole road, {{road}} km.

  - id: shortest-piece-of-cable
    title: The shortest piece
    archetype: puzzle
    patterns: [geometric]
    topic: order-statistics
    difficulty: 4
    family: extreme-spacings
    kind: number
    follow_up: longest-piece-of-cable
    params:
      pieces: 3..6
      length: [12, 36, 60]
    question: |
      A cable {{length}} metres long is marked at {{pieces - 1}} independent, uniformly random points and
      cut at every mark. What is the expected length, in metres, of the shortest of
      the {{pieces}} pieces?
    answer: length / pieces^2
    model: |
      marks = sorted(uniform(0, length, size=pieces - 1))
      return min(marks[0], min(diff(marks)), length - max(marks))
    traps:
      - answer: length / pieces
        name: selection ignored
        why: That is the mean of any one piece, such as the leftmost. The shortest is never longer than that.
      - answer: length / (2 * pieces)
        name: assumed uniform
        why: The shortest lies between 0 and {{length / pieces}}, but is far more often near 0.
    cue: The lengths are a uniform point in a triangle or its higher-dimensional cousin, so chances are volumes.
    hints:
      - On a cable of length 1, find the chance that every piece is longer than x.
      - Take x off every piece. What is left is a shorter cable with {{pieces - 1}} marks anywhere on it.
      - The mean of a positive quantity is the integral of P(it exceeds x).
    headline: On a unit cable all pieces exceed x with probability (1 − {{pieces}}x)^{{pieces - 1}}, which integrates to 1/{{pieces^2}}, so {{answer}} m.
    solution: |
      Take the cable's length as 1. If every piece exceeds x, removing x from each leaves
      {{pieces - 1}} marks anywhere on a cable of length 1 − {{pieces}}x. The good region is thus a copy of
      the whole, shrunk by that factor in {{pieces - 1}} dimensions:

      P(shortest > x) = (1 − {{pieces}}x)^{{pieces - 1}}.

      The mean is the integral of this from 0 to 1/{{pieces}}, which is 1/{{pieces}} × 1/{{pieces}}. In metres
      that is {{length}}/{{pieces^2}} = {{answer}}.
    sanity: With one cut the shorter piece is uniform up to half of the cable, and averages a quarter of it.

  - id: longest-piece-of-cable
    title: The longest piece
    archetype: puzzle
    patterns: [linearity, geometric]
    topic: order-statistics
    difficulty: 5
    family: extreme-spacings
    kind: number
    params:
      pieces: 3..6
      length: [12, 36, 60]
    question: |
      A cable {{length}} metres long is marked at {{pieces - 1}} independent, uniformly random points and
      cut at every mark. What is the expected length, in metres, of the longest of
      the {{pieces}} pieces?
    answer: length * harmonic(pieces) / pieces
    model: |
      marks = sorted(uniform(0, length, size=pieces - 1))
      return max(marks[0], max(diff(marks)), length - max(marks))
    traps:
      - answer: length * (pieces - 1) / pieces
        name: wrong quantity
        why: That is the expected position of the last mark, not the length of a piece.
      - answer: 2 * length / (pieces + 1)
        name: wrong quantity
        why: That is the mean of the piece that covers a random point, which is often not the longest.
    cue: The longest is the shortest plus a series of steps up, and the means of the steps add.
    hints:
      - The shortest of m random pieces averages 1/m² of their total length.
      - Trim the length of the shortest off every piece. What remains is a randomly cut cable with one piece fewer.
      - The longest piece is the sum of all the trims. How much cable is left, on average, after each?
    headline: The trims average {{length / pieces}} metres times 1/{{pieces}}, 1/{{pieces - 1}} and so on up to 1, which add to {{answer}}.
    solution: |
      All of m random pieces exceed a share x of their total with probability
      (1 − mx)^(m − 1). Integrating, the shortest averages 1/m² of the total.

      Trim that length off every piece. One vanishes, and the rest are again a uniformly cut
      cable. The trim removes 1/m of the total on average, so the mean length per remaining
      piece stays at {{length}}/{{pieces}} = {{length / pieces}} metres.

      With m pieces left, the total therefore averages {{length / pieces}} × m, and the trim {{length / pieces}} × 1/m.
      The longest piece undergoes every trim, so its mean is
      {{length / pieces}} times the sum of {{[1 / m for m in range(pieces, 0, -1)]}}, or {{answer}} metres.
    sanity: With one cut this gives 3/4 of the cable, which fits the 1/4 of the shorter piece.

  - id: largest-serial-number
    title: The largest serial number
    classic: German tank problem
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: order-statistics
    difficulty: 3
    family: equal-gaps
    kind: number
    follow_up: fleet-size-from-a-serial-range
    params:
      fleet: [11, 14, 19, 23]
      seen: 3..5
    question: |
      A town's {{fleet}} trams are numbered 1 to {{fleet}}. You see {{seen}} different trams, every such
      set being equally likely. What is the expected value of the largest number that
      you see?
    answer: seen * (fleet + 1) / (seen + 1)
    model: |
      return max(sample(range(1, fleet + 1), seen))
    traps:
      - answer: seen * fleet / (seen + 1)
        name: continuous for discrete
        why: That is for continuous draws between 0 and {{fleet}}. Distinct whole numbers sit higher.
      - answer: (fleet + 1) / 2
        name: selection ignored
        why: That is the mean number of any one tram, not of the largest.
    cue: A random subset cuts the unseen numbers into gaps, and no gap is special.
    hints:
      - How many of the unseen trams do you expect to have a number above your largest?
      - The {{seen}} numbers that you see split the other {{fleet - seen}} into {{seen + 1}} gaps.
    headline: The {{fleet - seen}} unseen trams fall evenly into {{seen + 1}} gaps, and {{fleet}} less the top gap is {{answer}}.
    solution: |
      Compare one unseen tram with the {{seen}} that you saw. It is equally likely to hold any
      rank among those {{seen + 1}}, so it is above them all with probability 1/{{seen + 1}}.

      There are {{fleet - seen}} unseen trams, so on average {{(fleet - seen) / (seen + 1)}} lie above your largest.
      The largest has mean {{fleet}} − {{(fleet - seen) / (seen + 1)}} = {{answer}}.
    sanity: Seeing every tram gives {{fleet}}, and seeing one gives the middle, {{(fleet + 1) / 2}}.

  - id: fleet-size-from-a-serial-range
    title: Serial numbers with no known start
    classic: German tank problem
    archetype: puzzle
    patterns: [symmetry]
    topic: order-statistics
    difficulty: 4
    family: equal-gaps
    kind: number
    params:
      seen: 3..5
      lowest: [212, 437]
      span: [24, 36, 48]
    question: |
      A town's trams carry consecutive numbers, but you know neither the first nor the
      last. You see {{seen}} different trams, every such set being equally likely. The lowest
      number is {{lowest}} and the highest {{lowest + span}}. Estimate the number of trams, using the
      unbiased estimator of the form a × (highest − lowest) + b, where a and b depend
      only on how many you saw.
    answer: span * (seen + 1) / (seen - 1) - 1
    report: ratio
    model: |
      # Watch fleets of 6 and of 30, and read the estimate off the line through their mean ranges.
      few = sample(range(6), seen)
      many = sample(range(30), seen)
      narrow = max(few) - min(few)
      wide = max(many) - min(many)
      return 6 * (wide - span) + 30 * (span - narrow), wide - narrow
    known:
      - params: {seen: 3, span: 24}
        answer: 47
      - params: {seen: 4, span: 36}
        answer: 59
      - params: {seen: 5, span: 48}
        answer: 71
    traps:
      - answer: span + 1
        name: biased estimate
        why: That is the smallest fleet that fits. There are usually unseen trams beyond both ends.
      - answer: (span + 1) * (seen + 1) / seen - 1
        name: case left out
        why: That allows for unseen trams above the highest, but not below the lowest.
    cue: A random subset cuts the run of numbers into gaps, and the outer two are like the inner ones.
    hints:
      - For a fleet of N, what is the expected difference between the highest and lowest numbers seen?
      - Put a post just outside each end of the fleet. Your trams cut the distance of N + 1 between them into steps of equal mean.
    headline: The range covers {{seen - 1}} of {{seen + 1}} equal steps that add to N + 1, so the estimate is {{answer}}.
    solution: |
      Put a post one below the first number and another one above the last, N + 1 apart. Your
      {{seen}} trams cut that distance into {{seen + 1}} interchangeable steps, each with mean (N + 1)/{{seen + 1}}.

      The range R from lowest to highest covers {{seen - 1}} steps, so
      E[R] = {{seen - 1}}(N + 1)/{{seen + 1}}. Solving for N shows that {{seen + 1}}R/{{seen - 1}} − 1 is unbiased.

      Here R = {{span}}, so the estimate is {{seen + 1}} × {{span}}/{{seen - 1}} − 1 = {{answer}}.
    sanity: If the fleet were only the {{seen}} trams that you saw, R would be {{seen - 1}} and the estimate exactly {{seen}}.

  - id: raffle-total-given-highest
    title: Given the highest ticket
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: order-statistics
    difficulty: 3
    family: equal-shares
    kind: number
    params:
      drawn: [3, 4]
      highest: [13, 14, 15, 16, 17]
    question: |
      A friend draws {{drawn}} tickets at random, without replacement, from 20 numbered 1 to
      20. You ask for the highest number drawn, and it is {{highest}}. What is the expected
      total of all {{drawn}} tickets?
    answer: highest + (drawn - 1) * highest / 2
    model: |
      tickets = sample(range(1, 21), drawn)
      given(max(tickets) == highest)
      return sum(tickets)
    traps:
      - answer: highest + (drawn - 1) * (210 - highest) / 19
        name: condition ignored
        why: That lets the other tickets be any of the other 19. They must all be below {{highest}}.
      - answer: drawn * (highest + 1) / 2
        name: wrong event
        why: That uses only the fact that no ticket is above {{highest}}. One of them equals it.
    cue: What you are told favours none of the lower tickets over another.
    hints:
      - Which sets of tickets are still possible, and is any likelier than another?
      - What is the mean of one ticket drawn from 1 to {{highest - 1}}?
    headline: One ticket is {{highest}} and the other {{drawn - 1}} average {{highest / 2:decimal}} each, so {{answer:decimal}}.
    solution: |
      The sets that fit are {{highest}} together with any {{drawn - 1}} of the numbers 1 to {{highest - 1}}, and they
      are equally likely. So the other tickets are a plain random sample from that range.

      Each has mean (1 + {{highest - 1}})/2 = {{highest / 2:decimal}}. The total has mean
      {{highest}} + {{drawn - 1}} × {{highest / 2:decimal}} = {{answer:decimal}}.
    sanity: If the highest were {{drawn}}, the tickets would be 1 to {{drawn}}, and the formula gives their total, {{drawn * (drawn + 1) / 2}}.

  - id: wait-for-a-quorum
    title: Waiting for a quorum
    archetype: puzzle
    patterns: [linearity, first-step]
    topic: order-statistics
    difficulty: 3
    family: sum-of-stages
    kind: number
    params:
      replicas: 4..7
      quorum: 2..4
      typical: [12, 30, 60]
    where: quorum < replicas <= 2 * quorum
    question: |
      A request is sent to {{replicas}} replicas at once. Their reply times are independent and
      exponential, each with mean {{typical}} ms. The request completes as soon as {{quorum}} of
      them have replied. What is the expected time to complete, in ms?
    answer: typical * (harmonic(replicas) - harmonic(replicas - quorum))
    model: |
      return sorted(exponential(1 / typical, size=replicas))[quorum - 1]
    traps:
      - answer: typical * quorum / replicas
        name: changing rate ignored
        why: That keeps all {{replicas}} replicas in the race throughout. Each reply leaves one fewer.
      - answer: typical * harmonic(quorum)
        name: wrong group counted
        why: That waits for {{quorum}} particular replicas. Any {{quorum}} will do.
    cue: The total wait falls into stages, one for each reply, and their means add.
    hints:
      - How long do you expect to wait for the first reply?
      - After a reply, the remaining replicas are as good as new.
    headline: With m replicas outstanding the next reply takes {{typical}}/m ms, and the first {{quorum}} stages add to {{answer}}.
    solution: |
      The first of m independent exponentials is exponential with m times the rate, so it
      takes {{typical}}/m ms on average. Exponentials have no memory, so after each reply the race
      starts afresh with one replica fewer.

      For m from {{replicas}} down to {{replicas - quorum + 1}} the stages have means
      {{[typical / m for m in range(replicas, replicas - quorum, -1)]}}. They add to {{answer}} ms.
    sanity: On average each later stage takes longer than the first, so the answer is above {{quorum * typical / replicas:.1f}} ms.

  - id: sample-brackets-the-median
    title: Bracketing the median
    archetype: puzzle
    patterns: [complement, symmetry]
    topic: order-statistics
    difficulty: 4
    family: maximum-by-cdf
    kind: probability
    cases:
      - {k: 2, word: second}
      - {k: 3, word: third}
    params:
      size: 5..9
    where: 2 * k < size <= 2 * k + 3
    let:
      few: sum(comb(size, j) for j in range(k))
    question: |
      You will draw {{size}} independent salaries from a continuous, heavily skewed
      distribution. What is the probability that the distribution's median lies
      between the {{word}} lowest and the {{word}} highest salary in your sample?
    answer: 1 - 2 * few / 2^size
    model: |
      salaries = sorted(exp(normal(size=size)))
      return salaries[k - 1] < 1 < salaries[size - k]
    traps:
      - answer: 1 - few / 2^size
        name: one tail for two
        why: The interval can miss on either side of the median.
      - answer: (size + 1 - 2 * k) / (size + 1)
        name: prediction for confidence
        why: That is the chance that one more salary falls in the interval. The median is a fixed, central point.
    cue: There are just two ways to miss, each simpler than the event itself.
    hints:
      - For each salary, all that matters is which side of the median it falls on.
      - How few salaries must be below the median for the whole interval to be above it?
    headline: It misses only if fewer than {{k}} of {{size}} fair coins fall on one side, which leaves {{answer}}.
    solution: |
      Each salary is below the median with probability 1/2, whatever the skew. So the number
      below it is binomial, like the heads in {{size}} tosses.

      The interval lies wholly above the median when fewer than {{k}} salaries are below it. The
      counts of such outcomes are {{[comb(size, j) for j in range(k)]}}, which make {{few}} of {{2^size}}. Lying
      wholly below is just as likely, and both cannot happen.

      The probability is 1 − 2 × {{few}}/{{2^size}} = {{answer}}.
    sanity: The wider interval from lowest to highest does better, at 1 − 2/{{2^size}}.

  - id: slowest-of-many-shards
    title: Waiting for the slowest
    archetype: puzzle
    patterns: [complement]
    topic: order-statistics
    difficulty: 3
    family: maximum-by-cdf
    kind: choice
    minutes: 1.5
    cases:
      - {shards: 7, level: 90th}
      - {shards: 14, level: 95th}
      - {shards: 70, level: 99th}
    question: |
      A search page queries {{shards}} servers at once and must wait for all of them. Their
      response times are independent draws from one continuous distribution, of
      unknown shape. Which is a dependable estimate of the page's median response time?
    options:
      - text: The {{level}} percentile of one server's time.
        right: true
        why: All {{shards}} must be below a level, so each must be with probability 0.5^(1/{{shards}}) ≈ {{0.5^(1 / shards):.3f}}.
      - text: The median of one server's time, unchanged.
        name: mean inside function
        why: All {{shards}} beat their median only 1 time in 2^{{shards}}.
      - text: One server's median multiplied by {{shards}}.
        name: sum for maximum
        why: That resembles querying the servers one after another. Here the waits overlap.
      - text: One server's mean plus √{{shards}} standard deviations.
        name: sum for maximum
        why: Square-root growth belongs to the spread of a sum. How a maximum grows depends on the tail.
    cue: The page is slow if any server is, so work with the chance that none is.
    hints:
      - If one server replies by time t with probability F, what is the chance that the page is ready by t?
    headline: The page is ready with probability F^{{shards}}, which is 1/2 at about a server's {{level}} percentile.
    solution: |
      The page is ready by time t only if every server is, with probability F(t)^{{shards}}. Setting
      that to 1/2 gives F(t) = 0.5^(1/{{shards}}) ≈ 1 − 0.7/{{shards}} = {{1 - 0.7 / shards:decimal}}.

      So a typical page takes as long as an unusually slow server. Speeding up the typical
      server does little; it is the tail that needs work.
    sanity: With one server the same equation gives F = 0.5, the median itself.
