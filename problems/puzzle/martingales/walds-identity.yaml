set: core
problems:
  - id: house-edge-duration
    title: How long the chips last
    classic: gambler's ruin
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 4
    family: walds-identity
    kind: number
    params:
      p: [1/3, 2/5]
      start: 3..6
      goal: 6..8
    let:
      r: (1 - p) / p
      win: (r^start - 1) / (r^goal - 1)
      edge: 1 - 2 * p
    where: 2 <= goal - start <= 4 and abs((start - goal * win) / edge / (start * (goal - start)) - 1) > 0.03
    question: |
      You have {{start}} chips. In each independent round you win one chip with
      probability {{p}} and otherwise lose one. You stop when you have {{goal}} chips
      or none. What is the expected number of rounds played?
    answer: (start - goal * win) / edge
    unit: rounds
    model: |
      chips = start
      rounds = 0
      while 0 < chips < goal:
          chips += 1 if flip(p) else -1
          rounds += 1
      return rounds
    traps:
      - answer: start * (goal - start)
        name: drift ignored
        why: That is the duration when the rounds are fair.
      - answer: start / edge
        name: constraint ignored
        why: That is the time to lose everything if you never stop at {{goal}}.
    hints:
      - How much do you lose in a round on average, and how much over the whole game?
      - You need the chance of each ending. With X chips, ({{r}})^X is a martingale.
    cue: A drifting walk is stopped at barriers, so the total expected loss measures the time played.
    headline: Divide the expected loss over the game by the loss of {{edge}} a round, to get {{answer}}.
    solution: |
      With X chips and r = {{r}}, the odds against a win, r^X is a martingale. Optional stopping
      shows that you reach {{goal}} with probability (r^{{start}} − 1)/(r^{{goal}} − 1) = {{win}}.

      So you finish with {{goal*win}} chips on average, an expected loss of
      {{start - goal*win}}.

      Each round loses {{edge}} on average, so X plus {{edge}} for every round played is
      a martingale too. The expected number of rounds is ({{start - goal*win}})/({{edge}}) = {{answer}}.
    sanity: With no upper limit the chips would last {{start/edge}} rounds on average. A second way to stop can only shorten that.
    general: From k, with barriers 0 and N and a chance w of reaching N, the mean duration is (k − Nw)/(q − p), for p ≠ q.
    steps:
      - question: How many chips do you lose in one round, on average?
        answer: edge
        why: It is {{1 - p}} − {{p}}. So the total expected loss measures the time played.
      - question: What is the probability that you finish with {{goal}} chips?
        kind: probability
        answer: win
        why: With X chips, ({{r}})^X is a bounded martingale; apply optional stopping.
      - question: How many chips do you lose over the whole game, on average?
        answer: start - goal*win
        why: You start with {{start}}, and end with {{goal}} or none.
      - question: So what is the expected number of rounds?
        unit: rounds
        answer: (start - goal * win) / edge
        why: By Wald's identity, divide the total loss by the loss in a round.

  - id: total-until-a-high-roll
    title: The total when a high roll stops you
    archetype: puzzle
    patterns: [martingale, first-step, linearity]
    topic: martingales
    difficulty: 2
    family: walds-identity
    kind: number
    params:
      sides: [6, 8, 10, 12, 20]
      high: 2..4
    let:
      least: sides - high + 1
    where: high < sides / 2
    question: |
      You roll a fair die numbered 1 to {{sides}} until it shows {{least}} or more. What is
      the expected sum of all your rolls, including the last?
    answer: (sides / high) * (sides + 1) / 2
    model: |
      total = 0
      while True:
          face = die(sides)
          total += face
          if face >= least:
              return total
    traps:
      - answer: (sides / high - 1) * least / 2
        name: off by one
        why: That is the expected sum of the rolls before the last.
      - answer: (sides / high - 1) * (sides + 1) / 2 + (least + sides) / 2
        name: selection ignored
        why: That treats the last roll as high but the others as ordinary. They are known to be below {{least}}.
    hints:
      - How many rolls do you expect to make?
      - At the moment you decide to make a roll, what is it worth on average?
    cue: A sum of like terms is cut off by a rule that looks only at the rolls so far.
    headline: On average {{sides/high}} rolls, each worth {{(sides + 1)/2:decimal}}, make {{answer}}.
    solution: |
      A roll stops you with probability {{high/sides}}, so you make {{sides/high}} rolls on average.

      Whether a roll is made depends only on earlier ones, so the sum minus
      {{(sides + 1)/2:decimal}} for each roll is a martingale. Optional stopping gives Wald's identity: the expected sum
      is the expected number of rolls times the mean roll, even though the rolls
      decide when you stop.

      That gives {{sides/high}} × {{(sides + 1)/2:decimal}} = {{answer}}.
    sanity: The low rolls average {{least/2:decimal}} and the last {{(least + sides)/2:decimal}}, and {{sides/high - 1}} × {{least/2:decimal}} + {{(least + sides)/2:decimal}} gives the same total.
    general: For independent like terms and a stopping time T with a finite mean, E[sum] = E[T] × E[term].

  - id: backlog-clearing-time
    title: Clearing a backlog
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 2
    family: walds-identity
    kind: number
    follow_up: backlog-clearing-variance
    params:
      n: [3, 4, 5, 6]
      p: [2/3, 3/4, 4/5, 7/10]
    let:
      drift: 2 * p - 1
    question: |
      A help desk has {{n}} open tickets. Each hour, independently, exactly one thing
      happens: with probability {{p}} a ticket is closed, and otherwise a new one is
      opened. What is the expected number of hours until the first time that no
      ticket is open?
    answer: n / drift
    unit: hours
    model: |
      tickets = n
      hours = 0
      while tickets > 0:
          tickets += -1 if flip(p) else 1
          hours += 1
      return hours
    traps:
      - answer: n / p
        name: setback ignored
        why: That is the time to close {{n}} tickets. Those opened meanwhile must be closed too.
      - answer: n * p / drift
        name: wrong quantity
        why: That is the expected number of tickets closed. The hours in which one is opened count too.
    hints:
      - By how much does the backlog shrink in an hour, on average?
      - When the desk first clears, the total change in the backlog is known exactly.
    cue: A walk with a steady drift runs to a level that it cannot overshoot.
    headline: A distance of {{n}} at an average speed of {{drift}} an hour takes {{answer}} hours.
    solution: |
      The backlog falls by {{p}} − {{1 - p}} = {{drift}} an hour on average. So the backlog
      plus {{drift}} for each hour gone is a martingale.

      It starts at {{n}}. The steps are bounded and the drift makes the expected
      time T finite, so optional stopping applies when the backlog is 0: ({{drift}})T = {{n}}.

      Hence T = {{answer}}.
    sanity: If every hour closed a ticket this would be {{n}}. As the chance falls to 1/2, the expected time becomes infinite.
    general: A walk with drift μ > 0 that cannot overshoot covers a distance n in n/μ steps on average.

  - id: backlog-clearing-variance
    title: How reliable is the clearing time?
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 5
    family: walds-identity
    kind: number
    params:
      n: [3, 4, 5, 6]
      p: [2/3, 3/4, 4/5, 7/10]
    let:
      drift: 2 * p - 1
      spread: 1 - drift^2
    question: |
      A help desk has {{n}} open tickets. Each hour, independently, exactly one thing
      happens: with probability {{p}} a ticket is closed, and otherwise a new one is
      opened. What is the variance of the number of hours until the first time that
      no ticket is open?
    answer: n * spread / drift^3
    unit: hours squared
    report: variance
    model: |
      tickets = n
      hours = 0
      while tickets > 0:
          tickets += -1 if flip(p) else 1
          hours += 1
      return hours
    traps:
      - answer: n * spread / drift
        name: units not converted
        why: That is the variance of the noise in tickets. To turn tickets into hours, divide by the drift squared.
      - answer: n / drift^3
        name: second moment for variance
        why: That takes the variance of one step to be 1. Its mean is not 0, so the variance is {{spread}}.
    hints:
      - Take the net number of tickets cleared, and subtract its drift. What is left is a martingale.
      - The square of that, minus the variance of a step times the time, is a martingale too. What is it at the end?
    cue: A drifting walk stops at a known level, so all the randomness left in the centred walk is in the time.
    headline: Wald's second identity gives distance times step variance over drift cubed, {{answer}}.
    solution: |
      An hour's net progress has mean {{drift}} and variance 1 − ({{drift}})² = {{spread}}.
      With S the progress after t hours, M = S − ({{drift}})t is a martingale. At the clearing
      time T we have S = {{n}}, so E[T] = {{n/drift}}.

      M² − ({{spread}})t is a martingale as well. Its steps are not bounded, but optional stopping
      holds for it whenever the walk's steps have finite variance and E[T] is finite
      (Wald's second identity). So at the end
      E[M²] = ({{spread}})({{n/drift}}) = {{spread*n/drift}}.

      But at the end M = {{n}} − ({{drift}})T, which has mean 0 and variance
      ({{drift}})² Var(T). So Var(T) = ({{spread*n/drift}})/({{drift^2}}) = {{answer}}.
    sanity: It is proportional to the backlog, as a sum of {{n}} independent one-ticket waits must be, and is 0 if every hour closes a ticket.
    general: With drift μ > 0, step variance σ² and no overshoot, the time to cover a distance n has variance nσ²/μ³.
    steps:
      - question: What is the expected number of hours until the desk is clear?
        unit: hours
        answer: n/drift
        why: The backlog falls by {{drift}} an hour on average.
      - question: What is the variance of one hour's change in the backlog?
        answer: spread
        why: Its square is always 1, and its mean has size {{drift}}.
      - question: Let M be the net number of tickets cleared, less {{drift}} for each hour. What is E[M²] when the desk clears?
        answer: spread*n/drift
        why: M² grows by one step's variance each hour, so multiply by the mean time.
      - question: At that time T, M = {{n}} − ({{drift}})T. So what is the variance of T?
        unit: hours squared
        answer: n * spread / drift^3
        why: M has mean 0, and its variance is the drift squared times that of T.
