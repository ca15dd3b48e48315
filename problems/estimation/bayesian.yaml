set: core
problems:
  - id: penalty-taker-posterior-mean
    title: Updating a Beta prior
    archetype: estimation
    patterns: [bayes]
    topic: bayesian
    difficulty: 1
    family: beta-binomial
    kind: probability
    params:
      a: [2, 3, 6]
      b: [2, 4]
      n: [5, 6, 8]
      k: [2, 4, 5]
    let:
      s: a + k
      f: b + n - k
    where: k < n and abs(k / n * (s + f) / s - 1) > 0.05 and (s == f or abs((s - 1) / (s + f - 2) * (s + f) / s - 1) > 0.03) and k / n != (s - 1) / (s + f - 2)
    question: |
      A player's chance p of scoring a penalty has a Beta({{a}}, {{b}}) prior. Given p,
      kicks are independent. She scores {{k}} of {{n}}. What is the posterior mean
      of p?
    answer: s / (s + f)
    model: |
      p = beta(a, b)
      given(binomial(n, p) == k)
      return p
    known:
      - {params: {a: 2, b: 2, k: 0, n: 0}, answer: 1/2}
      - {params: {a: 2, b: 2, k: 7, n: 10}, answer: 9/14}
      - {params: {a: 27, b: 73, k: 9, n: 20}, answer: 3/10}
      - {params: {a: 27, b: 73, k: 60, n: 200}, answer: 29/100}
    traps:
      - answer: k / n
        name: prior ignored
        why: That is her raw record. The prior counts as {{a + b}} more kicks.
      - answer: (s - 1) / (s + f - 2)
        name: mode for mean
        why: That is the posterior's peak.
    cue: A prior and some data are given, and you are asked about the belief that results.
    hints:
      - Prior times likelihood is another Beta density.
      - Add the goals to the first parameter and the misses to the second.
    headline: The posterior is Beta({{s}}, {{f}}), with mean {{answer}}.
    solution: |
      Each goal multiplies the density by p and each miss by 1 − p, so
      Beta({{a}}, {{b}}) becomes Beta({{a}} + {{k}}, {{b}} + {{n - k}}).

      Its mean is {{s}}/({{s}} + {{f}}) = {{answer}}: a weighted average, with weight {{n}}/{{s + f}} on her
      record and the rest on the prior mean.
    sanity: It lies between the prior mean, {{a / (a + b)}}, and her record, {{k / n}}.
    follow_up: penalty-taker-next-kicks

  - id: penalty-taker-next-kicks
    title: Predicting a run under uncertainty
    archetype: estimation
    patterns: [bayes]
    topic: bayesian
    difficulty: 3
    family: posterior-prediction
    kind: probability
    params:
      a: [2, 3, 6]
      b: [2, 4]
      n: [5, 6, 8]
      k: [2, 4, 5]
      m: [3, 4]
    let:
      s: a + k
      f: b + n - k
      run: prod((s + i) / (s + f + i) for i in range(m))
    where: k < n and run > 0.1 and abs((k / n)^m / run - 1) > 0.04 and k / n != a / (a + b)
    question: |
      A player's chance p of scoring a penalty has a Beta({{a}}, {{b}}) prior. Given p,
      kicks are independent. She scores {{k}} of {{n}}. What is the probability that
      she scores all of her next {{m}}?
    answer: run
    model: |
      p = beta(a, b)
      given(binomial(n, p) == k)
      return binomial(m, p) == m
    traps:
      - answer: (s / (s + f))^m
        name: mean inside function
        why: That treats the posterior mean as the known rate. Each goal makes the next more likely.
      - answer: (k / n)^m
        name: prior ignored
        why: That treats her raw record as the known rate.
    cue: The rate is unknown, so each kick is evidence about the next.
    hints:
      - The chance of scoring the next kick is the posterior mean.
      - Suppose that she scores it. Update again before the one after.
    headline: Multiply the posterior means, updating after each imagined goal, to get {{answer}}.
    solution: |
      The posterior is Beta({{s}}, {{f}}), so the next kick scores with probability
      {{s}}/{{s + f}}. If it does, the posterior is Beta({{s + 1}}, {{f}}), and the one after scores
      with probability {{s + 1}}/{{s + f + 1}}.

      Carrying on to {{s + m - 1}}/{{s + f + m - 1}} and multiplying the {{m}} factors gives {{answer}}.
    sanity: This is the posterior mean of p^{{m}}, so by Jensen's inequality it exceeds ({{s / (s + f)}})^{{m}} = {{(s / (s + f))^m:.4f}}.

  - id: perfect-record-beats-rival
    title: The chance that B is really better
    archetype: estimation
    patterns: [bayes]
    topic: bayesian
    difficulty: 4
    family: comparing-posteriors
    kind: probability
    cases:
      - {na: 2, ka: 1}
      - {na: 3, ka: 1}
      - {na: 3, ka: 2}
      - {na: 4, ka: 2}
      - {na: 4, ka: 3}
    params:
      nb: [1, 2]
      kb: [1, 2]
    where: kb == nb
    question: |
      Sales scripts A and B have unknown success rates, with independent priors
      uniform on (0, 1). Calls are independent given the rates. A succeeds on
      {{ka}} of {{na}} calls, and B on {{kb}} of {{nb}}. What is the posterior probability that
      B has the higher rate?
    answer: beta_beats_beta(kb + 1, nb - kb + 1, ka + 1, na - ka + 1)
    model: |
      a = uniform()
      b = uniform()
      given(binomial(na, a) == ka and binomial(nb, b) == kb)
      return b > a
    known:
      - params: {na: 200, ka: 40, nb: 200, kb: 52}
        answer: 0.922206260423
    traps:
      - answer: 1 - ((ka + 1) / (na + 2))^(nb + 1)
        name: mean inside function
        why: That fixes A's rate at its posterior mean. A's rate is uncertain too.
      - answer: beta_beats_beta(ka + 1, na - ka + 1, kb + 1, 1)
        name: complement forgotten
        why: That is the chance that A has the higher rate.
    cue: Each rate has a prior and a record, and the question is about the rates given the records.
    hints:
      - Find both posteriors. B's has a very simple CDF.
      - B's rate is below x with probability x^{{nb + 1}}. Average that over A's posterior.
    headline: B loses with probability E[A^{{nb + 1}}], a Beta moment, so it wins with probability {{answer}}.
    solution: |
      The posteriors are Beta({{ka + 1}}, {{na - ka + 1}}) for A and Beta({{nb + 1}}, 1) for B. The second has
      CDF x^{{nb + 1}}, so P(B < A) = E[A^{{nb + 1}}].

      That moment is a product of {{nb + 1}} fractions, from {{ka + 1}}/{{na + 2}} up to {{ka + nb + 1}}/{{na + nb + 2}}, with top
      and bottom rising by 1 each time. It equals {{1 - answer}}, so B is better with
      probability {{answer}}.
    sanity: With no calls at all, the same method gives 1 − E[A] = 1/2. A perfect but short record is far from proof.
    follow_up: perfect-record-expected-loss

  - id: perfect-record-expected-loss
    title: The expected cost of choosing now
    archetype: estimation
    patterns: [bayes]
    topic: bayesian
    difficulty: 5
    family: comparing-posteriors
    kind: number
    cases:
      - {na: 2, ka: 1}
      - {na: 3, ka: 1}
      - {na: 3, ka: 2}
      - {na: 4, ka: 2}
      - {na: 4, ka: 3}
    params:
      nb: [1, 2]
    let:
      moment: prod((ka + 1 + i) / (na + 2 + i) for i in range(nb + 2))
    where: moment / (nb + 2) > 0.03
    question: |
      Sales scripts A and B have unknown success rates, with independent priors
      uniform on (0, 1). Calls are independent given the rates. A succeeds on
      {{ka}} of {{na}} calls, and B on {{nb}} of {{nb}}. You adopt B. Your loss is A's rate less
      B's if that is positive, and 0 otherwise. What is your posterior expected
      loss, with rates measured from 0 to 1?
    answer: moment / (nb + 2)
    model: |
      # The rates are independent, so each is redrawn until it yields its record.
      a = uniform()
      while binomial(na, a) != ka:
          a = uniform()
      b = uniform()
      while binomial(nb, b) != nb:
          b = uniform()
      return max(a - b, 0)
    traps:
      - answer: max((ka + 1) / (na + 2) - (nb + 1) / (nb + 2), 0)
        name: mean inside function
        why: That compares the posterior means. A may still be better, and that possibility has a cost.
      - answer: beta_beats_beta(ka + 1, na - ka + 1, nb + 1, 1)
        name: chance for expected loss
        why: That is the chance of any loss, without regard to its size.
    cue: Each rate has a prior and a record, and the loss must be averaged over what is still plausible.
    hints:
      - Fix A's rate at x, and find the expected loss over B's posterior.
      - The mean of max(x − B, 0) is the integral of B's CDF from 0 to x.
      - What remains is a moment of a Beta distribution.
    headline: Integrating B's CDF leaves E[A^{{nb + 2}}]/{{nb + 2}}, which is {{answer}}.
    solution: |
      The posteriors are Beta({{ka + 1}}, {{na - ka + 1}}) for A and Beta({{nb + 1}}, 1) for B, whose CDF is
      t^{{nb + 1}}.

      If A's rate is x, the loss is the length of the set of t with B < t < x. Its
      mean is the integral of t^{{nb + 1}} from 0 to x, or x^{{nb + 2}}/{{nb + 2}}.

      E[A^{{nb + 2}}] is the product of the {{nb + 2}} fractions from {{ka + 1}}/{{na + 2}} up to {{ka + nb + 2}}/{{na + nb + 3}}, top
      and bottom rising by 1, which is {{moment}}. Dividing by {{nb + 2}} gives {{answer}}.
    sanity: With no calls, the method gives E[A²]/2 = 1/6, half the mean gap between two uniform numbers.

  - id: posterior-majority-support
    title: Is it really a majority?
    archetype: estimation
    patterns: [bayes, symmetry]
    topic: bayesian
    difficulty: 4
    family: beta-binomial
    kind: probability
    params:
      n: 4..7
      k: 2..5
    let:
      ways: sum(comb(n + 1, j) for j in range(k + 1))
    where: k < n and 2 * k != n and abs(ways / 2^(n + 1) * n / k - 1) > 0.035
    question: |
      The share p of a huge electorate who back a measure has a prior uniform
      on (0, 1). You ask {{n}} voters chosen independently at random, and {{k}} back
      it. What is the posterior probability that p is above 1/2?
    answer: ways / 2^(n + 1)
    model: |
      p = uniform()
      given(binomial(n, p) == k)
      return p > 1/2
    traps:
      - answer: (k + 1) / (n + 2)
        name: mean for tail
        why: That is the posterior mean, the chance that the next voter backs it.
      - answer: binomial_cdf(k - 1, n, 1/2)
        name: p-value misread
        why: That is one minus a one-sided p-value, which is not a probability about p.
    cue: You have a prior for the share and a sample, and are asked about the share given the sample.
    hints:
      - The posterior is a Beta distribution. You can integrate it, or recognise it as an order statistic.
      - Give each voter a uniform number, and let them back the measure if it is below p. Where does p rank among all {{n + 1}} numbers?
    headline: The share is number {{k + 1}} in order among {{n + 1}} uniforms, so it exceeds 1/2 with probability {{answer}}.
    solution: |
      Give each voter a uniform number; they back the measure if it is below p.
      With p itself, that makes {{n + 1}} interchangeable uniforms, and the data say
      that p is number {{k + 1}} from the bottom. So the posterior, Beta({{k + 1}}, {{n - k + 1}}), is
      the distribution of that order statistic.

      It exceeds 1/2 when at most {{k}} of the {{n + 1}} numbers fall below 1/2. That is the
      chance of at most {{k}} heads in {{n + 1}} fair tosses. Of the {{2^(n + 1)}} sequences, {{ways}}
      qualify, giving {{answer}}.
    sanity: An evenly split sample gives 1/2, and a sample of one voter, who backs it, gives 3/4.

  - id: fair-or-unknown-coin
    title: Fair, or biased by an unknown amount?
    archetype: estimation
    patterns: [bayes, symmetry]
    topic: bayesian
    difficulty: 4
    minutes: 4
    family: comparing-posteriors
    kind: probability
    params:
      prior: [1/2, 2/3, 3/4]
      n: [6, 8]
      k: [4, 5, 6, 7]
    let:
      fair: comb(n, k) / 2^n
    where: n / 2 < k < n and abs(fair * (n + 1) - 1) > 0.14
    question: |
      With probability {{prior}}, a token is exactly fair. Otherwise its chance of
      heads was drawn once, uniformly from (0, 1). You toss it {{n}} times and get
      {{k}} heads. What is the probability that it is the fair kind?
    answer: prior * fair / (prior * fair + (1 - prior) / (n + 1))
    model: |
      is_fair = flip(prior)
      p = 1/2 if is_fair else uniform()
      given(binomial(n, p) == k)
      return is_fair
    traps:
      - answer: prior * fair / (prior * fair + (1 - prior) * binomial_pmf(k, n, k / n))
        name: best fit for average
        why: That gives the biased token the rate that fits best. Its likelihood must be averaged over all rates.
      - answer: fair
        name: conditional reversed
        why: That is the chance of the data given a fair token.
    cue: There are two explanations with prior chances, and data to weigh them by.
    hints:
      - You need the chance of {{k}} heads under each explanation.
      - With a uniform chance of heads, is any count of heads more likely than another?
    headline: Weigh the fair token's {{fair}} against the unknown one's 1/{{n + 1}}, which with the prior gives {{answer}}.
    solution: |
      A fair token gives {{k}} heads with probability C({{n}}, {{k}})/{{2^n}} = {{fair}}.

      For the other kind, think of each toss as a uniform number that gives heads
      when below p. The count is the number of them below p, and p is equally
      likely to take any rank among the {{n + 1}} numbers. Each count has chance 1/{{n + 1}}.

      The Bayes factor for fairness is {{fair * (n + 1)}}. The prior odds of {{prior / (1 - prior)}} become
      {{prior / (1 - prior) * fair * (n + 1)}}, a probability of {{answer}}.
    sanity: A near-even split favours the fair token, although the other could fit it too. A vague hypothesis pays for its spread.

  - id: quiet-week-after-outages
    title: Predicting with an uncertain rate
    archetype: estimation
    patterns: [bayes]
    topic: bayesian
    difficulty: 4
    family: posterior-prediction
    kind: probability
    params:
      mu: [1, 1/2]
      weeks: [2, 3, 4]
      k: [2, 3]
      ahead: [2, 3]
    let:
      b: 1 / mu + weeks
    where: (b / (b + ahead))^(k + 1) > 0.15
    question: |
      Outages follow a Poisson process. Its rate, in outages a week, is fixed
      but unknown, with an exponential prior of mean {{mu}}. You see {{k}} outages in
      {{weeks}} weeks. What is the probability of none in the next {{ahead}} weeks?
    answer: (b / (b + ahead))^(k + 1)
    model: |
      rate = exponential(1 / mu)
      given(poisson(rate * weeks) == k)
      return poisson(rate * ahead) == 0
    traps:
      - answer: exp(-ahead * (k + 1) / b)
        name: mean inside function
        why: That treats the posterior mean as the known rate. The chance of a low rate makes silence likelier.
      - answer: (b / (b + ahead))^k
        name: off by one
        why: The exponential prior is a gamma of shape 1, so the posterior's shape is {{k + 1}}.
    cue: The rate has a prior, and the past count is evidence about it.
    hints:
      - Multiply the prior by the Poisson likelihood. Which family results?
      - Average exp(−{{ahead}}λ) over a gamma posterior. The integral of λ^k exp(−cλ) is k!/c^(k + 1).
    headline: The posterior is a gamma of shape {{k + 1}} and rate {{b}}, over which silence averages {{answer}}.
    solution: |
      The prior is proportional to exp(−λ/m) with m = {{mu}}, and the likelihood to
      λ^{{k}} exp(−{{weeks}}λ). The posterior is proportional to λ^{{k}} exp(−{{b}}λ), a gamma.

      Silence has probability exp(−{{ahead}}λ). Averaging it gives the integral of
      λ^{{k}} exp(−{{b + ahead}}λ) over that of λ^{{k}} exp(−{{b}}λ), which is
      ({{b}}/{{b + ahead}})^{{k + 1}} = {{answer}}.
    sanity: By Jensen's inequality it exceeds {{exp(-ahead * (k + 1) / b):.4f}}, the chance at the posterior mean rate.

  - id: shrink-a-store-score
    title: Shrinking with a prior taken from the crowd
    archetype: estimation
    patterns: [bayes]
    topic: bayesian
    difficulty: 3
    family: empirical-bayes
    kind: number
    params:
      spread: [10, 15]
      noise: [5, 6, 8, 9, 12]
      seen: [12, 15, 20]
    let:
      signal: spread^2 - noise^2
      keep: signal / spread^2
    where: 0.3 < keep < 0.7 and seen <= 1.5 * spread
    question: |
      Each of very many shops is audited once. A score is the shop's true
      quality plus an independent normal error of mean 0 and standard deviation
      {{noise}}. Qualities are normal too. The scores have mean 0 and standard
      deviation {{spread}}. What is the expected true quality of a shop that scored {{seen}}?
    answer: keep * seen
    model: |
      quality = normal(0, sqrt(signal))
      score = quality + normal(0, noise)
      # A narrow window stands in for the exact score.
      given(abs(score - seen) < 0.6)
      return quality
    traps:
      - answer: seen
        name: prior ignored
        why: A high score is partly luck, so the best guess is nearer the mean.
      - answer: seen * spread^2 / (spread^2 + noise^2)
        name: noise counted twice
        why: That takes {{spread}} for the spread of true quality. The scores' spread already includes the noise.
    cue: You see a noisy score and want the quality behind it, with the other shops supplying a prior.
    hints:
      - How much of the variance of the scores is real?
      - If a share of the variance is real, expect the same share of a score's distance from the mean to be real.
    headline: Real differences are {{keep:%}} of the variance, so keep that much of the score, {{answer:decimal}}.
    solution: |
      Variances add, so true quality has variance {{spread^2}} − {{noise^2}} = {{signal}}. This gives a
      normal prior with mean 0, estimated from the data: empirical Bayes.

      The posterior mean weights the score and the prior mean by their precisions,
      1/{{noise^2}} and 1/{{signal}}. The score's share is {{signal}}/{{spread^2}}, so the estimate is
      {{keep:decimal}} × {{seen}} = {{answer:decimal}}.
    sanity: A noiseless audit would leave {{seen}}. If noise explained all the spread, every shop would be estimated at 0.

  - id: fit-a-prior-to-sellers
    title: How strong a prior the crowd supports
    archetype: estimation
    patterns: [bayes]
    topic: bayesian
    difficulty: 5
    family: empirical-bayes
    kind: probability
    cases:
      - {n: 5, m: 0.5, v: 0.1}
      - {n: 6, m: 0.5, v: 0.125}
      - {n: 4, m: 0.4, v: 0.12}
      - {n: 6, m: 0.4, v: 0.08}
      - {n: 4, m: 0.6, v: 0.09}
      - {n: 5, m: 0.6, v: 0.08}
    params:
      misses: [0, 1]
    let:
      k: n - misses
      real: (n * v - m * (1 - m)) / (n - 1)
      strength: m * (1 - m) / real - 1
      naive: m * (1 - m) / v - 1
    where: abs((naive * m + k) / (naive + n) * (strength + n) / (strength * m + k) - 1) > 0.03
    question: |
      Each of very many sellers has shipped {{n}} orders. A seller's orders are on
      time independently, at that seller's own rate, and the rates follow a
      Beta distribution. Across sellers, the observed on-time shares have mean
      {{m}} and variance {{v}}. One seller had {{k}} of {{n}} on time. What is the probability
      that this seller's next order is on time?
    answer: (strength * m + k) / (strength + n)
    model: |
      rate = beta(strength * m, strength * (1 - m))
      given(binomial(n, rate) == k)
      return flip(rate)
    known:
      - params: {n: 5, m: 0.5, v: 0.1, misses: 0}
        answer: 0.812500
      - params: {n: 6, m: 0.4, v: 0.08, misses: 1}
        answer: 0.660000
    traps:
      - answer: (naive * m + k) / (naive + n)
        name: noise counted as signal
        why: That takes {{v}} for the variance of the true rates. Part of it is sampling noise.
      - answer: k / n
        name: prior ignored
        why: That is the raw record, which {{n}} orders cannot pin down.
    cue: The other sellers supply a prior, which this seller's record then updates.
    hints:
      - The observed shares vary for two reasons. Separate them with the law of total variance.
      - If the rates have mean m and variance τ², the shares have variance τ² + (m(1 − m) − τ²)/n.
      - A Beta(a, b) distribution with mean m has variance m(1 − m)/(a + b + 1).
    headline: Net of sampling noise, the spread implies a prior worth {{strength:decimal}} orders, which gives {{answer}}.
    solution: |
      Let the rates have variance τ². Sampling adds the mean of p(1 − p)/{{n}}, so
      {{v}} = τ² + ({{m * (1 - m):decimal}} − τ²)/{{n}}, and τ² = {{real:decimal}}.

      For a Beta prior, τ² = {{m * (1 - m):decimal}}/(a + b + 1). So a + b = {{strength:decimal}}, and
      a = {{m}} × {{strength:decimal}} = {{strength * m:decimal}}.

      The next order is on time with the posterior mean,
      ({{strength * m:decimal}} + {{k}})/({{strength:decimal}} + {{n}}) = {{answer}}.
    sanity: A variance of only {{m * (1 - m) / n:decimal}} would be pure sampling noise, and every seller would be estimated at {{m}}.

  - id: stop-when-convinced-false-wins
    title: Sampling until you are convinced
    archetype: estimation
    patterns: [martingale, bayes, first-step]
    topic: bayesian
    difficulty: 5
    minutes: 6
    family: belief-as-martingale
    kind: probability
    cases:
      - {good: 2/3, ratio: 2, up: 2}
      - {good: 2/3, ratio: 2, up: 3}
      - {good: 3/4, ratio: 3, up: 2}
      - {good: 3/5, ratio: 3/2, up: 3}
    params:
      down: 1..3
    let:
      high: ratio^up
      low: 1 / ratio^down
      accept: high / (1 + high)
      reject: low / (1 + low)
    where: up != down
    question: |
      A supplier is good or bad, with equal prior probability. Parts pass a
      test independently, with probability {{good}} from a good supplier and {{1 - good:fraction}}
      from a bad one. You test parts one at a time. You sign as soon as your
      posterior probability of "good" reaches {{accept:fraction}}, and walk away as soon as it
      falls to {{reject:fraction}}. If the supplier is in fact bad, what is the probability
      that you sign?
    answer: (1 - low) / (high - low)
    model: |
      belief = 1/2
      # The margin guards the thresholds against rounding.
      while reject + 0.001 < belief < accept - 0.001:
          like = good if flip(1 - good) else 1 - good
          belief = belief * like / (belief * like + (1 - belief) * (1 - like))
      return belief > 1/2
    traps:
      - answer: 1 - accept
        name: conditional reversed
        why: That is the chance that the supplier is bad given that you sign.
      - answer: (1/2 - reject) / (accept - reject)
        name: condition ignored
        why: That is the chance of signing before you know which kind of supplier it is.
    cue: You stop when a running belief hits one of two barriers, and beliefs are fair games.
    hints:
      - Track the odds on "good". What does each test do to them?
      - If the supplier is bad, by what factor are the odds multiplied on average at each test?
      - The odds end at exactly {{high}} or {{low}}, and their mean is unchanged.
    headline: Under a bad supplier the odds are a martingale from 1, stopped at {{high}} or {{low}}, so you sign with probability {{answer}}.
    solution: |
      A pass multiplies the odds on "good" by {{ratio}} and a failure divides them by
      {{ratio}}. They start at 1 and stop at exactly {{high}} or {{low}}.

      With a bad supplier, the mean multiplier is
      {{1 - good}} × {{ratio}} + {{good:fraction}} × {{1 / ratio}} = 1. So the odds are a bounded martingale,
      and their mean at the stop is still 1.

      If you sign with probability q, then q × {{high}} + (1 − q) × {{low}} = 1, so q = {{answer}}.
    sanity: Even if you never walked away, a bad supplier would win you over with probability only {{1 / high}}.

  - id: credible-interval-statement
    title: What a credible interval lets you say
    archetype: estimation
    patterns: []
    topic: bayesian
    difficulty: 2
    family: reading-an-interval
    kind: choice
    minutes: 1
    params:
      lo: [2, 3, 5]
      hi: [8, 9]
    question: |
      An analyst reports a 95% credible interval of {{lo}}% to {{hi}}% for a churn rate.
      Which statement follows from that?
    options:
      - text: Given the prior, model and data, the rate is 95% likely to be in the range
        right: true
        why: A credible interval holds 95% of the posterior.
      - text: Whatever the true rate, 95% of intervals built in this way would contain it
        name: credibility for confidence
        why: That is a confidence interval's promise. At a rate that the prior dislikes, coverage can be far lower.
      - text: Anyone who saw the same data should put 95% on the same range
        name: prior ignored
        why: Someone with another prior would have another posterior.
      - text: Next month's observed churn is 95% likely to be in the range
        name: prediction for confidence
        why: An observed share adds sampling noise to the uncertainty about the rate.
    hints:
      - In a posterior, what is treated as uncertain, and what is held fixed?
    headline: A credible interval is a probability about the parameter, bought with a prior.
    solution: |
      A Bayesian holds the data fixed and puts probabilities on the rate. A
      frequentist holds the rate fixed and puts probabilities on the data, and so
      on the interval.

      Credible intervals cover 95% of the time on average over rates drawn from the
      prior, but not at each rate. With plenty of data and a smooth prior, the two
      kinds of interval nearly coincide.
    sanity: With no data, a credible interval is just the prior's, and it never covers a true rate that lies outside it.

  - id: pick-the-conjugate-prior
    title: A prior that keeps its shape
    archetype: estimation
    patterns: []
    topic: bayesian
    difficulty: 2
    family: conjugate-priors
    kind: choice
    minutes: 1
    cases:
      - {data: Poisson counts of daily orders, unknown: their rate, best: gamma, shape: λ^k exp(−cλ)}
      - {data: exponential gaps between orders, unknown: their rate, best: gamma, shape: λ^k exp(−cλ)}
      - {data: normal errors with mean 0, unknown: one over their variance, best: gamma, shape: λ^k exp(−cλ)}
      - {data: geometric counts of calls until a sale, unknown: the chance of a sale, best: Beta, shape: p^s (1 − p)^f}
      - {data: binomial counts of faulty parts, unknown: the chance of a fault, best: Beta, shape: p^s (1 − p)^f}
      - {data: normal readings of known variance, unknown: their mean, best: normal, shape: exp(−c(μ − m)²)}
    question: |
      Your data are {{data}}. You want a prior for
      {{unknown}} such that the posterior stays in the same family. Which
      family does that?
    options:
      - text: Gamma
        right: best == "gamma"
        name: wrong conjugate family
        why: It matches a likelihood of the form λ^k exp(−cλ).
      - text: Beta
        right: best == "Beta"
        name: wrong conjugate family
        why: It matches a likelihood of the form p^s (1 − p)^f.
      - text: Normal
        right: best == "normal"
        name: wrong conjugate family
        why: It matches a likelihood whose log is a quadratic in the parameter.
      - text: Log-normal
        name: wrong conjugate family
        why: It keeps a parameter positive, but matches only a likelihood whose log is a quadratic in the parameter's log.
    hints:
      - Write the likelihood as a function of the unknown, dropping constants. Which density looks like that?
    headline: The conjugate prior has the same form as the likelihood, so here it is {{best}}.
    solution: |
      As a function of the unknown, the likelihood has the form {{shape}}.
      A {{best}} density has that form too, and multiplying the two only changes
      the constants.

      Updating then takes a few running totals. That is a convenience, and no
      evidence that the prior is right.
    sanity: The prior is a distribution for the parameter, so it need not be in the same family as the data.

  - id: pseudo-counts-mean-or-mode
    title: How many imaginary trials?
    archetype: estimation
    patterns: []
    topic: bayesian
    difficulty: 2
    family: beta-binomial
    kind: choice
    minutes: 1.5
    cases:
      - {summary: mean}
      - {summary: mode}
    params:
      a: [3, 4, 5]
      b: [9, 12, 20]
    question: |
      A conversion rate has a Beta({{a}}, {{b}}) prior. You want to get the posterior
      {{summary}} by adding imaginary visitors to the data and taking the plain share
      who convert. What should you add?
    options:
      - text: "{{a}} conversions among {{a + b}} visitors"
        right: summary == "mean"
        name: mean for mode
        why: Adding a successes and b failures gives the posterior mean.
      - text: "{{a - 1}} conversions among {{a + b - 2}} visitors"
        right: summary == "mode"
        name: mode for mean
        why: Adding a − 1 successes and b − 1 failures gives the posterior mode.
      - text: "{{a}} conversions among {{b}} visitors"
        name: wrong denominator
        why: The second parameter counts failures, not trials.
      - text: "{{a + 1}} conversions among {{a + b + 2}} visitors"
        name: off by one
        why: That applies add-one smoothing on top of a prior that has already been counted.
    hints:
      - Try the flat prior, Beta(1, 1). What are the posterior mean and mode after k conversions in n?
    headline: The mean adds a and b to the counts, and the mode adds one fewer of each.
    solution: |
      After k conversions in n, the posterior is Beta({{a}} + k, {{b}} + n − k). Its mean
      is (k + {{a}})/(n + {{a + b}}) and its mode is (k + {{a - 1}})/(n + {{a + b - 2}}).

      Both readings of "pseudo-counts" are in use, so say which you mean.
    sanity: A flat prior adds nothing for the mode, which is k/n, and one of each for the mean, which is Laplace's rule.

  - id: bayesian-daily-peeking
    title: Does a posterior mind peeking?
    archetype: estimation
    patterns: []
    topic: bayesian
    difficulty: 3
    family: belief-as-martingale
    kind: choice
    minutes: 1.5
    params:
      looks: [20, 30, 40]
    question: |
      A team checks an A/B test daily for up to {{looks}} days, with flat priors, and
      ships B as soon as the posterior probability that B beats A passes 95%. They run
      many tests in which A and B are really identical. What happens?
    options:
      - text: B ships in far more than 5% of them, though each posterior is computed correctly
        right: true
        why: Every look is another chance to cross the line, and a posterior promises no error rate at a fixed truth.
      - text: B ships in about 5% of them, since posteriors are unaffected by the stopping rule
        name: peeking ignored
        why: The posterior's formula is unaffected, but how often it crosses a line is not.
      - text: B ships in far more than 5% of them, as the likelihood needs a term for the looks
        name: stopping rule misread
        why: A rule that depends only on the data seen cancels from Bayes' rule. No term is missing.
      - text: B ships in far fewer than 5% of them, since the posterior settles at 50%
        name: convergence assumed
        why: With identical arms it keeps wandering, and is roughly uniform at any one look.
    hints:
      - With flat priors, how does the posterior probability relate to a one-sided p-value?
    headline: The posterior stays valid under its prior, but the rate of false wins is not controlled.
    solution: |
      With flat priors and plenty of data, "posterior above 95%" is almost the same
      event as "one-sided p below 5%". One look gives 5% false wins, and 20 looks
      give about 21%.

      Bayes' rule is not at fault. If true effects really were drawn from the
      prior, at least 95% of shipped variants would be better, however the team
      stopped. But a flat prior says that near-identical arms are rare. A realistic
      prior, or a sequential boundary, is the remedy.
    sanity: The first look alone ships B about 5% of the time, and later looks can only add to that.

  - id: explain-thompson-sampling
    title: Thompson sampling in the wild
    archetype: estimation
    patterns: []
    topic: bayesian
    difficulty: 3
    family: comparing-posteriors
    kind: explain
    minutes: 4
    question: |
      You use Thompson sampling to choose which of several offers each visitor
      sees. Explain how it works and why it explores. What goes wrong if
      purchases arrive days later, or if tastes drift?
    points:
      - Keep a posterior for each offer, draw once from each, and show the offer with the highest draw.
      - Each offer is shown with the probability that it is best, so uncertain ones still get traffic.
      - Counting pending purchases as failures penalises recently shown offers; wait for them or model the delay.
      - Under drift, old data make the posteriors too sure; discount them or use a window.
      - Adaptive traffic biases raw averages, so keep a fixed random share if you need clean estimates.
    hints:
      - When does an offer with a lower mean produce the highest draw?
    headline: Act as if one draw from the posterior were true, and keep that posterior honest about delay and age.
    solution: |
      Give each offer a Beta posterior. For each visitor, draw a rate from each,
      show the highest and update that offer. A wide posterior sometimes draws
      high, so exploration comes free and fades as evidence builds.

      With delay, an offer shown a lot lately has many purchases still to come,
      and looks poor if these count as failures. Update on matured visits only,
      or weight each by the chance that its purchase would have arrived.

      With drift, a narrow posterior locks in yesterday's winner, so decay the
      counts. And since an unlucky offer gets little traffic with which to
      recover, raw averages are biased low.
    sanity: Identical posteriors split the traffic evenly, and a certain winner gets all of it.

  - id: what-stein-guarantees
    title: What shrinkage guarantees
    archetype: estimation
    patterns: []
    topic: bayesian
    difficulty: 3
    family: empirical-bayes
    kind: choice
    minutes: 2
    params:
      n: [8, 10, 20]
    question: |
      You have one independent normal measurement, of known and equal variance,
      for each of {{n}} unknown means. You replace the raw measurements by
      James–Stein estimates, which shrink them all towards zero. What is
      guaranteed?
    options:
      - text: Lower expected total squared error, whatever the true means are
        right: true
        why: This is Stein's result, and it holds for three or more means.
      - text: Lower expected squared error for each mean taken separately
        name: total for individual
        why: One mean far from zero among many near it can be estimated much worse.
      - text: Lower expected total squared error, but only if the means are related
        name: prior assumed necessary
        why: No prior or relationship is assumed. Means near the target only make the gain larger.
      - text: Lower total squared error on every data set that could occur
        name: average for always
        why: The gain is in expectation. If the measurements happen to be exact, shrinking hurts.
    hints:
      - Is the claim about each estimate or their total? About each data set or the average?
    headline: With three or more means, shrinking lowers the expected total squared error, though single estimates can suffer.
    solution: |
      Noise makes the vector of measurements too long: its expected squared length
      is the truth's plus {{n}}σ². James–Stein multiplies it by 1 − {{n - 2}}σ²/S, where S is
      the sum of the squared measurements.

      That is an empirical Bayes rule, yet the expected total error is below {{n}}σ² for
      every fixed set of means. The gain is pooled, and an unusual mean may pay
      for it.
    sanity: If every mean is zero, the expected total error falls from {{n}}σ² to 2σ². If the means are huge, almost nothing is shrunk.
