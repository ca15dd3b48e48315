set: core
problems:
  - id: naive-bayes-word-estimate
    title: A smoothed word probability
    archetype: ml
    patterns: []
    topic: logistic-regression
    difficulty: 1
    family: naive-bayes
    kind: probability
    params:
      vocab: [10, 15, 20]
      spam_tokens: [10, 20, 30]
      seen: [2, 3, 4]
    where: abs((seen + 1) / (spam_tokens + vocab) / (seen / spam_tokens) - 1) > 0.04
    question: |
      A multinomial naive Bayes filter has a vocabulary of {{vocab}} words. Its spam
      training text has {{spam_tokens}} tokens, of which {{seen}} are "prize". With add-one
      smoothing, what is its estimate of P("prize" | spam)?
    answer: (seen + 1) / (spam_tokens + vocab)
    model: |
      # Word 0 is "prize". Put one extra copy of every word in the bag, and draw.
      text = repeat([0, 1], [seen, spam_tokens - seen])
      return choice(join(text, range(vocab))) == 0
    known:
      - params: {vocab: 17, spam_tokens: 12, seen: 2}
        answer: 3/29
      - params: {vocab: 8, spam_tokens: 35, seen: 6}
        answer: 0.162791
      - params: {vocab: 40, spam_tokens: 23, seen: 0}
        answer: 0.0158730
    traps:
      - answer: (seen + 1) / (spam_tokens + 2)
        name: wrong denominator
        why: Adding 2 suits a yes-or-no feature. Here each of {{vocab}} words gains a count.
      - answer: seen / spam_tokens
        name: base rate ignored
        why: That is the raw frequency, with no smoothing.
    hints:
      - Smoothing adds to the count of every word, seen or not.
      - By how much does the total count grow?
    headline: One more on top and {{vocab}} more underneath give {{answer}}.
    solution: |
      Every word gains one imaginary occurrence. "Prize" then has {{seen + 1}} of
      {{spam_tokens}} + {{vocab}} = {{spam_tokens + vocab}} tokens, which is {{answer}}.
    general: |
      With c of N tokens and a vocabulary of V words, add-one smoothing gives (c + 1)/(N + V).
    sanity: An unseen word gets 1/{{spam_tokens + vocab}} rather than 0, so it cannot veto the class.
    follow_up: naive-bayes-message-score

  - id: naive-bayes-message-score
    title: Naive Bayes by hand
    archetype: ml
    patterns: [bayes]
    topic: logistic-regression
    difficulty: 3
    family: naive-bayes
    kind: probability
    cue: The counts describe words given the class, and you want the class given the words.
    params:
      vocab: [10, 15, 20]
      spam_tokens: [10, 20, 30]
      seen: [2, 3, 4]
      ham_tokens: [5, 10]
      other: [2]
      third: [1]
      prior: [1/5, 1/4]
    let:
      ds: spam_tokens + vocab
      dh: ham_tokens + vocab
      top: (seen + 1) * (other + 1) * (third + 1)
      odds: prior / (1 - prior) * top * (dh / ds)^3
    where: ds > dh and 1/5 < odds < 4
    question: |
      A multinomial naive Bayes filter uses add-one smoothing, a vocabulary of
      {{vocab}} words and a spam prior of {{prior}}. It was trained on {{spam_tokens}} spam tokens
      and {{ham_tokens}} non-spam tokens. A message has three different words, whose
      counts in the spam text were {{seen}}, {{other}} and {{third}}. None appeared in the
      non-spam text. What spam probability does the filter give?
    answer: odds / (1 + odds)
    known:
      - params: {vocab: 17, spam_tokens: 12, ham_tokens: 7, seen: 2, other: 2, third: 1, prior: 3/5}
        answer: 373248/397637
      - params: {vocab: 8, spam_tokens: 35, ham_tokens: 11, seen: 6, other: 4, third: 3, prior: 0.1}
        answer: 0.573008
      - params: {vocab: 25, spam_tokens: 18, ham_tokens: 4, seen: 5, other: 1, third: 2, prior: 0.3}
        answer: 0.825564
      - params: {vocab: 15, spam_tokens: 20, seen: 4, ham_tokens: 10, other: 2, third: 1, prior: 1/5}
        answer: 0.73214
    traps:
      - answer: 1
        name: base rate ignored
        why: Without smoothing, an unseen word would rule out non-spam. With it, each has chance 1/{{dh}}.
      - answer: top * (dh / ds)^3 / (1 + top * (dh / ds)^3)
        name: base rate ignored
        why: That uses the likelihoods alone, as if the prior were 1/2.
    hints:
      - Find each word's smoothed probability in each class. The two denominators differ.
      - Multiply the prior odds by the three likelihood ratios.
    headline: Prior odds times three likelihood ratios give odds of {{odds:decimal}}, a probability of {{answer:decimal}}.
    solution: |
      Under spam, the words have probabilities {{seen + 1}}/{{ds}}, {{other + 1}}/{{ds}} and {{third + 1}}/{{ds}}.
      Under non-spam each has 1/{{dh}}.

      The prior odds are {{prior / (1 - prior)}}, so the posterior odds are
      {{prior / (1 - prior)}} × {{top}} × ({{dh}}/{{ds}})³ = {{odds:decimal}}. Dividing by one plus the odds
      gives {{answer:decimal}}.
    sanity: Smoothing keeps the result below 1, although none of these words was ever seen outside spam.
    general: |
      Posterior odds = prior odds × Π P(word | spam)/P(word | non-spam), if words are independent
      given the class.
    steps:
      - question: What smoothed probability does the first word, seen {{seen}} times, have in spam?
        kind: probability
        answer: (seen + 1) / ds
        why: Every word gains one count, so the total grows by {{vocab}}.
      - question: What smoothed probability does it have in non-spam?
        kind: probability
        answer: 1 / dh
        why: Its only count is the added one, out of {{ham_tokens}} + {{vocab}}.
      - question: What is the probability of the three words under spam, divided by that under non-spam?
        answer: top * (dh / ds)^3
        why: The filter takes words to be independent given the class, so their ratios multiply.
      - question: Bring in the prior. What is the probability of spam?
        kind: probability
        answer: odds / (1 + odds)
        topic: bayes-rule
        why: Multiply the prior odds of {{prior / (1 - prior)}} by that ratio, then divide by one plus the odds.

  - id: naive-bayes-repeated-word
    title: What naive Bayes is linear in
    archetype: ml
    patterns: [bayes]
    topic: logistic-regression
    difficulty: 2
    family: naive-bayes
    kind: choice
    minutes: 1.5
    cue: Evidence arrives piece by piece, each with its own likelihood ratio.
    params:
      ratio: [3, 4, 5]
      times: [3, 4]
    question: |
      A multinomial naive Bayes filter finds "free" {{ratio}} times as likely in spam
      as in other mail. You add that word {{times}} times to a message. What happens
      to the filter's odds of spam?
    options:
      - text: They are multiplied by {{ratio^times}}
        right: true
        why: Each occurrence is treated as fresh evidence, and multiplies the odds by {{ratio}}.
      - text: They are multiplied by {{ratio}}
        name: wrong family
        why: A Bernoulli model notes only whether a word appears. The multinomial one counts every occurrence.
      - text: They are multiplied by {{ratio * times}}
        name: added for multiplied
        why: Likelihood ratios multiply. It is their logarithms that add.
      - text: They are multiplied by {{ratio}} ln {{times + 1}}
        name: odds for probability
        why: The log-odds are linear in the counts themselves. The logarithms are in the weights.
    hints:
      - Write the likelihood of a message as a product over its tokens.
    headline: Each occurrence adds ln {{ratio}} to the log-odds, so the odds grow {{ratio^times}}-fold.
    solution: |
      Naive Bayes takes the tokens to be independent given the class. So the
      log-odds are the prior log-odds plus the sum, over words, of
      count × ln(likelihood ratio): a linear classifier in the counts.

      Here they rise by {{times}} ln {{ratio}}. Real words come in correlated bursts, so the
      filter counts the same evidence again and again. Its ranking can be good
      while its probabilities are far too extreme.
    sanity: Copying every feature adds no information, yet it would square the likelihood ratio.

  - id: slope-from-two-bell-curves
    title: The logistic slope that two normals imply
    archetype: ml
    topic: logistic-regression
    difficulty: 4
    family: naive-bayes
    kind: number
    patterns: [bayes]
    cue: You are told how the reading behaves in each class, and asked about the class given the reading.
    params:
      m: 1..8
      s: 2..9
      share: [10%, 20%, 30%]
    symbols: [m, s]
    where: m <= 2 * s
    question: |
      A sensor reading x is normal with mean 0 on sound parts and mean {{m}} on faulty ones, with
      standard deviation {{s}} in both (m, s > 0). Of all parts, {{share}} are faulty. You fit an
      unpenalised logistic regression of "faulty" on x, with an intercept, to unlimited data. What
      is the coefficient of x?
    answer: m / s^2
    model: |
      # The log of the ratio of faulty to sound parts, at two readings one apart.
      faulty = [share * normal_pdf(x, m, s) for x in [1, 2]]
      sound = [(1 - share) * normal_pdf(x, 0, s) for x in [1, 2]]
      return log(faulty[1] / sound[1]) - log(faulty[0] / sound[0])
    traps:
      - answer: m / s
        name: variance for sd
        why: That is the gap in standard deviations, which is the coefficient of x/s.
      - answer: m / (2 * s^2)
        name: factor of two
        why: The cross term of (x − m)² is 2mx, which cancels the 2 underneath.
    hints:
      - What are the true odds of a fault, given x?
      - Take the logarithm of the ratio of the two densities, and see which terms cancel.
    headline: The x² terms cancel, so the true log-odds are a line of slope {{answer}}.
    solution: |
      By Bayes' rule, the log-odds of a fault are the prior log-odds plus the log of the ratio of
      the densities. That is (x² − (x − m)²)/(2s²) = mx/s² − m²/(2s²).

      The true log-odds are linear in x, so the model is right and maximum likelihood recovers the
      slope m/s². The share of faults moves only the intercept.
    sanity: Measuring x in units half as large doubles m and s, and must halve the coefficient.
    general: |
      Normal classes with a shared covariance Σ give weights Σ⁻¹(μ₁ − μ₀), as in linear discriminant
      analysis. Unequal covariances add quadratic terms.
    steps:
      - question: Start at x = 0. What is the natural log of the faulty density divided by the sound density there?
        answer: -m^2 / (2 * s^2)
        topic: normal-distribution
        why: The constants in front are equal, so only the exponents differ.
      - question: What is the same log ratio at x = 1?
        answer: (2 * m - m^2) / (2 * s^2)
        why: It is (x² − (x − m)²)/(2s²), in which x² cancels and leaves a line.
      - question: The log-odds are that log ratio plus a constant from the prior. What is their slope in x?
        answer: m / s^2
        why: Subtract the two values. A logistic model can match this line exactly.
