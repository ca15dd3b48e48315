set: core
problems:
  - id: coin-z-statistic
    title: How far from fair
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 1
    family: z-test-of-a-rate
    kind: number
    params:
      n: [100, 400, 900]
      share: [0.57, 0.60, 0.64, 0.42]
    let:
      heads: n * share
      sd: sqrt(n) / 2
    question: |
      A coin shows {{heads}} heads in {{n}} independent tosses. The null hypothesis is
      that it is fair. What is the z statistic for the number of heads? Use the
      standard deviation under the null, with no continuity correction.
    answer: (heads - n/2) / sd
    known:
      - {params: {n: 100, share: 0.6}, answer: 2}
      - {params: {n: 100, share: 0.64}, answer: 2.8000}
    traps:
      - answer: (heads - n/2) / sd^2
        name: variance for sd
        why: That divides by the variance. A z statistic counts standard deviations.
      - answer: (heads - n/2) / sqrt(n)
        name: wrong family
        why: One toss adds 1/4 to the variance of the count, not 1.
    hints:
      - What are the mean and variance of the count if the coin is fair?
      - Divide the gap from the mean by the standard deviation.
    headline: The gap from {{n/2}} in units of √{{n}}/2, which is {{answer:decimal}}.
    solution: |
      Under the null the count has mean {{n/2}} and variance {{n}} × 1/2 × 1/2 = {{n/4}},
      so its standard deviation is {{sd}}.

      Then z = ({{heads}} − {{n/2}})/{{sd}} = {{answer:decimal}}. A two-sided 5% test rejects beyond
      ±1.96, so this one {{"rejects" if abs(answer) > 1.96 else "does not reject"}} the null.
    sanity: The same share of heads in four times as many tosses would double z.
    general: With x successes in n trials, z = (x − np₀)/√(np₀(1 − p₀)). It is nearly normal when about ten or more of each outcome are expected.

  - id: late-parcels-to-complain
    title: How many would convince you
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 2
    family: z-test-of-a-rate
    kind: count
    cases:
      - {n: 100, rate: 10%}
      - {n: 400, rate: 10%}
      - {n: 900, rate: 10%}
      - {n: 100, rate: 20%}
      - {n: 400, rate: 20%}
      - {n: 625, rate: 20%}
    let:
      sd: sqrt(n * rate * (1 - rate))
    question: |
      A courier claims that only {{rate}} of its parcels are late. You will track {{n}}
      independent parcels, and dispute the claim if a one-sided z-test gives z > 1.645. It uses
      the standard deviation under the claim, and no continuity correction. What is the smallest
      number of late parcels that makes you dispute it?
    answer: floor(n * rate + 1.645 * sd) + 1
    unit: parcels
    model: |
      late = 0
      while (late / n - rate) / se_proportion(rate, n) <= 1.645:
          late += 1
      return late
    known:
      - {params: {n: 400, rate: 0.1}, answer: 50.000}
      - {params: {n: 625, rate: 0.2}, answer: 142.00}
    traps:
      - answer: floor(n * rate + 1.645 * sd)
        name: off by one
        why: That falls just short of the threshold, so round up.
      - answer: floor(n * rate + 1.96 * sd) + 1
        name: one tail for two
        why: That uses the two-sided 1.96.
    hints:
      - What are the mean and standard deviation of the count if the claim is true?
      - Go 1.645 standard deviations above the mean, and round up.
    headline: The first whole number above {{n * rate}} + 1.645 × {{sd}}, which is {{answer}}.
    solution: |
      Under the claim the count has mean {{n * rate}} and variance {{n}} × {{rate:decimal}} ×
      {{1 - rate:decimal}} = {{sd^2}}. The threshold is {{n * rate}} + 1.645 × {{sd}} =
      {{n * rate + 1.645 * sd:.2f}}, so the rejection region starts at {{answer}}.
    sanity: That is {{answer / n:.1%}} of the parcels. With more parcels, a smaller excess over {{rate}} would do.
    general: A one-sided test rejects above np₀ + z√(np₀(1 − p₀)).

  - id: crashes-before-and-after
    title: Two counts and no sample size
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 3
    family: z-test-of-a-rate
    kind: number
    cases:
      - {before: 4, after: 1, total: 100, late: 30}
      - {before: 4, after: 1, total: 100, late: 26}
      - {before: 4, after: 1, total: 225, late: 60}
      - {before: 9, after: 1, total: 100, late: 17}
      - {before: 3, after: 1, total: 48, late: 20}
      - {before: 2, after: 1, total: 72, late: 33}
    let:
      share: after / (before + after)
      sd: sqrt(total * share * (1 - share))
    question: |
      A service logged {{total - late}} crashes in the {{before}} weeks before a release, and
      {{late}} in the one week after it. Crashes form a Poisson process in each period, and the
      null hypothesis is that the weekly rate did not change. What is the z statistic for a rise?
      Estimate the variance under the null from both periods, with no continuity correction.
    answer: (late - total * share) / sd
    model: |
      # Compare the weekly rates directly, without conditioning on the total.
      rate = total / (before + after)
      return (late / after - (total - late) / before) / sqrt(rate / after + rate / before)
    known:
      - {params: {before: 4, after: 1, total: 100, late: 30}, answer: 2.5000}
      - {params: {before: 2, after: 1, total: 72, late: 33}, answer: 2.2500}
    traps:
      - answer: (late - (total - late) / before) / sqrt((total - late) / before)
        name: estimate taken as truth
        why: That treats the earlier rate as known exactly, but it is a noisy count too.
      - answer: (2 * late - total) / sqrt(total)
        name: units not converted
        why: That compares the raw counts, though the periods differ in length.
    hints:
      - If the rate never changed, what is the chance that a given crash fell in the last week?
      - Given the total, the last week's count is binomial.
    headline: Given {{total}} crashes, the last week's count is Binomial({{total}}, {{share}}), so z = {{answer:decimal}}.
    solution: |
      Under the null, each of the {{total}} crashes falls in the last week independently with
      probability {{share}}. Conditioning on the total removes the unknown rate.

      That count has mean {{total * share}} and standard deviation √({{total}} × {{share}}
      × {{1 - share}}) = {{sd}}. So z = ({{late}} − {{total * share}})/{{sd}} =
      {{answer:decimal}}.
    sanity: For periods of equal length this becomes the difference of the counts over the root of their sum.
    general: If a period has a share q of the exposure and x of the N events, z = (x − Nq)/√(Nq(1 − q)).
    steps:
      - question: If the rate did not change, what is the probability that a given crash fell in the week after the release?
        kind: probability
        answer: share
        why: Given their number, Poisson events are spread uniformly over the time.
      - question: Given {{total}} crashes in all, what is the standard deviation of that week's count under the null?
        answer: sd
        why: The count is binomial, with variance {{total}} × {{share}} × {{1 - share}}.
      - question: What is z?
        answer: (late - total * share) / sd
        why: Divide the excess over the expected {{total * share}} by the standard deviation.

  - id: explain-testing-a-forecaster
    title: Luck or skill
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 3
    family: z-test-of-a-rate
    kind: explain
    minutes: 4
    question: |
      A forecaster claims to call the daily direction of a stock index correctly 60% of the time.
      Design a test of whether she has any skill.
    points:
      - Use only calls recorded in advance, since a past record may have been selected.
      - The null is the best no-skill rate, such as always calling up, and not simply 50%.
      - Fix the number of days, the level and the direction before starting.
      - Compare her hits with the null by a binomial or z-test, taking days as independent.
      - Size the test for power, which takes a few hundred days.
      - A significant hit rate need not be profitable, since moves differ in size and trading has costs.
    hints:
      - How well would someone with no skill do, and how long until 60% stands out from that?
    headline: Record her calls in advance, test them against a naive baseline, and run long enough to have power.
    solution: |
      I would ignore her history, as I may be hearing from the luckiest of many forecasters. She
      logs each call before the market opens.

      Suppose that the index rises on 53% of days. Always calling up scores that, so my null is
      53%, with a one-sided test at 5%. The standard error of a hit rate is about 0.5/√n. For 80%
      power, her 7-point edge must be 2.5 standard errors, so n is about
      {{round((2.5 * 0.5 / 0.07)^2, -1)}} days. I would fix that now and not stop on a good run.

      I would report an interval for her rate, and check the returns too: she could be right on
      the small moves and wrong on the large.
    sanity: Twelve right out of twenty is 60%, and a fair coin does that well a quarter of the time.
