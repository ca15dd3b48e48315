set: core
problems:
  - id: flat-likelihood-peak
    title: A sharp peak and a blunt one
    archetype: estimation
    patterns: []
    topic: maximum-likelihood
    difficulty: 3
    minutes: 1.5
    family: fisher-information
    kind: choice
    params:
      k: [3, 4, 5]
    question: |
      Two large experiments estimate the same parameter by maximum likelihood.
      At its peak, the second derivative of experiment A's log-likelihood is
      {{k^2}} times that of experiment B's. How do their standard errors compare?
    options:
      - text: A's is about 1/{{k}} of B's
        right: true
        why: The variance is about one over the curvature, so the standard error goes as its inverse root.
      - text: A's is about 1/{{k^2}} of B's
        name: variance for sd
        why: That is the ratio of the variances.
      - text: A's is about {{k}} times B's
        name: ratio inverted
        why: A sharper peak rules out nearby values more firmly, so the error is smaller.
      - text: It depends on how high the peaks are
        name: wrong quantity
        why: Adding a constant to a log-likelihood changes nothing. Only its shape matters.
    hints:
      - What is the second derivative of the log of a normal density?
    headline: Curvature is Fisher information, and the standard error is one over its square root.
    solution: |
      Near its peak a large-sample log-likelihood is close to a parabola,
      −I(θ − estimate)²/2. That is the log of a normal curve with variance 1/I.

      I is the observed Fisher information, and it adds over independent
      observations. With {{k^2}} times as much, A has 1/{{k}} of the standard error.
    sanity: For a normal mean, I = n/σ², which gives the familiar σ/√n.

  - id: least-variance-for-a-sale-rate
    title: The least variance for a sale rate
    classic: Cramér-Rao bound
    archetype: estimation
    patterns: []
    topic: maximum-likelihood
    difficulty: 3
    family: fisher-information
    kind: number
    params:
      n: [5, 10, 20, 50, 100]
      p: [0.2, 0.3, 0.4, 0.5, 0.6]
    symbols: [n, p]
    question: |
      Each call makes a sale independently with probability {{p}}, strictly between 0 and 1. For
      each of {{n}} sales you record the number of calls that it took, the successful one
      included. What is the Cramér-Rao lower bound on the variance of an unbiased estimator of
      {{p}}?
    answer: p^2 * (1 - p) / n
    model: |
      # One over the mean squared slope of the log-likelihood, taken numerically.
      calls = ceil(log(uniform()) / log(1 - p))
      up, down = p + 0.0001, p - 0.0001
      score = (log(up / down) + (calls - 1) * log((1 - up) / (1 - down))) / 0.0002
      return 1, n * score^2
    report: ratio
    traps:
      - answer: p * (1 - p) / n
        name: wrong family
        why: That is for n calls. Here there are n sales, and more calls than that.
      - answer: n / (p^2 * (1 - p))
        name: ratio inverted
        why: That is the information. The bound is one over it.
    hints:
      - Write the log-likelihood of one count K.
      - Find the variance of its derivative. K has variance (1 − p)/p².
    steps:
      - question: |
          One count K has log-likelihood ln p + (K − 1) ln(1 − p). The score is linear in K. What
          is the coefficient of K?
        symbols: [p]
        answer: -1 / (1 - p)
        why: The score is 1/p − (K − 1)/(1 − p).
      - question: K has variance (1 − p)/p². What is the Fisher information in one count?
        symbols: [p]
        answer: 1 / (p^2 * (1 - p))
        why: It is the variance of the score, so multiply by the squared coefficient.
      - question: So what is the bound for all {{n}} counts?
        answer: p^2 * (1 - p) / n
        why: Information adds, and the bound is one over the total.
    headline: Each count has information 1/(p²(1 − p)), so the bound is {{answer}}.
    solution: |
      The score of one count K is 1/p − (K − 1)/(1 − p). Its variance is Var(K)/(1 − p)² = 1/(p²(1
      − p)).

      The counts are independent, so the information is n times that, and its reciprocal is {{answer}}.
    sanity: There are about n/p calls, and a share of that many has variance p(1 − p)/(n/p), the same.

  - id: derive-poisson-efficiency
    title: From likelihood to the best possible variance
    archetype: estimation
    patterns: []
    topic: maximum-likelihood
    difficulty: 3
    minutes: 7
    family: fisher-information
    tags: [derivation]
    params:
      n: [1, 2, 4, 5, 10]
      k: 1..5
      r: [1, 2, 3, 4, 6]
    symbols: [n]
    question: |
      Faults occur as a Poisson process, at an unknown positive rate per kilometre of cable. You
      inspect {{n}} kilometres.
    parts:
      - question: |
          You find {{k}} faults, at least one. What is the maximum likelihood estimate of the
          rate?
        symbols: [n, k]
        answer: k / n
        model: return (1 + argmax([k * log(j) - j for j in range(1, 8)])) / n
        traps:
          - answer: n / k
            name: ratio inverted
            why: That is the distance between faults.
        solution: |
          At rate λ the log-likelihood is k ln λ − nλ plus a constant. The score, k/λ − n, is zero
          at k/n.
      - question: |
          The true rate is {{r}}. Before you look, what is the Fisher information about the rate
          in this inspection?
        symbols: [n, r]
        answer: n / r
        model: return (poisson(n * r) / r - n)^2
        traps:
          - answer: n * r
            name: wrong quantity
            why: That is the variance of the count. The score divides the count by the rate.
        solution: The count K has variance nr, so the score K/r − n has variance n/r.
      - question: |
          At that rate, what is the least variance that any unbiased estimator of the rate can
          have?
        symbols: [n, r]
        answer: r / n
        model: return poisson(n * r) / n
        report: variance
        traps:
          - answer: sqrt(r / n)
            name: variance for sd
            why: That is the standard error.
        solution: |
          The Cramér-Rao bound is r/n. The estimate K/n is unbiased with variance nr/n², so it
          reaches the bound.
    hints:
      - Write the log of the Poisson probability, and differentiate with respect to the rate.
      - Information is the variance of that derivative.
    headline: The count over the length is the maximum likelihood estimate, and it reaches the Cramér-Rao bound.
    sanity: Four times the cable gives four times the information, and half the standard error.

  - id: best-dilution-to-test
    title: The most informative dilution
    archetype: estimation
    patterns: []
    topic: maximum-likelihood
    difficulty: 5
    family: fisher-information
    kind: number
    params:
      rate: [2, 4, 5, 8, 10, 20]
      n: [200, 500]
    question: |
      Bacteria are scattered through water as a Poisson process, at a rate thought to be near
      {{rate}} per litre. You will fill {{n}} tubes with the same volume each, learn only which
      tubes are sterile, and estimate the rate by maximum likelihood. If the rate is {{rate}},
      what volume per tube, in litres, minimises the large-sample variance? A numerical answer is
      enough.
    answer: 1.5936 / rate
    unit: litres
    approximate: true
    tolerance: 4%
    model: |
      # Search for the volume at which a small change of rate is easiest to detect.
      sterile = [poisson_pmf(0, j / 10) for j in range(5, 30)]
      nudged = [poisson_pmf(0, 1.001 * j / 10) for j in range(5, 30)]
      return (5 + argmax([(nudged[i] - sterile[i])^2 / (sterile[i] * (1 - sterile[i])) for i in range(25)])) / (10 * rate)
    traps:
      - answer: log(2) / rate
        name: greedy for optimal
        why: That makes half the tubes sterile. It maximises the entropy of a result, not the information about the rate.
      - answer: 1 / rate
        name: one noise source ignored
        why: That makes the sterile share most sensitive to the rate, but ignores how its noise changes.
    hints:
      - A tiny tube is always sterile and a huge one never is. Measure how much a tube tells you.
      - A yes-or-no result with chance q has information (dq/dλ)²/(q(1 − q)).
      - Write it in terms of x, the expected number of bacteria in a tube.
    steps:
      - question: |
          Try a volume that holds one bacterium on average. What is the chance q that a tube is
          sterile?
        kind: probability
        answer: exp(-1)
        topic: poisson-process
        why: With volume v and rate λ, it is exp(−λv).
      - question: A tube's information is (dq/dλ)²/(q(1 − q)). What is λ² times that, at this volume?
        answer: 1 / (e - 1)
        why: With x = λv it is x²/(exp(x) − 1) in general.
      - question: |
          Maximise x²/(exp(x) − 1), by iterating x = 2(1 − exp(−x)) from x = 2. What is the best
          x?
        answer: 1.5936
        tolerance: 4%
        why: The iterates are 1.73, 1.65, 1.61 and so on.
      - question: So what volume is best, in litres?
        answer: 1.5936 / rate
        unit: litres
        tolerance: 4%
        why: Divide x by the rate.
    headline: Aim for about 1.6 bacteria in a tube, which takes {{answer:.3f}} litres.
    solution: |
      A tube of volume v is sterile with probability q = exp(−λv). Its Fisher information is
      (vq)²/(q(1 − q)), which is x²/(exp(x) − 1) over λ², with x = λv.

      The derivative is zero where x = 2(1 − exp(−x)). Iterating gives x ≈ 1.594, so v ≈
      {{answer:.3f}} litres.
    general: The best volume is about 1.594/λ, which leaves about 20% of the tubes sterile.
    sanity: The information tends to 0 for both tiny and huge tubes, so the best lies between.

  - id: explain-beating-the-information-bound
    title: An estimator that beats the bound?
    archetype: estimation
    patterns: []
    topic: maximum-likelihood
    difficulty: 5
    minutes: 5
    family: fisher-information
    kind: explain
    question: |
      For n draws from a uniform distribution on [0, θ], a colleague squares the score of one
      draw, −1/θ, and concludes from the Cramér-Rao bound that no unbiased estimator has variance
      below θ²/n. Yet (n + 1)/n times the largest draw is unbiased, with variance θ²/(n(n + 2)).
      Sketch the proof of the bound, and explain what went wrong.
    points:
      - Differentiating "the density integrates to 1" shows that the score has mean 0.
      - Differentiating "the estimator has mean θ" shows that its covariance with the score is 1.
      - By Cauchy-Schwarz, its variance times the score's variance is at least 1.
      - Both steps differentiate under the integral, which fails here because the range depends on θ.
      - The score here is a constant whose mean is not 0, which shows the failure.
      - A sharp edge locates θ to order 1/n, and the estimate's error is not asymptotically normal.
    hints:
      - What is the mean of this score, and what should it be?
    headline: The bound is Cauchy-Schwarz applied to the score, and its proof fails when the range of the data moves with θ.
    solution: |
      Write S for the score, f′/f. Differentiating ∫f = 1 gives E[S] = 0, and differentiating ∫Tf =
      θ gives E[TS] = 1. So Cov(T, S) = 1, and since no correlation exceeds 1, Var(T) ≥ 1/Var(S).

      For the uniform, the upper limit of both integrals is θ, so differentiating adds a boundary
      term. The score is −n/θ, whose mean is not 0, and the bound does not apply.

      The information is in the edge. One draw rules out every smaller θ, and the gap above the
      largest draw is about θ/n, with an exponential shape.
    sanity: For a normal mean the range is fixed, and the sample mean meets the bound exactly.
