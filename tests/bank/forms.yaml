# One problem of each answer form, for the tests of the bank and of the interfaces.
set: forms
defaults:
  archetype: puzzle
  difficulty: 2
  tags: [sample]
problems:
  - id: formula
    params: {n: 1..12}
    symbols: [n]
    let: {gaps: n + 1}
    question: A bag has {{n}} red balls and one blue. What share of its {{gaps}} balls is red?
    kind: probability
    answer: n / gaps
    model: return die(n + 1) > 1
    traps:
      - {answer: (n - 1) / n, name: blue counted as red, why: "There are {{n + 1}} balls in all."}
    solution: It is {{answer}}.

  - id: interval
    kind: interval
    params: {centre: 50, se: 1}
    question: A mean of {{centre}} has standard error {{se}}. Give a 95% interval.
    answer: [centre - 1.96 * se, centre + 1.96 * se]
    known:
      - {params: {centre: 0, se: 10}, answer: [-19.6, 19.6]}
    accept:
      - {answer: centre ± 2 * se, why: Two is near enough.}
    traps:
      - {answer: centre ± se, name: one standard error, why: That covers only 68%.}
    solution: It is {{answer}}.

  - id: select
    kind: select
    question: Which are prime?
    options:
      - {text: Two, right: true, why: It is the even one.}
      - {text: Three, right: true}
      - {text: Four, why: It is a square., name: square taken for prime}
      - Six

  - id: card
    kind: card
    tags: [definitions]
    source: A phone screen
    question: What is a p-value?
    answer: The chance of data at least this extreme, if the null is true.

  - id: spoken
    question: Why randomise?
    points: [It balances what you measured., It balances what you did not., It justifies the test.]

  - id: parts
    params: {n: 2..9}
    question: A fair coin is tossed several times.
    parts:
      - question: With {{n}} tosses, what is the chance of no heads?
        kind: probability
        answer: 1 / 2^n
        model: return sum(flip(size=n)) == 0
        hints: [Each toss must be tails.]
        traps:
          - {answer: 1 - 1 / 2^n, name: complement given, why: That is at least one head.}
        solution: Halve it {{n}} times to get {{answer}}.
      - question: Does the order of the tosses matter?
        options: [{text: It does not, right: true}, It does]
      - question: With {{n}} tosses, how many heads do you expect?
        symbols: [n]
        answer: n / 2
        model: return sum(flip(size=n))

  - id: steps
    kind: probability
    params: {rolls: 2..4}
    question: What is the chance of a six in {{rolls}} rolls?
    answer: 1 - (5/6)^rolls
    steps:
      - {question: "What is the chance of none?", answer: (5/6)^rolls, why: They multiply., topic: independence}
      - {question: "And of at least one?", answer: 1 - (5/6)^rolls, why: "It is the rest, {{answer}}."}
    general: It is 1 − (1 − p)ⁿ.

  - id: shortcut
    unit: users per arm
    question: How many users does each arm need?
    answer: 15.7 * 500
    accept:
      - {answer: 16 * 500, why: That is the rule of 16.}

  - id: draft
    draft: true
    question: What was the one I could not solve?
