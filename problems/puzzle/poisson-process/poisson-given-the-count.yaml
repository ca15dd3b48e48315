set: core
problems:
  - id: goals-before-the-break
    title: Goals in the opening minutes
    archetype: puzzle
    patterns: [bayes, symmetry]
    topic: poisson-process
    difficulty: 2
    family: poisson-given-the-count
    kind: probability
    params:
      rate: [3, 4]
      goals: 4..5
      k: 1..2
      early: [15, 20, 40]
    let:
      p: early / 60
    where: binomial_pmf(k, goals, p) > 0.09
    question: |
      Goals in a 60-minute hockey match follow a Poisson process averaging {{rate}} a
      match. You hear only that a match had {{goals}} goals in all. What is the
      probability that exactly {{k}} of them came in the first {{early}} minutes?
    answer: comb(goals, k) * p^k * (1 - p)^(goals - k)
    model: |
      opening = poisson(rate * early / 60)
      later = poisson(rate * (60 - early) / 60)
      given(opening + later == goals)
      return opening == k
    traps:
      - answer: poisson_pmf(k, rate * p)
        name: evidence ignored
        why: That is the chance before you hear the total.
      - answer: p^k * (1 - p)^(goals - k)
        name: orders not counted
        why: That names which goals are the early ones. There are {{comb(goals, k)}} ways to choose them.
    cue: The total is revealed, and you are asked how it was split.
    hints:
      - Given the total, does the rate still matter?
      - Given their number, the goals are scattered independently and uniformly over the match.
    headline: Given the total, each goal is early with chance {{p}}, so the count is binomial and the answer is {{answer}}.
    solution: |
      The early and late counts are independent Poissons. Multiply the chances of {{k}} early
      and {{goals - k}} late, and divide by the chance of {{goals}} in all. The exponentials and the rate cancel.

      What is left is binomial, as if each goal fell uniformly in the match:
      C({{goals}}, {{k}}) × ({{p}})^{{k}} × ({{1 - p}})^{{goals - k}} = {{answer}}.
    general: Given n arrivals in a window, the number in a share p of it is binomial(n, p), whatever the rate.
    sanity: A single goal would be early with probability {{p}}, whatever the scoring rate.

  - id: total-wait-of-a-shuttle-load
    title: All the waiting on one shuttle
    archetype: puzzle
    patterns: [linearity]
    topic: poisson-process
    difficulty: 3
    family: poisson-given-the-count
    kind: number
    symbols: [t]
    params:
      t: 1..10
      rate: [1/2, 1, 2, 3]
    question: |
      A shuttle has just left, and the next leaves in exactly {{t}} minutes. Passengers reach
      the stop as a Poisson process at a rate of {{rate}} a minute, and all of them board it. In
      terms of t, what is the expected total of their waiting times, in passenger-minutes?
    answer: rate / 2 * t^2
    model: |
      total = 0
      now = exponential(rate)
      while now < t:
          total += t - now
          now += exponential(rate)
      return total
    traps:
      - answer: rate * t^2
        name: factor of two
        why: That makes everyone wait the whole interval. The average passenger comes halfway through it.
      - answer: t / 2
        name: total for average
        why: That is one passenger's mean wait.
    hints:
      - Suppose that you knew how many came. When did they come?
      - Given the count, the times are independent and uniform.
    cue: A total over a random number of people is wanted, and only its mean.
    headline: Each passenger waits t/2 on average, so the total is {{answer}}.
    solution: |
      Given how many passengers came, their arrival times are independent and uniform over the
      interval. So each waits t/2 on average, whatever the count.

      The mean count is {{rate * t}}, and the mean total is {{answer}}.
    general: With rate λ, the total wait is λt²/2.
    sanity: Doubling the interval doubles both the crowd and each one's wait, so the total goes up four times.
    steps:
      - question: |
          Given the count, each arrival is uniform over the interval. In terms of t, what is one
          passenger's mean wait?
        answer: t / 2
        why: A Poisson process favours no moment.
      - question: In terms of t, how many passengers are there on average?
        answer: rate * t
        why: Multiply the rate by the time.
      - question: What is the expected total wait?
        answer: rate / 2 * t^2
        why: The mean of a random sum is the mean count times the mean term.
        topic: conditional-expectation

  - id: explain-checking-for-poisson
    title: Are these arrivals Poisson?
    archetype: estimation
    topic: poisson-process
    difficulty: 3
    family: poisson-given-the-count
    kind: explain
    question: |
      You have the timestamp of every support call for a month. A colleague wants to model them
      as a Poisson process with one rate. Design the checks that you would make, and say what
      each would show if the model were wrong.
    points:
      - |
        Cut the time into equal bins. The counts should have a variance equal to their mean, and
        a much larger one points to bursts or a changing rate.
      - |
        Plot the gaps between calls against an exponential distribution. Too many tiny gaps mean
        clusters, and too few mean a dead time.
      - |
        Given a day's count, the times should be uniform over the day. This needs no estimate of
        the rate, and shows any daily cycle.
      - Neighbouring gaps, and counts in neighbouring bins, should be uncorrelated.
      - If only the rate varies, keep the model with a rate for each hour, and test again within hours.
    hints:
      - List what a Poisson process promises about counts, gaps and times.
    headline: |
      Test its three promises: Poisson counts, independent exponential gaps, and uniform times
      given the count.
    solution: |
      The model makes three claims, and each is a test: counts have equal mean and variance,
      gaps are independent exponentials, and given the count the times are uniform.

      Real calls usually fail on the last, as people sleep. That can be mended with a rate that
      varies. Clusters, such as many calls about one outage, cannot.
    sanity: |
      Calls spaced exactly evenly would pass the test of uniformity, and fail the others. No
      single check is enough.
