set: core
problems:
  - id: coin-z-statistic
    title: How far from fair
    archetype: experiment
    patterns: []
    topic: testing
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
    traps:
      - answer: (heads - n/2) / sd^2
        name: variance for sd
        why: That divides by the variance. A z statistic counts standard deviations.
      - answer: (heads - n/2) / sqrt(n)
        name: wrong spread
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

  - id: blind-taste-p-value
    title: An exact p-value from a taste test
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 2
    family: exact-binomial-test
    kind: probability
    params:
      n: 7..12
      k: 5..10
    where: 1 <= n - k <= 3 and k > n/2 + 1
    let:
      ways: sum(comb(n, j) for j in range(k, n + 1))
    question: |
      In a blind test, {{n}} tasters each choose, independently, between an old
      recipe and a new one, and {{k}} pick the new one. The null hypothesis is that each picks at
      random. The alternative, fixed beforehand, is that the new recipe is
      preferred. What is the exact one-sided p-value?
    answer: ways / 2^n
    model: |
      votes_for_new = sum(flip(size=n))
      return votes_for_new >= k
    known:
      - {params: {n: 100, k: 60}, answer: 0.0284439668205}
    traps:
      - answer: comb(n, k) / 2^n
        name: point for tail
        why: That is the chance of exactly {{k}}. A p-value also counts everything more extreme.
      - answer: (ways - comb(n, k)) / 2^n
        name: off by one
        why: That leaves out the result that was seen.
      - answer: 2 * ways / 2^n
        name: two tails for one
        why: That is two-sided, but the direction was fixed beforehand.
    hints:
      - Which results would favour the new recipe as much as this one, or more?
      - Under the null, all 2^{{n}} lists of picks are equally likely.
    headline: The chance of {{k}} or more heads in {{n}} fair tosses, {{answer}}.
    solution: |
      Under the null the votes are {{n}} fair tosses, with {{2^n}} equally likely outcomes.

      Those with {{k}} or more votes for the new recipe number
      C({{n}}, {{k}}) + … + C({{n}}, {{n}}) = {{ways}}. So p = {{ways}}/{{2^n}} = {{answer:decimal}}, which is
      {{"significant" if answer <= 0.05 else "not significant"}} at 5%.
    sanity: A unanimous panel would give 1/{{2^n}}, the smallest p-value this test can produce.

  - id: expected-flags-on-a-scorecard
    title: How many metrics light up
    archetype: experiment
    patterns: [linearity]
    topic: testing
    difficulty: 1
    family: multiple-testing
    kind: number
    params:
      m: [20, 30, 40]
      real: [2, 4, 5]
      alpha: [5%, 10%]
      power: [60%, 80%]
    question: |
      A scorecard tests {{m}} metrics, each with a false-positive rate of {{alpha}}. Your
      change truly moves {{real}} of them, and the test of each of those has {{power}} power.
      It leaves the rest unchanged. The metrics may be correlated. What is the
      expected number flagged as significant?
    answer: (m - real) * alpha + real * power
    model: |
      return binomial(m - real, alpha) + binomial(real, power)
    known:
      - {params: {m: 20, real: 0, alpha: 0.05, power: 0.8}, answer: 1}
    traps:
      - answer: real * power
        name: false positives forgotten
        why: That counts the true findings only. Unchanged metrics are flagged too.
      - answer: (m - real) * alpha + real
        name: power ignored
        why: A real effect is flagged only {{power}} of the time.
    cue: An expected count is wanted, and the dependence between the items is left unspecified.
    hints:
      - What is the chance that one unchanged metric is flagged? One that moved?
      - Expected counts add, whatever the correlation.
    headline: Add each metric's chance of being flagged, to get {{answer:decimal}}.
    solution: |
      Give each metric an indicator of being flagged. The {{m - real}} unchanged ones add
      {{m - real}} × {{alpha}} = {{(m - real) * alpha:decimal}}, and the moved ones add {{real}} × {{power}} = {{real * power:decimal}}.

      The total is {{answer:decimal}}. Correlation changes the spread of the count, but not its mean.
    sanity: A change that did nothing would still light up {{m * alpha:decimal}} on average.

  - id: some-variant-wins-by-luck
    title: A win from many null tests
    archetype: experiment
    patterns: [complement]
    topic: testing
    difficulty: 2
    family: multiple-testing
    kind: probability
    follow_up: variants-share-a-control
    params:
      k: [4, 5, 6, 8, 10, 12]
      alpha: [5%, 10%]
    where: k * alpha < 1
    question: |
      A team tries {{k}} button designs, each in its own independent experiment with
      its own control group and a false-positive rate of {{alpha}}. In truth no design
      makes any difference. What is the probability that the team has a
      significant result to report?
    answer: 1 - (1 - alpha)^k
    model: |
      p_values = uniform(size=k)
      return min(p_values) < alpha
    known:
      - {params: {k: 20, alpha: 0.05}, answer: 0.641514077591}
    traps:
      - answer: k * alpha
        name: overlap counted twice
        why: That is the expected number of false positives, which only bounds the probability.
      - answer: (1 - alpha)^k
        name: complement forgotten
        why: That is the chance that every test stays quiet.
    cue: Any one of several independent tests is enough, and there is only one way for none to fire.
    hints:
      - What must happen for the team to have nothing to report?
      - The experiments are independent, so their chances of staying quiet multiply.
    headline: One minus the chance that all {{k}} stay quiet, {{answer}}.
    solution: |
      Each test stays quiet with probability {{1 - alpha:decimal}}, so all do with probability
      {{1 - alpha:decimal}}^{{k}} = {{1 - answer:decimal}}.

      The family-wise error rate is 1 − {{1 - answer:decimal}} = {{answer:decimal}}.
    sanity: It lies between {{alpha}}, for one test, and the union bound of {{k * alpha:%}}.

  - id: variants-share-a-control
    title: One lucky control group
    archetype: experiment
    patterns: [symmetry, linearity]
    topic: testing
    difficulty: 4
    family: multiple-testing
    kind: number
    params:
      k: [4, 5, 6, 8, 10, 12]
    question: |
      A team tests {{k}} button designs against one shared control. All {{k + 1}} arms are
      independent and of equal size, no design makes any difference, and the
      metric is continuous, so there are no ties. The dashboard paints a design
      green if its average is above the control's. What is the variance of the
      number of green designs?
    answer: k * (k + 2) / 12
    model: |
      control = normal()
      return sum(normal(size=k) > control)
    report: variance
    traps:
      - answer: k / 4
        name: assumed independence
        why: That holds with a separate control for each design. One unlucky control turns many green at once.
      - answer: (k^2 - 1) / 12
        name: off by one
        why: The count can be anything from 0 to {{k}}, which is {{k + 1}} values.
    cue: The control is just one more arm with the same distribution, so every ranking is equally likely.
    hints:
      - Are the comparisons independent?
      - Rank all {{k + 1}} arms. What does the control's place tell you?
    headline: The control's rank is uniform, so the count is uniform on 0 to {{k}}, with variance {{answer}}.
    solution: |
      The {{k + 1}} averages are interchangeable, so the control is equally likely to
      take each rank. The number of designs above it is uniform on 0, 1, …, {{k}}.

      A uniform on N consecutive whole numbers has variance (N² − 1)/12, here
      ({{(k + 1)^2}} − 1)/12 = {{answer}}.

      So a wall of green has probability 1/{{k + 1}}, not 1/{{2^k}}. When every variant
      seems to win, suspect the control.
    sanity: Two designs are both green with probability 1/3, a covariance of 1/12, and {{k}}/4 + {{k * (k - 1)}}/12 gives the same variance.

  - id: bonferroni-for-a-grid
    title: A threshold for many comparisons
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 1
    family: multiple-testing
    kind: probability
    params:
      variants: [2, 4, 5]
      metrics: [4, 5, 10]
      alpha: [5%, 10%]
    question: |
      You compare each of {{variants}} variants with a control on each of {{metrics}} metrics. The
      chance of any false positive must be at most {{alpha}}, however the tests depend
      on one another. What significance level does the Bonferroni rule give
      each test?
    answer: alpha / (variants * metrics)
    known:
      - {params: {variants: 4, metrics: 5, alpha: 0.05}, answer: 0.0025}
    traps:
      - answer: alpha / metrics
        name: tests miscounted
        why: That protects one variant's tests. Every variant has its own {{metrics}}.
      - answer: alpha / ((variants + 1) * metrics)
        name: off by one
        why: The control is not tested against itself.
    hints:
      - How many tests are run in all?
      - The chance of a union is at most the sum of the chances.
    headline: Share {{alpha}} equally among {{variants * metrics}} tests, giving {{answer:decimal}}.
    solution: |
      There are {{variants}} × {{metrics}} = {{variants * metrics}} tests. If each has level a, the chance of any
      false positive is at most {{variants * metrics}}a, whatever their dependence.

      Setting that to {{alpha}} gives a = {{answer:decimal}}. The price is lower power.
    sanity: For independent tests the true rate would be {{1 - (1 - answer)^(variants * metrics):.2%}}, just under {{alpha}}.

  - id: share-of-wins-that-are-false
    title: How many wins are false
    archetype: experiment
    patterns: [bayes]
    topic: testing
    difficulty: 2
    family: false-discoveries
    kind: probability
    follow_up: will-the-win-replicate
    params:
      good: [10%, 20%, 25%]
      power: [50%, 60%, 80%]
      alpha: [5%, 10%]
    let:
      true_wins: good * power
      false_wins: (1 - good) * alpha
    where: abs(true_wins - false_wins) > 0.01
    question: |
      Of the ideas your team tests, {{good}} work and the rest do nothing. A test
      declares a win for {{power}} of ideas that work and for {{alpha}} of those that do
      not. An idea has just won. What is the probability that it does nothing?
    answer: false_wins / (true_wins + false_wins)
    model: |
      works = flip(good)
      given(flip(power if works else alpha))
      return not works
    traps:
      - answer: alpha
        name: p-value misread
        why: That is the chance of a win given no effect, not of no effect given a win.
      - answer: alpha / (alpha + power)
        name: base rate ignored
        why: That supposes half of all ideas work.
    cue: You are told the chance of a win in each state, and asked for the state after a win.
    hints:
      - Picture 1,000 ideas. How many wins come from each kind?
      - Divide the false wins by all wins.
    headline: False wins over all wins, {{answer}}.
    solution: |
      Of 1,000 ideas, {{1000 * good}} work and yield {{1000 * true_wins:decimal}} wins on average. The other
      {{1000 * (1 - good)}} yield {{1000 * false_wins:decimal}}.

      The false share is {{1000 * false_wins:decimal}}/{{1000 * (true_wins + false_wins):decimal}} = {{answer:decimal}}. Low power makes this
      worse, since it removes true wins and leaves the false ones.
    sanity: If no idea ever worked, every win would be false, whatever the significance level.

  - id: will-the-win-replicate
    title: Running the winner again
    archetype: experiment
    patterns: [bayes]
    topic: testing
    difficulty: 3
    family: false-discoveries
    kind: probability
    params:
      good: [10%, 20%, 25%]
      power: [50%, 60%, 80%]
      alpha: [5%, 10%]
    let:
      real: good * power / (good * power + (1 - good) * alpha)
    question: |
      Of the ideas your team tests, {{good}} work and the rest do nothing. A test
      declares a win for {{power}} of ideas that work and for {{alpha}} of those that do
      not. An idea has just won, and you test it again in the same way. Given
      whether it works, the two tests are independent. What is the probability
      that it wins again?
    answer: real * power + (1 - real) * alpha
    model: |
      win_chance = power if flip(good) else alpha
      given(flip(win_chance))
      return flip(win_chance)
    traps:
      - answer: power
        name: base rate ignored
        why: That assumes the idea works. The first win may have been false.
      - answer: good * power + (1 - good) * alpha
        name: evidence ignored
        why: That is the chance for an untested idea.
      - answer: 1 - alpha
        name: p-value misread
        why: One minus the significance level is not the chance of replicating.
    cue: A first result is evidence about a hidden state that also drives the second.
    hints:
      - After the first win, how likely is it that the idea works?
      - Average the two chances of winning, using those updated weights.
    headline: Update to {{real:.0%}} that it works, then average the two win rates, giving {{answer}}.
    solution: |
      The weights after one win are {{good}} × {{power}} = {{good * power:decimal}} for working and
      {{1 - good:%}} × {{alpha}} = {{(1 - good) * alpha:decimal}} for not. So the idea works with probability {{real}}.

      It wins again with probability {{real}} × {{power}} + {{1 - real}} × {{alpha}} = {{answer:decimal}}.
    sanity: It lies between the false-positive rate, {{alpha}}, and the power, {{power}}.

  - id: power-of-a-latency-test
    title: Will the test notice
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 2
    family: power-of-a-z-test
    kind: probability
    follow_up: significant-estimates-exaggerate
    params:
      effect: [3, 4, 5]
      sd: [20, 30]
      n: [100, 225]
    let:
      se: sd / sqrt(n)
      gap: effect / se - 1.645
    where: effect / se < 2.4 and abs(gap) > 0.1
    question: |
      A patch truly saves {{effect}} ms per request on average. You measure the saving on
      {{n}} independent requests; each measurement is normal with known standard
      deviation {{sd}} ms. You declare success if the average saving is more than
      1.645 standard errors above zero. What is the power of this test? You may
      use Phi, the standard normal CDF.
    answer: Phi(gap)
    tolerance: 0.005
    model: |
      average = normal(n * effect, sd * sqrt(n)) / n
      return average > 1.645 * sd / sqrt(n)
    traps:
      - answer: Phi(effect / se)
        name: threshold forgotten
        why: That is the chance that the average is positive. It must clear 1.645 standard errors.
      - answer: Phi(-gap)
        name: complement forgotten
        why: That is the chance of missing the effect.
    hints:
      - Where is the z statistic centred when the saving is real?
      - It is normal with standard deviation 1. How often does it pass 1.645?
    headline: The z statistic is centred on {{effect / se:decimal}} and must pass 1.645, so the power is {{answer}}.
    solution: |
      The standard error is {{sd}}/√{{n}} = {{se:decimal}} ms. With a true saving of {{effect}} ms, z is
      normal with mean {{effect / se:decimal}} and standard deviation 1.

      The power is Φ({{effect / se:decimal}} − 1.645) = {{answer}}.
    sanity: With no true saving this gives 5%, and with a saving right on the threshold it gives one half.

  - id: significant-estimates-exaggerate
    title: The winner's curse
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 4
    family: winners-curse
    kind: number
    params:
      effect: [3, 4, 5]
      sd: [20, 30]
      n: [100, 225]
    let:
      se: sd / sqrt(n)
      a: 1.645 - effect / se
      tail: Phi(-a)
      height: normal_pdf(a)
    where: effect / se < 2.4 and abs(a) > 0.1
    question: |
      A patch truly saves {{effect}} ms per request on average. You measure the saving on
      {{n}} independent requests; each measurement is normal with known standard
      deviation {{sd}} ms. The average saving is reported only if it is more than
      1.645 standard errors above zero. Given that it is reported, what is its
      expected value, in ms?

      At {{a:.3f}}, the standard normal density is {{height:.4f}} and its CDF is {{1 - tail:.4f}}.
    answer: effect + se * height / tail
    tolerance: 1%
    model: |
      average = normal(n * effect, sd * sqrt(n)) / n
      given(average > 1.645 * sd / sqrt(n))
      return average
    traps:
      - answer: effect
        name: selection ignored
        why: The average is unbiased over all runs, but the low ones are never reported.
      - answer: effect + se * height
        name: joint for conditional
        why: The tail's contribution must be divided by the chance of being in the tail.
    hints:
      - Write the average as the truth plus noise. Which values of the noise get reported?
      - The integral of zφ(z) from a to infinity is φ(a).
    headline: The truth plus the mean of the noise that survives the filter, {{answer}} ms.
    solution: |
      The standard error is {{sd}}/√{{n}} = {{se:decimal}}, so the average is {{effect}} + {{se:decimal}}Z with Z
      standard normal. It is reported when Z > a = 1.645 − {{effect / se:decimal}} = {{a:.3f}}.

      Since φ′(z) = −zφ(z), E[Z | Z > a] = φ(a)/(1 − Φ(a)) = {{height:.4f}}/{{tail:.4f}} = {{height / tail}}.

      The reported saving averages {{effect}} + {{se:decimal}} × {{height / tail}} = {{answer}} ms, which is
      {{answer / effect - 1:.0%}} too high. The lower the power, the worse the exaggeration.
    sanity: It exceeds both the truth and the reporting threshold of {{1.645 * se:.2f}} ms.

  - id: smallest-significant-correlation
    title: When a correlation counts
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 3
    family: test-of-a-correlation
    kind: number
    cases:
      - {n: 6, t: 2.776}
      - {n: 8, t: 2.447}
      - {n: 10, t: 2.306}
      - {n: 12, t: 2.228}
      - {n: 18, t: 2.120}
      - {n: 22, t: 2.086}
    question: |
      You have advertising spend and sales for {{n}} independent regions, and take
      them to be jointly normal. The usual t-test of zero correlation rejects at
      the two-sided 5% level when its statistic passes ±{{t}}. Above what value
      is a positive sample correlation significant?
    answer: t / sqrt(t^2 + n - 2)
    tolerance: 1%
    known:
      - {params: {n: 10, t: 2.306}, answer: 0.632}
      - {params: {n: 22, t: 2.086}, answer: 0.423}
    traps:
      - answer: t / sqrt(n - 2)
        name: residual variance ignored
        why: The standard error of r also has a factor √(1 − r²).
      - answer: t^2 / (t^2 + n - 2)
        name: square root forgotten
        why: That is the threshold for r².
    hints:
      - This is the test of a regression slope. How many degrees of freedom are left?
      - The statistic is r√(n − 2)/√(1 − r²). Solve for r.
    headline: Invert t = r√(n − 2)/√(1 − r²) to get {{answer}}.
    solution: |
      Fitting a line leaves {{n - 2}} degrees of freedom, and t² is the explained share
      over the unexplained share per degree of freedom: t² = {{n - 2}}r²/(1 − r²).

      So r² = t²/(t² + {{n - 2}}), and r = {{t}}/√({{t}}² + {{n - 2}}) = {{answer}}.
    sanity: For large n this is about 2/√n, so with 10,000 points even r = 0.02 is significant. Significant does not mean strong.

  - id: training-runs-rank-test
    title: Nearly a clean sweep
    archetype: experiment
    patterns: [symmetry]
    topic: testing
    difficulty: 3
    family: permutation-test
    kind: probability
    params:
      new: 3..4
      old: 3..5
      upsets: [1, 2]
    let:
      ways: 2 if upsets == 1 else 4
    question: |
      You train a model {{new}} times with a new optimiser and {{old}} times with the old,
      and get {{new + old}} different scores. Of the {{new * old}} pairs made of one new run and one
      old run, the old run scores higher in just {{upsets}}. Under the null, all the
      scores are independent draws from one continuous distribution. Using that
      count as the statistic, what is the exact one-sided p-value in favour of
      the new optimiser?
    answer: ways / comb(new + old, new)
    model: |
      fresh = uniform(size=new)
      stale = uniform(size=old)
      old_wins = 0
      for score in fresh:
          old_wins += sum(stale > score)
      return old_wins <= upsets
    traps:
      - answer: binomial_cdf(upsets, new * old, 1/2)
        name: assumed independence
        why: The pairs share runs, so they are not independent coin tosses.
      - answer: upsets / comb(new + old, new)
        name: point for tail
        why: That is the chance of exactly this count. Smaller counts are more extreme and belong too.
    cue: Under the null the labels mean nothing, so every way of placing them on the ranked scores is equally likely.
    hints:
      - Sort the scores and look only at the labels. How many arrangements are there?
      - Start with every new run on top. Swapping one neighbouring new and old adds one to the count.
    headline: Only {{ways}} of the {{comb(new + old, new)}} equally likely orders are this extreme, so p = {{answer}}.
    solution: |
      Under the null, all C({{new + old}}, {{new}}) = {{comb(new + old, new)}} orders of the labels are equally likely.

      One order has a count of 0: every new run on top. One has a count of 1: the
      best old run passes the worst new one. Two have a count of 2: the best old
      run passes two new ones, or two old runs pass the worst new one.

      A count of {{upsets}} or less covers {{ways}} orders, so p = {{answer}}. This is the
      Mann–Whitney test.
    sanity: Even a clean sweep would only give 1/{{comb(new + old, new)}}, so a few runs can never be overwhelming on ranks alone.

  - id: two-classifiers-one-test-set
    title: Only the disagreements count
    archetype: experiment
    patterns: [symmetry]
    topic: testing
    difficulty: 3
    family: exact-binomial-test
    kind: probability
    params:
      fixed: 6..9
      broken: 1..2
      both: [850, 900]
    let:
      d: fixed + broken
      ways: sum(comb(d, j) for j in range(broken + 1))
    question: |
      Two classifiers are scored on the same 1,000 independent examples.

      | | New right | New wrong |
      | --- | --- | --- |
      | Old right | {{both}} | {{broken}} |
      | Old wrong | {{fixed}} | {{1000 - both - d}} |

      What is the exact two-sided p-value of the paired test (McNemar's) of
      the null hypothesis that they are equally accurate?
    answer: 2 * ways / 2^d
    model: |
      favour_new = sum(flip(size=fixed + broken))
      favour_old = fixed + broken - favour_new
      return abs(favour_new - favour_old) >= fixed - broken
    traps:
      - answer: ways / 2^d
        name: one tail for two
        why: A split as lopsided in favour of the old model counts too.
      - answer: 2 * comb(d, broken) / 2^d
        name: point for tail
        why: More lopsided splits belong in the p-value as well.
    cue: If the two are equally good, swapping their names changes nothing, so each disagreement is a fair toss.
    hints:
      - Which examples say anything about which model is better?
      - Under the null, each of the {{d}} disagreements is a fair coin toss.
    headline: A sign test on the {{d}} disagreements, {{answer}}.
    solution: |
      Examples that both get right, or both wrong, add nothing to the difference.
      Under the null each of the other {{d}} favours either model with chance 1/2.

      Of the {{2^d}} outcomes, {{ways}} give the old model {{broken}} or fewer. Doubling for the other
      tail, p = 2 × {{ways}}/{{2^d}} = {{answer:decimal}}.
    sanity: An unpaired test would give p = {{z_p_value(two_proportion_z(both + fixed, 1000, both + broken, 1000)):.2f}}, because it counts the shared difficulty of the examples as noise.

  - id: step-up-single-discovery
    title: Benjamini–Hochberg under the null
    archetype: experiment
    patterns: [geometric]
    topic: testing
    difficulty: 4
    family: false-discovery-rate
    kind: probability
    params:
      q: [0.12, 0.15, 0.18, 0.21, 0.24, 0.30]
    let:
      a: q / 3
    question: |
      Three independent tests all have true nulls, so their p-values are uniform
      on (0, 1). You apply Benjamini–Hochberg at level {{q}}: sort the p-values,
      find the largest k for which the k-th smallest is at most k × {{a:decimal}}, and
      reject the k smallest (none if there is no such k). What is the
      probability that exactly one null is rejected?
    answer: q * (1 - q) * (1 - a)
    model: |
      p = sorted(uniform(size=3))
      rejected = 0
      for k in range(1, 4):
          if p[k - 1] <= k * q / 3:
              rejected = k
      return rejected == 1
    traps:
      - answer: q
        name: any for exactly one
        why: That is the chance of any rejection, including two or three.
      - answer: 3 * a * (1 - a)^2
        name: bonferroni for step-up
        why: That compares every p-value with {{a:decimal}}. The others must also miss their looser thresholds.
    cue: Independent uniform values must satisfy inequalities, so the probability is a volume.
    hints:
      - What must each of the three sorted p-values do for k to be exactly 1?
      - Pick the small one. Draw the square for the other two, and remove the corner where the larger is at most {{q}}.
    headline: One p-value is tiny and the other two lie in a square less a corner, giving {{answer:decimal}}.
    solution: |
      We need the smallest at most {{a:decimal}}, the middle above {{2 * a:decimal}} and the largest
      above {{q}}. There are 3 choices of the smallest, each with chance {{a:decimal}}.

      The other two both exceed {{2 * a:decimal}}, a square of area {{1 - 2 * a:decimal}}². Remove the corner
      where both are also at most {{q}}, of area {{a:decimal}}²: there all three are rejected.

      The probability is 3 × {{a:decimal}} × ({{1 - 2 * a:decimal}}² − {{a:decimal}}²) = {{answer:decimal}}.
    sanity: With every null true, any discovery is false, so the chance of any rejection is the false discovery rate, {{q}}. This is a little less.

  - id: multiplying-two-p-values
    title: Two weak results combined
    archetype: experiment
    patterns: [geometric]
    topic: testing
    difficulty: 4
    family: combining-p-values
    kind: probability
    params:
      p1: [0.08, 0.10, 0.15]
      p2: [0.12, 0.20, 0.25]
    let:
      c: p1 * p2
    question: |
      Two independent experiments on the same feature, each with a continuous
      test statistic, give p-values of {{p1}} and {{p2}}. A colleague multiplies them
      and announces "p = {{c:decimal}}". Taking the product as the test statistic, with
      small values counting against the null, what is the correct p-value?
    answer: c * (1 - ln(c))
    tolerance: 1%
    model: |
      return uniform() * uniform() <= p1 * p2
    traps:
      - answer: c
        name: p-values multiplied
        why: That is the chance that each is below its own observed value. Many other pairs have a product as small.
      - answer: -c * ln(c)
        name: case left out
        why: That omits the strip where the first p-value is below {{c:decimal}}, and any second one will do.
    cue: Under the null each p-value is uniform, so the pair is a random point in the unit square.
    hints:
      - How is a p-value distributed when the null is true?
      - Find the area of the unit square under the curve xy = {{c:decimal}}.
    headline: The area under the hyperbola xy = c is c(1 − ln c), here {{answer}}.
    solution: |
      Under the null the p-values X and Y are independent uniforms. We need
      P(XY ≤ c) for c = {{c:decimal}}.

      If X ≤ c any Y will do, a strip of area c. Otherwise Y must be below c/X,
      and the integral of c/x from c to 1 is −c ln c.

      The total is {{c:decimal}} × (1 + {{-ln(c)}}) = {{answer}}. This is Fisher's method.
    sanity: A product of 1 gives p = 1. The bare product cannot be a p-value, as ten useless tests would typically give under 0.001.

  - id: rerun-the-near-misses
    title: One more try when it is close
    archetype: experiment
    patterns: [first-step]
    topic: testing
    difficulty: 3
    family: optional-stopping-inflation
    kind: probability
    params:
      alpha: [0.05, 0.10]
      near: [0.30, 0.35, 0.40, 0.50]
    question: |
      A manager declares a win if p < {{alpha}} and gives up if p > {{near}}. Anything
      between is "promising": the data are thrown away and the test is rerun on
      fresh users under the same rule, as often as it takes. The test statistic
      is continuous and the feature does nothing. What is the probability that
      a win is declared in the end?
    answer: alpha / (alpha + 1 - near)
    model: |
      while True:
          p = uniform()
          if p < alpha:
              return True
          if p > near:
              return False
    traps:
      - answer: alpha
        name: repeated looks ignored
        why: That is the rate for one run. Reruns add chances to win and never take a win back.
      - answer: alpha * (1 + near - alpha)
        name: recursion cut short
        why: That allows only one rerun.
    cue: A middling result puts the process back exactly where it began.
    hints:
      - Under the null, what are the chances of the three outcomes of one run?
      - After a promising result, the chance of an eventual win is what it was at the start.
    headline: Wins as a share of the runs that settle it, {{answer}}.
    solution: |
      Under the null p is uniform, so a run wins with probability {{alpha}} and is
      repeated with probability {{near - alpha:decimal}}.

      The chance w of an eventual win satisfies w = {{alpha}} + {{near - alpha:decimal}}w, so
      w = {{alpha}}/{{1 - near + alpha:decimal}} = {{answer}}.
    sanity: A manager who never gives up is certain to get a win.

  - id: sequential-test-false-alarm
    title: A test that may stop at any time
    archetype: experiment
    patterns: [martingale, first-step]
    topic: testing
    difficulty: 4
    family: likelihood-ratio-martingale
    kind: probability
    cases:
      - {p0: 1/3, p1: 2/3, high: 8}
      - {p0: 1/3, p1: 2/3, high: 16}
      - {p0: 1/4, p1: 3/4, high: 9}
    params:
      steps: 1..3
    let:
      r: p1 / p0
      low: 1 / r^steps
    where: low > 1/20
    question: |
      Independent trials succeed with probability {{p0}} under the null and {{p1}}
      under the alternative. After each trial you compute the likelihood ratio
      of all the data so far, alternative over null. You reject the null when it
      reaches {{high}}, accept the null when it falls to {{low}}, and otherwise go on. If
      the null is true, what is the probability that you reject it?
    answer: (1 - low) / (high - low)
    model: |
      ratio = 1
      while low * 1.001 < ratio < high * 0.999:
          if flip(p0):
              ratio = ratio * p1 / p0
          else:
              ratio = ratio * (1 - p1) / (1 - p0)
      return ratio > 1
    traps:
      - answer: 1 / high
        name: bound for exact
        why: That is the rate if you never accept the null. Stopping at {{low}} removes some late false alarms.
      - answer: steps / (steps + round(log(high, r)))
        name: drift ignored
        why: That treats the log of the ratio as a fair walk. Under the null it drifts down.
    cue: A quantity is multiplied at each step by a factor with mean one, and stopped at either of two levels.
    hints:
      - Under the null, what is the expected factor by which one trial multiplies the ratio?
      - The ratio is a fair game that starts at 1 and ends exactly on one of the two limits.
    headline: Under the null the likelihood ratio is a martingale with mean 1, which forces {{answer}}.
    solution: |
      A success multiplies the ratio by {{r}} and a failure by {{1 / r}}. Under the null the
      mean factor is {{p0}} × {{r}} + {{1 - p0}} × {{1 / r}} = 1, so the ratio is a martingale.

      It is bounded and lands exactly on a limit, so its mean on stopping is still 1.
      If a is the chance of rejecting, {{high}}a + (1 − a) × {{low}} = 1, and a = {{answer}}.
    sanity: It is below 1/{{high}}, a bound that holds however often you look. Anytime-valid tests rest on this.

  - id: what-the-p-value-says
    title: Reading a p-value
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 1
    family: meaning-of-a-p-value
    kind: choice
    minutes: 1
    params:
      p: [1%, 2%, 3%, 4%]
    question: |
      A well-run test of a new checkout gives a two-sided p-value of {{p}}. Which
      sentence may go in the report?
    options:
      - text: With no true effect, a gap this large or larger would appear {{p}} of the time.
        right: true
        why: The p-value is a tail probability worked out on the assumption of no effect.
      - text: Given the gap that we saw, the chance that there is no true effect is {{p}}.
        name: conditional reversed
        why: The chance of the null needs a prior and an alternative.
      - text: If we ran the same test again, it would be significant {{1 - p:%}} of the time.
        name: p-value misread
        why: That depends on the true effect. A borderline result often fails to replicate.
      - text: Of all the features that we launch on evidence like this, {{p}} will really do nothing.
        name: base rate ignored
        why: That share depends on how many of the ideas tested are good.
    hints:
      - What is assumed in order to compute a p-value?
    headline: It is the chance of data this extreme given no effect, not the chance of no effect.
    solution: |
      To compute p you assume the null and ask how often the statistic would be
      as extreme as the one seen. Any claim about how likely the null is, or about
      what a rerun would show, needs more than that.
    sanity: If you only ever ran A/A tests, every small p-value would be luck.

  - id: not-significant-is-not-nothing
    title: Not guilty is not innocent
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 2
    family: meaning-of-a-p-value
    kind: choice
    minutes: 1.5
    question: |
      Control converts 152 of 1,000 users and treatment 165 of 1,000. The
      two-sided p-value is 0.43, and the 95% interval for the lift is −1.9 to
      +4.5 points. A lift of 1 point would be valuable. What do you conclude?
    options:
      - text: The test cannot tell a valuable gain from a loss, so it was too small.
        right: true
        why: The interval holds zero, harm and gains well above 1 point.
      - text: The treatment has been shown to have no effect on conversion.
        name: null accepted
        why: A lift of 4 points also fits these data.
      - text: There is a 57% chance that the treatment is better than the control.
        name: p-value misread
        why: One minus p is not the probability of the alternative.
      - text: The lift is 1.3 points, and more users would be sure to make it significant.
        name: estimate taken as truth
        why: More data would narrow the interval round the true lift, which may be zero.
    hints:
      - Which true lifts are compatible with the interval?
    headline: Failing to reject is a verdict of not proven, and this interval rules out very little.
    solution: |
      Like a court, a test starts from the null and asks whether the evidence is
      strong enough to overturn it. Weak evidence acquits the guilty too.

      Here power against a lift of 1.3 points is about 13%. To claim that there is
      no useful effect, you need an interval that excludes every useful effect.
    sanity: With ten users in each arm, almost any treatment would be "not significant".

  - id: tail-chosen-afterwards
    title: Going one-sided after looking
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 2
    family: one-or-two-tails
    kind: choice
    minutes: 1
    params:
      alpha: [1%, 2%, 5%, 10%]
    question: |
      An analyst always looks at which arm is ahead, then runs a one-sided z-test
      at level {{alpha}} in that direction. When the arms are really the same, how often
      does the analyst find a significant difference?
    options:
      - text: In {{2 * alpha:%}} of tests
        right: true
        why: Either tail can trigger a rejection, and each holds {{alpha}}.
      - text: In {{alpha}} of tests
        name: one tail for two
        why: That holds only if the direction is fixed before seeing the data.
      - text: In {{alpha / 2:%}} of tests
        name: level halved
        why: That is one tail of a two-sided test at {{alpha}}.
      - text: In {{4 * alpha:%}} of tests
        name: level doubled twice
        why: That doubles twice. Each one-sided test has only one tail.
    hints:
      - Mark every value of z that leads to a rejection.
    headline: Picking the tail afterwards doubles the false-positive rate.
    solution: |
      The analyst rejects if z is in the top {{alpha}} or in the bottom {{alpha}}. That is a
      two-sided test at {{2 * alpha:%}}. A one-sided test is fair only when the direction is
      chosen first and a result the other way would be treated as no result.
    sanity: At a level of 50% this analyst would reject every time.

  - id: which-test-fits-the-design
    title: Choosing the test
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 2
    family: choosing-a-test
    kind: choice
    minutes: 1
    cases:
      - {which: 1, story: "You weigh 15 bags from one filling machine, to see whether their mean differs from the 500 g on the label."}
      - {which: 2, story: "You time the same 20 queries, some far slower than others, on an old and a new database, to see whether mean time differs."}
      - {which: 3, story: "You send two subject lines to separate random groups of 5,000 people, to see whether the share who open differs."}
      - {which: 4, story: "You give four layouts to separate random groups, to see whether mean reading time differs and, if so, between which layouts."}
    question: |
      {{story}} Which analysis fits best?
    options:
      - text: A one-sample t-test of the raw values
        right: which == 1
        name: wrong test
        why: This compares the mean of one sample with a fixed value.
      - text: A paired t-test
        right: which == 2
        name: wrong test
        why: This is for two measurements on each of the same units.
      - text: A two-proportion z-test
        right: which == 3
        name: wrong test
        why: This is for a yes-or-no outcome in two large independent groups.
      - text: ANOVA, then Tukey's comparisons
        right: which == 4
        name: wrong test
        why: This compares three or more means, and controls the error over all pairs.
    hints:
      - Is the outcome a number or a yes or no? How many groups are there, and do they share units?
    headline: The type of outcome, the number of groups and any pairing decide the test.
    solution: |
      One mean against a fixed value calls for a one-sample t-test. Two readings
      per unit call for a paired test, which removes the variation between units.
      Two independent rates call for a two-proportion z-test. With several means,
      ANOVA asks whether any differ and Tukey's method says which.
    sanity: A paired t-test is just a one-sample t-test on the differences.

  - id: what-raises-power
    title: More power at the same error rate
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 2
    family: power-of-a-z-test
    kind: choice
    minutes: 1.5
    question: |
      A planned 50/50 test has only 50% power, and no more users are available.
      Which change raises power without raising the false-positive rate?
    options:
      - text: Adjust for each user's pre-test value of the same metric
        right: true
        why: It removes predictable noise and leaves the effect alone.
      - text: Put 80% of the users in treatment, so that the effect shows more
        name: imbalance assumed harmless
        why: With equal variances an even split has the smallest standard error.
      - text: Check daily, and stop on the first day that p is below 0.05
        name: repeated looks ignored
        why: That finds more effects, both real and false.
      - text: Report the segment in which the lift turns out largest
        name: hypothesis after the fact
        why: A segment is fair only if it is chosen before the data are seen.
    hints:
      - Power depends on the effect divided by its standard error, and on the threshold.
    headline: With the sample and the level fixed, cut the variance.
    solution: |
      Power rises with a larger effect, more units, less noise or a looser
      threshold. Peeking and picking segments loosen the threshold in disguise. A
      covariate measured before the test cuts the noise at no such cost.
    sanity: A covariate with correlation 0.7 about halves the variance, like doubling the sample.

  - id: which-error-costs-more
    title: Setting the level from the costs
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 2
    family: error-costs
    kind: choice
    minutes: 1.5
    cases:
      - {loose: 1, story: "You screen ideas for a cheap follow-up test that will catch any duds. A good idea dropped now is lost for ever."}
      - {loose: 0, story: "You test whether a costly, irreversible migration helps. If the test finds nothing, you can cheaply try again next month."}
    question: |
      {{story}} The null is "no benefit", and the sample size is fixed.
      How should you move the significance level from 5%?
    options:
      - text: Raise it, accepting more type I errors for fewer of type II
        right: loose == 1
        name: error costs reversed
        why: This suits cheap false positives and costly misses.
      - text: Lower it, accepting more type II errors for fewer of type I
        right: loose == 0
        name: error costs reversed
        why: This suits costly false positives and cheap misses.
      - text: Lower it, since that makes both kinds of error less frequent
        name: trade-off ignored
        why: A stricter threshold misses more real effects.
      - text: Raise it, accepting more type II errors for fewer of type I
        name: error types swapped
        why: The level is the type I rate, so raising it gives more of those.
    hints:
      - A type I error is a false alarm, and a type II error is a miss. Which hurts more here?
    headline: The level trades false positives against misses, so set it by their costs.
    solution: |
      A type I error rejects a true null; a type II error fails to reject a false
      one. With the sample fixed, moving the threshold lowers one and raises the other.
      Here {{"a miss" if loose else "a false positive"}} is the costly error, so {{"raise" if loose else "lower"}} the level, before seeing the data.
    sanity: A level of zero makes no false positives and finds nothing.

  - id: step-up-by-hand
    title: Applying Benjamini–Hochberg
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 3
    family: false-discovery-rate
    kind: choice
    minutes: 2
    cases:
      - {ps: "0.004, 0.024, 0.028, 0.045, 0.300", k: 3}
      - {ps: "0.008, 0.025, 0.033, 0.038, 0.200", k: 4}
      - {ps: "0.012, 0.018, 0.036, 0.047, 0.400", k: 2}
      - {ps: "0.006, 0.027, 0.035, 0.044, 0.090", k: 1}
    question: |
      Five independent tests give p-values of {{ps}}.
      Which nulls does the Benjamini–Hochberg procedure reject at a false
      discovery rate of 5%?
    options:
      - text: The first only
        right: k == 1
        name: step-up misapplied
        why: This holds when the first p-value is at most 0.01 and every later one misses its own threshold.
      - text: The first two
        right: k == 2
        name: step-up misapplied
        why: This holds when the second p-value is at most 0.02 and every later one misses its own threshold.
      - text: The first three
        right: k == 3
        name: step-up misapplied
        why: This holds when the third p-value is at most 0.03 and every later one misses its own threshold.
      - text: The first four
        right: k == 4
        name: step-up misapplied
        why: This holds when the fourth p-value is at most 0.04 and every later one misses its own threshold.
    hints:
      - Compare the k-th smallest p-value with k/5 of 5%, working down from the largest.
    headline: Find the last p-value under its rising threshold, and reject everything up to it.
    solution: |
      The thresholds are 0.01, 0.02, 0.03, 0.04 and 0.05. The last p-value to meet
      its threshold is number {{k}}. Reject it and any smaller ones, even those that
      missed their own thresholds.

      This holds the expected share of false findings among the findings to 5%.
      It does not hold the chance of any false finding to 5%.
    sanity: Bonferroni uses 0.01 throughout, so it never rejects more.

  - id: explain-a-hypothesis-test
    title: A test in plain words
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 2
    family: meaning-of-a-p-value
    kind: explain
    minutes: 3
    question: |
      A product manager asks: "What does it mean that the test was significant,
      and how could it still be wrong?" Answer without formulas.
    points:
      - The null is no effect, and it stands until the evidence is strong, as innocence does in court.
      - The p-value is how often chance alone would give a result this extreme.
      - It is neither the chance that the null is true nor the size of the effect.
      - A false positive convicts the innocent, and the significance level sets its rate.
      - A miss acquits the guilty, and power is the chance of avoiding one.
    hints:
      - Think of a trial in court, and its two ways of going wrong.
    headline: Significant means hard to explain by chance alone, which is not the same as certain or large.
    solution: |
      We start by presuming that the change does nothing, as a court presumes
      innocence. Then we ask how often chance alone would give a gap like ours. That is the
      p-value, and it is not the chance that the change does nothing. If it is under
      a bar agreed beforehand, say 5%, we call the result significant.

      We can be wrong in two ways. One useless change in twenty will pass that bar.
      And a small test has low power: it will often miss a useful one,
      so "not significant" means not
      proven. Neither verdict says how large the effect is; for that, read the interval.
    sanity: A huge test can make a worthless 0.001% lift highly significant.

  - id: explain-wins-that-shrink
    title: Why the wins do not add up
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 3
    family: winners-curse
    kind: explain
    minutes: 3
    question: |
      Last year a team launched twelve significant winners, whose measured lifts
      add up to 18%. A year-long holdout shows a total gain of 6%. No test had a
      bug. Why might that be, and what would you change?
    points:
      - Launching only significant results selects estimates with lucky noise.
      - The exaggeration is worst when power is low.
      - Some winners are false positives, more so if few ideas work.
      - Effects can also fade or overlap, and the holdout has its own error.
      - Remedies include more power, shrinking estimates, and measuring winners again on fresh users.
    hints:
      - Each estimate is unbiased before you look at it. What about those that pass the filter?
    headline: Estimates chosen for being large are too large on average.
    solution: |
      Each measured lift is the truth plus noise, and a test passes more easily when
      the noise is positive. So the launched lifts are biased upwards, most of all
      in underpowered tests, and some are wholly false. Novelty and overlap between
      features can widen the gap, and I would check the holdout's interval too.

      I would size tests for realistic effects, shrink estimates towards the average
      of past tests, and quote impact from a rerun or a holdout.
    sanity: If no idea worked, the launched winners would still all show positive lifts.

  - id: explain-which-error-rate-to-control
    title: Any false finding, or few of them
    archetype: experiment
    patterns: []
    topic: testing
    difficulty: 3
    family: false-discovery-rate
    kind: explain
    minutes: 3
    question: |
      One team screens 2,000 features for leads to follow up. Another tests four
      claims, any of which would go on a product's label. How should each handle
      multiple testing, and why?
    points:
      - Uncorrected tests at 5% would give about 100 false leads from 2,000 nulls.
      - The family-wise error rate is the chance of any false positive.
      - The false discovery rate is the expected share of findings that are false.
      - The label claims need family-wise control, by Bonferroni or Holm.
      - The screen should use Benjamini–Hochberg, which keeps far more power.
      - Benjamini–Hochberg assumes independent or positively dependent tests, while Bonferroni needs neither.
    hints:
      - What does one false finding cost each team?
    headline: Control the family-wise rate when one error is costly, and the false discovery rate when screening.
    solution: |
      One false claim on a label is serious, so bound the chance of any, the
      family-wise error rate: test each at 5%/4 (Bonferroni), or use Holm's method.
      That works under any dependence.

      For the screen, uncorrected tests could give about 100 false leads, while Bonferroni
      would demand p < 0.000025 and miss most real ones. A few duds are tolerable, so
      bound their expected share, the false discovery rate. Use Benjamini–Hochberg:
      sort the p-values and reject up to the last with p ≤ 5% × rank/2,000. That guarantee
      holds for independent or positively dependent tests.
    sanity: When every null is true, the two error rates are the same.
