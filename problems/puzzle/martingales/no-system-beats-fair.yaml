set: core
problems:
  - id: call-the-next-card
    title: Choosing your moment to call red
    archetype: puzzle
    patterns: [martingale, symmetry]
    topic: martingales
    difficulty: 3
    family: no-system-beats-fair
    kind: probability
    params:
      red: 4..7
      black: 4..8
      lead: 2..3
    where: red <= black + 1 and lead < black - 1
    question: |
      A shuffled pack of {{red}} red and {{black}} black cards is turned over one card at a
      time. You must call once, and you win if the next card is red. You call as
      soon as the black cards seen outnumber the red cards seen by {{lead}}. If that
      has not happened when one card is left, you call then. What is the
      probability that you win?
    answer: red / (red + black)
    model: |
      reds = red
      blacks = black
      while reds + blacks > 1 and (black - blacks) - (red - reds) < lead:
          if die(reds + blacks) <= reds:
              reds -= 1
          else:
              blacks -= 1
      return die(reds + blacks) <= reds
    traps:
      - answer: red / (red + black - lead)
        name: case left out
        why: That is your chance if the first {{lead}} cards are black. The signal may come later, or never.
      - answer: black / (red + black)
        name: complement forgotten
        why: That is the chance that the card you call is black.
    hints:
      - Your chance at any moment is the share of red among the cards left. How does one more card change it, on average?
      - Would your chance differ if, on calling, you were given the bottom card instead of the next?
    cue: A rule picks the moment to act from what has been seen, in a game whose odds are fair from step to step.
    headline: The red share of the cards left is a martingale, so no timing changes it from {{answer}}.
    solution: |
      When you call, your chance is the share of red among the cards left. That
      is also the chance that the bottom card is red, given what you have seen.

      Turning a card does not change that chance on average, so the share is a
      martingale. You call within {{red + black - 1}} cards, so optional stopping applies.

      Your chance is the starting share, {{red}}/{{red + black}}. What the rule gains when the
      black cards come early, it loses when they do not. The answer is {{answer}}.
    sanity: With one card of each colour, calling at once wins half the time, and so does waiting to see the first.
    general: With r red and b black cards, every rule for when to call wins with probability r/(r + b).
    steps:
      - question: Suppose that on calling you were given the bottom card instead of the next. What would that do to your chance?
        options:
          - text: Leave it the same
            right: true
          - text: Raise it
          - text: Lower it
        why: The unseen cards are in random order, so each is as likely to be red.
        topic: exchangeability
      - question: The bottom card is the same whenever you call. So what is the probability that you win?
        kind: probability
        answer: red / (red + black)
        why: Timing cannot change that card. The red share is a martingale, and this is optional stopping.

  - id: doubling-against-an-edge
    title: What the doubling system costs
    archetype: puzzle
    patterns: [martingale, linearity]
    topic: martingales
    difficulty: 2
    family: no-system-beats-fair
    kind: number
    params:
      p: [0.4, 0.3, 0.25]
      n: 3..5
    let:
      q: 1 - p
      staked: sum((2*q)^j for j in range(n))
    question: |
      An even-money bet wins with probability {{p}}, independently each time. You stake
      \$1, double the stake after each loss, and go home at your first win or after
      {{n}} losses, whichever comes first. What is your expected net loss, in dollars?
    answer: (q - p) * staked
    unit: dollars
    model: |
      lost = 0
      for bet in range(n):
          if flip(p):
              return lost - 2^bet
          lost += 2^bet
      return lost
    traps:
      - answer: q^n * (2^n - 1)
        name: case left out
        why: That counts the bad nights only. On every other night you gain \$1.
      - answer: (q - p) * (2^n - 1)
        name: stopping rule ignored
        why: That applies the house edge to all {{n}} stakes. The later ones are often never placed.
    hints:
      - What does each dollar that you stake lose, on average?
      - Each stake is twice the last, and is placed only if all the earlier bets lost.
    cue: A staking system is laid over bets with a fixed edge, so losses track the total staked.
    headline: Whatever the system, your expected loss is {{q - p:%}} of the expected total staked, which in dollars comes to {{answer:decimal}}.
    solution: |
      Each dollar staked loses {{q:decimal}} − {{p}} = {{q - p:decimal}} on average, whatever came before. So
      your profit plus {{q - p:decimal}} times the total staked is a martingale, and optional
      stopping applies since there are at most {{n}} bets.

      After j losses, which have chance {{q:decimal}}^j, you stake 2^j. The expected
      total staked is the sum of {{2*q:decimal}}^j for j from 0 to {{n - 1}}, or {{staked:decimal}}.

      The expected loss is {{q - p:decimal}} × {{staked:decimal}} = {{answer:decimal}}.
    sanity: Directly, you lose \${{2^n - 1}} with chance {{q:decimal}}^{{n}} and otherwise gain \$1, which gives {{2*q:decimal}}^{{n}} − 1, the same amount.
    general: With a chance q of losing each bet and at most n bets, doubling loses (2q)^n − 1 first stakes on average.

  - id: quit-while-one-ahead
    title: A sure profit from a fair coin?
    archetype: puzzle
    patterns: [martingale]
    topic: martingales
    difficulty: 3
    family: no-system-beats-fair
    kind: choice
    minutes: 1.5
    params:
      goal: [1, 5, 10]
    question: |
      With unlimited credit and time, you bet \$1 a toss on a fair coin and stop when
      you are first \${{goal}} ahead. A colleague says that optional stopping makes your
      expected profit 0, yet you can only ever stop with a profit of \${{goal}}.
      What resolves this?
    options:
      - text: The theorem does not apply, as the mean wait and the possible debt are both unlimited.
        right: true
        why: You do finish ahead with probability 1, but none of the theorem's conditions holds.
      - text: There is a positive chance of never getting ahead, and those games cancel the profit.
        name: wrong event
        why: A fair walk on a line reaches every level with probability 1.
      - text: Stopping on a profit needs knowledge of future tosses, so it is not a valid stopping rule.
        name: stopping rule ignored
        why: The rule looks only at the tosses so far, so it is a proper stopping time.
      - text: The theorem does apply, as each bet is bounded and the game is sure to end, so the mean is 0.
        name: optional stopping misapplied
        why: Bounded steps need a finite mean time as well, and here it is infinite.
    hints:
      - What happens to the expected profit if you must also stop at some large debt?
    cue: A stopping rule seems to squeeze a profit from a fair game.
    headline: Being sure to stop is not enough; the theorem needs a bound on the time or on the money at risk.
    solution: |
      Your profit is a martingale. Optional stopping holds if the time or the process is bounded,
      or the steps are bounded and the expected time is finite. Here none is true.

      Add a credit limit of L. You then win {{goal}} with probability L/(L + {{goal}}) and
      otherwise lose L, which averages exactly 0, after {{goal}} × L tosses on average.

      As L grows the loss becomes rarer and larger, and the expected time grows
      without limit. The sure profit exists only in that limit.
    sanity: With any deadline or any credit limit, however large, the expected profit is exactly 0.

  - id: explain-optional-stopping
    title: Martingales and when you may stop them
    archetype: puzzle
    patterns: [martingale]
    topic: martingales
    difficulty: 3
    family: no-system-beats-fair
    kind: explain
    minutes: 3
    question: |
      A friend says that doubling the stake after every loss, and leaving at the
      first win, beats a fair coin. Explain what a martingale is, what the optional
      stopping theorem says, and why the system does not work in practice.
    points:
      - A martingale's expected next value, given its whole history, is its current value.
      - Stakes and the decision to stop may use the past, but not the future.
      - Optional stopping says that the expected value on stopping is the starting value.
      - It needs a condition, such as bounded time, bounded values, or bounded steps with a finite mean time.
      - Unlimited doubling wins surely, but only by allowing unbounded stakes and debt.
      - With any finite bankroll, a rare large loss exactly cancels the frequent small wins.
    hints:
      - Work out the expected profit when you can afford only ten bets.
      - Which condition of the theorem does unlimited doubling break?
    cue: A betting system claims to turn fair bets into a favourable game.
    headline: A system can reshape the outcomes of a fair game, but with finite money it cannot move their mean.
    solution: |
      A martingale is a fair game: given everything so far, its expected next
      value is its present one. Your fortune remains one under any stakes chosen
      from past results.

      Optional stopping says that its mean is also unchanged at a stopping time,
      provided the time is bounded, or the fortune is, or the steps are bounded
      and the mean time is finite.

      Doubling without limit wins \$1 with probability 1, in two tosses on
      average. But its stakes are unbounded, and the expected debt just before
      the win is infinite, so the theorem does not apply.

      With \$1,023 you can afford ten bets. You win \$1 with probability 1023/1024
      and lose \$1,023 with probability 1/1024, which averages 0.
    sanity: With money for only one bet, the system is a single fair toss, plainly worth 0.

  - id: reach-the-fare-at-bad-odds
    title: The best way to beat a bad game
    archetype: puzzle
    patterns: [martingale, first-step]
    topic: martingales
    difficulty: 5
    family: no-system-beats-fair
    kind: probability
    classic: bold play
    params:
      p: [1/3, 2/5, 1/4]
      start: [1, 3, 5, 7]
    let:
      q: 1 - p
      quarter: p^2
      three: p + q*p
      won: '[0, quarter, p, three, 1][min(start, 4)]'
      lost: '[0, quarter, p, three][max(start - 4, 0)]'
    question: |
      You have \${{start}} and need \$8. You may make any number of independent even-money bets,
      each for any whole number of dollars from 1 up to what you hold. Each wins with probability
      {{p}}. What is the highest probability you can achieve of reaching at least \$8?
    answer: p*won + q*lost
    model: |
      money = start
      while 0 < money < 8:
          stake = decide(range(1, money + 1), seen=[money])
          money += stake if flip(p) else -stake
      return money >= 8
    traps:
      - answer: goal_probability(start, 8, p)
        name: greedy for optimal
        why: That is for \$1 bets. Many small bets give the house edge the most time to work.
      - answer: start / 8
        name: drift ignored
        why: That is the chance in a fair game, where the stakes make no difference.
    hints:
      - Your expected loss is the house edge times the total that you stake.
      - Stake all that you have or all that you need, whichever is less. Find the chances from \$4, then \$2 and \$6.
    cue: Every dollar staked loses the same share on average, so the total staked decides the result.
    headline: Bet boldly, staking all you have or just what you need, for a chance of {{answer}}.
    solution: |
      Your money plus {{q - p}} of the total staked is a martingale. If you never overshoot,
      optional stopping gives 8 × P(success) = {{start}} − ({{q - p}}) × E[total staked]. So you
      want to stake as little as possible in all, which suggests few, large bets.

      Under this bold play, \$4 succeeds with chance {{p}}, \$2 with chance {{quarter}} and \$6
      with chance {{three}}. From \${{start}} you stake \${{min(start, 8 - start)}}, and succeed
      with chance ({{p}})({{won}}) + ({{q}})({{lost}}) = {{answer}}.

      With these values no other first stake does better from any fortune, which shows that bold
      play is best (the theorem of Dubins and Savage).
    sanity: It lies between {{goal_probability(start, 8, p):.3f}}, for \$1 bets, and {{start/8}}, for a fair game.
    general: At even money with p < 1/2, bold play gives the best chance of reaching a goal. With p > 1/2, the smallest stakes do.
    steps:
      - question: From \$4, what is the probability of success with \$1 bets?
        kind: probability
        answer: goal_probability(4, 8, p)
        why: It is gambler's ruin, and far below the {{p}} of one \$4 bet. Large bets are better.
        topic: random-walks
      - question: From \$6, you always stake all you have or just what you need, whichever is less. What is the probability of success?
        kind: probability
        answer: three
        why: Win \$2 at once, or fall to \$4 and win from there.
      - question: With that plan, what is the probability of success from \${{start}}?
        kind: probability
        answer: p*won + q*lost
        why: One bet takes you to an even fortune, whose chance you can find in the same way.
