set: core
problems:
  - id: share-of-time-in-service
    title: Share of time in service
    archetype: puzzle
    topic: renewal-processes
    difficulty: 1
    family: renewal-reward
    kind: probability
    params:
      low: [10, 20, 30]
      high: [50, 70, 90]
      repair: [5, 10, 15]
    let:
      up: (low + high) / 2
    question: |
      A printing press runs for a time that is uniform between {{low}} and {{high}} hours, and
      then jams. Clearing a jam takes {{repair}} hours on average, and leaves it as good as new.
      In the long run, for what share of the time is it running?
    answer: up / (up + repair)
    report: ratio
    model: |
      running = uniform(low, high)
      return running, running + exponential(1 / repair)
    traps:
      - answer: 1 - repair / up
        name: wrong denominator
        why: The repair is a share of the whole cycle, not of the running time.
      - answer: repair / (up + repair)
        name: complement forgotten
        why: That is the share of time spent jammed.
    hints:
      - |
        Think of one cycle: a run and a repair.
      - Over many cycles, only the two means matter.
    headline: The mean run over the mean cycle, {{answer}}.
    solution: |
      A cycle is one run, of {{up}} hours on average, and one repair. After many cycles, the
      totals are close to these means times the number of cycles.

      So the share is {{up}}/{{up + repair}} = {{answer}}.
    general: The long-run share is E[up]/(E[up] + E[down]), whatever the two distributions.
    sanity: With instant repairs it is 1.

  - id: pings-past-a-cooldown
    title: Alerts that get through a cooldown
    archetype: puzzle
    topic: renewal-processes
    difficulty: 2
    family: renewal-reward
    kind: probability
    params:
      gap: [4, 5, 10]
      mute: [2, 6, 15]
    question: |
      Errors occur as a Poisson process, one every {{gap}} minutes on average. An error pages
      the engineer unless a page was sent in the last {{mute}} minutes. Errors that send no page
      do not extend that time. In the long run, what share of errors send a page?
    answer: gap / (gap + mute)
    report: ratio
    model: |
      return 1, 1 + poisson(mute / gap)
    traps:
      - answer: exp(-mute / gap)
        name: wrong event
        why: That asks for no error in the last {{mute}} minutes. Only a page starts the cooldown.
      - answer: mute / (gap + mute)
        name: complement forgotten
        why: That is the share of errors that are muted.
    hints:
      - Cut time into cycles, each starting at a page.
      - How many errors does a cycle hold on average?
    headline: A cycle holds one page and {{mute / gap:decimal}} muted errors, so the share is {{answer}}.
    solution: |
      Each page starts a cycle. In it, {{mute}}/{{gap}} errors are muted on average, and the
      first error after the cooldown starts the next cycle.

      So one error in 1 + {{mute / gap:decimal}} pages, a share of {{answer}}.
    general: With rate λ and a dead time of d, the share recorded is 1/(1 + λd).
    sanity: With no cooldown, every error pages.

  - id: cost-of-replacing-early
    title: Replacing a belt before it snaps
    archetype: puzzle
    topic: renewal-processes
    difficulty: 3
    family: renewal-reward
    kind: number
    unit: dollars a month
    params:
      life: [10, 20]
      share: [1/2, 3/5, 4/5]
      belt: [60, 120]
      damage: [200, 300]
    let:
      age: life * share
      cycle: age * (1 - share / 2)
      cost: belt + damage * share
    question: |
      A drive belt lasts for a time that is uniform between 0 and {{life}} months. You replace
      it when it snaps or reaches {{age}} months, whichever comes first. A new belt costs
      \${{belt}}, and a snap does a further \${{damage}} of damage. What is the long-run cost,
      in dollars a month?
    answer: cost / cycle
    report: ratio
    model: |
      lasts = uniform(0, life)
      return belt + damage * (lasts < age), min(lasts, age)
    traps:
      - answer: cost / age
        name: wrong denominator
        why: Belts that snap are replaced before {{age}} months, so the mean cycle is shorter.
      - answer: belt / cycle
        name: cost left out
        why: That leaves out the damage from snaps.
    hints:
      - One belt is one cycle.
      - Divide the mean cost of a cycle by its mean length.
    headline: A belt costs {{cost}} dollars and serves {{cycle:decimal}} months on average, so {{answer}} a month.
    solution: |
      A belt snaps before {{age}} months with probability {{share}}, so a cycle costs {{belt}} +
      {{share}} × {{damage}} = {{cost}} dollars on average.

      One that snaps has served {{age / 2:decimal}} months on average, and the others {{age}}.
      The mean cycle is {{cycle:decimal}} months.

      By the renewal-reward theorem the rate is the ratio of the means, {{answer}}.
    general: The long-run rate is E[cost of a cycle]/E[length of a cycle], not the mean of their ratio.
    sanity: The mean of cost over length would be infinite here, as a belt can snap at once.
    steps:
      - question: What is the mean cost of one belt, damage included, in dollars?
        unit: dollars
        answer: cost
        why: It snaps before {{age}} months with probability {{share}}.
      - question: For how many months does a belt serve on average?
        unit: months
        answer: cycle
        why: It serves {{age / 2:decimal}} if it snaps, and {{age}} if not.
        topic: expectation
      - question: What is the long-run cost, in dollars a month?
        unit: dollars a month
        answer: cost / cycle
        why: Over many belts, total cost over total time tends to the ratio of the means.

  - id: choosy-courier
    title: Which jobs a courier should refuse
    archetype: puzzle
    topic: renewal-processes
    difficulty: 5
    family: renewal-reward
    kind: number
    unit: dollars an hour
    cases:
      - {gap: 5, trip: 20}
      - {gap: 20, trip: 30}
      - {gap: 2, trip: 24}
      - {gap: 10, trip: 40}
    params:
      top: [24, 36, 60]
    let:
      k: gap / trip
      bar: top * (1 + k - sqrt(k^2 + 2 * k))
    question: |
      While a courier is idle, offers reach her as a Poisson process, one every {{gap}} minutes
      on average. Each pays an independent amount, uniform between \$0 and \${{top}}, and must
      be taken or refused at once. Every job takes {{trip}} minutes, during which she gets no
      offers. What is the most that she can earn in the long run, in dollars an hour?
    answer: 60 * bar / trip
    report: ratio
    model: |
      waited, pay = exponential(1 / gap), uniform(0, top)
      while pay < bar:
          waited, pay = waited + exponential(1 / gap), uniform(0, top)
      return 60 * pay, waited + trip
    known:
      - params: {gap: 5, trip: 20, top: 40}
        answer: 60
      - params: {gap: 20, trip: 30, top: 36}
        answer: 24
    traps:
      - answer: 30 * top / (gap + trip)
        name: option ignored
        why: That takes every job. A poor one is not worth the time that it blocks.
      - answer: 60 * top / (gap + trip)
        name: extreme for mean
        why: That pays the top rate on every offer.
    hints:
      - If she earns ρ a minute on average, what does taking a job cost her?
      - |
        She should take a job that pays more than ρ times its length. What she gains over that,
        per offer, must pay for the wait.
    headline: |
      Refuse anything under \${{bar}}, which is just what {{trip}} minutes are worth, and earn
      {{answer}} an hour.
    solution: |
      Let ρ be the best rate per minute. A job uses time worth x = {{trip}}ρ, so she takes it
      exactly when it pays more than x.

      Her surplus from an offer is then E[max(pay − x, 0)] = ({{top}} − x)²/{{2 * top}}. That
      must pay for the {{gap}} idle minutes before it, which are worth {{gap}}ρ = ({{k}})x.

      The root of that quadratic below {{top}} is x = {{bar}}. So ρ = {{bar}}/{{trip}} a minute,
      or {{answer}} dollars an hour.
    general: The best rate ρ solves E[max(pay − ρt, 0)] = ρg, for jobs of length t and a mean gap of g.
    sanity: |
      Taking everything earns {{30 * top / (gap + trip)}} an hour, and instant offers would
      allow {{60 * top / trip}}. The answer lies between.
    steps:
      - question: |
          Try a rule. If she takes only jobs that pay over \${{top / 2}}, for how many minutes
          is she idle before each, on average?
        unit: minutes
        answer: 2 * gap
        why: Half of the offers will do.
        topic: poisson-process
      - question: What does that rule earn, in dollars an hour?
        unit: dollars an hour
        answer: 45 * top / (2 * gap + trip)
        why: Divide the mean pay, {{3 * top / 4}}, by the mean cycle.
      - question: |
          At the best cut-off x, a job paying x earns just the long-run rate over its {{trip}}
          minutes. What is x, in dollars?
        unit: dollars
        answer: bar
        why: Setting the rate under cut-off x equal to x/{{trip}} gives ({{top}} − x)²/{{2 * top}} = ({{k}})x.
        topic: optimal-stopping
      - question: What is the best rate, in dollars an hour?
        unit: dollars an hour
        answer: 60 * bar / trip
        why: It is x for every {{trip}} minutes.
