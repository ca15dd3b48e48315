set: core
problems:
  - id: one-corrupt-reading
    title: One reading in the wrong units
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 1
    family: robust-summaries
    kind: choice
    params:
      n: [15, 21, 51]
      factor: [100, 1000]
    question: |
      The largest of {{n}} different, positive timings is multiplied by {{factor:,}} by
      mistake. Which pair of summaries is left exactly as it was?
    options:
      - text: The median and the interquartile range
        right: true
        why: Both depend only on values in the middle of the sorted list.
      - text: The median and the standard deviation
        name: outlier effect misjudged
        why: The standard deviation squares each deviation, so it is very sensitive to an outlier.
      - text: The mean and the interquartile range
        name: outlier effect misjudged
        why: The mean moves by 1/{{n}} of the mistake, which can be any size.
      - text: The mean and the standard deviation
        name: outlier effect misjudged
        why: Both average over all the values, so one value can drag them anywhere.
    hints:
      - Which summaries use the size of the largest value, and which only its rank?
    headline: Summaries built on the middle ranks ignore how extreme the extremes are.
    solution: |
      The corrupt timing was the largest and still is, so the order and the
      quartiles are unchanged. Anything that averages over all the values can be
      dragged without limit by one of them.

      The median withstands corruption of almost half the data, and the
      interquartile range about a quarter.
    sanity: For 1, 2, 3, 4, 5, turning the 5 into 500 moves the mean from 3 to 102 and leaves the median at 3.

  - id: judges-needed-to-rig-a-score
    title: Rigging a trimmed mean
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 2
    family: robust-summaries
    kind: count
    params:
      n: [9, 11, 15, 20]
      trim: [1, 2, 3]
    where: trim + 1 < n / 2 - 1
    question: |
      A benchmark rate is set from {{n}} banks' quotes by dropping {{trim}} from each end of the
      sorted list, and averaging the rest. Quotes can be any number. What is the fewest banks
      that, acting together, can push the rate as high as they like?
    answer: trim + 1
    unit: banks
    model: |
      return min(bad for bad in range(1, n) if sum(i >= n - bad for i in range(trim, n - trim)) > 0)
    traps:
      - answer: trim
        name: off by one
        why: That many extreme quotes are all dropped.
      - answer: 2 * trim + 1
        name: factor of two
        why: High quotes are trimmed only at the top.
    hints:
      - Where do the huge quotes land in the sorted list?
      - How many huge values does it take to ruin a plain mean?
    headline: One huge quote must survive the trimming, which takes {{answer}} banks.
    solution: |
      Huge quotes sort to the top, where {{trim}} can be dropped. While none survives, the rate
      stays within the range of the honest quotes.

      With {{answer}}, one enters the average and drags it without limit.
    general: A mean that trims k of n values from each end breaks down at k + 1 corrupt values.
    sanity: No trimming gives 1, as for the mean. Trimming all but the middle gives a majority, as for the median.

  - id: explain-mean-or-median
    title: The mean or the median?
    archetype: estimation
    patterns: []
    topic: estimators
    difficulty: 2
    minutes: 3
    family: robust-summaries
    kind: explain
    question: |
      Order values are skewed to the right, and a few are typing errors. When would you report the
      mean, when the median, and what does each cost?
    points:
      - For skewed data they estimate different things, so the decision comes first.
      - Totals such as revenue need the mean, while the median describes a typical order.
      - One bad value can move the mean without limit, whereas the median withstands almost half.
      - On clean normal data the median is noisier, needing about 57% more data for the same precision.
      - Correct the errors, or trim or cap the values, accepting some bias against real large orders.
    hints:
      - Which of the two, multiplied by the number of orders, gives revenue?
    headline: Choose the quantity that the decision needs, and then a robust way to estimate it.
    solution: |
      The mean times the number of orders is revenue, so a forecast needs the mean. The median is
      lower, and says what a typical customer spends.

      The median ignores how extreme the extremes are, which protects it from typing errors and
      blinds it to real large orders. On normal data its variance is about π/2 times the mean's.

      For revenue I would correct the impossible values and show the mean with and without a cap.
    sanity: If the top tenth of customers double their spending, the median does not move.
