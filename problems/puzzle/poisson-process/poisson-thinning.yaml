set: core
problems:
  - id: faults-behind-the-alerts
    title: The faults that nobody saw
    archetype: puzzle
    patterns: [bayes, linearity]
    topic: poisson-process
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
    unit: faults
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

  - id: which-stream-is-poisson
    title: Which stream is Poisson
    archetype: puzzle
    patterns: []
    topic: poisson-process
    difficulty: 2
    family: poisson-thinning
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
