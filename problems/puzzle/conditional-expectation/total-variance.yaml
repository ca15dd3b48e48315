set: core
problems:
  - id: clicks-with-a-shared-subject-line
    title: Clicks that share a cause
    archetype: puzzle
    patterns: []
    topic: conditional-expectation
    difficulty: 3
    family: total-variance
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
    unit: readers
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
    general: |
      If n trials are independent given one random chance P, their count has variance nE[P(1 − P)] + n²Var(P).
    sanity: It exceeds {{sqrt(n * p * (1 - p))}}, the binomial value with the same mean, and equals it when the two rates coincide.
    steps:
      - question: Find the variance of the clicks under each subject line. What is the average of the two?
        answer: within
        why: Each is binomial, with variance np(1 − p) at its own p.
        topic: binomial-distribution
      - question: The expected number of clicks depends on the subject line too. What is the variance of that conditional mean?
        answer: between
        why: It is always {{n * shift}} from the overall mean.
      - question: What is the standard deviation of the number who click?
        unit: readers
        answer: sqrt(within + between)
        why: Add the two variances, and then take the square root.

  - id: batch-from-one-machine
    title: One machine, unknown which
    archetype: puzzle
    patterns: []
    topic: conditional-expectation
    difficulty: 3
    family: total-variance
    kind: number
    params:
      parts: [10, 20, 30]
      good: [0.1, 0.2]
      worn: [0.4, 0.5, 0.6]
    let:
      rate: (good + worn) / 2
      within: parts * (good * (1 - good) + worn * (1 - worn)) / 2
      between: (parts * (worn - good) / 2)^2
    question: |
      A batch of {{parts}} parts is made entirely on one of two machines, chosen by a fair
      coin. One machine makes each part faulty with probability {{good}} and the other
      with probability {{worn}}, independently from part to part. What is the variance of
      the number of faulty parts in the batch?
    answer: within + between
    report: variance
    model: |
      fault_rate = good if flip() else worn
      return binomial(parts, fault_rate)
    traps:
      - answer: parts * rate * (1 - rate)
        name: assumed independence
        why: That would hold if each part chose its own machine. Sharing one makes the faults move together.
      - answer: within
        name: one noise source ignored
        why: That averages the two machines' variances. The gap between their means adds more.
    hints:
      - Find the mean and variance of the count on each machine.
      - Total variance is the average of the variances plus the variance of the means.
    headline: Variance within a machine, {{within:decimal}}, plus variance between machines, {{between:decimal}}, is {{answer:decimal}}.
    solution: |
      Given the machine, the count is binomial. The two variances are
      {{parts * good * (1 - good):decimal}} and {{parts * worn * (1 - worn):decimal}}, with average {{within:decimal}}.

      The two means are {{parts * good}} and {{parts * worn}}. Each is {{parts * (worn - good) / 2:decimal}} from their
      average, so the variance of the conditional mean is {{between:decimal}}.

      By the law of total variance, the answer is {{within:decimal}} + {{between:decimal}} = {{answer:decimal}}. The
      second term grows with the square of the batch size, so a bigger batch never
      averages it away.
    general: |
      If n trials are independent given one random chance P, their count has variance nE[P(1 − P)] + n²Var(P).
    sanity: It exceeds {{parts * rate * (1 - rate):decimal}}, the variance of a binomial with the same mean.
    steps:
      - question: Find the variance of the faulty count for each machine. What is the average of the two?
        answer: within
        why: Each is binomial, with variance np(1 − p) at its own p.
        topic: binomial-distribution
      - question: The expected count depends on the machine too. What is the variance of that conditional mean?
        answer: between
        why: It is always {{parts * (worn - good) / 2:decimal}} from the overall mean.
      - question: What is the variance of the number of faulty parts?
        answer: within + between
        why: By the law of total variance, add within and between.

  - id: explain-total-variance
    title: Within and between
    archetype: puzzle
    patterns: []
    topic: conditional-expectation
    difficulty: 3
    family: total-variance
    kind: explain
    minutes: 3
    question: |
      Delivery times have a standard deviation of 3 minutes within each of your two
      equally busy cities, but of 5 minutes over all deliveries. A colleague thinks
      that one figure must be wrong. Explain how both can be right, what they tell you
      about the cities, and the general rule behind it.
    points:
      - The overall spread includes the gap between the cities' means.
      - For time Y and city X, Var(Y) = E[Var(Y | X)] + Var(E[Y | X]), within plus between.
      - Variances add and standard deviations do not, so the between part is 25 − 9 = 16.
      - Each city's mean is 4 minutes from the overall mean, so they differ by 8.
      - Knowing the city explains 16/25 of the variance, and on average conditioning never adds variance.
    hints:
      - What would the overall spread be if each city were perfectly consistent, but one was slower?
    headline: Total variance is within plus between, 25 = 9 + 16, so the cities' means are 8 minutes apart.
    solution: |
      Split a delivery's distance from the overall mean into two steps: from the overall
      mean to its city's mean, and from there to the delivery. The second step averages
      zero in each city, so the steps are uncorrelated and their variances add. With Y the
      time and X the city,

      Var(Y) = Var(E[Y | X]) + E[Var(Y | X)].

      The total is 25 and the within part is 9, which leaves 16 between the cities. Two
      equally weighted means with variance 16 sit 4 either side of the centre, so one
      city is 8 minutes slower. Predicting by city removes 16/25 of the squared error.
    general: |
      Groups with shares w and 1 − w, a common variance σ² and means d apart have a pooled variance of σ² +
      w(1 − w)d².
    sanity: If the cities had the same mean, the overall standard deviation would be 3 as well.

  - id: spread-of-two-peaked-times
    title: The spread of a two-peaked mixture
    archetype: puzzle
    patterns: []
    topic: conditional-expectation
    difficulty: 2
    family: total-variance
    kind: number
    params:
      miss: [0.1, 0.2, 0.3]
      fast: [40, 50]
      gap: [40, 50, 100]
      tight: [4, 5]
      loose: [15, 20]
    let:
      within: (1 - miss) * tight^2 + miss * loose^2
      between: miss * (1 - miss) * gap^2
    question: |
      A share {{miss}} of page loads miss the cache. Their times have mean {{fast + gap}} ms and standard
      deviation {{loose}} ms. The rest have mean {{fast}} ms and standard deviation {{tight}} ms. What is the
      standard deviation over all page loads, in ms?
    answer: sqrt(within + between)
    unit: ms
    report: sd
    model: |
      if flip(miss):
          return fast + gap + choice([-loose, loose])
      return fast + choice([-tight, tight])
    traps:
      - answer: sqrt(within)
        name: one noise source ignored
        why: That averages the two variances. The gap between the means adds far more.
      - answer: sqrt((1 - miss)^2 * tight^2 + miss^2 * loose^2)
        name: wrong quantity
        why: That is the spread of a weighted average of one hit and one miss. Each load is wholly one or the other.
      - answer: sqrt(within + gap^2 / 4)
        name: weights ignored
        why: That treats the two means as equally likely.
    hints:
      - How much would the times vary if each kind of load always took exactly its mean?
      - Add that variance to the weighted average of the two variances.
    headline: Within is {{within:decimal}} and between is {{between}}, so the standard deviation is {{answer}} ms.
    solution: |
      The mean of the conditional variances is {{1 - miss:decimal}} × {{tight^2}} + {{miss}} × {{loose^2}} =
      {{within:decimal}}.

      The conditional mean is {{fast}} plus {{gap}} times an indicator of a miss, so its variance is {{gap}}²
      × {{miss}} × {{1 - miss:decimal}} = {{between}}.

      By the law of total variance these add, so the standard deviation is {{answer}}. With two peaks, the mean and standard deviation describe neither kind of load, so report the
      two separately.
    general: |
      Two groups with shares w and 1 − w, variances u and v, and means d apart have a pooled variance of wu +
      (1 − w)v + w(1 − w)d².
    sanity: It exceeds {{sqrt(between):.1f}} ms, the spread that the gap between the means causes alone.
