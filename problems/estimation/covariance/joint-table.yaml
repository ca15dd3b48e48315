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
    general: |
      P(A | B) is the cell for both, divided by the total of the row or column for B.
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
        name: second moment for variance
        why: That is E[XY]. The covariance subtracts E[X]E[Y] from it.
      - answer: (both - p * buy) / sqrt(p * (1 - p) * buy * (1 - buy))
        name: covariance for correlation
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
    general: The indicators of events A and B have covariance P(A and B) − P(A)P(B).
    sanity: Members buy more readily, so the sign is positive. No two 0/1 variables have a covariance above 1/4.

  - id: chapter-reached-and-quoted
    title: One draw sets the range of the next
    archetype: estimation
    patterns: [linearity]
    topic: covariance
    difficulty: 3
    family: joint-table
    kind: number
    params:
      n: 1..12
    symbols: [n]
    question: |
      A book has {{n}} chapters, at least one. A reviewer reads the first X of them, where X is
      uniform on 1 to {{n}}. She then quotes from chapter Y, chosen uniformly among those she has
      read. What is Cov(X, Y)?
    answer: (n^2 - 1) / 24
    model: |
      read = die(n)
      return read, die(read)
    report: covariance
    traps:
      - answer: 0
        name: assumed independence
        why: The range of Y depends on X, so a large X raises Y on average.
      - answer: (n^2 - 1) / 12
        name: factor of two
        why: That is Var(X). Each extra chapter read raises the mean of Y by only a half.
    cue: Given X, the mean of Y is a straight line in X, and covariance is linear.
    hints:
      - Fix X. What is the mean of Y?
      - In E[XY] and in E[Y], you may replace Y by its mean given X.
    steps:
      - question: Fix X first. By how much does the mean of Y rise when X rises by 1?
        answer: 1/2
        symbols: []
        why: Given X, Y is uniform on 1 to X, with mean (X + 1)/2.
      - question: What is Var(X)?
        answer: (n^2 - 1) / 12
        topic: expectation
        why: X is a fair die with n faces.
      - question: Y is its mean given X, plus noise that averages 0 at every X. What is Cov(X, Y)?
        answer: (n^2 - 1) / 24
        why: The noise is uncorrelated with X, which leaves Cov(X, (X + 1)/2) = Var(X)/2.
    headline: Y averages (X + 1)/2, so the covariance is half the variance of X, {{answer}}.
    solution: |
      Given X, the mean of Y is (X + 1)/2. Averaging over Y first, E[XY] = E[X(X + 1)/2] and E[Y] =
      E[(X + 1)/2].

      So Cov(X, Y) = Cov(X, (X + 1)/2) = Var(X)/2. A uniform on 1 to {{n}} has variance
      {{(n^2 - 1) / 12}}, which gives {{answer}}.
    general: If E[Y | X] = a + bX, then Cov(X, Y) = b Var(X).
    sanity: With one chapter nothing varies, and the covariance is 0.

  - id: two-defaults-most-correlated
    title: How correlated two defaults can be
    archetype: estimation
    patterns: []
    topic: covariance
    difficulty: 4
    family: joint-table
    kind: number
    params:
      p: [0.02, 0.05, 0.1]
      q: [0.2, 0.25, 0.4, 0.5]
    question: |
      One bond defaults this year with probability {{p}}, and another with probability {{q}}. Each
      has a flag that is 1 if it defaults and 0 if not. What is the largest possible correlation
      between the two flags?
    answer: sqrt(p * (1 - q) / (q * (1 - p)))
    model: |
      # Search every table with these margins for the one in which the flags agree most.
      both = max(c / 100 for c in range(101) if min(p - c / 100, q - c / 100, 1 - p - q + c / 100) >= 0)
      cell = choice([0, 1, 2, 3], weights=[both, p - both, q - both, 1 - p - q + both])
      return cell in [0, 1], cell in [0, 2]
    report: correlation
    traps:
      - answer: 1
        name: constraint ignored
        why: A correlation of 1 would make the flags equal, but their means differ.
      - answer: p * (1 - q)
        name: covariance for correlation
        why: That is the largest covariance. Divide by both standard deviations.
    hints:
      - Draw the two-by-two table. With the margins fixed, how many cells are free?
      - The correlation rises with the chance that both default. How large can that be?
    steps:
      - question: |
          The two default chances leave just one cell of the joint table free. What is the largest
          possible probability that both default?
        kind: probability
        answer: p
        why: Both cannot default more often than the safer one does.
      - question: What is the covariance of the flags then?
        answer: p * (1 - q)
        why: It is P(both) less the product of the two chances.
      - question: So what is the largest correlation?
        answer: sqrt(p * (1 - q) / (q * (1 - p)))
        why: Divide by the root of the product of the variances, each of the form p(1 − p).
    headline: At best the safer bond defaults only when the riskier does, which gives {{answer}}.
    solution: |
      The variances are fixed at {{p * (1 - p):decimal}} and {{q * (1 - q):decimal}}, so only the
      covariance, P(both) − {{p * q:decimal}}, can change.

      P(both) is at most {{p}}, reached when the first bond never defaults alone. The covariance
      is then {{p * (1 - q):decimal}}, and the correlation is {{answer}}.
    general: |
      Events with chances p ≤ q have correlation at most √(p(1 − q)/(q(1 − p))), the root of their
      odds ratio.
    sanity: Equal default chances allow a correlation of 1. Otherwise a modest correlation can mean the tightest link possible.
