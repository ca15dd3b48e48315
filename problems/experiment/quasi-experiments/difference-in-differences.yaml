set: core
problems:
  - id: free-delivery-in-one-city
    title: Before and after, here and there
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 1
    family: difference-in-differences
    kind: number
    params:
      before: [50, 60]
      rise: [11, 14, 17]
      other: [35, 40]
      trend: [3, 5, -4]
    question: |
      Free delivery starts in one city and not in another. The table shows daily
      orders per 1,000 customers.

      | | Before | After |
      | --- | --- | --- |
      | City with the offer | {{before}} | {{before + rise}} |
      | Other city | {{other}} | {{other + trend}} |

      Without the offer, both figures would have changed by the same number of
      orders. What is the offer's effect, in daily orders per 1,000 customers?
    answer: rise - trend
    unit: daily orders per 1,000 customers
    known:
      - {params: {before: 50, rise: 14, other: 40, trend: 5}, answer: 9}
      - {params: {before: 50, rise: 11, other: 35, trend: -4}, answer: 15}
    traps:
      - answer: rise
        name: trend ignored
        why: Orders would have changed even without the offer.
      - answer: before + rise - other - trend
        name: confounder ignored
        why: The cities differed before the offer began.
    hints:
      - Where would the first city have ended up without the offer?
      - Subtract the other city's change from this city's change.
    headline: One city's change less the other's, {{answer}}.
    solution: |
      The other city changed by {{trend}}, so without the offer the first would have
      reached {{before + trend}}. It reached {{before + rise}}, so the effect is {{answer}}.

      This difference in differences removes fixed gaps between cities and shocks common to both.
    sanity: The gap between the cities grew from {{before - other}} to {{before + rise - other - trend}}, which is the same {{answer}}.
    general: Under parallel trends, the effect is (treated after − treated before) − (control after − control before).

  - id: same-stores-measured-twice
    title: The noise in a difference of differences
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 3
    family: difference-in-differences
    kind: number
    params:
      n: [4, 9]
      sd: [10, 15, 30]
      rho: [0.64, 0.75, 0.84, 0.91]
    let:
      v: 2 * sd^2 * (1 - rho)
    question: |
      You record the sales of {{n}} refitted stores and {{n}} others, once before the
      refit and once after. Stores are independent. Every reading has standard
      deviation {{sd}}, and a store's two readings have correlation {{rho}}. What is the
      standard error of the refitted stores' mean change minus the others'?
    answer: sqrt(2 * v / n)
    tolerance: 1%
    model: |
      level = array(normal(0, sd * sqrt(rho), size=2 * n))
      before = level + normal(0, sd * sqrt(1 - rho), size=2 * n)
      after = level + normal(0, sd * sqrt(1 - rho), size=2 * n)
      change = after - before
      return mean(change[:n]) - mean(change[n:])
    report: sd
    traps:
      - answer: 2 * sd / sqrt(n)
        name: covariance left out
        why: That treats the four means as independent, but the same stores appear twice.
      - answer: sqrt(v / n)
        name: one noise source ignored
        why: The other stores' mean change is noisy too.
    hints:
      - Reduce each store to one number.
      - The variance of after minus before is the two variances less twice the covariance.
    headline: Compare two independent means of per-store changes, which gives {{answer:decimal}}.
    solution: |
      One store's change has variance 2 × {{sd}}² × (1 − {{rho}}) = {{v:decimal}}.

      Each group averages {{n}} changes, so the difference has variance 2 × {{v:decimal}}/{{n}} and
      standard error {{answer:decimal}}.
    sanity: The later readings alone would give {{sd * sqrt(2 / n):.2f}}. Differencing cuts noise only when the correlation is above one half.
    steps:
      - question: What is the variance of one store's change?
        topic: covariance
        answer: v
        why: It is the two variances, less twice the covariance.
      - question: What is the variance of one group's mean change?
        answer: v / n
        why: It averages {{n}} independent stores.
      - question: So what is the standard error of the difference between groups?
        answer: sqrt(2 * v / n)
        why: Add the two groups' variances and take the root.
    general: With n units a group, each read twice with correlation ρ, a difference in differences has SE = 2σ√((1 − ρ)/n).

  - id: what-breaks-parallel-trends
    title: When a comparison region misleads
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 2
    family: difference-in-differences
    kind: choice
    minutes: 1.5
    question: |
      You cut prices in the north in May, and estimate the effect on sales as the
      north's change from April minus the south's. Which fact would bias it?
    options:
      - text: The north's sales had been growing faster for months
        right: true
        why: The gap would have widened anyway, and the price cut gets the credit.
      - text: The north has always sold a fixed amount more than the south
        name: dependence assumed
        why: A constant gap cancels in each region's change.
      - text: A May holiday added the same amount to both regions' sales
        name: dependence assumed
        why: A shared shock cancels between the regions.
      - text: Sales are noisier in the south
        name: noise for bias
        why: That widens the interval without shifting the estimate.
    hints:
      - What must be true of the north's sales had prices not been cut?
    headline: The method needs parallel trends, not equal levels.
    solution: |
      The south's change stands in for what the north's would have been. Fixed gaps
      and shared shocks drop out, but a difference in trend does not. Plot earlier
      months, and run the same analysis at a date when nothing changed.
    sanity: Applied to March and April, a sound comparison should find about zero.

  - id: controls-matched-on-one-month
    title: Matching that makes a trend
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 4
    family: difference-in-differences
    kind: number
    params:
      gap: [10, 20, 30]
      level: [3, 4, 6]
      noise: [2, 3, 4]
      effect: [2, 5]
    let:
      luck: noise^2 / (level^2 + noise^2)
    question: |
      A store's monthly sales are its own fixed level plus fresh normal noise with standard
      deviation {{noise}}. Levels are normal with standard deviation {{level}}, around a mean of
      {{100 + gap}} for city stores and 100 for rural ones. In May all city stores get a refit,
      which adds {{effect}}. An analyst pairs every city store with a rural store that had the
      same April sales, from an unlimited supply. What is the expected difference in differences,
      city change minus rural change, from April to May?
    answer: effect + gap * luck
    known:
      - {params: {gap: 10, level: 4, noise: 3, effect: 2}, answer: 5.600}
      - {params: {gap: 30, level: 6, noise: 2, effect: 5}, answer: 8.000}
      - {params: {gap: 10, level: 6, noise: 4, effect: 2}, answer: 5.0769}
    traps:
      - answer: effect
        name: regression to mean ignored
        why: That is what all rural stores would give. The matched ones were picked for a lucky April.
      - answer: effect + gap * (1 - luck)
        name: complement forgotten
        why: That uses the part of their lead which lasts.
    hints:
      - How does a rural store come to sell as much as a city store?
      - The matched stores average {{gap}} above their own population's mean. How much of that is noise?
    steps:
      - question: All the city stores are used. What is their expected change?
        answer: effect
        why: They were not selected on April, so their noise averages 0 in both months.
      - question: On average, how far above the rural mean were the matched rural stores in April?
        answer: gap
        why: They copy the city stores' sales.
      - question: What share of a rural store's lead in one month is expected to vanish in the next?
        topic: linear-regression
        answer: luck
        why: It is the noise's share of the variance.
      - question: So what is the expected difference in differences?
        answer: effect + gap * luck
        why: The controls fall by {{gap * luck:decimal}}, and that is credited to the refit.
    headline: The matched controls regress to their own mean, so the estimate is {{answer:decimal}} in place of {{effect}}.
    solution: |
      City stores change by {{effect}} on average. Their rural partners stood {{gap}} above the
      rural mean in April, and a share {{noise^2}}/({{level^2}} + {{noise^2}}) of any such lead is
      luck. So they fall by {{gap * luck:decimal}} in May.

      The estimate is {{effect}} + {{gap * luck:decimal}} = {{answer:decimal}}. Trends were
      parallel until the matching broke them.
    general: |
      Matching on one noisy period biases a difference in differences by (gap between the
      populations) × (noise variance)/(total variance).
    sanity: With no noise, matching finds stores of the same level, and there is no bias.

  - id: early-adopters-as-controls
    title: Early adopters used as controls
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 5
    family: difference-in-differences
    kind: number
    params:
      first: [2, 3, 4]
      grown: [10, 14, 18]
      late: [1, 2, 5]
    question: |
      Two regions are observed for three years, with no noise. Sales are a region's own constant,
      plus a year effect common to both, plus the effect of an app. The north gets the app from
      year 2, and it adds {{first}} in year 2 and {{grown}} in year 3. The south gets it in year
      3, when it adds {{late}}. You fit least squares to the six figures, with a dummy for each
      region, a dummy for each year, and one 0/1 variable for having the app. What is that
      variable's coefficient?
    answer: first + (late - grown) / 2
    model: |
      # In a full panel, fitting the dummies is subtracting each region's and each year's mean.
      app = [0, 1, 1, 0, 0, 1]
      sales = [7, 9 + first, 4 + grown, 17, 19, 14 + late]
      row = randint(0, 5)
      region = mean(app[:3]) if row < 3 else mean(app[3:])
      left = app[row] - region - (app[row % 3] + app[row % 3 + 3]) / 2 + mean(app)
      return left * sales[row], left^2
    report: ratio
    known:
      - {params: {first: 2, grown: 10, late: 1}, answer: -2.5}
      - {params: {first: 7, grown: 3, late: 4}, answer: 7.5}
      - {params: {first: 3, grown: 18, late: 5}, answer: -3.5}
    traps:
      - answer: (first + grown + late) / 3
        name: weights ignored
        why: That is the mean effect. The regression does not weight the three equally.
      - answer: first
        name: case left out
        why: That is the clean comparison of years 1 and 2. The regression uses year 3 as well.
    hints:
      - Subtract south from north in each year. What becomes of the year effects and the app variable?
      - The regions differ in having the app only in year 2. What is that year compared with?
    steps:
      - question: |
          Year dummies absorb all but the yearly gap, north minus south. In how many of the years does
          the app variable differ between the regions?
        unit: years
        answer: 1
        why: Only in year 2. So the fit is a constant gap, plus the coefficient in year 2.
      - question: Take the first year's gap as 0. What is the third year's gap?
        answer: grown - late
        why: Both have the app, but its effects differ.
      - question: What constant gap does least squares fit to years 1 and 3?
        topic: linear-regression
        answer: (grown - late) / 2
        why: The best constant is their mean. Year 2 is fitted exactly by the coefficient.
      - question: So what is the coefficient?
        answer: first + (late - grown) / 2
        why: It is the gap in year 2, less that constant.
    headline: The north's growing effect is mistaken for a trend, and the coefficient is {{answer:decimal}}.
    solution: |
      With year dummies, only the gap between the regions matters. Relative to year 1 it is 0,
      {{first}} and {{grown - late}}. The gap in the app variable is 0, 1 and 0. So the
      coefficient is year 2's gap less the mean of the other two: {{first}} −
      {{(grown - late) / 2:decimal}} = {{answer:decimal}}.

      The north's third year has weight −1/2, as it serves as a control for the south. With
      staggered adoption and effects that change, this two-way fixed effects estimate can have the
      wrong sign. Compare each cohort only with units not yet treated.
    general: With effects a and b in the early region and c in the late one, the coefficient is a − b/2 + c/2.
    sanity: If all three effects were equal, the coefficient would be that effect.
