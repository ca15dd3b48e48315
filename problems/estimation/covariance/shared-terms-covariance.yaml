set: core
problems:
  - id: overlapping-sales-windows
    title: Two totals that share some days
    archetype: estimation
    patterns: [linearity]
    topic: covariance
    difficulty: 2
    family: shared-terms-covariance
    kind: number
    params:
      first: [8, 9, 12, 16]
      second: [9, 16, 18]
      shared: 5..7
    question: |
      A shop's daily takings are independent, all with the same positive
      variance. One report totals days 1 to {{first}}. Another totals days
      {{first - shared + 1}} to {{first - shared + second}}. Both ranges include their ends.
      What is the correlation between the two totals?
    answer: shared / sqrt(first * second)
    model: |
      days = uniform(0, 100, size=first - shared + second)
      return sum(days[:first]), sum(days[first - shared:])
    report: correlation
    traps:
      - answer: shared / (first + second - shared)
        name: wrong denominator
        why: That is the shared fraction of all the days. Correlation divides by the two standard deviations.
      - answer: shared^2 / (first * second)
        name: covariance for correlation
        why: That is the square of the correlation.
    cue: Both quantities are totals, so their covariance splits into one term for each pair of days.
    hints:
      - Expand the covariance of two sums into covariances of single days.
      - Only a day paired with itself contributes. How many such pairs are there?
    headline: Shared days over the geometric mean of the two lengths, {{answer}}.
    solution: |
      Let a day's variance be σ². Covariance is linear in each argument, and
      different days have covariance 0, so only the {{shared}} shared days count:
      the covariance is {{shared}}σ².

      The totals have variances {{first}}σ² and {{second}}σ², so the correlation is
      {{shared}}/√({{first}} × {{second}}) = {{answer}}.
    general: |
      Sums of a and b independent terms of equal variance, with k terms in common, have
      correlation k/√(ab).
    sanity: Identical windows give 1 and disjoint ones 0. Rolling totals look persistent even when the days are pure noise.

  - id: ticket-counts-correlation
    title: Counts that compete
    archetype: estimation
    patterns: [linearity]
    topic: covariance
    difficulty: 3
    family: shared-terms-covariance
    kind: number
    params:
      n: [10, 12, 20]
      p: [0.2, 0.3, 0.5]
      q: [0.25, 0.4]
    question: |
      Each of {{n}} support tickets is, independently, about billing with
      probability {{p}}, about delivery with probability {{q}}, and otherwise about
      something else. No ticket has two subjects. What is the correlation
      between the number about billing and the number about delivery?
    answer: -sqrt(p * q / ((1 - p) * (1 - q)))
    model: |
      subjects = choice([0, 1, 2], weights=[p, q, 1 - p - q], size=n)
      return count(subjects, 0), count(subjects, 1)
    report: correlation
    traps:
      - answer: 0
        name: assumed independence
        why: The tickets are independent but the counts are not, since a billing ticket cannot be a delivery ticket.
      - answer: -n * p * q
        name: covariance for correlation
        why: That is the covariance. Divide it by both standard deviations.
    cue: Each count is a sum of one yes-or-no term per ticket.
    hints:
      - Try a single ticket first.
      - For one ticket, the product of the billing and delivery indicators is always 0. What is their covariance?
    steps:
      - question: |
          Start with a single ticket. What is the covariance between its billing indicator and its
          delivery indicator?
        answer: -p * q
        why: They are never both 1, so E[XY] = 0 and the covariance is −E[X]E[Y].
      - question: What is the covariance between the two counts over all {{n}} tickets?
        answer: -n * p * q
        why: Different tickets are independent, so only the {{n}} same-ticket pairs contribute.
      - question: What is the variance of the billing count?
        answer: n * p * (1 - p)
        topic: binomial-distribution
        why: It is binomial, with variance np(1 − p).
      - question: So what is the correlation between the counts?
        answer: -sqrt(p * q / ((1 - p) * (1 - q)))
        why: Divide by both standard deviations. The number of tickets cancels.
    headline: Each ticket adds −{{p}} × {{q}} to the covariance, and the number of tickets cancels, leaving {{answer}}.
    solution: |
      Write each count as a sum of indicators. Those of different tickets are
      independent. For the same ticket their product is 0, so their covariance is
      0 − {{p}} × {{q}}. In all, the covariance is −{{n * p * q:decimal}}.

      The counts are binomial, with variances {{n * p * (1 - p):decimal}} and
      {{n * q * (1 - q):decimal}}. The correlation is
      −{{n * p * q:decimal}}/√({{n * p * (1 - p):decimal}} × {{n * q * (1 - q):decimal}}) = {{answer}}.
    general: |
      Two multinomial counts with chances p and q have covariance −npq and correlation −√(pq/((1 −
      p)(1 − q))).
    sanity: With no third subject, one count fixes the other, and the formula gives −1.

  - id: wins-and-back-to-back-wins
    title: Wins and back-to-back wins
    archetype: estimation
    patterns: [linearity]
    topic: covariance
    difficulty: 4
    family: shared-terms-covariance
    kind: number
    params:
      n: 2..9
      p: [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]
    symbols: [n, p]
    question: |
      A team plays {{n}} games, at least two, and wins each independently with probability {{p}}.
      W is its number of wins. B is the number of games that it wins straight after a win, so
      three wins running add 2 to B. What is Cov(W, B)?
    answer: 2 * (n - 1) * p^2 * (1 - p)
    model: |
      won = flip(p, size=n)
      return sum(won), sum(won[i] * won[i + 1] for i in range(n - 1))
    report: covariance
    traps:
      - answer: (n - 1) * p^2 * (1 - p)
        name: factor of two
        why: Each back-to-back pair shares a game with two terms of W.
      - answer: 2 * n * p^2 * (1 - p)
        name: off by one
        why: There is one fewer neighbouring pair than there are games.
    cue: Both are counts, so each is a sum of indicators and the covariance splits into pairs.
    hints:
      - Write W as a sum over games, and B as a sum over neighbouring pairs of games.
      - A game and a pair are independent unless the game is in the pair.
    steps:
      - question: |
          Start small. What is the covariance between the indicators of "wins game 1" and "wins
          games 1 and 2"?
        symbols: [p]
        answer: p^2 * (1 - p)
        why: Both happen with chance p², and the product of their chances is p³.
      - question: How many combinations of a game and a neighbouring pair have the game inside the pair?
        symbols: [n]
        answer: 2 * (n - 1)
        why: There are n − 1 pairs, each with two games. All other combinations are independent.
      - question: So what is Cov(W, B)?
        answer: 2 * (n - 1) * p^2 * (1 - p)
        why: By bilinearity, add the covariance once for each such combination.
    headline: Each neighbouring pair is linked only to its own two games, which gives {{answer}}.
    solution: |
      Write W as a sum of indicators of games, and B as one of neighbouring pairs. A game outside
      a pair is independent of it, and contributes 0.

      For a game inside the pair, the product of the indicators is the pair's own, so the
      covariance is {{p^2}} − {{p^3}}. There are {{2 * (n - 1)}} such terms, which makes {{answer}}.
    general: |
      For runs of k wins in place of pairs, the covariance is k(n − k + 1)p^k(1 − p), where n ≥ k.
    sanity: A team that always wins or always loses has fixed counts, and the formula gives 0.
