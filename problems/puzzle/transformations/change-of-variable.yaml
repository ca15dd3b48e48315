set: core
problems:
  - id: density-of-a-log-delay
    title: The density after a logarithm
    archetype: puzzle
    patterns: []
    topic: transformations
    difficulty: 2
    family: change-of-variable
    kind: number
    params:
      scale: [2, 3, 4, 5]
      y: [2, 3, 4]
    where: y / scale <= 3/2
    question: |
      A client draws U uniformly from (0, 1) and waits Y = −{{scale}} ln U seconds
      before retrying. What is the probability density of Y at y = {{y}}, per second?
    answer: exp(-y / scale) / scale
    unit: per second
    model: |
      wait = -scale * log(uniform())
      width = scale / 8
      return (abs(wait - y) < width / 2) / width
    known:
      - params: {scale: 1, y: 1}
        answer: 0.367879441171
    traps:
      - answer: exp(-y / scale)
        name: jacobian left out
        why: That is the chance that Y exceeds {{y}}. Differentiating brings down a factor of 1/{{scale}}.
      - answer: 1 - exp(-y / scale)
        name: density for probability
        why: That is the CDF at {{y}}. The density is its slope.
    hints:
      - Turn the event Y ≤ y into an event about U.
      - Differentiate the CDF that you get.
    headline: Y is exponential with mean {{scale}}, so its density at {{y}} is exp(−{{y / scale}})/{{scale}} = {{answer}}.
    solution: |
      Y ≤ y exactly when U ≥ exp(−y/{{scale}}). The inequality turns round because the map is decreasing. So
      the CDF of Y is 1 − exp(−y/{{scale}}).

      Its derivative is exp(−y/{{scale}})/{{scale}}, which at y = {{y}} is {{answer}}.

      The Jacobian rule says the same: the density of U, which is 1, times the size of du/dy.
    general: |
      If Y = g(X), with g smooth and strictly monotone, Y has density f(x)/|g′(x)| at y = g(x). So −m ln U is
      exponential with mean m.
    sanity: The density starts at 1/{{scale}} and only falls, so the answer is below that.

  - id: density-of-a-squared-error
    title: The density of a square
    archetype: puzzle
    patterns: [geometric]
    topic: transformations
    difficulty: 3
    family: change-of-variable
    kind: number
    params:
      a: 3..4
      b: 6..8
      root: [2, 5]
    let:
      branches: 2 if root < a else 1
    question: |
      A forecast's error X is uniform on (−{{a}}, {{b}}), and its loss is Y = X². What is
      the probability density of Y at y = {{root^2}}?
    answer: branches / (2 * root * (a + b))
    model: |
      loss = uniform(-a, b)^2
      width = root^2 / 5
      return (abs(loss - root^2) < width / 2) / width
    traps:
      - answer: (3 - branches) / (2 * root * (a + b))
        name: case left out
        why: Each square root of {{root^2}} counts only if X can take it, and −{{root}} is {{"inside" if branches == 2 else "outside"}} the range.
      - answer: branches / (a + b)
        name: jacobian left out
        why: Squaring stretches lengths near {{root}} by a factor of {{2 * root}}, which thins the density by that factor.
    cue: X is uniform, so the CDF of its square is the length of an interval over the length of the range.
    hints:
      - Which values of X give Y ≤ y, for y near {{root^2}}? Mind the ends of the range.
      - Write that length over {{a + b}}, then differentiate in y.
    steps:
      - question: What is the density of X within its range?
        answer: 1 / (a + b)
        why: It is uniform over a length of {{a + b}}.
      - question: How many possible values of X give Y = {{root^2}}?
        answer: branches
        why: >-
          The roots are {{root}} and −{{root}}, and the negative one is
          {{"inside" if branches == 2 else "outside"}} the range.
      - question: By what factor does squaring stretch a very short interval at x = {{root}}?
        answer: 2 * root
        why: The slope of x² is 2x.
      - question: So what is the density of Y at {{root^2}}?
        answer: branches / (2 * root * (a + b))
        why: Each possible root contributes the density of X divided by the stretch.
    headline: Each possible root adds (1/{{a + b}}) × (1/{{2 * root}}), and {{"both are" if branches == 2 else "only one is"}} possible, so {{answer}}.
    solution: |
      Y ≤ y when X is between −√y and √y. For y near {{root^2}}, the lower end is about −{{root}}, which is
      {{"inside" if branches == 2 else "outside"}} the range of X.

      So the interval that counts has length {{"2√y" if branches == 2 else "√y"}}{{"" if branches == 2 else " + "}}{{"" if branches == 2 else a}}, and the CDF is that over {{a + b}}.

      The derivative of √y is 1/(2√y), which is 1/{{2 * root}} here. The density is
      {{branches}}/({{2 * root}} × {{a + b}}) = {{answer}}.
    general: |
      If X has density f, then X² has density (f(√y) + f(−√y))/(2√y) for y > 0.
    sanity: The density halves abruptly at y = {{a^2}}, where the negative errors run out.

  - id: share-of-a-call-on-hold
    title: One wait as a share of two
    archetype: puzzle
    patterns: []
    topic: transformations
    difficulty: 4
    family: change-of-variable
    kind: number
    symbols: [s]
    params:
      s: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
      queue: [2, 3]
      service: [4, 5, 7]
    question: |
      A caller's time on hold and time talking are independent and exponential, with means of {{queue}} and
      {{service}} minutes. S is the fraction of the whole call that is spent on hold. What is the probability
      density of S at {{s}}, where 0 < s < 1?
    answer: queue * service / (service * s + queue * (1 - s))^2
    model: |
      hold = exponential(1 / queue)
      share = hold / (hold + exponential(1 / service))
      return (abs(share - s) < 0.03) / 0.06
    model_tolerance: 0.5%
    traps:
      - answer: service * s / (service * s + queue * (1 - s))
        name: density for probability
        why: That is the CDF. The density is its slope.
      - answer: queue * service / (queue * s + service * (1 - s))^2
        name: rate for mean
        why: That swaps the two means, and gives the density of the share spent talking.
    hints:
      - With hold time X and talk time Y, turn S ≤ s into a comparison of a multiple of X with a multiple of Y.
      - Both multiples are exponential. Find the chance that the first is smaller, and differentiate.
    steps:
      - question: With hold time X and talk time Y, S ≤ {{s}} says that X is at most c times Y. What is c?
        answer: s / (1 - s)
        why: Rearrange X ≤ s(X + Y).
      - question: What is the probability that S ≤ {{s}}?
        answer: service * s / (service * s + queue * (1 - s))
        why: |
          cY is exponential with mean {{service}}c. X is the smaller with probability equal to that mean over
          the sum of the two means.
        topic: poisson-process
      - question: What is the density of S at {{s}}?
        answer: queue * service / (service * s + queue * (1 - s))^2
        why: Differentiate the CDF.
    headline: S ≤ s is a race between two exponentials, and differentiating its probability gives {{answer}}.
    solution: |
      Let X be the time on hold and Y the time talking. S ≤ s exactly when (1 − s)X ≤ sY. These are
      independent exponentials with means {{queue * (1 - s)}} and {{service * s}}.

      The first is the smaller with probability {{service * s / (service * s + queue * (1 - s))}}, which is
      the CDF of S. Its derivative is {{answer}}.
    general: |
      For independent exponentials X and Y with means a and b, X/(X + Y) has density ab/(bs + a(1 − s))² on
      (0, 1).
    sanity: With equal means the density is 1 everywhere, so the share is uniform.
