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
      z: [2.2, 2.4, 2.5, 2.8, 3, 3.2]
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
      - {params: {total: 40000, z: 3}, answer: 0.0026998}
    traps:
      - answer: Phi(-z)
        name: one tail for two
        why: An excess in either arm would be as alarming.
      - answer: 2 * Phi(-z / sqrt(2))
        name: factor of two
        why: One arm's count has variance N/4, not N/2.
    hints:
      - How is one arm's count distributed if the split works?
      - Its standard deviation is half the square root of the total.
    headline: The split is {{z}} standard deviations out, so p = {{answer}}.
    solution: |
      Of {{total:,}} users, treatment should get {{total / 2:,}}, with standard deviation
      √{{total:,}}/2 = {{sqrt(total) / 2}}. It has {{excess:,}} too many, so z = {{z}} and p = {{answer}}.
      The chi-squared statistic is z² = {{z^2:decimal}}.

      Look for users being lost or misassigned before you read any metric.
    sanity: A share of {{b / total:.2%}} looks harmless, but at this size chance moves it by only about {{1 / (2 * sqrt(total)):.2%}}.
    general: For a planned even split with counts a and b, z = (b − a)/√(a + b), and χ² = z² on 1 degree of freedom.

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
    general: If a share f of users is lost and they convert at r, a true rate p is logged as (p − fr)/(1 − f).
    steps:
      - question: Of every 100 treated users, how many are logged, on average?
        answer: 100 * kept
        why: |
          Only slow users are dropped: {{lost}} of {{100 * slow}}.
      - question: How many purchases do those logged users make, on average?
        answer: 100 * treated * kept
        why: Apply each type's own rate to the number of that type who are logged.
      - question: What conversion rate do the logs show?
        kind: probability
        answer: treated
        why: The lost users leave both the numerator and the denominator.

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

  - id: case-video-landing-page
    title: A landing page that wins too easily
    archetype: experiment
    patterns: []
    topic: chi-squared-tests
    difficulty: 3
    family: sample-ratio-mismatch
    tags: [case]
    minutes: 13
    cases:
      - {base: 20%, lift: 5%}
      - {base: 20%, lift: 4%}
      - {base: 10%, lift: 5%}
    params:
      lost: [8%, 10%]
      fewer: [32, 48, 64]
    let:
      gap: base * lift
      n: 16 * base * (1 - base) / gap^2
      logged: n * (1 - lost)
      buyers: n * base
      size: 2 * (z_critical(0.05) + normal_quantile(0.8))^2 * base * (1 - base) / gap^2
    question: |
      A shop wants to add a video to its landing page, to win more customers. At present {{base}}
      of visitors buy, and a relative lift of {{lift}} would pay for the video. A server assigns
      each new visitor to the old page or the new with equal chance.
    parts:
      - question: |
          Which should be the primary metric?
        options:
          - text: Buyers per visitor assigned
            right: true
            why: The page cannot change this denominator, and the numerator is the goal.
          - text: Buyers per visitor whose page finishes loading
            name: selection ignored
            why: The video can change who gets that far.
          - text: Video plays per visitor assigned
            name: wrong metric
            why: The old page has no video, and plays are not sales.
          - text: Video plays per visitor whose page finishes loading
            name: wrong metric
            why: That measures neither sales nor a comparable group.
        solution: |
          Count the outcome that matters, over everyone who was randomised.
      - question: |
          About how many visitors does each arm need, for 80% power at the two-sided 5% level?
        answer: size
        unit: visitors per arm
        tolerance: 5%
        model: |
          # Home in on the size at which the power reaches 80%.
          users, step = 65536, 32768
          for attempt in range(16):
              users += step if z_power(gap, sqrt(2) * se_proportion(base, users)) < 0.8 else -step
              step /= 2
          return users
        model_tolerance: 0.1%
        known:
          - {params: {base: 0.2, lift: 0.05}, answer: 25116.4}
        traps:
          - answer: 2 * size
            name: total for per arm
            why: That is both arms together.
        solution: |
          The gap is {{gap:decimal}}, so the rule of 16 gives 16 ×
          {{base * (1 - base):decimal}}/{{gap:decimal}}² = {{n:,}}. Unrounded z values give
          {{round(answer):,}}.
      - question: |
          The dashboard counts a visitor once the page has loaded. It shows {{n:,}} visitors and
          {{buyers:,}} buyers for the old page, and {{logged:,}} visitors and {{buyers - fewer:,}}
          buyers for the new: a lift of {{(buyers - fewer) / logged / base - 1:.1%}}. What is the
          chi-squared statistic for the visitor counts against the planned split?
        answer: (n - logged)^2 / (n + logged)
        tolerance: 1%
        model: |
          # The squared imbalance, over its mean when the split works.
          old_page = binomial(n + logged, 1/2)
          return (n - logged)^2, (2 * old_page - n - logged)^2
        report: ratio
        known:
          - {params: {base: 0.2, lift: 0.04, lost: 0.1}, answer: 210.53}
        traps:
          - answer: (n - logged)^2 / n
            name: estimate taken as truth
            why: Each arm is expected to have half of the total, not the other arm's count.
        solution: |
          Each arm should have {{(n + logged) / 2:,}} and is {{(n - logged) / 2:,}} away, so χ² = 2 ×
          {{(n - logged) / 2:,}}²/{{(n + logged) / 2:,}} = {{answer:.1f}}. The 5% point is 3.84, so
          the split is certainly broken.
      - question: |
          The server's own log shows that {{n:,}} visitors were assigned to each page. The missing
          ones left before the video loaded, and bought nothing. What is the relative change in buyers
          per visitor assigned, as a fraction (−0.1 for a fall of 10%)?
        answer: -fewer / buyers
        tolerance: 2%
        model: |
          visitor = die(n)
          old = visitor <= buyers
          new = visitor <= buyers - fewer
          return new - old, old
        report: ratio
        traps:
          - answer: (buyers - fewer) / logged / base - 1
            name: selection ignored
            why: That leaves out the visitors whom the video drove away.
        solution: |
          The denominators are equal, so the change is −{{fewer}}/{{buyers:,}} = {{answer:decimal}}.
      - question: |
          That change has a 95% margin of about {{1.96 * sqrt(2 * (1 - base) / buyers):.1%}} either
          way. What do you tell the team?
        options:
          - text: Do not launch. Harm is not shown, but a lift of {{lift}} is ruled out
            right: true
            why: The interval holds zero, and its top is below the lift that would pay.
          - text: Do not launch. The video is shown to lower sales
            name: estimate taken as truth
            why: The fall is well within the margin.
          - text: Launch. Those who saw the page bought more, and sales did not clearly fall
            name: selection ignored
            why: Their rate is higher because non-buyers were filtered out.
          - text: Run for longer. The test cannot yet rule out a lift of {{lift}}
            name: interval misread
            why: The top of the interval is already below that.
        solution: |
          The dashboard's win came from losing non-buyers. Count visitors at assignment, and test
          again only if the page can be made faster.
    hints:
      - Who is in each denominator, and could the treatment have changed that?
      - Check the split before reading any metric.
    headline: The arms' counts expose a filter on the new page, and without it the lift is gone.
    sanity: The new page had fewer buyers from the same traffic, so it cannot have raised conversion in this sample.
