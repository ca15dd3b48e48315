set: core
problems:
  - id: fraud-model-precision-goes-live
    title: Precision at a new base rate
    archetype: ml
    patterns: [bayes]
    topic: classification-metrics
    difficulty: 3
    family: precision-and-base-rate
    kind: probability
    cue: The mix of classes changes while the behaviour within each class stays the same.
    params:
      rate: [0.02, 0.04, 0.05]
      tested: [0.8, 0.9, 0.95]
      honest: [1, 3, 4]
    let:
      ratio: honest * tested / (1 - tested)
    question: |
      A fraud model has {{tested:%}} precision on a test set with {{honest}} honest
      {{"payment" if honest == 1 else "payments"}} for every fraud. In production, {{rate:%}} of payments
      are frauds. The threshold is unchanged, and each class looks just as it
      did in the test. What is the precision in production?
    answer: ratio * rate / (ratio * rate + 1 - rate)
    model: |
      recall = 0.9
      false_alarm = recall * (1 - tested) / (tested * honest)
      fraud = flip(rate)
      given(flip(recall if fraud else false_alarm))
      return fraud
    known:
      - params: {rate: 0.01, tested: 0.7, honest: 2}
        answer: 0.0450161
      - params: {rate: 0.08, tested: 0.85, honest: 5}
        answer: 0.711297
    traps:
      - answer: tested
        name: base rate ignored
        why: Recall and the false positive rate carry over. Precision depends on the mix of classes too.
      - answer: tested * rate / (tested * rate + (1 - tested) * (1 - rate))
        name: base rate ignored
        why: That treats the test set as balanced. Its own odds of fraud must be divided out first.
    hints:
      - What about a flag stays the same when the mix of classes changes?
      - The odds of fraud given a flag are the prior odds times recall over the false positive rate.
    headline: A flag multiplies the odds of fraud by {{ratio}} in either setting, which gives {{answer:decimal}}.
    solution: |
      In the test, a flag moves the odds of fraud from 1 : {{honest}} to
      {{tested / (1 - tested)}} : 1. So the likelihood ratio of a flag is {{ratio}}. It involves
      only rates within each class, and so carries over.

      In production the odds start at 1 : {{(1 - rate) / rate}} and become
      {{ratio}} : {{(1 - rate) / rate}}, a precision of {{answer:decimal}}.
    sanity: Fraud is rarer than in the test, so precision must fall below {{tested:%}}.
    general: |
      Odds of a true flag = base odds × recall/false positive rate. That last ratio carries over
      while each class looks the same.
    steps:
      - question: In the test set, how many true flags are there for each false one?
        answer: tested / (1 - tested)
        why: Those are the odds of fraud given a flag.
      - question: |
          Before any flag, the test's odds of fraud were 1 to {{honest}}. By what factor does a flag
          multiply the odds?
        answer: ratio
        topic: bayes-rule
        why: This likelihood ratio is recall over the false positive rate, so the mix of classes does not affect it.
      - question: Apply that factor in production. What is the precision?
        kind: probability
        answer: ratio * rate / (ratio * rate + 1 - rate)
        why: The odds start at 1 to {{(1 - rate) / rate}}.

  - id: f1-of-a-blind-guesser
    title: The F1 score of a coin
    archetype: ml
    patterns: []
    topic: classification-metrics
    difficulty: 2
    family: precision-and-base-rate
    kind: probability
    params:
      rate: [0.1, 0.2, 0.3]
      flag: [0.5, 0.6, 0.8, 0.9]
    question: |
      In a very large test set, {{rate:%}} of posts are spam. A baseline never reads
      a post: it flags each one independently with probability {{flag}}. What is
      its F1 score for the spam class?
    answer: 2 * rate * flag / (rate + flag)
    model: |
      spam = flip(rate)
      flagged = flip(flag)
      true_positive = spam and flagged
      return 2 * true_positive, 2 * true_positive + (spam != flagged)
    report: ratio
    traps:
      - answer: (rate + flag) / 2
        name: wrong kind of average
        why: That is the plain average of precision and recall. F1 is their harmonic mean.
      - answer: rate * flag
        name: wrong denominator
        why: That is the share of all posts that are true positives.
    hints:
      - What share of the flagged posts are spam? What share of the spam is flagged?
      - F1 = 2PR/(P + R), for precision P and recall R.
    headline: Precision is the base rate and recall is the flagging rate, so F1 is {{answer}}.
    solution: |
      Flags are independent of the truth. So {{rate:%}} of flagged posts are spam,
      and {{flag:%}} of spam is flagged: precision {{rate}}, recall {{flag}}.

      F1 = 2 × {{rate}} × {{flag}}/({{rate}} + {{flag}}) = {{answer}}.
    general: |
      Flagging at random with probability f, at base rate b, gives precision b and recall f, so F1
      = 2bf/(b + f).
    sanity: A harmonic mean lies between its two terms, nearer the smaller. Flagging everything, with no skill at all, would score {{2 * rate / (1 + rate)}}.

  - id: metric-that-feels-the-base-rate
    title: Which metric notices a rarer class?
    archetype: ml
    patterns: [bayes]
    topic: classification-metrics
    difficulty: 2
    family: precision-and-base-rate
    kind: choice
    minutes: 1
    cue: The base rate changes, while the rates within each true class stay the same.
    params:
      factor: [10, 50, 100]
    question: |
      A good but imperfect defect detector moves to a factory where defects are
      {{factor}} times rarer. Its threshold is the same, and so are the looks of good
      and bad parts. Which metric should you expect to fall?
    options:
      - text: Precision
        right: true
        why: True alarms become rarer while false alarms do not.
      - text: Recall
        name: conditional reversed
        why: Recall is measured among the defects alone, however few they are.
      - text: Area under the ROC curve
        name: wrong metric
        why: AUC compares one defect with one good part, so the mix does not enter.
      - text: Specificity
        name: wrong denominator
        why: Specificity is measured among the good parts alone.
    hints:
      - For each metric, which parts are in the denominator?
    headline: Of these, only precision depends on the mix of classes, so only precision falls.
    solution: |
      Recall, specificity and the whole ROC curve are built from rates within one
      true class, and those have not changed.

      Precision is P(defect | alarm), whose odds are the base odds times recall over
      the false positive rate. Those odds fall about {{factor}}-fold. For rare classes, look at
      the precision-recall curve, since AUC and accuracy can both stay splendid.
    sanity: With no defects at all, every alarm is false.

  - id: f1-from-a-review-queue
    title: F1 from three counts
    archetype: ml
    patterns: []
    topic: classification-metrics
    difficulty: 1
    family: precision-and-base-rate
    kind: probability
    params:
      flagged: [40, 50, 80]
      hits: [20, 30]
      missed: [70, 90, 100]
    question: |
      A moderation model flags {{flagged}} posts, of which {{hits}} are abusive. It misses another
      {{missed}} abusive posts. What is its F1 score for the abusive class?
    answer: 2 * hits / (flagged + hits + missed)
    model: |
      precision = hits / flagged
      recall = hits / (hits + missed)
      return 1 / mean([1 / precision, 1 / recall])
    traps:
      - answer: (hits / flagged + hits / (hits + missed)) / 2
        name: wrong kind of average
        why: F1 is the harmonic mean of precision and recall, not the plain one.
      - answer: 2 * hits / (flagged + missed)
        name: wrong denominator
        why: Recall divides by all the abusive posts, the caught ones included.
    hints:
      - Find precision and recall first.
      - F1 = 2PR/(P + R).
    headline: Precision {{hits / flagged}} and recall {{hits / (hits + missed)}} have harmonic mean {{answer}}.
    solution: |
      Precision is {{hits}} out of {{flagged}}, and recall is {{hits}} out of {{hits + missed}}.
      Their harmonic mean is twice the hits over the sum of those denominators, which is {{answer}}.
    sanity: It lies between the two, nearer the smaller. The posts rightly left alone never enter.
    general: F1 = 2TP/(2TP + FP + FN).

  - id: case-choosing-a-fraud-threshold
    title: Two thresholds and a review team
    archetype: ml
    patterns: []
    topic: classification-metrics
    difficulty: 3
    family: precision-and-base-rate
    tags: [case]
    minutes: 10
    params:
      frauds: [500, 1000]
      strict: [0.5, 0.6]
      loose: [0.8, 0.9]
      loss: [20, 100, 200]
    let:
      honest: 100000 - frauds
      caught: frauds * (loose - strict)
      extra: caught + honest * 0.02
      net: caught * loss - 5 * extra
    question: |
      Each day brings 100,000 payments, of which {{frauds:,}} are frauds. At a strict threshold, a
      model has recall {{strict:%}} and a false positive rate of 1%. At a loose one, it has recall
      {{loose:%}} and a false positive rate of 3%. Every flag gets a $5 review, which always finds
      the truth. A fraud that is not flagged costs ${{loss}}.
    parts:
      - question: Which measure should choose between the thresholds?
        options:
          - text: Expected cost
            right: true
            why: The costs of both errors are known, so use them.
          - text: Overall accuracy
            name: wrong metric
            why: It prices both errors alike. Flagging nothing would beat both thresholds.
          - text: Area under the ROC curve
            name: wrong metric
            why: It belongs to the model, and is the same at both thresholds.
          - text: The F1 score
            name: wrong metric
            why: It ignores what the errors cost.
        solution: Other metrics are stand-ins for when the costs are unknown.
      - question: What is the precision at the strict threshold?
        kind: probability
        answer: frauds * strict / (frauds * strict + honest * 0.01)
        model: |
          fraud = flip(frauds / 100000)
          given(flip(strict if fraud else 0.01))
          return fraud
        traps:
          - answer: 0.99
            name: conditional reversed
            why: That is the share of honest payments that are not flagged.
        solution: It flags {{frauds * strict}} frauds and {{honest * 0.01}} honest payments.
      - question: Of the payments that only the loose threshold flags, what share are frauds?
        kind: probability
        answer: caught / extra
        known:
          - {params: {frauds: 20000, strict: 0.5, loose: 0.62}, answer: 3/5}
          - {params: {frauds: 500, strict: 0.5, loose: 0.9, loss: 100}, answer: 0.09132}
        traps:
          - answer: frauds * loose / (frauds * loose + honest * 0.03)
            name: wrong denominator
            why: That includes the strict flags, which you get either way.
        solution: Loosening adds {{caught}} frauds and {{honest * 0.02:,}} honest payments.
      - question: |
          By how much does moving from strict to loose cut the daily cost, in dollars? Give a rise
          as a negative number.
        answer: net
        unit: dollars
        known:
          - {params: {frauds: 20000, strict: 0.5, loose: 0.62, loss: 10}, answer: 4000}
          - {params: {frauds: 500, strict: 0.5, loose: 0.9, loss: 100}, answer: 9050}
        traps:
          - answer: caught * loss - 5 * honest * 0.02
            name: cost left out
            why: The extra frauds must be reviewed too.
        solution: |
          It saves {{caught}} × ${{loss}} and pays for {{extra:,}} more reviews. Loosening pays when
          the share of frauds among the extra flags is above 5/{{loss}}.
      - question: |
          After launch, only reviewed payments get labels, and the dashboard shows recall of 100%.
          What would measure it properly?
        options:
          - text: Audit a random sample from all that went through without a flag
            right: true
            why: Misses are all among those, and a random sample can be scaled up.
          - text: Review the unflagged payments with the highest scores
            name: selection ignored
            why: Those are richer in fraud than the rest, so they cannot be scaled up.
          - text: Review each flagged payment twice
            name: wrong denominator
            why: That checks precision. No miss is among them.
          - text: Pool several months of reviews
            name: noise for bias
            why: Every labelled fraud is still a flagged one.
        solution: Recall needs the misses, and a process that labels only flags never sees one.
    hints:
      - Turn every rate into a daily count.
      - Only the payments between the two thresholds affect the choice.
    headline: |
      Judge the extra flags alone. They are {{caught / extra:.1%}} fraud against a break-even of
      {{5 / loss:.1%}}, so choose {{"loose" if net > 0 else "strict"}}.
    sanity: If reviews were free, you would flag everything.
