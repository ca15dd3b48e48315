set: core
problems:
  - id: replication-inside-interval
    title: Will the repeat land in the interval?
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 3
    family: real-coverage
    kind: probability
    params:
      n: [12, 24, 36]
      m: [2, 3, 4, 12, 36]
    let:
      stretch: sqrt(1 + n / m)
    where: n / m < 10
    question: |
      A lab averages {{n}} normal readings of known standard deviation σ, and
      reports that average ± 1.96σ/√{{n}}. A second lab averages {{m}} readings from
      the same distribution. All readings are independent. Before either lab
      starts, what is the probability that the second average will fall in the
      first lab's interval? You may use Phi, the standard normal CDF.
    answer: 2 * Phi(1.96 / stretch) - 1
    tolerance: 0.005
    model: |
      first = mean(normal(20, 3, size=n))
      second = mean(normal(20, 3, size=m))
      return abs(second - first) < 1.96 * 3 / sqrt(n)
    traps:
      - answer: 0.95
        name: interval misread
        why: That is the chance of covering the true mean. The second average has noise of its own.
      - answer: 2 * Phi(1.96 * sqrt(m / n)) - 1
        name: one noise source ignored
        why: That assumes that the first interval is centred on the true mean.
    accept:
      - answer: 2 * Phi(2 / stretch) - 1
        why: That rounds 1.96 to 2, as is usual at a whiteboard.
    hints:
      - What is the distribution of the difference between the two averages?
      - Its variance is σ²/{{n}} + σ²/{{m}}. Express the half-width in its standard deviations.
    steps:
      - question: |
          The question is about the gap between the averages. Its variance is how many times that
          of the first average?
        answer: 1 + n / m
        topic: central-limit-theorem
        why: The variances σ²/{{n}} and σ²/{{m}} add.
      - question: How many standard deviations of the gap is the first lab's margin?
        answer: 1.96 / stretch
        why: Divide 1.96 by the root of that factor.
      - question: So what is the probability of falling inside?
        kind: probability
        answer: 2 * Phi(1.96 / stretch) - 1
        tolerance: 0.005
        topic: normal-distribution
        why: It is 2Φ(z) − 1.
    headline: Both averages are noisy, so the margin is only {{1.96 / stretch:.2f}} standard deviations of their gap, which gives {{answer}}.
    solution: |
      The difference between the averages is normal with mean 0 and variance
      σ²/{{n}} + σ²/{{m}}, which is {{1 + n / m}} times the first average's variance.

      The half-width is therefore 1.96/√({{1 + n / m}}) = {{1.96 / stretch:.3f}} standard deviations
      of the difference. The probability is 2Φ({{1.96 / stretch:.3f}}) − 1 = {{answer}}.
    general: With n readings first and m second, it is 2Φ(1.96/√(1 + n/m)) − 1.
    sanity: Only an infinitely large second study would land inside 95% of the time. An equal one does so 83% of the time.
    follow_up: error-bars-fail-to-overlap

  - id: error-bars-fail-to-overlap
    title: Error bars that do not touch
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 4
    minutes: 4
    family: real-coverage
    kind: probability
    params:
      n: [12, 24, 36]
      m: [2, 3, 4, 12, 36]
    let:
      z: (sqrt(n) + sqrt(m)) / sqrt(n + m)
    question: |
      One lab takes {{n}} readings and another takes {{m}} readings. All are
      independent, from one normal distribution of known standard deviation.
      Each lab plots its average with a bar reaching one standard error to
      either side. What is the probability that the two bars do not overlap?
      You may use Phi, the standard normal CDF.
    answer: 2 * Phi(-z)
    tolerance: 0.003
    model: |
      first = normal(20, 3 / sqrt(n))
      second = normal(20, 3 / sqrt(m))
      return abs(first - second) > 3 / sqrt(n) + 3 / sqrt(m)
    traps:
      - answer: 2 * Phi(-1)
        name: sds added
        why: That takes the sum of the standard errors for the standard error of the difference. It is variances that add.
      - answer: Phi(-z)
        name: one tail for two
        why: Either lab's bar could be the higher one.
    hints:
      - How far apart must the averages be for the bars to clear each other?
      - The bars' lengths add, but the standard error of the difference is the root of a sum of squares.
    steps:
      - question: |
          Take the standard deviation of a reading as 1. How far apart must the averages be for
          the bars to clear each other?
        answer: 1 / sqrt(n) + 1 / sqrt(m)
        why: It is the sum of the two standard errors.
      - question: What is the standard deviation of the difference between the averages?
        answer: sqrt(1 / n + 1 / m)
        topic: central-limit-theorem
        why: Here it is the variances that add.
      - question: So what is the probability that the bars do not overlap?
        kind: probability
        answer: 2 * Phi(-z)
        tolerance: 0.003
        topic: normal-distribution
        why: Take both normal tails beyond the ratio of the two.
    headline: The bars part at {{z:.2f}} standard errors of the difference, which happens with probability {{answer}}.
    solution: |
      In units of σ, the bars part when the averages differ by more than
      1/√{{n}} + 1/√{{m}} = {{1 / sqrt(n) + 1 / sqrt(m):.4f}}.

      The difference is normal with mean 0 and standard deviation
      √(1/{{n}} + 1/{{m}}) = {{sqrt(1 / n + 1 / m):.4f}}. The ratio is z = {{z:.3f}}, and the two tails
      hold 2Φ(−z) = {{answer}}.

      So bars that only just part are far from significant at 5%. With 95% bars
      the test would be too strict instead, parting with probability {{2 * Phi(-1.96 * z):.4f}}.
    general: With standard errors a and b, it is 2Φ(−(a + b)/√(a² + b²)).
    sanity: The ratio z is always between 1 and √2, so the answer lies between 0.157 and 0.318.

  - id: clustered-sessions-coverage
    title: Many sessions, few users
    archetype: estimation
    patterns: [linearity]
    topic: confidence-intervals
    difficulty: 4
    family: real-coverage
    kind: probability
    params:
      users: [10, 20]
      m: [6, 11, 16, 21]
      rho: [0.2, 0.3, 0.5]
    let:
      effect: 1 + (m - 1) * rho
    question: |
      You log {{m}} session scores from each of {{users}} independent users. Scores are
      jointly normal, with a common mean and known standard deviation σ. Any
      two from the same user have correlation {{rho}}. An analyst reports the
      overall average ± 1.96σ/√{{users * m}}. What is the probability that this interval
      contains the true mean? You may use Phi, the standard normal CDF.
    answer: 2 * Phi(1.96 / sqrt(effect)) - 1
    tolerance: 0.005
    model: |
      tastes = normal(0, sqrt(rho), size=users)
      session_noise = normal(0, sqrt((1 - rho) * users * m))
      average = (m * sum(tastes) + session_noise) / (users * m)
      return abs(average) < 1.96 / sqrt(users * m)
    traps:
      - answer: 0.95
        name: clustering ignored
        why: That needs {{users * m}} independent scores. Sessions of one user partly repeat each other.
      - answer: 2 * Phi(1.96 / effect) - 1
        name: variance for sd
        why: The variance grows by a factor of {{effect:decimal}}, and the standard error by its root.
    accept:
      - answer: 2 * Phi(2 / sqrt(effect)) - 1
        why: That rounds 1.96 to 2, as is usual at a whiteboard.
    cue: The variance of an average expands into a term for every pair of scores.
    hints:
      - Find the true variance of the overall average.
      - One user's total has {{m}} variance terms and {{m * (m - 1)}} covariance terms.
    steps:
      - question: Take σ = 1. What is the variance of one user's total score?
        answer: m * effect
        topic: covariance
        why: There are {{m}} variances and {{m * (m - 1)}} covariances.
      - question: The overall average has how many times the variance that the analyst assumed?
        answer: effect
        why: Independent sessions would give each user's total a variance of {{m}}.
      - question: So what is the probability that the interval covers?
        kind: probability
        answer: 2 * Phi(1.96 / sqrt(effect)) - 1
        tolerance: 0.005
        topic: normal-distribution
        why: The margin is 1.96/√{{effect:decimal}} true standard errors.
    headline: The true variance is {{effect:decimal}} times the one assumed, so the coverage falls to {{answer}}.
    solution: |
      One user's total has variance {{m}}σ² + {{m * (m - 1)}} × {{rho}}σ² = {{effect:decimal}} × {{m}}σ². Users are
      independent, so the overall average also has {{effect:decimal}} times the variance
      that the analyst assumed. This factor is the design effect.

      The margin is really 1.96/√{{effect:decimal}} = {{1.96 / sqrt(effect):.3f}} standard errors, and the
      coverage is 2Φ({{1.96 / sqrt(effect):.3f}}) − 1 = {{answer}}.
    general: |
      With m scores from each user and correlation ρ, the coverage is 2Φ(1.96/√(1 + (m − 1)ρ)) − 1.
    sanity: Zero correlation restores 95%. More users would not, since the true and the assumed errors shrink together.

  - id: two-readings-far-apart
    title: A 50% interval that you can trust more
    archetype: estimation
    patterns: [geometric, bayes]
    topic: confidence-intervals
    difficulty: 4
    family: real-coverage
    kind: probability
    params:
      reach: [3, 4, 5, 6, 10]
      gap: [2, 3, 4]
    let:
      d: gap / (2 * reach)
    where: 0.15 <= d <= 0.4
    question: |
      Two sonar readings of a wreck's position along a channel have independent
      errors, each uniform between −{{reach}} and {{reach}} metres. The stretch between the
      readings is a 50% confidence interval for the position. You learn only
      that the readings are more than {{gap}} metres apart. What is now the
      probability that the wreck lies between them?
    answer: (1/2 - d^2) / (1 - d)^2
    model: |
      first = uniform(-reach, reach)
      second = uniform(-reach, reach)
      given(abs(first - second) > gap)
      return first * second < 0
    traps:
      - answer: 1/2
        name: evidence ignored
        why: That averages over all pairs of readings. Wide intervals cover more often than narrow ones.
      - answer: 1/2 - d^2
        name: joint for conditional
        why: That is the chance of being wide and covering. Divide by the chance of being wide.
    cue: Two independent uniform errors make a point in a square, and both events are regions of it.
    hints:
      - Draw the square of possible errors. Where is the wreck between the readings?
      - Readings far apart fill two corner triangles. How much of them lies where the errors have opposite signs?
    steps:
      - question: |
          Draw the square of possible errors. What is the probability that the readings are more
          than {{gap}} metres apart?
        kind: probability
        answer: (1 - d)^2
        topic: geometric-probability
        why: Two corner triangles make a square of side {{2 * reach - gap}}.
      - question: |
          What is the probability that they are that far apart and their errors have opposite
          signs?
        kind: probability
        answer: 1/2 - d^2
        why: From each of the two quadrants, remove a triangle with legs {{gap}}.
      - question: So what is the probability that the wreck lies between them, given the gap?
        kind: probability
        answer: (1/2 - d^2) / (1 - d)^2
        topic: conditional-probability
        why: Divide the second by the first.
    headline: Compare the area that is wide and covers with the area that is wide, which gives {{answer}}.
    solution: |
      The two errors are uniform on a square of side {{2 * reach}}. They differ by more than
      {{gap}} in two corner triangles with legs {{2 * reach - gap}}, of total area {{(2 * reach - gap)^2}}.

      The wreck is between the readings when the errors have opposite signs: two
      quadrants, of total area {{2 * reach^2}}. In each, a triangle with legs {{gap}} has the
      readings too close, which leaves {{2 * reach^2}} − {{gap^2}} = {{2 * reach^2 - gap^2}}.

      The ratio of the areas is {{answer}}. A confidence level describes the
      procedure, not the interval in hand.
    general: |
      If the required gap is a share d ≤ 1/2 of the errors' full range, it is (1/2 − d²)/(1 − d)².
    sanity: Readings more than {{reach}} metres apart must straddle the wreck, and a required gap of 0 gives back 1/2.
