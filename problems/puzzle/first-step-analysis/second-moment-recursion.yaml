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
        name: wrong family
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
    general: |
      With q = 1 − p, the wait for HH has variance (1 − 5qp² − p⁵)/(q²p⁴), which is 22 for a fair
      coin.
    sanity: The standard deviation, {{sqrt(answer):.2f}}, is below the mean of {{wait:.2f}} but of the same order, as for most waits that keep restarting.
    steps:
      - question: |
          The opening is T, HT or HH, and the first two start the game afresh. What is the mean
          number of tosses?
        answer: wait
        why: m = ({{q}})(1 + m) + ({{p * q}})(2 + m) + ({{p^2}}) × 2.
      - question: Square the total in each of those three cases. What is E[N²]?
        answer: second
        why: For example, after T it is E[(1 + N′)²] = 1 + 2m + E[N²].
      - question: What is the variance?
        answer: second - wait^2
        why: Take off the square of the mean.
        topic: expectation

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
        name: one noise source ignored
        why: That is the variance due to the number of direct children. Each child's own cascade varies too.
      - answer: spread / (1 - m)
        name: scale not squared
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
    general: If the children have mean m < 1 and variance σ², the total has variance σ²/(1 − m)³.
    sanity: With one check a job, the total is geometric and the formula gives p/(1 − p)², as it should.
    steps:
      - question: The total is one job plus a fresh cascade for each child. What is its mean?
        answer: 1 / (1 - m)
        why: μ = 1 + {{m:decimal}}μ.
        topic: branching-processes
      - question: Let X be the number of direct children. What is the variance of E[total | X]?
        answer: spread / (1 - m)^2
        why: That mean is 1 + Xμ, and X is binomial.
      - question: Add the mean of Var(total | X), which involves the unknown variance itself. What is the variance?
        answer: spread / (1 - m)^3
        why: By the law of total variance, v = {{m:decimal}}v + Var(X)μ².
        topic: conditional-expectation

  - id: three-tunnels-variance
    title: How uncertain the caver's escape is
    archetype: puzzle
    patterns: [first-step]
    topic: first-step-analysis
    difficulty: 4
    family: second-moment-recursion
    kind: number
    params:
      out: [1, 2, 3]
      short: [2, 3, 4]
      long: [5, 7]
    let:
      lost: short + long
      second: short^2 + long^2 + 2 * lost^2
    question: |
      A caver is in a chamber with three tunnels. One leads outside in {{out * 60}} minutes. The
      others loop back to the chamber in {{short}} and {{long}} hours. In the dark she picks
      uniformly among all three each time, learning nothing. Her time to get out is measured in
      hours. What is its variance?
    answer: second - lost^2
    report: variance
    model: |
      hours = 0
      while True:
          tunnel = die(3)
          if tunnel == 1:
              return hours + out
          hours += short if tunnel == 2 else long
    traps:
      - answer: second
        name: second moment for variance
        why: That is the mean square of the time lost. Take off the square of its mean.
      - answer: 3 * lost^2 / 2
        name: one noise source ignored
        why: That counts the spread in how many loops she makes, but not in which ones.
    hints:
      - The last walk is always the same, so only the time lost in loops varies.
      - Condition on the first choice, for the mean and then for the mean square.
    cue: A wrong choice leaves a fresh copy of the same time.
    headline: The time lost has mean {{lost}} and mean square {{second}}, so the variance is {{answer}}.
    solution: |
      Let L be the time lost. It is 0, {{short}} + L′ or {{long}} + L′, equally likely, where L′
      is a fresh copy. So its mean is m = {{lost}}.

      Squaring each case, s = E[L²] satisfies 3s = ({{short^2}} + {{2 * short}}m + s) +
      ({{long^2}} + {{2 * long}}m + s), so s = {{second}}.

      The variance is {{second}} − {{lost^2}} = {{answer}}.
    general: With loops of b and c, the variance is 2(b² + bc + c²).
    sanity: With two equal loops b it is 6b², from the geometric count of wrong turns, whose variance is 6.
    steps:
      - question: Leave out the final walk, which never varies. How many hours are lost in loops on average?
        unit: hours
        answer: lost
        why: m = (0 + ({{short}} + m) + ({{long}} + m))/3.
      - question: Square each of those three cases. What is the mean square of the time lost?
        answer: second
        why: After the short loop it is E[({{short}} + L′)²], and likewise for the long one.
      - question: What is the variance?
        answer: second - lost^2
        why: Take off the square of the mean.
        topic: expectation
