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
      - text: The median and the mean absolute deviation from it
        name: outlier effect misjudged
        why: That is still a mean over all the values. The median absolute deviation would be safe.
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
