set: core
problems:
  - id: what-an-aa-test-can-catch
    title: What identical arms reveal
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 2
    family: aa-tests
    kind: select
    minutes: 2
    question: |
      You run a thousand A/A tests through your experiment platform, with the same experience in
      both arms. Which faults could they reveal?
    options:
      - text: Standard errors that treat one user's sessions as independent
        right: true
        why: Far more than 5% of the tests would be significant.
      - text: A hash that sends older accounts to one arm
        right: true
        why: That arm would differ again and again.
      - text: A pipeline that drops some of the second arm's events
        right: true
        why: The gaps would not be centred on zero.
      - text: Treated buyers using up stock that controls would have bought
        name: interference ignored
        why: With no treatment, there is no effect to spill over.
      - text: A lift that may fade once the novelty wears off
        name: trend ignored
        why: Nothing is new in either arm.
      - text: A primary metric that rewards clickbait
        name: wrong metric
        why: A metric can be well behaved under the null and still measure the wrong thing.
    hints:
      - Which faults are present even when the treatment does nothing?
    headline: A/A tests check assignment, logging and error bars, and nothing that needs a real effect.
    solution: |
      With identical arms, the gaps should centre on zero and the p-values should be uniform.
      Faults in the split, the data or the variance break that. Interference, novelty and a badly
      chosen metric only appear once a treatment does something.
    sanity: A platform that passes every A/A test can still overstate each marketplace launch.

  - id: explain-a-significant-aa-test
    title: Identical arms, p = 0.03
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 2
    family: aa-tests
    kind: explain
    minutes: 3
    question: |
      A colleague runs one A/A test, gets p = 0.03 on revenue, and says that the experiment
      platform is broken. How do you respond, and how would you find out?
    points:
      - A sound platform gives p below 0.05 in one A/A test in twenty, and more often with many metrics.
      - Run hundreds, which is cheap by re-splitting past data with new salts.
      - The p-values should be uniform, with about 5% below 0.05.
      - Too many small ones suggest understated errors, as from correlated rows, or a biased split.
      - Replays miss faults in live assignment and logging, so also check arm sizes in live runs.
    hints:
      - What should the p-values of many A/A tests look like?
    headline: One result in twenty looks like this by design, so judge the distribution over many splits.
    solution: |
      When the null is true, a valid p-value is uniform, so 0.03 is weak evidence of a fault. I
      would re-split last month's users a thousand times and plot the p-values.

      A flat histogram clears the analysis. A pile near zero means that the errors are too small,
      often because sessions were counted as independent. A hump elsewhere can mean that one huge
      customer dominates the metric. Replays do not exercise live assignment or logging, so I
      would also repeat the live test, and check the arm sizes and whether the same arm keeps
      winning.
    sanity: A platform whose A/A tests were never significant would be faulty too.

  - id: case-auditing-a-platform
    title: Too many wins from nothing
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 4
    family: aa-tests
    tags: [case]
    minutes: 9
    params:
      runs: [400, 1900]
      spread: [1.4, 1.6, 2]
      z: [2.4, 3, 4.2]
    let:
      rate: 2 * Phi(-1.96 / spread)
      seen: round(runs * rate)
    question: |
      You audit an experiment platform with {{runs:,}} independent A/A tests. It randomises users,
      and tests clicks per session, two-sided at 5%. It calls {{seen}} of the tests significant.
    parts:
      - question: If the platform were sound, what would be the standard deviation of the number called significant?
        answer: sqrt(runs * 0.05 * 0.95)
        tolerance: 1%
        report: sd
        model: |
          return binomial(runs, 0.05)
        traps:
          - answer: runs * 0.05 * 0.95
            name: variance for sd
            why: That is the variance.
        hints:
          - Each test is a trial with a 5% chance.
        why: The count is binomial, with mean {{runs / 20}} and standard deviation {{answer:.2f}}. So {{seen}} is far beyond chance.
      - question: The z-statistics look normal, with mean 0 and standard deviation {{spread}}. Which fault fits?
        options:
          - text: Sessions are treated as independent
            right: true
            why: The estimates are unbiased, and their reported errors too small.
          - text: One arm loses some of its clicks in logging
            name: noise for bias
            why: That would move the mean of z away from 0.
          - text: The tests have too few users to have power
            name: error types swapped
            why: Low power does not raise the false-positive rate.
          - text: Heavy users are always sent to treatment
            name: noise for bias
            why: That would move the mean of z away from 0.
        hints:
          - Is it the centre or the spread that is wrong?
        why: The centre is right and the spread is too wide, which points at the standard error.
      - question: |
          Last month's launch had a reported z of {{z}} on this metric, with like traffic. What is its
          correct two-sided p-value? You may use Phi, the standard normal CDF.
        answer: 2 * Phi(-z / spread)
        kind: probability
        tolerance: 3%
        model: |
          return abs(normal(0, spread)) > z
        traps:
          - answer: 2 * Phi(-z)
            name: clustering ignored
            why: That is the reported p-value.
          - answer: Phi(-z / spread)
            name: one tail for two
            why: Both directions count.
        hints:
          - The A/A tests show the distribution of the reported z under the null.
        why: The honest z is {{z}}/{{spread}} = {{z / spread:.2f}}, so p ≈ {{answer:.3f}}.
      - question: What is the lasting fix?
        options:
          - text: Work over whole users, with the delta method or by resampling them
            right: true
            why: Users are the independent units, and this adapts to each metric and test.
          - text: Divide the z of every metric by {{spread}}
            name: special case for general
            why: The factor differs by metric, and grows with sessions per user.
          - text: Run every test for twice as long
            name: clustering ignored
            why: More sessions from the same users make the understatement worse.
          - text: Compute the error by a bootstrap that resamples single sessions
            name: clustering ignored
            why: That still takes sessions to be independent.
        hints:
          - Which units were randomised?
        why: Match the analysis to the randomisation, then rerun the A/A tests to confirm it.
    headline: A/A statistics that are centred but too widely spread mean understated errors, and past wins must be read again.
    sanity: A z with standard deviation {{spread}} passes ±1.96 about {{rate:.0%}} of the time, which matches the count.
