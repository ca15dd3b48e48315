set: core
problems:
  - id: false-alarms-from-a-z-rule
    title: False alarms from a z-score rule
    archetype: puzzle
    patterns: [symmetry]
    topic: anomaly-detection
    difficulty: 2
    family: alert-thresholds
    kind: probability
    tolerance: 2%
    params:
      mu: [100, 120, 200]
      sigma: [10, 20, 25]
      z: [1.2, 1.4, 1.6, 1.8, 2, 2.2]
    question: |
      Healthy response times are normal, with a mean of {{mu}} ms and a variance of {{sigma^2}}
      ms². A monitor flags any response at least as far from the mean, in either direction, as one
      of {{mu + z * sigma}} ms. What is the probability that it flags a healthy response? The
      standard normal CDF is below.

      {{[["z", "1.2", "1.4", "1.6", "1.8", "2", "2.2"], ["Φ(z)", [Phi(k / 5) for k in range(6, 12)]]]:table .4f}}
    answer: 2 * Phi(-z)
    model: |
      return abs(normal(mu, sigma) - mu) >= z * sigma
    known:
      - params: {mu: 100, sigma: 10, z: 2}
        answer: 0.0455002638964
    traps:
      - answer: Phi(-z)
        name: one tail for two
        why: That counts slow responses only. Unusually fast ones are flagged too.
      - answer: 2 * Phi(z) - 1
        name: complement forgotten
        why: That is the chance that a healthy response is left alone.
    cue: The rule works in either direction, and the two tails of a bell curve are mirror images.
    hints:
      - Turn the threshold into a z-score.
      - Find the area of the upper tail. What else is flagged?
    headline: The threshold is at z = {{z}}, and the two tails together hold {{answer}}.
    solution: |
      The standard deviation is {{sigma}} ms, so the threshold is {{z * sigma}}/{{sigma}} = {{z}} standard deviations out.

      The upper tail holds 1 − {{Phi(z):.4f}} = {{Phi(-z):.4f}}. The lower tail, below {{mu - z * sigma}} ms, holds as much again,
      which makes about {{answer:.3f}}.
    sanity: It is well under {{1 / z^2:decimal}}, Chebyshev's bound for any distribution at all.
    general: A two-sided limit at z standard deviations flags a share 2Φ(−z) of healthy normal values.

  - id: two-breaches-before-paging
    title: Paging on the second breach
    archetype: experiment
    patterns: [first-step]
    topic: anomaly-detection
    difficulty: 3
    family: alert-thresholds
    kind: number
    params:
      p: [1/4, 1/5, 1/6, 1/8, 1/10, 1/12]
    cue: Progress towards a page is lost whenever a check passes, so the process restarts.
    question: |
      A healthy service breaches its latency limit at each check with probability {{p}},
      independently. To cut noise, you page only when two checks in a row breach. Starting afresh,
      what is the expected number of checks up to and including the one that pages?
    answer: (1 + p) / p^2
    unit: checks
    model: |
      run = checks = 0
      while run < 2:
          checks += 1
          run = run + 1 if flip(p) else 0
      return checks
    traps:
      - answer: 1 / p^2
        name: assumed independence
        why: Overlapping pairs share a check, so they are not independent tries.
      - answer: 2 / p
        name: setback ignored
        why: That is the wait for two breaches that need not be adjacent.
    hints:
      - Wait for one breach. What can happen next?
      - Each attempt is a wait for a breach and one more check.
    steps:
      - question: How many checks does the first breach take, on average?
        topic: waiting-times
        answer: 1 / p
        why: The wait is geometric.
      - question: One more check then pages or sends you back to the start. How many such attempts are needed, on average?
        answer: 1 / p
        why: Each succeeds with probability {{p}}.
      - question: So how many checks are needed in all?
        answer: (1 + p) / p^2
        why: Each attempt averages {{1 / p + 1}} checks.
    headline: The average run length grows from {{1 / p}} checks to {{answer}}.
    solution: |
      An attempt takes {{1 / p}} checks to reach a breach and one more to confirm it, and succeeds
      with probability {{p}}. So E = {{1 / p + 1}} + {{1 - p}} × E, and E = {{answer}}.
    general: The average run length is (1 + p)/p², for independent checks. If breaches come in short bursts, the page can come much sooner.
    sanity: In a real outage p = 1, and the page comes at the second check.

  - id: outlier-that-hides-itself
    title: The largest possible z-score
    archetype: experiment
    patterns: []
    topic: anomaly-detection
    difficulty: 4
    family: alert-thresholds
    kind: number
    params:
      n: 3..14
    symbols: [n]
    question: |
      A monitor takes the last {{n}} readings, at least three, and scores each by its distance
      from their mean, over their sample standard deviation (with divisor {{n - 1}}). All the
      readings are equal but one, which is enormous. What score does that one get?
    answer: (n - 1) / sqrt(n)
    model: |
      readings = join(normal(size=n - 1), [1000])
      return (max(readings) - mean(readings)) / std(readings, ddof=1)
    traps:
      - answer: sqrt(n - 1)
        name: wrong degrees of freedom
        why: That uses divisor n.
      - answer: sqrt(n)
        name: outlier effect misjudged
        why: The outlier drags the mean towards itself too.
    hints:
      - Shifting and scaling change no score, so let the readings be zeros and a single 1.
      - Find their mean, and their sum of squared deviations.
    steps:
      - question: Scores do not change with shift or scale, so take zeros and a single 1. How far is the 1 from the mean?
        answer: (n - 1) / n
        why: The mean is 1/n.
      - question: What is the sample variance?
        answer: 1 / n
        why: The squared deviations add to 1 − 1/n. Divide by n − 1.
      - question: So what is the score?
        answer: (n - 1) / sqrt(n)
        why: Divide the distance by the root of the variance.
    headline: However large it is, the outlier scores only {{answer}}.
    solution: |
      Take zeros and a single 1. The mean is 1/n and the sample variance is 1/n, so the score is
      (1 − 1/n)√n = {{answer}}.

      The outlier inflates its own yardstick, which is masking. Use the median and MAD, or leave
      the reading out of its baseline.
    general: No value in any sample of n can score more than (n − 1)/√n.
    sanity: With ten readings that is 2.85, so a rule of three standard deviations can never fire.

  - id: explain-designing-an-alert
    title: Alerts that people will trust
    archetype: experiment
    patterns: []
    topic: anomaly-detection
    difficulty: 4
    family: alert-thresholds
    kind: explain
    minutes: 5
    question: |
      Design a system to alert on hourly orders in 200 markets of very different sizes. It should
      catch both outages and slow leaks, without swamping the person on call.
    points:
      - Forecast a baseline for each market that allows for hour, weekday, trend and holidays.
      - Scale the gap by that market's own noise, and pool small markets over longer windows.
      - Fit robustly, so that past incidents do not widen the limits.
      - Set thresholds from a budget of false alarms, given 4,800 checks a day.
      - Add a cumulative rule such as CUSUM for small lasting shifts.
      - Test on past or injected incidents, for both delay and false alarms.
    hints:
      - How many false alarms a day would three standard deviations give?
    headline: Score each market against its own seasonal baseline, and set the limits from a false-alarm budget.
    solution: |
      I would predict each hour from the median of the same hour in recent weeks, and scale the
      residual by a robust spread. Small markets have counts near zero, so they get a count model
      and longer windows.

      Three standard deviations either way would page about 13 times a day even with normal noise.
      I would choose limits for about one false page a week, group markets that fail together, and
      rank by orders lost.

      A slow leak never trips an hourly limit, and a moving baseline absorbs it. So I would also
      add up the shortfalls against a frozen baseline. Then I would replay last year to measure
      misses and delay.
    sanity: An hour with no orders is an outage in a capital and normal in a village.

  - id: catching-a-small-shift
    title: How long a leak goes unseen
    archetype: experiment
    patterns: [complement]
    topic: anomaly-detection
    difficulty: 2
    family: alert-thresholds
    kind: probability
    params:
      sd: [20, 50]
      shift: [1, 1.5, 2]
      days: [3, 5, 7]
    let:
      daily: Phi(shift - 3)
    cue: The fault is caught if any day alarms, and missed only if every day passes.
    question: |
      Daily orders are independent normals with mean 1,000 and standard deviation {{sd}}. An alarm
      sounds on any day with fewer than {{1000 - 3 * sd}}. A bug lowers the mean by
      {{shift * sd}}, and leaves the spread alone. What is the probability of an alarm in its
      first {{days}} days? You may use Phi, the standard normal CDF.
    tolerance: 2%
    answer: 1 - (1 - daily)^days
    model: |
      return min(normal(1000 - shift * sd, sd, size=days)) < 1000 - 3 * sd
    traps:
      - answer: daily
        name: one for any
        why: That is for one day.
      - answer: 1 - Phi(3)^days
        name: wrong event
        why: That is the chance of a false alarm, with no bug.
    hints:
      - How many standard deviations is the limit from the new mean?
      - Find the chance that every day passes.
    headline: Each day alarms with chance {{daily:.3f}}, so {{days}} days catch it {{answer:.0%}} of the time.
    solution: |
      In standard deviations, the limit is now {{3 - shift:decimal}} below the mean, so a day
      alarms with probability {{daily:.4f}}. At least one of {{days}} does with probability 1 −
      {{1 - daily:.4f}}^{{days}} ≈ {{answer:.3f}}.

      A rule that looks at one day at a time is slow to see a small shift. Adding up the
      shortfalls finds it sooner.
    general: A shift of d standard deviations trips a limit at z within n checks with probability 1 − Φ(z − d)ⁿ.
    sanity: A shift of three standard deviations would be caught on half of all days.
