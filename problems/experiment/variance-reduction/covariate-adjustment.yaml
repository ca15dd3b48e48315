set: core
problems:
  - id: last-months-spend-as-covariate
    title: Cutting noise with earlier data
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 3
    family: covariate-adjustment
    kind: number
    follow_up: covariate-missing-for-newcomers
    params:
      sy: [10, 20]
      rho: [0.6, 0.7, 0.8]
      sx: [5, 8, 16]
    let:
      theta: rho * sy / sx
    where: abs(theta - 1) > 0.2
    question: |
      A user's spend during a test, Y, has standard deviation {{sy}}. Their spend in
      the month before, X, has standard deviation {{sx}} and correlation {{rho}} with Y.
      You analyse Y − θX in place of Y, with the constant θ chosen to make its
      variance least. What is that variance?
    answer: sy^2 * (1 - rho^2)
    model: |
      habit = normal()
      x = sx * habit
      y = sy * (rho * habit + sqrt(1 - rho^2) * normal())
      return y - theta * x
    report: variance
    known:
      - {params: {sy: 20, rho: 0.7, sx: 8}, answer: 204.000}
    traps:
      - answer: sy^2 * (1 - rho)
        name: covariance for correlation
        why: The share of variance removed is the square of the correlation.
      - answer: sy^2 + sx^2 - 2 * rho * sx * sy
        name: special case for general
        why: That is the plain change Y − X, which is not the best θ.
    hints:
      - Write Var(Y − θX) as a quadratic in θ.
      - The best θ is the slope of the regression of Y on X.
    headline: Regressing out X leaves 1 − ρ² of the variance, {{answer:decimal}}.
    solution: |
      The covariance is {{rho}} × {{sx}} × {{sy}} = {{rho * sx * sy:decimal}}, so the variance is {{sy^2}} − {{2 * rho * sx * sy:decimal}}θ + {{sx^2}}θ².
      It is least at θ = {{theta:decimal}}, where it equals {{sy^2}} × (1 − {{rho}}²) = {{answer:decimal}}.

      X was fixed before assignment, so it has the same expected value in both arms and the
      estimate stays unbiased. This is CUPED, and here it saves {{rho^2:%}} of the users.
    sanity: With no correlation nothing is gained, and with a perfect one no noise is left.
    classic: CUPED
    steps:
      - question: What is Cov(X, Y)?
        topic: covariance
        answer: rho * sx * sy
        why: It is the correlation times both standard deviations.
      - question: Var(Y − θX) is a quadratic in θ. Which θ makes it least?
        answer: theta
        why: The derivative of Var Y − 2θ Cov + θ² Var X is zero at Cov/Var X.
      - question: What variance is left at that θ?
        answer: sy^2 * (1 - rho^2)
        why: It is Var Y − Cov²/Var X.
    general: CUPED takes θ = Cov(X, Y)/Var X, and leaves (1 − ρ²) Var Y.

  - id: covariate-missing-for-newcomers
    title: Zeros for users with no history
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 4
    family: covariate-adjustment
    kind: number
    params:
      sy: [10, 20]
      rho: [0.6, 0.7, 0.8]
      back: [50%, 75%]
      mu: [20, 30]
    let:
      vx: back * sy^2 + back * (1 - back) * mu^2
      cov: back * rho * sy^2
      theta: cov / vx
    question: |
      Spend during a test, Y, has mean {{mu}} and standard deviation {{sy}} for new and
      returning users alike. For the {{back}} who are returning, last month's spend
      X has that same mean and standard deviation, and correlation {{rho}} with Y.
      For new users an engineer sets X = 0. You analyse Y − θX, with one constant
      θ for everyone, chosen to make its variance least. What is that variance?
    answer: sy^2 - cov^2 / vx
    tolerance: 1%
    model: |
      habit = normal()
      y = mu + sy * (rho * habit + sqrt(1 - rho^2) * normal())
      x = mu + sy * habit if flip(back) else 0
      return y - theta * x
    report: variance
    known:
      - {params: {sy: 20, rho: 0.8, back: 0.5, mu: 20}, answer: 314.667}
    traps:
      - answer: sy^2 * (1 - back * rho^2)
        name: one noise source ignored
        why: That needs the gaps filled with the mean. Zeros add variation to X that says nothing about Y.
      - answer: sy^2 * (1 - rho^2)
        name: censoring ignored
        why: That holds for returning users alone.
    hints:
      - The least variance is Var Y − Cov(X, Y)²/Var X, over all users together.
      - Split the variance and the covariance into parts within the two groups and between them.
      - The groups differ in their mean of X, but not in their mean of Y.
    headline: The zeros inflate the variance of X but add no covariance, leaving {{answer:decimal}}.
    solution: |
      Var X has a part within groups, {{back:decimal}} × {{sy^2}}, and a part between them,
      {{back:decimal}} × {{1 - back:decimal}} × {{mu}}². The total is {{vx:decimal}}.

      Y has one mean in both groups, so the covariance comes only from within the
      returning group: {{back:decimal}} × {{rho}} × {{sy^2}} = {{cov:decimal}}.

      The least variance is {{sy^2}} − {{cov:decimal}}²/{{vx:decimal}} = {{answer:decimal}}. Filling with the mean, or adding
      a flag for new users, would bring it down to {{sy^2 * (1 - back * rho^2):decimal}}.
    sanity: If every user were returning, this would be the usual {{sy^2}} × (1 − {{rho}}²).
    steps:
      - question: What is the variance of X over all users, zeros included?
        answer: vx
        why: E[X²] is {{back:decimal}} × ({{sy}}² + {{mu}}²), and E[X] is {{back * mu:decimal}}.
      - question: What is Cov(X, Y) over all users?
        topic: covariance
        answer: cov
        why: Only returning users contribute, since Y has the same mean in both groups.
      - question: So what is the least variance of Y − θX?
        answer: sy^2 - cov^2 / vx
        why: As always in CUPED, it is Var Y − Cov²/Var X.
    general: |
      With a share b returning, mean μ and standard deviation σ, CUPED with zeros removes a share
      bρ²/(1 + (1 − b)μ²/σ²) of the variance. Filling with the mean removes bρ².

  - id: choosing-a-covariate
    title: A covariate that is safe
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 3
    family: covariate-adjustment
    kind: choice
    minutes: 1.5
    question: |
      A randomised test of a new home page measures spend per user. To estimate
      the total effect more precisely, you will adjust for one covariate. Each
      one's correlation with spend is in brackets. Which is best?
    options:
      - text: Visits before assignment (0.5)
        right: true
        why: It is the strongest of those that the treatment cannot affect.
      - text: Items put in the basket during the test (0.9)
        name: bad control
        why: The page can change this, so adjusting removes part of the effect.
      - text: Pages viewed on the test's first day (0.6)
        name: bad control
        why: Even the first day comes after the treatment has begun.
      - text: Age of the account at the start (0.2)
        name: power ignored
        why: It is safe, but removes only 4% of the variance.
    hints:
      - Which of these could differ between the arms because of the new page?
    headline: Take the most predictive covariate that was fixed before assignment.
    solution: |
      Adjustment subtracts a multiple of the arms' difference in the covariate. That
      is harmless only if the difference is pure noise, as it is for anything fixed
      before assignment. Of those, earlier visits remove the most variance, 0.5² = 25%.
    sanity: Adjusting for spend itself has correlation 1, and would make every effect zero.

  - id: splitting-within-each-plan
    title: Balancing the plans by design
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 2
    family: covariate-adjustment
    kind: probability
    params:
      paid: [10%, 20%, 50%]
      gap: [20, 30, 40]
      sd: [10, 15]
    let:
      between: paid * (1 - paid) * gap^2
    question: |
      Of your users, {{paid}} are on a paid plan. They average {{gap}} more minutes a week than
      free users, and within each plan the standard deviation is {{sd}}. A large test can toss a
      coin for each user, or split each plan exactly in half. The effect is negligible. What is
      the variance of the estimated effect under the second design, as a fraction of that under
      the first?
    answer: sd^2 / (sd^2 + between)
    model: |
      # One treated user against one control, from the same plan or from any.
      plan, other = flip(paid), flip(paid)
      noise = choice([-sd, sd]) - choice([-sd, sd])
      return noise^2, (gap * (plan - other) + noise)^2
    report: ratio
    traps:
      - answer: between / (sd^2 + between)
        name: complement forgotten
        why: That is the share removed.
      - answer: sqrt(sd^2 / (sd^2 + between))
        name: variance for sd
        why: That compares the standard errors.
    hints:
      - Split the variance of minutes into parts within and between plans.
      - Which part can still differ by luck once both arms have the same mix?
    headline: Blocking removes the variance between plans, and leaves {{answer}} of the total.
    solution: |
      The variance between plans is {{paid:decimal}} × {{1 - paid:decimal}} × {{gap}}² =
      {{between:decimal}}, and within them it is {{sd^2}}. Coin tosses suffer both. Equal mixes
      leave only the second, a fraction {{sd^2}}/{{sd^2 + between:decimal}} of the whole.
    general: Blocking leaves E[Var(Y | group)]/Var Y. In a large test, adjusting for the group afterwards gains the same.
    sanity: If the plans had the same mean, there would be nothing to gain.

  - id: derive-the-cuped-weights
    title: CUPED from one week to many
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 4
    family: covariate-adjustment
    tags: [derivation]
    minutes: 10
    classic: CUPED
    params:
      a: 1..5
      b: 1..5
      k: 1..6
      t: [0, 1/4, 1/2, 3/4, 1]
    symbols: [a, b]
    question: |
      A user's spend in any week is a lasting personal level, with variance {{a}} across users,
      plus fresh noise with variance {{b}}. Both variances are positive, and the level and all the
      noises are independent. Y is spend in the week of a test, and X is spend in the week before.
    parts:
      - question: For a constant t, what is the variance of Y − tX?
        symbols: [a, b, t]
        answer: a * (1 - t)^2 + b * (1 + t^2)
        model: |
          level = normal(0, sqrt(a))
          return level + normal(0, sqrt(b)) - t * (level + normal(0, sqrt(b)))
        report: variance
        traps:
          - answer: (a + b) * (1 + t^2)
            name: covariance left out
            why: The same level is in both weeks.
        hints:
          - Collect the level's terms before taking variances.
        why: Y − tX is (1 − t) times the level, plus one noise, less t times another.
      - question: Which t makes that variance least?
        answer: a / (a + b)
        model: |
          level = normal(0, sqrt(a))
          x, y = level + normal(0, sqrt(b)), level + normal(0, sqrt(b))
          return x * y, x^2
        report: ratio
        known:
          - {params: {a: 3, b: 7}, answer: 0.3000}
        traps:
          - answer: 1
            name: special case for general
            why: The plain change Y − X removes the level, but adds all of last week's noise.
        hints:
          - Set the derivative in t to zero.
        why: The derivative is −2a(1 − t) + 2bt. Its zero is the regression slope of Y on X.
      - question: |
          Now let X be the mean of the k weeks before the test, for a whole number k from 1 up. With
          the best constant, what variance is left?
        symbols: [a, b, k]
        answer: b + a * b / (k * a + b)
        model: |
          # Fit the constant on eight users, and correct the residuals for that one fit.
          level = array(normal(0, sqrt(a), size=8))
          x = level + normal(0, sqrt(b / k), size=8)
          y = level + normal(0, sqrt(b), size=8)
          return sum((y - x * sum(x * y) / sum(x * x))^2) / 7
        traps:
          - answer: b + b / k
            name: special case for general
            why: That takes the constant as 1.
        hints:
          - Averaging changes the variance of X, but not its covariance with Y.
        why: Var X = a + b/k and Cov(X, Y) = a, so a + b − a²/(a + b/k) is left.
      - question: With unlimited history, which of these is the least variance that adjustment can leave?
        options:
          - text: b, the variance of the noise
            right: true
            why: History can reveal the level, but never the test week's own noise.
          - text: a, the variance of the level
            name: wrong quantity
            why: That is the part which history removes.
          - text: ab/(a + b), the doubt about the level
            name: one noise source ignored
            why: That is the doubt after one week, and it leaves out the new noise.
          - text: 0, as the fit becomes perfect
            name: one noise source ignored
            why: The test week's noise is independent of all history.
        hints:
          - Let k grow in the last result.
        why: The second term falls to 0. In practice levels drift, so a few weeks get most of the gain.
    headline: CUPED estimates each user's level from the past, so it can remove the variance between users and never the fresh noise.
    sanity: With no noise, one earlier week predicts Y exactly and nothing is left.

  - id: case-a-lucky-head-start
    title: A win that was partly there before
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 3
    family: covariate-adjustment
    tags: [case]
    minutes: 9
    classic: CUPED
    params:
      rho: [0.6, 0.8]
      sx: [20, 40]
      lead: [1, 1.5]
      gap: [1.3, 1.9]
    let:
      theta: rho * 30 / sx
      head: lead * sx / 50
      adjusted: gap - theta * head
      se: 0.6 * sqrt(1 - rho^2)
    question: |
      A randomised test has 5,000 independent users in each arm. Treatment spends \${{gap}} more
      per user, and spend has standard deviation \$30. In the month before assignment, spend had
      standard deviation \${{sx}}, and the users now in treatment spent \${{head:.2f}} more.
      Within each arm, the two months have correlation {{rho}}.
    parts:
      - question: What is the standard error of the plain difference in test spend, in dollars?
        answer: 0.6
        unit: dollars
        report: sd
        model: |
          return normal(0, 30 * sqrt(5000)) / 5000 - normal(0, 30 * sqrt(5000)) / 5000
        traps:
          - answer: 30 / sqrt(5000)
            name: one noise source ignored
            why: That is one arm's.
        hints:
          - Both arms' means are noisy.
        why: It is 30√(2/5,000), so the plain z is {{gap / 0.6:.1f}}.
      - question: The plan, written beforehand, calls for CUPED on the earlier month. What is that estimate of the effect, in dollars?
        answer: adjusted
        unit: dollars
        known:
          - {params: {rho: 0.6, sx: 20, lead: 1, gap: 1.3}, answer: 0.94}
          - {params: {rho: 0.6, sx: 20, lead: 1.5, gap: 1.9}, answer: 1.3600}
        traps:
          - answer: gap - head
            name: special case for general
            why: That assumes that a head start carries over dollar for dollar.
          - answer: gap - rho * head
            name: covariance for correlation
            why: The multiplier is a slope, which involves both spreads.
        hints:
          - How much test spend does one more dollar of earlier spend predict?
        why: |
          θ = {{rho}} × 30/{{sx}} = {{theta:decimal}}, so the estimate is {{gap}} − {{theta:decimal}}
          × {{head:decimal}} = {{adjusted:decimal}}.
      - question: What is its standard error, in dollars?
        answer: se
        unit: dollars
        report: sd
        model: |
          habit = normal(0, sqrt(2 / 5000))
          return 30 * (rho * habit + normal(0, sqrt(2 * (1 - rho^2) / 5000))) - theta * sx * habit
        known:
          - {params: {rho: 0.6, sx: 20, lead: 1.5, gap: 1.9}, answer: 0.48000}
        traps:
          - answer: 0.6 * (1 - rho^2)
            name: variance for sd
            why: That factor applies to the variance.
        hints:
          - What share of the variance does the earlier month explain?
        why: It is 0.6√(1 − {{rho}}²) = {{se:decimal}}.
      - question: The adjusted z is {{adjusted / se:.2f}}, and the plain one {{gap / 0.6:.2f}}. At 5%, two-sided, what do you report?
        options:
          - text: Significant, going by CUPED
            right: adjusted / se > 1.96
            name: interval misread
            why: This needs the planned statistic to pass 1.96.
          - text: Not significant, going by CUPED
            right: adjusted / se <= 1.96
            name: interval misread
            why: This is so when the planned statistic falls short of 1.96.
          - text: Significant, going by the larger z
            name: multiple tests ignored
            why: Picking the better of two analyses raises the false-positive rate.
          - text: Nothing, as the earlier gap voids the test
            name: noise for bias
            why: That gap is {{head / (sx / 50):decimal}} times its standard error, which is ordinary luck.
        hints:
          - Which analysis was planned, and is the earlier gap surprising?
        why: |
          Both estimates are unbiased over all randomisations. CUPED is the planned one, and it allows
          for the luck of this particular split.
    headline: CUPED subtracts the part of the gap that the head start predicts, and shrinks the error by √(1 − ρ²).
    sanity: With no head start the estimate would stay at {{gap}}, and only the error would shrink.

  - id: explain-a-test-that-takes-too-long
    title: Six months of traffic, four weeks to decide
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 4
    family: covariate-adjustment
    kind: explain
    minutes: 5
    question: |
      A change to the returns page needs six months of traffic to show its effect on revenue per
      user. You have four weeks. What can you do, and what does each option cost?
    points:
      - The time goes as variance over effect squared, so about a sixfold gain is needed.
      - Analyse only users who reach the page, logged alike in both arms.
      - Use CUPED or blocking on earlier data, which leaves 1 − ρ² of the variance and does little for new users.
      - Cap extreme revenue or use a nearer metric, accepting that this changes the question.
      - Use all the traffic in an even split, or knowingly accept a larger detectable effect.
      - Fix these choices beforehand, and never adjust or filter on something that the treatment changes.
    hints:
      - Go through each term of n = 16σ²/δ².
    headline: Trigger on the page, adjust for earlier spend, and tame the tail, all decided before the test.
    solution: |
      I need roughly six times the information. The largest gain is usually triggering: if a fifth
      of users open the returns page, dropping the rest can save a factor of five, or less if
      those users are the noisy ones. The trigger must fire before the arms differ.

      Next is CUPED. A correlation of 0.6 with earlier spend removes 36% of the variance, with no
      bias. Capping the top 1% of revenue can remove much more, but hides any effect on the
      largest customers. A nearer metric, such as a repeat order, is more sensitive and less
      decisive.

      If that is not enough, I would state what four weeks can detect, and let the business decide
      whether that is useful.
    sanity: Stopping after four weeks with the original plan would leave about one chance in five of finding the effect.
