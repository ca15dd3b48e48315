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
        name: evidence ignored
        why: That is the chance of signing before you know which kind of supplier it is.
    cue: You stop when a running belief hits one of two barriers, and the odds behind it form a martingale.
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
      and by optional stopping their mean at the stop is still 1.

      If you sign with probability q, then q × {{high}} + (1 − q) × {{low}} = 1, so q = {{answer}}.
    sanity: Even if you never walked away, a bad supplier would win you over with probability only {{1 / high}}.
    general: If the odds start at 1 and stop exactly at A > 1 or B < 1, a bad supplier is signed with probability (1 − B)/(A − B).
    steps:
      - question: At what odds on "good", as a single number, do you sign?
        answer: high
        why: Odds are p/(1 − p). In the same way, you walk away at {{low}}.
      - question: By what factor does one pass multiply the odds?
        answer: ratio
        why: It is the likelihood ratio of a pass. A failure divides by the same number.
      - question: If the supplier is bad, what is the expected factor from one test?
        answer: 1
        why: It is {{1 - good}} × {{ratio}} + {{good:fraction}} × {{1 / ratio}}, so the odds are a martingale.
      - question: The odds start at 1 and end on one of the two limits. What is the probability that you sign?
        kind: probability
        answer: (1 - low) / (high - low)
        why: By optional stopping, their mean at the end is still 1.

  - id: bayesian-daily-peeking
    title: Does a posterior mind peeking?
    archetype: estimation
    patterns: []
    topic: sequential-testing
    difficulty: 3
    family: likelihood-ratio-martingale
    kind: choice
    minutes: 1.5
    cases:
      - {looks: 20, rate: 21%}
      - {looks: 30, rate: 24%}
      - {looks: 40, rate: 26%}
    question: |
      A team checks an A/B test daily for up to {{looks}} days, with flat priors, and
      ships B as soon as the posterior probability that B beats A passes 95%. They run
      many tests in which A and B are really identical. What happens?
    options:
      - text: B ships in far more than 5% of them, even though every posterior is computed correctly
        right: true
        why: Every look is another chance to cross the line, and a posterior promises no error rate at a fixed truth.
      - text: B ships in about 5% of them, since posteriors are unaffected by the stopping rule
        name: repeated looks ignored
        why: The posterior's formula is unaffected, but how often it crosses a line is not.
      - text: B ships in far more than 5% of them, as the likelihood needs a term for the looks
        name: dependence assumed
        why: A rule that depends only on the data seen cancels from Bayes' rule. No term is missing.
      - text: B ships in far fewer than 5% of them, since the posterior settles at 50%
        name: limit theorem misapplied
        why: With identical arms it keeps wandering, and is roughly uniform at any one look.
    hints:
      - With flat priors, how does the posterior probability relate to a one-sided p-value?
    headline: The posterior stays valid under its prior, but the rate of false wins is not controlled.
    solution: |
      With flat priors and plenty of data, "posterior above 95%" is almost the same
      event as "one-sided p below 5%". One look gives 5% false wins, and {{looks}} looks
      give about {{rate}}.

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
        name: approximation for exact
        why: That is the rate if you never accept the null. Stopping at {{low}} removes some late false alarms.
      - answer: steps / (steps + round(log(high, r)))
        name: drift ignored
        why: That treats the log of the ratio as a fair walk. Under the null it drifts down.
    cue: A quantity is multiplied at each step by a factor with mean one, and stopped at either of two levels.
    hints:
      - Under the null, what is the expected factor by which one trial multiplies the ratio?
      - The ratio is a martingale that starts at 1 and ends exactly on one of the two limits.
    headline: Under the null the likelihood ratio is a martingale with mean 1, which forces {{answer}}.
    solution: |
      A success multiplies the ratio by {{r}} and a failure by {{1 / r}}. Under the null the
      mean factor is {{p0}} × {{r}} + {{1 - p0}} × {{1 / r}} = 1, so the ratio is a martingale.

      It is bounded and lands exactly on a limit, so by optional stopping its final mean is 1.
      If a is the chance of rejecting, {{high}}a + (1 − a) × {{low}} = 1, and a = {{answer}}.
    sanity: It is below 1/{{high}}, a bound that holds however often you look. Anytime-valid tests rest on this.
    classic: Wald's sequential probability ratio test
    general: With limits A > 1 > B that are hit exactly, the false-positive rate is (1 − B)/(A − B). With overshoot it is still at most 1/A.
    steps:
      - question: By what factor does one success multiply the likelihood ratio?
        answer: r
        why: It is the chance of a success under the alternative over that under the null. A failure divides by the same number.
      - question: Under the null, what is the expected value of the ratio after one trial?
        answer: 1
        why: It is {{p0}} × {{r}} + {{1 - p0}} × {{1 / r}}. Every trial does the same, so the ratio is a martingale.
      - question: Its mean on stopping must be that too. What is the probability that it stops at {{high}}?
        kind: probability
        answer: (1 - low) / (high - low)
        why: It is bounded, so optional stopping applies. Solve {{high}}a + (1 − a) × {{low}} = 1.

  - id: evidence-so-far
    title: Keeping score between two claims
    archetype: experiment
    patterns: []
    topic: sequential-testing
    difficulty: 1
    family: likelihood-ratio-martingale
    kind: number
    cases:
      - {p0: 1/2, p1: 3/4}
      - {p0: 1/4, p1: 1/2}
      - {p0: 1/5, p1: 3/5}
    params:
      hits: 3..4
      misses: 2..3
    question: |
      Independent sales calls succeed with probability {{p0}} under the null hypothesis, and
      {{p1}} under the alternative. So far there have been {{hits}} successes and {{misses}}
      failures. What is the likelihood ratio, alternative over null?
    answer: (p1 / p0)^hits * ((1 - p1) / (1 - p0))^misses
    model: return binomial(hits + misses, p1) == hits, binomial(hits + misses, p0) == hits
    report: ratio
    traps:
      - answer: (p1 / p0)^hits
        name: evidence ignored
        why: The failures are evidence too, in favour of the null.
      - answer: (p0 / p1)^hits * ((1 - p0) / (1 - p1))^misses
        name: ratio inverted
        why: That is null over alternative.
    hints:
      - How much more likely is one success under the alternative? And one failure?
      - Independent calls multiply.
    headline: Multiply one factor for each call, to get {{answer}}.
    solution: |
      Each success multiplies the ratio by {{p1 / p0}}, and each failure
      by {{(1 - p1) / (1 - p0)}}. That gives {{p1 / p0}}^{{hits}} ×
      {{(1 - p1) / (1 - p0)}}^{{misses}} = {{answer}}.

      A test that rejects when the ratio reaches 20 has a false-positive rate of at most 5%,
      however often you look.
    sanity: Before any calls the ratio is 1, and the order of the calls does not matter.
    general: After s successes and f failures the ratio is (p₁/p₀)^s × ((1 − p₁)/(1 − p₀))^f.

  - id: derive-an-open-ended-test
    title: A test with no planned end
    archetype: experiment
    patterns: [martingale]
    topic: sequential-testing
    difficulty: 4
    family: likelihood-ratio-martingale
    tags: [derivation]
    minutes: 9
    cases:
      - {p: 2/3, k: 3}
      - {p: 2/3, k: 4}
      - {p: 3/4, k: 2}
      - {p: 3/4, k: 3}
      - {p: 4/5, k: 2}
      - {p: 5/7, k: 3}
    let:
      r: p / (1 - p)
    question: |
      Two chess engines play independent games, with no draws. The new one wins each with
      probability {{1 - p}} under the null, and {{p}} under the alternative. After every game you
      compute the likelihood ratio, alternative over null. You stop and reject the null as soon as
      it reaches {{r^k:decimal}}, and otherwise play on for ever.
    parts:
      - question: |
          By how many games must the new engine lead for you to stop?
        kind: count
        answer: k
        model: |
          ratio, lead = 1, 0
          while ratio < r^k:
              ratio *= p / (1 - p)
              lead += 1
          return lead
        solution: |
          A win multiplies the ratio by {{r}} and a loss divides it by {{r}}, so it is {{r}} to the
          power of the lead.
      - question: |
          Under the null, what is the probability that you ever stop?
        kind: probability
        answer: 1 / r^k
        model: |
          # A return from 12 games behind is too rare to matter.
          lead = 0
          while -12 < lead < k:
              lead += 1 if flip(1 - p) else -1
          return lead == k
        model_tolerance: 0.1%
        traps:
          - answer: (1 - p)^k
            name: recursion cut short
            why: That counts only an opening streak. The lead can be reached after losses too.
        solution: |
          Under the null the mean factor is {{1 - p}} × {{r}} + {{p}} × {{1 / r}} = 1, so the ratio is
          a martingale. It is bounded until you stop, and tends to 0 if you never do. By optional
          stopping, {{r^k:decimal}} × P(stop) = 1.
      - question: |
          Under the alternative, what is the expected number of games?
        answer: k / (2 * p - 1)
        unit: games
        model: |
          lead = games = 0
          while lead < k:
              lead += 1 if flip(p) else -1
              games += 1
          return games
        traps:
          - answer: k / p
            name: setback ignored
            why: That is the wait for {{k}} wins, but each loss cancels one.
        solution: |
          The lead gains {{2 * p - 1}} a game on average and ends at exactly {{k}}. By Wald's
          identity, the mean number of games is {{k}} ÷ {{2 * p - 1}} = {{answer}}.
    cue: A running product has a mean factor of one, and is stopped at a level.
    hints:
      - Write the ratio in terms of wins minus losses.
      - Under the null, find the mean factor per game. Under the alternative, find the mean change in the lead.
    headline: The ratio is a martingale under the null, which caps false alarms, and its log drifts up under the alternative, which sets the time.
    sanity: One more game of required lead divides the false alarms by {{r}}, and costs only {{1 / (2 * p - 1):.2f}} games on average.
    general: |
      Stopping at a ratio of 1/α gives a level of at most α. It takes about ln(1/α)/D trials under
      the alternative, where D is the mean log ratio per trial, the KL divergence.

  - id: explain-design-always-valid
    title: A dashboard that may be watched
    archetype: experiment
    patterns: [martingale]
    topic: sequential-testing
    difficulty: 5
    family: likelihood-ratio-martingale
    kind: explain
    minutes: 6
    question: |
      Design a test that people may check after every observation, with no planned end, and whose
      false-positive rate stays within 5%. The observations are independent normals with known
      variance. The null is a mean of zero, and you do not know how large a real effect would be.
      Say why it works, and what it costs.
    points:
      - No fixed z threshold works, since under the null z crosses any constant eventually.
      - A likelihood ratio is a non-negative martingale with mean 1 under the null.
      - By Ville's inequality it ever reaches 20 with probability at most 5%, so reject then.
      - Average the ratio over a prior on the effect, fixed beforehand, which keeps it a martingale.
      - Plugging in the best-fitting effect from the same data would break the guarantee.
      - The implied z boundary grows slowly, so any real effect is eventually found.
      - It has less power than a fixed test at a given size, and the estimate on stopping is biased.
    cue: A guarantee at every time at once calls for a process whose mean cannot grow under the null.
    hints:
      - Think of betting against the null at fair odds. How often can you multiply your stake by 20?
      - If you do not know which alternative to bet on, can you spread the stake?
    headline: Reject when a mixture of likelihood ratios reaches 20, which a non-negative martingale does at most one time in 20.
    solution: |
      For any fixed effect, each observation multiplies the likelihood ratio by a factor with null
      mean 1. So the ratio is a non-negative martingale that starts at 1. By optional stopping, it
      reaches 20 with probability at most 1/20.

      The effect is unknown, so I would average the ratio over a normal prior, scaled to past
      effects. An average of martingales is a martingale, whereas their maximum is not. With unit
      variance and prior variance τ², and v = nτ², the mixture is exp(z²v/(2(1 + v)))/√(1 + v).

      That reaches 20 when z² = (1 + 1/v)(ln(1 + v) + 2 ln 20). The bar is about z = 3 at its
      lowest, and then grows like √(ln n). A real effect makes z grow like √n, so it wins in the
      end.

      The price is that higher bar, which needs roughly twice the data for the same chance of
      passing at one given look. Large effects repay it by stopping early, though their estimates
      are then too high.
    sanity: A poor prior makes the test slow, but never invalid.
