set: core
problems:
  - id: two-heads-wait-variance
    title: How unpredictable is the wait for two heads?
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 4
    family: second-moment-recursion
    kind: number
    params:
      p: [1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5]
    let:
      q: 1 - p
      wait: (1 + p) / p^2
      second: (q * (1 + 2*wait) + p * q * (4 + 4*wait) + 4 * p^2) / p^2
    question: |
      A coin lands heads with probability {{p}} on each independent toss. You
      toss it until it has shown two heads in a row. What is the variance of
      the total number of tosses?
    answer: second - wait^2
    report: variance
    model: |
      run = 0
      tosses = 0
      while run < 2:
          run = run + 1 if flip(p) else 0
          tosses += 1
      return tosses
    known:
      - params: {p: 1/2}
        answer: 22
    traps:
      - answer: second
        name: second moment for variance
        why: That is E[N²]. Subtract the square of the mean.
      - answer: wait * (wait - 1)
        name: geometric wait assumed
        why: |
          That is the variance of a geometric wait with the same mean. The chance
          of finishing is not the same on every toss, and is 0 on the first.
    hints:
      - The sequence opens with T, HT or HH. What is left to do in each case?
      - After T the total is 1 + N′, where N′ is a fresh copy of N. Square that before taking expectations.
    cue: After any tail the game is a fresh copy of itself, which gives an equation for every moment.
    headline: Condition on the opening T, HT or HH, once for the mean and once for the square, and get {{answer}}.
    solution: |
      Let N be the number of tosses and N′ a fresh copy of it. The opening is T
      (chance {{q}}, N = 1 + N′), HT (chance {{p*q}}, N = 2 + N′) or HH (chance
      {{p^2}}, N = 2).

      The mean m satisfies m = ({{q}})(1 + m) + ({{p*q}})(2 + m) + ({{p^2}}) × 2,
      so m = {{wait}}.

      Square each case to find s = E[N²]:
      s = ({{q}})(1 + 2m + s) + ({{p*q}})(4 + 4m + s) + ({{p^2}}) × 4.
      The terms in s leave ({{p^2}})s = {{second * p^2}}, so s = {{second}}.

      The variance is s − m² = {{second}} − {{wait^2}} = {{answer}}.
    sanity: The standard deviation, {{sqrt(answer):.2f}}, is below the mean of {{wait:.2f}} but of the same order, as for most waits that keep restarting.

  - id: job-cascade-variance
    title: How wild is a cascade?
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 5
    family: second-moment-recursion
    kind: number
    params:
      k: 2..4
      p: [0.1, 0.15, 0.2, 0.25, 0.3]
    let:
      m: k * p
      spread: k * p * (1 - p)
    where: 0.3 <= m <= 0.6
    question: |
      When a job runs, it makes {{k}} checks. Each check, independently, starts
      one new job with probability {{p}}, and new jobs behave in the same way. You
      start one job. What is the variance of the number of jobs that run in all?
    answer: spread / (1 - m)^3
    report: variance
    model: |
      running = 1
      done = 0
      while running > 0:
          done += running
          running = binomial(k * running, p)
      return done
    traps:
      - answer: spread / (1 - m)^2
        name: variance term missed
        why: That is the variance due to the number of direct children. Each child's own cascade varies too.
      - answer: spread / (1 - m)
        name: scale factor forgotten
        why: That treats each extra child as one extra job. It brings a whole cascade, so its effect must be scaled by the mean size squared.
    hints:
      - The total is 1 plus a random number of independent copies of itself.
      - Find the mean first, then use the law of total variance, conditioning on the number of direct children.
    cue: The whole cascade is one job plus independent copies of itself.
    headline: Total variance on the first generation gives σ²/(1 − m)³ for children with mean m and variance σ², which is {{answer}}.
    solution: |
      The number X of direct children is binomial, with mean {{m:decimal}} and variance
      {{spread:decimal}}. The total T is 1 plus X independent copies of T, so its mean μ
      satisfies μ = 1 + {{m:decimal}}μ, and μ = {{1/(1 - m)}}.

      Let v be its variance. Given X, the total has mean 1 + Xμ and variance Xv.
      By the law of total variance, v = E[X]v + Var(X)μ², that is
      v = {{m:decimal}}v + {{spread:decimal}} × ({{1/(1 - m)}})².

      So v = {{spread:decimal}}/{{1 - m:decimal}}³ = {{answer}}.
    sanity: With one check a job, the total is geometric and the formula gives p/(1 − p)², as it should.
