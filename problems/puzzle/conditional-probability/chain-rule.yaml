set: core
problems:
  - id: hiring-funnel
    title: Three interview rounds
    archetype: puzzle
    patterns: [complement]
    topic: conditional-probability
    difficulty: 1
    family: chain-rule
    follow_up: hiring-funnel-where-lost
    kind: probability
    params:
      a: [0.5, 0.6, 0.8]
      b: [0.4, 0.5, 0.75]
      c: [0.5, 0.6]
    question: |
      Of all candidates, {{a:%}} pass a phone screen. Of those who pass it, {{b:%}} pass a
      coding round, and of those who pass both, {{c:%}} pass the final. Failing a round means
      rejection. What is the probability that a random candidate is rejected?
    answer: 1 - a * b * c
    model: |
      for chance in [a, b, c]:
          if not flip(chance):
              return True
      return False
    traps:
      - answer: a * b * c
        name: complement forgotten
        why: That is the chance of passing all three rounds.
      - answer: 1 - (1 - a) * (1 - b) * (1 - c)
        name: wrong event
        why: Multiplying the failure rates describes failing every round, but one failure is enough.
    cue: Rejection can come at any of three rounds, while an offer comes by only one route.
    hints:
      - There is only one way not to be rejected.
      - Each rate already applies to those who got that far, so the rates multiply.
    headline: One minus the product of the three pass rates, {{answer:decimal}}.
    solution: |
      By the chain rule, P(A and B and C) = P(A) × P(B | A) × P(C | A and B). This needs no independence,
      because each rate is already conditional on the earlier rounds.

      So {{a}} × {{b}} × {{c}} = {{a * b * c:decimal}} of candidates get through, and the rest, {{answer:decimal}}, are rejected.
    general: If each round's pass rate is conditional on reaching it, the chance of rejection is 1 − p₁p₂…pₙ.
    sanity: Adding the losses round by round gives the same, {{1 - a:decimal}} + {{a * (1 - b):decimal}} + {{a * b * (1 - c):decimal}}.

  - id: hiring-funnel-where-lost
    title: Where the rejection came
    archetype: puzzle
    patterns: [bayes, complement]
    topic: conditional-probability
    difficulty: 2
    family: chain-rule
    kind: probability
    params:
      a: [0.5, 0.6, 0.8]
      b: [0.4, 0.5, 0.75]
      c: [0.5, 0.6]
    question: |
      Of all candidates, {{a:%}} pass a phone screen. Of those who pass it, {{b:%}} pass a
      coding round, and of those who pass both, {{c:%}} pass the final. Failing a round means
      rejection. A candidate is picked at random from those rejected. What is the
      probability that she reached the final?
    answer: a * b * (1 - c) / (1 - a * b * c)
    model: |
      passed = 0
      for chance in [a, b, c]:
          if not flip(chance):
              break
          passed += 1
      given(passed < 3)
      return passed == 2
    traps:
      - answer: a * b * (1 - c)
        name: joint for conditional
        why: That is a share of all candidates. Divide by the share who are rejected.
      - answer: a * b
        name: selection ignored
        why: That is the share of all candidates who reach the final, including those who are hired.
    cue: You know the outcome, a rejection, and are asked which route led to it.
    hints:
      - What share of all candidates reach the final and then fail it?
      - What share are rejected at all?
    headline: Those who fail the final, as a share of all who are rejected, {{answer}}.
    solution: |
      A candidate reaches the final and fails it with probability
      {{a}} × {{b}} × {{1 - c:decimal}} = {{a * b * (1 - c):decimal}}.

      She is rejected somewhere with probability 1 − {{a}} × {{b}} × {{c}} = {{1 - a * b * c:decimal}}.
      The conditional probability is the ratio, {{a * b * (1 - c):decimal}}/{{1 - a * b * c:decimal}} = {{answer}}.
    general: |
      Among the rejected, the share lost at round k is the chance of passing the rounds before it
      and failing that one, over 1 − p₁p₂…pₙ.
    sanity: Rejection is evidence of an early exit, so the answer is below the {{a * b:%}} of all candidates who reach the final.

  - id: subscribers-month-by-month
    title: Cancellations month by month
    archetype: puzzle
    topic: conditional-probability
    family: chain-rule
    difficulty: 2
    minutes: 5
    params:
      first: [30%, 40%, 50%]
      second: [20%, 25%]
      third: [10%, 20%]
    let:
      stay: (1 - first) * (1 - second) * (1 - third)
    question: |
      Of a service's new subscribers, {{first}} cancel in month 1. Of those left, {{second}} cancel
      in month 2, and of those then left, {{third}} cancel in month 3. Nobody comes back.
    parts:
      - question: What is the probability that a new subscriber is still there after three months?
        kind: probability
        answer: stay
        model: return not (flip(first) or flip(second) or flip(third))
        traps:
          - answer: 1 - first - second - third
            name: wrong denominator
            why: Each rate is a share of those still there, not of those who joined.
        solution: |
          By the chain rule it is {{1 - first:decimal}} × {{1 - second:decimal}} ×
          {{1 - third:decimal}} = {{answer:decimal}}.
      - question: A subscriber has got through month 1. What is the probability that she cancels in month 3?
        kind: probability
        answer: (1 - second) * third
        model: |
          given(not flip(first))
          return not flip(second) and flip(third)
        traps:
          - answer: third
            name: case left out
            why: She must first get through month 2.
          - answer: (1 - first) * (1 - second) * third
            name: joint for conditional
            why: Month 1 is already behind her, so its factor drops out.
        solution: |
          She must stay in month 2 and then cancel, which has chance {{1 - second:decimal}} ×
          {{third:decimal}} = {{answer:decimal}}.
      - question: |
          Another is picked at random from all who cancelled within three months. What is the
          probability that he cancelled in month 1?
        kind: probability
        answer: first / (1 - stay)
        model: |
          early = flip(first)
          given(early or flip(second) or flip(third))
          return early
        traps:
          - answer: first / (first + second + third)
            name: weights ignored
            why: The later rates apply to fewer people.
        solution: |
          Divide the {{first:decimal}} who go in month 1 by the {{1 - stay:decimal}} who go at all,
          for {{answer}}.
    hints:
      - Draw a tree, with one branch leaving each month.
      - For each question, ask which subscribers the share is out of.
    headline: Multiply along the branches, and divide by whatever is known to have happened.
    general: |
      With monthly rates h₁, h₂, …, each among those still there, cancelling in month k has chance
      hₖ times the product of the earlier (1 − h).
    sanity: The three ways to cancel and the chance of staying add to 1.
