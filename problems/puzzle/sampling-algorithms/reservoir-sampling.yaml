set: core
problems:
  - id: reservoir-overwrites
    title: How often a reservoir changes
    classic: reservoir sampling
    archetype: puzzle
    patterns: [linearity]
    topic: sampling-algorithms
    difficulty: 3
    family: reservoir-sampling
    kind: number
    params:
      k: 2..4
      extra: 3..6
    let:
      n: k + extra
    question: |
      A program reads a stream of {{n}} records once, and must end with a uniformly
      random set of {{k}} of them. It stores the first {{k}}. For each later record it
      either skips it or overwrites a stored one with it, in such a way that its
      store is always a uniformly random set of the records read so far. What is
      the expected number of overwrites?
    answer: k * (harmonic(n) - harmonic(k))
    unit: overwrites
    model: |
      # Keeping the records with the smallest random tags keeps a uniform set.
      tags = uniform(size=k)
      overwrites = 0
      for record in range(k, n):
          tag = uniform()
          if tag < max(tags):
              tags[argmax(tags)] = tag
              overwrites += 1
      return overwrites
    traps:
      - answer: extra * k / n
        name: wrong quantity
        why: That is the expected number of later records stored at the end. Others were stored and then overwritten.
      - answer: harmonic(n) - harmonic(k)
        name: one for any
        why: That counts the overwrites of one slot. There are {{k}} slots.
    cue: It asks for an expected count of events, one possible at each step, each with an easy probability.
    hints:
      - Just after record i is read, what must be the chance that it is in the store?
      - Add those chances over the records after the first {{k}}.
    steps:
      - question: What is the probability that record {{k + 1}} causes an overwrite?
        kind: probability
        answer: k / (k + 1)
        why: >-
          Just afterwards the store is a uniform set of {{k}} from {{k + 1}}, and the new record is in it only
          if it overwrote one.
      - question: What is the probability that the last record causes an overwrite?
        kind: probability
        answer: k / n
        why: It must be as likely as any other to be in the final store.
      - question: So what is the expected number of overwrites in all?
        answer: k * (harmonic(n) - harmonic(k))
        why: By linearity, add {{k}}/i for i from {{k + 1}} to {{n}}.
    headline: Record i must be stored with chance {{k}}/i, and adding these from {{k + 1}} to {{n}} gives {{answer}}.
    solution: |
      After record i, the store is a uniform set of {{k}} from i, so it holds record i with probability {{k}}/i.
      That is the chance that record i causes an overwrite.

      Adding over the later records gives {{k}} × (1/{{k + 1}} + … + 1/{{n}}) = {{answer}}.

      For a long stream of n records this is about {{k}} ln(n/{{k}}), so nearly all records are skipped.
    general: |
      A reservoir of k is overwritten k(1/(k + 1) + … + 1/n) times on average in a stream of n.
    sanity: It is below {{extra}}, the number of later records, and above {{extra * k / n}}, the number expected to survive.

  - id: reservoir-with-a-slip
    title: A reservoir with a slip in it
    archetype: puzzle
    patterns: []
    topic: sampling-algorithms
    difficulty: 3
    family: reservoir-sampling
    kind: probability
    params:
      k: 3..5
      n: [10, 12, 16, 20, 25]
    question: |
      A sampler stores the first {{k}} items of a stream in slots 1 to {{k}}. For item i,
      where i = {{k + 1}}, {{k + 2}} and so on, it should draw a whole number j uniformly from 1
      to i, but by mistake draws it from 1 to i − 1. If j is at most {{k}}, the item
      replaces the one in slot j. After {{n}} items in all, what is the probability
      that the very first item is still stored?
    answer: (k - 1) / (n - 1)
    model: |
      in_first_slot = 1
      for i in range(k + 1, n + 1):
          if randint(1, i - 1) == 1:
              in_first_slot = i
      return in_first_slot == 1
    traps:
      - answer: k / n
        name: assumed equally likely
        why: That is what a correct sampler gives. The slip makes every replacement a little too likely.
      - answer: k / (n - 1)
        name: off by one
        why: That is the chance for any item after the first {{k}}. The original items fare worse.
    hints:
      - What is the chance that item i replaces the one in slot 1?
      - Multiply the chances of surviving each step, and watch for cancelling.
    steps:
      - question: What is the probability that the first item is still stored just after item {{k + 1}}?
        kind: probability
        answer: (k - 1) / k
        why: The draw is from 1 to {{k}}, and only j = 1 removes it.
      - question: What is the probability that it is still stored just after item {{k + 2}}?
        kind: probability
        answer: (k - 1) / (k + 1)
        why: Multiply by {{k}}/{{k + 1}}. The new numerator cancels the old denominator.
      - question: What is the probability that it is still stored after all {{n}} items?
        kind: probability
        answer: (k - 1) / (n - 1)
        why: >-
          The cancelling goes on, leaving the first numerator, {{k - 1}}, over the last denominator,
          {{n - 1}}.
    headline: It survives item i with chance (i − 2)/(i − 1), and the product telescopes to {{answer}}.
    solution: |
      Item i takes slot 1 with probability 1/(i − 1), so the first item survives it with probability
      (i − 2)/(i − 1).

      Multiplying from i = {{k + 1}} to {{n}} gives ({{k - 1}}/{{k}}) × ({{k}}/{{k + 1}}) × … × ({{n - 2}}/{{n - 1}}). All but the ends
      cancel, leaving ({{k}} − 1)/({{n}} − 1) = {{answer}}.
    general: |
      After n > k items, the slip leaves each of the first k stored with chance (k − 1)/(n − 1), and each
      later one with k/(n − 1). Both should be k/n.
    sanity: With one slot the formula gives 0, which is right, since the second item always replaces the first.

  - id: one-slot-with-a-fixed-chance
    title: Replacing at a fixed rate
    archetype: puzzle
    patterns: []
    topic: sampling-algorithms
    difficulty: 2
    family: reservoir-sampling
    kind: probability
    params:
      n: 5..8
      item: 2..4
      p: [1/2, 1/3, 1/4]
    question: |
      A logger stores the first line of a stream. Each later line replaces the stored one with probability
      {{p}}, independently. The stream has {{n}} lines. What is the probability that line {{item}} is the one
      stored at the end?
    answer: p * (1 - p)^(n - item)
    model: |
      stored = 1
      for line in range(2, n + 1):
          if flip(p):
              stored = line
      return stored == item
    traps:
      - answer: 1 / n
        name: assumed equally likely
        why: That needs line i to replace with chance 1/i. A fixed chance does not treat the lines alike.
      - answer: (1 - p)^(n - item)
        name: joint for conditional
        why: That is its chance of surviving once stored. It must first be stored.
      - answer: p * (1 - p)^(item - 2)
        name: wrong event
        why: That is the chance that it makes the first replacement. It is the later lines that matter.
    hints:
      - What must happen when line {{item}} arrives, and what must happen afterwards?
      - Do the earlier lines matter at all?
    headline: It must be stored and then survive to the end, which has probability {{answer}}.
    solution: |
      Line {{item}} is stored with probability {{p}}, whatever came before. Every line after it must then be
      skipped, which has probability ({{1 - p}})^{{n - item}}. The product is {{answer}}.

      A line's chance fades geometrically with its age. To make all lines equally likely, line i must replace
      with chance 1/i, which is reservoir sampling.
    general: |
      If line i replaces with chance p(i), it ends up stored with probability p(i) times the product of 1 −
      p(j) over later lines j. With p(i) = 1/i, that is 1/n.
    sanity: The last line has a chance of {{p}} however long the stream is, so a long stream cannot be sampled fairly.

  - id: explain-design-a-stream-sample
    title: Sampling a stream
    archetype: puzzle
    patterns: []
    topic: sampling-algorithms
    difficulty: 4
    family: reservoir-sampling
    kind: explain
    classic: reservoir sampling
    minutes: 5
    question: |
      Log lines arrive in a stream of unknown length, and you have room for only about k of them. Design a
      one-pass method that ends with a uniformly random set of k, and prove it. Then the stream is split
      unevenly across several machines. How do you get one uniform sample of k from the whole?
    points:
      - Store the first k. Then line i replaces a uniformly chosen stored line with probability k/i.
      - >-
        A stored line survives step i with probability 1 − 1/i. By induction every line is held with
        probability k/i, and every set of k is equally likely.
      - It takes memory for k lines and constant work a line, and is a valid sample whenever the stream stops.
      - Pooling the machines' samples and drawing k evenly is biased towards lines from quiet machines.
      - >-
        Either weight the merge by the machines' line counts, or tag every line with a uniform number and keep
        the k smallest tags.
    hints:
      - Just after line i, what must be the chance that it is in the sample?
      - Is there a rule for choosing k lines that does not depend on the order in which they are seen?
    headline: |
      Let line i replace a random stored one with chance k/i. Across machines, keep the k smallest random
      tags.
    solution: |
      I store the first k lines. For line i I draw j uniformly from 1 to i, and if j is at most k, the line
      replaces the one in slot j.

      The new line is held with chance k/i. An earlier one was held with chance k/(i − 1), and is evicted with
      chance 1/i, which leaves k/i. Equal chances for lines do not prove equal chances for sets, so suppose
      that every set had chance 1/C(i − 1, k). A set without line i stays with chance (i − k)/i. A set with it
      can come from i − k earlier sets, each with chance 1/i. Either way the chance is multiplied by
      (i − k)/i, which gives 1/C(i, k).

      Across machines, a line from a quiet one is likelier to be in its local sample, so an even draw from the
      pooled samples is biased. Instead I give every line an independent uniform tag, and each machine keeps
      its k smallest in a heap. The k smallest overall are among those kept, and by symmetry they are a
      uniform set.
    general: |
      Tags also handle weights. With the tag −ln(U)/w, the smallest belongs to each line with probability
      proportional to its weight w.
    sanity: With k = 1 and three lines, the first is kept with probability 1/2 × 2/3 = 1/3.
