set: core
problems:
  - id: joint-table-reverse-conditional
    title: Reading a joint table
    archetype: estimation
    patterns: [bayes]
    topic: covariance
    difficulty: 1
    family: joint-table
    kind: probability
    params:
      p: [0.2, 0.3, 0.4, 0.6]
      q0: [0.1, 0.2, 0.3]
      q1: [0.5, 0.6, 0.8]
    let:
      both: p * q1
      other: (1 - p) * q0
      buy: both + other
    where: abs(p / buy - 1) > 0.05
    question: |
      The table gives the joint probabilities for a visit to a shop.

      | | Buys | Does not buy |
      | --- | --- | --- |
      | Member | {{both:decimal}} | {{p - both:decimal}} |
      | Guest | {{other:decimal}} | {{1 - p - other:decimal}} |

      A visit ends in a purchase. What is the probability that the visitor
      is a member?
    answer: both / buy
    model: |
      cell = choice([0, 1, 2, 3], weights=[both, p - both, other, 1 - p - other])
      given(cell in [0, 2])
      return cell == 0
    known:
      - params: {p: 0.4, q0: 0.3, q1: 0.8}
        answer: 16/25
    traps:
      - answer: q1
        name: conditional reversed
        why: That is the chance that a member buys. Divide by the column's total, not the row's.
      - answer: both
        name: joint for conditional
        why: That is the share of all visits that are a member's purchase. Only purchases are in play now.
    cue: You are told the outcome, a purchase, and asked who produced it.
    hints:
      - Which cells of the table are still possible?
      - Add up the Buys column, and find the members' share of it.
    headline: Keep the Buys column and rescale it to sum to 1, which leaves members with {{answer}}.
    solution: |
      Summing a column gives a marginal probability:
      P(buys) = {{both:decimal}} + {{other:decimal}} = {{buy:decimal}}.

      A conditional probability is one cell over that total:
      P(member | buys) = {{both:decimal}}/{{buy:decimal}} = {{answer}}.
    sanity: Members make {{p:%}} of visits and buy more readily than guests, so their share of purchases must be above {{p:%}}.
    follow_up: joint-table-covariance

  - id: joint-table-covariance
    title: Covariance from a joint table
    archetype: estimation
    patterns: []
    topic: covariance
    difficulty: 2
    family: joint-table
    kind: number
    params:
      p: [0.2, 0.3, 0.4, 0.6]
      q0: [0.1, 0.2, 0.3]
      q1: [0.5, 0.6, 0.8]
    let:
      both: p * q1
      other: (1 - p) * q0
      buy: both + other
    question: |
      The table gives the joint probabilities for a visit to a shop.

      | | Buys | Does not buy |
      | --- | --- | --- |
      | Member | {{both:decimal}} | {{p - both:decimal}} |
      | Guest | {{other:decimal}} | {{1 - p - other:decimal}} |

      X is 1 for a member and 0 for a guest. Y is 1 for a purchase and 0
      otherwise. What is Cov(X, Y)?
    answer: both - p * buy
    model: |
      cell = choice([0, 1, 2, 3], weights=[both, p - both, other, 1 - p - other])
      return cell in [0, 1], cell in [0, 2]
    report: covariance
    known:
      - params: {p: 1/2, q0: 1, q1: 0}
        answer: -1/4
    traps:
      - answer: both
        name: means not subtracted
        why: That is E[XY]. The covariance subtracts E[X]E[Y] from it.
      - answer: (both - p * buy) / sqrt(p * (1 - p) * buy * (1 - buy))
        name: correlation for covariance
        why: That is the correlation, which also divides by both standard deviations.
    hints:
      - In which cell is the product XY not zero?
      - Cov(X, Y) = E[XY] − E[X]E[Y], and the mean of a 0/1 variable is a probability.
    headline: The chance of both, less what independence would give, is {{answer:decimal}}.
    solution: |
      XY is 1 only when a member buys, so E[XY] = {{both:decimal}}.

      The Member row sums to E[X] = {{p}} and the Buys column to
      E[Y] = {{buy:decimal}}. Hence
      Cov(X, Y) = {{both:decimal}} − {{p}} × {{buy:decimal}} = {{answer:decimal}}.
    sanity: Members buy more readily, so the sign is positive. No two 0/1 variables have a covariance above 1/4.
