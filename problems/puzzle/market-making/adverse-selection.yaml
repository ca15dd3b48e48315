set: core
problems:
  - id: bid-to-an-informed-seller
    title: Why did she say yes?
    archetype: puzzle
    patterns: [bayes]
    topic: market-making
    difficulty: 2
    family: adverse-selection
    kind: number
    params:
      low: [0, 10, 20]
      bid: [60, 70, 80, 90]
      gain: [1.2, 1.4, 1.5]
    let:
      sold: (low + bid) / 2
    where: gain * sold - bid <= -10
    question: |
      A used bicycle's value to its owner is uniform between \${{low}} and \$100. She knows
      the value and you do not. Whatever it is, the bicycle is worth {{gain}} times as much
      to you. You offer \${{bid}}, and she accepts exactly when that exceeds her value.
      Given that she accepts, what is your expected profit, in dollars? Give a loss
      as a negative number.
    answer: gain * sold - bid
    unit: dollars
    model: |
      value = uniform(low, 100)
      given(bid > value)
      return gain * value - bid
    traps:
      - answer: gain * (low + 100) / 2 - bid
        name: selection ignored
        why: That averages over all bicycles. She keeps the best ones.
      - answer: (gain * sold - bid) * (bid - low) / (100 - low)
        name: joint for conditional
        why: That is your expected profit before she answers, with a refusal counted as 0.
    hints:
      - What does her acceptance tell you about the bicycle?
      - Find the average value of the bicycles that she would sell at your price.
    cue: The other side knows more than you, so the fact that a deal happens is itself evidence.
    headline: A bicycle that she will sell averages only {{sold}} to her and {{gain*sold:decimal}} to you, for a profit of {{answer:decimal}}.
    solution: |
      She accepts only when her value is below {{bid}}. Given that, it is uniform between
      {{low}} and {{bid}}, with mean {{sold}}.

      To you it is then worth {{gain}} × {{sold}} = {{gain*sold:decimal}} on average, and you have paid {{bid}}.
      Your expected profit is {{answer:decimal}}.

      This is adverse selection: the bicycle is always worth more to you than to
      her, yet the deals you get lose money on average.
    sanity: An offer of \$100 is always accepted and so reveals nothing. Any lower offer buys a worse bicycle on average.
    general: If her value is uniform from a upwards and yours is g times hers, an accepted bid b within her range earns g(a + b)/2 − b on average.

  - id: quoting-against-insiders
    title: The break-even ask
    archetype: puzzle
    patterns: [bayes]
    topic: market-making
    difficulty: 3
    family: adverse-selection
    kind: number
    params:
      prior: [0.2, 0.3, 0.4, 0.6]
      informed: [0.2, 0.25, 0.4, 0.5]
    let:
      if_good: (1 + informed) / 2
      if_bad: (1 - informed) / 2
      buy: prior * if_good + (1 - prior) * if_bad
    question: |
      A contract pays \$100 with probability {{prior}} and otherwise nothing. You quote prices
      to one trader. With probability {{informed}}, independently of the outcome, he is an
      insider, who buys if the contract will pay and sells if it will not. Otherwise he
      buys or sells on the toss of a fair coin. At what price, in dollars, must you
      offer to sell so that you break even on average when he buys?
    answer: 100 * prior * if_good / buy
    unit: dollars
    model: |
      pays = flip(prior)
      buys = pays if flip(informed) else flip()
      given(buys)
      return 100 * pays
    traps:
      - answer: 100 * prior
        name: selection ignored
        why: That is the value before he trades. A purchase is evidence that the contract will pay.
      - answer: 100 * if_good
        name: conditional reversed
        why: That uses the chance that he buys given that it pays. You need the chance that it pays given that he buys.
    hints:
      - You sell only when he chooses to buy. What is the contract worth then?
      - Find the chance of a purchase when it will pay, and when it will not.
    cue: An order is more likely in one state of the world than the other, so it changes what the contract is worth.
    headline: Quote the contract's expected value given a purchase, which is {{answer}}.
    solution: |
      If the contract will pay, he buys with probability {{informed}} + {{1 - informed:decimal}}/2 = {{if_good:decimal}}.
      If it will not, only a coin-tosser buys, with probability {{if_bad:decimal}}.

      So a purchase has probability {{prior}} × {{if_good:decimal}} + {{1 - prior:decimal}} × {{if_bad:decimal}} = {{buy:decimal}}, and
      given one the contract pays with probability {{prior*if_good:decimal}}/{{buy:decimal}} = {{answer/100}}.

      You break even by selling at 100 times that, {{answer}}.
    sanity: With no insiders you would quote {{100*prior}}, and with nothing but insiders, 100.
    general: With prior p and a share α of insiders, the break-even ask is p(1 + α)/(p(1 + α) + (1 − p)(1 − α)) of the payout.
    steps:
      - question: If the contract will pay, what is the probability that he buys?
        kind: probability
        answer: if_good
        why: Every insider buys, and half of the others.
      - question: What is the overall probability that he buys?
        kind: probability
        answer: buy
        why: If it will not pay, he buys with probability {{if_bad:decimal}}. Weight the two cases by the prior.
      - question: What is the contract worth, in dollars, given that he buys?
        unit: dollars
        answer: 100 * prior * if_good / buy
        why: By Bayes' rule it pays with probability {{answer/100}}. That value is the break-even ask.
        topic: bayes-rule

  - id: winning-the-sealed-bid
    title: Bad news, you won
    classic: winner's curse
    archetype: puzzle
    patterns: [bayes]
    topic: market-making
    difficulty: 2
    family: adverse-selection
    kind: choice
    minutes: 1.5
    params:
      n: [5, 8, 12, 20]
    question: |
      A plot of woodland is worth the same unknown amount to each of {{n}} timber firms.
      Each makes an independent, unbiased, noisy estimate of its worth and bids exactly
      that. The highest bidder wins and pays its bid. What should the winner expect?
    options:
      - text: A loss, and a larger one the more firms there are.
        right: true
        why: The winner has the largest error, and the largest of more errors is larger still.
      - text: To break even, since every firm's estimate is unbiased.
        name: selection ignored
        why: Each estimate is unbiased before you know that it was the highest. Winning picks out the overestimates.
      - text: A loss, but a smaller one the more firms there are.
        name: extreme for mean
        why: More firms make the average estimate more accurate, but the price is the maximum, which drifts upwards.
      - text: To break even with many firms, but a loss with only a few.
        name: limit theorem misapplied
        why: Errors cancel in the average of many estimates, but the winner pays the largest.
    hints:
      - What does winning tell a firm about its own error?
    cue: Winning is itself information about how your estimate compares with everyone else's.
    headline: The winner is whoever overestimated most, so bid as though you already knew that yours was the highest estimate.
    solution: |
      Each bid is the true worth plus an error of mean 0. The winner's loss is the
      largest of the {{n}} errors, which has a positive mean and grows with the number
      of bidders. This is the winner's curse.

      A bid matters only when it wins. So a firm should value the woodland given
      that all {{n - 1}} rival estimates were lower, and bid below that.
    sanity: A lone bidder wins whatever its error, and so breaks even on average.
