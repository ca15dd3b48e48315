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
        name: wrong group counted
        why: That is the expected number among all {{guests}} guests. Only the top table counts.
      - answer: sum(1 / (guests - i) for i in range(table))
        name: conditional for marginal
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
      - text: Its mean is {{loans * p}}, whatever form the dependence takes.
        right: true
        why: The count is a sum of indicators, and the mean of a sum uses only each term's own mean.
      - text: Its mean is above {{loans * p}} if defaults tend to come together.
        name: linearity needs independence
        why: Clustering makes both very bad and very good years likelier. The mean does not move.
      - text: Its variance is {{loans * p * (1 - p):decimal}}, whatever form the dependence takes.
        name: covariance left out
        why: The variance of a sum includes every covariance. This figure needs them to add to zero.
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
    sanity: If all the loans fail together the mean is still {{loans * p}}, but the variance is {{loans^2 * p * (1 - p)}}.
