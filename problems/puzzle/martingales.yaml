set: core
problems:
  - id: fair-walk-top-exit
    title: Which barrier comes first?
    classic: gambler's ruin
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 1
    family: fair-exit-probability
    kind: probability
    follow_up: fair-walk-duration
    params:
      start: 2..5
      goal: [7, 8, 9, 10, 12]
    where: 2 * start != goal
    question: |
      A counter starts at {{start}}. Each second it goes up or down by 1, with equal
      probability and independently, until it reaches 0 or {{goal}}. What is the
      probability that it stops at {{goal}}?
    answer: start / goal
    model: |
      place = start
      while 0 < place < goal:
          place += 1 if flip() else -1
      return place == goal
    known:
      - params: {start: 3, goal: 10}
        answer: 3/10
    traps:
      - answer: 1 - start / goal
        name: complement forgotten
        why: That is the chance of stopping at 0.
      - answer: (1/2)^(goal - start)
        name: other paths ignored
        why: That is the chance of going straight up. It may wander on the way.
    hints:
      - What is the expected change in one second?
      - The expected value at the end equals the value at the start, and only two endings are possible.
    cue: Steps that average zero run until one of two barriers is reached.
    headline: The average final value must still be {{start}}, so the chance of {{goal}} is {{answer}}.
    solution: |
      Each step averages 0, so the counter is a martingale. It is bounded and
      sure to stop, so its expected final value is its starting value, {{start}}.

      If x is the chance of stopping at the top, {{goal}}x + 0 × (1 − x) = {{start}},
      and x = {{answer}}.
    sanity: Starting half-way gives 1/2, and starting at either end gives 0 or 1.

  - id: fair-walk-duration
    title: How long between the barriers?
    classic: gambler's ruin
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 2
    family: squared-walk-minus-time
    kind: number
    follow_up: fair-walk-duration-given-top
    params:
      start: 2..5
      goal: [7, 8, 9, 10, 12]
    where: 2 * start != goal
    question: |
      A counter starts at {{start}}. Each second it goes up or down by 1, with equal
      probability and independently, until it reaches 0 or {{goal}}. What is the
      expected number of seconds until it stops?
    answer: start * (goal - start)
    model: |
      place = start
      seconds = 0
      while 0 < place < goal:
          place += 1 if flip() else -1
          seconds += 1
      return seconds
    known:
      - params: {start: 3, goal: 10}
        answer: 21
    traps:
      - answer: start * goal
        name: starting value forgotten
        why: That is the expected square of the final value. The square did not begin at 0.
      - answer: 2 * start * (goal - start) / goal
        name: distance for time
        why: That is the expected distance from start to finish. The counter doubles back many times.
    hints:
      - First find the chance of each ending.
      - By how much does the square of the counter grow in one second, on average?
    cue: The duration of a fair walk between two barriers is wanted, and its square keeps time.
    headline: The square grows by 1 a second on average, so the time is the product of the two distances, {{answer}}.
    solution: |
      The counter X is fair, so it ends at {{goal}} with probability {{start}}/{{goal}}.

      The average of (X + 1)² and (X − 1)² is X² + 1, so X² minus the time is
      also fair. It starts at {{start^2}}.

      At the end E[X²] = {{goal^2}} × {{start}}/{{goal}} = {{start*goal}}, so the expected time is
      {{start*goal}} − {{start^2}} = {{answer}}.
    sanity: Starting at 1 between 0 and 2 gives one second. Doubling both distances quadruples the time, as a random walk should.

  - id: fair-walk-duration-given-top
    title: How long do the winning walks take?
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 5
    family: squared-walk-minus-time
    kind: number
    params:
      start: 2..5
      goal: [7, 8, 9, 10, 12]
    where: 2 * start != goal
    question: |
      A counter starts at {{start}}. Each second it goes up or down by 1, with equal
      probability and independently, until it reaches 0 or {{goal}}. Given that it
      stops at {{goal}}, what is the expected number of seconds it took?
    answer: (goal^2 - start^2) / 3
    model: |
      place = start
      seconds = 0
      while 0 < place < goal:
          place += 1 if flip() else -1
          seconds += 1
      given(place == goal)
      return seconds
    traps:
      - answer: start * (goal - start)
        name: selection ignored
        why: That averages over both endings. Walks that reach the farther end take longer than those that reach the nearer.
      - answer: start * (goal^2 - start^2) / (3 * goal)
        name: joint for conditional
        why: That counts the walks ending at 0 as taking no time. Divide by the chance of ending at {{goal}}.
    hints:
      - You need a fair quantity that involves the time t, but vanishes when the counter X ends at 0.
      - Work out the expected change in X³ over one second, and cancel it with a multiple of tX.
    cue: A fair walk is stopped at barriers, and the time is wanted on just one of them, which calls for a higher power.
    headline: Stop X³ − 3tX, which vanishes at 0, to get ({{goal}}² − {{start}}²)/3 = {{answer}}.
    solution: |
      The average of (X + 1)³ and (X − 1)³ is X³ + 3X, and 3tX also grows by 3X
      on average. So X³ − 3tX is fair, and it starts at {{start^3}}.

      If the walk ends at 0 this quantity is 0. It ends at {{goal}} with probability
      {{start}}/{{goal}}, and then averages {{goal^3}} − {{3*goal}}m, where m is the time wanted.

      So ({{start}}/{{goal}})({{goal^3}} − {{3*goal}}m) = {{start^3}}. That is {{goal^2}} − 3m = {{start^2}},
      and m = {{answer}}.
    sanity: Starting at 1 between 0 and 2 gives (4 − 1)/3 = 1 second, as it must.

  - id: ruin-with-a-house-edge
    title: Ruin against an edge
    classic: gambler's ruin
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 3
    family: exponential-martingale
    kind: probability
    follow_up: house-edge-duration
    params:
      p: [1/3, 2/5]
      start: 3..6
      goal: 6..8
    let:
      r: (1 - p) / p
      win: (r^start - 1) / (r^goal - 1)
    where: 2 <= goal - start <= 4
    question: |
      You have {{start}} chips. In each independent round you win one chip with
      probability {{p}} and otherwise lose one. You stop when you have {{goal}} chips
      or none. What is the probability that you finish with none?
    answer: 1 - win
    model: |
      chips = start
      while 0 < chips < goal:
          chips += 1 if flip(p) else -1
      return chips == 0
    known:
      - params: {p: 0.4, start: 5, goal: 10}
        answer: 243/275
    traps:
      - answer: 1 - start / goal
        name: drift ignored
        why: That is the answer for fair rounds. The edge against you compounds.
      - answer: 1 - (r^-start - 1) / (r^-goal - 1)
        name: odds inverted
        why: That is the chance of ruin if the edge were in your favour.
    hints:
      - Your number of chips X drifts down. Is some function of it fair?
      - Find r, other than 1, for which r^X is unchanged on average by a round.
    cue: A walk with unequal chances runs between two barriers, so a power of the odds is the fair quantity.
    headline: The loss-to-win odds raised to the number of chips, ({{r}})^X, is fair, and stopping it gives {{answer}}.
    solution: |
      A round multiplies r^X by r or by 1/r. With r = ({{1 - p}})/({{p}}) = {{r}}, the
      average factor is {{1 - p}} + {{p}} = 1, so r^X is fair.

      If w is the chance of reaching {{goal}}, then w × r^{{goal}} + (1 − w) = r^{{start}}, so
      w = (r^{{start}} − 1)/(r^{{goal}} − 1) = {{win}}.

      You finish with none with probability 1 − w = {{answer}}.
    sanity: Fair rounds would give {{1 - start/goal}}, and an edge against you must make ruin more likely than that.

  - id: house-edge-duration
    title: How long the chips last
    classic: gambler's ruin
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 4
    family: walds-identity
    kind: number
    params:
      p: [1/3, 2/5]
      start: 3..6
      goal: 6..8
    let:
      r: (1 - p) / p
      win: (r^start - 1) / (r^goal - 1)
      edge: 1 - 2 * p
    where: 2 <= goal - start <= 4 and abs((start - goal * win) / edge / (start * (goal - start)) - 1) > 0.03
    question: |
      You have {{start}} chips. In each independent round you win one chip with
      probability {{p}} and otherwise lose one. You stop when you have {{goal}} chips
      or none. What is the expected number of rounds played?
    answer: (start - goal * win) / edge
    model: |
      chips = start
      rounds = 0
      while 0 < chips < goal:
          chips += 1 if flip(p) else -1
          rounds += 1
      return rounds
    traps:
      - answer: start * (goal - start)
        name: drift ignored
        why: That is the duration when the rounds are fair.
      - answer: start / edge
        name: one barrier ignored
        why: That is the time to lose everything if you never stop at {{goal}}.
    hints:
      - How much do you lose in a round on average, and how much over the whole game?
      - You need the chance of each ending. With X chips, ({{r}})^X is fair.
    cue: A drifting walk is stopped at barriers, so the total expected loss measures the time played.
    headline: Divide the expected loss over the game by the loss of {{edge}} a round, to get {{answer}}.
    solution: |
      With X chips and r = {{r}}, the odds against a win, r^X is fair. Stopping it
      shows that you reach {{goal}} with probability (r^{{start}} − 1)/(r^{{goal}} − 1) = {{win}}.

      So you finish with {{goal*win}} chips on average, an expected loss of
      {{start - goal*win}}.

      Each round loses {{edge}} on average, so X plus {{edge}} for every round played is
      fair too. The expected number of rounds is ({{start - goal*win}})/({{edge}}) = {{answer}}.
    sanity: With no upper limit the chips would last {{start/edge}} rounds on average. A second way to stop can only shorten that.

  - id: total-until-a-high-roll
    title: The total when a high roll stops you
    archetype: puzzle
    patterns: [martingale, first-step, linearity]
    topic: martingales
    difficulty: 2
    family: walds-identity
    kind: number
    params:
      sides: [6, 8, 10, 12, 20]
      high: 2..4
    let:
      least: sides - high + 1
    where: high < sides / 2
    question: |
      You roll a fair die numbered 1 to {{sides}} until it shows {{least}} or more. What is
      the expected sum of all your rolls, including the last?
    answer: (sides / high) * (sides + 1) / 2
    model: |
      total = 0
      while True:
          face = die(sides)
          total += face
          if face >= least:
              return total
    traps:
      - answer: (sides / high - 1) * least / 2
        name: off by one
        why: That is the expected sum of the rolls before the last.
      - answer: (sides / high - 1) * (sides + 1) / 2 + (least + sides) / 2
        name: selection ignored
        why: That treats the last roll as high but the others as ordinary. They are known to be below {{least}}.
    hints:
      - How many rolls do you expect to make?
      - At the moment you decide to make a roll, what is it worth on average?
    cue: A sum of like terms is cut off by a rule that looks only at the rolls so far.
    headline: On average {{sides/high}} rolls, each worth {{(sides + 1)/2:decimal}}, make {{answer}}.
    solution: |
      A roll stops you with probability {{high/sides}}, so you make {{sides/high}} rolls on average.

      Whether a roll is made depends only on earlier ones, so the sum minus
      {{(sides + 1)/2:decimal}} for each roll is fair. This is Wald's identity: the expected sum
      is the expected number of rolls times the mean roll, even though the rolls
      decide when you stop.

      That gives {{sides/high}} × {{(sides + 1)/2:decimal}} = {{answer}}.
    sanity: The low rolls average {{least/2:decimal}} and the last {{(least + sides)/2:decimal}}, and {{sides/high - 1}} × {{least/2:decimal}} + {{(least + sides)/2:decimal}} gives the same total.

  - id: copycat-sign-ups
    title: Popularity feeds on itself
    archetype: puzzle
    patterns: [martingale, symmetry, linearity]
    topic: martingales
    difficulty: 2
    family: polya-urn
    kind: number
    follow_up: copycat-sign-ups-variance
    params:
      a: 2..4
      b: 2..5
      n: [6, 10, 12, 20]
    where: a != b
    question: |
      A chess club has {{a}} members and a bridge club has {{b}}. Then {{n}} newcomers
      arrive one at a time. Each picks one person uniformly from all the current
      members of the two clubs, and joins that person's club. What is the expected
      final size of the chess club?
    answer: a * (a + b + n) / (a + b)
    model: |
      chess = a
      for members in range(a + b, a + b + n):
          chess += die(members) <= chess
      return chess
    traps:
      - answer: a * n / (a + b)
        name: starting value forgotten
        why: That is the expected number who join. Add the {{a}} original members.
      - answer: a + n / 2
        name: uniform shares assumed
        why: That sends half the newcomers to each club. The larger club attracts more.
    hints:
      - Follow the chess club's share of all members rather than its size.
      - Does one arrival raise or lower that share, on average?
    cue: Each newcomer copies a random member, so a group grows in proportion to its share.
    headline: The expected share stays at {{a/(a + b)}}, and that share of {{a + b + n}} people is {{answer}}.
    solution: |
      With C of N members in the chess club, the next arrival joins it with
      probability C/N. Its expected size becomes C + C/N = (N + 1) × C/N, so its
      expected share is still C/N. This is Pólya's urn.

      The share starts at {{a/(a + b)}} and there are {{a + b + n}} members at the end, so the
      expected size is {{answer}}.
    sanity: The same argument gives the bridge club {{a + b + n - answer}}, and the two add up to {{a + b + n}}.

  - id: copycat-sign-ups-variance
    title: Early luck never washes out
    archetype: puzzle
    patterns: [martingale, symmetry]
    topic: martingales
    difficulty: 4
    family: polya-urn
    kind: number
    params:
      a: 2..4
      b: 2..5
      n: [6, 10, 12, 20]
    let:
      before: a + b
      after: a + b + n
      centre: a * after / before
      rising: a * (a + 1) * after * (after + 1) / (before * (before + 1))
    where: a != b
    question: |
      A chess club has {{a}} members and a bridge club has {{b}}. Then {{n}} newcomers
      arrive one at a time. Each picks one person uniformly from all the current
      members of the two clubs, and joins that person's club. What is the variance
      of the final size of the chess club?
    answer: rising - centre - centre^2
    report: variance
    model: |
      chess = a
      for members in range(a + b, a + b + n):
          chess += die(members) <= chess
      return chess
    traps:
      - answer: n * a * b / before^2
        name: assumed independence
        why: That is the binomial variance. Each newcomer makes later ones more likely to follow.
      - answer: n * a * b * after / (before^2 * (before + 1)) + centre^2
        name: second moment for variance
        why: That is the expected square of the size. Subtract the square of the mean.
    hints:
      - With C of N members, C/N is fair. Look for something similar of the second degree.
      - By what factor does one arrival multiply the expected value of C(C + 1)?
    cue: Growth in proportion to size keeps the share fair, and a product of two such shares as well.
    headline: Both C/N and C(C + 1)/(N(N + 1)) are fair, which gives two moments and a variance of {{answer}}.
    solution: |
      Let C of the N members play chess. The share C/N is fair, so at the end
      E[C] = {{after}} × {{a}}/{{before}} = {{centre}}.

      With probability C/N an arrival raises C(C + 1) by 2(C + 1), so on average
      it is multiplied by (N + 2)/N, just as N(N + 1) is. Their ratio is fair, and
      at the end E[C(C + 1)] = {{after*(after + 1)}} × {{a*(a + 1)}}/{{before*(before + 1)}} = {{rising}}.

      The variance is E[C(C + 1)] − E[C] − E[C]², which is
      {{rising}} − {{centre}} − ({{centre}})² = {{answer}}.
    sanity: Independent choices would give {{n*a*b/before^2}}. Copying multiplies that by {{after}}/{{before + 1}}, a factor that would be 1 for a single newcomer.

  - id: neutral-gene-takes-over
    title: A harmless mutation takes over
    archetype: puzzle
    patterns: [martingale, symmetry]
    topic: martingales
    difficulty: 2
    family: fair-exit-probability
    kind: probability
    params:
      k: 2..4
      n: [7, 9, 10, 12]
    question: |
      A pond holds {{n}} algae, of which {{k}} carry a mutation. Each generation is
      replaced by {{n}} offspring. Every offspring copies the type of a parent chosen
      uniformly from the previous generation, independently and with replacement.
      What is the probability that eventually all the algae carry the mutation?
    answer: k / n
    model: |
      carriers = k
      while 0 < carriers < n:
          carriers = binomial(n, carriers / n)
      return carriers == n
    traps:
      - answer: 1 / n
        name: starting value forgotten
        why: That is the chance that one particular individual's descendants take over. Any of the {{k}} carriers will do.
      - answer: 1/2
        name: uniform shares assumed
        why: Neither type is favoured in breeding, but the commoner one starts nearer to taking over.
    hints:
      - How can the process end?
      - What is the expected number of carriers in the next generation, given the number now?
    cue: Neither type has an advantage, and the process runs until one of two extremes.
    headline: The number of carriers is fair and ends at 0 or {{n}}, so the chance is {{answer}}.
    solution: |
      With X carriers, each of the {{n}} offspring is a carrier with probability
      X/{{n}}, so the next generation has X carriers on average. The jumps can be
      large, but they are fair.

      Sooner or later X sticks at 0 or {{n}}. It is bounded, so its expected final
      value is {{k}}. Hence {{n}} × P(all carry it) = {{k}}, and the chance is {{answer}}.
    sanity: In the end everyone descends from one of the {{n}} founders, each as likely as the next, and {{k}} of them are carriers.

  - id: opinions-round-a-hub
    title: The well-connected manager
    archetype: puzzle
    patterns: [martingale]
    topic: martingales
    difficulty: 4
    family: fair-exit-probability
    kind: probability
    params:
      n: 5..8
      k: 2..3
    where: 2 * k < n
    question: |
      A manager has {{n}} staff, who talk only to her. She and {{k}} of the staff favour
      plan A, and the rest favour plan B. Each minute one of the {{n + 1}} people is
      chosen uniformly. A chosen member of staff adopts the manager's current view;
      if the manager is chosen, she adopts the view of a uniformly chosen member of
      staff. What is the probability that everyone ends up favouring plan A?
    answer: (n + k) / (2 * n)
    model: |
      # The staff who favour plan A are numbered first.
      manager = True
      staff = k
      while 0 < staff + manager < n + 1:
          person = die(n + 1)
          if person > n:
              manager = die(n) <= staff
          else:
              staff += manager - (person <= staff)
      return manager
    traps:
      - answer: (k + 1) / (n + 1)
        name: uniform shares assumed
        why: That gives everyone equal influence. The manager is copied far more often than anyone else.
      - answer: k / n
        name: hub ignored
        why: That counts only the staff. The manager's view weighs as much as all of theirs together.
    hints:
      - The head count for plan A is not fair. Could a weighted count be?
      - Take a member of staff who disagrees with the manager. Compare the chance that he copies her with the chance that she copies him.
    cue: Views are copied with no bias until all agree, so some weighted count of them must be fair.
    headline: Weight each person by their number of contacts; plan A holds {{n + k}} of {{2*n}}, so {{answer}}.
    solution: |
      Take a member of staff who disagrees with the manager. In a given minute he
      copies her with probability 1/{{n + 1}}, and she copies him with probability
      1/{{n*(n + 1)}}, which is {{n}} times smaller.

      So give her weight {{n}} and each member of staff weight 1. The two changes
      then cancel on average, and the total weight behind plan A is fair.

      It starts at {{n}} + {{k}} = {{n + k}} and ends at 0 or {{2*n}}, so plan A wins with
      probability {{answer}}.
    sanity: The manager alone against all her staff would win half the time, so with allies her chance is above 1/2.

  - id: monkey-types-a-word
    title: A word that overlaps itself
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 4
    family: pattern-waiting-time
    kind: number
    cases:
      - {word: ABAB, code: [1, 2, 1, 2], keys: 2, names: A and B}
      - {word: ABBA, code: [1, 2, 2, 1], keys: 2, names: A and B}
      - {word: ABABA, code: [1, 2, 1, 2, 1], keys: 2, names: A and B}
      - {word: AABAA, code: [1, 1, 2, 1, 1], keys: 2, names: A and B}
      - {word: ABBAB, code: [1, 2, 2, 1, 2], keys: 2, names: A and B}
      - {word: ABAB, code: [1, 2, 1, 2], keys: 3, names: 'A, B and C'}
      - {word: ABCA, code: [1, 2, 3, 1], keys: 3, names: 'A, B and C'}
    let:
      size: len(word)
      overlaps: |
        [j for j in range(1, size + 1) if word[:j] == word[size - j:]]
    question: |
      A monkey types on a keyboard with just the keys {{names}}, choosing each
      keystroke uniformly and independently. What is the expected number of
      keystrokes until {{word}} first appears as consecutive letters?
    answer: sum(keys^j for j in overlaps)
    model: |
      # The latest keystrokes, as the digits of one number.
      wanted = 0
      for letter in code:
          wanted = wanted * 10 + letter
      typed = 0
      strokes = 0
      while typed != wanted:
          typed = (typed * 10 + die(keys)) % 10^size
          strokes += 1
      return strokes
    known:
      - params: {word: ABRACADABRA, keys: 26}
        answer: 3670344487444778
    traps:
      - answer: keys^size
        name: self-overlap ignored
        why: That is right only for a word whose ending never matches its beginning. Overlap makes occurrences clump, so the first comes later.
      - answer: size * keys^size
        name: separate blocks assumed
        why: That types in separate blocks of {{size}} letters. The word may begin at any keystroke.
    hints:
      - Before each keystroke a new gambler stakes \$1 at fair odds on the word starting there, and lets any winnings ride on the next letter.
      - When the word appears, which gamblers still have money, and how much has been paid in?
    cue: The wait is for a longer word whose ending repeats its beginning, which fair bets on each letter can price.
    headline: Add {{keys}}^j for each length j at which the word's beginning equals its ending, to get {{answer}}.
    solution: |
      Before each keystroke a new gambler brings \$1 and bets it on the word's
      first letter. A win multiplies his money by {{keys}}, and he bets it all on the
      next letter, and so on. Every bet is fair.

      Stop when {{word}} appears. A gambler who has made j bets is still in only if
      the last j letters are also the first j. That holds for j = {{overlaps}}, and those
      gamblers hold {{[keys^j for j in overlaps]}} dollars.

      The money paid in is \$1 a keystroke, and on average it equals the money
      held. So the expected number of keystrokes is {{answer}}.
    sanity: With two keys the rule gives 4 + 2 = 6 for AA and 4 for AB, the familiar waits for a fair coin.

  - id: call-the-next-card
    title: Choosing your moment to call red
    archetype: puzzle
    patterns: [martingale, symmetry]
    topic: martingales
    difficulty: 3
    family: no-system-beats-fair
    kind: probability
    params:
      red: 4..7
      black: 4..8
      lead: 2..3
    where: red <= black + 1 and lead < black - 1
    question: |
      A shuffled pack of {{red}} red and {{black}} black cards is turned over one card at a
      time. You must call once, and you win if the next card is red. You call as
      soon as the black cards seen outnumber the red cards seen by {{lead}}. If that
      has not happened when one card is left, you call then. What is the
      probability that you win?
    answer: red / (red + black)
    model: |
      reds = red
      blacks = black
      while reds + blacks > 1 and (black - blacks) - (red - reds) < lead:
          if die(reds + blacks) <= reds:
              reds -= 1
          else:
              blacks -= 1
      return die(reds + blacks) <= reds
    traps:
      - answer: red / (red + black - lead)
        name: other paths ignored
        why: That is your chance if the first {{lead}} cards are black. The signal may come later, or never.
      - answer: black / (red + black)
        name: complement forgotten
        why: That is the chance that the card you call is black.
    hints:
      - Your chance at any moment is the share of red among the cards left. How does one more card change it, on average?
      - Would your chance differ if, on calling, you were given the bottom card instead of the next?
    cue: A rule picks the moment to act from what has been seen, in a game whose odds are fair from step to step.
    headline: The red share of the cards left is a martingale, so no timing changes it from {{answer}}.
    solution: |
      When you call, your chance is the share of red among the cards left. That
      is also the chance that the bottom card is red, given what you have seen.

      Turning a card does not change that chance on average, so the share is a
      martingale. You call within {{red + black - 1}} cards, so optional stopping applies.

      Your chance is the starting share, {{red}}/{{red + black}}. What the rule gains when the
      black cards come early, it loses when they do not. The answer is {{answer}}.
    sanity: With one card of each colour, calling at once wins half the time, and so does waiting to see the first.

  - id: three-players-last-standing
    title: Until one player has it all
    archetype: puzzle
    patterns: [martingale]
    topic: martingales
    difficulty: 4
    family: squared-walk-minus-time
    kind: number
    follow_up: three-players-first-out
    params:
      a: 2..3
      b: 2..4
      c: 3..5
    let:
      total: a + b + c
      squares: a^2 + b^2 + c^2
    where: a <= b <= c
    question: |
      Three players hold {{a}}, {{b}} and {{c}} coins. In each round two of the players who
      still have coins are chosen uniformly, and a fair toss decides which of them
      gives one coin to the other. What is the expected number of rounds until one
      player has all the coins?
    answer: a*b + b*c + c*a
    model: |
      coins = [a, b, c]
      rounds = 0
      while max(coins) < total:
          giver = randint(0, 2)
          taker = (giver + die(2)) % 3
          if coins[giver] > 0 and coins[taker] > 0:
              coins[giver] -= 1
              coins[taker] += 1
              rounds += 1
      return rounds
    traps:
      - answer: total^2 - squares
        name: overlap counted twice
        why: That adds up the rounds played by each player, and every round has two players in it.
      - answer: c * (a + b)
        name: wrong thing counted
        why: That counts only the rounds in which the player with {{c}} coins takes part.
    hints:
      - With two players, the square of a fortune keeps time. What might do so here?
      - What does one round do to the sum of the three squared fortunes, on average?
    cue: Fair transfers go on until an end state whose sum of squares is known in advance.
    headline: The sum of squared fortunes rises by 2 a round, from {{squares}} to {{total^2}}, which takes {{answer}}.
    solution: |
      A round moves two fortunes by ±1, each fairly, so each of their squares
      grows by 1 on average. The sum of all three squares, minus twice the number
      of rounds, is therefore fair, whichever pair plays.

      The sum starts at {{a^2}} + {{b^2}} + {{c^2}} = {{squares}}, and ends at {{total}}² = {{total^2}} whoever wins.

      So the expected number of rounds is ({{total^2}} − {{squares}})/2 = {{answer}}.
    sanity: In general this is ab + bc + ca. If one player starts with nothing it becomes ab, the two-player duration.

  - id: three-players-first-out
    title: Until the first player is out
    archetype: puzzle
    patterns: [martingale]
    topic: martingales
    difficulty: 5
    family: squared-walk-minus-time
    kind: number
    params:
      a: 2..3
      b: 2..4
      c: 3..5
    let:
      total: a + b + c
    where: a <= b <= c
    question: |
      Three players hold {{a}}, {{b}} and {{c}} coins. In each round two of the three are
      chosen uniformly, and a fair toss decides which of them gives one coin to the
      other. What is the expected number of rounds until some player first has no coins?
    answer: 3 * a * b * c / total
    model: |
      coins = [a, b, c]
      rounds = 0
      while min(coins) > 0:
          giver = randint(0, 2)
          taker = (giver + die(2)) % 3
          coins[giver] -= 1
          coins[taker] += 1
          rounds += 1
      return rounds
    traps:
      - answer: a*b + b*c + c*a
        name: wrong stopping time
        why: That is the time until one player has every coin. The first player goes out sooner.
      - answer: a * b * c / total
        name: wrong denominator
        why: That lets the product fall by {{total}} a round. Each pair plays only a third of the time.
    hints:
      - Find a function of the three fortunes that is zero exactly when the game stops.
      - If the players with x and y coins meet, what is the expected change in the product xyz?
    cue: Fair transfers stop when any fortune hits zero, which is just when their product does.
    headline: The product of the fortunes falls by {{total/3}} a round, from {{a*b*c}} to 0, which takes {{answer}}.
    solution: |
      Let the fortunes be x, y and z. If the first two meet, xy becomes
      (x + 1)(y − 1) or (x − 1)(y + 1), on average xy − 1. So xyz falls by z, the
      fortune of the player who sits out.

      Each player sits out a third of the time, so the expected fall is
      (x + y + z)/3 = {{total/3}} in every round. The product plus {{total/3}} for each round
      played is fair.

      The product starts at {{a*b*c}} and ends at 0, so the expected number of rounds is
      {{a*b*c}}/({{total/3}}) = {{answer}}.
    sanity: With one coin each the formula gives 1, and indeed the first round puts someone out.

  - id: peak-before-going-broke
    title: The best it ever got
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 3
    family: fair-exit-probability
    kind: probability
    params:
      start: 2..4
      peak: 5..8
    question: |
      You start with \${{start}} and bet \$1 at a time on a fair coin, at even money,
      until you have nothing left. What is the probability that the most you ever
      hold is exactly \${{peak}}?
    answer: start / peak - start / (peak + 1)
    model: |
      money = start
      best = start
      while money > 0 and best <= peak:
          money += 1 if flip() else -1
          best = max(best, money)
      return best == peak
    traps:
      - answer: start / peak
        name: tail for point
        why: That is the chance that your peak is \${{peak}} or more.
      - answer: 1 / (peak + 1)
        name: conditional for joint
        why: That is the chance of going no higher once you hold \${{peak}}. You must get there first.
    hints:
      - It is easier to find the chance that the peak is some amount or more.
      - That is the chance of touching the amount before 0, in a fair game.
    cue: A question about the maximum of a fair game is a question about which barrier is hit first.
    headline: Reach {{peak}} but not {{peak + 1}}, which has chance {{start}}/{{peak}} − {{start}}/{{peak + 1}} = {{answer}}.
    solution: |
      Your peak is m or more exactly when you touch m before 0. Imagine stopping
      there. The game is fair, so m times that chance is {{start}}, and the chance is {{start}}/m.

      The peak is exactly {{peak}} if you touch {{peak}} but never {{peak + 1}}:
      {{start}}/{{peak}} − {{start}}/{{peak + 1}} = {{answer}}.
    sanity: Summed over every possible peak from {{start}} upwards, these differences telescope to 1.

  - id: trailing-stop-duration
    title: How long a trailing stop lasts
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 4
    family: squared-walk-minus-time
    kind: number
    params:
      drop: 3..8
    question: |
      You buy a share. Each minute its price rises or falls by one tick, with equal
      probability and independently. You sell as soon as the price is {{drop}} ticks
      below the highest level it has had since you bought, the purchase price
      included. What is the expected number of minutes until you sell?
    answer: drop * (drop + 1)
    model: |
      below_high = 0
      minutes = 0
      while below_high < drop:
          below_high = max(below_high + (1 if flip() else -1), 0)
          minutes += 1
      return minutes
    traps:
      - answer: drop^2
        name: boundary mishandled
        why: That forces the gap from 0 to 1. At a high, half the moves set a new high and leave the gap at 0.
      - answer: 2^(drop + 1) - 2
        name: progress thrown away
        why: That is the wait for {{drop}} falls in a row. A rise undoes only one fall.
    hints:
      - Follow the gap D between the highest price and the current one. What does it do at 0?
      - D² grows by 1 a minute on average, except at 0. Add a multiple of D to mend that.
    cue: A fair walk is stopped by its distance from its own maximum, so a quadratic in that distance keeps time.
    headline: With D the gap below the high, D(D + 1) grows by 1 a minute on average, so {{answer}}.
    solution: |
      Let D be the gap below the high. Away from 0 it moves by ±1 fairly. At 0 it
      stays put or goes to 1, each half the time.

      Away from 0, D² gains 1 on average and D gains nothing. At 0, each gains
      1/2. So D² + D gains exactly 1 a minute on average everywhere, and
      D² + D minus the time is fair.

      It starts at 0 and you sell at D = {{drop}}, so the expected time is
      {{drop}} × {{drop + 1}} = {{answer}}.
    sanity: A stop one tick below the high sells at the first fall, after 2 minutes on average, and 1 × 2 = 2.

  - id: backlog-clearing-time
    title: Clearing a backlog
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 2
    family: walds-identity
    kind: number
    follow_up: backlog-clearing-variance
    params:
      n: [3, 4, 5, 6]
      p: [2/3, 3/4, 4/5, 7/10]
    let:
      drift: 2 * p - 1
    question: |
      A help desk has {{n}} open tickets. Each hour, independently, exactly one thing
      happens: with probability {{p}} a ticket is closed, and otherwise a new one is
      opened. What is the expected number of hours until the first time that no
      ticket is open?
    answer: n / drift
    model: |
      tickets = n
      hours = 0
      while tickets > 0:
          tickets += -1 if flip(p) else 1
          hours += 1
      return hours
    traps:
      - answer: n / p
        name: setback ignored
        why: That is the time to close {{n}} tickets. Those opened meanwhile must be closed too.
      - answer: n * p / drift
        name: wrong thing counted
        why: That is the expected number of tickets closed. The hours in which one is opened count too.
    hints:
      - By how much does the backlog shrink in an hour, on average?
      - When the desk first clears, the total change in the backlog is known exactly.
    cue: A walk with a steady drift runs to a level that it cannot overshoot.
    headline: A distance of {{n}} at an average speed of {{drift}} an hour takes {{answer}} hours.
    solution: |
      The backlog falls by {{p}} − {{1 - p}} = {{drift}} an hour on average. So the backlog
      plus {{drift}} for each hour gone is fair.

      It starts at {{n}}. The steps are bounded and the drift makes the expected
      time T finite, so we may stop it when the backlog is 0: ({{drift}})T = {{n}}.

      Hence T = {{answer}}.
    sanity: If every hour closed a ticket this would be {{n}}. As the chance falls to 1/2, the expected time becomes infinite.

  - id: backlog-clearing-variance
    title: How reliable is the clearing time?
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 5
    family: walds-identity
    kind: number
    params:
      n: [3, 4, 5, 6]
      p: [2/3, 3/4, 4/5, 7/10]
    let:
      drift: 2 * p - 1
      spread: 1 - drift^2
    question: |
      A help desk has {{n}} open tickets. Each hour, independently, exactly one thing
      happens: with probability {{p}} a ticket is closed, and otherwise a new one is
      opened. What is the variance of the number of hours until the first time that
      no ticket is open?
    answer: n * spread / drift^3
    report: variance
    model: |
      tickets = n
      hours = 0
      while tickets > 0:
          tickets += -1 if flip(p) else 1
          hours += 1
      return hours
    traps:
      - answer: n * spread / drift
        name: scale factor forgotten
        why: That is the variance of the noise in tickets. To turn tickets into hours, divide by the drift squared.
      - answer: n / drift^3
        name: second moment for variance
        why: That takes the variance of one step to be 1. Its mean is not 0, so the variance is {{spread}}.
    hints:
      - Take the net number of tickets cleared, and subtract its drift. What is left is fair.
      - The square of that, minus the variance of a step times the time, is fair too. What is it at the end?
    cue: A drifting walk stops at a known level, so all the randomness left in the centred walk is in the time.
    headline: Wald's second identity gives distance times step variance over drift cubed, {{answer}}.
    solution: |
      An hour's net progress has mean {{drift}} and variance 1 − ({{drift}})² = {{spread}}.
      With S the progress after t hours, M = S − ({{drift}})t is fair. At the clearing
      time T we have S = {{n}}, so E[T] = {{n/drift}}.

      M² − ({{spread}})t is fair as well, so at the end
      E[M²] = ({{spread}})({{n/drift}}) = {{spread*n/drift}}.

      But at the end M = {{n}} − ({{drift}})T, which has mean 0 and variance
      ({{drift}})² Var(T). So Var(T) = ({{spread*n/drift}})/({{drift^2}}) = {{answer}}.
    sanity: It is proportional to the backlog, as a sum of {{n}} independent one-ticket waits must be, and is 0 if every hour closes a ticket.

  - id: two-up-one-down-ruin
    title: Ruin in a winning game
    classic: gambler's ruin
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 4
    family: exponential-martingale
    kind: probability
    params:
      p: [1/2, 3/5, 4/7, 2/3]
      start: 2..4
    let:
      q: 1 - p
      root: (sqrt(1 + 4 * q / p) - 1) / 2
    where: root^start > 0.08
    question: |
      You start with \${{start}}. In each independent round you gain \$2 with probability
      {{p}} and otherwise lose \$1. You play for ever unless your money reaches 0.
      What is the probability that it ever does?
    answer: root^start
    model: |
      # From 25 the chance of ruin is negligible.
      money = start
      while 0 < money < 25:
          money += 2 if uniform() < p else -1
      return money == 0
    traps:
      - answer: (q / (2 * p))^start
        name: wrong fair quantity
        why: That treats a gain of \$2 as a gain of \$1 made twice as likely. The drift has the right sign, but the risk is different.
      - answer: root
        name: last step missed
        why: That is the chance of ever being \$1 down. You must fall by \${{start}}.
    hints:
      - Look for r between 0 and 1 such that r^X is fair, where X is your money.
      - The equation for r is a cubic, and r = 1 is one of its roots.
    cue: A walk drifts away from a single barrier, so some power r^X is fair and fades to 0 on escape.
    headline: The fair quantity is r^X with r ≈ {{root}}, so ruin has chance r^{{start}} ≈ {{answer}}.
    solution: |
      With X dollars, r^X is fair if ({{p}})r² + ({{q}})/r = 1. Multiply by r and
      remove the factor r − 1 to leave r² + r = {{q/p}}. The positive root is
      r = (√({{1 + 4*q/p}}) − 1)/2 ≈ {{root}}.

      Losses come \$1 at a time, so ruin lands exactly on 0, where r^X = 1.
      Otherwise your money drifts to infinity and r^X tends to 0.

      The quantity is bounded, so its starting value is its expected limit, which
      is the chance of ruin: r^{{start}} ≈ {{answer}}.
    sanity: A win chance of 1/3 makes the game fair. Then r² + r = 2 gives r = 1, and ruin is certain.

  - id: winner-was-written-off
    title: The winner's darkest hour
    archetype: puzzle
    patterns: [martingale, bayes]
    topic: martingales
    difficulty: 4
    family: fair-exit-probability
    kind: probability
    params:
      start: [40, 50, 60, 70]
      low: [10, 20, 30]
    let:
      dip: (100 - start) / (100 - low)
    where: start - low >= 20
    question: |
      A contract pays 100 cents if a team wins its match and nothing if it loses.
      Its price starts at {{start}} cents and moves up or down by 10 cents at a time,
      with equal probability and independently, until it reaches 100 (a win) or
      0 (a loss). Given that the team wins, what is the probability that the price
      touched {{low}} cents along the way?
    answer: dip * low / start
    model: |
      price = start
      touched = False
      while 0 < price < 100:
          price += 10 if flip() else -10
          touched = touched or price == low
      given(price == 100)
      return touched
    traps:
      - answer: dip
        name: selection ignored
        why: That is the chance of touching {{low}} over all matches. Most matches that do so are lost.
      - answer: dip * low / 100
        name: joint for conditional
        why: That is the chance of touching {{low}} and then winning. Divide by the chance of winning.
    hints:
      - Split a comeback into two legs, the fall and the recovery.
      - Each leg is a fair walk between two barriers. Then condition on the win.
    cue: The price is fair, so every question about touching one level before another is a ratio of distances.
    headline: Multiply the chances of the fall and the recovery, then divide by the chance of a win, for {{answer}}.
    solution: |
      The price is fair, so from {{start}} it touches {{low}} before 100 with probability
      (100 − {{start}})/(100 − {{low}}) = {{dip}}.

      From {{low}} it reaches 100 before 0 with probability {{low/100}}. So a comeback has
      probability {{dip*low/100}}.

      The team wins with probability {{start/100}}, so given a win the chance is
      ({{dip*low/100}})/({{start/100}}) = {{answer}}.
    sanity: This is the odds on the team at {{low}} divided by the odds at {{start}}. It is 1 at the starting price and 0 at a price of 0.

  - id: doubling-against-an-edge
    title: What the doubling system costs
    archetype: puzzle
    patterns: [martingale, complement]
    topic: martingales
    difficulty: 2
    family: no-system-beats-fair
    kind: number
    params:
      p: [0.4, 0.3, 0.25]
      n: 3..5
    let:
      q: 1 - p
      staked: sum((2*q)^j for j in range(n))
    question: |
      An even-money bet wins with probability {{p}}, independently each time. You stake
      \$1, double the stake after each loss, and go home at your first win or after
      {{n}} losses, whichever comes first. What is your expected net loss, in dollars?
    answer: (q - p) * staked
    model: |
      lost = 0
      for bet in range(n):
          if flip(p):
              return lost - 2^bet
          lost += 2^bet
      return lost
    traps:
      - answer: q^n * (2^n - 1)
        name: one outcome ignored
        why: That counts the bad nights only. On every other night you gain \$1.
      - answer: (q - p) * (2^n - 1)
        name: early stop ignored
        why: That applies the house edge to all {{n}} stakes. The later ones are often never placed.
    hints:
      - What does each dollar that you stake lose, on average?
      - Each stake is twice the last, and is placed only if all the earlier bets lost.
    cue: A staking system is laid over bets with a fixed edge, so losses track the total staked.
    headline: Whatever the system, your expected loss is {{q - p:%}} of the expected total staked, which in dollars comes to {{answer:decimal}}.
    solution: |
      Each dollar staked loses {{q:decimal}} − {{p}} = {{q - p:decimal}} on average, whatever came before. So
      your profit plus {{q - p:decimal}} times the total staked is fair.

      After j losses, which have chance {{q:decimal}}^j, you stake 2^j. The expected
      total staked is the sum of {{2*q:decimal}}^j for j from 0 to {{n - 1}}, or {{staked:decimal}}.

      The expected loss is {{q - p:decimal}} × {{staked:decimal}} = {{answer:decimal}}.
    sanity: Directly, you lose \${{2^n - 1}} with chance {{q:decimal}}^{{n}} and otherwise gain \$1, which gives {{2*q:decimal}}^{{n}} − 1, the same amount.

  - id: match-with-many-draws
    title: A match that draws drag out
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 3
    family: squared-walk-minus-time
    kind: number
    params:
      margin: 3..4
      ahead: 1..2
      draw: [0.2, 0.4, 0.5, 0.6]
    let:
      decisive: 1 - draw
    question: |
      Two chess players keep playing until one has {{margin}} more wins than the other.
      Each game, independently, is drawn with probability {{draw}}; otherwise each is
      equally likely to win it. One player now has {{ahead}} more {{"win" if ahead == 1 else "wins"}} than the
      other. What is the expected number of further games, draws included?
    answer: (margin^2 - ahead^2) / decisive
    model: |
      lead = ahead
      games = 0
      while abs(lead) < margin:
          games += 1
          if not flip(draw):
              lead += 1 if flip() else -1
      return games
    traps:
      - answer: margin^2 - ahead^2
        name: idle steps left out
        why: That counts only the decisive games.
      - answer: margin^2 / decisive
        name: starting value forgotten
        why: That is the length of a match that starts level.
    hints:
      - The lead is a fair walk. What do you know about its square when the match ends?
      - How much does one game add to the squared lead, on average?
    cue: An even contest runs until the lead reaches a fixed size either way, so the squared lead keeps time.
    headline: The squared lead must climb from {{ahead^2}} to {{margin^2}} at {{decisive:decimal}} a game, which takes {{answer}}.
    solution: |
      A game changes the lead L by an amount with mean 0 and variance {{decisive:decimal}},
      the chance of a decisive result. So L² minus {{decisive:decimal}} for each game is fair.

      L² starts at {{ahead^2}} and ends at {{margin^2}}, whoever wins. The expected number of
      games is ({{margin^2}} − {{ahead^2}})/{{decisive:decimal}} = {{answer}}.
    sanity: Without draws it would be {{margin - ahead}} × {{margin + ahead}} = {{margin^2 - ahead^2}}, the product of the distances to the two ends.

  - id: double-or-halve-target
    title: A price that doubles or halves
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 3
    family: exponential-martingale
    kind: probability
    params:
      floor_price: [1, 2, 4]
      price: [8, 16]
      target: [32, 64, 128]
    where: target <= 8 * price
    question: |
      A token is priced at \${{price}}. Each day, independently, its price doubles with
      probability 1/3 and halves with probability 2/3. You sell when it reaches
      \${{target}} or \${{floor_price}}. What is the probability that you sell at \${{target}}?
    answer: (price - floor_price) / (target - floor_price)
    model: |
      now = price
      while floor_price < now < target:
          now = now * 2 if flip(1/3) else now // 2
      return now == target
    traps:
      - answer: log2(price / floor_price) / log2(target / floor_price)
        name: drift ignored
        why: That treats the number of doublings as a fair walk. Halvings are twice as likely.
      - answer: price / target
        name: one barrier ignored
        why: That is the chance of ever reaching \${{target}} if you never sell at \${{floor_price}}.
    hints:
      - What is tomorrow's expected price, given today's?
      - The price lands exactly on one of your two selling levels.
    cue: The chances are lopsided but so are the moves, and the process stops at one of two levels.
    headline: The price itself is fair, so the chance is ({{price}} − {{floor_price}})/({{target}} − {{floor_price}}) = {{answer}}.
    solution: |
      A day multiplies the price by (1/3) × 2 + (2/3) × (1/2) = 1 on average, so
      the price is a martingale, although its logarithm drifts down.

      It is bounded until you sell, and lands exactly on a selling level. If x
      is the chance of the upper one, {{target}}x + {{floor_price}} × (1 − x) = {{price}}.

      So x = {{price - floor_price}}/{{target - floor_price}}, which is {{answer:decimal}}.
    sanity: With no floor the chance would be {{price/target}}. Selling at the floor gives up a few recoveries, so the answer is lower.

  - id: patrol-covers-the-ring
    title: Visiting every post on a ring
    archetype: puzzle
    patterns: [martingale, linearity, first-step]
    topic: martingales
    difficulty: 4
    family: squared-walk-minus-time
    kind: number
    params:
      n: 5..10
    question: |
      A guard stands at one of {{n}} posts arranged in a ring. Each minute she walks to
      one of the two neighbouring posts, chosen by a fair coin. The starting post
      counts as visited. What is the expected number of minutes until she has
      visited every post?
    answer: n * (n - 1) / 2
    model: |
      # Posts are counted from one end of the stretch visited so far.
      post = 1
      visited = 1
      minutes = 0
      while visited < n:
          post += 1 if flip() else -1
          minutes += 1
          if post < 1 or post > visited:
              visited += 1
              post = max(post, 1)
      return minutes
    traps:
      - answer: (n - 1)^2
        name: one barrier ignored
        why: That is the time to get {{n - 1}} posts from the start along a line. New posts on both sides count.
      - answer: (n - 1) * harmonic(n - 1)
        name: assumed independence
        why: That would hold if she could jump to any other post. She can reach only her neighbours.
    hints:
      - What shape is the set of visited posts, and where is she just after adding to it?
      - Finding the next new post is a fair walk between two barriers. How far away is each?
    cue: Each new post is the exit of a fair walk from an interval, whose mean time is a product of distances.
    headline: With k posts visited the next takes k minutes, so the total is 1 + 2 + … + {{n - 1}} = {{answer}}.
    solution: |
      The visited posts always form an arc. Just after it grows to k posts, she
      is at one end: 1 step from a new post one way and k steps the other way.

      For a fair walk, the squared displacement minus the time is fair, which
      makes the mean exit time the product of the two distances: 1 × k = k minutes.

      Adding over k from 1 to {{n - 1}} gives {{n}} × {{n - 1}}/2 = {{answer}}.
    sanity: Three posts give 3, which is one step and then a wait of 2 for a fair coin to pick the last post.

  - id: quit-while-one-ahead
    title: A sure profit from a fair coin?
    archetype: puzzle
    patterns: [martingale]
    topic: martingales
    difficulty: 3
    family: no-system-beats-fair
    kind: choice
    minutes: 1.5
    params:
      goal: [1, 5, 10]
    question: |
      With unlimited credit and time, you bet \$1 a toss on a fair coin and stop when
      you are first \${{goal}} ahead. A colleague says that optional stopping makes your
      expected profit 0, yet you can only ever stop with a profit of \${{goal}}.
      What resolves this?
    options:
      - text: The theorem does not apply, as the mean wait and the possible debt are both unlimited.
        right: true
        why: You do finish ahead with probability 1, but none of the theorem's conditions holds.
      - text: There is a positive chance of never getting ahead, and those games cancel the profit.
        name: recurrence doubted
        why: A fair walk on a line reaches every level with probability 1.
      - text: Stopping on a profit needs knowledge of future tosses, so it is not a valid stopping rule.
        name: stopping time misread
        why: The rule looks only at the tosses so far, so it is a proper stopping time.
      - text: Your profit is not a martingale, since a run of losses makes wins more likely.
        name: gambler's fallacy
        why: Each toss is fair whatever came before, so the profit is a martingale.
    hints:
      - What happens to the expected profit if you must also stop at some large debt?
    cue: A stopping rule seems to squeeze a profit from a fair game.
    headline: Being sure to stop is not enough; the theorem needs a bound on the time or on the money at risk.
    solution: |
      Optional stopping holds if the time is bounded, or the process is bounded,
      or the steps are bounded and the expected time is finite. Here none is true.

      Add a credit limit of L. You then win {{goal}} with probability L/(L + {{goal}}) and
      otherwise lose L, which averages exactly 0, after {{goal}} × L tosses on average.

      As L grows the loss becomes rarer and larger, and the expected time grows
      without limit. The sure profit exists only in that limit.
    sanity: With any deadline or any credit limit, however large, the expected profit is exactly 0.

  - id: explain-optional-stopping
    title: Martingales and when you may stop them
    archetype: puzzle
    patterns: [martingale]
    topic: martingales
    difficulty: 3
    family: no-system-beats-fair
    kind: explain
    minutes: 3
    question: |
      A friend says that doubling the stake after every loss, and leaving at the
      first win, beats a fair coin. Explain what a martingale is, what the optional
      stopping theorem says, and why the system does not work in practice.
    points:
      - A martingale's expected next value, given its whole history, is its current value.
      - Stakes and the decision to stop may use the past, but not the future.
      - Optional stopping says that the expected value on stopping is the starting value.
      - It needs a condition, such as bounded time, bounded values, or bounded steps with a finite mean time.
      - Unlimited doubling wins surely, but only by allowing unbounded stakes and debt.
      - With any finite bankroll, a rare large loss exactly cancels the frequent small wins.
    hints:
      - Work out the expected profit when you can afford only ten bets.
      - Which condition of the theorem does unlimited doubling break?
    cue: A betting system claims to turn fair bets into a favourable game.
    headline: A system can reshape the outcomes of a fair game, but with finite money it cannot move their mean.
    solution: |
      A martingale is a fair game: given everything so far, its expected next
      value is its present one. Your fortune remains one under any stakes chosen
      from past results.

      Optional stopping says that its mean is also unchanged at a stopping time,
      provided the time is bounded, or the fortune is, or the steps are bounded
      and the mean time is finite.

      Doubling without limit wins \$1 with probability 1, in two tosses on
      average. But its stakes are unbounded, and the expected debt just before
      the win is infinite, so the theorem does not apply.

      With \$1,023 you can afford ten bets. You win \$1 with probability 1023/1024
      and lose \$1,023 with probability 1/1024, which averages 0.
    sanity: With money for only one bet, the system is a single fair toss, plainly worth 0.
