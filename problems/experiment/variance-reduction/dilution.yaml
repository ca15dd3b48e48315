set: core
problems:
  - id: counting-only-exposed-users
    title: A feature that few users meet
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 3
    family: dilution
    kind: number
    params:
      reach: [4%, 10%, 20%]
      sd_in: [20, 30]
      sd_out: [10, 15]
    let:
      v: reach * sd_in^2 + (1 - reach) * sd_out^2
    question: |
      A change affects only the {{reach}} of users who open the help page, and does not
      alter who opens it. Their metric has standard deviation {{sd_in}}; everyone
      else's has the same mean and standard deviation {{sd_out}}. The effect is tiny.
      You can compare all users, or only those who open the page in each arm.
      For equal power, how many times as much traffic does comparing all need?
    answer: v / (reach * sd_in^2)
    model: |
      opens = flip(reach)
      deviation = normal(0, sd_in if opens else sd_out)
      arm = choice([-1, 1])
      # One visitor's noise in each estimate of the effect on openers.
      noise_if_all = 2 * arm * deviation / reach
      noise_if_openers = noise_if_all if opens else 0
      return noise_if_all^2, noise_if_openers^2
    report: ratio
    traps:
      - answer: v / (reach * sd_in)^2
        name: traffic for sample
        why: That compares users analysed. The narrow analysis keeps only {{reach}} of its traffic.
      - answer: 1 / reach
        name: equal variances assumed
        why: That holds if both groups are equally noisy.
    hints:
      - What are the effect and the variance when averaged over all users?
      - The sample needed goes as variance over effect squared. Convert each sample to traffic.
    headline: Unaffected users add noise and no signal, costing a factor of {{answer:decimal}}.
    solution: |
      Let the effect on openers be δ. Over all users it is {{reach:decimal}}δ, with variance
      {{reach:decimal}} × {{sd_in^2}} + {{1 - reach:decimal}} × {{sd_out^2}} = {{v:decimal}}. The traffic needed goes as {{v:decimal}}/({{reach:decimal}}δ)².

      Comparing openers needs {{sd_in^2}}/δ² of them, so traffic of {{sd_in^2}}/({{reach:decimal}}δ²).

      The ratio is {{v:decimal}}/({{reach:decimal}} × {{sd_in^2}}) = {{answer:decimal}}.
    sanity: If the other users had no variance, including them would cost nothing and the ratio would be 1.
