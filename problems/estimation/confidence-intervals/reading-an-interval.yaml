set: core
problems:
  - id: credible-interval-statement
    title: What a credible interval lets you say
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 2
    minutes: 1
    family: reading-an-interval
    kind: choice
    params:
      lo: [2, 3, 5]
      hi: [8, 9]
    question: |
      An analyst reports a 95% credible interval of {{lo}}% to {{hi}}% for a churn rate.
      Which statement follows from that?
    options:
      - text: Given this analyst's prior and model, and only these data, it lies there with probability 95%
        right: true
        why: A credible interval holds 95% of the posterior.
      - text: Whatever the true rate, 95% of intervals built in this way would contain it
        name: interval misread
        why: That is a confidence interval's promise. At a rate that the prior dislikes, coverage can be far lower.
      - text: Anyone who saw the same data should put 95% on the same range
        name: base rate ignored
        why: Someone with another prior would have another posterior.
      - text: Next month's observed churn is 95% likely to be in the range
        name: one noise source ignored
        why: An observed share adds sampling noise to the uncertainty about the rate.
    hints:
      - In a posterior, what is treated as uncertain, and what is held fixed?
    headline: A credible interval is a probability about the parameter, bought with a prior.
    solution: |
      A Bayesian holds the data fixed and puts probabilities on the rate. A
      frequentist holds the rate fixed and puts probabilities on the data, and so
      on the interval.

      Credible intervals cover 95% of the time on average over rates drawn from the
      prior, but not at each rate. With plenty of data and a smooth prior, the two
      kinds of interval nearly coincide.
    sanity: With no data, a credible interval is just the prior's, and it never covers a true rate that lies outside it.

  - id: what-coverage-promises
    title: What the 95% refers to
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 1
    minutes: 1
    family: reading-an-interval
    kind: choice
    params:
      lo: [31, 42, 56]
      width: [4, 6]
    question: |
      From a large random sample, a 95% confidence interval for mean order value
      runs from \${{lo}} to \${{lo + width}}. Which statement does that justify?
    options:
      - text: Of all intervals made this way, 95% contain the true mean
        right: true
        why: The level is the success rate of the procedure over repeated samples.
      - text: About 95% of orders are worth between \${{lo}} and \${{lo + width}}
        name: sd for standard error
        why: The interval is for the mean. Single orders vary far more.
      - text: About 95% of repeat samples would have a mean between \${{lo}} and \${{lo + width}}
        name: one noise source ignored
        why: This interval is itself off centre. On average it catches about 83% of repeat means.
      - text: Whatever you believed before, the mean is now 95% likely to be in this range
        name: interval misread
        why: A probability for the mean is a posterior, and depends on the prior.
    hints:
      - What changes from one sample to the next, the true mean or the interval?
    headline: The interval is random and the mean is fixed; 95% is how often the method succeeds.
    solution: |
      Before sampling, there is a 95% chance that the sample mean will land within
      1.96 standard errors of the truth, and so that the interval will cover it.

      This particular interval either covers or does not. A probability for that
      needs a prior; with a flat one it would be close to 95%, but with strong
      outside knowledge it could be quite different.
    sanity: A bigger sample shrinks the interval towards a point, which surely cannot hold 95% of orders.

  - id: pick-an-interval-method
    title: Choosing how to build the interval
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 2
    minutes: 1
    family: reading-an-interval
    kind: choice
    cases:
      - {target: a defect rate, data: 1 defect in 40 independent parts, best: wilson}
      - {target: a crash rate, data: no crashes in 60 independent runs, best: wilson}
      - {target: a mean weight, data: 6 independent and roughly normal weights, best: t}
      - {target: a mean voltage, data: 8 independent and roughly normal readings, best: t}
      - {target: the ratio of median to mean income, data: 5000 independent incomes, best: bootstrap}
      - {target: the interquartile range of load times, data: 3000 independent loads, best: bootstrap}
    question: |
      You need a 95% confidence interval for {{target}}, and have
      {{data}}. Nothing else is known. Which method suits best?
    options:
      - text: The Wilson score interval
        right: best == "wilson"
        name: wrong test
        why: It is for a proportion, and holds up with few successes or none.
      - text: The t interval for a mean
        right: best == "t"
        name: wrong test
        why: It is for the mean of roughly normal data, and allows for estimating the spread.
      - text: The percentile bootstrap
        right: best == "bootstrap"
        name: wrong test
        why: It handles awkward statistics in large samples. It is too narrow with few values or few events.
      - text: The estimate ± 1.96 s/√n
        name: approximation for exact
        why: It applies to a mean or proportion, and only with plenty of values or events.
    hints:
      - Is the target a proportion, a mean or something else? Is the sample informative enough to stand in for the population?
    headline: Wilson for proportions, t for small normal samples, and the bootstrap for awkward statistics with plenty of data.
    solution: |
      With few events, a standard error worked out from the observed share is
      unreliable, so use Wilson. With a few normal values, use t, which widens the
      interval for the uncertain spread. For a statistic with no handy standard
      error, resample, provided that the sample is large.

      Here the target is {{target}}, with {{data}}.
    sanity: The bootstrap is no cure for small samples. With no events observed, every resample has none, and the interval has no width.

  - id: baseline-inside-the-interval
    title: A baseline inside the interval
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 2
    family: reading-an-interval
    kind: choice
    minutes: 1
    params:
      base: [70, 75, 82]
      above: [5, 7]
    question: |
      A new process has a 95% confidence interval for its yield of {{base - 1}}% to
      {{base + above}}%. The old process is known to yield exactly {{base}}%. What should you
      conclude?
    options:
      - text: The data fit both no gain and a gain of several points
        right: true
        why: The interval allows changes from −1 to +{{above}} points.
      - text: The new process has been shown to yield the same as the old
        name: no evidence for no effect
        why: The interval contains {{base + above - 1}}% as well. Failing to rule out a value does not establish it.
      - text: The gain is significant at 5%, as most of the interval is above {{base}}%
        name: interval misread
        why: The matching two-sided test rejects only values outside the interval.
      - text: Every yield in the interval fits the data equally well
        name: interval misread
        why: Values near the centre fit better than those near the ends.
    hints:
      - Which values would a two-sided test at 5% fail to reject?
    headline: The baseline is not ruled out, and neither is a useful gain, so the result is inconclusive.
    solution: |
      A 95% interval holds the values that a two-sided 5% test would not reject.
      It contains {{base}}%, so the difference is not significant.

      It also reaches {{above}} points higher, and its centre is {{(above - 1) / 2}} points higher.
      If a gain like that matters, gather more data. Showing sameness would take
      an interval lying wholly within a margin too small to matter.
    sanity: A tiny sample gives an interval that contains almost any baseline, and plainly proves nothing.

  - id: explain-prediction-interval
    title: The mean delivery and the next delivery
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 2
    family: reading-an-interval
    kind: explain
    minutes: 2.5
    params:
      n: [100, 400]
      sd: [5, 10]
    question: |
      From {{n}} deliveries with standard deviation {{sd}} minutes, the 95% confidence
      interval for the mean time, in minutes, is 40 ± {{2 * sd / sqrt(n):decimal}}. A manager wants to
      promise customers that window. Explain the mistake, and what to quote
      instead.
    points:
      - The confidence interval is about the mean, not about a single delivery.
      - A prediction interval adds the variance of one delivery to that of the estimated mean.
      - For normal times it is about 40 ± {{2 * sd}} minutes.
      - More data shrink the confidence interval towards nothing, but not the prediction interval.
      - Prediction depends on the distribution's shape, so for skewed times use observed percentiles.
    hints:
      - If you knew the mean exactly, how well could you predict one delivery?
    headline: Customers get one delivery, not the average, so quote a prediction interval of about ±{{2 * sd}} minutes.
    solution: |
      The narrow interval says how well we know the average. A new delivery
      differs from our estimate for two independent reasons: its own variation,
      σ², and the estimate's error, σ²/n.

      For normal times, the 95% prediction interval is about
      40 ± 2 × {{sd}} × √(1 + 1/{{n}}), or ±{{2 * sd}} minutes. More data remove only the 1/n.

      No averaging makes a single delivery normal, and such times are usually
      skewed, so I would base the promise on observed percentiles.
    sanity: With normal times, only about {{2 * Phi(2 / sqrt(n + 1)) - 1:.0%}} of deliveries would arrive in the manager's window.
