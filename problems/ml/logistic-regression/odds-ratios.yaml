set: core
problems:
  - id: churn-after-a-late-delivery
    title: From an odds ratio to a probability
    archetype: ml
    patterns: []
    topic: logistic-regression
    difficulty: 2
    family: odds-ratios
    kind: probability
    params:
      p: [0.1, 0.2, 0.25, 0.4]
      ratio: [2, 3, 4]
    where: p * ratio < 1
    question: |
      In a logistic model of churn with no interactions, the 0/1 feature "had a late delivery" has
      coefficient ln {{ratio}}. The model gives a customer with no late delivery a churn probability
      of {{p}}. What does it give one who had a late delivery and is otherwise the same?
    answer: ratio * p / (ratio * p + 1 - p)
    model: return sigmoid(logit(p) + log(ratio))
    traps:
      - answer: p * ratio
        name: odds for probability
        why: It is the odds that are multiplied by {{ratio}}.
      - answer: ratio * p / (1 - p)
        name: odds for probability
        why: Those are the new odds. Divide by one plus the odds.
    hints:
      - On what scale does a logistic model add its coefficients?
      - Turn {{p}} into odds, multiply, and turn back.
    headline: The odds go from {{p / (1 - p)}} to {{ratio * p / (1 - p)}}, a probability of {{answer}}.
    solution: |
      The coefficient adds ln {{ratio}} to the log-odds, so it multiplies the odds by {{ratio}}.
      They start at {{p}}/{{1 - p:decimal}} = {{p / (1 - p)}} and become {{ratio * p / (1 - p)}}.

      The probability is odds/(1 + odds) = {{answer}}.
    sanity: It is less than {{ratio}} times {{p}}. Multiplying probabilities would soon take them past 1.
    general: An odds ratio r takes a probability p to rp/(1 − p + rp), which is near rp only when p and rp are small.
    follow_up: odds-ratio-with-a-segment-left-out

  - id: coefficient-from-four-counts
    title: A logistic fit with no computer
    archetype: ml
    patterns: []
    topic: logistic-regression
    difficulty: 2
    family: odds-ratios
    kind: number
    params:
      plain: [10, 20, 25]
      offered: [40, 50, 60]
    question: |
      Of 200 visitors shown no coupon, {{2 * plain}} bought. Of 100 shown a coupon, {{offered}}
      bought. You fit an unpenalised logistic regression of buying on an intercept and a 0/1 coupon
      feature. What is the coupon's coefficient?
    answer: log(offered * (100 - plain) / (plain * (100 - offered)))
    model: |
      # Newton's method on the log-likelihood of each group.
      bought = [plain / 100, offered / 100]
      scores = zeros(2)
      for step in range(8):
          fitted = 1 / (1 + exp(-scores))
          scores = [scores[g] + (bought[g] - fitted[g]) / (fitted[g] * (1 - fitted[g])) for g in range(2)]
      return scores[1] - scores[0]
    traps:
      - answer: log(offered / plain)
        name: odds for probability
        why: That is the log of the ratio of the rates. The model works with odds.
      - answer: offered * (100 - plain) / (plain * (100 - offered))
        name: odds for probability
        why: That is the odds ratio. The coefficient is its natural logarithm.
      - answer: (offered - plain) / 100
        name: wrong family
        why: That is the slope of a linear regression.
    hints:
      - There are two parameters and two groups. What rate will the fit give each group?
      - The coefficient is the difference between the groups' log-odds.
    headline: It is the log of the odds ratio, {{answer}}.
    solution: |
      Two parameters can match two rates exactly, so maximum likelihood does. The odds of buying are
      {{plain / (100 - plain)}} without a coupon and {{offered / (100 - offered)}} with one.

      The intercept is the log of the first, and the coefficient is the log of the second over the
      first, which is {{answer}}.
    sanity: Equal rates would give 0. The sizes of the groups affect only the standard error.
    general: |
      For a 2 × 2 table with no empty cell, the coefficient is ln(ad/bc), with standard error about
      √(1/a + 1/b + 1/c + 1/d).

  - id: what-a-logistic-coefficient-says
    title: Reading one coefficient
    archetype: ml
    patterns: []
    topic: logistic-regression
    difficulty: 3
    family: odds-ratios
    kind: select
    params:
      w: [0.4, 0.6, 0.8]
    question: |
      A logistic model of default has no interactions, and the coefficient of "missed payments" is
      {{w}}. Compare its predictions for two borrowers who differ only in that one has missed one
      more payment. Which statements hold, whatever their other features?
    options:
      - text: The odds of default differ by a factor of about {{exp(w):.2f}}
        right: true
        why: The log-odds differ by {{w}}, and exp({{w}}) is about {{exp(w):.2f}}.
      - text: The probabilities differ by a factor of about {{exp(w):.2f}}
        name: odds for probability
        why: That is nearly true only when default is rare.
      - text: The probabilities differ by at most {{w / 4:decimal}}
        right: true
        why: The sigmoid's slope never exceeds 1/4.
      - text: The probabilities differ by the same amount for every such pair
        name: odds for probability
        why: The gap is widest near 1/2, and fades near 0 and 1.
      - text: The two log-odds differ by the same amount for every such pair
        right: true
        why: The model is linear on that scale.
    hints:
      - The model is linear on one scale only. What does the sigmoid do to a fixed step?
    headline: A coefficient is a fixed step in log-odds, a fixed factor in odds and a varying step in probability.
    solution: |
      Adding {{w}} to the log-odds multiplies the odds by exp({{w}}). The probability moves at the
      rate {{w}} × p(1 − p), which depends on where it starts and peaks at {{w}}/4. That is the
      divide-by-four rule.
    sanity: A borrower already at 0.99 cannot become {{exp(w):.2f}} times as likely to default.

  - id: odds-ratio-with-a-segment-left-out
    title: The odds ratio that shrinks with no confounder
    archetype: ml
    patterns: []
    topic: logistic-regression
    difficulty: 4
    family: odds-ratios
    kind: number
    params:
      low: [1/10, 1/5]
      high: [1/2, 2/3]
      ratio: [3, 4, 6]
    let:
      low_on: ratio * low / (ratio * low + 1 - low)
      high_on: ratio * high / (ratio * high + 1 - high)
      before: (low + high) / 2
      after: (low_on + high_on) / 2
    question: |
      Half your users are casual and renew with probability {{low}}. The rest are keen and renew
      with probability {{high}}. A discount multiplies the odds of renewal by {{ratio}} in each
      group. You give it to a random half of very many users, and fit a logistic regression of
      renewal on the discount alone, with an intercept. What odds ratio does it report?
    answer: after / (1 - after) / (before / (1 - before))
    model: |
      # A treated user and an independent control. Their discordant pairs give the odds ratio.
      treated = flip(choice([low_on, high_on]))
      control = flip(choice([low, high]))
      return treated and not control, control and not treated
    report: ratio
    known:
      - {params: {low: 1/5, high: 1/2, ratio: 4}, answer: 169/49}
    traps:
      - answer: ratio
        name: mean inside function
        why: Randomising removes confounding, but odds ratios do not average. Pool the probabilities first.
      - answer: after / before
        name: odds for probability
        why: That is the ratio of the renewal rates.
    hints:
      - The regression sees only the overall renewal rate in each arm.
      - Find each group's probability with the discount, and average the probabilities.
    headline: The pooled rates are {{before}} and {{after}}, whose odds ratio is only {{answer:decimal}}.
    solution: |
      With the discount, casual users renew with probability {{low_on}} and keen ones with
      {{high_on}}. So the arms renew at {{before}} and {{after}}.

      The fit matches those two rates, and reports odds of {{after / (1 - after)}} over odds of
      {{before / (1 - before)}}, which is {{answer:decimal}}. Nothing is biased: the odds ratio for
      a population is a different quantity from that for a person. This is called
      non-collapsibility.
    sanity: If the two groups were alike it would be {{ratio}}. The more they differ, the nearer it is to 1.
    general: |
      If a shared odds ratio holds in groups with different baselines, and treatment is independent
      of group, the pooled odds ratio lies between it and 1.
    steps:
      - question: With the discount, what is the chance that a casual user renews?
        kind: probability
        answer: low_on
        why: The odds of {{low / (1 - low)}} are multiplied by {{ratio}}.
      - question: The regression cannot tell the groups apart. What share of the discount arm renews?
        kind: probability
        answer: after
        why: Keen users renew with chance {{high_on}}, and the arm is half of each.
      - question: What share of the other arm renews?
        kind: probability
        answer: before
        why: It has the same mix, thanks to randomisation.
      - question: What is the odds ratio of the discount arm to the other?
        answer: after / (1 - after) / (before / (1 - before))
        why: A model with one 0/1 feature reproduces both rates exactly.

  - id: case-reading-a-default-model
    title: From a fitted model to a loan decision
    archetype: ml
    patterns: []
    topic: logistic-regression
    difficulty: 3
    family: odds-ratios
    tags: [case]
    minutes: 10
    params:
      w: [0.3, 0.4, 0.5]
      late: [2, 3]
      se: [0.05, 0.1]
      gain: [100, 200, 400]
    let:
      z: -3 + w * late + 0.4
      p: sigmoid(z)
      cut: gain / (gain + 1600)
    where: abs(p - cut) > 0.015
    question: |
      A logistic model, fitted to loans that your bank approved in the past, gives the log-odds of
      default as −3 + {{w}} × (late payments) + 0.4 × (1 if renting, else 0). The standard error of
      the coefficient of late payments is {{se}}. A repaid loan earns ${{gain}} and a default loses
      $1,600.
    parts:
      - question: Give a 95% Wald interval for the odds ratio of one more late payment.
        kind: interval
        answer: ["exp(w - 1.96 * se)", "exp(w + 1.96 * se)"]
        model: return exp(normal(w, se))
        level: 95%
        accept:
          - answer: ["exp(w - 2 * se)", "exp(w + 2 * se)"]
            why: Two standard errors is the usual rounding of 1.96.
        traps:
          - answer: w ± 1.96 * se
            name: odds for probability
            why: That is the interval for the coefficient. Take exp of each end.
        solution: |
          The estimate is roughly normal on the log-odds scale, so take exp of each end of {{w}} ±
          1.96 × {{se}}.
      - question: What default probability does it give a renter with {{late}} late payments?
        kind: probability
        answer: p
        model: return exp(-3) * exp(w)^late * exp(0.4), 1 + exp(-3) * exp(w)^late * exp(0.4)
        report: ratio
        traps:
          - answer: exp(z)
            name: odds for probability
            why: Those are the odds.
        solution: The log-odds are {{z:decimal}}, and 1/(1 + exp({{-z:decimal}})) = {{p:.4f}}.
      - question: At what default probability does a loan break even on average?
        kind: probability
        answer: cut
        known:
          - {params: {gain: 400}, answer: 1/5}
          - {params: {gain: 1600}, answer: 1/2}
          - {params: {w: 0.3, late: 3, se: 0.05, gain: 100}, answer: 0.058824}
        traps:
          - answer: gain / 1600
            name: odds for probability
            why: Those are the break-even odds. The gain comes only when the loan is repaid.
        solution: Solve {{gain}}(1 − p) = 1600p.
      - question: Taking the model as calibrated, and going by expected profit, do you lend to that renter?
        options:
          - text: 'Yes'
            right: p < cut
            name: cost left out
            why: Lending pays when the risk is below {{cut:.3f}}, and here it is {{p:.3f}}.
          - text: 'No'
            right: p > cut
            name: cost left out
            why: Lending loses when the risk is above {{cut:.3f}}, and here it is {{p:.3f}}.
        solution: Compare {{p:.3f}} with the break-even risk of {{cut:.3f}}. A threshold of 1/2 has no place here.
      - question: |
          Past loan officers turned people down partly on interviews, which predict default but are
          not recorded. The bank will now use the model alone, on everyone. What should you expect?
        options:
          - text: Risk is understated, and more loans approved the old way will not mend it
            right: true
            why: Approved borrowers were safer than others with the same features.
          - text: Risk is understated, and more loans approved the old way will mend it
            name: noise for bias
            why: More data from the same filter has the same bias.
          - text: Risk is overstated, and more loans approved the old way will not mend it
            name: selection ignored
            why: The interviews removed risky people, so the sample is too safe.
          - text: Risk is overstated, and more loans approved the old way will mend it
            name: selection ignored
            why: The sample is too safe, and stays so as it grows.
        solution: |
          Outcomes exist only for those who passed the interview. Approve a small random share of
          all applicants to learn their true rate.
    hints:
      - Work on the log-odds scale, and convert at the end.
      - A decision needs the costs as well as the probability.
    headline: |
      The renter's risk is {{p:.1%}} against a break-even of {{cut:.1%}}, from a sample that was
      filtered to be safe.
    sanity: With a gain as large as the loss, the break-even risk would be 1/2.
