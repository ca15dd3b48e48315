set: core
problems:
  - id: what-a-test-is-worth
    title: The value of testing an idea
    archetype: experiment
    patterns: [bayes]
    topic: multiple-testing
    difficulty: 4
    family: winners-curse
    kind: number
    follow_up: best-variant-overstated
    params:
      tau: [2, 3, 4]
      se: [2, 3, 4]
    let:
      v: tau^2 + se^2
    question: |
      The true lifts of your team's ideas are normal with mean 0 and standard
      deviation {{tau}} points. A test measures the lift with independent normal error
      of standard deviation {{se}} points. You launch an idea if its measured lift is
      positive, and otherwise gain nothing. What is the expected true gain per
      idea tested, in points?
    answer: tau^2 / sqrt(2 * pi * v)
    unit: percentage points
    tolerance: 1%
    model: |
      lift = normal(0, tau)
      measured = lift + normal(0, se)
      return lift if measured > 0 else 0
    traps:
      - answer: sqrt(v / (2 * pi))
        name: estimate taken as truth
        why: That is the measured gain, part of which is noise.
      - answer: tau / sqrt(2 * pi)
        name: hindsight assumed
        why: That is the gain with a perfect test.
      - answer: 2 * tau^2 / sqrt(2 * pi * v)
        name: wrong denominator
        why: That is per idea launched, and only half are.
    cue: You act on a noisy reading of a quantity whose prior spread is given.
    hints:
      - Given a measured lift x, what is the expected true lift?
      - For a centred normal X with standard deviation s, the mean of max(X, 0) is s/√(2π).
    headline: Shrink the measured gain by the signal's share of the variance, to get {{answer}} points.
    solution: |
      The measured lift X has variance {{tau^2}} + {{se^2}} = {{v}}. Given X, the true lift has mean
      {{tau^2 / v}} × X.

      The measured gain per idea is E[max(X, 0)] = √({{v}}/(2π)) = {{sqrt(v / (2 * pi))}}, so the true gain is
      {{tau^2 / v}} × {{sqrt(v / (2 * pi))}} = {{answer}}. Ideas worth nothing on average pay once you can choose.
    sanity: It is below the {{tau / sqrt(2 * pi):.3f}} of a perfect test, and tends to zero as the noise grows.
    general: With lifts N(0, τ²) and error N(0, s²), launching the positive readings gains τ²/√(2π(τ² + s²)) per idea tested.
    steps:
      - question: Across ideas, what is the variance of the measured lift?
        answer: v
        why: The true lift and the error are independent.
      - question: Counting 0 for ideas that are not launched, what is the expected measured gain per idea, in points?
        answer: sqrt(v / (2 * pi))
        unit: percentage points
        why: For a centred normal with standard deviation s, E[max(X, 0)] = s/√(2π).
      - question: Given a measured lift, what fraction of it do you expect to be real?
        answer: tau^2 / v
        why: It is the signal's share of the variance.
        topic: bayesian-inference
      - question: What is the expected true gain per idea tested, in points?
        answer: tau^2 / sqrt(2 * pi * v)
        unit: percentage points
        why: The same fraction applies to every reading, and so to their mean.

  - id: best-variant-overstated
    title: The best of three disappoints
    archetype: experiment
    patterns: [bayes, symmetry]
    topic: multiple-testing
    difficulty: 4
    family: winners-curse
    kind: number
    params:
      tau: [2, 3, 4]
      se: [2, 3, 4]
    let:
      v: tau^2 + se^2
      top: 3 * sqrt(v) / (2 * sqrt(pi))
    question: |
      Three ideas have independent true lifts, normal with mean 0 and standard
      deviation {{tau}} points. Each is measured with its own independent normal error
      of standard deviation {{se}} points. You pick the one with the highest measured
      lift. By how many points does its measured lift exceed its true lift, on
      average?
    answer: top * se^2 / v
    unit: percentage points
    tolerance: 1%
    model: |
      lifts = array(normal(0, tau, size=3))
      measured = lifts + normal(0, se, size=3)
      best = argmax(measured)
      return measured[best] - lifts[best]
    traps:
      - answer: 0
        name: selection ignored
        why: Each error has mean zero, but the winner was chosen partly for its error.
      - answer: 3 * se / (2 * sqrt(pi))
        name: special case for general
        why: That is the largest of three errors, which is right only if the true lifts are all equal.
    cue: A noisy reading is selected for being high, and the spread of the truth behind it is given.
    hints:
      - Given a measured lift x, how much of it do you expect to be error?
      - You need the mean of the largest of three normals. Their range is half the sum of the three pairwise distances.
    headline: The noise's share of the variance times the expected top reading, {{answer}} points.
    solution: |
      Readings have variance s² = {{tau^2}} + {{se^2}} = {{v}}. Given all three, the expected error in a
      reading x is {{se^2 / v}} × x, however it was picked.

      Two readings differ by 2s/√π on average. The range of three is half the sum of
      the three distances, with mean 3s/√π. By symmetry the maximum averages half of
      that: 3√{{v}}/(2√π) = {{top}}.

      The overstatement is {{se^2 / v}} × {{top}} = {{answer}} points.
    sanity: It vanishes with a perfect test. If the ideas were identical, all of the winner's lift would be error.
    general: The overstatement is cs²/√(τ² + s²), where c is the mean of the largest of k standard normals. For k = 3, c = 3/(2√π).
    steps:
      - question: Given a measured lift, what fraction of it do you expect to be error?
        answer: se^2 / v
        why: It is the noise's share of the variance, however the reading was picked.
        topic: bayesian-inference
      - question: What is the expected distance between two of the readings, in points?
        answer: 2 * sqrt(v / pi)
        unit: percentage points
        why: Their difference is normal with variance {{2 * v}}, and a centred normal's mean size is its standard deviation times √(2/π).
      - question: Three pairwise distances add to twice the range. What is the expected highest reading, in points?
        answer: top
        unit: percentage points
        why: The range averages 3/2 of one distance, and by symmetry the highest reading averages half the range.
      - question: What is the expected overstatement, in points?
        answer: top * se^2 / v
        unit: percentage points
        why: Apply the error's fraction to the highest reading.

  - id: significant-estimates-exaggerate
    title: The winner's curse
    archetype: experiment
    patterns: []
    topic: multiple-testing
    difficulty: 4
    family: winners-curse
    kind: number
    params:
      effect: [3, 4, 5]
      sd: [20, 30]
      n: [100, 225]
    let:
      se: sd / sqrt(n)
      a: 1.645 - effect / se
      tail: Phi(-a)
      height: normal_pdf(a)
    where: effect / se < 2.4 and abs(a) > 0.1
    question: |
      A patch truly saves {{effect}} ms per request on average. You measure the saving on
      {{n}} independent requests; each measurement is normal with known standard
      deviation {{sd}} ms. The average saving is reported only if it is more than
      1.645 standard errors above zero. Given that it is reported, what is its
      expected value, in ms?

      At {{a:.3f}}, the standard normal density is {{height:.4f}} and its CDF is {{1 - tail:.4f}}.
    answer: effect + se * height / tail
    unit: ms
    tolerance: 1%
    model: |
      average = normal(n * effect, sd * sqrt(n)) / n
      given(average > 1.645 * sd / sqrt(n))
      return average
    traps:
      - answer: effect
        name: selection ignored
        why: The average is unbiased over all runs, but the low ones are never reported.
      - answer: effect + se * height
        name: joint for conditional
        why: The tail's contribution must be divided by the chance of being in the tail.
    hints:
      - Write the average as the truth plus noise. Which values of the noise get reported?
      - The integral of zφ(z) from a to infinity is φ(a).
    headline: The truth plus the mean of the noise that survives the filter, {{answer}} ms.
    solution: |
      The standard error is {{sd}}/√{{n}} = {{se:decimal}}, so the average is {{effect}} + {{se:decimal}}Z with Z
      standard normal. It is reported when Z > a = 1.645 − {{effect / se:decimal}} = {{a:.3f}}.

      Since φ′(z) = −zφ(z), E[Z | Z > a] = φ(a)/(1 − Φ(a)) = {{height:.4f}}/{{tail:.4f}} = {{height / tail}}.

      The reported saving averages {{effect}} + {{se:decimal}} × {{height / tail}} = {{answer}} ms, which is
      {{answer / effect - 1:.0%}} too high. The lower the power, the worse the exaggeration.
    sanity: It exceeds both the truth and the reporting threshold of {{1.645 * se:.2f}} ms.
    general: An estimate N(δ, SE²) that is reported only above z standard errors averages δ + SE × φ(a)/(1 − Φ(a)), where a = z − δ/SE.
    steps:
      - question: Write the average as {{effect}} plus Z standard errors. Above what value of Z is it reported?
        answer: a
        unit: standard errors
        why: The truth supplies {{effect / se:decimal}} of the 1.645 standard errors that are needed.
      - question: What is the mean of Z, given that it is above that value?
        answer: height / tail
        unit: standard errors
        why: The integral of zφ(z) over the tail is the density at its edge. Divide by the tail's probability.
      - question: What is the expected reported saving, in ms?
        answer: effect + se * height / tail
        unit: ms
        why: Add that many standard errors, of {{se:decimal}} ms each, to the truth.

  - id: explain-wins-that-shrink
    title: Why the wins do not add up
    archetype: experiment
    patterns: []
    topic: multiple-testing
    difficulty: 3
    family: winners-curse
    kind: explain
    minutes: 3
    question: |
      Last year a team launched twelve significant winners, whose measured lifts
      add up to 18%. A year-long holdout shows a total gain of 6%. No test had a
      bug. Why might that be, and what would you change?
    points:
      - Launching only significant results selects estimates with lucky noise.
      - The exaggeration is worst when power is low.
      - Some winners are false positives, more so if few ideas work.
      - Effects can also fade or overlap, and the holdout has its own error.
      - Remedies include more power, shrinking estimates, and measuring winners again on fresh users.
    hints:
      - Each estimate is unbiased before you look at it. What about those that pass the filter?
    headline: Estimates chosen for being large are too large on average.
    solution: |
      Each measured lift is the truth plus noise, and a test passes more easily when
      the noise is positive. So the launched lifts are biased upwards, most of all
      in underpowered tests, and some are wholly false. Novelty and overlap between
      features can widen the gap, and I would check the holdout's interval too.

      I would size tests for realistic effects, shrink estimates towards the average
      of past tests, and quote impact from a rerun or a holdout.
    sanity: If no idea worked, the launched winners would still all show positive lifts.

  - id: best-model-drop-on-test
    title: How far the winner falls
    archetype: ml
    patterns: [bayes]
    topic: multiple-testing
    difficulty: 4
    family: winners-curse
    kind: number
    cue: You see a noisy score and need the true quality behind it, with a known spread of qualities.
    cases:
      - {k: 5, c: 1.163}
      - {k: 10, c: 1.539}
      - {k: 20, c: 1.867}
    params:
      tau: [0.3, 0.4, 0.6]
      s: [0.3, 0.4, 0.8]
    let:
      total: tau^2 + s^2
    question: |
      The true accuracies of {{k}} models are independent draws from one normal
      distribution with standard deviation {{tau}} points. Each validation score
      adds independent normal noise with mean 0 and standard deviation {{s}}
      points. You pick the best validation score. By how many points do you
      expect that model's score to drop on a fresh test set? The largest of
      {{k}} independent standard normals has mean {{c}}.
    answer: c * s^2 / sqrt(total)
    unit: percentage points
    tolerance: 2%
    model: |
      true = array(normal(0, tau, size=k))
      scores = true + normal(0, s, size=k)
      best = argmax(scores)
      return scores[best] - true[best]
    traps:
      - answer: c * s
        name: special case for general
        why: That holds if all the models are equally good. Here the winner need not be the luckiest.
      - answer: c * sqrt(total)
        name: regression to mean ignored
        why: That is the winner's whole lead over the average model. Part of it is real.
    hints:
      - How far above the average is the best validation score?
      - Given a model's score, what share of its lead do you expect to be noise? Does being picked tell you any more?
    headline: The noise's share of the variance is also its share of the winner's lead, {{answer:decimal}} points.
    solution: |
      Validation scores have variance {{tau}}² + {{s}}² = {{total:decimal}}, so the best leads the
      population mean by {{c}} × √{{total:decimal}} = {{c * sqrt(total):decimal}} on average.

      Given any model's score, its expected noise is its lead times
      {{s^2:decimal}}/{{total:decimal}}. The choice depends only on the scores, so this holds for
      the winner too.

      A fresh test is unbiased for true accuracy, so the expected drop is
      {{c * sqrt(total):decimal}} × {{s^2:decimal}}/{{total:decimal}} = {{answer:decimal}} points.
    sanity: With no real differences the whole lead is lost, and with no noise none of it is.
    general: The expected drop is cs²/√(τ² + s²), with true spread τ, noise s, and c the mean of the largest of k standard normals.
    steps:
      - question: What is the standard deviation of the validation scores across models, in points?
        answer: sqrt(total)
        unit: percentage points
        why: The variances of true accuracy and noise add.
      - question: How far above the population's mean do you expect the best score to be, in points?
        answer: c * sqrt(total)
        unit: percentage points
        why: It is {{c}} of those standard deviations.
      - question: What fraction of a model's lead do you expect to be noise?
        answer: s^2 / total
        why: It is the noise's share of the variance.
        topic: bayesian-inference
      - question: What is the expected drop, in points?
        answer: c * s^2 / sqrt(total)
        unit: percentage points
        why: A fresh test set keeps the real part of the lead, and none of the luck.

  - id: explain-best-of-many-backtests
    title: The best of 500 backtests
    archetype: experiment
    patterns: []
    topic: multiple-testing
    difficulty: 4
    family: winners-curse
    kind: explain
    minutes: 4
    question: |
      A researcher tried 500 variations of a trading rule on the same ten years of data. The best
      has a t statistic of 3.1. Design a way to decide whether it is real, and how much of its
      return to expect.
    points:
      - The best of 500 independent useless rules would have a t of about 3.
      - Count every variation tried, including those abandoned.
      - The variations are correlated, so Bonferroni is valid but too harsh.
      - Simulate the whole search on data with no signal, keeping the dependence, and compare the maxima.
      - Confirm the frozen rule once, on data that played no part in the search.
      - Expect a lower return even if it is real, and shrink the estimate.
    hints:
      - What would the same search have found in pure noise?
    headline: Judge the search and not its winner, then confirm on untouched data.
    solution: |
      The largest of 500 independent standard normals averages about 3, so 3.1 alone shows little.
      But similar rules are not 500 separate chances, and Bonferroni's one-sided bar of
      {{z_critical(0.05 / 500, sides=1):.1f}} would be too strict.

      I would subtract each rule's mean return, resample blocks of days for all the rules
      together, and record the best t each time. The share of those maxima above 3.1 is a p-value
      for the whole search. It is honest only if every rule tried is included.

      Then I would freeze the rule and run it once on later data, or with small stakes, after
      costs. I would size it on a return shrunk well towards zero, since it was picked partly for
      its luck.
    sanity: If all 500 rules were identical, the simulation would give the ordinary single-test p-value.
