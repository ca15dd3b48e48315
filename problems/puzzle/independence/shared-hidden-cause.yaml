set: core
problems:
  - id: two-headed-coin-next-toss
    title: The next two tosses of a suspect coin
    archetype: puzzle
    patterns: [bayes]
    topic: independence
    difficulty: 3
    family: shared-hidden-cause
    kind: probability
    params:
      coins: [5, 10, 20, 50]
      tosses: 3..5
    where: 2^tosses <= 4 * coins
    let:
      post: 2^tosses / (2^tosses + coins - 1)
    question: |
      A bag holds {{coins}} coins. One has heads on both sides and the rest are fair. You pick one
      at random and, without examining it, toss it {{tosses}} times. It lands heads every time.
      What is the probability that the next two tosses of this coin are both heads?
    answer: post + (1 - post) / 4
    model: |
      heads = 1 if die(coins) == 1 else 1/2
      given(all(flip(heads, size=tosses)))
      return flip(heads) and flip(heads)
    traps:
      - answer: ((1 + post) / 2)^2
        name: assumed independence
        why: That squares the chance of one more head, but the first of them would make the trick coin likelier still.
      - answer: 1 / coins + (1 - 1 / coins) / 4
        name: evidence ignored
        why: That weights the coins as they were before the run of heads.
    cue: The tosses so far are evidence about which coin will make the next ones.
    hints:
      - First find the chance that you hold the two-headed coin.
      - Find the chance of two heads for each kind of coin, and only then average.
    steps:
      - question: |
          After the {{tosses}} heads, what is the probability that you hold the two-headed coin?
        kind: probability
        answer: post
        why: |
          Each head doubles the odds, from 1 to {{coins - 1}} up to {{2^tosses}} to {{coins - 1}}.
      - question: |
          If the coin is fair, what is the probability that the next two tosses are heads?
        kind: probability
        answer: 1/4
        why: |
          Once the coin is known, the tosses are independent.
      - question: |
          Not knowing the coin, what is the probability that the next two are heads?
        kind: probability
        answer: post + (1 - post) / 4
        why: |
          Average 1 and 1/4, with weights {{post}} and {{1 - post}}.
    headline: Average 1 and 1/4 with the updated weights, for {{answer}}.
    solution: |
      Each head doubles the odds on the two-headed coin, from 1 to {{coins - 1}} up to {{2^tosses}} to {{coins - 1}}. So you hold it
      with probability {{post}}.

      That coin gives two more heads for certain, and a fair one with probability 1/4. The answer is
      {{post}} + {{1 - post}} × 1/4 = {{answer}}.
    general: |
      With one two-headed coin among n, k heads are followed by m more with probability (1 + (n −
      1)/2^(k + m))/(1 + (n − 1)/2^k).
    sanity: It lies between 1/4 and 1, and above {{((1 + post) / 2)^2:.3f}}, the square of the chance of a single head.

  - id: replicas-share-a-rack
    title: Replicas on one rack
    archetype: puzzle
    patterns: [complement, first-step]
    topic: independence
    difficulty: 2
    family: shared-hidden-cause
    kind: probability
    params:
      rack: [0.1, 0.2]
      own: [0.2, 0.3, 0.5]
      n: 2..3
    question: |
      A service runs on {{n}} servers in one rack. During a storm the rack loses power with
      probability {{rack}}, which stops every server. If the power holds, each server still
      crashes with probability {{own}}, independently of the others. What is the probability
      that the service has a working server at the end of the storm? Nothing is restarted.
    answer: (1 - rack) * (1 - own^n)
    model: |
      powered = not flip(rack)
      crashed = flip(own, size=n)
      return powered and not all(crashed)
    traps:
      - answer: 1 - (rack + (1 - rack) * own)^n
        name: assumed independence
        why: That treats the servers as failing independently, but a power cut takes them all together.
      - answer: 1 - own^n
        name: case left out
        why: That is the chance given that the power holds.
    cue: Any one survivor is enough, so look at the chance that all are lost.
    hints:
      - The servers are independent only once you know one thing. What?
      - If the power holds, what is the chance that they all crash?
    headline: The power must hold and then not all may crash, which has chance {{answer:decimal}}.
    solution: |
      Condition on the power. If it fails, no server works. If it holds, the crashes are independent, so
      some server survives with probability 1 − {{own}}^{{n}} = {{1 - own^n:decimal}}.

      Overall that is {{1 - rack:decimal}} × {{1 - own^n:decimal}} = {{answer:decimal}}.
    general: |
      With a shared failure of chance r and n separate ones of chance c, the service survives with
      probability (1 − r)(1 − cⁿ).
    sanity: However many servers you add to this rack, the answer stays below {{1 - rack:decimal}}.

  - id: driver-claims-again
    title: A second claim
    archetype: puzzle
    patterns: [bayes]
    topic: independence
    difficulty: 3
    family: shared-hidden-cause
    kind: probability
    params:
      share: [0.1, 0.2, 0.25]
      high: [0.4, 0.5, 0.6]
      low: [0.05, 0.1]
    let:
      once: share * high + (1 - share) * low
      twice: share * high^2 + (1 - share) * low^2
    question: |
      Of an insurer's drivers, {{share:%}} are reckless and claim in any year with probability
      {{high}}. The rest claim with probability {{low}}. Drivers never change type, and for a given
      driver the years are independent. A randomly chosen driver claimed last year. What is
      the probability that she claims this year?
    answer: twice / once
    model: |
      risk = high if flip(share) else low
      given(flip(risk))
      return flip(risk)
    traps:
      - answer: once
        name: assumed independence
        why: The years are independent only given the driver's type. A claim is evidence about that type.
      - answer: share * high / once
        name: wrong quantity
        why: That is the chance that she is reckless. One step remains.
    cue: Last year's claim says something about a hidden type that also drives this year's.
    hints:
      - Does last year's claim tell you anything about the driver?
      - Find the chance of claims in both years, and the chance of a claim in the first.
    steps:
      - question: |
          What is the probability that a random driver claims in a given year?
        kind: probability
        answer: once
        why: |
          Average {{high}} and {{low}} by the shares of the two types.
      - question: |
          What is the probability that a random driver claims in both of two given years?
        kind: probability
        answer: twice
        why: |
          The years are independent only within a type, so square first and then average.
      - question: |
          Given a claim last year, what is the probability of one this year?
        kind: probability
        answer: twice / once
        why: |
          Divide the chance of both by the chance of the first.
    headline: The chance of two claims over the chance of one, each averaged over the types, is {{answer}}.
    solution: |
      Averaging over the two types, a claim in one year has probability
      {{share}} × {{high}} + {{1 - share:decimal}} × {{low}} = {{once:decimal}}.

      Within a type the years multiply, so claims in both have probability
      {{share}} × {{high}}² + {{1 - share:decimal}} × {{low}}² = {{twice:decimal}}.

      The ratio is {{answer}}. The years are conditionally independent, but not independent.
    general: |
      If each driver has a fixed yearly chance P, a second claim has chance E[P²]/E[P] = E[P] +
      Var(P)/E[P].
    sanity: It must lie above the overall rate of {{once:decimal}} and below the reckless rate of {{high}}.

  - id: two-graders-one-essay
    title: Two graders, one essay
    archetype: puzzle
    patterns: [bayes]
    topic: independence
    difficulty: 2
    family: shared-hidden-cause
    kind: choice
    minutes: 1.5
    params:
      right: [0.7, 0.8, 0.9]
    question: |
      Half of all essays deserve to pass. Two graders mark the same random essay without
      conferring. Whatever the essay deserves, each gives the right verdict with probability
      {{right}}, independently of the other. The first grader passes it. What is the
      probability that the second passes it too?
    options:
      - text: |
          {{right^2 + (1 - right)^2:.2f}}
        right: true
        why: |
          The first verdict makes a good essay likely but not certain, and the second grader can err
          as well.
      - text: "0.50"
        name: assumed independence
        why: They are independent only given the essay's quality. Both verdicts depend on that quality.
      - text: |
          {{right:.2f}}
        name: estimate taken as truth
        why: That would hold if the essay were known to deserve a pass, but the first grader may be wrong.
      - text: |
          {{right^2:.2f}}
        name: case left out
        why: That needs both graders to be right. They also agree when both are wrong.
    cue: One verdict is evidence about a hidden quality on which the other depends.
    hints:
      - What does the first verdict tell you about the essay?
    headline: The verdicts share a cause, so the chance rises to {{right^2 + (1 - right)^2:decimal}}.
    solution: |
      After the first pass, the essay deserves to pass with probability {{right}}. So the second grader passes it with
      probability {{right}} × {{right}} + {{1 - right:decimal}} × {{1 - right:decimal}} = {{right^2 + (1 - right)^2:decimal}}.

      The verdicts are conditionally independent given the quality, and dependent when it is unknown. A common
      cause links its effects, and holding it fixed removes that link.
    general: With an even prior and graders of accuracy r, it is r² + (1 − r)².
    sanity: Graders who only guessed would give 0.5, and perfect ones would give 1.
