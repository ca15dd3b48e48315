set: core
problems:
  - id: will-the-win-replicate
    title: Running the winner again
    archetype: experiment
    patterns: [bayes]
    topic: multiple-testing
    difficulty: 3
    family: false-discoveries
    kind: probability
    params:
      good: [10%, 20%, 25%]
      power: [50%, 60%, 80%]
      alpha: [5%, 10%]
    let:
      real: good * power / (good * power + (1 - good) * alpha)
    question: |
      Of the ideas your team tests, {{good}} work and the rest do nothing. A test
      declares a win for {{power}} of ideas that work and for {{alpha}} of those that do
      not. An idea has just won, and you test it again in the same way. Given
      whether it works, the two tests are independent. What is the probability
      that it wins again?
    answer: real * power + (1 - real) * alpha
    model: |
      win_chance = power if flip(good) else alpha
      given(flip(win_chance))
      return flip(win_chance)
    traps:
      - answer: power
        name: base rate ignored
        why: That assumes the idea works. The first win may have been false.
      - answer: good * power + (1 - good) * alpha
        name: evidence ignored
        why: That is the chance for an untested idea.
      - answer: 1 - alpha
        name: p-value misread
        why: One minus the significance level is not the chance of replicating.
    cue: A first result is evidence about a hidden state that also drives the second.
    hints:
      - After the first win, how likely is it that the idea works?
      - Average the two chances of winning, using those updated weights.
    headline: Update to {{real:.0%}} that it works, then average the two win rates, giving {{answer}}.
    solution: |
      The weights after one win are {{good}} × {{power}} = {{good * power:decimal}} for working and
      {{1 - good:%}} × {{alpha}} = {{(1 - good) * alpha:decimal}} for not. So the idea works with probability {{real}}.

      It wins again with probability {{real}} × {{power}} + {{1 - real}} × {{alpha}} = {{answer:decimal}}.
    sanity: It lies between the false-positive rate, {{alpha}}, and the power, {{power}}.
    general: If a share g of ideas work, with power w and level α, a win repeats with probability (gw² + (1 − g)α²)/(gw + (1 − g)α).
    steps:
      - question: What share of all ideas win their first test?
        kind: probability
        answer: good * power + (1 - good) * alpha
        why: Add the true wins and the false ones.
      - question: What is the probability that an idea which won really works?
        kind: probability
        answer: real
        why: Divide the true wins by all the wins.
      - question: What is the probability that it wins again?
        kind: probability
        answer: real * power + (1 - real) * alpha
        why: Average the two chances of winning, with the updated weights.

  - id: flat-half-of-the-histogram
    title: Counting the duds from the p-values
    archetype: experiment
    patterns: []
    topic: multiple-testing
    difficulty: 2
    family: false-discoveries
    kind: probability
    params:
      above: [3000, 4000, 4500]
      cut: [0.01, 0.02]
      found: [250, 400, 600]
    question: |
      A lab tests 10,000 genes. It finds {{found}} p-values below {{cut}}, and {{above:,}} above
      0.5. The p-values of genes with no effect are uniform, and those of genes with an effect are
      never above 0.5. Estimate the share of the {{found}} findings that are false.
    answer: 2 * above * cut / found
    model: |
      # Scale the count above 0.5 by where a null p-value falls.
      p = uniform()
      return above * (p < cut) / found, p > 1/2
    report: ratio
    traps:
      - answer: cut
        name: conditional reversed
        why: That is the share of null genes that are flagged, not the share of flagged genes that are null.
      - answer: 10000 * cut / found
        name: base rate ignored
        why: That takes every gene to be null, and is only an upper estimate.
      - answer: above * cut / found
        name: factor of two
        why: Only half of the null genes lie above 0.5.
    hints:
      - How many genes have no effect?
      - How many of those would fall below {{cut}}?
    headline: About {{2 * above:,}} genes are null, and give {{2 * above * cut}} false findings, a share of {{answer:decimal}}.
    solution: |
      Half of the null p-values lie above 0.5, so there are about {{2 * above:,}} null genes. Of
      those, {{2 * above:,}} × {{cut}} = {{2 * above * cut}} should fall below the cut.

      The estimated false discovery rate is {{2 * above * cut}}/{{found}} = {{answer:decimal}}.
    sanity: If only {{2 * above * cut}} p-values were below the cut, chance would explain them all.
    general: With m₀ true nulls and R p-values below t, the false share is about m₀t/R.

  - id: what-the-win-rate-implies
    title: Working back from the win rate
    archetype: experiment
    patterns: [bayes]
    topic: multiple-testing
    difficulty: 3
    family: false-discoveries
    kind: probability
    params:
      good: [4%, 8%, 12%, 20%]
      power: [55%, 80%]
    let:
      wins: good * power + (1 - good) * 0.05
    question: |
      Over thousands of experiments, {{wins:%}} have been declared wins. Each idea either works or
      does nothing. A test declares a win for {{power}} of ideas that work, and for 5% of those
      that do nothing. What share of the declared wins are false?
    answer: (1 - (wins - 0.05) / (power - 0.05)) * 0.05 / wins
    model: |
      works = flip(good)
      given(flip(power if works else 0.05))
      return not works
    traps:
      - answer: 0.05
        name: conditional reversed
        why: That is the share of useless ideas that win.
      - answer: 0.05 / wins
        name: base rate ignored
        why: That lets every idea give a false win, but only the useless ones can.
    cue: You know how often each kind of idea wins, and are asked which kind a win came from.
    hints:
      - The share of ideas that work is not given. What does the win rate say about it?
      - The win rate is a weighted average of {{power}} and 5%.
    headline: The win rate implies that {{good}} of ideas work, so {{answer:.1%}} of the wins are false.
    solution: |
      If a share g works, {{power:decimal}}g + 0.05(1 − g) = {{wins:decimal}}, so g =
      {{good:decimal}}.

      False wins make up {{1 - good:decimal}} × 0.05 = {{(1 - good) * 0.05:decimal}} of all tests.
      Their share of the wins is {{(1 - good) * 0.05:decimal}}/{{wins:decimal}} =
      {{answer:decimal}}.
    sanity: A win rate of exactly 5% would mean that every win was false.
    general: With win rate w, level α and power 1 − β, the share that works is g = (w − α)/(1 − β − α), and the false share of wins is α(1 − g)/w.
    steps:
      - question: What share of the ideas must work, to give this win rate?
        kind: probability
        answer: good
        why: Solve {{power:decimal}}g + 0.05(1 − g) = {{wins:decimal}}.
      - question: What share of all the tests end in a false win?
        kind: probability
        answer: (1 - good) * 0.05
        why: The idea must be useless, and then win.
      - question: What share of the wins are false?
        kind: probability
        answer: (1 - good) * 0.05 / wins
        why: Divide by the share of all tests that win.
