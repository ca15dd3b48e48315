set: core
problems:
  - id: which-family-fits-the-story
    title: Matching a story to a family
    archetype: puzzle
    patterns: []
    topic: choosing-a-distribution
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
    topic: choosing-a-distribution
    difficulty: 2
    family: choosing-a-family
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
        name: rate for mean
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
    general: |
      A gamma with shape k has mean k/λ for a rate λ, and kθ for a scale θ. Passing λ as the scale multiplies
      the mean by λ².
    sanity: A rate of 1 is also a scale of 1, which is why a test with that value would miss the fault.

  - id: four-moments-of-a-sample
    title: Reading skewness and kurtosis
    archetype: puzzle
    patterns: []
    topic: choosing-a-distribution
    difficulty: 3
    family: choosing-a-family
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
      - text: A log-normal is plausible but unproved, and the mean size is above the exponential of the mean logarithm
        right: true
        why: Two measures of shape do not fix the tail, and by Jensen's inequality the ordinary mean exceeds the geometric mean.
      - text: The sizes must be close to log-normal, and the mean size is above the exponential of the mean logarithm
        name: wrong family
        why: Masses of 1/6, 2/3 and 1/6 at −√3, 0 and √3 match the normal's first four moments.
      - text: A log-normal is plausible but unproved, and the mean size equals the exponential of the mean logarithm
        name: mean inside function
        why: That is the geometric mean. For such skewed data it is well below the ordinary mean.
      - text: The sizes must be close to log-normal, and the mean size equals the exponential of the mean logarithm
        name: mean inside function
        why: Four moments do not fix a distribution, and a log-normal's mean is above its geometric mean in any case.
    hints:
      - What does a normal score on each measure? Can anything else score the same?
    headline: The logarithms look normal in two respects, which suggests a log-normal but does not prove one.
    solution: |
      Positive skewness points to a long right tail, and a large excess kurtosis to extreme values far more
      common than a normal's. Taking logarithms often tames both when effects multiply.

      A normal has skewness 0 and excess kurtosis 0, so the logarithms pass two checks. A few moments do not in
      general determine a distribution, though. Compare the quantiles before trusting a fitted tail.

      The exponential of the mean logarithm is the geometric mean, which is below the mean of any positive
      data that vary.
    sanity: A distribution on just three points can pass both checks, and it is plainly not normal.

  - id: explain-overdispersed-tickets
    title: Counts that vary too much
    archetype: puzzle
    patterns: []
    topic: choosing-a-distribution
    difficulty: 3
    family: choosing-a-family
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
    general: |
      A count that is Poisson given a random mean Λ has mean E[Λ] and variance E[Λ] + Var(Λ).
    sanity: If the rate did not vary at all, its variance would be 0 and the count's variance would fall back to {{average}}.

  - id: explain-families-from-coin-flips
    title: How the families are related
    archetype: puzzle
    patterns: []
    topic: choosing-a-distribution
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
