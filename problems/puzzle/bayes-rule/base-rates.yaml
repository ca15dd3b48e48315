set: core
problems:
  - id: share-of-wins-that-are-false
    title: How many wins are false
    archetype: experiment
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 2
    family: base-rates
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
    general: If a share g of ideas work, the false share of wins is (1 − g)α/((1 − g)α + g × power).
    sanity: If no idea ever worked, every win would be false, whatever the significance level.

  - id: fraud-model-precision
    title: Precision from recall and false alarms
    archetype: ml
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 2
    family: base-rates
    kind: probability
    cue: The rates are given for each true class, and the metric looks at it from the side of the flags.
    params:
      rate: [0.02, 0.04, 0.05]
      recall: [0.6, 0.8, 0.9]
      fpr: [0.01, 0.05, 0.1]
    let:
      hit: 10000 * rate * recall
      alarm: 10000 * (1 - rate) * fpr
    question: |
      {{rate:%}} of payments are fraudulent. A model that flags fraud has a recall
      of {{recall:%}} and a false positive rate of {{fpr:%}}. What is its precision?
    answer: hit / (hit + alarm)
    model: |
      fraud = flip(rate)
      given(flip(recall if fraud else fpr))
      return fraud
    traps:
      - answer: recall / (recall + fpr)
        name: base rate ignored
        why: That is the precision on a test set with as many frauds as honest payments.
      - answer: 1 - fpr
        name: wrong denominator
        why: That is the share of honest payments left alone. Precision is a share of the flags.
    hints:
      - Picture 10,000 payments. Which of them are flagged?
      - Precision is the true flags over all the flags.
    headline: True flags over all flags, {{hit}} out of {{hit + alarm}}, or {{answer:decimal}}.
    solution: |
      Of 10,000 payments, {{10000 * rate}} are frauds, and the model flags {{hit}} of them.
      It also flags {{fpr:%}} of the {{10000 * (1 - rate):,}} honest ones, which is {{alarm}}.

      Precision is {{hit}}/({{hit}} + {{alarm}}) = {{answer:decimal}}.
    general: With a base rate p, a recall r and a false positive rate f, precision is pr/(pr + (1 − p)f).
    sanity: Flagging at random would have precision {{rate:%}}, and this model beats that.
    follow_up: fraud-model-precision-goes-live

  - id: spam-given-a-word
    title: One suspicious word
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 2
    minutes: 1.5
    family: base-rates
    kind: probability
    params:
      prior: [0.1, 0.2, 0.3]
      hit: [0.3, 0.5, 0.6]
      other: [0.02, 0.05, 0.1]
    let:
      spam: 1000 * prior * hit
      real: 1000 * (1 - prior) * other
    where: spam != real and abs(spam / (spam + real) - hit) > 0.03
    question: |
      Spam makes up {{prior:%}} of your mail. The word "prize" appears in {{hit:%}} of spam messages
      and {{other:%}} of the others. A random message contains the word. What is the
      probability that it is spam?
    answer: spam / (spam + real)
    model: |
      is_spam = flip(prior)
      given(flip(hit if is_spam else other))
      return is_spam
    known:
      - {params: {prior: 0.2, hit: 0.6, other: 0.05}, answer: 3/4}
    traps:
      - answer: hit
        name: conditional reversed
        why: That is the chance of the word given spam, not of spam given the word.
      - answer: hit / (hit + other)
        name: base rate ignored
        why: That would be right if half of all mail were spam.
    cue: You know how often each kind of message shows the clue, and are asked to go from clue to kind.
    hints:
      - Imagine 1,000 messages. How many are spam?
      - How many of each kind contain the word?
    headline: In 1,000 messages, {{spam}} of the {{spam + real}} with the word are spam, so {{answer}}.
    solution: |
      Take 1,000 typical messages. Of the {{1000 * prior}} that are spam, {{spam}} contain the word. Of the
      {{1000 * (1 - prior)}} others, {{real}} do.

      Your message is one of those {{spam + real}}, so it is spam with probability {{spam}}/{{spam + real}} = {{answer}}.
    general: |
      With a prior p, and a clue of chance h in spam and f elsewhere, the posterior is ph/(ph + (1 −
      p)f).
    sanity: The word is commoner in spam than elsewhere, so the answer must be above the prior of {{prior}}.

  - id: screening-positive
    title: A positive screening test
    classic: false positive paradox
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 2
    family: base-rates
    follow_up: screening-positive-twice
    kind: probability
    params:
      prevalence: [0.01, 0.02, 0.05]
      sensitivity: [0.8, 0.9, 0.99]
      specificity: [0.9, 0.95]
    let:
      caught: 10000 * prevalence * sensitivity
      alarms: 10000 * (1 - prevalence) * (1 - specificity)
    question: |
      A condition affects {{prevalence:%}} of a population. A test for it has {{sensitivity:%}} sensitivity (it is
      positive for that share of those affected) and {{specificity:%}} specificity (it is negative for
      that share of the rest). A randomly chosen person tests positive. What is the
      probability that they have the condition?
    answer: caught / (caught + alarms)
    model: |
      ill = flip(prevalence)
      given(flip(sensitivity) if ill else not flip(specificity))
      return ill
    known:
      - {params: {prevalence: 0.01, sensitivity: 0.99, specificity: 0.95}, answer: 1/6}
      - {params: {prevalence: 0.1, sensitivity: 0.99, specificity: 0.95}, answer: 11/16}
      - {params: {prevalence: 0.0015, sensitivity: 1, specificity: 0.99}, answer: 300/2297}
    traps:
      - answer: sensitivity
        name: conditional reversed
        why: That is P(positive | ill), not P(ill | positive).
      - answer: sensitivity / (sensitivity + 1 - specificity)
        name: base rate ignored
        why: That would be right if half of the population had the condition.
      - answer: caught / alarms
        name: odds for probability
        why: That is the odds. Divide by all the positives, true ones included.
    cue: The test's rates run from condition to result, and the question runs from result to condition.
    hints:
      - Imagine testing 10,000 people. How many have the condition?
      - Count the true positives and the false positives.
    headline: In 10,000 people there are {{caught}} true positives and {{alarms}} false ones, so {{answer}}.
    solution: |
      Of 10,000 people, {{10000 * prevalence}} have the condition, and {{caught}} of them test positive.
      Of the other {{10000 * (1 - prevalence):,}}, {{1 - specificity:%}} test positive too, which is {{alarms}}.

      So a positive result is true with probability {{caught}}/({{caught}} + {{alarms}}) = {{answer}}.
    general: |
      With prevalence p, sensitivity s and specificity t, a positive is true with probability
      ps/(ps + (1 − p)(1 − t)).
    sanity: The healthy group is {{(1 - prevalence) / prevalence}} times as large, so even its small error rate produces a large share of the positives.

  - id: false-alarm-budget
    title: How few false alarms are needed
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 3
    family: base-rates
    kind: probability
    params:
      one_in: [20, 50, 100]
      hit: [0.6, 0.8, 0.9]
      target: [0.5, 0.6, 0.75, 0.8]
    let:
      needed: target / (1 - target)
    question: |
      One card payment in {{one_in}} is fraudulent, and a detector flags {{hit:%}} of those. It also
      flags each honest payment with probability f. The review team wants {{target:%}} or more of
      all flagged payments to be fraudulent. What is the largest f that meets this goal?
    answer: hit / (one_in - 1) / needed
    known:
      - {params: {one_in: 100, hit: 0.99, target: 1/6}, answer: 1/20}
      - {params: {one_in: 5, hit: 0.6, target: 0.75}, answer: 1/20}
    traps:
      - answer: 1 - target
        name: conditional reversed
        why: That is the share of flags that may be honest, not the share of honest payments that may be flagged.
      - answer: hit / needed
        name: base rate ignored
        why: That would do if fraudulent and honest payments were equally common.
    cue: The goal is a chance of fraud given a flag, while the unknown is a chance of a flag given honesty.
    hints:
      - Write the goal as odds of fraud among flagged payments.
      - Posterior odds are prior odds times the ratio of the two flagging rates.
    steps:
      - question: |
          When the goal is just met, how many fraudulent payments are flagged for each honest one
          that is flagged?
        answer: needed
        why: |
          A share of {{target:%}} is odds of {{needed:decimal}} to 1.
      - question: |
          How many times as likely to be flagged must a fraudulent payment be as an honest one, to
          just meet the goal?
        answer: needed * (one_in - 1)
        why: |
          This likelihood ratio must lift odds of 1 to {{one_in - 1}} up to {{needed:decimal}} to 1.
      - question: |
          What is the largest f that meets the goal?
        answer: hit / (one_in - 1) / needed
        why: |
          The likelihood ratio is {{hit}}/f, so divide {{hit}} by the ratio needed.
    headline: Odds of 1 to {{one_in - 1}} must become {{needed:decimal}} to 1, which allows a false-alarm rate of {{answer}}.
    solution: |
      A share of {{target:%}} means odds of {{needed:decimal}} to 1 among the flags. The prior odds are 1 to {{one_in - 1}}, so a flag must have
      a likelihood ratio of at least {{needed:decimal}} × {{one_in - 1}} = {{needed * (one_in - 1):decimal}}.

      That ratio is {{hit}}/f, where f is the false-alarm rate. So f can be at most
      {{hit}}/{{needed * (one_in - 1):decimal}} = {{answer}}.
    general: |
      With a base rate p and a hit rate h, a precision of at least t needs f ≤ h × p/(1 − p) × (1 −
      t)/t.
    sanity: For half the flags to be right, false alarms must be about as rare as fraud itself. Rarer fraud needs a proportionally lower rate.

  - id: accurate-test-rare-condition
    title: What "99% sensitive" tells you
    archetype: puzzle
    patterns: [bayes]
    topic: bayes-rule
    difficulty: 1
    family: base-rates
    kind: choice
    minutes: 1.5
    params:
      one_in: [10, 100, 1000, 10000]
    let:
      post: 99 / (99 + one_in - 1)
    question: |
      A scanner flags 99% of malicious files and 1% of harmless ones. One file in {{one_in:,}} is
      malicious. A colleague says that a flagged file is therefore 99% certain to be malicious.
      Which figure is closest to the truth?
    options:
      - text: About 1%
        right: one_in == 10000
        name: base rate ignored
        why: That fits a base rate of 1 in 10,000, where false flags outnumber true ones about a hundred to one.
      - text: About 9%
        right: one_in == 1000
        name: base rate ignored
        why: That fits a base rate of 1 in 1,000, where false flags outnumber true ones about ten to one.
      - text: About 50%
        right: one_in == 100
        name: base rate ignored
        why: That fits a base rate of 1 in 100, where false flags and true ones are equally common.
      - text: About 92%
        right: one_in == 10
        name: base rate ignored
        why: That needs a base rate as high as 1 in 10, where true flags outnumber false ones eleven to one.
    cue: A rate of flags given malice is being read as a rate of malice given a flag.
    hints:
      - A flag multiplies the odds by 99. What were the odds before?
    headline: Odds of 1 to {{one_in - 1:,}} become 99 to {{one_in - 1:,}}, about {{post:.0%}}.
    solution: |
      The colleague has swapped P(flag | malicious) for P(malicious | flag), which leaves out the base rate.

      A flag is 99 times as likely for a malicious file, so the odds go from 1 to {{one_in - 1:,}} up to 99 to {{one_in - 1:,}}.
      That is a probability of about {{post:.0%}}.
    sanity: The colleague would be right if exactly half of all files were malicious.
