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
    traps:
      - answer: rise
        name: trend ignored
        why: Orders would have changed even without the offer.
      - answer: before + rise - other - trend
        name: baseline gap ignored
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
        name: levels for trends
        why: A constant gap cancels in each region's change.
      - text: A May holiday added the same amount to both regions' sales
        name: common shock feared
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
