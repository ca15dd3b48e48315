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

  - id: pass-at-k-uneven-tasks
    title: More attempts on uneven tasks
    archetype: ml
    patterns: [complement]
    topic: language-models
    difficulty: 3
    family: language-model-sampling
    kind: probability
    cue: A task counts as solved if any attempt works, so it fails in only one way.
    params:
      b: [2, 3, 4]
      k: [3, 4, 5, 8]
    question: |
      A code model solves a task with probability p on each attempt,
      independently. Across tasks, p has density {{b}}(1 − p){{["", "²", "³"][b - 2]}} on 0 to 1, so
      a single attempt solves 1/{{b + 1}} of them. What share of tasks does it solve
      when given {{k}} attempts at each, if any success counts?
    answer: k / (k + b)
    model: |
      p = beta(1, b)
      return any(flip(p, size=k))
    traps:
      - answer: 1 - (b / (b + 1))^k
        name: mean inside function
        why: That gives every task the average chance. Failures cluster on the hard tasks.
      - answer: b / (k + b)
        name: complement forgotten
        why: That is the share of tasks on which every attempt fails.
    hints:
      - For a task with a given p, what is the chance of no success?
      - Average (1 − p)^{{k}} over the density of p.
    headline: Average the chance of {{k}} failures over the tasks and subtract from 1, to get {{answer}}.
    solution: |
      A task with chance p defeats all {{k}} attempts with probability (1 − p)^{{k}}.
      Over tasks, that averages to the integral of {{b}}(1 − p)^{{k + b - 1}} from 0 to 1,
      which is {{b}}/{{k + b}}.

      The share solved is 1 − {{b}}/{{k + b}} = {{answer}}. With k attempts, failures fade like 1/k, not exponentially.
    sanity: By Jensen's inequality it is below {{1 - (b / (b + 1))^k:.3f}}, the share if all tasks were equally hard.

  - id: sentence-probability-chain-rule
    title: Multiplying next-token probabilities
    archetype: ml
    patterns: []
    topic: language-models
    difficulty: 2
    family: language-model-sampling
    kind: choice
    minutes: 1.5
    question: |
      A language model scores a sentence by multiplying each token's probability
      given all the tokens before it. What does this way of factorising the
      probability assume about language?
    options:
      - text: Nothing, since any joint distribution factorises so
        right: true
        why: It is the chain rule, an identity. Assumptions enter only in how each factor is modelled.
      - text: That the tokens are independent of one another
        name: assumed independence
        why: Independence would drop the conditioning. That is a unigram model.
      - text: That each token depends only on the one just before it
        name: special case for general
        why: That is a bigram model. Here each factor conditions on the whole prefix.
      - text: That later tokens tell you nothing about earlier ones
        name: assumed independence
        why: They can tell you plenty. Bayes' rule recovers that from the same joint distribution.
    hints:
      - Write out P(A) P(B | A) P(C | A, B) using the definition of conditional probability.
    headline: The chain rule is exact for every distribution and every ordering.
    solution: |
      P(A) × P(A, B)/P(A) × P(A, B, C)/P(A, B) cancels to P(A, B, C), and the same
      goes for any length.

      Taking logarithms turns the product into a sum, so next-token cross-entropy
      is the sentence's negative log-likelihood per token. Perplexity is its
      exponential. A limited context window is a real assumption, but a separate one.
    sanity: Factorising from right to left gives the same joint probability, if each factor is exact.
