set: core
problems:
  - id: ahead-of-pace-all-the-way
    title: Ahead of pace all the way
    classic: cycle lemma
    archetype: puzzle
    patterns: [symmetry]
    topic: paths-and-recurrences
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
    steps:
      - question: |
          Try a trip of only two days. What is the probability that the first day beats the mean of
          the two?
        kind: probability
        answer: 1/2
        why: |
          Exactly one of the two orders works. That suggests comparing rearrangements of the same
          days.
      - question: |
          Write the {{days}} distances, less their mean, round a circle. From how many starting days
          does the running total stay positive until the last day?
        answer: 1
        why: |
          Only from the day just after the running total's lowest point. Ties have probability 0.
      - question: |
          What is the probability that she was ahead on each of the first {{days - 1}} evenings?
        kind: probability
        answer: 1 / days
        why: |
          All {{days}} rotations are equally likely, and exactly one works.
    headline: Exactly one of the {{days}} rotations of the days stays ahead throughout, so {{answer}}.
    solution: |
      Subtract the final mean from each day's distance. The results add to 0, and we need
      their running total to stay positive until the last day.

      Write them round a circle. Going round, the running total repeats, and has a single
      lowest point, since ties have probability 0. Start just after that point and you stay
      above your starting level until you return. Start anywhere else and you dip below it.

      So exactly one of the {{days}} rotations works. The days are interchangeable, so each
      rotation is equally likely to be the one that she walked, and the chance is {{answer}}.
    general: |
      For n exchangeable steps, the running mean stays above the final mean until the end with
      probability 1/n, provided that ties have probability 0.
    sanity: Over two days she needs only the first to be the longer, which gives 1/2.

  - id: balance-stays-positive
    title: Small deposits and large bills
    archetype: puzzle
    topic: paths-and-recurrences
    family: rotate-the-sequence
    classic: cycle lemma
    patterns: [symmetry]
    difficulty: 4
    kind: probability
    params:
      deposits: [10, 12, 15]
      small: [2, 3]
      large: [4, 5]
    let:
      n: deposits + 3
      left: deposits - 1 - small - large
    question: |
      An account starts at 0. It gets {{deposits}} deposits of \$1, and three bills, of \$1,
      \${{small}} and \${{large}}. All orders of these {{n}} transactions are equally likely. What
      is the probability that the balance is above 0 after every one?
    answer: left / n
    model: |
      moves = shuffle(join([1] * deposits, [-1, -small, -large]))
      return min(cumsum(moves)) > 0
    traps:
      - answer: (deposits - 3) / n
        name: special case for general
        why: That is the ballot theorem for steps of equal size. These bills are larger.
      - answer: left / (2 * deposits - left)
        name: assumed independence
        why: That breaks each bill into separate dollars, but a bill's dollars all leave at once.
    cue: |
      The steps have different sizes, so reflection fails, but all rotations of an order are equally
      likely.
    hints:
      - Write one order round a circle. From how many starting points does the balance stay positive?
      - A bill of \$b cancels the b deposits just before it. Could you start on any of those?
    steps:
      - question: |
          Write an order round a circle, and look for good starting points. A bill of \${{small}}
          comes straight after {{small}} deposits. How many of those {{small + 1}} transactions are
          good starts?
        answer: 0
        why: |
          From any of them the balance is 0 or less after the bill. The block adds to 0, so deleting
          it affects no other start.
      - question: Keep deleting each bill with the deposits that it cancels. How many good starts are left?
        answer: left
        why: Only deposits remain, and each of them is good.
      - question: What is the probability that the balance stays above 0?
        kind: probability
        answer: left / n
        why: All {{n}} rotations of the circle are equally likely.
    headline: Any order stays positive in exactly {{left}} of its {{n}} rotations, so {{answer}}.
    solution: |
      Write the transactions round a circle. As deposits exceed bills, some bill of b dollars
      follows b deposits in a row. No start inside that block works, and deleting the block changes
      no other start's fate.

      Repeat until no bill is left. Each deposit that remains is a good start, and their number is
      the final balance, {{left}}. All {{n}} rotations are equally likely, so the probability is
      {{answer}}.
    general: |
      By the cycle lemma, n exchangeable whole steps, each at most 1, that add to k > 0 stay
      positive with probability k/n.
    sanity: If every bill were \$1, this would be the ballot theorem, the margin over the total.

  - id: everyone-finds-a-space
    title: Parking on a one-way street
    archetype: puzzle
    topic: paths-and-recurrences
    family: rotate-the-sequence
    classic: parking functions
    patterns: [symmetry]
    difficulty: 5
    kind: probability
    params:
      n: 5..7
      spare: 0..2
    let:
      cars: n - spare
      good: (spare + 1) * (n + 1)^(cars - 1)
    where: cars >= 4
    question: |
      A one-way street has {{n}} empty parking spaces in a row, and {{cars}} cars arrive one at a
      time. Each driver picks one of the {{n}} spaces uniformly and independently, and drives to it.
      If it is taken she takes the first free one beyond it, and if there is none she leaves. What
      is the probability that every car parks?
    answer: good / n^cars
    model: |
      taken = zeros(n + 1)
      for car in range(cars):
          space = randint(0, n - 1)
          while taken[space]:
              space += 1
          if space == n:
              return False
          taken[space] = 1
      return True
    traps:
      - answer: perm(n, cars) / n^cars
        name: case left out
        why: That needs all the picks to differ. A driver whose space is taken can often go on to another.
      - answer: (spare + 1) / (n + 1)
        name: wrong denominator
        why: |
          That is the share of good lists on a circle of {{n + 1}} spaces. The real drivers choose
          among {{n}}.
    cue: The end of the street is all that makes one space differ from another.
    hints:
      - The end of the street spoils the symmetry. Could you change the street so that everyone always parks?
      - Add one space and bend the street into a circle. When would the same picks have worked on the real street?
    steps:
      - question: |
          Add one space after the last, which may be picked too, and bend the street into a circle,
          so that everyone parks. What is the probability that the added space stays empty?
        kind: probability
        answer: (spare + 1) / (n + 1)
        why: The empty spaces number {{spare + 1}} out of {{n + 1}}, and a circle favours none.
      - question: |
          It stays empty exactly when the picks would have worked on the real street. How many lists
          of picks is that?
        answer: good
        why: |
          Multiply by the {{n + 1}}^{{cars}} lists on the circle. None of the good ones picks the
          added space.
      - question: On the real street, what is the probability that every car parks?
        kind: probability
        answer: good / n^cars
        why: There are {{n}}^{{cars}} equally likely lists there.
    headline: |
      On a circle with one more space, the good lists are those that leave it empty, which gives
      {{answer}}.
    solution: |
      Add a space after the last, let drivers pick it too, and join the street into a circle. Now
      everyone parks. The added space stays empty exactly when nobody picks it or drives on to it,
      which is when the same picks work on the real street.

      Rotating all the picks rotates the outcome, so each space is empty in the same share of the
      {{n + 1}}^{{cars}} lists, {{spare + 1}}/{{n + 1}}. That makes {{good}} good lists.

      Out of the {{n}}^{{cars}} real lists, the probability is {{answer}}.
    general: |
      m ≤ n cars all park in n spaces with probability (n + 1 − m)(n + 1)^(m − 1)/n^m. This is also
      hashing with linear probing.
    sanity: Two cars in two spaces fail only if both pick the second, and the formula gives 3/4.

  - id: goals-scored-from-behind
    title: Goals scored from behind
    archetype: puzzle
    topic: paths-and-recurrences
    family: rotate-the-sequence
    classic: Chung–Feller theorem
    patterns: [symmetry]
    difficulty: 5
    kind: probability
    symbols: [n]
    params:
      n: 3..9
      k: 1..3
    question: |
      A match ends level, with {{n}} goals each, where n ≥ 3. All orders of the goals are equally
      likely. What is the probability that exactly {{k}} of the home side's goals came when it was
      strictly behind, just before scoring?
    answer: 1 / (n + 1)
    model: |
      lead = from_behind = 0
      for goal in shuffle(repeat([1, -1], [n, n])):
          from_behind += goal == 1 and lead < 0
          lead += goal
      return from_behind == k
    traps:
      - answer: comb(n, k) / 2^n
        name: assumed independence
        why: That tosses a coin for each goal. A side that is behind tends to stay behind.
      - answer: 1 / n
        name: off by one
        why: The count can be anything from 0 to n, which is n + 1 values.
    cue: The count depends on where the sequence starts, and all starts round a circle are equally likely.
    hints:
      - List the six orders of a 2–2 match, and count for each.
      - Put an extra home goal in front, and write the goals round a circle. Try each home goal as the extra one.
      - Rank the home goals by the lead at which they were scored.
    steps:
      - question: List the six orders of a 2–2 match. In how many does exactly one home goal come from behind?
        symbols: []
        answer: 2
        why: |
          They are HAAH and AHHA. Counts of 0 and 2 also have two orders each, which suggests a
          uniform law.
      - question: |
          Put an extra home goal in front, and write all the goals round a circle. How many matches
          does one circle give, by dropping a home goal and reading on from there?
        answer: n + 1
        why: There is one for each home goal, and they are equally likely.
      - question: |
          Rank the home goals by the lead just before them, with the later of two equals lower.
          Dropping one leaves just those of lower rank scored from behind. How many of the circle's
          matches have a count of {{k}}?
        answer: 1
        why: Exactly one goal has {{k}} below it.
      - question: What is the probability of a count of exactly {{k}}?
        kind: probability
        answer: 1 / (n + 1)
        why: Every circle has each count once.
    headline: Every count from 0 to n is equally likely, so {{answer}}.
    solution: |
      Put an extra home goal in front, and write the 2n + 1 goals round a circle. Dropping any of
      the n + 1 home goals and reading on from there gives a level match, and all are equally
      likely.

      Go round once, noting the lead just before each home goal. Drop one whose lead was h. A later
      home goal is then scored from behind if its lead was h or less. An earlier one is reached a
      lap on, one higher, so it needs a lead below h.

      So rank the home goals by lead, with the later of two equals lower. The count is the number
      ranked below the dropped goal, and takes each value from 0 to n once. The probability is
      {{answer}}.
    general: |
      A random path of n ups and n downs spends 2k steps below its start with probability 1/(n + 1),
      for each k from 0 to n.
    sanity: A count of 0 means never being behind, and the Catalan numbers give 1/(n + 1) for that.
