set: core
problems:
  - id: joint-table-reverse-conditional
    title: Reading a joint table
    archetype: estimation
    patterns: [bayes]
    topic: joint
    difficulty: 1
    family: joint-table
    kind: probability
    params:
      p: [0.2, 0.3, 0.4, 0.6]
      q0: [0.1, 0.2, 0.3]
      q1: [0.5, 0.6, 0.8]
    let:
      both: p * q1
      other: (1 - p) * q0
      buy: both + other
    where: abs(p / buy - 1) > 0.05
    question: |
      The table gives the joint probabilities for a visit to a shop.

      | | Buys | Does not buy |
      | --- | --- | --- |
      | Member | {{both:decimal}} | {{p - both:decimal}} |
      | Guest | {{other:decimal}} | {{1 - p - other:decimal}} |

      A visit ends in a purchase. What is the probability that the visitor
      is a member?
    answer: both / buy
    model: |
      cell = choice([0, 1, 2, 3], weights=[both, p - both, other, 1 - p - other])
      given(cell in [0, 2])
      return cell == 0
    known:
      - params: {p: 0.4, q0: 0.3, q1: 0.8}
        answer: 16/25
    traps:
      - answer: q1
        name: conditional reversed
        why: That is the chance that a member buys. Divide by the column's total, not the row's.
      - answer: both
        name: joint for conditional
        why: That is the share of all visits that are a member's purchase. Only purchases are in play now.
    cue: You are told the outcome, a purchase, and asked who produced it.
    hints:
      - Which cells of the table are still possible?
      - Add up the Buys column, and find the members' share of it.
    headline: Keep the Buys column and rescale it to sum to 1, which leaves members with {{answer}}.
    solution: |
      Summing a column gives a marginal probability:
      P(buys) = {{both:decimal}} + {{other:decimal}} = {{buy:decimal}}.

      A conditional probability is one cell over that total:
      P(member | buys) = {{both:decimal}}/{{buy:decimal}} = {{answer}}.
    sanity: Members make {{p:%}} of visits and buy more readily than guests, so their share of purchases must be above {{p:%}}.
    follow_up: joint-table-covariance

  - id: joint-table-covariance
    title: Covariance from a joint table
    archetype: estimation
    patterns: []
    topic: joint
    difficulty: 2
    family: joint-table
    kind: number
    params:
      p: [0.2, 0.3, 0.4, 0.6]
      q0: [0.1, 0.2, 0.3]
      q1: [0.5, 0.6, 0.8]
    let:
      both: p * q1
      other: (1 - p) * q0
      buy: both + other
    question: |
      The table gives the joint probabilities for a visit to a shop.

      | | Buys | Does not buy |
      | --- | --- | --- |
      | Member | {{both:decimal}} | {{p - both:decimal}} |
      | Guest | {{other:decimal}} | {{1 - p - other:decimal}} |

      X is 1 for a member and 0 for a guest. Y is 1 for a purchase and 0
      otherwise. What is Cov(X, Y)?
    answer: both - p * buy
    model: |
      cell = choice([0, 1, 2, 3], weights=[both, p - both, other, 1 - p - other])
      return cell in [0, 1], cell in [0, 2]
    report: covariance
    known:
      - params: {p: 1/2, q0: 1, q1: 0}
        answer: -1/4
    traps:
      - answer: both
        name: means not subtracted
        why: That is E[XY]. The covariance subtracts E[X]E[Y] from it.
      - answer: (both - p * buy) / sqrt(p * (1 - p) * buy * (1 - buy))
        name: correlation for covariance
        why: That is the correlation, which also divides by both standard deviations.
    hints:
      - In which cell is the product XY not zero?
      - Cov(X, Y) = E[XY] − E[X]E[Y], and the mean of a 0/1 variable is a probability.
    headline: The chance of both, less what independence would give, is {{answer:decimal}}.
    solution: |
      XY is 1 only when a member buys, so E[XY] = {{both:decimal}}.

      The Member row sums to E[X] = {{p}} and the Buys column to
      E[Y] = {{buy:decimal}}. Hence
      Cov(X, Y) = {{both:decimal}} − {{p}} × {{buy:decimal}} = {{answer:decimal}}.
    sanity: Members buy more readily, so the sign is positive. No two 0/1 variables have a covariance above 1/4.

  - id: correlation-after-rescaling
    title: Correlation in new units
    archetype: estimation
    patterns: []
    topic: joint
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
        name: sign lost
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
    sanity: Its size matches that of Corr(X, Y) = {{r}}, since a change of units cannot tighten a relationship.

  - id: two-fund-volatility
    title: Volatility of a two-fund portfolio
    archetype: estimation
    patterns: []
    topic: joint
    difficulty: 2
    family: portfolio-variance
    kind: number
    params:
      sa: [10, 15, 20]
      sb: [20, 30, 40]
      rho: [-0.5, -0.25, 0.25, 0.5]
      w: [0.4, 0.6, 0.8]
    let:
      x: w * sa
      y: (1 - w) * sb
      v: x^2 + y^2 + 2 * rho * x * y
    where: sa < sb
    question: |
      The yearly returns of funds A and B have standard deviations {{sa}}% and
      {{sb}}%, and correlation {{rho}}. You put {{w:%}} of your money in A and the
      rest in B. What is the standard deviation of your return for the year,
      in percentage points?
    answer: sqrt(v)
    model: |
      shock = normal()
      a = sa * shock
      b = sb * (rho * shock + sqrt(1 - rho^2) * normal())
      return w * a + (1 - w) * b
    report: sd
    traps:
      - answer: x + y
        name: sds added
        why: Standard deviations add only when the correlation is 1.
      - answer: sqrt(x^2 + y^2)
        name: covariance left out
        why: That would hold for uncorrelated funds. The variance also has twice the covariance.
    hints:
      - Work with variances, and take the root at the end.
      - Var(U + V) = Var(U) + Var(V) + 2 Cov(U, V), where U and V are the two weighted returns.
    headline: Add the two weighted variances and twice the covariance, then take the root, {{answer}}.
    solution: |
      The holdings contribute standard deviations of {{w}} × {{sa}} = {{x:decimal}} and
      {{1 - w:decimal}} × {{sb}} = {{y:decimal}} points.

      The variance of their sum is
      {{x:decimal}}² + {{y:decimal}}² + 2 × ({{rho}}) × {{x:decimal}} × {{y:decimal}} = {{v:decimal}},
      whose square root is {{answer}}.
    sanity: It lies between {{abs(x - y):decimal}} and {{x + y:decimal}}, the values at correlations of −1 and 1.
    follow_up: two-fund-least-variance

  - id: two-fund-least-variance
    title: The calmest mix of two funds
    archetype: estimation
    patterns: []
    topic: joint
    difficulty: 3
    family: portfolio-variance
    kind: number
    params:
      sa: [10, 15, 20]
      sb: [20, 30, 40]
      rho: [-0.5, -0.25, 0.25, 0.5]
    let:
      c: rho * sa * sb
      d: sa^2 + sb^2 - 2 * c
      best: (sb^2 - c) / d
      v: (sa^2 * sb^2 - c^2) / d
    where: sa < sb and sqrt(v) < 0.965 * sa and abs(sa * sb / sqrt((sa^2 + sb^2) * v) - 1) > 0.03
    question: |
      The yearly returns of funds A and B have standard deviations {{sa}}% and
      {{sb}}%, and correlation {{rho}}. You split all your money between them in
      any proportions you like, short positions included. What is the smallest
      standard deviation your return can have, in percentage points?
    answer: sqrt(v)
    model: |
      shock = normal()
      a = sa * shock
      b = sb * (rho * shock + sqrt(1 - rho^2) * normal())
      return best * a + (1 - best) * b
    report: sd
    known:
      - params: {sa: 10, sb: 20, rho: -0.5}
        answer: 6.546537
      - params: {sa: 10, sb: 40, rho: 0.5}
        answer: 9.607689
    traps:
      - answer: sa
        name: diversification ignored
        why: That is fund A alone. Some position in B, long or short, lowers the risk further.
      - answer: sa * sb / sqrt(sa^2 + sb^2)
        name: covariance left out
        why: That is the least risk for uncorrelated funds.
    hints:
      - Write the variance as a function of the weight w on A.
      - It is a quadratic in w. Set its derivative to zero.
    headline: The variance is a parabola in the weight, lowest with {{best}} in A, where the standard deviation is {{answer}}.
    solution: |
      The covariance is ({{rho}}) × {{sa}} × {{sb}} = {{c:decimal}}. With weight w on A,
      the variance is {{sa^2}}w² + {{sb^2}}(1 − w)² + 2 × ({{c:decimal}}) × w(1 − w),
      which is {{d:decimal}}w² − {{2 * (sb^2 - c):decimal}}w + {{sb^2}}.

      This is least at w = {{sb^2 - c:decimal}}/{{d:decimal}}, where it equals
      {{sb^2}} − {{sb^2 - c:decimal}}²/{{d:decimal}} = {{v:decimal}}. The root is {{answer}}.
    sanity: Holding only A is allowed, so the answer cannot exceed {{sa}}. At a correlation of ±1 a perfect hedge would bring it to 0.

  - id: overlapping-sales-windows
    title: Two totals that share some days
    archetype: estimation
    patterns: [linearity]
    topic: joint
    difficulty: 2
    family: shared-terms-covariance
    kind: number
    params:
      first: [8, 9, 12, 16]
      second: [9, 16, 18]
      shared: 5..7
    question: |
      A shop's daily takings are independent, all with the same positive
      variance. One report totals days 1 to {{first}}. Another totals days
      {{first - shared + 1}} to {{first - shared + second}}. Both ranges include their ends.
      What is the correlation between the two totals?
    answer: shared / sqrt(first * second)
    model: |
      days = uniform(0, 100, size=first - shared + second)
      return sum(days[:first]), sum(days[first - shared:])
    report: correlation
    traps:
      - answer: shared / (first + second - shared)
        name: wrong denominator
        why: That is the shared fraction of all the days. Correlation divides by the two standard deviations.
      - answer: shared^2 / (first * second)
        name: r squared for r
        why: That is the square of the correlation.
    cue: Both quantities are totals, so their covariance splits into one term for each pair of days.
    hints:
      - Expand the covariance of two sums into covariances of single days.
      - Only a day paired with itself contributes. How many such pairs are there?
    headline: Shared days over the geometric mean of the two lengths, {{answer}}.
    solution: |
      Let a day's variance be σ². Covariance is linear in each argument, and
      different days have covariance 0, so only the {{shared}} shared days count:
      the covariance is {{shared}}σ².

      The totals have variances {{first}}σ² and {{second}}σ², so the correlation is
      {{shared}}/√({{first}} × {{second}}) = {{answer}}.
    sanity: Identical windows give 1 and disjoint ones 0. Rolling totals look persistent even when the days are pure noise.

  - id: ticket-counts-correlation
    title: Counts that compete
    archetype: estimation
    patterns: [linearity]
    topic: joint
    difficulty: 3
    family: shared-terms-covariance
    kind: number
    params:
      n: [10, 12, 20]
      p: [0.2, 0.3, 0.5]
      q: [0.25, 0.4]
    question: |
      Each of {{n}} support tickets is, independently, about billing with
      probability {{p}}, about delivery with probability {{q}}, and otherwise about
      something else. No ticket has two subjects. What is the correlation
      between the number about billing and the number about delivery?
    answer: -sqrt(p * q / ((1 - p) * (1 - q)))
    model: |
      subjects = choice([0, 1, 2], weights=[p, q, 1 - p - q], size=n)
      return count(subjects, 0), count(subjects, 1)
    report: correlation
    traps:
      - answer: 0
        name: assumed independence
        why: The tickets are independent but the counts are not, since a billing ticket cannot be a delivery ticket.
      - answer: -n * p * q
        name: covariance for correlation
        why: That is the covariance. Divide it by both standard deviations.
    cue: Each count is a sum of one yes-or-no term per ticket.
    hints:
      - Try a single ticket first.
      - For one ticket, the product of the billing and delivery indicators is always 0. What is their covariance?
    headline: Each ticket adds −{{p}} × {{q}} to the covariance, and the number of tickets cancels, leaving {{answer}}.
    solution: |
      Write each count as a sum of indicators. Those of different tickets are
      independent. For the same ticket their product is 0, so their covariance is
      0 − {{p}} × {{q}}. In all, the covariance is −{{n * p * q:decimal}}.

      The counts are binomial, with variances {{n * p * (1 - p):decimal}} and
      {{n * q * (1 - q):decimal}}. The correlation is
      −{{n * p * q:decimal}}/√({{n * p * (1 - p):decimal}} × {{n * q * (1 - q):decimal}}) = {{answer}}.
    sanity: For chances p and q this is −√(pq/((1 − p)(1 − q))). With no third subject, one count fixes the other and it is −1.

  - id: uniform-and-its-square
    title: A variable and its square
    archetype: estimation
    patterns: [symmetry]
    topic: joint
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
        name: symmetry assumed
        why: That holds when the interval is centred on 0. This one is centred on {{m}}.
      - answer: 1 if m > 0 else -1
        name: dependence for correlation
        why: X fixes X², but correlation measures only how well a straight line fits.
    cue: A uniform variable is symmetric about its midpoint, so odd moments about that point vanish.
    hints:
      - Write X as its midpoint plus a variable U that is symmetric about 0.
      - U and U² are uncorrelated. For U uniform on (−h, h), E[U²] = h²/3 and E[U⁴] = h⁴/5.
    headline: Centre X, so that its square is a linear part plus an uncorrelated remainder; the correlation is {{answer}}.
    solution: |
      Write X = m + U with m = {{m}} and U uniform on (−{{h}}, {{h}}). Then
      X² = m² + 2mU + U², and Cov(U, U²) = E[U³] = 0 by symmetry.

      Var(U) = {{h^2 / 3}} and Var(U²) = {{h}}⁴ × (1/5 − 1/9) = {{4 * h^4 / 45}}. So
      Cov(X, X²) = 2m Var(U) = {{2 * m * h^2 / 3}}, and
      Var(X²) = 4m² Var(U) + Var(U²) = {{4 * m^2 * h^2 / 3 + 4 * h^4 / 45}}.

      Dividing the covariance by the root of Var(U) × Var(X²) gives {{answer}}.
    sanity: An interval centred on 0 gives 0, although X fixes X². Far from 0 the parabola is nearly straight and the size nears 1.

  - id: third-correlation-extreme
    title: How far the third correlation can go
    archetype: estimation
    patterns: []
    topic: joint
    difficulty: 4
    family: correlation-bounds
    kind: number
    cases:
      - {end: smallest, sign: -1}
      - {end: largest, sign: 1}
    params:
      a: [0.6, 0.8, 0.9]
      b: [-0.6, 0.28, 0.5, 0.7]
    let:
      room: sqrt((1 - a^2) * (1 - b^2))
    where: 0.05 < abs(a * b + sign * room) < 0.965
    question: |
      The returns of a stock have correlation {{a}} with an index. The returns
      of a bond have correlation {{b}} with the same index. What is the {{end}}
      value that the correlation between the stock and the bond can take?
    answer: a * b + sign * room
    known:
      - params: {a: 0.8, b: 0.5, sign: -1}
        answer: -0.119615
      - params: {a: 0.6, b: -0.6, sign: 1}
        answer: 0.280000
    traps:
      - answer: a * b
        name: correlations multiplied
        why: That is the value when the index is all that links them. It is the middle of the range.
      - answer: sign
        name: constraint ignored
        why: That would need the two correlations with the index to be {{"equal" if sign > 0 else "equal and opposite"}}.
    hints:
      - Split each standardised return into a multiple of the index and a remainder uncorrelated with it.
      - The remainders have standard deviations √(1 − ρ²). Their own correlation can be anything from −1 to 1.
    headline: Correlations are cosines, and the third angle lies between the difference and the sum of the other two, which gives {{answer:decimal}}.
    solution: |
      Standardise everything and call the index Z. The stock is {{a}}Z + U and the
      bond is ({{b}})Z + V, where U and V are uncorrelated with Z and have
      variances {{1 - a^2:decimal}} and {{1 - b^2:decimal}}.

      The correlation sought is {{a * b:decimal}} + Cov(U, V). That covariance can be
      anything within ±√({{1 - a^2:decimal}} × {{1 - b^2:decimal}}) = ±{{room:decimal}}, the
      ends being reached when V is a multiple of U. The {{end}} value is {{answer:decimal}}.
    sanity: If the stock tracked the index perfectly, the range would shrink to the single value {{b}}.

  - id: signals-must-overlap
    title: Good signals cannot all be different
    archetype: estimation
    patterns: [linearity]
    topic: joint
    difficulty: 5
    family: correlation-bounds
    kind: number
    params:
      n: [4, 5, 6, 9, 11]
      r: [0.3, 0.4, 0.6, 0.7, 0.8]
    where: abs(n * r^2 - 1) > 0.05
    question: |
      Each of {{n}} trading signals has correlation {{r}} with tomorrow's return.
      You average the correlations between the signals over all
      {{comb(n, 2)}} pairs. What is the smallest value that this average can take?
    answer: (n * r^2 - 1) / (n - 1)
    known:
      - params: {n: 5, r: 0.6}
        answer: 0.200000
      - params: {n: 4, r: 0.3}
        answer: -0.213333
    traps:
      - answer: -1 / (n - 1)
        name: constraint ignored
        why: That is the floor for any {{n}} variables. There the standardised signals sum to a constant, which could not predict the return.
      - answer: r^2
        name: correlations multiplied
        why: That holds if the signals' errors are uncorrelated. They can be negatively correlated.
      - answer: 2 * r^2 - 1
        name: pairwise bound only
        why: One pair can go that low, but not all the pairs at once.
    cue: An average over all pairs is what appears when the variance of a sum is expanded.
    hints:
      - Standardise the signals and add them up. Where does the average correlation appear?
      - Find the variance of the sum and its covariance with the return.
      - The correlation between the sum and the return cannot exceed 1.
    headline: The sum of the signals cannot be more than perfectly correlated with the return, which forces an average of at least {{answer}}.
    solution: |
      Give everything variance 1, let S be the sum of the signals and let ρ be
      the average. Then Var(S) = {{n}} + {{n * (n - 1)}}ρ, and the covariance of S with
      the return is {{n}} × {{r}} = {{n * r:decimal}}.

      A squared covariance is at most the product of the variances, so
      {{(n * r)^2:decimal}} ≤ {{n}} + {{n * (n - 1)}}ρ, that is, ρ ≥ {{answer}}.

      The bound is reached when each signal is {{r}} times the return plus an
      error uncorrelated with the return, and the errors sum to zero.
    sanity: Signals unrelated to the return give the familiar floor −1/(n − 1). Perfect signals give 1.

  - id: ahead-early-behind-late
    title: Up early, down at the end
    archetype: estimation
    patterns: [geometric, symmetry]
    topic: joint
    difficulty: 5
    family: joint-normals
    kind: probability
    cases:
      - {share: 1/4, angle: 60}
      - {share: 1/2, angle: 45}
      - {share: 3/4, angle: 30}
    params:
      weeks: [8, 12, 16, 20]
    let:
      early: share * weeks
    question: |
      A desk's weekly profits are independent and normal, with mean 0 and the
      same variance. Its total after {{early}} weeks is positive. Knowing only
      that, what is the probability that its total after {{weeks}} weeks, those
      first {{early}} included, is negative?
    answer: angle / 180
    model: |
      profits = normal(size=weeks)
      given(sum(profits[:early]) > 0)
      return sum(profits) < 0
    traps:
      - answer: 1/2
        name: assumed independence
        why: The final total includes the early lead, so it is more likely to be positive.
      - answer: angle / 360
        name: joint for conditional
        why: That is the chance of being up and then down. Divide by the chance of being up, 1/2.
    cue: Both events ask only for the sign of a combination of independent normals, so each is a half-plane.
    hints:
      - Write both totals in terms of two independent standard normals.
      - The pair of standard normals points in a uniformly random direction. Which directions make each total positive?
      - The angle between the two half-planes has cosine equal to the correlation of the totals.
    headline: The totals have correlation cos {{angle}}°, so their signs differ with probability {{angle}}/180 = {{answer}}.
    solution: |
      In units of one week's standard deviation, the early total is √{{early}} × U
      and the final one is √{{early}} × U + √{{weeks - early}} × V, for independent standard
      normals U and V.

      The density of (U, V) is the same in every direction. Each total is
      positive on a half-plane, and the angle θ between the two has
      cos θ = √({{early}}/{{weeks}}), so θ = {{angle}}°.

      Up early covers 180° of directions, of which a wedge of {{angle}}° is down at
      the end. The probability is {{angle}}/180 = {{answer}}.
    sanity: A lead seen at the very start gives nearly 90°, so 1/2. One seen at the very end gives 0.

  - id: desk-share-of-good-days
    title: One desk's profit on the firm's good days
    archetype: estimation
    patterns: [symmetry]
    topic: joint
    difficulty: 4
    family: joint-normals
    kind: number
    params:
      a: [3, 4, 5, 6]
      b: [2, 3, 4, 8]
    let:
      v: a^2 + b^2
    question: |
      A firm has two desks. Their daily profits are independent and normal
      with mean 0. The standard deviation is {{a}} for desk A and {{b}} for desk B.
      What is the expected profit of desk A, given that the firm's total for
      the day is positive?
    answer: a^2 / sqrt(v) * sqrt(2 / pi)
    model: |
      first = normal(0, a)
      given(first + normal(0, b) > 0)
      return first
    traps:
      - answer: a * sqrt(2 / pi)
        name: wrong condition
        why: That is A's mean on its own good days. The firm can be up while A is down.
      - answer: a / (a + b) * sqrt(v) * sqrt(2 / pi)
        name: sd for variance
        why: That shares the total in proportion to the standard deviations. It is shared in proportion to the variances.
    cue: The total is symmetric about 0, so its mean when positive is its mean absolute value.
    hints:
      - Suppose that you knew the total exactly. What would you expect A to have made?
      - For jointly normal variables with mean 0, E[A | T] = T × Cov(A, T)/Var(T).
      - A normal with mean 0 and standard deviation σ has mean absolute value σ√(2/π).
    headline: A takes its share of the variance, {{a^2 / v}}, of the mean positive total, which makes {{answer}}.
    solution: |
      The total T has variance {{a^2}} + {{b^2}} = {{v}}, and Cov(A, T) = {{a^2}}. So
      A − ({{a^2 / v}})T is uncorrelated with T and, the pair being jointly normal,
      independent of it. Hence E[A | T] = ({{a^2 / v}})T.

      By symmetry, the mean of T when positive is its mean absolute value,
      √{{v}} × √(2/π) = {{sqrt(2 * v / pi)}}. Multiplying by {{a^2 / v}} gives {{answer}}.
    sanity: With no desk B this is {{a}} × √(2/π). With a huge desk B the total says almost nothing about A, and it tends to 0.

  - id: which-covariance-matrix
    title: A matrix that could be real
    archetype: estimation
    patterns: []
    topic: joint
    difficulty: 2
    family: correlation-bounds
    kind: choice
    minutes: 1.5
    params:
      a: 2..4
      b: 5..7
    question: |
      Four risk systems each report a covariance matrix for the same two
      assets, written here row by row. Which of them could be right?
    options:
      - text: Rows ({{a^2}}, −{{a * b - 1}}) and (−{{a * b - 1}}, {{b^2}})
        right: true
        why: It is symmetric, and it implies a correlation of −{{a * b - 1}}/{{a * b}}, which is allowed.
      - text: Rows ({{a^2}}, {{a * b + 1}}) and ({{a * b + 1}}, {{b^2}})
        name: correlation beyond one
        why: Positive entries are not enough. This implies a correlation of {{a * b + 1}}/{{a * b}}, above 1.
      - text: Rows ({{a^2}}, −{{a * b - 3}}) and ({{a * b - 3}}, {{b^2}})
        name: asymmetric covariance
        why: Cov(X, Y) and Cov(Y, X) are the same number.
      - text: Rows (−{{a^2}}, −{{a + b}}) and (−{{a + b}}, −{{b^2}})
        name: negative variance
        why: Its determinant is positive, but the diagonal holds variances, which cannot be negative.
    hints:
      - What does each entry mean, and what correlation would each matrix imply?
    headline: A covariance matrix is symmetric and gives no portfolio a negative variance.
    solution: |
      A portfolio with weights w has variance wᵀΣw, so Σ must be positive
      semi-definite as well as symmetric.

      For two assets, that means variances of at least 0 and a covariance no
      larger in size than the product of the standard deviations, here
      {{a}} × {{b}} = {{a * b}}. The covariance itself may be negative.
    sanity: With covariance {{a * b + 1}}, the portfolio {{b}}X − {{a}}Y would have variance −{{2 * a * b}}.

  - id: bigger-covariance-stronger-link
    title: Comparing two covariances
    archetype: estimation
    patterns: []
    topic: joint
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
      - text: Nothing yet, since each covariance depends on its variable's units
        right: true
        why: Divide each by the standard deviations first. Either correlation could be the larger.
      - text: Advertising, since its covariance is {{factor}} times that of staffing
        name: covariance for correlation
        why: Measure the spend in thousands and its covariance drops below that of staffing.
      - text: Advertising, since both are measured against the same sales figures
        name: units ignored
        why: The spread of sales cancels in the comparison, but those of spend and staff do not.
      - text: Staffing, since a small covariance means little scatter
        name: covariance for scatter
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
    topic: joint
    difficulty: 2
    family: dependence-without-correlation
    kind: choice
    minutes: 1.5
    question: |
      The true correlation between outdoor temperature and a building's energy
      use is zero. Which further fact would be enough to show that they are
      independent?
    options:
      - text: Their mutual information is zero
        right: true
        why: Mutual information is zero exactly when the joint distribution is the product of its marginals.
      - text: Each has a normal distribution
        name: marginal for joint normality
        why: They would have to be jointly normal. A normal X and X times a random sign are normal, uncorrelated and dependent.
      - text: Their rank correlation is also zero
        name: uncorrelated for independent
        why: Rank correlation detects rising or falling trends. A symmetric U shape escapes it too.
      - text: Mean energy use is the same at every temperature
        name: mean independence for independence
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

  - id: explain-correlated-tickets-and-renewals
    title: Customers who complain renew more
    archetype: estimation
    patterns: []
    topic: joint
    difficulty: 2
    family: dependence-without-causation
    kind: explain
    minutes: 3
    question: |
      Across your customers, the number of support tickets is positively
      correlated with renewing. A manager proposes nudging everyone to file
      tickets. Explain what the correlation does and does not show.
    points:
      - Correlation describes the joint distribution observed, not the result of intervening.
      - A common cause, such as heavy use, can raise both tickets and renewals.
      - Causation may run backwards, as customers who plan to stay bother to report faults.
      - Comparing customers of similar usage helps, but only for confounders that were measured.
      - Randomising the nudge is the direct test.
    hints:
      - What kind of customer files many tickets?
    headline: Tickets predict renewal, but heavy use could cause both, so randomise the nudge before believing in it.
    solution: |
      The correlation says that tickets help to predict renewal. It does not
      say what happens if we change the number of tickets.

      Heavy users meet more faults and also depend on the product. If usage U
      drives both, with tickets = aU + noise and renewal = bU + noise, their
      covariance is ab Var(U) though neither affects the other. The arrow may
      also run backwards: those who mean to leave do not bother to complain.

      I would compare customers of similar usage, knowing that the link vanishes
      only if usage is the sole path between them. To decide, I would nudge a
      random half and compare renewals.
    sanity: If tickets were the cause, adding bugs would be a way to keep customers.
