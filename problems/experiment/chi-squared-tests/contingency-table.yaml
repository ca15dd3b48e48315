set: core
problems:
  - id: expected-mobile-refunds
    title: What independence predicts
    archetype: experiment
    patterns: []
    topic: chi-squared-tests
    difficulty: 1
    family: contingency-table
    kind: number
    params:
      total: [200, 400]
      mobile: [50, 80, 120]
      refunds: [20, 30, 60]
    question: |
      Of {{total}} orders, {{mobile}} were placed on a phone and {{refunds}} were refunded. In a
      chi-squared test of whether refunds are independent of the device, what is the expected
      count of orders that were placed on a phone and not refunded?
    answer: mobile * (total - refunds) / total
    unit: orders
    model: |
      # Deal the refunds to orders at random.
      kept, left = mobile, total
      for refund in range(refunds):
          kept -= flip(kept / left)
          left -= 1
      return kept
    traps:
      - answer: mobile * refunds / total
        name: complement forgotten
        why: That is the cell for phone orders that were refunded.
      - answer: total / 4
        name: assumed equally likely
        why: Independence does not make the four cells equal.
    hints:
      - What share of all the orders was not refunded?
      - Under independence, phone orders have that same share.
    headline: Row total times column total over the grand total, {{answer:decimal}}.
    solution: |
      Overall, {{total - refunds}} of {{total}} orders were kept. Independence gives phone orders
      the same share, so the expected count is {{mobile}} × {{total - refunds}}/{{total}} =
      {{answer:decimal}}.
    sanity: With the {{mobile * refunds / total:decimal}} expected refunds, that makes up all {{mobile}} phone orders.
    general: E = row total × column total/N. A table with r rows and c columns has (r − 1)(c − 1) degrees of freedom.

  - id: renewals-by-plan
    title: A test of independence
    archetype: experiment
    patterns: []
    topic: chi-squared-tests
    difficulty: 2
    family: contingency-table
    kind: number
    cases:
      - {stay: [30, 20], leave: [20, 30]}
      - {stay: [48, 72], leave: [2, 28]}
      - {stay: [70, 50], leave: [30, 50]}
      - {stay: [36, 84], leave: [14, 66]}
      - {stay: [85, 75], leave: [15, 25]}
      - {stay: [25, 25, 40], leave: [25, 25, 10]}
      - {stay: [20, 25, 30], leave: [30, 25, 20]}
    let:
      sizes: "[a + b for a, b in zip(stay, leave)]"
      rate: sum(stay) / sum(sizes)
      staying: "[size * rate for size in sizes]"
      leaving: "[size * (1 - rate) for size in sizes]"
      df: len(stay) - 1
    question: |
      Independent customers on {{len(stay)}} plans either renewed or left.

      {{[["Plan", ["A", "B", "C"][:len(stay)]], ["Renewed", stay], ["Left", leave]]:table}}

      What is Pearson's chi-squared statistic for independence of plan and renewal, with no
      continuity correction?
    answer: chi2_statistic(stay + leave, staying + leaving)
    model: |
      # The statistic is N times the share of the variance in renewal that the plan explains.
      plan = choice(range(len(stay)), sizes)
      renewed = flip(stay[plan] / sizes[plan])
      return sum(sizes) * (stay[plan] / sizes[plan] - rate)^2, (renewed - rate)^2
    report: ratio
    known:
      - {params: {stay: [36, 84], leave: [14, 66]}, answer: 4.0000}
      - {params: {stay: [25, 25, 40], leave: [25, 25, 10]}, answer: 12.500}
    traps:
      - answer: chi2_statistic(stay, staying)
        name: case left out
        why: The cells for those who left count too.
      - answer: sqrt(chi2_statistic(stay + leave, staying + leaving))
        name: variance for sd
        why: That is its square root, which for two plans is the size of z.
    hints:
      - If the plan made no difference, what share of each plan would renew?
      - Add (observed − expected)²/expected over every cell, in both rows.
    headline: Expect {{rate:%}} of every plan to renew, which gives χ² = {{answer:decimal}}.
    solution: |
      Overall {{rate:%}} renew, so the expected counts are {{staying}} renewing and {{leaving}}
      leaving. The terms (O − E)²/E add to {{chi2_statistic(stay, staying):decimal}} in the first
      row and {{chi2_statistic(leave, leaving):decimal}} in the second, or {{answer:decimal}} in
      all.

      With {{df}} {{"degree" if df == 1 else "degrees"}} of freedom the 5% point is
      {{chi2_quantile(0.95, df):.2f}}, so independence
      {{"is" if answer > chi2_quantile(0.95, df) else "is not"}} rejected.
    sanity: Doubling every count would double the statistic, with no change in the rates.
    general: For a 2 × 2 table, χ² = N(ad − bc)² over the product of the four totals, which is the square of the pooled z.

  - id: canary-servers-fisher
    title: Too few for chi-squared
    archetype: experiment
    patterns: [symmetry]
    topic: chi-squared-tests
    difficulty: 3
    family: contingency-table
    kind: probability
    cases:
      - {new: 4, old: 6, crashed: 4, hit: 3}
      - {new: 5, old: 5, crashed: 5, hit: 4}
      - {new: 4, old: 8, crashed: 4, hit: 3}
      - {new: 3, old: 7, crashed: 3, hit: 2}
      - {new: 5, old: 7, crashed: 4, hit: 3}
      - {new: 4, old: 5, crashed: 5, hit: 3}
    let:
      n: new + old
      exactly: comb(crashed, hit) * comb(n - crashed, new - hit)
      beyond: comb(crashed, hit + 1) * comb(n - crashed, new - hit - 1)
    classic: Fisher's exact test
    question: |
      A new kernel goes on {{new}} of {{n}} servers, chosen at random. That week {{hit}} of those
      crash, and so {{"does" if crashed - hit == 1 else "do"}} {{crashed - hit}} of the
      other {{old}}. The null hypothesis is that the same servers would have crashed whichever got
      the kernel. What is the exact one-sided p-value for the new kernel's causing crashes?
    answer: (exactly + beyond) / comb(n, new)
    model: |
      updated = sample(repeat([1, 0], [crashed, n - crashed]), new)
      return sum(updated) >= hit
    traps:
      - answer: exactly / comb(n, new)
        name: point for tail
        why: A table with even more crashes on the new kernel belongs in the p-value.
      - answer: 1 - binomial_cdf(hit - 1, new, crashed / n)
        name: with replacement assumed
        why: The number of crashing servers is fixed, so they are drawn without replacement.
    cue: Under the null, every choice of servers for the new kernel was equally likely.
    hints:
      - Under the null, {{crashed}} servers were going to crash anyway. What was random?
      - Count the choices of {{new}} servers that include {{hit}} or more of those.
    headline: A hypergeometric tail, with {{exactly + beyond}} of {{comb(n, new)}} choices, so p = {{answer}}.
    solution: |
      Hold the {{crashed}} crashing servers fixed. Of the C({{n}}, {{new}}) = {{comb(n, new)}}
      choices for the kernel, C({{crashed}}, {{hit}}) × C({{n - crashed}}, {{new - hit}}) =
      {{exactly}} include exactly {{hit}} of them. The count for {{hit + 1}}, the most possible,
      is {{beyond}}.

      So p = {{exactly + beyond}}/{{comb(n, new)}}, or {{answer:.3f}}. This is Fisher's exact
      test.
    sanity: Only {{new * crashed / n:.1f}} crashes are expected on the new kernel, far too few for the chi-squared approximation.
    general: With both sets of totals fixed, one cell of a 2 × 2 table is hypergeometric under the null.
    steps:
      - question: In how many equally likely ways could the servers for the new kernel have been chosen?
        answer: comb(n, new)
        why: That choice is the only thing that is random under the null.
      - question: Under the null the same {{crashed}} servers crash regardless. How many choices include exactly {{hit}} of them?
        answer: exactly
        why: Choose {{hit}} that crash and {{new - hit}} that do not.
      - question: What is the p-value?
        kind: probability
        answer: (exactly + beyond) / comb(n, new)
        why: Add the choices that include more, and divide by all the choices.

  - id: explain-a-huge-chi-squared
    title: Significant, and then what
    archetype: experiment
    patterns: []
    topic: chi-squared-tests
    difficulty: 3
    family: contingency-table
    kind: explain
    minutes: 3
    question: |
      An analyst tabulates 2 million page views by country (30 of them) and chosen theme (4), and
      gets a chi-squared p-value below 10⁻¹⁰. She concludes that country strongly drives the
      choice of theme. Explain what the test did, and what you would check.
    points:
      - It compares each count with row total × column total/N, on 29 × 3 = 87 degrees of freedom.
      - It needs independent observations, and one user's page views are not.
      - Small countries may have expected counts that are too low, so merge them or permute.
      - The statistic grows with N, so judge strength by the rates or Cramér's V.
      - Residuals show which cells differ, which the test itself does not.
      - Association is not cause, since devices or defaults may differ by country.
    hints:
      - What would happen to the statistic if every row were logged twice?
    headline: A tiny p-value says that the table is not exactly independent, and says nothing of strength or cause.
    solution: |
      The test adds (O − E)²/E over the 120 cells, with expected counts from the totals. Under
      independence that averages 87.

      First I would recount with one row a user. If each views 50 pages in one theme, the
      statistic is inflated fiftyfold. I would merge countries whose expected counts are below
      about 5.

      Even then, so much data will detect a trivial link. I would show the theme shares by
      country, and the largest residuals (O − E)/√E. Before saying "drives", I would compare like
      devices, as a phone's default may explain it all.
    sanity: The same shares in a hundredth of the data would give a hundredth of the statistic.
