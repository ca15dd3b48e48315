set: core
problems:
  - id: one-card-bluff
    title: The value of being able to bluff
    archetype: puzzle
    patterns: []
    topic: game-theory
    difficulty: 5
    family: indifference
    kind: number
    params:
      p: [2/5, 1/2, 3/5]
      bet: 1..4
    let:
      bluffs: p * bet / (bet + 2)
      call: 2 / (bet + 2)
    where: bluffs < 1 - p and 2 * (p + bluffs) - 1 not in [p, 0]
    question: |
      You and a rival each put \$1 in a pot. You alone see a card, which is high with
      probability {{p}} and otherwise low. You may show it at once, or first add \${{bet}} to
      the pot. If you add, he either folds, giving you the pot, or matches your \${{bet}} to
      see the card. When it is shown, you take the pot if it is high and he takes it if
      it is low. Both of you know all this, may randomise, and play optimally. What is
      your expected net profit, in dollars?
    answer: 2 * (p + bluffs) - 1
    unit: dollars
    model: |
      high = flip(p)
      if not high and not flip(bluffs / (1 - p)):
          return -1
      if not flip(call):
          return 1
      return 1 + bet if high else -1 - bet
    known:
      - params: {p: 1/2, bet: 2}
        answer: 0.50000
      - params: {p: 2/5, bet: 3}
        answer: 0.28000
    traps:
      - answer: 2 * p - 1
        name: option ignored
        why: That is your profit if you never bluff, so that he always folds.
      - answer: 2 * p - 1 + p * bet
        name: opponent assumed fixed
        why: That has you raise only with high cards while he always pays to see. He would learn to fold.
    hints:
      - Always raise with a high card. What goes wrong if you never bluff with a low one, or always do?
      - Bluff just often enough that he does equally well by folding and by matching. Then value the game as if he always folds.
    headline: Bluff until he is indifferent, which is on {{bluffs}} of all deals, and the game is worth {{answer}}.
    solution: |
      Always raise with a high card, and let x be the chance of holding a low card
      and raising. By matching rather than folding he gains {{bet + 2}} against a bluff and
      loses {{bet}} against a high card. He is indifferent when {{bet + 2}}x = {{bet}} × {{p}}, so x = {{bluffs}}.

      Your profit is then the same whatever he does, so suppose that he folds. You
      win 1 when you raise, with chance {{p + bluffs}}, and otherwise lose 1, for {{answer}}.

      You can do no better. If he matches with probability {{call}}, a bluff averages
      −1, the same as giving up, and a high card averages {{1 + call*bet}}. That holds you to {{answer}}.
    sanity: If the extra bet were 0 this would be {{2*p - 1}}, the value of just showing the card. A larger bet supports more bluffs.
    general: With antes of 1, a raise of b and a chance p of a high card, bluff on pb/(b + 2) of all deals, if there are that many low cards.
    steps:
      - question: You have raised. How many dollars better off is he by matching than by folding, if your card is low?
        unit: dollars
        answer: bet + 2
        why: He wins {{bet + 1}} instead of losing 1. Against a high card he is {{bet}} worse off.
      - question: You raise with every high card. On what share of all deals must you raise with a low one to leave him indifferent?
        kind: probability
        answer: bluffs
        why: His gain against bluffs must equal his loss against high cards, {{bet}} × {{p}}.
      - question: He may then as well always fold. What is your expected profit?
        unit: dollars
        answer: 2 * (p + bluffs) - 1
        why: You win 1 whenever you raise, and otherwise lose 1.
