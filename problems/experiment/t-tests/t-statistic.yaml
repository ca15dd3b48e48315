set: core
problems:
  - id: smallest-significant-correlation
    title: When a correlation counts
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 3
    family: t-statistic
    kind: number
    cases:
      - {n: 6, t: 2.776}
      - {n: 8, t: 2.447}
      - {n: 10, t: 2.306}
      - {n: 12, t: 2.228}
      - {n: 18, t: 2.120}
      - {n: 22, t: 2.086}
    question: |
      You have advertising spend and sales for {{n}} independent regions, and take
      them to be jointly normal. The usual t-test of zero correlation rejects at
      the two-sided 5% level when its statistic passes ±{{t}}. Above what value
      is a positive sample correlation significant?
    answer: t / sqrt(t^2 + n - 2)
    tolerance: 1%
    known:
      - {params: {n: 10, t: 2.306}, answer: 0.632}
      - {params: {n: 22, t: 2.086}, answer: 0.423}
      - {params: {n: 12, t: 2.228}, answer: 0.576}
    traps:
      - answer: t / sqrt(n - 2)
        name: approximation for exact
        why: The standard error of r also has a factor √(1 − r²).
      - answer: t^2 / (t^2 + n - 2)
        name: covariance for correlation
        why: That is the threshold for r².
    hints:
      - This is the test of a regression slope. How many degrees of freedom are left?
      - The statistic is r√(n − 2)/√(1 − r²). Solve for r.
    headline: Invert t = r√(n − 2)/√(1 − r²) to get {{answer}}.
    solution: |
      Fitting a line leaves {{n - 2}} degrees of freedom, and t² is the explained share
      over the unexplained share per degree of freedom: t² = {{n - 2}}r²/(1 − r²).

      So r² = t²/(t² + {{n - 2}}), and r = {{t}}/√({{t}}² + {{n - 2}}) = {{answer}}.
    sanity: For large n this is about 2/√n, so with 10,000 points even r = 0.02 is significant. Significant does not mean strong.
    general: For n independent normal pairs, t = r√(n − 2)/√(1 − r²) on n − 2 degrees of freedom, so the critical r is t/√(t² + n − 2).
    steps:
      - question: The test is that of the slope of a fitted line. How many degrees of freedom are left after fitting it?
        answer: n - 2
        unit: degrees of freedom
        why: The intercept and the slope use one each.
      - question: |
          The line explains a share r² of the variation. t² is the explained share, over the
          unexplained share per degree of freedom. What is r²/(1 − r²) at the threshold?
        answer: t^2 / (n - 2)
        why: From t² = {{n - 2}}r²/(1 − r²).
      - question: What is the positive r there?
        answer: t / sqrt(t^2 + n - 2)
        why: If r²/(1 − r²) = k, then r² = k/(1 + k).

  - id: four-bags-t-statistic
    title: A t statistic from raw data
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 1
    family: t-statistic
    kind: number
    cases:
      - {xs: [494, 494, 494, 502]}
      - {xs: [501, 501, 501, 509]}
      - {xs: [497, 505, 505, 505]}
      - {xs: [504, 504, 504, 516]}
      - {xs: [491, 491, 491, 495]}
      - {xs: [489, 501, 501, 501]}
      - {xs: [503, 503, 503, 507]}
    let:
      gap: mean(xs) - 500
      s: std(xs, ddof=1)
    question: |
      Four bags from a filling machine weigh {{xs}} grams. What is the one-sample t statistic for
      the null hypothesis that the machine's mean is 500 grams?
    answer: gap / (s / 2)
    known:
      - {params: {xs: [494, 494, 494, 502]}, answer: -2.0000}
      - {params: {xs: [498, 503, 507, 511]}, answer: 1.7085}
      - {params: {xs: [503, 503, 503, 507]}, answer: 4}
    traps:
      - answer: gap / s
        name: sd for standard error
        why: Divide by the standard error of the mean, s/√4.
      - answer: gap / (std(xs) / 2)
        name: wrong degrees of freedom
        why: The sample variance divides by 3, not 4.
    hints:
      - Work with the differences from 500. What are their mean and sample standard deviation?
      - Divide the mean difference by s/√n.
    headline: The mean is {{abs(gap)}} from the target with standard error {{s / 2}}, so t = {{answer:decimal}}.
    solution: |
      The mean is {{mean(xs)}}. The squared deviations from it add to {{3 * s^2}}, so s² =
      {{3 * s^2}}/3 = {{s^2}} and the standard error is {{s}}/√4 = {{s / 2}}.

      Then t = ({{mean(xs)}} − 500)/{{s / 2}} = {{answer:decimal}}. With 3 degrees of freedom, a
      two-sided 5% test needs a size above 3.18, so this
      {{"is" if abs(answer) > 3.18 else "is not"}} significant.
    sanity: Weighing in kilograms would leave t unchanged.
    general: t = (mean − μ₀)/(s/√n) on n − 1 degrees of freedom, exactly so for independent normal data.

  - id: a-few-huge-gains
    title: When size does not matter
    archetype: experiment
    patterns: []
    topic: t-tests
    difficulty: 3
    family: t-statistic
    kind: number
    params:
      n: 2..8
      k: 1..6
      gain: 20000
    symbols: [n, k]
    where: k < n
    question: |
      After a change of prices, {{k}} of your {{n}} clients each spend \${{gain:,}} more, and the
      rest spend exactly what they did before, where 1 ≤ {{k}} < {{n}}. What is the one-sample t
      statistic of the changes, against a mean of zero?
    answer: sqrt(k * (n - 1) / (n - k))
    model: |
      changes = repeat([gain, 0], [k, n - k])
      return mean(changes) / (std(changes, ddof=1) / sqrt(n))
    known:
      - {params: {n: 10, k: 1, gain: 20000}, answer: 1.0000}
      - {params: {n: 8, k: 3, gain: 500}, answer: 2.0494}
    traps:
      - answer: sqrt(k * n / (n - k))
        name: wrong degrees of freedom
        why: The sample variance divides by n − 1.
      - answer: sqrt(k * (n - 1) / (n * (n - k)))
        name: sd for standard error
        why: That divides the mean by s, and not by s/√n.
    hints:
      - Does t depend on the unit of money?
      - Call each gain 1. The data are then k ones and n − k zeros.
    headline: The size of the gain cancels, which leaves {{answer}}.
    solution: |
      t has no units, so call each gain 1. The mean is k/n. The squared deviations add to k −
      k²/n = k(n − k)/n, and dividing by n − 1 and by n gives a squared standard error of k(n −
      k)/(n²(n − 1)).

      So t = {{answer}}. A large value inflates the standard error as fast as it does the mean.
    sanity: A single gain gives t = 1, however vast it is. So one huge outlier drags t towards 1, and can hide a real effect.
    general: For k much smaller than n, t is about √k, so it takes about four such values to reach 2.
    steps:
      - question: Rescale so that each gain is 1, which leaves t unchanged. What is the mean change?
        answer: k / n
        why: There are k ones among n values.
      - question: What is the sample variance on that scale, with divisor n − 1?
        answer: k * (n - k) / (n * (n - 1))
        why: The squares add to k. Subtract n times the squared mean, and divide by n − 1.
      - question: What is t?
        answer: sqrt(k * (n - 1) / (n - k))
        why: Divide the mean by √(s²/n).

  - id: three-seeds-false-alarm
    title: Student's t with no table
    archetype: experiment
    patterns: [geometric, symmetry]
    topic: t-tests
    difficulty: 5
    family: t-statistic
    kind: probability
    params:
      c: [0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3]
    symbols: [c]
    question: |
      A researcher measures a method's gain on three seeds. The gains are independent normals with
      mean 0 and an unknown common variance. She computes the usual one-sample t statistic against
      0, and reports an effect if its absolute value exceeds {{c}}, where {{c}} > 0. What is the
      probability that she reports one?
    answer: 1 - c / sqrt(c^2 + 2)
    model: |
      gains = normal(0, 5, size=3)
      return abs(mean(gains)) > c * std(gains, ddof=1) / sqrt(3)
    traps:
      - answer: 1 - 2 * atan(c) / pi
        name: wrong degrees of freedom
        why: That is for two seeds, and one degree of freedom.
      - answer: (1 - c / sqrt(c^2 + 2)) / 2
        name: one tail for two
        why: A large negative t is reported too.
    cue: The statistic ignores scale, and independent normals point in a uniformly random direction.
    hints:
      - View the three gains as a point in space. What about that point does t depend on?
      - Write t in terms of the angle between the point and the line through (1, 1, 1).
      - For a uniform point on a sphere, the height along any axis is uniform.
    headline: t depends only on an angle whose cosine is uniform, which gives {{answer}}.
    solution: |
      The gains form a vector with a uniformly random direction. Let θ be its angle to (1, 1, 1).
      Its component along that line is √3 times the mean, and the rest has length √2 × s. So t =
      √2 cot θ.

      Then |t| > c exactly when |cos θ| > c/√(c² + 2). Slices of a sphere of equal thickness have
      equal area, so cos θ is uniform on (−1, 1), and the probability is {{answer}}.
    sanity: At c = 4.30, the tabled 5% point for 2 degrees of freedom, it gives 0.050. At c = 1.96 it gives 0.19.
    general: With n values, t = √(n − 1) cot θ. So the t-test is exact for any data whose direction is uniform.
    steps:
      - question: |
          Split the vector of gains into a part along (1, 1, 1) and a part at right angles to it. How
          many times as long as the second must the first be for |t| to equal {{c}}?
        answer: c / sqrt(2)
        why: The lengths are √3 × |mean| and √2 × s, while t = √3 × mean/s.
      - question: Scale the vector to length 1. How long is the part along (1, 1, 1) at that threshold?
        answer: c / sqrt(c^2 + 2)
        why: The two parts are in the ratio c to √2, so use Pythagoras.
      - question: The scaled vector is uniform on a sphere. How is its height along a fixed axis distributed?
        options:
          - text: Evenly between −1 and 1
            right: true
          - text: More densely near 0
          - text: More densely near −1 and 1
        why: A band near a pole is shorter round but more slanted, and the two effects cancel exactly.
      - question: What is the probability that |t| exceeds {{c}}?
        kind: probability
        answer: 1 - c / sqrt(c^2 + 2)
        why: The absolute height is uniform on (0, 1), and must pass the threshold.
