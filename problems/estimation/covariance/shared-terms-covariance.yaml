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
        name: r squared for r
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
    headline: Each ticket adds −{{p}} × {{q}} to the covariance, and the number of tickets cancels, leaving {{answer}}.
    solution: |
      Write each count as a sum of indicators. Those of different tickets are
      independent. For the same ticket their product is 0, so their covariance is
      0 − {{p}} × {{q}}. In all, the covariance is −{{n * p * q:decimal}}.

      The counts are binomial, with variances {{n * p * (1 - p):decimal}} and
      {{n * q * (1 - q):decimal}}. The correlation is
      −{{n * p * q:decimal}}/√({{n * p * (1 - p):decimal}} × {{n * q * (1 - q):decimal}}) = {{answer}}.
    sanity: For chances p and q this is −√(pq/((1 − p)(1 − q))). With no third subject, one count fixes the other and it is −1.
