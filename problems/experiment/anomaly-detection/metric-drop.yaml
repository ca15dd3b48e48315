set: core
problems:
  - id: conversion-falls-with-the-mix
    title: How much of the fall is mix
    archetype: experiment
    patterns: []
    topic: anomaly-detection
    difficulty: 2
    family: metric-drop
    kind: number
    params:
      old: [20%, 30%]
      new: [40%, 50%, 60%]
      ads: [2, 3]
      direct: [6, 8]
    question: |
      Visitors from adverts grew from {{old}} of traffic to {{new}}, and the rest come directly.
      Conversion went from {{ads}}% to {{ads - 0.5:decimal}}% for advert visitors, and stayed at
      {{direct}}% for direct ones. By how many percentage points would overall conversion have
      fallen had only the traffic shares changed?
    answer: (new - old) * (direct - ads)
    unit: percentage points
    model: |
      return 100 * (flip((ads if flip(old) else direct) / 100) - flip((ads if flip(new) else direct) / 100))
    traps:
      - answer: (new - old) * (direct - ads) + new / 2
        name: wrong quantity
        why: That is the whole fall, including the change in the advert visitors' rate.
      - answer: (new - old) * (direct - ads + 1/2)
        name: wrong quantity
        why: That uses the new rates. Hold the old ones fixed.
    hints:
      - Apply the old rates to the new shares.
      - What share of traffic moved, and between which rates?
    headline: The mix shift alone costs {{answer:decimal}} {{"point" if answer == 1 else "points"}}.
    solution: |
      A share {{new - old:decimal}} of traffic moves from a rate of {{direct}}% to one of
      {{ads}}%, which costs {{answer:decimal}} {{"point" if answer == 1 else "points"}}. The fall within advert traffic costs a
      further {{new:decimal}} × 0.5 = {{new / 2:decimal}}.
    general: The mix effect is Σ (change in share) × (old rate), and the rest is Σ (new share) × (change in rate).
    sanity: If both sources converted alike, their shares would not matter.

  - id: explain-a-drop-in-active-users
    title: Daily users are down 8%
    archetype: experiment
    patterns: []
    topic: anomaly-detection
    difficulty: 3
    family: metric-drop
    kind: explain
    minutes: 4
    question: The dashboard shows that daily active users fell 8% yesterday. How do you find out why?
    points:
      - Check that it is unusual, against the same weekday and normal variation.
      - Rule out late data and changes in logging or definition, with an independent source.
      - Find when it began, and whether it is a step or a slope.
      - Split it by new and returning users, platform, version and country, looking at each one's share of the loss.
      - Match that pattern to releases, tests, outages, marketing and outside events.
      - Confirm the cause, as by a rollback, and check that it explains the size of the fall.
    hints:
      - Is it real, when did it start, where is it, and what changed there?
    headline: Verify the number, locate it in time and by segment, and then test a cause.
    solution: |
      First I would compare with recent same weekdays, and with server requests and orders. If
      those are flat, the count is broken and the product is fine.

      If it is real, I would plot it by hour and split the lost users by segment. A step on one
      app version points to a release. One country points to a holiday or an outage. New users
      alone point to marketing or sign-up.

      I would then check the size: a segment with 5% of users cannot explain 8%. Last, I would
      undo the suspect change for a random group, and watch it recover.
    sanity: If active users fell and total orders did not, suspect the count.

  - id: case-revenue-down-on-tuesday
    title: Tracing a fall in revenue
    archetype: experiment
    patterns: []
    topic: anomaly-detection
    difficulty: 3
    family: metric-drop
    tags: [case]
    minutes: 8
    params:
      visits: [5%, 10%]
      lost: [15%, 18%, 20%]
      share: [25%, 40%]
    let:
      revenue: (1 + visits) * (1 - lost)
    question: |
      Against a normal Tuesday, a shop's revenue is down {{1 - revenue:%}} and its visits are up
      {{visits}}. The mean value of an order has not changed. Such Tuesdays rarely differ by more
      than 1%.
    parts:
      - question: What do you check first?
        options:
          - text: That the payment provider's totals show the same fall
            right: true
            why: It is quick, and tells a real loss from a fault in the data.
          - text: Which of 300 segments has the lowest p-value
            name: multiple tests ignored
            why: Some segment always looks odd, and the data may be wrong.
          - text: Whether a rival has cut its prices
            name: confounder ignored
            why: That is a story, before the fall is known to be real.
          - text: Whether next Tuesday is low too
            name: cost left out
            why: The fall is far beyond noise, and waiting is costly.
        hints:
          - Could the number itself be wrong?
        why: Confirm a surprising figure from an independent source.
      - question: The fall is real. Orders per visit are what multiple of their normal value?
        answer: 1 - lost
        known:
          - {params: {visits: 0.1, lost: 0.2}, answer: 0.8}
          - {params: {visits: 5%, lost: 15%, share: 40%}, answer: 0.85000}
        traps:
          - answer: revenue - visits
            name: added for multiplied
            why: The factors multiply, so divide by that for visits.
        hints:
          - Revenue is visits × orders per visit × value of an order.
        why: It is {{revenue:decimal}}/{{1 + visits:decimal}} = {{answer:decimal}}.
      - question: |
          The mix of platforms is unchanged, and only Android's conversion has moved. Android normally
          brings {{share}} of orders. By what share of itself has its conversion fallen?
        kind: probability
        answer: lost / share
        known:
          - {params: {lost: 0.1, share: 0.25}, answer: 0.4}
          - {params: {visits: 5%, lost: 15%, share: 40%}, answer: 0.37500}
        traps:
          - answer: lost * share
            name: ratio inverted
            why: A part must fall by more than the whole does.
        hints:
          - The whole loss comes out of Android's orders.
        why: A loss of {{lost}} of all orders is {{answer:%}} of Android's.
      - question: |
          A new Android version went to a random 80% of Android users on Monday night. What is the
          best test of whether it is the cause?
        options:
          - text: Compare Tuesday's conversion in the 80% and the 20%
            right: true
            why: The staged release is a randomised experiment.
          - text: Compare Android's conversion on Monday and Tuesday
            name: trend ignored
            why: Anything else that hit Android that day looks the same.
          - text: Compare Tuesday's conversion on Android and on other platforms
            name: confounder ignored
            why: The platforms always differ.
          - text: Compare users whose app crashed with the others
            name: selection ignored
            why: Those who get further have more chances to crash.
        hints:
          - Is there a comparison that was randomised?
        why: If the 20% convert as usual, the release is the cause. Roll it back.
    headline: Confirm the fall, factor the metric, find the segment, and test the suspect against a control.
    sanity: A segment with {{share}} of orders could explain a loss of at most {{share}}.
