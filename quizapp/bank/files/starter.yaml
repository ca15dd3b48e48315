# A problem set. It takes its name from this file's.
#   quizapp verify --watch FILE    checks it each time you save
#   quizapp practice FILE          tries it
#   quizapp add FILE               puts it in your reviews
problems:
  # The least a problem needs. After `|`, text needs no quotes, whatever it holds.
  - id: two-sixes
    kind: probability  # or number, count, interval, choice, select, explain, card
    question: |
      Two fair dice are rolled. What is the probability that both show a six?
    answer: 1/36
    model: return die() == 6 and die() == 6  # optional: a check on the answer

  # One with new numbers at every review.
  - id: any-six
    kind: probability
    archetype: puzzle       # or estimation, experiment, ml
    patterns: [complement]  # or symmetry, first-step, linearity, bayes, geometric, martingale
    difficulty: 1           # up to 5
    params:
      rolls: 2..7           # a range, or choices such as [2, 4, 8]
    question: |
      A fair die is rolled {{rolls}} times. What is the probability that a six appears?
    answer: 1 - (5/6)^rolls
    # One trial of the story. It is simulated, and must agree with the answer.
    model: |
      faces = die(size=rolls)
      return any(faces == 6)
    traps:
      - answer: rolls / 6
        why: That is the expected number of sixes, not the chance of seeing one.
    hints:
      - What is the chance that no six appears?
    solution: |
      No six has probability (5/6)^{{rolls}}, so the answer is {{answer}}.
