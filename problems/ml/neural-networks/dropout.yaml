set: core
problems:
  - id: dropout-output-variance
    title: The noise that dropout adds
    archetype: ml
    patterns: []
    topic: neural-networks
    difficulty: 2
    family: dropout
    kind: number
    params:
      p: [0.2, 0.25, 0.5, 0.6]
      k: 2..5
      x: [2, 3]
    question: |
      A unit adds up {{k}} inputs, each equal to {{x}}. In training, dropout zeroes
      each input independently with probability {{p}} and divides the survivors by
      {{1 - p:decimal}}. What is the variance of the unit's sum?
    answer: k * x^2 * p / (1 - p)
    model: |
      kept = array(flip(1 - p, size=k))
      return sum(kept * x / (1 - p))
    report: variance
    traps:
      - answer: k * x^2 * p * (1 - p)
        name: constraint ignored
        why: That is the variance before the survivors are scaled up.
      - answer: k * x^2 * p
        name: scale not squared
        why: Dividing a variable by {{1 - p:decimal}} divides its variance by the square of that.
    hints:
      - Each input is a constant times a 0/1 variable.
      - That variable has variance {{p}} × {{1 - p:decimal}}, and the constant comes out squared.
    headline: Each input adds its square times p/(1 − p), for a total of {{answer}}.
    solution: |
      Each input becomes {{x / (1 - p)}} times a 0/1 variable of variance {{p * (1 - p):decimal}}.
      So it has variance ({{x / (1 - p)}})² × {{p * (1 - p):decimal}} = {{answer / k}}.

      The {{k}} masks are independent, so the variances add to {{answer}}.
    general: |
      Inverted dropout at rate p leaves the mean of a sum unchanged, and gives it variance Σx² ×
      p/(1 − p).
    sanity: The mean stays at {{k * x}}, as at test time. With no dropout the variance is 0.
    follow_up: dropout-shrinks-the-weights

  - id: dropout-shrinks-the-weights
    title: Dropout as a ridge penalty
    archetype: ml
    patterns: [symmetry]
    topic: neural-networks
    difficulty: 4
    family: dropout
    kind: number
    cue: The inputs are identical copies, so no weight has a reason to differ from another.
    params:
      p: [0.2, 0.25, 0.5, 0.6]
      k: 2..5
      target: [6, 10]
    let:
      r: p / (1 - p)
    question: |
      A linear unit with no intercept has {{k}} inputs, each always equal to 1, and its
      target is always {{target}}. In training, dropout zeroes each input
      independently with probability {{p}} and divides the survivors by {{1 - p:decimal}}.
      The weights minimise the expected squared error under dropout. What does
      the unit output at test time, with dropout off?
    answer: target * k / (k + r)
    model: |
      # Least squares for a weight shared by the inputs, times their number.
      total = sum(flip(1 - p, size=k)) / (1 - p)
      return k * target * total, total^2
    report: ratio
    known:
      - params: {p: 0.2, k: 3, target: 10}
        answer: 9.230769
      - params: {p: 0.7, k: 6, target: 4}
        answer: 2.88000
      - params: {p: 0.35, k: 2, target: 9}
        answer: 7.09091
    traps:
      - answer: target
        name: noise for bias
        why: That makes the output right on average. Smaller weights accept some bias to cut the dropout noise.
      - answer: target * (1 - p)
        name: special case for general
        why: That is the result for one input. Spreading the weight over {{k}} copies averages away some noise.
    hints:
      - Split the expected squared error into squared bias and variance.
      - The variance is {{r}} times the sum of the squared weights. For a given total weight, when is that least?
    headline: Dropout acts as a ridge penalty of strength {{r}}, and shrinks the output to {{answer}}.
    solution: |
      Let the weights total W, which is the test-time output. Under dropout the
      output has mean W and variance r Σw², where r = {{p}}/{{1 - p:decimal}} = {{r}}.

      For a given W, equal weights make Σw² least, at W²/{{k}}. The loss is then
      ({{target}} − W)² + rW²/{{k}}.

      Its derivative vanishes at W = {{target}}/(1 + r/{{k}}) = {{answer}}.
    sanity: With no dropout, or with very many copies, the output tends to {{target}}.
    general: With k identical inputs and drop rate p, the output is the target times k/(k + p/(1 − p)).
    steps:
      - question: Under dropout, what is the variance of one input?
        answer: r
        why: It is 1/(1 − p) with chance 1 − p, and otherwise 0.
      - question: If the weights total 1, what is the least variance that the output can have?
        answer: r / k
        why: Equal weights make the sum of squares least. A total of W multiplies this by W².
      - question: The loss is squared bias plus that variance. Which total W minimises it?
        answer: target * k / (k + r)
        why: Differentiate ({{target}} − W)² + ({{r / k}})W². With dropout off, the output is W.

  - id: dropout-before-a-relu
    title: What switching dropout off changes
    archetype: ml
    patterns: []
    topic: neural-networks
    difficulty: 3
    family: dropout
    kind: number
    params:
      a: [4, 6, 8]
      b: [1, 2, 3]
      p: [0.2, 0.25, 0.5]
    question: |
      A unit outputs max(0, s), where s is the sum of two inputs, {{a}} and −{{b}}. In training,
      dropout zeroes each input independently with probability {{p}} and divides the survivors by
      {{1 - p:decimal}}. What is the unit's expected output in training?
    answer: a - b + p * b
    model: return max(0, (a * flip(1 - p) - b * flip(1 - p)) / (1 - p))
    traps:
      - answer: a - b
        name: mean inside function
        why: That is the output with dropout off. Dropout keeps the mean of s, and not that of max(0, s).
      - answer: (1 - p) * (a - b + p * b)
        name: constraint ignored
        why: The survivors are scaled up.
    hints:
      - There are only four masks.
      - The output is positive exactly when the {{a}} survives.
    headline: The ReLU hides the negative input when it is alone, which lifts the mean to {{answer:decimal}}.
    solution: |
      If the {{a}} is dropped, the output is 0. If it survives, s is positive, with mean
      {{a}}/{{1 - p:decimal}} − {{b}}. Multiplying by {{1 - p:decimal}} gives {{answer:decimal}}.

      So the network with dropout off only approximates the average over masks.
    sanity: A ReLU is convex, so by Jensen's inequality this is at least {{a - b}}.
    general: For inputs a and −b with a > b > 0, the mean is a − b + pb.
    steps:
      - question: What is the output when only the positive input survives?
        answer: a / (1 - p)
        why: It is scaled up.
      - question: What is it when both survive?
        answer: (a - b) / (1 - p)
        why: Under the other two masks it is 0.
      - question: What is the expected output?
        answer: a - b + p * b
        why: Weight those by p(1 − p) and (1 − p)².
