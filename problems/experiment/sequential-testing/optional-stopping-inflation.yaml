set: core
problems:
  - id: stopping-at-the-first-big-lead
    title: Crossing the line early
    archetype: experiment
    patterns: [symmetry]
    topic: sequential-testing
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
    general: A fair walk reaches a lead of a > 0 within n steps with probability P(Sₙ = a) + 2P(Sₙ > a), by the reflection principle.
    steps:
      - question: How many sequences of votes end with B exactly {{lead}} ahead?
        answer: level
        why: B needs {{k}} of the {{n}} votes.
      - question: How many end with B more than {{lead}} ahead?
        answer: above
        why: Add the binomial coefficients for more than {{k}} votes. All of these touched the line too.
      - question: From the first time that B is {{lead}} ahead, the lead is as likely to rise as to fall. How many sequences touch that line and end below it?
        answer: above
        why: Flipping the later votes pairs each with one that ends above it.
      - question: What is the probability that the analyst declares B better?
        kind: probability
        answer: (level + 2 * above) / 2^n
        why: Add the three groups, out of {{2^n}} sequences.

  - id: ahead-at-every-look
    title: It has been winning all week
    archetype: experiment
    patterns: [symmetry]
    topic: sequential-testing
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
    classic: Sparre Andersen's theorem
    general: For independent steps from any one symmetric continuous distribution, the first n totals are all positive with probability C(2n, n)/4ⁿ.
    steps:
      - question: |
          Write u(n) for the chance that the first n totals are all positive, so u(0) = 1 and u(1) =
          1/2. Over two days, counting the starting 0, what is the probability that the total is
          highest after day 1?
        kind: probability
        answer: 1/4
        why: It must rise and then fall, which is u(1) × u(1).
      - question: It is highest at the start if it stays negative, and at the end if the days summed backwards stay positive. The peak is somewhere, so what is u(2)?
        kind: probability
        answer: 3/8
        why: Each end has chance u(2), so 2u(2) + 1/4 = 1.
      - question: Split three days at their peak in the same way. What is u(3)?
        kind: probability
        answer: 5/16
        why: The peak is on day k with chance u(k)u(3 − k), so 2u(3) + 2u(1)u(2) = 1.
      - question: Carry on, or spot the pattern in the ratios. What is u({{days}})?
        kind: probability
        answer: comb(2 * days, days) / 4^days
        why: The ratios run 1/2, 3/4, 5/6 and so on, which gives C(2n, n)/4ⁿ.

  - id: rerun-the-near-misses
    title: One more try when it is close
    archetype: experiment
    patterns: [first-step]
    topic: sequential-testing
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
    general: Winning below α, giving up above b and rerunning between gives a false-win rate of α/(α + 1 − b).
    steps:
      - question: What is the probability that one run is "promising"?
        kind: probability
        answer: near - alpha
        why: Under the null, p is uniform.
        topic: hypothesis-testing
      - question: What is the probability that one run settles the matter, either way?
        kind: probability
        answer: alpha + 1 - near
        why: A promising run changes nothing, so only the run that settles it matters.
      - question: What is the probability of a win in the end?
        kind: probability
        answer: alpha / (alpha + 1 - near)
        why: It is the wins' share of the runs that settle it.

  - id: two-looks-correlation
    title: How alike two looks are
    archetype: experiment
    patterns: []
    topic: sequential-testing
    difficulty: 2
    family: optional-stopping-inflation
    kind: number
    cases:
      - {early: 1, late: 4}
      - {early: 4, late: 9}
      - {early: 9, late: 16}
      - {early: 7, late: 14}
      - {early: 4, late: 25}
      - {early: 16, late: 25}
    question: |
      An A/A test enrols the same number of new, independent users every day, and the metric's
      variance is known. You compute the z statistic on all the data so far after day {{early}},
      and again after day {{late}}. What is the correlation between the two z statistics?
    answer: sqrt(early / late)
    model: |
      days = normal(size=late)
      return sum(days[:early]) / sqrt(early), sum(days) / sqrt(late)
    report: correlation
    traps:
      - answer: early / late
        name: covariance for correlation
        why: That is the share of the data in common, which is the squared correlation.
      - answer: 0
        name: assumed independence
        why: The second look contains all the data of the first.
    hints:
      - Write each z as a sum of daily terms, divided by the root of their number.
      - Only the days in both sums add to the covariance.
    headline: It is the root of the share of data in common, {{answer}}.
    solution: |
      Give each day's difference variance 1. The two running totals have variances {{early}} and
      {{late}}, and their covariance is {{early}}, from the days that they share.

      The correlation is {{early}}/√({{early}} × {{late}}) = {{answer}}. So a second look adds
      false positives, but fewer than an independent test would.
    sanity: Two looks a moment apart would have a correlation near 1.
    general: Looks after m and n observations, with m ≤ n, have correlation √(m/n).

  - id: explain-why-not-stop-now
    title: It is significant today
    archetype: experiment
    patterns: []
    topic: sequential-testing
    difficulty: 2
    family: optional-stopping-inflation
    kind: explain
    minutes: 3
    question: |
      A manager has checked a two-week test every morning. On day 5 it shows p = 0.04, and she
      wants to stop and launch. "The data are the same whether I looked or not," she says. What do
      you tell her?
    points:
      - The 5% promise is for one look, at a time fixed beforehand.
      - The p-value wanders, and stopping at its first dip gives luck many chances.
      - Daily looks for two weeks raise false positives to about 20%.
      - An estimate that triggers an early stop is too large on average.
      - Finish this test as planned, and use a sequential boundary next time.
    hints:
      - Would she have stopped on day 5 if p had been 0.4?
    headline: Looking is harmless, but stopping when the result is good changes how often you are fooled.
    solution: |
      The data are the same, but the rule is not. You would have gone on after a bad morning and
      stopped after a good one. A useless change gets fourteen tries under that rule, and more
      than one in five would pass at some point.

      To cross the line so early, the lift also had to look large, so it will probably shrink.
      Five days do not even cover a week. Let us finish, stopping only for clear harm. Next time
      we can set stricter early thresholds in advance, and then stopping early is fine.
    sanity: If you may stop whenever you are ahead, you can usually leave a fair coin game as a winner.
