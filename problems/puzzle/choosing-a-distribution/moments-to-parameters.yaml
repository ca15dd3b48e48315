set: core
problems:
  - id: beta-from-mean-and-spread
    title: A Beta from its mean and spread
    archetype: puzzle
    patterns: []
    topic: choosing-a-distribution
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
        name: wrong quantity
        why: That is a alone. Add b.
      - answer: m * (1 - m) / sd - 1
        name: variance for sd
        why: That puts the standard deviation where the variance belongs.
    hints:
      - The mean fixes a/(a + b). The spread then fixes a + b.
      - The variance is like that of a sample proportion, with a + b + 1 in place of the sample size.
    steps:
      - question: What would the variance be if every seller's share were 0 or 1, with the same mean?
        answer: m * (1 - m)
        why: That is a Bernoulli variable, the most spread out that a share with this mean can be.
      - question: How many times larger is that than the actual variance?
        answer: total + 1
        why: Divide {{m * (1 - m):decimal}} by the square of the standard deviation, {{sd^2:decimal}}.
      - question: The uniform is Beta(1, 1), with mean 1/2 and variance 1/12. What is the same ratio for it?
        answer: 3
        why: It is 1/4 over 1/12, which is one more than its a + b. The ratio is a + b + 1 for every Beta.
      - question: So what is a + b for the sellers?
        answer: total
        why: Take 1 from their ratio of {{total + 1}}.
    headline: A Beta's variance is m(1 − m)/(a + b + 1), where m is its mean, so a + b = {{answer}}.
    solution: |
      Write s = a + b. A Beta has mean m = a/s and mean square a(a + 1)/(s(s + 1)). Subtracting m² leaves a variance of
      m(1 − m)/(s + 1).

      So s + 1 = {{m * (1 - m):decimal}}/{{sd^2:decimal}} = {{total + 1}}, and s = {{answer}}.

      Splitting it by the mean gives a = {{m * total:decimal}} and b = {{(1 - m) * total:decimal}}.
    general: |
      A mean m and a variance v < m(1 − m) give a + b = m(1 − m)/v − 1, of which a is the share m.
    sanity: The uniform has mean 1/2 and variance 1/12, and the formula gives 3 − 1 = 2, which is Beta(1, 1).

  - id: stages-behind-a-delay
    title: Counting stages from outside
    archetype: puzzle
    patterns: []
    topic: choosing-a-distribution
    difficulty: 2
    family: moments-to-parameters
    kind: count
    params:
      stages: [3, 4, 5, 6, 8, 9, 12]
      each: [2, 5, 10]
    question: |
      A job passes through a fixed number of stages in turn. Their times are independent and exponential, all
      with the same mean. You see only the total time, which has mean {{stages * each}} seconds and variance
      {{stages * each^2}} seconds squared. How many stages are there?
    answer: stages
    unit: stages
    known:
      - params: {stages: 9, each: 4}
        answer: 9
    traps:
      - answer: each
        name: wrong quantity
        why: The variance over the mean is the mean time of one stage.
    hints:
      - An exponential with mean θ has variance θ².
      - Write the total's mean and variance in terms of θ and the number of stages, and divide one by the other.
    headline: The variance over the mean gives {{each}} seconds a stage, so there are {{answer}}.
    solution: |
      With k stages of mean θ, the total is gamma, with mean kθ and variance kθ².

      Dividing gives θ = {{stages * each^2}}/{{stages * each}} = {{each}}, and then k =
      {{stages * each}}/{{each}} = {{answer}}. This is the method of moments.
    general: A gamma with mean m and variance v has scale v/m and shape m²/v.
    sanity: |
      One stage would have a standard deviation equal to its mean. Here it is only {{1 / sqrt(stages):.0%}} of
      the mean.

  - id: subscribers-behind-a-count
    title: Counts that vary too little
    archetype: puzzle
    patterns: []
    topic: choosing-a-distribution
    difficulty: 2
    family: moments-to-parameters
    kind: probability
    params:
      n: [20, 50, 100]
      p: [0.2, 0.3, 0.4, 0.6, 0.7, 0.8]
    let:
      m: n * p
      v: n * p * (1 - p)
    question: |
      A canteen has a fixed but unknown number of members. Each day, each comes independently with the same
      probability. The daily head count has mean {{m}} and variance {{v:decimal}}. What is the probability
      that a given member comes on a given day?
    answer: 1 - v / m
    known:
      - params: {n: 20, p: 0.3}
        answer: 3/10
      - params: {n: 50, p: 0.8}
        answer: 4/5
    traps:
      - answer: v / m
        name: complement forgotten
        why: The variance over the mean is the chance of staying away.
    hints:
      - Which family does the head count belong to?
      - Divide its variance by its mean, and the unknown number of members cancels.
    headline: For a binomial the variance over the mean is 1 − p, so p = {{answer:decimal}}.
    solution: |
      The count is binomial, with mean np = {{m}} and variance np(1 − p) = {{v:decimal}}.

      Their ratio is 1 − p = {{v / m:decimal}}, so p = {{answer:decimal}}. The canteen then has
      {{m}}/{{answer:decimal}} = {{n}} members.
    general: |
      A binomial with mean m and variance v < m has p = 1 − v/m and n = m²/(m − v). When v is close to m, a
      small error in either changes n greatly.
    sanity: A variance equal to the mean would give the Poisson limit, with very many members who each rarely come.

  - id: files-beyond-a-size
    title: How big are the big files?
    archetype: puzzle
    patterns: []
    topic: choosing-a-distribution
    difficulty: 4
    family: moments-to-parameters
    kind: number
    params:
      small: [10, 50]
      power: 2..4
      far: [3, 5, 6]
    let:
      limit: small * far
    question: |
      For x of {{small}} MB or more, the share of files larger than x follows a power law: it is a constant
      times a fixed power of x. Files larger than {{small}} MB are {{2^power}} times as common as files larger
      than {{2 * small}} MB. What is the mean size of the files larger than {{limit}} MB, in MB?
    answer: limit * power / (power - 1)
    unit: MB
    known:
      - params: {small: 100, far: 4, power: 3}
        answer: 600
      - params: {small: 100, far: 3, power: 2}
        answer: 600
    traps:
      - answer: limit + small / power / ln(2)
        name: wrong family
        why: |
          That fits an exponential tail, whose mean excess is the same at every size. Under a power law it
          grows with the threshold.
      - answer: limit * 2^(1 / power)
        name: wrong kind of average
        why: That is their median. The long tail lifts the mean.
      - answer: limit / (power - 1)
        name: starting value forgotten
        why: That is the mean excess over {{limit}} MB.
    hints:
      - What power makes the share fall by a factor of {{2^power}} when the size doubles?
      - Among files above {{limit}} MB, find the share above x. The area under that curve is their mean excess.
    steps:
      - question: The share larger than x is proportional to 1/x^α. What is α?
        answer: power
        why: Doubling x divides the share by 2^α.
      - question: Among files larger than {{limit}} MB, what share are larger than {{3 * limit}} MB?
        kind: probability
        answer: 1 / 3^power
        why: The share above x is ({{limit}}/x)^{{power}}. Only the ratio of the sizes matters.
      - question: What is the mean size of the files larger than {{limit}} MB, in MB?
        unit: MB
        answer: limit * power / (power - 1)
        why: The mean excess is the area under ({{limit}}/x)^{{power}} from {{limit}} upwards. Add the {{limit}} back.
        topic: expectation
    headline: |
      The tail index is {{power}}, so beyond any threshold the mean is {{power / (power - 1)}} times that
      threshold, here {{answer}} MB.
    solution: |
      Doubling the size divides the share by {{2^power}}, so the share is proportional to 1/x^{{power}}. This
      is a Pareto tail.

      Among files above {{limit}} MB, the share above x is ({{limit}}/x)^{{power}}. The area under that from
      {{limit}} upwards is the mean excess, {{limit / (power - 1)}} MB. Adding the threshold gives {{answer}}
      MB.
    general: With a Pareto tail of index α > 1, values above t have mean tα/(α − 1). For α ≤ 1 the mean is infinite.
    sanity: A larger index means a thinner tail, and brings the mean down towards the threshold.

  - id: case-orders-with-many-zeros
    title: Orders with too many zeros
    archetype: puzzle
    patterns: []
    topic: choosing-a-distribution
    difficulty: 3
    family: moments-to-parameters
    tags: [case]
    minutes: 10
    params:
      live: [0.2, 0.4, 0.5]
      rate: [1, 2, 3]
    let:
      m: live * rate
      v: m + live * (1 - live) * rate^2
      none: 1 - live + live * exp(-rate)
    question: |
      The number of orders that an account places in a month has mean {{m:decimal}} and variance {{v:decimal}}
      across a shop's accounts. You are asked to model it.
    parts:
      - question: |
          A colleague fits one Poisson distribution to all accounts, matching the mean. What share of accounts
          does it predict will place no order?
        kind: probability
        answer: exp(-m)
        model: |
          return poisson(m) == 0
        traps:
          - answer: 1 - exp(-m)
            name: complement forgotten
            why: That is the share with at least one order.
        solution: |
          A Poisson with mean {{m:decimal}} is 0 with probability {{answer}}. But its variance would be
          {{m:decimal}} too, so the data are overdispersed.
      - question: |
          Suppose instead that some accounts are dormant and never order, and that the rest are Poisson with
          one common mean. What must that mean be, to match both figures?
        unit: orders
        answer: (v + m^2) / m - 1
        known:
          - params: {live: 0.5, rate: 2}
            answer: 2
          - params: {live: 0.25, rate: 4}
            answer: 4
        traps:
          - answer: (v + m^2) / m
            name: one noise source ignored
            why: That has every live account order exactly its mean. A Poisson has mean square λ + λ².
        solution: |
          With a live share w and their mean λ, E[X] = wλ and E[X²] = w(λ + λ²). The ratio is 1 + λ =
          {{v + m^2:decimal}}/{{m:decimal}}, so λ = {{answer}} and w = {{live}}.
      - question: Under that model, an account placed no order this month. What is the probability that it is dormant?
        kind: probability
        answer: (1 - live) / none
        model: |
          dormant = not flip(live)
          given(dormant or poisson(rate) == 0)
          return dormant
        traps:
          - answer: 1 - live
            name: evidence ignored
            why: That is the share of all accounts. A month with no order makes it likelier.
        solution: |
          Dormant accounts make up {{1 - live:decimal}} of all, and live ones with a quiet month {{live}}
          exp(−{{rate}}). The first as a share of both is {{answer:.4f}}.
      - question: |
          A negative binomial can be fitted to the same two figures. Which comparison with the data can tell
          you which of the two models is better?
        options:
          - text: How often each small count occurs
            right: true
            why: |
              Neither model was fitted to these. Dormant accounts give a spike at zero, and the negative
              binomial a smoother decline.
          - text: The variance of the orders divided by their mean
            name: data used twice
            why: Both models were fitted to these figures, so both match them.
          - text: The mean of the squared number of orders per account
            name: data used twice
            why: That is the variance plus the squared mean, which both models match.
          - text: The standard error of the mean number of orders
            name: data used twice
            why: That depends only on the variance and the number of accounts.
        solution: |
          Test a model on something that it was not fitted to. The zero-inflated one predicts that
          {{none:.1%}} of accounts place no order, and {{live * rate * exp(-rate):.1%}} place one.
    hints:
      - A Poisson with mean λ has variance λ, and is 0 with probability exp(−λ).
      - Dormant accounts add nothing to E[X] or to E[X²], so the live share cancels from their ratio.
    headline: |
      The counts are overdispersed. A zero-inflated Poisson fits with {{live:%}} of accounts live at a mean of
      {{rate}}, and should be tested on the shape.
    solution: |
      A variance above the mean rules out one Poisson, but does not say why. Dormant accounts and a smooth
      spread of rates can both explain it. Fit each by its moments, and then compare the predicted shares of
      each count with the data before calling any account dormant.
    general: A Poisson with mean λ, replaced by 0 except for a share w, has mean m = wλ and variance m + m(λ − m).
    sanity: If the variance equalled the mean, the fit would give λ equal to that mean, and no dormant accounts.
