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

  - id: best-bid-for-a-stall
    title: The best bid to someone who knows
    archetype: puzzle
    patterns: [bayes]
    topic: market-making
    difficulty: 4
    family: adverse-selection
    kind: number
    params:
      top: [9, 11, 19]
      extra: [2, 3, 4, 5]
    question: |
      A seller knows that her stall is worth V to her, where V is equally likely to be any whole
      number from 0 to {{top}}. It is worth V + {{extra}} to you, but you do not know V. You make
      one whole-number bid, and she accepts if it is at least V. What is your expected profit with
      the best bid, counting a refusal as 0?
    answer: extra*(extra + 1)/(2*(top + 1))
    model: |
      value = randint(0, top)
      bid = decide(range(top + 1))
      return value + extra - bid if bid >= value else 0
    traps:
      - answer: extra
        name: selection ignored
        why: That pays exactly her value every time. You pay one price, and get only the stalls worth no more.
      - answer: extra/2
        name: joint for conditional
        why: That is a profit given that she accepts. Often she refuses.
    hints:
      - Given that she accepts a bid b, what is the mean of V?
      - Multiply the profit given acceptance by its chance, and maximise.
    cue: The other side knows more than you, so the fact that a deal happens is itself evidence.
    headline: Bid {{extra}}, far below the stall's mean worth to you, for an expected {{answer}}.
    solution: |
      A bid b is accepted with probability (b + 1)/{{top + 1}}. V then averages b/2, so you make
      {{extra}} − b/2.

      The product (b + 1)({{2*extra}} − b)/{{2*(top + 1)}} is largest at b = {{extra - 1}} or
      {{extra}}, where it is {{answer}}.
    sanity: Bidding {{top}} always buys it, for a mean profit of {{extra - top/2:decimal}}.
    general: Raise the bid while the gain on the one extra seller exceeds the extra paid to all who would have sold anyway.
    steps:
      - question: You bid 4 and she accepts. What is your expected profit?
        answer: extra - 2
        why: V is then equally likely to be 0 to 4.
      - question: What is your expected profit from bidding 4, before she answers?
        answer: (extra - 2)*5/(top + 1)
        why: She accepts for 5 of the {{top + 1}} values.
      - question: Do the same for any bid. What is the largest expected profit?
        answer: extra*(extra + 1)/(2*(top + 1))
        why: It is a parabola in the bid, highest at {{extra - 1}} and {{extra}}.

  - id: ask-after-two-buys
    title: Lifted twice
    archetype: puzzle
    patterns: [bayes]
    topic: market-making
    difficulty: 3
    family: adverse-selection
    minutes: 7
    params:
      informed: [0.2, 0.25, 0.4, 0.5, 0.6, 1/3]
    let:
      g: (1 + informed)/2
      b: 1 - g
      second: g^2/(g^2 + b^2)
    question: |
      A contract pays \$100 or nothing, with equal probability. Traders come one at a time. Each,
      independently, is an insider with probability {{informed}}, and then buys if it will pay and
      sells if not. The others buy or sell on a fair coin. You set every price so as to break even
      on average on a trade at that price.
    hints:
      - Each price is the contract's value given that someone trades at it.
      - Work in odds. By what factor does a buy multiply them?
    cue: An order is more likely in one state of the world than the other, so it changes what the contract is worth.
    headline: Each order multiplies or divides the odds by {{g/b}}, so both prices rise after a buy.
    solution: |
      The bid and the ask are the values after one more sale and one more buy. Only the net number
      of buys matters. This is the Glosten–Milgrom model.
    parts:
      - question: |
          What is your first ask, in dollars?
        answer: 100*g
        unit: dollars
        model: |
          pays = flip()
          given(pays if flip(informed) else flip())
          return 100 * pays
        traps:
          - answer: 50
            name: selection ignored
            why: That is the value before you know that he buys.
        solution: |
          A buy has chance {{g}} if it will pay and {{b}} if not, so it makes the contract worth
          {{answer}}.
      - question: |
          The first trader buys. What is your next ask, in dollars?
        answer: 100*second
        unit: dollars
        model: |
          pays = flip()
          for trader in range(2):
              given(pays if flip(informed) else flip())
          return 100 * pays
        traps:
          - answer: 100*g
            name: evidence ignored
            why: That is the value now. A second buy would be more evidence.
        solution: |
          Each buy multiplies the odds by {{g/b}}. Two make them {{(g/b)^2}} to 1, so the ask is
          {{answer}}.
      - question: |
          And what is your bid to that second trader, in dollars?
        answer: 50
        unit: dollars
        model: |
          pays = flip()
          given(pays if flip(informed) else flip())
          given(not (pays if flip(informed) else flip()))
          return 100 * pays
        traps:
          - answer: 100*b
            name: evidence ignored
            why: That forgets the first buy.
        solution: |
          A sale divides the odds by the same factor, and so cancels the buy. The bid is 50.
    sanity: With no insiders every price would be 50.
    general: After k net buys the odds are ((1 + α)/(1 − α))^k, where α is the share of insiders.
    steps:
      - question: By what factor does a buy multiply the odds that it pays?
        answer: g/b
        why: It is the ratio of the chances of a buy in the two cases.
        topic: bayes-rule
      - question: A sale divides them by the same factor. What is the contract worth after one buy and one sale?
        unit: dollars
        answer: 50
        why: The odds are even again.

  - id: quote-a-die-to-a-mixed-crowd
    title: The best ask when some have peeked
    archetype: puzzle
    patterns: [bayes]
    topic: market-making
    difficulty: 5
    family: adverse-selection
    kind: number
    params:
      sides: [10, 12, 20]
      informed: [0.2, 0.25, 1/3, 0.5]
    let:
      centre: (sides + 1)/2
      gains: '[(1 - informed)*(sides - a)*(a - centre)/sides - informed*(sides - a)*(sides - a + 1)/(2*sides) for a in range(1, sides + 1)]'
      ask: argmax(gains) + 1
    question: |
      A contract settles at the roll of a fair die numbered 1 to {{sides}}, in dollars. You offer
      one lot at a whole-number price to one trader, who buys if his valuation is strictly higher.
      With probability {{informed}} he has seen the roll, and that is his valuation. Otherwise his
      valuation is an independent roll of the same die. What is your expected profit at the best
      price?
    answer: max(gains)
    unit: dollars
    model: |
      price = decide(range(1, sides + 1))
      roll = die(sides)
      valuation = roll if flip(informed) else die(sides)
      return price - roll if valuation > price else 0
    traps:
      - answer: max((sides - a)*(a - centre)/sides for a in range(1, sides + 1))
        name: selection ignored
        why: That treats every buyer as uninformed. An insider buys only when you lose.
      - answer: answer*sides/(sides - ask)
        name: joint for conditional
        why: That is the profit given a trade.
    hints:
      - At a price a, both kinds of trader buy with the same probability. What is the contract worth in each case?
      - Multiply the chance of a trade by the profit given one. The result is a parabola in a.
    cue: The other side may know more than you, so the fact that a deal happens is itself evidence.
    headline: Offer at {{ask}}, trading rarely but at a price that covers the insiders, for {{answer}}.
    solution: |
      At a price a, either kind buys with probability ({{sides}} − a)/{{sides}}. So a buyer is
      still an insider with probability {{informed}}. The roll then averages (a +
      {{sides + 1}})/2, and otherwise {{centre:decimal}}.

      Given a trade, the contract is worth {{centre:decimal}} + ({{informed/2}})a, so you make
      ({{1 - informed/2}})a − {{centre:decimal}}. That is zero at a =
      {{centre/(1 - informed/2):.2f}}.

      Times the chance of a trade, this is a parabola that peaks half-way from there to {{sides}}.
      The best whole price is {{ask}}, which earns {{answer}}.
    sanity: More insiders push the price up and the profit down, until with nothing but insiders you would rather not trade.
    general: With a share α of insiders and n faces, the break-even ask is (n + 1)/(2 − α), and the best is half-way from that to n.
    steps:
      - question: You offer at {{sides - 2}} and he buys. What is the contract then worth on average?
        answer: centre + informed*(sides - 2)/2
        why: An insider means a roll of {{sides - 1}} or {{sides}}, and anyone else means nothing. Both kinds buy equally often.
        topic: bayes-rule
      - question: Treat the price as any real number in that calculation. At what price would you just break even on a trade?
        answer: centre/(1 - informed/2)
        why: Solve a = {{centre:decimal}} + ({{informed/2}})a.
      - question: Now allow for how often he buys. What is the expected profit at the best whole price?
        unit: dollars
        answer: max(gains)
        why: The product vanishes at the break-even price and at {{sides}}, so it peaks half-way.
