set: core
problems:
  - id: handball-ahead-throughout
    title: Ahead all the way
    classic: ballot problem
    archetype: puzzle
    patterns: [symmetry, complement]
    topic: paths-and-recurrences
    difficulty: 4
    family: reflection
    kind: probability
    params:
      a: 6..11
      b: 2..5
    question: |
      A handball match ends {{a}}–{{b}} to the home side. All orders of the {{a + b}} goals are
      equally likely. What is the probability that the home side was strictly ahead
      from the first goal to the final whistle?
    answer: (a - b) / (a + b)
    model: |
      goals = shuffle(repeat([1, -1], [a, b]))
      return min(cumsum(goals)) > 0
    traps:
      - answer: a / (a + b)
        name: recursion cut short
        why: That is the chance that the home side scored first. It could still be caught later.
      - answer: (a + 1 - b) / (a + 1)
        name: ties mishandled
        why: That is the chance that the home side was never behind, which allows level scores.
    cue: Staying ahead throughout fails exactly when the scores are level at some point, and those matches pair off.
    hints:
      - Look at the matches in which the scores are level at some point after the first goal.
      - If the away side scores first, must the scores become level?
      - Swap the scorers of all the goals up to the first level score. What does that pair up?
    steps:
      - question: |
          What is the probability that the away side scores first?
        kind: probability
        answer: b / (a + b)
        why: |
          The first goal is equally likely to be any of the {{a + b}}. Such a match must later draw
          level.
      - question: |
          What is the probability that the home side scores first and the scores are later level?
          Try swapping the scorers up to the first level score.
        kind: probability
        answer: b / (a + b)
        why: |
          The swap pairs these matches, one for one, with those in which the away side scores first.
      - question: |
          What is the probability that the home side is strictly ahead throughout?
        kind: probability
        answer: (a - b) / (a + b)
        why: |
          Those are the only two ways to fail, so subtract both from 1. This is the ballot theorem.
    headline: Matches that draw level are twice those that open with an away goal, so the rest have chance {{answer}}.
    solution: |
      The home side fails exactly when the scores are level at some point after 0–0. If the away side scores
      first, which has probability {{b}}/{{a + b}}, that must happen, since the home side wins in the end.

      Take any match that draws level, and swap the scorers of all goals up to the first level score. The final
      score is unchanged, but the other side has scored first. This pairs the level matches that open with
      a home goal with those that open with an away goal, so the two kinds are equally likely.

      The answer is 1 − 2 × {{b}}/{{a + b}} = {{answer}}. This is the ballot theorem: the margin over the total.
    general: |
      If a beats b and all orders are equally likely, the winner is strictly ahead throughout with
      probability (a − b)/(a + b), and never behind with probability (a − b + 1)/(a + 1).
    sanity: If the away side never scores the formula gives 1, and for a drawn match it gives 0.

  - id: kiosk-runs-out-of-change
    title: Enough change for the queue
    archetype: puzzle
    patterns: [symmetry, complement]
    topic: paths-and-recurrences
    difficulty: 4
    family: reflection
    kind: probability
    params:
      a: 4..7
      b: 4..7
      spare: 1..2
    where: a - 1 <= b <= a + spare
    let:
      bad: comb(a + b, a + spare + 1)
    question: |
      Tickets cost \$5. In a queue of {{a + b}} people, {{a}} will pay with a \$5 note and {{b}} with
      a \$10 note; all orders are equally likely, and each buys one ticket. The till
      starts with {{"one" if spare == 1 else "two"}} \$5 {{"note" if spare == 1 else "notes"}} and nothing else. What is the probability that
      everyone who needs change can be given it straight away?
    answer: 1 - bad / comb(a + b, a)
    model: |
      queue = shuffle(repeat([1, -1], [a, b]))
      return spare + min(cumsum(queue)) >= 0
    traps:
      - answer: 1 - comb(a + b, a + spare) / comb(a + b, a)
        name: off by one
        why: That counts an empty till as a failure. The trouble comes only when the till would go to −1.
      - answer: bad / comb(a + b, a)
        name: complement forgotten
        why: That is the chance that someone is kept waiting.
    cue: The till must hold up at every moment, and the queues that break it once can be counted by a reflection.
    hints:
      - Plot the number of \$5 notes in the till as a path. Which paths are bad?
      - Take a bad path at the first moment it reaches −1, and swap every later customer's note.
      - Where does the altered path end, and how many paths end there?
    steps:
      - question: |
          Track the number of \$5 notes in the till, letting it go negative. Where does it end?
        answer: spare + a - b
        why: |
          It starts at {{spare}}, and takes {{a}} steps up and {{b}} down. A queue fails if this
          path touches −1.
      - question: |
          Mirror a failing path in the level −1, from its first touch onwards. How many down steps
          does the new path have in all?
        answer: a + spare + 1
        why: |
          It goes from {{spare}} to −{{2 + spare + a - b}} in {{a + b}} steps. Every such path
          crosses −1, so each matches one failing queue.
      - question: |
          What is the probability that everyone gets change?
        kind: probability
        answer: 1 - bad / comb(a + b, a)
        why: |
          Of the {{comb(a + b, a)}} orders, C({{a + b}}, {{a + spare + 1}}) = {{bad}} fail.
    headline: Reflect each failing queue at its first failure to count them, which leaves {{answer}}.
    solution: |
      The stock of \$5 notes starts at {{spare}}, takes {{a}} steps up and {{b}} down, and ends at {{spare + a - b}}.
      There are C({{a + b}}, {{a}}) = {{comb(a + b, a)}} such paths, and the bad ones touch −1.

      Reflect a bad path in the level −1 from its first touch onwards. It now ends at −{{2 + spare + a - b}}, so it has
      {{a + spare + 1}} steps down. Every path to that end must cross −1, so the reflection can be undone, and the bad paths
      number C({{a + b}}, {{a + spare + 1}}) = {{bad}}.

      The probability is 1 − {{bad}}/{{comb(a + b, a)}} = {{answer}}.
    general: |
      With a small notes, b large ones and s small ones in the till, where b ≤ a + s, the chance is
      1 − C(a + b, a + s + 1)/C(a + b, a).
    sanity: With an empty till and n customers of each kind, the same argument gives the Catalan result 1/(n + 1).
