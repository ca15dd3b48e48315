set: core
problems:
  - id: when-a-mixture-has-two-peaks
    title: Two groups, but how many humps?
    archetype: ml
    patterns: []
    topic: latent-variables
    difficulty: 4
    family: mixtures-and-em
    kind: number
    params:
      sd: [3, 4, 5, 6, 7, 8]
    question: |
      Two equally large groups have normal heights, each with standard deviation {{sd}} cm. How far
      apart can their means be, at most, while the density of the pooled heights still has a single
      peak?
    answer: 2 * sd
    unit: cm
    model: |
      # Widen the gap until the density dips at the midpoint.
      gap = 0
      while normal_pdf(0.01, (gap + 0.5) / 2, sd) + normal_pdf(-0.01, (gap + 0.5) / 2, sd) < 2 * normal_pdf(0, (gap + 0.5) / 2, sd) + 1e-12:
          gap += 0.5
      return gap
    traps:
      - answer: sd
        name: factor of two
        why: That is the distance from each mean to the midpoint.
      - answer: 0
        name: special case for general
        why: Two close bells add up to one wider hump.
    hints:
      - By symmetry the midpoint is flat. Is it a peak or a dip?
      - Where does a bell curve change from bending down to bending up?
    headline: A dip appears only beyond two standard deviations, or {{answer}} cm.
    solution: |
      The midpoint is a dip when the second derivative there is positive. Both bells contribute
      equally to it, and a bell bends upwards only beyond one standard deviation from its mean.

      So two peaks need each mean to be more than {{sd}} cm from the midpoint. Up to that gap the
      density falls steadily on each side.
    sanity: Groups can differ a great deal and still show one hump, so one hump does not show one group.
    general: An equal mixture of normals with a shared σ has two peaks exactly when the means are more than 2σ apart.
    steps:
      - question: By symmetry, what is the slope of the pooled density midway between the means?
        answer: 0
        why: So the curvature decides whether it is a peak or a dip.
      - question: How far from its mean does one group's density start to curve upwards?
        answer: sd
        unit: cm
        topic: normal-distribution
        why: The second derivative has the sign of x² − σ².
      - question: What is the widest gap between the means with no dip?
        answer: 2 * sd
        unit: cm
        why: The midpoint is half the gap from each.

  - id: derive-an-em-step
    title: One round of EM for two coins
    archetype: ml
    patterns: []
    topic: latent-variables
    difficulty: 3
    family: mixtures-and-em
    tags: [derivation]
    minutes: 8
    params:
      p: [2/3, 3/4, 4/5]
      high: [3, 5]
      low: [1, 2]
    let:
      r: p^2 / (p^2 + (1 - p)^2)
      share: (high * r + low * (1 - r)) / (high + low)
    question: |
      Each trial picks coin A or coin B, unseen, and tosses it twice. The data are {{high + low}}
      trials, of which {{high}} gave two heads and the rest two tails. EM starts with each coin
      equally likely, and with chances of heads of {{p}} for A and {{1 - p}} for B.
    parts:
      - question: In the E step, what is A's responsibility for a trial with two heads?
        kind: probability
        answer: r
        model: |
          is_a = flip()
          given(all(flip(p if is_a else 1 - p, size=2)))
          return is_a
        solution: By Bayes' rule the odds are ({{p}})² to ({{1 - p}})². For two tails they are reversed.
      - question: |
          The M step maximises the log-likelihood with each trial shared between the coins by those
          responsibilities. What is the new chance of picking A?
        kind: probability
        answer: share
        model: return flip(r if die(high + low) <= high else 1 - r)
        known:
          - {params: {p: 2/3, high: 3, low: 2}, answer: 0.56000}
        traps:
          - answer: high / (high + low)
            name: weights ignored
            why: That gives each trial wholly to its likelier coin.
        solution: The objective has Σr ln w + Σ(1 − r) ln(1 − w), which peaks at the mean responsibility.
      - question: What is A's new chance of heads?
        kind: probability
        answer: high * r / (high * r + low * (1 - r))
        model: |
          heads = die(high + low) <= high
          given(flip(r if heads else 1 - r))
          return heads
        known:
          - {params: {p: 2/3, high: 3, low: 2}, answer: 0.85714}
        solution: |
          It is A's expected heads over its expected tosses, which are {{2 * high * r}} and
          {{2 * (high + low) * share}}.
      - question: What is sure to hold for the likelihood of the observed data, from any start?
        options:
          - text: It never falls, but may stall below the best
            right: true
            why: Starting with identical coins keeps them identical.
          - text: It never falls, and always tends to the best value
            name: greedy for optimal
            why: Starting with identical coins keeps them identical.
          - text: It may fall, but always tends to the best
            name: wrong inequality
            why: Each round raises a lower bound that touches it.
          - text: It may fall, and may stall below the best
            name: wrong inequality
            why: Each round raises a lower bound that touches it.
        solution: |
          The E step makes Jensen's lower bound equal to the log-likelihood, and the M step raises
          that bound.
    hints:
      - If you knew each trial's coin, you would just count.
      - Count in the same way, with fractions of trials.
    headline: Share each trial out by Bayes' rule, then refit by weighted counting.
    sanity: With responsibilities of 0 and 1, this is ordinary maximum likelihood.

  - id: which-bell-made-the-point
    title: A responsibility by hand
    archetype: ml
    topic: latent-variables
    difficulty: 2
    family: mixtures-and-em
    kind: probability
    patterns: [bayes]
    cue: You know how each component makes points, and want the component given a point.
    params:
      w: [0.2, 0.4, 0.5, 0.75]
      wide: [2, 4, 5]
    question: |
      In a mixture, a point is standard normal with probability {{w}}. Otherwise it is normal with
      mean 0 and standard deviation {{wide}}. A point lands at 0. What is the probability that it
      came from the standard normal?
    answer: w * wide / (w * wide + 1 - w)
    model: |
      narrow = flip(w)
      density = normal_pdf(0, 0, 1 if narrow else wide)
      return narrow * density, density
    report: ratio
    traps:
      - answer: w
        name: jacobian left out
        why: Both are at their peaks, but the wide one's peak is lower.
      - answer: w * wide^2 / (w * wide^2 + 1 - w)
        name: variance for sd
        why: A peak's height goes as one over the standard deviation.
    hints:
      - Compare weight times density for the two components.
      - Stretching a density by {{wide}} does what to its height?
    headline: The narrow peak is {{wide}} times as high, which gives {{answer}}.
    solution: |
      At 0 the densities are in the ratio {{wide}} to 1. So the odds are {{w}} × {{wide}} to
      {{1 - w:decimal}}, a probability of {{answer}}.
    general: |
      A component's responsibility for x is its weight times its density at x, divided by the sum
      of these over all components.
    sanity: Far from 0 the wide component takes over. K-means, which sees only distances, could not tell these apart.

  - id: explain-mixture-against-k-means
    title: A Gaussian mixture or k-means?
    archetype: ml
    patterns: []
    topic: latent-variables
    difficulty: 3
    family: mixtures-and-em
    kind: explain
    minutes: 3
    question: |
      How is fitting a Gaussian mixture by EM related to k-means? What can go wrong with the fit,
      and how would you choose the number of components?
    points:
      - Both alternate between assigning points and refitting, but EM assigns by probability.
      - K-means is the limit with equal, round covariances that shrink to 0.
      - Both can stop at local optima, so use several starts.
      - A component can collapse on one point with unbounded likelihood, so bound the variances or use a prior.
      - More components never lower the best training likelihood, so choose by held-out likelihood or BIC.
    hints:
      - What happens to the responsibilities as every variance shrinks?
    headline: K-means is EM with hard assignments and round clusters. The mixture is more flexible, and can collapse.
    solution: |
      As a shared variance shrinks, the nearest centre takes all of a point's responsibility, and
      the weighted means become plain ones. A full mixture can also learn sizes and shapes.

      That freedom lets one component sit on a single point while the others cover the rest.
      Components are not always groups, either, since one skewed group needs several bells.
    sanity: With one component for each point, k-means has no error and has learnt nothing.
