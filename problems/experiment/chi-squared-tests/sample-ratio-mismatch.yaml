set: core
problems:
  - id: is-the-split-broken
    title: Sample-ratio mismatch
    archetype: experiment
    patterns: []
    topic: chi-squared-tests
    difficulty: 2
    family: sample-ratio-mismatch
    kind: probability
    params:
      total: [40000, 160000, 1000000]
      z: [2.5, 3, 3.2]
    let:
      excess: z * sqrt(total) / 2
      a: total / 2 - excess
      b: total / 2 + excess
    question: |
      Each user should go to either arm with probability 1/2, independently. The
      logs show {{a:,}} in control and {{b:,}} in treatment. What is the two-sided
      p-value for the split, by the normal approximation with no continuity
      correction? You may use Phi, the standard normal CDF.
    answer: 2 * Phi(-(b - a) / sqrt(a + b))
    tolerance: 5%
    known:
      - {params: {total: 380000, z: 3.2444284226152508}, answer: 0.00117686591062}
    traps:
      - answer: Phi(-z)
        name: one tail for two
        why: An excess in either arm would be as alarming.
      - answer: 2 * Phi(-z / sqrt(2))
        name: wrong spread
        why: One arm's count has variance N/4, not N/2.
    hints:
      - How is one arm's count distributed if the split works?
      - Its standard deviation is half the square root of the total.
    headline: The split is {{z}} standard deviations out, so p = {{answer}}.
    solution: |
      Of {{total:,}} users, treatment should get {{total / 2:,}}, with standard deviation
      √{{total:,}}/2 = {{sqrt(total) / 2}}. It has {{excess:,}} too many, so z = {{z}} and p = {{answer}}.
      The chi-square statistic is z² = {{z^2:decimal}}.

      Look for users being lost or misassigned before you read any metric.
    sanity: A share of {{b / total:.2%}} looks harmless, but at this size chance moves it by only about {{1 / (2 * sqrt(total)):.2%}}.

  - id: lift-from-lost-users
    title: A lift made by the logging
    archetype: experiment
    patterns: [bayes]
    topic: chi-squared-tests
    difficulty: 3
    family: sample-ratio-mismatch
    kind: probability
    params:
      slow: [20%, 30%, 40%]
      lost: [25%, 50%]
      fast_rate: [20%, 30%]
      slow_rate: [5%, 10%]
    let:
      control: (1 - slow) * fast_rate + slow * slow_rate
      kept: 1 - slow * lost
      treated: (control - slow * lost * slow_rate) / kept
    where: treated > 1.04 * control
    question: |
      A new page has no effect on buying. Users on slow connections, {{slow}} of the
      total, buy at {{slow_rate}}; the rest buy at {{fast_rate}}. In treatment only, a bug drops
      a random {{lost}} of slow users from the logs entirely, whether or not they
      buy. In a very large test, what conversion rate do the logs show for
      treatment?
    answer: treated
    tolerance: 0.001
    model: |
      is_slow = flip(slow)
      given(not (is_slow and flip(lost)))
      return flip(slow_rate if is_slow else fast_rate)
    traps:
      - answer: control
        name: selection ignored
        why: That is the true rate. The missing users are all slow ones, who buy less often.
      - answer: control - slow * lost * slow_rate
        name: wrong denominator
        why: The dropped users leave the denominator too.
    cue: You see only the users who survive a filter, and the filter depends on their type.
    hints:
      - Out of 100 treated users, how many of each type are logged?
      - Divide the logged purchases by the logged users.
    headline: The logs over-represent fast users, so treatment shows {{answer:decimal}}.
    solution: |
      Of 100 treated users, {{100 * (1 - slow)}} fast and {{100 * slow * (1 - lost):decimal}} slow ones are logged. They make
      {{100 * (1 - slow) * fast_rate:decimal}} + {{100 * slow * (1 - lost) * slow_rate:decimal}} purchases, a rate of {{100 * treated * kept:decimal}}/{{100 * kept:decimal}} = {{answer:decimal}}.

      Control shows {{control:decimal}}, so a page that does nothing has a lift of {{treated / control - 1:.1%}}.
    sanity: Treatment logs only {{kept:%}} as many users as control, which a sample-ratio check would catch.

  - id: explain-too-good-to-be-true
    title: A suspiciously large win
    archetype: experiment
    patterns: []
    topic: chi-squared-tests
    difficulty: 3
    family: sample-ratio-mismatch
    kind: explain
    minutes: 3
    question: |
      A small change of wording shows a 25% lift in purchases, with p < 0.0001.
      Most changes on this site move purchases by under 1%. What do you check
      before you believe it?
    points:
      - An effect so far beyond the usual is more likely a fault than a discovery.
      - Test the sample ratio, and look for users lost from one arm.
      - Check that both arms log the metric alike, and look for bots and outliers.
      - Check that errors are computed on the unit that was randomised.
      - Look for pooling across a changed split, and for gaps that predate the test.
      - Rerun with a fresh randomisation.
    hints:
      - A tiny p-value makes chance a poor explanation. What does it not rule out?
    headline: A tiny p-value is no protection against bias, so audit the experiment and replicate.
    solution: |
      My prior says bug. I would test the arm sizes against the planned split, since
      a redirect or crash that drops weak buyers makes a lift. Then I would look for
      purchases logged twice, bots and a few extreme users.

      Next comes the analysis: sessions treated as independent, weeks with different
      splits pooled, or arms that differed before the start. If all is clean, I would
      rerun with a new salt.
    sanity: A logging fault gets more significant with more data, just as a real effect does.
