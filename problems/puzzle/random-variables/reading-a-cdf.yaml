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
        name: case left out
        why: That is the chance of a strict loss. F(0) includes a profit of exactly 0.
      - answer: comb(coins, wins) / 2^coins
        name: point for tail
        why: That is the chance of exactly 0. F(0) adds everything below it too.
    hints:
      - F(0) is the probability that the profit is 0 or less.
      - Which numbers of heads give such a profit?
    headline: The profit is 0 or less when the number of heads is at most {{wins}}, which has probability {{answer}}.
    solution: |
      With h heads the profit is h² − {{wins^2}}, which is 0 or less when h is at most {{wins}}.

      Of the {{2^coins}} equally likely outcomes, {{answer * 2^coins - comb(coins, wins)}} {{"gives" if wins == 1 else "give"}} a loss and {{comb(coins, wins)}} break even.
      So F(0) = {{answer}}.
    general: |
      F(x) = P(X ≤ x) includes x itself, and P(X < x) is F(x) less the jump at x.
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
        name: case left out
        why: That treats exactly {{cap}} as having probability 0. Every stopped query is logged there.
      - answer: (high - low) / cap
        name: censoring ignored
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
    general: |
      If T has a continuous CDF F, then min(T, c) has the same CDF below c and a lump of 1 − F(c) at c.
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
    unit: litres
    known:
      - params: {top: 200, risk: 0.04}
        answer: 160
      - params: {top: 500, risk: 0.05}
        answer: 388.196601
    traps:
      - answer: top * (1 - risk)
        name: assumed equally likely
        why: That would be right for uniform demand. Here high demand is rare, so less is needed.
      - answer: top * (1 - sqrt(1 - risk))
        name: complement forgotten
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
    general: |
      For a density that falls in a straight line to 0 at M, the level exceeded with probability r is M(1 −
      √r).
    sanity: A risk of 0 needs the full {{top}} litres, and a risk of 100% needs none.

  - id: density-above-one
    title: A density above one
    archetype: puzzle
    patterns: []
    topic: random-variables
    difficulty: 1
    family: reading-a-cdf
    kind: choice
    params:
      height: [2, 3, 4, 5, 6, 7]
      at: [0.2, 0.4]
    question: |
      You fit a smooth distribution to response times in seconds. Its density
      function returns {{height}} at {{at}} seconds. What does that tell you?
    options:
      - text: A 1 ms window there holds about {{height / 10:decimal}}% of requests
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
    general: |
      P(x < X < x + h) ≈ f(x)h for small h, where f is continuous. Multiplying X by c > 0 divides the density
      by c.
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
        name: not normalised
        why: It never falls, but it rises to 2. Adding CDFs does not give the CDF of a sum.
      - text: 2F(x) − G(x)
        name: constraint ignored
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
    general: |
      Products and weighted averages of CDFs are CDFs. They belong to the maximum of independent draws and to
      a mixture.
    sanity: Put in F = G = 0 and then F = G = 1. A CDF must give 0 and then 1.

  - id: pump-that-wears-out
    title: From a failure rate to a CDF
    archetype: puzzle
    patterns: []
    topic: random-variables
    difficulty: 3
    family: reading-a-cdf
    kind: probability
    params:
      c: [16, 20, 25]
      age: 2..4
      more: 2..3
    let:
      exposure: ((age + more)^2 - age^2) / (2 * c)
    question: |
      A pump that still works at age t years fails in the next short time h with probability about t × h/{{c}},
      and this becomes exact as h shrinks. Yours is {{age}} years old and still works. What is the probability
      that it fails within the next {{more}} years?
    answer: 1 - exp(-exposure)
    model: |
      # Shocks come at the top rate, and one at age t is fatal with the chance that gives a rate of t/c.
      end = age + more
      t = age + exponential(end / c)
      while t < end:
          if uniform(0, end) < t:
              return True
          t += exponential(end / c)
      return False
    traps:
      - answer: exp(-age^2 / (2 * c)) - exp(-(age + more)^2 / (2 * c))
        name: joint for conditional
        why: That is the chance that a new pump fails between those ages. Yours is known to have lasted so far.
      - answer: 1 - exp(-more^2 / (2 * c))
        name: starting value forgotten
        why: That is the chance for a new pump. An older one fails faster.
      - answer: exposure
        name: density for probability
        why: |
          That adds up the rate as if it were a density. Each part of it applies only to pumps that are still
          working.
    hints:
      - Let S(t) be the chance that a new pump outlasts t. By what fraction does S fall in a short time h?
      - The slope of ln S is −t/{{c}}. Integrate it between the two ages.
    steps:
      - question: S(t) is the chance that a new pump outlasts t years. What is the slope of ln S(t) at t = {{age}}?
        answer: -age / c
        why: In a short time h, S loses a fraction t × h/{{c}} of itself, so ln S falls by that much.
      - question: By how much does ln S fall between the ages of {{age}} and {{age + more}}?
        answer: exposure
        why: It is the integral of t/{{c}} between them.
      - question: What is the probability that your pump fails in that time?
        kind: probability
        answer: 1 - exp(-exposure)
        why: It survives with probability S({{age + more}})/S({{age}}), the exponential of minus that fall.
    headline: The hazard rate integrates to {{exposure}} over those years, so the chance is {{answer}}.
    solution: |
      The rate t/{{c}} is a hazard rate: the density divided by the chance of still working, S(t) = 1 − F(t).
      So the slope of ln S is −t/{{c}}, and S(t) = exp(−t²/{{2 * c}}).

      Given that the pump has reached {{age}}, it reaches {{age + more}} with probability
      S({{age + more}})/S({{age}}) = exp(−{{exposure}}). The chance of failure is {{answer}}.
    general: |
      With a hazard rate λ(t), something working at age a is still working at b with probability exp(−∫λ),
      integrating from a to b.
    sanity: A constant rate would give an exponential life, for which the present age makes no difference.
