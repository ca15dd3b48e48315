set: core
problems:
  - id: waiting-for-a-gap-in-traffic
    title: Waiting for a gap in the traffic
    archetype: puzzle
    patterns: [first-step]
    topic: renewal-processes
    difficulty: 5
    family: restart-on-arrival
    kind: number
    params:
      gap: [4, 5, 6, 8]
      need: [6, 8, 10, 12]
    where: 1 < need / gap <= 2
    let:
      r: need / gap
    question: |
      Cars pass a point on a road as a Poisson process, one every {{gap}} seconds on
      average. You can see far up the road, and you step off the kerb at the first
      moment when no car will pass in the next {{need}} seconds. From when you reach the
      kerb, what is your expected wait before stepping off, in seconds?
    answer: gap * (exp(r) - 1) - need
    unit: seconds
    model: |
      waited = 0
      while True:
          next_car = exponential(1 / gap)
          if next_car > need:
              return waited
          waited += next_car
    traps:
      - answer: gap * (exp(r) - 1)
        name: selection ignored
        why: That gives each rejected gap the full mean of {{gap}} seconds. Rejected gaps are the short ones.
      - answer: need * (exp(r) - 1)
        name: extreme for mean
        why: That charges {{need}} seconds for each rejected gap, the most that one can last.
    cue: Each time a car passes too soon, the situation is exactly as it was at the start.
    hints:
      - Condition on when the first car passes.
      - It is easier to find the time until you have waited and also spent the {{need}} clear seconds.
      - Each attempt lasts until a car comes or {{need}} seconds pass, whichever is sooner.
    headline: The clear spell ends after {{gap}}(exp({{r}}) − 1) seconds on average, and you step off {{need}} seconds earlier, at {{answer}}.
    solution: |
      Let T be the expected time until the end of the first clear spell of {{need}} seconds.
      An attempt succeeds with probability q = exp(−{{r}}), and otherwise a car passes and you start afresh.

      An attempt lasts for the smaller of {{need}} and the time to the next car. Integrating
      exp(−s/{{gap}}) from 0 to {{need}} gives its mean, {{gap}}(1 − q).

      So T = {{gap}}(1 − q) + (1 − q)T, and T = {{gap}}(1/q − 1) = {{gap * (exp(r) - 1)}}.

      You step off at the start of the clear spell, so the wait is T − {{need}} = {{answer}} seconds.
    general: With rate λ and a needed gap of s, the mean wait is (e^(λs) − 1)/λ − s.
    sanity: As the gap you need shrinks to 0, so does the wait. As it grows, the wait grows exponentially.
    steps:
      - question: |
          Each car starts a fresh attempt. What is the probability that an attempt stays clear
          for {{need}} seconds?
        kind: probability
        answer: exp(-r)
        why: The Poisson count in that time has mean {{r}}.
        topic: poisson-process
      - question: An attempt ends at the next car or after {{need}} seconds. What is its mean length, in seconds?
        unit: seconds
        answer: gap * (1 - exp(-r))
        why: Integrate the chance that it is still going, exp(−s/{{gap}}), from 0 to {{need}}.
      - question: How long, in seconds, is it on average to the end of the first clear attempt?
        unit: seconds
        answer: gap * (exp(r) - 1)
        why: T = (mean attempt) + P(fail) × T.
        topic: first-step-analysis
      - question: You step off when that attempt begins. What is your expected wait, in seconds?
        unit: seconds
        answer: gap * (exp(r) - 1) - need
        why: Take off the {{need}} clear seconds.

  - id: people-under-one-light
    title: While the hall light stays on
    archetype: puzzle
    patterns: [first-step]
    topic: renewal-processes
    difficulty: 3
    family: restart-on-arrival
    kind: number
    unit: people
    params:
      gap: [20, 30, 40]
      r: [1/2, 1, 3/2, 2]
    let:
      timer: gap * r
    question: |
      People cross a hall as a Poisson process, one every {{gap}} seconds on average. Each
      switches the light on, or restarts its timer, and it goes off {{timer}} seconds after the
      last crossing. The light has just come on. What is the expected number of people who cross
      before it goes off, counting the one who switched it on?
    answer: exp(r)
    model: |
      people = 1
      while exponential(1 / gap) < timer:
          people += 1
      return people
    traps:
      - answer: 1 + r
        name: recursion cut short
        why: That counts only the first {{timer}} seconds. Each crossing restarts the timer.
      - answer: exp(r) - 1
        name: off by one
        why: The person who switched it on counts too.
    hints:
      - What must happen for a given person to be the last?
      - Each person is the last with the same chance, independently.
    cue: Each crossing puts the light back in the state in which it started.
    headline: Each person is the last with chance exp(−{{r:decimal}}), so the mean count is {{answer}}.
    solution: |
      A person is the last if the next {{timer}} seconds are empty, which has probability q =
      exp(−{{r:decimal}}).

      Otherwise the next person restarts everything. So the count is geometric, with mean 1/q =
      {{answer}}.
    general: With rate λ and a timer of s, the mean count is e^(λs).
    sanity: With a timer of 0, only the first person is counted.
    steps:
      - question: What is the probability that the light goes off before a second person comes?
        kind: probability
        answer: exp(-r)
        why: The Poisson count in {{timer}} seconds has mean {{r:decimal}}.
        topic: poisson-process
      - question: Each crossing starts afresh. What is the expected number of people?
        unit: people
        answer: exp(r)
        why: It is a geometric count, whose mean is one over that chance.
        topic: waiting-times

  - id: training-run-without-checkpoints
    title: A run with no checkpoints
    archetype: puzzle
    patterns: [first-step]
    topic: renewal-processes
    difficulty: 4
    family: restart-on-arrival
    kind: number
    unit: hours
    params:
      gap: [10, 20, 40]
      r: [1/2, 1, 3/2]
      reboot: [2, 5]
    let:
      need: gap * r
    question: |
      A training run needs {{need}} hours without a break, and saves nothing on the way. While
      it runs, the machine crashes as a Poisson process, once in {{gap}} hours on average. After
      a crash it is down for exactly {{reboot}} hours, and the run then starts again from
      nothing. What is the expected time until the run finishes, in hours?
    answer: (gap + reboot) * (exp(r) - 1)
    model: |
      total = 0
      crash = exponential(1 / gap)
      while crash < need:
          total += crash + reboot
          crash = exponential(1 / gap)
      return total + need
    traps:
      - answer: need + r * reboot
        name: setback ignored
        why: That keeps the progress made before each crash.
      - answer: need * exp(r) + reboot * (exp(r) - 1)
        name: extreme for mean
        why: That charges a full {{need}} hours for each failed attempt. A failure comes sooner.
    hints:
      - How many crashes are there on average before an attempt succeeds?
      - Crashes come at one per {{gap}} running hours, so their number also gives the running time.
    cue: A crash returns everything to the start.
    headline: |
      There are exp({{r:decimal}}) − 1 crashes on average, and each accounts for
      {{gap + reboot}} hours, which gives {{answer}}.
    solution: |
      An attempt succeeds with probability q = exp(−{{r:decimal}}), so there are 1/q − 1 =
      {{exp(r) - 1:.3f}} crashes on average.

      An attempt runs for {{gap}}(1 − q) hours on average, and there are 1/q attempts. So the
      running time is {{gap}}(1/q − 1), which is {{gap}} hours for each crash.

      With the reboots, the total is {{gap + reboot}} × {{exp(r) - 1:.3f}} = {{answer}} hours.
    general: With a mean of g between crashes, a reboot of b and a job of s, it is (g + b)(e^(s/g) − 1).
    sanity: If crashes are very rare, e^(s/g) − 1 is about s/g, and the time is just the job's length.
    steps:
      - question: What is the probability that an attempt succeeds?
        kind: probability
        answer: exp(-r)
        why: No crash may come in {{need}} hours.
        topic: poisson-process
      - question: How many crashes are there on average?
        answer: exp(r) - 1
        why: The number of attempts is geometric, and all but the last crash.
        topic: waiting-times
      - question: Crashes come at one per {{gap}} running hours. What is the expected total time, in hours?
        unit: hours
        answer: (gap + reboot) * (exp(r) - 1)
        why: Each crash accounts for {{gap}} hours of running and {{reboot}} of rebooting.
