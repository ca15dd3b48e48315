set: core
problems:
  - id: perfect-record-beats-rival
    title: The chance that B is really better
    archetype: estimation
    patterns: [bayes]
    topic: bayesian-inference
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
      # Each trial counts in proportion to the chance that it gives the record seen.
      a, b = uniform(), uniform()
      weight = a^ka * (1 - a)^(na - ka) * b^kb * (1 - b)^(nb - kb)
      return weight * (b > a), weight
    report: ratio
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
    steps:
      - question: Start with B's posterior. What is the probability that B's rate is below 1/2?
        kind: probability
        answer: 1 / 2^(nb + 1)
        why: Its density is proportional to x^{{nb}}, so its CDF is x^{{nb + 1}}.
      - question: |
          So B is worse with probability E[A^{{nb + 1}}], the chance that A succeeds on its next
          {{nb + 1}} calls. What is that?
        kind: probability
        answer: prod((ka + 1 + i) / (na + 2 + i) for i in range(nb + 1))
        why: Multiply A's posterior means, updating after each success.
      - question: What is the probability that B has the higher rate?
        kind: probability
        answer: beta_beats_beta(kb + 1, nb - kb + 1, ka + 1, na - ka + 1)
        why: It is the complement.
    headline: B loses with probability E[A^{{nb + 1}}], a Beta moment, so it wins with probability {{answer}}.
    solution: |
      The posteriors are Beta({{ka + 1}}, {{na - ka + 1}}) for A and Beta({{nb + 1}}, 1) for B. The second has
      CDF x^{{nb + 1}}, so P(B < A) = E[A^{{nb + 1}}].

      That moment is a product of {{nb + 1}} fractions, from {{ka + 1}}/{{na + 2}} up to {{ka + nb + 1}}/{{na + nb + 2}}, with top
      and bottom rising by 1 each time. It equals {{1 - answer}}, so B is better with
      probability {{answer}}.
    general: If B succeeds on all of its m calls, it is better with probability 1 − E[A^(m + 1)].
    sanity: With no calls at all, the same method gives 1 − E[A] = 1/2. A perfect but short record is far from proof.
    follow_up: perfect-record-expected-loss

  - id: perfect-record-expected-loss
    title: The expected cost of choosing now
    archetype: estimation
    patterns: [bayes]
    topic: bayesian-inference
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
      # Each trial counts in proportion to the chance that it gives the record seen.
      a, b = uniform(), uniform()
      weight = a^ka * (1 - a)^(na - ka) * b^nb
      return weight * max(a - b, 0), weight
    report: ratio
    traps:
      - answer: max((ka + 1) / (na + 2) - (nb + 1) / (nb + 2), 0)
        name: mean inside function
        why: That compares the posterior means. A may still be better, and that possibility has a cost.
      - answer: beta_beats_beta(ka + 1, na - ka + 1, nb + 1, 1)
        name: probability for expectation
        why: That is the chance of any loss, without regard to its size.
    cue: Each rate has a prior and a record, and the loss must be averaged over what is still plausible.
    hints:
      - Fix A's rate at x, and find the expected loss over B's posterior.
      - The mean of max(x − B, 0) is the integral of B's CDF from 0 to x.
      - What remains is a moment of a Beta distribution.
    steps:
      - question: |
          B's posterior CDF is t^{{nb + 1}}. Suppose that A's rate were exactly 1/2. What would
          your expected loss be?
        answer: 1 / (2^(nb + 2) * (nb + 2))
        why: It is the integral of B's CDF up to A's rate. At a rate x, that is x^{{nb + 2}}/{{nb + 2}}.
      - question: What is the posterior mean of A's rate to the power {{nb + 2}}?
        answer: moment
        why: It is the chance of {{nb + 2}} more successes running, updating after each.
      - question: So what is the expected loss?
        answer: moment / (nb + 2)
        why: Average x^{{nb + 2}}/{{nb + 2}} over A's posterior.
    headline: Integrating B's CDF leaves E[A^{{nb + 2}}]/{{nb + 2}}, which is {{answer}}.
    solution: |
      The posteriors are Beta({{ka + 1}}, {{na - ka + 1}}) for A and Beta({{nb + 1}}, 1) for B, whose CDF is
      t^{{nb + 1}}.

      If A's rate is x, the loss is the length of the set of t with B < t < x. Its
      mean is the integral of t^{{nb + 1}} from 0 to x, or x^{{nb + 2}}/{{nb + 2}}.

      E[A^{{nb + 2}}] is the product of the {{nb + 2}} fractions from {{ka + 1}}/{{na + 2}} up to {{ka + nb + 2}}/{{na + nb + 3}}, top
      and bottom rising by 1, which is {{moment}}. Dividing by {{nb + 2}} gives {{answer}}.
    general: If B succeeds on all of its m calls, the expected loss is E[A^(m + 2)]/(m + 2).
    sanity: With no calls, the method gives E[A²]/2 = 1/6, half the mean gap between two uniform numbers.

  - id: fair-or-unknown-coin
    title: Fair, or biased by an unknown amount?
    archetype: estimation
    patterns: [bayes, symmetry]
    topic: bayesian-inference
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
        name: hindsight assumed
        why: That gives the biased token the rate that fits best. Its likelihood must be averaged over all rates.
      - answer: fair
        name: conditional reversed
        why: That is the chance of the data given a fair token.
    cue: There are two explanations with prior chances, and data to weigh them by.
    hints:
      - You need the chance of {{k}} heads under each explanation.
      - With a uniform chance of heads, is any count of heads more likely than another?
    steps:
      - question: What is the probability of {{k}} heads from the fair kind?
        kind: probability
        answer: fair
        topic: binomial-distribution
        why: It is binomial.
      - question: |
          For the other kind, a toss is heads when its own uniform number is below p, so the count
          is fixed by the rank of p among {{n + 1}} uniforms. What is the probability of {{k}}
          heads?
        kind: probability
        answer: 1 / (n + 1)
        why: Every rank is equally likely.
      - question: So what is the probability that the token is fair?
        kind: probability
        answer: prior * fair / (prior * fair + (1 - prior) / (n + 1))
        topic: bayes-rule
        why: Weigh each likelihood by its prior.
    headline: Weigh the fair token's {{fair}} against the unknown one's 1/{{n + 1}}, which with the prior gives {{answer}}.
    solution: |
      A fair token gives {{k}} heads with probability C({{n}}, {{k}})/{{2^n}} = {{fair}}.

      For the other kind, think of each toss as a uniform number that gives heads
      when below p. The count is the number of them below p, and p is equally
      likely to take any rank among the {{n + 1}} numbers. Each count has chance 1/{{n + 1}}.

      The Bayes factor for fairness is {{fair * (n + 1)}}. The prior odds of {{prior / (1 - prior)}} become
      {{prior / (1 - prior) * fair * (n + 1)}}, a probability of {{answer}}.
    general: For k heads in n, the Bayes factor for fairness is (n + 1)C(n, k)/2ⁿ.
    sanity: A near-even split favours the fair token, although the other could fit it too. A vague hypothesis pays for its spread.

  - id: explain-thompson-sampling
    title: Thompson sampling in the wild
    archetype: estimation
    patterns: []
    topic: bayesian-inference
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

  - id: known-offer-or-untried-one
    title: The worth of trying the unknown
    archetype: estimation
    patterns: [bayes, first-step]
    topic: bayesian-inference
    difficulty: 5
    family: comparing-posteriors
    kind: number
    params:
      q: [0.51, 0.52, 0.53, 0.54, 0.55, 0.56]
      prize: [100, 200]
    let:
      after_win: 2/3 + 2/3 * 3/4 + q / 3
      explore: 1/2 + after_win / 2 + q
    question: |
      You have three plays, and before each you choose one of two machines. A win pays \${{prize}}
      and a loss nothing. One machine wins with known probability {{q}}. The other's chance is
      fixed but unknown, with a prior uniform on (0, 1). Plays are independent given the chances,
      and you see each result at once. With best play, by how many dollars does your expected
      total exceed that of always using the known machine?
    answer: prize * (explore - 3 * q)
    unit: dollars
    model: |
      wins = tries = total = 0
      for play in range(3):
          if decide(["known", "unknown"], seen=[wins, tries]) == "known":
              total += q
          else:
              # Under a uniform prior, results follow Pólya's urn.
              won = flip((wins + 1) / (tries + 2))
              wins += won
              tries += 1
              total += won
      return prize * (total - 3 * q)
    traps:
      - answer: 0
        name: greedy for optimal
        why: The unknown machine is worse for one play, but what it teaches you is worth more.
      - answer: prize * (3/2 - 3 * q)
        name: option ignored
        why: That stays with the unknown machine whatever it does.
    cue: Each result changes your belief, and so the value of the plays that remain.
    hints:
      - The known machine teaches you nothing, so any exploring should come first.
      - After k wins in n tries, the unknown machine wins with chance (k + 1)/(n + 2). Work back from the last play.
    steps:
      - question: |
          Suppose that you try the unknown machine first and win. What is its chance of winning
          the next play?
        kind: probability
        answer: 2/3
        why: That is the rule of succession. After a loss it would be 1/3, and you would leave for good.
      - question: |
          After that win, what is the expected number of wins from the last two plays, with best
          play?
        answer: after_win
        topic: optimal-stopping
        why: Try it again. A second win makes its chance 3/4, and a loss makes it 1/2, so you then switch.
      - question: |
          What is the expected number of wins from all three plays, if you start with the unknown
          machine?
        answer: explore
        why: The first gives 1/2. Then average the value after a win with 2 × {{q}} after a loss.
      - question: So how many dollars does best play gain over always using the known machine?
        answer: prize * (explore - 3 * q)
        unit: dollars
        why: Subtract 3 × {{q}}, and multiply by the prize.
    headline: Try the unknown machine and stay only while it wins, which gains {{answer:.2f}} dollars.
    solution: |
      Start with the unknown machine, which wins half the time. After a loss its chance is 1/3, so
      switch for {{2 * q:decimal}} more wins.

      After a win its chance is 2/3. Play it again, and then take the better of its new chance,
      3/4 or 1/2, and {{q}}. That is worth {{after_win:.4f}} wins.

      The total is {{explore:.4f}} wins against {{3 * q:decimal}}, a gain of {{answer:.2f}}
      dollars. Exploring later leaves fewer plays in which to use what you learn.
    general: |
      For a known chance q from 1/2 to 2/3, exploring gains (13 − 22q)/12 wins, which is positive
      for q below 13/22.
    sanity: With a single play there is nothing to learn for, and the known machine is better.
