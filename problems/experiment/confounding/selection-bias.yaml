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

  - id: basket-size-among-buyers
    title: Conditioning on an outcome
    archetype: experiment
    patterns: [bayes]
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
