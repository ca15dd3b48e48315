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
    general: Given k alerts, the mean is k + λ(1 − p), as thinning leaves two independent Poisson counts.
    sanity: If every fault raised an alert the answer would be exactly {{seen}}. Averaged over all alert counts, the formula gives back {{rate}}.
    steps:
      - question: Split the faults into two kinds. How many silent ones does a day bring on average?
        answer: rate * (1 - p)
        why: Each is silent with probability {{1 - p:%}}.
      - question: |
          Marking each arrival of a Poisson process by its own coin toss gives independent
          streams. How many silent faults do you expect, given the {{seen}} alerts?
        answer: rate * (1 - p)
        why: The alerts say nothing about the silent stream.
      - question: What is the expected number of faults in all?
        unit: faults
        answer: seen + rate * (1 - p)
        why: Add the {{seen}} that you know of.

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
      - text: Those that reach server 1, if every arrival picks one of {{k}} at random
        right: true
        why: Independent thinning keeps arrivals single, the rate constant and separate periods independent.
      - text: One server's share, when requests are dealt to {{k}} servers in strict rotation
        name: wrong family
        why: Each gap is then a sum of {{k}} exponentials. The stream is more regular than Poisson, and has memory.
      - text: The requests together with one retry of each, sent exactly {{k}} seconds later
        name: assumed independence
        why: Each arrival announces another, so counts in separate periods are dependent and long-run counts are over-dispersed.
      - text: The requests that pass a limiter, which blocks for {{k}} seconds after each one
        name: assumed independence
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

  - id: gallery-found-empty
    title: Nobody in the gallery
    archetype: puzzle
    topic: poisson-process
    difficulty: 4
    family: poisson-thinning
    kind: probability
    params:
      gap: [10, 15, 20]
      most: [30, 40, 60]
      t: [20, 25]
    let:
      inside: (t - t^2 / (2 * most)) / gap
    question: |
      A gallery opens empty. Visitors enter as a Poisson process, one every {{gap}} minutes on
      average. Each stays for an independent time, uniform between 0 and {{most}} minutes. What
      is the probability that the gallery is empty {{t}} minutes after opening?
    answer: exp(-inside)
    model: |
      now = exponential(1 / gap)
      while now < t:
          if now + uniform(0, most) > t:
              return False
          now += exponential(1 / gap)
      return True
    traps:
      - answer: exp(-t / gap)
        name: case left out
        why: That is the chance that nobody has come. Some may have come and gone.
      - answer: exp(-most / (2 * gap))
        name: long run assumed
        why: That holds once the gallery has been open for {{most}} minutes.
    hints:
      - Mark each visitor by whether they will still be inside at that moment.
      - The marked ones are a Poisson count. Find its mean.
    headline: |
      Those still inside are a thinned Poisson count with mean {{inside:.3f}}, so none has
      probability {{answer}}.
    solution: |
      Someone who entered s minutes ago is still inside with probability 1 − s/{{most}}. A
      visitor's entry is uniform over the {{t}} minutes, so that chance averages
      {{1 - t / (2 * most)}}.

      Keeping each arrival independently with that chance leaves a Poisson count, with mean
      ({{t}}/{{gap}}) × {{1 - t / (2 * most)}} = {{inside}}.

      It is 0 with probability {{answer}}.
    general: The number inside at time t is Poisson with mean λ E[min(stay, t)], for any distribution of stays.
    sanity: It must exceed exp(−{{t / gap}}), the chance that nobody came at all.
    steps:
      - question: |
          Take a visitor whose entry is uniform over the {{t}} minutes. What is the probability
          that they are still inside?
        kind: probability
        answer: 1 - t / (2 * most)
        why: After s minutes the chance is 1 − s/{{most}}, and s averages {{t / 2:decimal}}.
      - question: How many visitors are inside on average?
        answer: inside
        why: Multiply by the mean number of entries, {{t / gap}}.
      - question: What is the probability that the gallery is empty?
        kind: probability
        answer: exp(-inside)
        why: A Poisson count that is thinned independently is still Poisson.

  - id: last-prize-to-turn-up
    title: Which prize comes last
    archetype: puzzle
    patterns: [complement]
    topic: poisson-process
    difficulty: 4
    family: poisson-thinning
    kind: probability
    params:
      a: [10%, 20%, 25%]
      b: [30%, 35%, 40%]
    let:
      c: 1 - a - b
    question: |
      Each cereal box holds one toy, independently: a robot with probability {{a}}, a car with
      probability {{b}}, and otherwise a duck. You open boxes until you have all three. What is
      the probability that the robot is the toy that completes the set?
    answer: 1 - a / (a + b) - a / (a + c) + a
    model: |
      robot = car = duck = False
      while True:
          toy = choice([0, 1, 2], [a, b, c])
          if toy == 0 and not robot:
              return car and duck
          car, duck = car or toy == 1, duck or toy == 2
    traps:
      - answer: b / (a + b) * c / (a + c)
        name: assumed independence
        why: The two races share the robot's time. A late robot loses both.
      - answer: 1/3
        name: assumed equally likely
        why: The rarest toy is the likeliest to be last.
    hints:
      - Imagine the boxes arriving as a Poisson process. Each toy then has its own independent stream.
      - The robot is not last if it beats the car or beats the duck.
    cue: Being last needs two things at once, while failing is a union of simple races.
    headline: By inclusion and exclusion over the toys that the robot beats, it is {{answer}}.
    solution: |
      Let boxes arrive as a Poisson process of rate 1. The toys then arrive as independent
      Poisson processes, and their first times are independent exponentials with rates
      {{a:decimal}}, {{b:decimal}} and {{c:decimal}}.

      The robot beats the car with probability {{a / (a + b)}}, the duck with probability
      {{a / (a + c)}}, and both with probability {{a:decimal}}.

      It is last with probability 1 − {{a / (a + b)}} − {{a / (a + c)}} + {{a:fraction}} =
      {{answer}}.
    general: With chances a, b and c, the first toy is last with probability 1 − a/(a + b) − a/(a + c) + a.
    sanity: With three equal chances it is 1 − 1/2 − 1/2 + 1/3 = 1/3.
    steps:
      - question: Ignore the ducks. What is the probability that a robot comes before any car?
        kind: probability
        answer: a / (a + b)
        why: Two streams race in proportion to their rates.
      - question: What is the probability that the robot comes before at least one of the other two toys?
        kind: probability
        answer: a / (a + b) + a / (a + c) - a
        why: Add the two races, and take off the chance {{a}} that it is first of all.
        topic: inclusion-exclusion
      - question: What is the probability that it is last?
        kind: probability
        answer: 1 - a / (a + b) - a / (a + c) + a
        why: That is the complement.
