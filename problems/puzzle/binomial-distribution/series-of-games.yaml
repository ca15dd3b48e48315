set: core
problems:
  - id: underdog-in-a-short-series
    title: The underdog in a series
    archetype: puzzle
    patterns: []
    topic: binomial-distribution
    difficulty: 2
    family: series-of-games
    kind: probability
    follow_up: underdog-given-two-more-games
    params:
      p: [0.38, 0.42, 0.43, 0.45, 0.46, 0.47]
      need: 2..3
    let:
      games: 2 * need - 1
      q: 1 - p
    question: |
      You win each game against a stronger player with probability {{p}}, independently, and there are no
      draws. The series ends as soon as either of you has won {{need}} games. What is the probability that you
      win it?
    answer: 1 - binomial_cdf(need - 1, games, p)
    model: |
      won = lost = 0
      while won < need and lost < need:
          if flip(p):
              won += 1
          else:
              lost += 1
      return won == need
    traps:
      - answer: comb(games, need) * p^need * q^(need - 1)
        name: point for tail
        why: That is exactly {{need}} wins in {{games}} games. If all were played, more would do too.
      - answer: comb(games - 1, need - 1) * p^need * q^(need - 1)
        name: case left out
        why: That counts only a series that goes to the last game.
    hints:
      - Would the winner change if you always played all {{games}} games?
      - Add the binomial chances of {{need}} or more wins.
    headline: |
      Play all {{games}} games regardless, and you need at least {{need}}, which has probability
      {{answer:.4f}}.
    solution: |
      Imagine playing all {{games}} games even when the series is settled. Only one player can reach {{need}},
      so the winner is the same, and your number of wins is now binomial.

      Add C({{games}}, k) × {{p}}^k × {{q:decimal}}^({{games}} − k) for k from {{need}} to {{games}}. The
      total is {{answer:.4f}}.
    general: |
      A race to k wins, in independent games, is won with the probability of at least k successes in 2k − 1
      trials.
    sanity: It is below {{p}}, since a longer contest favours the stronger player.

  - id: underdog-given-two-more-games
    title: What two more games cost
    archetype: puzzle
    patterns: []
    topic: binomial-distribution
    difficulty: 4
    family: series-of-games
    kind: probability
    follow_up: underdog-picks-the-length
    params:
      p: [0.38, 0.42, 0.43, 0.45, 0.46, 0.47]
      need: 2..3
    let:
      games: 2 * need - 1
      q: 1 - p
      ahead: comb(games, need) * p^need * q^(need - 1)
      behind: comb(games, need) * p^(need - 1) * q^need
    question: |
      You win each game against a stronger player with probability {{p}}, independently, and there are no
      draws. The series is lengthened from best of {{games}} to best of {{games + 2}}. By how much does your
      probability of winning it fall? Give the difference between the two probabilities.
    answer: ahead * q^2 - behind * p^2
    model: |
      early = binomial(games, p)
      late = binomial(2, p)
      return (early >= need) - (early + late > need)
    traps:
      - answer: ahead * q^2
        name: case left out
        why: That counts the leads that you lose. The extra games sometimes rescue you too.
      - answer: ahead * q^2 + behind * p^2
        name: sign reversed
        why: That is the chance that the winner changes. Changes in your favour must be subtracted.
    hints:
      - Play the first {{games}} games in both versions. After which scores can two more change the winner?
      - Subtract the chance of being one behind and winning both from that of being one ahead and losing both.
    steps:
      - question: |
          Play all of the first {{games}} games. What is the probability that you lead by exactly one, and
          then lose the two extra games?
        kind: probability
        answer: ahead * q^2
        why: You need exactly {{need}} wins and then two losses. No larger lead can be overturned.
      - question: What is the probability that you trail by exactly one, and then win both?
        kind: probability
        answer: behind * p^2
        why: You need to win exactly {{need - 1}} of the first {{games}}, and then both extra games.
      - question: By how much does your probability of winning the series fall?
        kind: probability
        answer: ahead * q^2 - behind * p^2
        why: In every other case the winner is the same, so subtract.
    headline: |
      Only a margin of one can be overturned, and losing a lead is likelier than saving a deficit by
      {{answer:.4f}}.
    solution: |
      Use the same first {{games}} games for both series, playing them all. Two more change the winner only if
      the margin is one and the player behind takes both. Write p = {{p}} and q = 1 − p.

      You lose a lead with probability {{comb(games, need)}}(pq)^{{need}} q, and you save a deficit with
      probability {{comb(games, need)}}(pq)^{{need}} p.

      The fall is {{comb(games, need)}}(pq)^{{need}} (q − p) ≈ {{answer:.4f}}.
    general: |
      Going from 2k − 1 games to 2k + 1 lowers a player's chance by C(2k − 1, k)(pq)^k (q − p), where q = 1 −
      p.
    sanity: The fall is 0 for equal players, and positive at every length for the weaker one.

  - id: underdog-picks-the-length
    title: The best length for an underdog
    archetype: puzzle
    patterns: []
    topic: binomial-distribution
    difficulty: 5
    family: series-of-games
    kind: count
    params:
      p: [0.38, 0.42, 0.43, 0.45, 0.46, 0.47]
    let:
      q: 1 - p
      bound: p / (q - p)
    question: |
      You win each game against a stronger player with probability {{p}}, independently, and there are no
      draws. You choose an even number of games in advance, and all are played. You get a prize only if you
      win more than half of them.
      How many games make the prize most likely?
    answer: 2 * ceil(bound)
    unit: games
    model: |
      chances = [1 - binomial_cdf(half, 2 * half, p) for half in range(1, 16)]
      return 2 * (argmax(chances) + 1)
    known:
      - params: {p: 0.45}
        answer: 10
      - params: {p: 0.49}
        answer: 50
    traps:
      - answer: 2
        name: ties mishandled
        why: |
          The shortest contest is best when its length is odd. Here a tie wins nothing, and short contests
          often tie.
      - answer: 2 * floor(bound)
        name: off by one
        why: At that length two more games still help.
    hints:
      - Compare 2n games with 2n + 2. After which scores do the extra two change the result?
      - You gain by winning both from a tie, and lose by losing both from two ahead. Take the ratio of those chances.
    steps:
      - question: |
          Compare 4 games with 6. What is the probability that you tie the first four and then win both extra
          games?
        kind: probability
        answer: 6 * p^4 * q^2
        why: This is the only way in which the extra games gain you the prize.
      - question: What is the probability that you have the prize after four games, and not after six?
        kind: probability
        answer: 4 * p^3 * q^3
        why: You must win exactly three, and then lose both.
      - question: |
          From 2n games, the gain over the loss is likewise (n + 1)/n times {{p}}/{{q:decimal}}. At what real
          n does that ratio equal 1?
        answer: bound
        why: Solve (n + 1)p = nq. The factor (n + 1)/n is C(2n, n) over C(2n, n + 1).
      - question: How many games should you choose?
        kind: count
        unit: games
        answer: 2 * ceil(bound)
        why: Two more games help while n is below that value, and hurt ever after.
    headline: Two more games help while half the length is below p/(1 − 2p) ≈ {{bound:.2f}}, so choose {{answer}}.
    solution: |
      A long contest exposes your weakness, but a short one is often tied. Compare 2n games with 2n + 2, using
      the same first 2n, and write p = {{p}} and q = 1 − p.

      You gain the prize by having exactly n wins and taking both extra games, with probability C(2n, n) p^(n
      + 2) q^n. You lose it by having exactly n + 1 and dropping both, with probability C(2n, n + 1) p^(n + 1)
      q^(n + 1).

      The ratio of gain to loss is (n + 1)p/(nq), which falls as n grows. It exceeds 1 while n < p/(q − p) ≈
      {{bound:.2f}}. So keep adding until n = {{ceil(bound)}}, which is {{answer}} games.
    general: |
      For 0 < p < 1/2, the best even length is the even number nearest to 1/(1 − 2p). When that is an odd
      whole number, its two neighbours are equally good.
    sanity: |
      Two games give a chance of {{p^2:.3f}}, and {{answer}} give
      {{1 - binomial_cdf(answer / 2, answer, p):.3f}}. A very long contest gives almost none.
