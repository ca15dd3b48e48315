set: core
problems:
  - id: mini-batch-from-a-shuffle
    title: Gradient noise without replacement
    archetype: ml
    patterns: [symmetry]
    topic: neural-networks
    difficulty: 3
    family: batch-sampling
    kind: number
    cue: Every pair of places in a shuffled batch is alike, and the full batch has no noise.
    params:
      n: [10, 12, 16]
      batch: [4, 5, 6, 8]
      v: [4, 9]
    question: |
      For one weight, the gradients of your {{n}} training examples have variance
      {{v}} (their mean squared distance from their mean). You shuffle the examples
      and average the gradients of the first {{batch}}. What is the variance of this
      mini-batch gradient?
    answer: v / batch * (n - batch) / (n - 1)
    model: |
      gradients = repeat([sqrt(v), -sqrt(v)], [n // 2, n // 2])
      return mean(sample(gradients, batch))
    report: variance
    known:
      - params: {n: 9, batch: 2, v: 5}
        answer: 2.18750
      - params: {n: 13, batch: 7, v: 3}
        answer: 0.214286
    traps:
      - answer: v / batch
        name: with replacement assumed
        why: That is for independent draws. A shuffle cannot repeat an example, which removes some noise.
      - answer: v / batch * (n - batch) / n
        name: off by one
        why: With the variance defined this way, the correction divides by {{n - 1}}. A batch of one must give {{v}}.
    hints:
      - Any two places in the shuffle have the same covariance. Is it zero?
      - The sum of all {{n}} gradients has variance 0. Use that to find the covariance.
    headline: The usual {{v}}/{{batch}}, times a correction of {{n - batch}}/{{n - 1}}, is {{answer}}.
    solution: |
      Let c be the covariance of two places. The total of all {{n}} is fixed, so
      {{n}} × {{v}} + {{n}} × {{n - 1}} × c = 0 and c = −{{v}}/{{n - 1}}.

      The batch mean has variance ({{v}} + {{batch - 1}}c)/{{batch}}, which is
      ({{v}}/{{batch}}) × ({{n - batch}}/{{n - 1}}) = {{answer}}.
    sanity: A batch of all {{n}} has no noise, and a batch of one has variance {{v}}.
    general: A batch of B from N without replacement has variance (σ²/B)(N − B)/(N − 1).
    steps:
      - question: What is the variance of the sum of all {{n}} shuffled gradients?
        answer: 0
        why: The order does not change the total.
      - question: |
          That variance is {{n}} variances plus {{n * (n - 1)}} equal covariances. What is the
          covariance of two places?
        answer: -v / (n - 1)
        topic: covariance
        why: The covariances must cancel the variances.
      - question: What is the variance of the mean of the first {{batch}}?
        answer: v / batch * (n - batch) / (n - 1)
        why: Add {{batch}} variances and {{batch * (batch - 1)}} covariances, and divide by {{batch}}².

  - id: batch-holds-both-rare-classes
    title: Two rare classes in one batch
    archetype: ml
    patterns: [complement]
    topic: neural-networks
    difficulty: 3
    family: batch-sampling
    kind: probability
    cue: A class can turn up in a batch in many ways, and be missing in only one.
    params:
      batch: [6, 8, 10]
      a: [0.05, 0.1]
      b: [0.15, 0.2]
    question: |
      Cyclists make up {{a:%}} of your images and pedestrians {{b:%}}. Each image has
      just one class. A batch is {{batch}} images, drawn independently. What is the
      probability that both of these classes appear in it?
    answer: 1 - (1 - a)^batch - (1 - b)^batch + (1 - a - b)^batch
    model: |
      images = choice([0, 1, 2], weights=[a, b, 1 - a - b], size=batch)
      return count(images, 0) > 0 and count(images, 1) > 0
    traps:
      - answer: 1 - (1 - a - b)^batch
        name: wrong event
        why: That is the chance that one or both of the classes appear.
      - answer: 1 - (1 - a)^batch - (1 - b)^batch
        name: overlap counted twice
        why: A batch that lacks both classes has been subtracted twice.
    hints:
      - In what ways can the batch fail?
      - Add the chances of missing each class, and allow for missing both.
    headline: One minus the chance that either class is missing, {{answer:.4f}}.
    solution: |
      The batch has no cyclist with chance {{1 - a:decimal}}^{{batch}} = {{(1 - a)^batch:.4f}}, no pedestrian with
      chance {{1 - b:decimal}}^{{batch}} = {{(1 - b)^batch:.4f}}, and neither with chance {{1 - a - b:decimal}}^{{batch}} = {{(1 - a - b)^batch:.4f}}.

      Subtract the first two from 1 and add back the third, to get {{answer:.4f}}.
    sanity: It is below {{1 - (1 - a)^batch:.3f}}, the chance of seeing the rarer class at all.
    general: For classes of shares a and b, a batch of n has both with chance 1 − (1 − a)ⁿ − (1 − b)ⁿ + (1 − a − b)ⁿ.
    steps:
      - question: It is easier to count failures. What is the chance of no cyclist?
        kind: probability
        answer: (1 - a)^batch
        why: Every image must miss.
      - question: What is the chance of neither class?
        kind: probability
        answer: (1 - a - b)^batch
        why: An image has one class, so the two shares add.
      - question: What is the chance that both appear?
        kind: probability
        answer: 1 - (1 - a)^batch - (1 - b)^batch + (1 - a - b)^batch
        topic: inclusion-exclusion
        why: Subtract the chance of missing each from 1, and add back that of missing both.

  - id: bigger-batch-gradient-noise
    title: What a bigger batch buys
    archetype: ml
    patterns: []
    topic: neural-networks
    difficulty: 1
    family: batch-sampling
    kind: choice
    params:
      batch: [16, 32, 64]
      root: [2, 4]
    question: |
      Your loss is a mean over independently sampled examples, with no coupling
      between them. At fixed weights, you raise the batch size from {{batch}} to
      {{batch * root^2:,}}. What happens to the mini-batch gradient?
    options:
      - text: Its mean is the same, and its standard deviation is divided by {{root}}
        right: true
        why: It is a sample mean, unbiased at any size, with noise that falls as the square root.
      - text: Its mean is the same, and its standard deviation is divided by {{root^2}}
        name: variance for sd
        why: That factor applies to the variance.
      - text: Its bias is divided by {{root^2}}, and its standard deviation by {{root}}
        name: noise for bias
        why: There is no bias to shrink. Even one example gives the full gradient on average.
      - text: Its mean is multiplied by {{root^2}}, and its standard deviation by {{root}}
        name: total for average
        why: That would happen if the loss were summed over the batch.
    hints:
      - The gradient of a mean is a mean of gradients.
    headline: The batch gradient is a sample mean, so {{root^2}} times the examples divide its noise by {{root}}.
    solution: |
      Each example's gradient has the full gradient as its mean, with some standard
      deviation σ in each coordinate. An average of B has the same mean and standard
      deviation σ/√B.

      The cost grows as B and the precision only as √B, which is why many small
      steps often beat a few precise ones.
    sanity: A batch of one is the noisiest case, yet stochastic gradient descent still works with it.

  - id: labels-until-every-class-appears
    title: Waiting for the rare class
    archetype: ml
    patterns: []
    topic: neural-networks
    difficulty: 3
    family: batch-sampling
    kind: choice
    minutes: 1.5
    params:
      rare: [500, 1000, 2000]
      k: [10, 20]
    question: |
      You label independent random images until each of {{k}} classes has appeared.
      One class makes up 1 in {{rare:,}} images, and the others share the rest
      equally. About how many labels do you expect to need?
    options:
      - text: About {{rare:,}}
        right: true
        why: The common classes nearly always turn up during the wait for the rare one.
      - text: About {{round(coupon_collector(k))}}
        name: assumed equally likely
        why: That is the coupon collector's answer for {{k}} equally likely classes.
      - text: About {{round(rare * harmonic(k) / 100) * 100:,}}
        name: special case for general
        why: That would be needed if all {{k}} classes were this rare.
      - text: About {{rare // 2:,}}
        name: with replacement assumed
        why: That would suit a search of {{rare:,}} images with exactly one hit. Independent draws never use up the misses.
    hints:
      - How long is the wait for the rare class alone? What happens meanwhile?
    headline: The rarest class sets the wait, at about {{rare:,}} labels.
    solution: |
      The wait for the rare class is geometric with mean {{rare:,}}. The other {{k - 1}}
      are all seen after about {{round(coupon_collector(k - 1))}} labels, so they rarely hold you up.

      Even {{rare:,}} labels miss the rare class with probability about 1/e. To be 95%
      sure takes three times as many, which argues for stratified or targeted sampling.
    sanity: Seeing every class cannot be quicker than seeing the rarest.

  - id: noise-floor-of-sgd
    title: Where SGD stops improving
    archetype: ml
    topic: neural-networks
    difficulty: 4
    family: batch-sampling
    kind: number
    patterns: [first-step]
    cue: The next weight is the present one, shrunk, plus fresh noise, and you want the long run.
    params:
      rate: [0.1, 0.2, 0.25, 0.4]
      v: [8, 16]
      batch: [2, 4]
    question: |
      You minimise the loss w² by SGD with a constant learning rate of {{rate}}. One example's
      gradient is 2w plus independent noise of mean 0 and variance {{v}}, and each step averages
      {{batch}} fresh examples. In the long run, what is the expected loss?
    answer: rate * v / (4 * batch * (1 - rate))
    model: |
      # Any noise of this variance will do. Average the loss once the start is forgotten.
      w = total = 0
      for step in range(30):
          noise = sqrt(3 * v) * mean(uniform(-1, 1, size=batch))
          w = (1 - 2 * rate) * w - rate * noise
          total += w^2 * (step >= 15)
      return total / 15
    traps:
      - answer: 0
        name: one noise source ignored
        why: The mean of w goes to 0, but every step adds new noise.
      - answer: rate^2 * v / batch
        name: recursion cut short
        why: That is the noise of the last step alone.
    hints:
      - Write the new w in terms of the old one and the noise.
      - In the long run, a step leaves E[w²] unchanged.
    headline: Shrinking and fresh noise balance at {{answer}}.
    solution: |
      A step multiplies w by {{1 - 2 * rate:decimal}} and adds independent noise of variance
      {{rate}}² × {{v}}/{{batch}} = {{rate^2 * v / batch:decimal}}.

      The steady mean square m satisfies m = {{(1 - 2 * rate)^2:decimal}}m +
      {{rate^2 * v / batch:decimal}}, so m = {{answer}}.
    sanity: For small rates it depends on rate over batch size, so halving the rate acts like doubling the batch.
    general: With curvature h, rate η < 2/h and batch B, w settles at variance ησ²/(Bh(2 − ηh)).
    steps:
      - question: With no noise, by what factor would a step multiply w?
        answer: 1 - 2 * rate
        why: The step subtracts {{rate}} × 2w.
      - question: What is the variance of the noise that one step adds to w?
        answer: rate^2 * v / batch
        why: The batch divides it, and the rate comes out squared.
      - question: Which value of E[w²] does a step leave unchanged?
        answer: rate * v / (4 * batch * (1 - rate))
        why: Solve m = factor² × m + noise variance.
    model_tolerance: 0.1%
