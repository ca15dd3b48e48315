set: core
problems:
  - id: next-order-is-a-buy
    title: Which order comes next
    archetype: puzzle
    patterns: []
    topic: poisson-process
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
    general: Of two streams with rates a and b, the first wins with probability a/(a + b).
    sanity: Equal rates give 1/2, and with no sell orders the formula gives 1.

  - id: buys-before-sells
    title: Several buys before the second sell
    archetype: puzzle
    patterns: []
    topic: poisson-process
    difficulty: 3
    follow_up: n-buys-before-two-sells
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
    general: |
      k buys come before m sells when at least k of the first k + m − 1 orders are buys. Each is a
      buy with probability equal to its share of the total rate.
    sanity: It exceeds {{p^k}}, the chance of {{k}} buys before any sell.
    steps:
      - question: |
          Only the order of events matters, not their times. What is the probability that any
          one order is a buy?
        kind: probability
        answer: p
        why: The merged stream is a run of independent coin tosses.
      - question: After how many orders is the race sure to be decided?
        answer: k + 1
        why: By then there are {{k}} buys or two sells, and never both.
      - question: So the buys win if those orders hold at most one sell. How likely is that?
        kind: probability
        answer: p^(k + 1) + (k + 1) * p^k * (1 - p)
        why: Add the binomial chances of no sell and of one.
        topic: binomial-distribution

  - id: last-out-of-the-post-office
    title: Last out of the post office
    archetype: puzzle
    patterns: [first-step]
    topic: poisson-process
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
    general: With rates a and b you are last with probability 2ab/(a + b)², which is at most 1/2.
    sanity: Equal clerks give 1/2. With one instant clerk you are never last.
    steps:
      - question: What is the probability that the faster clerk is free first?
        kind: probability
        answer: p
        why: The chances are in proportion to the rates, 1/{{fast}} and 1/{{slow}}.
      - question: Suppose so, and you step up. What is the probability that the other customer finishes before you?
        kind: probability
        answer: 1 - p
        why: An exponential has no memory, so the time already spent counts for nothing.
      - question: Allow for either clerk being free first. What is the probability that you are last?
        kind: probability
        answer: 2 * p * (1 - p)
        why: Both cases have the chance {{p}} × {{1 - p}}.

  - id: n-buys-before-two-sells
    title: Any number of buys before two sells
    archetype: puzzle
    topic: poisson-process
    difficulty: 4
    family: poisson-race
    kind: probability
    symbols: [n]
    params:
      n: 1..6
      buy: [2, 3, 4, 6]
      sell: [2, 3, 5]
    let:
      p: buy / (buy + sell)
      q: 1 - p
    where: buy > sell
    question: |
      Buy orders and sell orders arrive as independent Poisson processes, at {{buy}} and
      {{sell}} a minute respectively. Counting from now, what is the probability that {{n}} buys
      arrive before the second sell does? Take any n ≥ 1.
    answer: p^n * (1 + q * n)
    model: |
      return sum(exponential(buy, size=n)) < sum(exponential(sell, size=2))
    traps:
      - answer: p^n
        name: case left out
        why: That allows no sell at all. One may come first.
      - answer: p^n * (1 + q * (n + 1))
        name: off by one
        why: The sell can go before any of the n buys. After the last it is already counted as "no sell".
    hints:
      - Forget the times, and treat each order as a coin toss.
      - Before the last buy there is either no sell, or one in any of n places.
    headline: No sell or one sell may come before the last buy, which gives {{answer}}.
    solution: |
      Each order is a buy with probability {{p}}, independently.

      The n buys come with no sell among them with probability {{p^n}}. One sell can go just
      before any of the n buys, and each such order has {{q}} times that probability.

      The total is {{answer}}.
    general: With p the buys' share of the rate and q = 1 − p, it is pⁿ(1 + nq).
    sanity: At n = 1 it is 1 − ({{q}})², the chance that the next two are not both sells.
    steps:
      - question: In terms of n, what is the probability that the next n orders are all buys?
        kind: probability
        answer: p^n
        why: Each is a buy with probability {{p}}.
      - question: Now let one sell come before the last buy. In how many places can it go?
        answer: n
        why: It can go just before any of the buys.
      - question: What is the probability that the buys win?
        kind: probability
        answer: p^n * (1 + q * n)
        why: Each of those orders has one more factor of {{q}}.

  - id: wait-of-a-caller-who-held-on
    title: The wait of a caller who got through
    archetype: puzzle
    patterns: [first-step]
    topic: poisson-process
    difficulty: 5
    family: poisson-race
    kind: number
    unit: minutes
    params:
      n: 2..4
      service: [2, 3, 4]
      patience: [4, 6, 12]
    let:
      stages: '[1 / (1 / service + k / patience) for k in range(n, 0, -1)]'
    question: |
      One agent answers calls in order, and each takes an exponential time with a mean of
      {{service}} minutes. The agent is on a call, and you are number {{n}} of those on hold.
      Everyone on hold, you included, hangs up after an exponential time with a mean of
      {{patience}} minutes unless answered first. All these times are independent. Given that
      you are answered, what is your expected time on hold, in minutes?
    answer: sum(stages)
    model: |
      leaves = exponential(1 / patience, size=n)
      free = exponential(1 / service)
      for ahead in range(n - 1):
          if leaves[ahead] > free:
              free += exponential(1 / service)
      given(leaves[n - 1] > free)
      return free
    traps:
      - answer: sum(1 / (1 / service + k / patience) for k in range(n))
        name: selection ignored
        why: |
          That is the wait of someone who never hangs up. Being answered is evidence that the
          line moved quickly.
      - answer: n * service
        name: case left out
        why: Callers ahead of you may hang up, which also moves you forward.
    hints:
      - In place k, which clocks are running?
      - In a race of exponentials, the winning time says nothing about who won.
    cue: Each event leaves the same situation, one place nearer the front.
    headline: Each place lasts as long as its race, whoever wins it, and the stages add to {{answer}} minutes.
    solution: |
      In place k, the next event is the end of the call or one of k hang-ups, your own among
      them. It comes at the total rate 1/{{service}} + k/{{patience}}.

      You are answered if none of these events is your own hang-up. But the time of the first of
      several exponentials is independent of which one it is. So the condition leaves each
      stage's mean at one over its total rate.

      The stages take {{stages}} minutes, which add to {{answer}}.
    general: With service rate μ and hang-up rate θ, the mean is the sum of 1/(μ + kθ) for k from 1 to n.
    sanity: With endless patience it becomes {{n}} × {{service}} minutes.
    steps:
      - question: |
          Start at the front of the line. What is the mean time, in minutes, until the call ends
          or you hang up?
        unit: minutes
        answer: 1 / (1 / service + 1 / patience)
        why: The rates of competing exponentials add.
      - question: What is the mean of that time, in minutes, given that the call ended first?
        unit: minutes
        answer: 1 / (1 / service + 1 / patience)
        why: When the race ends is independent of who wins it.
      - question: Add a stage like that for each place. What is your expected time on hold, in minutes?
        unit: minutes
        answer: sum(stages)
        why: In place k, k people may hang up.

  - id: a-morning-at-the-help-desk
    title: A quiet spell at the help desk
    archetype: puzzle
    topic: poisson-process
    difficulty: 2
    family: poisson-race
    minutes: 6
    params:
      calls: [2, 3, 4]
      mails: [4, 6, 8]
      span: [10, 15, 20]
    let:
      mean_count: (calls + mails) * span / 60
    question: |
      Calls and emails reach a help desk as independent Poisson processes, at {{calls}} and
      {{mails}} an hour.
    parts:
      - question: What is the expected time until the next request of either kind, in minutes?
        unit: minutes
        answer: 60 / (calls + mails)
        model: |
          return min(exponential(calls / 60), exponential(mails / 60))
        traps:
          - answer: 60 / calls + 60 / mails
            name: added for multiplied
            why: Rates add, and mean gaps do not.
        solution: The merged rate is {{calls + mails}} an hour, so the mean gap is {{answer}} minutes.
      - question: What is the probability of exactly two requests in the next {{span}} minutes?
        kind: probability
        answer: exp(-mean_count) * mean_count^2 / 2
        model: |
          return poisson(calls * span / 60) + poisson(mails * span / 60) == 2
        traps:
          - answer: 1 - exp(-mean_count) * (1 + mean_count)
            name: point for tail
            why: That is the chance of two or more.
        solution: The count is Poisson with mean μ = {{mean_count}}, and exp(−μ)μ²/2 = {{answer}}.
      - question: |
          Given exactly two requests in that time, what is the probability that one was a call
          and one an email?
        kind: probability
        answer: 2 * calls * mails / (calls + mails)^2
        model: |
          phoned, written = poisson(calls * span / 60), poisson(mails * span / 60)
          given(phoned + written == 2)
          return phoned == 1
        traps:
          - answer: calls * mails / (calls + mails)^2
            name: orders not counted
            why: The call can be either the first or the second.
        solution: |
          Each request is a call with probability {{calls / (calls + mails)}}, independently, so
          one of each has probability {{answer}}.
    hints:
      - Together they are one Poisson process, in which each arrival's type is a coin toss.
    headline: Merge the streams, and then split them again by coin tosses.
    sanity: The merged stream is busier than either, so its gaps are shorter than both.
