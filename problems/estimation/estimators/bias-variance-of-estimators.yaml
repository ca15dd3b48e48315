set: core
problems:
  - id: best-variance-divisor
    title: A better divisor than n − 1
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 4
    family: bias-variance-of-estimators
    kind: number
    params:
      n: 3..6
      sd: [2, 3, 6, 10]
    question: |
      You take {{n}} independent readings from a normal distribution whose
      standard deviation is in fact {{sd}}. You estimate the variance by S/c, where
      S is the sum of squared deviations from the sample mean and c is a
      constant. With the best choice of c, what is the mean squared error of
      the estimate?
    answer: 2 * sd^4 / (n + 1)
    model: |
      squares = n * var(normal(50, sd, size=n))
      return (squares / (n + 1) - sd^2)^2
    known:
      - params: {n: 4, sd: 2}
        answer: 6.40000
    traps:
      - answer: 2 * sd^4 / (n - 1)
        name: unbiased for best
        why: That uses c = {{n - 1}}. A larger divisor adds bias but removes more variance.
      - answer: 2 * sd^2 / (n + 1)
        name: scale not squared
        why: The estimate is of σ², so its squared error scales as σ⁴.
    hints:
      - Mean squared error is variance plus squared bias.
      - S/σ² is chi-squared with {{n - 1}} degrees of freedom, so it has mean {{n - 1}} and variance {{2 * (n - 1)}}.
      - The error is a quadratic in 1/c.
    steps:
      - question: |
          Q = S/σ² is chi-squared with {{n - 1}} degrees of freedom, so it has mean {{n - 1}} and
          variance {{2 * (n - 1)}}. What is E[Q²]?
        answer: n^2 - 1
        topic: expectation
        why: It is the variance plus the squared mean.
      - question: The mean squared error is σ⁴ E[(Q/c − 1)²], a quadratic in 1/c. Which c is best?
        answer: n + 1
        why: The least is at c = E[Q²]/E[Q].
      - question: What is the mean squared error at that c?
        answer: 2 * sd^4 / (n + 1)
        why: The bracket averages 2/{{n + 1}}, and σ⁴ = {{sd^4}}.
    headline: The best divisor is n + 1, and the error is 2σ⁴/(n + 1) = {{answer}}.
    solution: |
      Q = S/σ² is chi-squared with {{n - 1}} degrees of freedom, so E[Q] = {{n - 1}} and
      E[Q²] = {{2 * (n - 1)}} + {{n - 1}}² = {{n^2 - 1}}.

      With k = 1/c, the mean squared error is
      σ⁴ E[(kQ − 1)²] = σ⁴({{n^2 - 1}}k² − {{2 * (n - 1)}}k + 1), least at k = 1/{{n + 1}}.

      There the bracket is 1 − {{n - 1}}/{{n + 1}} = {{2 / (n + 1)}}. Multiplying by σ⁴ = {{sd^4}} gives {{answer}}.
    general: For n normal readings the best divisor is n + 1, with mean squared error 2σ⁴/(n + 1).
    sanity: It beats the unbiased estimate's {{2 * sd^4 / (n - 1)}}. A little shrinkage always helps, as bias enters only through its square.

  - id: add-one-smoothing-error
    title: The error of add-one smoothing
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 3
    family: bias-variance-of-estimators
    kind: number
    params:
      n: [4, 8, 9, 16, 18]
      p: [0.1, 0.2, 0.25, 0.3]
    let:
      noise: n * p * (1 - p)
      pull: 1 - 2 * p
    where: pull^2 / noise > 0.05 and abs(p * (1 - p) / n * (n + 2)^2 / (noise + pull^2) - 1) > 0.04
    question: |
      A coin lands heads with probability {{p}}. Someone who does not know this
      tosses it {{n}} times, sees X heads, and estimates the probability by
      (X + 1)/{{n + 2}}. What is the mean squared error of that estimate?
    answer: (noise + pull^2) / (n + 2)^2
    model: |
      heads = binomial(n, p)
      return ((heads + 1) / (n + 2) - p)^2
    traps:
      - answer: noise / (n + 2)^2
        name: case left out
        why: That is the variance alone. Smoothing also pulls the estimate towards 1/2.
      - answer: p * (1 - p) / n
        name: wrong quantity
        why: That is the error of the plain proportion X/{{n}}.
    hints:
      - Split the error into variance and squared bias.
      - X has mean {{n * p:decimal}} and variance {{noise:decimal}}.
    steps:
      - question: What is the bias of the estimate?
        answer: pull / (n + 2)
        why: Its mean is ({{n * p:decimal}} + 1)/{{n + 2}}. Subtract {{p}}.
      - question: What is its variance?
        answer: noise / (n + 2)^2
        topic: binomial-distribution
        why: X has variance np(1 − p), and the divisor is squared.
      - question: So what is its mean squared error?
        answer: (noise + pull^2) / (n + 2)^2
        why: Add the variance and the squared bias.
    headline: Variance plus squared bias is (np(1 − p) + (1 − 2p)²)/(n + 2)², or {{answer}}.
    solution: |
      The estimate has mean {{n * p + 1:decimal}}/{{n + 2}}, so its bias is that less {{p}}, which is
      {{pull:decimal}}/{{n + 2}}. Its variance is Var(X)/{{n + 2}}² = {{noise:decimal}}/{{(n + 2)^2}}.

      The mean squared error is ({{noise:decimal}} + {{pull:decimal}}²)/{{(n + 2)^2}} = {{answer}}.
    general: With n tosses and true chance p, it is (np(1 − p) + (1 − 2p)²)/(n + 2)².
    sanity: The plain proportion has error {{p * (1 - p) / n:decimal}}. Laplace smoothing wins for p near 1/2 and loses near 0 or 1.
    follow_up: smoothing-with-level-error

  - id: smoothing-with-level-error
    title: Smoothing for the worst case
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 5
    family: bias-variance-of-estimators
    kind: number
    params:
      n: [4, 8, 9, 16, 18, 25, 36]
    question: |
      You will toss a coin {{n}} times, see X heads, and estimate its heads
      probability by (X + c)/({{n}} + 2c). You choose the constant c ≥ 0 first. An
      opponent then picks the coin's true probability, anywhere from 0 to 1,
      to make your mean squared error as large as possible. With your best c,
      what is that error?
    answer: 1 / (4 * (1 + sqrt(n))^2)
    model: |
      c = sqrt(n) / 2
      p = uniform()
      heads = binomial(n, p)
      return ((heads + c) / (n + 2 * c) - p)^2
    known:
      - params: {n: 9}
        answer: 0.015625
      - params: {n: 18}
        answer: 0.009096
    traps:
      - answer: 1 / (4 * n)
        name: unbiased for best
        why: That is c = 0 against a fair coin. Smoothing lowers this worst case.
      - answer: n / (4 * (n + 2)^2)
        name: special case for general
        why: That is add-one smoothing against a fair coin. A larger c does better here.
    hints:
      - Write the error as variance plus squared bias, in terms of u = p(1 − p).
      - It is linear in u, so the opponent picks either a fair coin or one that always lands the same way.
      - One of those errors falls with c and the other rises. Make them equal.
    steps:
      - question: |
          The error is linear in p(1 − p), so the opponent picks a fair coin or a one-sided one.
          Try c = 1. What is the mean squared error against a fair coin?
        answer: n / (4 * (n + 2)^2)
        why: There is no bias, so it is the variance. In general it is (n/4)/(n + 2c)².
      - question: Still with c = 1, what is it against a coin that never lands heads?
        answer: 1 / (n + 2)^2
        why: There is no variance, so it is the squared bias. In general it is c²/(n + 2c)².
      - question: |
          One of these errors falls with c and the other rises. Which c makes the larger of them
          least?
        answer: sqrt(n) / 2
        why: They cross where c² = n/4.
      - question: What is the error at that c?
        answer: 1 / (4 * (1 + sqrt(n))^2)
        why: It is then the same for every coin.
    headline: Take c = √n/2, which makes the error the same for every coin, {{answer}}.
    solution: |
      With u = p(1 − p), the variance is {{n}}u/({{n}} + 2c)² and the squared bias is
      c²(1 − 4u)/({{n}} + 2c)². The sum is linear in u, so its maximum is at u = 1/4
      or at u = 0.

      Those give ({{n}}/4)/({{n}} + 2c)², which falls with c, and c²/({{n}} + 2c)², which
      rises. The larger of the two is least where they cross, at c = √{{n}}/2.

      The error is then 1/(4(1 + √{{n}})²) = {{answer}}, whatever the opponent does.
    general: The minimax choice is c = √n/2, with error 1/(4(1 + √n)²) for every coin.
    sanity: With no tosses the formula gives 1/4, the worst error of guessing 1/2. For large n it nears the plain proportion's 1/(4n).

  - id: explain-estimator-is-random
    title: How one number can have a variance
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 1
    family: bias-variance-of-estimators
    kind: explain
    minutes: 2.5
    params:
      n: [100, 400, 900]
    question: |
      You sample {{n}} users and find that 20% use a feature. A colleague asks:
      "The true share is fixed and so is your 20%. So what is random, and how
      can your estimate have a bias or a variance?" Answer them.
    points:
      - Probability goes from a known model to data; statistics goes from data back to the model.
      - An estimator is a rule applied to a random sample, and the estimate is one value of it.
      - Its sampling distribution describes what it would give over repeated samples.
      - Bias is that distribution's mean less the truth, and the standard error is its standard deviation.
      - Mean squared error is variance plus squared bias, and more data will not cure biased sampling.
    hints:
      - What would change if you ran the survey again?
    headline: The sample is random, so the rule's output is too; bias and variance describe the rule.
    solution: |
      What is random is who was sampled. Probability tells us what samples a
      known share would produce; statistics uses that to reason backwards from
      the one sample we have.

      "Take the sample proportion" is a rule, and over repeated samples it has a
      distribution. With random sampling that is centred on the truth, so the
      rule is unbiased, and its standard deviation is about
      √(0.2 × 0.8/{{n}}) = {{0.4 / sqrt(n):.3f}}, or {{40 / sqrt(n):.1f}} points.

      Expected squared error is variance plus squared bias. A larger sample
      shrinks the variance. If we reached only keen users, the bias would stay.
    sanity: The rule "always say 20%" has no variance at all, and is useless, so variance alone is no measure of quality.
