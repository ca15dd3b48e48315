set: core
problems:
  - id: next-order-is-a-buy
    title: Which order comes next
    archetype: puzzle
    patterns: []
    topic: poisson
    difficulty: 1
    family: poisson-race
    kind: probability
    follow_up: buys-before-sells
    params:
      buy: [2, 3, 4, 6]
      sell: [2, 3, 5]
      quiet: [20, 30]
    where: buy != sell
    question: |
      Buy orders and sell orders arrive as independent Poisson processes, at {{buy}}
      and {{sell}} a minute respectively. The last order was a sell, {{quiet}} seconds ago.
      What is the probability that the next order is a buy?
    answer: buy / (buy + sell)
    model: |
      next_buy = exponential(buy)
      next_sell = exponential(sell)
      given(min(next_buy, next_sell) > quiet / 60)
      return next_buy < next_sell
    traps:
      - answer: sell / (buy + sell)
        name: rate for mean
        why: That is the chance of a sell. The higher rate has the shorter wait, and so wins more often.
      - answer: 1/2
        name: assumed equally likely
        why: There are two kinds of order, but they do not arrive equally often.
    hints:
      - Does the time since the last order, or its type, tell you anything?
      - Merge the two streams. What share of all orders are buys?
    headline: The past is irrelevant, and buys are {{buy}} in every {{buy + sell}} orders, so {{answer}}.
    solution: |
      A Poisson process has no memory, so neither the last order nor the quiet spell matters.

      In the next instant dt, a buy arrives with probability {{buy}} dt and a sell with
      probability {{sell}} dt. Whenever an order does come, the odds are therefore {{buy}} to {{sell}}, and
      the chance of a buy is {{buy}}/({{buy}} + {{sell}}) = {{answer}}.
    sanity: Equal rates give 1/2, and with no sell orders the formula gives 1.

  - id: buys-before-sells
    title: Several buys before the second sell
    archetype: puzzle
    patterns: []
    topic: poisson
    difficulty: 3
    family: poisson-race
    kind: probability
    params:
      buy: [2, 3, 4, 6]
      sell: [2, 3, 5]
      k: 3..4
    where: buy != sell and buy != (k - 1) * sell
    let:
      p: buy / (buy + sell)
    question: |
      Buy orders and sell orders arrive as independent Poisson processes, at {{buy}}
      and {{sell}} a minute respectively. Counting from now, what is the probability
      that {{k}} buys arrive before the second sell does?
    answer: p^(k + 1) + (k + 1) * p^k * (1 - p)
    model: |
      return sum(exponential(buy, size=k)) < sum(exponential(sell, size=2))
    traps:
      - answer: p^k
        name: off by one
        why: That puts all {{k}} buys before the first sell. One sell may come in between.
      - answer: k * p^k * (1 - p)
        name: case left out
        why: That has exactly one sell before the last of the buys. There may also be none.
    hints:
      - Forget the times. What does the sequence of order types look like?
      - After {{k + 1}} orders the race is certainly decided. What must they contain?
    headline: Each order is a buy with chance {{p}}, and at least {{k}} of the next {{k + 1}} must be, which is {{answer}}.
    solution: |
      In the merged stream each order is a buy with probability {{p}}, independently of the
      rest. The race is a sequence of coin tosses.

      The buys win exactly when the next {{k + 1}} orders hold at most one sell. No sells has
      probability ({{p}})^{{k + 1}}, and one has probability {{k + 1}} × ({{p}})^{{k}} × {{1 - p}}.

      These add to {{answer}}.
    sanity: It exceeds {{p^k}}, the chance of {{k}} buys before any sell.

  - id: faults-behind-the-alerts
    title: The faults that nobody saw
    archetype: puzzle
    patterns: [bayes, linearity]
    topic: poisson
    difficulty: 3
    family: poisson-thinning
    kind: number
    params:
      rate: [5, 8, 10]
      p: [20%, 40%, 60%]
      extra: 2..3
    let:
      seen: ceil(rate * p) + extra
    where: poisson_pmf(seen, rate * p) > 0.04
    question: |
      Faults occur as a Poisson process at a known rate of {{rate}} a day. Each fault
      independently raises an alert with probability {{p}}, and nothing else raises
      one. Yesterday there were exactly {{seen}} alerts. What is the expected number of
      faults yesterday, with or without an alert?
    answer: seen + rate * (1 - p)
    model: |
      faults = poisson(rate)
      given(binomial(faults, p) == seen)
      return faults
    traps:
      - answer: seen / p
        name: base rate ignored
        why: That scales up the alerts as if the rate were unknown. With a known rate, they say nothing about the silent faults.
      - answer: rate
        name: evidence ignored
        why: That is the mean before seeing the alerts, which were more numerous than usual.
    cue: A count is observed, and you are asked about the hidden total that produced it.
    hints:
      - Split the faults into those that raise an alert and those that do not.
      - Write down the chance of k alerts and s silent faults. Does it factorise?
    headline: Silent faults are Poisson with mean {{rate * (1 - p):decimal}}, independent of the alerts, so adding {{seen}} gives {{answer:decimal}}.
    solution: |
      The chance of k alerts and s silent faults is the Poisson chance of k + s faults times
      the binomial chance of the split. The (k + s)! cancels, leaving a Poisson probability
      with mean {{rate * p:decimal}} for k, times one with mean {{rate * (1 - p):decimal}} for s.

      So the two counts are independent. Seeing {{seen}} alerts leaves the expected number of silent
      faults at {{rate * (1 - p):decimal}}.

      The expected total is {{seen}} + {{rate * (1 - p):decimal}} = {{answer:decimal}}.
    sanity: If every fault raised an alert the answer would be exactly {{seen}}. Averaged over all alert counts, the formula gives back {{rate}}.

  - id: goals-before-the-break
    title: Goals in the opening minutes
    archetype: puzzle
    patterns: [bayes, symmetry]
    topic: poisson
    difficulty: 2
    family: poisson-given-the-count
    kind: probability
    params:
      rate: [3, 4]
      goals: 4..5
      k: 1..2
      early: [15, 20, 40]
    let:
      p: early / 60
    where: binomial_pmf(k, goals, p) > 0.09
    question: |
      Goals in a 60-minute hockey match follow a Poisson process averaging {{rate}} a
      match. You hear only that a match had {{goals}} goals in all. What is the
      probability that exactly {{k}} of them came in the first {{early}} minutes?
    answer: comb(goals, k) * p^k * (1 - p)^(goals - k)
    model: |
      opening = poisson(rate * early / 60)
      later = poisson(rate * (60 - early) / 60)
      given(opening + later == goals)
      return opening == k
    traps:
      - answer: poisson_pmf(k, rate * p)
        name: evidence ignored
        why: That is the chance before you hear the total.
      - answer: p^k * (1 - p)^(goals - k)
        name: orders not counted
        why: That names which goals are the early ones. There are {{comb(goals, k)}} ways to choose them.
    cue: The total is revealed, and you are asked how it was split.
    hints:
      - Given the total, does the rate still matter?
      - Given their number, the goals are scattered independently and uniformly over the match.
    headline: Given the total, each goal is early with chance {{p}}, so the count is binomial and the answer is {{answer}}.
    solution: |
      The early and late counts are independent Poissons. Multiply the chances of {{k}} early
      and {{goals - k}} late, and divide by the chance of {{goals}} in all. The exponentials and the rate cancel.

      What is left is binomial, as if each goal fell uniformly in the match:
      C({{goals}}, {{k}}) × ({{p}})^{{k}} × ({{1 - p}})^{{goals - k}} = {{answer}}.
    sanity: A single goal would be early with probability {{p}}, whatever the scoring rate.

  - id: uneven-ferry-timetable
    title: An uneven timetable
    archetype: puzzle
    patterns: [geometric]
    topic: poisson
    difficulty: 2
    family: waiting-time-paradox
    kind: number
    params:
      second: [5, 10, 12]
      third: [15, 20, 24, 50]
    let:
      squares: second^2 + (third - second)^2 + (60 - third)^2
    question: |
      Ferries leave on the hour, at {{second}} minutes past and at {{third}} minutes past, every
      hour. You reach the pier at a uniformly random time. What is your expected
      wait for the next ferry, in minutes?
    answer: squares / 120
    model: |
      now = uniform(0, 60)
      if now < second:
          return second - now
      if now < third:
          return third - now
      return 60 - now
    traps:
      - answer: 10
        name: length bias ignored
        why: That is half the average gap. You are more likely to arrive in a long gap than a short one.
      - answer: squares / 60
        name: whole gap for wait
        why: That is the expected length of the gap you land in. On average you wait for half of it.
    cue: The wait is a simple graph against a uniform arrival time, so its mean is an area over a length.
    hints:
      - Are the three gaps equally likely to be the one you arrive in?
      - Sketch your wait against your arrival time. What is the area under it?
    headline: Each gap g adds a triangle of area g²/2 to the graph of the wait, and their total over 60 minutes is a mean wait of {{answer}}.
    solution: |
      The gaps are {{second}}, {{third - second}} and {{60 - third}} minutes. Plotted against arrival time, the wait
      is a sawtooth: in a gap of length g it falls from g to 0, enclosing an area of g²/2.

      The mean wait is the total area over the hour's length:
      ({{second^2}} + {{(third - second)^2}} + {{(60 - third)^2}})/(2 × 60) = {{answer}} minutes.

      Long gaps count twice over: you land in them more often, and wait longer when you do.
    sanity: Three even gaps of 20 minutes would give 10, and any unevenness makes it more.

  - id: time-to-the-next-flush
    title: Waiting for a batch to fill
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: poisson
    difficulty: 4
    family: waiting-time-paradox
    kind: number
    params:
      k: 3..8
      gap: [2, 4, 6, 10]
    question: |
      Records reach a buffer as a Poisson process, one every {{gap}} seconds on average.
      As soon as it holds {{k}} records, the buffer is flushed and starts again empty.
      It has been running for a very long time. You start a stopwatch at a moment
      unrelated to the records, without looking at the buffer. What is the
      expected time to the next flush, in seconds?
    answer: gap * (k + 1) / 2
    model: |
      held = poisson(uniform(500, 1000)) % k
      waited = 0
      while held < k:
          waited += exponential(1 / gap)
          held += 1
      return waited
    traps:
      - answer: gap * k / 2
        name: length bias ignored
        why: That is half the average time between flushes. You are more likely to start during a slow batch.
      - answer: gap * k
        name: memorylessness misapplied
        why: Records have no memory, but the buffer does. It is usually partly full already.
    cue: The buffer cycles through states that all last equally long on average, so a random moment finds each equally often.
    hints:
      - How many records might the buffer hold when you start, and with what chances?
      - Each missing record takes {{gap}} seconds on average, the first one included.
    headline: The number still needed is uniform on 1 to {{k}}, and each takes {{gap}} seconds on average, so {{answer}}.
    solution: |
      The buffer holds from 0 to {{k - 1}} records, and spends a mean of {{gap}} seconds in each state per
      cycle. At a random moment all {{k}} states are equally likely.

      So the number of records still needed is uniform on 1 to {{k}}, with mean {{(k + 1)/2:decimal}}. The wait for
      the first has the full mean of {{gap}} seconds, as the process has no memory, and so has each later one.

      The expected time is {{(k + 1)/2:decimal}} × {{gap}} = {{answer}} seconds.
    sanity: A buffer of one gives the full {{gap}} seconds, the classic waiting-time paradox. A huge one gives nearly half a cycle.

  - id: lull-around-the-inspection
    title: The lull you happen to land in
    archetype: puzzle
    patterns: [linearity]
    topic: poisson
    difficulty: 4
    family: waiting-time-paradox
    kind: number
    params:
      gap: [10, 12, 15, 20]
      t: [10, 15, 20, 30]
    where: 0.6 < t / gap <= 2
    question: |
      From the moment a shop opens, customers enter as a Poisson process, one
      every {{gap}} minutes on average. The owner phones exactly {{t}} minutes after
      opening. The lull containing the call runs from the last entry before it,
      or from opening if there was none, to the first entry after it. What is
      the expected length of that lull, in minutes?
    answer: gap * (2 - exp(-t / gap))
    model: |
      last = 0
      while True:
          entry = last + exponential(1 / gap)
          if entry > t:
              return entry - last
          last = entry
    traps:
      - answer: gap
        name: length bias ignored
        why: That is the mean of a typical lull. A fixed moment is more likely to fall in a long one.
      - answer: 2 * gap
        name: edge effect ignored
        why: That holds long after opening. Here the lull cannot reach back more than {{t}} minutes.
    cue: The quantity is the sum of a backward and a forward stretch, whose means can be found one at a time.
    hints:
      - Cut the lull at the call, and treat the two parts separately.
      - Looking backwards, the time to an entry is exponential too, but it is cut off at opening.
    headline: Forwards the mean is {{gap}}, and backwards it is the same exponential capped at {{t}}, in all {{answer}} minutes.
    solution: |
      The process has no memory, so the time from the call to the next entry has mean {{gap}}.

      For s below {{t}}, the part before the call exceeds s when nobody entered in those s minutes,
      which has probability exp(−s/{{gap}}). Integrating from 0 to {{t}} gives a mean of
      {{gap}}(1 − exp(−{{t / gap}})) = {{gap * (1 - exp(-t / gap))}}.

      Together they make {{gap}}(2 − exp(−{{t / gap}})) = {{answer}} minutes.
    sanity: A call at opening gives {{gap}}, and a very late one gives {{2 * gap}}, twice the typical lull.

  - id: waiting-for-a-gap-in-traffic
    title: Waiting for a gap in the traffic
    archetype: puzzle
    patterns: [first-step]
    topic: poisson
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
        name: bound for mean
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
    sanity: As the gap you need shrinks to 0, so does the wait. As it grows, the wait grows exponentially.

  - id: last-out-of-the-post-office
    title: Last out of the post office
    archetype: puzzle
    patterns: [first-step]
    topic: poisson
    difficulty: 3
    family: poisson-race
    kind: probability
    params:
      fast: 2..4
      slow: [6, 8, 10, 12]
    let:
      p: slow / (fast + slow)
    question: |
      Two clerks have independent, exponential service times with means of {{fast}} and
      {{slow}} minutes. You come in to find each serving a customer and nobody waiting,
      and you go to whichever clerk is free first. What is the probability that
      you are the last of the three customers to finish?
    answer: 2 * p * (1 - p)
    model: |
      quick = exponential(1 / fast)
      steady = exponential(1 / slow)
      if quick < steady:
          return quick + exponential(1 / fast) > steady
      return steady + exponential(1 / slow) > quick
    traps:
      - answer: 1/2
        name: assumed equally likely
        why: That holds for equally fast clerks. Here you usually get the faster one.
      - answer: p^2 + (1 - p)^2
        name: complement forgotten
        why: That is the chance that you overtake one of the other customers.
    cue: After the first customer leaves, the same race starts again with you in it.
    hints:
      - Condition on which clerk is free first.
      - When you reach the counter, how long has the other customer still to go?
    headline: The faster clerk wins each race with chance {{p}}, and the two races must go opposite ways, so {{answer}}.
    solution: |
      The clerks work at rates 1/{{fast}} and 1/{{slow}}, so the faster finishes first with probability
      (1/{{fast}})/(1/{{fast}} + 1/{{slow}}) = {{p}}.

      When you step up, the other customer's remaining time is exponential as before, so a second,
      independent race begins. You are last if the clerk who won the first race loses the second.

      That has probability {{p}} × {{1 - p}} + {{1 - p}} × {{p}} = {{answer}}.
    sanity: Equal clerks give 1/2. With one instant clerk you are never last.

  - id: distance-to-the-nearest-tree
    title: The nearest tree
    archetype: puzzle
    patterns: [geometric]
    topic: poisson
    difficulty: 4
    family: poisson-empty-region
    kind: number
    params:
      area: [16, 25, 36, 49, 64, 100, 144, 400]
    let:
      root: sqrt(area)
    question: |
      Trees in a vast forest form a Poisson process in the plane, with one tree
      per {{area}} m² on average. Treat them as points. You stand at a spot chosen
      without regard to the trees. What is the expected distance to the nearest
      tree, in metres?
    answer: root / 2
    model: |
      # A square plot so wide that the nearest tree is all but sure to be in it.
      half = 2.2 * sqrt(area)
      nearest = 2 * half
      for tree in range(poisson((2 * half)^2 / area)):
          x = uniform(-half, half)
          y = uniform(-half, half)
          nearest = min(nearest, sqrt(x * x + y * y))
      return nearest
    traps:
      - answer: sqrt(area / pi)
        name: mean inside function
        why: That is the radius of a disc of the mean empty area. The mean of a square root is less than the root of the mean.
      - answer: root
        name: spacing for distance
        why: That is the spacing of a square grid with the same density, not the distance from a spot to its nearest tree.
    cue: A distance exceeds r exactly when a disc is empty, and that chance depends only on its area.
    hints:
      - What region must be empty for the distance to exceed r?
      - The mean of a positive variable is the integral of its tail. Here that is half a Gaussian integral.
    headline: The distance exceeds r with chance exp(−πr²/{{area}}), which integrates to half of √{{area}}, or {{answer:decimal}} m.
    solution: |
      The distance exceeds r when a disc of area πr² holds no tree. The count in it is Poisson with
      mean πr²/{{area}}, so that has probability exp(−πr²/{{area}}).

      The expected distance is the integral of this over all positive r. The integral of exp(−cr²) is
      ½√(π/c), and here c = π/{{area}}.

      The π cancels, leaving ½√{{area}} = {{answer:decimal}} m.
    sanity: Four times as many trees halve the distance, as shrinking the map by a factor of two must.

  - id: which-stream-is-poisson
    title: Which stream is Poisson
    archetype: puzzle
    patterns: []
    topic: poisson
    difficulty: 2
    family: poisson-assumptions
    kind: choice
    minutes: 1.5
    params:
      k: [2, 3, 4, 5, 8, 10]
    question: |
      Requests reach a load balancer as a Poisson process with a constant rate.
      Which of these streams, made from those requests, is also a Poisson process?
    options:
      - text: One server's share, when each request picks one of {{k}} servers at random
        right: true
        why: Independent thinning keeps arrivals single, the rate constant and separate periods independent.
      - text: One server's share, when requests are dealt to {{k}} servers in strict rotation
        name: regular taken as random
        why: Each gap is then a sum of {{k}} exponentials. The stream is more regular than Poisson, and has memory.
      - text: The requests together with one retry of each, sent exactly {{k}} seconds later
        name: assumed independence
        why: Each arrival announces another, so counts in separate periods are dependent and long-run counts are over-dispersed.
      - text: The requests that pass a limiter, which blocks for {{k}} seconds after each one
        name: dead time ignored
        why: No gap can be under {{k}} seconds, whereas short gaps are the most likely ones in a Poisson process.
    hints:
      - In which stream does an arrival tell you nothing about when the next will come?
    headline: Random routing, because only independent thinning leaves the stream without memory.
    solution: |
      A Poisson process has arrivals one at a time, at a constant rate, with independent counts in
      separate periods. Equivalently, its gaps are independent and exponential.

      Keeping each request independently with probability 1/{{k}} preserves all of that, at 1/{{k}} of the rate.
      Rotation, retries and dead time each make the next arrival depend on earlier ones.
    sanity: A Poisson count has variance equal to its mean. Over a long period, rotation gives 1/{{k}} of that and retries give double.
