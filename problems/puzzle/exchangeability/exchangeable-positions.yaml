set: core
problems:
  - id: draw-after-unseen-discards
    title: Drawing late
    archetype: puzzle
    patterns: [symmetry]
    topic: exchangeability
    difficulty: 1
    family: exchangeable-positions
    kind: probability
    params:
      tickets: [10, 12, 15, 20]
      winners: 2..4
      ahead: [5, 6, 7]
    where: winners < tickets - ahead
    question: |
      A hat holds {{tickets}} tickets, of which {{winners}} win a prize. The {{ahead}} people ahead of you
      each take one at random and keep it, without showing it. Then you take one at
      random. What is the probability that yours wins?
    answer: winners / tickets
    model: |
      good = winners
      for drawn in range(ahead):
          good -= die(tickets - drawn) <= good
      return die(tickets - ahead) <= good
    traps:
      - answer: winners / (tickets - ahead)
        name: joint for conditional
        why: That assumes that everyone ahead of you lost. They may have taken prizes too.
    cue: Tickets are removed but nothing is revealed, so one place in the queue is like any other.
    hints:
      - Have you learnt anything from the draws before yours?
      - Imagine the tickets shuffled into a row and handed out in order.
    headline: Your ticket is equally likely to be any of the {{tickets}}, so {{answer}}.
    solution: |
      Drawing at random is the same as shuffling the tickets into a row and handing them
      out. You get the one in position {{ahead + 1}}.

      A shuffle favours no ticket for any position, so yours is equally likely to be any of
      the {{tickets}}. It wins with probability {{answer}}, just as if you had drawn first.
    general: |
      With w winners among n tickets, every position wins with probability w/n, as long as no draw
      is revealed.
    sanity: If {{tickets}} people each drew one, their chances would have to add to the {{winners}} prizes, and they do.

  - id: first-flavour-to-run-out
    title: Which flavour runs out first
    archetype: puzzle
    patterns: [symmetry]
    topic: exchangeability
    difficulty: 4
    family: exchangeable-positions
    kind: probability
    params:
      mint: [2, 3, 5]
      lemon: [4, 6]
      cherry: [5, 8, 10]
    let:
      total: mint + lemon + cherry
      lemon_last: lemon / total * cherry / (mint + cherry)
      cherry_last: cherry / total * lemon / (mint + lemon)
    question: |
      A jar holds {{mint}} mint, {{lemon}} lemon and {{cherry}} cherry sweets. You eat them one at a
      time, each chosen uniformly from those left. What is the probability that mint
      is the first flavour to run out?
    answer: lemon_last + cherry_last
    model: |
      left = [mint, lemon, cherry]
      while min(left) > 0:
          pick = die(sum(left))
          flavour = (pick > left[0]) + (pick > left[0] + left[1])
          left[flavour] -= 1
      return left[0] == 0
    traps:
      - answer: lemon / (mint + lemon) * cherry / (mint + cherry)
        name: assumed independence
        why: That multiplies the chances of running out before lemon and before cherry. An early last mint helps with both.
      - answer: 1 - mint / total
        name: wrong event
        why: That is the chance that mint is not the last to run out. It could still be second.
    cue: It depends on how a random order ends, and a shuffle read backwards is still a shuffle.
    hints:
      - Imagine eating the whole jar, then run the film backwards.
      - Backwards, mint must be the last flavour to appear. Split on the flavour of the first sweet.
    headline: Read backwards, the flavours must first appear as lemon, cherry, mint or cherry, lemon, mint, which comes to {{answer}}.
    solution: |
      Eat the whole jar and read the order backwards, which is just another shuffle. Mint
      runs out first when it is the last flavour to appear.

      The reversed order starts with lemon with probability {{lemon}}/{{total}}. Now ignore the
      lemons: the first of the rest is cherry with probability {{cherry}}/{{mint + cherry}}. The product
      is {{lemon_last}}.

      Cherry and then lemon has probability {{cherry}}/{{total}} × {{lemon}}/{{mint + lemon}} = {{cherry_last}}.
      The two cases add to {{answer}}.
    general: |
      With counts a, b and c, the first flavour runs out first with probability bc/(a + b + c) ×
      (1/(a + b) + 1/(a + c)).
    sanity: With equal numbers of each flavour, each case is 1/3 × 1/2 and the total is 1/3.
    steps:
      - question: Start at the end. What is the probability that the very last sweet is lemon?
        kind: probability
        answer: lemon / total
        why: The last place in a shuffle behaves like the first.
      - question: Given that it is lemon, what is the probability that cherry outlasts mint?
        kind: probability
        answer: cherry / (mint + cherry)
        why: Ignore the lemons. The last of the rest is equally likely to be any of them.
      - question: What is the probability that the flavours run out in the order mint, lemon, cherry?
        kind: probability
        answer: cherry_last
        why: "Argue in the same way with cherry last: {{cherry / total}} × {{lemon / (mint + lemon)}}."
      - question: What is the probability that mint runs out first?
        kind: probability
        answer: lemon_last + cherry_last
        why: Add the two orders that start with mint.

  - id: urn-that-reinforces-its-draws
    title: The whole law of a reinforcing urn
    archetype: puzzle
    topic: exchangeability
    family: exchangeable-positions
    classic: Pólya's urn
    patterns: [symmetry]
    difficulty: 4
    kind: probability
    params:
      red: 1..3
      blue: 2..3
      extra: 1..2
      n: 4..5
      k: 2..3
    let:
      reds: "[red + extra * i for i in range(k)]"
      blues: "[blue + extra * i for i in range(n - k)]"
      totals: "[red + blue + extra * i for i in range(n)]"
      one_order: prod(reds) * prod(blues) / prod(totals)
    where: red != blue
    question: |
      An urn holds {{red}} red and {{blue}} blue balls. You draw one at random, and put it back with
      {{extra}} more of its colour. You do this {{n}} times in all. What is the probability that
      exactly {{k}} of the draws are red?
    answer: comb(n, k) * one_order
    model: |
      drawn = 0
      for turn in range(n):
          drawn += die(red + blue + extra * turn) <= red + extra * drawn
      return drawn == k
    traps:
      - answer: binomial_pmf(k, n, red / (red + blue))
        name: assumed independence
        why: Each draw alone is red with the starting chance, but a red makes further reds likelier.
      - answer: one_order
        name: orders not counted
        why: That is the chance of one particular order.
    cue: The chances change at every draw, but their product does not depend on the order.
    hints:
      - Write out the chance of red then blue, and of blue then red.
      - In a longer sequence, which numerators and denominators appear?
    steps:
      - question: What is the probability that the first two draws are red and then blue?
        kind: probability
        answer: red * blue / (totals[0] * totals[1])
        why: Blue and then red has the same factors, in another order.
      - question: What is the probability that the first {{k}} draws are red and the rest blue?
        kind: probability
        answer: one_order
        why: The numerators are {{reds}} and {{blues}}, over {{totals}}.
      - question: What is the probability of exactly {{k}} reds, in any order?
        kind: probability
        answer: comb(n, k) * one_order
        why: All {{comb(n, k)}} orders have those same factors.
    headline: All {{comb(n, k)}} orders have the same chance, {{one_order}}, so {{answer}}.
    solution: |
      In any order, the urn's sizes at the draws are {{totals}}. The red draws find {{reds}} red
      balls in turn, and the blue draws find {{blues}} blue.

      So every order has the same probability, {{one_order}}: the draws are exchangeable, though not
      independent. There are C({{n}}, {{k}}) = {{comb(n, k)}} orders, which gives {{answer}}.
    general: |
      From r red and b blue, adding c each time, k reds in n draws has chance C(n, k) B(r/c + k,
      b/c + n − k)/B(r/c, b/c), where B is the beta function. This is the beta-binomial law, and is
      uniform when r = b = c.
    sanity: Adding no balls would make every factor the starting share, and give the binomial.
