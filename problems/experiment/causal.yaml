set: core
problems:
  - id: free-delivery-in-one-city
    title: Before and after, here and there
    archetype: experiment
    patterns: []
    topic: causal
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
    topic: causal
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
      level = normal(0, sd * sqrt(rho), size=2 * n)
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

  - id: who-answers-the-survey
    title: Happy customers reply more
    archetype: experiment
    patterns: [bayes]
    topic: causal
    difficulty: 2
    family: selection-bias
    kind: probability
    params:
      seen: [60%, 75%, 80%, 90%]
      times: [2, 3, 4]
    let:
      weight: seen / times
    question: |
      A survey goes to every customer, and {{seen}} of those who reply are satisfied.
      A satisfied customer is {{"twice" if times == 2 else times}}{{"" if times == 2 else " times"}} as likely to reply as an unsatisfied one,
      and all replies are honest. What share of all customers is satisfied?
    answer: weight / (weight + 1 - seen)
    known:
      - {params: {seen: 0.75, times: 3}, answer: 1/2}
      - {params: {seen: 0.8, times: 2}, answer: 2/3}
    traps:
      - answer: seen
        name: selection ignored
        why: That describes those who reply, who are not typical.
      - answer: weight
        name: wrong denominator
        why: After reweighting, the two groups must be scaled to add to 1.
    cue: You see only those who pass a filter, and the chance of passing depends on the thing measured.
    hints:
      - What does replying do to the odds of being satisfied?
      - Divide the odds among replies by {{times}}.
    headline: Divide the observed odds by {{times}}, which gives {{answer}}.
    solution: |
      Among replies the odds of being satisfied are {{seen / (1 - seen)}} to 1. Replying multiplied
      the true odds by {{times}}, so those are {{seen / (1 - seen) / times}} to 1, a share of {{answer}}.

      More replies would not help: this is bias, not noise.
    sanity: If both groups replied equally often, the answer would be {{seen}}.

  - id: keen-users-opt-in
    title: A feature chosen by keen users
    archetype: experiment
    patterns: [bayes]
    topic: causal
    difficulty: 3
    family: confounding
    kind: number
    follow_up: adjusting-for-a-noisy-label
    params:
      opt: [70%, 75%, 80%, 90%]
      gap: [10, 20]
      effect: [1, 2, 3]
      keen: [10%, 20%, 25%]
    let:
      share: keen * opt + (1 - keen) * (1 - opt)
      k1: keen * opt / share
      k0: keen * (1 - opt) / (1 - share)
    where: gap * (2 * opt - 1) + effect > 1.05 * (gap * (k1 - k0) + effect)
    question: |
      Of your users, {{keen}} are keen and the rest casual. A keen user turns on
      reminders with probability {{opt}}, and a casual one with probability {{1 - opt:%}}.
      Without reminders, keen users make {{gap + 4}} visits a month and casual ones 4.
      Reminders raise anyone's monthly count by {{effect}}. What is the mean count among
      users with reminders minus the mean among those without?
    answer: effect + gap * (k1 - k0)
    model: |
      is_keen = flip(keen)
      reminded = flip(opt if is_keen else 1 - opt)
      visits = 4 + gap * is_keen + effect * reminded
      return visits / share if reminded else -visits / (1 - share)
    traps:
      - answer: effect
        name: confounder ignored
        why: That is the causal effect. The groups also differ in how many users are keen.
      - answer: effect + gap * (2 * opt - 1)
        name: conditional reversed
        why: That uses the chance of reminders given the type as the chance of the type given reminders.
    cue: You are given the chance of opting in for each type, and need the mix of types among those who did.
    hints:
      - What share of users with reminders are keen? And of those without?
      - The gap is the true effect plus what the difference in mix would give alone.
    headline: The true effect plus the difference in mix times {{gap}}, which is {{answer:decimal}}.
    solution: |
      A share {{share:decimal}} turn reminders on. Of them, {{keen * opt:decimal}}/{{share:decimal}} = {{k1:decimal}} are keen. Of the
      others, {{keen * (1 - opt):decimal}}/{{1 - share:decimal}} = {{k0:decimal}} are.

      The observed gap is {{effect}} + {{gap}} × ({{k1:decimal}} − {{k0:decimal}}) = {{answer:decimal}}. All but {{effect}} of it would
      be there if reminders did nothing.
    sanity: If both types opted in at the same rate, the gap would be the true {{effect}}.

  - id: adjusting-for-a-noisy-label
    title: Confounding that survives adjustment
    archetype: experiment
    patterns: [bayes]
    topic: causal
    difficulty: 4
    family: confounding
    kind: number
    params:
      opt: [70%, 75%, 80%, 90%]
      gap: [10, 20]
      effect: [1, 2, 3]
      right: [80%, 90%]
    let:
      share: right * opt + (1 - right) * (1 - opt)
      k1: right * opt / share
      k0: right * (1 - opt) / (1 - share)
    question: |
      Half your users are keen and half casual. A keen user turns on reminders
      with probability {{opt}}, a casual one with probability {{1 - opt:%}}. Without them,
      keen users make {{gap + 4}} visits a month and casual ones 4; reminders raise
      anyone's count by {{effect}}. To control for type you use a label that is right
      with probability {{right}} for either type, with or without reminders. Among
      users labelled keen, what is the mean count with reminders minus the mean
      without?
    answer: effect + gap * (k1 - k0)
    model: |
      is_keen = flip()
      labelled_keen = is_keen if flip(right) else not is_keen
      given(labelled_keen)
      reminded = flip(opt if is_keen else 1 - opt)
      visits = 4 + gap * is_keen + effect * reminded
      return visits / share if reminded else -visits / (1 - share)
    traps:
      - answer: effect
        name: proxy taken as exact
        why: That needs a perfect label. Within a label, reminders still reveal the type.
      - answer: effect + gap * (2 * opt - 1)
        name: evidence ignored
        why: That is the gap with no adjustment at all.
    cue: Two imperfect signals, the label and the choice to opt in, both bear on a hidden type.
    hints:
      - Among users labelled keen, is the type the same with reminders as without?
      - Start from odds of {{right / (1 - right)}} to 1 on keen, and update on the choice of reminders.
    headline: The label leaves some casual users in, mostly without reminders, so the gap is still {{answer:decimal}}.
    solution: |
      Given the label, the odds on keen are {{right / (1 - right)}} to 1. Having reminders multiplies
      them by {{opt / (1 - opt)}}, and not having them divides them by the same. So the keen
      share is {{k1}} with reminders and {{k0}} without.

      The gap is {{effect}} + {{gap}} × ({{k1}} − {{k0}}) = {{answer:decimal}}. A label that is {{right}} accurate
      leaves {{(k1 - k0) / (2 * opt - 1):.0%}} of the bias.
    sanity: It lies between the true {{effect}} and the unadjusted {{effect + gap * (2 * opt - 1):decimal}}.

  - id: calls-to-risky-accounts
    title: Reweighting to the right population
    archetype: experiment
    patterns: []
    topic: causal
    difficulty: 2
    family: confounding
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
    known:
      - {params: {rc: 300, ru: 100, sc: 100, su: 500, big: 20, small: 5}, answer: 11}
    traps:
      - answer: (rc * (40 + big) + sc * (80 + small)) / (rc + sc) - (ru * 40 + su * 80) / (ru + su)
        name: confounder ignored
        why: That pools the groups, though the called accounts are mostly risky ones.
      - answer: (rc * big + sc * small) / (rc + sc)
        name: wrong population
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

  - id: last-months-spend-as-covariate
    title: Cutting noise with earlier data
    archetype: experiment
    patterns: []
    topic: causal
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
        name: correlation not squared
        why: The share of variance removed is the square of the correlation.
      - answer: sy^2 + sx^2 - 2 * rho * sx * sy
        name: slope taken as one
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

  - id: covariate-missing-for-newcomers
    title: Zeros for users with no history
    archetype: experiment
    patterns: []
    topic: causal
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
        name: spread between groups ignored
        why: That needs the gaps filled with the mean. Zeros add variation to X that says nothing about Y.
      - answer: sy^2 * (1 - rho^2)
        name: missing data ignored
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

  - id: invited-but-not-enrolled
    title: When people ignore their assignment
    archetype: experiment
    patterns: []
    topic: causal
    difficulty: 3
    family: non-compliance
    kind: number
    params:
      always: [10%, 20%]
      take: [40%, 50%, 60%]
      gain: [2, 3, 6]
    let:
      moved: take - always
    question: |
      A random half of customers get an invitation to a loyalty scheme that is
      open to all. Of those invited, {{take}} join; of the rest, {{always}} do. Mean spend
      is \${{40 + gain}} among all invited customers and \$40 among the rest. The invitation
      affects spend only through joining, and puts nobody off joining. What is
      the mean effect of joining, in dollars, on those who join only if invited?
    answer: gain / moved
    known:
      - {params: {always: 0.1, take: 0.5, gain: 2}, answer: 5}
    traps:
      - answer: gain
        name: dilution ignored
        why: That is the effect of the invitation, averaged over many whom it did not move.
      - answer: gain / take
        name: wrong denominator
        why: Some of those who joined would have done so anyway.
    hints:
      - Whose behaviour does the invitation change?
      - All of the gap in spend comes from that share of customers.
    headline: The effect on spend over the effect on joining, {{answer:decimal}} dollars.
    solution: |
      Those who always join, or never do, spend the same in either arm. The invitation
      moves only the other {{take}} − {{always}} = {{moved:%}}.

      So {{moved:decimal}} × effect = {{gain}}, and the effect is {{answer:decimal}} dollars. This is the
      instrumental-variable estimate. Comparing members with non-members would lose the randomisation.
    sanity: If everyone did as assigned, it would be the plain gap of \${{gain}}.

  - id: basket-size-among-buyers
    title: Conditioning on an outcome
    archetype: experiment
    patterns: [bayes]
    topic: causal
    difficulty: 3
    family: selection-bias
    kind: number
    params:
      base: [10%, 20%]
      extra: [5%, 10%]
      big: [60, 80]
      more: [2, 4]
      small: [10, 20]
    let:
      w: extra / (base + extra)
    question: |
      In a randomised test of a new shop page, {{base}} of visitors would buy under
      either page, spending \${{big}} with the old and \${{big + more}} with the new. Another {{extra}}
      buy only with the new page, and spend \${{small}}. Nobody else buys. In a very
      large test, what is mean spend per buyer with the new page minus that
      with the old, in dollars?
    answer: (1 - w) * (big + more) + w * small - big
    model: |
      visitor = choice([0, 1, 2], weights=[base, extra, 1 - base - extra])
      new_page_spend = big + more if visitor == 0 else small if visitor == 1 else 0
      given(new_page_spend > 0)
      old_page_mean = big
      return new_page_spend - old_page_mean
    traps:
      - answer: more
        name: selection ignored
        why: That is the effect on those who buy either way. The new page's buyers include others.
      - answer: base * more + extra * small
        name: wrong denominator
        why: That is the effect per visitor, which is the better metric but not the one asked for.
    cue: The average is taken only over people who passed a filter that the treatment itself changes.
    hints:
      - Are the buyers in the two arms the same kind of people?
      - What share of the new page's buyers would not have bought with the old?
    headline: The extra buyers drag the average down, so the gap is {{answer:decimal}} dollars.
    solution: |
      With the old page every buyer spends \${{big}}. With the new, {{w}} of buyers are the extra
      ones, so the mean is {{1 - w}} × {{big + more}} + {{w}} × {{small}} = {{answer + big:decimal}}. The gap is {{answer:decimal}} dollars.

      Nobody spends less, yet the metric falls. Randomisation balances visitors, not buyers.
    sanity: Spend per visitor rises by \${{base * more + extra * small:.2f}}, as it must when nobody spends less.

  - id: badge-holders-stay-longer
    title: Time that had to be survived
    archetype: experiment
    patterns: [first-step, bayes]
    topic: causal
    difficulty: 4
    family: selection-bias
    kind: number
    params:
      churn: [1/4, 1/5, 1/10]
      badge: [1/3, 1/4, 1/5]
    let:
      neither: (1 - churn) * (1 - badge)
      wait: 1 / (1 - neither)
    question: |
      At the end of each month a subscriber cancels with probability {{churn}}. One who
      does not cancel, and has no badge yet, is then given a badge with
      probability {{badge}}. All these events are independent, and the badge has no
      effect. Among subscribers who ever get a badge, what is the mean total
      number of months subscribed, counting the first and the last?
    answer: wait + 1 / churn
    model: |
      months = 1
      has_badge = False
      while not flip(churn):
          if flip(badge):
              has_badge = True
          months += 1
      given(has_badge)
      return months
    traps:
      - answer: 1 / churn
        name: selection ignored
        why: That is the mean for everyone. Badge holders had to last long enough to get one.
      - answer: 1 / badge + 1 / churn
        name: condition ignored
        why: Long waits for a badge tend to end in cancelling, so those who get one got it sooner.
    cue: Each month ends in a cancellation, a badge or a return to the same position.
    hints:
      - Split the lifetime at the moment the badge arrives.
      - Wait for the first month that ends in a cancellation or a badge. Does which one it was tell you how long it took?
    headline: The wait for the first event plus a whole fresh lifetime, {{answer}} months.
    solution: |
      A month passes with neither event with probability {{1 - churn}} × {{1 - badge}} = {{neither}}. So the
      wait for one has mean {{wait}} months, whichever it turns out to be.

      After a badge the subscriber starts afresh, and stays {{1 / churn}} more months on
      average. The total is {{answer}}.

      Those who never get one average just {{wait:.2f}} months, so a useless badge seems to
      add {{1 / churn}}. This is immortal time bias.
    sanity: Weighting the two groups by their shares, {{1 - churn * wait}} and {{churn * wait}}, gives back the overall mean of {{1 / churn}}.

  - id: safe-to-adjust-for
    title: Which variable to control for
    archetype: experiment
    patterns: []
    topic: causal
    difficulty: 3
    family: confounding
    kind: choice
    minutes: 1.5
    question: |
      Users chose whether to take a product tour in March. You want its total
      effect on spend in June. Which variable should you adjust for?
    options:
      - text: Activity in February, which drives both taking the tour and spend
        right: true
        why: It is a common cause, fixed before the tour.
      - text: Features used in April, which the tour raises and which drive spend
        name: mediator adjusted for
        why: That removes part of the very effect you want.
      - text: Joining the VIP list in July, which both the tour and spend make likelier
        name: collider adjusted for
        why: Fixing a common effect creates a false link between its causes.
      - text: All three variables, since each extra control can only reduce bias
        name: more controls assumed safer
        why: Controls that come after the treatment can add bias.
    hints:
      - Draw the arrows. Which variable points into both the tour and spend?
    headline: Adjust for common causes, and not for consequences of the treatment.
    solution: |
      Earlier activity makes tour-takers differ from others before the tour, so
      compare users with equal activity. Feature use lies on the path from tour to
      spend, and holding it fixed hides that path. The VIP list is caused by both:
      among its members, those without the tour tend to have spent more to get there.
    sanity: Had the tour been randomised, no adjustment would be needed, and the later variables would still do harm.

  - id: what-breaks-parallel-trends
    title: When a comparison region misleads
    archetype: experiment
    patterns: []
    topic: causal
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

  - id: choosing-a-covariate
    title: A covariate that is safe
    archetype: experiment
    patterns: []
    topic: causal
    difficulty: 3
    family: covariate-adjustment
    kind: choice
    minutes: 1.5
    question: |
      A randomised test of a new home page measures spend per user. To estimate
      the total effect more precisely, you will adjust for one covariate. Each
      one's correlation with spend is in brackets. Which is best?
    options:
      - text: Visits in the month before the test (0.5)
        right: true
        why: It is the strongest of those that the treatment cannot affect.
      - text: Items put in the basket during the test (0.9)
        name: mediator adjusted for
        why: The page can change this, so adjusting removes part of the effect.
      - text: Pages viewed on the test's first day (0.6)
        name: post-treatment covariate
        why: Even the first day comes after the treatment has begun.
      - text: Age of the account at the start (0.2)
        name: weak covariate
        why: It is safe, but removes only 4% of the variance.
    hints:
      - Which of these could differ between the arms because of the new page?
    headline: Take the most predictive covariate that was fixed before assignment.
    solution: |
      Adjustment subtracts a multiple of the arms' difference in the covariate. That
      is harmless only if the difference is pure noise, as it is for anything fixed
      before assignment. Of those, earlier visits remove the most variance, 0.5² = 25%.
    sanity: Adjusting for spend itself has correlation 1, and would make every effect zero.

  - id: explain-effect-without-a-test
    title: Members spend twice as much
    archetype: experiment
    patterns: []
    topic: causal
    difficulty: 3
    family: confounding
    kind: explain
    minutes: 3
    question: |
      Members of a paid delivery scheme spend twice as much as other customers. A
      director concludes that joining doubles spend. You cannot withhold the
      scheme from anyone. How do you respond, and how would you find its effect?
    points:
      - The gap is the effect plus selection, since heavy spenders gain most from joining.
      - Matching on earlier spend removes only the confounding that is measured.
      - Difference in differences needs parallel trends, which fail if people join as their needs rise.
      - A randomised invitation or discount can serve as an instrument for joining.
      - That estimates the effect on the people whom the nudge moves.
      - Check the method on a period or an outcome where no effect is possible.
    hints:
      - What would members have spent had they not joined? What can you still randomise?
    headline: Members chose to join, so look for variation in joining that they did not choose.
    solution: |
      People join because they expect to order a lot, so much of the gap would exist
      anyway. I would first compare joiners with customers of similar past spend, before
      and after, and check that their earlier trends match. That still misses causes
      such as a new baby, which raise both joining and spend.

      Better, I would send invitations at random, and divide their effect on spend by
      their effect on joining. If an invitation acts only through joining, that is the
      effect on those it persuades. As a check, either method should find nothing in
      a period before anyone joined.
    sanity: If members already spent twice as much the year before they joined, the gap is no evidence of an effect.
