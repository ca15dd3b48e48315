set: core
problems:
  - id: alert-explained-away
    title: The spike that excuses the release
    archetype: puzzle
    patterns: [bayes, complement]
    topic: independence
    difficulty: 3
    family: explaining-away
    kind: probability
    params:
      bug: [0.1, 0.2]
      spike: [0.1, 0.2]
      s: [0.7, 0.8]
      t: [0.4, 0.5, 0.6]
    let:
      both: 1 - (1 - s) * (1 - t)
      by_bug: bug * (spike * both + (1 - spike) * s)
      unaware: by_bug / (by_bug + (1 - bug) * spike * t)
    question: |
      On a release day there is a bug with probability {{bug}} and, independently, a traffic
      spike with probability {{spike}}. A bug sets off the alarm with probability {{s}}. A spike
      sets it off with probability {{t}}. If both are present they act independently, and nothing else
      sets it off. Today the alarm went off, and the traffic log shows a spike. What is the
      probability that there is a bug?
    answer: bug * both / (bug * both + (1 - bug) * t)
    model: |
      buggy = flip(bug)
      busy = flip(spike)
      alarm = (buggy and flip(s)) or (busy and flip(t))
      given(alarm and busy)
      return buggy
    traps:
      - answer: unaware
        name: evidence ignored
        why: That uses the alarm alone. The spike offers another explanation for it.
      - answer: bug
        name: assumed independence
        why: Bug and spike are independent only before you hear the alarm, which is likelier with both present.
      - answer: bug * s / (bug * s + (1 - bug) * t)
        name: case left out
        why: With a bug there is still the spike too, so the alarm has two chances to go off.
    cue: You see an effect and one of its causes, and are asked about the other cause.
    hints:
      - Work only among days with a spike. What is the chance of a bug on such a day, before any alarm?
      - On such a day, how likely is the alarm with a bug, and without one?
    steps:
      - question: |
          Given the spike, but before you hear about the alarm, what is the probability of a bug?
        kind: probability
        answer: bug
        why: |
          The two causes are independent until you condition on their effect.
      - question: |
          With both a bug and a spike, what is the probability that the alarm goes off?
        kind: probability
        answer: both
        why: |
          It stays quiet only if both fail to set it off, with chance {{1 - s:decimal}} ×
          {{1 - t:decimal}}.
      - question: |
          Given the spike and the alarm, what is the probability of a bug?
        kind: probability
        answer: bug * both / (bug * both + (1 - bug) * t)
        why: |
          Weigh {{bug}} × {{both:decimal}} for a bug against {{1 - bug:decimal}} × {{t}} for none.
    headline: Given the spike, the alarm favours a bug by only {{both:decimal}} to {{t}}, which gives {{answer}}.
    solution: |
      The spike by itself says nothing about the bug, so the prior stays {{bug}}.

      With a spike and a bug, the alarm stays quiet only if both fail to trigger it, so it sounds with
      probability 1 − {{1 - s:decimal}} × {{1 - t:decimal}} = {{both:decimal}}. With the spike alone it sounds with probability {{t}}.

      The weights are {{bug}} × {{both:decimal}} = {{bug * both:decimal}} for a bug and {{1 - bug:decimal}} × {{t}} = {{(1 - bug) * t:decimal}} for none.
      The first is {{answer}} of their sum.
    general: |
      With a prior p for the bug, trigger chances s and t, and u = 1 − (1 − s)(1 − t), it is
      pu/(pu + (1 − p)t).
    sanity: The alarm alone would give {{unaware:.3f}}. The spike explains it away, pulling the chance back towards the prior of {{bug}}.

  - id: hired-on-either-skill
    title: Hired on either skill
    classic: Berkson's paradox
    archetype: puzzle
    patterns: [bayes]
    topic: independence
    difficulty: 2
    family: explaining-away
    kind: choice
    minutes: 1.5
    params:
      p: [0.1, 0.2, 0.3]
    question: |
      Among applicants, {{p:%}} are strong at coding and, independently, {{p:%}} are strong at
      statistics. A firm hires exactly those who are strong at one or both. Among its hires,
      how are the two strengths related?
    options:
      - text: Negatively, because only those weak at both are turned away
        right: true
        why: Hiring is a common effect of the two skills, and selecting on it links them.
      - text: Not at all, since hiring someone does not change either of their skills
        name: selection ignored
        why: Nobody's skills change, but the people weak at both have been removed from the group.
      - text: Positively, since both skills are more common in hires than in applicants
        name: sign reversed
        why: Both rates do rise, but that says nothing about whether they occur in the same people.
      - text: It depends on whether time spent on one skill is taken from the other
        name: selection ignored
        why: The skills are independent among applicants, and the hiring rule alone settles the rest.
    cue: You look only at people who passed a filter that depends on both traits.
    hints:
      - A hire turns out to be weak at coding. What do you know about their statistics?
    headline: Selecting on a common effect makes independent causes negatively related.
    solution: |
      A hire who is weak at coding is certainly strong at statistics. A hire who is strong at coding would have
      been hired anyway, so is strong at statistics with the usual probability of {{p:%}}.

      Learning of one strength therefore lowers the chance of the other: it explains the hiring away. Being hired is
      a collider, a common effect, and conditioning on it creates dependence where there was none.
    sanity: If the firm hired everyone, nothing would be selected and the skills would stay independent.

  - id: explain-conditional-independence
    title: When conditioning makes or breaks independence
    archetype: puzzle
    patterns: []
    topic: independence
    difficulty: 3
    family: explaining-away
    kind: explain
    minutes: 3
    question: |
      A colleague says, "If two variables are independent, they stay independent whatever else
      we condition on, so it is always safe to control for more." Explain what conditional
      independence means, and use examples to show how it relates to plain independence.
    points:
      - A and B are independent given C if P(A and B | C) = P(A | C) × P(B | C) for each value of C.
      - Neither kind of independence implies the other.
      - A common cause makes its effects dependent, and conditioning on it removes that link.
      - Conditioning on a common effect, a collider, can make independent causes dependent.
      - So control for common causes, but not for things that both variables affect.
    hints:
      - Think of one example where C causes both variables, and one where both cause C.
      - Two dice are independent. Are they still, once you know that the total is even?
    headline: Conditioning on a common cause removes a dependence; conditioning on a common effect creates one.
    solution: |
      A and B are conditionally independent given C if, once C is known, A tells you nothing more about B:
      P(A and B | C) = P(A | C) × P(B | C) for each value of C.

      Dependent variables can become independent. Ice-cream sales and swimming accidents move together because
      hot weather drives both. Among days of the same temperature the link vanishes, provided that nothing else
      connects them.

      Independent variables can also become dependent. Two dice are independent, but given that the total is even,
      an odd first die forces an odd second. The total is a common effect, or collider. In the same way, once an alarm
      has sounded, finding one cause makes another less likely, which is called explaining away.

      So the colleague is wrong. Controlling for a common cause removes a spurious link, while controlling for a common
      effect, or selecting the data on it, creates one.
    sanity: Given the exact total of two dice, either die fixes the other, which is as far from independence as can be.
