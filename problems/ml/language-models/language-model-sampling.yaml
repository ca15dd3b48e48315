set: core
problems:
  - id: draft-tokens-per-round
    title: Tokens from a draft model
    archetype: ml
    patterns: [linearity, first-step]
    topic: language-models
    difficulty: 4
    family: language-model-sampling
    kind: number
    cue: It asks for an expected count, and each place in the draft either survives or does not.
    cases:
      - {ps: [0.5, 0.3, 0.2], qs: [0.2, 0.3, 0.5]}
      - {ps: [0.6, 0.3, 0.1], qs: [0.4, 0.4, 0.2]}
      - {ps: [0.7, 0.2, 0.1], qs: [0.3, 0.3, 0.4]}
      - {ps: [0.1, 0.1, 0.8], qs: [0.4, 0.3, 0.3]}
    params:
      k: 2..4
    let:
      overlap: "[min(p, q) for p, q in zip(ps, qs)]"
      accept: sum(overlap)
    question: |
      At every position, a large model gives three tokens the probabilities
      p = ({{ps[0]:decimal}}, {{ps[1]:decimal}}, {{ps[2]:decimal}}) and a small one gives q = ({{qs[0]:decimal}}, {{qs[1]:decimal}}, {{qs[2]:decimal}}). In a
      round, the small model samples {{k}} tokens independently. They are checked
      in order, and token x is accepted with probability min(1, p(x)/q(x)). The
      first rejection discards that token and all later ones. The large model
      then adds one token, whether or not any was rejected. What is the expected
      number of tokens produced in a round?
    answer: (1 - accept^(k + 1)) / (1 - accept)
    unit: tokens per round
    model: |
      produced = 0
      for position in range(k):
          token = choice(range(3), weights=qs)
          if not flip(min(1, ps[token] / qs[token])):
              break
          produced += 1
      return produced + 1
    traps:
      - answer: 1 + k * accept
        name: stopping rule ignored
        why: That keeps acceptable tokens that come after a rejection. They are discarded.
      - answer: (1 - accept^(k + 1)) / (1 - accept) - 1
        name: off by one
        why: That counts the accepted drafts, but not the large model's own token.
    hints:
      - What is the chance that one drafted token passes, averaged over which token it is?
      - The draft in place j is kept only if the first j all pass.
    headline: Drafts pass with chance {{accept:decimal}}, and the powers of that from 0 to {{k}} sum to {{answer:decimal}}.
    solution: |
      Token x is drafted and accepted with chance q(x) × min(1, p(x)/q(x)), which
      is min(p(x), q(x)). So a draft passes with chance
      a = {{overlap[0]:decimal}} + {{overlap[1]:decimal}} + {{overlap[2]:decimal}} = {{accept:decimal}}.

      The draft in place j is kept with chance a^j. With the one sure token, the
      expected total is the sum of a^j for j from 0 to {{k}}:
      (1 − {{accept:decimal}}^{{k + 1}})/{{1 - accept:decimal}} = {{answer:decimal}}.
    sanity: Identical models would give {{k + 1}}. Here no length of draft could give more than {{1 / (1 - accept):decimal}}.
    general: |
      With acceptance chance a = Σ min(p, q) < 1 and k drafts, a round gives (1 − a^(k + 1))/(1 − a)
      tokens on average.
    steps:
      - question: What is the chance that the first draft is accepted?
        kind: probability
        answer: accept
        why: Token x is drafted and accepted with chance min(p(x), q(x)).
      - question: What is the chance that the second draft is kept?
        kind: probability
        answer: accept^2
        why: It and the one before must both pass.
      - question: How many tokens does a round give on average?
        answer: (1 - accept^(k + 1)) / (1 - accept)
        unit: tokens per round
        topic: linearity-of-expectation
        why: Add the chance for each place, and 1 for the large model's token.

  - id: cool-then-trim
    title: Temperature, then top-p
    archetype: ml
    patterns: []
    topic: language-models
    difficulty: 2
    family: language-model-sampling
    kind: probability
    cases:
      - {ps: [0.4, 0.3, 0.2, 0.1], top: 0.8}
      - {ps: [0.4, 0.3, 0.2, 0.1], top: 0.95}
      - {ps: [0.5, 0.3, 0.1, 0.1], top: 0.9}
      - {ps: [0.5, 0.2, 0.15, 0.15], top: 0.8}
      - {ps: [0.6, 0.25, 0.1, 0.05], top: 0.9}
      - {ps: [0.45, 0.3, 0.15, 0.1], top: 0.85}
    let:
      squares: "[p^2 for p in ps]"
      kept: min(j for j in range(1, 5) if sum(squares[:j]) >= top * sum(squares))
    question: |
      A model gives four tokens the probabilities {{ps[0]:decimal}}, {{ps[1]:decimal}},
      {{ps[2]:decimal}} and {{ps[3]:decimal}}. A sampler applies a temperature of 1/2. It then keeps
      the fewest likeliest tokens whose new probabilities total at least {{top}}, and samples among
      them in proportion. What is the probability that it picks the first token?
    answer: squares[0] / sum(squares[:kept])
    model: |
      cooled = [exp(log(p) / 0.5) for p in ps]
      token = choice(range(4), weights=cooled)
      given(sum([cooled[i] * (i < token) for i in range(4)]) < top * sum(cooled))
      return token == 0
    traps:
      - answer: squares[0] / sum(squares)
        name: not normalised
        why: The tokens that are cut give up their share.
      - answer: ps[0] / sum(ps[:kept])
        name: constraint ignored
        why: The temperature changes the ratios first.
    hints:
      - Doubling the logits does what to the probabilities?
      - Square and rescale, then go down the list until you reach {{top}}.
    headline: Square the probabilities, keep the top {{kept}} and rescale, to get {{answer}}.
    solution: |
      Doubling the logits squares the probabilities, and the squares total {{sum(squares):decimal}}.
      It takes the top {{kept}} to reach a share of {{top}}, and they total
      {{sum(squares[:kept]):decimal}}. The first has {{squares[0]:decimal}} of that, or {{answer}}.
    general: |
      Temperature T raises each probability to the power 1/T. Rescale to a total of 1 before the
      cut, and again after it.
    sanity: Both steps favour the likeliest token, so this is above {{ps[0]:decimal}}.

  - id: explain-design-speculative-decoding
    title: A fast sampler with the slow one's distribution
    archetype: ml
    patterns: []
    topic: language-models
    difficulty: 5
    family: language-model-sampling
    kind: explain
    minutes: 5
    question: |
      A small model cheaply drafts a token from q. You can look up both q and a large model's
      distribution p. Design a rule that keeps the draft as often as possible, and otherwise
      replaces it, so that the result has exactly the distribution p. Prove both claims.
    points:
      - Keep a draft x with probability min(1, p(x)/q(x)).
      - Token x is then drafted and kept with chance min(p(x), q(x)).
      - On a rejection, draw in proportion to max(0, p − q), and not from p.
      - The chance of rejection equals the total of those shortfalls, so each token ends with exactly p(x).
      - No rule keeps more, since x cannot be kept more often than it is drafted or than it may be output.
    hints:
      - Which tokens does the small model propose too often, and which too seldom?
    headline: Keep the overlap of the two distributions, and spend the rejections on what is still owed.
    solution: |
      Thin out each over-proposed token until it appears with chance p(x). Every other token is then
      short by p(x) − q(x). Both distributions sum to 1, so the rejected mass equals the total
      shortfall and can fill it exactly.

      The draft survives with chance Σ min(p, q), which is 1 less the total variation distance. It
      saves time because the large model can check several drafts in one pass.
    sanity: If q = p, every draft is kept. If they share no token, none is.
