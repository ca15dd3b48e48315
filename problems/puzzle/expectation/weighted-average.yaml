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
        name: net for gross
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
        name: selection ignored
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
      1/{{odds}}, and otherwise nothing. Which statement about B is true?
    options:
      - text: It has A's mean, yet usually pays less than that mean.
        right: true
        why: One rare, distant outcome balances many zeros. The mean is a balance point, not a typical result.
      - text: It has A's mean, so it beats A about half of the time.
        name: median for mean
        why: It beats A just 1 time in {{odds}}. The median splits the outcomes in half; the mean need not.
      - text: Its mean is below A's, since it most often pays nothing.
        name: mode for mean
        why: Zero is the likeliest outcome, but the mean is {{sure * odds:,}} × 1/{{odds}} = {{sure}}.
      - text: Its total over many plays gets ever closer to A's total.
        name: total for average
        why: The average per play converges. The typical gap between the totals grows like √n.
    hints:
      - Work out B's mean, and then how often B pays that much or more.
    headline: Both means are {{sure}}; the variance, 0 against {{sure^2 * (odds - 1):,}}, is what tells them apart.
    solution: |
      Put weight {{odds - 1}} at 0 and weight 1 at {{sure * odds:,}} on a beam. It balances at {{sure}}, which
      is B's mean, though B never pays that amount.

      Variance measures how far the weight sits from the balance point. A has none. B has
      {{sure * odds:,}}²/{{odds}} − {{sure}}² = {{sure^2 * (odds - 1):,}}, so it offers the same average with more risk.
    sanity: B's standard deviation, about {{sure * sqrt(odds - 1):.0f}}, is several times its mean.
