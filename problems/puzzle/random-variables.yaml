set: core
problems:
  - id: cdf-of-a-bet
    title: The CDF of a bet
    archetype: puzzle
    patterns: []
    topic: random-variables
    difficulty: 1
    family: reading-a-cdf
    kind: probability
    cases:
      - {coins: 2, wins: 1}
      - {coins: 3, wins: 1}
      - {coins: 3, wins: 2}
      - {coins: 4, wins: 1}
      - {coins: 4, wins: 2}
      - {coins: 5, wins: 2}
      - {coins: 5, wins: 3}
    question: |
      You pay \${{wins^2}} to toss {{coins}} fair coins, and receive the square of the number
      of heads, in dollars. Let F be the cumulative distribution function of
      your profit. What is F(0)?
    answer: sum(comb(coins, h) for h in range(wins + 1)) / 2^coins
    model: |
      heads = sum(flip(size=coins))
      return heads^2 - wins^2 <= 0
    traps:
      - answer: sum(comb(coins, h) for h in range(wins)) / 2^coins
        name: endpoint left out
        why: That is the chance of a strict loss. F(0) includes a profit of exactly 0.
      - answer: comb(coins, wins) / 2^coins
        name: mass for cdf
        why: That is the chance of exactly 0. F(0) adds everything below it too.
    hints:
      - F(0) is the probability that the profit is 0 or less.
      - Which numbers of heads give such a profit?
    headline: The profit is 0 or less when the number of heads is at most {{wins}}, which has probability {{answer}}.
    solution: |
      With h heads the profit is h² − {{wins^2}}, which is 0 or less when h is at most {{wins}}.

      Of the {{2^coins}} equally likely outcomes, {{answer * 2^coins - comb(coins, wins)}} {{"gives" if wins == 1 else "give"}} a loss and {{comb(coins, wins)}} break even.
      So F(0) = {{answer}}.
    sanity: F jumps at 0 by {{comb(coins, wins) / 2^coins}}, the chance of breaking even, and takes the value at the top of the jump.
    known:
      - params: {coins: 2, wins: 1}
        answer: 0.75

  - id: latency-capped-by-a-timeout
    title: A lump at the timeout
    archetype: puzzle
    patterns: [geometric, complement]
    topic: random-variables
    difficulty: 1
    family: reading-a-cdf
    kind: probability
    cases:
      - {cap: 6, high: 6}
      - {cap: 7, high: 7}
      - {cap: 8, high: 8}
    params:
      top: [10, 12, 20]
      low: [2, 3, 5]
    where: (high - low) / cap < 0.95 * (top - low) / top
    question: |
      The time a query needs is continuous and uniform on (0, {{top}}) seconds. A query
      still running at {{cap}} seconds is stopped and logged as taking exactly {{cap}}. Others
      are logged at their true time. What is the probability that the logged time
      is between {{low}} and {{high}} seconds, both ends included?
    answer: ((top if high >= cap else high) - low) / top
    model: |
      logged = min(uniform(0, top), cap)
      return low <= logged <= high
    traps:
      - answer: (high - low) / top
        name: endpoint left out
        why: That treats exactly {{cap}} as having probability 0. Every stopped query is logged there.
      - answer: (high - low) / cap
        name: clipping for rejection
        why: That would hold if slow queries were dropped from the log. They are kept, at {{cap}}.
    cue: One uniform time decides the result, so find the stretch of true times that qualifies.
    hints:
      - Is the logged time a continuous variable?
      - Which true times lead to a logged time in the range?
    headline: Every true time from {{low}} to {{top}} is logged in the range, so {{answer}}.
    solution: |
      True times from {{low}} to {{cap}} are logged as they are, with probability {{(cap - low) / top}}. True times
      above {{cap}} are all logged as {{cap}}, a lump of probability {{(top - cap) / top}}.

      Both count, and they add to {{answer}}.

      The logged time is neither discrete nor continuous. Including the end at {{low}} changes nothing, as that
      single point has probability 0, but including the end at {{cap}} does.
    sanity: The only way to miss is a time under {{low}} seconds, which has probability {{low / top}}.
    known:
      - params: {top: 1, cap: 1, low: 0.5, high: 0.5}
        answer: 0

  - id: milk-for-a-given-risk
    title: A quantile from a density
    archetype: puzzle
    patterns: [geometric]
    topic: random-variables
    difficulty: 2
    family: reading-a-cdf
    kind: number
    params:
      top: [200, 500, 800]
      risk: [1%, 4%, 9%, 16%]
    question: |
      A cafe's daily demand for milk, x litres, has a density proportional to
      {{top}} − x between 0 and {{top}}, and zero elsewhere. How many litres must it
      start the day with, so that the probability of running out is exactly {{risk}}?
    answer: top * (1 - sqrt(risk))
    known:
      - params: {top: 200, risk: 0.04}
        answer: 160
      - params: {top: 500, risk: 0.05}
        answer: 388.196601
    traps:
      - answer: top * (1 - risk)
        name: density assumed flat
        why: That would be right for uniform demand. Here high demand is rare, so less is needed.
      - answer: top * (1 - sqrt(1 - risk))
        name: wrong tail
        why: That is enough on only {{risk}} of days, rather than too little on {{risk}} of them.
    cue: The density is a straight line, so its tail probability is the area of a similar triangle.
    hints:
      - Sketch the density and shade the days when milk runs out.
      - The shaded triangle is similar to the whole one. How do their areas compare?
    headline: The tail is a similar triangle with {{risk}} of the area, so {{sqrt(risk):%}} of the base, which leaves {{answer}} litres.
    solution: |
      The density is a triangle on a base from 0 to {{top}}. Demand above s is a similar triangle with base
      {{top}} − s, so it has probability (1 − s/{{top}})². The constant of proportionality is never needed.

      Setting that to {{risk}} gives 1 − s/{{top}} = {{sqrt(risk):decimal}}, so s = {{answer}} litres. This is the {{1 - risk:decimal}}
      quantile of demand.
    sanity: A risk of 0 needs the full {{top}} litres, and a risk of 100% needs none.

  - id: density-of-a-log-delay
    title: The density after a logarithm
    archetype: puzzle
    patterns: []
    topic: random-variables
    difficulty: 2
    family: change-of-variable
    kind: number
    params:
      scale: [2, 3, 4, 5]
      y: [2, 3, 4]
    where: y / scale <= 3/2
    question: |
      A client draws U uniformly from (0, 1) and waits Y = −{{scale}} ln U seconds
      before retrying. What is the probability density of Y at y = {{y}}, per second?
    answer: exp(-y / scale) / scale
    model: |
      wait = -scale * log(uniform())
      width = scale / 8
      return (abs(wait - y) < width / 2) / width
    known:
      - params: {scale: 1, y: 1}
        answer: 0.367879441171
    traps:
      - answer: exp(-y / scale)
        name: jacobian left out
        why: That is the chance that Y exceeds {{y}}. Differentiating brings down a factor of 1/{{scale}}.
      - answer: 1 - exp(-y / scale)
        name: cdf for density
        why: That is the CDF at {{y}}. The density is its slope.
    hints:
      - Turn the event Y ≤ y into an event about U.
      - Differentiate the CDF that you get.
    headline: Y is exponential with mean {{scale}}, so its density at {{y}} is exp(−{{y / scale}})/{{scale}} = {{answer}}.
    solution: |
      Y ≤ y exactly when U ≥ exp(−y/{{scale}}). The inequality turns round because the map is decreasing. So
      the CDF of Y is 1 − exp(−y/{{scale}}).

      Its derivative is exp(−y/{{scale}})/{{scale}}, which at y = {{y}} is {{answer}}.

      The Jacobian rule says the same: the density of U, which is 1, times the size of du/dy.
    sanity: The density starts at 1/{{scale}} and only falls, so the answer is below that.

  - id: density-of-a-squared-error
    title: The density of a square
    archetype: puzzle
    patterns: [geometric]
    topic: random-variables
    difficulty: 3
    family: change-of-variable
    kind: number
    params:
      a: 3..4
      b: 6..8
      root: [2, 5]
    let:
      branches: 2 if root < a else 1
    question: |
      A forecast's error X is uniform on (−{{a}}, {{b}}), and its loss is Y = X². What is
      the probability density of Y at y = {{root^2}}?
    answer: branches / (2 * root * (a + b))
    model: |
      loss = uniform(-a, b)^2
      width = root^2 / 5
      return (abs(loss - root^2) < width / 2) / width
    traps:
      - answer: (3 - branches) / (2 * root * (a + b))
        name: branches miscounted
        why: Each square root of {{root^2}} counts only if X can take it, and −{{root}} is {{"inside" if branches == 2 else "outside"}} the range.
      - answer: branches / (a + b)
        name: jacobian left out
        why: Squaring stretches lengths near {{root}} by a factor of {{2 * root}}, which thins the density by that factor.
    cue: X is uniform, so the CDF of its square is the length of an interval over the length of the range.
    hints:
      - Which values of X give Y ≤ y, for y near {{root^2}}? Mind the ends of the range.
      - Write that length over {{a + b}}, then differentiate in y.
    headline: Each possible root adds (1/{{a + b}}) × (1/{{2 * root}}), and {{"both are" if branches == 2 else "only one is"}} possible, so {{answer}}.
    solution: |
      Y ≤ y when X is between −√y and √y. For y near {{root^2}}, the lower end is about −{{root}}, which is
      {{"inside" if branches == 2 else "outside"}} the range of X.

      So the interval that counts has length {{"2√y" if branches == 2 else "√y"}}{{"" if branches == 2 else " + "}}{{"" if branches == 2 else a}}, and the CDF is that over {{a + b}}.

      The derivative of √y is 1/(2√y), which is 1/{{2 * root}} here. The density is
      {{branches}}/({{2 * root}} × {{a + b}}) = {{answer}}.
    sanity: The density halves abruptly at y = {{a^2}}, where the negative errors run out.

  - id: log-sampler-with-a-narrow-source
    title: A sampler fed from a narrow source
    archetype: puzzle
    patterns: []
    topic: random-variables
    difficulty: 3
    family: inverse-transform
    kind: number
    params:
      rate: [2, 4, 5]
      top: [1/2, 1/4, 1/5, 1/10]
    question: |
      A simulator makes waiting times as X = −ln(U)/{{rate}}. U should be uniform on
      (0, 1), but a fault makes it uniform on (0, {{top}}). What is the mean of X
      with the fault?
    answer: (1 - ln(top)) / rate
    model: |
      return -log(uniform(0, top)) / rate
    known:
      - params: {rate: 2, top: 1}
        answer: 0.5
    traps:
      - answer: -ln(top / 2) / rate
        name: mean inside function
        why: That puts the mean of U into the logarithm. Values of U near 0 pull the true mean higher.
      - answer: -ln(top) / rate
        name: bound for mean
        why: That is the smallest value that X can now take.
    hints:
      - What is the distribution of X without the fault?
      - Write the faulty U as {{top}} times a sound one.
    headline: The fault adds a constant ln({{1 / top}})/{{rate}} to an exponential with mean 1/{{rate}}, giving {{answer}}.
    solution: |
      With V uniform on (0, 1), −ln(V)/{{rate}} exceeds x when V < exp(−{{rate}}x). So it is exponential with
      mean 1/{{rate}}.

      The faulty U is V/{{1 / top}}, so X = ln({{1 / top}})/{{rate}} − ln(V)/{{rate}}. Its mean is
      (ln {{1 / top}} + 1)/{{rate}} = {{answer}}.

      This is memorylessness: the fault keeps only the waits beyond a threshold, and their excess is exponential again.
    sanity: With no fault the logarithm is 0 and the mean is 1/{{rate}}.

  - id: variance-of-a-log-product
    title: The logarithm of a product of uniforms
    archetype: puzzle
    patterns: []
    topic: random-variables
    difficulty: 3
    family: inverse-transform
    kind: number
    params:
      n: [3, 5, 6, 8]
      rate: [2, 4, 10]
    question: |
      A routine multiplies together {{n}} independent uniform numbers on (0, 1),
      calls the product P, and returns X = −ln(P)/{{rate}}. What is the variance of X?
    answer: n / rate^2
    model: |
      product = 1
      for i in range(n):
          product *= uniform()
      return -log(product) / rate
    report: variance
    known:
      - params: {n: 1, rate: 2}
        answer: 0.25
    traps:
      - answer: n / rate
        name: scale not squared
        why: That is the mean. Dividing a variable by {{rate}} divides its variance by {{rate^2}}.
      - answer: n^2 / rate^2
        name: sum taken as multiple
        why: That is for one uniform used {{n}} times. Independent terms add their variances.
    hints:
      - The logarithm turns the product into a sum.
      - Find the chance that −ln U exceeds x, and name the distribution.
    headline: X is a sum of {{n}} independent exponentials, each of variance 1/{{rate^2}}, so {{answer}}.
    solution: |
      −ln P is the sum of {{n}} independent terms −ln U. Each exceeds x when U < exp(−x), so it is
      exponential with mean 1 and variance 1.

      The sum has variance {{n}}, and dividing by {{rate}} makes that {{n}}/{{rate}}² = {{answer}}.

      So X is gamma with shape {{n}} and rate {{rate}}, sampled with a single logarithm.
    sanity: One uniform gives an exponential, whose variance 1/{{rate^2}} is the square of its mean.

  - id: density-above-one
    title: A density above one
    archetype: puzzle
    patterns: []
    topic: random-variables
    difficulty: 1
    family: mass-and-density
    kind: choice
    params:
      height: [2, 3, 4, 5, 6, 7]
      at: [0.2, 0.4]
    question: |
      You fit a smooth distribution to response times in seconds. Its density
      function returns {{height}} at {{at}} seconds. What does that tell you?
    options:
      - text: About {{height / 10:decimal}}% of times fall in a window 0.001 seconds wide around {{at}}
        right: true
        why: A density is probability per unit, so a narrow window holds about {{height}} × 0.001.
      - text: The fit has not been normalised, since a density cannot be above 1
        name: density for probability
        why: Only the area must be 1. A uniform on (0, 1/{{height}}) has height {{height}} throughout.
      - text: About {{height}}% of all response times are exactly equal to {{at}} seconds
        name: density for probability
        why: In a continuous distribution every exact value has probability 0.
      - text: Refitted in milliseconds, the density at {{at * 1000}} would also be {{height}}
        name: jacobian left out
        why: A density has units. At {{height}} per second, it is {{height / 1000:decimal}} per millisecond.
    hints:
      - What are the units of a density?
    headline: Density times width is probability, so a window of 0.001 seconds holds about {{height / 10:decimal}}%.
    solution: |
      A mass function gives probabilities, which are at most 1. A density gives probability per unit of x,
      and only its integral is a probability.

      Over a window narrow enough for the density to be nearly flat, that integral is height times width:
      {{height}} × 0.001 = {{height / 1000:decimal}}.
    sanity: Any distribution squeezed into less than one unit must have a density above 1 somewhere.

  - id: which-is-always-a-cdf
    title: Building one CDF from two
    archetype: puzzle
    patterns: []
    topic: random-variables
    difficulty: 2
    family: reading-a-cdf
    kind: choice
    minutes: 1.5
    cases:
      - {good: F(x) G(x), story: the larger of two independent draws}
      - {good: (F(x) + G(x))/2, story: a draw from one of the two chosen by a fair coin}
      - {good: 1 − (1 − F(x))(1 − G(x)), story: the smaller of two independent draws}
      - {good: F(x)² G(x), story: the largest of two draws from F and one from G (all independent)}
    question: |
      F and G are the cumulative distribution functions of two servers' response
      times. A colleague wants to combine them into a new one. Which of these is
      certain to be a valid CDF, whatever F and G are?
    options:
      - text: '{{good}}'
        right: true
        why: It is the CDF of {{story}}.
      - text: F(x) + G(x)
        name: limits unchecked
        why: It never falls, but it rises to 2. Adding CDFs does not give the CDF of a sum.
      - text: 2F(x) − G(x)
        name: monotonicity unchecked
        why: It runs from 0 to 1, but it falls wherever G climbs more than twice as fast as F.
      - text: (1 − F(x))(1 − G(x))
        name: complement forgotten
        why: It falls from 1 to 0. It is the chance that two independent draws both exceed x.
    hints:
      - Check the limit at each end, and whether the function can ever fall.
    headline: A CDF rises from 0 to 1 and never falls, and only {{good}} is sure to.
    solution: |
      A function is a CDF exactly when it never decreases, tends to 0 on the left and 1 on the right,
      and is continuous from the right. Jumps and flat stretches are allowed.

      The quickest proof is to find a variable that has it. Here {{good}} belongs to {{story}}.
    sanity: Put in F = G = 0 and then F = G = 1. A CDF must give 0 and then 1.

  - id: explain-inverse-transform
    title: Why inverse-transform sampling works
    archetype: puzzle
    patterns: []
    topic: random-variables
    difficulty: 3
    family: inverse-transform
    kind: explain
    minutes: 3
    question: |
      You have only a generator of uniform numbers U on (0, 1). Explain how to
      sample from a distribution with a given CDF F, and why it works, even for a
      discrete one. For an exponential with rate 1, one library returns
      −ln(1 − U) and another −ln(U). Are these the same random variable?
    points:
      - Return the quantile of U, the least x with F(x) ≥ U.
      - That is at most x exactly when U ≤ F(x), which has probability F(x).
      - A jump in F catches an interval of U as long as the jump, so discrete values get their masses.
      - Inverting the exponential's CDF gives −ln(1 − U); −ln(U) works because 1 − U is uniform too.
      - A random variable is a function of the outcome, so these are different variables with one distribution.
    hints:
      - Draw F, pick a uniform height, and read across to the curve.
      - Feed both libraries the same U. Do they return the same number?
    headline: Return the quantile of U, which is at most x just when U ≤ F(x). The two libraries share a distribution but are different functions of U.
    solution: |
      Draw U and return X, the least x with F(x) ≥ U. Because F never falls and is continuous from the right,
      X ≤ x exactly when U ≤ F(x).
      A uniform is below F(x) with probability F(x), so X has the right CDF.

      Where F is steep, a long stretch of heights maps to a short stretch of x, so values are dense there.
      Where F jumps by p, a stretch of length p maps to one value, which handles discrete distributions.

      For the exponential, solving 1 − exp(−x) = U gives −ln(1 − U). As 1 − U is uniform too, −ln(U) has
      the same distribution.

      They are not the same variable. A random variable is a function from outcomes to numbers, and here the
      outcome is U. When one of these is large, the other is small.
    sanity: At U = 0.9 the two libraries return 2.30 and 0.11. They agree only at U = 1/2, the median.
