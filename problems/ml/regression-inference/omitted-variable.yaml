set: core
problems:
  - id: price-slope-without-quality
    title: Leaving out a variable
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 3
    family: omitted-variable
    kind: number
    params:
      a: [2, 3]
      b: [10, 20, 30]
      r: [0.5, 0.8]
      sp: [2, 4]
      sq: [1, 3]
    let:
      link: r * sq / sp
    where: abs(b * link - a) >= 1 and b * link <= 15
    question: |
      A product's sales are 200 − {{a}} × price + {{b}} × quality, plus independent
      noise. Across products, price has standard deviation {{sp}}, quality has standard
      deviation {{sq}}, and their correlation is {{r}}. With a huge sample, what slope do
      you get by regressing sales on price alone, with an intercept?
    answer: b * link - a
    model: |
      z = array(normal(size=6))
      quality = sq * z
      price = sp * (r * z + normal(0, sqrt(1 - r^2), size=6))
      sales = 200 - a * price + b * quality + normal(size=6)
      centred = price - mean(price)
      return sum(centred * sales), sum(centred^2)
    report: ratio
    known:
      - params: {a: 4, b: 7, r: 0.3, sp: 5, sq: 2}
        answer: -3.16000
      - params: {a: 1.5, b: 12, r: -0.6, sp: 3, sq: 4}
        answer: -11.1000
    traps:
      - answer: -a
        name: confounding ignored
        why: That is the effect at fixed quality. Left out, quality acts through its link with price.
      - answer: b * r - a
        name: correlation for slope
        why: The bias uses the slope of quality on price, which involves their spreads too.
    hints:
      - How much more quality goes with one more unit of price, on average?
      - Expand Cov(sales, price), and divide by the variance of price.
    headline: Price takes the credit for the quality that comes with it, so the slope is {{answer:decimal}}.
    solution: |
      The slope of quality on price is {{r}} × {{sq}}/{{sp}} = {{link:decimal}}. So a product that costs
      one unit more loses {{a}} sales directly, and gains {{b}} × {{link:decimal}} = {{b * link:decimal}} through quality.

      The regression reports the sum, −{{a}} + {{b * link:decimal}} = {{answer:decimal}}. It is fine for prediction,
      and wrong as the effect of changing a price.
    sanity: The bias vanishes if quality has no effect on sales or no correlation with price.

  - id: slope-across-two-plans
    title: One line through two clouds
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 4
    family: omitted-variable
    kind: number
    params:
      b: [1, 2]
      s: [1, 2]
      dx: [4, 6]
      dy: [10, 20]
    let:
      cov: dx * dy / 4 - b * s^2
      total: s^2 + dx^2 / 4
    where: cov / total > 0.5
    question: |
      Half of your customers are on a basic plan and half on premium. Within each
      plan, support calls have standard deviation {{s}}, and the least-squares slope of
      spending on calls is −{{b}}. Premium customers average {{dx}} more calls and {{dy}} more
      units of spending. What is the slope when you pool the plans and fit one line?
    answer: cov / total
    model: |
      premium = array(flip(size=4))
      own = array(normal(0, s, size=4))
      calls = 10 + dx * premium + own
      spending = 50 + dy * premium - b * own + normal(size=4)
      centred = calls - mean(calls)
      return sum(centred * spending), sum(centred^2)
    report: ratio
    known:
      - params: {b: 3, s: 1.5, dx: 5, dy: 12}
        answer: 0.970588
      - params: {b: 0.5, s: 4, dx: 3, dy: 25}
        answer: 0.589041
    traps:
      - answer: -b
        name: confounding ignored
        why: That is the slope within a plan. The gap between the plans tilts the pooled line.
      - answer: dy / dx
        name: within groups left out
        why: That is the line through the two plans' averages. The spread within plans counts too.
    hints:
      - Split both the variance of calls and the covariance into parts within and between plans.
      - Each plan's mean is half the gap away from the overall mean.
    headline: The pooled slope is a variance-weighted blend of the slopes within and between plans, {{answer}}.
    solution: |
      Within plans, calls have variance {{s^2}}, and covariance −{{b * s^2}} with spending.

      The plan means sit ±{{dx / 2}} calls and ±{{dy / 2}} units from the overall means. That
      adds {{dx^2 / 4}} to the variance and {{dx * dy / 4}} to the covariance.

      The slope is ({{dx * dy / 4}} − {{b * s^2}})/({{dx^2 / 4}} + {{s^2}}) = {{answer}}. Its sign is the opposite of
      the slope in either plan: Simpson's paradox.
    sanity: It lies between −{{b}} and {{dy / dx}}, the slope through the two means.

  - id: explain-least-squares-assumptions
    title: Which assumption buys what
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 3
    family: omitted-variable
    kind: explain
    minutes: 4
    question: |
      What does ordinary least squares assume? For each assumption, say what goes
      wrong when it fails: the coefficients, their standard errors, or neither.
    points:
      - Unbiased coefficients need errors with mean zero given the features.
      - Omitted confounders, noisy predictors and the wrong functional form break that, and more data does not help.
      - Errors that are correlated, or have unequal variances, leave the coefficients unbiased but the usual standard errors wrong.
      - Robust or clustered standard errors repair that.
      - Exact collinearity leaves no unique fit, while near collinearity only inflates variance.
      - Normal errors matter for exact small-sample tests, and the features need not be normal at all.
    hints:
      - Sort them into what you need for no bias, for right error bars and for exact tests.
    headline: Errors with mean zero given the features make the coefficients unbiased, and most of the other assumptions are about the error bars.
    solution: |
      The estimate is the true coefficients plus a linear function of the errors. If the
      errors have mean zero given the features, it is unbiased. A confounder left in the
      error, or noise in a predictor, spoils that at any sample size.

      The usual standard errors also need uncorrelated errors of equal variance, which
      make least squares the best linear unbiased estimator too. Without them, use robust
      or clustered standard errors.

      No feature may be an exact combination of the others. Normality comes last: in large
      samples the central limit theorem usually makes the coefficients normal anyway.
    sanity: Regressing on a single 0/1 feature just compares two means, which plainly needs no normal feature.
