set: core
problems:
  - id: same-birthday-pair-count
    title: Pairs who share a birthday
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 2
    family: count-the-pairs
    kind: number
    follow_up: people-with-a-birthday-twin
    params:
      people: [30, 35, 40, 45, 50, 60]
    question: |
      The birthdays of {{people}} people are independent and uniform over 365 days. What
      is the expected number of pairs of people who share a birthday? Three people
      born on the same day make three pairs.
    answer: comb(people, 2) / 365
    unit: pairs
    model: |
      days = die(365, size=people)
      return sum(count(days, day) - 1 for day in days) / 2
    known:
      - params: {people: 23}
        answer: 253/365
    traps:
      - answer: people * (people - 1) / 365
        name: order counted twice
        why: That counts each pair twice, once from each member's side.
      - answer: birthday_collision(people)
        name: probability for expectation
        why: That is the chance that some pair exists. The expected count also rewards second and third pairs.
      - answer: (people - 1) / 365
        name: one for any
        why: That counts only the pairs that include one particular person.
    cue: It asks for an expected number of pairs, and each pair either matches or does not.
    hints:
      - How many pairs of people are there?
      - What is the chance that one particular pair shares a birthday?
    headline: There are {{comb(people, 2)}} pairs, each matching with probability 1/365, so {{answer}}.
    solution: |
      There are C({{people}}, 2) = {{comb(people, 2)}} pairs. Whatever the first member's birthday,
      the second has the same one with probability 1/365.

      The count is a sum of one indicator per pair, so its mean is
      {{comb(people, 2)}} × 1/365 = {{answer}}. Pairs overlap, but that does not affect a mean.
    general: |
      n people and d equally likely days give n(n − 1)/(2d) matching pairs on average.
    sanity: An expected count is at least the chance of any match, which is {{birthday_collision(people):.2f}} here.

  - id: complete-pairs-of-socks
    title: What the laundry gives back
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 2
    family: count-the-pairs
    kind: number
    params:
      pairs: [5, 6, 8, 10]
      lost: 4..6
    where: lost < pairs
    let:
      socks: 2 * pairs
      left: socks - lost
      whole: left * (left - 1) / (socks * (socks - 1))
    question: |
      You send {{pairs}} pairs of socks to a laundry, each pair of a different colour. It
      loses {{lost}} of the {{socks}} socks, chosen uniformly at random. What is the expected
      number of complete pairs that come back?
    answer: pairs * whole
    unit: pairs
    model: |
      missing = sample([sock // 2 for sock in range(socks)], lost)
      return pairs - distinct(missing)
    traps:
      - answer: left / 2
        name: extreme for mean
        why: That assumes that the socks which come back all match up. Lost socks usually break different pairs.
      - answer: pairs - lost
        name: overlap counted twice
        why: That is the worst case. Two lost socks sometimes come from the same pair.
    cue: It asks for an expected count of pairs, each of which either survives or does not.
    hints:
      - Follow the red pair alone.
      - Given that its left sock comes back, what is the chance that its right sock does?
    headline: Each of {{pairs}} pairs survives with probability {{whole}}, so {{answer}}.
    solution: |
      One sock of a given pair comes back with probability {{left}}/{{socks}}. Given that, its
      partner is among the other {{left - 1}} survivors with probability {{left - 1}}/{{socks - 1}}.
      The pair is complete with probability {{whole}}.

      Add one indicator per pair: {{pairs}} × {{whole}} = {{answer}}.
    general: |
      If m socks survive at random from n pairs, the mean number of complete pairs is m(m − 1)/(2(2n − 1)).
    sanity: It lies between the worst case, {{pairs - lost}}, and the best, {{left // 2}}.

  - id: crossing-cables
    title: Cables across a round table
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: linearity-of-expectation
    difficulty: 3
    family: count-the-pairs
    kind: number
    params:
      cables: 3..8
    question: |
      There are {{2 * cables}} sockets round the rim of a circular table. They are split into
      {{cables}} pairs uniformly at random, and each pair is joined by a straight cable.
      What is the expected number of pairs of cables that cross?
    answer: comb(cables, 2) / 3
    unit: pairs
    model: |
      ends = shuffle(range(2 * cables))
      crossings = 0
      for i in range(cables):
          low = min(ends[2 * i], ends[2 * i + 1])
          high = max(ends[2 * i], ends[2 * i + 1])
          for j in range(i):
              crossings += (low < ends[2 * j] < high) != (low < ends[2 * j + 1] < high)
      return crossings
    traps:
      - answer: comb(cables, 2) / 2
        name: assumed equally likely
        why: Two cables cross or they do not, but the chances are not even. Four sockets pair up in three ways.
      - answer: cables * (cables - 1) / 3
        name: order counted twice
        why: That counts each crossing once for each of its two cables.
    cue: It asks for an expected number of pairs, and each pair of cables either crosses or does not.
    hints:
      - Take just two of the cables and ignore the rest.
      - Given their four sockets, in how many ways could those be paired, and how many of the ways cross?
    headline: Each of {{comb(cables, 2)}} pairs of cables crosses with probability 1/3, so {{answer}}.
    solution: |
      Two cables use four sockets: call them A, B, C and D, going round the rim. The three
      pairings AB with CD, AD with BC and AC with BD are equally likely, and only the last
      crosses. So two given cables cross with probability 1/3.

      There are C({{cables}}, 2) = {{comb(cables, 2)}} pairs of cables, so the mean is {{comb(cables, 2)}} × 1/3 = {{answer}}.
    general: |
      A uniformly random pairing of 2n points on a circle has n(n − 1)/6 crossings on average.
    sanity: The most possible is {{comb(cables, 2)}}, when every socket is joined to the one halfway round.
    steps:
      - question: Start with two cables and four sockets. What is the probability that they cross?
        kind: probability
        answer: 1/3
        why: Of the three pairings, only the one that joins opposite sockets crosses.
      - question: On the full table, how many pairs of cables are there?
        answer: comb(cables, 2)
        why: Choose 2 of {{cables}}. Each pair uses four sockets, paired at random as before.
      - question: What is the expected number of pairs that cross?
        unit: pairs
        answer: comb(cables, 2) / 3
        why: Add one indicator for each pair.

  - id: move-to-top-pile
    title: A pile that sorts itself
    classic: move-to-front list
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 5
    family: count-the-pairs
    kind: number
    cases:
      - {a: 1/2, b: 1/3, c: 1/6}
      - {a: 1/2, b: 1/4, c: 1/4}
      - {a: 2/3, b: 1/6, c: 1/6}
      - {a: 3/5, b: 1/5, c: 1/5}
      - {a: 3/5, b: 3/10, c: 1/10}
      - {a: 4/5, b: 1/10, c: 1/10}
      - {a: 3/4, b: 1/8, c: 1/8}
    let:
      ab: 2 * a * b / (a + b)
      ac: 2 * a * c / (a + c)
      bc: 2 * b * c / (b + c)
    question: |
      Three books lie in a pile. Each day you need one of them, independently of other
      days: A with probability {{a}}, B with {{b}} and C with {{c}}. You put it back on top
      of the pile. In the long run, what is the average position of the book that you
      need, counting the top as 1?
    answer: 1 + ab + ac + bc
    report: ratio
    model: |
      # One cycle, from this order of the pile back to it.
      place = [1, 2, 3]
      total = 0
      days = 0
      while True:
          book = choice([0, 1, 2], weights=[a, b, c])
          depth = place[book]
          total += depth
          days += 1
          place = [other + (other < depth) for other in place]
          place[book] = 1
          if place[0] == 1 and place[1] == 2:
              return total, days
    traps:
      - answer: a + 2 * b + 3 * c
        name: extreme for mean
        why: That is the cost of a pile kept in order of popularity. This one keeps being disturbed.
      - answer: 2
        name: weights ignored
        why: That holds for a shuffled pile. Popular books spend more time near the top.
    cue: A position is one plus a count of the books above, each of which is either there or not.
    hints:
      - A book's position is 1 plus the number of books above it.
      - B lies above A exactly when B was needed more recently than A. How likely is that?
    headline: Each pair with chances x and y adds 2xy/(x + y) to a base of 1, which gives {{answer}}.
    solution: |
      The position is 1 plus the number of books above the one needed. Take two books
      with chances x and y. Whichever was needed more recently is higher, and looking
      back through the days, that is the second with probability y/(x + y).

      Today's need is independent of the past. So you need the first while the second is
      above it with probability xy/(x + y), and the reverse is just as likely. The pair
      adds 2xy/(x + y) to the mean.

      A and B add {{ab}}, A and C add {{ac}}, and B and C add {{bc}}. With the
      base of 1, the total is {{answer}}.
    general: |
      For any number of books with independent requests, the long-run mean position is 1 plus the sum of
      2xy/(x + y) over all pairs of chances x and y.
    sanity: Three equally popular books give 1 + 3 × 1/3 = 2, the middle of the pile.
    steps:
      - question: A position is 1 plus the number of books above. In the long run, what is the probability that B lies above A?
        kind: probability
        answer: b / (a + b)
        why: Whichever of the two was needed more recently is higher. Days for C do not matter.
      - question: What is the probability that today's book is A or B, and the other of the two lies above it?
        kind: probability
        answer: ab
        why: Today's need is independent of the pile, so each way round has probability {{a * b / (a + b)}}.
      - question: What is the average position of the book that you need?
        answer: 1 + ab + ac + bc
        why: Start from 1, and add that probability for each of the three pairs.

  - id: games-between-random-teams
    title: Games between two random teams
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 3
    family: count-the-pairs
    kind: number
    params:
      players: [5, 6, 8, 10, 12]
      p: [1/2, 1/3, 1/4]
    question: |
      Each of {{players}} chess players independently joins the red team with probability
      {{p}}, and otherwise the blue team. Every red player then plays one game against
      every blue player. A team may be empty. What is the expected number of games?
    answer: players * (players - 1) * p * (1 - p)
    unit: games
    model: |
      red = binomial(players, p)
      return red * (players - red)
    traps:
      - answer: players^2 * p * (1 - p)
        name: assumed independence
        why: That multiplies the two mean team sizes. When one team is large the other is small.
      - answer: comb(players, 2) * p * (1 - p)
        name: case left out
        why: Two players can be on opposite teams in two ways, since either may be the red one.
    cue: It asks for an expected count of games, and each pair of players either meets or does not.
    hints:
      - The team sizes are dependent. Count something other than teams.
      - What is the chance that two particular players face each other?
    headline: Each of {{comb(players, 2)}} pairs is split with probability {{2 * p * (1 - p)}}, so {{answer}}.
    solution: |
      There is one game for each pair of players on opposite teams. A given pair is split
      with probability 2 × {{p}} × {{1 - p}} = {{2 * p * (1 - p)}}.

      There are C({{players}}, 2) = {{comb(players, 2)}} pairs, so the mean is
      {{comb(players, 2)}} × {{2 * p * (1 - p)}} = {{answer}}.
    general: |
      If X is binomial with n trials and chance p, then E[X(n − X)] = n(n − 1)p(1 − p).
    sanity: |
      The product of the mean team sizes is {{players^2 * p * (1 - p)}}. Adding the covariance of
      the sizes, −{{players * p * (1 - p)}}, gives the same answer.
    steps:
      - question: What is the probability that two given players play each other?
        kind: probability
        answer: 2 * p * (1 - p)
        why: One must be red and the other blue, either way round.
      - question: What is the expected number of games?
        unit: games
        answer: players * (players - 1) * p * (1 - p)
        why: Add that chance over the {{comb(players, 2)}} pairs.
