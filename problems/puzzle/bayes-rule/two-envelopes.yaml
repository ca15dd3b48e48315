set: core
problems:
  - id: envelope-with-a-known-prior
    title: Two envelopes, filled by a known rule
    classic: two envelopes problem
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 4
    family: two-envelopes
    kind: number
    params:
      r: [1/4, 1/3, 2/5]
      k: 1..3
    let:
      seen: 10 * 2^k
      smaller: r / (1 + r)
    question: |
      A host starts with a stake of \$10 and tosses a coin that lands heads with probability
      {{r}}. He doubles the stake at each head and stops at the first tail. He puts the stake
      in one envelope and twice the stake in another. You pick one at random and find
      \${{seen}}. What is the expected amount in the other envelope, in dollars?
    answer: smaller * 2 * seen + (1 - smaller) * seen / 2
    unit: dollars
    model: |
      stake = 10
      while flip(r):
          stake *= 2
          given(stake <= seen)
      mine, other = shuffle([stake, 2 * stake])
      given(mine == seen)
      return other
    traps:
      - answer: 5 * seen / 4
        name: base rate ignored
        why: That takes double and half to be equally likely, but the host is likelier to have stopped at the lower stake.
      - answer: seen
        name: evidence ignored
        why: The envelopes are alike only before you look. The amount tells you something about which you hold.
    cue: The amount you see is evidence about which pair of envelopes was prepared.
    hints:
      - Which two stakes could have put \${{seen}} in your hand?
      - The higher stake needs one more head. What does that make the odds between them?
    steps:
      - question: |
          The stake was either {{seen / 2}} or {{seen}} dollars. What is the probability of the
          higher stake divided by that of the lower?
        answer: r
        why: |
          The higher stake needs one more head. Either way, you pick this envelope with chance 1/2.
      - question: |
          Given what you found, what is the probability that you hold the smaller envelope?
        kind: probability
        answer: smaller
        why: |
          That means the higher stake, which has odds of {{r}} to 1.
      - question: |
          What is the expected amount in the other envelope, in dollars?
        unit: dollars
        answer: smaller * 2 * seen + (1 - smaller) * seen / 2
        why: |
          Average {{2 * seen}} and {{seen / 2}}, with weights {{smaller}} and {{1 - smaller}}.
    headline: You hold the smaller amount with probability {{smaller}}, not 1/2, so the other is worth {{answer}}.
    solution: |
      Either the stake was {{seen / 2}} and you took the larger envelope, or it was {{seen}} and you took the smaller.
      Each pick has probability 1/2, so that cancels.

      The higher stake needs one more head, so it is {{r}} times as likely. You therefore hold the smaller envelope
      with probability ({{r}})/(1 + {{r}}) = {{smaller}}.

      The other is worth {{smaller}} × {{2 * seen}} + {{1 - smaller}} × {{seen / 2}} = {{answer}} dollars on average.
    general: |
      If the pair (x, 2x) is r times as likely as (x/2, x), finding x makes the other worth x(4r +
      1)/(2r + 2). Swapping gains when r > 1/2.
    sanity: Swapping loses here, but gains for certain when you find \$10. Over all amounts, always swapping gains nothing.

  - id: two-envelopes-flaw
    title: The flaw in always swapping
    classic: two envelopes problem
    archetype: puzzle
    patterns: [bayes, symmetry]
    topic: bayes-rule
    difficulty: 4
    family: two-envelopes
    kind: choice
    minutes: 2
    question: |
      One envelope holds twice as much money as another, and you pick one at random. A friend
      argues: "Whatever amount x you find, the other holds 2x or x/2 with equal chance. That
      is 1.25x on average, so always swap." What is wrong with the argument?
    options:
      - text: No distribution of the amounts makes the two cases equally likely for every x.
        right: true
        why: The chance is 1/2 before you look. Given x, it depends on how likely each pair of amounts was.
      - text: The amount you find can never say anything about which envelope you hold.
        name: evidence ignored
        why: It can. If the amounts are known to be at most 100, finding 100 settles the matter.
      - text: Doubling and halving are ratios, so an expected value must use the geometric mean.
        name: wrong kind of average
        why: Expected money is an ordinary weighted average. The fault is in the weights.
      - text: Nothing is wrong for a single swap; the paradox starts only if you swap back again.
        name: base rate ignored
        why: Someone who always swaps just ends with a random envelope, and gains nothing on any fixed pair.
    cue: The argument uses a probability from before the amount was seen as if it held afterwards.
    hints:
      - Finding x means that the pair is (x/2, x) or (x, 2x). Must those two pairs be equally likely?
    headline: It treats a prior chance of 1/2 as the posterior for every x, which no distribution allows.
    solution: |
      You do pick the smaller envelope with probability 1/2. But the argument needs that to stay true given each amount x,
      so the pairs (x/2, x) and (x, 2x) would always have to be equally likely. Infinitely many pairs would then share
      one probability, and those cannot add up to 1.

      For any fixed pair (a, 2a), always swapping gains a or loses a with equal chance, so it gains nothing on average.
      The same holds overall for any prior with a finite mean.

      Looking can still help. Swapping with a probability that falls as the amount rises beats both always and never
      swapping, for every fixed pair.
    sanity: If the argument were sound you would swap without looking, and then want to swap back.
