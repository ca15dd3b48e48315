set: core
problems:
  - id: correlation-after-rescaling
    title: Correlation in new units
    archetype: estimation
    patterns: []
    topic: covariance
    difficulty: 1
    family: covariance-algebra
    kind: number
    params:
      vx: [4, 25, 100]
      vy: [16, 36, 400]
      cov: [6, 12, 15, 24, 30, 45, 80, 150]
      a: [2, 3, 10]
      b: [-4, -2, 5]
    let:
      r: cov / sqrt(vx * vy)
    where: 0.39 < r < 0.95
    question: |
      X and Y have variances {{vx}} and {{vy}} and covariance {{cov}}. A report
      converts them to U = {{a}}X + 7 and V = 50 {{"+" if b > 0 else "−"}} {{abs(b)}}Y.
      What is the correlation between U and V?
    answer: r * a * b / abs(a * b)
    model: |
      x = normal(0, sqrt(vx))
      y = x * cov / vx + normal(0, sqrt(vy - cov^2 / vx))
      return a * x + 7, 50 + b * y
    report: correlation
    known:
      - params: {vx: 10000, vy: 40000, cov: 500, a: 1, b: 1}
        answer: 1/40
      - params: {vx: 100, vy: 200, cov: 100, a: 1, b: 1}
        answer: 0.707106781187
    traps:
      - answer: cov / (vx * vy) * b / abs(b)
        name: variance for sd
        why: That divides by the variances. Correlation divides by the standard deviations.
      - answer: r
        name: sign reversed
        why: That is the correlation of X and Y. V falls as Y rises, which flips the sign.
    hints:
      - Find the correlation of X and Y first.
      - What do a shift, a positive factor and a negative factor each do to a correlation?
    headline: Shifts and scales cancel, and only the sign of the factors survives, so it is {{answer}}.
    solution: |
      Constants drop out of a covariance and factors come outside, so
      Cov(U, V) = {{a}} × ({{b}}) × {{cov}} = {{a * b * cov}}.

      The standard deviations are {{a}} × {{sqrt(vx)}} = {{a * sqrt(vx)}} and
      {{abs(b)}} × {{sqrt(vy)}} = {{abs(b) * sqrt(vy)}}, so the correlation is
      {{a * b * cov}}/({{a * sqrt(vx)}} × {{abs(b) * sqrt(vy)}}) = {{answer}}.
    general: Corr(aX + b, cY + d) is Corr(X, Y) if ac > 0, and −Corr(X, Y) if ac < 0.
    sanity: Its size matches that of Corr(X, Y) = {{r}}, since a change of units cannot tighten a relationship.

  - id: uniform-and-its-square
    title: A variable and its square
    archetype: estimation
    patterns: [symmetry]
    topic: covariance
    difficulty: 3
    minutes: 5
    family: covariance-algebra
    kind: number
    params:
      lo: [-7, -5, -3, -1]
      hi: [1, 3, 5, 7]
    let:
      m: (lo + hi) / 2
      h: (hi - lo) / 2
    where: m != 0 and m^2 / (m^2 + h^2 / 15) < 0.9
    question: |
      X is uniform on the interval from {{lo}} to {{hi}}. What is the
      correlation between X and X²?
    answer: m / sqrt(m^2 + h^2 / 15)
    model: |
      x = uniform(lo, hi)
      return x, x^2
    report: correlation
    known:
      - params: {lo: -1, hi: 1}
        answer: 0
    traps:
      - answer: 0
        name: special case for general
        why: That holds when the interval is centred on 0. This one is centred on {{m}}.
      - answer: 1 if m > 0 else -1
        name: wrong quantity
        why: X fixes X², but correlation measures only how well a straight line fits.
    cue: A uniform variable is symmetric about its midpoint, so odd moments about that point vanish.
    hints:
      - Write X as its midpoint plus a variable U that is symmetric about 0.
      - U and U² are uncorrelated. For U uniform on (−h, h), E[U²] = h²/3 and E[U⁴] = h⁴/5.
    steps:
      - question: |
          Moments are simplest about the midpoint. Write X = m + U, with U uniform and centred on 0.
          What is Var(U)?
        answer: h^2 / 3
        topic: expectation
        why: Here m = {{m}}, and a uniform of width w has variance w²/12.
      - question: X² = m² + 2mU + U². What is Cov(X, X²)?
        answer: 2 * m * h^2 / 3
        why: Cov(U, U²) = E[U³] = 0 by symmetry, which leaves 2m Var(U).
      - question: What is Var(X²)? For U uniform on (−h, h), E[U⁴] = h⁴/5.
        answer: 4 * m^2 * h^2 / 3 + 4 * h^4 / 45
        why: U and U² are uncorrelated, so it is 4m² Var(U) + Var(U²), and Var(U²) = h⁴/5 − h⁴/9.
      - question: So what is the correlation between X and X²?
        answer: m / sqrt(m^2 + h^2 / 15)
        why: Divide the covariance by the root of the product of the variances.
    headline: Centre X, so that its square is a linear part plus an uncorrelated remainder; the correlation is {{answer}}.
    solution: |
      Write X = m + U with m = {{m}} and U uniform on (−{{h}}, {{h}}). Then
      X² = m² + 2mU + U², and Cov(U, U²) = E[U³] = 0 by symmetry.

      Var(U) = {{h^2 / 3}} and Var(U²) = {{h}}⁴ × (1/5 − 1/9) = {{4 * h^4 / 45}}. So
      Cov(X, X²) = 2m Var(U) = {{2 * m * h^2 / 3}}, and
      Var(X²) = 4m² Var(U) + Var(U²) = {{4 * m^2 * h^2 / 3 + 4 * h^4 / 45}}.

      Dividing the covariance by the root of Var(U) × Var(X²) gives {{answer}}.
    general: For X uniform on (m − h, m + h), Corr(X, X²) = m/√(m² + h²/15).
    sanity: An interval centred on 0 gives 0, although X fixes X². Far from 0 the parabola is nearly straight and the size nears 1.

  - id: bigger-covariance-stronger-link
    title: Comparing two covariances
    archetype: estimation
    patterns: []
    topic: covariance
    difficulty: 1
    family: covariance-algebra
    kind: choice
    params:
      small: [2, 3, 6]
      factor: [50, 100, 200]
    question: |
      Weekly sales have covariance {{small * factor:,}} with advertising spend, and
      covariance {{small}} with the number of staff on duty. What does this say
      about which has the tighter linear relationship with sales?
    options:
      - text: Nothing yet, since each covariance depends on the units in which its variable is measured
        right: true
        why: Divide each by the standard deviations first. Either correlation could be the larger.
      - text: Advertising, since its covariance is {{factor}} times that of staffing
        name: covariance for correlation
        why: Measure the spend in thousands and its covariance drops below that of staffing.
      - text: Advertising, since both are measured against the same sales figures
        name: units not converted
        why: The spread of sales cancels in the comparison, but those of spend and staff do not.
      - text: Staffing, since a small covariance means little scatter
        name: wrong quantity
        why: Covariance measures moving together, not the scatter about a line.
    hints:
      - What happens to the first covariance if the spend is recorded in other units?
    headline: Covariance carries units, so only its sign can be read until it is scaled to a correlation.
    solution: |
      Cov(aX, Y) = a Cov(X, Y), so a change of units can make a covariance as
      large or as small as you please. Correlation divides by both standard
      deviations, which cancels the factor and leaves a number from −1 to 1.
    sanity: With spend in thousands, the same data give a covariance of {{small * factor / 1000:decimal}}.

  - id: zero-correlation-not-enough
    title: From uncorrelated to independent
    archetype: estimation
    patterns: []
    topic: covariance
    difficulty: 2
    minutes: 1.5
    family: covariance-algebra
    kind: choice
    question: |
      The true correlation between outdoor temperature and a building's energy
      use is zero. Which further fact would be enough to show that they are
      independent?
    options:
      - text: Their mutual information is zero
        right: true
        why: Mutual information is zero exactly when the joint distribution is the product of its marginals.
      - text: Each of them is known to be normal
        name: special case for general
        why: They would have to be jointly normal. A normal X and X times a random sign are normal, uncorrelated and dependent.
      - text: The rank correlation is known to vanish as well
        name: uncorrelated for independent
        why: Rank correlation detects rising or falling trends. A symmetric U shape escapes it too.
      - text: Mean energy use is the same at every temperature
        name: uncorrelated for independent
        why: The spread of energy use could still change with temperature.
    hints:
      - Think of heating in the cold and cooling in the heat. Which checks would miss that, or a change in spread?
    headline: Correlation sees only straight lines, while mutual information sees any dependence.
    solution: |
      Independence says that the whole distribution of one variable is the
      same whatever the other's value. Correlation, rank correlation and the
      conditional mean each check one feature of it.

      Mutual information is the KL divergence from the joint distribution to
      the product of the marginals, so it is zero only under independence.
      Zero correlation is enough in special cases, such as a jointly normal pair.
    sanity: For X uniform on (−1, 1), X and X² have zero correlation and zero rank correlation, yet one fixes the other.

  - id: sum-and-gap-correlation
    title: The total and the margin
    archetype: estimation
    patterns: []
    topic: covariance
    difficulty: 2
    family: covariance-algebra
    kind: number
    params:
      a: 1..12
      b: 1..12
    symbols: [a, b]
    where: a != b
    question: |
      The home and away scores in a match are independent, with standard deviations {{a}} and
      {{b}} respectively, both positive. One bet pays the total score, and another pays the home
      score less the away score. What is the correlation between the two payouts?
    answer: (a^2 - b^2) / (a^2 + b^2)
    model: |
      # Only variances and covariances matter, so each shock takes two values.
      home, away = 80 + a * choice([-1, 1]), 75 + b * choice([-1, 1])
      return home + away, home - away
    report: correlation
    traps:
      - answer: 0
        name: special case for general
        why: That holds only when the two scores are equally variable.
      - answer: (a - b) / (a + b)
        name: sds added
        why: Variances add and subtract here, not standard deviations.
      - answer: a^2 - b^2
        name: covariance for correlation
        why: That is the covariance. Divide by both standard deviations.
    hints:
      - Expand Cov(H + A, H − A) as you would a product.
      - The total and the difference have the same variance.
    headline: The covariance is the difference of the variances, and each payout has their sum, so {{answer}}.
    solution: |
      By bilinearity, Cov(H + A, H − A) = Var(H) − Var(A) = {{a^2 - b^2}}, as the cross terms
      cancel.

      The scores are independent, so each payout has variance {{a^2 + b^2}}. The correlation is {{answer}}.
    general: Cov(X + Y, X − Y) = Var(X) − Var(Y), whether or not X and Y are independent.
    sanity: If the away score never varied, both payouts would follow the home score, with correlation 1.

  - id: what-zero-covariance-gives
    title: What zero covariance buys
    archetype: estimation
    patterns: []
    topic: covariance
    difficulty: 2
    minutes: 2
    family: covariance-algebra
    kind: select
    question: X and Y have finite, positive variances and zero covariance. Which of these must be true?
    options:
      - text: Var(X − Y) = Var(X) + Var(Y)
        right: true
        why: The cross term is −2 Cov(X, Y), which is 0.
      - text: The mean of XY is the product of the two means
        right: true
        why: That is what zero covariance means.
      - text: 3X + 1 and 5 − Y are uncorrelated
        right: true
        why: Linear changes only multiply the covariance by a constant.
      - text: X² and Y are uncorrelated
        name: uncorrelated for independent
        why: Take X symmetric about 0, and Y = X².
      - text: E[Y | X] is the same for every value of X
        name: uncorrelated for independent
        why: The conditional mean can be U-shaped, with no linear trend.
      - text: X + Y and X − Y are uncorrelated
        name: special case for general
        why: Their covariance is Var(X) − Var(Y), which is 0 only for equal variances.
    hints:
      - Test each on X uniform on (−1, 1) and Y = X².
    headline: Zero covariance removes the cross term from linear combinations, and says nothing about curved functions.
    solution: |
      Covariance is bilinear, so expand each linear claim and set Cov(X, Y) to 0. That proves
      three of them, and leaves Cov(X + Y, X − Y) = Var(X) − Var(Y).

      The claims about X² and E[Y | X] would follow from independence. They fail for X uniform on
      (−1, 1) and Y = X², which are uncorrelated.
    sanity: Independent variables with equal, finite variances satisfy all six.

  - id: explain-screening-by-correlation
    title: Dropping features by their correlation
    archetype: estimation
    patterns: []
    topic: covariance
    difficulty: 3
    minutes: 3
    family: covariance-algebra
    kind: explain
    question: |
      A colleague plans to drop every feature whose Pearson correlation with the target is near
      zero, and to trust those whose correlation is high. Explain what correlation measures, how
      each half of the plan can fail, and what you would do.
    points:
      - Correlation is covariance over both standard deviations, and measures only linear association.
      - A U-shaped effect can have zero correlation and still predict the target well.
      - A feature can be useless alone and valuable with another, as in an exclusive or.
      - One outlier, a shared trend or a leak of the target can produce a high correlation.
      - Plot the data, try rank correlation or mutual information, and judge features by held-out error in the model.
    hints:
      - Think of one useful feature with no linear trend, and one useless feature with a strong one.
    headline: Correlation scores one straight line at a time, so it misses curves and interactions, and is fooled by outliers and trends.
    solution: |
      The squared correlation is the share of the target's variance that the best straight line in
      that one feature explains.

      So zero does not mean useless. Energy use rises in both heat and cold, with no linear trend.
      If the target says whether two fair bits differ, each bit is independent of it, and together
      they fix it.

      Nor is a high value safe. One extreme point can create it, any two growing series share it,
      and a feature recorded after the outcome can leak it.

      I would plot first, use rank correlation against outliers and mutual information for curves,
      and decide by held-out error with and without the feature.
    sanity: For X uniform on (−1, 1) and a target of X², the plan drops a perfect predictor.
