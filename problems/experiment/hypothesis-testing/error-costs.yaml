set: core
problems:
  - id: which-error-costs-more
    title: Setting the level from the costs
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 2
    family: error-costs
    kind: choice
    minutes: 1.5
    cases:
      - {loose: 1, story: "You screen ideas for a cheap follow-up test that will catch any duds. A good idea dropped now is lost for ever."}
      - {loose: 0, story: "You test whether a costly, irreversible migration helps. If the test finds nothing, you can cheaply try again next month."}
    question: |
      {{story}} The null is "no benefit", and the sample size is fixed.
      How should you move the significance level from 5%?
    options:
      - text: Raise it, accepting more type I errors for fewer of type II
        right: loose == 1
        name: error types swapped
        why: This suits cheap false positives and costly misses.
      - text: Lower it, accepting more type II errors for fewer of type I
        right: loose == 0
        name: error types swapped
        why: This suits costly false positives and cheap misses.
      - text: Lower it, accepting more type I errors for fewer of type II
        name: error types swapped
        why: The level is the type I rate, so lowering it gives fewer of those, and more misses.
      - text: Raise it, accepting more type II errors for fewer of type I
        name: error types swapped
        why: The level is the type I rate, so raising it gives more of those.
    hints:
      - A type I error is a false alarm, and a type II error is a miss. Which hurts more here?
    headline: The level trades false positives against misses, so set it by their costs.
    solution: |
      A type I error rejects a true null; a type II error fails to reject a false
      one. With the sample fixed, moving the threshold lowers one and raises the other.
      Here {{"a miss" if loose else "a false positive"}} is the costly error, so {{"raise" if loose else "lower"}} the level, before seeing the data.
    sanity: A level of zero makes no false positives and finds nothing.

  - id: bad-batch-slips-through
    title: The other kind of error
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 2
    family: error-costs
    kind: probability
    params:
      n: [5, 6, 8, 10]
      usual: [2%, 5%]
      bad: [20%, 25%, 30%]
    question: |
      An inspector's null hypothesis is that a machine makes faulty parts at its usual rate
      of {{usual}}. She checks {{n}} independent parts and rejects the null if two or more are
      faulty. If the rate is really {{bad}}, what is the probability of a type II error?
    answer: (1 - bad)^n + n * bad * (1 - bad)^(n - 1)
    model: |
      rejects = sum(flip(bad, size=n)) >= 2
      return not rejects
    traps:
      - answer: 1 - binomial_cdf(1, n, usual)
        name: error types swapped
        why: That is the type I rate, the chance of stopping a healthy machine.
      - answer: 1 - binomial_cdf(1, n, bad)
        name: complement forgotten
        why: That is the power, the chance of catching the fault.
      - answer: binomial_cdf(2, n, bad)
        name: off by one
        why: Two faulty parts already lead her to reject.
    hints:
      - A type II error is failing to reject a false null. Which counts lead to that?
      - Add the chances of no faulty part and of one, at the true rate.
    headline: She misses the fault when at most one part is faulty, which has probability {{answer:.3f}}.
    solution: |
      She keeps the null on seeing 0 or 1 faulty parts. At the true rate that has probability
      {{1 - bad:decimal}}^{{n}} + {{n}} × {{bad:decimal}} × {{1 - bad:decimal}}^{{n - 1}} =
      {{answer:.3f}}.

      Her type I rate is only {{1 - binomial_cdf(1, n, usual):.1%}}. Rejecting on one faulty part
      would trade misses for false alarms.
    sanity: A machine that made only faulty parts would never be missed.
    general: α is the chance of the rejection region under the null, and β the chance of its complement under a stated alternative.

  - id: cheapest-alarm-threshold
    title: Where to draw the line
    archetype: experiment
    patterns: [bayes]
    topic: hypothesis-testing
    difficulty: 4
    family: error-costs
    kind: number
    params:
      shift: [2, 3, 4]
      worn: [10%, 20%]
      cost: [2, 3, 12]
    let:
      ratio: (1 - worn) / (worn * cost)
    question: |
      A bearing's vibration score is normal with standard deviation 1. Its mean is 0 for a sound
      bearing and {{shift}} for a worn one, and {{worn}} of bearings are worn. You replace a
      bearing if its score is above a threshold. Keeping a worn one costs {{cost}} times as much
      as replacing a sound one, and right decisions cost nothing. Which threshold minimises the
      expected cost?
    answer: shift / 2 + log(ratio) / shift
    model: |
      # Walk down the expected cost in ever smaller steps.
      bar, step = 2, 2
      for attempt in range(14):
          costs = [(1 - worn) * Phi(-x) + cost * worn * Phi(x - shift) for x in [bar - 0.001, bar + 0.001]]
          bar += step if costs[1] < costs[0] else -step
          step /= 2
      return bar
    model_tolerance: 0.1%
    known:
      - {params: {shift: 2, worn: 0.1, cost: 3}, answer: 1.5493}
      - {params: {shift: 3, worn: 0.2, cost: 12}, answer: 1.1338}
    traps:
      - answer: shift / 2 - log(cost) / shift
        name: base rate ignored
        why: That is best if half of the bearings are worn.
      - answer: shift / 2 + log((1 - worn) / worn) / shift
        name: cost left out
        why: That makes the fewest errors, but the two kinds do not cost the same.
      - answer: shift / 2 - log(ratio) / shift
        name: sign reversed
        why: Dearer misses should lower the threshold, and rarer wear should raise it.
    cue: A noisy reading, a base rate and two costs call for the posterior odds at the margin.
    hints:
      - At the best threshold, you are indifferent between keeping and replacing.
      - Set cost × prior × density equal for the two kinds of bearing, and take logs.
    headline: Replace when the likelihood ratio passes {{ratio}}, which is at a score of {{answer}}.
    solution: |
      At a score x, the likelihood ratio of worn to sound is φ(x − {{shift}})/φ(x) =
      exp({{shift}}x − {{shift^2 / 2:decimal}}).

      Replacing is cheaper when {{cost}} × {{worn:decimal}} × that ratio exceeds
      {{1 - worn:decimal}}, that is, when the ratio exceeds {{ratio}}. So the threshold is
      {{shift / 2:decimal}} + ln({{ratio}})/{{shift}} = {{answer}}.

      Its false-alarm rate is {{Phi(-answer):.1%}}. The costs set the level, and nothing singles
      out 5%.
    sanity: With equal costs and equal numbers of each kind, the threshold would be midway, at {{shift / 2:decimal}}.
    general: For unit normals d apart, the threshold is d/2 + ln(k)/d, where k is (prior × error cost) under the null over the same under the alternative.
    steps:
      - question: At what odds of worn to sound, as a single number, do keeping and replacing cost the same?
        answer: 1 / cost
        why: A miss costs {{cost}} times as much, so it need be only 1/{{cost}} as likely.
      - question: What likelihood ratio, worn to sound, takes the prior odds to those odds?
        answer: ratio
        why: Posterior odds are the prior odds, {{worn / (1 - worn)}}, times the likelihood ratio.
      - question: At what score is the likelihood ratio exactly 1?
        answer: shift / 2
        why: The two densities cross midway. From there the log of the ratio rises by {{shift}} for each unit of score.
      - question: So what is the best threshold?
        answer: shift / 2 + log(ratio) / shift
        why: Move from the midpoint until the log of the ratio is ln({{ratio}}).

  - id: best-test-of-a-late-clock
    title: The most powerful test
    archetype: experiment
    patterns: []
    topic: hypothesis-testing
    difficulty: 5
    family: error-costs
    kind: probability
    params:
      n: 1..12
      shift: [0.1, 0.2]
      alpha: [0.02, 0.05]
    symbols: [n]
    question: |
      You see {{n}} independent delays, where 1 ≤ {{n}} ≤ 12. Under the null they are uniform on
      (0, 1). Under the alternative they are uniform on ({{shift}}, {{1 + shift:decimal}}). You
      may use any test whose false-positive rate is at most {{alpha}}. What is the greatest power
      that you can achieve?
    answer: 1 + alpha - (1 - shift)^n
    model: |
      # The rule has level alpha, as the least of n null delays passes this bar that often.
      delays = uniform(shift, 1 + shift, size=n)
      return max(delays) > 1 or min(delays) > 1 - alpha^(1 / n)
    known:
      # From a linear programme over all tests on a grid of cells.
      - {params: {n: 2, shift: 0.2, alpha: 0.05}, answer: 0.41000}
      - {params: {n: 3, shift: 0.1, alpha: 0.02}, answer: 0.29100}
    traps:
      - answer: 1 - (1 - shift)^n
        name: option ignored
        why: That test never gives a false positive, so it leaves its allowance of {{alpha}} unspent.
      - answer: 1 - (1 - alpha) * (1 - shift)^n
        name: greedy for optimal
        why: That rejects at random, and wastes some of the allowance on samples that rule out the alternative.
    hints:
      - Sort the possible samples by their likelihood ratio. How many values can it take?
      - Some samples are impossible under the null, and cost nothing to reject. Where both hypotheses are possible, their densities are equal.
    headline: Reject for free if any delay exceeds 1, then buy {{alpha}} more power one for one, for {{answer}}.
    solution: |
      By the Neyman–Pearson lemma, the best test rejects where the likelihood ratio is highest.
      Here the ratio is infinite if some delay exceeds 1, zero if some delay is below {{shift}},
      and otherwise 1.

      The first region costs nothing, and has probability 1 − {{1 - shift:decimal}}ⁿ under the
      alternative. In the region where the ratio is 1, any set has the same probability under both
      hypotheses. It has {{1 - shift:decimal}}ⁿ in all, which is more than {{alpha}}, so spending
      the whole allowance there adds exactly {{alpha}}.

      The power is {{answer}}. A test on the sample mean does worse once there are several delays.
    sanity: With no shift, the power would be {{alpha}}, as it must be when the hypotheses are the same.
    general: For a shift θ between 0 and 1 and level α, the greatest power is min(1, 1 + α − (1 − θ)ⁿ).
    steps:
      - question: Which samples can you reject with no risk of a false positive?
        options:
          - text: Those with any delay above 1
            right: true
          - text: Those with every delay above {{shift}}
          - text: Those with a mean above 1/2
        why: They cannot happen under the null.
      - question: What is the probability of such a sample under the alternative?
        kind: probability
        answer: 1 - (1 - shift)^n
        why: Each delay stays at or below 1 with probability {{1 - shift:decimal}}.
      - question: |
          Now also reject on a set of samples, with every delay between {{shift}} and 1, that has
          probability {{alpha}} under the null. What probability does it have under the alternative?
        kind: probability
        answer: alpha
        why: Both joint densities are 1 there. A sample with a delay below {{shift}} would add no power.
      - question: What is the greatest power?
        kind: probability
        answer: 1 + alpha - (1 - shift)^n
        why: Add the free region and the one that you paid for.
