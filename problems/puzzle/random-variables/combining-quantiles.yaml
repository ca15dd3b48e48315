set: core
problems:
  - id: median-of-hits-and-misses
    title: The median of a mixture
    archetype: puzzle
    patterns: []
    topic: random-variables
    difficulty: 2
    family: combining-quantiles
    kind: number
    params:
      hit: [0.5, 0.6, 0.8]
      fast: [10, 20, 30]
      times: [4, 6, 10]
    let:
      slow: fast * times
      density: hit / fast + (1 - hit) / slow
    question: |
      A request is served from a cache with probability {{hit}}, and then takes a time uniform between 0 and
      {{fast}} ms. Otherwise its time is uniform between 0 and {{slow}} ms. What is the median time over all
      requests, in ms?
    answer: 1 / (2 * density)
    unit: ms
    report: median
    model: |
      return uniform(0, fast if flip(hit) else slow)
    traps:
      - answer: (hit * fast + (1 - hit) * slow) / 2
        name: wrong kind of average
        why: That averages the two medians, which here gives the mean. It is the CDFs that can be averaged.
      - answer: fast / (2 * hit)
        name: case left out
        why: That leaves out the requests that miss the cache and are quick anyway.
    hints:
      - What share of all requests take less than x, for x up to {{fast}}?
      - Set that share equal to one half.
    headline: Average the two CDFs and set the result to 1/2, which gives {{answer}} ms.
    solution: |
      For x up to {{fast}}, the CDF is {{hit}} × x/{{fast}} + {{1 - hit:decimal}} × x/{{slow}} =
      ({{density}})x.

      It has passed 1/2 by x = {{fast}}, so the median lies in this stretch. Solving ({{density}})x = 1/2
      gives {{answer}} ms.
    general: |
      A mixture with weights w and 1 − w has CDF wF + (1 − w)G. Each quantile lies between those of the parts,
      but is not in general their weighted average.
    sanity: It lies between the two separate medians, {{fast / 2}} and {{slow / 2}} ms.

  - id: worst-tail-of-two-stages
    title: The worst dependence for a tail
    archetype: puzzle
    patterns: []
    topic: random-variables
    difficulty: 4
    family: combining-quantiles
    kind: probability
    params:
      top: [50, 100, 200]
      reach: [1.2, 1.3, 1.4, 1.6, 1.7, 1.8]
    let:
      limit: top * reach
    question: |
      A request passes through two stages. Each stage's time is continuous and uniform between 0 and {{top}}
      ms, but the two may depend on each other in any way. What is the largest possible probability that the
      total is {{limit}} ms or more?
    answer: 2 - reach
    known:
      - params: {top: 100, reach: 1.2}
        answer: 4/5
      - params: {top: 100, reach: 1.5}
        answer: 1/2
      - params: {top: 100, reach: 1.7}
        answer: 3/10
    traps:
      - answer: 1 - reach / 2
        name: special case for general
        why: That is for two equal times. It wastes the slowest values on totals far above {{limit}}.
      - answer: (2 - reach)^2 / 2
        name: assumed independence
        why: That is for independent stages. Dependence can do much worse.
    hints:
      - How slow must the first stage be for the total to have any chance of reaching {{limit}}?
      - Can you pair those times with the second stage's so that every total just reaches it?
    steps:
      - question: What is the least time for the first stage that allows a total of {{limit}} ms, in ms?
        unit: ms
        answer: limit - top
        why: The second stage adds at most {{top}}.
      - question: |
          Pair the times from there to {{top}} with the second stage's times in the same range, slowest with
          quickest. What is each total, in ms?
        unit: ms
        answer: limit
        why: As one rises the other falls by as much, and both stages stay uniform.
      - question: So what is the largest possible probability of a total of {{limit}} ms or more?
        kind: probability
        answer: 2 - reach
        why: The first stage must be in that range, and with this pairing that is enough.
    headline: |
      Each stage must take at least {{limit - top}} ms, and pairing those times in opposite order makes that
      enough, so {{answer}}.
    solution: |
      The second stage adds at most {{top}} ms, so the first time X must be at least {{limit - top}}. That has
      probability {{2 - reach:decimal}}, which bounds the answer.

      The bound can be met. Let the second time be {{limit}} − X when X is at least {{limit - top}}, and X
      otherwise. This only reverses the top of the range, so the second time is still uniform, and the total
      is {{limit}} whenever X is in that part.

      Equal times would give only half as much. So adding the two stages' percentiles does not bound the same
      percentile of the total, which is why value at risk is not subadditive.
    general: |
      For two uniforms on (0, a) and a ≤ t ≤ 2a, the most is 2 − t/a. For any two variables, P(X + Y > x + y)
      ≤ P(X > x) + P(Y > y).
    sanity: A limit of {{top}} ms gives 1, as the second time can always be {{top}} minus the first.

  - id: explain-averaging-percentiles
    title: A fleet's percentile
    archetype: puzzle
    patterns: []
    topic: random-variables
    difficulty: 3
    family: combining-quantiles
    kind: explain
    minutes: 3
    question: |
      Each of 100 servers reports the 99th percentile of its response times, and a dashboard shows the average
      of those figures as the fleet's 99th percentile. Explain what is wrong with that, and design a report
      from which the right figure can be found without shipping every request's time.
    points:
      - The fleet's CDF is an average of the servers' CDFs, and quantiles do not average in that way.
      - The weights must be the servers' shares of the requests.
      - The error can go either way. One slow server with over 1% of the traffic can set the true figure alone.
      - Have each server send counts in shared buckets, or a sketch that can be merged.
      - Add the counts, and read off where the running total reaches 99%. The buckets' width limits the error.
    hints:
      - Suppose that two of the servers take a second over every request, and the rest 10 ms.
      - Which summaries of two servers' requests can simply be added?
    headline: Counts add and quantiles do not, so merge histograms and take the percentile last.
    solution: |
      A random request comes from server i with probability equal to its share of the traffic. So the fleet's
      CDF is the traffic-weighted average of the servers' CDFs, and its 99th percentile is where that average
      reaches 0.99.

      With equal traffic, let two servers always take 1,000 ms and the rest 10 ms. The true figure is 1,000 ms
      and the dashboard shows about 30. If those two servers have almost no traffic, the true figure is 10 ms
      and the dashboard still shows 30.

      I would have every server count its requests in the same buckets, each a few percent wider than the
      last. Adding the counts gives the fleet's histogram exactly, with the right weights, and locates any
      percentile to within a bucket. The same works for merging minutes into hours.
    general: |
      From the parts' quantiles at one level, all that follows is that a mixture's quantile lies between the
      least and the greatest of them.
    sanity: If every server had the same distribution, the two figures would agree apart from sampling noise.
