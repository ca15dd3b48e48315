set: core
problems:
  - id: birthday-clash
    title: A shared birthday
    classic: birthday paradox
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 2
    family: birthday
    follow_up: birthday-near-clash
    kind: probability
    cases:
      - {days: 12, unit: month, at: in}
      - {days: 52, unit: week, at: in}
      - {days: 365, unit: day, at: on}
    params:
      people: [3, 4, 5, 6, 8, 10, 15, 20, 23]
    where: days / 4 < people^2 < 1.5 * days
    let:
      apart: perm(days, people) / days^people
    question: |
      Take a year to have {{days}} {{unit}}s. Each of {{people}} people has a birthday that
      is equally likely to fall {{at}} any {{unit}}, independently of the others. What is the
      probability that some {{unit}} holds more than one of their birthdays?
    answer: 1 - apart
    model: |
      return distinct(die(days, size=people)) < people
    known:
      - {params: {days: 365, people: 23}, answer: 0.507297234324}
    traps:
      - answer: comb(people, 2) / days
        name: overlap counted twice
        why: That is the expected number of matching pairs. An outcome with two matches is counted twice.
      - answer: 1 - (1 - 1/days)^(people - 1)
        name: one for any
        why: That is the chance that someone matches one particular person. Any pair will do.
      - answer: 1 - exp(-comb(people, 2) / days)
        name: approximation for exact
        why: That is the Poisson approximation, a good quick estimate but a little low. The exact chance is one product.
      - answer: apart
        name: complement forgotten
        why: That is the chance that all the birthdays differ.
    cue: A clash could be any pair, or a triple, or several pairs, whereas no clash is a single product.
    hints:
      - There are many ways to have a clash. What does it take to have none?
      - Bring the people in one at a time. How many {{unit}}s are still free for each?
    headline: One minus the chance that each newcomer finds a free {{unit}}, {{answer}}.
    solution: |
      The second person avoids the first with probability {{days - 1}}/{{days}}. Each later person has one
      {{unit}} fewer to choose from, down to {{days - people + 1}}/{{days}} for the last.

      The product is {{days}}!/({{days - people}}! × {{days}}^{{people}}) = {{apart}}, so a clash has probability
      1 − {{apart}} = {{answer}}.
    general: |
      k independent draws from d equally likely values include a repeat with probability 1 − d!/((d
      − k)! d^k), for k ≤ d. When k is much less than d, the Poisson approximation 1 − exp(−k(k −
      1)/(2d)) is close.
    sanity: There are {{comb(people, 2)}} pairs, each matching with chance 1/{{days}}, so the answer is below {{comb(people, 2)}}/{{days}}.

  - id: songs-until-repeat-likely
    title: How many before a repeat is likely
    classic: birthday paradox
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 2
    minutes: 3
    family: birthday
    kind: count
    params:
      days: [5, 8, 10, 12, 20, 30]
      level: [0.25, 0.5, 0.75, 0.9]
    let:
      least: min(n for n in range(2, days + 2) if 1 - perm(days, n) / days^n > level)
    where: 3 <= least <= 8
    question: |
      A radio station picks each song uniformly at random from a list of {{days}},
      independently of its earlier picks. What is the smallest number of picks for which
      the probability that some song is played more than once exceeds {{level:%}}?
    answer: least
    unit: picks
    known:
      - {params: {days: 365, level: 0.5}, answer: 23}
      - {params: {days: 365, level: 0.99}, answer: 57}
    traps:
      - answer: least - 1
        name: off by one
        why: With that many picks a repeat has probability {{1 - perm(days, least - 1) / days^(least - 1):.3f}}, still short.
      - answer: days + 1
        name: wrong event
        why: That many picks make a repeat certain. Far fewer make it likely.
    cue: A repeat could involve any two picks, while all different is one running product.
    hints:
      - Track the chance that every pick so far is new.
      - Multiply {{days - 1}}/{{days}} × {{days - 2}}/{{days}} × … until the product falls below {{1 - level:decimal}}.
    headline: Multiply the chances of a new song until they fall below {{1 - level:decimal}}, which takes {{answer}} picks.
    solution: |
      After j different songs, the next is new with probability ({{days}} − j)/{{days}}. Multiplying these,
      the chances that the first 2, 3, … picks all differ are about
      {{[round(100 * perm(days, n) / days^n) for n in range(2, least + 1)]}} per cent.

      A repeat is likelier than {{level:%}} once this drops below {{1 - level:%}}, which first happens at {{answer}} picks.
    general: |
      With d equally likely values and d large, a repeat has chance c after about √(2d ln(1/(1 −
      c))) draws.
    sanity: The number grows like the square root of the list's length, which is why 365 birthdays need only 23 people for an even chance.

  - id: gloves-in-the-dark
    title: Gloves in the dark
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 2
    minutes: 3
    family: birthday
    kind: probability
    params:
      pairs: 6..10
      k: 4..5
    let:
      odd: comb(pairs, k) * 2^k / comb(2 * pairs, k)
    question: |
      A drawer holds {{pairs}} pairs of gloves, every pair a different colour, all loose.
      You take out {{k}} gloves at random. What is the probability that you can make up
      a matching pair from them?
    answer: 1 - odd
    model: |
      colours = sample(range(2 * pairs), k) // 2
      return distinct(colours) < k
    traps:
      - answer: comb(k, 2) / (2 * pairs - 1)
        name: overlap counted twice
        why: That is the expected number of pairs. A handful with two pairs is counted twice.
      - answer: 1 - perm(pairs, k) / pairs^k
        name: with replacement assumed
        why: That draws colours independently, but taking a glove leaves only one of its colour.
    cue: One pair or two would do, and failure means simply that all the colours differ.
    hints:
      - What does a useless handful look like?
      - Choose {{k}} different colours, then the left or right glove of each.
    headline: One minus the chance of {{k}} different colours, {{answer}}.
    solution: |
      A handful with no pair has {{k}} different colours, chosen in C({{pairs}}, {{k}}) = {{comb(pairs, k)}} ways, and one
      of two gloves in each colour, in 2^{{k}} = {{2^k}} ways.

      There are C({{2 * pairs}}, {{k}}) = {{comb(2 * pairs, k)}} handfuls in all, so the answer is
      1 − {{comb(pairs, k) * 2^k}}/{{comb(2 * pairs, k)}} = {{answer}}.
    general: k items from n pairs include a pair with probability 1 − 2^k C(n, k)/C(2n, k).
    sanity: Two gloves would match with probability 1/{{2 * pairs - 1}}, and {{pairs + 1}} gloves must include a pair.

  - id: best-place-for-the-first-match
    title: The best place in the birthday queue
    archetype: puzzle
    topic: counting
    family: birthday
    classic: birthday line problem
    patterns: [complement]
    difficulty: 4
    kind: count
    params:
      days: [24, 52, 100, 200, 365, 500]
    let:
      best: min(n for n in range(2, days) if n * (n - 1) > days)
    question: |
      Each person in a very long queue is given a number from 1 to {{days}}, uniformly and
      independently. A prize goes to the first whose number matches that of someone ahead of them.
      Before the numbers are given out, you may choose your place, where the front is place 1. Which
      place is best?
    answer: best
    model: |
      no_match_yet = 1
      chances = []
      for ahead in range(min(days, 40)):
          chances.append(no_match_yet * ahead / days)
          no_match_yet *= 1 - ahead / days
      return argmax(chances) + 1
    known:
      - {params: {days: 365}, answer: 20}
    traps:
      - answer: min(n for n in range(2, days) if birthday_collision(n, days) > 1/2)
        name: wrong kind of average
        why: |
          That is where a match becomes more likely than not, the median place. You want the
          likeliest single place.
      - answer: best - 1
        name: off by one
        why: Moving back one more place still raises your chance.
    cue: Winning needs no match at all ahead of you, which is one running product.
    hints:
      - To win in place n, the n − 1 ahead must all differ, and you must match one of them.
      - Do not work the chances out. Divide the chance in place n + 1 by that in place n.
    steps:
      - question: What is the probability of winning in place 3?
        kind: probability
        answer: (days - 1) / days * 2 / days
        why: The first two must differ, and you must match one of them.
      - question: By what factor does your chance change if you move from place 3 to place 4?
        answer: 3 / 2 * (days - 2) / days
        why: |
          You have 3 targets instead of 2, but one more person must miss. From place n the factor is
          n/(n − 1) × ({{days + 1}} − n)/{{days}}.
      - question: Move back while that factor is above 1. In which place do you stop?
        answer: best
        why: It is above 1 exactly while n(n − 1) < {{days}}.
    headline: Moving back from place n helps while n(n − 1) < {{days}}, so stand in place {{answer}}.
    solution: |
      In place n you win if the n − 1 ahead all differ, and you then match one, with chance (n −
      1)/{{days}}.

      Moving back a place multiplies your targets by n/(n − 1), and needs one more person to miss,
      with chance 1 − (n − 1)/{{days}}. The product is above 1 exactly when n(n − 1) < {{days}}.

      As {{best - 1}} × {{best - 2}} < {{days}} < {{best}} × {{best - 1}}, the best place is
      {{answer}}.
    general: |
      With d values, the best place is the least n with n(n − 1) ≥ d, about √d + 1/2. For 365
      birthdays it is 20.
    sanity: The front place never wins, and nor does any after place {{days + 1}}.
