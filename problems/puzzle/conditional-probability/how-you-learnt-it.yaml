set: core
problems:
  - id: children-any-boy
    title: Is any of them a boy?
    classic: two children problem
    archetype: puzzle
    patterns: [bayes, complement]
    topic: conditional-probability
    difficulty: 2
    family: how-you-learnt-it
    follow_up: children-boy-with-a-detail
    kind: probability
    params:
      n: 2..4
      k: 1..4
    where: k <= n
    let:
      told: 1 - 1 / 2^k
    question: |
      A family is picked at random from those with {{n}} children. Each child is
      independently a boy or a girl with equal probability. You ask a parent,
      "{{"Is your eldest child a boy" if k == 1 else "Do you have a boy" if k == n else "Is there a boy among your two eldest" if k == 2 else "Is there a boy among your three eldest"}}?"
      The truthful answer is yes. What is the probability that {{"both" if n == 2 else "all the"}} children are boys?
    answer: 1 / 2^n / told
    model: |
      boys = flip(size=n)
      given(any(boys[:k]))
      return all(boys)
    known:
      - {params: {n: 2, k: 2}, answer: 1/3}
      - {params: {n: 2, k: 1}, answer: 1/2}
    traps:
      - answer: 1 / 2^(n - 1)
        name: one for any
        why: That would hold if one particular child were known to be a boy. The answer does not say which child it is.
      - answer: 1 / 2^n
        name: evidence ignored
        why: That is the chance before you asked.
    cue: The parent's answer rules out some families, and exactly which depends on the question asked.
    hints:
      - List the families in birth order. Which would have answered no?
      - Of the {{2^n}} equally likely families, count those left.
    headline: One family out of the {{2^n * told}} that would say yes, {{answer}}.
    solution: |
      In birth order there are {{2^n}} equally likely families. The answer is no only if
      {{"the eldest is a girl" if k == 1 else "every child you asked about is a girl"}}, which holds in {{2^(n - k)}} of them.

      That leaves {{2^n * told}}, still equally likely, and just one is all boys: {{answer}}.
    general: |
      Given a yes to "is there a boy among these k?", all n children are boys with probability 2^(k
      − n)/(2^k − 1).
    sanity: The question matters. With two children, a yes to "Do you have a boy?" gives 1/3, but meeting one child at random and seeing a boy gives 1/2.

  - id: children-boy-with-a-detail
    title: The boy born on a Tuesday
    classic: two children problem
    archetype: puzzle
    patterns: [bayes, complement]
    topic: conditional-probability
    difficulty: 4
    family: how-you-learnt-it
    kind: probability
    cases:
      - {q: 1/7, when: on a Tuesday}
      - {q: 2/7, when: at a weekend}
      - {q: 1/4, when: in winter}
      - {q: 1/2, when: before noon}
    params:
      n: 2..4
    let:
      told: 1 - (1 - q/2)^n
      if_boys: 1 - (1 - q)^n
    question: |
      A family is picked at random from those with {{n}} children. Each child is a boy with
      probability 1/2 and is born {{when}} with probability {{q}}, all independently.
      You ask a parent, "Do you have a boy who was born {{when}}?" The truthful answer
      is yes. What is the probability that {{"both" if n == 2 else "all the"}} children are boys?
    answer: if_boys / 2^n / told
    model: |
      boys = flip(size=n)
      timed = flip(q, size=n)
      given(any(boys[i] and timed[i] for i in range(n)))
      return all(boys)
    known:
      - {params: {n: 2, q: 1/7}, answer: 13/27}
    traps:
      - answer: 1 / (2^n - 1)
        name: evidence ignored
        why: That uses only "there is a boy". A family with more boys has more chances to say yes.
      - answer: 1 / 2^(n - 1)
        name: one for any
        why: That would hold if the answer singled out one child, but several could fit the description.
    cue: A detail that looks irrelevant changes how likely each kind of family is to answer yes.
    hints:
      - Is a family of boys more likely to say yes than a family with one boy?
      - Find the chance of a yes from any family, and from an all-boy family, by way of the chance of a no.
    headline: Weigh the all-boy family by its chance of saying yes, for {{answer}}.
    solution: |
      A child fits the description with probability {{q/2}}, so a random family says yes with probability
      1 − ({{1 - q/2}})^{{n}} = {{told}}.

      The children are all boys with probability 1/{{2^n}}, and such a family says yes with probability
      1 − ({{1 - q}})^{{n}} = {{if_boys}}.

      The answer is (1/{{2^n}}) × ({{if_boys}}) ÷ ({{told}}) = {{answer}}.
    general: |
      With n children and a detail of chance q, it is (1 − (1 − q)ⁿ)/(2ⁿ − (2 − q)ⁿ). For two
      children that is (2 − q)/(4 − q).
    sanity: A detail true of every child gives {{1/(2^n - 1)}}. A very rare one singles out a child and gives {{1/2^(n - 1)}}. The answer lies between.
    steps:
      - question: What is the probability that a random family of this size says yes?
        kind: probability
        answer: told
        why: Each child fits with probability {{q/2}}. Take the complement of none fitting.
      - question: What is the probability that a family with only boys says yes?
        kind: probability
        answer: if_boys
        why: Each of its children fits with probability {{q}}.
      - question: Given the yes, what is the probability that there are only boys?
        kind: probability
        answer: if_boys / 2^n / told
        why: Divide the chance of only boys and a yes by the chance of a yes.
        topic: bayes-rule

  - id: second-ace-in-hand
    title: Is there a second ace?
    classic: second ace paradox
    archetype: puzzle
    patterns: [bayes, complement]
    topic: conditional-probability
    difficulty: 3
    family: how-you-learnt-it
    kind: probability
    params:
      n: [12, 16, 20, 24]
      k: 3..5
    let:
      hands: comb(n, k)
      zero: comb(n - 4, k)
      one: 4 * comb(n - 4, k - 1)
    question: |
      Your opponent is dealt {{k}} cards from a shuffled deck of {{n}} that includes exactly four
      aces. You ask, "Do you hold an ace?" and she truthfully says yes. What is the
      probability that she holds more than one?
    answer: 1 - one / (hands - zero)
    model: |
      aces = sum(sample(range(n), k) < 4)
      given(aces > 0)
      return aces > 1
    traps:
      - answer: 1 - comb(n - 4, k - 1) / comb(n - 1, k - 1)
        name: one for any
        why: That is the answer when she holds one named ace, which favours hands with several aces.
      - answer: (hands - zero - one) / hands
        name: joint for conditional
        why: That is the chance before she spoke. Hands with no ace are now ruled out.
    cue: Her answer removes some hands without pointing to any particular card.
    hints:
      - Which hands would have said no? The others are still equally likely.
      - Count the hands with no ace and those with exactly one.
    headline: Among the hands with an ace, remove those with exactly one, leaving {{answer}}.
    solution: |
      Of the C({{n}}, {{k}}) = {{hands}} hands, C({{n - 4}}, {{k}}) = {{zero}} have no ace. So {{hands - zero}} equally likely
      hands say yes.

      Of these, 4 × C({{n - 4}}, {{k - 1}}) = {{one}} have exactly one ace. The probability of more is
      1 − {{one}}/{{hands - zero}} = {{answer}}.
    general: For k cards from n with four aces, it is 1 − 4 C(n − 4, k − 1)/(C(n, k) − C(n − 4, k)).
    sanity: A yes to "Do you hold the ace of spades?" would give more, {{1 - comb(n - 4, k - 1) / comb(n - 1, k - 1):.3f}}, since a hand with two aces is twice as likely to hold that one as a hand with one.
    steps:
      - question: Her answer rules some hands out. How many different hands hold at least one ace?
        answer: hands - zero
        why: Take the {{zero}} with no ace from all {{hands}}.
        topic: counting
      - question: How many hands hold exactly one ace?
        answer: one
        why: Choose the ace, and then the rest from the {{n - 4}} other cards.
        topic: counting
      - question: What is the probability that she holds more than one?
        kind: probability
        answer: 1 - one / (hands - zero)
        why: The hands that say yes are equally likely.

  - id: share-of-wakings-after-heads
    title: Counting Beauty's wakings
    archetype: puzzle
    topic: conditional-probability
    family: how-you-learnt-it
    classic: Sleeping Beauty problem
    patterns: [bayes]
    difficulty: 3
    follow_up: explain-halfers-and-thirders
    kind: probability
    params:
      p: [1/2, 1/3, 2/3]
      k: 2..4
    question: |
      In an experiment, a coin with probability {{p}} of heads is tossed while Beauty sleeps. After
      heads she is woken once. After tails she is woken {{k}} times, and forgets each waking. At
      every waking she guesses "heads". The experiment is repeated independently very many times. In
      the long run, what fraction of all her guesses are right?
    answer: p / (p + (1 - p) * k)
    report: ratio
    model: |
      heads = flip(p)
      guesses = 1 if heads else k
      return guesses * heads, guesses
    traps:
      - answer: p
        name: length bias ignored
        why: |
          That is the fraction of experiments in which she is right. An experiment with tails
          supplies {{k}} guesses.
      - answer: p / (p + k)
        name: weights ignored
        why: The {{k}} wrong guesses come only in the experiments with tails.
    cue: The cases are counted by wakings, and one result of the toss produces more of them.
    hints:
      - Picture 600 experiments. How many wakings follow heads?
      - How many follow tails?
    steps:
      - question: What is the mean number of right guesses in one experiment?
        answer: p
        why: There is one after heads and none after tails.
      - question: What is the mean number of guesses in one experiment?
        answer: p + (1 - p) * k
        why: Average 1 and {{k}} by the coin's chances.
      - question: What fraction of all guesses are right, in the long run?
        kind: probability
        answer: p / (p + (1 - p) * k)
        why: Both totals grow in proportion to their means.
    headline: |
      Right guesses over all guesses, {{600 * p}} to {{600 * (p + (1 - p) * k):,}} in 600
      experiments, is {{answer}}.
    solution: |
      In 600 typical experiments, {{600 * p}} have heads and give one right guess each. The other
      {{600 * (1 - p)}} give {{600 * (1 - p) * k:,}} wrong ones.

      So the fraction right is {{answer}}. Sampling a waking is not sampling an experiment, since it
      favours those with more wakings.
    general: |
      With a chance p of heads and k wakings after tails, it is p/(p + (1 − p)k). A fair coin and
      two wakings give 1/3.
    sanity: With one waking either way, the formula gives {{p}}.

  - id: explain-halfers-and-thirders
    title: A half or a third for Sleeping Beauty
    archetype: puzzle
    topic: conditional-probability
    family: how-you-learnt-it
    classic: Sleeping Beauty problem
    patterns: [bayes]
    difficulty: 4
    kind: explain
    minutes: 5
    question: |
      A fair coin is tossed while Beauty sleeps. After heads she is woken on Monday. After tails she
      is woken on Monday and Tuesday, with her memory wiped between. She knows the rules, and the
      wakings feel alike. On waking, how sure should she be of heads? Give the case for each of the
      two usual answers, and say how she should price a ticket that pays \$1 on heads.
    points:
      - The case for 1/2 is that she was sure to be woken, so waking seems to bring no news.
      - The case for 1/3 is that the three possible wakings are equally frequent, and one follows heads.
      - The two count different things, as half of experiments and a third of wakings have heads.
      - If she buys a ticket at every waking, she pays twice on tails, so it is worth a third of a dollar.
      - If only one purchase counts in each experiment, it is worth half a dollar.
      - What her belief should be is disputed, but a fully stated bet has one answer.
    cue: How often the observation is made depends on the very thing that is asked about.
    hints:
      - Repeat the experiment 100 times. What could you count?
      - How many times does she pay for the ticket after tails?
    headline: |
      Heads holds in half of the experiments and a third of the wakings, so ask which of those is
      being scored.
    solution: |
      A halfer says that the coin is fair, and that she knew she would wake, so there is nothing to
      update on. A thirder says that heads-Monday, tails-Monday and tails-Tuesday each happen in
      half of all experiments, and she cannot tell them apart, so each has weight 1/3.

      Philosophers still disagree on which is her proper belief. The frequencies are not in dispute,
      and nor are the bets.

      If she pays x at every waking, she gains 1 − x on heads and loses 2x on tails, which is fair
      at x = 1/3. If only one purchase counts, she gains 1 − x or loses x, which is fair at 1/2. In
      an interview, give both and ask how the answer will be scored.
    general: With k wakings after tails, a ticket bought at each is worth 1/(k + 1).
    sanity: With a million wakings after tails, paying half a dollar at each would be ruinous.
