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
        name: extreme for mean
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
    general: |
      If U is uniform on (0, c), then −ln(U)/λ is an exponential with rate λ plus the constant −ln(c)/λ. Its
      mean is (1 − ln c)/λ.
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
        name: sds added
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
    general: |
      For a product P of n independent uniforms, −ln(P)/λ is gamma with shape n and rate λ. It has mean n/λ
      and variance n/λ².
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

  - id: sample-a-rising-density
    title: A draw from a rising density
    archetype: puzzle
    patterns: []
    topic: transformations
    difficulty: 2
    family: inverse-transform
    kind: number
    cases:
      - {k: 1, shape: x, u: 0.04}
      - {k: 1, shape: x, u: 0.16}
      - {k: 1, shape: x, u: 0.49}
      - {k: 1, shape: x, u: 0.81}
      - {k: 2, shape: x², u: 0.027}
      - {k: 2, shape: x², u: 0.125}
      - {k: 2, shape: x², u: 0.512}
    params:
      top: [10, 20, 50]
    question: |
      A sampler turns one uniform number U on (0, 1) into a draw X whose density is proportional to {{shape}}
      between 0 and {{top}}, and zero elsewhere. A larger U always gives a larger X. What does it return when
      U = {{u}}?
    answer: top * u^(1 / (k + 1))
    known:
      - params: {k: 2, top: 10, u: 0.3}
        answer: 6.694330
      - params: {k: 1, top: 20, u: 0.5}
        answer: 14.142136
    traps:
      - answer: top * u^(1 / k)
        name: density for probability
        why: That inverts the shape of the density. It is the CDF that must be inverted.
      - answer: top * u^(k + 1)
        name: ratio inverted
        why: That applies the CDF to U. Apply its inverse.
    hints:
      - The map keeps order, so what share of draws must fall below the value returned?
      - Find the CDF, set it equal to {{u}}, and solve.
    headline: The CDF is (x/{{top}})^{{k + 1}}, and it reaches {{u}} at {{answer}}.
    solution: |
      The map is increasing, so a share {{u}} of draws lie below the value returned. That value is the
      quantile at {{u}}.

      Integrating {{shape}} and scaling to 1 gives the CDF (x/{{top}})^{{k + 1}}. Setting this to
      {{u}} gives x/{{top}} = {{answer / top:decimal}}, so x = {{answer}}. This is inverse transform sampling.
    general: For a density proportional to x^k on (0, c), with k > −1, return c U^(1/(k + 1)).
    sanity: It exceeds {{top * u:decimal}}, what a flat density would give, since this one favours high values.

  - id: noisy-scores-pick-a-token
    title: Choosing by noisy scores
    archetype: puzzle
    patterns: []
    topic: transformations
    difficulty: 4
    family: inverse-transform
    kind: probability
    classic: Gumbel-max trick
    params:
      first: 2..4
      second: [1, 3, 5]
      third: [2, 6]
      power: 2..3
    where: distinct([first, second, third]) == 3 and first^power >= (second^power + third^power) / 20
    let:
      total: first^power + second^power + third^power
    question: |
      Three tokens A, B and C have weights {{first}}, {{second}} and {{third}}. Each token draws its own
      independent uniform U on (0, 1), and gets the score {{power}} ln w − ln(−ln U), where w is its weight.
      The highest score is chosen. What is the probability that it is A's?
    answer: first^power / total
    model: |
      scores = [power * log(w) - log(-log(uniform())) for w in [first, second, third]]
      return argmax(scores) == 0
    traps:
      - answer: first / (first + second + third)
        name: weights ignored
        why: That is the result without the factor {{power}}. Multiplying a logarithm raises the weight to that power.
      - answer: first^power / (first^power + second^power) * first^power / (first^power + third^power)
        name: assumed independence
        why: That treats beating B and beating C as independent. Both depend on A's own draw.
    hints:
      - What is the distribution of −ln U?
      - The highest score has the lowest exp(−score). Write that as a multiple of −ln U.
    steps:
      - question: What is the probability that −ln U exceeds 2?
        kind: probability
        answer: exp(-2)
        why: It needs U < exp(−2). So −ln U is exponential with rate 1.
      - question: |
          The highest score has the lowest exp(−score). For A that is an exponential variable. What is its
          rate?
        answer: first^power
        why: It equals −ln U divided by {{first}}^{{power}}.
      - question: What is the probability that A's is the lowest of the three?
        kind: probability
        answer: first^power / total
        why: Each independent exponential is the lowest with probability proportional to its rate.
        topic: poisson-process
    headline: exp(−score) is exponential with rate w^{{power}}, and A's share of the rates is {{answer}}.
    solution: |
      The token with the highest score has the lowest exp(−score), which is (−ln U)/w^{{power}}. As −ln U is
      exponential with rate 1, this is exponential with rate w^{{power}}.

      The rates are {{[first^power, second^power, third^power]}}. In a race of independent exponentials each
      wins in proportion to its rate, so A does with probability {{answer}}.

      The noise −ln(−ln U) is called Gumbel noise, and this is softmax sampling at a temperature of
      1/{{power}}.
    general: |
      Adding independent Gumbel noise to scores s and taking the highest picks each with probability
      proportional to exp(s).
    sanity: Equal weights give 1/3. A very large factor on the logarithm would always choose the heaviest token.
