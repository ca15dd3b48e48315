set: core
problems:
  - id: odds-after-a-positive
    title: Updating the odds
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 1
    minutes: 1.5
    family: odds-form
    kind: number
    params:
      prior: [0.1, 0.2, 0.25]
      sensitivity: [0.6, 0.8, 0.9]
      specificity: [0.8, 0.9, 0.95]
    let:
      odds: prior / (1 - prior)
      ratio: sensitivity / (1 - specificity)
    question: |
      At a drilling site the probability of oil is {{prior}}. A seismic test is positive at {{sensitivity:%}} of
      sites with oil, and negative at {{specificity:%}} of sites without. Here it is positive. What
      are the odds on oil now? Give the single number P(oil)/P(no oil).
    answer: odds * ratio
    report: ratio
    model: |
      oil = flip(prior)
      given(flip(sensitivity) if oil else not flip(specificity))
      return oil, not oil
    known:
      - {params: {prior: 0.01, sensitivity: 0.99, specificity: 0.95}, answer: 1/5}
      - {params: {prior: 0.5, sensitivity: 0.99, specificity: 0.95}, answer: 99/5}
    traps:
      - answer: ratio
        name: base rate ignored
        why: That is the likelihood ratio. It still has to multiply the prior odds.
      - answer: odds * ratio / (1 + odds * ratio)
        name: odds for probability
        why: That is the probability of oil. The odds divide it by the probability of none.
      - answer: prior * ratio
        name: odds for probability
        why: The likelihood ratio multiplies the prior odds, {{odds}}, not the prior probability.
    cue: A prior belief meets a test result whose error rates are known.
    hints:
      - What were the odds before the test?
      - How many times likelier is a positive result with oil than without?
    headline: Prior odds of {{odds}} times a likelihood ratio of {{ratio}} give {{answer}}.
    solution: |
      The prior odds are {{prior}}/{{1 - prior:decimal}} = {{odds}}.

      A positive result has probability {{sensitivity}} with oil and 1 − {{specificity}} = {{1 - specificity:decimal}} without, a likelihood
      ratio of {{ratio}}.

      In odds form, Bayes' rule is one multiplication: {{odds}} × {{ratio}} = {{answer}}.
    general: A positive result multiplies the odds by sensitivity/(1 − specificity).
    sanity: A test that was positive equally often at both kinds of site would have a ratio of 1, and leave the odds at {{odds}}.

  - id: screening-positive-twice
    title: A second positive
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 3
    family: odds-form
    kind: probability
    params:
      prevalence: [0.01, 0.02, 0.05]
      sensitivity: [0.8, 0.9, 0.99]
      specificity: [0.9, 0.95]
      hit: [0.6, 0.8]
      false_alarm: [0.1, 0.2]
    let:
      first: prevalence / (1 - prevalence) * sensitivity / (1 - specificity)
      second: first * hit / false_alarm
    question: |
      A condition affects {{prevalence:%}} of a population. A screen is positive for {{sensitivity:%}} of those
      affected and {{1 - specificity:%}} of the rest. A second test is positive for {{hit:%}} of those affected
      and {{false_alarm:%}} of the rest. The two results are independent given a person's true state.
      A randomly chosen person is positive on both. What is the probability that they have
      the condition?
    answer: second / (1 + second)
    model: |
      ill = flip(prevalence)
      given(flip(sensitivity) if ill else not flip(specificity))
      given(flip(hit if ill else false_alarm))
      return ill
    known:
      - params: {prevalence: 0.01, sensitivity: 0.99, specificity: 0.95, hit: 1, false_alarm: 0.04}
        answer: 5/6
      - params: {prevalence: 0.0015, sensitivity: 1, specificity: 0.99, hit: 0.98, false_alarm: 0.03}
        answer: 9800/11797
      - params: {prevalence: 0.0015, sensitivity: 1, specificity: 0.99, hit: 1, false_alarm: 0.01}
        answer: 30000/31997
    traps:
      - answer: prevalence * hit / (prevalence * hit + (1 - prevalence) * false_alarm)
        name: evidence ignored
        why: That uses the second test alone. Its prior should be the posterior from the first.
      - answer: 1 - (1 - specificity) * false_alarm
        name: base rate ignored
        why: That is the chance that a healthy person avoids two positives, not the chance of illness given them.
    cue: Two pieces of evidence arrive in turn about the same hidden state.
    hints:
      - The posterior after the first test is the prior for the second.
      - Work in odds, where each result multiplies by its likelihood ratio.
    steps:
      - question: |
          After the positive screen alone, what is P(affected) divided by P(not affected)?
        answer: first
        why: |
          Multiply the prior odds of {{prevalence / (1 - prevalence)}} by the likelihood ratio,
          {{sensitivity / (1 - specificity):decimal}}.
      - question: |
          By what factor does the second positive multiply those odds?
        answer: hit / false_alarm
        why: |
          The results are independent given the true state, so the second test brings its own
          likelihood ratio.
      - question: |
          After both, what is the probability that the person has the condition?
        kind: probability
        answer: second / (1 + second)
        why: |
          The odds are {{second}}, and odds of x mean a probability of x/(1 + x).
    headline: Multiply the prior odds by both likelihood ratios and convert back, for {{answer}}.
    solution: |
      The prior odds are {{prevalence / (1 - prevalence)}}. The screen multiplies them by
      {{sensitivity}}/{{1 - specificity:decimal}} = {{sensitivity / (1 - specificity):decimal}}, giving {{first}}.

      Because the results are independent given the true state, the second test multiplies them by its own ratio,
      {{hit}}/{{false_alarm}} = {{hit / false_alarm}}, giving {{second}}.

      Odds of x mean a probability of x/(1 + x), here {{answer}}.
    general: |
      For clues that are independent given each hypothesis, the posterior odds are the prior odds
      times the product of the likelihood ratios.
    sanity: The screen alone gives {{first / (1 + first):.3f}}. If the second test merely repeated the screen's mistakes, it would add nothing to that.

  - id: carrier-two-generations
    title: Healthy brothers, healthy sons
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 4
    family: odds-form
    kind: probability
    params:
      prior: [1/2, 2/3]
      brothers: 1..3
      sons: 1..2
    where: brothers + sons <= 4
    let:
      mother: prior / (prior + (1 - prior) * 2^brothers)
      before: mother / 2
    question: |
      A woman who carries a certain gene passes it to each child independently with
      probability 1/2, and a child can get it in no other way. A son who has it is always ill; a
      daughter who has it is a carrier, with no symptoms.

      Before any children were born, Ada's mother had probability {{prior}} of being a carrier. Ada has
      {{["", "one brother", "two brothers", "three brothers"][brothers]}} and {{"one son" if sons == 1 else "two sons"}}, and {{"neither" if brothers + sons == 2 else "none"}} of them is ill. What is the probability that Ada is
      a carrier?
    answer: before / (before + (1 - before) * 2^sons)
    model: |
      mother_carries = flip(prior)
      given(not (mother_carries and any(flip(size=brothers))))
      ada_carries = mother_carries and flip()
      given(not (ada_carries and any(flip(size=sons))))
      return ada_carries
    traps:
      - answer: before
        name: evidence ignored
        why: That uses the news of her mother's sons but not of her own.
      - answer: prior / (prior + (2 - prior) * 2^sons)
        name: evidence ignored
        why: A healthy brother is evidence that her mother is not a carrier, which lowers Ada's prior.
    cue: Healthy relatives are evidence about a hidden state, one generation at a time.
    hints:
      - Start with the mother. What does each healthy son do to a woman's odds of being a carrier?
      - Pass the updated probability down to Ada, and then update again.
    steps:
      - question: |
          Using only the health of her own male children, what is the probability that Ada's mother
          is a carrier?
        kind: probability
        answer: mother
        why: |
          Each healthy son halves her odds, which start at {{prior / (1 - prior)}}.
      - question: |
          Still leaving Ada's children out, what is the probability that Ada is a carrier?
        kind: probability
        answer: before
        why: |
          Her mother must carry the gene and pass it on, which halves the probability.
      - question: |
          Now use all the evidence. What is the probability that Ada is a carrier?
        kind: probability
        answer: before / (before + (1 - before) * 2^sons)
        why: |
          Divide her odds of {{before / (1 - before)}} by {{2^sons}}, and convert back to a
          probability.
    headline: Update the mother, halve for inheritance, then update Ada, for {{answer}}.
    solution: |
      A healthy son has probability 1/2 from a carrier and 1 otherwise, so each one halves his mother's odds.

      The odds for Ada's mother start at {{prior / (1 - prior)}} and are divided by {{2^brothers}}, which leaves a probability of {{mother}}.
      Ada inherits the gene with half that probability, {{before}}, which is odds of {{before / (1 - before)}}.

      Her own family divides those odds by {{2^sons}}, to {{before / (1 - before) / 2^sons}}. That is a probability of {{answer}}.
    general: |
      If the mother's prior is p, then b healthy brothers leave Ada at q = p/(2(p + (1 − p)2^b)),
      and s healthy sons take that to q/(q + (1 − q)2^s).
    sanity: With no brothers or sons it would be {{prior / 2}}, and every healthy boy can only lower it.

  - id: explain-bayes-rule
    title: Deriving Bayes' rule
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 2
    family: odds-form
    kind: explain
    minutes: 3
    question: |
      Derive the rule that turns P(evidence | hypothesis) into P(hypothesis | evidence), name its
      parts, and give it in terms of odds too. Then explain to a product manager why most alerts
      from a good detector of something rare can still be false.
    points:
      - P(H and E) equals both P(H) × P(E | H) and P(E) × P(H | E); divide by P(E).
      - P(H) is the prior, P(E | H) the likelihood, P(E) the evidence and P(H | E) the posterior.
      - P(E) comes from total probability, summing prior times likelihood over all the hypotheses.
      - In odds form, the posterior odds are the prior odds times the likelihood ratio.
      - A small error rate on a large group can outnumber the true cases, best shown with counts.
    cue: One conditional probability is to be turned into its reverse.
    hints:
      - Write the probability that both happen in two ways.
      - For the second part, count what happens to 10,000 cases.
    headline: Factor the joint probability both ways; the posterior is prior times likelihood, rescaled.
    solution: |
      By the definition of conditional probability, P(H and E) = P(H) × P(E | H) = P(E) × P(H | E). Dividing by P(E),
      which must be positive, gives P(H | E) = P(H) × P(E | H)/P(E): the posterior is the prior times the likelihood, over
      the evidence.

      The evidence is P(H) × P(E | H) + P(not H) × P(E | not H). It cancels when you compare H with its opposite, so the
      posterior odds are the prior odds times the likelihood ratio.

      For the manager: suppose 100 of 10,000 accounts are fake. A detector catches 99 of them, and also flags 5% of the
      9,900 real ones, which is 495. So only 99 of its 594 alerts are right, one in six. Expecting 99% is base-rate neglect:
      it forgets how many more real accounts there are to be wrong about.
    sanity: If the evidence is equally likely under every hypothesis, the rule returns the prior unchanged.
