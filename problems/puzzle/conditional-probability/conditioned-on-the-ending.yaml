set: core
problems:
  - id: attempts-of-successful-jobs
    title: Attempts, among the jobs that succeed
    archetype: puzzle
    patterns: [bayes, first-step]
    topic: conditional-probability
    difficulty: 4
    minutes: 4
    family: conditioned-on-the-ending
    kind: number
    params:
      s: [0.1, 0.2, 0.25]
      f: [0.15, 0.3, 0.4]
    let:
      r: 1 - s - f
    question: |
      Each attempt at a job, independently, succeeds with probability {{s}}, crashes with
      probability {{f}}, or else times out. After a time-out the job is tried again; after a
      crash it is abandoned. Among the jobs that end in success, what is the mean number of
      attempts, counting the successful one?
    answer: 1 / (s + f)
    unit: attempts
    model: |
      attempts = 0
      while True:
          attempts += 1
          result = choice([0, 1, 2], weights=[s, f, r])
          given(result != 1)
          if result == 0:
              return attempts
    traps:
      - answer: (1 - f) / s
        name: selection ignored
        why: That rescales each attempt as if it could not crash. But a late success must first escape many chances to crash, so early ones weigh more.
      - answer: 1 / s
        name: evidence ignored
        why: That is the wait for a success when crashes are retried too.
    cue: The average is over only those jobs that ended in a particular way.
    hints:
      - Write down the chance that a job succeeds on exactly its n-th attempt.
      - Divide by the chance that it succeeds at all. Which distribution is that?
    headline: How a job ends is independent of how long it takes, so the mean is the wait for either ending, {{answer}}.
    solution: |
      A job succeeds on attempt n after n − 1 time-outs, with probability {{r:decimal}}^(n − 1) × {{s}}. Summing over n,
      it succeeds at all with probability {{s}}/{{s + f:decimal}}.

      Dividing, P(n attempts | success) = {{r:decimal}}^(n − 1) × {{s + f:decimal}}. That is a geometric distribution
      with stopping chance {{s + f:decimal}}, so its mean is 1/{{s + f:decimal}} = {{answer}}.

      The abandoned jobs have the same distribution of attempts.
    general: |
      If each independent try ends in success with chance s and in failure with chance f, the number
      of tries is geometric with mean 1/(s + f), whichever way it ends.
    sanity: If time-outs never happened, every successful job would take one attempt, and the formula gives 1.
    steps:
      - question: What is the probability that a job ends in success at all?
        kind: probability
        answer: s / (s + f)
        why: Time-outs only delay the ending, so compare the two ways to end.
      - question: Given that it succeeds, what is the probability that it took just one attempt?
        kind: probability
        answer: s + f
        why: Divide {{s}} by the chance of success. Each further attempt multiplies this by {{r:decimal}}.
      - question: So the count is geometric. What is its mean?
        unit: attempts
        answer: 1 / (s + f)
        why: The mean is one over the stopping chance.
        topic: waiting-times
