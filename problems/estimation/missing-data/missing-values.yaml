set: core
problems:
  - id: follow-up-scores-by-age
    title: Standing in for those who left
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 2
    family: missing-values
    kind: number
    params:
      young: [40%, 50%, 60%]
      back_young: [25%, 50%]
      back_old: [80%, 100%]
      low: [110, 120]
      high: [140, 150]
    let:
      seen: young * back_young + (1 - young) * back_old
    question: |
      In a large health study, {{young}} of the participants are young and the rest old. Of the
      young, {{back_young}} return for a blood-pressure reading, and average {{low}}. Of the old,
      {{back_old}} return, and average {{high}}. Within each age group, returning is unrelated to
      blood pressure. What is your estimate of the mean over all the participants?
    answer: young * low + (1 - young) * high
    model: |
      # Weight each reading by the inverse of its chance of being seen.
      is_young = flip(young)
      chance = back_young if is_young else back_old
      given(flip(chance))
      return (low if is_young else high) / chance, 1 / chance
    report: ratio
    traps:
      - answer: (young * back_young * low + (1 - young) * back_old * high) / seen
        name: selection ignored
        why: That is the mean of the readings taken, in which the old are over-represented.
      - answer: (low + high) / 2
        name: weights ignored
        why: The two groups are not the same size.
    hints:
      - What would the young who stayed away have averaged?
      - Weight each group's mean by its share of all the participants.
    headline: Weight the two means by the full groups, not by those who returned, to get {{answer:decimal}}.
    solution: |
      The readings are missing at random given age, so those who returned represent their own
      group. The mean is {{young:decimal}} × {{low}} + {{1 - young:decimal}} × {{high}} =
      {{answer:decimal}}.

      Weighting each reading by one over its group's return rate gives the same result.
    sanity: |
      The raw mean of the readings is
      {{(young * back_young * low + (1 - young) * back_old * high) / seen:.1f}}, pulled towards
      the group that returns more often.
    general: If values are missing at random within groups, and every group has some observed, the mean is Σ (group's share) × (its observed mean).

  - id: bounds-on-a-silent-share
    title: Assuming nothing about the rest
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 2
    family: missing-values
    kind: interval
    params:
      replied: [60%, 70%, 80%, 90%]
      score: [3.5, 4, 4.5]
    question: |
      Every guest of a hotel has a rating from 1 to 5 in mind, but only {{replied}} of them report
      it. Their ratings average {{score}}. Assuming nothing about why the others stay silent, what
      is the narrowest interval that must contain the mean rating of all the guests?
    answer: ["replied * score + (1 - replied)", "replied * score + 5 * (1 - replied)"]
    model: |
      if flip(replied):
          return score, score
      return 1, 5
    traps:
      - answer: ["replied * score", "replied * score + 5 * (1 - replied)"]
        name: constraint ignored
        why: The lowest possible rating is 1, not 0.
    hints:
      - What is the worst that the silent guests could think? And the best?
      - Fill in every missing rating with 1, and then with 5.
    headline: Fill the gaps with the lowest rating and then the highest, which gives {{answer}}.
    solution: |
      The known ratings contribute {{replied:decimal}} × {{score}} = {{replied * score:decimal}}
      to the mean. The silent {{1 - replied:%}} add between {{1 - replied:decimal}} × 1 and
      {{1 - replied:decimal}} × 5, which gives {{answer}}.

      These worst-case bounds do not narrow with more guests. Only more replies, or an assumption,
      can do that.
    sanity: If everyone replied, both ends would be {{score}}.
    general: With a share r observed at mean m, and values in [a, b], the mean lies between rm + (1 − r)a and rm + (1 − r)b.

  - id: which-gaps-bias-the-mean
    title: When dropping rows is safe
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 2
    family: missing-values
    kind: select
    minutes: 2
    question: |
      You estimate customers' mean income by averaging the incomes that are present. In your data,
      income rises with age. In which of these cases, each taken alone, is the estimate biased?
    options:
      - text: Older customers skip the question more often, though at a given age income plays no part
        right: true
        why: This is missing at random given age. The plain mean is too low, and weighting by age repairs it.
      - text: At every age, high earners skip the question more often
        right: true
        why: This is missing not at random, and the observed data alone cannot repair it.
      - text: To shorten the form, the question is shown to only a random tenth of customers
        name: noise for bias
        why: This is missing completely at random. It costs precision, however much is missing, but adds no bias.
      - text: A fault wipes some incomes at random
        name: dependence assumed
        why: The fault is unrelated to income, so those left are a fair sample.
    hints:
      - In each case, are the customers who are left a fair sample of incomes?
    headline: Dropping the gaps is safe when they are unrelated to income, and "missing at random" does not promise that.
    solution: |
      The plain mean is unbiased when values are missing completely at random. If the gaps depend
      on something observed that is linked to income, it is biased, but can be reweighted. If they
      depend on income itself, even given what is observed, any repair needs an outside
      assumption.
    sanity: If no customer over 50 answered, the mean would describe only the young.

  - id: explain-a-feature-with-gaps
    title: A third of the column is empty
    archetype: estimation
    patterns: []
    topic: missing-data
    difficulty: 3
    family: missing-values
    kind: explain
    minutes: 3
    question: |
      Income is missing for 30% of the applicants in the training data for a loan-default model.
      How do you decide what to do about it? Would your answer change if the aim were to estimate
      income's effect on default, with an interval?
    points:
      - First find out why it is missing, and whether the same will happen in production.
      - Tell apart missing completely at random, at random given other columns, and not at random.
      - Dropping the rows loses data, can bias the sample, and leaves no way to score such applicants.
      - For prediction, impute and add a missing flag, or use trees that handle gaps.
      - Fit the imputation on the training folds only.
      - For inference, one fill-in overstates certainty, so use multiple imputation and a sensitivity analysis.
    hints:
      - Could the fact that it is missing be informative?
    headline: Learn the mechanism, keep the gap as a signal for prediction, and carry its uncertainty for inference.
    solution: |
      I would ask how the gaps arise. A random outage is harmless. A channel that never asks can
      be modelled from the other columns. Low earners declining to say is missing not at random,
      and the data alone cannot rule that out.

      For prediction I would keep the rows, since such applicants must be scored too. I would fill
      in a value learned on the training folds and add a flag, as silence may predict default. I
      would monitor the missing rate after launch.

      For an effect, filled-in values are not data. I would impute several times from a model that
      includes the outcome, add the variance between imputations, and see how the result moves if
      the missing incomes are lower than imputed.
    sanity: If only future defaulters hid their income, the flag would be the best feature in the model.
