set: core
problems:
  - id: ndcg-of-three-results
    title: NDCG by hand
    archetype: ml
    patterns: []
    topic: classification-metrics
    difficulty: 2
    family: ranking-metrics
    kind: probability
    cases:
      - {gains: [1, 3, 2]}
      - {gains: [0, 3, 1]}
      - {gains: [1, 0, 3]}
      - {gains: [2, 0, 3]}
      - {gains: [0, 1, 2]}
      - {gains: [1, 2, 3]}
      - {gains: [0, 2, 3]}
    let:
      ideal: sorted(gains, reverse=True)
      dcg: gains[0] + gains[1] / log2(3) + gains[2] / 2
      most: ideal[0] + ideal[1] / log2(3) + ideal[2] / 2
    question: |
      A query has only three documents. From the top, your ranker shows them with gains
      {{gains[0]}}, {{gains[1]}} and {{gains[2]}}. Use the gains as they stand, and discount
      position i by 1/log₂(i + 1). What is the NDCG? Note that 1/log₂ 3 ≈ 0.631.
    answer: dcg / most
    tolerance: 0.5%
    model: |
      best = 0
      for a in range(3):
          for b in range(3):
              if a != b:
                  best = max(best, gains[a] + gains[b] / log(3, 2) + gains[3 - a - b] / log(4, 2))
      return sum([gains[i] / log(i + 2, 2) for i in range(3)]) / best
    traps:
      - answer: dcg
        name: not normalised
        why: That is the DCG. Divide by the DCG of the best order.
      - answer: dcg / sum(gains)
        name: wrong denominator
        why: The best order is discounted too.
    hints:
      - The discounts are 1, 0.631 and 1/2.
      - Divide by the score of the same documents in the best order.
    headline: A DCG of {{dcg:.3f}} out of a possible {{most:.3f}} gives {{answer:.3f}}.
    solution: |
      Your DCG is {{gains[0]}} + {{gains[1]}} × 0.631 + {{gains[2]}}/2 = {{dcg:.3f}}. The best order
      is {{ideal[0]}}, {{ideal[1]}}, {{ideal[2]}}, which scores {{most:.3f}}. The ratio is
      {{answer:.3f}}.
    sanity: The best order scores 1. Even the worst scores well above 0, so an NDCG needs a baseline.
    general: |
      NDCG = DCG/ideal DCG, where DCG = Σ gain/log₂(position + 1). Many libraries turn a grade g
      into a gain of 2^g − 1.

  - id: average-precision-of-a-list
    title: Average precision with a document missed
    archetype: ml
    patterns: []
    topic: classification-metrics
    difficulty: 2
    family: ranking-metrics
    kind: probability
    params:
      a: [1, 2]
      b: [3, 4, 5]
      c: [6, 8, 10]
    question: |
      A query has four relevant documents. A search engine returns ten results, with relevant ones
      in positions {{a}}, {{b}} and {{c}} only. What is its average precision, if a relevant
      document that is not returned counts as precision 0?
    answer: (1/a + 2/b + 3/c) / 4
    model: |
      found = total = 0
      for position in range(1, 11):
          if position in [a, b, c]:
              found += 1
              total += found / position
      return total / 4
    traps:
      - answer: (1/a + 2/b + 3/c) / 3
        name: wrong denominator
        why: That forgives the missing document. There are four to find.
      - answer: 3/10
        name: wrong metric
        why: That is precision at 10, which ignores the order.
    hints:
      - Stop at each relevant result. What share of the list so far is relevant?
      - Average those shares over all four relevant documents.
    headline: The precisions at the hits, with a 0 for the miss, average {{answer:decimal}}.
    solution: |
      At the three hits, the precisions are 1/{{a}}, 2/{{b}} and 3/{{c}}. The fourth document adds 0.
      Their sum divided by 4 is {{answer}}.
    sanity: With one of four missing, no order could score above 3/4.
    general: AP is the sum of j/(position of the j-th hit), divided by the number of relevant items.
    follow_up: average-precision-of-a-shuffle

  - id: reciprocal-rank-of-a-shuffle
    title: The MRR of no skill
    archetype: ml
    patterns: []
    topic: classification-metrics
    difficulty: 2
    family: ranking-metrics
    kind: number
    params:
      n: 1..14
    symbols: [n]
    question: |
      Each question has {{n}} candidate answers, exactly one of them right. A baseline ranks all of
      them in a uniformly random order. What is its mean reciprocal rank? You may use harmonic(n)
      for 1 + 1/2 + … + 1/n.
    answer: harmonic(n) / n
    model: return 1 / die(n)
    traps:
      - answer: 2 / (n + 1)
        name: mean inside function
        why: That is one over the mean rank.
      - answer: 1 / n
        name: wrong metric
        why: That is the chance that the right answer comes first.
    hints:
      - Where can the right answer land, and with what chance?
      - Average 1/position over those places.
    headline: Every position is equally likely, so the mean of 1/position is {{answer}}.
    solution: |
      The right answer is in position k with chance 1/n, and then scores 1/k. The sum is (1 + 1/2 +
      … + 1/n)/n, or about (ln n + 0.58)/n for a long list.
    sanity: One candidate gives 1, and two give 3/4. Scores on lists of different lengths cannot be compared.

  - id: average-precision-of-a-shuffle
    title: The average precision of no skill
    archetype: ml
    topic: classification-metrics
    difficulty: 5
    family: ranking-metrics
    kind: probability
    patterns: [linearity, symmetry]
    cue: The score is a sum over relevant items of a count of others above them, and every order is equally likely.
    params:
      n: [5, 6, 7, 8]
      r: [2, 3, 4]
    where: r < n - 1
    let:
      other: (r - 1) / (n - 1)
    question: |
      Of {{n}} documents, {{r}} are relevant. All {{n}} are ranked in a uniformly random order.
      Average precision is the mean, over the relevant documents, of the share of relevant ones in
      the list down to and including that document. What is its expected value?
    answer: other + (1 - other) * harmonic(n) / n
    model: |
      relevant = shuffle(repeat([1, 0], [r, n - r]))
      return sum(relevant * cumsum(relevant) / range(1, n + 1)) / r
    traps:
      - answer: r / n
        name: selection ignored
        why: That is the expected precision at a fixed position. These positions are chosen because they hold a hit.
      - answer: harmonic(n) / n
        name: case left out
        why: That counts only the document itself. Other relevant ones may be above it.
    hints:
      - Follow one relevant document. Where does it land, and what lies above it?
      - Given that it is in position k, each of the k − 1 places above is relevant with chance {{other}}.
    headline: Condition on one relevant document's position and average, to get {{answer:decimal}}.
    solution: |
      By symmetry, the answer is the expected precision at one particular relevant document. Its
      position k is uniform from 1 to {{n}}.

      Each place above it holds another relevant one with chance q = {{other}}. By linearity, its
      expected precision is (1 + (k − 1)q)/k = q + (1 − q)/k.

      The mean of 1/k is {{harmonic(n) / n:decimal}}, so the answer is {{answer:decimal}}.
    sanity: |
      It is above the base rate of {{r / n}}, because each document counts itself. The excess fades
      on long lists.
    general: With r relevant among n > 1, expected AP = q + (1 − q)Hₙ/n, where q = (r − 1)/(n − 1).
    steps:
      - question: |
          Follow one particular relevant document. Given its position, what is the chance that any
          given other position holds a relevant one?
        kind: probability
        answer: other
        topic: exchangeability
        why: The other {{n - 1}} documents are still in random order.
      - question: Suppose that it is in position 3. What is the expected precision there?
        kind: probability
        answer: (1 + 2 * other) / 3
        topic: linearity-of-expectation
        why: It counts itself and two places above. At position k this is q + (1 − q)/k, with q = {{other}}.
      - question: What is the expected value of one over its position?
        answer: harmonic(n) / n
        why: Every position is equally likely.
      - question: What is the expected average precision?
        kind: probability
        answer: other + (1 - other) * harmonic(n) / n
        why: Every relevant document has this same expected precision, so their mean does too.

  - id: explain-judging-a-new-ranker
    title: Judging a ranker from old clicks
    archetype: ml
    patterns: []
    topic: classification-metrics
    difficulty: 4
    family: ranking-metrics
    kind: explain
    minutes: 4
    question: |
      A new search ranker has a lower NDCG than the live one, when clicks in the live ranker's logs
      are used as relevance labels. Its author says that the comparison is unfair. Is it? Design an
      evaluation that you would trust.
    points:
      - High positions get clicks whatever their relevance, so the labels favour the live order.
      - Documents that were never shown count as irrelevant, which punishes finding new good ones.
      - Estimate how often each position is examined by randomising a little, and weight clicks by the inverse.
      - Get relevance judgements on the pooled top results of both rankers, blind to their source.
      - Compare the rankers query by query, with an interval for the difference.
      - Decide with interleaving or an A/B test, on an outcome beyond raw clicks.
    hints:
      - What would the logs say about a perfect document that the live ranker puts on page five?
    headline: The live ranker made the labels, so correct for position, judge the unseen results and confirm online.
    solution: |
      A click needs the user to see the result and to like it. The live ranker controlled the
      seeing, so agreeing with it is rewarded.

      Swapping positions at random on a little traffic measures how often each is seen. Weighting by
      the inverse removes that bias, but only for documents that had some chance of being shown. For
      the rest, you need fresh judgements.

      Interleaving mixes both rankers' results in one list, and finds a preference with little
      traffic. An A/B test then measures what matters, such as searches that end in success.
    sanity: |
      If users clicked the first result without reading it, the live ranker would score a perfect 1
      however bad it was.
