set: core
problems:
  - id: accepting-a-lopsided-proposal
    title: One Metropolis-Hastings step
    archetype: ml
    patterns: []
    topic: monte-carlo
    difficulty: 2
    family: mcmc
    kind: probability
    params:
      here: [5, 8, 10]
      there: [2, 3, 4]
      out: [1/2, 3/4]
      back: [1/4, 1/3]
    question: |
      A Metropolis-Hastings chain is at x, where the unnormalised target is {{here}}. It proposes y,
      where the target is {{there}}. From x it proposes y with probability {{out}}, and from y it
      would propose x with probability {{back}}. With what probability does it accept?
    answer: there * back / (here * out)
    known:
      - {params: {here: 2, there: 1, out: 1/2, back: 1/2}, answer: 1/2}
      - {params: {here: 1, there: 1, out: 1, back: 1/3}, answer: 1/3}
      - {params: {here: 5, there: 4, out: 1/2, back: 1/3}, answer: 0.53333}
    traps:
      - answer: there / here
        name: special case for general
        why: That is for a symmetric proposal.
      - answer: min(1, there * out / (here * back))
        name: ratio inverted
        why: A move that is proposed too often must be accepted less.
    hints:
      - The flow from x to y must equal the flow back.
      - Each flow is target × proposal × acceptance, and the smaller is always accepted.
    headline: Divide the proposed flow back by the proposed flow out, to get {{answer}}.
    solution: |
      The proposed flows are {{here}} × {{out}} out and {{there}} × {{back}} back. Accepting
      {{answer}} of the first makes them equal, which is detailed balance.
    sanity: Scaling the whole target changes nothing, so its total is never needed.
    general: Accept with chance min(1, π(y)q(y → x)/(π(x)q(x → y))).

  - id: sampler-that-skips-rejections
    title: The sampler that forgets to repeat itself
    archetype: ml
    patterns: []
    topic: monte-carlo
    difficulty: 4
    family: mcmc
    kind: probability
    params:
      a: [6, 8, 12]
      b: [2, 3, 4]
    let:
      total: 2 * b + 4
    question: |
      A Metropolis sampler targets three states with weights {{a}}, {{b}} and 1. It proposes each of
      the other two states with probability 1/2, and accepts by the usual rule. Through a bug, it
      records a state only when a move to it is accepted. In the long run, what share of the records
      are the heaviest state?
    answer: (b + 1) / total
    model: |
      # One step of the correct chain, from its target distribution.
      weights = [a, b, 1]
      state = choice(range(3), weights=weights)
      proposal = (state + die(2)) % 3
      given(flip(min(1, weights[proposal] / weights[state])))
      return proposal == 0
    traps:
      - answer: a / (a + b + 1)
        name: selection ignored
        why: That is its share of the steps. Most of those are repeats, which go unrecorded.
      - answer: 1/3
        name: assumed equally likely
        why: Moves between the two heavier states are the commonest.
    hints:
      - The chain itself is sound. In the long run, how often does each move happen?
      - The flow each way between two states is in proportion to the smaller of their weights.
    headline: Records follow the flows and not the weights, which gives {{answer}}.
    solution: |
      The flow from x to y is π(x) × ½ × min(1, π(y)/π(x)), in proportion to the smaller weight. So
      the flows into the three states are as {{b + 1}} to {{b + 1}} to 2, and the heaviest gets
      {{answer}}.
    sanity: No state can be recorded twice running, so none can pass 1/2, however heavy.
    general: Dropping the repeats samples in proportion to the target times the chance of leaving each state.
    steps:
      - question: The chain itself is sound. What share of its steps start at the middle state?
        kind: probability
        answer: b / (a + b + 1)
        topic: markov-chains
        why: It follows the target.
      - question: What share of all steps are accepted moves into the heaviest state?
        kind: probability
        answer: (b + 1) / (2 * (a + b + 1))
        why: Each other state proposes it half the time, and that is always accepted.
      - question: What share of all steps are accepted moves?
        kind: probability
        answer: (b + 2) / (a + b + 1)
        why: Add the move from the lightest to the middle, and double, since each move up is balanced by one down.
      - question: What share of the records are the heaviest state?
        kind: probability
        answer: (b + 1) / total
        why: Divide the one flow by the total.

  - id: gibbs-sweeps-for-one-draw
    title: Gibbs sampling along a narrow ridge
    archetype: ml
    patterns: []
    topic: monte-carlo
    difficulty: 5
    family: mcmc
    kind: number
    params:
      r: [0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8]
    symbols: [r]
    question: |
      X and Y are jointly normal, each standard, with correlation {{r}}, where 0 < r < 1. Each sweep
      of a Gibbs sampler redraws Y given X, then X given Y, and records X. Over a very long run, how
      many times larger is the variance of the mean of the records than that of as many independent
      draws of X?
    answer: (1 + r^2) / (1 - r^2)
    model: |
      # Only conditional means matter, so signs with the same correlation stand in for the normals.
      # This is one record's covariance with itself and with its neighbours on both sides.
      x, later = 1, 0
      for sweep in range(18):
          y = x if flip((1 + r) / 2) else -x
          x = y if flip((1 + r) / 2) else -y
          later += x
      return 1 + 2 * later
    model_tolerance: 0.1%
    known:
      - {params: {r: 0.5}, answer: 1.667}
    traps:
      - answer: (1 + r) / (1 - r)
        name: recursion cut short
        why: A sweep has two draws, and each multiplies the mean by r.
      - answer: 1 / (1 - r^2)
        name: covariance left out
        why: A record is correlated with those before it as well as those after.
    hints:
      - Given one record, what is the mean of the next?
      - The variance of a long sum is its length times the sum of the covariances at all lags, on both sides.
    headline: Records k sweeps apart have correlation r^(2k), which inflates it by {{answer}}.
    solution: |
      Given X = x, Y has mean rx, and the next X has mean r²x. So the records form an AR(1) series
      with coefficient r².

      The variance of the mean is inflated by 1 + 2(r² + r⁴ + …) = (1 + r²)/(1 − r²).
    sanity: At r = 0.99 it takes about 100 sweeps to earn one draw, although nothing is ever rejected.
    general: |
      The inflation is 1 plus twice the sum of the autocorrelations. Drawing correlated coordinates
      as a block removes it here.
    steps:
      - question: A record is X = 1. What is the mean of the next record?
        answer: r^2
        topic: multivariate-normal
        why: Each conditional mean multiplies by r. This is the correlation at lag 1.
      - question: What is the sum of a record's correlations with all later ones?
        answer: r^2 / (1 - r^2)
        why: It is a geometric series.
      - question: By what factor is the variance of a long mean inflated?
        answer: (1 + r^2) / (1 - r^2)
        topic: covariance
        why: Each record adds its variance, and its covariances on both sides.

  - id: explain-trusting-a-chain
    title: Has the chain converged?
    archetype: ml
    patterns: []
    topic: monte-carlo
    difficulty: 3
    family: mcmc
    kind: explain
    minutes: 3
    question: |
      A colleague ran one random-walk Metropolis chain for 100,000 steps, and is pleased that 99% of
      proposals were accepted. Why does the method work at all, and what would you check before
      trusting this run?
    points:
      - The acceptance rule gives detailed balance, so the target is stationary, and only ratios of it are needed.
      - Accepting 99% suggests tiny steps. About a quarter to a half is usually better.
      - Draws are correlated, so error bars must use the effective sample size.
      - Run several chains from scattered starts, drop the burn-in and compare them, as R-hat does.
      - No check proves convergence, since every chain may miss the same peak.
    hints:
      - What would the acceptance rate be if the steps were almost zero?
    headline: |
      The chain is right in the long run, but tiny steps make that very long. Compare chains and
      count effective draws.
    solution: |
      Balanced flows keep the target fixed, and a chain that can reach everywhere averages to it in
      the end. A walk with steps of size s needs about (L/s)² of them to cross a distance L, so
      100,000 may be worth a handful.

      Tune the step, look at traces, and check that separate chains agree. Thinning saves memory and
      adds no information.
    sanity: A chain that proposes staying where it is accepts every time.
