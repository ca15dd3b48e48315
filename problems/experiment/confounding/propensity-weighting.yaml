set: core
problems:
  - id: calls-to-risky-accounts
    title: Reweighting to the right population
    archetype: experiment
    patterns: []
    topic: confounding
    difficulty: 2
    family: propensity-weighting
    kind: number
    cases:
      - {rc: 300, ru: 100, sc: 100, su: 500}
      - {rc: 150, ru: 50, sc: 50, su: 750}
      - {rc: 240, ru: 60, sc: 60, su: 640}
    params:
      big: [15, 20]
      small: [2, 4, 5]
    where: (rc * big) % 100 == 0 and (sc * small) % 100 == 0
    let:
      risky: (rc + ru) / 1000
    question: |
      Staff phone some accounts before renewal. Within each risk group, who is
      called is as good as random. The table gives renewal rates and numbers.

      | Group | Called | Not called |
      | --- | --- | --- |
      | Risky | {{40 + big}}% of {{rc}} | 40% of {{ru}} |
      | Safe | {{80 + small}}% of {{sc}} | 80% of {{su}} |

      Estimate the effect on the renewal rate of calling all 1,000 accounts
      rather than none, in percentage points.
    answer: risky * big + (1 - risky) * small
    unit: percentage points
    known:
      - {params: {rc: 300, ru: 100, sc: 100, su: 500, big: 20, small: 5}, answer: 11}
      - {params: {rc: 300, ru: 100, sc: 100, su: 500, big: 15, small: 5}, answer: 9}
    traps:
      - answer: (rc * (40 + big) + sc * (80 + small)) / (rc + sc) - (ru * 40 + su * 80) / (ru + su)
        name: confounder ignored
        why: That pools the groups, though the called accounts are mostly risky ones.
      - answer: (rc * big + sc * small) / (rc + sc)
        name: weights ignored
        why: That is the effect on the accounts that were called.
      - answer: (big + small) / 2
        name: weights ignored
        why: The two groups are not the same size.
    hints:
      - Compare like with like first.
      - Weight each group's effect by its share of all accounts.
    headline: Average the effects within groups by group size, to get {{answer:decimal}} points.
    solution: |
      A call adds {{big}} points for risky accounts and {{small}} for safe ones. Risky accounts are
      {{risky:%}} of the total, so the effect is {{risky:decimal}} × {{big}} + {{1 - risky:decimal}} × {{small}} = {{answer:decimal}} points.

      Weighting each account by one over the chance of the treatment it got gives the same.
    sanity: It lies between {{small}} and {{big}}, as an average of the two effects must.
    general: With no confounding within groups, the average treatment effect is Σ (share of all units) × (gap in the group).

  - id: true-or-estimated-propensity
    title: Better than knowing the truth
    archetype: experiment
    patterns: []
    topic: confounding
    difficulty: 5
    family: propensity-weighting
    kind: number
    params:
      p: [1/2, 1/4, 1/5]
      low: [10, 20]
      high: [30, 40]
      sd: [10, 20]
    let:
      square: (low^2 + high^2) / 2
      between: (high - low)^2 / 4
      known_v: (sd^2 + square) / p - (low + high)^2 / 4
      fitted_v: sd^2 / p + between
    question: |
      Each of n independent users is equally likely to be on the web or the app. With a coupon,
      spend would have mean {{low}} on the web and {{high}} on the app, with standard deviation
      {{sd}} on each. Every user gets a coupon with probability {{p}}, independently. To estimate
      the population's mean spend with a coupon, A adds up the coupon users' spend, each divided
      by {{p}}, and divides by n. B does the same, but divides each spend by the observed share of
      that platform's users who got a coupon. For large n, what is A's variance divided by B's?
    answer: known_v / fitted_v
    tolerance: 2%
    approximate: true
    report: ratio
    model: |
      n = 4000
      web = binomial(n, 1/2)
      got_web, got_app = binomial(web, p), binomial(n - web, p)
      spend_web = normal(low * got_web, sd * sqrt(got_web))
      spend_app = normal(high * got_app, sd * sqrt(got_app))
      a = (spend_web + spend_app) / p / n
      b = (spend_web / (got_web / web) + spend_app / (got_app / (n - web))) / n
      return (a - (low + high) / 2)^2, (b - (low + high) / 2)^2
    traps:
      - answer: 1
        name: one noise source ignored
        why: The observed shares do approach {{p}}, but their error is of the same order as the estimate's, and cancels part of it.
      - answer: known_v / (sd^2 / p)
        name: one noise source ignored
        why: B still suffers from the chance mix of platforms among the n users.
      - answer: known_v / ((sd^2 + between) / p)
        name: wrong quantity
        why: That is for the plain mean of coupon users. B weights the platforms by their shares of all n users.
    hints:
      - Simplify B. What does it do with each platform's coupon users?
      - A is a mean of n independent terms, many of them 0. Find the mean square of one.
      - B's error has a part from spend within platforms, and a part from the mix of all n users.
    steps:
      - question: A averages one term for each user, which is spend/({{p}}) with a coupon and 0 without. What is that term's variance?
        answer: known_v
        why: Its mean square is E[spend²]/p = {{(sd^2 + square) / p:decimal}}, and its mean is {{(low + high) / 2}}.
      - question: |
          B is each platform's mean among coupon users, weighted by the platform's share of all n. If
          spend never varied within a platform, what would n times B's variance be?
        answer: between
        why: B would be the mean of n values, each {{low}} or {{high}}.
      - question: Now add the variation within platforms, which is averaged over coupon users only. What is n times B's variance?
        topic: conditional-expectation
        answer: fitted_v
        why: About np users supply it, which adds {{sd^2}}/p.
      - question: So what is A's variance over B's?
        answer: known_v / fitted_v
        why: The factors of n cancel.
    headline: Estimated propensities correct for the luck of who got a coupon, so the true ones give {{answer:.2f}} times the variance.
    solution: |
      A is inverse propensity weighting with the true score p = {{p}}. One term has mean square
      ({{sd^2}} + {{square}})/p and mean {{(low + high) / 2}}, so n Var A = {{known_v:decimal}}.
      If too many users happen to get coupons, A is simply too high.

      B's divisor rises in step and cancels that. It reduces to each platform's coupon mean,
      weighted by the platform's share of all users. The noise within platforms gives {{sd^2}}/p
      and the mix gives {{between}}, so n Var B = {{fitted_v:decimal}}.

      The ratio is {{answer:.3f}}.
    general: With group means m(X), the true score costs an extra E[m(X)²(1 − p)/p]/n of variance over the estimated one.
    sanity: At p = 1 everyone has a coupon, and the two estimates are the same.

  - id: derive-double-robustness
    title: Two wrong models, one product
    archetype: experiment
    patterns: []
    topic: confounding
    difficulty: 4
    family: propensity-weighting
    tags: [derivation]
    minutes: 9
    params:
      p: [0.2, 0.3, 0.4, 0.5, 0.6]
      q: [0.25, 0.4, 0.5, 0.75, 0.8]
      m: 2..6
      g: 1..5
    symbols: [p, q, m, g]
    question: |
      Among customers of one kind, each is treated with probability {{p}}, independently of how
      they would respond. T is 1 if treated and 0 if not. The outcome Y under treatment has mean
      {{m}}, which you want to estimate. Your propensity model says that the chance of treatment
      is {{q}}, and your outcome model says that the mean is {{g}}. Both are fixed numbers that
      may be wrong, and both chances are between 0 and 1.
    parts:
      - question: What is the expected value of TY/q?
        answer: p * m / q
        model: |
          return flip(p) * (m + choice([-1, 1])) / q
        traps:
          - answer: m
            name: estimate taken as truth
            why: That needs q to be the true chance.
        hints:
          - The term is 0 for the untreated.
        why: With probability p it is Y/q. So inverse propensity weighting is unbiased when q = p.
      - question: |
          Now start from the outcome model, and weight only its residual. What is the bias of g + T(Y
          − g)/q, that is, its expected value minus m?
        answer: (m - g) * (p / q - 1)
        model: |
          return g + flip(p) * (m + choice([-1, 1]) - g) / q - m
        traps:
          - answer: (m - g) * p / q
            name: starting value forgotten
            why: That is the mean of the correction. The starting guess is out by g − m.
        hints:
          - Find the mean of the second term as before, then factorise.
        why: |
          It is g − m + p(m − g)/q, the product of the two models' errors. If either is right the bias
          is 0, so the estimator is doubly robust.
      - question: Let q equal p, and let Y have variance 1 under treatment. What is the variance of g + T(Y − g)/p?
        symbols: [p, m, g]
        answer: (1 + (1 - p) * (m - g)^2) / p
        model: |
          return g + flip(p) * (m + choice([-1, 1]) - g) / p
        report: variance
        traps:
          - answer: (1 + (m - g)^2) / p
            name: second moment for variance
            why: That is the mean square of the second term. Subtract its squared mean.
        hints:
          - The constant g does not matter. Find the mean square of the rest.
        why: |
          The mean square is (1 + (m − g)²)/p and the mean is m − g. A good outcome model cuts the
          variance, but a tiny p still ruins it.
      - question: |
          Suppose instead that a hidden trait drives both treatment and outcome. Both models fit the
          observed data perfectly. What does the estimator converge to?
        options:
          - text: The mean outcome of those who were treated
            right: true
            why: That is all that the data show, and it differs from m.
          - text: m, since the propensity model fits
            name: confounder ignored
            why: The weights balance only what was measured.
          - text: m, since the outcome model fits
            name: confounder ignored
            why: It is fitted to the treated, who are not typical.
          - text: Midway between m and the mean outcome of the treated
            name: confounder ignored
            why: Nothing in the data pulls it towards m.
        hints:
          - Which step used the independence of T and Y?
        why: Double robustness guards against a wrong model, and not against an unmeasured confounder.
    headline: The bias is the product of the two models' errors, so one right model is enough, provided that nothing is hidden.
    sanity: With g = 0 the estimator is plain inverse propensity weighting.

  - id: case-did-the-webinar-work
    title: A webinar that customers chose
    archetype: experiment
    patterns: []
    topic: confounding
    difficulty: 4
    family: propensity-weighting
    tags: [case]
    minutes: 11
    params:
      big: [20%, 40%]
      eb: [50%, 75%]
      es: [10%, 25%]
      tb: [4, 6]
      ts: [10, 12]
    let:
      went: big * eb + (1 - big) * es
      w1: big * eb / went
      w0: big * (1 - eb) / (1 - went)
      raw: w1 * (80 + tb) + (1 - w1) * (50 + ts) - w0 * 80 - (1 - w0) * 50
      ate: big * tb + (1 - big) * ts
    question: |
      Customers chose whether to attend a webinar. The table gives each size's share of customers,
      the share of it that attended, and renewal rates. Take the figures as exact.

      | Size | Share | Attended | Renew if attended | Renew if not |
      | --- | --- | --- | --- | --- |
      | Large | {{big}} | {{eb}} | {{80 + tb}}% | 80% |
      | Small | {{1 - big:%}} | {{es}} | {{50 + ts}}% | 50% |
    parts:
      - question: By how many percentage points does the renewal rate of all attenders exceed that of all other customers?
        answer: raw
        unit: percentage points
        model: |
          large = flip(big)
          attends = flip(eb if large else es)
          rate = 80 + tb * attends if large else 50 + ts * attends
          return rate / went if attends else -rate / (1 - went)
        traps:
          - answer: ate
            name: weights ignored
            why: The two groups have different mixes of sizes.
        hints:
          - Find the share of large customers in each group.
        why: Large customers are {{w1:.1%}} of attenders and {{w0:.1%}} of the rest, which inflates the gap to {{raw:.1f}}.
      - question: |
          Suppose that size is the only confounder. Weight each customer by one over the chance, for
          their size, of the choice that they made. What is the weighted gap in renewal rates, in
          percentage points?
        answer: ate
        unit: percentage points
        model: |
          large = flip(big)
          chance = eb if large else es
          attends = flip(chance)
          rate = 80 + tb * attends if large else 50 + ts * attends
          return rate / chance if attends else -rate / (1 - chance)
        traps:
          - answer: (tb + ts) / 2
            name: weights ignored
            why: The sizes are not equally common.
        hints:
          - After weighting, what mix of sizes does each group have?
        why: |
          Both groups now have the population's mix, so the gap is {{big:decimal}} × {{tb}} +
          {{1 - big:decimal}} × {{ts}}. This is the average treatment effect.
      - question: Finance asks what the webinar did for those who came. On the same assumption, what is their mean gain, in percentage points?
        answer: w1 * tb + (1 - w1) * ts
        unit: percentage points
        model: |
          large = flip(big)
          given(flip(eb if large else es))
          return tb if large else ts
        traps:
          - answer: ate
            name: weights ignored
            why: That is for everyone. Attenders are more often large, and gain less.
        hints:
          - Whose mix of sizes is wanted now?
        why: Weight the two effects by the attenders' mix, {{w1}} large. This is the effect on the treated.
      - question: |
          The same weighting shows that attenders also logged in much more in the month before the
          webinar was announced. What follows?
        options:
          - text: Size is probably not the only confounder
            right: true
            why: The webinar cannot cause the past, so the groups still differ in keenness.
          - text: The webinar raises logins as well
            name: confounder ignored
            why: Those logins came before it.
          - text: Logins are a mediator, and must be left out
            name: bad control
            why: A mediator comes after the treatment.
          - text: The estimate is sound, but its interval should be wider
            name: noise for bias
            why: A systematic difference is bias.
        hints:
          - What should the effect on an earlier outcome be?
        why: The placebo check fails. Add earlier activity to the propensity model, and randomise the invitations next time.
    headline: |
      Weighting removes the measured confounder, the weights decide whose effect you get, and a
      placebo outcome tests what is left.
    sanity: Both adjusted effects lie between {{tb}} and {{ts}} points.

  - id: explain-a-propensity-model-too-good
    title: A propensity model with an AUC of 0.99
    archetype: experiment
    patterns: []
    topic: confounding
    difficulty: 4
    family: propensity-weighting
    kind: explain
    minutes: 4
    question: |
      To estimate what a premium plan does to retention, a colleague fits a model of who takes the
      plan, and weights by its scores. They are pleased that its AUC is 0.99. What do you make of
      that, and how would you run the analysis?
    points:
      - The aim is to balance confounders, and not to predict who is treated.
      - Near-perfect prediction means poor overlap, so a few huge weights decide the estimate.
      - Look for features measured after the choice, or ones that drive the plan but not retention, and drop them.
      - Check balance after weighting, the score distributions and the effective sample size.
      - Trim to the region of overlap or use a doubly robust estimate, and say whom the result describes.
      - Unmeasured confounding remains, so use a placebo outcome or a sensitivity analysis.
    hints:
      - What would the AUC be in a randomised test?
    headline: A score that separates the groups means that there is nobody to compare, so check overlap and balance and ignore the AUC.
    solution: |
      In a perfect experiment the AUC is 0.5. At 0.99, nearly every premium user has no
      counterpart on the free plan, and the odd exception gets a weight in the hundreds.

      I would first look for leakage, such as use of a premium feature. I would keep earlier
      variables that bear on retention, and drop those that only predict the plan, as they add
      variance and remove no bias.

      Then I would plot the scores by group, restrict to where both occur, and check that the
      weighted covariate means match. I would report a doubly robust estimate for that population,
      try it on an outcome from before the plan, and say how strong a hidden confounder would have
      to be to erase it.
    sanity: If every large firm takes the plan and no small one does, no method can tell the plan from the size.
