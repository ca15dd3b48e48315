set: core
problems:
  - id: long-wait-at-the-lights
    title: A long wait at the lights
    archetype: puzzle
    patterns: [geometric]
    topic: geometry
    difficulty: 1
    family: uniform-on-a-line
    kind: probability
    params:
      red: [40, 50, 60, 90]
      green: [25, 30, 45]
      wait: [10, 15, 25]
    let:
      cycle: red + green
    question: |
      A crossing signal shows red for {{red}} seconds, then green for {{green}} seconds,
      over and over. You reach it at a uniformly random moment in the cycle and
      cross as soon as it is green. What is the probability that you wait more
      than {{wait}} seconds?
    answer: (red - wait) / cycle
    model: |
      moment = uniform(0, red + green)
      waited = 0 if moment < green else red + green - moment
      return waited > wait
    traps:
      - answer: (red - wait) / red
        name: wrong denominator
        why: That is the chance given that you arrive on red. You may also arrive on green.
      - answer: red / cycle
        name: threshold ignored
        why: That is the chance of any wait. Arriving late in the red phase means only a short one.
    cue: One moment is uniform over a stretch of time, so the probability is a ratio of lengths.
    hints:
      - Draw one cycle as a line and shade the arrival times that make you wait that long.
      - How much red must still be left when you arrive?
    headline: Only the first {{red - wait}} seconds of red will do, out of a cycle of {{cycle}}, so {{answer}}.
    solution: |
      Draw one cycle as a line {{cycle}} seconds long. You wait more than {{wait}} seconds
      when you arrive on red with more than {{wait}} seconds of it left, which is in its
      first {{red}} − {{wait}} = {{red - wait}} seconds.

      Your arrival is uniform, so the probability is {{red - wait}} out of {{cycle}}, or {{answer}}.
    sanity: It is below {{red / cycle}}, the chance of meeting a red light at all.

  - id: lopsided-shard-split
    title: A lopsided split
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: geometry
    difficulty: 1
    family: uniform-on-a-line
    kind: probability
    params:
      k: [2, 4, 5, 6, 7, 9, 10, 19]
    question: |
      A database splits a continuous range of keys in two at a uniformly random
      point. What is the probability that the larger part is more than {{k}} times
      the size of the smaller?
    answer: 2 / (k + 1)
    model: |
      cut = uniform()
      return max(cut, 1 - cut) > k * min(cut, 1 - cut)
    traps:
      - answer: 1 / (k + 1)
        name: one tail for two
        why: That covers a split near one end only. The smaller part can be at either end.
      - answer: 2 / k
        name: odds for probability
        why: Parts in the ratio 1 to {{k}} make the smaller 1/{{k + 1}} of the whole, not 1/{{k}}.
    cue: A single uniform point on a line decides everything, so measure the part of the line that works.
    hints:
      - Where is the split when one part is exactly {{k}} times the other?
      - There are two such places. Shade the line beyond them.
    headline: The split must fall within 1/{{k + 1}} of either end, which has probability {{answer}}.
    solution: |
      Give the range length 1 and call the smaller part s. Then 1 − s > {{k}}s exactly
      when s < 1/{{k + 1}}.

      So the split must fall within 1/{{k + 1}} of the left end or of the right end. The two
      stretches do not overlap, and their total length is {{answer}}.
    sanity: With a factor of 1 the formula gives 2/2 = 1, since one part is always the larger.

  - id: token-inside-a-tile
    title: A token inside one tile
    archetype: puzzle
    patterns: [geometric]
    topic: geometry
    difficulty: 2
    family: area-in-the-plane
    kind: probability
    params:
      width: 2..4
      side: [5, 6, 8, 10, 12]
    question: |
      A round token {{width}} cm in diameter is thrown onto a large floor of square
      tiles with {{side}} cm sides. It lands flat, with its centre at a uniformly
      random point. What is the probability that it lies wholly within one
      tile? The joins have no width.
    answer: (1 - width/side)^2
    model: |
      x = uniform(0, 10 * side)
      y = uniform(0, 10 * side)
      r = width / 2
      one_column = floor((x - r) / side) == floor((x + r) / side)
      one_row = floor((y - r) / side) == floor((y + r) / side)
      return one_column and one_row
    traps:
      - answer: (1 - width/(2*side))^2
        name: one tail for two
        why: That takes a margin of one radius off one edge in each direction. Both edges need it.
      - answer: 1 - width/side
        name: length for area
        why: That is the chance of missing the joins in one direction. The token must miss both sets.
    cue: A point is uniform on a surface and must keep clear of boundaries, so compare areas.
    hints:
      - Follow only the centre of the token. Where in its tile may it land?
      - The centre must stay a radius away from each of the four edges.
    headline: The centre must land in an inner square of side {{side - width}} cm, so ({{side - width}}/{{side}})² = {{answer}}.
    solution: |
      All tiles are alike, so look at the one holding the centre. The token clears
      the joins when its centre is more than a radius, {{width/2:decimal}} cm, from every edge.

      That leaves an inner square of side {{side}} − {{width}} = {{side - width}} cm. Its share of the tile is
      ({{side - width}}/{{side}})² = {{answer}}.
    sanity: A token of no width always fits, and one as wide as a tile never does.

  - id: swim-to-the-nearest-wall
    title: The nearest wall of a pool
    archetype: puzzle
    patterns: [geometric]
    topic: geometry
    difficulty: 2
    family: area-in-the-plane
    kind: probability
    params:
      long: [25, 30, 40, 50]
      short: [10, 12, 15, 20]
    question: |
      A swimmer is at a uniformly random point of a rectangular pool, {{long}} m by
      {{short}} m, when the whistle blows. She swims straight to the nearest wall. What
      is the probability that it is one of the two {{short}} m walls?
    answer: short / (2 * long)
    model: |
      x = uniform(0, long)
      y = uniform(0, short)
      return min(x, long - x) < min(y, short - y)
    traps:
      - answer: short / (short + long)
        name: length for area
        why: That is those walls' share of the perimeter. What counts is the area nearest to them.
      - answer: short / (4 * long)
        name: one tail for two
        why: That is the chance for one particular end wall. There are two.
    cue: A uniform point in a rectangle is sorted by what is nearest, so draw the boundaries and compare areas.
    hints:
      - Near a corner, which points are equally far from the two walls?
      - Draw a line at 45° from each corner. What shape belongs to each short wall?
    headline: Each short wall owns a triangle of base {{short}} and height {{short/2:decimal}}, and the two make up {{answer}} of the pool.
    solution: |
      Points equally far from two neighbouring walls lie on the 45° line from their
      corner. The two lines at one end meet {{short/2:decimal}} m out, so each short wall is nearest
      for a triangle of area ½ × {{short}} × {{short/2:decimal}} = {{short^2/4:decimal}} m².

      Two such triangles cover {{short^2/2:decimal}} m² out of {{short * long}} m², which is {{answer}}.
    sanity: For a square pool the formula gives 1/2, as it must when all four walls are alike.

  - id: friends-at-the-cafe
    title: Two friends at a cafe
    archetype: puzzle
    patterns: [geometric, complement]
    topic: geometry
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
    sanity: With no waiting they never meet, and with a wait of {{window}} minutes they always do.

  - id: three-friends-at-the-cafe
    title: Three friends at a cafe
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: geometry
    difficulty: 4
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
    sanity: It is below {{1 - (1 - w)^2}}, the chance that a given two meet, and w = 1 gives 1.

  - id: two-jobs-one-lock
    title: Two jobs, one lock
    archetype: puzzle
    patterns: [geometric]
    topic: geometry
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
    sanity: It lies between {{backup / late}}, for an instant report, and {{(backup + report) / late}}, which ignores midnight.

  - id: broken-stick-triangle
    title: A triangle from a broken stick
    archetype: puzzle
    patterns: [geometric, complement, symmetry]
    topic: geometry
    difficulty: 3
    family: broken-stick
    kind: probability
    follow_up: broken-stick-broken-again
    question: |
      Two points are chosen independently and uniformly along a stick, and it is
      cut at both. What is the probability that the three pieces can be the
      sides of a triangle?
    answer: 1/4
    model: |
      x = uniform()
      y = uniform()
      a = min(x, y)
      b = abs(x - y)
      c = 1 - max(x, y)
      return a + b > c and b + c > a and a + c > b
    known:
      - answer: 0.25
    traps:
      - answer: 1/8
        name: wrong denominator
        why: That is the good area for one order of the cuts. Either double it or divide by the half-square's area of 1/2.
      - answer: 1/2
        name: condition dropped
        why: That only puts the cuts on opposite sides of the middle. The middle piece must also be under half.
    cue: Two uniform cut points make a uniform point in a square, and the conditions are straight lines.
    hints:
      - What does the triangle inequality say about the longest piece?
      - Plot the cuts (x, y) with x < y, and shade where all three pieces are under half.
    headline: Every piece must be under half, which holds on an area of 1/8 in a half-square of area 1/2, so {{answer}}.
    solution: |
      Give the stick length 1. The pieces make a triangle when each is shorter than the
      other two together, that is, when each is under 1/2.

      Call the cuts x < y, a uniform point in half of the unit square. The conditions
      are x < 1/2, y > 1/2 and y − x < 1/2. They mark out a triangle with legs of 1/2,
      whose area is 1/8.

      The probability is (1/8)/(1/2) = {{answer}}.
    sanity: The left piece is over half when both cuts fall on the right, with chance 1/4. Three such exclusive failures leave 1/4.

  - id: broken-stick-broken-again
    title: Break it, then break a piece
    archetype: puzzle
    patterns: [geometric]
    topic: geometry
    difficulty: 4
    family: broken-stick
    kind: probability
    params:
      p: [1/3, 1/2, 3/5, 4/5, 5/6, 9/10]
    question: |
      A stick is cut at a uniformly random point. You then pick up one of the two
      pieces: whatever their lengths, the longer with probability {{p}} and
      otherwise the shorter. You cut it at a uniformly random point along it.
      What is the probability that the three pieces can form a triangle?
    answer: p * (2 * ln(2) - 1)
    model: |
      cut = uniform()
      held = max(cut, 1 - cut) if flip(p) else min(cut, 1 - cut)
      a = 1 - held
      b = uniform() * held
      c = held - b
      return a + b > c and b + c > a and a + c > b
    traps:
      - answer: 1/4
        name: wrong sampling scheme
        why: That is for two independent cuts along the whole stick. Here the second cut depends on the first.
      - answer: p / 3
        name: mean inside function
        why: That puts the average shorter piece, 1/4, into s/(1 − s). The function is curved, so it must be integrated.
    cue: Two continuous cuts decide the outcome, so find the good length for the second and sweep it over the first.
    hints:
      - Can cutting the shorter piece ever work?
      - If the shorter piece has length s, what share of the longer piece is a good place to cut?
      - Average s/(1 − s) over s uniform on (0, 1/2).
    headline: Only the longer piece can work, with chance shorter/longer, which averages 2 ln 2 − 1; times {{p}} that is {{answer}}.
    solution: |
      With a stick of length 1, every piece must be under 1/2. Cutting the shorter piece
      leaves the longer one whole, so it always fails.

      The shorter length s is uniform on (0, 1/2). Both parts of the longer piece are
      under 1/2 when the cut is between 1/2 − s and 1/2 along it: a stretch of length s
      out of 1 − s.

      The area under s/(1 − s) from 0 to 1/2 is ln 2 − 1/2. Dividing by the width 1/2
      gives 2 ln 2 − 1 ≈ 0.3863.

      So the probability is {{p}} × (2 ln 2 − 1) = {{answer}}.
    sanity: Always cutting the longer piece gives 0.386, which beats the 1/4 of two blind cuts, as it should.

  - id: one-heir-takes-most
    title: One heir takes most of the shore
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: geometry
    difficulty: 4
    family: broken-stick
    kind: probability
    params:
      heirs: 4..6
      share: [50%, 55%, 60%, 2/3]
    where: heirs * (1 - share)^(heirs - 1) > 0.04
    question: |
      A straight stretch of shore is divided among {{heirs}} heirs by {{heirs - 1}} fences, placed
      independently and uniformly along it. Each heir takes one of the resulting
      plots. What is the probability that some heir gets more than {{share}} of the
      whole length?
    answer: heirs * (1 - share)^(heirs - 1)
    model: |
      fences = sorted(uniform(size=heirs - 1))
      return max(fences[0], max(diff(fences)), 1 - fences[-1]) > share
    traps:
      - answer: (1 - share)^(heirs - 1)
        name: one for any
        why: That is the chance for one named heir. Any of the {{heirs}} could have the large plot.
      - answer: heirs * (1 - share)^heirs
        name: off by one
        why: There are {{heirs}} plots but only {{heirs - 1}} fences to keep out of the way.
    cue: Uniform cuts of a line give lengths that are uniform on a simplex, whose corners are scaled copies of it.
    hints:
      - Start with the leftmost plot. Where must all the fences be?
      - Are the inner plots any different? Can two plots both be that large?
    headline: Each plot is that large with chance ({{1 - share}})^{{heirs - 1}}, and no two can be, so multiply by {{heirs}} to get {{answer}}.
    solution: |
      The leftmost plot is over {{share}} when all {{heirs - 1}} fences fall in the remaining
      {{1 - share}} of the shore, which has probability ({{1 - share}})^{{heirs - 1}}.

      The {{heirs}} lengths are uniform on the simplex where they sum to 1, so every plot
      behaves like the leftmost. The cases where a given plot is that large form one corner of the simplex,
      scaled by {{1 - share}} in each of {{heirs - 1}} dimensions.

      Two plots cannot both exceed half, so the corners do not overlap. The probability is
      {{heirs}} × ({{1 - share}})^{{heirs - 1}} = {{answer}}.
    sanity: Three plots and a share of one half give 3/4, the chance that a broken stick fails to make a triangle.

  - id: three-rods-from-three-bins
    title: Three unequal rods
    archetype: puzzle
    patterns: [geometric]
    topic: geometry
    difficulty: 4
    family: volume-in-a-box
    kind: probability
    params:
      a: 1..3
      b: 3..5
      c: [8, 9, 10, 12]
    where: a < b
    let:
      low: a/2 - a^2 / (6*b)
    question: |
      Three rods have independent lengths, uniform on (0, {{a}}), (0, {{b}}) and (0, {{c}})
      metres. What is the probability that they can be the sides of a triangle?
    answer: 2 * low / c
    model: |
      x = uniform(0, a)
      y = uniform(0, b)
      z = uniform(0, c)
      return x + y > z and y + z > x and x + z > y
    traps:
      - answer: (a + b) / (2*c)
        name: condition dropped
        why: That only asks the third rod to be shorter than the other two together. It can also be too short.
      - answer: a / c
        name: mean inside function
        why: That takes the smaller of the first two means as the mean of the smaller rod. Either rod can be the shorter.
    cue: Three independent uniform lengths make a point in a box, and the triangle inequalities cut it with planes.
    hints:
      - Fix the first two lengths x and y. Which third lengths work?
      - That range has length 2 min(x, y), and always fits within (0, {{c}}).
      - Find the mean of min(x, y) by integrating the chance that both exceed t.
    headline: The third rod has a window of twice the shorter of the others, {{2 * low}} on average out of {{c}}, so {{answer}}.
    solution: |
      Slice the box at fixed x and y. The third length must lie between |x − y| and
      x + y, a window of length 2 min(x, y). As x + y is at most {{a + b}}, the window is never cut off.

      Both x and y exceed t with probability (1 − t/{{a}})(1 − t/{{b}}). Integrating from 0 to {{a}}
      gives the mean of min(x, y): {{a}}/2 − {{a}}²/(6 × {{b}}) = {{low}}.

      The probability is the mean window over the full range: 2 × ({{low}})/{{c}} = {{answer}}.
    sanity: The window is never more than twice the first rod, so the answer must be below {{a / c}}.

  - id: two-stage-deadline
    title: Two stages and a deadline
    archetype: puzzle
    patterns: [geometric]
    topic: geometry
    difficulty: 2
    family: sum-of-uniforms
    kind: probability
    follow_up: three-stage-deadline
    params:
      a: [2, 3, 4]
      b: [8, 9, 10, 12]
      limit: 5..7
    where: abs((limit - a/2) / b * (a + b) / limit - 1) > 0.04 and limit * (a + b) != 2 * a * b
    question: |
      A build has two stages, run one after the other. Their times are independent
      and uniform on (0, {{a}}) and (0, {{b}}) minutes. What is the probability that the
      build takes less than {{limit}} minutes?
    answer: (limit - a/2) / b
    model: |
      return uniform(0, a) + uniform(0, b) < limit
    traps:
      - answer: limit / (a + b)
        name: sum assumed uniform
        why: That treats the total as uniform on (0, {{a + b}}). Middling totals are more likely than extreme ones.
      - answer: limit^2 / (2*a*b)
        name: edge effect ignored
        why: That is the whole triangle under the line, part of which lies outside the rectangle of possible times.
    cue: Two independent uniform times and a limit on their sum give a line across a rectangle.
    hints:
      - Draw the rectangle of possible times, and the line where they add to {{limit}}.
      - The part below the line is a trapezium. What are its two parallel sides?
    headline: The good region is a trapezium of average height {{limit - a/2:decimal}} in a rectangle of height {{b}}, so {{answer}}.
    solution: |
      The times (x, y) are uniform on a rectangle {{a}} wide and {{b}} high. The line
      x + y = {{limit}} enters at height {{limit}} on the left and leaves at height {{limit - a}} on the right.

      The trapezium below it has area {{a}} × ({{limit}} + {{limit - a}})/2 = {{a * (limit - a/2):decimal}}. Dividing by the
      rectangle's {{a * b}} gives {{answer}}.
    sanity: It lies between {{(limit - a) / b}} and {{limit / b}}, the answers for the slowest and fastest first stage.

  - id: three-stage-deadline
    title: Three stages and a deadline
    archetype: puzzle
    patterns: [geometric]
    topic: geometry
    difficulty: 4
    family: sum-of-uniforms
    kind: probability
    params:
      a: [2, 3, 4]
      b: [8, 9, 10, 12]
      limit: 5..7
      c: [3, 4]
    where: limit <= a + c and limit - min(a, c) >= 2 and limit^2 * (a + b + c) != 6*a*b*c
    let:
      sixfold: limit^3 - (limit - a)^3 - (limit - c)^3
    question: |
      A build has three stages, run one after the other. Their times are
      independent and uniform on (0, {{a}}), (0, {{b}}) and (0, {{c}}) minutes. What is the
      probability that the build takes less than {{limit}} minutes?
    answer: sixfold / (6*a*b*c)
    model: |
      return uniform(0, a) + uniform(0, b) + uniform(0, c) < limit
    traps:
      - answer: limit^3 / (6*a*b*c)
        name: edge effect ignored
        why: That is the whole tetrahedron under the plane. Two of its tips poke out of the box of possible times.
      - answer: limit / (a + b + c)
        name: sum assumed uniform
        why: That treats the total as uniform on (0, {{a + b + c}}). Middling totals are more likely than extreme ones.
    cue: Three independent uniform times and a limit on their sum give a plane through a box.
    hints:
      - With no upper limits on the stages, x + y + z < t is a tetrahedron of volume t³/6.
      - Which tips of that tetrahedron poke out of the box? Each is a smaller tetrahedron.
    headline: Take the tetrahedron of side {{limit}}, remove the two tips outside the box and divide by the box's volume, giving {{answer}}.
    solution: |
      The times are uniform in a box of volume {{a}} × {{b}} × {{c}} = {{a*b*c}}. Positive times that
      total under {{limit}} fill a tetrahedron of volume {{limit}}³/6.

      The part where the first stage exceeds {{a}} is a similar tetrahedron of side {{limit - a}}. The
      part where the third exceeds {{c}} is one of side {{limit - c}}. They do not overlap, as that would take
      a total above {{a + c}}, and the second stage never reaches {{b}}.

      What remains is ({{limit^3}} − {{(limit - a)^3}} − {{(limit - c)^3}})/6 = {{sixfold}}/6. Dividing by {{a*b*c}} gives {{answer}}.
    sanity: It is below {{(limit - a/2) / b}}, the chance that the first two stages alone beat the deadline.

  - id: smallest-budget-wins
    title: The smallest budget wins
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: geometry
    difficulty: 3
    family: volume-in-a-box
    kind: probability
    params:
      a: [30, 40, 50]
      b: [60, 70, 80]
      c: [90, 100, 120]
    question: |
      Three advertisers bid independently for one slot. Their bids are continuous
      and uniform on (0, {{a}}), (0, {{b}}) and (0, {{c}}) cents respectively. What is
      the probability that the first advertiser bids the most?
    answer: a^2 / (3*b*c)
    model: |
      first = uniform(0, a)
      return first > uniform(0, b) and first > uniform(0, c)
    traps:
      - answer: a^2 / (4*b*c)
        name: assumed independence
        why: That multiplies the chances of beating each rival. A high first bid helps against both, so the events are dependent.
      - answer: a / (a + b + c)
        name: share for probability
        why: The chance of winning is not proportional to the range. Any rival bid above {{a}} is sure to beat the first.
    cue: Three independent uniform numbers are compared, so the event is a solid inside a box.
    hints:
      - What must be true of both rivals' bids for the first to have any chance?
      - Within the cube where all three bids are under {{a}}, who is favoured?
    headline: The winning region is a third of the cube of side {{a}}, which is {{answer}} of the box.
    solution: |
      The bids are a uniform point in a box {{a}} by {{b}} by {{c}}. The first advertiser can win
      only in the cube where all three are under {{a}}, which is ({{a/b}}) × ({{a/c}}) of the box.

      That cube splits into three equal pyramids, according to which bid is largest. So the
      probability is (1/3) × ({{a/b}}) × ({{a/c}}) = {{answer}}.
    sanity: With three equal ranges the formula gives 1/3.

  - id: random-quadratic-real-roots
    title: Real roots of a random quadratic
    archetype: puzzle
    patterns: [geometric, complement]
    topic: geometry
    difficulty: 3
    family: area-under-a-curve
    kind: probability
    params:
      b: [4, 6, 8, 10]
      root: 1..4
    where: b > 2 * root
    let:
      c: root^2
    question: |
      B is uniform on (0, {{b}}) and, independently, C is uniform on (0, {{c}}). What is
      the probability that the equation x² + Bx + C = 0 has real roots?
    answer: 1 - 4 * root / (3 * b)
    model: |
      slope = uniform(0, b)
      constant = uniform(0, c)
      x = -slope / 2
      return x * x + slope * x + constant <= 0
    traps:
      - answer: 4 * root / (3 * b)
        name: complement forgotten
        why: That is the chance that the roots are complex.
      - answer: 1 - root / b
        name: curve taken as straight
        why: That replaces the parabola B² = 4C with a straight line between its ends.
    cue: Two independent uniform coefficients and one inequality give a curve across a rectangle.
    hints:
      - Write down the condition on the discriminant and draw it in the rectangle.
      - The parabola leaves through the side C = {{c}}, so it is easier to integrate over C.
    headline: The roots are complex when B < 2√C, an area of {{4 * root^3 / 3}} out of {{b * c}}, which leaves {{answer}}.
    solution: |
      The roots are real when B² ≥ 4C, that is B ≥ 2√C. The pair is uniform on a
      rectangle of area {{b * c}}, and 2√C is at most {{2 * root}}, so the curve stays within B's range.

      The area with B < 2√C is the integral of 2√C from 0 to {{c}}, which is
      (4/3) × {{root}}³ = {{4 * root^3 / 3}}.

      The probability of real roots is 1 − ({{4 * root^3 / 3}})/{{b * c}} = {{answer}}.
    sanity: Any B above {{2 * root}} guarantees real roots, so the answer exceeds {{1 - 2 * root / b}}.

  - id: tiny-random-crop
    title: A tiny random crop
    archetype: puzzle
    patterns: [geometric]
    topic: geometry
    difficulty: 3
    family: area-under-a-curve
    kind: probability
    params:
      t: [1/2, 1/3, 1/4, 1/5, 1/8, 1/10, 1/20]
    question: |
      An image pipeline crops a photo to a fraction X of its width and a fraction
      Y of its height, where X and Y are independent and uniform on (0, 1). What
      is the probability that the crop keeps less than {{t}} of the photo's area?
    answer: t * (1 - ln(t))
    model: |
      return uniform() * uniform() < t
    traps:
      - answer: t
        name: product assumed uniform
        why: That treats the area as uniform. A product of two fractions is smaller than either, so small areas are more likely.
      - answer: -t * ln(t)
        name: case left out
        why: That is only the area under the hyperbola. The strip where X itself is below {{t}} counts in full as well.
    cue: A condition on the product of two uniforms is a hyperbola across the unit square.
    hints:
      - Draw the curve xy = {{t}} in the unit square.
      - For x below {{t}} every y works. Beyond that, integrate the height of the curve.
    headline: A full strip of width {{t}} plus the area under the hyperbola gives ({{t}})(1 + ln {{1/t}}) = {{answer}}.
    solution: |
      (X, Y) is uniform on the unit square, and we want the area where xy < {{t}}.

      When x < {{t}}, every y works: a strip of area {{t}}. For larger x we need
      y < ({{t}})/x, and integrating from {{t}} to 1 gives ({{t}}) ln {{1/t}}.

      The total is ({{t}})(1 + ln {{1/t}}) = {{answer}}.
    sanity: It exceeds {{t}}, the chance that the width alone is that small, and a threshold of 1 gives 1.

  - id: first-digit-of-a-ratio
    title: The first digit of a ratio
    archetype: puzzle
    patterns: [geometric]
    topic: geometry
    difficulty: 5
    family: area-under-a-curve
    kind: probability
    params:
      d: [1, 2, 3, 4, 5, 7, 8, 9]
    question: |
      X and Y are independent and uniform on (0, 1). The ratio Y/X is written as a
      decimal. What is the probability that its first non-zero digit is {{d}}?
    answer: 1/18 + 5 / (9 * d * (d + 1))
    model: |
      ratio = uniform() / uniform()
      while ratio < 1:
          ratio *= 10
      while ratio >= 10:
          ratio /= 10
      return floor(ratio) == d
    traps:
      - answer: log10(1 + 1/d)
        name: wrong distribution
        why: That is Benford's law, which needs the logarithm's fractional part to be uniform. Here it is only roughly so.
      - answer: 1/9
        name: assumed equally likely
        why: The digits are equally likely when the ratio is below 1, but small digits are favoured when it is above.
    cue: A ratio of two uniforms is the slope of a line from the origin, so each range of it is a wedge of the square.
    hints:
      - Y/X is a slope. What region of the unit square has a slope between s and t?
      - Wedges below the diagonal end on the right side; wedges above it end on the top.
      - Each family of wedges is a geometric series with ratio 1/10.
    headline: The wedges below the diagonal add to 1/18 and those above to {{5 / (9 * d * (d + 1))}}, in all {{answer}}.
    solution: |
      The ratio is the slope from the origin to (X, Y). It starts with {{d}} when it lies
      between {{d}} and {{d + 1}} times a power of ten, and each such range is a thin triangle of height 1.

      Below the diagonal, the triangles have bases 1/10, 1/100, … on the right side of
      the square. Their areas add to ½ × 1/9 = 1/18.

      Above it, slope s meets the top at x = 1/s. The first base is
      1/{{d}} − 1/{{d + 1}} = {{1 / (d * (d + 1))}}, and each later one is a tenth of the last. The areas add to
      ½ × {{1 / (d * (d + 1))}} × 10/9 = {{5 / (9 * d * (d + 1))}}.

      The total is {{answer}}.
    sanity: Over the nine digits, the first parts add to 9/18 and the second to (5/9)(1 − 1/10), which makes 1.

  - id: landings-well-apart
    title: Landings well apart
    archetype: puzzle
    patterns: [geometric]
    topic: geometry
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
        name: wrong number of pairs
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
    sanity: Two planes give (1 − {{gap}}/{{window}})², the familiar chance that two random arrivals miss each other.

  - id: jobs-in-one-shift
    title: One shift covers every job
    archetype: puzzle
    patterns: [symmetry, geometric]
    topic: geometry
    difficulty: 4
    family: points-on-a-circle
    kind: probability
    params:
      jobs: 3..6
      hours: [6, 8, 9, 10, 12]
    let:
      arc: hours / 24
    where: jobs * arc^(jobs - 1) > 0.05
    question: |
      Each of {{jobs}} jobs runs for an instant at the same time every day. The times
      were set independently and uniformly round the 24-hour clock. Knowing them,
      you may start a daily shift of {{hours}} hours whenever you like, even one that
      runs past midnight. What is the probability that some shift covers every job?
    answer: jobs * arc^(jobs - 1)
    model: |
      times = sorted(uniform(0, 24, size=jobs))
      longest_lull = max(max(diff(times)), times[0] + 24 - times[-1])
      return 24 - longest_lull <= hours
    traps:
      - answer: arc^(jobs - 1)
        name: one for any
        why: That starts the shift at one named job. Any of the {{jobs}} could be the first.
      - answer: jobs * arc^(jobs - 1) - (jobs - 1) * arc^jobs
        name: wrap-around ignored
        why: That is the answer on a line. Here the shift may run past midnight.
    cue: The points are interchangeable and lie on a circle, so each is equally likely to lead the group.
    hints:
      - If some shift works, so does one that starts exactly at a job.
      - Find the chance that a shift starting at a named job works. Can that hold for two jobs at once?
    headline: Any of {{jobs}} jobs can lead, with the other {{jobs - 1}} in the next {{arc}} of the clock, so {{answer}}.
    solution: |
      Slide a successful shift later until it starts on a job. So we need some job to have
      all the others in the {{hours}} hours after it.

      For a named job, each of the other {{jobs - 1}} falls in that arc with probability {{arc}},
      giving ({{arc}})^{{jobs - 1}}.

      The arc is at most half the clock, so if B is in A's arc, A is not in B's. The {{jobs}} events
      are exclusive, and add to {{jobs}} × ({{arc}})^{{jobs - 1}} = {{answer}}.
    sanity: Two jobs and a 12-hour shift give 2 × 1/2 = 1, as two points always share a semicircle.

  - id: wide-angle-on-a-circle
    title: A wide angle from three points
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: geometry
    difficulty: 3
    family: points-on-a-circle
    kind: probability
    params:
      angle: [90, 100, 108, 120, 135, 140, 144, 150]
    let:
      rest: 1 - angle / 180
    question: |
      Three points are chosen independently and uniformly on the circumference of
      a circle, and joined to make a triangle. What is the probability that its
      largest angle is more than {{angle}}°?
    answer: 3 * rest^2
    model: |
      t = uniform(0, 2 * pi, size=3)
      x = cos(t)
      y = sin(t)
      squares = sorted([(x[i] - x[i - 1])^2 + (y[i] - y[i - 1])^2 for i in range(3)])
      cosine = (squares[0] + squares[1] - squares[2]) / (2 * sqrt(squares[0] * squares[1]))
      return cosine < cos(angle * pi / 180)
    traps:
      - answer: rest^2
        name: one for any
        why: That is the chance for the angle at one named point. Any of the three could be the wide one.
      - answer: rest
        name: length for area
        why: That treats an angle as uniform from 0° to 180°. Three angles share the 180°, so large ones are rarer.
    cue: Fixing one point leaves two uniform positions, so the event is an area in a square.
    hints:
      - An angle at the circumference is half the arc opposite it.
      - Cut the circle at one point. The other two break a stick into the three arcs.
    headline: Some arc must exceed {{angle / 180}} of the circle, which is three corners of area ({{rest}})² each, so {{answer}}.
    solution: |
      Each angle is half the arc opposite, so an angle over {{angle}}° needs an arc over
      {{2 * angle}}°, or {{angle / 180}} of the circle.

      Cut the circle at the first point. The other two are uniform on the resulting line,
      and the first arc is that long when both fall in the last {{rest}} of it: a square of
      area ({{rest}})².

      The three arcs are alike, and only one can exceed half the circle. The probability is
      3 × ({{rest}})² = {{answer}}.
    sanity: At 90° the formula gives 3/4, the chance that three points share a semicircle, and at 180° it gives 0.

  - id: trench-through-a-field
    title: A chord from its midpoint
    archetype: puzzle
    patterns: [geometric]
    topic: geometry
    difficulty: 2
    family: area-in-the-plane
    kind: probability
    params:
      radius: [50, 60, 100]
      length: [40, 60, 80, 90, 120, 150]
    where: 0.3 < length / (2 * radius) < 0.95
    let:
      inner: radius^2 - (length/2)^2
    question: |
      A point is chosen uniformly over the area of a circular field of radius
      {{radius}} m. A straight trench is dug through it, at right angles to the line
      from the centre to the point, reaching the boundary at both ends. What is
      the probability that the trench is longer than {{length}} m?
    answer: inner / radius^2
    model: |
      x = uniform(-radius, radius)
      y = uniform(-radius, radius)
      given(x * x + y * y < radius^2)
      return 2 * sqrt(radius^2 - x * x - y * y) > length
    traps:
      - answer: sqrt(inner) / radius
        name: length for area
        why: That makes the distance from the centre uniform. The point is uniform over the area, so it is more often far out.
      - answer: 1 - 2 * asin(length / (2 * radius)) / pi
        name: wrong sampling scheme
        why: That is for a chord between two uniform points on the boundary, which is a different way to choose one.
    cue: A point is uniform over a disc and the event depends only on where it falls, so compare areas.
    hints:
      - The point is the middle of the trench. How does the length depend on its distance from the centre?
      - Use Pythagoras to find the circle within which the point must fall.
    headline: The point must fall in a central disc with squared radius {{inner}}, which is {{answer}} of the field.
    solution: |
      At distance r from the centre, half the trench has length √({{radius}}² − r²). That exceeds
      {{length / 2}} when r² < {{radius^2}} − {{(length/2)^2}} = {{inner}}.

      Areas of discs go as the square of the radius, so the probability is
      {{inner}}/{{radius^2}}, or {{answer}}.

      Other ways to choose a random chord give other answers. That is Bertrand's paradox, and the
      cure is to say exactly what is uniform.
    sanity: A length of 0 gives 1, and the full diameter of {{2 * radius}} m gives 0.

  - id: two-probes-on-a-moon
    title: Two probes on a moon
    archetype: puzzle
    patterns: [geometric, symmetry]
    topic: geometry
    difficulty: 3
    family: points-on-a-sphere
    kind: probability
    params:
      radius: [200, 250, 300, 500]
      reach: [150, 240, 320, 400, 450]
    where: 0.25 < reach / (2 * radius) < 0.9
    let:
      depth: reach^2 / (2 * radius)
    question: |
      Two probes land at independent points, each uniform over the surface of a
      spherical moon of radius {{radius}} km. They can exchange seismic signals if the
      straight line between them, through the rock, is shorter than {{reach}} km.
      What is the probability that they can?
    answer: (reach / (2 * radius))^2
    model: |
      u = normal(size=3)
      v = normal(size=3)
      between = radius * u / sqrt(sum(u * u)) - radius * v / sqrt(sum(v * v))
      return sqrt(sum(between * between)) < reach
    traps:
      - answer: 2 * asin(reach / (2 * radius)) / pi
        name: angle assumed uniform
        why: That makes the angle between the probes uniform, as on a circle. A sphere has more area near 90°.
      - answer: reach / (2 * radius)
        name: length for area
        why: That makes the distance uniform. It is the square of the distance that is uniform.
    cue: A point is uniform on a surface and must fall near another, so compare the area of a cap with the whole.
    hints:
      - Put the first probe at the north pole. What region must the second land in?
      - Slices of a sphere with equal thickness have equal surface area. How deep is the cap?
    headline: The cap in range has area π × {{reach}}², out of 4π × {{radius}}², which is {{answer}}.
    solution: |
      Put the first probe at the north pole of a sphere of radius R. A surface point at
      depth h below the pole is at squared distance h² + (R² − (R − h)²) = 2Rh from it.

      So the second probe must land in a cap of depth {{reach}}²/{{2 * radius}} = {{depth:decimal}} km.

      By Archimedes' theorem a cap has area 2πRh, so depth is uniform over the
      diameter. The probability is {{reach}}²/{{2 * radius}}² = {{answer}}.
    sanity: A reach of √2 radii just gets from the pole to the equator, and the formula gives 1/2.

  - id: craters-in-one-hemisphere
    title: All in one hemisphere
    archetype: puzzle
    patterns: [symmetry, geometric]
    topic: geometry
    difficulty: 5
    family: points-on-a-sphere
    kind: probability
    params:
      n: 4..9
    let:
      regions: n^2 - n + 2
    question: |
      A spherical planet has {{n}} craters, at independent points, each uniform over its
      surface. A distant camera can be placed in any direction, and sees exactly
      the hemisphere facing it. What is the probability that there is a direction
      from which it sees all {{n}} craters?
    answer: regions / 2^n
    model: |
      x = normal(size=n)
      y = normal(size=n)
      z = normal(size=n)
      # A view of them all can be turned until two craters lie on its rim.
      for i in range(n - 1):
          for j in range(i + 1, n):
              a = y[i] * z[j] - z[i] * y[j]
              b = z[i] * x[j] - x[i] * z[j]
              c = x[i] * y[j] - y[i] * x[j]
              facing = a * x + b * y + c * z
              if min(facing) > -1e-12 or max(facing) < 1e-12:
                  return True
      return False
    traps:
      - answer: n / 2^(n - 1)
        name: wrong dimension
        why: That is the answer for points on a circle. A sphere gives the camera more freedom.
      - answer: 1 / 2^(n - 1)
        name: one for any
        why: That puts the camera directly above one named crater. Any direction is allowed.
    cue: Each point is as likely as its opposite, so fix the lines through the centre and count the choices of end.
    hints:
      - Choose each crater by first choosing a diameter, then tossing a coin for which end.
      - With the diameters fixed, each camera direction sees one end of each. When does that selection change as the camera moves?
      - Count the regions into which {{n}} great circles cut a sphere.
    headline: Of the 2^{{n}} ways to choose ends of {{n}} diameters, one works for each of {{regions}} regions, so {{answer}}.
    solution: |
      Pick {{n}} random diameters, then toss a coin for the end of each that holds the crater.
      All 2^{{n}} = {{2^n}} choices are equally likely.

      A camera sees one end of each diameter, and this selection changes only when the camera
      crosses the great circle at right angles to a diameter. So the choices that can be seen whole
      match the regions into which {{n}} great circles cut the sphere.

      One circle makes 2 regions. A circle added to k others crosses them at 2k points and so adds
      2k regions. That makes 2 + 2(1 + … + {{n - 1}}) = {{regions}}.

      The probability is {{regions}} out of {{2^n}}, or {{answer}}.
    sanity: Three points give 8/8 = 1, which is right, since the plane through them cuts off a cap no larger than a hemisphere.

  - id: needle-on-floorboards
    title: A needle on floorboards
    archetype: puzzle
    patterns: [geometric, linearity]
    topic: geometry
    difficulty: 3
    family: buffon-needle
    kind: probability
    follow_up: needle-on-square-tiles
    params:
      length: 4..7
      gap: [8, 9, 10, 12]
    question: |
      A needle {{length}} cm long is dropped on a large floor ruled with parallel lines
      {{gap}} cm apart. Its position and direction are uniformly random and independent.
      What is the probability that it crosses a line?
    answer: 2 * length / (pi * gap)
    model: |
      eye = uniform(0, gap)
      tip = eye + length * sin(uniform(0, 2 * pi))
      return floor(tip / gap) != 0
    traps:
      - answer: length / gap
        name: direction ignored
        why: That holds for a needle at right angles to the lines. At a slant it reaches less far across them.
      - answer: length / (pi * gap)
        name: one tail for two
        why: That counts crossings of the line on one side of the needle's centre only.
    cue: A uniform position and a uniform angle make a point in a rectangle, with a curve marking the crossings.
    hints:
      - At angle θ to the lines, how far does the needle reach across them?
      - Plot position against θ. The crossings are the area under a sine curve.
    headline: The needle spans {{length}} sin θ across the lines, and sin θ averages 2/π, so {{2 * length}}/({{gap}}π) = {{answer}}.
    solution: |
      Let θ, uniform on (0, π), be the angle to the lines. Let y, uniform on (0, {{gap}}), be the distance
      from the needle's lower end up to the next line. It crosses when y < {{length}} sin θ.

      The rectangle of (θ, y) has area {{gap}}π. The needle is shorter than the gap, so the curve
      stays inside, and the area under it is {{length}} × 2 = {{2 * length}}.

      The probability is {{2 * length}}/({{gap}}π) = {{answer}}.
    sanity: It is below {{length / gap}}, the chance for a needle that always lands square to the lines.

  - id: needle-on-square-tiles
    title: A needle on square tiles
    archetype: puzzle
    patterns: [geometric, complement]
    topic: geometry
    difficulty: 5
    family: buffon-needle
    kind: probability
    params:
      length: 4..7
      gap: [8, 9, 10, 12]
    let:
      r: length / gap
    question: |
      A needle {{length}} cm long is dropped on a large floor ruled into squares with
      {{gap}} cm sides. Its position and direction are uniformly random and independent.
      What is the probability that it touches or crosses the side of a square?
    answer: (4 * r - r^2) / pi
    model: |
      x = uniform(0, gap)
      y = uniform(0, gap)
      direction = uniform(0, 2 * pi)
      column = floor((x + length * cos(direction)) / gap)
      row = floor((y + length * sin(direction)) / gap)
      return column != 0 or row != 0
    traps:
      - answer: 4 * r / pi
        name: overlap counted twice
        why: That is the expected number of lines crossed. A needle across a corner is counted twice.
      - answer: 2 * r / pi
        name: case left out
        why: That is the chance of crossing one set of parallel lines. There are two sets.
    cue: For each direction, the positions that avoid the lines form a rectangle, whose area can be averaged.
    hints:
      - Fix the angle θ. Where in a square can the needle's centre lie without a crossing?
      - The two kinds of crossing are independent given θ, but not overall.
      - On (0, π/2), sin θ and cos θ each average 2/π. What about their product?
    headline: With a needle r = {{r}} of a side long, each set of lines is crossed with chance 2r/π and both with r²/π, so (4r − r²)/π = {{answer}}.
    solution: |
      Measure in tile sides, so the needle has length r = {{r}}. At an angle θ in (0, π/2) it
      spans r cos θ one way and r sin θ the other.

      It stays inside a square when its centre is in a rectangle of area
      (1 − r cos θ)(1 − r sin θ). So it crosses with probability
      r cos θ + r sin θ − r² sin θ cos θ.

      Over θ, sine and cosine each average 2/π, and their product ½ sin 2θ averages 1/π.
      The probability is (4r − r²)/π = ({{4 * r - r^2}})/π = {{answer}}.
    sanity: It lies between {{2 * r / pi}}, for one set of lines, and twice that. A needle as long as a side gives 3/π, just under 1.
