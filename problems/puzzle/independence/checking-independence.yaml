set: core
problems:
  - id: count-for-independence
    title: The count that makes them independent
    archetype: puzzle
    patterns: []
    topic: independence
    difficulty: 2
    family: checking-independence
    kind: count
    params:
      a: [12, 20, 30]
      b: [18, 36, 60]
      c: [10, 40, 50]
    where: b * c % a == 0 and a != b and a != c
    question: |
      The table counts an app's users, with one cell missing.

      | | Paying | Free |
      | --- | --- | --- |
      | Phone | {{a}} | {{b}} |
      | Laptop | {{c}} | ? |

      A user is picked at random. What must the missing count be for the events "uses a
      phone" and "is paying" to be independent?
    answer: b * c / a
    unit: users
    known:
      - {params: {a: 12, b: 18, c: 10}, answer: 15}
      - {params: {a: 30, b: 36, c: 50}, answer: 60}
    traps:
      - answer: b + c - a
        name: absolute for relative
        why: That makes the rows differ by the same amount. Independence needs the same proportions.
      - answer: a * c / b
        name: ratio inverted
        why: That gives laptop users the phone users' ratio the wrong way round.
    hints:
      - Independence means that learning the device does not change the chance of paying.
      - The two rows must be in the same proportion.
    headline: The rows must be proportional, so the missing count is {{answer}}.
    solution: |
      The events are independent when P(paying | phone) = P(paying | laptop). Among phone users the
      chance is {{a}}/{{a + b}}.

      So {{c}}/({{c}} + x) = {{a}}/{{a + b}}, which gives x = {{b}} × {{c}}/{{a}} = {{answer}}.
    general: |
      In a table with rows (a, b) and (c, d), the row and the column are independent exactly when
      ad = bc.
    sanity: Then P(phone) × P(paying) = {{(a + b) / (a + b + c + answer)}} × {{(a + c) / (a + b + c + answer)}}, which equals P(both) = {{a}}/{{a + b + c + answer}}.

  - id: exclusive-or-independent
    title: Independent or mutually exclusive?
    archetype: puzzle
    patterns: []
    topic: independence
    difficulty: 1
    family: checking-independence
    kind: choice
    minutes: 1.5
    params:
      face: 1..6
      total: [4, 5, 7, 9, 10]
    where: total == 7 or face in [1, 2, 5, 6]
    let:
      joint: (1 <= total - face <= 6) / 36
      chance: (6 - abs(total - 7)) / 36
    question: |
      Two fair six-sided dice, one red and one blue, are rolled. Let A be "the red die shows {{face}}"
      and B be "the total is {{total}}". How are A and B related?
    options:
      - text: Independent, but not mutually exclusive
        right: total == 7
        name: assumed independence
        why: This needs P(A and B) = P(A) × P(B). Here they are {{joint}} and {{chance / 6}}.
      - text: Mutually exclusive, but not independent
        right: joint == 0
        name: exclusive for independent
        why: This needs P(A and B) = 0. Here it is {{joint}}.
      - text: Neither independent nor exclusive
        right: total != 7 and joint > 0
        name: dependence assumed
        why: This needs P(A and B) to differ from both 0 and P(A) × P(B) = {{chance / 6}}. Here it is {{joint}}.
      - text: Both independent and mutually exclusive
        name: exclusive for independent
        why: Two possible events cannot be both. If they exclude each other, seeing one rules the other out.
    hints:
      - Work out P(A and B), and compare it with 0 and with P(A) × P(B).
    headline: P(A and B) is {{joint}} and P(A) × P(B) is {{chance / 6}}, so they are {{"independent" if total == 7 else "exclusive, and hence dependent" if joint == 0 else "neither"}}.
    solution: |
      P(A) = 1/6 and P(B) = {{chance}}, so independence needs P(A and B) = {{chance / 6}}.

      With a red {{face}}, {{"exactly one" if joint else "no"}} face of the blue die makes a total of {{total}}.
      So P(A and B) = {{joint}}.

      Exclusive means that the events cannot happen together. Independent means that one says nothing about the
      other. For events that can happen, exclusion is an extreme form of dependence.
    sanity: A total of 7 can be completed from every red face, and is the only total that is independent of the red die.

  - id: both-filters-from-either
    title: From either filter to both
    archetype: puzzle
    topic: independence
    family: checking-independence
    patterns: [complement]
    difficulty: 2
    kind: probability
    params:
      a: [0.2, 0.4, 0.6]
      b: [0.25, 0.5, 0.75]
    let:
      either: a + b - a * b
    question: |
      Two filters flag a random message independently of each other. The first flags it with
      probability {{a}}. At least one of them flags it with probability {{either:decimal}}. What is
      the probability that both do?
    answer: a * (either - a) / (1 - a)
    model: return flip(a) and flip(b)
    traps:
      - answer: a * (either - a)
        name: exclusive for independent
        why: |
          Subtracting gives the chance that only the second flags it. That filter also flags some of
          the first one's messages.
      - answer: b
        name: wrong event
        why: That is the second filter's own chance. Multiply it by the first's.
    cue: The chance of at least one gives the chance of neither, which is a product.
    hints:
      - What is the probability that neither flags it?
      - The complements of independent events are independent too.
    headline: |
      Neither flags it with chance {{1 - either:decimal}}, so the second has chance {{b}} and both
      have {{answer:decimal}}.
    solution: |
      Neither flags it with probability {{1 - either:decimal}}. By independence that is
      {{1 - a:decimal}} times the second filter's chance of passing it, which must be
      {{1 - b:decimal}}.

      So the second flags it with probability {{b}}, and both do with probability {{a}} × {{b}} =
      {{answer:decimal}}.
    general: For independent events with P(A) = a < 1 and P(A or B) = u, P(B) = (u − a)/(1 − a).
    sanity: |
      The addition rule gives the union back, as {{a}} + {{b}} − {{answer:decimal}} =
      {{either:decimal}}.

  - id: all-fail-though-pairs-are-independent
    title: Independent in pairs, failing together
    archetype: puzzle
    topic: independence
    family: checking-independence
    patterns: [linearity]
    difficulty: 5
    kind: probability
    params:
      n: [3, 5, 7, 9, 11, 15]
    let:
      m: (n - 1) / 2
    question: |
      Each of {{n}} loans defaults with probability 1/2. An audit shows that the defaults of any two
      of the loans are independent, and nothing more is known. What is the largest that the
      probability of all {{n}} defaulting could be?
    answer: 1 / (n + 1)
    known:
      - {params: {n: 3}, answer: 1/4}
      - {params: {n: 5}, answer: 1/6}
      - {params: {n: 7}, answer: 1/8}
    traps:
      - answer: 1 / 2^n
        name: assumed independence
        why: That needs mutual independence, which independence in pairs does not give.
      - answer: 1 / n
        name: wrong inequality
        why: That is Chebyshev's bound. It allows for a lower tail too, and cannot be reached.
      - answer: 1/4
        name: wrong inequality
        why: That bound uses only two of the loans. Using all the pairs lowers it.
    cue: Independence in pairs fixes the mean and variance of the count, and nothing else.
    hints:
      - What does independence in pairs tell you about the number of defaults?
      - To put most weight on {{n}} with that mean and variance, put all the rest on one value.
    steps:
      - question: Let S be the number of defaults. What is its variance?
        answer: n / 4
        why: The covariances involve only pairs, so they vanish. The mean is {{n / 2:decimal}}.
      - question: |
          To put most weight on S = {{n}}, let S take just one other value. Which value gives the
          right mean and variance?
        answer: m
        why: |
          On two points, the variance is the product of their distances from the mean, here
          {{n / 2:decimal}} × 0.5.
      - question: What is the largest probability that all default?
        kind: probability
        answer: 1 / (n + 1)
        why: That weight gives the right mean. No law does better, by Markov's inequality for (S − {{m}})².
    headline: The count's mean and variance allow at most {{answer}}, and that can be reached.
    solution: |
      The number of defaults S has mean {{n / 2:decimal}} and variance {{n / 4:decimal}}, since a
      variance involves only pairs. So E[(S − {{m}})²] = {{(n + 1) / 4:decimal}}. When all default,
      that square is {{(m + 1)^2}}, so this has probability at most
      {{(n + 1) / 4:decimal}}/{{(m + 1)^2}} = {{answer}}.

      To reach it, let all default with that probability, and otherwise a uniformly random set of
      exactly {{m}}. Then S has the right mean and variance. By symmetry each loan defaults with
      probability 1/2 and each pair with 1/4.
    general: |
      n pairwise independent events of chance 1/2 all happen with probability at most 1/(n + 1),
      which is Cantelli's bound. It is reached when n is odd.
    sanity: |
      For three loans, toss coins for two and let the third default when they agree. All three then
      default with probability 1/4.
