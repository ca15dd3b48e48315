set: core
problems:
  - id: share-of-parcels-flagged
    title: How often the scanner flags
    archetype: puzzle
    patterns: [first-step]
    topic: conditional-probability
    difficulty: 1
    family: total-probability
    kind: probability
    params:
      prior: [0.05, 0.1, 0.2]
      hit: [0.6, 0.8, 0.9]
      false_alarm: [0.1, 0.2]
    where: prior * false_alarm > 0.04 * (prior * hit + false_alarm)
    question: |
      At a customs post, {{prior:%}} of parcels hold undeclared goods. A scanner flags {{hit:%}} of those
      parcels and {{false_alarm:%}} of the others. What is the probability that a random parcel
      is flagged?
    answer: prior * hit + (1 - prior) * false_alarm
    model: |
      undeclared = flip(prior)
      return flip(hit if undeclared else false_alarm)
    known:
      - {params: {prior: 0.01, hit: 0.99, false_alarm: 0.05}, answer: 297/5000}
      - {params: {prior: 0.2, hit: 0.6, false_alarm: 0.05}, answer: 4/25}
    traps:
      - answer: prior * hit
        name: case left out
        why: That counts only the correct flags. Honest parcels are flagged too.
      - answer: prior * hit + false_alarm
        name: wrong denominator
        why: The {{false_alarm:%}} applies only to the {{1 - prior:%}} of parcels that are honest.
    cue: The rate is given separately for two kinds of parcel, so first split on the kind.
    hints:
      - A flag can come about in two ways.
      - Weight each flagging rate by the share of parcels it applies to.
    headline: Correct flags plus false alarms, {{answer:decimal}}.
    solution: |
      Correct flags make up {{prior}} × {{hit}} = {{prior * hit:decimal}} of all parcels, and false alarms
      {{1 - prior:decimal}} × {{false_alarm}} = {{(1 - prior) * false_alarm:decimal}}.

      The two cannot both happen, so they add to {{answer:decimal}}. This total is the *evidence*, the denominator
      in Bayes' rule.
    general: With a base rate p, a hit rate h and a false-alarm rate f, the share flagged is ph + (1 − p)f.
    sanity: It is a weighted average of {{false_alarm}} and {{hit}}, and is nearer the first because most parcels are honest.

  - id: ball-moved-between-urns
    title: A ball moved unseen
    archetype: puzzle
    patterns: [first-step]
    topic: conditional-probability
    difficulty: 2
    family: total-probability
    kind: probability
    params:
      red: 4..7
      blue: 2..3
      red2: 2..3
      blue2: 4..6
    let:
      p: red / (red + blue)
      size: red2 + blue2 + 1
    question: |
      Urn A holds {{red}} red and {{blue}} blue balls. Urn B holds {{red2}} red and {{blue2}} blue. A random
      ball is moved, unseen, from A to B, and then a random ball is drawn from B. What is
      the probability that the ball drawn is red?
    answer: (red2 + p) / size
    model: |
      moved = choice(repeat([1, 0], [red, blue]))
      urn = join(repeat([1, 0], [red2, blue2]), [moved])
      return choice(urn)
    traps:
      - answer: red2 / (red2 + blue2)
        name: case left out
        why: That is urn B before the move. The extra ball is more likely red than B's own.
      - answer: (red + red2) / (red + blue + red2 + blue2)
        name: weights ignored
        why: That pours the urns together, but only one of A's balls reaches B.
    cue: The second draw would be easy if you knew how the first went.
    hints:
      - What would you like to know before drawing from B?
      - Find the chance of red for each colour of the moved ball, and weight the two.
    headline: Average over the colour of the moved ball, for {{answer}}.
    solution: |
      The moved ball is red with probability {{p}}, and then B has {{red2 + 1}} red balls among {{size}}.
      Otherwise B has {{red2}} red among {{size}}.

      By total probability, the chance of red is
      {{p}} × {{red2 + 1}}/{{size}} + {{1 - p}} × {{red2}}/{{size}} = {{answer}}.
    general: If a share p of A is red, and B holds r red among n, the chance is (r + p)/(n + 1).
    sanity: It must lie between the two cases, {{red2}}/{{size}} and {{red2 + 1}}/{{size}}.

  - id: bridge-network
    title: Five links and a bridge
    archetype: puzzle
    patterns: [first-step, complement]
    topic: conditional-probability
    difficulty: 4
    family: total-probability
    kind: probability
    params:
      p: [1/3, 2/5, 1/2, 3/5, 2/3]
      q: [1/2, 2/3, 3/4]
    let:
      joined: (1 - (1 - p)^2)^2
      split: 1 - (1 - p^2)^2
    question: |
      A network has four nodes and five two-way links. The links S–A, S–B, A–T and B–T each
      work with probability {{p}}, and the link A–B works with probability {{q}}, all
      independently. What is the probability that a message can get from S to T over
      working links?
    answer: q * joined + (1 - q) * split
    model: |
      sa, sb, at, bt = flip(p, size=4)
      ab = flip(q)
      reaches_a = sa or (sb and ab)
      reaches_b = sb or (sa and ab)
      return (reaches_a and at) or (reaches_b and bt)
    traps:
      - answer: split
        name: case left out
        why: That ignores the two routes that cross between A and B.
      - answer: 1 - (1 - p^2)^2 * (1 - p^2 * q)^2
        name: assumed independence
        why: That treats the four routes as independent, but they share links.
    cue: One link spoils an otherwise simple layout, so settle that link first.
    hints:
      - The four routes share links. Is there one link whose state would make the rest easy?
      - If A–B works, A and B act as one node. If it fails, there are two separate routes.
    headline: Condition on the middle link, which leaves two series-parallel networks, for {{answer}}.
    solution: |
      If A–B works, A and B act as one node. You need one of the two links into it and one of the two out:
      (1 − ({{1 - p}})²)² = {{joined}}.

      If A–B fails, there are two routes with no link in common, each working with probability {{p^2}}.
      One or both work with probability 1 − ({{1 - p^2}})² = {{split}}.

      Weighting the cases gives {{q}} × {{joined}} + {{1 - q}} × {{split}} = {{answer}}.
    general: With outer links of chance p and a bridge of chance q, it is q(2p − p²)² + (1 − q)(2p² − p⁴).
    sanity: With every link at 1/2 the formula gives exactly 1/2, as it should, since the ways to cut this network mirror the ways to cross it.
    steps:
      - question: |
          The link A–B makes the routes overlap, so suppose that it fails. What is the
          probability that a message gets through?
        kind: probability
        answer: split
        why: Two separate routes remain, each working with probability {{p^2}}.
        topic: independence
      - question: Now suppose that A–B works. What is the probability that a message gets through?
        kind: probability
        answer: joined
        why: A and B act as one node, which needs a working link in and one out.
      - question: Without knowing about A–B, what is the probability that it gets through?
        kind: probability
        answer: q * joined + (1 - q) * split
        why: Weight the two cases by {{1 - q}} and {{q}}.
