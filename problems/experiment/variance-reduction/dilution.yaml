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
        name: wrong quantity
        why: That compares users analysed. The narrow analysis keeps only {{reach}} of its traffic.
      - answer: 1 / reach
        name: special case for general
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
    steps:
      - question: Suppose that the effect on openers is 1. What is the mean effect over all users?
        answer: reach
        why: Nobody else is affected.
      - question: What is the variance of the metric over all users?
        answer: v
        why: The means are equal, so average the two variances by their shares.
      - question: The sample needed goes as variance over effect squared. On that scale, how much traffic does comparing openers need?
        answer: sd_in^2 / reach
        why: It needs {{sd_in^2}} openers, who are only {{reach}} of the traffic.
      - question: How many times that does comparing all users need?
        answer: v / (reach * sd_in^2)
        why: It needs {{v:decimal}}/{{reach:decimal}}² on the same scale.
    general: If a share r trigger, comparing everyone needs Var(all)/(r Var(triggered)) times the traffic.

  - id: site-wide-value-of-a-small-page
    title: From the triggered users to the whole site
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 2
    family: dilution
    kind: number
    params:
      reach: [5%, 10%, 20%]
      times: [2, 3, 4]
      lift: [6, 10]
    let:
      share: reach * times / (reach * times + 1 - reach)
    question: |
      Only {{reach}} of users open the gift page. Before any change, each of them spends on
      average {{times}} times as much as each other user. A redesign raises their total spend by
      {{lift}}%, and affects nobody else. By what percentage does the site's revenue rise?
    answer: lift * share
    unit: percent
    model: |
      opens = flip(reach)
      spend = times if opens else 1
      return lift * spend * opens, spend
    report: ratio
    traps:
      - answer: lift * reach
        name: weights ignored
        why: That uses their share of users. They bring a larger share of revenue.
      - answer: lift * reach * times
        name: wrong denominator
        why: Total revenue includes their own higher spend.
    hints:
      - Take 100 users, and let an ordinary one spend 1.
      - What share of revenue comes from those who open the page?
    headline: Scale the lift by their share of revenue, to get {{answer:.2f}}%.
    solution: |
      Of 100 users, {{100 * reach}} open the page and spend {{100 * reach * times}} units, out of
      {{100 * (reach * times + 1 - reach)}}. That share, {{share}}, grows by {{lift}}%, so the
      whole grows by {{answer:.2f}}%.
    general: A relative lift L among triggered users is a lift of Ls overall, where s is their share of the metric without the change.
    sanity: If they spent like everyone else, it would be {{lift * reach:decimal}}%.

  - id: explain-whom-to-count
    title: A banner that few would see
    archetype: experiment
    patterns: []
    topic: variance-reduction
    difficulty: 3
    family: dilution
    kind: explain
    minutes: 3
    question: |
      A test shows treated users a free-delivery banner once their basket passes \$40, which 8% of
      them reach. The overall result is flat. An analyst compares treated users who saw the banner
      with all control users, and finds a huge lift. What went wrong, and what would you do?
    points:
      - Those who saw it already had large baskets, so the comparison is mostly selection.
      - The overall comparison is unbiased, but diluted by the 92% who could not be affected.
      - Log in control who would have seen the banner, and compare those two groups.
      - The trigger must not depend on the arm, so count from the first time that the basket passes the bar.
      - Check that the triggered groups are of equal size, and that the other users show no effect.
      - Scale the result back to all users before quoting its value.
    hints:
      - Who in control corresponds to a user who saw the banner?
    headline: Compare those who saw it with those in control who would have seen it.
    solution: |
      People with \$40 baskets outspend the average with or without a banner. The flat overall
      result is fair, but the effect is spread over twelve times as many users as could feel it.

      I would run the same condition in control and log it without showing anything. Until that
      moment the arms are identical, so the triggered users are still a randomised comparison. If
      the offer were advertised earlier, it could change who reaches \$40, and I would have to
      trigger earlier too.

      I would check the sizes of the triggered groups, confirm no effect among the rest, and
      report the gain per user overall.
    sanity: The analyst's method would find a huge lift in an A/A test.
