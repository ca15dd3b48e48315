set: core
problems:
  - id: roll-sets-the-dice
    title: One roll says how many more
    archetype: puzzle
    patterns: [linearity]
    topic: conditional-expectation
    difficulty: 1
    family: tower-property
    kind: number
    params:
      first: [4, 6, 8, 10]
      second: [4, 6, 12]
    question: |
      You roll a fair die with faces 1 to {{first}}. If it shows 1, you are paid nothing. Otherwise you roll
      that many fair dice with faces 1 to {{second}}, and are paid their total in dollars. What is your
      expected payout?
    answer: (first * (first + 1) / 2 - 1) / first * (second + 1) / 2
    unit: dollars
    model: |
      dice = die(first)
      total = 0
      if dice > 1:
          for i in range(dice):
              total += die(second)
      return total
    traps:
      - answer: (first + 1) * (second + 1) / 4
        name: constraint ignored
        why: That pays for one die when the first roll is 1. It pays nothing.
      - answer: (first + 2) * (second + 1) / 4
        name: joint for conditional
        why: That is the mean given that the first roll is not 1. Weight it by the chance of that.
    cue: Once the first roll is known, the payout is a sum of dice whose means add.
    hints:
      - What would you expect to be paid if you knew that the first roll was k?
      - Average those figures over all the first rolls, including the one that pays nothing.
    headline: |
      A first roll of k ≥ 2 is worth {{(second + 1) / 2:decimal}}k, and averaging over the first roll gives
      {{answer}}.
    solution: |
      Each later die averages {{(second + 1) / 2:decimal}}. So given a first roll of k, the mean payout is
      {{(second + 1) / 2:decimal}}k for k from 2 to {{first}}, and 0 for k = 1.

      Those values of k add to {{first * (first + 1) / 2 - 1}}, and each has probability 1/{{first}}. By the
      tower property the mean is {{(second + 1) / 2:decimal}} × {{first * (first + 1) / 2 - 1}}/{{first}} =
      {{answer}}.
    general: E[X] = Σ P(Y = y) E[X | Y = y], over every value of the first stage Y.
    sanity: It is a little below {{(first + 1) * (second + 1) / 4:decimal}}, the payout if a 1 also earned a die.

  - id: derive-the-best-forecast
    title: Forecasting the second stage
    archetype: puzzle
    patterns: []
    topic: conditional-expectation
    difficulty: 3
    family: tower-property
    tags: [derivation]
    minutes: 8
    params:
      top: [6, 12, 18, 24, 30, 60]
    question: |
      A video's length X is continuous and uniform between 0 and {{top}} minutes. Given X, the time Y for which
      a viewer watches is uniform between 0 and X.
    parts:
      - question: What is E[Y], in minutes?
        unit: minutes
        answer: top / 4
        model: |
          return uniform(0, uniform(0, top))
        traps:
          - answer: top / 3
            name: assumed equally likely
            why: That spreads (X, Y) evenly over a triangle, which makes long videos too likely.
        solution: E[Y | X] = X/2, and by the tower property E[Y] = E[X]/2 = {{answer}}.
      - question: What is the covariance of X and Y?
        answer: top^2 / 24
        report: covariance
        model: |
          length = uniform(0, top)
          return length, uniform(0, length)
        traps:
          - answer: top^2 / 6
            name: second moment for variance
            why: That is E[XY]. Subtract the product of the means.
        solution: |
          What is known comes out as a constant, so E[XY] = E[X E[Y | X]] = E[X²]/2. The covariance is
          therefore Var(X)/2 = {{answer}}.
      - question: You are told X, and forecast Y by any function of it. What is the least possible mean squared error?
        answer: top^2 / 36
        model: |
          # Two independent viewers of one video differ by twice the irreducible error.
          length = uniform(0, top)
          return (uniform(0, length) - uniform(0, length))^2 / 2
        traps:
          - answer: top^2 / 48
            name: mean inside function
            why: That is the error for a video of average length. The error is X²/12, so it needs E[X²].
        solution: |
          For each X the best forecast is the conditional mean X/2, leaving the conditional variance X²/12. As
          E[X²] = {{top^2 / 3}}, that averages {{answer}}.
      - question: What is the least possible mean squared error if you are not told X?
        answer: 7 * top^2 / 144
        report: variance
        model: |
          return uniform(0, uniform(0, top))
        traps:
          - answer: top^2 / 48
            name: one noise source ignored
            why: That is the variance of the conditional mean. Add the error that remains when X is known.
        solution: |
          It is Var(Y). By the law of total variance, add Var(X/2) = {{top^2 / 48}} to {{top^2 / 36}}, which
          gives {{answer}}.
    hints:
      - Pretend that X is known, answer in terms of X, and then average over X.
      - A uniform on (0, w) has mean w/2, mean square w²/3 and variance w²/12.
    steps:
      - question: What is the mean, over videos, of the variance of Y given X?
        answer: top^2 / 36
        why: That variance is X²/12, and E[X²] = {{top^2 / 3}}.
      - question: What is the variance, over videos, of the mean of Y given X?
        answer: top^2 / 48
        why: That mean is X/2, and X has variance {{top^2 / 12}}.
      - question: What is the variance of Y?
        answer: 7 * top^2 / 144
        why: Add within and between.
    headline: |
      The best forecast is E[Y | X] = X/2. It removes the between part of the variance, and leaves the within
      part.
    solution: |
      For any forecast g(X), the error splits into Y − E[Y | X] and E[Y | X] − g(X). The first has mean 0 for
      every X, so the two are uncorrelated and their mean squares add. The choice g(X) = E[Y | X] makes the
      second vanish, and a constant forecast gives the law of total variance.
    general: E[(Y − g(X))²] = E[Var(Y | X)] + E[(E[Y | X] − g(X))²], whenever these are finite.
    sanity: |
      Knowing X removes 3/7 of the squared error. That is also the squared correlation, as the best forecast
      is linear.

  - id: first-cut-from-the-second
    title: Looking back at the first cut
    archetype: puzzle
    patterns: [bayes]
    topic: conditional-expectation
    difficulty: 4
    family: tower-property
    kind: number
    params:
      length: [60, 120, 180]
      times: [3, 4, 5, 10]
    let:
      left: length / times
    question: |
      A ribbon {{length}} cm long is cut at a uniformly random point, and the right-hand part is thrown away.
      The same is then done to the part that remains. You are left with exactly {{left}} cm. What is the
      expected length that remained after the first cut, in cm?
    answer: (length - left) / ln(times)
    unit: cm
    model: |
      first = uniform(0, length)
      second = uniform(0, first)
      given(abs(second - left) < left / 10)
      return first
    model_tolerance: 0.3%
    known:
      - params: {length: 100, times: 4}
        answer: 54.10
    traps:
      - answer: (length + left) / 2
        name: evidence ignored
        why: |
          That makes every length above {{left}} equally likely. A short piece is likelier than a long one to
          be cut at any given point.
      - answer: 2 * left
        name: conditional reversed
        why: The second length averages half of the first, but that relation cannot be turned round.
    cue: You see the result of the second stage and are asked about the first.
    hints:
      - If x cm remained after the first cut, what is the density of the final length at {{left}}?
      - The first length has a posterior density proportional to 1/x, from {{left}} to {{length}}.
    steps:
      - question: |
          Compare first lengths of {{1.25 * left:decimal}} and {{2.5 * left:decimal}} cm. How many times as
          high is the density of a final length of {{left}} cm under the shorter?
        answer: 2
        why: |
          Given a first length x, the final one has density 1/x. The prior is flat, so the posterior is
          proportional to 1/x.
        topic: bayes-rule
      - question: What is the integral of 1/x over the first lengths that are possible?
        answer: ln(times)
        why: They run from {{left}} to {{length}}. Dividing by this makes the posterior a density.
      - question: What is the expected length after the first cut, in cm?
        unit: cm
        answer: (length - left) / ln(times)
        why: x times 1/x integrates to {{length - left}}. Divide by the same constant.
    headline: The first length has density proportional to 1/x above {{left}}, so its mean is {{answer}} cm.
    solution: |
      Let X be the first length and Y the second. X is uniform, and given X = x, Y has density 1/x up to x. So
      given Y = {{left}}, the density of X is proportional to 1/x between {{left}} and {{length}}.

      That integrates to ln {{times}}, while x times it integrates to {{length - left}}. The conditional mean
      is their ratio, {{answer}} cm.
    general: From a length L, E[X | Y = y] = (L − y)/ln(L/y), although E[Y | X = x] = x/2.
    sanity: |
      It is below the midpoint of the possible range, {{(length + left) / 2:decimal}} cm. Averaging the
      general formula over Y gives L/2, as the tower property demands.
