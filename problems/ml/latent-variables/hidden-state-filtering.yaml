set: core
problems:
  - id: machine-silently-worn
    title: Has the machine worn out yet?
    archetype: puzzle
    patterns: [bayes, first-step]
    topic: latent-variables
    difficulty: 5
    family: hidden-state-filtering
    kind: probability
    params:
      wear: [1/10, 1/5, 1/4]
      spoil: [1/3, 1/2]
      n: [4, 5, 6, 8]
    let:
      ratio: (1 - spoil) / (1 - wear)
      lead: wear * ratio
      odds: lead * (1 - ratio^n) / (1 - ratio)
    question: |
      A machine starts out sound. Just before making each part, including the first, a sound
      machine becomes worn with probability {{wear}}, and then stays worn. A sound machine makes
      only good parts. A worn one spoils each part independently with probability {{spoil}}.

      The first {{n}} parts are all good. What is the probability that the machine was worn when
      it made the last of them?
    answer: odds / (1 + odds)
    model: |
      worn = False
      for part in range(n):
          worn = worn or flip(wear)
          given(not (worn and flip(spoil)))
      return worn
    traps:
      - answer: 1 - (1 - wear)^n
        name: evidence ignored
        why: That is the chance before seeing the parts. A run of good ones counts against early wear.
      - answer: (1 - (1 - wear)^n) * (1 - spoil)^n / ((1 - (1 - wear)^n) * (1 - spoil)^n + (1 - wear)^n)
        name: case left out
        why: That has a worn machine making all {{n}} parts. It may have worn out late and had few chances to spoil one.
    cue: The state is hidden and can change, and you see only its output.
    hints:
      - Worn is not one hypothesis. It matters when the wear set in.
      - Find the chance that the machine was worn for exactly the last j parts and that all the parts were good.
      - Divide each by the chance that it stayed sound throughout. The results form a geometric series.
    headline: Sum over the moment it wore out to get odds of {{odds}}, a probability of {{answer}}.
    solution: |
      The machine stays sound, and so makes only good parts, with probability ({{1 - wear}})^{{n}}.

      It is worn for exactly the last j parts, and gets away with it, with probability
      ({{1 - wear}})^({{n}} − j) × {{wear}} × ({{1 - spoil}})^j. Relative to staying sound, that is {{wear}} × x^j, where
      x = ({{1 - spoil}})/({{1 - wear}}) = {{ratio}}.

      Summing over j = 1 to {{n}}, the odds on wear are {{wear}} × x(1 − x^{{n}})/(1 − x) = {{odds}}.
      The probability is odds/(1 + odds) = {{answer}}.
    sanity: However long the good run, the chance does not fall to 0. It rises towards {{lead / (1 - ratio + lead)}}, because the wear may always be recent.
