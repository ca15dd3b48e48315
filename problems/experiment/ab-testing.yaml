set: core
problems:
  - id: relative-lift-from-counts
    title: Points or per cent
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 1
    family: lift
    kind: number
    params:
      a: [40, 50, 80]
      b: [88, 92, 96]
      n: [1000, 2000]
    question: |
      With {{n:,}} users in each arm, control has {{a}} conversions and treatment has
      {{b}}. What is the observed relative lift, as a fraction (0.5 for 50%)?
    answer: (b - a) / a
    known:
      - {params: {a: 50, b: 52, n: 1000}, answer: 0.04}
      - {params: {a: 152, b: 165, n: 1000}, answer: 0.0855263157895}
    traps:
      - answer: (b - a) / n
        name: absolute for relative
        why: That is the absolute lift, the difference between the rates.
      - answer: (b - a) / b
        name: wrong denominator
        why: Lift is measured against the control.
    hints:
      - Find the two rates and their difference.
      - Divide the difference by the control's rate.
    headline: The gain as a share of the control's rate, {{answer:decimal}}.
    solution: |
      The rates are {{a / n:%}} and {{b / n:%}}, so in percentage points the lift is {{100 * (b - a) / n:decimal}}.
      Relative to control that is ({{b}} − {{a}})/{{a}} = {{answer:decimal}}. Always say which you mean.
    sanity: The arms are equal, so their size cancels.

  - id: users-per-arm
    title: Sizing a conversion test
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: sample-size
    kind: number
    params:
      base: [5%, 10%, 20%]
      lift: [5%, 10%, 20%]
    let:
      target: base * (1 + lift)
      v: base * (1 - base) + target * (1 - target)
      size: 7.84 * v / (target - base)^2
    minutes: 3
    question: |
      Conversion is {{base}}. You want 80% power to detect a relative lift of {{lift}}, in
      a 50/50 test at the two-sided 5% level. Use z values of 1.96 and 0.84 and
      each arm's own variance. How many users does each arm need?
    answer: ceil(size)
    tolerance: 3%
    known:
      - {params: {base: 0.05, lift: 0.04}, answer: 189721}
    traps:
      - answer: 1.96^2 * v / (target - base)^2
        name: power ignored
        why: That puts the true lift right on the threshold, which gives only 50% power.
      - answer: 7.84 * v / lift^2
        name: relative for absolute
        why: The gap between the rates is {{target - base:decimal}}, not {{lift:decimal}}.
      - answer: 2 * size
        name: total for per arm
        why: That is both arms together.
    hints:
      - Turn the lift into a gap between two rates. What is the standard error of that gap?
      - The gap must equal 1.96 + 0.84 standard errors.
    headline: Make the gap 2.8 standard errors, which takes {{answer:,}} users an arm.
    solution: |
      The rates are {{base}} and {{target:%}}, so δ = {{target - base:decimal}}. With n users an arm the gap
      has variance ({{base * (1 - base):decimal}} + {{target * (1 - target):decimal}})/n.

      The threshold is 1.96 standard errors, and the truth must lie 0.84 beyond it
      to pass 80% of the time. So n = 2.8² × {{v:decimal}}/{{target - base:decimal}}², or {{answer:,}} rounded up.
    sanity: The rule of thumb 16p(1 − p)/δ² gives {{round(16 * base * (1 - base) / (target - base)^2):,}}.

  - id: days-to-enrol
    title: How long it must run
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 1
    family: sample-size
    kind: number
    params:
      need: [30000, 45000, 90000]
      arms: [2, 3]
      daily: [40000, 50000]
      share: [20%, 25%, 40%]
    question: |
      A test has {{arms}} equal arms, counting the control, and needs {{need:,}} users in
      each. Every day {{daily:,}} new users arrive, and {{share}} of them enter the test.
      How many days does enrolment take, without rounding?
    answer: need * arms / (daily * share)
    known:
      - {params: {need: 190000, arms: 2, daily: 40000, share: 1}, answer: 9.5}
    traps:
      - answer: need / (daily * share)
        name: per arm for total
        why: That fills only one arm.
      - answer: need * arms / daily
        name: exposure ignored
        why: Only {{share}} of new users enter the test.
    hints:
      - How many users are needed in all?
      - How many enter the test each day?
    headline: Users needed over users enrolled a day, {{answer:decimal}} days.
    solution: |
      The test needs {{arms}} × {{need:,}} = {{arms * need:,}} users and gains {{daily * share:,}} a day, so it
      takes {{answer:decimal}} days. In practice run for {{7 * ceil(answer / 7)}} days, so that every day of the
      week counts equally.
    sanity: Halving the effect to be detected would make it four times as long.

  - id: smallest-detectable-lift
    title: What the traffic can detect
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: sample-size
    kind: number
    params:
      total: [10000, 40000, 160000]
      spend: [10, 20]
      sd: [30, 50, 80]
    let:
      se: 2 * sd / sqrt(total)
    question: |
      Spend per user has mean \${{spend}} and standard deviation \${{sd}}; take that spread
      for both arms. You have {{total:,}} users in all, split evenly. What is the
      minimum detectable effect at 80% power and a two-sided 5% level, as a
      fraction of mean spend (0.1 for 10%)? Use z values of 1.96 and 0.84.
    answer: 2.8 * se / spend
    tolerance: 2%
    known:
      - {params: {total: 40000, spend: 20, sd: 50}, answer: 0.070}
    traps:
      - answer: 1.96 * se / spend
        name: power ignored
        why: A true effect of that size is detected only half the time.
      - answer: 1.4 * se / spend
        name: one noise source ignored
        why: That is for one mean of all the users. Each arm has half of them, and both are noisy.
    hints:
      - What is the standard error of the difference between the arms?
      - The effect must be 1.96 + 0.84 standard errors. Then make it relative.
    headline: It is 2.8 standard errors over the mean, {{answer:decimal}}.
    solution: |
      Each arm has {{total / 2:,}} users, so the difference has standard error
      {{sd}} × √(2/{{total / 2:,}}) = {{se:decimal}}.

      For 80% power the effect must be 2.8 × {{se:decimal}} = {{2.8 * se:decimal}} dollars. Dividing by {{spend}}
      gives {{answer:decimal}}.
    sanity: Four times the users would only halve it.

  - id: noise-in-a-lift
    title: The standard error of a lift
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 1
    family: two-proportion-test
    kind: number
    follow_up: interval-for-a-lift
    minutes: 2
    params:
      n: [2500, 10000]
      pc: [10%, 20%]
      pt: [12%, 14%, 22%, 24%]
    where: 0 < pt - pc < 0.05
    let:
      vc: pc * (1 - pc)
      vt: pt * (1 - pt)
    question: |
      With {{n:,}} independent users in each arm, control converts at {{pc}} and
      treatment at {{pt}}. What is the unpooled standard error of the difference
      in rates, as a proportion?
    answer: sqrt((vc + vt) / n)
    tolerance: 1%
    model: |
      return binomial(n, pt) / n - binomial(n, pc) / n
    report: sd
    known:
      - {params: {n: 190000, pc: 0.05, pt: 0.0524}, answer: 0.000715079090215}
    traps:
      - answer: sqrt(vc / n) + sqrt(vt / n)
        name: sds added
        why: Variances add, and standard errors do not.
      - answer: sqrt(vt / n)
        name: one noise source ignored
        why: The control's rate is an estimate too.
    hints:
      - What is the variance of each arm's rate?
      - The variances of independent estimates add, even when you subtract the estimates.
    headline: The root of the sum of the two variances, {{answer:decimal}}.
    solution: |
      A rate has variance p(1 − p)/n. The arms are independent, so the difference has
      variance ({{vc:decimal}} + {{vt:decimal}})/{{n:,}}, whose square root is {{answer:decimal}}.
    sanity: It is about √2 times the standard error of either arm.

  - id: interval-for-a-lift
    title: How good or bad the lift could be
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: two-proportion-test
    kind: number
    cases:
      - {end: lower, sign: -1}
      - {end: upper, sign: 1}
    params:
      n: [2500, 10000]
      pc: [10%, 20%]
      pt: [12%, 14%, 22%, 24%]
    where: 0 < pt - pc < 0.05
    let:
      gap: 100 * (pt - pc)
      se: 100 * sqrt((pc * (1 - pc) + pt * (1 - pt)) / n)
    question: |
      With {{n:,}} independent users in each arm, control converts at {{pc}} and
      treatment at {{pt}}. Using z = 1.96 and the unpooled standard error, what is
      the {{end}} end of the 95% interval for treatment minus control, in
      percentage points?
    answer: gap + sign * 1.96 * se
    tolerance: 0.03
    known:
      - {params: {n: 190000, pc: 0.05, pt: 0.0524, sign: -1}, answer: 0.0998444983178}
      - {params: {n: 190000, pc: 0.05, pt: 0.0524, sign: 1}, answer: 0.380155501682}
    traps:
      - answer: gap + sign * 196 * sqrt(pt * (1 - pt) / n)
        name: one noise source ignored
        why: That treats the control's rate as known.
      - answer: gap + sign * se
        name: standard error for margin
        why: One standard error either side covers only 68%.
    hints:
      - Add the variances of the two rates.
      - Go 1.96 standard errors from the observed difference.
    headline: The lift {{"plus" if sign > 0 else "minus"}} 1.96 standard errors, {{answer:decimal}} points.
    solution: |
      The lift is {{gap}} points. Its standard error is
      100 × √(({{pc * (1 - pc):decimal}} + {{pt * (1 - pt):decimal}})/{{n:,}}) = {{se:decimal}} points.

      The interval is {{gap}} ± {{1.96 * se:decimal}}, from {{gap - 1.96 * se:decimal}} to {{gap + 1.96 * se:decimal}}. Compare its lower
      end with the smallest lift worth launching, and not only with zero.
    sanity: The interval excludes zero just when the unpooled z, here {{gap / se:.2f}}, passes 1.96.

  - id: pooled-test-p-value
    title: Is the lift significant
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: two-proportion-test
    kind: probability
    minutes: 3
    cases:
      - {n: 20000, a: 1955, b: 2045}
      - {n: 20000, a: 1940, b: 2060}
      - {n: 20000, a: 3950, b: 4050}
      - {n: 20000, a: 3930, b: 4070}
      - {n: 45000, a: 4455, b: 4545}
      - {n: 45000, a: 8874, b: 9126}
    let:
      pooled: (a + b) / (2 * n)
      se: sqrt(2 * pooled * (1 - pooled) / n)
      z: (b - a) / n / se
    question: |
      With {{n:,}} users in each arm, control has {{a:,}} conversions and treatment
      has {{b:,}}. What is the two-sided p-value of the pooled z-test, by the normal
      approximation with no continuity correction? You may use Phi, the
      standard normal CDF.
    answer: 2 * Phi(-z)
    tolerance: 5%
    approximate: true
    model: |
      rate = (a + b) / (2 * n)
      return abs(binomial(n, rate) - binomial(n, rate)) >= b - a
    known:
      - {params: {n: 190000, a: 9500, b: 9956}, answer: 0.000790150131803}
      - {params: {n: 1000, a: 152, b: 165}, answer: 0.426060166722}
      - {params: {n: 1000, a: 150, b: 195}, answer: 0.00773799797055}
      - {params: {n: 100, a: 15, b: 22}, answer: 0.202404651164}
    traps:
      - answer: Phi(-z)
        name: one tail for two
        why: A gap as large in the other direction counts too.
      - answer: 2 * Phi(-z * sqrt(2))
        name: one noise source ignored
        why: Both arms are noisy, which doubles the variance.
    hints:
      - Under the null both arms share one rate. Estimate it.
      - The difference in counts then has variance 2np(1 − p).
    headline: The gap is z = {{z:decimal}} standard errors, so p = {{answer}}.
    solution: |
      The pooled rate is {{a + b:,}}/{{2 * n:,}} = {{pooled:decimal}}. Under the null the difference in
      counts has standard deviation √(2 × {{n:,}} × {{pooled:decimal}} × {{1 - pooled:decimal}}) = {{n * se:decimal}}.

      So z = {{b - a}}/{{n * se:decimal}} = {{z:decimal}}, and p = 2Φ(−{{z:decimal}}) = {{answer}}.
    sanity: The p-value is under 0.05 just when z is over 1.96.

  - id: is-the-split-broken
    title: Sample-ratio mismatch
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: sample-ratio-mismatch
    kind: probability
    params:
      total: [40000, 160000, 1000000]
      z: [2.5, 3, 3.2]
    let:
      excess: z * sqrt(total) / 2
      a: total / 2 - excess
      b: total / 2 + excess
    question: |
      Each user should go to either arm with probability 1/2, independently. The
      logs show {{a:,}} in control and {{b:,}} in treatment. What is the two-sided
      p-value for the split, by the normal approximation with no continuity
      correction? You may use Phi, the standard normal CDF.
    answer: 2 * Phi(-(b - a) / sqrt(a + b))
    tolerance: 5%
    known:
      - {params: {total: 380000, z: 3.2444284226152508}, answer: 0.00117686591062}
    traps:
      - answer: Phi(-z)
        name: one tail for two
        why: An excess in either arm would be as alarming.
      - answer: 2 * Phi(-z / sqrt(2))
        name: wrong spread
        why: One arm's count has variance N/4, not N/2.
    hints:
      - How is one arm's count distributed if the split works?
      - Its standard deviation is half the square root of the total.
    headline: The split is {{z}} standard deviations out, so p = {{answer}}.
    solution: |
      Of {{total:,}} users, treatment should get {{total / 2:,}}, with standard deviation
      √{{total:,}}/2 = {{sqrt(total) / 2}}. It has {{excess:,}} too many, so z = {{z}} and p = {{answer}}.
      The chi-square statistic is z² = {{z^2:decimal}}.

      Look for users being lost or misassigned before you read any metric.
    sanity: A share of {{b / total:.2%}} looks harmless, but at this size chance moves it by only about {{1 / (2 * sqrt(total)):.2%}}.

  - id: lift-from-lost-users
    title: A lift made by the logging
    archetype: experiment
    patterns: [bayes]
    topic: ab-testing
    difficulty: 3
    family: sample-ratio-mismatch
    kind: probability
    params:
      slow: [20%, 30%, 40%]
      lost: [25%, 50%]
      fast_rate: [20%, 30%]
      slow_rate: [5%, 10%]
    let:
      control: (1 - slow) * fast_rate + slow * slow_rate
      kept: 1 - slow * lost
      treated: (control - slow * lost * slow_rate) / kept
    where: treated > 1.04 * control
    question: |
      A new page has no effect on buying. Users on slow connections, {{slow}} of the
      total, buy at {{slow_rate}}; the rest buy at {{fast_rate}}. In treatment only, a bug drops
      a random {{lost}} of slow users from the logs entirely, whether or not they
      buy. In a very large test, what conversion rate do the logs show for
      treatment?
    answer: treated
    tolerance: 0.001
    model: |
      is_slow = flip(slow)
      given(not (is_slow and flip(lost)))
      return flip(slow_rate if is_slow else fast_rate)
    traps:
      - answer: control
        name: selection ignored
        why: That is the true rate. The missing users are all slow ones, who buy less often.
      - answer: control - slow * lost * slow_rate
        name: wrong denominator
        why: The dropped users leave the denominator too.
    cue: You see only the users who survive a filter, and the filter depends on their type.
    hints:
      - Out of 100 treated users, how many of each type are logged?
      - Divide the logged purchases by the logged users.
    headline: The logs over-represent fast users, so treatment shows {{answer:decimal}}.
    solution: |
      Of 100 treated users, {{100 * (1 - slow)}} fast and {{100 * slow * (1 - lost):decimal}} slow ones are logged. They make
      {{100 * (1 - slow) * fast_rate:decimal}} + {{100 * slow * (1 - lost) * slow_rate:decimal}} purchases, a rate of {{100 * treated * kept:decimal}}/{{100 * kept:decimal}} = {{answer:decimal}}.

      Control shows {{control:decimal}}, so a page that does nothing has a lift of {{treated / control - 1:.1%}}.
    sanity: Treatment logs only {{kept:%}} as many users as control, which a sample-ratio check would catch.

  - id: pooling-across-a-ramp
    title: A ramp-up that reverses the result
    archetype: experiment
    patterns: [bayes]
    topic: ab-testing
    difficulty: 3
    family: simpsons-paradox
    kind: number
    params:
      first: [10%, 20%]
      sale: [20, 24, 30]
      usual: [8, 10]
      gain: [1, 2]
    let:
      wt: first / (first + 1/2)
      wc: (1 - first) / (3/2 - first)
      t: wt * sale + (1 - wt) * usual + gain
      c: wc * sale + (1 - wc) * usual
    question: |
      A test runs for two weeks, with equally many new users each week. In week
      one, a sale week, {{first}} of users get the treatment; in week two, 50% do.
      The rest are controls.

      | Conversion | Control | Treatment |
      | --- | --- | --- |
      | Week one | {{sale}}% | {{sale + gain}}% |
      | Week two | {{usual}}% | {{usual + gain}}% |

      A dashboard pools both weeks. What does it show for treatment's rate
      minus control's, in percentage points?
    answer: t - c
    model: |
      week_one = flip()
      treated = flip(first if week_one else 1/2)
      buys = flip(((sale if week_one else usual) + gain * treated) / 100)
      treated_share = (first + 1/2) / 2
      return 100 * buys / treated_share if treated else -100 * buys / (1 - treated_share)
    traps:
      - answer: gain
        name: confounder ignored
        why: That is the true effect. The pooled arms hold different mixes of the two weeks.
      - answer: c - t
        name: sign reversed
        why: That is control minus treatment.
    cue: Knowing a user's arm changes the odds of which week they came from.
    hints:
      - What share of each arm comes from the sale week?
      - Weight each arm's weekly rates by its own mix.
    headline: Control holds more of the sale week, so the pooled gap is {{answer:decimal}} points.
    solution: |
      Week one supplies {{first:decimal}}/{{first + 1/2:decimal}} = {{wt}} of treatment, but {{1 - first:decimal}}/{{3/2 - first:decimal}} = {{wc}} of control.

      Treatment shows {{wt}} × {{sale + gain}} + {{1 - wt}} × {{usual + gain}} = {{t:decimal}}%, and control
      {{wc}} × {{sale}} + {{1 - wc}} × {{usual}} = {{c:decimal}}%. The gap is {{answer:decimal}} points.

      Treatment wins each week and loses overall: Simpson's paradox. Compare within
      weeks, then average the differences.
    sanity: With the same split in both weeks, the pooled gap would be the true +{{gain}}.

  - id: stopping-at-the-first-big-lead
    title: Crossing the line early
    archetype: experiment
    patterns: [symmetry]
    topic: ab-testing
    difficulty: 4
    family: optional-stopping-inflation
    kind: probability
    cases:
      - {n: 8, lead: 6}
      - {n: 9, lead: 5}
      - {n: 9, lead: 7}
      - {n: 10, lead: 6}
      - {n: 11, lead: 7}
      - {n: 12, lead: 6}
      - {n: 12, lead: 8}
    let:
      k: (n + lead) / 2
      level: comb(n, k)
      above: sum(comb(n, j) for j in range(k + 1, n + 1))
    question: |
      In turn, {{n}} raters each vote for ranker A or ranker B. The plan is to
      declare B better if it ends {{lead}} or more votes ahead. An impatient analyst
      instead declares B better the moment it is {{lead}} ahead, at any point up to
      and including the last vote. The votes are really independent fair
      tosses. What is the probability that the analyst declares B better?
    answer: (level + 2 * above) / 2^n
    model: |
      ahead = 0
      for rater in range(n):
          ahead += 1 if flip() else -1
          if ahead >= lead:
              return True
      return False
    traps:
      - answer: (level + above) / 2^n
        name: repeated looks ignored
        why: That is the planned test. It omits leads that are reached and then lost.
      - answer: 2 * (level + above) / 2^n
        name: overlap counted twice
        why: A path that ends exactly {{lead}} ahead is its own mirror case, and counts once.
    cue: Once the lead touches the line, the rest of the votes are as likely to go up as down.
    hints:
      - Split the paths that touch the line by where they end.
      - Flip every vote after the first touch. Paths that end below the line pair off with those that end above it.
    headline: By reflection, count paths ending above the line twice and those on it once, giving {{answer}}.
    solution: |
      B ends exactly {{lead}} ahead with {{k}} votes, in C({{n}}, {{k}}) = {{level}} ways. The ways to end
      further ahead number {{above}}. All these paths touch the line.

      Flipping the votes after the first touch matches paths that touch and end
      below the line with paths that end above it, which adds {{above}} more.

      The probability is ({{level}} + 2 × {{above}})/{{2^n}} = {{answer}}.
    sanity: The planned test has rate {{(level + above) / 2^n:.2%}}. Watching this fixed line raises it to {{answer:.2%}}, and can at most double it.

  - id: ahead-at-every-look
    title: It has been winning all week
    archetype: experiment
    patterns: [symmetry]
    topic: ab-testing
    difficulty: 5
    family: optional-stopping-inflation
    kind: probability
    params:
      days: 3..8
    question: |
      In an A/A test, each day's revenue in arm B minus that in arm A is an
      independent normal with mean zero and the same variance. Each evening you
      look at the running total of these differences. What is the probability
      that it is positive on every one of the first {{days}} evenings?
    answer: comb(2 * days, days) / 4^days
    model: |
      return min(cumsum(normal(size=days))) > 0
    traps:
      - answer: 1 / 2^days
        name: assumed independence
        why: That is the chance that B wins each day separately. An early lead carries over.
      - answer: 1 / (days + 1)
        name: assumed equally likely
        why: That takes the start to be as likely as any evening to be the low point. A running total favours the ends.
    cue: The days can be reversed in order or in sign without changing any probability.
    hints:
      - Call the answer for n days u(n). Think about the day on which the running total peaks, counting day 0.
      - Read backwards from the peak and forwards from it. The peak is on day k with probability u(k)u(n − k).
      - Those probabilities add to 1. Start from u(0) = 1 and solve upwards.
    headline: Splitting at the peak gives C(2n, n)/4ⁿ, which is {{answer}}.
    solution: |
      Let u(n) be the chance of staying positive for n days, with u(0) = 1. The total
      peaks on day k if the k days before, summed backwards, stay positive and the
      n − k days after stay negative. By symmetry that has chance u(k)u(n − k).

      The peak is somewhere, so u(0)u(n) + u(1)u(n − 1) + … + u(n)u(0) = 1. This gives
      u(1) = 1/2, u(2) = 3/8, u(3) = 5/16. In general the generating function squares
      to 1/(1 − x), so u(n) = C(2n, n)/4ⁿ.

      Here that is {{comb(2 * days, days)}}/{{4^days}} = {{answer}}. A steady lead on a cumulative chart is weak
      evidence, since the looks share their data.
    sanity: It falls only like 1/√(πn), which gives {{1 / sqrt(pi * days):.3f}} here against the exact {{answer:.3f}}.

  - id: users-saved-by-an-interim-look
    title: What an early look saves
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: sequential-design
    kind: number
    cases:
      - {part: 1/2, bound: 2.8}
      - {part: 1/2, bound: 2.2}
      - {part: 1/4, bound: 2.2}
    params:
      drift: [2.8, 3.2, 4.0]
      total: [20000, 40000]
    let:
      early: drift * sqrt(part)
      stop: Phi(early - bound)
    where: 0.15 < stop < 0.48 or stop > 0.52
    question: |
      A test plans for {{total:,}} users, with one interim look after {{part}} of them.
      It stops there if z > {{bound}}, and otherwise runs to the end. The true effect
      is {{drift}} times the standard error of the full test, and z is normal with
      variance 1. What is the expected number of users? You may use Phi, the
      standard normal CDF.
    answer: total * (1 - (1 - part) * stop)
    tolerance: 1%
    model: |
      effect_per_user = drift / sqrt(total)
      seen = total * part
      running_sum = normal(seen * effect_per_user, sqrt(seen))
      return seen if running_sum / sqrt(seen) > bound else total
    traps:
      - answer: total * (1 - (1 - part) * Phi(drift - bound))
        name: full sample assumed
        why: The interim estimate is noisier, so z is centred below {{drift}}.
      - answer: total * (1 - (1 - part) * Phi(drift * part - bound))
        name: square root forgotten
        why: The mean of z grows with the square root of the sample.
    hints:
      - Where is z centred at the interim look?
      - Find the chance of stopping, and the users saved if you do.
    headline: It stops early {{stop:.0%}} of the time, so it uses about {{answer:.0f}} users on average.
    solution: |
      The mean of z grows as √n, so at the look it is {{drift}} × √({{part}}) = {{early:decimal}}. The test
      stops with probability Φ({{early:decimal}} − {{bound}}) = {{stop}}.

      Stopping saves {{total * (1 - part):,}} users, so the mean is {{total:,}} − {{total * (1 - part):,}} × {{stop}} = {{answer}}.
    sanity: With no effect, this look gives a false win only {{Phi(-bound):.2%}} of the time, which is the alpha it spends.

  - id: randomising-whole-schools
    title: Many pupils, few schools
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: clustered-variance
    kind: number
    params:
      k: [4, 8]
      m: [25, 50, 100]
      between: [3, 4, 5]
      within: [10, 20]
    let:
      v: between^2 + within^2 / m
    question: |
      A learning app is tested with {{k}} schools in each arm and {{m}} pupils in each
      school. A pupil's score is the arm's mean, plus a school effect with
      standard deviation {{between}}, plus a personal effect with standard deviation {{within}}.
      All effects are independent. What is the standard error of the
      difference between the arms' mean scores?
    answer: sqrt(2 * v / k)
    tolerance: 1%
    model: |
      treated = m * sum(normal(0, between, size=k)) + normal(0, within * sqrt(k * m))
      control = m * sum(normal(0, between, size=k)) + normal(0, within * sqrt(k * m))
      return (treated - control) / (k * m)
    report: sd
    traps:
      - answer: sqrt(2 * (between^2 + within^2) / (k * m))
        name: assumed independence
        why: Pupils in one school share its effect, which averages over only {{k}} schools.
      - answer: sqrt(v / k)
        name: one noise source ignored
        why: That is the standard error of one arm.
    hints:
      - What is the variance of one school's mean score?
      - Each arm is an average of {{k}} independent school means.
    headline: Treat each school's mean as one observation, which gives {{answer:decimal}}.
    solution: |
      A school's mean has variance {{between}}² + {{within}}²/{{m}} = {{v:decimal}}. An arm averages {{k}} of these, and
      the difference doubles the variance: 2 × {{v:decimal}}/{{k}} = {{2 * v / k:decimal}}.

      The standard error is {{answer:decimal}}, which is {{sqrt(v * m / (between^2 + within^2)):.1f}} times what treating pupils as
      independent would report.
    sanity: With unlimited pupils per school it would still be {{between * sqrt(2 / k):.2f}}. Only more schools remove that.

  - id: click-rate-with-heavy-users
    title: The noise in a ratio metric
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 5
    family: clustered-variance
    kind: number
    params:
      n: [2500, 10000]
      views: [4, 9]
      light: [0.5, 0.6]
      heavy: [0.1, 0.2]
    let:
      mean_views: (10 + 10 * views) / 2
      v: 10 * views
      r: (10 * light + v * heavy) / (10 + v)
      a: 10 * light * (1 - light) + (10 * (light - r))^2
      b: v * heavy * (1 - heavy) + (v * (heavy - r))^2
    question: |
      An arm has {{n:,}} independent users, each equally likely to be light or
      heavy. A light user sees 10 adverts and clicks each with probability {{light}};
      a heavy user sees {{v}} and clicks each with probability {{heavy}}. Given the type,
      clicks are independent. The metric is total clicks over total adverts
      seen. To first order (the delta method), what is its standard error?
    answer: sqrt((a + b) / 2 / n) / mean_views
    tolerance: 2%
    approximate: true
    model: |
      heavy_users = binomial(n, 1/2)
      light_views = 10 * (n - heavy_users)
      heavy_views = v * heavy_users
      clicks = binomial(light_views, light) + binomial(heavy_views, heavy)
      return clicks / (light_views + heavy_views)
    report: sd
    traps:
      - answer: sqrt(r * (1 - r) / (n * mean_views))
        name: assumed independence
        why: That treats adverts as independent, but they come in bundles that share a user.
      - answer: sqrt(r * (1 - r) / n)
        name: wrong denominator
        why: That treats each user as a single advert.
    hints:
      - The independent units are users, and both the top and the bottom of the ratio are random.
      - If R is the long-run ratio, the error is about the average of (clicks − R × views) per user, over mean views.
      - For each type, the mean square of that residual is a binomial variance plus a squared mean.
    headline: Linearise to one residual per user, clicks − R × views, which gives {{answer:decimal}}.
    solution: |
      A user sees {{mean_views}} adverts on average and clicks {{r * mean_views:decimal}}, so R = {{r:decimal}}. The metric's
      error is about the mean of D = clicks − R × views over users, divided by {{mean_views}}.

      D has mean zero. For a light user, E[D²] = {{10 * light * (1 - light):decimal}} + {{10 * (light - r):decimal}}² = {{a:decimal}}. For a heavy
      user it is {{v * heavy * (1 - heavy):decimal}} + {{v * (r - heavy):decimal}}² = {{b:decimal}}. So Var D = {{(a + b) / 2:decimal}}.

      The standard error is √({{(a + b) / 2:decimal}}/{{n:,}})/{{mean_views}} = {{answer:decimal}}.
    sanity: If both types clicked at one rate, the squared means would vanish and leave the usual binomial formula.

  - id: counting-only-exposed-users
    title: A feature that few users meet
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: dilution
    kind: number
    params:
      reach: [4%, 10%, 20%]
      sd_in: [20, 30]
      sd_out: [10, 15]
    let:
      v: reach * sd_in^2 + (1 - reach) * sd_out^2
    question: |
      A change affects only the {{reach}} of users who open the help page, and does not
      alter who opens it. Their metric has standard deviation {{sd_in}}; everyone
      else's has the same mean and standard deviation {{sd_out}}. The effect is tiny.
      You can compare all users, or only those who open the page in each arm.
      For equal power, how many times as much traffic does comparing all need?
    answer: v / (reach * sd_in^2)
    model: |
      opens = flip(reach)
      deviation = normal(0, sd_in if opens else sd_out)
      arm = choice([-1, 1])
      # One visitor's noise in each estimate of the effect on openers.
      noise_if_all = 2 * arm * deviation / reach
      noise_if_openers = noise_if_all if opens else 0
      return noise_if_all^2, noise_if_openers^2
    report: ratio
    traps:
      - answer: v / (reach * sd_in)^2
        name: traffic for sample
        why: That compares users analysed. The narrow analysis keeps only {{reach}} of its traffic.
      - answer: 1 / reach
        name: equal variances assumed
        why: That holds if both groups are equally noisy.
    hints:
      - What are the effect and the variance when averaged over all users?
      - The sample needed goes as variance over effect squared. Convert each sample to traffic.
    headline: Unaffected users add noise and no signal, costing a factor of {{answer:decimal}}.
    solution: |
      Let the effect on openers be δ. Over all users it is {{reach:decimal}}δ, with variance
      {{reach:decimal}} × {{sd_in^2}} + {{1 - reach:decimal}} × {{sd_out^2}} = {{v:decimal}}. The traffic needed goes as {{v:decimal}}/({{reach:decimal}}δ)².

      Comparing openers needs {{sd_in^2}}/δ² of them, so traffic of {{sd_in^2}}/({{reach:decimal}}δ²).

      The ratio is {{v:decimal}}/({{reach:decimal}} × {{sd_in^2}}) = {{answer:decimal}}.
    sanity: If the other users had no variance, including them would cost nothing and the ratio would be 1.

  - id: cost-of-a-cautious-split
    title: The price of an uneven split
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: allocation
    kind: number
    follow_up: best-size-for-a-shared-control
    params:
      total: [3600, 14400]
      sd: [12, 30]
      share: [5%, 10%, 20%, 25%]
    let:
      nt: total * share
      nc: total - nt
    question: |
      To limit risk, only {{share}} of {{total:,}} independent users get the treatment, and
      the rest are controls. The metric has standard deviation {{sd}} in both arms.
      What is the standard error of the difference in means?
    answer: sd * sqrt(1 / nt + 1 / nc)
    tolerance: 1%
    model: |
      return normal(0, sd * sqrt(nt)) / nt - normal(0, sd * sqrt(nc)) / nc
    report: sd
    traps:
      - answer: 2 * sd / sqrt(total)
        name: imbalance assumed harmless
        why: That is for an even split.
      - answer: sd / sqrt(nt) + sd / sqrt(nc)
        name: sds added
        why: Add the variances, then take the root.
    hints:
      - How many users are in each arm?
      - Add the variances of the two means.
    headline: The small arm dominates, giving {{answer:decimal}}.
    solution: |
      The arms hold {{nt:,}} and {{nc:,}} users, so the standard error is
      {{sd}} × √(1/{{nt:,}} + 1/{{nc:,}}) = {{answer:decimal}}.

      With a share q treated, the variance goes as 1/(q(1 − q)). This split needs
      {{1 / (4 * share * (1 - share)):.2f}} times the traffic of an even one.
    sanity: An even split would give {{2 * sd / sqrt(total):decimal}}, the least possible.

  - id: best-size-for-a-shared-control
    title: How large the control should be
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 4
    family: allocation
    kind: number
    params:
      total: [3600, 14400]
      sd: [12, 30]
      k: [4, 9, 16]
    let:
      nt: total / (k + sqrt(k))
      nc: total - k * nt
    question: |
      You share {{total:,}} independent users among one control and {{k}} variants. The
      variants get equal numbers, and the control may have any size. The metric
      has standard deviation {{sd}} in every arm. What is the smallest standard
      error you can achieve for the difference between a variant's mean and
      the control's?
    answer: sd * (1 + sqrt(k)) / sqrt(total)
    tolerance: 1%
    model: |
      return normal(0, sd * sqrt(nt)) / nt - normal(0, sd * sqrt(nc)) / nc
    report: sd
    known:
      - {params: {total: 3600, sd: 12, k: 9}, answer: 0.800000}
    traps:
      - answer: sd * sqrt(2 * (k + 1) / total)
        name: equal split assumed
        why: That gives every arm the same size. The control is in every comparison and deserves more.
      - answer: sd / sqrt(nt)
        name: one noise source ignored
        why: That leaves out the noise in the control's mean.
    hints:
      - With c controls and t users per variant, minimise 1/c + 1/t subject to c + {{k}}t = {{total:,}}.
      - At the best split, a user is worth as much in the control as spread over the variants.
    headline: Make the control √{{k}} times the size of a variant, which gives {{answer:decimal}}.
    solution: |
      The variance is {{sd}}² × (1/c + 1/t), with c + {{k}}t = {{total:,}}. One more user per variant
      gains 1/t² and costs {{k}} controls, a loss of {{k}}/c². These balance at c = {{sqrt(k)}}t.

      So t = {{nt:,}} and c = {{nc:,}}, and the standard error is
      {{sd}} × √(1/{{nc:,}} + 1/{{nt:,}}) = {{answer:decimal}}.
    sanity: Equal arms give {{sd * sqrt(2 * (k + 1) / total):.3f}}, which is worse. With one variant the rule gives 50/50.

  - id: arms-compete-for-one-room
    title: A lift taken from the control
    archetype: experiment
    patterns: [linearity, complement]
    topic: ab-testing
    difficulty: 4
    family: interference
    kind: number
    params:
      m: [2, 3]
      pc: [0.2, 0.3, 0.4]
      gain: [0.2, 0.4]
    let:
      pt: pc + gain
      avg: (pc + pt) / 2
      free: (1 - (1 - avg)^m) / (m * avg)
      truth: ((1 - pc)^m - (1 - pt)^m) / m
    question: |
      Each room on a booking site has {{m}} visitors of its own, one after another,
      and can be booked once. Every visitor is assigned to an arm by a fair
      toss. If the room is still free, a control visitor books with probability
      {{pc}} and a treated one with probability {{pt:decimal}}, independently. Over very many
      rooms, what does the test measure for bookings per treated visitor minus
      bookings per control visitor? Visitors who find the room taken count too.
    answer: gain * free
    model: |
      taken = False
      treated_minus_control = 0
      for visitor in range(m):
          treated = flip()
          if not taken and flip(pt if treated else pc):
              taken = True
              treated_minus_control += 1 if treated else -1
      return treated_minus_control / (m / 2)
    traps:
      - answer: gain
        name: supply ignored
        why: That supposes every visitor finds the room free.
      - answer: truth
        name: interference ignored
        why: That is the effect of a full launch. In the test, both arms face the same mixed competition.
    cue: A rate per visitor is an average of simple chances, one for each place in the queue.
    hints:
      - Does a visitor's own arm affect whether the room is free on arrival?
      - Each earlier visitor who finds it free books with probability {{avg:decimal}}. Average over places in the queue.
    headline: The gap in booking chances times the chance that the room is free, {{answer:decimal}}.
    solution: |
      An earlier visitor is equally likely to be in either arm, so leaves a free room
      free with probability {{1 - avg:decimal}}. Averaged over the {{m}} places, a visitor in either arm
      finds it free with probability (1 − {{1 - avg:decimal}}^{{m}})/({{m}} × {{avg:decimal}}) = {{free:decimal}}.

      The test measures {{gain}} × {{free:decimal}} = {{answer:decimal}}.

      A full launch changes bookings per visitor by only ({{1 - pc:decimal}}^{{m}} − {{1 - pt:decimal}}^{{m}})/{{m}} = {{truth:decimal}}.
      The rest was taken from the control. Randomising rooms would measure the truth.
    sanity: With one visitor per room there is no competition, and both figures equal {{gain}}.

  - id: one-person-in-both-arms
    title: Randomising devices, not people
    archetype: experiment
    patterns: [bayes]
    topic: ab-testing
    difficulty: 4
    family: interference
    kind: number
    params:
      multi: [20%, 25%, 50%]
      d: [2, 3]
      effect: [4, 6, 10]
    let:
      w: multi * d / (multi * d + 1 - multi)
      leak: 1 - 1 / 2^(d - 1)
    question: |
      Among your customers, {{multi}} use {{d}} devices and the rest use one. Each device
      is assigned to an arm by its own fair toss. A customer who sees a tip on
      any treated device spends {{effect}} minutes more on every one of their devices,
      and seeing it again adds nothing. In a very large test, what is the mean
      time on treated devices minus that on control devices, in minutes?
    answer: effect * (1 - w * leak)
    model: |
      devices = d if flip(multi) else 1
      treated = binomial(devices, 1/2)
      extra = effect if treated > 0 else 0
      return extra * (treated - (devices - treated)), devices / 2
    report: ratio
    traps:
      - answer: effect
        name: interference ignored
        why: Some control devices belong to people who saw the tip elsewhere.
      - answer: effect * (1 - multi * leak)
        name: size bias ignored
        why: The averages are over devices, and people with several are counted several times.
    cue: Picking a device rather than a person changes the odds of what kind of owner it has.
    hints:
      - Which control devices get the effect anyway?
      - What share of devices, rather than of people, have an owner with several?
    headline: The effect less the part that leaks into control, {{answer:decimal}} minutes.
    solution: |
      Every treated device gains {{effect}} minutes. Per 100 customers there are {{100 * (multi * d + 1 - multi)}} devices,
      of which {{100 * multi * d}} have an owner with several: a share of {{w}}.

      Such a device in control has a treated sibling with probability {{leak}}. So
      control gains {{effect}} × {{w}} × {{leak}} = {{effect * w * leak:decimal}} on average, and the gap is {{answer:decimal}}.
    sanity: It understates the true {{effect}} minutes. Randomising by account would remove the leak.

  - id: what-a-test-is-worth
    title: The value of testing an idea
    archetype: experiment
    patterns: [bayes]
    topic: ab-testing
    difficulty: 4
    family: winners-curse
    kind: number
    follow_up: best-variant-overstated
    params:
      tau: [2, 3, 4]
      se: [2, 3, 4]
    let:
      v: tau^2 + se^2
    question: |
      The true lifts of your team's ideas are normal with mean 0 and standard
      deviation {{tau}} points. A test measures the lift with independent normal error
      of standard deviation {{se}} points. You launch an idea if its measured lift is
      positive, and otherwise gain nothing. What is the expected true gain per
      idea tested, in points?
    answer: tau^2 / sqrt(2 * pi * v)
    tolerance: 1%
    model: |
      lift = normal(0, tau)
      measured = lift + normal(0, se)
      return lift if measured > 0 else 0
    traps:
      - answer: sqrt(v / (2 * pi))
        name: estimate taken as truth
        why: That is the measured gain, part of which is noise.
      - answer: tau / sqrt(2 * pi)
        name: hindsight assumed
        why: That is the gain with a perfect test.
      - answer: 2 * tau^2 / sqrt(2 * pi * v)
        name: wrong denominator
        why: That is per idea launched, and only half are.
    cue: You act on a noisy reading of a quantity whose prior spread is given.
    hints:
      - Given a measured lift x, what is the expected true lift?
      - For a centred normal X with standard deviation s, the mean of max(X, 0) is s/√(2π).
    headline: Shrink the measured gain by the signal's share of the variance, to get {{answer}} points.
    solution: |
      The measured lift X has variance {{tau^2}} + {{se^2}} = {{v}}. Given X, the true lift has mean
      {{tau^2 / v}} × X.

      The measured gain per idea is E[max(X, 0)] = √({{v}}/(2π)) = {{sqrt(v / (2 * pi))}}, so the true gain is
      {{tau^2 / v}} × {{sqrt(v / (2 * pi))}} = {{answer}}. Ideas worth nothing on average pay once you can choose.
    sanity: It is below the {{tau / sqrt(2 * pi):.3f}} of a perfect test, and tends to zero as the noise grows.

  - id: best-variant-overstated
    title: The best of three disappoints
    archetype: experiment
    patterns: [bayes, symmetry]
    topic: ab-testing
    difficulty: 5
    family: winners-curse
    kind: number
    params:
      tau: [2, 3, 4]
      se: [2, 3, 4]
    let:
      v: tau^2 + se^2
      top: 3 * sqrt(v) / (2 * sqrt(pi))
    question: |
      Three ideas have independent true lifts, normal with mean 0 and standard
      deviation {{tau}} points. Each is measured with its own independent normal error
      of standard deviation {{se}} points. You pick the one with the highest measured
      lift. By how many points does its measured lift exceed its true lift, on
      average?
    answer: top * se^2 / v
    tolerance: 1%
    model: |
      lifts = normal(0, tau, size=3)
      measured = lifts + normal(0, se, size=3)
      best = argmax(measured)
      return measured[best] - lifts[best]
    traps:
      - answer: 0
        name: selection ignored
        why: Each error has mean zero, but the winner was chosen partly for its error.
      - answer: 3 * se / (2 * sqrt(pi))
        name: prior ignored
        why: That is the largest of three errors, which is right only if the true lifts are all equal.
    cue: A noisy reading is selected for being high, and the spread of the truth behind it is given.
    hints:
      - Given a measured lift x, how much of it do you expect to be error?
      - You need the mean of the largest of three normals. Their range is half the sum of the three pairwise distances.
    headline: The noise's share of the variance times the expected top reading, {{answer}} points.
    solution: |
      Readings have variance s² = {{tau^2}} + {{se^2}} = {{v}}. Given all three, the expected error in a
      reading x is {{se^2 / v}} × x, however it was picked.

      Two readings differ by 2s/√π on average. The range of three is half the sum of
      the three distances, with mean 3s/√π. By symmetry the maximum averages half of
      that: 3√{{v}}/(2√π) = {{top}}.

      The overstatement is {{se^2 / v}} × {{top}} = {{answer}} points.
    sanity: It vanishes with a perfect test. If the ideas were identical, all of the winner's lift would be error.

  - id: passing-a-guardrail
    title: Showing that it does no harm
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: power-of-a-z-test
    kind: probability
    params:
      margin: [1.0, 1.2, 1.5]
      harm: [0.2, 0.4]
      se: [0.4, 0.5]
    let:
      z: (margin - harm) / se - 1.645
    where: 0.1 < abs(z) < 1.2
    question: |
      A cheaper server may launch only if the one-sided 95% lower confidence
      bound (z = 1.645) for its effect on retention is above −{{margin}} points. The
      estimate is unbiased and normal, with known standard error {{se}} points. In
      truth the server lowers retention by {{harm}} points. What is the probability
      that it may launch? You may use Phi, the standard normal CDF.
    answer: Phi(z)
    tolerance: 0.005
    model: |
      estimate = normal(-harm, se)
      return estimate - 1.645 * se > -margin
    traps:
      - answer: Phi((margin - harm) / se)
        name: threshold forgotten
        why: The lower bound must clear the margin, and not merely the estimate.
      - answer: Phi(margin / se - 1.645)
        name: true effect ignored
        why: That is the chance for a server that does no harm at all.
    hints:
      - How high must the estimate be for its lower bound to pass?
      - Measure that threshold from the true effect, in standard errors.
    headline: The true effect is {{(margin - harm) / se:decimal}} standard errors inside the margin and 1.645 are needed, so {{answer}}.
    solution: |
      The estimate must exceed −{{margin}} + 1.645 × {{se}} = {{-margin + 1.645 * se:decimal}}. It is centred on −{{harm}}, so it
      does with probability Φ(({{margin}} − {{harm}})/{{se}} − 1.645) = Φ({{z:decimal}}) = {{answer}}.

      This is a non-inferiority test: the burden of proof is on showing that any harm is small.
    sanity: A server whose harm equalled the margin would pass only 5% of the time.

  - id: guardrail-not-significant
    title: No significant harm
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: launch-decision
    kind: choice
    minutes: 1.5
    cases:
      - {which: 1, gain: "+0.6 to +1.4", guard: "−0.3 to +0.2"}
      - {which: 2, gain: "+0.6 to +1.4", guard: "−1.2 to +0.4"}
      - {which: 3, gain: "+0.1 to +0.9", guard: "−0.3 to +0.2"}
      - {which: 4, gain: "+0.1 to +0.9", guard: "−1.2 to +0.4"}
    question: |
      The rule agreed before a test is to launch only on showing both that
      conversion gains more than 0.5 points and that retention, the guardrail,
      loses less than 0.5 points. The 95% intervals are {{gain}} for conversion and
      {{guard}} for retention. Which conditions have been shown?
    options:
      - text: Both, so the launch can go ahead
        right: which == 1
        name: interval misread
        why: This needs the lower ends to be above +0.5 and −0.5.
      - text: The gain, but not the guardrail
        right: which == 2
        name: interval misread
        why: This is so when conversion's lower end is above +0.5 and retention's is below −0.5.
      - text: The guardrail, but not the gain
        right: which == 3
        name: interval misread
        why: This is so when retention's lower end is above −0.5 and conversion's is below +0.5.
      - text: Neither the gain nor the guardrail
        right: which == 4
        name: interval misread
        why: This is so when both lower ends fall short.
    hints:
      - Compare each lower end with its bar, not with zero.
    headline: A condition is shown only when the whole interval clears its bar.
    solution: |
      Conversion's lower end {{"clears" if which <= 2 else "falls short of"}} +0.5, and retention's {{"clears" if which % 2 else "falls short of"}} −0.5.

      A significant gain need not be large enough. And a guardrail whose interval
      holds zero has not thereby passed: it may hold serious harm too.
    sanity: If "not significantly worse" were enough, the smallest test would be the safest way to launch.

  - id: same-hash-for-every-test
    title: Assigning users to arms
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: randomisation-unit
    kind: choice
    minutes: 1.5
    question: |
      Many experiments run at once on a site where users log in and return often.
      Each measures weekly spend per user. How should a user's arm be chosen?
    options:
      - text: Hash the user's ID together with the experiment's name
        right: true
        why: The arm is stable for the user and unrelated between experiments.
      - text: Hash the user's ID alone, with one function for all experiments
        name: salt forgotten
        why: The same users would share an arm in every test, mixing up the effects.
      - text: Toss a fresh fair coin each time the user loads a page
        name: wrong randomisation unit
        why: Each user would see both versions, so weekly spend would belong to neither.
      - text: Send odd IDs to treatment and even IDs to control
        name: assignment not random
        why: IDs can carry structure, and every test would get the same split.
    hints:
      - What should stay fixed for one user, and what should differ between experiments?
    headline: A salted hash is repeatable within a test and independent across tests.
    solution: |
      Randomise the unit on which the metric is measured, here the user. Hashing the
      ID gives the same arm at every visit with nothing stored. Adding the
      experiment's name as a salt reshuffles users for each test, so other
      treatments, past or present, fall evenly on both arms.
    sanity: Of one test's treated users, about half should be treated in any other 50/50 test.

  - id: design-for-shared-drivers
    title: When the arms share a supply
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: interference
    kind: choice
    minutes: 1.5
    question: |
      A taxi app tests a discount in cities where drivers are scarce. With riders
      randomised 50/50, treated riders complete 12% more trips than controls.
      What should you expect from a full launch?
    options:
      - text: Less than 12%, since treated riders took drivers from the controls
        right: true
        why: The test moved trips between arms, and a launch has no other arm to take from.
      - text: About 12%, since randomising riders removes every source of bias
        name: interference ignored
        why: It balances the riders, but one rider's treatment still affects another's trips.
      - text: About 24%, since only half of the riders had the discount in the test
        name: total for per user
        why: The 12% already compares treated riders with untreated ones.
      - text: More than 12%, since the discount also helped the control riders
        name: spillover reversed
        why: Helpful spillover would hide an effect, but here controls are hurt.
    hints:
      - What happens to a control rider when treated riders book more?
    headline: Competition for supply lowers the control, so the test overstates the launch.
    solution: |
      The comparison assumes that a rider's outcome depends only on their own arm.
      With scarce drivers, extra treated trips are partly lost control trips.

      Randomise whole cities, or switch a city between arms in blocks of time, and
      compute errors at that level. You lose precision and remove most of the bias.
    sanity: If every driver were already busy, a launch would add no trips, yet the test would still show a lift.

  - id: lift-that-fades
    title: A lift that drifts
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: effects-over-time
    kind: choice
    minutes: 1.5
    cases:
      - {which: 1, old: "+8%, +4%, +2%, +1%", new: "+1%"}
      - {which: 2, old: "−5%, −2%, +1%, +3%", new: "+3%"}
    question: |
      A menu is redesigned. For a fixed cohort of long-standing users, the lift in
      clicks in weeks one to four is {{old}}. For users who
      joined after the test began it is {{new}} throughout. All figures are precise. What is the
      best reading?
    options:
      - text: Novelty, so the four-week average overstates the lasting effect
        right: which == 1
        name: novelty and primacy swapped
        why: Novelty is an early burst of curiosity that fades.
      - text: Primacy, so the four-week average understates the lasting effect
        right: which == 2
        name: novelty and primacy swapped
        why: Primacy is an early dip while people unlearn old habits.
      - text: A weekly cycle, so the four-week average is the lasting effect
        name: trend taken for cycle
        why: Each figure covers a whole week, so weekday patterns cancel.
      - text: A changing mix of users, so the arms are no longer comparable
        name: wrong cause
        why: The cohort is fixed, so its mix has not changed.
    hints:
      - Which users can react to the change itself, rather than to the design?
    headline: Old users drift towards the lift seen in new users, which is the better guide to the long run.
    solution: |
      Only users who knew the old menu can be surprised by the new one. Their lift
      moves steadily to the {{new}} seen in newcomers, so the early weeks reflect
      {{"curiosity" if which == 1 else "old habits"}}. Forecast from the settled level, and keep a holdout to confirm it.
    sanity: A lasting effect with no learning would be flat in time since first exposure.

  - id: enough-users-by-thursday
    title: Full sample in three days
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 1
    family: effects-over-time
    kind: choice
    minutes: 1
    question: |
      A grocery site could reach a test's required sample between Monday and
      Wednesday. Weekend shoppers behave very differently. Why plan to run for
      whole weeks anyway?
    options:
      - text: The effect on weekday shoppers may not be the effect over a week
        right: true
        why: The estimate is valid only for the kind of traffic that was tested.
      - text: Over three days the arms would get different mixes of weekdays
        name: validity confused
        why: Both arms run at once, so they see the same days.
      - text: A p-value is not valid until seven days of data have been gathered
        name: rule taken as theorem
        why: It is valid for the users tested, at any planned length.
      - text: A longer run lowers the false-positive rate to below 5%
        name: power for level
        why: More data raises power. The level stays where you set it.
    hints:
      - Is the worry a biased comparison, or who is being compared?
    headline: Whole weeks make the sample look like the traffic you will launch to.
    solution: |
      Randomisation makes the arms comparable on any day. It does not make Monday's
      shoppers representative of Saturday's. If the effect varies over the week, only
      whole weeks weight each day as a launch would.
    sanity: If the effect were the same every day, three days would do.

  - id: looking-daily-and-safely
    title: A valid way to stop early
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: sequential-design
    kind: choice
    minutes: 1.5
    question: |
      A team wants to look at a test ten times and stop early for a clear result,
      while keeping false positives to 5% overall. Which plan does that?
    options:
      - text: Stop at thresholds fixed beforehand by an alpha-spending function
        right: true
        why: Alpha spending budgets the chance of a first crossing across the looks.
      - text: Stop at p < 0.05, since a real effect stays significant once it crosses
        name: repeated looks ignored
        why: Ten such looks give about 19% false positives, and real effects can dip back too.
      - text: Stop when a flat-prior posterior gives either arm a 97.5% chance of being best
        name: bayes assumed immune
        why: That is almost the same boundary as p < 0.05, with the same inflation.
      - text: Stop once p < 0.05 at two looks in a row, which rules out a fluke
        name: assumed independence
        why: Neighbouring looks share most of their data, so flukes persist.
    hints:
      - What matters is the chance of ever crossing the line when there is no effect.
    headline: Budget the error across the looks, or use a method that is valid at any time.
    solution: |
      Each look is another chance for noise to cross the line: ten equally spaced
      looks at 5% give about 19%. An alpha-spending plan makes each look stricter, so that
      the total is 5%. O'Brien–Fleming limits are severe early, and
      only a little above z = 1.96 at the end.

      If the looks cannot be planned, anytime-valid intervals allow any number of
      them, at the price of being wider.
    sanity: With unlimited looks at a fixed 5% threshold, a null test is certain to cross eventually.

  - id: win-in-one-segment
    title: It worked for tablets in Spain
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: multiple-testing
    kind: choice
    minutes: 1
    params:
      segments: [20, 30, 40]
    question: |
      A test shows no overall effect. An analyst then tries {{segments}} separate segments
      and finds p = 0.03 for tablet users in Spain, with a plausible story for
      why. What should happen next?
    options:
      - text: Treat it as a hypothesis, and test that segment on fresh data
        right: true
        why: Only data that did not suggest the idea can confirm it.
      - text: Launch to that segment, since its users were properly randomised
        name: hypothesis after the fact
        why: Randomisation does not correct for picking the best of {{segments}}.
      - text: Launch to that segment, since the story makes chance unlikely
        name: story taken as evidence
        why: A story can be found for any segment once it has won.
      - text: Confirm it with a bootstrap of that segment's data
        name: data used twice
        why: Resampling the same lucky users reproduces their luck.
    hints:
      - How many of {{segments}} segments would pass at 5% if nothing worked?
    headline: A finding picked from many is a lead, and needs a new test.
    solution: |
      With no effect anywhere, the chance that one of {{segments}} independent segments has
      p ≤ 0.03 is 1 − 0.97^{{segments}} = {{1 - 0.97^segments:.0%}}. So this is just what noise looks like.
      Name segments beforehand and correct for their number, or replicate.
    sanity: Bonferroni would demand p < {{0.05 / segments:.4f}}.

  - id: explain-designing-a-test
    title: Design a test from scratch
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 2
    family: launch-decision
    kind: explain
    minutes: 4
    question: |
      A shop wants to add one-click checkout. Talk through how you would design
      the experiment, up to the moment it starts.
    points:
      - Choose one primary metric that reflects the goal, such as net revenue per assigned user.
      - Name guardrails, such as refunds and latency, each with a margin of tolerable harm.
      - Randomise by user with a salted hash, and analyse by user.
      - Get the sample size from the smallest worthwhile effect, the variance, the level and the power.
      - Run for whole weeks, with the stopping and launch rules written down first.
      - Plan health checks, such as the sample ratio and an A/A test.
    hints:
      - Cover what you measure, whom you randomise, for how long, and how you will decide.
    headline: Fix the metric, the unit, the size and the decision rule before any data arrive.
    solution: |
      My primary metric is revenue net of refunds per assigned user, since one click
      may cause accidental orders. Refunds, complaints and latency are guardrails with
      agreed margins. I assign users by a salted hash of their ID.

      I ask what lift would pay for the feature, and size each arm at about 16σ²/δ²
      for 80% power at 5%, then round the run up to whole weeks.
      Before starting I write down when
      we stop and what result launches, and set up sample-ratio and A/A checks.
    sanity: If no possible result would change the decision, the test is not worth running.

  - id: explain-too-good-to-be-true
    title: A suspiciously large win
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: sample-ratio-mismatch
    kind: explain
    minutes: 3
    question: |
      A small change of wording shows a 25% lift in purchases, with p < 0.0001.
      Most changes on this site move purchases by under 1%. What do you check
      before you believe it?
    points:
      - An effect so far beyond the usual is more likely a fault than a discovery.
      - Test the sample ratio, and look for users lost from one arm.
      - Check that both arms log the metric alike, and look for bots and outliers.
      - Check that errors are computed on the unit that was randomised.
      - Look for pooling across a changed split, and for gaps that predate the test.
      - Rerun with a fresh randomisation.
    hints:
      - A tiny p-value makes chance a poor explanation. What does it not rule out?
    headline: A tiny p-value is no protection against bias, so audit the experiment and replicate.
    solution: |
      My prior says bug. I would test the arm sizes against the planned split, since
      a redirect or crash that drops weak buyers makes a lift. Then I would look for
      purchases logged twice, bots and a few extreme users.

      Next comes the analysis: sessions treated as independent, weeks with different
      splits pooled, or arms that differed before the start. If all is clean, I would
      rerun with a new salt.
    sanity: A logging fault gets more significant with more data, just as a real effect does.

  - id: explain-a-mixed-launch-call
    title: Significant, but should it ship
    archetype: experiment
    patterns: []
    topic: ab-testing
    difficulty: 3
    family: launch-decision
    kind: explain
    minutes: 3
    question: |
      More notifications raise weekly orders by 0.24%, with a 95% interval of
      0.10% to 0.38%. The feature needs 0.20% to cover its cost. Opt-outs from
      notifications also rose significantly. Do you launch? Explain.
    points:
      - The interval shows a gain, but not that the gain covers the cost.
      - Opt-outs are a guardrail, and their harm builds up after the test ends.
      - Check whether the lift fades with time since first exposure.
      - Put gain and harm in the same units, and weigh how reversible the launch is.
      - Make a call, such as a gentler variant or a longer test with a holdout.
    hints:
      - Compare the interval with the bar that matters, then think about next year.
    headline: Not yet, since the gain may not cover its cost and the harm is lasting.
    solution: |
      The lift is real, but the interval straddles break-even, and the best estimate
      clears it by only 0.04 points. Opt-outs are hard to reverse and cost future orders,
      while the response to extra notifications tends to fade.

      I would price an opt-out in lost orders and plot the lift by week. Unless those
      are reassuring I would not launch, and would test a lower frequency with a
      long-running holdout.
    sanity: With no cost and no harm to a guardrail, the same interval would be a clear launch.
