set: core
problems:
  - id: monty-hall-many-doors
    title: Monty Hall with any number of doors
    classic: Monty Hall problem
    archetype: puzzle
    patterns: [bayes, symmetry]
    topic: bayes-rule
    difficulty: 2
    family: host-protocol
    follow_up: monty-hall-stand-in-host
    kind: probability
    params:
      doors: 3..7
      opened: 1..4
    where: opened <= doors - 2 and doors - opened < 6
    let:
      others: doors - 1 - opened
    question: |
      A prize is equally likely to be behind any of {{doors}} doors, and you pick one. The host,
      who knows where it is, always opens {{opened}} of the other doors, chosen at random from the
      empty ones. You then switch to {{"the only other closed door" if others == 1 else "one of the other closed doors, at random"}}. What is the
      probability that you win?
    answer: (doors - 1) / doors / others
    model: |
      prize = randint(0, doors - 1)
      to_open = opened
      shut = [1] * doors
      for door in shuffle(range(1, doors)):
          if door != prize and to_open > 0:
              shut[door] = 0
              to_open -= 1
      return choice(range(1, doors), weights=shut[1:]) == prize
    known:
      - {params: {doors: 3, opened: 1}, answer: 2/3}
      - {params: {doors: 1000, opened: 998}, answer: 999/1000}
    traps:
      - answer: 1 / (doors - opened)
        name: protocol ignored
        why: The closed doors are not alike. The host could never open yours, so its staying shut says nothing.
      - answer: 1 / doors
        name: evidence ignored
        why: That is the chance of winning if you stay.
    cue: The host's choice of doors depends on where the prize is.
    hints:
      - The host can always find enough empty doors. Does his doing so tell you anything about your own?
      - The rest of the probability is shared by the other doors that are still shut.
    headline: Your door keeps 1/{{doors}}, and the rest goes to the other closed {{"door" if others == 1 else "doors"}}, so switching wins {{answer}}.
    solution: |
      The host opens empty doors whether or not your pick is right, and treats the other doors alike. So your door
      still has probability 1/{{doors}}.

      With probability {{doors - 1}}/{{doors}} the prize is elsewhere, and then it must be behind
      {{"the one door" if others == 1 else "one of the doors"}} he left shut. Switching wins with probability
      ({{doors - 1}}/{{doors}}) ÷ {{others}} = {{answer}}.
    general: |
      With n doors, of which a knowing host opens k ≤ n − 2, switching wins with probability (n −
      1)/(n(n − 1 − k)).
    sanity: If he opened no doors, switching would give 1/{{doors}}. With three doors and one opened, the formula gives the familiar 2/3.

  - id: monty-hall-stand-in-host
    title: A host who may not know
    classic: Monty Hall problem
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 4
    family: host-protocol
    kind: probability
    params:
      doors: 4..7
      opened: 1..4
      knows: [1/3, 1/2, 2/3]
    where: doors - 3 <= opened <= doors - 2 and opened > 1
    let:
      others: doors - 1 - opened
      clear: knows + (1 - knows) * others / (doors - 1)
      away: (doors - 1) * clear
    question: |
      A prize is equally likely to be behind any of {{doors}} doors, and you pick one. The host
      always opens {{opened}} of the other doors. With probability {{knows}}, independently of where the
      prize is, he has been briefed on its place and chooses at random among the empty ones.
      Otherwise he chooses at random and may reveal the prize. You cannot tell whether he was briefed.

      The doors he opens are all empty. What is the probability that the prize is behind
      the door you picked?
    answer: 1 / (1 + away)
    model: |
      prize = randint(0, doors - 1)
      briefed = flip(knows)
      to_open = opened
      for door in shuffle(range(1, doors)):
          if to_open > 0 and not (briefed and door == prize):
              given(door != prize)
              to_open -= 1
      return prize == 0
    traps:
      - answer: knows / doors + (1 - knows) / (doors - opened)
        name: evidence ignored
        why: That averages over the two hosts with their prior weights. Empty doors make the briefed host likelier.
      - answer: 1 / doors
        name: protocol ignored
        why: That holds only for a host who always knows.
      - answer: 1 / (doors - opened)
        name: protocol ignored
        why: That holds only for a host who always guesses.
    cue: What the open doors mean depends on how they were chosen, and that is itself uncertain.
    hints:
      - If your door is right, how likely is it that he opens only empty doors?
      - If your door is wrong, find the same chance for each kind of host, and average.
    steps:
      - question: |
          Suppose your door is wrong and the host was not briefed. What is the probability that he
          opens only empty doors?
        kind: probability
        answer: others / (doors - 1)
        why: |
          Of the {{doors - 1}} other doors he leaves {{others}} shut, and the prize must be there.
      - question: |
          Suppose only that your door is wrong. What is the probability that he opens only empty
          doors?
        kind: probability
        answer: clear
        why: |
          Average 1 for a briefed host and {{others / (doors - 1)}} for one who guesses.
      - question: |
          Given that the opened doors are empty, what is the probability that your door has the
          prize?
        kind: probability
        answer: 1 / (1 + away)
        why: |
          If you are right, empty doors are certain. So the weights are 1 and {{doors - 1}} ×
          {{clear}}.
    headline: Empty doors are certain if you are right and have chance {{clear}} if you are wrong, which gives {{answer}}.
    solution: |
      If your door hides the prize, either host opens only empty doors.

      If it does not, a briefed host still does. A guessing host does so when the prize is among the doors he
      leaves, {{others}} out of {{doors - 1}}. Together that is {{knows}} + {{1 - knows}} × {{others}}/{{doors - 1}} = {{clear}}.

      The odds against your door go from {{doors - 1}} to {{doors - 1}} × {{clear}} = {{away}}. Its probability is
      1/(1 + {{away}}) = {{answer}}.
    general: |
      With n doors, k opened and a host who is briefed with chance b, your door has probability 1/(n
      − (1 − b)k).
    sanity: It lies between 1/{{doors}}, for a host who always knows, and 1/{{doors - opened}}, for one who always guesses.

  - id: monty-hall-favourite-door
    title: A host with a favourite door
    classic: Monty Hall problem
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 3
    family: host-protocol
    kind: probability
    params:
      lean: [2/3, 3/4, 4/5, 9/10]
      shown: [2, 3]
    let:
      free: lean if shown == 3 else 1 - lean
    question: |
      A prize is equally likely to be behind door 1, 2 or 3, and you pick door 1. The host
      knows where it is and always opens an empty door other than yours. When he has a choice,
      he opens door 3 with probability {{lean}}. Today he opens door {{shown}}. What is the
      probability that the prize is behind door 1?
    answer: free / (1 + free)
    model: |
      prize = die(3)
      if prize == 1:
          door = 3 if flip(lean) else 2
      else:
          door = 5 - prize
      given(door == shown)
      return prize == 1
    known:
      - {params: {lean: 1/2, shown: 3}, answer: 1/3}
    traps:
      - answer: 1/3
        name: protocol ignored
        why: That is the average over both doors he might open. With an uneven host, which one he opens matters.
      - answer: 1/2
        name: assumed equally likely
        why: He is not equally likely to open door {{shown}} in the two remaining cases.
    cue: You are told the rule by which the host chose what to reveal.
    hints:
      - For each place the prize could be, how likely is he to open door {{shown}}?
      - The priors are equal, so the posteriors are in the ratio of those likelihoods.
    steps:
      - question: |
          If the prize is behind door 1, what is the probability that he opens door {{shown}}?
        kind: probability
        answer: free
        why: |
          Both other doors are empty, so he follows his habit.
      - question: |
          If the prize is behind door {{5 - shown}}, what is the probability that he opens door
          {{shown}}?
        kind: probability
        answer: 1
        why: |
          He can open neither your door nor the prize's.
      - question: |
          Given that he opens door {{shown}}, what is the probability that the prize is behind door
          1?
        kind: probability
        answer: free / (1 + free)
        why: |
          The priors are equal, so the odds are {{free}} to 1.
    headline: The likelihoods are {{free}} for your door and 1 for the other, so yours has chance {{answer}}.
    solution: |
      If the prize is behind door 1 he has a choice, and opens door {{shown}} with probability {{free}}. If it is behind
      door {{5 - shown}} he is forced to open door {{shown}}. If it is behind door {{shown}} he never opens it.

      The priors are equal, so door 1 has probability ({{free}})/({{free}} + 1) = {{answer}}.
    general: If he opens this door with chance q when he has a choice, your door has probability q/(1 + q).
    sanity: An even-handed host gives 1/3. No preference can take it above 1/2, so switching never hurts.

  - id: three-doors-three-hosts
    title: Three doors and three hosts
    archetype: puzzle
    topic: bayes-rule
    family: host-protocol
    classic: Monty Hall problem
    patterns: [bayes]
    difficulty: 2
    minutes: 5
    params:
      q: [1/5, 1/4, 1/3, 2/5, 3/5, 3/4]
    question: |
      A car is equally likely to be behind any of three doors, and goats are behind the others. You
      pick one. The host opens a different door, shows a goat, and offers you the other closed door.
      You know which rule he follows.
    parts:
      - question: |
          He knows where the car is, and always shows a goat and makes the offer, choosing at random
          if he has a choice. What is the probability that switching wins?
        kind: probability
        answer: 2/3
        model: |
          car = die(3)
          opened = randint(2, 3) if car == 1 else 5 - car
          return 5 - opened == car
        traps:
          - answer: 1/2
            name: protocol ignored
            why: He could never open your door, so the two closed doors are not alike.
        solution: |
          He shows a goat whether or not you are right, so your door stays at 1/3. Switching wins
          otherwise, which is {{answer}}.
      - question: |
          Suppose instead that he does not know, and always opens one of the other two doors at
          random. It happened to show a goat. What is the probability that switching wins?
        kind: probability
        answer: 1/2
        model: |
          car, opened = die(3), randint(2, 3)
          given(opened != car)
          return 5 - opened == car
        traps:
          - answer: 2/3
            name: protocol ignored
            why: This host might have shown the car. That he did not is evidence that you have it.
        solution: |
          A goat is certain if you are right, and has chance 1/2 if you are wrong. The weights are
          1/3 and 2/3 × 1/2, so switching wins with probability {{answer}}.
      - question: |
          Suppose instead that he knows, and always shows a goat and makes the offer if you picked
          the car. If you did not, he does so with probability {{q}}, and otherwise ends the game.
          Given the offer, what is the probability that switching wins?
        kind: probability
        answer: 2 * q / (1 + 2 * q)
        model: |
          car = die(3)
          given(car == 1 or flip(q))
          return car != 1
        traps:
          - answer: 2 * q / 3
            name: joint for conditional
            why: That is the chance of a wrong pick and an offer. Divide by the chance of an offer.
          - answer: 2/3
            name: protocol ignored
            why: The offer itself is now evidence that your pick is right.
        solution: |
          The weights are 1/3 for a right pick and 2/3 × {{q}} for a wrong one. The second is
          {{answer}} of their sum.
    cue: The same sight comes about by different rules, so its likelihood differs.
    hints:
      - How likely is what you saw if your pick is right?
      - How likely is it if your pick is wrong?
    headline: The odds for switching start at 2 to 1, and the host's rule sets the likelihood ratio.
    general: |
      If the offer comes with chance r after a right pick and w after a wrong one, switching wins
      with probability 2w/(r + 2w).
    sanity: A host who makes the offer only when you have the car makes switching a sure loss.

  - id: guard-names-a-prisoner
    title: What the guard's answer is worth
    archetype: puzzle
    topic: bayes-rule
    family: host-protocol
    classic: three prisoners problem
    patterns: [bayes]
    difficulty: 3
    kind: probability
    cases:
      - {a: 1/3, b: 1/3, c: 1/3}
      - {a: 1/2, b: 1/3, c: 1/6}
      - {a: 1/4, b: 1/4, c: 1/2}
      - {a: 1/6, b: 1/3, c: 1/2}
      - {a: 1/5, b: 1/2, c: 3/10}
      - {a: 2/5, b: 1/2, c: 1/10}
    question: |
      Exactly one of three prisoners has been pardoned: Ali with probability {{a}}, Bo with {{b}}
      and Cy with {{c}}. Ali asks the guard, who knows, to name one of the other two who has not
      been. The guard always does so truthfully, and tosses a fair coin if he has a choice. He names
      Bo. What is the probability that Ali has been pardoned?
    answer: a / (a + 2 * c)
    model: |
      pardoned = choice([0, 1, 2], weights=[a, b, c])
      named = randint(1, 2) if pardoned == 0 else 3 - pardoned
      given(named == 1)
      return pardoned == 0
    traps:
      - answer: a / (a + c)
        name: protocol ignored
        why: |
          That uses only that Bo is out. The guard is twice as likely to name Bo if Cy is pardoned
          as if Ali is.
      - answer: a
        name: evidence ignored
        why: Ali's chance stays put only if Bo and Cy started equal.
    cue: You are told the rule by which the guard chose what to reveal.
    hints:
      - For each prisoner who might be pardoned, how likely is the guard to say "Bo"?
      - Multiply each prior by that chance.
    steps:
      - question: What is the probability that Ali is pardoned and the guard names Bo?
        kind: probability
        answer: a / 2
        why: The guard then has a choice, and tosses his coin.
      - question: What is the probability that Cy is pardoned and the guard names Bo?
        kind: probability
        answer: c
        why: The guard then has no choice.
      - question: Given that he names Bo, what is the probability that Ali is pardoned?
        kind: probability
        answer: a / (a + 2 * c)
        why: Those are the only two ways to hear that name.
    headline: Weigh {{a / 2}} for Ali against {{c}} for Cy, which gives {{answer}}.
    solution: |
      The guard says "Bo" with probability 1/2 if Ali is pardoned, never if Bo is, and always if Cy
      is.

      So the weights are {{a / 2}} for Ali and {{c}} for Cy, and Ali's share is {{answer}}. This is
      Monty Hall, with Ali as the door that was picked.
    general: With priors a, b and c, Ali's chance becomes a/(a + 2c). That equals a exactly when b = c.
    sanity: With equal priors Ali stays at 1/3, and Cy rises to 2/3.
