set: core
problems:
  - id: invited-but-not-enrolled
    title: When people ignore their assignment
    archetype: experiment
    patterns: []
    topic: quasi-experiments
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
    unit: dollars
    known:
      - {params: {always: 0.1, take: 0.5, gain: 2}, answer: 5}
      - {params: {always: 10%, take: 40%, gain: 6}, answer: 20}
    traps:
      - answer: gain
        name: wrong quantity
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
    steps:
      - question: What share of customers join only if invited?
        kind: probability
        answer: moved
        why: The {{always}} who join uninvited are among the {{take}} who join when invited.
      - question: By how many dollars does the invitation change the spend of any other customer?
        unit: dollars
        answer: 0
        why: It does not change whether they join, and it has no other path to spend.
      - question: So what mean effect on the first group explains the gap of \${{gain}}?
        answer: gain / moved
        why: The gap is their share times their effect.
    general: The local average treatment effect is the nudge's effect on the outcome over its effect on take-up.
    follow_up: who-the-invitation-moves

  - id: who-the-invitation-moves
    title: The customers you cannot point to
    archetype: experiment
    patterns: [linearity]
    topic: quasi-experiments
    difficulty: 4
    family: non-compliance
    kind: number
    params:
      always: [10%, 20%]
      take: [40%, 50%, 60%]
      keen: [80, 90]
      middle: [50, 60]
    let:
      moved: take - always
      seen: (always * keen + moved * middle) / take
      shown: round(seen)
    cue: A group's total is the sum of the totals of the hidden kinds within it.
    question: |
      A random half of very many customers are invited to a loyalty scheme that is open to all. Of
      those invited, {{take}} join, and these members spend \${{shown}} on average. Of the rest,
      {{always}} join, and these members spend \${{keen}}. The invitation affects spend only
      through joining, and puts nobody off. What is the mean spend, as members, of customers who
      join only if invited?
    answer: (take * shown - always * keen) / moved
    unit: dollars
    known:
      - {params: {always: 0.1, take: 0.4, keen: 90, middle: 50}, answer: 50}
      - {params: {always: 0.2, take: 0.5, keen: 80, middle: 60}, answer: 60}
      - {params: {always: 10%, take: 40%, keen: 80, middle: 60}, answer: 60}
    traps:
      - answer: shown
        name: selection ignored
        why: Invited members include keen customers who would have joined anyway.
      - answer: shown - always * keen
        name: wrong denominator
        why: The always-takers' share must be taken among members, and the remainder rescaled.
    hints:
      - What kind of customer is an uninvited member?
      - Invited members are a mixture of that kind and the kind you want, in known shares.
    steps:
      - question: What share of invited members would have joined anyway?
        kind: probability
        answer: always / take
        why: By randomisation such customers are {{always}} of either half.
      - question: What do those customers spend on average?
        answer: keen
        why: The same as uninvited members, since the invitation itself changes nothing.
      - question: So what must the other invited members spend on average?
        answer: (take * shown - always * keen) / moved
        why: The two kinds must average {{shown}}.
    headline: Subtract the always-takers from the invited members, which leaves \${{answer:.2f}}.
    solution: |
      Uninvited members are always-takers, so that kind spends \${{keen}}. Per 100 invited
      customers, the {{100 * take}} members spend {{100 * take * shown:,}} in all, of which
      {{100 * always}} always-takers account for {{100 * always * keen:,}}.

      The other {{100 * moved}} are compliers, and average {{answer:decimal}}. No single complier
      can be identified, yet their mean can.
    general: |
      If shares t and a join with and without the nudge, with mean outcomes y₁ and y₀, compliers
      average (ty₁ − ay₀)/(t − a) when treated.
    sanity: If nobody joined uninvited, it would be the invited members' own \${{shown}}.

  - id: a-nudge-with-a-side-effect
    title: A reminder that also advertises
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 3
    family: non-compliance
    kind: number
    params:
      a: [0.1, 0.15, 0.2, 0.25, 0.3]
      b: [0.4, 0.5, 0.6, 0.7, 0.8]
      t: 2..6
      d: 1..5
    symbols: [a, b, t, d]
    question: |
      An email sent at random raises the share of customers who install an app from {{a}} to
      {{b}}. Installing raises anyone's spend by {{t}}. The email also reminds people of the shop,
      which raises every recipient's spend by {{d}}. An analyst divides the email's effect on mean
      spend by its effect on the share who install. With a huge sample, what does the analyst get?
    answer: t + d / (b - a)
    model: |
      emailed = flip()
      installs = flip(b if emailed else a)
      spend = 10 + t * installs + d * emailed
      sign = 1 if emailed else -1
      return sign * spend, sign * installs
    report: ratio
    traps:
      - answer: t
        name: assumed unbiased
        why: That needs the email to act only through installing.
      - answer: t + d
        name: wrong denominator
        why: The side effect is divided by the change in installs too.
    hints:
      - By which two paths does the email raise mean spend?
      - Divide both by the change in the share who install.
    steps:
      - question: By how much does the email raise mean spend through installs alone?
        symbols: [a, b, t]
        answer: t * (b - a)
        why: Only the extra installers gain.
      - question: What is its whole effect on mean spend?
        answer: t * (b - a) + d
        why: Every recipient gets the reminder.
      - question: So what is the analyst's ratio?
        answer: t + d / (b - a)
        why: Divide by b − a.
    headline: The side effect is all credited to the few extra installers, which gives {{answer}}.
    solution: |
      The email raises spend by t(b − a) + d, and installs by b − a. The ratio is {{answer}}.

      The exclusion restriction fails, and the weaker the instrument, the more the failure is
      magnified.
    general: An instrument with a direct effect d is biased by d over its effect on take-up, at any sample size.
    sanity: With d = 0 it is the true effect t.

  - id: explain-judging-an-instrument
    title: Rain as an instrument
    archetype: experiment
    patterns: []
    topic: quasi-experiments
    difficulty: 4
    family: non-compliance
    kind: explain
    minutes: 4
    question: |
      You want the effect of a late delivery on whether a customer orders again. Late orders
      differ in many ways, so a colleague suggests using rain on the day as an instrument. What
      must be true for that to work, and would you trust it? Can you design something better?
    points:
      - Rain must shift lateness strongly, which can be checked, since a weak instrument magnifies noise and bias.
      - It must be as good as random, at least given the city and season.
      - It must affect reordering only through lateness, which the data cannot prove.
      - Name a breach, such as different people ordering in the rain, wet parcels or higher fees.
      - If it never makes an order earlier, it gives the effect for orders that rain makes late, which customers may forgive.
      - Propose a cleaner source, such as a randomised dispatch priority or past tests that changed only speed.
    hints:
      - List every path from rain to a repeat order.
    headline: Rain is relevant but hardly excluded, so prefer variation in lateness that you randomised yourself.
    solution: |
      The estimate is rain's effect on reordering over its effect on lateness. The second I can
      measure, and it is probably strong. Given city and month, rain is close to random.

      The exclusion restriction is the trouble. Rain brings in occasional customers, raises fees
      and soaks the food, and all of that would be blamed on lateness. I could check whether rain
      predicts reordering among collection orders, where it should not. Even then I would learn
      about delays with an obvious excuse.

      Better, when couriers are scarce I would break ties in priority at random. That moves
      lateness, is invisible to the customer, and is assigned after the order is placed.
    sanity: If rain makes 5% more orders late and by itself costs one point of reordering, the estimate is out by 20 points.
