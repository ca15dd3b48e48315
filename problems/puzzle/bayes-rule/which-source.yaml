set: core
problems:
  - id: two-headed-coin-in-a-bag
    title: Is it the two-headed coin?
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 2
    family: which-source
    follow_up: two-headed-coin-next-toss
    kind: probability
    params:
      coins: [5, 10, 20, 50]
      tosses: 3..5
    where: 2^tosses <= 4 * coins
    question: |
      A bag holds {{coins}} coins. One has heads on both sides and the rest are fair. You pick one
      at random and, without examining it, toss it {{tosses}} times. It lands heads every time.
      What is the probability that it is the two-headed coin?
    answer: 2^tosses / (2^tosses + coins - 1)
    model: |
      trick = die(coins) == 1
      given(all(flip(1 if trick else 1/2, size=tosses)))
      return trick
    traps:
      - answer: 1 - 1 / 2^tosses
        name: base rate ignored
        why: That is the chance that a fair coin would show a tail. It ignores how many fair coins there are.
      - answer: 1 / coins
        name: evidence ignored
        why: That is the chance before any toss.
    cue: You see the tosses and are asked which hidden coin produced them.
    hints:
      - How likely is this run under each kind of coin?
      - Start from odds of 1 to {{coins - 1}}. What does each head do to them?
    headline: Each head doubles the odds of 1 to {{coins - 1}}, so the chance is {{answer}}.
    solution: |
      The prior odds on the two-headed coin are 1 to {{coins - 1}}. It gives this run for certain, and a fair coin
      gives it with probability 1/{{2^tosses}}.

      So the odds become {{2^tosses}} to {{coins - 1}}, a probability of {{2^tosses}}/({{2^tosses}} + {{coins - 1}}) = {{answer}}.
    general: With one two-headed coin among n, k heads give it probability 2^k/(2^k + n − 1).
    sanity: With no tosses the formula gives 1/{{coins}}, and a long run of heads takes it towards 1.

  - id: witnesses-name-one-colour
    title: Two witnesses agree
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 3
    family: which-source
    kind: probability
    params:
      n: [4, 5, 6, 10]
      p: [1/2, 2/3, 3/5]
      q: [1/3, 2/5, 1/2]
    let:
      wrong: (1 - p) * (1 - q) / (n - 1)
    question: |
      A getaway car is equally likely to be any of {{n}} colours. One witness names the right
      colour with probability {{p}}, and another with probability {{q}}. A witness who is wrong
      names one of the other colours uniformly at random. Given the true colour, their reports
      are independent. Both say green. What is the probability that the car was green?
    answer: p * q / (p * q + wrong)
    model: |
      colour = randint(0, n - 1)
      first = colour if flip(p) else (colour + randint(1, n - 1)) % n
      second = colour if flip(q) else (colour + randint(1, n - 1)) % n
      given(first == 0 and second == 0)
      return colour == 0
    traps:
      - answer: p * q / (p * q + (1 - p) * (1 - q))
        name: wrong event
        why: That assumes that two wrong witnesses always agree. They pick the same wrong colour only 1 time in {{n - 1}}.
      - answer: p * q
        name: conditional reversed
        why: That is the chance that both say green given that the car is green.
    cue: You have the reports and their error rates, and want the truth behind them.
    hints:
      - Either both are right, or both are wrong in the same way.
      - If the car is red, what is the chance that both say green?
    steps:
      - question: |
          If the car is green, what is the probability that both say green?
        kind: probability
        answer: p * q
        why: |
          Both must be right, and they are independent given the colour.
      - question: |
          If it is one given other colour, what is the probability that both say green?
        kind: probability
        answer: wrong / (n - 1)
        why: |
          Each must be wrong, and then pick green out of {{n - 1}} colours.
      - question: |
          Given that both say green, what is the probability that it was green?
        kind: probability
        answer: p * q / (p * q + wrong)
        why: |
          The priors are equal. Weigh {{p * q}} against {{n - 1}} other colours at
          {{wrong / (n - 1)}} each.
    headline: Weigh both being right against both making the same mistake, for {{answer}}.
    solution: |
      If the car is green, both say so with probability {{p}} × {{q}} = {{p * q}}.

      If it is one given other colour, both say green with probability
      ({{1 - p}}) × ({{1 - q}})/{{n - 1}}² = {{wrong / (n - 1)}}. There are {{n - 1}} such colours, together worth {{wrong}}.

      The equal priors cancel, leaving ({{p * q}})/({{p * q}} + {{wrong}}) = {{answer}}.
    general: With n equally likely colours and accuracies p and q, it is pq/(pq + (1 − p)(1 − q)/(n − 1)).
    sanity: With very many colours the answer tends to 1, since even poor witnesses rarely make the same mistake.

  - id: bit-through-noisy-relays
    title: A bit passed down the line
    archetype: puzzle
    patterns: [bayes, first-step]
    topic: bayes-rule
    difficulty: 4
    family: which-source
    kind: probability
    params:
      prior: [1/5, 1/4, 1/3]
      noise: [0.1, 0.2, 0.25]
      n: 3..5
    let:
      fade: (1 - 2 * noise)^n
      same: (1 + fade) / 2
    where: fade > 0.07
    question: |
      A sensor sends 1 with probability {{prior}}, and otherwise 0. The bit passes through {{n}}
      relays in turn. Each relay, independently, inverts the bit it receives with probability
      {{noise}}. A 1 arrives at the far end. What is the probability that a 1 was sent?
    answer: prior * same / (prior * same + (1 - prior) * (1 - same))
    model: |
      sent = flip(prior)
      bit = sent
      for relay in range(n):
          if flip(noise):
              bit = not bit
      given(bit)
      return sent
    traps:
      - answer: same
        name: base rate ignored
        why: That is the chance that the bit arrives as it was sent. A 0 is sent more often than a 1.
      - answer: prior * (1 - noise)^n / (prior * (1 - noise)^n + (1 - prior) * (1 - (1 - noise)^n))
        name: case left out
        why: That treats any inversion as fatal, but two inversions restore the bit.
    cue: You see what came out of a noisy process and are asked what went in.
    hints:
      - When does the bit arrive unchanged, in terms of the number of inversions?
      - Track P(unchanged) − P(changed). What does one relay do to that difference?
      - Use the result as the likelihood in Bayes' rule.
    steps:
      - question: |
          Let d be P(bit as sent) − P(bit inverted), which starts at 1. By what factor does each
          relay multiply d?
        answer: 1 - 2 * noise
        why: |
          It keeps the sign with chance {{1 - noise:decimal}}, and reverses it with chance
          {{noise}}.
      - question: |
          What is the probability that the bit arrives as it was sent?
        kind: probability
        answer: same
        why: |
          After {{n}} relays d = {{fade:decimal}}. The two chances add to 1, so this one is (1 +
          d)/2.
      - question: |
          Given that a 1 arrives, what is the probability that a 1 was sent?
        kind: probability
        answer: prior * same / (prior * same + (1 - prior) * (1 - same))
        why: |
          Weigh {{prior}} × {{same:decimal}} against {{1 - prior}} × {{1 - same:decimal}}.
    headline: The chain keeps the bit with probability {{same:decimal}}, and Bayes' rule then gives {{answer}}.
    solution: |
      Let d be P(unchanged) − P(changed), which starts at 1. A relay keeps the sign with probability {{1 - noise:decimal}} and
      reverses it with probability {{noise}}, so it multiplies d by {{1 - 2 * noise:decimal}}.

      After {{n}} relays d = {{fade:decimal}}, so the bit is unchanged with probability (1 + d)/2 = {{same:decimal}}.

      A 1 arrives from a 1 with weight {{prior}} × {{same:decimal}}, and from a 0 with weight {{1 - prior}} × {{1 - same:decimal}}.
      The first is {{answer}} of their sum.
    general: |
      n relays with error rate ε keep a bit with probability s = (1 + (1 − 2ε)ⁿ)/2. With a prior p,
      the posterior is ps/(ps + (1 − p)(1 − s)).
    sanity: With many relays the output is a coin toss, and the answer falls back to the prior of {{prior}}.
