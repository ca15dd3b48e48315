set: core
problems:
  - id: survival-from-monthly-churn
    title: From hazards to survival
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 1
    family: kaplan-meier
    kind: probability
    params:
      first: [30%, 40%, 50%]
      second: [20%, 25%]
      third: [5%, 10%]
    question: |
      Of the subscribers who begin their first month, {{first}} cancel during it. Of those who
      begin a second month, {{second}} cancel during it, and of those who begin a third, {{third}}
      do. Nobody returns. What is the probability that a new subscriber has cancelled by the end
      of the third month?
    answer: 1 - (1 - first) * (1 - second) * (1 - third)
    model: |
      for hazard in [first, second, third]:
          if flip(hazard):
              return True
      return False
    traps:
      - answer: first + second + third
        name: wrong denominator
        why: The later rates apply only to those who are left.
      - answer: (1 - first) * (1 - second) * (1 - third)
        name: complement forgotten
        why: That is the chance of still being subscribed.
    hints:
      - What must happen in each month for a subscriber to stay?
      - Multiply the three chances of staying.
    headline: One minus the product of the monthly chances of staying, {{answer:decimal}}.
    solution: |
      Each rate is a hazard: the chance of leaving, given that you are still there. Survival is
      {{1 - first:decimal}} × {{1 - second:decimal}} × {{1 - third:decimal}} =
      {{1 - answer:decimal}}, so {{answer:decimal}} have cancelled.
    sanity: It is above the first month's {{first}}, and below the sum of the three rates.
    general: With hazards h₁, …, hₖ, survival through period k is (1 − h₁) ⋯ (1 − hₖ).

  - id: patients-lost-to-follow-up
    title: A survival curve by hand
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 3
    family: kaplan-meier
    kind: probability
    cases:
      - {relapses: [2, 6, 9], exits: [4, 7], n: 8}
      - {relapses: [3, 5, 10], exits: [1, 8], n: 8}
      - {relapses: [1, 7, 11], exits: [3, 4], n: 10}
      - {relapses: [4, 8, 9], exits: [2, 6], n: 7}
      - {relapses: [2, 3, 10], exits: [5, 8], n: 9}
      - {relapses: [5, 7, 11], exits: [2, 3], n: 9}
    let:
      risk: "[n - sum(t < when for t in relapses + exits) for when in relapses]"
      survival: prod(1 - 1/r for r in risk)
      ends: sorted(relapses + exits) + [13] * (n - 5)
    question: |
      A study follows {{n}} patients for a year. Three relapse, at {{relapses}} months. Two others
      move away while still well, at {{exits}} months, for reasons unrelated to their health. The
      rest are well at the end. What is the Kaplan–Meier estimate of the probability of lasting
      the year without a relapse?
    answer: survival
    model: |
      # Someone who moves away shares the fate of a random patient who was followed for longer.
      end = choice(ends)
      while end in exits:
          end = choice([later for later in ends if later > end])
      return end > 12
    traps:
      - answer: (n - 3) / n
        name: censoring ignored
        why: That assumes that the two who moved away stayed well all year.
      - answer: (n - 5) / (n - 2)
        name: selection ignored
        why: That drops the two who moved, and with them the months that they were seen to be well.
    hints:
      - Just before each relapse, how many patients are still well and being followed?
      - Multiply the shares that get through each of the three relapse times.
    headline: The numbers at risk are {{risk}}, and multiplying the shares that get through gives {{answer}}.
    solution: |
      The curve drops only at a relapse, by the share of those at risk who relapse. Moving away
      causes no drop, but shrinks the later risk sets.

      Those hold {{risk}} patients, so the estimate is {{risk[0] - 1}}/{{risk[0]}} ×
      {{risk[1] - 1}}/{{risk[1]}} × {{risk[2] - 1}}/{{risk[2]}} = {{answer}}.
    sanity: It lies between {{n - 5}}/{{n}}, if both who left relapsed, and {{n - 3}}/{{n}}, if neither did.
    general: S(t) is the product of 1 − d/r over the event times up to t, with d events among r at risk. Censoring must be unrelated to the outcome.
    steps:
      - question: Just before the first relapse, how many patients are well and still being followed?
        answer: risk[0]
        why: Only they could have been seen to relapse then. They are the risk set.
      - question: And just before the last relapse?
        answer: risk[2]
        why: Remove everyone who has relapsed or moved away by then.
      - question: Of those at risk just before the second relapse, what share get through that moment?
        kind: probability
        answer: 1 - 1 / risk[1]
        why: One of the {{risk[1]}} relapses.
      - question: What is the estimated probability of getting through all three relapse times?
        kind: probability
        answer: survival
        why: Each share is conditional on having got that far, so they multiply.

  - id: cohorts-of-different-ages
    title: Retention from young cohorts
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 3
    family: kaplan-meier
    minutes: 7
    cases:
      - {size: [100, 200, 200], one: [70, 160, 120], two: [56, 128], three: 49}
      - {size: [200, 200, 400], one: [140, 160, 260], two: [100, 125], three: 90}
      - {size: [100, 100, 300], one: [64, 56, 130], two: [50, 40], three: 40}
      - {size: [200, 300, 500], one: [110, 140, 150], two: [80, 120], three: 72}
      - {size: [100, 150, 250], one: [90, 135, 175], two: [75, 105], three: 60}
      - {size: [300, 300, 400], one: [200, 200, 200], two: [150, 170], three: 135}
    let:
      s1: sum(one) / sum(size)
      stay2: sum(two) / (one[0] + one[1])
      stay3: three / two[0]
    question: |
      A gym has signed up three monthly cohorts, which you take to behave alike. Nobody who leaves
      returns. The table shows how many were still members 1, 2 and 3 months after joining, where
      that is known.

      | Cohort | Joined | 1 month | 2 months | 3 months |
      | --- | --- | --- | --- | --- |
      | January | {{size[0]}} | {{one[0]}} | {{two[0]}} | {{three}} |
      | February | {{size[1]}} | {{one[1]}} | {{two[1]}} | not yet |
      | March | {{size[2]}} | {{one[2]}} | not yet | not yet |
    parts:
      - question: |
          Using everyone for whom it is known, estimate the probability that a member who has lasted
          one month leaves during the second.
        kind: probability
        answer: 1 - stay2
        model: |
          member = die(one[0] + one[1])
          return member > two[0] + two[1]
        traps:
          - answer: (one[0] + one[1] - sum(two)) / sum(one)
            name: censoring ignored
            why: March's members have not had a second month, so they do not belong in the denominator.
        solution: |
          Of the {{one[0] + one[1]}} who were followed through a second month,
          {{one[0] + one[1] - sum(two)}} left, so the hazard is {{answer}}.
      - question: |
          What is the Kaplan–Meier estimate of the probability of lasting three months?
        kind: probability
        answer: s1 * stay2 * stay3
        model: |
          # Each month, follow a random member who was observed through it.
          if die(sum(size)) > sum(one):
              return False
          if die(one[0] + one[1]) > sum(two):
              return False
          return die(two[0]) <= three
        traps:
          - answer: three / sum(size)
            name: censoring ignored
            why: That counts the younger cohorts as having left.
        solution: |
          Multiply the monthly chances of staying: {{s1:decimal}} × {{stay2:decimal}} ×
          {{stay3:decimal}} = {{answer:decimal}}.
      - question: |
          You learn that March's members came through a giveaway, and leave faster than the others in
          every month. For all three cohorts together, how is that estimate of three-month retention
          affected?
        options:
          - text: Too high, as the later months' rates leave March out
            right: true
            why: Those who are censored early are worse risks than those who stand in for them.
          - text: Too low, as the first month's rate takes March in
            name: assumed unbiased
            why: March belongs in the first month's rate, since the target is all three cohorts.
          - text: Too low, as March's members count as having left
            name: censoring ignored
            why: Censored members leave the risk set, and are not counted as losses.
          - text: Unaffected, as the method allows for censored members
            name: selection ignored
            why: It does so only when they have the same prospects as those still observed.
        solution: |
          Kaplan–Meier gives March the later hazards of the older cohorts, which are too kind. This is
          informative censoring.
    hints:
      - For each month of membership, who was observed all the way through it?
      - Estimate each month's chance of staying from those members, and multiply.
    headline: Pool the cohorts month by month and multiply, which is valid only if they behave alike.
    sanity: January alone gives {{three / size[0]:.3f}}, but from fewer people.
    general: Survival is the product of the period-by-period chances of staying, each estimated from those observed through that period.

  - id: explain-customer-lifetime
    title: Most of them have not left yet
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 4
    family: kaplan-meier
    kind: explain
    minutes: 4
    question: |
      Your subscription service is 18 months old and growing fast. Finance says that customers
      last 4 months, the average tenure of those who have cancelled. What is wrong with that, and
      how would you design a better estimate of customer lifetime?
    points:
      - Active customers are right-censored, and dropping them leaves the shortest lives.
      - Counting their tenure so far as complete is also too low, more so with fast growth.
      - Estimate the hazard at each tenure from those at risk, and multiply, as Kaplan–Meier does.
      - Mean lifetime is the area under the survival curve.
      - Nothing is known past 18 months, so quote a restricted mean or state a model for the tail.
      - Pooling assumes that new cohorts behave like old ones, so compare their curves.
    hints:
      - What do you know about a customer who joined ten months ago and is still paying?
    headline: Keep the active customers as censored observations, estimate the survival curve, and be open about its unseen tail.
    solution: |
      Only short lives have had time to end, so 4 months is biased low. Averaging everyone's
      tenure so far is low too, since most customers are new.

      For each month of tenure I would divide the cancellations by the customers observed through
      that month, and multiply the chances of staying. The area under that Kaplan–Meier curve is
      the expected lifetime within 18 months, which I would report with an interval.

      A full mean needs an assumption about the tail. One over the churn rate assumes a constant
      hazard, whereas hazards usually fall with tenure, so I would show a range. I would also plot
      each cohort, since the late part of the curve rests on early adopters alone.
    sanity: A service that was one month old would, by Finance's method, have a lifetime of under a month.
