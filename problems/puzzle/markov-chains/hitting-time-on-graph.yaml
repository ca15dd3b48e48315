set: core
problems:
  - id: ant-crossing-a-cube
    title: A dawdling ant on a cube
    archetype: puzzle
    patterns: [first-step, symmetry]
    topic: markov-chains
    difficulty: 3
    family: hitting-time-on-graph
    kind: number
    cases:
      - {away: 1, place: at the other end of an edge from it}
      - {away: 2, place: diagonally across a face from it}
      - {away: 3, place: farthest from it}
    params:
      rest: [1/2, 1/3, 1/4, 1/5]
    let:
      moves: hitting_time([[1, 0, 0, 0], [1/3, 0, 2/3, 0], [0, 2/3, 0, 1/3], [0, 0, 1, 0]], away, 0)
    question: |
      An ant is at a corner of a wire cube, and a crumb is at the corner
      {{place}}. Each minute the ant rests with probability {{rest}}; otherwise it
      walks the length of one of its three edges, chosen uniformly. All choices
      are independent. What is the expected number of minutes until it reaches
      the crumb?
    answer: moves / (1 - rest)
    unit: minutes
    model: |
      corner = [1, away >= 2, away >= 3]
      minutes = 0
      while sum(corner) > 0:
          minutes += 1
          if not flip(rest):
              axis = randint(0, 2)
              corner[axis] = 1 - corner[axis]
      return minutes
    traps:
      - answer: moves
        name: idle steps left out
        why: That is the expected number of edges walked. The rests take time too.
      - answer: moves * (1 + rest)
        name: recursion cut short
        why: That allows at most one rest before each move. The ant may rest several times running.
    hints:
      - Corners at the same distance from the crumb are alike. Leave the rests until the end.
      - Write an equation for the expected number of moves from one, two and three edges away.
    cue: A walk with no memory runs until it hits a target, so each position's wait is one step plus its neighbours' average.
    headline: Grouping corners by distance gives {{moves}} moves, each taking {{1/(1 - rest)}} minutes, so {{answer}}.
    solution: |
      Let a, b and c be the expected numbers of moves from one, two and three
      edges away. One move gives a = 1 + (2/3)b, b = 1 + (2/3)a + (1/3)c and c = 1 + b.

      Putting the first and last into the middle one gives b = 2 + (7/9)b, so
      b = 9, a = 7 and c = 10. This ant needs {{moves}} moves.

      It moves with probability {{1 - rest}} each minute, so a move takes
      {{1/(1 - rest)}} minutes on average, and the total is {{answer}}.
    sanity: A round trip from the crumb would take 1 + a = 8 moves, the number of corners, as it must when all are visited equally often.

  - id: escape-from-the-clique
    title: A crawler stuck in a cluster
    archetype: puzzle
    patterns: [first-step, linearity]
    topic: markov-chains
    difficulty: 5
    family: hitting-time-on-graph
    kind: number
    params:
      n: 3..5
      tail: 2..4
    let:
      first: n * (n - 1) + 1
    question: |
      In a cluster of {{n}} web pages, every page is linked to every other. One of
      them, the hub, also begins a chain of {{tail}} further pages: the hub is linked
      to the first, the first to the second, and so on to the end. All links work
      both ways. A crawler starts at the hub and at each step follows one of its
      current page's links, chosen uniformly. What is the expected number of steps
      until it reaches the last page of the chain?
    answer: tail * n * (n - 1) + tail^2
    unit: steps
    model: |
      # The hub is page 0, the chain runs upwards and the cluster is negative.
      page = 0
      steps = 0
      while page < tail:
          steps += 1
          if page > 0:
              page += 1 if flip() else -1
          elif page == 0:
              link = die(n)
              page = 1 if link == n else -link
          else:
              link = die(n - 1)
              page = 0 if link == -page else -link
      return steps
    traps:
      - answer: first + (tail - 1)^2
        name: setback ignored
        why: That escapes the cluster once and never falls back in. From the chain it often does.
      - answer: tail * (n * (n - 1) + 2 * tail)
        name: round trip counted
        why: That is the expected time to reach the end and come back to the hub.
    hints:
      - Split the journey into the times to advance one page along the chain for the first time.
      - From a page of the chain you either advance at once, or step back and must repeat the previous stage and then this one.
    cue: A walk on links runs until it hits a target, and a step backwards means repeating a stage already solved.
    headline: Leaving the cluster takes {{first}} steps, and each later stage takes 2 more than the one before, {{answer}} in all.
    solution: |
      From another page of the cluster, each step finds the hub with chance
      1/{{n - 1}}, so getting back takes {{n - 1}} steps on average.

      Let t be the time from the hub to the first page of the chain. The hub has
      {{n}} links, so t = 1 + ({{(n - 1)/n}})({{n - 1}} + t), and t = {{first}}.

      If one stage takes t, the next takes u = 1 + (t + u)/2, since half the
      time the crawler steps back and must do both. So u = t + 2.

      The {{tail}} stages take {{[first + 2*j for j in range(tail)]}} steps, a total of {{answer}}.
    sanity: With a cluster of one page the formula leaves {{tail}}² = {{tail^2}}, the time for a walk to cross a bare chain.
