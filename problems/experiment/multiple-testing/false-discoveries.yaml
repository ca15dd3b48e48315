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
