set: core
problems:
  - id: training-runs-rank-test
    title: Nearly a clean sweep
    archetype: experiment
    patterns: [symmetry]
    topic: resampling
    difficulty: 3
    family: permutation-test
    kind: probability
    params:
      new: 3..4
      old: 3..5
      upsets: [1, 2]
    let:
      ways: 2 if upsets == 1 else 4
    question: |
      You train a model {{new}} times with a new optimiser and {{old}} times with the old,
      and get {{new + old}} different scores. Of the {{new * old}} pairs made of one new run and one
      old run, the old run scores higher in just {{upsets}}. Under the null, all the
      scores are independent draws from one continuous distribution. Using that
      count as the statistic, what is the exact one-sided p-value in favour of
      the new optimiser?
    answer: ways / comb(new + old, new)
    model: |
      fresh = uniform(size=new)
      stale = uniform(size=old)
      old_wins = 0
      for score in fresh:
          old_wins += sum(stale > score)
      return old_wins <= upsets
    traps:
      - answer: binomial_cdf(upsets, new * old, 1/2)
        name: assumed independence
        why: The pairs share runs, so they are not independent coin tosses.
      - answer: upsets / comb(new + old, new)
        name: point for tail
        why: That is the chance of exactly this count. Smaller counts are more extreme and belong too.
    cue: Under the null the labels mean nothing, so every way of placing them on the ranked scores is equally likely.
    hints:
      - Sort the scores and look only at the labels. How many arrangements are there?
      - Start with every new run on top. Swapping one neighbouring new and old adds one to the count.
    headline: Only {{ways}} of the {{comb(new + old, new)}} equally likely orders are this extreme, so p = {{answer}}.
    solution: |
      Under the null, all C({{new + old}}, {{new}}) = {{comb(new + old, new)}} orders of the labels are equally likely.

      One order has a count of 0: every new run on top. One has a count of 1: the
      best old run passes the worst new one. Two have a count of 2: the best old
      run passes two new ones, or two old runs pass the worst new one.

      A count of {{upsets}} or less covers {{ways}} orders, so p = {{answer}}. This is the
      Mann–Whitney test.
    sanity: Even a clean sweep would only give 1/{{comb(new + old, new)}}, so a few runs can never be overwhelming on ranks alone.
