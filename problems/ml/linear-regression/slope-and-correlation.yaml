set: core
problems:
  - id: rent-slope-from-correlation
    title: A slope from a correlation
    archetype: ml
    patterns: []
    topic: linear-regression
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
    unit: dollars per m²
    model: |
      # Least squares through pairs of points, each weighted by its squared run.
      z = array(normal(size=2))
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
        name: covariance for correlation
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
    general: The slope of y on x is r × sd(y)/sd(x).

  - id: rent-regression-reversed
    title: The regression the other way round
    archetype: ml
    patterns: []
    topic: linear-regression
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
    unit: m²
    model: |
      area = array(normal(0, sx, size=2))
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
        name: ratio inverted
        why: That reads the first line backwards. The second regression minimises errors in the other direction.
      - answer: 100 * r / b
        name: covariance for correlation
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
    general: If y on x has slope b, then x on y has slope R²/b.

  - id: line-through-a-parabola
    title: A straight line fitted to a curve
    archetype: ml
    patterns: []
    topic: linear-regression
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
      x = array(exponential(1 / m, size=8))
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
        name: second moment for variance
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
    steps:
      - question: What is the variance of x?
        answer: m^2
        why: It is E[x²] − E[x]² = 2m² − m².
      - question: What is the covariance of x with the cost?
        topic: covariance
        answer: 4 * c * m^3
        why: It is {{c}}(E[x³] − E[x]E[x²]).
      - question: So what is the slope?
        answer: 4 * c * m
        why: Least squares gives covariance over variance, whatever the true shape.
    general: A line fitted to cx² has slope c(2μ + E[(x − μ)³]/σ²), which is 4cμ for an exponential.

  - id: line-through-four-weeks
    title: A line by hand
    archetype: ml
    patterns: []
    topic: linear-regression
    difficulty: 1
    family: slope-and-correlation
    kind: number
    params:
      a: [2, 4]
      b: [5, 6]
      c: [6, 9]
      d: [11, 13]
    minutes: 2
    question: |
      Sales in weeks 1, 2, 3 and 4 were {{a}}, {{b}}, {{c}} and {{d}}. What is the slope of the
      least-squares line of sales on week, with an intercept?
    answer: (3 * (d - a) + c - b) / 10
    model: |
      # The slope is that between two points, weighted by their squared distance apart.
      sales = [a, b, c, d]
      i, j = randint(0, 3), randint(0, 3)
      return (j - i) * (sales[j] - sales[i]), (j - i)^2
    report: ratio
    traps:
      - answer: (d - a) / 3
        name: case left out
        why: That joins the ends, and ignores the middle weeks.
      - answer: (a + 2 * b + 3 * c + 4 * d) / 30
        name: second moment for variance
        why: That forces the line through the origin.
    hints:
      - Measure the weeks from their mean, 2.5.
      - Divide the sum of centred week times sales by the sum of squared centred weeks.
    headline: Covariance over variance gives {{answer:decimal}} a week.
    solution: |
      The centred weeks are −1.5, −0.5, 0.5 and 1.5, whose squares add to 5. Their products with
      sales add to {{5 * answer:decimal}}, so the slope is {{answer:decimal}}.
    general: The slope is Σ(x − mean x)y/Σ(x − mean x)².
    sanity: Adding a constant to every week's sales would not change it.

  - id: one-desk-on-the-total
    title: A part regressed on the whole
    archetype: ml
    patterns: []
    topic: linear-regression
    difficulty: 3
    family: slope-and-correlation
    kind: number
    params:
      a: 1..5
      b: 2..6
      r: [0, 0.2, 0.4, 0.5, 0.8]
    symbols: [a, b, r]
    question: |
      Two desks' daily profits X and Y have positive standard deviations {{a}} and {{b}}, and
      correlation {{r}}, between 0 and 1. With a huge sample, what is the least-squares slope of X
      on the total X + Y, with an intercept?
    answer: (a^2 + r * a * b) / (a^2 + b^2 + 2 * r * a * b)
    model: |
      first = choice([-1, 1])
      second = first if flip(r) else choice([-1, 1])
      total = a * first + b * second
      return a * first * total, total^2
    report: ratio
    traps:
      - answer: a^2 / (a^2 + b^2)
        name: covariance left out
        why: That is for uncorrelated desks.
      - answer: a / (a + b)
        name: sds added
        why: That holds for a correlation of 1.
    hints:
      - A slope is a covariance over a variance.
      - Expand Cov(X, X + Y) and Var(X + Y).
    steps:
      - question: What is Cov(X, X + Y)?
        topic: covariance
        answer: a^2 + r * a * b
        why: It is Var X + Cov(X, Y).
      - question: What is Var(X + Y)?
        answer: a^2 + b^2 + 2 * r * a * b
        why: The covariance enters twice.
      - question: So what is the slope?
        answer: (a^2 + r * a * b) / (a^2 + b^2 + 2 * r * a * b)
        why: Divide by the predictor's variance.
    headline: It is the desk's share of the total's variance, {{answer}}.
    solution: Cov(X, X + Y) = a² + rab, and Var(X + Y) = a² + b² + 2rab. The slope is their ratio.
    general: The slopes of all the parts on their total add to 1.
    sanity: Desks with equal spreads get 1/2 each, whatever their correlation.

  - id: error-when-left-out
    title: Leaving a point out without refitting
    archetype: ml
    patterns: []
    topic: linear-regression
    difficulty: 5
    family: slope-and-correlation
    kind: number
    params:
      far: [5, 7, 9]
      miss: [1, 2, 3]
    let:
      xs: '[0, 1, 2, 3, far]'
      centre: mean(xs)
      spread: 5 * var(xs)
      h: 1/5 + (far - centre)^2 / spread
    question: |
      A least-squares line with an intercept is fitted to five points, at x = 0, 1, 2, 3 and
      {{far}}. The last point lies {{miss}} above the line. You drop that point, and fit a line to
      the other four. How far above the new line does it lie?
    answer: miss / (1 - h)
    model: |
      # Make data whose full fit leaves the stated residual, then really refit.
      x = array(xs)
      y = array([die(), 0, 0, 0, 100])
      left = y - mean(y) - (x - mean(x)) * sum((x - mean(x)) * y) / sum((x - mean(x))^2)
      y = y * miss / left[4]
      near = x[:4] - mean(x[:4])
      return y[4] - mean(y[:4]) - (far - mean(x[:4])) * sum(near * y[:4]) / sum(near^2)
    traps:
      - answer: miss
        name: data used twice
        why: The point had pulled the first line towards itself.
      - answer: miss * 5 / 4
        name: outlier effect misjudged
        why: That allows for its pull on the mean, but not on the slope.
    hints:
      - If the last y rises by 1, how much does its own fitted value rise?
      - Move the last point onto the four-point line. What is the five-point fit then?
    steps:
      - question: If the last y rises by 1, by how much does its own fitted value rise?
        answer: h
        why: The mean rises by 1/5, and the tilt adds (x − mean)²/Σ(x − mean)². This is its leverage.
      - question: |
          Put the last point exactly on the four-point line, so that both fits agree. Now raise it
          by 1. What is its residual in the five-point fit?
        answer: 1 - h
        why: The fit follows it by the leverage.
      - question: How far must it be raised for that residual to be {{miss}}?
        answer: miss / (1 - h)
        why: The residual is in proportion to the distance from the four-point line.
    headline: Divide the residual by one minus the leverage, to get {{answer:decimal}}.
    solution: |
      A point on the four-point line would leave the fit unchanged. Raising it by d lifts its own
      fitted value by hd, where the leverage is h = 1/5 +
      {{far - centre:decimal}}²/{{spread:decimal}} = {{h:.4f}}.

      So its residual is (1 − h)d = {{miss}}, and d = {{answer:decimal}}. The other y values do
      not matter.
    general: In any least-squares fit, the leave-one-out error is e/(1 − h), so one fit gives them all.
    sanity: A very distant point has h near 1. It drags the line to itself, and its residual hides how odd it is.
