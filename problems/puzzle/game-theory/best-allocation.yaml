set: core
problems:
  - id: marbles-in-two-jars
    title: Marbles in two jars
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 2
    family: best-allocation
    kind: probability
    classic: 100 marbles in two jars
    follow_up: marbles-in-many-jars
    params:
      n: [3, 5, 8, 10, 20, 50]
    question: |
      You must put all of {{n}} white and {{n}} black marbles into two jars, leaving neither
      empty. A jar is then chosen by a fair coin, and one marble is drawn from it at random. What
      is the highest probability of a white marble that you can arrange?
    answer: 1/2 + (n - 1)/(2*(2*n - 1))
    model: |
      white, black = decide([(w, b) for w in range(n + 1) for b in range(n + 1 - w) if w + b > 0])
      if flip():
          return flip(white / (white + black))
      return flip((n - white) / (2 * n - white - black))
    traps:
      - answer: 1/2
        name: greedy for optimal
        why: That is for jars of equal size. A marble counts for more in a smaller jar.
      - answer: 3/4
        name: approximation for exact
        why: The second jar is a little less than half white.
    hints:
      - The jars need not hold equal numbers.
      - How few marbles make one jar a certain win?
    headline: Put one white marble alone and all the rest together, for {{answer}}.
    solution: |
      One white marble makes the first jar a certain win, and leaves the second with {{n - 1}}
      white of {{2*n - 1}}. The chance is 1/2 + (1/2)({{n - 1}}/{{2*n - 1}}) = {{answer}}.

      Nothing does better. To beat 1/2, one jar must be more than half white, so the other is less
      than half white, and no such jar beats {{n - 1}}/{{2*n - 1}}.
    sanity: It approaches 3/4 with many marbles.
    general: With n of each colour the best chance is (3n − 2)/(4n − 2).

  - id: marbles-in-many-jars
    title: Marbles in many jars
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 3
    family: best-allocation
    kind: probability
    symbols: [n, k]
    params:
      n: [6, 8, 10, 20, 50]
      k: 2..6
    question: |
      You must put all of {{n}} white and {{n}} black marbles into {{k}} jars, leaving none empty,
      where 2 ≤ k ≤ n. A jar is chosen uniformly, and one marble is drawn from it at random. What
      is the highest probability of a white marble that you can arrange?
    answer: (k - 1 + (n - k + 1)/(2*n - k + 1))/k
    known:
      - params: {n: 50, k: 2}
        answer: 74/99
      - params: {n: 3, k: 3}
        answer: 3/4
      - params: {n: 4, k: 3}
        answer: 7/9
      - params: {n: 10, k: 4}
        answer: 0.85294
    traps:
      - answer: (k - 1)/k
        name: case left out
        why: The last jar can give a white marble too.
      - answer: (k - 1/2)/k
        name: approximation for exact
        why: The last jar has lost some of its white marbles.
    hints:
      - Where does a black marble do the least harm?
      - Make as many jars as you can certain, as cheaply as you can.
    headline: Put one white marble in each jar but the last, for {{answer}}.
    solution: |
      A black marble does least harm in a jar that is already large, so put them all in one. Each
      other jar needs just one white marble to be a certain win.

      The last jar then has n − k + 1 white among 2n − k + 1. Averaging over the jars gives
      {{answer}}.
    sanity: With k = 2 and n = 50 this is 74/99.
    general: Concentrate the losses in one jar, and spend as little as possible on each of the others.
    steps:
      - question: You make every jar but one a certain win, as cheaply as you can. How many white marbles are left?
        answer: n - k + 1
        why: Each of those jars takes a single white marble.
      - question: What is the chance of white from the last jar?
        kind: probability
        answer: (n - k + 1)/(2*n - k + 1)
        why: It also holds all the black ones.
      - question: What is the overall chance?
        kind: probability
        answer: (k - 1 + (n - k + 1)/(2*n - k + 1))/k
        why: Average over the k jars.
        topic: conditional-probability

  - id: how-many-dice-to-roll
    title: How many dice to roll?
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 3
    family: best-allocation
    kind: probability
    params:
      sides: [3, 4, 5, 6]
      want: [2, 3]
    let:
      n: want*sides
    question: |
      You choose how many fair dice to roll, each numbered 1 to {{sides}}. You win if exactly
      {{want}} of them show a 1. What is the highest probability of winning that you can achieve?
    answer: comb(n, want)*(1/sides)^want*(1 - 1/sides)^(n - want)
    model: |
      dice = decide(range(want, 25))
      return binomial(dice, 1 / sides) == want
    traps:
      - answer: (1/sides)^want
        name: greedy for optimal
        why: That rolls only {{want}} dice. Spare dice give more ways to win.
      - answer: poisson_pmf(want, want)
        name: approximation for exact
        why: That is the limit for dice with very many faces.
    hints:
      - Write the chance with n dice, and divide the chance with n + 1 by it.
      - Add dice while that ratio is above 1.
    headline: Roll {{n - 1}} or {{n}} dice, so that you expect about {{want}} ones, for a chance of {{answer}}.
    solution: |
      Going from n dice to n + 1 multiplies the chance by ({{1 - 1/sides}})(n + 1)/(n + 1 −
      {{want}}). This is above 1 while n + 1 < {{n}}, and equals 1 there.

      So {{n - 1}} and {{n}} dice tie for best, with chance C({{n}},
      {{want}})(1/{{sides}})^{{want}}({{1 - 1/sides}})^{{n - want}} = {{answer}}.
    sanity: Too few dice rarely give enough ones, and too many give too many.
    general: The chance of exactly k successes is largest with ⌊k/p⌋ trials.
    steps:
      - question: By what factor does the chance change when you go from {{want}} dice to {{want + 1}}?
        answer: (want + 1)*(1 - 1/sides)
        why: There are {{want + 1}} places for the die that misses.
        topic: binomial-distribution
      - question: Follow that ratio as dice are added. What is the largest number of dice that is best?
        answer: n
        why: The ratio falls to exactly 1 on adding that die.
      - question: What is the chance with that many?
        kind: probability
        answer: comb(n, want)*(1/sides)^want*(1 - 1/sides)^(n - want)
        why: It is a binomial probability.

  - id: best-size-of-a-test-pool
    title: How many samples to a pool?
    archetype: puzzle
    patterns: [complement]
    topic: game-theory
    difficulty: 3
    family: best-allocation
    kind: number
    classic: Dorfman pooling
    goal: min
    params:
      p: [0.02, 0.03, 0.04, 0.05, 0.08, 0.1]
    let:
      costs: '[1/k + 1 - (1 - p)^k for k in range(2, 13)]'
      size: argmin(costs) + 2
    question: |
      Each of very many samples is infected with probability {{p}}, independently. You mix them in
      pools of one size, and test each pool. If a pool is positive, you then test each of its
      samples alone. Tests never err. With the best pool size, what is the expected number of
      tests per sample?
    answer: min(costs)
    model: |
      k = decide(range(2, 13))
      return (1 + k * (binomial(k, p) > 0)) / k
    traps:
      - answer: 2*sqrt(p)
        name: approximation for exact
        why: That takes a pool of k to be positive with chance kp, which counts some pools twice.
      - answer: 1 - (1 - p)^size
        name: cost left out
        why: That counts only the second round. Each pool needs its own test.
    hints:
      - Write the expected tests per sample for pools of k.
      - For small p it is about 1/k + kp. Check the whole numbers near its minimum.
    cue: A pool is retested if at least one sample is infected, and none is the simpler event.
    headline: Pools of {{size}} need {{answer}} tests per sample.
    solution: |
      Each sample bears 1/k of its pool's test, and is retested with probability 1 −
      {{1 - p:decimal}}^k. That is about 1/k + {{p}}k, which is least near k = {{1/sqrt(p):.1f}}.

      Checking whole numbers, k = {{size}} is best, with {{answer}} tests per sample.
    sanity: It is well below the 1 of testing everyone alone.
    general: For small p, the best pool has about 1/√p samples, and costs about 2√p tests for each.
    steps:
      - question: With pools of 3, what is the expected number of tests per sample?
        answer: costs[1]
        why: It is 1/3, plus the chance that the pool is positive.
      - question: Larger pools share the first test but are positive more often. Which size is best?
        answer: size
        why: The two costs balance near 1/√p.
      - question: What is the expected number of tests per sample at that size?
        answer: min(costs)
        why: Add 1/{{size}} to the chance that the pool is positive.

  - id: how-many-loaves-to-bake
    title: How many loaves to bake
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 3
    family: best-allocation
    kind: number
    classic: newsvendor problem
    params:
      top: [10, 12, 20]
      cost: [1, 2]
      price: [5, 7]
    let:
      stock: floor(top*(1 - cost/price)) + 1
      sold: stock - stock*(stock - 1)/(2*top)
    where: top*cost % price != 0
    question: |
      A baker's demand for a special loaf is equally likely to be any whole number from 1 to
      {{top}}. Each costs \${{cost}} to bake and sells for \${{price}}, and unsold loaves are
      worthless. She must bake before she sees the demand. What is her expected profit, in
      dollars, with the best number of loaves?
    answer: price*sold - cost*stock
    unit: dollars
    model: |
      baked = decide(range(top + 1))
      return price * min(baked, die(top)) - cost * baked
    traps:
      - answer: (price - cost)*(top + 1)/2
        name: hindsight assumed
        why: That bakes exactly what is wanted each day.
      - answer: (price - cost)*stock
        name: extreme for mean
        why: That is her profit when she sells out.
    hints:
      - What is the chance that the k-th loaf is sold?
      - Bake it if that chance times the price exceeds the cost.
    headline: Bake {{stock}}, the last loaf whose chance of selling covers its cost, for {{answer}}.
    solution: |
      The k-th loaf sells with probability ({{top + 1}} − k)/{{top}}. It is worth baking while
      that exceeds {{cost}}/{{price}}, which holds up to k = {{stock}}.

      Adding those chances, she sells {{sold}} on average. Her profit is {{price}} × {{sold}} −
      {{cost*stock}} = {{answer}}.
    sanity: She bakes more than the mean demand, because a lost sale costs more than a wasted loaf.
    general: Stock up to the quantile 1 − cost/price of the demand.
    steps:
      - question: A loaf is just worth baking if it sells with what probability?
        kind: probability
        answer: cost/price
        why: Its expected takings then equal its cost.
      - question: How many loaves should she bake?
        answer: stock
        why: Loaf {{stock}} sells with probability {{(top + 1 - stock)/top}}, and the next falls short.
      - question: What is her expected profit?
        unit: dollars
        answer: price*sold - cost*stock
        why: Expected sales are the sum of the loaves' chances of selling.
        topic: expectation

  - id: split-the-search-flights
    title: Where to send the search flights
    archetype: puzzle
    patterns: [complement]
    topic: game-theory
    difficulty: 3
    family: best-allocation
    kind: probability
    params:
      n: [4, 5, 6]
      north: [0.7, 0.8, 0.9]
      spot: [1/2, 1/3]
    let:
      miss: 1 - spot
      found: '[1 - north*miss^k - (1 - north)*miss^(n - k) for k in range(n + 1)]'
      best: argmax(found)
    where: best < n
    question: |
      A lost boat is in the north bay with probability {{north}}, and otherwise in the south bay.
      You must share {{n}} flights between the bays in advance. Each flight over the right bay
      spots the boat with probability {{spot}}, independently. What is the highest probability of
      finding it?
    answer: max(found)
    model: |
      sent = decide(range(n + 1))
      flights = sent if flip(north) else n - sent
      return binomial(flights, spot) > 0
    traps:
      - answer: found[n]
        name: greedy for optimal
        why: That sends every flight north. Each further flight there adds less than the one before.
      - answer: 1 - miss^n
        name: hindsight assumed
        why: That sends every flight to the right bay.
    hints:
      - What does one more flight over a bay add, given those already sent there?
      - Hand out the flights one at a time, each to where it adds most.
    cue: The boat is found unless every flight over its bay misses.
    headline: Send {{best}} north and {{n - best}} south, to find it with probability {{answer}}.
    solution: |
      A flight adds the chance that the boat is in its bay, has been missed by the others there,
      and is spotted now. That shrinks by a factor of {{miss}} with each flight, so give each in
      turn to the bay where it adds most.

      This sends {{best}} north. The chance of finding the boat is 1 − {{north}} ×
      ({{miss}})^{{best}} − {{1 - north:decimal}} × ({{miss}})^{{n - best}} = {{answer}}.
    sanity: It beats sending all of them north, which gives {{found[n]:.3f}}.
    general: When returns diminish, the best allocation makes the gains from the last unit in each place as equal as it can.
    steps:
      - question: What does the first flight south add to the chance of finding the boat?
        kind: probability
        answer: (1 - north)*spot
        why: The boat must be there, and be spotted.
      - question: What does a third flight north add?
        kind: probability
        answer: north*miss^2*spot
        why: The first two must have missed it.
      - question: Give out all {{n}} flights by what they add. What is the chance of finding the boat?
        kind: probability
        answer: max(found)
        why: The best split has {{best}} in the north.
