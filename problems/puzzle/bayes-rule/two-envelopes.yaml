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
      - text: No prior makes double and half equally likely for every x.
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

  - id: envelopes-with-a-ceiling
    title: Two envelopes and a known ceiling
    archetype: puzzle
    topic: bayes-rule
    family: two-envelopes
    classic: two envelopes problem
    patterns: [bayes]
    difficulty: 3
    kind: number
    unit: dollars
    params:
      low: [10, 20]
      m: 3..5
    let:
      stakes: "[low * 2^i for i in range(m)]"
      top: stakes[-1]
      blind: 3 * mean(stakes) / 2
    question: |
      A host picks a stake uniformly from {{stakes}} dollars. He puts the stake in one envelope and
      twice the stake in another. You know all this. You open one envelope at random, and then keep
      it or swap it for the other. With best play, what is your expected payout, in dollars?
    answer: blind + top / (2 * m)
    model: |
      stake = choice(stakes)
      mine, other = shuffle([stake, 2 * stake])
      return other if decide(["keep", "swap"], seen=[mine]) == "swap" else mine
    traps:
      - answer: blind
        name: option ignored
        why: That is the value of always keeping, or of always swapping. What you see can guide you.
      - answer: 5 * blind / 4
        name: edge effect ignored
        why: |
          Double and half are equally likely only at the amounts in the middle. At the top, swapping
          surely loses.
      - answer: 2 * mean(stakes)
        name: hindsight assumed
        why: That always ends with the larger envelope.
    cue: The amount that you see is evidence about which pair was prepared.
    hints:
      - For each amount that you might see, what could the other envelope hold?
      - Compare best play with always swapping. When do they differ?
    steps:
      - question: You find \${{2 * low}}. What is the expected amount in the other envelope, in dollars?
        unit: dollars
        answer: 5 * low / 2
        why: Half and double are equally likely here, so swap. That goes for every amount below the largest.
      - question: What is the expected payout if you always swap, in dollars?
        unit: dollars
        answer: blind
        why: You end with a random envelope, worth 1.5 times the mean stake.
      - question: What is it with best play, in dollars?
        unit: dollars
        answer: blind + top / (2 * m)
        why: Keeping \${{2 * top}} saves \${{top}}, and you find it with probability 1/{{2 * m}}.
    headline: Swap unless you see \${{2 * top}}, which is worth {{answer:decimal}} dollars.
    solution: |
      At \${{low}} a swap surely doubles your money. At an amount in the middle, double and half are
      equally likely, so a swap gains a quarter on average. At \${{2 * top}} it surely loses. So
      swap at all but the largest amount.

      Always swapping is worth 1.5 times the mean stake, or {{blind:decimal}}. Keeping the largest adds
      {{top}} with probability 1/{{2 * m}}, for {{answer:decimal}}.
    general: |
      With m equally likely stakes that double up to a top stake of t, best play gains t/(2m) over
      never swapping.
    sanity: |
      Always swapping gains nothing overall, since the one loss at the top cancels all the gains
      below it.

  - id: explain-beating-a-half-with-one-look
    title: Larger or smaller, from one look
    archetype: puzzle
    topic: bayes-rule
    family: two-envelopes
    classic: Cover's pick the largest number
    patterns: [symmetry]
    difficulty: 5
    kind: explain
    minutes: 5
    question: |
      An opponent writes two different real numbers on cards, in any way she likes. You turn over
      one card, chosen by a fair coin, and must say whether it is the larger. She knows your
      strategy before she writes. Design a strategy that is right more than half of the time,
      whatever the two numbers are, and say how much it can promise.
    points:
      - A fixed cut-off fails, since she can put both numbers on one side of it.
      - Draw a random threshold from a distribution that can land in every interval, such as a normal.
      - Say "larger" exactly when the number that you see is above the threshold.
      - If the threshold is outside the two numbers you are right half of the time, and if it is between them, always.
      - So you win with probability 1/2 plus half the chance that it falls between them.
      - She can make that edge as small as she likes, though never zero.
    cue: The cards are alike until you look, so any edge must come from treating higher numbers differently.
    hints:
      - Suppose that you knew a number lying between the two.
      - You may use randomness that she cannot predict.
    headline: |
      Compare the card with a random threshold, which wins for sure whenever it falls between the
      two numbers.
    solution: |
      Draw T from a standard normal, and say "larger" if your card is above T. Let the numbers be a
      < b.

      If T is below both or above both, you give the same reply for either card, and the coin makes
      it right half of the time. If T is between them, you are right for either card. So you win
      with probability 1/2 + P(a < T < b)/2, which is above 1/2 for every pair.

      There is no fixed margin. By choosing numbers close together or far out, she can push the edge
      towards zero. With two envelopes of money, the same rule beats both always and never swapping.
    general: |
      If you say "larger" with probability F(x), for any strictly increasing F, you win with
      probability 1/2 + (F(b) − F(a))/2.
    sanity: A constant F ignores the card, and gives exactly 1/2.
