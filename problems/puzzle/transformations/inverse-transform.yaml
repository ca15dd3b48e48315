set: core
problems:
  - id: log-sampler-with-a-narrow-source
    title: A sampler fed from a narrow source
    archetype: puzzle
    patterns: []
    topic: transformations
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
    steps:
      - question: What is the mean of X without the fault?
        answer: 1 / rate
        why: X exceeds x when U < exp(−{{rate}}x), so it is exponential with rate {{rate}}.
      - question: The faulty U is a sound one divided by {{1 / top}}. How much does that add to X?
        answer: -ln(top) / rate
        why: The logarithm turns the division into a constant shift of ln({{1 / top}})/{{rate}}.
      - question: So what is the mean of X with the fault?
        answer: (1 - ln(top)) / rate
        why: Add the shift to the mean without the fault.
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
    topic: transformations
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
    steps:
      - question: Start with one uniform number U. What is the probability that −ln U exceeds 2?
        kind: probability
        answer: exp(-2)
        why: >-
          It needs U < exp(−2). The same holds for any positive threshold, so −ln U is exponential with rate
          1.
      - question: What is the variance of −ln P?
        answer: n
        why: It is a sum of {{n}} independent exponentials, each of variance 1.
      - question: So what is the variance of X?
        answer: n / rate^2
        why: Dividing a variable by {{rate}} divides its variance by {{rate^2}}.
    headline: X is a sum of {{n}} independent exponentials, each of variance 1/{{rate^2}}, so {{answer}}.
    solution: |
      −ln P is the sum of {{n}} independent terms −ln U. Each exceeds x when U < exp(−x), so it is
      exponential with mean 1 and variance 1.

      The sum has variance {{n}}, and dividing by {{rate}} makes that {{n}}/{{rate}}² = {{answer}}.

      So X is gamma with shape {{n}} and rate {{rate}}, sampled with a single logarithm.
    sanity: One uniform gives an exponential, whose variance 1/{{rate^2}} is the square of its mean.

  - id: explain-inverse-transform
    title: Why inverse-transform sampling works
    archetype: puzzle
    patterns: []
    topic: transformations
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
