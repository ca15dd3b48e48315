set: core
problems:
  - id: three-way-payout
    title: A venture with three outcomes
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 1
    family: weighted-average
    kind: number
    params:
      p_small: [0.2, 0.3, 0.4]
      p_big: [0.05, 0.1]
      small: [2, 3]
      big: [10, 20, 30]
    let:
      p_none: 1 - p_small - p_big
    question: |
      You put \$1 into a venture. It pays back nothing with probability
      {{p_none:decimal}}, \${{small}} with probability {{p_small}} and \${{big}} with
      probability {{p_big}}. What is the expected amount paid back, in dollars,
      without subtracting your stake?
    answer: p_small * small + p_big * big
    model: |
      return choice([0, small, big], weights=[p_none, p_small, p_big])
    known:
      - params: {p_small: 0.4, p_big: 0.1, small: 2, big: 10}
        answer: 9/5
    traps:
      - answer: (small + big) / 3
        name: weights ignored
        why: That treats the three outcomes as equally likely. Each needs its own probability.
      - answer: p_small * small + p_big * big - 1
        name: net for gross
        why: That is the expected profit. The question leaves the stake out of it.
    hints:
      - Imagine making the same investment 100 times. How often does each outcome turn up?
      - Multiply each payout by its probability.
    headline: Weight each payout by its probability and add, which gives {{answer:decimal}}.
    solution: |
      An expectation is an average of the outcomes, each weighted by its probability:

      0 × {{p_none:decimal}} + {{small}} × {{p_small}} + {{big}} × {{p_big}} = {{answer:decimal}}.

      The likeliest single result is nothing at all. The mean is what you would get
      per venture over many of them, and need not be a possible payout.
    sanity: The big payout alone contributes {{big * p_big:decimal}}, so the mean must be above that.

  - id: die-power-payout
    title: Paid a power of the roll
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 1
    family: mean-of-a-function
    kind: number
    cases:
      - {power: 2, word: square}
      - {power: 3, word: cube}
    params:
      sides: [4, 5, 6, 8, 10]
    where: power == 2 or sides <= 6
    let:
      total: sum(face^power for face in range(1, sides + 1))
    question: |
      You roll a fair die with faces 1 to {{sides}} once and are paid the {{word}} of
      the number shown, in dollars. What is your expected payout?
    answer: total / sides
    model: |
      return die(sides) ** power
    known:
      - params: {sides: 6, power: 2}
        answer: 91/6
      - params: {sides: 6, power: 1}
        answer: 7/2
    traps:
      - answer: ((sides + 1) / 2)^power
        name: mean inside function
        why: |
          That is the {{word}} of the average roll. High rolls gain more than low
          rolls lose, so the average {{word}} is larger.
    hints:
      - List what each face pays.
      - Apply the function first and average afterwards.
    headline: Average the {{word}}s of the faces, {{total}} over {{sides}}, which is {{answer}}.
    solution: |
      To find E[g(X)], weight each g(x) by the probability of x. There is no need
      for the distribution of g(X) itself.

      The faces pay {{[face^power for face in range(1, sides + 1)]}}, each with
      probability 1/{{sides}}. These add to {{total}}, so the mean is {{answer}}.
    sanity: |
      The payout curves upwards, so by Jensen's inequality the answer exceeds the
      {{word}} of the mean roll, {{((sides + 1) / 2)^power:decimal}}.

  - id: scaled-die-variance
    title: The variance of a die game
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 2
    family: mean-of-a-function
    kind: number
    params:
      sides: [4, 6, 8, 10]
      rate: [2, 3, 6]
      fee: [5, 10]
    let:
      face_variance: (sides^2 - 1) / 12
    question: |
      A game costs \${{fee}} to play. You roll a fair die with faces 1 to {{sides}} once
      and receive \${{rate}} times the number shown. What is the variance of your
      profit, in dollars squared?
    answer: rate^2 * face_variance
    report: variance
    model: |
      return rate * die(sides) - fee
    known:
      - params: {sides: 6, rate: 1}
        answer: 35/12
    traps:
      - answer: rate * face_variance
        name: scale not squared
        why: Variance is in squared units, so multiplying the roll by {{rate}} multiplies it by {{rate^2}}.
      - answer: rate * sqrt(face_variance)
        name: sd for variance
        why: That is the standard deviation. The variance is its square.
      - answer: rate^2 * (sides + 1) * (2 * sides + 1) / 6
        name: second moment for variance
        why: That is the mean square of what you receive. Subtract the square of its mean.
    hints:
      - Does the fee change how spread out the profit is?
      - For the roll X, use Var(X) = E[X²] − E[X]², then rescale.
    headline: The fee drops out and the roll's variance, {{face_variance}}, is scaled by {{rate}}², giving {{answer}}.
    solution: |
      The roll X has E[X] = {{(sides + 1) / 2}} and
      E[X²] = (1 + 4 + … + {{sides^2}})/{{sides}} = {{(sides + 1) * (2 * sides + 1) / 6}}, so
      Var(X) = E[X²] − E[X]² = {{face_variance}}.

      The profit is {{rate}}X − {{fee}}. A shift moves every outcome and the mean together,
      and leaves the spread alone. The factor {{rate}} stretches each deviation, so the
      variance is {{rate^2}} × {{face_variance}} = {{answer}}.
    sanity: |
      The standard deviation, {{sqrt(answer):.1f}}, is below {{rate * (sides - 1) / 2:decimal}}, the
      furthest that the profit can be from its mean.

  - id: fuel-sales-capped-by-stock
    title: Selling out
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 2
    family: mean-of-a-function
    kind: number
    params:
      top: [100, 200, 400]
      share: [0.4, 0.5, 0.6, 0.7]
    let:
      stock: top * share
    question: |
      A day's demand for fuel at a small marina is continuous and uniform between 0
      and {{top}} litres. The marina starts the day with {{stock}} litres and cannot
      restock. It meets as much of the demand as it can. How many litres does it
      expect to sell?
    answer: stock - stock^2 / (2 * top)
    model: |
      demand = uniform(0, top)
      return min(demand, stock)
    traps:
      - answer: min(top / 2, stock)
        name: mean inside function
        why: |
          That is the sales on a day of average demand. Busy days are capped and
          cannot make up for the quiet ones.
      - answer: stock / 2
        name: case left out
        why: That is the average on days when the fuel lasts. On the other days all of it is sold.
    hints:
      - Separate the days when the fuel runs out from the days when it does not.
      - Given that demand is below {{stock}}, it is uniform between 0 and {{stock}}.
    headline: Mix {{stock / 2}} litres on quiet days with {{stock}} on sold-out days, to get {{answer:decimal}}.
    solution: |
      Sales are the smaller of the demand and {{stock}}. With probability {{share}} demand
      is below the stock. It is then uniform from 0 to {{stock}}, and averages {{stock / 2}}.
      Otherwise exactly {{stock}} litres are sold.

      Weighting the two cases gives
      {{share}} × {{stock / 2}} + {{1 - share:decimal}} × {{stock}} = {{answer:decimal}}.
    sanity: Sales never exceed demand or stock, so the answer is below the smaller of their means, {{min(top / 2, stock)}}.

  - id: class-size-seen-by-students
    title: The class that a student sits in
    classic: inspection paradox
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 2
    family: weighted-average
    kind: number
    params:
      seminars: [4, 6, 8]
      small: [10, 20]
      lectures: [2, 3]
      large: [80, 100]
    let:
      students: seminars * small + lectures * large
      per_class: students / (seminars + lectures)
    question: |
      A college runs {{seminars}} classes of {{small}} students and {{lectures}} classes of {{large}}.
      Every student is in exactly one class. You pick a student uniformly at random.
      What is the expected size of that student's class, the student included?
    answer: (seminars * small^2 + lectures * large^2) / students
    model: |
      sizes = repeat([small, large], [seminars, lectures])
      student = die(students)
      for size in sizes:
          if student <= size:
              return size
          student -= size
      return 0
    traps:
      - answer: per_class
        name: selection ignored
        why: That is the mean size of a random class. A random student is likelier to be in a big one.
      - answer: (small + large) / 2
        name: weights ignored
        why: That gives the two sizes equal weight. Weight each by the number of students who have it.
    hints:
      - Is each class equally likely to be the one you end up in?
      - What share of all the students sit in a class of {{large}}?
    headline: Weight each class by its students, so the mean is the sum of squared sizes over the sum of sizes, {{answer}}.
    solution: |
      Of the {{students}} students, {{seminars * small}} are in a class of {{small}} and
      {{lectures * large}} are in a class of {{large}}. The expected size is

      ({{seminars * small}} × {{small}} + {{lectures * large}} × {{large}})/{{students}} = {{answer}}.

      This is size-biased sampling. If X is the size of a random class, a random
      student sees E[X²]/E[X] = E[X] + Var(X)/E[X].
    sanity: It exceeds the mean per class, {{per_class:.1f}}. The two agree only when all classes are the same size.

  - id: hats-at-one-table
    title: Hats handed back at random
    classic: hat check problem
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: expectation
    difficulty: 1
    family: matching-indicators
    kind: number
    follow_up: hats-at-one-table-variance
    params:
      guests: 6..9
      table: 4..7
    where: table < guests
    question: |
      The {{guests}} guests at a dinner each leave a hat in the cloakroom. The hats are
      handed back in a uniformly random order, one to each guest. Of the {{table}}
      guests who sat at the top table, how many do you expect to get their own hat?
    answer: table / guests
    model: |
      hats = shuffle(range(guests))
      return sum(hats[guest] == guest for guest in range(table))
    known:
      - params: {guests: 7, table: 7}
        answer: 1
      - params: {guests: 52, table: 52}
        answer: 1
    traps:
      - answer: 1
        name: wrong group counted
        why: That is the expected number among all {{guests}} guests. Only the top table counts.
      - answer: sum(1 / (guests - i) for i in range(table))
        name: conditional for marginal
        why: |
          That assumes that each guest's hat is still there when their turn comes.
          It may have gone already, and overall each has a chance of 1/{{guests}}.
    cue: It asks for an expected count, and each guest either adds one to it or does not.
    hints:
      - What is the chance that one particular guest gets the right hat?
      - Expectations add even when the events are dependent.
    headline: Each of the {{table}} guests matches with probability 1/{{guests}}, and expectations add, so {{answer}}.
    solution: |
      Give each top-table guest an indicator: 1 for the right hat and 0 otherwise.
      A guest is equally likely to get any of the {{guests}} hats, so each indicator has
      mean 1/{{guests}}.

      The count is the sum of {{table}} indicators. They are dependent, but the mean of a
      sum is always the sum of the means: {{table}} × 1/{{guests}} = {{answer}}.
    sanity: Counting every guest gives exactly 1, however large the dinner.

  - id: hats-at-one-table-variance
    title: The variance of the matched hats
    archetype: puzzle
    patterns: [linearity]
    topic: expectation
    difficulty: 4
    family: indicator-variance
    kind: number
    params:
      guests: 6..9
      table: 4..7
    where: table < guests
    let:
      expected: table / guests
      pairs: table * (table - 1) / (guests * (guests - 1))
    question: |
      The {{guests}} guests at a dinner each leave a hat in the cloakroom. The hats are
      handed back in a uniformly random order, one to each guest. Let X be how many
      of the {{table}} guests at the top table get their own hat. What is the variance of X?
    answer: expected + pairs - expected^2
    report: variance
    model: |
      hats = shuffle(range(guests))
      return sum(hats[guest] == guest for guest in range(table))
    traps:
      - answer: expected * (1 - 1 / guests)
        name: covariance left out
        why: |
          That is the binomial variance. One guest's match makes another's a little
          likelier, so the covariances are positive.
      - answer: expected + pairs
        name: second moment for variance
        why: That is E[X²]. Subtract the square of the mean.
    cue: X counts yes-or-no events, so its square counts pairs of them.
    hints:
      - Write X as a sum of indicators and square it.
      - What is the chance that two particular guests both get their own hats?
    headline: E[X²] is the mean plus the expected ordered pairs of matches; taking off the squared mean leaves {{answer}}.
    solution: |
      X is a sum of {{table}} indicators, each with mean 1/{{guests}}, so E[X] = {{expected}}.

      Expand X². An indicator times itself is itself, so those terms give E[X] again.
      There are also {{table * (table - 1)}} ordered pairs of different guests, and both
      match with probability 1/{{guests}} × 1/{{guests - 1}}. They contribute {{pairs}}.

      So Var(X) = {{expected}} + {{pairs}} − ({{expected}})² = {{answer}}.
    sanity: Counting every guest gives 1 + 1 − 1 = 1, the variance of the Poisson limit.

  - id: same-birthday-pair-count
    title: Pairs who share a birthday
    archetype: puzzle
    patterns: [linearity]
    topic: expectation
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
        name: wrong group counted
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
    sanity: An expected count is at least the chance of any match, which is {{birthday_collision(people):.2f}} here.

  - id: people-with-a-birthday-twin
    title: People who share a birthday
    archetype: puzzle
    patterns: [linearity, complement]
    topic: expectation
    difficulty: 3
    family: occupancy-indicators
    kind: number
    params:
      people: [30, 35, 40, 45, 50, 60]
    let:
      shares: 1 - (364/365)^(people - 1)
    question: |
      The birthdays of {{people}} people are independent and uniform over 365 days.
      Everyone who shares a birthday with somebody else in the group stands up.
      What is the expected number of people standing?
    answer: people * shares
    model: |
      days = die(365, size=people)
      return sum(count(days, day) > 1 for day in days)
    traps:
      - answer: people * (people - 1) / 365
        name: overlap counted twice
        why: |
          That is twice the expected number of matching pairs. It is near, but counts
          a person with two matches twice.
      - answer: people * (1 - shares)
        name: complement forgotten
        why: That is the expected number still sitting.
    cue: It asks for an expected head count, and each person either stands or does not.
    hints:
      - Look at one person. What has to happen for them to stay seated?
      - Each of the other {{people - 1}} must miss that person's birthday.
    headline: Each person stands with probability 1 − (364/365)^{{people - 1}}, so {{people}} times that, {{answer}}.
    solution: |
      Put an indicator on each person, not on each pair, since people are what is counted.

      A person stays seated when all {{people - 1}} others miss their birthday. The others
      are independent, so this has probability (364/365)^{{people - 1}}, and the person
      stands with probability {{shares}}.

      Adding over people gives {{people}} × (1 − (364/365)^{{people - 1}}) = {{answer}}.
    sanity: |
      It is a little under twice the expected number of matching pairs,
      {{people * (people - 1) / 365:.2f}}, because three on one day make three pairs but only three people.

  - id: streaks-in-coin-tosses
    title: Counting streaks
    archetype: puzzle
    patterns: [linearity]
    topic: expectation
    difficulty: 2
    family: neighbour-indicators
    kind: number
    follow_up: streaks-in-coin-tosses-variance
    params:
      tosses: [6, 8, 10, 12]
      p: [1/3, 1/4, 1/5, 2/3, 3/4]
    let:
      change: 2 * p * (1 - p)
    question: |
      A coin that lands heads with probability {{p}} is tossed {{tosses}} times. The record is
      split into streaks, a new one starting whenever the face changes, so HHTHH has
      three. What is the expected number of streaks?
    answer: 1 + (tosses - 1) * change
    model: |
      last = flip(p)
      streaks = 1
      for i in range(tosses - 1):
          face = flip(p)
          streaks += face != last
          last = face
      return streaks
    known:
      - params: {tosses: 10, p: 1/2}
        answer: 11/2
    traps:
      - answer: (tosses - 1) * change
        name: off by one
        why: That is the expected number of changes. The first toss starts a streak too.
      - answer: 1 + (tosses - 1) * p * (1 - p)
        name: case left out
        why: That counts changes in one direction only. Both HT and TH start a streak.
    cue: It asks for an expected count, and each toss either starts a streak or does not.
    hints:
      - Count the places where a streak starts.
      - What is the chance that two neighbouring tosses differ?
    headline: One streak to begin with, plus {{tosses - 1}} chances of {{change}} to start another, so {{answer}}.
    solution: |
      Each streak has exactly one first toss, so count those. Toss 1 always starts one.
      A later toss does if it differs from the toss before, by HT or TH, which has
      probability 2 × {{p}} × {{1 - p}} = {{change}}.

      There are {{tosses - 1}} later tosses, so the mean is 1 + {{tosses - 1}} × {{change}} = {{answer}}.
    sanity: A coin that always lands heads gives 1, and a fair coin gives the most, {{(tosses + 1) / 2:decimal}}.

  - id: streaks-in-coin-tosses-variance
    title: The variance of the streak count
    archetype: puzzle
    patterns: [linearity]
    topic: expectation
    difficulty: 4
    family: indicator-variance
    kind: number
    params:
      tosses: [6, 8, 10, 12]
      p: [1/3, 1/4, 1/5, 2/3, 3/4]
    let:
      change: 2 * p * (1 - p)
      each: change * (1 - change)
      link: p * (1 - p) - change^2
    question: |
      A coin that lands heads with probability {{p}} is tossed {{tosses}} times. The record is
      split into streaks, a new one starting whenever the face changes, so HHTHH has
      three. What is the variance of the number of streaks?
    answer: (tosses - 1) * each + 2 * (tosses - 2) * link
    report: variance
    model: |
      last = flip(p)
      streaks = 1
      for i in range(tosses - 1):
          face = flip(p)
          streaks += face != last
          last = face
      return streaks
    traps:
      - answer: (tosses - 1) * each
        name: covariance left out
        why: Neighbouring changes share a toss. They are independent only for a fair coin.
      - answer: (tosses - 1) * each + (tosses - 2) * link
        name: covariance counted once
        why: Each pair's covariance appears twice in the variance of a sum.
    cue: The count is built from one yes-or-no event between each two neighbouring tosses.
    hints:
      - The count is 1 plus an indicator for each place where the face changes. Which indicators are dependent?
      - Two changes in a row mean HTH or THT.
      - Add the variances, and twice the covariance of each neighbouring pair.
    headline: Add {{tosses - 1}} indicator variances and twice the {{tosses - 2}} covariances between neighbours, to get {{answer}}.
    solution: |
      The count is 1 plus {{tosses - 1}} indicators of a change. With p = {{p}} and q = 1 − p, each has
      mean 2pq = {{change}} and variance {{change}} × {{1 - change}} = {{each}}.

      Indicators with no toss in common are independent. Two neighbours are both 1 for
      HTH or THT, with probability p²q + pq² = pq = {{p * (1 - p)}}. Their covariance is
      {{p * (1 - p)}} − ({{change}})² = {{link}}.

      There are {{tosses - 2}} neighbouring pairs, so the variance is
      {{tosses - 1}} × {{each}} + 2 × {{tosses - 2}} × {{link}} = {{answer}}.
    sanity: For a fair coin the covariance is 1/4 − 1/4 = 0, leaving the binomial variance {{(tosses - 1) / 4}}.

  - id: sticker-set-completion
    title: Completing the sticker set
    classic: coupon collector
    archetype: puzzle
    patterns: [linearity, first-step]
    topic: expectation
    difficulty: 2
    family: sum-of-stages
    kind: number
    follow_up: stickers-without-a-spare
    params:
      kinds: 3..8
    question: |
      Each packet holds one sticker, equally likely to be any of {{kinds}} designs,
      independently of other packets. You start with none and open packets until you
      have every design. What is the expected number of packets opened?
    answer: kinds * harmonic(kinds)
    model: |
      owned = zeros(kinds)
      packets = 0
      while not all(owned):
          owned[randint(0, kinds - 1)] = 1
          packets += 1
      return packets
    known:
      - params: {kinds: 6}
        answer: 147/10
    traps:
      - answer: kinds^2
        name: overlap counted twice
        why: That waits for each design in turn, throwing away the others that arrive meanwhile.
      - answer: kinds * log(kinds)
        name: limit for exact value
        why: n ln n is only the leading term for large n. It falls short by more than n/2.
    cue: The total wait falls into stages, one for each new design, and their means add.
    hints:
      - Split the wait at the moments when a new design turns up.
      - With k designs still missing, what is the chance that the next packet is new?
    headline: With k designs missing the wait is {{kinds}}/k, and these add to {{answer}}.
    solution: |
      With k designs missing, a packet is new with probability k/{{kinds}}. The wait for
      the next new one is geometric, with mean {{kinds}}/k.

      For k from {{kinds}} down to 1 these means are {{[kinds / k for k in range(kinds, 0, -1)]}}.
      The whole wait is the sum of the stages, so its mean is {{answer}}.
    sanity: The last design alone takes {{kinds}} packets on average, and the others at least {{kinds - 1}} more.

  - id: stickers-without-a-spare
    title: Stickers with no spare
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: expectation
    difficulty: 5
    family: who-comes-last
    kind: number
    params:
      kinds: 3..8
    question: |
      Each packet holds one sticker, equally likely to be any of {{kinds}} designs,
      independently of other packets. You start with none and stop as soon as you
      have every design. What is the expected number of designs of which you then
      hold exactly one copy?
    answer: harmonic(kinds)
    model: |
      copies = zeros(kinds)
      while not all(copies):
          design = randint(0, kinds - 1)
          copies[design] = min(copies[design] + 1, 2)
      return count(copies, 1)
    traps:
      - answer: 1
        name: case left out
        why: The last design is certainly single, but earlier ones may be too.
      - answer: harmonic(kinds) - 1
        name: off by one
        why: That leaves out the design that completes the set, which is always single.
    cue: It asks for an expected count of designs, each of which is either single or not.
    hints:
      - Label the designs by the order in which they first appear.
      - A design has just appeared and j others are still missing. What must happen for it to stay single?
      - From then on, look only at those j + 1 designs. Which of them turns up last?
    headline: A design that arrives with j still missing stays single with probability 1/(j + 1), and these add to {{answer}}.
    solution: |
      Take the designs in order of first appearance. Suppose one has just arrived and j
      are still missing. It stays single exactly when all j turn up before it does again.

      Imagine opening packets for ever. Each of these j + 1 designs is equally likely to
      be the last of them to make its next appearance, so the chance is 1/(j + 1).

      As j runs from 0 to {{kinds - 1}}, the chances are {{[1 / k for k in range(1, kinds + 1)]}}.
      Their sum is {{answer}}.
    sanity: With two designs the second is always single and the first is half the time, which gives 3/2.

  - id: lift-stop-count
    title: How often the lift stops
    archetype: puzzle
    patterns: [linearity, complement]
    topic: expectation
    difficulty: 2
    family: occupancy-indicators
    kind: number
    follow_up: lift-stop-variance
    params:
      riders: 3..6
      floors: [4, 5, 6, 8, 10]
    let:
      skipped: (1 - 1/floors)^riders
    question: |
      {{riders}} people enter a lift at ground level. Each independently chooses one of
      the {{floors}} floors above, uniformly at random. The lift goes up, stopping once at
      each floor that was chosen. What is the expected number of stops?
    answer: floors * (1 - skipped)
    model: |
      return distinct(die(floors, size=riders))
    traps:
      - answer: floors * skipped
        name: complement forgotten
        why: That is the expected number of floors where the lift does not stop.
      - answer: riders
        name: overlap counted twice
        why: That gives each person a stop of their own. People who choose the same floor share one.
    cue: It asks for an expected count of floors, each of which is either chosen or not.
    hints:
      - Think about one floor rather than one person.
      - What is the chance that nobody chooses the top floor?
    headline: Each of {{floors}} floors is chosen with probability 1 − ({{1 - 1/floors}})^{{riders}}, so {{answer}}.
    solution: |
      Put an indicator on each floor. One person avoids it with probability
      {{1 - 1/floors}}, so all {{riders}} do with probability ({{1 - 1/floors}})^{{riders}} = {{skipped}}.

      The lift stops there otherwise. Adding over the floors gives
      {{floors}} × (1 − {{skipped}}) = {{answer}}.
    sanity: It is below {{min(riders, floors)}}, since there cannot be more stops than people or floors.

  - id: lift-stop-variance
    title: The variance of the lift's stops
    archetype: puzzle
    patterns: [linearity, complement]
    topic: expectation
    difficulty: 4
    family: indicator-variance
    kind: number
    params:
      riders: 3..6
      floors: [4, 5, 6, 8, 10]
    let:
      skipped: (1 - 1/floors)^riders
      both: (1 - 2/floors)^riders
    question: |
      {{riders}} people enter a lift at ground level. Each independently chooses one of
      the {{floors}} floors above, uniformly at random. The lift goes up, stopping once at
      each floor that was chosen. What is the variance of the number of stops?
    answer: floors * skipped + floors * (floors - 1) * both - (floors * skipped)^2
    report: variance
    model: |
      return distinct(die(floors, size=riders))
    traps:
      - answer: floors * skipped * (1 - skipped)
        name: covariance left out
        why: |
          That treats the floors as independent. If one is skipped, the same people
          are spread over fewer floors, so another is less likely to be.
    cue: The count is a sum of one yes-or-no event per floor, so its square is a sum over pairs of floors.
    hints:
      - The number of floors skipped has the same variance, and is easier to handle.
      - What is the chance that two particular floors are both skipped?
    headline: Count skipped floors, get their second moment from single floors and pairs, and the variance is {{answer}}.
    solution: |
      Let Y be the number of floors skipped. The stops number {{floors}} − Y, which has the
      same variance.

      One floor is skipped with probability a = ({{1 - 1/floors}})^{{riders}}, and two given floors
      with probability b = ({{1 - 2/floors}})^{{riders}}. So E[Y] = {{floors}}a. Squaring the sum of
      indicators gives {{floors}} single terms and {{floors * (floors - 1)}} ordered pairs, so
      E[Y²] = {{floors}}a + {{floors * (floors - 1)}}b.

      The variance is {{floors}}a + {{floors * (floors - 1)}}b − ({{floors}}a)² = {{answer}}.
    sanity: With one person the formula gives 0, as it must, since there is always exactly one stop.

  - id: sunny-spells-for-a-hike
    title: Overlapping good spells
    archetype: puzzle
    patterns: [linearity]
    topic: expectation
    difficulty: 1
    family: neighbour-indicators
    kind: number
    params:
      days: [10, 14, 20, 30]
      spell: [2, 3]
      p: [1/2, 1/3, 2/3]
    let:
      starts: days - spell + 1
    question: |
      Each day of a {{days}}-day holiday is sunny with probability {{p}}, independently.
      A hike needs {{spell}} sunny days in a row, all within the holiday. Looking back
      afterwards, on how many different days could you have started it, on average?
    answer: starts * p^spell
    model: |
      in_a_row = 0
      chances = 0
      for day in range(days):
          in_a_row = in_a_row + 1 if flip(p) else 0
          chances += in_a_row >= spell
      return chances
    traps:
      - answer: days * p^spell
        name: off by one
        why: That allows a start on any day. The hike must end by day {{days}}.
      - answer: (days // spell) * p^spell
        name: overlaps left out
        why: That cuts the holiday into separate blocks. A hike may start in the middle of a block.
    cue: It asks for an average count of days, each of which either works or does not.
    hints:
      - Which days leave enough time for the hike?
      - What is the chance that one such day works? Overlaps do not affect the mean.
    headline: There are {{starts}} possible starts, each working with probability {{p^spell}}, so {{answer}}.
    solution: |
      The hike can start on days 1 to {{starts}}. A given start works when {{spell}} particular
      days are sunny, with probability ({{p}})^{{spell}} = {{p^spell}}.

      Neighbouring starts share days and are dependent, but the means of their indicators
      still add: {{starts}} × {{p^spell}} = {{answer}}.
    sanity: If every day were sunny, all {{starts}} starts would work.

  - id: complete-pairs-of-socks
    title: What the laundry gives back
    archetype: puzzle
    patterns: [linearity]
    topic: expectation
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
    model: |
      missing = sample([sock // 2 for sock in range(socks)], lost)
      return pairs - distinct(missing)
    traps:
      - answer: left / 2
        name: best case for mean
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
    sanity: It lies between the worst case, {{pairs - lost}}, and the best, {{left // 2}}.

  - id: unwatched-guards-in-a-row
    title: Nobody is looking
    archetype: puzzle
    patterns: [linearity]
    topic: expectation
    difficulty: 3
    family: neighbour-indicators
    kind: number
    params:
      guards: [6, 8, 9, 12, 16]
      p: [1/3, 1/4, 1/5]
    let:
      middle: p * (1 - p)
    question: |
      {{guards}} guards stand in a row from west to east. The two at the ends each watch
      their only neighbour. Each of the others independently watches the neighbour to
      the east with probability {{p}}, and otherwise the neighbour to the west. What is
      the expected number of guards whom nobody watches?
    answer: 1 + (guards - 4) * middle
    model: |
      watched = zeros(guards)
      watched[1] = 1
      watched[guards - 2] = 1
      for guard in range(1, guards - 1):
          watched[guard + 1 if flip(p) else guard - 1] = 1
      return count(watched, 0)
    traps:
      - answer: guards * middle
        name: edge cases ignored
        why: That would hold in a circle. In a row the two guards at each end are different.
      - answer: 1 + (guards - 2) * middle
        name: edge cases ignored
        why: That handles the end guards but not their neighbours, who are always watched.
    cue: It asks for an expected count of guards, each of whom is either watched or not.
    hints:
      - Find each guard's chance of being unwatched. The chances need not be equal.
      - There are three sorts of guard. What is special about the second from each end?
    headline: The two ends contribute 1 between them, their neighbours 0, and the other {{guards - 4}} guards {{middle}} each, so {{answer}}.
    solution: |
      The western end guard is unwatched when his neighbour looks east, with probability
      {{p}}. The eastern one is unwatched with probability {{1 - p}}. These add to 1.

      The guard next to each end is always watched, and contributes 0.

      Each of the other {{guards - 4}} is unwatched when both neighbours look away, with
      probability {{1 - p}} × {{p}} = {{middle}}.

      Adding the indicators gives 1 + {{guards - 4}} × {{middle}} = {{answer}}.
    sanity: If everyone who could looked east, only the western end guard would be unwatched, and the formula gives 1.

  - id: checkpoints-saved
    title: Saving the best so far
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: expectation
    difficulty: 3
    family: records
    kind: number
    params:
      warm_up: 2..4
      later: 3..6
    let:
      runs: warm_up + later
    question: |
      A random search makes {{runs}} training runs, whose scores are independent draws
      from one continuous distribution. The first {{warm_up}} runs are scored but never
      saved. Each later run is saved if it beats every run before it, those first
      {{warm_up}} included. What is the expected number of runs saved?
    answer: harmonic(runs) - harmonic(warm_up)
    model: |
      best = max(normal(size=warm_up))
      saved = 0
      for run in range(later):
          score = normal()
          if score > best:
              best = score
              saved += 1
      return saved
    traps:
      - answer: later / (warm_up + 1)
        name: moving target ignored
        why: That counts the runs that beat the first {{warm_up}}. Each save raises the bar for the rest.
      - answer: later / runs
        name: probability for expectation
        why: That is the chance that anything is saved. There may be several saves.
    cue: It asks for an expected count of runs, each of which either sets a new best or does not.
    hints:
      - What is the chance that run number k is saved?
      - Among the first k scores, each is equally likely to be the highest.
    headline: Run k is the best so far with probability 1/k, and adding from {{warm_up + 1}} to {{runs}} gives {{answer}}.
    solution: |
      Run k is saved when it is the highest of the first k. Those scores are
      interchangeable and never tie, so this has probability 1/k, whatever the distribution.

      The runs that can be saved have chances {{[1 / k for k in range(warm_up + 1, runs + 1)]}}.
      The expected count is their sum, {{answer}}.
    sanity: The sum is a little below ln({{runs}}/{{warm_up}}) = {{log(runs / warm_up):.2f}}. Doubling the runs adds less than one save.

  - id: undominated-flats
    title: The flats worth viewing
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: expectation
    difficulty: 4
    family: records
    kind: number
    params:
      flats: 4..9
    question: |
      You are choosing among {{flats}} flats. Rents are independent draws from one
      continuous distribution and commuting times from another, independent of the
      rents. You cross a flat off if some other flat has both a lower rent and a
      shorter commute. What is the expected number of flats left on the list?
    answer: harmonic(flats)
    model: |
      rent = uniform(size=flats)
      commute = exponential(size=flats)
      kept = 0
      for i in range(flats):
          kept += not any((rent < rent[i]) * (commute < commute[i]))
      return kept
    traps:
      - answer: flats * (3/4)^(flats - 1)
        name: assumed independence
        why: |
          Each rival beats a flat with probability 1/4, but these events are dependent:
          a flat that survives one rival is probably good, and survives the next.
      - answer: 2 - 1 / flats
        name: case left out
        why: That counts only the cheapest flat and the nearest. A compromise can survive too.
    cue: It asks for an expected count of flats, each of which is either kept or crossed off.
    hints:
      - Put the flats in order of rent. Which rivals can knock out the k-th cheapest?
      - In that order the commutes are still in a uniformly random order.
    headline: The k-th cheapest survives if it is the nearest of the k cheapest, with probability 1/k, and these add to {{answer}}.
    solution: |
      Sort the flats by rent. The k-th cheapest can be knocked out only by the k − 1
      before it, so it survives when its commute is the shortest of those k.

      Commutes are independent of rents, so sorting has left them in random order, and
      the chance is 1/k. The survivors are the record lows of a random sequence.

      The chances are {{[1 / k for k in range(1, flats + 1)]}}, with sum {{answer}}.
    sanity: With two flats, one beats the other on both counts half the time, which gives 3/2.

  - id: random-guesses-higher-lower
    title: Higher or lower, guessed at random
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: expectation
    difficulty: 5
    family: records
    kind: number
    params:
      top: 7..10
      secret: 3..6
    where: secret <= top - 2
    let:
      below: harmonic(secret) - 1
      above: harmonic(top - secret + 1) - 1
    question: |
      A program must find a whole number from 1 to {{top}}. After each wrong guess it is
      told "higher" or "lower". Each guess is uniform among the numbers that are
      still possible. The secret number is {{secret}}. What is the expected number of
      guesses, counting the correct one?
    answer: 1 + below + above
    model: |
      low = 1
      high = top
      guesses = 0
      while True:
          guess = randint(low, high)
          guesses += 1
          if guess == secret:
              return guesses
          if guess < secret:
              low = guess + 1
          else:
              high = guess - 1
    traps:
      - answer: below + above
        name: off by one
        why: That counts the wrong guesses only.
      - answer: 2 + below + above
        name: overlap counted twice
        why: That counts the secret number once from each side.
    cue: Each number is guessed once or never, so the total is a sum of yes-or-no events.
    hints:
      - No number is guessed twice. What is the chance that {{secret + 1}} is ever guessed? And {{secret + 2}}?
      - Take any wrong number j. The numbers from j to the secret, inclusive, all stay possible until one of them is guessed.
    headline: A number at distance d from the secret is guessed with probability 1/(d + 1), and these add to {{answer}}.
    solution: |
      Take a number j at distance d from the secret. The d + 1 numbers from j to the
      secret all stay possible until one of them is guessed, and each is equally likely
      to be first. If it is not j, then j is ruled out or the game ends. So j is guessed
      with probability 1/(d + 1).

      The numbers below {{secret}} have chances {{[1 / k for k in range(2, secret + 1)]}}, with sum {{below}}.
      Those above have {{[1 / k for k in range(2, top - secret + 2)]}}, with sum {{above}}.

      The secret itself is always guessed: 1 + {{below}} + {{above}} = {{answer}}. The same
      argument counts the comparisons in quicksort.
    sanity: With only two numbers the formula gives 1 + 1/2, as the first guess is right half the time.

  - id: crossing-cables
    title: Cables across a round table
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: expectation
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
        name: unequal cases counted equal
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
    sanity: The most possible is {{comb(cables, 2)}}, when every socket is joined to the one halfway round.

  - id: loops-from-tied-laces
    title: Tying laces in the dark
    archetype: puzzle
    patterns: [linearity, first-step]
    topic: expectation
    difficulty: 4
    family: sum-of-stages
    kind: number
    params:
      laces: 3..8
    question: |
      A bag holds {{laces}} separate laces. You pick two of the free ends uniformly at
      random and tie them together, and repeat until no free end is left. What is the
      expected number of closed loops at the end?
    answer: sum(1 / (2 * k - 1) for k in range(1, laces + 1))
    model: |
      far_end = [end + 1 - 2 * (end % 2) for end in range(2 * laces)]
      order = shuffle(range(2 * laces))
      loops = 0
      for knot in range(laces):
          a = far_end[order[2 * knot]]
          b = far_end[order[2 * knot + 1]]
          loops += a == order[2 * knot + 1]
          far_end[a] = b
          far_end[b] = a
      return loops
    traps:
      - answer: harmonic(laces)
        name: wrong denominator
        why: That gives a knot a 1/k chance of closing a loop when k strands are open. The second end is one of 2k − 1, and only one of those closes it.
      - answer: laces / (2 * laces - 1)
        name: case left out
        why: That counts only loops made of a single lace. Longer strands close up too.
    cue: It asks for an expected count of loops, and each knot either closes one or does not.
    hints:
      - Every loop is closed by exactly one knot.
      - How many open strands are left after a knot that closes a loop? And after one that does not?
    headline: With k strands open a knot closes a loop with probability 1/(2k − 1), and these add to {{answer}}.
    solution: |
      With k open strands there are 2k free ends. Hold one. Of the other 2k − 1, just one
      belongs to the same strand, so the knot closes a loop with probability 1/(2k − 1).

      Either a strand becomes a loop or two strands merge, so k falls by one whatever
      happens. Taken from the last knot back, the chances are
      {{[1 / (2 * k - 1) for k in range(1, laces + 1)]}}.

      One indicator per knot gives their sum, {{answer}}.
    sanity: The last knot always closes a loop, so the answer is above 1. It grows only like half the log of the number of laces.

  - id: half-pills-left
    title: Whole pills and halves
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: expectation
    difficulty: 5
    family: who-comes-last
    kind: number
    params:
      whole: 3..6
      halves: [2, 3, 4, 6]
    question: |
      A bottle holds {{whole}} whole pills and {{halves}} half pills. Each day you shake out one
      piece, all pieces being equally likely. If it is a half, you swallow it. If it
      is whole, you swallow half and put the other half back. What is the expected
      number of halves in the bottle just after you put back half of the last whole pill?
    answer: halves / (whole + 1) + harmonic(whole)
    model: |
      big = whole
      small = halves
      while big > 0:
          if die(big + small) <= big:
              big -= 1
              small += 1
          else:
              small -= 1
      return small
    traps:
      - answer: halves / (whole + 1) + harmonic(whole) - 1
        name: off by one
        why: That leaves out the half that has just been put back.
      - answer: halves / (whole + 1) + 1
        name: case left out
        why: That forgets the halves of the earlier whole pills, which may also still be there.
    cue: It asks for an expected count of halves, each of which either lasts to the end or does not.
    hints:
      - Follow one particular half. Which other pieces decide whether it is still there at the end?
      - A half sits in the bottle with j whole pills. Of those j + 1 pieces, which is shaken out last?
      - Treat the original halves and the newly made ones separately.
    headline: A half outlasts j whole pills with probability 1/(j + 1); adding over the old and new halves gives {{answer}}.
    solution: |
      A half that shares the bottle with j whole pills lasts to the end if it would be
      the last of those j + 1 pieces to be shaken out. Other halves only delay matters.
      The pieces are interchangeable, so the chance is 1/(j + 1).

      Each of the {{halves}} original halves faces {{whole}} whole pills, and together they
      contribute {{halves}} × 1/{{whole + 1}} = {{halves / (whole + 1)}}.

      The new halves face from {{whole - 1}} whole pills down to none. Their chances are
      {{[1 / k for k in range(whole, 0, -1)]}}, with sum {{harmonic(whole)}}.

      The total is {{halves / (whole + 1)}} + {{harmonic(whole)}} = {{answer}}.
    sanity: One whole pill and no halves gives exactly 1, the half just put back.

  - id: species-before-the-owl
    title: Waiting for the owl
    archetype: puzzle
    patterns: [linearity]
    topic: expectation
    difficulty: 4
    family: who-comes-last
    kind: number
    params:
      common: 2..4
      scarce: 2..5
      often: [4, 5, 9]
      sometimes: [2, 3]
    question: |
      Birds visit a pond one at a time, each of a species drawn independently. There
      are {{common}} species of duck, {{scarce}} of wader and one of owl. Each duck species is
      {{often}} times as likely as the owl, and each wader species {{sometimes}} times as likely as
      the owl. You watch until the first owl. What is the expected number of
      different species that you see, not counting the owl?
    answer: common * often / (often + 1) + scarce * sometimes / (sometimes + 1)
    model: |
      odds = repeat([1, often, sometimes], [1, common, scarce])
      seen = zeros(1 + common + scarce)
      while True:
          species = choice(range(1 + common + scarce), weights=odds)
          if species == 0:
              return sum(seen)
          seen[species] = 1
    traps:
      - answer: common * often + scarce * sometimes
        name: overlap counted twice
        why: That is the expected number of birds before the owl. Many are of a species already seen.
      - answer: (common + scarce) / 2
        name: weights ignored
        why: That would hold if every species were as rare as the owl.
    cue: It asks for an expected count of species, each of which is either seen in time or not.
    hints:
      - Do not condition on how long you wait. Take one species at a time.
      - To decide whether a given duck species comes before the owl, which visits can you ignore?
    headline: Each species races the owl, a duck winning {{often / (often + 1)}} of the time and a wader {{sometimes / (sometimes + 1)}}, so {{answer}}.
    solution: |
      A species is counted when it appears before the owl does. Ignore every bird but
      those two kinds. The first that remains is the duck with odds of {{often}} to 1, so a
      given duck species is seen with probability {{often / (often + 1)}}. For a wader it is
      {{sometimes / (sometimes + 1)}}.

      The indicators are strongly dependent, since a long wait helps them all, but their
      means add: {{common}} × {{often / (often + 1)}} + {{scarce}} × {{sometimes / (sometimes + 1)}} = {{answer}}.
    sanity: Each species is likelier than the owl, so you expect to see more than half of the {{common + scarce}}.

  - id: move-to-top-pile
    title: A pile that sorts itself
    archetype: puzzle
    patterns: [linearity]
    topic: expectation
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
        name: best case for mean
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
    sanity: Three equally popular books give 1 + 3 × 1/3 = 2, the middle of the pile.

  - id: games-between-random-teams
    title: Games between two random teams
    archetype: puzzle
    patterns: [linearity]
    topic: expectation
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
    sanity: |
      The product of the mean team sizes is {{players^2 * p * (1 - p)}}. Adding the covariance of
      the sizes, −{{players * p * (1 - p)}}, gives the same answer.

  - id: stall-takings-mean
    title: A random number of random sales
    archetype: puzzle
    patterns: [linearity]
    topic: expectation
    difficulty: 2
    family: random-sum
    kind: number
    follow_up: stall-takings-variance
    params:
      visitors: [8, 10, 12]
      p: [1/2, 1/4, 3/4]
      cheap: [2, 4]
      dear: [8, 10, 12]
    let:
      spend: (cheap + dear) / 2
    question: |
      Each of {{visitors}} visitors to a stall buys one item with probability {{p}}, and
      otherwise nothing. An item bought is equally likely to cost \${{cheap}} or \${{dear}}. All
      these choices are independent. What are the expected takings, in dollars?
    answer: visitors * p * spend
    model: |
      takings = 0
      for buyer in range(binomial(visitors, p)):
          takings += choice([cheap, dear])
      return takings
    traps:
      - answer: visitors * spend
        name: case left out
        why: That has every visitor buying. Some spend nothing.
      - answer: p * spend
        name: wrong group counted
        why: That is the expected spend of one visitor.
    cue: The takings are a total over visitors, and only the mean is wanted.
    hints:
      - If you knew that there were exactly n buyers, what would you expect to take?
      - Now average that over the number of buyers.
    headline: Expected buyers times expected price, {{visitors * p}} × {{spend}} = {{answer}}.
    solution: |
      A sale averages ({{cheap}} + {{dear}})/2 = {{spend}} dollars. Given N buyers, the expected
      takings are {{spend}}N, because the prices do not depend on N.

      Now average over N, whose mean is {{visitors}} × {{p}} = {{visitors * p}}. The expected takings
      are {{spend}} × {{visitors * p}} = {{answer}}. This is the tower rule, E[S] = E[E[S | N]].
    sanity: Each visitor spends {{p * spend}} on average, and {{visitors}} of them give the same total.

  - id: stall-takings-variance
    title: The variance of a random sum
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 3
    family: random-sum
    kind: number
    params:
      visitors: [8, 10, 12]
      p: [1/2, 1/4, 3/4]
      cheap: [2, 4]
      dear: [8, 10, 12]
    let:
      spend: (cheap + dear) / 2
      spread: ((dear - cheap) / 2)^2
      within: visitors * p * spread
      between: visitors * p * (1 - p) * spend^2
    question: |
      Each of {{visitors}} visitors to a stall buys one item with probability {{p}}, and
      otherwise nothing. An item bought is equally likely to cost \${{cheap}} or \${{dear}}. All
      these choices are independent. What is the variance of the takings, in dollars
      squared?
    answer: within + between
    report: variance
    model: |
      takings = 0
      for buyer in range(binomial(visitors, p)):
          takings += choice([cheap, dear])
      return takings
    traps:
      - answer: within
        name: between variance left out
        why: That would hold for a fixed number of buyers. Their number varies too.
      - answer: between
        name: within variance left out
        why: That would hold if every item cost the average price. The prices vary too.
    hints:
      - There are two sources of noise, how many buy and what each pays.
      - With N buyers and takings S, Var(S) = E[Var(S | N)] + Var(E[S | N]).
    headline: The prices contribute {{within}} and the number of buyers {{between}}, so {{answer}}.
    solution: |
      A sale has mean {{spend}} and is always {{(dear - cheap) / 2}} away from it, so its variance is
      {{spread}}. The number of buyers N is binomial, with mean {{visitors * p}} and variance
      {{visitors * p * (1 - p)}}.

      Given N, the takings have mean {{spend}}N and variance {{spread}}N. The law of total
      variance adds the mean of that variance to the variance of that mean:

      {{spread}} × {{visitors * p}} + {{spend}}² × {{visitors * p * (1 - p)}} = {{answer}}.
    sanity: |
      One visitor's spend has mean square {{p * (cheap^2 + dear^2) / 2}} and mean {{p * spend}}, so its
      variance is {{answer / visitors}}. Multiplying by {{visitors}} gives the same answer.

  - id: batch-from-one-machine
    title: One machine, unknown which
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 3
    family: random-sum
    kind: number
    params:
      parts: [10, 20, 30]
      good: [0.1, 0.2]
      worn: [0.4, 0.5, 0.6]
    let:
      rate: (good + worn) / 2
      within: parts * (good * (1 - good) + worn * (1 - worn)) / 2
      between: (parts * (worn - good) / 2)^2
    question: |
      A batch of {{parts}} parts is made entirely on one of two machines, chosen by a fair
      coin. One machine makes each part faulty with probability {{good}} and the other
      with probability {{worn}}, independently from part to part. What is the variance of
      the number of faulty parts in the batch?
    answer: within + between
    report: variance
    model: |
      fault_rate = good if flip() else worn
      return binomial(parts, fault_rate)
    traps:
      - answer: parts * rate * (1 - rate)
        name: assumed independence
        why: That would hold if each part chose its own machine. Sharing one makes the faults move together.
      - answer: within
        name: between variance left out
        why: That averages the two machines' variances. The gap between their means adds more.
    hints:
      - Find the mean and variance of the count on each machine.
      - Total variance is the average of the variances plus the variance of the means.
    headline: Variance within a machine, {{within:decimal}}, plus variance between machines, {{between:decimal}}, is {{answer:decimal}}.
    solution: |
      Given the machine, the count is binomial. The two variances are
      {{parts * good * (1 - good):decimal}} and {{parts * worn * (1 - worn):decimal}}, with average {{within:decimal}}.

      The two means are {{parts * good}} and {{parts * worn}}. Each is {{parts * (worn - good) / 2:decimal}} from their
      average, so the variance of the conditional mean is {{between:decimal}}.

      By the law of total variance, the answer is {{within:decimal}} + {{between:decimal}} = {{answer:decimal}}. The
      second term grows with the square of the batch size, so a bigger batch never
      averages it away.
    sanity: It exceeds {{parts * rate * (1 - rate):decimal}}, the variance of a binomial with the same mean.

  - id: what-survives-dependence
    title: What dependence leaves alone
    archetype: puzzle
    patterns: [linearity]
    topic: expectation
    difficulty: 2
    family: matching-indicators
    kind: choice
    minutes: 1.5
    params:
      loans: [20, 40, 50]
      p: [0.1, 0.2]
    question: |
      A bank holds {{loans}} loans, each of which defaults with probability {{p}}. The
      defaults are dependent, in a way that nobody has measured. Which statement about
      the number of defaults must be true?
    options:
      - text: Its mean is {{loans * p}}, whatever form the dependence takes.
        right: true
        why: The count is a sum of indicators, and the mean of a sum uses only each term's own mean.
      - text: Its mean is above {{loans * p}} if defaults tend to come together.
        name: linearity needs independence
        why: Clustering makes both very bad and very good years likelier. The mean does not move.
      - text: Its variance is {{loans * p * (1 - p):decimal}}, whatever form the dependence takes.
        name: covariance left out
        why: The variance of a sum includes every covariance. This figure needs them to add to zero.
      - text: It is zero with probability {{1 - p:decimal}}^{{loans}} or more.
        name: assumed independence
        why: If the loans take turns to fail, exactly {{loans * p}} default every time and the count is never zero.
    cue: The quantity is a count of yes-or-no events whose separate chances are known.
    hints:
      - Try two extremes, all the loans failing together and exactly {{loans * p}} failing every time.
    headline: Means add under any dependence, so the mean is {{loans * p}}; variances and probabilities need more.
    solution: |
      Picture a table with a row for each state of the world and a column for each loan,
      holding 1 for a default. The expected count is a weighted sum of the row totals.
      Adding the same entries column by column gives {{loans}} × {{p}} = {{loans * p}}.

      Dependence decides which entries share a row, and changing the order of a sum
      does not care about that. A variance multiplies entries within a row, so it does.
    sanity: If all the loans fail together the mean is still {{loans * p}}, but the variance is {{loans^2 * p * (1 - p)}}.

  - id: journey-time-at-random-speed
    title: The average journey
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 2
    family: mean-of-a-function
    kind: choice
    minutes: 1.5
    cases:
      - {quantity: "the time taken", formula: "distance divided by speed", bend: 1, shape: convex}
      - {quantity: "the drag on the van", formula: "a constant times the speed squared", bend: 1, shape: convex}
      - {quantity: "the engine noise", formula: "a positive constant times the log of the speed", bend: -1, shape: concave}
      - {quantity: "the tyre wear", formula: "a positive constant times the square root of the speed", bend: -1, shape: concave}
      - {quantity: "the ground covered in an hour", formula: "a constant times the speed", bend: 0, shape: linear}
    params:
      speed: [40, 60]
    question: |
      A van's speed is steady on each trip along a fixed route, but varies from trip
      to trip with mean {{speed}} km/h. A planner models {{quantity}} as
      {{formula}}, and works it out at {{speed}} km/h. If that model is right, how does
      the true average over trips compare with the planner's figure?
    options:
      - text: The true average is higher, however the speeds are distributed.
        right: bend == 1
        name: jensen direction wrong
        why: This holds when the function curves upwards. Here it is {{shape}}.
      - text: The true average is lower, however the speeds are distributed.
        right: bend == -1
        name: jensen direction wrong
        why: This holds when the function curves downwards. Here it is {{shape}}.
      - text: The two are equal, however the speeds are distributed.
        right: bend == 0
        name: mean inside function
        why: This holds only when the function is a straight line. Here it is {{shape}}.
      - text: It could go either way, depending on the skew of the speeds.
        name: skew for curvature
        why: Skew can change the size of a gap, but the curvature of the function settles its sign.
    hints:
      - Sketch the function. Does a chord between two speeds lie above it, below it or on it?
    headline: |
      The function is {{shape}}, so its average is
      {{"above" if bend == 1 else "below" if bend == -1 else "equal to"}} its value at the average speed.
    solution: |
      Draw the tangent to the function at the mean speed. The tangent is a straight line,
      so its average over trips is exactly the planner's figure.

      A convex function lies above its tangent, so E[g(X)] ≥ g(E[X]), which is Jensen's
      inequality. A concave one lies below and reverses it, and a linear one is its own
      tangent. For positive speeds, {{formula}} is {{shape}}.
    sanity: If the speed never varied, the two figures would agree for any function.

  - id: same-mean-different-risk
    title: Same mean, different risk
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 1
    family: weighted-average
    kind: choice
    minutes: 1
    params:
      sure: [10, 20, 50]
      odds: [10, 20, 100]
    question: |
      Deal A pays \${{sure}} for certain. Deal B pays \${{sure * odds:,}} with probability
      1/{{odds}}, and otherwise nothing. Which statement about B is true?
    options:
      - text: It has A's mean, yet usually pays less than that mean.
        right: true
        why: One rare, distant outcome balances many zeros. The mean is a balance point, not a typical result.
      - text: It has A's mean, so it beats A about half of the time.
        name: median for mean
        why: It beats A just 1 time in {{odds}}. The median splits the outcomes in half; the mean need not.
      - text: Its mean is below A's, since it most often pays nothing.
        name: mode for mean
        why: Zero is the likeliest outcome, but the mean is {{sure * odds:,}} × 1/{{odds}} = {{sure}}.
      - text: Its total over many plays gets ever closer to A's total.
        name: total for average
        why: The average per play converges. The typical gap between the totals grows like √n.
    hints:
      - Work out B's mean, and then how often B pays that much or more.
    headline: Both means are {{sure}}; the variance, 0 against {{sure^2 * (odds - 1):,}}, is what tells them apart.
    solution: |
      Put weight {{odds - 1}} at 0 and weight 1 at {{sure * odds:,}} on a beam. It balances at {{sure}}, which
      is B's mean, though B never pays that amount.

      Variance measures how far the weight sits from the balance point. A has none. B has
      {{sure * odds:,}}²/{{odds}} − {{sure}}² = {{sure^2 * (odds - 1):,}}, so it offers the same average with more risk.
    sanity: B's standard deviation, about {{sure * sqrt(odds - 1):.0f}}, is several times its mean.

  - id: explain-total-variance
    title: Within and between
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 3
    family: random-sum
    kind: explain
    minutes: 3
    question: |
      Delivery times have a standard deviation of 3 minutes within each of your two
      equally busy cities, but of 5 minutes over all deliveries. A colleague thinks
      that one figure must be wrong. Explain how both can be right, what they tell you
      about the cities, and the general rule behind it.
    points:
      - The overall spread includes the gap between the cities' means.
      - For time Y and city X, Var(Y) = E[Var(Y | X)] + Var(E[Y | X]), within plus between.
      - Variances add and standard deviations do not, so the between part is 25 − 9 = 16.
      - Each city's mean is 4 minutes from the overall mean, so they differ by 8.
      - Knowing the city explains 16/25 of the variance, and on average conditioning never adds variance.
    hints:
      - What would the overall spread be if each city were perfectly consistent, but one was slower?
    headline: Total variance is within plus between, 25 = 9 + 16, so the cities' means are 8 minutes apart.
    solution: |
      Split a delivery's distance from the overall mean into two steps: from the overall
      mean to its city's mean, and from there to the delivery. The second step averages
      zero in each city, so the steps are uncorrelated and their variances add. With Y the
      time and X the city,

      Var(Y) = Var(E[Y | X]) + E[Var(Y | X)].

      The total is 25 and the within part is 9, which leaves 16 between the cities. Two
      equally weighted means with variance 16 sit 4 either side of the centre, so one
      city is 8 minutes slower. Predicting by city removes 16/25 of the squared error.
    sanity: If the cities had the same mean, the overall standard deviation would be 3 as well.
