set: core
problems:
  - id: shuffle-that-always-moves
    title: A shuffle that is off by one
    archetype: puzzle
    patterns: []
    topic: sampling-algorithms
    difficulty: 2
    family: biased-shuffle
    kind: probability
    classic: Sattolo's algorithm
    params:
      n: 5..10
      place: 2..3
    question: |
      A program shuffles {{n}} cards. For i from {{n}} down to 2, it swaps the card in position i with the one
      in a position chosen uniformly from 1 to i − 1, independently. What is the probability that the card
      which starts in position 1 ends in position {{place}}?
    answer: 1 / (n - 1)
    model: |
      at = 1
      for i in range(n, 1, -1):
          j = randint(1, i - 1)
          at = i if at == j else j if at == i else at
      return at == place
    traps:
      - answer: 1 / n
        name: assumed equally likely
        why: That is what a correct shuffle gives. Here the card can never finish where it began.
      - answer: 1 / (place - 1)
        name: joint for conditional
        why: That assumes that the card is still in position 1 when i reaches {{place}}.
    hints:
      - Once the card is swapped into position i, can it move again?
      - It must be passed over for every i above {{place}}, and then be picked. Watch the product cancel.
    headline: It is passed over until i = {{place}} and then picked, and the product telescopes to {{answer}}.
    solution: |
      Position i is never touched after its own step. So the card must stay in position 1 until i = {{place}},
      and be picked then.

      It is passed over at step i with probability (i − 2)/(i − 1). From i = {{n}} down to {{place + 1}} these
      multiply to {{place - 1}}/{{n - 1}}. Multiplying by its chance of being picked at i = {{place}} leaves
      {{answer}}.

      The correct Fisher-Yates shuffle draws from 1 to i, so that a card can stay where it is.
    general: |
      This shuffle gives a uniformly random single cycle. Only (n − 1)! orders can occur, and each card is
      equally likely to end anywhere but where it began.
    sanity: With two cards it always swaps them, and the formula gives 1.

  - id: shuffle-by-small-random-keys
    title: Shuffling by sorting
    archetype: puzzle
    patterns: []
    topic: sampling-algorithms
    difficulty: 3
    family: biased-shuffle
    kind: probability
    params:
      n: 3..5
      keys: [3, 4, 6]
    let:
      total: sum(j^(n - 1) for j in range(1, keys + 1))
    question: |
      To shuffle {{n}} songs, a player gives each an independent whole number, uniform from 1 to {{keys}}, and
      sorts them with the lowest number first. Songs with equal numbers keep their original order. What is the
      probability that the song which was first is still first?
    answer: total / keys^n
    model: |
      numbers = die(keys, size=n)
      return argmin(numbers) == 0
    traps:
      - answer: 1 / n
        name: ties mishandled
        why: That would hold if numbers never tied. The first song wins every tie.
      - answer: ((keys + 1) / (2 * keys))^(n - 1)
        name: assumed independence
        why: That treats its contests with the other songs as independent. They all depend on its own number.
    hints:
      - Suppose that you knew the first song's number. What must the others get?
      - Average that chance over its {{keys}} possible numbers.
    steps:
      - question: Given that the first song gets the number 2, what is the probability that it stays first?
        kind: probability
        answer: ((keys - 1) / keys)^(n - 1)
        why: Each other song must get 2 or more, since a tie does no harm.
      - question: Given that it gets {{keys}}, what is that probability?
        kind: probability
        answer: 1 / keys^(n - 1)
        why: All the others must get {{keys}} too.
      - question: What is the probability that it stays first?
        kind: probability
        answer: total / keys^n
        why: Average such chances over its {{keys}} numbers.
    headline: It needs every other number to be at least its own, and averaging over its number gives {{answer}}.
    solution: |
      The first song stays first when no other number is lower. If j of the {{keys}} values are at least its
      own, that has probability (j/{{keys}})^{{n - 1}}.

      Each j from 1 to {{keys}} is equally likely. The powers {{[j^(n - 1) for j in range(1, keys + 1)]}} add
      to {{total}}, and dividing by {{keys}}^{{n}} gives {{answer}}.
    general: |
      With n items and m keys, the first stays first with probability Σ j^(n − 1)/m^n, for j from 1 to m. That
      is about 1/n + 1/(2m) when m is large.
    sanity: It exceeds the fair 1/{{n}}. With a single key it would be 1, as nothing would move.

  - id: swap-with-any-position
    title: The naive shuffle
    archetype: puzzle
    patterns: []
    topic: sampling-algorithms
    difficulty: 4
    family: biased-shuffle
    kind: probability
    classic: naive shuffle
    symbols: [n]
    params:
      n: 2..12
    question: |
      A program shuffles {{n}} cards, where n ≥ 2. For i from 1 up to {{n}}, it swaps the card in position i
      with the one in a position chosen uniformly from all {{n}}, independently. That may be position i
      itself. What is the probability that the card which starts in the last position ends in the first?
    answer: 2 * (1 - 1/n)^(n - 1) / n
    model: |
      at = n
      for i in range(1, n + 1):
          j = die(n)
          at = i if at == j else j if at == i else at
      return at == 1
    traps:
      - answer: 1 / n
        name: assumed equally likely
        why: That is what a correct shuffle gives. This one does not make all orders equally likely.
      - answer: (1 - 1/n)^(n - 1) / n
        name: case left out
        why: That is one route. The card can get there at the first step or at the last.
    hints:
      - Follow that one card. If it is picked at step i, where does it go, and where can it go after that?
      - It can reach position 1 only at the first step or at the last.
    steps:
      - question: What is the probability that the card is picked at step 1 and never picked again?
        answer: (1 - 1/n)^(n - 1) / n
        why: Each step picks its position with probability 1/n.
      - question: |
          Suppose that it is first picked at a step i between 2 and n − 1. What is the probability that it
          ends in position 1?
        symbols: []
        answer: 0
        why: It goes to position i, whose turn is then over. Any later pick takes it to a later position.
      - question: |
          What is the probability that it is never picked before the last step, and is then swapped into
          position 1?
        answer: (1 - 1/n)^(n - 1) / n
        why: It is passed over n − 1 times, and its own swap must then choose position 1.
      - question: What is the probability that it ends in position 1?
        answer: 2 * (1 - 1/n)^(n - 1) / n
        why: Add the two routes.
    headline: It gets there at the first step and stays, or waits for the last step and jumps, so {{answer}}.
    solution: |
      Follow the last card. If it is picked at a step i before the last, it moves to position i, whose turn is
      then over. From there it can only be picked again, which takes it to a later position.

      So there are two routes to position 1. It is picked at step 1 and passed over in the other n − 1 steps.
      Or it is passed over in the first n − 1, and its own swap chooses position 1.

      Each has probability (1 − 1/n)^(n − 1)/n, so the total is {{answer}}.
    general: For large n this is about 2/e ≈ 0.74 times the fair 1/n, so the bias does not fade in a big deck.
    sanity: Two cards give the fair 1/2. Three give 8/27, just under 1/3.

  - id: explain-design-a-shuffle
    title: Shuffling correctly
    archetype: puzzle
    patterns: []
    topic: sampling-algorithms
    difficulty: 3
    family: biased-shuffle
    kind: explain
    classic: Fisher-Yates shuffle
    minutes: 4
    question: |
      A colleague shuffles n items by going through the positions in turn, and swapping each with a position
      chosen uniformly from all n. Show that this cannot be fair for n = 3. Design a shuffle that is fair,
      prove it, and say how you would test the code.
    points:
      - There are 27 equally likely sequences of choices, which cannot be shared equally among 6 orders.
      - Swap position i only with a uniform choice among the positions not yet fixed, including i itself.
      - That has n! equally likely sequences of choices, and each gives a different order.
      - It works in place, in time proportional to n.
      - Test a small n by counting how often each whole order appears, exhaustively or with a chi-squared test.
    hints:
      - Count the equally likely ways in which the program can run, and the orders that it can give.
    headline: |
      27 runs cannot split evenly over 6 orders. Swap each position only with those not yet fixed, and runs
      match orders one to one.
    solution: |
      With three items the program makes three choices of three, so every order has a probability that is a
      multiple of 1/27. None can be 1/6. In fact three orders get 4/27 and three get 5/27.

      The Fisher-Yates shuffle swaps position i with a uniform choice from i to n. Position 1 gets any of n
      items, position 2 any of the remaining n − 1, and so on. Each order comes from exactly one sequence of
      choices, so it has probability 1/n!.

      To test it, I would feed in every sequence of choices for three or four items, and check that each order
      appears once. Then I would run it with the real generator and apply a chi-squared test to the counts of
      the orders. Checking each item's position is not enough, since a random rotation passes that.
    general: |
      For every n ≥ 3, n! does not divide n^n, since n − 1 shares no factor with n. So swapping with any
      position is always biased.
    sanity: |
      With two items the faulty method has 4 runs and 2 orders, and happens to be fair, so a test of that size
      misses the fault.
