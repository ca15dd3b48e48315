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
      # Only variances and covariances matter, so each shock takes two values.
      z = choice([-1, 1])
      price = sp * (z if flip((1 + r) / 2) else -z)
      sales = -a * price + b * sq * z + choice([-1, 1])
      return price * sales, price^2
    report: ratio
    known:
      - params: {a: 4, b: 7, r: 0.3, sp: 5, sq: 2}
        answer: -3.16000
      - params: {a: 1.5, b: 12, r: -0.6, sp: 3, sq: 4}
        answer: -11.1000
    traps:
      - answer: -a
        name: confounder ignored
        why: That is the effect at fixed quality. Left out, quality acts through its link with price.
      - answer: b * r - a
        name: covariance for correlation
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
    steps:
      - question: What is the slope of quality on price?
        topic: linear-regression
        answer: link
        why: It is the correlation times the ratio of the spreads.
      - question: How many extra sales come with one more unit of price, through quality?
        answer: b * link
        why: Each unit of quality adds {{b}}.
      - question: So what is the slope on price alone?
        answer: b * link - a
        why: Add the direct effect of price.
    general: Omitted variable bias is the omitted variable's coefficient times its slope on the included one.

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
        name: confounder ignored
        why: That is the slope within a plan. The gap between the plans tilts the pooled line.
      - answer: dy / dx
        name: one noise source ignored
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
    steps:
      - question: What is the variance of calls over all customers?
        answer: total
        why: It is {{s^2}} within plans, plus {{dx / 2}}² between them.
      - question: What is the covariance of calls and spending over all customers?
        topic: covariance
        answer: cov
        why: It is −{{b * s^2}} within plans, plus {{dx / 2}} × {{dy / 2}} between them.
      - question: So what is the pooled slope?
        answer: cov / total
        why: It is covariance over variance.
    general: The pooled slope averages the slopes within and between groups, weighted by the variance of x within and between them.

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

  - id: whose-effect-a-regression-reports
    title: Controls that reweight the answer
    archetype: ml
    patterns: []
    topic: regression-inference
    difficulty: 5
    family: omitted-variable
    kind: number
    params:
      big: [20%, 25%, 50%]
      rare: [5%, 10%]
      ta: [2, 4]
      tb: [12, 20]
    let:
      wa: big / 4
      wb: (1 - big) * rare * (1 - rare)
    question: |
      Large firms are {{big}} of your customers, and a random half of them get a discount, which
      raises their spend by {{ta}}. Of the small firms a random {{rare}} get it, and it raises
      their spend by {{tb}}. With a huge sample, you regress spend on a discount indicator and a
      size indicator, with an intercept and no interaction. What is the discount's coefficient?
    answer: (wa * ta + wb * tb) / (wa + wb)
    model: |
      # With a dummy for size, least squares compares pairs of firms of the same size.
      large = flip(big)
      first, second = flip(1/2 if large else rare), flip(1/2 if large else rare)
      effect = ta if large else tb
      return (first - second) * (effect * first - effect * second), (first - second)^2
    report: ratio
    known:
      - {params: {big: 0.2, rare: 0.1, ta: 2, tb: 12}, answer: 7.90164}
    traps:
      - answer: big * ta + (1 - big) * tb
        name: weights ignored
        why: That is the average effect. Least squares favours the group whose discount varies most.
      - answer: (big / 2 * ta + (1 - big) * rare * tb) / (big / 2 + (1 - big) * rare)
        name: weights ignored
        why: That is the effect on the treated.
    hints:
      - Which variation in the discount is left once size is held fixed?
      - The coefficient is the covariance within sizes over the variance within sizes.
    steps:
      - question: The coefficient uses only variation within a size. What is the variance of the discount indicator among small firms?
        answer: rare * (1 - rare)
        why: It is a 0/1 variable. Among large firms it is 1/4.
      - question: What is that variance averaged over all firms?
        answer: wa + wb
        why: Weight the sizes by their shares.
      - question: What is the covariance of spend and discount within a size, averaged likewise?
        topic: covariance
        answer: wa * ta + wb * tb
        why: In each size it is the effect times the indicator's variance.
      - question: So what is the coefficient?
        answer: (wa * ta + wb * tb) / (wa + wb)
        why: Divide the covariance by the variance.
    headline: Each size is weighted by how much its treatment varies, which gives {{answer:.2f}}.
    solution: |
      By the Frisch–Waugh theorem, the coefficient is the slope on the discount less its mean
      within each size. So each size's effect is weighted by its share times p(1 − p):
      {{wa:decimal}} for large firms and {{wb:decimal}} for small.

      That gives {{answer:.2f}}, against an average effect of
      {{big * ta + (1 - big) * tb:decimal}}, although no confounder is missing.
    general: With a dummy for each group, the coefficient is Σ n p(1 − p)τ/Σ n p(1 − p), where τ is a group's effect.
    sanity: If no small firm got the discount, they would get no weight at all.
