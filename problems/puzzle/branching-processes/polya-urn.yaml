set: core
problems:
  - id: copycat-sign-ups
    title: Popularity feeds on itself
    archetype: puzzle
    patterns: [martingale, symmetry, linearity]
    topic: branching-processes
    difficulty: 2
    classic: Pólya's urn
    family: polya-urn
    kind: number
    follow_up: copycat-sign-ups-variance
    params:
      a: 2..4
      b: 2..5
      n: [6, 10, 12, 20]
    where: a != b
    question: |
      A chess club has {{a}} members and a bridge club has {{b}}. Then {{n}} newcomers
      arrive one at a time. Each picks one person uniformly from all the current
      members of the two clubs, and joins that person's club. What is the expected
      final size of the chess club?
    answer: a * (a + b + n) / (a + b)
    unit: members
    model: |
      chess = a
      for members in range(a + b, a + b + n):
          chess += die(members) <= chess
      return chess
    traps:
      - answer: a * n / (a + b)
        name: starting value forgotten
        why: That is the expected number who join. Add the {{a}} original members.
      - answer: a + n / 2
        name: assumed equally likely
        why: That sends half the newcomers to each club. The larger club attracts more.
    hints:
      - Follow the chess club's share of all members rather than its size.
      - Does one arrival raise or lower that share, on average?
    cue: Each newcomer copies a random member, so a group grows in proportion to its share.
    headline: The expected share stays at {{a/(a + b)}}, and that share of {{a + b + n}} people is {{answer}}.
    solution: |
      With C of N members in the chess club, the next arrival joins it with
      probability C/N. Its expected size becomes C + C/N = (N + 1) × C/N, so its
      expected share is still C/N. This is Pólya's urn.

      The share starts at {{a/(a + b)}} and there are {{a + b + n}} members at the end, so the
      expected size is {{answer}}.
    general: Each group's share is a martingale, so its mean stays where it began.
    sanity: The same argument gives the bridge club {{a + b + n - answer}}, and the two add up to {{a + b + n}}.

  - id: copycat-sign-ups-variance
    title: Early luck never washes out
    archetype: puzzle
    patterns: [martingale, symmetry]
    topic: branching-processes
    difficulty: 4
    follow_up: copycat-final-majority
    classic: Pólya's urn
    family: polya-urn
    kind: number
    params:
      a: 2..4
      b: 2..5
      n: [6, 10, 12, 20]
    let:
      before: a + b
      after: a + b + n
      centre: a * after / before
      rising: a * (a + 1) * after * (after + 1) / (before * (before + 1))
    where: a != b
    question: |
      A chess club has {{a}} members and a bridge club has {{b}}. Then {{n}} newcomers
      arrive one at a time. Each picks one person uniformly from all the current
      members of the two clubs, and joins that person's club. What is the variance
      of the final size of the chess club?
    answer: rising - centre - centre^2
    report: variance
    model: |
      chess = a
      for members in range(a + b, a + b + n):
          chess += die(members) <= chess
      return chess
    traps:
      - answer: n * a * b / before^2
        name: assumed independence
        why: That is the binomial variance. Each newcomer makes later ones more likely to follow.
      - answer: n * a * b * after / (before^2 * (before + 1)) + centre^2
        name: second moment for variance
        why: That is the expected square of the size. Subtract the square of the mean.
    hints:
      - With C of N members, C/N is fair. Look for something similar of the second degree.
      - By what factor does one arrival multiply the expected value of C(C + 1)?
    cue: Growth in proportion to size makes the share a martingale, and a product of two such shares as well.
    headline: Both C/N and C(C + 1)/(N(N + 1)) are martingales, which gives two moments and a variance of {{answer}}.
    solution: |
      Let C of the N members play chess. The share C/N is a martingale, so at the end
      E[C] = {{after}} × {{a}}/{{before}} = {{centre}}.

      With probability C/N an arrival raises C(C + 1) by 2(C + 1), so on average
      it is multiplied by (N + 2)/N, just as N(N + 1) is. Their ratio is a martingale too, and
      at the end E[C(C + 1)] = {{after*(after + 1)}} × {{a*(a + 1)}}/{{before*(before + 1)}} = {{rising}}.

      The variance is E[C(C + 1)] − E[C] − E[C]², which is
      {{rising}} − {{centre}} − ({{centre}})² = {{answer}}.
    general: Starting from a and b, after n arrivals the variance is nab(a + b + n)/((a + b)²(a + b + 1)).
    sanity: Independent choices would give {{n*a*b/before^2}}. Copying multiplies that by {{after}}/{{before + 1}}, a factor that would be 1 for a single newcomer.
    steps:
      - question: Let C of the N members play chess. The share C/N is a martingale. What is the mean of C at the end?
        answer: centre
        why: The mean share stays at {{a / before}}.
      - question: Look for a second martingale. By what factor does the first arrival multiply C(C + 1), on average?
        answer: (before + 2) / before
        why: It multiplies N(N + 1) by the same, so their ratio is a martingale.
        topic: martingales
      - question: What is the mean of C(C + 1) at the end?
        answer: rising
        why: Its ratio to N(N + 1) keeps its starting mean.
      - question: What is the variance of C?
        answer: rising - centre - centre^2
        why: Take off E[C] and E[C]².

  - id: confidence-at-the-line
    title: A shooter who feeds on success
    classic: Pólya's urn
    archetype: puzzle
    patterns: [symmetry]
    topic: branching-processes
    difficulty: 4
    family: polya-urn
    kind: probability
    symbols: [n]
    params:
      n: 3..10
      k: 1..3
    question: |
      A player hits her first shot and misses her second. From then on, her chance of a hit is
      the share of all her earlier shots that hit. She takes {{n}} more shots. What is the
      probability that exactly {{k}} of those hit? Take any n ≥ 3.
    answer: 1 / (n + 1)
    model: |
      hits = 1
      for taken in range(2, n + 2):
          hits += flip(hits / taken)
      return hits - 1 == k
    traps:
      - answer: comb(n, k) / 2^n
        name: assumed independence
        why: Each shot has chance 1/2 on its own, but hits make further hits likelier.
      - answer: 1 / ((n + 1) * comb(n, k))
        name: orders not counted
        why: That is the chance of one particular order.
    hints:
      - Work out the chance of one order of hits and misses, and then of another.
      - Every order has the same chance.
    cue: The order of the results turns out not to matter.
    headline: Every number of hits from 0 to n is equally likely, so {{answer}}.
    solution: |
      Take any order with k hits. The denominators are 2, 3, …, n + 1. The hits bring the
      numerators 1, …, k and the misses 1, …, n − k. So the order has probability k!(n −
      k)!/(n + 1)!.

      There are C(n, k) orders, and the product is {{answer}}, whatever k is.
    general: |
      Pólya's urn from one ball of each colour gives a uniform count. It acts like a coin whose
      bias is uniform on (0, 1).
    sanity: With one more shot, a hit and a miss each have chance 1/2.
    steps:
      - question: Try two more shots. What is the probability of a hit and then a miss?
        symbols: []
        kind: probability
        answer: 1/6
        why: It is 1/2 × 1/3, and the other order has the same.
      - question: What is the probability of exactly one hit in those two?
        symbols: []
        kind: probability
        answer: 1/3
        why: So 0, 1 and 2 hits are equally likely.
      - question: |
          For n shots every order with k hits has the chance k!(n − k)!/(n + 1)!. What is the
          probability of exactly {{k}} {{"hit" if k == 1 else "hits"}}?
        kind: probability
        answer: 1 / (n + 1)
        why: Multiply by the C(n, k) orders.
        topic: counting

  - id: copycat-final-majority
    title: Which club ends up larger
    classic: Pólya's urn
    archetype: puzzle
    patterns: [symmetry]
    topic: branching-processes
    difficulty: 5
    family: polya-urn
    kind: probability
    params:
      a: 2..4
      b: 2..5
    let:
      m: a + b - 1
    where: a != b
    question: |
      A chess club has {{a}} members and a bridge club has {{b}}. Newcomers arrive one at a
      time, for ever. Each picks one person uniformly from all the current members of the two
      clubs, and joins that person's club. The chess club's share of the members tends to a
      limit. What is the probability that this limit is over a half?
    answer: sum(comb(m, j) for j in range(a)) / 2^m
    model: |
      # In continuous time each founder's following grows by its own exponential factor.
      return sum(exponential(size=a)) > sum(exponential(size=b))
    known:
      - params: {a: 2, b: 1}
        answer: 3/4
      - params: {a: 2, b: 3}
        answer: 5/16
    traps:
      - answer: a / (a + b)
        name: probability for expectation
        why: That is the mean of the limit, not the chance that it is over a half.
      - answer: 1/2
        name: starting value forgotten
        why: An early lead is never washed out here.
    hints:
      - The choices are exchangeable, like tosses of a coin whose bias is drawn first. From what distribution?
      - A Beta variable with whole parameters is an order statistic of uniforms.
    cue: The order of the newcomers' choices does not affect their probability.
    headline: The limit is Beta({{a}}, {{b}}), which is over a half with probability {{answer}}.
    solution: |
      A newcomer joins chess with the chance (chess members)/(all members). That is exactly the
      posterior prediction for a coin whose bias has a Beta({{a}}, {{b}}) prior. So the choices
      act like tosses of such a coin, and the share tends to its bias.

      That Beta variable is number {{a}}, from the bottom, of {{m}} uniforms. It is over a half
      when at most {{a - 1}} of them are below a half.

      Counting those cases among 2^{{m}} gives {{answer}}.
    general: |
      From a and b the limit is Beta(a, b), and it is over a half with probability
      P(Binomial(a + b − 1, 1/2) < a).
    sanity: Equal clubs give 1/2.
    steps:
      - question: |
          The choices act like a coin with a Beta({{a}}, {{b}}) bias, which is the limit. That
          is an order statistic of how many uniforms?
        answer: m
        why: The k-th smallest of n uniforms is Beta(k, n + 1 − k).
        topic: order-statistics
      - question: |
          It is number {{a}} from the bottom. For it to be over a half, at most how many of them
          can be below a half?
        answer: a - 1
        why: One more, and it would be below a half itself.
      - question: What is the probability of that?
        kind: probability
        answer: sum(comb(m, j) for j in range(a)) / 2^m
        why: Each uniform is below a half by a fair coin toss.
        topic: binomial-distribution
