set: core
problems:
  - id: explain-correlated-tickets-and-renewals
    title: Customers who complain renew more
    archetype: estimation
    patterns: []
    topic: confounding
    difficulty: 2
    family: confounding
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

  - id: keen-users-opt-in
    title: A feature chosen by keen users
    archetype: experiment
    patterns: [bayes]
    topic: confounding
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
    unit: visits a month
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
    steps:
      - question: What share of users with reminders are keen?
        kind: probability
        topic: bayes-rule
        answer: k1
        why: Keen users with reminders are {{keen * opt:decimal}} of everyone, and all users with reminders are {{share:decimal}}.
      - question: What share of users without reminders are keen?
        kind: probability
        topic: bayes-rule
        answer: k0
        why: It is {{keen * (1 - opt):decimal}} out of {{1 - share:decimal}}.
      - question: If reminders did nothing, what gap would those two mixes give?
        answer: gap * (k1 - k0)
        why: Each keen user in place of a casual one adds {{gap}} visits.
      - question: So what gap is observed?
        answer: effect + gap * (k1 - k0)
        why: Add the true effect.
    general: |
      Observed gap = effect + (gap between types) × (P(keen | treated) − P(keen | untreated)),
      when the effect is the same for all.

  - id: adjusting-for-a-noisy-label
    title: Confounding that survives adjustment
    archetype: experiment
    patterns: [bayes]
    topic: confounding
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
    unit: visits a month
    model: |
      is_keen = flip()
      labelled_keen = is_keen if flip(right) else not is_keen
      given(labelled_keen)
      reminded = flip(opt if is_keen else 1 - opt)
      visits = 4 + gap * is_keen + effect * reminded
      return visits / share if reminded else -visits / (1 - share)
    traps:
      - answer: effect
        name: estimate taken as truth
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
    steps:
      - question: Among users labelled keen who have reminders, what share are really keen?
        kind: probability
        topic: bayes-rule
        answer: k1
        why: Start from {{right}}, and update on a choice that keen users make with probability {{opt}}.
      - question: And among those labelled keen who have none?
        kind: probability
        topic: bayes-rule
        answer: k0
        why: The same start, with the evidence pointing the other way.
      - question: So what is the gap in mean visits within the label?
        answer: effect + gap * (k1 - k0)
        why: It is the true effect, plus {{gap}} times the difference in mix that remains.
    general: |
      Within any label, the bias is (gap between types) × (difference in mix). This residual
      confounding vanishes if the label is exact.

  - id: safe-to-adjust-for
    title: Which variable to control for
    archetype: experiment
    patterns: []
    topic: confounding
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
        name: bad control
        why: That removes part of the very effect you want.
      - text: Joining the VIP list in July, which both the tour and spend make likelier
        name: bad control
        why: Fixing a common effect creates a false link between its causes.
      - text: All three variables, since each extra control can only reduce bias
        name: bad control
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

  - id: explain-effect-without-a-test
    title: Members spend twice as much
    archetype: experiment
    patterns: []
    topic: confounding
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
