set: core
problems:
  - id: wait-for-head-then-tail
    title: A head and then a tail
    archetype: puzzle
    patterns: [first-step, linearity, martingale]
    topic: first-step-analysis
    difficulty: 1
    family: pattern-waiting-time
    kind: number
    follow_up: wait-for-two-heads
    params:
      p: [1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5]
    let:
      q: 1 - p
    question: |
      A coin lands heads with probability {{p}} on each independent toss. You
      toss it until a head is immediately followed by a tail. What is the
      expected number of tosses, counting every one?
    answer: 1/p + 1/q
    unit: tosses
    model: |
      last = flip(p)
      tosses = 1
      while True:
          head = flip(p)
          tosses += 1
          if last and not head:
              return tosses
          last = head
    known:
      - params: {p: 1/2}
        answer: 4
    traps:
      - answer: 2 / (p * q)
        name: assumed independence
        why: |
          That is the wait if you toss in separate pairs. Here the head and the
          tail may also straddle two pairs, so the wait is shorter.
      - answer: (1 + p) / (p * q)
        name: setback ignored
        why: |
          That sends you back to the start when a head follows a head. You
          still hold a head, so nothing has been lost.
    hints:
      - What must happen before a tail is of any use?
      - Once you hold a head, does another head set you back?
    cue: You repeat a toss until a sequence appears, and only the last toss matters for what comes next.
    headline: Wait for a head, then wait for a tail, with no way to slip back, {{answer}}.
    solution: |
      Let A be the expected wait from scratch, and B the wait when the last
      toss was a head.

      Holding a head, a tail finishes and a head leaves you where you are:
      B = 1 + ({{p}})B, so B = {{1/q}}.

      From scratch, a head moves you on and a tail changes nothing:
      A = 1 + ({{p}})B + ({{q}})A, so A = {{1/p}} + B = {{answer}}.
    general: |
      The wait for HT has mean 1/p + 1/q, where q = 1 − p.
      Or let a new gambler stake 1 on the sequence at fair odds each time. Their total profit is a
      martingale, so by optional stopping the mean wait is what they hold at the end, 1/(pq).
    sanity: The wait is 4 for a fair coin and longer for any other, since one of the two faces becomes rare.

  - id: wait-for-two-heads
    title: Two heads running
    archetype: puzzle
    patterns: [first-step, martingale]
    topic: first-step-analysis
    difficulty: 2
    family: pattern-waiting-time
    kind: number
    follow_up: two-heads-wait-variance
    params:
      p: [1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5]
    let:
      q: 1 - p
    question: |
      A coin lands heads with probability {{p}} on each independent toss. You
      toss it until it has shown two heads in a row. What is the expected
      number of tosses, counting every one?
    answer: (1 + p) / p^2
    unit: tosses
    model: |
      run = 0
      tosses = 0
      while run < 2:
          run = run + 1 if flip(p) else 0
          tosses += 1
      return tosses
    known:
      - params: {p: 1/2}
        answer: 6
    traps:
      - answer: 2 / p
        name: setback ignored
        why: That is the wait for two heads in all. A tail between them wipes out the first.
      - answer: 1 / p^2
        name: setback ignored
        why: |
          That is the average gap between occurrences in a long sequence, where
          HHH counts twice. From scratch you do not begin with a head in hand.
    hints:
      - What do you need to remember about the tosses so far?
      - Write one equation for the wait from scratch and one for the wait just after a head.
    cue: You toss until a sequence appears, and a miss puts you back in a position you have already seen.
    headline: Two states, and a tail always sends you to the start, which gives {{1/p}} + {{1/p^2}} = {{answer}}.
    solution: |
      Let A be the expected wait from scratch, and B the wait just after a head.

      Reaching a head takes {{1/p}} tosses on average, so A = {{1/p}} + B. The
      next toss either finishes or sends you back: B = 1 + ({{q}})A.

      Substituting gives ({{p}})A = {{1/p + 1}}, so A = {{answer}}.
    general: |
      The wait for HH has mean (1 + p)/p².
      Or let a new gambler stake 1 on the sequence at fair odds each time. Their total profit is a
      martingale, so by optional stopping the mean wait is what they hold at the end, 1/p² + 1/p.
    sanity: A coin that always lands heads gives 2. A fair coin gives 6, against 4 for a head then a tail, where a miss costs no progress.

  - id: wait-for-head-tail-head
    title: Up, down, up
    archetype: puzzle
    patterns: [first-step, martingale]
    topic: first-step-analysis
    difficulty: 3
    family: pattern-waiting-time
    kind: number
    params:
      p: [1/2, 1/3, 2/3, 1/4, 3/4, 2/5, 3/5]
    let:
      q: 1 - p
    question: |
      Each health check on a server passes with probability {{p}} and otherwise
      fails, independently. An alert for flapping fires as soon as three
      consecutive checks read pass, fail, pass. Starting with no history, what
      is the expected number of checks up to and including the one that fires it?
    answer: 1 / (p^2 * q) + 1 / p
    unit: checks
    model: |
      older = flip(p)
      last = flip(p)
      checks = 2
      while True:
          passed = flip(p)
          checks += 1
          if older and not last and passed:
              return checks
          older, last = last, passed
    known:
      - params: {p: 1/2}
        answer: 10
    traps:
      - answer: 1 / (p^2 * q)
        name: setback ignored
        why: |
          That is the average gap between occurrences, where the last pass of one
          may begin the next. With no history you must first earn that pass.
      - answer: 2/p + 1/q
        name: setback ignored
        why: That waits for each result in turn. Two fails running send you back to the start.
    hints:
      - Track how much of the sequence you currently hold.
      - Where does a wrong result leave you after "pass"? And after "pass, fail"?
    cue: The wait is for a run of results, so progress can be summed up in a few states that lead to each other.
    headline: Three states of progress, with a full reset only from the last of them, give {{answer}}.
    solution: |
      Let A, B and C be the expected checks still needed when you hold nothing,
      "pass", and "pass, fail".

      From nothing you wait for a pass: A = {{1/p}} + B. Further passes do no
      harm while you wait for a fail: B = {{1/q}} + C. The next check then fires
      the alert or loses everything: C = 1 + ({{q}})A.

      Adding up, ({{p}})A = {{1/p}} + {{1/q}} + 1, so A = {{answer}}.
    general: |
      The wait for HTH has mean 1/(p²q) + 1/p.
      Or let a new gambler stake 1 on the sequence at fair odds each time. Their total profit is a
      martingale, so by optional stopping the mean wait is what they hold at the end, 1/(p²q) + 1/p.
    sanity: The sequence has chance {{p^2*q}} in any given place. The wait exceeds the reciprocal, {{1/(p^2*q)}}, because its end can also be its beginning.
    steps:
      - question: |
          Track how much of the pattern you hold. From nothing, how many checks does it take on
          average to hold "pass"?
        answer: 1 / p
        why: It is a geometric wait.
        topic: waiting-times
      - question: From nothing, how many does it take on average to hold "pass, fail" and then make one more check?
        answer: 1 / p + 1 / q + 1
        why: Further passes do no harm while you wait for the fail.
      - question: That last check fires the alert, or sends you back to nothing. What is the expected number in all?
        unit: checks
        answer: 1 / (p^2 * q) + 1 / p
        why: A = (one such round) + ({{q}})A.

  - id: why-hh-takes-longer
    title: Equally likely, unequally slow
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 2
    family: pattern-waiting-time
    kind: choice
    minutes: 1.5
    cases:
      - {same: HH, mixed: HT, face: head, other: tail}
      - {same: TT, mixed: TH, face: tail, other: head}
    question: |
      With a fair coin, the first {{same}} takes 6 tosses on average and the first
      {{mixed}} takes 4. What explains the difference?
    options:
      - text: After a {{face}}, a miss wipes out progress towards {{same}} but not towards {{mixed}}.
        right: true
        why: Seeking {{mixed}}, the miss is another {{face}}, which is as good as the first. Seeking {{same}}, it is a {{other}}, and you start again.
      - text: Occurrences of {{mixed}} can overlap one another, while those of {{same}} cannot.
        name: setback ignored
        why: It is {{same}} that overlaps itself, and overlap lengthens the first wait.
      - text: In a long sequence of tosses, {{mixed}} turns up about 50% more often than {{same}} does.
        name: wrong quantity
        why: Each fills a quarter of the places. The occurrences of {{same}} come in clumps, with longer gaps between clumps.
      - text: Two tosses give one {{face}} and one {{other}} twice as often as they give {{same}}.
        name: order counted twice
        why: That counts both orders. {{mixed}} is one order, exactly as likely as {{same}}.
    hints:
      - Suppose that you have just tossed a {{face}} and the next toss is not the one you want. Where are you in each game?
    cue: The waits are compared by asking where one more toss leaves you.
    headline: A miss resets the wait for {{same}}, but leaves you half-way to {{mixed}}.
    solution: |
      Both games wait 2 tosses on average for a {{face}}. For {{mixed}} you then wait 2
      more for a {{other}}, with no way to slip back: 4 in all.

      For {{same}} the next toss finishes or resets, so A = 2 + 1 + A/2 and A = 6.

      The two pairs are equally frequent. But {{same}} overlaps itself, so it
      arrives in clumps, and the wait for the first clump is longer.
    sanity: In a straight race each comes first half the time, since the toss after the first {{face}} decides it.

  - id: monkey-types-a-word
    title: A word that overlaps itself
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: first-step-analysis
    difficulty: 4
    classic: ABRACADABRA problem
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
    unit: keystrokes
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
        name: setback ignored
        why: That is right only for a word whose ending never matches its beginning. Overlap makes occurrences clump, so the first comes later.
      - answer: size * keys^size
        name: assumed independence
        why: That types in separate blocks of {{size}} letters. The word may begin at any keystroke.
    hints:
      - Before each keystroke a new gambler stakes \$1 at fair odds on the word starting there, and lets any winnings ride on the next letter.
      - When the word appears, which gamblers still have money, and how much has been paid in?
    cue: The wait is for a longer word whose ending repeats its beginning, which fair bets on each letter can price.
    headline: Add {{keys}}^j for each length j at which the word's beginning equals its ending, to get {{answer}}.
    solution: |
      Before each keystroke a new gambler brings \$1 and bets it on the word's
      first letter. A win multiplies his money by {{keys}}, and he bets it all on the
      next letter, and so on. Every bet is fair, so the money held less the money paid in is a martingale.

      Stop when {{word}} appears. A gambler who has made j bets is still in only if
      the last j letters are also the first j. That holds for j = {{overlaps}}, and those
      gamblers hold {{[keys^j for j in overlaps]}} dollars.

      The money paid in is \$1 a keystroke, and by optional stopping its mean equals the money
      held. So the expected number of keystrokes is {{answer}}.
    general: |
      With m equally likely letters, the mean is the sum of mʲ over each j for which the word's
      first j letters are also its last j.
    sanity: With two keys the rule gives 4 + 2 = 6 for AA and 4 for AB, the familiar waits for a fair coin.
    steps:
      - question: |
          Before each keystroke a new gambler bets \$1 at fair odds that the word starts there,
          letting it ride letter by letter. How many dollars does one who is right throughout
          end with?
        unit: dollars
        answer: keys^size
        why: Each win multiplies his money by {{keys}}.
      - question: Stop when the word appears. How many dollars do all the gamblers hold then?
        unit: dollars
        answer: sum(keys^j for j in overlaps)
        why: |
          One who has made j bets survives if the last j letters are also the first j, which
          holds for j = {{overlaps}}.
      - question: Their total profit is a martingale. What is the expected number of keystrokes?
        unit: keystrokes
        answer: sum(keys^j for j in overlaps)
        why: By optional stopping, the mean paid in at \$1 a keystroke equals what is held.
        topic: martingales

  - id: free-throws-in-a-row
    title: No going home before a streak
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 3
    family: pattern-waiting-time
    kind: number
    symbols: [n]
    params:
      n: 1..5
      p: [1/2, 2/3, 3/4, 4/5]
    let:
      up: 1 / p
      scale: 1 / (1 - p)
    question: |
      A player sinks each free throw with probability {{p}}, independently. She practises until
      she has sunk {{n}} in a row. What is the expected number of throws? Take any n ≥ 1.
    answer: scale * (up^n - 1)
    model: |
      run = throws = 0
      while run < n:
          throws += 1
          run = run + 1 if flip(p) else 0
      return throws
    traps:
      - answer: up^n
        name: wrong quantity
        why: That is the mean number of attempts at a streak. An attempt can take several throws.
      - answer: up * n
        name: setback ignored
        why: That lets her keep her successes after a miss.
    hints:
      - To get a streak of n she must first get one of n − 1, and then throw once more.
      - A miss there sends her back to the start.
    cue: A miss returns her to where she began.
    headline: Each further throw in the streak adds one and multiplies by {{up}}, which gives {{answer}}.
    solution: |
      Let E(n) be the mean. She reaches a streak of n − 1 and throws again, and with probability
      {{1 - p}} she must start over. So E(n) = E(n − 1) + 1 + ({{1 - p}})E(n).

      Hence E(n) = ({{up}})(E(n − 1) + 1), and E(n) is the sum of the first n powers of {{up}},
      which is {{answer}}.
    general: The mean wait for n successes in a row is (p⁻ⁿ − 1)/(1 − p).
    sanity: For n = 1 it is {{up}}, a geometric wait.
    steps:
      - question: How many throws does a streak of one take on average?
        symbols: []
        answer: up
        why: It is a geometric wait.
        topic: waiting-times
      - question: Reach a streak of one and throw again; a miss starts over. How many does a streak of two take?
        symbols: []
        answer: up + up^2
        why: E = {{up}} + 1 + ({{1 - p}})E.
      - question: Each level adds one and multiplies by {{up}}. How many does a streak of n take?
        answer: scale * (up^n - 1)
        why: It is a geometric series of n terms.
