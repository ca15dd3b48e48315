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
