set: core
problems:
  - id: checkpoints-saved
    title: Saving the best so far
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: linearity-of-expectation
    difficulty: 3
    family: records
    kind: number
    params:
      warm_up: 2..4
      later: 3..6
    let:
      runs: warm_up + later
    question: |
      A random search makes {{runs}} training runs, whose scores are independent draws
      from one continuous distribution. The first {{warm_up}} runs are scored but never
      saved. Each later run is saved if it beats every run before it, those first
      {{warm_up}} included. What is the expected number of runs saved?
    answer: harmonic(runs) - harmonic(warm_up)
    unit: runs
    model: |
      best = max(normal(size=warm_up))
      saved = 0
      for run in range(later):
          score = normal()
          if score > best:
              best = score
              saved += 1
      return saved
    traps:
      - answer: later / (warm_up + 1)
        name: constraint ignored
        why: That counts the runs that beat the first {{warm_up}}. Each save raises the bar for the rest.
      - answer: later / runs
        name: probability for expectation
        why: That is the chance that anything is saved. There may be several saves.
    cue: It asks for an expected count of runs, each of which either sets a new best or does not.
    hints:
      - What is the chance that run number k is saved?
      - Among the first k scores, each is equally likely to be the highest.
    headline: Run k is the best so far with probability 1/k, and adding from {{warm_up + 1}} to {{runs}} gives {{answer}}.
    solution: |
      Run k is saved when it is the highest of the first k. Those scores are
      interchangeable and never tie, so this has probability 1/k, whatever the distribution.

      The runs that can be saved have chances {{[1 / k for k in range(warm_up + 1, runs + 1)]}}.
      The expected count is their sum, {{answer}}.
    general: |
      Among independent draws from one continuous distribution, draws m + 1 to n hold H(n) − H(m) records on
      average, where H(n) = 1 + 1/2 + … + 1/n.
    sanity: The sum is a little below ln({{runs}}/{{warm_up}}) = {{log(runs / warm_up):.2f}}. Doubling the runs adds less than one save.
    steps:
      - question: What is the probability that run {{warm_up + 1}} is saved?
        kind: probability
        answer: 1 / (warm_up + 1)
        why: Each run so far is equally likely to be the best.
        topic: exchangeability
      - question: What is the probability that the last run is saved?
        kind: probability
        answer: 1 / runs
        why: It must be the best of all {{runs}}.
      - question: What is the expected number of runs saved?
        unit: runs
        answer: harmonic(runs) - harmonic(warm_up)
        why: Add 1/k for k from {{warm_up + 1}} to {{runs}}.

  - id: undominated-flats
    title: The flats worth viewing
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: linearity-of-expectation
    difficulty: 4
    family: records
    kind: number
    params:
      flats: 4..9
    question: |
      You are choosing among {{flats}} flats. Rents are independent draws from one
      continuous distribution and commuting times from another, independent of the
      rents. You cross a flat off if some other flat has both a lower rent and a
      shorter commute. What is the expected number of flats left on the list?
    answer: harmonic(flats)
    unit: flats
    model: |
      rent = uniform(size=flats)
      commute = exponential(size=flats)
      kept = 0
      for i in range(flats):
          kept += not any((rent < rent[i]) * (commute < commute[i]))
      return kept
    traps:
      - answer: flats * (3/4)^(flats - 1)
        name: assumed independence
        why: |
          Each rival beats a flat with probability 1/4, but these events are dependent:
          a flat that survives one rival is probably good, and survives the next.
      - answer: 2 - 1 / flats
        name: case left out
        why: That counts only the cheapest flat and the nearest. A compromise can survive too.
    cue: It asks for an expected count of flats, each of which is either kept or crossed off.
    hints:
      - Put the flats in order of rent. Which rivals can knock out the k-th cheapest?
      - In that order the commutes are still in a uniformly random order.
    headline: The k-th cheapest survives if it is the nearest of the k cheapest, with probability 1/k, and these add to {{answer}}.
    solution: |
      Sort the flats by rent. The k-th cheapest can be knocked out only by the k − 1
      before it, so it survives when its commute is the shortest of those k.

      Commutes are independent of rents, so sorting has left them in random order, and
      the chance is 1/k. The survivors are the record lows of a random sequence.

      The chances are {{[1 / k for k in range(1, flats + 1)]}}, with sum {{answer}}.
    general: |
      Among n points with two independent continuous coordinates, 1 + 1/2 + … + 1/n ≈ ln n + 0.577 are
      undominated on average.
    sanity: With two flats, one beats the other on both counts half the time, which gives 3/2.
    steps:
      - question: Sort the flats by rent. What is the probability that the cheapest stays on the list?
        kind: probability
        answer: 1
        why: No flat has a lower rent.
      - question: What is the probability that the third cheapest stays?
        kind: probability
        answer: 1/3
        why: It needs the shortest commute of the three cheapest, and commutes are independent of rents.
        topic: exchangeability
      - question: What is the expected number of flats left?
        unit: flats
        answer: harmonic(flats)
        why: The k-th cheapest stays with probability 1/k. Add these.

  - id: random-guesses-higher-lower
    title: Higher or lower, guessed at random
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: linearity-of-expectation
    difficulty: 5
    family: records
    kind: number
    params:
      top: 7..10
      secret: 3..6
    where: secret <= top - 2
    let:
      below: harmonic(secret) - 1
      above: harmonic(top - secret + 1) - 1
    question: |
      A program must find a whole number from 1 to {{top}}. After each wrong guess it is
      told "higher" or "lower". Each guess is uniform among the numbers that are
      still possible. The secret number is {{secret}}. What is the expected number of
      guesses, counting the correct one?
    answer: 1 + below + above
    unit: guesses
    model: |
      low = 1
      high = top
      guesses = 0
      while True:
          guess = randint(low, high)
          guesses += 1
          if guess == secret:
              return guesses
          if guess < secret:
              low = guess + 1
          else:
              high = guess - 1
    traps:
      - answer: below + above
        name: off by one
        why: That counts the wrong guesses only.
      - answer: 2 + below + above
        name: overlap counted twice
        why: That counts the secret number once from each side.
    cue: Each number is guessed once or never, so the total is a sum of yes-or-no events.
    hints:
      - No number is guessed twice. What is the chance that {{secret + 1}} is ever guessed? And {{secret + 2}}?
      - Take any wrong number j. The numbers from j to the secret, inclusive, all stay possible until one of them is guessed.
    headline: A number at distance d from the secret is guessed with probability 1/(d + 1), and these add to {{answer}}.
    solution: |
      Take a number j at distance d from the secret. The d + 1 numbers from j to the
      secret all stay possible until one of them is guessed, and each is equally likely
      to be first. If it is not j, then j is ruled out or the game ends. So j is guessed
      with probability 1/(d + 1).

      The numbers below {{secret}} have chances {{[1 / k for k in range(2, secret + 1)]}}, with sum {{below}}.
      Those above have {{[1 / k for k in range(2, top - secret + 2)]}}, with sum {{above}}.

      The secret itself is always guessed: 1 + {{below}} + {{above}} = {{answer}}. The same
      argument counts the comparisons in quicksort.
    general: |
      For a secret s among 1 to n, the mean is H(s) + H(n − s + 1) − 1, where H(k) = 1 + 1/2 + … + 1/k.
    sanity: With only two numbers the formula gives 1 + 1/2, as the first guess is right half the time.
    steps:
      - question: No number is guessed twice, so count the numbers that get guessed. What is the probability that {{secret - 1}} is ever guessed?
        kind: probability
        answer: 1/2
        why: It stays possible until it or the secret is guessed, and each is equally likely to be first.
        topic: exchangeability
      - question: What is the probability that {{secret - 2}} is ever guessed?
        kind: probability
        answer: 1/3
        why: It must be the first guessed of the three numbers from it to the secret.
      - question: What is the expected number of guesses?
        unit: guesses
        answer: 1 + below + above
        why: Add 1/(d + 1) over all the numbers, where d is the distance from the secret.
