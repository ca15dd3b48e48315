set: core
problems:
  - id: sentence-probability-chain-rule
    title: Multiplying next-token probabilities
    archetype: ml
    patterns: []
    topic: language-models
    difficulty: 2
    family: perplexity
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

  - id: perplexity-of-three-tokens
    title: Perplexity by hand
    archetype: ml
    patterns: []
    topic: language-models
    difficulty: 1
    family: perplexity
    kind: number
    cases:
      - {ds: [2, 4, 8]}
      - {ds: [2, 2, 2000]}
      - {ds: [2, 10, 50]}
      - {ds: [4, 8, 16]}
      - {ds: [3, 8, 9]}
      - {ds: [5, 5, 135]}
    question: |
      A text has three tokens. Given what came before, a model gives them probabilities 1/{{ds[0]}},
      1/{{ds[1]}} and 1/{{ds[2]}}. What is its perplexity on the text?
    answer: prod(ds)^(1/3)
    model: return exp(mean([-log(1 / d) for d in ds]))
    traps:
      - answer: mean(ds)
        name: wrong kind of average
        why: Perplexity is the geometric mean of the reciprocals.
      - answer: prod(ds)
        name: total for average
        why: That is for the whole text. Take the cube root.
    hints:
      - What is the probability of the whole text?
      - Which constant chance for each token would give the same product?
    headline: It is the cube root of {{prod(ds):,}}, which is {{answer}}.
    solution: |
      The text has probability 1/{{prod(ds):,}}. A model that gave every token 1/{{answer}} would do
      just as well.
    sanity: One token given probability 0 would make it infinite.
    general: Perplexity is P(text)^(−1/N), for N tokens.

  - id: perplexity-across-tokenisers
    title: Perplexity for each word
    archetype: ml
    patterns: []
    topic: language-models
    difficulty: 3
    family: perplexity
    kind: number
    params:
      root: [2, 3, 4, 5]
      tokens: [1500, 2500]
    question: |
      A model has perplexity {{root^2}} for each token on a text of 1,000 words, which its tokeniser
      splits into {{tokens:,}} tokens. To compare it with a word-level model, you want its
      perplexity for each word, from the same total probability. What is that?
    answer: root^(tokens / 500)
    model: return exp(sum([log(root^2) for token in range(tokens // 100)]) / 10)
    traps:
      - answer: root^2 * tokens / 1000
        name: added for multiplied
        why: It is the logarithm of perplexity that scales with the tokens in a word.
      - answer: root^(2000 / tokens)
        name: ratio inverted
        why: A word is more than one token, so it is harder to predict.
    hints:
      - What stays the same however the text is cut up?
      - Find the total loss in bits, and share it among the words.
    headline: Raise it to the number of tokens in a word, to get {{answer}}.
    solution: |
      The text has probability {{root^2}}^(−{{tokens}}). Shared among 1,000 words, that is a
      perplexity of {{root^2}}^{{tokens / 1000:decimal}} = {{answer}}.
    sanity: Smaller tokens lower the perplexity for each token with no gain in skill.
    general: Perplexity for each word is that for each token raised to the power tokens/words.
    steps:
      - question: What is the mean loss of a token, in bits?
        answer: 2 * log2(root)
        unit: bits
        topic: information-theory
        why: It is log₂ of the perplexity.
      - question: What is the mean loss of a word, in bits?
        answer: log2(root) * tokens / 500
        unit: bits
        why: The total is the same, and is shared among fewer pieces.
      - question: What is the perplexity for each word?
        answer: root^(tokens / 500)
        why: Raise 2 to that loss.
