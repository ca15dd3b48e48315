set: core
problems:
  - id: hats-at-one-table
    title: Hats handed back at random
    classic: hat check problem
    archetype: puzzle
    patterns: [linearity, symmetry]
    topic: linearity-of-expectation
    difficulty: 1
    family: matching-indicators
    kind: number
    follow_up: hats-at-one-table-variance
    params:
      guests: 6..9
      table: 4..7
    where: table < guests
    question: |
      The {{guests}} guests at a dinner each leave a hat in the cloakroom. The hats are
      handed back in a uniformly random order, one to each guest. Of the {{table}}
      guests who sat at the top table, how many do you expect to get their own hat?
    answer: table / guests
    unit: guests
    model: |
      hats = shuffle(range(guests))
      return sum(hats[guest] == guest for guest in range(table))
    known:
      - params: {guests: 7, table: 7}
        answer: 1
      - params: {guests: 52, table: 52}
        answer: 1
    traps:
      - answer: 1
        name: wrong quantity
        why: That is the expected number among all {{guests}} guests. Only the top table counts.
      - answer: sum(1 / (guests - i) for i in range(table))
        name: joint for conditional
        why: |
          That assumes that each guest's hat is still there when their turn comes.
          It may have gone already, and overall each has a chance of 1/{{guests}}.
    cue: It asks for an expected count, and each guest either adds one to it or does not.
    hints:
      - What is the chance that one particular guest gets the right hat?
      - Expectations add even when the events are dependent.
    headline: Each of the {{table}} guests matches with probability 1/{{guests}}, and expectations add, so {{answer}}.
    solution: |
      Give each top-table guest an indicator: 1 for the right hat and 0 otherwise.
      A guest is equally likely to get any of the {{guests}} hats, so each indicator has
      mean 1/{{guests}}.

      The count is the sum of {{table}} indicators. They are dependent, but the mean of a
      sum is always the sum of the means: {{table}} × 1/{{guests}} = {{answer}}.
    general: |
      Among any k of n guests, the mean number of matches is k/n.
    sanity: Counting every guest gives exactly 1, however large the dinner.

  - id: what-survives-dependence
    title: What dependence leaves alone
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 2
    family: matching-indicators
    kind: choice
    minutes: 1.5
    params:
      loans: [20, 40, 50]
      p: [0.1, 0.2]
    question: |
      A bank holds {{loans}} loans, each of which defaults with probability {{p}}. The
      defaults are dependent, in a way that nobody has measured. Which statement about
      the number of defaults must be true?
    options:
      - text: On average it equals {{loans * p}}.
        right: true
        why: The mean of a sum uses only each term's own mean.
      - text: Its variance is at least {{loans * p * (1 - p):decimal}}, as for independent loans.
        name: covariance left out
        why: Covariances can be negative. If the loans take turns to fail, exactly {{loans * p}} default every time.
      - text: Its mean is above {{loans * p}} if defaults tend to come together.
        name: dependence assumed
        why: Clustering makes both very bad and very good years likelier. The mean does not move.
      - text: It is zero with probability {{1 - p:decimal}}^{{loans}} or more.
        name: assumed independence
        why: If the loans take turns to fail, exactly {{loans * p}} default every time and the count is never zero.
    cue: The quantity is a count of yes-or-no events whose separate chances are known.
    hints:
      - Try two extremes, all the loans failing together and exactly {{loans * p}} failing every time.
    headline: Means add under any dependence, so the mean is {{loans * p}}; variances and probabilities need more.
    solution: |
      Picture a table with a row for each state of the world and a column for each loan,
      holding 1 for a default. The expected count is a weighted sum of the row totals.
      Adding the same entries column by column gives {{loans}} × {{p}} = {{loans * p}}.

      Dependence decides which entries share a row, and changing the order of a sum
      does not care about that. A variance multiplies entries within a row, so it does.
    general: |
      n events of chance p have a count with mean np. If each pair has correlation ρ, its variance is np(1 −
      p)(1 + (n − 1)ρ).
    sanity: If all the loans fail together the mean is still {{loans * p}}, but the variance is {{loans^2 * p * (1 - p)}}.

  - id: letters-that-look-unmoved
    title: Letters that seem not to move
    archetype: puzzle
    patterns: [linearity]
    topic: linearity-of-expectation
    difficulty: 2
    family: matching-indicators
    kind: number
    cases:
      - {word: BANANA, counts: [3, 2, 1]}
      - {word: MISSISSIPPI, counts: [4, 4, 2, 1]}
      - {word: STATISTICS, counts: [3, 3, 2, 1, 1]}
      - {word: REFEREE, counts: [4, 2, 1]}
      - {word: ASSESSES, counts: [5, 2, 1]}
      - {word: COFFEE, counts: [2, 2, 1, 1]}
      - {word: TENNESSEE, counts: [4, 2, 2, 1]}
    let:
      n: sum(counts)
      squares: sum(c^2 for c in counts)
    question: |
      Tiles in a row spell {{word}}. You shuffle them uniformly at random and lay them in a row again. What is
      the expected number of positions that show the same letter as before?
    answer: squares / n
    unit: positions
    model: |
      tiles = repeat(range(len(counts)), counts)
      return sum(array(shuffle(tiles)) == tiles)
    traps:
      - answer: 1
        name: one for any
        why: That counts positions that get their own tile back. Any tile with the same letter will do.
      - answer: n / len(counts)
        name: assumed equally likely
        why: |
          That makes all the letters equally common. A common letter has more positions, and each is likelier
          to match.
    cue: It asks for an expected count of positions, each of which either matches or does not.
    hints:
      - A position held a letter that appears c times. What is its chance of showing that letter again?
      - There are c such positions. Add over the letters.
    headline: A letter with c copies contributes c²/{{n}}, and these add to {{answer}}.
    solution: |
      Each position is equally likely to get any of the {{n}} tiles. If its letter has c copies, it matches
      with probability c/{{n}}. There are c such positions, so by linearity that letter contributes c²/{{n}}.

      The letters' counts are {{counts}}. Their squares add to {{squares}}, so the mean is {{answer}}.
    general: |
      Shuffling n labels leaves Σc²/n of them unchanged on average, where c runs over the labels' counts. This
      is also the expected number right when guesses are a shuffle of the true labels.
    sanity: If all the letters differed it would be 1, and if all were alike it would be {{n}}.
