set: core
problems:
  - id: stop-when-convinced-false-wins
    title: Sampling until you are convinced
    archetype: estimation
    patterns: [martingale, bayes, first-step]
    topic: sequential-testing
    difficulty: 4
    minutes: 6
    family: likelihood-ratio-martingale
    kind: probability
    cases:
      - {good: 2/3, ratio: 2, up: 2}
      - {good: 2/3, ratio: 2, up: 3}
      - {good: 3/4, ratio: 3, up: 2}
      - {good: 3/5, ratio: 3/2, up: 3}
    params:
      down: 1..3
    let:
      high: ratio^up
      low: 1 / ratio^down
      accept: high / (1 + high)
      reject: low / (1 + low)
    where: up != down
    question: |
      A supplier is good or bad, with equal prior probability. Parts pass a
      test independently, with probability {{good}} from a good supplier and {{1 - good:fraction}}
      from a bad one. You test parts one at a time. You sign as soon as your
      posterior probability of "good" reaches {{accept:fraction}}, and walk away as soon as it
      falls to {{reject:fraction}}. If the supplier is in fact bad, what is the probability
      that you sign?
    answer: (1 - low) / (high - low)
    model: |
      belief = 1/2
      # The margin guards the thresholds against rounding.
      while reject + 0.001 < belief < accept - 0.001:
          like = good if flip(1 - good) else 1 - good
          belief = belief * like / (belief * like + (1 - belief) * (1 - like))
      return belief > 1/2
    traps:
      - answer: 1 - accept
        name: conditional reversed
        why: That is the chance that the supplier is bad given that you sign.
      - answer: (1/2 - reject) / (accept - reject)
        name: condition ignored
        why: That is the chance of signing before you know which kind of supplier it is.
    cue: You stop when a running belief hits one of two barriers, and beliefs are fair games.
    hints:
      - Track the odds on "good". What does each test do to them?
      - If the supplier is bad, by what factor are the odds multiplied on average at each test?
      - The odds end at exactly {{high}} or {{low}}, and their mean is unchanged.
    headline: Under a bad supplier the odds are a martingale from 1, stopped at {{high}} or {{low}}, so you sign with probability {{answer}}.
    solution: |
      A pass multiplies the odds on "good" by {{ratio}} and a failure divides them by
      {{ratio}}. They start at 1 and stop at exactly {{high}} or {{low}}.

      With a bad supplier, the mean multiplier is
      {{1 - good}} × {{ratio}} + {{good:fraction}} × {{1 / ratio}} = 1. So the odds are a bounded martingale,
      and their mean at the stop is still 1.

      If you sign with probability q, then q × {{high}} + (1 − q) × {{low}} = 1, so q = {{answer}}.
    sanity: Even if you never walked away, a bad supplier would win you over with probability only {{1 / high}}.

  - id: bayesian-daily-peeking
    title: Does a posterior mind peeking?
    archetype: estimation
    patterns: []
    topic: sequential-testing
    difficulty: 3
    family: likelihood-ratio-martingale
    kind: choice
    minutes: 1.5
    params:
      looks: [20, 30, 40]
    question: |
      A team checks an A/B test daily for up to {{looks}} days, with flat priors, and
      ships B as soon as the posterior probability that B beats A passes 95%. They run
      many tests in which A and B are really identical. What happens?
    options:
      - text: B ships in far more than 5% of them, though each posterior is computed correctly
        right: true
        why: Every look is another chance to cross the line, and a posterior promises no error rate at a fixed truth.
      - text: B ships in about 5% of them, since posteriors are unaffected by the stopping rule
        name: peeking ignored
        why: The posterior's formula is unaffected, but how often it crosses a line is not.
      - text: B ships in far more than 5% of them, as the likelihood needs a term for the looks
        name: stopping rule misread
        why: A rule that depends only on the data seen cancels from Bayes' rule. No term is missing.
      - text: B ships in far fewer than 5% of them, since the posterior settles at 50%
        name: convergence assumed
        why: With identical arms it keeps wandering, and is roughly uniform at any one look.
    hints:
      - With flat priors, how does the posterior probability relate to a one-sided p-value?
    headline: The posterior stays valid under its prior, but the rate of false wins is not controlled.
    solution: |
      With flat priors and plenty of data, "posterior above 95%" is almost the same
      event as "one-sided p below 5%". One look gives 5% false wins, and 20 looks
      give about 21%.

      Bayes' rule is not at fault. If true effects really were drawn from the
      prior, at least 95% of shipped variants would be better, however the team
      stopped. But a flat prior says that near-identical arms are rare. A realistic
      prior, or a sequential boundary, is the remedy.
    sanity: The first look alone ships B about 5% of the time, and later looks can only add to that.

  - id: sequential-test-false-alarm
    title: A test that may stop at any time
    archetype: experiment
    patterns: [martingale, first-step]
    topic: sequential-testing
    difficulty: 4
    family: likelihood-ratio-martingale
    kind: probability
    cases:
      - {p0: 1/3, p1: 2/3, high: 8}
      - {p0: 1/3, p1: 2/3, high: 16}
      - {p0: 1/4, p1: 3/4, high: 9}
    params:
      steps: 1..3
    let:
      r: p1 / p0
      low: 1 / r^steps
    where: low > 1/20
    question: |
      Independent trials succeed with probability {{p0}} under the null and {{p1}}
      under the alternative. After each trial you compute the likelihood ratio
      of all the data so far, alternative over null. You reject the null when it
      reaches {{high}}, accept the null when it falls to {{low}}, and otherwise go on. If
      the null is true, what is the probability that you reject it?
    answer: (1 - low) / (high - low)
    model: |
      ratio = 1
      while low * 1.001 < ratio < high * 0.999:
          if flip(p0):
              ratio = ratio * p1 / p0
          else:
              ratio = ratio * (1 - p1) / (1 - p0)
      return ratio > 1
    traps:
      - answer: 1 / high
        name: bound for exact
        why: That is the rate if you never accept the null. Stopping at {{low}} removes some late false alarms.
      - answer: steps / (steps + round(log(high, r)))
        name: drift ignored
        why: That treats the log of the ratio as a fair walk. Under the null it drifts down.
    cue: A quantity is multiplied at each step by a factor with mean one, and stopped at either of two levels.
    hints:
      - Under the null, what is the expected factor by which one trial multiplies the ratio?
      - The ratio is a fair game that starts at 1 and ends exactly on one of the two limits.
    headline: Under the null the likelihood ratio is a martingale with mean 1, which forces {{answer}}.
    solution: |
      A success multiplies the ratio by {{r}} and a failure by {{1 / r}}. Under the null the
      mean factor is {{p0}} × {{r}} + {{1 - p0}} × {{1 / r}} = 1, so the ratio is a martingale.

      It is bounded and lands exactly on a limit, so its mean on stopping is still 1.
      If a is the chance of rejecting, {{high}}a + (1 − a) × {{low}} = 1, and a = {{answer}}.
    sanity: It is below 1/{{high}}, a bound that holds however often you look. Anytime-valid tests rest on this.
