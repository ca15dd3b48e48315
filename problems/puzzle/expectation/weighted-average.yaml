set: core
problems:
  - id: three-way-payout
    title: A venture with three outcomes
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 1
    family: weighted-average
    kind: number
    params:
      p_small: [0.2, 0.3, 0.4]
      p_big: [0.05, 0.1]
      small: [2, 3]
      big: [10, 20, 30]
    let:
      p_none: 1 - p_small - p_big
    question: |
      You put \$1 into a venture. It pays back nothing with probability
      {{p_none:decimal}}, \${{small}} with probability {{p_small}} and \${{big}} with
      probability {{p_big}}. What is the expected amount paid back, in dollars,
      without subtracting your stake?
    answer: p_small * small + p_big * big
    unit: dollars
    model: |
      return choice([0, small, big], weights=[p_none, p_small, p_big])
    known:
      - params: {p_small: 0.4, p_big: 0.1, small: 2, big: 10}
        answer: 9/5
    traps:
      - answer: (small + big) / 3
        name: weights ignored
        why: That treats the three outcomes as equally likely. Each needs its own probability.
      - answer: p_small * small + p_big * big - 1
        name: wrong quantity
        why: That is the expected profit. The question leaves the stake out of it.
    hints:
      - Imagine making the same investment 100 times. How often does each outcome turn up?
      - Multiply each payout by its probability.
    headline: Weight each payout by its probability and add, which gives {{answer:decimal}}.
    solution: |
      An expectation is an average of the outcomes, each weighted by its probability:

      0 × {{p_none:decimal}} + {{small}} × {{p_small}} + {{big}} × {{p_big}} = {{answer:decimal}}.

      The likeliest single result is nothing at all. The mean is what you would get
      per venture over many of them, and need not be a possible payout.
    general: |
      E[X] = Σ x P(X = x), over all the values that X can take.
    sanity: The big payout alone contributes {{big * p_big:decimal}}, so the mean must be above that.

  - id: class-size-seen-by-students
    title: The class that a student sits in
    classic: inspection paradox
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 2
    family: weighted-average
    kind: number
    params:
      seminars: [4, 6, 8]
      small: [10, 20]
      lectures: [2, 3]
      large: [80, 100]
    let:
      students: seminars * small + lectures * large
      per_class: students / (seminars + lectures)
    question: |
      A college runs {{seminars}} classes of {{small}} students and {{lectures}} classes of {{large}}.
      Every student is in exactly one class. You pick a student uniformly at random.
      What is the expected size of that student's class, the student included?
    answer: (seminars * small^2 + lectures * large^2) / students
    unit: students
    model: |
      sizes = repeat([small, large], [seminars, lectures])
      student = die(students)
      for size in sizes:
          if student <= size:
              return size
          student -= size
      return 0
    traps:
      - answer: per_class
        name: length bias ignored
        why: That is the mean size of a random class. A random student is likelier to be in a big one.
      - answer: (small + large) / 2
        name: weights ignored
        why: That gives the two sizes equal weight. Weight each by the number of students who have it.
    hints:
      - Is each class equally likely to be the one you end up in?
      - What share of all the students sit in a class of {{large}}?
    headline: Weight each class by its students, so the mean is the sum of squared sizes over the sum of sizes, {{answer}}.
    solution: |
      Of the {{students}} students, {{seminars * small}} are in a class of {{small}} and
      {{lectures * large}} are in a class of {{large}}. The expected size is

      ({{seminars * small}} × {{small}} + {{lectures * large}} × {{large}})/{{students}} = {{answer}}.

      This is size-biased sampling. If X is the size of a random class, a random
      student sees E[X²]/E[X] = E[X] + Var(X)/E[X].
    general: |
      If group sizes have mean m and variance v, a random member is in a group of mean size m + v/m.
    sanity: It exceeds the mean per class, {{per_class:.1f}}. The two agree only when all classes are the same size.

  - id: same-mean-different-risk
    title: Same mean, different risk
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 1
    family: weighted-average
    kind: choice
    minutes: 1
    params:
      sure: [10, 20, 50]
      odds: [10, 20, 100]
    question: |
      Deal A pays \${{sure}} for certain. Deal B pays \${{sure * odds:,}} with probability
      1/{{odds}}, and otherwise nothing. Plays are independent. Which statement about B is true?
    options:
      - text: It usually pays less than its mean, and over many plays its total strays further from A's.
        right: true
        why: One rare outcome balances many zeros. The average per play converges, but the typical gap between the totals grows like √n.
      - text: It usually pays less than its mean, and over many plays its total closes in on A's.
        name: total for average
        why: The average per play converges. The typical gap between the totals grows like √n.
      - text: It beats its mean about half of the time, and over many plays its total strays further from A's.
        name: wrong kind of average
        why: It beats its mean just 1 time in {{odds}}. The median splits the outcomes in half; the mean need not.
      - text: It beats its mean about half of the time, and over many plays its total closes in on A's.
        name: limit theorem misapplied
        why: It beats its mean just 1 time in {{odds}}, and it is the averages that converge, not the totals.
    hints:
      - Work out B's mean, and then how often B pays that much or more.
    headline: Both means are {{sure}}; the variance, 0 against {{sure^2 * (odds - 1):,}}, is what tells them apart.
    solution: |
      Put weight {{odds - 1}} at 0 and weight 1 at {{sure * odds:,}} on a beam. It balances at {{sure}}, which
      is B's mean, though B never pays that amount.

      Variance measures how far the weight sits from the balance point. A has none. B has
      {{sure * odds:,}}²/{{odds}} − {{sure}}² = {{sure^2 * (odds - 1):,}}, so it offers the same average with more risk.
    general: |
      A prize of km with chance 1/k has mean m and variance (k − 1)m². Over n independent plays, the total has
      standard deviation m√(n(k − 1)).
    sanity: B's standard deviation, about {{sure * sqrt(odds - 1):.0f}}, is several times its mean.

  - id: followers-of-those-you-follow
    title: The accounts that people follow
    archetype: puzzle
    patterns: []
    topic: expectation
    difficulty: 3
    family: weighted-average
    kind: number
    classic: friendship paradox
    params:
      m: [40, 50, 100, 200]
      spread: [1/2, 3/2, 2, 3]
    let:
      sd: m * spread
    question: |
      Across all the accounts on a network, the number of followers has mean {{m}} and standard deviation
      {{sd}}. From the list of all links of the form "A follows B", you pick one uniformly at random. What is
      the expected number of followers of its B, counting A?
    answer: m + sd^2 / m
    unit: followers
    report: ratio
    model: |
      # One population with these moments. Each account adds its followers once for each link into it.
      followers = gamma(m^2 / sd^2, m / sd^2)
      return followers * followers, followers
    known:
      # Accounts with 1, 1, 1, 1 and 6 followers: the ten links lead to 4 x 1 + 6 x 6 = 40 in all.
      - params: {m: 2, spread: 1}
        answer: 4
    traps:
      - answer: m
        name: length bias ignored
        why: That is for a random account. A random link is likelier to lead to a popular one.
      - answer: sd^2 / m
        name: second moment for variance
        why: The weighted sum uses the mean square, which is the variance plus the squared mean.
    hints:
      - An account has k followers. How many links in the list lead to it?
      - Write the weighted average in terms of E[K] and E[K²].
    steps:
      - question: |
          Try two accounts, with 1 and 3 followers. What is the mean number of followers of B, over the four
          links?
        answer: 5/2
        why: The account with 3 appears three times, so it is (1² + 3²)/(1 + 3), the sum of squares over the sum.
      - question: On the network, what is the mean over accounts of the squared number of followers?
        answer: m^2 + sd^2
        why: The mean square is the variance plus the squared mean.
      - question: What is the expected number of followers of a random link's B?
        unit: followers
        answer: m + sd^2 / m
        why: Divide the mean square by the mean.
    headline: An account is picked in proportion to its followers, so the mean is E[K²]/E[K] = {{answer}}.
    solution: |
      An account with k followers is the B of k links, so it is picked with probability proportional to k. The
      weighted mean is Σk²/Σk = E[K²]/E[K].

      Here E[K²] = {{sd}}² + {{m}}² = {{m^2 + sd^2:,}}, and dividing by {{m}} gives {{answer}}. This is
      size-biased sampling, and it is why the people you follow tend to be more popular than you are.
    general: Picking in proportion to size turns a mean m into m + σ²/m, where σ² is the variance of the sizes.
    sanity: If every account had the same number of followers, the answer would be {{m}}.
