set: core
problems:
  - id: attempts-of-successful-jobs
    title: Attempts, among the jobs that succeed
    archetype: puzzle
    patterns: [bayes, first-step]
    topic: conditional-probability
    difficulty: 4
    minutes: 4
    family: conditioned-on-the-ending
    kind: number
    params:
      s: [0.1, 0.2, 0.25]
      f: [0.15, 0.3, 0.4]
    let:
      r: 1 - s - f
    question: |
      Each attempt at a job, independently, succeeds with probability {{s}}, crashes with
      probability {{f}}, or else times out. After a time-out the job is tried again; after a
      crash it is abandoned. Among the jobs that end in success, what is the mean number of
      attempts, counting the successful one?
    answer: 1 / (s + f)
    unit: attempts
    model: |
      attempts = 0
      while True:
          attempts += 1
          result = choice([0, 1, 2], weights=[s, f, r])
          given(result != 1)
          if result == 0:
              return attempts
    traps:
      - answer: (1 - f) / s
        name: selection ignored
        why: That rescales each attempt as if it could not crash. But a late success must first escape many chances to crash, so early ones weigh more.
      - answer: 1 / s
        name: evidence ignored
        why: That is the wait for a success when crashes are retried too.
    cue: The average is over only those jobs that ended in a particular way.
    hints:
      - Write down the chance that a job succeeds on exactly its n-th attempt.
      - Divide by the chance that it succeeds at all. Which distribution is that?
    headline: How a job ends is independent of how long it takes, so the mean is the wait for either ending, {{answer}}.
    solution: |
      A job succeeds on attempt n after n − 1 time-outs, with probability {{r:decimal}}^(n − 1) × {{s}}. Summing over n,
      it succeeds at all with probability {{s}}/{{s + f:decimal}}.

      Dividing, P(n attempts | success) = {{r:decimal}}^(n − 1) × {{s + f:decimal}}. That is a geometric distribution
      with stopping chance {{s + f:decimal}}, so its mean is 1/{{s + f:decimal}} = {{answer}}.

      The abandoned jobs have the same distribution of attempts.
    general: |
      If each independent try ends in success with chance s and in failure with chance f, the number
      of tries is geometric with mean 1/(s + f), whichever way it ends.
    sanity: If time-outs never happened, every successful job would take one attempt, and the formula gives 1.
    steps:
      - question: What is the probability that a job ends in success at all?
        kind: probability
        answer: s / (s + f)
        why: Time-outs only delay the ending, so compare the two ways to end.
      - question: Given that it succeeds, what is the probability that it took just one attempt?
        kind: probability
        answer: s + f
        why: Divide {{s}} by the chance of success. Each further attempt multiplies this by {{r:decimal}}.
      - question: So the count is geometric. What is its mean?
        unit: attempts
        answer: 1 / (s + f)
        why: The mean is one over the stopping chance.
        topic: waiting-times

  - id: upset-went-the-distance
    title: Did the upset go the distance?
    archetype: puzzle
    topic: conditional-probability
    family: conditioned-on-the-ending
    patterns: [bayes]
    difficulty: 3
    kind: probability
    params:
      p: [1/4, 1/3, 2/5]
      wins: 2..3
    let:
      games: 2 * wins - 1
      routes: "[comb(wins - 1 + lost, lost) * p^wins * (1 - p)^lost for lost in range(wins)]"
    question: |
      Two teams play until one has won {{wins}} games. The underdog wins each game with probability
      {{p}}, independently, and there are no draws. You ask who won the series, and hear that the
      underdog did. What is the probability that it took all {{games}} games?
    answer: routes[-1] / sum(routes)
    model: |
      won = lost = 0
      while won < wins and lost < wins:
          if flip(p):
              won += 1
          else:
              lost += 1
      given(won == wins)
      return won + lost == games
    traps:
      - answer: routes[-1] / p
        name: evidence ignored
        why: That is the chance of a deciding game before you hear who won. An underdog seldom wins by much.
      - answer: routes[-1]
        name: joint for conditional
        why: Divide by the chance that the underdog wins the series at all.
    cue: You know how the series ended, and are asked about the route to that ending.
    hints:
      - List the scores by which the underdog can win.
      - The winner of the series always wins its last game.
    steps:
      - question: |
          Before the series, what is the probability that the underdog wins it in exactly {{games}}
          games?
        kind: probability
        answer: routes[-1]
        why: |
          The first {{games - 1}} games split evenly, in {{comb(games - 1, wins - 1)}} orders, and
          the underdog takes the last.
      - question: What is the probability that the underdog wins it by any score?
        kind: probability
        answer: sum(routes)
        why: By the number of games lost, the chances are {{routes}}.
      - question: Given that win, what is the probability that it took all {{games}} games?
        kind: probability
        answer: routes[-1] / sum(routes)
        why: Divide the one route by all the routes to that ending.
    headline: The longest route's share of all the underdog's routes to a win is {{answer}}.
    solution: |
      To win with j losses, the underdog takes the last game and loses j of those before it. That
      has chance C({{wins - 1}} + j, j) × ({{p}})^{{wins}} × ({{1 - p}})^j.

      For j = 0 to {{wins - 1}} these are {{routes}}, which add to {{sum(routes)}}. The last is
      {{answer}} of that.
    general: |
      Given that a side with losing chance q is first to w wins, its j losses have weights C(w − 1 +
      j, j) q^j, for j < w.
    sanity: |
      Before the news, a deciding game had chance {{routes[-1] / p:.3f}}. An upset makes a close
      series likelier.

  - id: rolls-given-all-were-even
    title: A wait in which every roll was even
    archetype: puzzle
    topic: conditional-probability
    family: conditioned-on-the-ending
    classic: Mossel's dice paradox
    patterns: [bayes, first-step]
    difficulty: 4
    kind: number
    unit: rolls
    params:
      sides: [4, 6, 8, 10, 12, 20]
    let:
      again: 1/2 - 1 / sides
    question: |
      You roll a fair die with faces 1 to {{sides}} until it shows {{sides}}. Given that every roll
      was even, what is the expected number of rolls, counting the last?
    answer: 1 / (1 - again)
    model: |
      rolls = 0
      while True:
          rolls += 1
          face = die(sides)
          given(face % 2 == 0)
          if face == sides:
              return rolls
    traps:
      - answer: sides / 2
        name: selection ignored
        why: |
          That is for a die with only even faces. With a real die, a long run seldom stays even, so
          short runs weigh more.
      - answer: sides
        name: evidence ignored
        why: That is the mean over all runs.
    cue: The condition is on the whole run, and short runs meet it more easily.
    hints:
      - Is a long run as likely to be all even as a short one?
      - |
        Roll until you see either {{sides}} or an odd number. Does which of them stopped you say
        anything about how long it took?
    steps:
      - question: |
          With no condition, what is the probability that the run is all even and lasts exactly two
          rolls?
        kind: probability
        answer: again / sides
        why: The first roll is even but not {{sides}}, and the second is {{sides}}.
      - question: By what factor does that chance change with each further roll?
        kind: probability
        answer: again
        why: |
          Conditioning divides all these chances by one number, so the length is still geometric
          with this ratio.
      - question: Given that every roll was even, what is the expected number of rolls?
        unit: rolls
        answer: 1 / (1 - again)
        why: A geometric count that goes on with chance r has mean 1/(1 − r).
        topic: waiting-times
    headline: It is the wait for either {{sides}} or an odd face, {{answer}} rolls.
    solution: |
      A run lasts n rolls and is all even with probability ({{again}})^(n − 1) × 1/{{sides}}. Conditioning
      rescales these chances, but keeps their ratio of {{again}}.

      So the length is geometric with stopping chance {{1 - again}}, and has mean {{answer}}. In
      effect you roll until {{sides}} or an odd face appears, and which of them it is has no bearing
      on the wait.
    general: |
      For a die with an even number s of faces, the mean is 2s/(s + 2). It is 3/2 for an ordinary
      die, and always below 2.
    sanity: With two faces, an all-even run is a single 2, and the formula gives 1.
