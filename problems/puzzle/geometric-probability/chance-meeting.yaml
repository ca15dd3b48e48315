set: core
problems:
  - id: friends-at-the-cafe
    title: Two friends at a cafe
    archetype: puzzle
    patterns: [geometric, complement]
    topic: geometric-probability
    difficulty: 2
    family: chance-meeting
    kind: probability
    follow_up: three-friends-at-the-cafe
    params:
      window: [60, 90, 120]
      wait: [10, 15, 20, 25]
    let:
      w: wait / window
    question: |
      Two friends reach a cafe at independent, uniformly random times within the
      same {{window}} minutes. Each stays for {{wait}} minutes and then leaves. What is the
      probability that they meet?
    answer: 1 - (1 - w)^2
    model: |
      first = uniform(0, window)
      second = uniform(0, window)
      return max(first, second) < min(first, second) + wait
    known:
      - params: {window: 60, wait: 15}
        answer: 7/16
    traps:
      - answer: 2 * w
        name: edge effect ignored
        why: That allows {{wait}} minutes either side of every arrival. Near the start or end, part of that lies outside the window.
      - answer: (1 - w)^2
        name: complement forgotten
        why: That is the chance that they miss each other.
    cue: Two independent uniform times make one uniform point in a square.
    hints:
      - Plot one arrival time against the other. Which points are meetings?
      - The meetings form a band along the diagonal. What is left is two triangles.
    headline: They miss in two corner triangles that make a square of side {{1 - w}}, so they meet with probability {{answer}}.
    solution: |
      The two arrival times (x, y) are a uniform point in a square of side {{window}}.
      The friends meet when x and y differ by less than {{wait}}, a band along the diagonal.

      Outside the band are two right-angled triangles with legs of {{window - wait}}. Together
      they make a square of that side, so the chance of meeting is
      1 − ({{window - wait}}/{{window}})² = {{answer}}.
    general: If each waits a share w of the window, they meet with probability 1 − (1 − w)².
    sanity: With no waiting they never meet, and with a wait of {{window}} minutes they always do.

  - id: three-friends-at-the-cafe
    title: Three friends at a cafe
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: geometric-probability
    difficulty: 4
    follow_up: n-friends-at-the-cafe
    family: chance-meeting
    kind: probability
    params:
      window: [60, 90, 120]
      wait: [10, 15, 20, 25]
    let:
      w: wait / window
    question: |
      Three friends reach a cafe at independent, uniformly random times within
      the same {{window}} minutes. Each stays for {{wait}} minutes and then leaves. What is
      the probability that at some moment all three are there together?
    answer: 3 * w^2 - 2 * w^3
    model: |
      arrivals = uniform(0, window, size=3)
      return max(arrivals) < min(arrivals) + wait
    traps:
      - answer: (1 - (1 - w)^2)^3
        name: assumed independence
        why: That multiplies the chances that each pair meets. If two pairs meet, the third is much more likely to.
      - answer: 3 * w^2
        name: edge effect ignored
        why: That lets the other two arrive in a full {{wait}} minutes after the first, even when the window closes sooner.
    cue: Three independent uniform times make one uniform point in a cube.
    hints:
      - All three overlap when the last arrives before the first leaves.
      - Split on whether the first arrival comes in the final {{wait}} minutes of the window.
    headline: With a stay of w = {{w}} of the window, an early first arrival gives volume 3w²(1 − w) and a late one w³, in all {{answer}}.
    solution: |
      Scale the window to 1, so each stays for w = {{w}}. The arrivals are a uniform
      point in the unit cube, and we want the volume where last − first < w.

      Suppose the first arrival is before 1 − w. It can be any of 3 friends, and the
      other two must each fall in the next w. That is three slanted prisms, each of
      length 1 − w and cross-section w².

      Otherwise all three arrive in the final w and are sure to overlap: a cube of volume w³.

      The total is 3 × {{1 - w}} × ({{w}})² + ({{w}})³ = {{answer}}.
    general: |
      If n people each stay for a share w of the window, all overlap with probability nw^(n − 1) −
      (n − 1)wⁿ.
    sanity: It is below {{1 - (1 - w)^2}}, the chance that a given two meet, and w = 1 gives 1.
    steps:
      - question: |
          All three must come within {{wait}} minutes of the first. Suppose that one friend
          comes right at the start. What is the probability that both others come during her
          stay?
        kind: probability
        answer: w^2
        why: Each does with chance {{w}}. The same holds for any start before the last {{wait}} minutes.
      - question: |
          What is the probability that all three meet, with the first arriving before the last
          {{wait}} minutes?
        kind: probability
        answer: 3 * (1 - w) * w^2
        why: Any of the three can be first, over a share {{1 - w}} of the window.
      - question: Add the case in which all come in the last {{wait}} minutes. What is the probability that they meet?
        kind: probability
        answer: 3 * w^2 - 2 * w^3
        why: That case is a cube of side {{w}}.

  - id: two-jobs-one-lock
    title: Two jobs, one lock
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 3
    family: chance-meeting
    kind: probability
    params:
      early: [30, 40]
      late: [60, 80, 100]
      backup: [5, 10, 15]
      report: [12, 16, 20]
    let:
      area: (backup + report) * early - report^2 / 2
    question: |
      A backup starts at a uniformly random time in the first {{early}} minutes after
      midnight and runs for {{backup}} minutes. Independently, a report starts at a
      uniformly random time in the first {{late}} minutes after midnight and runs for
      {{report}} minutes. What is the probability that the two runs overlap?
    answer: area / (early * late)
    model: |
      x = uniform(0, early)
      y = uniform(0, late)
      return max(x, y) < min(x + backup, y + report)
    traps:
      - answer: (backup + report) / late
        name: edge effect ignored
        why: That lets the report start up to {{report}} minutes before any backup, but it cannot start before midnight.
      - answer: backup / late
        name: one tail for two
        why: That is the chance that the report starts during the backup. The backup may also start during the report.
    cue: Two independent uniform start times make a uniform point in a rectangle.
    hints:
      - Put the backup's start x on one axis and the report's start y on the other.
      - They overlap when x − {{report}} < y < x + {{backup}}. Where does that band leave the rectangle?
    headline: A band of height {{backup + report}} crosses the rectangle and loses one small triangle, which leaves {{answer}}.
    solution: |
      The start times (x, y) are uniform on a rectangle {{early}} wide and {{late}} high. The runs
      overlap when x − {{report}} < y < x + {{backup}}.

      This band has height {{backup + report}} and width {{early}}, so area {{(backup + report) * early}}. Its top reaches only
      {{early + backup}}, within the rectangle. Its bottom dips below y = 0, which removes a
      triangle of area ½ × {{report}}² = {{report^2/2:decimal}}.

      The probability is {{area:decimal}}/{{early * late}} = {{answer}}.
    general: |
      Runs that start at X and Y, and last a and b, overlap when −b < Y − X < a. For uniform
      starts, that is a band across a rectangle.
    sanity: It lies between {{backup / late}}, for an instant report, and {{(backup + report) / late}}, which ignores midnight.
    steps:
      - question: |
          Let the backup start at x and the report at y. For a fixed x, and ignoring midnight,
          how many minutes wide is the range of y that overlaps?
        unit: minutes
        answer: backup + report
        why: It runs from x − {{report}} to x + {{backup}}.
      - question: That band dips below y = 0 for small x. What is the area of the triangle that is lost?
        answer: report^2 / 2
        why: Its legs are both {{report}}.
      - question: What is the probability of an overlap?
        kind: probability
        answer: area / (early * late)
        why: Take the triangle from the band's area, {{(backup + report) * early}}, and divide by the rectangle's.

  - id: landings-well-apart
    title: Landings well apart
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 4
    family: chance-meeting
    kind: probability
    params:
      planes: 3..5
      gap: [4, 5, 6, 10]
      window: [60, 90]
    let:
      free: window - (planes - 1) * gap
    where: 0.05 < (free / window)^planes < 0.6
    question: |
      An airfield expects {{planes}} planes, at independent, uniformly random times within
      the same {{window}} minutes. A plane must circle if it arrives less than {{gap}} minutes
      after another plane's arrival. What is the probability that none has to circle?
    answer: (free / window)^planes
    model: |
      arrivals = sorted(uniform(0, window, size=planes))
      return min(diff(arrivals)) >= gap
    traps:
      - answer: (1 - planes * gap / window)^planes
        name: off by one
        why: That sets aside a gap after every plane. The last one needs none.
      - answer: (1 - gap / window)^(2 * (planes - 1))
        name: assumed independence
        why: That treats {{planes - 1}} neighbouring pairs as independent random pairs. Neighbours in time are closer than random pairs are.
    cue: Several uniform times must keep their distance, which is a volume that closes up into a smaller cube.
    hints:
      - With two planes, the two good triangles slide together to make a smaller square.
      - Delete the {{gap}} minutes after each arrival but the last. What arrangements are left?
    headline: Cutting out the {{planes - 1}} compulsory gaps leaves free arrivals in {{free}} minutes, so ({{free / window}})^{{planes}} = {{answer}}.
    solution: |
      The arrival times are a uniform point in a cube of side {{window}} in {{planes}} dimensions.

      Take a good point, and move the second arrival {{gap}} minutes earlier, the third {{2 * gap}}
      minutes earlier, and so on. The order is kept, and the times can now be anything
      within {{window}} − {{planes - 1}} × {{gap}} = {{free}} minutes.

      For each order of arrival this is only a shift, so volume is unchanged: the good
      pieces fit together into a cube of side {{free}}. The probability is
      ({{free}}/{{window}})^{{planes}} = {{answer}}.
    general: n uniform times in a window T are all at least g apart with probability (1 − (n − 1)g/T)ⁿ.
    sanity: Two planes give (1 − {{gap}}/{{window}})², the familiar chance that two random arrivals miss each other.
    steps:
      - question: |
          Try two planes first, on a square. What is the probability that they are at least
          {{gap}} minutes apart?
        kind: probability
        answer: (1 - gap / window)^2
        why: Two corner triangles slide together into a smaller square, as if {{gap}} minutes were cut out.
      - question: |
          With {{planes}} planes, cut out the compulsory wait between each two neighbours. How
          many minutes of the window remain?
        unit: minutes
        answer: free
        why: There are {{planes - 1}} such waits, and what is left is unconstrained.
      - question: What is the probability that none has to circle?
        kind: probability
        answer: (free / window)^planes
        why: The good arrangements fill a cube of side {{free}}.

  - id: n-friends-at-the-cafe
    title: Any number of friends at the cafe
    archetype: puzzle
    patterns: [geometric]
    topic: geometric-probability
    difficulty: 4
    family: chance-meeting
    kind: probability
    symbols: [n]
    params:
      n: 2..6
      window: [60]
      wait: [20, 25, 30, 40]
    let:
      w: wait / window
      rest: 1 - w
    question: |
      A group of {{n}} friends reach a cafe at independent, uniformly random times within the
      same {{window}} minutes. Each stays for {{wait}} minutes and then leaves. What is the
      probability that at some moment they are all there together? Take any n ≥ 3.
    answer: w^(n - 1) * (w + rest * n)
    model: |
      times = uniform(0, window, size=n)
      return max(times) - min(times) < wait
    traps:
      - answer: n * w^(n - 1)
        name: edge effect ignored
        why: |
          That always gives the others {{wait}} minutes to come. If the first friend is late, less
          of the window is left.
      - answer: w^(n - 1)
        name: one for any
        why: That makes one named friend the first.
    hints:
      - Everyone must arrive during the first arrival's stay.
      - Treat separately the case in which all come in the last {{wait}} minutes.
    cue: Independent uniform times make a point in a cube, and the event is a band along its diagonal.
    headline: The range of the times must be under {{wait}} minutes, which has probability {{answer}}.
    solution: |
      Scale the window to 1, so that a stay is w = {{w}}. Suppose that the first arrival is
      before 1 − w. It can be any of n friends, and each other must come in the next w. That has
      probability n(1 − w)wⁿ⁻¹.

      Otherwise all come in the last w and are sure to meet, which adds wⁿ. The total is
      {{answer}}.
    general: The range of n uniforms is under w with probability nwⁿ⁻¹ − (n − 1)wⁿ.
    sanity: Two friends give 1 − (1 − w)², the square less its two corners.
    steps:
      - question: |
          One friend comes at the very start. In terms of n, what is the probability that all
          the others come during her stay?
        kind: probability
        answer: w^(n - 1)
        why: Each does with chance {{w}}.
      - question: What is the probability that all meet, with the first arriving before the last {{wait}} minutes?
        kind: probability
        answer: rest * n * w^(n - 1)
        why: Any of n can be first, over a share {{rest}} of the window.
      - question: What is the probability that all meet?
        kind: probability
        answer: w^(n - 1) * (w + rest * n)
        why: Add the case in which all come in the last {{wait}} minutes.
