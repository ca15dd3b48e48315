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
        name: case left out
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
    general: |
      Without rests, a corner that is 1, 2 or 3 edges away takes 7, 9 or 10 moves on average.
      Resting with probability r divides each by 1 − r.
    sanity: A round trip from the crumb would take 1 + a = 8 moves, the number of corners, as it must when all are visited equally often.
    steps:
      - question: |
          Only the ant's distance from the crumb matters. From two edges away, what is the
          probability that a move takes it closer?
        kind: probability
        answer: 2/3
        why: Two of its three edges do. From one edge away only one does.
      - question: |
          Write an equation for each distance. How many moves, not counting rests, does this ant
          need on average?
        answer: moves
        why: a = 1 + (2/3)b, b = 1 + (2/3)a + (1/3)c and c = 1 + b give 7, 9 and 10.
        topic: first-step-analysis
      - question: What is the expected number of minutes?
        unit: minutes
        answer: moves / (1 - rest)
        why: Each move takes {{1 / (1 - rest)}} minutes on average.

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
        name: wrong quantity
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
    general: With a cluster of n and a chain of k, the mean is kn(n − 1) + k².
    sanity: With a cluster of one page the formula leaves {{tail}}² = {{tail^2}}, the time for a walk to cross a bare chain.
    steps:
      - question: |
          Go one link at a time. From another page of the cluster, how many steps does it take
          on average to reach the hub?
        answer: n - 1
        why: Each step finds it with chance 1/{{n - 1}}.
      - question: From the hub, how many does it take on average to reach the first page of the chain?
        answer: first
        why: t = 1 + ({{(n - 1) / n}})({{n - 1}} + t).
        topic: first-step-analysis
      - question: And from the first page to the second?
        answer: first + 2
        why: |
          Half the time it steps back and must do both stages: u = 1 + (t + u)/2.
      - question: What is the expected number of steps to the last page?
        unit: steps
        answer: tail * n * (n - 1) + tail^2
        why: Each stage takes 2 more than the one before.

  - id: spider-on-a-solid
    title: From one corner to the opposite
    classic: ant on a cube
    archetype: puzzle
    patterns: [first-step, symmetry]
    topic: markov-chains
    difficulty: 3
    family: hitting-time-on-graph
    kind: number
    unit: seconds
    cases:
      - {solid: 'cube, which has 8 corners with 3 edges at each', degree: 3, far: 7, layers: [1, 3, 3, 1], links: [3, 6, 3], next_to: [1, 2, 4, 0, 3, 5, 0, 3, 6, 1, 2, 7, 0, 5, 6, 1, 4, 7, 2, 4, 7, 3, 5, 6]}
      - {solid: 'octahedron, which has 6 corners with 4 edges at each', degree: 4, far: 5, layers: [1, 4, 1], links: [4, 4], next_to: [1, 2, 3, 4, 0, 2, 4, 5, 0, 1, 3, 5, 0, 2, 4, 5, 0, 1, 3, 5, 1, 2, 3, 4]}
    params:
      pace: [1, 2, 3, 5]
    let:
      stages: '[degree * sum(layers[:j + 1]) / links[j] for j in range(len(links))]'
    question: |
      An ant stands at a corner of a wire {{solid}}. At every corner it picks one of the edges
      there uniformly, and walks it at {{60 / pace}} edges a minute. What is the expected time
      until it first reaches the opposite corner, in seconds?
    answer: pace * sum(stages)
    model: |
      corner = moves = 0
      while corner != far:
          corner, moves = next_to[degree * corner + die(degree) - 1], moves + 1
      return pace * moves
    traps:
      - answer: pace * len(links)
        name: extreme for mean
        why: That is the shortest route. The ant wanders.
      - answer: pace * sum(layers)
        name: wrong quantity
        why: That is the mean time to return to the start.
    hints:
      - Group the corners by their distance from the start.
      - Find the mean number of moves from each distance to the next.
    cue: Corners at the same distance are alike, so a few equations cover them all.
    headline: The stages take {{stages}} moves, a total of {{sum(stages)}}, or {{answer}} seconds.
    solution: |
      By symmetry only the distance from the start matters. The groups hold {{layers}} corners.

      The first stage takes one move. For each later one, write t = 1 + P(stay level) × t +
      P(step back) × (previous stage + t). The stages come out as {{stages}}.

      That is {{sum(stages)}} moves, each of {{pace}} s, or {{answer}} seconds.
    general: Crossing a cube takes 10 moves on average, and an octahedron 6.
    sanity: Returning to the start takes {{sum(layers)}} moves on average, one for each corner, and crossing is comparable.
    steps:
      - question: |
          Only the distance from the start matters. One edge away, what is the probability that
          the next move goes further?
        kind: probability
        answer: links[1] / (layers[1] * degree)
        why: One edge leads back, and {{"two lead further" if degree == 3 else "two stay level, which leaves one"}}.
      - question: From one edge away, how many moves does it take on average to get two away?
        answer: stages[1]
        why: A step back costs that move and one more, and the stage then starts again.
        topic: first-step-analysis
      - question: Add all the stages. What is the expected time, in seconds?
        unit: seconds
        answer: pace * sum(stages)
        why: They take {{stages}} moves.

  - id: trial-paid-or-gone
    title: From free trial to paying or gone
    archetype: puzzle
    patterns: [first-step]
    topic: markov-chains
    difficulty: 2
    family: hitting-time-on-graph
    minutes: 7
    params:
      upgrade: [10%, 20%, 30%]
      quit: [20%, 40%]
      churn: [5%, 10%, 20%]
    let:
      ends: upgrade + quit
    question: |
      Each month, a user on a free plan upgrades with probability {{upgrade}}, leaves for good
      with probability {{quit}}, and otherwise stays free. A paying user leaves for good with
      probability {{churn}} each month, and otherwise goes on paying. A new user spends her
      first month on the free plan.
    parts:
      - question: What is the probability that she ever pays?
        kind: probability
        answer: upgrade / ends
        model: |
          while True:
              move = choice([0, 1, 2], [upgrade, quit, 1 - upgrade - quit])
              if move < 2:
                  return move == 0
        traps:
          - answer: upgrade
            name: recursion cut short
            why: She can upgrade in any later month too.
        solution: The free plan ends in an upgrade or a departure, in the ratio of their chances, so {{answer}}.
      - question: What is her expected number of months on the two plans together?
        unit: months
        answer: 1 / ends + upgrade / ends / churn
        model: |
          months, is_paying = 1, False
          while True:
              move = choice([0, 1, 2], [0, churn, 1 - churn] if is_paying else [upgrade, quit, 1 - upgrade - quit])
              if move == 1:
                  return months
              months, is_paying = months + 1, is_paying or move == 0
        traps:
          - answer: 1 / ends + 1 / churn
            name: weights ignored
            why: She reaches the paying months only with probability {{upgrade / ends}}.
        solution: |
          She is free for {{1 / ends}} months on average. With probability {{upgrade / ends}}
          she then pays for {{1 / churn}}. The total is {{answer}}.
    hints:
      - Write an equation for each state, starting from the one nearest the end.
    cue: What happens next month depends only on the present plan.
    headline: She pays with probability {{upgrade / ends}}, and then for {{1 / churn}} months on average.
    sanity: With no upgrades she would stay for {{1 / quit:decimal}} months.
