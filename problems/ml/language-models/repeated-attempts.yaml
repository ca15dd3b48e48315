set: core
problems:
  - id: pass-at-k-uneven-tasks
    title: More attempts on uneven tasks
    archetype: ml
    patterns: [complement]
    topic: language-models
    difficulty: 3
    family: repeated-attempts
    kind: probability
    cue: A task counts as solved if any attempt works, so it fails in only one way.
    params:
      b: [2, 3, 4]
      k: [3, 4, 5, 8]
    question: |
      A code model solves a task with probability p on each attempt,
      independently. Across tasks, p has density {{b}}(1 − p){{["", "²", "³"][b - 2]}} on 0 to 1, so
      a single attempt solves 1/{{b + 1}} of them. What share of tasks does it solve
      when given {{k}} attempts at each, if any success counts?
    answer: k / (k + b)
    model: |
      p = beta(1, b)
      return any(flip(p, size=k))
    traps:
      - answer: 1 - (b / (b + 1))^k
        name: mean inside function
        why: That gives every task the average chance. Failures cluster on the hard tasks.
      - answer: b / (k + b)
        name: complement forgotten
        why: That is the share of tasks on which every attempt fails.
    hints:
      - For a task with a given p, what is the chance of no success?
      - Average (1 − p)^{{k}} over the density of p.
    headline: Average the chance of {{k}} failures over the tasks and subtract from 1, to get {{answer}}.
    solution: |
      A task with chance p defeats all {{k}} attempts with probability (1 − p)^{{k}}.
      Over tasks, that averages to the integral of {{b}}(1 − p)^{{k + b - 1}} from 0 to 1,
      which is {{b}}/{{k + b}}.

      The share solved is 1 − {{b}}/{{k + b}} = {{answer}}. With k attempts, failures fade like 1/k, not exponentially.
    sanity: By Jensen's inequality it is below {{1 - (b / (b + 1))^k:.3f}}, the share if all tasks were equally hard.
    general: If p has density b(1 − p)^(b − 1), pass@k is k/(k + b).
    steps:
      - question: A certain task has p = 1/2. What is the chance that every attempt at it fails?
        kind: probability
        answer: 1 / 2^k
        why: In general it is (1 − p)^{{k}}.
      - question: Average that chance over the density of p. What share of tasks are never solved?
        kind: probability
        answer: b / (k + b)
        topic: expectation
        why: Integrate {{b}}(1 − p)^{{k + b - 1}} from 0 to 1.
      - question: What share are solved?
        kind: probability
        answer: k / (k + b)
        why: It is the complement.

  - id: unbiased-pass-at-k
    title: Estimating pass@k without bias
    archetype: ml
    topic: language-models
    difficulty: 3
    family: repeated-attempts
    kind: probability
    patterns: [complement]
    cue: A set of attempts passes if any one does, so it fails in only one way.
    params:
      n: [8, 10]
      c: [2, 3]
      k: [3, 4]
    question: |
      A model makes {{n}} independent attempts at a task, and {{c}} pass. What is the unbiased
      estimate, based on that count, of the chance that at least one of {{k}} fresh attempts would
      pass?
    answer: 1 - comb(n - c, k) / comb(n, k)
    model: return any(sample(repeat([1, 0], [c, n - c]), k))
    known:
      - {params: {n: 3, c: 1, k: 2}, answer: 2/3}
    traps:
      - answer: 1 - (1 - c / n)^k
        name: mean inside function
        why: Putting the observed rate into a concave function gives too little on average.
      - answer: c / n
        name: one for any
        why: That estimates the chance for one attempt.
    hints:
      - Whether any of the first {{k}} attempts passed is already unbiased.
      - So is the same check on any {{k}} of them. Average over all the choices.
    headline: It is the share of sets of {{k}} attempts that hold a pass, {{answer}}.
    solution: |
      Any {{k}} of the attempts are a fair trial, so the mean over all {{comb(n, k)}} sets is
      unbiased. Of those, {{comb(n - c, k)}} hold only failures, which leaves {{answer}}.
    sanity: It is above the plug-in value of {{1 - (1 - c / n)^k:.3f}}, which in effect draws the same failure twice.
    general: With c passes in n ≥ k attempts, the estimate is 1 − C(n − c, k)/C(n, k).
    steps:
      - question: Any {{k}} of the attempts make one fair trial. How many such sets are there?
        answer: comb(n, k)
        topic: counting
        why: Order does not matter.
      - question: How many hold no pass?
        answer: comb(n - c, k)
        why: All are chosen from the {{n - c}} failures.
      - question: What share hold a pass?
        kind: probability
        answer: 1 - comb(n - c, k) / comb(n, k)
        why: A mean of unbiased estimates is unbiased.

  - id: how-far-best-of-n-moves
    title: How far best-of-n moves a model
    archetype: ml
    patterns: []
    topic: language-models
    difficulty: 5
    family: repeated-attempts
    kind: number
    params:
      n: 2..13
    symbols: [n]
    question: |
      You draw {{n}} answers independently from a model p, and keep the one with the highest reward.
      Rewards have a continuous distribution, so there are no ties. Call the distribution of the
      kept answer q. What is KL(q ‖ p), using natural logarithms?
    answer: log(n) - (n - 1) / n
    model: |
      # An answer is kept if it is drawn in one of n places and the others all score less.
      reward = max(exponential(size=n))
      return log(n * (1 - exp(-reward))^(n - 1))
    known:
      - {params: {n: 2}, answer: 0.1931}
    traps:
      - answer: log(n)
        name: extreme for mean
        why: That is the log ratio at the very best answer, or the cost of keeping exactly the top 1/n.
      - answer: (n - 1) - log(n)
        name: kl reversed
        why: That averages over p.
    hints:
      - Does the scale of the reward matter? Replace it by its percentile under p.
      - Under q the percentile u has density nu^(n − 1). Average the log of that under q.
    headline: Only ranks matter, and the divergence is {{answer}}.
    solution: |
      An answer's percentile u is uniform under p. It is kept when the other n − 1 fall below it, so
      q/p = nu^(n − 1).

      Under q, uⁿ is uniform, so E[ln u] = −1/n. The mean log ratio is ln n − (n − 1)/n.
    sanity: It is 0 at n = 1, and grows only like ln n, whatever the reward is.
    general: KL = ln n − (n − 1)/n with no ties. When answers can repeat, that is an upper bound.
    steps:
      - question: An answer beats half of all answers from p. How many times as likely is it under q as under p?
        answer: n / 2^(n - 1)
        topic: order-statistics
        why: It can be any of the n draws, and must beat the rest. At percentile u this is nu^(n − 1).
      - question: The kept answer's percentile u is the largest of n uniforms. What is the mean of ln u?
        answer: -1 / n
        why: Minus ln u is the least of n standard exponentials.
      - question: What is the mean of ln(q/p) under q?
        answer: log(n) - (n - 1) / n
        why: It is ln n + (n − 1) E[ln u].
