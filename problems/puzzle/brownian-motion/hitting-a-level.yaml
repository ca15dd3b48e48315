set: core
problems:
  - id: price-touches-a-level
    title: Touching it is twice as easy
    archetype: puzzle
    patterns: [symmetry]
    topic: brownian-motion
    difficulty: 3
    family: hitting-a-level
    kind: probability
    classic: reflection principle
    follow_up: touch-and-finish-down
    params:
      vol: [2, 3, 5]
      days: [4, 9, 16]
      z: [0.5, 1, 1.5, 2]
    let:
      sd: vol*sqrt(days)
      level: z*sd
    question: |
      A price follows a Brownian motion with no drift. Its change over one day has standard
      deviation \${{vol}}. What is the probability that at some moment in the next {{days}} days
      it is \${{level:decimal}} above where it began?
    answer: 2*(1 - Phi(level / sd))
    model: |
      # The highest point between the two ends is drawn from its law on a Brownian bridge.
      end = sum(normal(0, vol, size=days))
      peak = (end + sqrt(end^2 + 2 * vol^2 * days * exponential())) / 2
      return peak >= level
    traps:
      - answer: 1 - Phi(z)
        name: wrong event
        why: That is the chance of finishing so high. It may touch the level and fall back.
      - answer: 2*Phi(z) - 1
        name: complement forgotten
        why: That is the chance that it never gets there.
    hints:
      - Start with the chance of finishing above the level.
      - Once it has touched the level, how likely is it to finish above it?
    cue: After it first touches the level, the path is as likely to go one way as its mirror image.
    headline: Double the chance of finishing above the level, to get {{answer}}.
    solution: |
      The final change has standard deviation {{sd}}, so it finishes above the level with
      probability 1 − Φ({{z}}) ≈ {{1 - Phi(z)}}.

      The path is continuous, so all of those paths touch the level. After touching, it is equally
      likely to finish above or below. So the chance of touching is twice as large, {{answer}}.
    sanity: For a level just above the start this tends to 1, as the path wiggles across it at once.
    general: With no drift, the maximum up to time t reaches a > 0 with probability 2(1 − Φ(a/(σ√t))).
    steps:
      - question: What is the probability that it finishes at least \${{level:decimal}} up?
        kind: probability
        answer: 1 - Phi(z)
        why: The standard deviation is {{vol}} × √{{days}} = {{sd}}.
        topic: normal-distribution
      - question: Given that it touches that level, what is the probability that it finishes above it?
        kind: probability
        answer: 1/2
        why: From then on it is a fresh motion with no drift.
      - question: So what is the probability that it touches the level?
        kind: probability
        answer: 2*(1 - Phi(level / sd))
        why: The first answer is this one times the second.

  - id: touch-and-finish-down
    title: Up first, and down by the end
    archetype: puzzle
    patterns: [symmetry]
    topic: brownian-motion
    difficulty: 5
    family: hitting-a-level
    kind: probability
    params:
      vol: [2, 3, 5]
      days: [4, 9, 16]
      z: [0.25, 0.5, 0.75]
      back: [0.25, 0.5]
    let:
      sd: vol*sqrt(days)
      level: z*sd
      drop: back*sd
    question: |
      A price follows a Brownian motion with no drift. Its change over one day has standard
      deviation \${{vol}}. After {{days}} days it is more than \${{drop:decimal}} below where it
      began. Given only that, what is the probability that at some moment it was
      \${{level:decimal}} above where it began?
    answer: Phi(-(2*level + drop)/sd) / Phi(-drop/sd)
    model: |
      # The highest point between the two ends is drawn from its law on a Brownian bridge.
      end = normal(0, sd)
      given(end < -drop)
      peak = (end + sqrt(end^2 + 2 * sd^2 * exponential())) / 2
      return peak >= level
    known:
      - {params: {vol: 2, days: 16, z: 0.75, back: 0.25}, answer: 0.0998}
    traps:
      - answer: Phi(-2*z - back)
        name: joint for conditional
        why: That is the chance of touching and then finishing so low. Divide by the chance of finishing so low.
      - answer: 2*Phi(-z)
        name: evidence ignored
        why: That is the chance over all paths. Those that finish low touch the level less often.
    hints:
      - Flip the path about the level, from the moment that it first touches it.
      - Where does a path that finished \${{drop:decimal}} down now finish?
    cue: A path that touches a level and comes back has a mirror image that carries on.
    headline: Reflection turns the event into finishing more than {{2*level + drop:decimal}} up, and dividing by the chance of the fall gives {{answer}}.
    solution: |
      Reflect the path about {{level:decimal}} after its first touch. One that finishes more than
      {{level + drop:decimal}} below that level becomes an equally likely one that finishes as far
      above it, beyond {{2*level + drop:decimal}}. Every path that finishes there touched the
      level.

      The final change has standard deviation {{sd}}, so touching and finishing low has
      probability Φ(−{{2*z + back:decimal}}). Divide by Φ(−{{back}}) to get {{answer}}.
    sanity: With a level of 0 the ratio is 1, and it falls quickly as the level rises.
    general: For a > 0 and x ≤ a, P(the maximum reaches a and W(t) < x) = P(W(t) > 2a − x).
    steps:
      - question: A path touches \${{level:decimal}} up and finishes exactly \${{drop:decimal}} down. Flip it about that level after the first touch. How many dollars up does it now finish?
        unit: dollars
        answer: 2*level + drop
        why: It was {{level + drop:decimal}} below the level, and is now as far above.
      - question: Before you learn the result, what is the probability of touching the level and finishing more than \${{drop:decimal}} down?
        kind: probability
        answer: Phi(-2*z - back)
        why: Flipped paths are just as likely, and need only finish beyond that point.
      - question: What is the probability of the touch, given that it finished so low?
        kind: probability
        answer: Phi(-(2*level + drop)/sd) / Phi(-drop/sd)
        why: Divide by Φ(−{{back}}).
        topic: conditional-probability

  - id: time-to-leave-a-band
    title: Until the stop or the target
    archetype: puzzle
    patterns: [martingale]
    topic: brownian-motion
    difficulty: 2
    family: hitting-a-level
    kind: number
    symbols: [a, b]
    follow_up: drifting-price-hits-the-stop
    params:
      a: 1..6
      b: 1..6
      vol: [2, 3]
    question: |
      A price follows a Brownian motion with no drift, and its change over one day has standard
      deviation {{vol}}. You sell when it is {{a}} above your purchase price or {{b}} below it,
      where both are positive. What is the expected number of days until you sell?
    answer: a*b / vol^2
    model: |
      # A fair walk of unit steps, each lasting long enough to give the right variance.
      place = steps = 0
      while -b < place < a:
          place += 1 if flip() else -1
          steps += 1
      return steps / vol^2
    traps:
      - answer: a*b / vol
        name: variance for sd
        why: The squared change grows at the rate of the variance, {{vol^2}} a day.
      - answer: a*b
        name: units not converted
        why: That is for a variance of 1 a day.
    hints:
      - First find the chance of each exit.
      - The squared change less {{vol^2}} for each day is a martingale.
    cue: A motion with no drift runs between two barriers, and its square keeps time.
    headline: The mean squared change at the exit is ab, and it grows by {{vol^2}} a day, so {{answer}}.
    solution: |
      The change X is a bounded martingale, so by optional stopping it exits at a with probability
      b/(a + b). Then E[X²] = (a²b + b²a)/(a + b) = ab.

      X² − {{vol^2}}t is a martingale too, so the mean time is {{answer}}.
    sanity: Doubling both distances takes four times as long.
    general: With volatility σ and no drift, the mean time to leave the band from −b to a is ab/σ².

  - id: drifting-price-hits-the-stop
    title: Stopped out of a winner
    archetype: puzzle
    patterns: [martingale]
    topic: brownian-motion
    difficulty: 4
    family: hitting-a-level
    kind: probability
    params:
      drift: [0.25, 0.5, 1]
      b: 1..6
      vol: [2, 3]
    let:
      rate: 2*drift/vol^2
    where: 0.3 < rate*b < 2.5
    question: |
      A price follows a Brownian motion that drifts up by {{drift}} a day. Its change over one day
      has standard deviation {{vol}}. You hold it for ever, unless it falls {{b}} below your
      purchase price. What is the probability that this ever happens?
    answer: exp(-rate*b)
    model: |
      # Each stretch's lowest point is drawn from its law on a Brownian bridge.
      days = 10 * vol^2 / drift^2
      price = 0
      for stretch in range(3):
          move = normal(drift * days, vol * sqrt(days))
          if price + (move - sqrt(move^2 + 2 * vol^2 * days * exponential())) / 2 <= -b:
              return True
          price += move
      return False
    traps:
      - answer: exp(-rate*b/2)
        name: factor of two
        why: The mean of exp(−cX) has c²σ²/2 in its exponent, so c = 2μ/σ².
      - answer: exp(-2*drift*b/vol)
        name: variance for sd
        why: The drift is compared with the variance, {{vol^2}}.
    hints:
      - The change X is not a martingale. For which c is exp(−cX) one?
      - What is that martingale worth if you are stopped out, and if you never are?
    cue: A drifting motion must reach one barrier against its drift, so an exponential of it is the fair quantity.
    headline: Stop the martingale exp(−cX), with c = {{rate}}, to get {{answer}}.
    solution: |
      For the change X, the mean of exp(−cX) after t days is exp((−{{drift}}c + {{vol^2}}c²/2)t).
      So it is a martingale when c = {{rate}}.

      It is bounded until you sell, when it equals exp({{rate*b}}). If you never sell it tends
      to 0. By optional stopping 1 = P × exp({{rate*b}}), so P = {{answer}}.
    sanity: As the drift falls to 0, being stopped out becomes certain.
    general: With drift μ > 0 and volatility σ, the deepest fall below the start is exponential with mean σ²/(2μ).
    steps:
      - question: A normal Y with mean m and variance v has E[exp(Y)] = exp(m + v/2). For which c > 0 does exp(−cX) have mean 1, where X is one day's change?
        answer: rate
        why: Solve −{{drift}}c + {{vol^2}}c²/2 = 0. This makes a martingale.
      - question: Now let X be the change since you bought. What is exp(−cX) at the moment that you are stopped out?
        answer: exp(rate*b)
        why: X is exactly −{{b}}, as the path is continuous.
      - question: Otherwise it fades to 0. What is the probability of being stopped out?
        kind: probability
        answer: exp(-rate*b)
        why: By optional stopping its mean stays 1.
        topic: martingales
