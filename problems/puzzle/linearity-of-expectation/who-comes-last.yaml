set: core
problems:
  - id: stickers-without-a-spare
    title: Stickers with no spare
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: linearity-of-expectation
    difficulty: 5
    family: who-comes-last
    kind: number
    params:
      kinds: 3..8
    question: |
      Each packet holds one sticker, equally likely to be any of {{kinds}} designs,
      independently of other packets. You start with none and stop as soon as you
      have every design. What is the expected number of designs of which you then
      hold exactly one copy?
    answer: harmonic(kinds)
    unit: designs
    model: |
      copies = zeros(kinds)
      while not all(copies):
          design = randint(0, kinds - 1)
          copies[design] = min(copies[design] + 1, 2)
      return count(copies, 1)
    traps:
      - answer: 1
        name: case left out
        why: The last design is certainly single, but earlier ones may be too.
      - answer: harmonic(kinds) - 1
        name: off by one
        why: That leaves out the design that completes the set, which is always single.
    cue: It asks for an expected count of designs, each of which is either single or not.
    hints:
      - Label the designs by the order in which they first appear.
      - A design has just appeared and j others are still missing. What must happen for it to stay single?
      - From then on, look only at those j + 1 designs. Which of them turns up last?
    headline: A design that arrives with j still missing stays single with probability 1/(j + 1), and these add to {{answer}}.
    solution: |
      Take the designs in order of first appearance. Suppose one has just arrived and j
      are still missing. It stays single exactly when all j turn up before it does again.

      Imagine opening packets for ever. Each of these j + 1 designs is equally likely to
      be the last of them to make its next appearance, so the chance is 1/(j + 1).

      As j runs from 0 to {{kinds - 1}}, the chances are {{[1 / k for k in range(1, kinds + 1)]}}.
      Their sum is {{answer}}.
    general: |
      With n equally likely designs, the mean number held just once at the end is 1 + 1/2 + … + 1/n.
    sanity: With two designs the second is always single and the first is half the time, which gives 3/2.
    steps:
      - question: What is the probability that you end with just one copy of the design that arrives last?
        kind: probability
        answer: 1
        why: You stop as soon as it arrives.
      - question: A new design arrives, and two are still missing. What is the probability that it is never repeated before you stop?
        kind: probability
        answer: 1/3
        why: Of these three designs, it must be the last to make its next appearance.
        topic: exchangeability
      - question: What is the expected number of designs with exactly one copy?
        unit: designs
        answer: harmonic(kinds)
        why: Add 1/(j + 1), as the number still missing, j, runs from 0 to {{kinds - 1}}.

  - id: half-pills-left
    title: Whole pills and halves
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: linearity-of-expectation
    difficulty: 5
    family: who-comes-last
    kind: number
    params:
      whole: 3..6
      halves: [2, 3, 4, 6]
    question: |
      A bottle holds {{whole}} whole pills and {{halves}} half pills. Each day you shake out one
      piece, all pieces being equally likely. If it is a half, you swallow it. If it
      is whole, you swallow half and put the other half back. What is the expected
      number of halves in the bottle just after you put back half of the last whole pill?
    answer: halves / (whole + 1) + harmonic(whole)
    unit: halves
    model: |
      big = whole
      small = halves
      while big > 0:
          if die(big + small) <= big:
              big -= 1
              small += 1
          else:
              small -= 1
      return small
    traps:
      - answer: halves / (whole + 1) + harmonic(whole) - 1
        name: off by one
        why: That leaves out the half that has just been put back.
      - answer: halves / (whole + 1) + 1
        name: case left out
        why: That forgets the halves of the earlier whole pills, which may also still be there.
    cue: It asks for an expected count of halves, each of which either lasts to the end or does not.
    hints:
      - Follow one particular half. Which other pieces decide whether it is still there at the end?
      - A half sits in the bottle with j whole pills. Of those j + 1 pieces, which is shaken out last?
      - Treat the original halves and the newly made ones separately.
    headline: A half outlasts j whole pills with probability 1/(j + 1); adding over the old and new halves gives {{answer}}.
    solution: |
      A half that shares the bottle with j whole pills lasts to the end if it would be
      the last of those j + 1 pieces to be shaken out. Other halves only delay matters.
      The pieces are interchangeable, so the chance is 1/(j + 1).

      Each of the {{halves}} original halves faces {{whole}} whole pills, and together they
      contribute {{halves}} × 1/{{whole + 1}} = {{halves / (whole + 1)}}.

      The new halves face from {{whole - 1}} whole pills down to none. Their chances are
      {{[1 / k for k in range(whole, 0, -1)]}}, with sum {{harmonic(whole)}}.

      The total is {{halves / (whole + 1)}} + {{harmonic(whole)}} = {{answer}}.
    general: |
      From w ≥ 1 whole pills and h halves, the mean is h/(w + 1) + 1 + 1/2 + … + 1/w.
    sanity: One whole pill and no halves gives exactly 1, the half just put back.
    steps:
      - question: Follow one of the original halves. What is the probability that it is still there when the last whole pill is split?
        kind: probability
        answer: 1 / (whole + 1)
        why: It must come out after all {{whole}} whole pills. Other halves only delay matters.
        topic: exchangeability
      - question: What is that probability for the half put back from the first pill that you split?
        kind: probability
        answer: 1 / whole
        why: It must outlast the {{whole - 1}} whole pills that remain.
      - question: What is the expected number of halves just after the last whole pill is split?
        unit: halves
        answer: halves / (whole + 1) + harmonic(whole)
        why: Add the chances of the original halves, and 1/{{whole}} + … + 1/2 + 1 for the new ones.

  - id: species-before-the-owl
    title: Waiting for the owl
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 4
    family: who-comes-last
    kind: number
    params:
      common: 2..4
      scarce: 2..5
      often: [4, 5, 9]
      sometimes: [2, 3]
    question: |
      Birds visit a pond one at a time, each of a species drawn independently. There
      are {{common}} species of duck, {{scarce}} of wader and one of owl. Each duck species is
      {{often}} times as likely as the owl, and each wader species {{sometimes}} times as likely as
      the owl. You watch until the first owl. What is the expected number of
      different species that you see, not counting the owl?
    answer: common * often / (often + 1) + scarce * sometimes / (sometimes + 1)
    unit: species
    model: |
      odds = repeat([1, often, sometimes], [1, common, scarce])
      seen = zeros(1 + common + scarce)
      while True:
          species = choice(range(1 + common + scarce), weights=odds)
          if species == 0:
              return sum(seen)
          seen[species] = 1
    traps:
      - answer: common * often + scarce * sometimes
        name: overlap counted twice
        why: That is the expected number of birds before the owl. Many are of a species already seen.
      - answer: (common + scarce) / 2
        name: weights ignored
        why: That would hold if every species were as rare as the owl.
    cue: It asks for an expected count of species, each of which is either seen in time or not.
    hints:
      - Do not condition on how long you wait. Take one species at a time.
      - To decide whether a given duck species comes before the owl, which visits can you ignore?
    headline: Each species races the owl, a duck winning {{often / (often + 1)}} of the time and a wader {{sometimes / (sometimes + 1)}}, so {{answer}}.
    solution: |
      A species is counted when it appears before the owl does. Ignore every bird but
      those two kinds. The first that remains is the duck with odds of {{often}} to 1, so a
      given duck species is seen with probability {{often / (often + 1)}}. For a wader it is
      {{sometimes / (sometimes + 1)}}.

      The indicators are strongly dependent, since a long wait helps them all, but their
      means add: {{common}} × {{often / (often + 1)}} + {{scarce}} × {{sometimes / (sometimes + 1)}} = {{answer}}.
    general: |
      In independent draws, the mean number of kinds seen before a kind with chance r is the sum of p/(p + r)
      over the chances p of the others.
    sanity: Each species is likelier than the owl, so you expect to see more than half of the {{common + scarce}}.
    steps:
      - question: What is the probability that a given duck species appears before the owl?
        kind: probability
        answer: often / (often + 1)
        why: Ignore all other birds. The odds are {{often}} to 1.
      - question: What is that probability for a given wader species?
        kind: probability
        answer: sometimes / (sometimes + 1)
        why: The odds are now {{sometimes}} to 1.
      - question: What is the expected number of species seen before the owl?
        unit: species
        answer: common * often / (often + 1) + scarce * sometimes / (sometimes + 1)
        why: Add one indicator for each species.
