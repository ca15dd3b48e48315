set: core
problems:
  - id: logged-policy-clipped-weights
    title: What clipping the weights costs
    archetype: ml
    patterns: []
    topic: monte-carlo
    difficulty: 3
    family: importance-sampling
    kind: probability
    params:
      q: [0.1, 0.2]
      t: [0.8, 0.9]
      ca: [0.3, 0.4, 0.5]
      cb: [0.1, 0.2]
      cap: [2, 3]
    question: |
      A logged policy showed banner A with probability {{q}}, and otherwise B. A
      new policy would show A with probability {{t}}. A is clicked {{ca:%}} of the
      time and B {{cb:%}}. To estimate the new click rate, you average click (0
      or 1) × weight over all logged rows. The weight is the new probability of
      the banner shown over its old one, capped at {{cap}}. What is the expected
      value of the estimate?
    answer: q * cap * ca + (1 - t) * cb
    model: |
      shows_a = flip(q)
      weight = t / q if shows_a else (1 - t) / (1 - q)
      return flip(ca if shows_a else cb) * min(weight, cap)
    traps:
      - answer: t * ca + (1 - t) * cb
        name: assumed unbiased
        why: That is the new policy's true click rate, which uncapped weights would give.
      - answer: q * ca + (1 - q) * cb
        name: weights ignored
        why: That is the click rate of the logged policy.
    hints:
      - Find the two weights. Which of them does the cap touch?
      - For each banner, multiply its logged share, its click rate and its weight.
    headline: The cap cuts A's weight from {{t / q:decimal}} to {{cap}}, so the estimate averages {{answer:decimal}}.
    solution: |
      A's weight would be {{t}}/{{q}} = {{t / q:decimal}}, and is capped at {{cap}}. Its rows
      contribute {{q}} × {{ca}} × {{cap}} = {{q * ca * cap:decimal}}.

      B's weight is {{(1 - t) / (1 - q)}}, under the cap. Its rows contribute
      {{1 - q:decimal}} × {{cb}} × {{(1 - t) / (1 - q)}} = {{(1 - t) * cb:decimal}}. The total is {{answer:decimal}}.
    sanity: Capping only lowers terms, so this is below the true {{t * ca + (1 - t) * cb:decimal}}. More data will not close the gap.
    follow_up: logged-policy-rows-needed
    general: |
      With a cap c, the estimate has mean Σ min(new probability, c × old probability) × reward, over
      the actions.
    steps:
      - question: What would A's weight be with no cap?
        answer: t / q
        why: It is above the cap, while B's weight is below 1.
      - question: With the cap, what do A's rows add to the expected estimate?
        answer: q * cap * ca
        why: Multiply their share, their click rate and the cap.
      - question: Add B's rows. What is the expected estimate?
        kind: probability
        answer: q * cap * ca + (1 - t) * cb
        why: Their uncapped weight turns the old share into the new one.

  - id: logged-policy-rows-needed
    title: The price of evaluating offline
    archetype: ml
    patterns: []
    topic: monte-carlo
    difficulty: 4
    family: importance-sampling
    kind: number
    params:
      q: [0.1, 0.2]
      t: [0.8, 0.9]
      ca: [0.3, 0.4, 0.5]
      cb: [0.1, 0.2]
    let:
      value: t * ca + (1 - t) * cb
      square: t^2 * ca / q + (1 - t)^2 * cb / (1 - q)
      live: value * (1 - value)
    question: |
      A logged policy showed banner A with probability {{q}}, and otherwise B. A
      new policy would show A with probability {{t}}. A is clicked {{ca:%}} of the
      time and B {{cb:%}}. You can estimate the new click rate by running it live,
      or by averaging click (0 or 1) × weight over independent logged rows. The
      weight is the new probability of the banner shown over its old one, with
      no cap. How many logged rows are needed per live impression for the two
      estimates to have equal variance? Do not round to a whole number.
    answer: (square - value^2) / live
    unit: rows per live impression
    model: |
      # The sample variance of two independent rows is unbiased.
      logged = zeros(2)
      served = zeros(2)
      for i in range(2):
          shows_a = flip(q)
          weight = t / q if shows_a else (1 - t) / (1 - q)
          logged[i] = weight * flip(ca if shows_a else cb)
          served[i] = flip(ca if flip(t) else cb)
      return var(logged, ddof=1), var(served, ddof=1)
    report: ratio
    known:
      - params: {q: 0.3, t: 0.6, ca: 0.25, cb: 0.05}
        answer: 2.00233
      - params: {q: 0.05, t: 0.7, ca: 0.1, cb: 0.35}
        answer: 6.80542
    traps:
      - answer: square / live
        name: second moment for variance
        why: That uses the mean square of a weighted row. Subtract its squared mean.
      - answer: 1
        name: noise for bias
        why: The two estimates have the same mean, but large weights make the logged one far noisier.
    hints:
      - Find the variance of one weighted row and of one live impression.
      - Both have the same mean. In the mean square of a logged row, the weight appears twice.
    headline: It is the ratio of the variances per row, {{answer:decimal}}.
    solution: |
      Both have mean {{t}} × {{ca}} + {{1 - t:decimal}} × {{cb}} = {{value:decimal}}. A live impression is 0 or
      1, so its variance is {{live:decimal}}.

      A logged row has mean square
      {{q}} × {{ca}} × ({{t / q}})² + {{1 - q:decimal}} × {{cb}} × ({{(1 - t) / (1 - q)}})² = {{square:decimal}},
      and so variance {{square - value^2:decimal}}.

      The ratio is {{square - value^2:decimal}}/{{live:decimal}} = {{answer:decimal}}.
    sanity: If the two policies were the same, every weight would be 1 and so would the answer.
    general: A weighted 0/1 reward has variance Σ (new² × rate/old) − value², summed over the actions.
    steps:
      - question: What is the variance of one live impression's click?
        answer: live
        why: It is 0 or 1, with mean {{value:decimal}}.
      - question: What is the mean square of click × weight on a logged row?
        answer: square
        why: For each banner, multiply its logged share, its click rate and its squared weight.
      - question: How many logged rows match one live impression?
        answer: (square - value^2) / live
        unit: rows per live impression
        why: Subtract the squared mean, and take the ratio of the variances.

  - id: covariate-shift-effective-sample
    title: Small shifts in many features
    archetype: ml
    patterns: []
    topic: monte-carlo
    difficulty: 4
    family: importance-sampling
    kind: probability
    cases:
      - {d: 2, shift: 0.5}
      - {d: 3, shift: 0.4}
      - {d: 4, shift: 0.3}
      - {d: 4, shift: 0.4}
      - {d: 5, shift: 0.3}
      - {d: 6, shift: 0.3}
      - {d: 8, shift: 0.2}
    question: |
      In training, {{d}} features are independent standard normals. In production,
      each has its mean moved to {{shift}}, and nothing else changes. You weight each
      of n training rows by w, the production density over the training density.
      The effective sample size is (Σw)²/Σw². What fraction of n does it
      approach as n grows?
    answer: exp(-d * shift^2)
    model: |
      x = normal(size=d)
      w = exp(-sum((x - shift)^2) / 2) / exp(-sum(x^2) / 2)
      # The weights have mean 1, so the fraction is E[w] over E[w²].
      return w, w^2
    report: ratio
    known:
      - params: {d: 2, shift: 0.7}
        answer: 0.375311
      - params: {d: 3, shift: 0.25}
        answer: 0.829029
    traps:
      - answer: exp(-d * shift^2 / 2)
        name: factor of two
        why: That is exp(−KL). The effective size depends on E[w²], whose exponent is twice as large.
      - answer: exp(-shift^2)
        name: special case for general
        why: That is the loss from one feature. The weights of the {{d}} features multiply.
    hints:
      - The fraction tends to E[w]²/E[w²]. Start with one feature.
      - With shift m, the weight is exp(mx − m²/2). For a standard normal, E[exp(tx)] = exp(t²/2).
    headline: Each feature multiplies E[w²] by exp({{shift}}²), which leaves a fraction {{answer}}.
    solution: |
      By the law of large numbers the fraction tends to E[w]²/E[w²], and a
      density ratio has mean 1.

      For one feature with shift m, w = exp(mx − m²/2). So
      E[w²] = exp(−m²) E[exp(2mx)] = exp(−m² + 2m²) = exp(m²).

      Independent features multiply, so the fraction is
      exp(−{{d}} × {{shift}}²) = {{answer}}.
    sanity: With no shift the fraction is 1. It decays exponentially with the number of shifted features, which is why reweighting fails in high dimensions.
    general: For independent standard normal features whose means move by the vector m, the fraction is exp(−‖m‖²).
    steps:
      - question: What is the mean of w over training rows?
        answer: 1
        why: The training density cancels, and the other integrates to 1.
      - question: |
          For one feature with shift m, the weight is exp(mx − m²/2). Using E[exp(tx)] = exp(t²/2),
          what is its mean square at m = {{shift}}?
        answer: exp(shift^2)
        why: Take t = 2m.
      - question: With {{d}} features, what is E[w]²/E[w²]?
        kind: probability
        answer: exp(-d * shift^2)
        why: The weights of independent features multiply.
