set: core
problems:
  - id: rent-slope-from-correlation
    title: A slope from a correlation
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 1
    family: slope-and-correlation
    kind: number
    params:
      r: [0.5, 0.6, 0.8]
      sx: [10, 20, 25]
      sy: [200, 300, 400]
    question: |
      Across flats, floor area has standard deviation {{sx}} m² and monthly rent has
      standard deviation \${{sy}}. Their correlation is {{r}}. What is the
      least-squares slope for predicting rent from area, in dollars per m²?
    answer: r * sy / sx
    model: |
      # Least squares through pairs of points, each weighted by its squared run.
      z = normal(size=2)
      area = sx * z
      rent = sy * (r * z + normal(0, sqrt(1 - r^2), size=2))
      run = area[1] - area[0]
      return run * (rent[1] - rent[0]), run^2
    report: ratio
    known:
      - params: {r: 0.35, sx: 12, sy: 250}
        answer: 7.29167
      - params: {r: -0.7, sx: 30, sy: 110}
        answer: -2.56667
    traps:
      - answer: sy / sx
        name: regression to mean ignored
        why: That moves rent a whole standard deviation for each one of area, as if the correlation were 1.
      - answer: r
        name: correlation for slope
        why: The correlation is the slope only when both variables have the same spread.
    hints:
      - The slope is a covariance over a variance.
      - The covariance is the correlation times both standard deviations.
    headline: The correlation times the ratio of the spreads, {{answer:decimal}}.
    solution: |
      The covariance is {{r}} × {{sx}} × {{sy}} = {{r * sx * sy}}. Dividing by the variance of
      area, {{sx^2}}, gives {{answer:decimal}} dollars per m².

      One standard deviation more area predicts {{r}} of a standard deviation more rent.
    sanity: The units come out as dollars over m², and a correlation of 0 would give a flat line.
    follow_up: rent-regression-reversed

  - id: rent-regression-reversed
    title: The regression the other way round
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 2
    family: slope-and-correlation
    kind: number
    params:
      r: [0.5, 0.6, 0.8]
      sx: [10, 20, 25]
      sy: [200, 300, 400]
    let:
      b: r * sy / sx
    question: |
      Regressing monthly rent on floor area, with an intercept, gives a slope of
      \${{b:.2f}} per m² and an R² of {{r^2:decimal}}. You now regress area on rent, for the same
      flats. How many more m² does that line predict for \$100 more rent?
    answer: 100 * r^2 / b
    model: |
      area = normal(0, sx, size=2)
      rent = b * area + normal(0, sy * sqrt(1 - r^2), size=2)
      run = rent[1] - rent[0]
      return 100 * run * (area[1] - area[0]), run^2
    report: ratio
    known:
      - params: {r: 0.35, sx: 12, sy: 250}
        answer: 1.68000
      - params: {r: 0.7, sx: 30, sy: 110}
        answer: 19.0909
    traps:
      - answer: 100 / b
        name: line inverted
        why: That reads the first line backwards. The second regression minimises errors in the other direction.
      - answer: 100 * r / b
        name: r for r squared
        why: Each slope carries a factor of r, so their product is r².
    hints:
      - Write each slope in terms of the correlation and the two standard deviations.
      - What is the product of the two slopes?
    headline: The two slopes multiply to R², so the answer is {{answer:decimal}} m².
    solution: |
      The slopes are Cov/Var(area) and Cov/Var(rent). Their product is the squared
      correlation, {{r^2:decimal}}.

      So the reverse slope is {{r^2:decimal}}/{{b:decimal}} m² per dollar, or {{answer:decimal}} m² per \$100.
    sanity: The two lines coincide only when R² is 1.

  - id: r-squared-of-the-true-line
    title: The R² of a perfect model
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 2
    family: variance-explained
    kind: probability
    params:
      b: [2, 3]
      sx: [1, 2, 3]
      noise: [4, 5, 8]
    let:
      signal: b^2 * sx^2
    question: |
      Sales are 50 + {{b}}x plus independent noise with standard deviation {{noise}}. The
      advertising spend x has standard deviation {{sx}}. With a huge sample, what R²
      does a regression of sales on x reach?
    answer: signal / (signal + noise^2)
    model: |
      x = normal(10, sx, size=4)
      fitted = 50 + b * x
      sales = fitted + normal(0, noise, size=4)
      return var(sales) - var(sales - fitted), var(sales)
    report: ratio
    known:
      - params: {b: 1.5, sx: 4, noise: 7}
        answer: 0.423529
      - params: {b: 5, sx: 0.5, noise: 2}
        answer: 0.609756
    traps:
      - answer: b * sx / (b * sx + noise)
        name: sds added
        why: R² is a share of the variance, and standard deviations do not add.
      - answer: sqrt(signal / (signal + noise^2))
        name: r for r squared
        why: That is the correlation. R² is its square.
    hints:
      - A huge sample finds the true line. What variance is left around it?
      - Split the variance of sales into the part from x and the part from noise.
    headline: Signal variance over total variance, {{answer}}.
    solution: |
      The line contributes variance {{b}}² × {{sx^2}} = {{signal}} and the noise {{noise^2}}. They are
      independent, so R² = {{signal}}/({{signal}} + {{noise^2}}) = {{answer}}.
    sanity: The model is exactly right, yet R² is below 1. A wider range of spending would raise it with no change in the line.

  - id: two-signals-joint-r-squared
    title: R² from two correlated signals
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 4
    family: variance-explained
    kind: probability
    params:
      r1: [0.5, 0.6]
      r2: [0, 0.1, 0.4]
      rho: [-0.2, 0.5, 0.6]
    let:
      extra: (r2 - rho * r1)^2 / (1 - rho^2)
    where: extra > 0.02 and abs(extra - r2^2) > 0.02
    question: |
      Signal A has correlation {{r1}} with a return, and signal B has correlation
      {{r2}} with it. The correlation between A and B is {{rho}}. With a huge sample,
      what is the R² of a linear regression of the return on both signals?
    answer: r1^2 + extra
    model: |
      # Fit a small sample. The residual variance, corrected for two slopes, is unbiased.
      y = normal(size=10)
      u = normal(size=10)
      link = (rho - r1 * r2) / sqrt(1 - r1^2)
      a = r1 * y + sqrt(1 - r1^2) * u
      b = r2 * y + link * u + normal(0, sqrt(1 - r2^2 - link^2), size=10)
      det = sum(a * a) * sum(b * b) - sum(a * b)^2
      on_a = (sum(b * b) * sum(a * y) - sum(a * b) * sum(b * y)) / det
      on_b = (sum(a * a) * sum(b * y) - sum(a * b) * sum(a * y)) / det
      return 1 - sum((y - on_a * a - on_b * b)^2) / 8
    known:
      - params: {r1: 0.3, r2: 0.45, rho: -0.4}
        answer: 0.476786
      - params: {r1: 0.7, r2: 0.2, rho: 0.65}
        answer: 0.602597
    traps:
      - answer: r1^2 + r2^2
        name: covariance left out
        why: Separate R² values are sure to add only when the predictors are uncorrelated.
      - answer: r1^2
        name: partial effect ignored
        why: That is A alone. The part of B that A cannot predict is still correlated with the return.
    hints:
      - Standardise everything and fit A first. What is new in B?
      - The residual B − ρA is uncorrelated with A. Find its variance and its covariance with the return.
    headline: A explains {{r1^2:decimal}}, and the part of B that is new adds {{extra:decimal}}, making {{answer:decimal}}.
    solution: |
      Give every variable variance 1, and write ρ = {{rho}}. A alone explains {{r1}}² = {{r1^2:decimal}}.

      The residual B − ρA is uncorrelated with A. It has variance 1 − ρ² = {{1 - rho^2:decimal}} and
      covariance {{r2}} − ρ × {{r1}} = {{r2 - rho * r1:decimal}} with the return. So it explains a further
      ({{r2 - rho * r1:decimal}})²/{{1 - rho^2:decimal}} = {{extra:decimal}}.

      Uncorrelated parts add, so R² = {{answer:decimal}}.
    sanity: R² cannot fall below {{r1^2:decimal}}. Even a signal uncorrelated with the return can raise it, by cancelling noise in A.

  - id: r-squared-from-junk-features
    title: The R² of pure noise
    archetype: ml
    patterns: [symmetry]
    topic: regression
    difficulty: 4
    family: fitting-noise
    kind: probability
    cue: The target is pure noise, so it favours no direction over any other.
    params:
      n: [9, 11, 13, 16]
      k: 2..5
    question: |
      With {{n}} rows, you regress a target on {{k}} features and an intercept, by least
      squares, with no exact collinearity. The targets are in fact independent
      draws from one normal distribution, unrelated to the features. What is the
      expected R² on the training data?
    answer: k / (n - 1)
    model: |
      # Any features will do. These mark one row each, which is then fitted exactly.
      y = normal(size=n)
      return 1 - (n - k) * var(y[k:]) / (n * var(y))
    known:
      - params: {n: 8, k: 3}
        answer: 0.428571
      - params: {n: 20, k: 6}
        answer: 0.315789
    traps:
      - answer: 0
        name: overfitting ignored
        why: That is the population value. In a sample, every feature fits a little of the noise.
      - answer: k / n
        name: off by one
        why: The intercept uses one dimension, so the centred targets have {{n - 1}}.
    hints:
      - Think of the centred targets as a vector. In how many dimensions does it lie?
      - R² is the share of its squared length that falls in the span of the centred features.
    headline: The features take {{k}} of {{n - 1}} interchangeable dimensions, so R² averages {{answer}}.
    solution: |
      Centring leaves the targets in a space of {{n - 1}} dimensions, where normal noise
      points in a uniformly random direction.

      Choose perpendicular axes so that the first {{k}} span the centred features. The
      axes' shares of the squared length sum to 1 and are alike, so each averages
      1/{{n - 1}}. R² is the sum of {{k}} of them, with mean {{answer}}.
    sanity: With {{n - 1}} features the fit is perfect. Adjusted R² removes exactly this bias.
    follow_up: training-error-optimism

  - id: training-error-optimism
    title: How much training error flatters
    archetype: ml
    patterns: [linearity]
    topic: regression
    difficulty: 4
    family: fitting-noise
    kind: number
    cue: Each error is an expected sum of squares, which can be added up one direction at a time.
    params:
      n: [9, 11, 13, 16]
      k: 2..5
    let:
      p: k + 1
    question: |
      With {{n}} rows, you regress a target on {{k}} features and an intercept, by least squares,
      with no exact collinearity. The truth is linear, plus independent noise of
      mean 0 and constant variance. You then test on new targets at the same {{n}}
      feature rows, with fresh noise. What is the expected test mean squared error
      divided by the expected training mean squared error?
    answer: (n + p) / (n - p)
    model: |
      # Any features will do. These mark one row each, which is then fitted exactly.
      y = normal(size=n)
      fitted = [y[i] if i < k else mean(y[k:]) for i in range(n)]
      fresh = normal(size=n)
      return sum((fresh - fitted)^2), sum((y - fitted)^2)
    report: ratio
    known:
      - params: {n: 7, k: 1}
        answer: 1.80000
      - params: {n: 10, k: 6}
        answer: 5.66667
    traps:
      - answer: n / (n - p)
        name: estimation error left out
        why: That compares training error with the noise alone. On the test, the fitted line's own error counts too.
      - answer: (n + k) / (n - k)
        name: off by one
        why: The intercept is fitted too, which makes {{p}} coefficients.
    hints:
      - The fit is a projection. How much of the noise does it absorb?
      - The absorbed noise is missing from the training residuals. What does it do on the test?
    headline: The noise absorbed by {{p}} coefficients lowers one error and raises the other, for a ratio of {{answer}}.
    solution: |
      The noise has expected squared length σ² along each of {{n}} perpendicular axes.
      The fit absorbs {{p}} of them, so the training residuals have an expected sum of
      squares of {{n - p}}σ².

      That absorbed noise is the fit's error, worth {{p}}σ². The test adds independent
      noise worth {{n}}σ², making {{n + p}}σ².

      The ratio is {{n + p}}/{{n - p}} = {{answer:decimal}}.
    sanity: The sums of squares differ by 2σ² for each coefficient, which is the penalty behind Mallows' Cp and AIC.

  - id: price-slope-without-quality
    title: Leaving out a variable
    archetype: ml
    patterns: []
    topic: regression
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
      z = normal(size=6)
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
    topic: regression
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
      premium = flip(size=4)
      own = normal(0, s, size=4)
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

  - id: collinear-feature-standard-error
    title: The cost of a near-duplicate feature
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 3
    family: slope-precision
    kind: number
    params:
      se: [0.3, 0.6, 1.2]
      rho: [0.6, 0.8, 0.9, 0.96]
    question: |
      The true model is linear in x, with independent noise of known, constant
      variance. The slope on x has standard error {{se}}. You add a second feature,
      which has no effect of its own but has correlation {{rho}} with x in your
      sample. What is the standard error of the slope on x now?
    answer: se / sqrt(1 - rho^2)
    model: |
      # Four rows, on which the slope of x alone has the stated standard error.
      x = repeat([1, -1], [2, 2])
      z = rho * x + sqrt(1 - rho^2) * repeat([1, -1, 1], [1, 2, 1])
      y = 3 * x + normal(0, 2 * se, size=4)
      det = sum(x * x) * sum(z * z) - sum(x * z)^2
      return (sum(z * z) * sum(x * y) - sum(x * z) * sum(z * y)) / det
    report: sd
    known:
      - params: {se: 0.5, rho: 0.7}
        answer: 0.700140
      - params: {se: 2, rho: -0.95}
        answer: 6.40513
    traps:
      - answer: se / (1 - rho^2)
        name: variance for sd
        why: That factor inflates the variance. The standard error grows by its square root.
      - answer: se
        name: collinearity ignored
        why: The regression does not know that the new feature is useless, and must tell the two apart.
    hints:
      - With both features in, which variation in x identifies its slope?
      - Only the part of x that the other feature cannot predict. What share of its variance is that?
    headline: Only a share {{1 - rho^2:decimal}} of the variance of x is still usable, so the standard error is {{answer:decimal}}.
    solution: |
      In a multiple regression, the slope on x is fitted to the residual of x on the
      other features. That residual keeps 1 − {{rho}}² = {{1 - rho^2:decimal}} of the variance of x.

      A slope's variance is inversely proportional to the variance of its feature,
      so the standard error becomes {{se}}/√{{1 - rho^2:decimal}} = {{answer:decimal}}.
    sanity: An uncorrelated feature costs nothing here, and an exact copy makes the slope unidentifiable.

  - id: slope-from-two-doses
    title: The precision of a slope
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 2
    family: slope-precision
    kind: number
    params:
      n: [16, 36, 100]
      dose: [4, 5, 10]
      sd: [3, 6, 12]
    question: |
      Crop yield is linear in fertiliser, plus independent noise with standard
      deviation {{sd}} kg. Of {{n}} plots, half get no fertiliser and half get {{dose}} litres.
      What is the standard error of the least-squares slope, in kg per litre?
    answer: 2 * sd / (dose * sqrt(n))
    model: |
      x = repeat([0, dose], [n // 2, n // 2])
      y = 20 + 2 * x + normal(0, sd, size=n)
      centred = x - mean(x)
      return sum(centred * y) / sum(centred^2)
    report: sd
    traps:
      - answer: sd / (dose * sqrt(n))
        name: range for sd
        why: That uses the range of the doses. Their standard deviation is half of it.
      - answer: sd / (dose * sqrt(n / 2))
        name: one variance left out
        why: That allows for noise in one group's mean. Both ends of the line are uncertain.
    hints:
      - With only two doses, through which two points does the fitted line pass?
      - Find the standard error of the difference between the group means.
    headline: Divide the noise by √n and by the standard deviation of the doses, to get {{answer:decimal}}.
    solution: |
      The line joins the two group means. Each has variance {{sd^2}}/{{n / 2}}, so their
      difference has standard error 2 × {{sd}}/{{sqrt(n)}} = {{2 * sd / sqrt(n):decimal}} kg.

      Dividing by the run of {{dose}} litres gives {{answer:decimal}}.
    sanity: Doubling the dose helps as much as four times the plots, provided that the response stays linear.

  - id: star-seller-next-quarter
    title: A star's next quarter
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 2
    family: regression-to-the-mean
    kind: number
    params:
      r: [0.3, 0.4, 0.6]
      sd: [10, 20]
      z: [1, 1.5, 2]
    let:
      lead: z * sd
    question: |
      Sellers' scores in two successive quarters are jointly normal, each with mean
      100 and standard deviation {{sd}}, and with correlation {{r}}. A seller scores
      {{100 + lead}} in the first quarter. By how many points do you expect her score to
      fall in the second?
    answer: (1 - r) * lead
    model: |
      skill = normal(100, sd * sqrt(r))
      scores = skill + normal(0, sd * sqrt(1 - r), size=2)
      given(abs(scores[0] - 100 - lead) < sd / 10)
      return scores[0] - scores[1]
    known:
      - params: {r: 0.75, sd: 12, z: 2.5}
        answer: 7.50000
      - params: {r: 0.2, sd: 15, z: 0.8}
        answer: 9.60000
    traps:
      - answer: 0
        name: regression to mean ignored
        why: A high score is partly luck, and the luck does not repeat.
      - answer: r * lead
        name: complement forgotten
        why: That is the part of her lead that she keeps.
    hints:
      - How far above the mean is she?
      - With equal spreads, the slope of the second score on the first is the correlation.
    headline: She keeps {{r:%}} of her {{lead}}-point lead, so expect a fall of {{answer:decimal}}.
    solution: |
      The spreads are equal, so the regression slope is {{r}}. Her expected second score
      is 100 + {{r}} × {{lead}} = {{100 + r * lead:decimal}}, a fall of {{answer:decimal}}.

      Her ability need not change at all. High scores select for good luck as well as skill.
    sanity: With correlation 1 she would keep the whole lead, and with 0 she would fall back to 100.
    follow_up: coaching-the-worst-sellers

  - id: coaching-the-worst-sellers
    title: The gain from a useless course
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 4
    family: regression-to-the-mean
    kind: number
    params:
      r: [0.3, 0.4, 0.6]
      sd: [10, 20]
      z: [1, 1.5, 2]
    let:
      tail: round(Phi(-z), 4)
      height: round(normal_pdf(z), 4)
      depth: normal_pdf(z) / Phi(-z)
    question: |
      Sellers' scores in two successive quarters are jointly normal, each with mean
      100 and standard deviation {{sd}}, and with correlation {{r}}. Everyone below {{100 - z * sd}} in
      the first quarter is sent on a course, which has no effect. By how many points
      does that group's average rise? For a standard normal, the density at {{z}} is
      {{height:.4f}} and the tail beyond {{z}} has probability {{tail:.4f}}.
    answer: (1 - r) * sd * depth
    tolerance: 2%
    model: |
      skill = normal(100, sd * sqrt(r))
      scores = skill + normal(0, sd * sqrt(1 - r), size=2)
      given(scores[0] < 100 - z * sd)
      return scores[1] - scores[0]
    traps:
      - answer: (1 - r) * sd * z
        name: cut-off for mean
        why: That is the rise for someone right at the cut-off. The group's average starts lower.
      - answer: 0
        name: regression to mean ignored
        why: The group was chosen partly for bad luck, so it improves with no help.
    hints:
      - Find the group's mean in the first quarter. How much of that shortfall persists?
      - The integral of x φ(x) from c to infinity is φ(c), where φ is the standard normal density.
    headline: The group starts {{sd * depth:.1f}} points down and recovers {{1 - r:%}} of that, or {{answer}}.
    solution: |
      Since x φ(x) is the derivative of −φ(x), the mean of a standard normal beyond {{z}}
      is the density over the tail: {{height:.4f}}/{{tail:.4f}} ≈ {{depth:.2f}}. The group starts
      {{sd * depth:.1f}} points below 100.

      Each seller's expected shortfall next quarter is {{r}} times this quarter's. So the
      average rises by {{1 - r:decimal}} × {{sd * depth:.1f}} ≈ {{answer:.1f}} points, which the course will claim.
    sanity: Those above {{100 + z * sd}} fall by just as much. Only a randomised control among the low scorers would show the course's effect.

  - id: slope-on-a-noisy-reading
    title: Noise in the predictor
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 3
    family: attenuation
    kind: number
    params:
      b: [4, 6, 10]
      v: [2, 3, 4]
      noise: [1, 2]
      out: [3, 5]
    question: |
      A runner's stamina score is {{b}} × fitness, plus noise of variance {{out}}. Fitness
      has variance {{v}} across runners. A watch reports fitness plus an error of variance
      {{noise}}. Fitness, noise and error are independent. With a huge sample, what is the
      slope from regressing stamina on the watch's reading, with an intercept?
    answer: b * v / (v + noise)
    model: |
      fitness = normal(0, sqrt(v), size=4)
      stamina = b * fitness + normal(0, sqrt(out), size=4)
      watch = fitness + normal(0, sqrt(noise), size=4)
      centred = watch - mean(watch)
      return sum(centred * stamina), sum(centred^2)
    report: ratio
    known:
      - params: {b: 3, v: 5, noise: 4, out: 2}
        answer: 1.66667
      - params: {b: 7, v: 1.5, noise: 0.5, out: 9}
        answer: 5.25000
    traps:
      - answer: b
        name: attenuation ignored
        why: Noise in the outcome averages out. Noise in the predictor flattens the line, whatever the sample size.
      - answer: b * sqrt(v / (v + noise))
        name: r for r squared
        why: That factor applies to the correlation. The slope shrinks by its square.
    hints:
      - The slope is a covariance over a variance. Which of them does the watch's error change?
      - The reading has variance {{v}} + {{noise}}.
    headline: The slope shrinks by the share of the reading's variance that is real, to {{answer}}.
    solution: |
      The error is independent of stamina, so the covariance stays at {{b}} × {{v}} = {{b * v}}.
      But the reading's variance is {{v}} + {{noise}} = {{v + noise}}.

      The slope is {{b * v}}/{{v + noise}} = {{answer:decimal}}. The noise in stamina plays no part.
    sanity: A perfect watch gives {{b}}, and a watch that is all error gives 0.
    follow_up: controlling-for-a-noisy-reading

  - id: controlling-for-a-noisy-reading
    title: What a noisy control lets through
    archetype: ml
    patterns: [bayes]
    topic: regression
    difficulty: 5
    family: attenuation
    kind: number
    cue: Two noisy views of one hidden quantity are to be combined into a best guess at it.
    params:
      b: [4, 6, 10]
      v: [2, 3, 4]
      noise: [1, 2]
      taste: [1, 3, 4]
    let:
      precision: 1/v + 1/noise + 1/taste
    question: |
      A runner's stamina score is {{b}} × fitness, plus noise. Fitness has variance {{v}}.
      A watch reports fitness plus an error of variance {{noise}}. Spending on shoes does
      nothing for stamina, and equals fitness plus a personal taste of variance {{taste}}.
      Fitness, noise, error and taste are independent normals. You regress stamina on
      both spending and the watch's reading, with an intercept and a huge sample.
      What is the coefficient on spending?
    answer: b / taste / precision
    model: |
      # With jointly normal data, least squares on a small sample is unbiased for this.
      fitness = normal(0, sqrt(v), size=12)
      y = b * fitness + normal(size=12)
      w = fitness + normal(0, sqrt(noise), size=12)
      s = fitness + normal(0, sqrt(taste), size=12)
      det = sum(s * s) * sum(w * w) - sum(s * w)^2
      return (sum(w * w) * sum(s * y) - sum(s * w) * sum(w * y)) / det
    known:
      - params: {b: 3, v: 5, noise: 4, taste: 2}
        answer: 1.57895
      - params: {b: 7, v: 1.5, noise: 0.5, taste: 6}
        answer: 0.411765
    traps:
      - answer: 0
        name: proxy taken as exact
        why: That needs a control for fitness itself. After a noisy reading, spending still tells you about fitness.
      - answer: b * v / (v + taste)
        name: control left out
        why: That is the slope on spending alone. The watch removes some of the confounding.
    hints:
      - The regression estimates {{b}} times the expected fitness, given both predictors.
      - Treat them as two noisy measurements of fitness, and weight each by its precision, with the prior as a third.
    headline: Spending is just a second noisy reading of fitness, and earns a coefficient of {{answer}}.
    solution: |
      E[stamina | both] = {{b}} × E[fitness | both], which for normals is linear, so
      least squares finds it.

      The posterior mean of fitness weights the prior, the watch and spending by their
      precisions: {{1/v}}, {{1/noise}} and {{1/taste}}. These total {{precision}}, so spending has
      weight {{1 / taste / precision}}.

      Its coefficient is {{b}} × {{1 / taste / precision}} = {{answer}}, although its true effect is 0.
    sanity: A perfect watch would give 0, and a useless one would give the uncontrolled slope, {{b * v / (v + taste)}}.

  - id: line-through-a-parabola
    title: A straight line fitted to a curve
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 3
    family: slope-and-correlation
    kind: number
    params:
      m: [2, 3, 5, 10]
      c: [2, 3, 4]
    question: |
      Job sizes x are exponential with mean {{m}}, and a job's cost is exactly {{c}}x².
      You fit a straight line, with an intercept, to a huge sample of costs against
      sizes. What is its slope? An exponential with mean m has E[xᵏ] = k! mᵏ.
    answer: 4 * c * m
    model: |
      x = exponential(1 / m, size=8)
      centred = x - mean(x)
      return sum(centred * c * x^2), sum(centred^2)
    report: ratio
    known:
      - params: {m: 1.5, c: 7}
        answer: 42.0000
      - params: {m: 4, c: 0.3}
        answer: 4.80000
    traps:
      - answer: 2 * c * m
        name: mean inside function
        why: That is the tangent at the mean size. The long right tail pulls the line steeper.
      - answer: 3 * c * m
        name: means not subtracted
        why: That is E[xy]/E[x²], the slope of a line forced through the origin.
    hints:
      - The slope is Cov(x, y)/Var(x), even when the truth is curved.
      - Cov(x, x²) = E[x³] − E[x]E[x²].
    headline: Covariance over variance gives {{answer}}, twice the curve's slope at the mean.
    solution: |
      With m = {{m}}, Cov(x, x²) = 6m³ − m × 2m² = 4m³ and Var(x) = m².

      So the slope is {{c}} × 4m = {{answer}}. When the model is wrong, the fitted slope
      depends on where the inputs fall, and will move if their distribution does.
    sanity: For sizes symmetric about their mean, the slope would equal the tangent's, {{2 * c * m}}.

  - id: every-row-loaded-twice
    title: A data set with repeated rows
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 2
    family: slope-precision
    kind: choice
    minutes: 1.5
    params:
      copies: [4, 9, 16]
    question: |
      A faulty join repeats every row of a large data set {{copies}} times. You run the
      same least-squares regression as before. What changes in the output?
    options:
      - text: The t-statistics grow about {{sqrt(copies)}}-fold, and R² is the same
        right: true
        why: The fit is identical, but the software believes it has {{copies}} times the information.
      - text: The t-statistics grow about {{copies}}-fold, and R² is the same
        name: variance for sd
        why: The reported variances fall by that factor, and the standard errors by its square root.
      - text: The t-statistics are about the same, and so is R²
        name: true for reported error
        why: They ought to be, but the usual formula takes every row to be independent.
      - text: The t-statistics grow about {{sqrt(copies)}}-fold, and R² rises too
        name: fit for significance
        why: R² is a ratio of two sums of squares, and both grow by the same factor.
    hints:
      - What happens to each sum of squares? Which outputs are ratios of two of them?
    headline: The fit is unchanged, but the reported standard errors wrongly shrink by √{{copies}}.
    solution: |
      The loss is multiplied by {{copies}}, so the same coefficients minimise it, with the same R².

      The estimated noise variance barely moves, while the features' sums of squares
      grow {{copies}}-fold. Reported standard errors are divided by about {{sqrt(copies)}}. Rows that
      are merely correlated, such as many from one user, do the same more quietly.
    sanity: Copies hold no new information, so the true standard errors cannot have changed.

  - id: good-fit-no-significant-slope
    title: A strong fit with no significant slope
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 2
    family: slope-precision
    kind: choice
    minutes: 1.5
    params:
      r: [0.98, 0.99]
      fit: [0.7, 0.8]
    question: |
      You regress height on the lengths of the left and right legs, which have
      correlation {{r}}. R² is {{fit}} and the overall F-test is highly significant, but
      neither slope is. What should you conclude?
    options:
      - text: The slopes' sum is well determined, but its split is not
        right: true
        why: The data show what happens when both legs are longer, and hardly ever one alone.
      - text: Neither leg predicts height, so both can be dropped
        name: partial for overall effect
        why: Each t-test asks only whether a leg adds anything once the other is in.
      - text: Collinearity has biased both of the slopes towards zero
        name: noise for bias
        why: Collinearity inflates variance. Least squares stays unbiased.
      - text: Predictions for other people like these will be unreliable
        name: coefficients for predictions
        why: The errors in the two slopes cancel for anyone whose legs nearly match.
    hints:
      - What does the t-test for one slope hold fixed?
    headline: Collinearity blurs the separate slopes, and leaves their sum and the predictions sound.
    solution: |
      Each slope's variance is inflated by 1/(1 − {{r}}²) ≈ {{round(1 / (1 - r^2))}}. The two estimates are
      strongly negatively correlated: if one is too high, the other is too low.

      So their sum is precise, and so are predictions for similar people. Use one leg,
      their average, or a ridge penalty.
    sanity: With identical legs, slopes of (2, 0), (1, 1) and (5, −3) would all fit equally well.

  - id: top-stores-a-year-earlier
    title: Regression to the mean runs both ways
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 3
    family: regression-to-the-mean
    kind: choice
    minutes: 1.5
    params:
      r: [0.4, 0.5, 0.6]
      lead: [10, 20, 30]
    question: |
      Store ratings in two successive years are jointly normal, with the same mean and
      spread in both years and correlation {{r}}. Take the stores that are {{lead}} points
      above the mean in the second year. Where were they, on average, in the first?
    options:
      - text: '{{r * lead:decimal}} points above the mean'
        right: true
        why: The joint distribution is the same in either order, so the lead shrinks backwards too.
      - text: '{{lead / r:.0f}} points above the mean'
        name: line inverted
        why: That solves the forward line for the first year. The reverse regression is another line.
      - text: '{{lead}} points above the mean'
        name: regression to mean ignored
        why: These stores were picked partly for luck in the second year, which they lacked in the first.
      - text: Exactly at the mean
        name: all lead taken as luck
        why: That would need a correlation of 0. Part of their lead is lasting quality.
    hints:
      - Would the joint distribution change if the two years were swapped?
    headline: They were {{r * lead:decimal}} points above, since regression to the mean comes from selection and not from time.
    solution: |
      With equal spreads, the slope of either year on the other is {{r}}. So the expected
      earlier lead is {{r}} × {{lead}} = {{r * lead:decimal}}.

      No force is pulling stores towards the average. Those at an extreme in one year
      are less extreme in any other, and different stores take their place.
    sanity: The spread is the same in both years, so stores cannot be growing more alike.

  - id: test-score-among-those-hired
    title: A test that seems to stop working
    archetype: ml
    patterns: []
    topic: regression
    difficulty: 3
    family: variance-explained
    kind: choice
    minutes: 2
    params:
      top: [10, 20, 25]
    question: |
      Applicants' test scores are normally distributed, and job performance rises
      linearly with the score, plus independent noise. You hire the top {{top}}% on that score alone, and regress performance on
      score among a huge number of hires. How does the result compare with the
      regression for all applicants?
    options:
      - text: The slope is the same and R² is lower
        right: true
        why: Selecting on the predictor keeps the line and the noise, but narrows the signal.
      - text: The slope is flatter and R² is lower
        name: correlation for slope
        why: Selecting on performance would flatten the slope. Selecting on the score does not.
      - text: The slope is the same and so is R²
        name: selection ignored
        why: R² depends on the spread of the scores, which is now much smaller.
      - text: The slope is steeper and R² is higher
        name: range effect reversed
        why: The hires are more alike in score, so the score explains less of how they differ.
    hints:
      - Given someone's score, does knowing that they were hired tell you any more?
    headline: A restricted range lowers R² and the correlation, and leaves the slope alone.
    solution: |
      Hiring depends only on the score, so performance given the score is distributed
      as before. The line and the noise variance σ² are unchanged.

      But R² = b²Var(x)/(b²Var(x) + σ²), and the top slice of a normal distribution has a
      smaller variance than the whole. A weak correlation among employees therefore
      does not show that the test is useless.
    sanity: If every hire had nearly the same score, R² would be near 0 however good the test.

  - id: explain-least-squares-assumptions
    title: Which assumption buys what
    archetype: ml
    patterns: []
    topic: regression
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
