set: core
problems:
  - id: draw-after-unseen-discards
    title: Drawing late
    archetype: puzzle
    patterns: [symmetry]
    topic: puzzles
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
        name: conditional for marginal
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
    sanity: If {{tickets}} people each drew one, their chances would have to add to the {{winners}} prizes, and they do.

  - id: strictly-higher-roll
    title: Beating a friend's roll
    archetype: puzzle
    patterns: [symmetry, complement]
    topic: puzzles
    difficulty: 1
    family: swap-the-players
    kind: probability
    params:
      sides: [4, 6, 8, 10, 12, 20]
    question: |
      You and a friend each roll a fair die with faces 1 to {{sides}}. What is the
      probability that your number is strictly higher?
    answer: (1 - 1/sides) / 2
    model: |
      return die(sides) > die(sides)
    traps:
      - answer: 1/2
        name: ties ignored
        why: The two of you are equally likely to win, but some games are ties.
      - answer: (1 + 1/sides) / 2
        name: ties counted as wins
        why: That is the chance that your number is higher or equal.
    cue: The two players roll identical dice, so swapping them changes nothing.
    hints:
      - Which of you is more likely to win?
      - What is the chance of a tie?
    headline: Take out the 1/{{sides}} chance of a tie and halve the rest, {{answer}}.
    solution: |
      Whatever your friend rolls, you tie with probability 1/{{sides}}. So somebody wins with
      probability {{1 - 1/sides}}.

      Swapping the dice turns each of your wins into a loss, so wins and losses are equally
      likely. Your share is half of {{1 - 1/sides}}, which is {{answer}}.
    sanity: With two faces you win only with a 2 against a 1, and the formula gives 1/4.

  - id: mixed-dice-divisible-total
    title: One die settles the remainder
    archetype: puzzle
    patterns: [symmetry]
    topic: puzzles
    difficulty: 2
    family: last-draw-decides
    kind: probability
    params:
      dice: [3, 5, 7]
      sides: [5, 7]
      divisor: [3, 4, 6]
    question: |
      You roll {{dice}} fair dice with faces 1 to {{sides}}, and one fair die with faces 1 to 12.
      What is the probability that the total of all {{dice + 1}} dice is a multiple of {{divisor}}?
    answer: 1 / divisor
    model: |
      total = die(12)
      for i in range(dice):
          total += die(sides)
      return total % divisor == 0
    traps:
      - answer: 1/12
        name: case left out
        why: That allows just one face of the big die to complete a multiple. There are {{12 / divisor}} that do.
    cue: Only a remainder matters, and one of the dice treats all remainders alike.
    hints:
      - You may look at the dice in any order. Which would you leave until last?
      - Suppose the small dice add to 10. How many faces of the big die work? What if they add to 11?
    headline: Whatever the small dice show, {{12 / divisor}} of the big die's 12 faces complete a multiple, so {{answer}}.
    solution: |
      Roll the small dice first, and call their total s. The big die then makes the total
      one of s + 1, …, s + 12, all equally likely.

      Any 12 consecutive numbers include exactly {{12 / divisor}} multiples of {{divisor}}. The chance is
      {{12 / divisor}}/12 = {{answer}} for every s, so it is {{answer}} overall.
    sanity: The same argument fits each of the {{divisor}} remainders, and those chances add to 1.

  - id: cards-ahead-of-first-ace
    title: Cards before the first ace
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: puzzles
    difficulty: 2
    family: equal-gaps
    kind: number
    follow_up: card-after-first-ace
    params:
      cards: [20, 24, 32, 40, 52]
      aces: 3..6
    where: cards < 52 or aces == 4
    let:
      others: cards - aces
    question: |
      A well-shuffled pack of {{cards}} cards holds {{aces}} aces. You turn cards over from the
      top until you reach an ace. What is the expected number of cards that come
      before it, not counting the ace?
    answer: others / (aces + 1)
    model: |
      before = 0
      while die(cards - before) > aces:
          before += 1
      return before
    known:
      - params: {cards: 52, aces: 4}
        answer: 48/5
    traps:
      - answer: (cards + 1) / (aces + 1)
        name: off by one
        why: That counts the ace as well.
      - answer: others / aces
        name: with replacement assumed
        why: That would hold if each card were shuffled back in. Without that, the aces get steadily likelier.
    cue: A few special cards cut a shuffled pack into stretches, and none of the stretches is special.
    hints:
      - Into how many stretches, some perhaps empty, do the aces cut the pack?
      - Look only at one ordinary card and the aces. How likely is it to come first among them?
    headline: The aces cut the other {{others}} cards into {{aces + 1}} stretches of equal mean, so {{answer}}.
    solution: |
      Take one card that is not an ace. It and the {{aces}} aces are in a uniformly random order,
      so it comes before all of them with probability 1/{{aces + 1}}.

      There are {{others}} such cards. Adding an indicator for each gives
      {{others}} × 1/{{aces + 1}} = {{answer}}. The same mean holds between any two successive aces, and
      after the last.
    sanity: With a single ace, half of the other cards come before it on average.

  - id: card-after-first-ace
    title: The card after the first ace
    archetype: puzzle
    patterns: [symmetry]
    topic: puzzles
    difficulty: 3
    family: equal-gaps
    kind: probability
    params:
      cards: [20, 24, 32, 40, 52]
      aces: 3..6
    where: cards < 52 or aces == 4
    question: |
      A well-shuffled pack of {{cards}} cards holds {{aces}} aces. You turn cards over from the
      top until you reach an ace, and then turn over one more. Before you start, what
      is the probability that this extra card will also be an ace?
    answer: aces / cards
    model: |
      left = cards
      while die(left) > aces:
          left -= 1
      return die(left - 1) <= aces - 1
    traps:
      - answer: (aces - 1) / (cards - 1)
        name: selection ignored
        why: That removes one ace and nothing else. Every card before it was a non-ace, and those have gone too.
    cue: It is about the stretch between two special cards in a shuffle, which is like any other stretch.
    hints:
      - The aces cut the other cards into stretches. Which stretch must be empty?
      - Swapping two stretches gives an equally likely pack. Which stretch is easiest to think about?
    headline: The stretch after the first ace is as likely to be empty as the one before it, so {{answer}}.
    solution: |
      The aces cut the other cards into {{aces + 1}} stretches. The extra card is an ace when the
      second stretch, between the first two aces, is empty.

      Swapping the first and second stretches pairs off equally likely packs. So the second
      is empty just as often as the first, and the first is empty when the top card is an
      ace. That has probability {{answer}}.
    sanity: With two aces in n cards they must be neighbours, and n − 1 of the C(n, 2) placings give 2/n.

  - id: lost-boarding-pass
    title: The lost boarding pass
    classic: airplane seat problem
    archetype: puzzle
    patterns: [symmetry, first-step]
    topic: puzzles
    difficulty: 3
    family: interchangeable-seats
    kind: probability
    follow_up: lost-boarding-pass-displaced
    params:
      seats: 6..11
      behind: 0..3
    let:
      turn: seats - behind
    question: |
      The {{seats}} passengers of a full {{seats}}-seat plane board one at a time. The first has
      lost his boarding pass and takes any of the {{seats}} seats uniformly at random. Each
      of the others takes their own seat if it is free, and otherwise a uniformly
      random free one. You are number {{turn}} in the queue. What is the probability that
      you get your own seat?
    answer: (behind + 1) / (behind + 2)
    model: |
      taken = zeros(seats)
      taken[randint(0, seats - 1)] = 1
      for passenger in range(1, turn - 1):
          seat = passenger
          while taken[seat]:
              seat = randint(0, seats - 1)
          taken[seat] = 1
      return not taken[turn - 1]
    known:
      - params: {seats: 100, behind: 0}
        answer: 1/2
    traps:
      - answer: 1 - 1/seats
        name: case left out
        why: That is the chance that the first passenger misses your seat. Someone he displaces may still take it.
      - answer: 1/2
        name: special case for general
        why: One half is the answer for the last passenger only. Earlier ones do better.
    cue: Anyone choosing at random treats all the free seats alike, whoever owns them.
    hints:
      - When your turn comes, which seats could possibly still be free?
      - Consider the first passenger's seat, yours, and those of anyone behind you. How many of them are taken?
    headline: Exactly one of {{behind + 2}} interchangeable seats has gone when you board, so yours is free with probability {{answer}}.
    solution: |
      When you board, the seat of everyone ahead of you but the first passenger is taken,
      either by its owner or before the owner arrived. That accounts for {{turn - 2}} of the
      {{turn - 1}} seats in use.

      So just one of the other {{behind + 2}} is taken. These belong to the first passenger, to
      you and to anyone behind you. Nobody so far has had a reason to prefer one of them, so
      each is equally likely to be the one.

      Yours is free with probability 1 − 1/{{behind + 2}} = {{answer}}.
    sanity: The second passenger would get 1 − 1/{{seats}}, since only the first can take that seat.

  - id: lost-boarding-pass-displaced
    title: How many sit in the wrong seat
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: puzzles
    difficulty: 4
    family: interchangeable-seats
    kind: number
    params:
      seats: 6..11
    question: |
      The {{seats}} passengers of a full {{seats}}-seat plane board one at a time. The first has
      lost his boarding pass and takes any of the {{seats}} seats uniformly at random. Each
      of the others takes their own seat if it is free, and otherwise a uniformly
      random free one. What is the expected number of passengers, the first included,
      who end up in a seat that is not theirs?
    answer: harmonic(seats - 1)
    model: |
      taken = zeros(seats)
      seat = randint(0, seats - 1)
      taken[seat] = 1
      wrong = 0 + (seat != 0)
      for passenger in range(1, seats):
          seat = passenger
          while taken[seat]:
              seat = randint(0, seats - 1)
          taken[seat] = 1
          wrong += seat != passenger
      return wrong
    traps:
      - answer: harmonic(seats)
        name: edge cases ignored
        why: That counts the first passenger as always wrong. He picks his own seat 1 time in {{seats}}.
      - answer: harmonic(seats) - 1
        name: case left out
        why: That leaves out the first passenger.
    cue: Anyone choosing at random treats all the free seats alike, which fixes each passenger's chance.
    hints:
      - Find each passenger's chance of being in the wrong seat.
      - When a passenger with j people behind her boards, just one seat is taken out of hers, theirs and the first passenger's.
    headline: A passenger with j people behind is displaced with probability 1/(j + 2); with the first passenger's share that makes {{answer}}.
    solution: |
      Take a passenger other than the first, with j people behind her. When she boards,
      exactly one of j + 2 seats is taken: the first passenger's, hers and those j. Nobody
      has had a reason to prefer any of these, so it is hers with probability 1/(j + 2).

      From the back of the queue forwards these chances are 1/2, 1/3, …, 1/{{seats}}. The first
      passenger is wrong with probability 1 − 1/{{seats}}.

      Adding the indicators, the 1/{{seats}} cancels and leaves
      1 + 1/2 + … + 1/{{seats - 1}} = {{answer}}.
    sanity: With two seats both are right or both are wrong, with equal chance, which gives 1.

  - id: tests-until-faults-are-known
    title: Testing until you know
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: puzzles
    difficulty: 4
    family: equal-gaps
    kind: number
    params:
      dead: 2..4
      live: 3..6
    let:
      total: dead + live
      spare_live: live / (dead + 1)
      spare_dead: dead / (live + 1)
    question: |
      You know that exactly {{dead}} of {{total}} identical-looking batteries are dead. You test
      them one at a time in random order, and stop as soon as you can tell which are
      the dead ones, whether by testing or by deduction. What is the expected number
      of tests?
    answer: total - spare_live - spare_dead
    model: |
      dead_left = dead
      live_left = live
      tests = 0
      while dead_left > 0 and live_left > 0:
          tests += 1
          if die(dead_left + live_left) <= dead_left:
              dead_left -= 1
          else:
              live_left -= 1
      return tests
    traps:
      - answer: total - spare_live
        name: case left out
        why: That tests until the last dead battery is found. You can also stop once all the live ones are.
      - answer: total - 1
        name: worst case for mean
        why: That is the most that you could ever need.
    cue: The order is a shuffle, so any battery is equally likely to be last among a given group.
    hints:
      - Count the batteries that you never test.
      - A live battery goes untested exactly when it comes after every dead one. And a dead battery?
    headline: On average {{spare_live}} live and {{spare_dead}} dead batteries go untested, so the tests number {{answer}}.
    solution: |
      Lay the batteries out in testing order. You stop when all those left are of one kind,
      so the untested ones are the final run of the row.

      A live battery is in that run when it follows every dead one. It is equally likely
      to take any rank in that group of {{dead + 1}}, so the chance is 1/{{dead + 1}}. Likewise a dead battery is
      untested with probability 1/{{live + 1}}.

      The expected number of tests is {{total}} − {{live}}/{{dead + 1}} − {{dead}}/{{live + 1}} = {{answer}}.
    sanity: One dead and one live battery give 2 − 1/2 − 1/2 = 1 test.

  - id: first-flavour-to-run-out
    title: Which flavour runs out first
    archetype: puzzle
    patterns: [symmetry]
    topic: puzzles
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
    sanity: With equal numbers of each flavour, each case is 1/3 × 1/2 and the total is 1/3.

  - id: rivals-meet-in-a-knockout
    title: Will the twins meet?
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: puzzles
    difficulty: 3
    family: swap-the-players
    kind: probability
    params:
      players: [5, 6, 8, 10, 12, 16, 20]
    question: |
      A chess club's {{players}} members, two of whom are twins, play a knockout. For each
      game, two of the players still in are chosen uniformly at random, each wins with
      probability 1/2, and the loser goes out. Games go on until one player is left.
      What is the probability that the twins play each other?
    answer: 2 / players
    model: |
      # While both twins are in, they are players 1 and 2.
      for still_in in range(players, 1, -1):
          white = die(still_in)
          black = die(still_in - 1)
          black += black >= white
          if white <= 2 and black <= 2:
              return True
          loser = white if flip() else black
          if loser <= 2:
              return False
      return False
    traps:
      - answer: 1 / comb(players, 2)
        name: case left out
        why: That is the chance that they meet in the very first game.
      - answer: 1 / players
        name: order counted twice
        why: That divides the games by ordered pairs of players. A game between A and B is also one between B and A.
    cue: Nothing in the rules tells the twins apart from any other pair of players.
    hints:
      - How many games are played in all?
      - No pair meets twice, and no pair is likelier to meet than another.
    headline: The {{players - 1}} games are spread evenly over {{comb(players, 2)}} pairs, so {{answer}}.
    solution: |
      Each game removes one player, so there are exactly {{players - 1}} games, each between a
      different pair.

      There are C({{players}}, 2) = {{comb(players, 2)}} pairs, and the rules treat them alike, so all have
      the same chance p of meeting. Their indicators add to the number of games, so
      {{comb(players, 2)}}p = {{players - 1}} and p = {{answer}}.
    sanity: With only two members the formula gives 1, as it must.

  - id: early-rolls-given-the-total
    title: Sharing out a known total
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: puzzles
    difficulty: 2
    family: equal-shares
    kind: number
    params:
      rolls: [4, 5]
      first: [2, 3]
      shift: [-4, -3, 3, 4]
    let:
      total: floor(7 * rolls / 2) + shift
    question: |
      A fair six-sided die is rolled {{rolls}} times. You are told only that the rolls add
      to {{total}}. What is the expected sum of the first {{first}} rolls?
    answer: first * total / rolls
    model: |
      early = sum(die(size=first))
      late = sum(die(size=rolls - first))
      given(early + late == total)
      return early
    traps:
      - answer: 7 * first / 2
        name: condition ignored
        why: That is the mean before you hear the total, which is evidence about every roll.
      - answer: total - 7 * (rolls - first) / 2
        name: condition ignored
        why: That keeps the remaining rolls at their usual mean. The news about the total applies to them equally.
    cue: The information given is a total, which treats every roll alike.
    hints:
      - Does the total say more about the first roll than about the last?
      - The {{rolls}} conditional means are equal. What must they add to?
    headline: Each roll has conditional mean {{total / rolls}}, so {{first}} of them have {{answer}}.
    solution: |
      Reordering the rolls changes neither their probability nor their total. So, given
      the total, every roll has the same mean m.

      The rolls add to {{total}}, so their means do too: {{rolls}}m = {{total}} and m = {{total / rolls}}.
      The first {{first}} have expected sum {{first}} × {{total / rolls}} = {{answer}}.
    sanity: A total of {{6 * rolls}} would give {{6 * first}}, which is right, since every roll must then be a six.

  - id: squared-length-after-truncation
    title: Truncating a random direction
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: puzzles
    difficulty: 3
    family: equal-shares
    kind: number
    params:
      dimensions: [5, 8, 10, 12]
      kept: 2..4
      length: [2, 3]
    question: |
      A vector in {{dimensions}} dimensions has length {{length}}, and its direction is uniformly random.
      You keep its first {{kept}} coordinates and set the rest to zero. What is the expected
      squared length of the result?
    answer: length^2 * kept / dimensions
    model: |
      cloud = normal(size=dimensions)
      vector = cloud * length / sqrt(sum(cloud * cloud))
      return sum(vector[:kept] ** 2)
    traps:
      - answer: (length * kept / dimensions)^2
        name: wrong quantity
        why: That shares the length among the coordinates. It is the squared length that they add up to.
      - answer: length * kept / dimensions
        name: scale not squared
        why: The squared coordinates add to {{length^2}}, not {{length}}.
    cue: A uniformly random direction favours no coordinate axis.
    hints:
      - No integral is needed. What do the squares of all the coordinates add to?
      - Does any coordinate have a larger mean square than another?
    headline: The {{dimensions}} coordinates share a squared length of {{length^2}} equally, so {{kept}} of them hold {{answer}}.
    solution: |
      The squares of the coordinates always add to {{length}}² = {{length^2}}. Swapping two axes leaves
      a uniform direction uniform, so every square has the same mean, {{length^2 / dimensions}}.

      The coordinates are dependent, but means add. The {{kept}} that you keep give
      {{kept}} × {{length^2 / dimensions}} = {{answer}}.
    sanity: Keeping all {{dimensions}} coordinates gives {{length^2}}, and keeping none gives 0.

  - id: ants-on-a-rod-collisions
    title: Ants on a rod
    archetype: puzzle
    patterns: [symmetry, linearity]
    topic: puzzles
    difficulty: 4
    family: pass-through
    kind: number
    follow_up: ants-on-a-rod-same-end
    params:
      ants: 3..8
    question: |
      {{ants}} ants are placed at different points on a thin rod. Each faces left or right
      by its own fair coin, and all start walking at the same speed. When two meet,
      both turn round at once. An ant that reaches an end falls off. What is the
      expected total number of meetings?
    answer: comb(ants, 2) / 4
    model: |
      # Only neighbours meet, so it is enough to follow the gaps between them.
      gaps = diff(sorted(uniform(size=ants)))
      heading = 2 * flip(size=ants) - 1
      meetings = 0
      while True:
          closing = heading[:-1] - heading[1:]
          if max(closing) <= 0:
              return meetings
          waits = gaps / 2 + 1000 * (closing <= 0)
          pair = argmin(waits)
          gaps = gaps - closing * min(waits)
          heading[pair] = -1
          heading[pair + 1] = 1
          meetings += 1
    traps:
      - answer: (ants - 1) / 4
        name: case left out
        why: That counts only neighbours who start face to face. Ants that have turned round meet again.
      - answer: comb(ants, 2) / 2
        name: case left out
        why: That counts every pair facing opposite ways. Half of those walk apart.
    cue: The ants move identically, so swapping two of them at a meeting changes nothing that is counted.
    hints:
      - From far away, could you tell two ants bouncing from two ants walking through each other?
      - If they walk through each other, when does a given pair meet?
    headline: Let the ants pass through each other; each of {{comb(ants, 2)}} pairs then meets with probability 1/4, so {{answer}}.
    solution: |
      After a meeting, one ant leaves to the left and one to the right. That would also be
      so if they walked through each other. Only the labels differ, so the number of meetings
      is the same.

      Ants that never turn meet once if the left one faces right and the right one faces
      left, which has probability 1/4, and otherwise never.

      There are C({{ants}}, 2) = {{comb(ants, 2)}} pairs, so the mean is {{comb(ants, 2)}} × 1/4 = {{answer}}.
    sanity: Two ants meet only when they start face to face, and the formula gives 1/4.

  - id: ants-on-a-rod-same-end
    title: Where one ant ends up
    archetype: puzzle
    patterns: [symmetry]
    topic: puzzles
    difficulty: 5
    family: pass-through
    kind: probability
    params:
      ants: 3..8
      left: 1..3
    where: left < ants - 1
    let:
      balanced: comb(ants - 1, left) / 2^(ants - 1)
    question: |
      {{ants}} ants are placed at different points on a thin rod. Each faces left or right
      by its own fair coin, and all start walking at the same speed. When two meet,
      both turn round at once. An ant that reaches an end falls off. Ada is ant number
      {{left + 1}} from the left. What is the probability that she falls off the end that she
      was facing at the start?
    answer: (1 + balanced) / 2
    model: |
      # Only neighbours meet, so it is enough to follow the gaps between them.
      gaps = diff(sorted(uniform(size=ants)))
      heading = 2 * flip(size=ants) - 1
      at_start = heading[left]
      while True:
          closing = heading[:-1] - heading[1:]
          if max(closing) <= 0:
              return heading[left] == at_start
          waits = gaps / 2 + 1000 * (closing <= 0)
          pair = argmin(waits)
          gaps = gaps - closing * min(waits)
          heading[pair] = -1
          heading[pair + 1] = 1
    traps:
      - answer: 1/2
        name: assumed independence
        why: Ada's own direction adds to the number of ants that leave by that end, and can tip her over it.
      - answer: balanced
        name: case left out
        why: That is the chance that her own coin decides her end. Otherwise she still matches half of the time.
    cue: The ants move identically, so a bounce looks just like two ants passing through each other.
    hints:
      - Does a meeting change how many ants face left? Does it change their order?
      - If L ants start facing left, which ants fall off the left end?
      - Look at the other ants' coins first. When does Ada's own coin make a difference?
    headline: Her coin decides her end with probability {{balanced}}, and otherwise matches it half of the time, so {{answer}}.
    solution: |
      A meeting looks like two ants passing through each other, so if L ants start facing
      left, L fall off the left end. Real ants never change order, so these are the leftmost L.
      Ada goes left exactly when L ≥ {{left + 1}}.

      Of the other {{ants - 1}} ants, let M face left. If M = {{left}}, her own direction decides, and
      she leaves the way she faced. This has probability
      C({{ants - 1}}, {{left}})/2^{{ants - 1}} = {{balanced}}.

      For any other M her end is already settled, and her coin matches it half of the time.
      The total is {{balanced}} + (1 − {{balanced}})/2 = {{answer}}.
    sanity: A lone ant gives (1 + 1)/2 = 1, and in a great crowd the answer falls towards 1/2.

  - id: ahead-of-pace-all-the-way
    title: Ahead of pace all the way
    archetype: puzzle
    patterns: [symmetry]
    topic: puzzles
    difficulty: 5
    family: rotate-the-sequence
    kind: probability
    params:
      days: 4..10
    question: |
      A hiker walks for {{days}} days. Her daily distances are independent draws from one
      continuous distribution. Afterwards she works out her mean daily distance for
      the whole trip. What is the probability that, on each of the first {{days - 1}} evenings,
      her mean daily distance so far was above that final figure?
    answer: 1 / days
    model: |
      walked = cumsum(exponential(size=days))
      pace = walked[days - 1] / days
      return all(walked[day] / (day + 1) > pace for day in range(days - 1))
    traps:
      - answer: 1 / 2^(days - 1)
        name: assumed independence
        why: That treats the evenings as separate coin tosses. A lead on one evening carries over to the next.
      - answer: 1 / factorial(days)
        name: wrong event
        why: That is the chance that every day is shorter than the last, which is enough but not needed.
    cue: No distribution is given, so the answer can rest only on all orders of the days being equally likely.
    hints:
      - Subtract the final mean from each day. What do the results add to, and what must their running total do?
      - Write the days round a circle. From how many starting points does the running total stay above zero until the end?
    headline: Exactly one of the {{days}} rotations of the days stays ahead throughout, so {{answer}}.
    solution: |
      Subtract the final mean from each day's distance. The results add to 0, and we need
      their running total to stay positive until the last day.

      Write them round a circle. Going round, the running total repeats, and has a single
      lowest point, since ties have probability 0. Start just after that point and you stay
      above your starting level until you return. Start anywhere else and you dip below it.

      So exactly one of the {{days}} rotations works. The days are interchangeable, so each
      rotation is equally likely to be the one that she walked, and the chance is {{answer}}.
    sanity: Over two days she needs only the first to be the longer, which gives 1/2.

  - id: keys-locked-in-boxes
    title: Keys locked in the boxes
    archetype: puzzle
    patterns: [symmetry]
    topic: puzzles
    difficulty: 5
    family: interchangeable-seats
    kind: probability
    params:
      boxes: [9, 10, 12]
      forced: [2, 3]
      wanted: 2..4
    let:
      marked: forced + wanted
    question: |
      Each of {{boxes}} boxes has its own key. The keys are shuffled uniformly, one is put in
      each box, and all the boxes are snapped shut. You force open {{forced}} boxes, and go
      on to use every key that you find. Your valuables are spread over {{wanted}} particular
      boxes, none of which you forced. What is the probability that you recover
      all your valuables?
    answer: forced / marked
    model: |
      key_in = shuffle(range(boxes))
      opened = zeros(boxes)
      for start in range(forced):
          box = start
          while not opened[box]:
              opened[box] = 1
              box = key_in[box]
      return all(opened[forced:marked])
    traps:
      - answer: (forced / (forced + 1))^wanted
        name: assumed independence
        why: That multiplies the chances for the separate boxes. A long chain of keys helps with all of them.
      - answer: forced / boxes
        name: wrong event
        why: That is the chance of opening every box. You need only {{wanted}} more.
    cue: In a uniform shuffle, every key not yet seen is equally likely to turn up next.
    hints:
      - A box that is neither forced nor wanted only passes you on to another key. Ignore those boxes.
      - Follow one chain of keys at a time. A chain ends when it turns up the key of a forced box.
      - In what order do the {{marked}} keys that matter come to light? Which sort must be last?
    headline: You succeed when the last of the {{marked}} keys that matter belongs to a forced box, which has probability {{answer}}.
    solution: |
      Look in one forced box and follow the keys until you find the key of a forced box,
      which is of no use. Then start on the next forced box. You are stuck for good once
      the last of the {{forced}} useless keys has been found.

      Each new key is uniform among those not yet seen. If you went on to force the remaining
      boxes, the keys would therefore appear in a uniformly random order.

      You succeed when the {{wanted}} wanted keys all come before the last useless one: that is,
      when the last of these {{marked}} keys is useless. The chance is {{answer}}, whatever the
      number of boxes.
    sanity: With two boxes, one forced and one wanted, the keys must be swapped, which gives 1/2.

  - id: test-a-formula-at-the-extremes
    title: Test it at the extremes
    archetype: puzzle
    patterns: []
    topic: puzzles
    difficulty: 2
    family: interview-routine
    kind: choice
    minutes: 1.5
    question: |
      You are asked for the expected number of different faces seen in k rolls of a
      fair n-sided die. Your working is in a muddle and has produced four candidates.
      With seconds left, you test them on one roll, on a one-sided die and on a huge
      number of rolls. Which survives all three tests?
    options:
      - text: n × (1 − (1 − 1/n)^k)
        right: true
        why: It gives 1 for one roll, 1 for a one-sided die, and tends to n.
      - text: k × (1 − 1/n)^(k − 1)
        name: extreme case not tried
        why: It passes for one roll but tends to 0 for many. It counts the faces seen exactly once.
      - text: k − k × (k − 1)/(2n)
        name: limit for exact value
        why: It passes for one roll but turns negative for many. It is an approximation for small k.
      - text: n × k/(n + k)
        name: extreme case not tried
        why: It tends to n, as it should, but gives less than 1 for a single roll.
    hints:
      - Decide what each extreme must give before you look at the formulas.
    headline: The extremes must give 1, 1 and n, and only n × (1 − (1 − 1/n)^k) does.
    solution: |
      One roll shows one face. A one-sided die shows one face however often it is rolled.
      Very many rolls show all n. Each wrong candidate fails one of these within seconds.

      Passing is not proof, so give the reason too. Each face is missed with probability
      (1 − 1/n)^k, and adding an indicator for each face seen gives n × (1 − (1 − 1/n)^k).
    sanity: Two tosses of a coin show 1.5 different faces on average, and 2 × (1 − 1/4) agrees.

  - id: talk-through-a-puzzle
    title: Talking through a puzzle
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: puzzles
    difficulty: 2
    family: interview-routine
    kind: explain
    minutes: 3
    params:
      couples: [5, 8, 10]
    question: |
      An interviewer says: "{{couples}} couples sit down at random at a round table with
      {{2 * couples}} chairs. How many couples do you expect to be side by side?" Answer aloud as
      you would in the room, from your first sentence to your last.
    points:
      - Confirm the set-up, that every seating of the {{2 * couples}} people is equally likely.
      - Name the approach and its cue, an expected count, so one indicator per couple.
      - Give the short answer before the detail, {{2 * couples}}/{{2 * couples - 1}}, just over 1.
      - Derive it, as 2 of the {{2 * couples - 1}} other chairs are next to a given person.
      - Say that the couples are dependent, and why that does not matter for a mean.
      - Test an extreme, such as two couples or a very large table.
    cue: It asks for an expected count of couples, each of which is either together or not.
    hints:
      - Spot the pattern, answer briefly, derive, then test an extreme case.
    headline: Each couple is together with probability 2/{{2 * couples - 1}}, so I expect {{2 * couples}}/{{2 * couples - 1}} couples.
    solution: |
      "I take it that all seatings are equally likely. You want an expected count, so I
      will use one indicator per couple. I get {{2 * couples}}/{{2 * couples - 1}}, just over 1.

      "Seat one partner anywhere. The other is equally likely to be in any of {{2 * couples - 1}}
      chairs, and 2 of them are adjacent. The couples affect one another, but expectations
      add regardless, so I multiply 2/{{2 * couples - 1}} by {{couples}}.

      "As a check, two couples are both together in two of the three ways to pair four chairs,
      and both apart in the third. That is 4/3, as the formula says."
    sanity: For n couples the answer is 2n/(2n − 1), which tends to 1 as the table grows.
