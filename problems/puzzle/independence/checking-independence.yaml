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
