set: core
problems:
  - id: drives-still-running
    title: Lifetimes that have not ended
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 3
    family: censored-lifetimes
    kind: number
    cases:
      - {times: [2, 5, 8]}
      - {times: [1, 3, 4, 8]}
      - {times: [3, 4, 6, 7, 9]}
    params:
      n: [8, 10, 12]
      stop: [10, 12]
    let:
      k: len(times)
      total: sum(times) + (n - k) * stop
    question: |
      You start {{n}} drives together and end the test after {{stop}} months. By then {{k}}
      have failed, at {{times}} months, and the rest are still running. Lifetimes
      are independent and exponential with a common mean. What is the maximum
      likelihood estimate of that mean, in months?
    answer: total / k
    unit: months
    known:
      - params: {times: [2, 5, 8], n: 10, stop: 12}
        answer: 33.0000
    traps:
      - answer: mean(times)
        name: selection ignored
        why: That averages only the drives that failed, which are the shortest-lived.
      - answer: total / n
        name: censoring ignored
        why: That treats the survivors as having failed when the test ended.
    hints:
      - What does a drive that is still running contribute to the likelihood?
      - A failure at t contributes λ exp(−λt). A survivor contributes exp(−{{stop}}λ).
    headline: Total running time over the number of failures, {{total}}/{{k}}, so {{answer:decimal}} months.
    solution: |
      Each failure contributes its density, and each of the {{n - k}} survivors its
      chance of lasting {{stop}} months. The drives ran for
      {{sum(times)}} + {{n - k}} × {{stop}} = {{total}} months in all, so with failure rate λ the
      likelihood is λ^{{k}} exp(−{{total}}λ).

      Its log has derivative {{k}}/λ − {{total}}, zero at λ = {{k}}/{{total}}. The mean is 1/λ = {{answer}}.
    sanity: Had every drive failed, this would be the ordinary average. Each survivor adds time but no failure, and raises it.
