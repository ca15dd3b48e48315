set: core
problems:
  - id: rare-clicks-wilson-end
    title: An interval that stays above zero
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 3
    minutes: 4
    family: interval-for-a-proportion
    kind: interval
    params:
      k: [2, 3, 4]
      n: [20, 50, 100]
      z: 2
    let:
      root: z * sqrt(k * (n - k) / n + z^2 / 4)
    question: |
      An advert gets {{k}} clicks from {{n}} independent views. The Wilson interval
      holds every click rate p for which the observed share is within {{z}}
      standard errors of p, the standard error being worked out from p itself.
      What is the interval, as proportions?
    answer: (k + z^2 / 2) / (n + z^2) ± root / (n + z^2)
    known:
      - params: {k: 2, n: 100, z: 1.96}
        answer: [0.00550185223497, 0.070013162942]
      - params: {k: 2, n: 100, z: 2}
        answer: [0.0053757, 0.071547]
    traps:
      - answer: k / n ± z * se_proportion(k / n, n)
        name: wrong test
        why: That is the Wald interval, which works out the standard error from the observed share.
    hints:
      - At either end, the gap between the observed share and p is exactly {{z}} standard errors.
      - Square ({{k}} − {{n}}p) = ±{{z}}√({{n}}p(1 − p)) to get a quadratic in p.
    steps:
      - question: |
          At either end, ({{k}} − {{n}}p)² = {{z^2}} × {{n}}p(1 − p). Divide by {{n}} and write it
          as ap² − bp + {{k^2 / n:decimal}} = 0. What is a?
        answer: n + z^2
        why: The left side gives {{n}}p², and the right side {{z^2}}p² more.
      - question: What is the midpoint of the two roots, b/(2a)?
        answer: (k + z^2 / 2) / (n + z^2)
        why: It is the share after adding two clicks and two misses.
      - question: Solve the quadratic. What is the interval, as proportions?
        kind: interval
        answer: (k + z^2 / 2) / (n + z^2) ± root / (n + z^2)
        why: The roots are the two ends.
    headline: The ends are the roots of a quadratic in p, {{answer}}.
    solution: |
      In counts, the ends satisfy ({{k}} − {{n}}p)² = {{z^2}} × {{n}}p(1 − p). Dividing by {{n}} and
      collecting terms, {{n + z^2}}p² − {{2 * k + z^2}}p + {{k^2 / n:decimal}} = 0.

      The roots are ({{k + z^2 / 2}} ± √{{z^2 * (k * (n - k) / n + z^2 / 4):decimal}})/{{n + z^2}}, which gives {{answer}}.

      The centre is the share after adding two clicks and two misses.
    general: With k successes in n, the ends are (k + z²/2 ± z√(k(n − k)/n + z²/4))/(n + z²).
    sanity: Both ends are positive, as they must be once anyone has clicked. The Wald interval starts at {{k / n - z * se_proportion(k / n, n):.4f}}.

  - id: wald-real-coverage
    title: How often a 95% interval really covers
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 4
    family: interval-for-a-proportion
    kind: probability
    cases:
      - {n: 5, p: 0.2}
      - {n: 4, p: 0.25}
      - {n: 6, p: 0.1}
      - {n: 8, p: 0.1}
      - {n: 10, p: 0.1}
      - {n: 6, p: 0.2}
      - {n: 5, p: 0.3}
      - {n: 5, p: 0.1}
    let:
      covering: |
        [k for k in range(n + 1) if (k / n - p)^2 <= 4 * k * (n - k) / n^3]
      top: max(covering)
    where: covering == range(1, top + 1)
    question: |
      Parts are faulty independently with probability {{p}}. An inspector who does
      not know this tests {{n}} parts, finds a share s faulty, and reports
      s ± 2√(s(1 − s)/{{n}}) as a 95% interval. What is the exact probability that
      the interval contains {{p}}?
    answer: sum(binomial_pmf(k, n, p) for k in covering)
    model: |
      share = binomial(n, p) / n
      return (share - p)^2 <= 4 * share * (1 - share) / n
    known:
      - params: {n: 30, p: 0.1}
        answer: 0.808521
    traps:
      - answer: 0.95
        name: approximation for exact
        why: That is the label, which rests on a normal approximation that fails here.
      - answer: binomial_cdf(top, n, p)
        name: edge effect ignored
        why: That counts a sample with no faults as a success. Its interval is the single point 0.
    hints:
      - There are only {{n + 1}} possible intervals. Which of them contain {{p}}?
      - Look at a count of 0 first, then find the largest count whose interval still reaches down to {{p}}.
    steps:
      - question: |
          Each count of faults gives one interval, so go through them. What is the probability of
          no faults, when the interval is the single point 0?
        kind: probability
        answer: (1 - p)^n
        why: All {{n}} parts must be sound, and that interval misses.
      - question: |
          Try 1, 2, 3 faults and so on. What is the largest count whose interval still contains
          {{p}}?
        answer: top
        why: Beyond it the lower end is above {{p}}.
      - question: So what is the probability that the interval contains {{p}}?
        kind: probability
        answer: sum(binomial_pmf(k, n, p) for k in covering)
        topic: binomial-distribution
        why: Add the binomial chances of the counts that cover.
    headline: Only counts from 1 to {{top}} give an interval that covers, and they have probability {{answer:.4f}}.
    solution: |
      With no faults the interval is the single point 0, a miss. That alone has
      probability {{1 - p:decimal}}^{{n}} = {{(1 - p)^n:.4f}}.

      Counts from 1 to {{top}} cover {{p}}. The lower end is
      {{top / n - 2 * se_proportion(top / n, n):.3f}} at {{top}} faults but {{(top + 1) / n - 2 * se_proportion((top + 1) / n, n):.3f}} at {{top + 1}}, and it stays too
      high from there on.

      Adding the binomial probabilities of 1 to {{top}} faults gives {{answer:.4f}}.
    general: |
      The coverage of any interval for a proportion is the total binomial probability of the
      counts whose intervals contain the true p.
    sanity: It cannot exceed {{1 - (1 - p)^n:.4f}}, the chance of seeing any fault. Even 30 parts at a rate of 0.1 give only 81%.

  - id: no-failures-upper-limit
    title: No failures so far
    classic: Rule of three
    archetype: estimation
    patterns: []
    topic: confidence-intervals
    difficulty: 2
    family: interval-for-a-proportion
    kind: probability
    params:
      n: [150, 200, 300, 500, 600, 1000]
    question: |
      A release passes all of {{n:,}} independent test runs. What is the one-sided 95% upper
      confidence limit for its chance of failing a run?
    answer: 1 - 0.05^(1 / n)
    tolerance: 2%
    model: return min(j for j in range(280, 320) if binomial_pmf(0, n, j / (100 * n)) <= 0.05) / (100 * n)
    model_tolerance: 0.5%
    accept:
      - answer: 3 / n
        why: That is the rule of three.
    traps:
      - answer: 0
        name: estimate taken as truth
        why: A small failure rate could easily give a clean record.
      - answer: 1 / n
        name: wrong quantity
        why: At that rate, a clean record still happens 37% of the time.
      - answer: 1 - 0.025^(1 / n)
        name: one tail for two
        why: That leaves 2.5% in the tail, as a two-sided interval does.
    hints:
      - At what failure rate would a clean record become surprising?
      - Set (1 − p)ⁿ equal to 0.05, and take logs.
    headline: By the rule of three it is about 3/{{n}}, or {{answer:.2%}}.
    solution: |
      Keep every p under which a clean record has probability at least 5%. The limit solves (1 −
      p)^{{n}} = 0.05.

      Taking logs, {{n}}p ≈ ln 20 ≈ 3, so p is about {{answer:.2%}}.
    general: |
      After no events in n trials the limit is 1 − 0.05^(1/n), which is close to 3/n for large n.
    sanity: At that rate you expect 3 failures, and a Poisson count of mean 3 is 0 about 5% of the time.

  - id: case-clean-safety-record
    title: A clean safety record
    archetype: ml
    patterns: []
    topic: confidence-intervals
    difficulty: 3
    minutes: 9
    family: interval-for-a-proportion
    tags: [case]
    params:
      prompts: [200, 300, 500]
      repeats: [5, 10]
      target: [1000, 2000]
    question: |
      A chatbot may launch once you are 95% confident that under 1 in {{target:,}} real prompts
      gets an unsafe reply. A team drew {{prompts}} real prompts at random, ran each {{repeats}}
      times, and saw no unsafe reply. Runs of one prompt may be strongly alike.
    parts:
      - question: Which interval for the unsafe rate is sound?
        options:
          - text: A limit for no events in {{prompts}} trials
            right: true
            why: The prompts are the independent units.
          - text: A limit for no events in {{prompts * repeats:,}} trials
            name: clustering ignored
            why: A prompt that is safe once may be safe every time.
          - text: A bootstrap over the {{prompts}} prompts
            name: wrong test
            why: Every resample has no events, so its width is 0.
          - text: A bootstrap over the {{prompts * repeats:,}} runs
            name: wrong test
            why: Its width is 0, and the runs are not independent.
        solution: At worst, the repeats add nothing. And with no events, resampling has nothing to vary.
      - question: |
          Counting each prompt as one trial, about what is the one-sided 95% upper limit for the
          rate?
        kind: probability
        answer: 3 / prompts
        tolerance: 2%
        known:
          - {params: {prompts: 1000}, answer: 0.0030}
          - {params: {prompts: 200, repeats: 5, target: 2000}, answer: 0.015}
        traps:
          - answer: 3 / (prompts * repeats)
            name: clustering ignored
            why: That counts every run as a trial.
        solution: |
          Solving (1 − p)ⁿ = 0.05 gives about 3/n, the rule of three. That is well above the
          target.
      - question: |
          About how many random prompts in all, each run once with no unsafe reply, would meet the
          launch rule?
        answer: 3 * target
        unit: prompts
        tolerance: 2%
        known:
          - {params: {target: 100}, answer: 300}
        traps:
          - answer: target
            name: estimate taken as truth
            why: At the target rate, that many are all safe 37% of the time.
        solution: Set 3/n equal to 1/{{target}}.
      - question: |
          Suppose that the true rate is half the target, so the chatbot deserves to launch. What
          is the probability that {{3 * target:,}} fresh prompts give no unsafe reply?
        kind: probability
        answer: (1 - 1 / (2 * target))^(3 * target)
        model: return poisson(-3 * target * log(1 - 1 / (2 * target))) == 0
        traps:
          - answer: 0.95
            name: power ignored
            why: The 95% protects against a bad chatbot. It promises nothing to a good one.
        solution: |
          You expect 1.5 unsafe replies, so the chance is about exp(−1.5). Plan a larger test that
          allows a few.
    hints:
      - What are the independent units?
      - No events in n trials has probability about exp(−np).
    headline: The record supports only 3 in {{prompts}}, so do not launch yet, and test many more distinct prompts.
    sanity: One prompt run a million times would say nothing about the others.
