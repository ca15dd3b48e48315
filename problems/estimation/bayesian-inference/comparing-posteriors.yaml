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
