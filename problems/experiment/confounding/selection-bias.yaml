set: core
problems:
  - id: who-answers-the-survey
    title: Happy customers reply more
    archetype: experiment
    patterns: [bayes]
    topic: confounding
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
      - {params: {seen: 80%, times: 3}, answer: 0.57143}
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
    general: If a share s of replies are satisfied, and such customers reply k times as often, the true share is s/(s + k(1 − s)).

  - id: basket-size-among-buyers
    title: Conditioning on an outcome
    archetype: experiment
    patterns: []
    topic: confounding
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
    unit: dollars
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
    hints:
      - Are the buyers in the two arms the same kind of people?
      - What share of the new page's buyers would not have bought with the old?
    headline: The extra buyers drag the average down, so the gap is {{answer:decimal}} dollars.
    solution: |
      With the old page every buyer spends \${{big}}. With the new, {{w}} of buyers are the extra
      ones, so the mean is {{1 - w}} × {{big + more}} + {{w}} × {{small}} = {{answer + big:decimal}}. The gap is {{answer:decimal}} dollars.

      Nobody spends less, yet the metric falls. Randomisation balances visitors, not buyers.
    sanity: Spend per visitor rises by \${{base * more + extra * small:.2f}}, as it must when nobody spends less.
    steps:
      - question: With the new page, what share of buyers would not have bought with the old?
        kind: probability
        answer: w
        why: They are {{extra}} of visitors, out of {{base + extra:%}} who buy.
      - question: What is the mean spend per buyer with the new page?
        answer: (1 - w) * (big + more) + w * small
        why: Weight the two kinds of buyer by their shares.
      - question: So what is the new mean minus the old?
        answer: (1 - w) * (big + more) + w * small - big
        why: With the old page, every buyer spends {{big}}.
    general: |
      If a share w of treated buyers are extra ones, the gap is the effect on the others, less w
      times the amount by which the extra ones spend less than them.

  - id: badge-holders-stay-longer
    title: Time that had to be survived
    archetype: experiment
    patterns: [first-step, bayes]
    topic: confounding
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
    unit: months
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
        name: evidence ignored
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
    classic: Immortal time bias
    steps:
      - question: For a subscriber with no badge, what is the chance that a month ends with neither a cancellation nor a badge?
        kind: probability
        answer: neither
        why: They must stay, and then miss the badge.
      - question: Among those who get a badge, what is the mean number of months up to the one that ends with it, inclusive?
        topic: waiting-times
        unit: months
        answer: wait
        why: The wait for the first event of either kind is geometric, and independent of which kind it is.
      - question: How many more months does a new badge holder stay, on average?
        topic: waiting-times
        unit: months
        answer: 1 / churn
        why: The past does not matter, so it is a whole fresh lifetime.
      - question: So what is the mean total?
        answer: wait + 1 / churn
        why: Add the time before the badge to the time after it.
    general: With monthly chances c of cancelling and b of a badge, holders average 1/(c + b − cb) + 1/c months.

  - id: funds-that-are-still-listed
    title: Only the survivors report
    archetype: experiment
    patterns: [bayes]
    topic: confounding
    difficulty: 2
    family: selection-bias
    kind: number
    classic: Survivorship bias
    params:
      years: [3, 4, 5]
      up: [10, 12, 20]
      down: [10, 20]
    question: |
      Each year a fund's return is +{{up}}% or −{{down}}% on a fair toss, independently. A fund is
      closed and erased from a database on its second losing year. After {{years}} years, what is
      the expected simple average of the yearly returns of a fund that is still listed, in
      percent?
    let:
      losses: years / (years + 1)
    cue: Only histories that passed a filter are seen, so their chances must be rescaled.
    answer: up - (up + down) / (years + 1)
    unit: percent
    model: |
      bad = binomial(years, 1/2)
      given(bad < 2)
      return (up * (years - bad) - down * bad) / years
    traps:
      - answer: (up - down) / 2
        name: selection ignored
        why: That is the true mean, over all funds.
      - answer: up - (up + down) / (2 * years)
        name: assumed equally likely
        why: One losing year is {{years}} times as likely as none.
    hints:
      - List the histories that survive.
      - They are equally likely. How many losing years do they average?
    headline: The survivors average {{answer:decimal}}% a year, with no skill at all.
    solution: |
      One history has no loss and {{years}} have one, all equally likely. So a listed fund has
      {{losses}} of a losing year on average, which is 1/{{years + 1}} of its years.

      Its mean return is {{up}} − {{up + down}}/{{years + 1}} = {{answer:decimal}}%. Next year it
      can expect {{(up - down) / 2:decimal}}%, like any other.
    general: After n years, with returns of +u or −d, survivors average u − (u + d)/(n + 1).
    sanity: At n = 1 nobody has been erased, and the formula gives the true mean.

  - id: two-skills-among-the-hired
    title: A trade-off made by the hiring bar
    archetype: experiment
    patterns: []
    topic: confounding
    difficulty: 5
    family: selection-bias
    kind: number
    classic: Berkson's paradox
    params:
      sx: [1, 2, 3]
      sy: [1, 2, 3, 4]
    let:
      total: sx^2 + sy^2
      lost: 2 / pi
      cov: -lost * sx^2 * sy^2 / total
      vx: sx^2 - lost * sx^4 / total
    question: |
      Applicants' coding and maths scores are independent normals with mean 0. Coding has standard
      deviation {{sx}} and maths has {{sy}}. Everyone whose two scores add to more than 0 is
      hired. Among very many hires, what is the least-squares slope for predicting maths from
      coding, with an intercept?
    answer: cov / vx
    tolerance: 1%
    model: |
      x1, x2, y1, y2 = normal(0, sx), normal(0, sx), normal(0, sy), normal(0, sy)
      given(x1 + y1 > 0 and x2 + y2 > 0)
      return (x2 - x1) * (y2 - y1), (x2 - x1)^2
    report: ratio
    traps:
      - answer: 0
        name: selection ignored
        why: That holds among applicants. A hire who codes badly must be good at maths.
      - answer: -1
        name: wrong event
        why: That holds among people whose total is exactly at the bar.
      - answer: cov / sx^2
        name: wrong denominator
        why: Hiring narrows the spread of coding as well.
    hints:
      - Write each score as a multiple of the total, plus a part that is independent of the total.
      - Hiring changes only the total's distribution. The positive half of a standard normal has mean √(2/π).
      - Each variance and covariance falls by the fall in the total's variance, times the slopes on the total.
    steps:
      - question: Hiring acts on the total S alone. Among applicants, what is the slope of coding on S?
        topic: linear-regression
        answer: sx^2 / total
        why: It is Cov/Var S. The rest of coding is independent of S, so hiring leaves it alone.
      - question: By what share does hiring cut the variance of S?
        topic: normal-distribution
        answer: lost
        why: E[S²] is unchanged by symmetry, and the mean rises to √(2/π) standard deviations.
      - question: What is the covariance of the two scores among hires?
        topic: covariance
        answer: cov
        why: It was 0. It changes by the product of the two slopes on S, times the change in Var S.
      - question: What is the variance of coding among hires?
        answer: vx
        why: It changes by the square of its slope on S, times the change in Var S.
      - question: So what is the slope of maths on coding?
        answer: cov / vx
        why: Divide the covariance by that variance.
    headline: Selecting on the sum makes independent skills trade off, with slope {{answer:.3f}}.
    solution: |
      Let S be the total, with variance {{total}}. Then coding = aS + R and maths = (1 − a)S − R,
      where a = {{sx^2 / total}} and R is independent of S. Hiring leaves R alone.

      The positive half of S keeps its mean square and gains a mean, so its variance falls by
      (2/π) × {{total}} = {{lost * total:.3f}}. The covariance falls from 0 by a(1 − a) times
      that, to −{{-cov:.3f}}. The variance of coding falls by a² times it, to {{vx:.3f}}.

      The slope is their ratio, {{answer:.3f}}. Being hired is a collider.
    general: |
      With variances u for the predictor and v for the other score, the slope is −2v/(π(u + v) −
      2u). For equal variances it is −1/(π − 1).
    sanity: It lies between 0, for no filter, and −1, for a filter that fixes the total.

  - id: ratings-from-extra-reviewers
    title: Bounds when the treatment changes who reports
    archetype: experiment
    patterns: []
    topic: confounding
    difficulty: 5
    family: selection-bias
    kind: interval
    classic: Lee bounds
    params:
      base: [30%, 40%, 45%]
      more: [50%, 60%]
      low: [20, 40]
      control: [55, 58, 62]
    let:
      kept: base / more
      width: 100 - low
      bottom: low + width * kept / 2
      top: 100 - width * kept / 2
    question: |
      In a very large randomised test of a course redesign, {{base}} of control students sit the
      final exam, and average {{control}}. In treatment {{more}} sit it, and their scores are
      uniform from {{low}} to 100. Anyone who would sit it under control would also sit it under
      treatment. Assume nothing else. Give the narrowest interval that must hold the mean effect
      on the scores of students who would sit the exam either way.
    unit: points
    answer: [bottom - control, top - control]
    model: |
      # Of 60 evenly spread treated sitters, those who sit either way are the worst or the best.
      scores = [low + (100 - low) * (i + 1/2) / 60 for i in range(60)]
      place = randint(0, 60 * base / more - 1)
      return scores[place] - control, scores[59 - place] - control
    known:
      - {params: {base: 0.3, more: 0.6, low: 20, control: 55}, answer: [-15.0, 25.0]}
      - {params: {base: 0.4, more: 0.5, low: 40, control: 62}, answer: [2.0, 14.0]}
    traps:
      - answer: [low - control, 100 - control]
        name: extreme for mean
        why: They are {{kept}} of the treated sitters, so they cannot all have the lowest or highest score.
      - answer: [(low + 100) / 2 - control, top - control]
        name: selection ignored
        why: That assumes that the extra sitters are no better than the rest, which is not given.
    hints:
      - Who are the sitters in control? What share of the sitters in treatment are the same kind of student?
      - You cannot tell which they are. What are the best and worst cases?
    steps:
      - question: What share of the treated sitters would have sat the exam anyway?
        kind: probability
        answer: kept
        why: By randomisation they are {{base}} of either arm, and in control they are all the sitters.
      - question: What is the lowest mean score that such a share of the treated sitters could have?
        answer: bottom
        why: They would be the bottom slice, from {{low}} to {{low + width * kept:decimal}}.
      - question: And the highest?
        answer: top
        why: They would be the top slice, from {{100 - width * kept:decimal}} to 100.
      - question: So what interval must hold the effect on them?
        kind: interval
        answer: [bottom - control, top - control]
        why: Their mean under control is known to be {{control}}.
    headline: Trim the extra sitters from the top, then from the bottom, to get {{bottom - control:decimal}} to {{top - control:decimal}}.
    solution: |
      Control's sitters are exactly those who sit either way, so their untreated mean is
      {{control}}. They make up {{kept}} of treatment's sitters, but we cannot tell which.

      At worst they are the lowest {{kept}} of the scores, with mean {{bottom:decimal}}. At best
      they are the highest, with mean {{top:decimal}}. Both cases fit the data, so subtracting
      {{control}} gives bounds that cannot be narrowed.
    general: |
      If treatment raises the share observed from p to q, and removes nobody, the bounds are the
      means of the lowest and highest p/q of treated outcomes, less the control mean.
    sanity: With equal shares sitting, both ends would be the plain gap, {{(low + 100) / 2 - control:decimal}}.
