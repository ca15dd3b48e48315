set: core
problems:
  - id: any-six
    title: A six at last
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 2
    family: none-at-all
    kind: probability
    params: {rolls: 2..5}
    question: A fair die is rolled {{rolls}} times. What is the probability that a six appears?
    answer: 1 - (5/6)^rolls
    model: return any(die(size=rolls) == 6)
    known:
      - {params: {rolls: 4}, answer: 671/1296}
    traps:
      - {answer: rolls / 6, name: overlap counted twice, why: That is the expected number of sixes.}
    hints: [Count the ways to fail., The rolls are independent.]
    cue: Any one of several rolls will do.
    headline: One minus the chance of no six, {{answer}}.
    solution: No six has probability (5/6)^{{rolls}}, which leaves {{answer}}.
    sanity: One roll gives 1/6.
    follow_up: two-sixes

  - id: two-sixes
    title: Two sixes or more
    archetype: puzzle
    patterns: [complement]
    difficulty: 3
    kind: probability
    params: {rolls: 2..5}
    question: A fair die is rolled {{rolls}} times. What is the probability of two sixes or more?
    answer: 1 - binomial_cdf(1, rolls, 1/6)

  - id: first-head
    title: Waiting for a head
    archetype: puzzle
    patterns: [first-step, martingale]
    difficulty: 1
    kind: number
    params: {p: [1/2, 1/3, 1/4, 1/5, 1/8]}
    question: A coin shows heads with probability {{p}}. How many tosses does a head take, on average?
    answer: 1/p

  - id: own-hats
    title: Hats
    archetype: puzzle
    patterns: [linearity]
    kind: number
    params: {guests: 3..9, rounds: 2..6}
    question: Hats are shuffled among {{guests}} guests, {{rounds}} times. How many fit, on average?
    answer: rounds

  - id: standard-error
    title: Standard error of a mean
    archetype: estimation
    topic: limits
    difficulty: 1
    kind: number
    params: {sd: [6, 12, 30], n: [4, 9, 36]}
    question: Readings have a standard deviation of {{sd}}. What is that of the mean of {{n}}?
    answer: sd / sqrt(n)

  - id: losing-bet
    title: A losing bet
    archetype: puzzle
    difficulty: 4
    kind: number
    question: You win $2 or lose $3, each with probability $\frac{1}{2}$. Find E[X] for your gain X.
    answer: -1/2

  - id: p-value
    title: Reading a p-value
    archetype: experiment
    topic: testing
    difficulty: 2
    kind: choice
    question: A test gives p = 0.03. What does that mean?
    options:
      - {text: Data this extreme has a 3% chance under the null, right: true, why: By definition.}
      - {text: The null has a 3% chance, name: p-value misread, why: That needs a prior.}
      - {text: The effect is 3%, name: size for significance, why: It says nothing of size.}

  - id: overfitting
    title: Explain overfitting
    archetype: ml
    kind: explain
    question: What is overfitting?
    points: [Noise is fitted., Test error exceeds training error., More data helps.]
