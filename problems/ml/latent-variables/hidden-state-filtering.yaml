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
    general: |
      With wear chance w, spoil chance s and x = (1 − s)/(1 − w), the odds on wear after n good
      parts are w(x + x² + … + xⁿ).
    steps:
      - question: What is the chance that the machine stays sound for all {{n}} parts?
        kind: probability
        answer: (1 - wear)^n
        why: Its parts are then all good.
      - question: |
          Take the chance that it wears just before the last part and all the parts are good. What
          is that, divided by the chance of staying sound?
        answer: lead
        why: Only the last step differs.
      - question: |
          Wearing one part earlier multiplies that by {{ratio}}. Summed over all {{n}} moments, what
          are the odds on wear?
        answer: odds
        why: It is a geometric series.
      - question: What is the probability that it was worn?
        kind: probability
        answer: odds / (1 + odds)
        topic: bayes-rule
        why: Divide the odds by one plus the odds.

  - id: regime-after-a-big-move
    title: One step of a filter
    archetype: ml
    topic: latent-variables
    difficulty: 2
    family: hidden-state-filtering
    kind: probability
    patterns: [bayes]
    cue: The state is hidden, and you see a signal whose chance depends on it.
    params:
      before: [0.2, 0.5]
      stay: [0.7, 0.9]
      loud: [0.4, 0.5, 0.6]
    let:
      ahead: before * stay + (1 - before) * 0.2
    question: |
      A market is calm or stormy each day. A stormy day is followed by another with probability
      {{stay}}, and a calm day by a stormy one with probability 0.2. Whatever came before, a big
      move has probability {{loud}} on a stormy day and 0.1 on a calm one. Given all you had seen,
      yesterday was stormy with probability {{before}}. Today has a big move. What is the
      probability that today is stormy?
    answer: ahead * loud / (ahead * loud + (1 - ahead) * 0.1)
    model: |
      stormy = flip(stay if flip(before) else 0.2)
      given(flip(loud if stormy else 0.1))
      return stormy
    traps:
      - answer: before * loud / (before * loud + (1 - before) * 0.1)
        name: case left out
        why: The state may have changed overnight.
      - answer: ahead
        name: evidence ignored
        why: That is the forecast before seeing the move.
    hints:
      - First forecast today's state, without the move.
      - Use that forecast as the prior in Bayes' rule.
    headline: The forecast is {{ahead:decimal}}, and the move lifts it to {{answer:decimal}}.
    solution: |
      Before the move, today is stormy with chance {{before}} × {{stay}} + {{1 - before:decimal}} ×
      0.2 = {{ahead:decimal}}. The move weights the states {{ahead * loud:decimal}} to
      {{(1 - ahead) * 0.1:decimal}}, which gives {{answer:decimal}}.
    sanity: If big moves were equally likely in both states, the forecast would stand.
    general: |
      The forward algorithm repeats two steps, which are to predict with the transitions and to
      update with the observation.

  - id: blip-between-two-readings
    title: A glitch, or a real change?
    archetype: ml
    topic: latent-variables
    difficulty: 3
    family: hidden-state-filtering
    kind: probability
    patterns: [bayes]
    cue: Hidden states leave noisy readings, on both sides of the one that you want.
    params:
      stay: [0.7, 0.8, 0.9]
      right: [0.75, 0.8]
    let:
      near: stay * right + (1 - stay) * (1 - right)
      odds: right / (1 - right) * ((1 - near) / near)^2
    question: |
      A door starts open or shut with equal chance. Each minute it keeps its state with probability
      {{stay}}, and otherwise switches. A sensor reports the true state with probability {{right}}
      each minute, independently. Three readings in a row are shut, open, shut. What is the
      probability that the door was open at the second?
    answer: odds / (1 + odds)
    model: |
      is_open = flip()
      middle = False
      for minute in range(3):
          given((is_open == flip(right)) == (minute == 1))
          if minute == 1:
              middle = is_open
          is_open = is_open == flip(stay)
      return middle
    traps:
      - answer: right * (1 - near) / (right * (1 - near) + (1 - right) * near)
        name: evidence ignored
        why: That uses only the first two readings. The third counts too.
      - answer: right
        name: assumed independence
        why: The door tends to stay put, so the neighbouring readings count.
    hints:
      - Given the middle state, the three readings are independent.
      - How often does a neighbouring reading match the middle state?
    headline: One reading for and two weaker ones against give {{answer:decimal}}.
    solution: |
      The chain looks the same run backwards, so either neighbouring reading matches the middle
      state with chance {{near:decimal}}.

      Given that state, the readings are independent. The odds on open are
      ({{right}}/{{1 - right:decimal}}) × ({{1 - near:decimal}}/{{near:decimal}})² =
      {{odds:decimal}}, a probability of {{answer:decimal}}.
    sanity: If the door kept its state with chance 1/2, the answer would be {{right}}.
    general: Smoothing multiplies the forward probability of a state by the chance of the later readings given it.
    steps:
      - question: If the door is shut at the second minute, what is the chance that the third reading says shut?
        kind: probability
        answer: near
        why: It stays and is read rightly, or switches and is misread. The first reading is alike.
      - question: What is the chance of all three readings if it is open at the second minute?
        kind: probability
        answer: right * (1 - near)^2
        why: The middle state separates the past from the future.
      - question: What is the probability that it was open?
        kind: probability
        answer: odds / (1 + odds)
        topic: bayes-rule
        why: Compare that with {{1 - right:decimal}} × {{near:decimal}}² for shut. The prior is even.

  - id: likeliest-tags-for-three-words
    title: The best path through a tagger
    archetype: ml
    patterns: []
    topic: latent-variables
    difficulty: 3
    family: hidden-state-filtering
    kind: probability
    params:
      stay: [0.2, 0.3]
      first: [0.1, 0.2]
      last: [0.4, 0.5, 0.6]
    let:
      noun: max(first * stay, 0.3 * (1 - stay)) * 0.1 / 2
      verb: max(first * (1 - stay), 0.3 * stay) * 0.2 / 2
    question: |
      A tagger's hidden state is noun or verb, with equal chance for the first word. The next word
      keeps the tag with probability {{stay}}, and otherwise switches. The table gives the chance of each
      word of a sentence given its tag. What is the largest joint probability of these three words and
      one sequence of tags?

      {{[["Tag", "Word 1", "Word 2", "Word 3"], ["Noun", first, 0.1, last], ["Verb", 0.3, 0.2, 0.1]]:table decimal}}
    answer: max(max(noun * stay, verb * (1 - stay)) * last, max(noun * (1 - stay), verb * stay) * 0.1)
    model: |
      best = 0
      for a in range(2):
          for b in range(2):
              for c in range(2):
                  moves = (stay if a == b else 1 - stay) * (stay if b == c else 1 - stay)
                  best = max(best, moves * [first, 0.3][a] * [0.1, 0.2][b] * [last, 0.1][c] / 2)
      return best
    traps:
      - answer: 2 * answer
        name: starting value forgotten
        why: The first tag has chance 1/2.
      - answer: 0.3 * 0.2 * last / 2
        name: assumed independence
        why: That takes each word's best tag, and leaves out the transitions.
    hints:
      - Of all the paths that reach a tag at some word, how many could be part of the best whole path?
      - Keep the best score for each tag, and extend both by one word at a time.
    headline: Keeping the best path into each tag at each word gives {{answer:decimal}}.
    solution: |
      This is the Viterbi algorithm. After the first word, the scores are {{first / 2:decimal}} for
      noun and 0.15 for verb. For each next tag, take the better of the two ways in, and multiply by
      the word's chance.

      That gives {{noun:decimal}} and {{verb:decimal}} after the second word. The better score after
      the third is {{answer:decimal}}.
    sanity: |
      Adding the two ways in, and not taking the better, would give the probability of the sentence,
      which is larger.
    general: With k states and n observations, Viterbi takes about nk² steps in place of kⁿ paths.
    steps:
      - question: |
          What is the largest joint probability of the first two words and their tags, if the second
          is a noun?
        answer: noun
        why: The future depends only on the present tag, so the worse way in can be forgotten.
      - question: What is it if the second is a verb?
        answer: verb
        why: Again compare staying with switching.
      - question: Extend both to the third word. What is the largest joint probability?
        answer: max(max(noun * stay, verb * (1 - stay)) * last, max(noun * (1 - stay), verb * stay) * 0.1)
        why: Multiply by a transition and the word's chance, and take the best of the four.
