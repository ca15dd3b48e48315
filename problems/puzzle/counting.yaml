set: core
problems:
  - id: de-mere-bet
    title: De Méré's bets
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 1
    family: none-in-n-tries
    kind: probability
    cases:
      - {dice: 1, thrown: a fair six-sided die, goal: a six}
      - {dice: 2, thrown: a pair of fair six-sided dice, goal: a double six}
    params:
      throws: [3, 4, 5, 12, 18, 24, 30]
    where: (dice == 1) == (throws < 6)
    let:
      p: 1 / 6^dice
      miss: (1 - p)^throws
    question: |
      A gambler throws {{thrown}} {{throws}} times, and wins her bet if {{goal}}
      comes up on any of the throws. What is the probability that she wins?
    answer: 1 - miss
    model: |
      for throw in range(throws):
          if sum(die(6, size=dice)) == 6 * dice:
              return True
      return False
    known:
      - {params: {dice: 1, throws: 4}, answer: 671/1296}
      - {params: {dice: 2, throws: 24}, answer: 0.491403876131}
    traps:
      - answer: throws * p
        name: overlap counted twice
        why: That is the expected number of winning throws. It counts a game with two of them twice.
      - answer: miss
        name: complement forgotten
        why: That is the chance that she loses.
    cue: She can win on any throw, in many overlapping ways, but can lose in only one way.
    hints:
      - What has to happen for her to lose?
      - The throws are independent, so the chances of missing multiply.
    headline: One minus the chance of {{throws}} misses in a row, {{answer}}.
    solution: |
      One throw gives {{goal}} with probability {{p}}, so it misses with probability {{1 - p}}.

      She loses only if all {{throws}} independent throws miss, which has probability
      ({{1 - p}})^{{throws}} = {{miss}}. She wins otherwise: 1 − {{miss}} = {{answer}}.
    sanity: Adding the chances gives {{throws * p}}, which overcounts, so the answer must be smaller.

  - id: dice-total-avoided
    title: Any total but one
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 1
    family: dice-grid
    kind: probability
    params:
      sides: [4, 6]
      total: 3..11
    where: total < 2 * sides
    let:
      ways: sides - abs(total - sides - 1)
    question: |
      Your piece is {{total}} squares short of a penalty square. You roll two fair
      {{sides}}-sided dice, each numbered from 1, and move forward by their total.
      What is the probability that this move does not end on the penalty square?
    answer: 1 - ways / sides^2
    model: |
      return die(sides) + die(sides) != total
    known:
      - {params: {sides: 6, total: 7}, answer: 5/6}
    traps:
      - answer: ways / sides^2
        name: complement forgotten
        why: That is the chance of landing on the penalty square.
    cue: Nearly every roll is safe, so the few unsafe ones are the ones to count.
    hints:
      - The totals are not equally likely. What is?
      - List the ordered pairs of faces that add up to {{total}}.
    headline: Only {{ways}} of the {{sides^2}} ordered rolls are bad, which leaves {{answer}}.
    solution: |
      Tell the dice apart, so that there are {{sides}} × {{sides}} = {{sides^2}} equally likely rolls.

      For a total of {{total}} the first die can be anything from {{max(1, total - sides)}} to
      {{min(sides, total - 1)}}, and the second is then forced: {{ways}} rolls.
      The move is safe with probability 1 − {{ways}}/{{sides^2}} = {{answer}}.
    sanity: Whatever the first die shows, at most one face of the second is bad, so the answer is at least {{1 - 1/sides}}.

  - id: total-or-double
    title: A total or a double
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 1
    family: add-then-remove-overlap
    kind: probability
    params:
      sides: [6, 8, 10]
      total: 5..10
    let:
      ways: sides - abs(total - sides - 1)
      both: 1 - total % 2
    question: |
      You roll two fair {{sides}}-sided dice, each numbered from 1. You win if they
      add up to {{total}}, if they show the same number, or both. What is the
      probability that you win?
    answer: (ways + sides - both) / sides^2
    model: |
      a = die(sides)
      b = die(sides)
      return a + b == total or a == b
    known:
      - {params: {sides: 6, total: 7}, answer: 1/3}
    traps:
      - answer: (ways + sides) / sides^2
        name: overlap counted twice
        why: The double {{total // 2}} also adds up to {{total}}, and you counted it twice.
      - answer: (ways + sides - 1) / sides^2
        name: overlap imagined
        why: No double has an odd total, so there is no overlap to take away.
    hints:
      - Count ordered pairs of faces for each way of winning.
      - Can one roll win in both ways?
    headline: Add the two counts and take away any overlap, for {{answer}}.
    solution: |
      Of the {{sides^2}} equally likely ordered rolls, {{ways}} add up to {{total}} and {{sides}} are doubles.
      {{"One double has that total, so it is on both lists." if both else "A double has an even total, so no roll is on both lists."}}

      P(A or B) = P(A) + P(B) − P(both) = ({{ways}} + {{sides}} − {{both}})/{{sides^2}} = {{answer}}.
    sanity: Doubles alone give 1/{{sides}}, and two events that each have at most that chance give at most {{2/sides}}.

  - id: ids-picked-by-two-samplers
    title: Two samplers, one log
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 1
    family: add-then-remove-overlap
    kind: count
    cases:
      - {a: 4, b: 6}
      - {a: 6, b: 10}
      - {a: 4, b: 10}
      - {a: 6, b: 9}
      - {a: 3, b: 5}
      - {a: 10, b: 15}
    params:
      n: [100, 200, 300]
    let:
      step: lcm(a, b)
    where: a * b == step or n // step - n // (a * b) > 0.03 * (n // a + n // b)
    question: |
      Requests are numbered 1 to {{n}}. One monitor records each request whose number
      is a multiple of {{a}}, and another each request whose number is a multiple
      of {{b}}. How many different requests are recorded?
    answer: n // a + n // b - n // step
    known:
      - {params: {n: 30, a: 2, b: 3}, answer: 20}
      - {params: {n: 100, a: 4, b: 6}, answer: 33}
    traps:
      - answer: n // a + n // b
        name: overlap counted twice
        why: That counts records. A request seen by both monitors is in it twice.
      - answer: n // a + n // b - n // (a * b)
        name: product for lcm
        why: The monitors coincide at every multiple of {{step}}, not just of {{a * b}}.
    hints:
      - Count each monitor's requests. Which have you counted twice?
      - What is the first request that both record?
    headline: Add the two counts and remove the multiples of {{step}} once, leaving {{answer}}.
    solution: |
      Up to {{n}} there are {{n // a}} multiples of {{a}} and {{n // b}} multiples of {{b}}.

      A number is on both lists when it is a multiple of their least common multiple, {{step}}.
      There are {{n // step}} of those, so the count is {{n // a}} + {{n // b}} − {{n // step}} = {{answer}}.
    sanity: It must lie between the longer list, {{n // a}}, and the two lists end to end, {{n // a + n // b}}.

  - id: team-with-two-roles
    title: A team with a lead and a deputy
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 1
    family: choose-in-stages
    kind: count
    params:
      n: 7..12
      k: 4..6
    question: |
      From {{n}} engineers you form a team of {{k}}. One member is the lead, a different
      member is the deputy, and the rest have no special role. How many different
      teams are there, if a change of lead or deputy makes a different team?
    answer: comb(n, k) * k * (k - 1)
    known:
      - {params: {n: 7, k: 4}, answer: 420}
      - {params: {n: 8, k: 5}, answer: 1120}
    traps:
      - answer: perm(n, k)
        name: order counted twice
        why: That gives every member a distinct role, but the {{k - 2}} ordinary members have no order.
      - answer: comb(n, k) * comb(k, 2)
        name: order ignored
        why: That picks two officers without saying which of them leads.
    hints:
      - Build the team in stages. In which stages does order matter?
      - Choose the members first, then hand out the two roles.
    headline: Choose the members, then the lead, then the deputy, in {{answer}} ways.
    solution: |
      The members can be chosen in C({{n}}, {{k}}) = {{comb(n, k)}} ways. Whoever they are, there are
      {{k}} choices of lead and then {{k - 1}} of deputy.

      The number of options at each stage does not depend on the earlier choices, so the counts
      multiply: {{comb(n, k)}} × {{k}} × {{k - 1}} = {{answer}}.
    sanity: Choosing the officers first gives the same, {{n}} × {{n - 1}} × C({{n - 2}}, {{k - 2}}) = {{n * (n - 1) * comb(n - 2, k - 2)}}.

  - id: audit-finds-a-forgery
    title: A spot check of invoices
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 1
    minutes: 1.5
    family: none-in-n-tries
    kind: probability
    params:
      n: [10, 12, 15]
      bad: 2..4
      k: 3..4
    let:
      clean: comb(n - bad, k) / comb(n, k)
    question: |
      A file holds {{n}} invoices, of which {{bad}} are forged. An auditor reads {{k}}
      different invoices, chosen at random, and recognises any forgery she reads.
      What is the probability that she discovers the fraud?
    answer: 1 - clean
    model: |
      read = sample(range(n), k)
      return min(read) < bad
    traps:
      - answer: 1 - (1 - bad/n)^k
        name: with replacement assumed
        why: That lets her read the same invoice twice. Each genuine one she removes raises her chances.
      - answer: clean
        name: complement forgotten
        why: That is the chance that the fraud goes unnoticed.
    cue: One forgery or several would expose the fraud; only a wholly clean sample hides it.
    hints:
      - What must her sample look like for the fraud to go unnoticed?
      - Count the samples drawn wholly from the {{n - bad}} genuine invoices.
    headline: One minus the chance of a wholly genuine sample, {{answer}}.
    solution: |
      There are C({{n}}, {{k}}) = {{comb(n, k)}} equally likely samples, and
      C({{n - bad}}, {{k}}) = {{comb(n - bad, k)}} of them hold only genuine invoices.

      Every other sample exposes the fraud: 1 − {{comb(n - bad, k)}}/{{comb(n, k)}} = {{answer}}.
    sanity: Reading one invoice gives {{bad/n}}, and reading {{n - bad + 1}} makes discovery certain.

  - id: doughnut-box
    title: Filling a box of doughnuts
    classic: stars and bars
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 2
    family: stars-and-bars
    follow_up: doughnut-box-short-stock
    kind: count
    params:
      items: 8..12
      kinds: 4..6
    question: |
      A bakery has plenty of doughnuts in each of {{kinds}} flavours. You buy a box
      of {{items}}. Only the number of each flavour matters, and a flavour may be left
      out. How many different boxes are there?
    answer: comb(items + kinds - 1, kinds - 1)
    known:
      - {params: {items: 3, kinds: 4}, answer: 20}
      - {params: {items: 2, kinds: 2}, answer: 3}
    traps:
      - answer: kinds^items
        name: order counted twice
        why: That counts sequences of doughnuts, so one box is counted in every order of packing it.
      - answer: comb(items - 1, kinds - 1)
        name: empty groups left out
        why: That counts only the boxes in which every flavour appears.
      - answer: comb(items + kinds, kinds)
        name: off by one
        why: Separating {{kinds}} flavours takes {{kinds - 1}} dividers, not {{kinds}}.
    hints:
      - Line the doughnuts up by flavour. What is the least you need to write down to describe the box?
      - Write a star for each doughnut and a bar wherever you move on to the next flavour.
    headline: Arrange {{items}} stars and {{kinds - 1}} bars, in {{answer}} ways.
    solution: |
      Write the box as a row of {{items}} stars, cut into {{kinds}} flavours by {{kinds - 1}} bars.
      Two bars side by side, or a bar at an end, mean that a flavour is left out.

      Each box gives one row and each row one box. A row is fixed by which of its
      {{items + kinds - 1}} places hold the bars: C({{items + kinds - 1}}, {{kinds - 1}}) = {{answer}}.
    sanity: With two flavours the formula gives {{items + 1}}, one box for each count of the first flavour from 0 to {{items}}.

  - id: doughnut-box-short-stock
    title: Doughnuts in short supply
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 4
    family: stars-and-bars
    kind: count
    params:
      items: 8..12
      kinds: 4..6
    let:
      cap: items // 2 - 1
      every: comb(items + kinds - 1, kinds - 1)
      one: comb(items - cap - 1 + kinds - 1, kinds - 1)
      two: comb(items - 2 * (cap + 1) + kinds - 1, kinds - 1)
    where: comb(kinds, 2) * two > 0.03 * (every - kinds * one)
    question: |
      A bakery has exactly {{cap}} doughnuts left in each of {{kinds}} flavours. You buy
      a box of {{items}}. Only the number of each flavour matters, and a flavour may be
      left out. How many different boxes are there?
    answer: every - kinds * one + comb(kinds, 2) * two
    known:
      - {params: {items: 8, kinds: 4}, answer: 31}
      - {params: {items: 9, kinds: 5}, answer: 135}
    traps:
      - answer: every
        name: limit ignored
        why: That includes boxes with more than {{cap}} of a flavour.
      - answer: every - kinds * one
        name: overlap counted twice
        why: A box that overdraws two flavours has been removed twice, so it must be added back once.
    cue: An upper limit is hard to impose directly, while the boxes that break it are easy to count.
    hints:
      - Start with unlimited stock. Which boxes must go?
      - To count boxes with too much of one flavour, put {{cap + 1}} of it in first and fill the rest freely.
      - Can two flavours be overdrawn at once? Can three?
    headline: Stars and bars, then inclusion–exclusion on the overdrawn flavours, gives {{answer}}.
    solution: |
      With unlimited stock, stars and bars gives C({{items + kinds - 1}}, {{kinds - 1}}) = {{every}} boxes.

      To overdraw a given flavour, put in {{cap + 1}} of it and choose the other {{items - cap - 1}} freely:
      C({{items - cap + kinds - 2}}, {{kinds - 1}}) = {{one}} ways. Overdrawing a given pair uses up {{2 * cap + 2}},
      leaving C({{items - 2 * cap + kinds - 3}}, {{kinds - 1}}) = {{two}}. Three would need {{3 * cap + 3}} doughnuts, too many.

      By inclusion–exclusion the count is {{every}} − {{kinds}} × {{one}} + {{comb(kinds, 2)}} × {{two}} = {{answer}}.
    sanity: The first {{kinds - 1}} flavours fix the last, so there can be at most {{cap + 1}}^{{kinds - 1}} = {{(cap + 1)^(kinds - 1)}} boxes.

  - id: rolls-never-fall
    title: Rolls that never go down
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 3
    family: stars-and-bars
    kind: probability
    params:
      sides: [4, 6, 8, 10, 12]
      n: 3..4
    question: |
      You roll a fair {{sides}}-sided die {{n}} times. What is the probability that no
      roll is lower than the one before it? Equal rolls are allowed.
    answer: comb(sides + n - 1, n) / sides^n
    model: |
      return min(diff(die(sides, size=n))) >= 0
    traps:
      - answer: comb(sides, n) / sides^n
        name: ties left out
        why: That is the chance that the rolls rise strictly.
      - answer: 1 / factorial(n)
        name: ties ignored
        why: That holds when ties are impossible. With a tie, more than one ordering of the rolls is sorted.
    hints:
      - If you are told how often each face came up, how many orders of those rolls qualify?
      - Count the ways to share {{n}} rolls among {{sides}} faces.
    headline: Each tally of faces has exactly one sorted order, so count tallies by stars and bars, for {{answer}}.
    solution: |
      A sequence that never falls is fixed by how many times each face appears. So the good
      sequences match the ways to share {{n}} identical stars among {{sides}} faces, using {{sides - 1}} bars:
      C({{sides + n - 1}}, {{n}}) = {{comb(sides + n - 1, n)}}.

      It is the {{sides}}^{{n}} = {{sides^n}} sequences, not the tallies, that are equally likely.
      So the probability is {{comb(sides + n - 1, n)}} out of {{sides^n}}, or {{answer}}.
    sanity: With very many sides ties vanish and the answer falls to 1/{{n}}! = {{1/factorial(n)}}.

  - id: birthday-clash
    title: A shared birthday
    classic: birthday paradox
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 2
    family: birthday
    follow_up: birthday-near-clash
    kind: probability
    cases:
      - {days: 12, unit: month, at: in}
      - {days: 52, unit: week, at: in}
      - {days: 365, unit: day, at: on}
    params:
      people: [3, 4, 5, 6, 8, 10, 15, 20]
    where: days / 4 < people^2 < 1.5 * days
    let:
      apart: perm(days, people) / days^people
    question: |
      Take a year to have {{days}} {{unit}}s. Each of {{people}} people has a birthday that
      is equally likely to fall {{at}} any {{unit}}, independently of the others. What is the
      probability that some {{unit}} holds more than one of their birthdays?
    answer: 1 - apart
    model: |
      return distinct(die(days, size=people)) < people
    known:
      - {params: {days: 365, people: 23}, answer: 0.507297234324}
    traps:
      - answer: comb(people, 2) / days
        name: overlap counted twice
        why: That is the expected number of matching pairs. An outcome with two matches is counted twice.
      - answer: 1 - (1 - 1/days)^(people - 1)
        name: one pair for any
        why: That is the chance that someone matches one particular person. Any pair will do.
      - answer: apart
        name: complement forgotten
        why: That is the chance that all the birthdays differ.
    cue: A clash could be any pair, or a triple, or several pairs, whereas no clash is a single product.
    hints:
      - There are many ways to have a clash. What does it take to have none?
      - Bring the people in one at a time. How many {{unit}}s are still free for each?
    headline: One minus the chance that each newcomer finds a free {{unit}}, {{answer}}.
    solution: |
      The second person avoids the first with probability {{days - 1}}/{{days}}. Each later person has one
      {{unit}} fewer to choose from, down to {{days - people + 1}}/{{days}} for the last.

      The product is {{days}}!/({{days - people}}! × {{days}}^{{people}}) = {{apart}}, so a clash has probability
      1 − {{apart}} = {{answer}}.
    sanity: There are {{comb(people, 2)}} pairs, each matching with chance 1/{{days}}, so the answer is below {{comb(people, 2)/days}}.

  - id: birthday-near-clash
    title: Birthdays side by side
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 5
    family: gaps-between-choices
    kind: probability
    cases:
      - {days: 12, unit: month, at: in}
      - {days: 52, unit: week, at: in}
      - {days: 365, unit: day, at: on}
    params:
      people: [3, 4, 5, 6, 8, 10, 15, 20]
    where: days / 4 < people^2 < 1.5 * days
    let:
      apart: perm(days - people - 1, people - 1) / days^(people - 1)
    question: |
      Take a year to have {{days}} {{unit}}s, with the last next to the first. Each of
      {{people}} people has a birthday that is equally likely to fall {{at}} any {{unit}},
      independently of the others. What is the exact probability that some two of them
      have birthdays {{at}} the same {{unit}} or {{at}} neighbouring {{unit}}s?
    answer: 1 - apart
    model: |
      born = sorted(die(days, size=people))
      return min(diff(born)) <= 1 or born[0] + days - born[people - 1] <= 1
    traps:
      - answer: 1 - perm(days, people) / days^people
        name: neighbours left out
        why: That counts only birthdays {{at}} the very same {{unit}}.
      - answer: apart
        name: complement forgotten
        why: That is the chance that every two birthdays are well apart.
    cue: Any of many pairs could be close, so count the arrangements in which all are spread out.
    hints:
      - Count the well-spread arrangements. Placing people one by one fails, because the blocked {{unit}}s can overlap.
      - Fix one person's birthday, and go round the year looking at the gaps between birthdays.
      - Every gap holds an empty {{unit}}. Delete one from each gap and see what is left.
    headline: Fix one birthday, delete an empty {{unit}} from each gap, and count distinct choices; the complement is {{answer}}.
    solution: |
      Fix the first person's birthday. The other {{people - 1}} have {{days}}^{{people - 1}} equally likely outcomes.

      If no two are close, each of the {{people}} gaps round the year holds an empty {{unit}}. Delete one from
      each gap. That leaves {{days - people}} {{unit}}s, one of them the first person's, and the only rule left is that
      the birthdays differ. Putting the {{unit}}s back reverses this, so nothing is lost or counted twice.

      The others therefore take different {{unit}}s out of {{days - people - 1}}, in
      {{days - people - 1}}!/{{days - 2 * people}}! ways. Dividing by {{days}}^{{people - 1}} gives {{apart}}, and the answer is
      1 − {{apart}} = {{answer}}.
    sanity: For two people the formula gives 3/{{days}}, the same {{unit}} or the one on either side.

  - id: songs-until-repeat-likely
    title: How many before a repeat is likely
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 2
    minutes: 3
    family: birthday
    kind: count
    params:
      days: [6, 8, 10, 12, 20]
      level: [0.5, 0.6, 0.75]
    let:
      least: min(n for n in range(2, days + 2) if 1 - perm(days, n) / days^n > level)
    where: least <= 6
    question: |
      A radio station picks each song uniformly at random from a list of {{days}},
      independently of its earlier picks. What is the smallest number of picks for which
      the probability that some song is played more than once exceeds {{level:%}}?
    answer: least
    known:
      - {params: {days: 365, level: 0.5}, answer: 23}
      - {params: {days: 365, level: 0.99}, answer: 57}
    traps:
      - answer: least - 1
        name: off by one
        why: With that many picks a repeat has probability {{1 - perm(days, least - 1) / days^(least - 1):.3f}}, still short.
      - answer: days + 1
        name: certain for likely
        why: That many picks make a repeat certain. Far fewer make it likely.
    cue: A repeat could involve any two picks, while all different is one running product.
    hints:
      - Track the chance that every pick so far is new.
      - Multiply {{days - 1}}/{{days}} × {{days - 2}}/{{days}} × … until the product falls below {{1 - level:decimal}}.
    headline: Multiply the chances of a new song until they fall below {{1 - level:decimal}}, which takes {{answer}} picks.
    solution: |
      After j different songs, the next is new with probability ({{days}} − j)/{{days}}. Multiplying these,
      the chances that the first 2, 3, … picks all differ are about
      {{[round(100 * perm(days, n) / days^n) for n in range(2, least + 1)]}} per cent.

      A repeat is likelier than {{level:%}} once this drops below {{1 - level:%}}, which first happens at {{answer}} picks.
    sanity: The number grows like the square root of the list's length, which is why 365 birthdays need only 23 people for an even chance.

  - id: packs-for-one-card
    title: Waiting for one particular card
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 2
    family: none-in-n-tries
    kind: count
    params:
      days: [10, 20, 25, 40]
      level: [0.5, 0.6, 0.75, 0.9]
    let:
      need: -ln(1 - level)
      step: -ln(1 - 1/days)
      least: ceil(need / step)
    where: ceil(round(need, 4) / round(step, 5)) == least and least < 33
    question: |
      Each cereal packet holds one card from a set of {{days}}, uniformly at random and independently.
      You want one particular card. What is the fewest packets you must buy for the
      probability of getting it to exceed {{level:%}}?

      Use ln {{1 - level:decimal}} = −{{need:.4f}} and ln {{1 - 1/days:decimal}} = −{{step:.5f}}.
    answer: least
    known:
      - {params: {days: 365, level: 0.5}, answer: 253}
    traps:
      - answer: floor(level * days) + 1
        name: overlap counted twice
        why: That would do if the packets all held different cards. Duplicates waste some of them.
      - answer: least - 1
        name: off by one
        why: That falls just short of {{level:%}}. Round up.
    cue: The card could be in any packet, or several; missing it every time is a single power.
    hints:
      - Write down the chance that n packets all disappoint.
      - Set that below {{1 - level:decimal}} and take logarithms.
    headline: Solve ({{1 - 1/days:decimal}})^n < {{1 - level:decimal}} and round up to {{answer}}.
    solution: |
      All n packets miss with probability ({{1 - 1/days:decimal}})^n, and you need that below {{1 - level:decimal}}.

      Taking logarithms, n > {{need:.4f}}/{{step:.5f}} ≈ {{round(need, 4) / round(step, 5):.2f}}, so n = {{answer}}.

      This is the question of who shares *your* birthday. With one fixed target the number grows in
      proportion to the number of cards, not to its square root: with 365 days, an even chance needs 253 other people.
    sanity: Even with no duplicates you would need more than {{level * days:decimal}} packets.

  - id: gift-draw-own-name
    title: Drawing your own name
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 3
    family: derangements
    follow_up: gift-draw-mutual-pair
    kind: probability
    params:
      n: 4..9
      m: 3..5
    let:
      clear: sum((-1)^j * comb(m, j) * factorial(n - j) for j in range(m + 1))
    where: m < n and abs(clear / factorial(n) - 1/2) > 0.01
    question: |
      For a gift exchange, {{n}} colleagues put their names in a hat and each draws one
      at random, without putting it back. Of the {{n}}, {{m}} are managers. What is the
      probability that no manager draws their own name?
    answer: clear / factorial(n)
    model: |
      drawn = shuffle(range(n))
      return all(drawn[i] != i for i in range(m))
    traps:
      - answer: 1 - m/n
        name: overlap counted twice
        why: That removes a draw twice when two managers both get their own names.
      - answer: 1 - clear / factorial(n)
        name: complement forgotten
        why: That is the chance that some manager does draw their own name.
    cue: Avoiding your own name is awkward to count, but draws in which given people do get theirs are easy.
    hints:
      - How many draws give one named manager their own name? How many do so for two named managers?
      - Start from all {{n}}! draws and use inclusion–exclusion over the managers.
    headline: Inclusion–exclusion over the managers who draw themselves gives {{answer}}.
    solution: |
      If j named managers draw themselves, the other names can go in ({{n}} − j)! ways, and there are
      C({{m}}, j) ways to name them. For j = 0 to {{m}} these products are
      {{[comb(m, j) * factorial(n - j) for j in range(m + 1)]}}.

      Inclusion–exclusion adds them with alternating signs, starting with a plus, so that every draw with
      a self-match cancels out. That leaves {{clear}} of the {{factorial(n)}} draws, a probability of {{answer}}.
    sanity: If everyone were a manager this would count derangements, with a chance close to 1/e ≈ 0.368. With fewer managers it must be higher.

  - id: gift-draw-mutual-pair
    title: Two people draw each other
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 4
    family: derangements
    kind: probability
    params:
      n: 4..9
    let:
      terms: |
        [perm(n, 2*j) / (2^j * factorial(j)) * derangements(n - 2*j) for j in range(n // 2 + 1)]
      free: sum((-1)^j * terms[j] for j in range(len(terms)))
    question: |
      For a gift exchange, {{n}} colleagues put their names in a hat and each draws one
      at random, without putting it back. The whole draw is repeated until nobody has
      their own name. What is the probability that, in the final draw, there are two
      people who have each other's names?

      The number of draws in which nobody has their own name, for each group size from 2 to
      {{n}} in turn, is {{[derangements(i) for i in range(2, n + 1)]}}.
    answer: 1 - free / derangements(n)
    model: |
      drawn = shuffle(range(n))
      given(all(drawn[i] != i for i in range(n)))
      return any(drawn[drawn[i]] == i for i in range(n))
    traps:
      - answer: terms[1] / derangements(n)
        name: overlap counted twice
        why: That is the expected number of mutual pairs. A draw with two such pairs is counted twice.
      - answer: (derangements(n) - free) / factorial(n)
        name: wrong denominator
        why: The final draw is uniform over the {{derangements(n)}} draws with no self-match, not over all {{n}}! draws.
    cue: There may be one mutual pair or several, so count the draws that have none.
    hints:
      - The final draw is a uniformly random derangement. Count those in which no two people swap.
      - If j given pairs have swapped names, what must the other people form?
      - Use inclusion–exclusion over sets of disjoint pairs.
    headline: Among the {{derangements(n)}} derangements, {{free}} have no swap, which leaves {{answer}}.
    solution: |
      The final draw is uniform over the D({{n}}) = {{derangements(n)}} derangements, the draws with no self-match.
      Besides the counts given, D(0) = 1 and D(1) = 0.

      There are {{n}}!/(({{n}} − 2j)! × 2^j × j!) ways to choose j disjoint pairs. If those pairs swap, the rest
      must be deranged among themselves, in D({{n}} − 2j) ways. For j = 0, 1, … the products are {{terms}}.

      Their alternating sum, {{free}}, counts the derangements with no swap. So the probability of a swap is
      1 − {{free}}/{{derangements(n)}} = {{answer}}.
    sanity: In a large group the number of swaps is nearly Poisson with mean 1/2, so the answer tends to 1 − e^(−1/2) ≈ 0.393.

  - id: cables-exactly-right
    title: Cables plugged back blind
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 3
    family: derangements
    kind: probability
    params:
      n: 5..8
      k: 2..3
    where: 3 <= n - k <= 5
    question: |
      A technician unplugs {{n}} cables from their {{n}} ports and plugs them back in a
      uniformly random order, one to a port. What is the probability that exactly
      {{k}} of the cables are back in their original ports?
    answer: comb(n, k) * derangements(n - k) / factorial(n)
    model: |
      port = shuffle(range(n))
      return sum(port[i] == i for i in range(n)) == k
    traps:
      - answer: 1 / factorial(k)
        name: rest left unrestricted
        why: That lets the other {{n - k}} cables go anywhere, their own ports included.
      - answer: derangements(n - k) / factorial(n)
        name: choice of items forgotten
        why: That fixes which {{k}} cables are right. They can be chosen in {{comb(n, k)}} ways.
    hints:
      - Choose the cables that are right. What must be true of all the others?
      - The number of ways to misplace all of m cables is m! × (1 − 1/1! + 1/2! − … ± 1/m!).
    headline: Choose the {{k}} right cables and derange the rest, for {{answer}}.
    solution: |
      The right cables can be chosen in C({{n}}, {{k}}) = {{comb(n, k)}} ways. The other {{n - k}} must all be wrong,
      which is a derangement. By inclusion–exclusion there are
      {{n - k}}! × (1 − 1/1! + 1/2! − … ± 1/{{n - k}}!) = {{derangements(n - k)}} of those.

      Out of {{n}}! = {{factorial(n)}} orders, the probability is {{comb(n, k)}} × {{derangements(n - k)}}/{{factorial(n)}} = {{answer}}.
    sanity: The number of right cables is nearly Poisson with mean 1, which gives 1/(e × {{k}}!) ≈ {{exp(-1)/factorial(k):.3f}}.

  - id: no-idle-worker
    title: No worker left idle
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 3
    family: every-kind-appears
    kind: probability
    params:
      workers: 3..4
      jobs: 5..8
    let:
      good: sum((-1)^j * comb(workers, j) * (workers - j)^jobs for j in range(workers))
    question: |
      A scheduler sends each of {{jobs}} jobs to one of {{workers}} workers, uniformly at random
      and independently. What is the probability that every worker gets some work?
    answer: good / workers^jobs
    model: |
      return distinct(die(workers, size=jobs)) == workers
    traps:
      - answer: comb(jobs - 1, workers - 1) / comb(jobs + workers - 1, workers - 1)
        name: unequal outcomes counted equally
        why: That treats all tallies of jobs as equally likely, but even splits arise in many more ways.
      - answer: 1 - (1 - 1/workers)^jobs
        name: one item for all
        why: That is the chance that one particular worker gets some work.
    cue: Everyone being busy is hard to count directly, but leaving named workers idle is a simple power.
    hints:
      - How many assignments leave one named worker idle?
      - If you subtract that for each worker, what happens to assignments with two idle workers?
    headline: Inclusion–exclusion over the idle workers gives {{answer}}.
    solution: |
      There are {{workers}}^{{jobs}} equally likely assignments. Those that avoid j named workers number
      ({{workers}} − j)^{{jobs}}, and the workers can be named in C({{workers}}, j) ways.

      For j = 0 to {{workers - 1}} the products are {{[comb(workers, j) * (workers - j)^jobs for j in range(workers)]}}.
      Their alternating sum, {{good}}, counts the assignments with nobody idle. The probability is
      {{good}}/{{workers^jobs}} = {{answer}}.
    sanity: The union bound says it is at least 1 − {{workers}} × ({{1 - 1/workers}})^{{jobs}} ≈ {{1 - workers * (1 - 1/workers)^jobs:.3f}}.

  - id: hand-lacks-a-suit
    title: A hand with a suit missing
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 3
    minutes: 4
    family: every-kind-appears
    kind: probability
    params:
      ranks: [6, 8, 10, 13]
      hand: 6..8
    let:
      one: comb(3 * ranks, hand)
      two: comb(2 * ranks, hand)
      three: comb(ranks, hand)
    where: 6 * two > 0.035 * 4 * one
    question: |
      A deck has four suits of {{ranks}} cards each. You are dealt {{hand}} cards from the
      shuffled deck. What is the probability that your hand does not contain all
      four suits?
    answer: (4 * one - 6 * two + 4 * three) / comb(4 * ranks, hand)
    model: |
      suits = sample(range(4 * ranks), hand) % 4
      return distinct(suits) < 4
    traps:
      - answer: 4 * one / comb(4 * ranks, hand)
        name: overlap counted twice
        why: That is the expected number of missing suits. A hand that lacks two is counted twice.
      - answer: 1 - all_seen(4, hand)
        name: with replacement assumed
        why: That treats the cards' suits as independent. Each card dealt makes its own suit scarcer.
    cue: One suit or several could be missing, and the opposite event is that none is.
    hints:
      - How many hands have no spades?
      - Adding that over the four suits counts some hands more than once. Correct for pairs, then triples.
    headline: Inclusion–exclusion over the missing suits gives {{answer}}.
    solution: |
      Hands that avoid one named suit come from the other {{3 * ranks}} cards: C({{3 * ranks}}, {{hand}}) = {{one}}.
      Those that avoid two named suits number C({{2 * ranks}}, {{hand}}) = {{two}}, and three, C({{ranks}}, {{hand}}) = {{three}}.

      There are 4 suits, 6 pairs and 4 triples, so 4 × {{one}} − 6 × {{two}} + 4 × {{three}} = {{4 * one - 6 * two + 4 * three}}
      hands lack a suit. Dividing by C({{4 * ranks}}, {{hand}}) = {{comb(4 * ranks, hand)}} gives {{answer}}.

      You can instead count the hands with no suit missing, one split of the {{hand}} cards among the suits at
      a time, and subtract from the total. That is quick for a small hand, which has few splits.
    sanity: It lies between the chance of having no spades, {{one / comb(4 * ranks, hand):.3f}}, and four times that.

  - id: dice-product-multiple
    title: A product with two factors
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 3
    family: every-kind-appears
    kind: probability
    cases:
      - {a: 2, b: 3}
      - {a: 2, b: 5}
      - {a: 3, b: 5}
    params:
      sides: [6, 8, 10]
      n: 3..4
    let:
      no_a: sides - sides // a
      no_b: sides - sides // b
      neither: sides - sides // a - sides // b + sides // (a * b)
      good: sides^n - no_a^n - no_b^n + neither^n
    where: 0.035 * good < neither^n < good and abs(good / sides^n - 1/2) > 0.01
    question: |
      You roll {{n}} fair {{sides}}-sided dice, each numbered from 1, and multiply the
      numbers together. What is the probability that the product is a multiple of {{a * b}}?
    answer: good / sides^n
    model: |
      product = 1
      for face in die(sides, size=n):
          product *= face
      return product % (a * b) == 0
    traps:
      - answer: (good - neither^n) / sides^n
        name: overlap counted twice
        why: Rolls that lack both factors have been removed twice.
      - answer: 1 - good / sides^n
        name: complement forgotten
        why: That is the chance that the product is not a multiple of {{a * b}}.
    cue: Any die can supply each prime factor, but a factor is missing only if every die lacks it.
    hints:
      - The product needs a factor of {{a}} and a factor of {{b}}, not necessarily from the same die.
      - Count the rolls with no multiple of {{a}}, those with no multiple of {{b}}, and those with neither.
    headline: Remove the rolls that lack either prime and restore those that lack both, for {{answer}}.
    solution: |
      The product fails if no die shows a multiple of {{a}}, or none shows a multiple of {{b}}.
      On one die, {{no_a}} faces avoid the first, {{no_b}} avoid the second and {{neither}} avoid both.

      So {{no_a}}^{{n}} + {{no_b}}^{{n}} − {{neither}}^{{n}} = {{sides^n - good}} of the {{sides^n}} rolls fail, and the
      probability is 1 − {{sides^n - good}}/{{sides^n}} = {{answer}}.
    sanity: It cannot exceed the chance of getting the factor {{b}} alone, {{1 - (no_b/sides)^n:.3f}}.

  - id: lottery-consecutive-numbers
    title: Consecutive lottery numbers
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 3
    family: gaps-between-choices
    kind: probability
    params:
      n: [15, 20, 25, 30, 40]
      k: 4..5
    let:
      apart: comb(n - k + 1, k) / comb(n, k)
    question: |
      A lottery draws {{k}} different numbers at random from 1 to {{n}}. What is the
      probability that the numbers drawn include two that differ by exactly 1?
    answer: 1 - apart
    model: |
      drawn = sorted(sample(range(1, n + 1), k))
      return min(diff(drawn)) == 1
    known:
      - {params: {n: 49, k: 6}, answer: 0.4952}
    traps:
      - answer: k * (k - 1) / n
        name: overlap counted twice
        why: That is the expected number of consecutive pairs, which counts some draws several times.
      - answer: 1 - comb(n - k, k) / comb(n, k)
        name: off by one
        why: The {{n - k}} undrawn numbers leave {{n - k + 1}} gaps, counting both ends.
    cue: Neighbours could turn up anywhere, and more than once, so count the draws with none.
    hints:
      - Count the draws in which no two numbers are neighbours.
      - Lay out the {{n - k}} undrawn numbers as blank counters. Where can the drawn ones go?
    headline: Draws with no neighbours use different gaps between the undrawn numbers; the rest have probability {{answer}}.
    solution: |
      Lay the {{n - k}} undrawn numbers in a row. They leave {{n - k + 1}} gaps, counting the ends. A draw has no
      neighbours exactly when its {{k}} numbers sit in different gaps, which can happen in
      C({{n - k + 1}}, {{k}}) = {{comb(n - k + 1, k)}} ways.

      There are C({{n}}, {{k}}) = {{comb(n, k)}} draws, so the answer is 1 − {{comb(n - k + 1, k)}}/{{comb(n, k)}} = {{answer}}.
    sanity: With two numbers drawn the formula gives 2/{{n}}, which is {{n - 1}} neighbouring pairs out of {{comb(n, 2)}}.

  - id: gloves-in-the-dark
    title: Gloves in the dark
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 2
    minutes: 3
    family: birthday
    kind: probability
    params:
      pairs: 6..10
      k: 4..5
    let:
      odd: comb(pairs, k) * 2^k / comb(2 * pairs, k)
    question: |
      A drawer holds {{pairs}} pairs of gloves, every pair a different colour, all loose.
      You take out {{k}} gloves at random. What is the probability that you can make up
      a matching pair from them?
    answer: 1 - odd
    model: |
      colours = sample(range(2 * pairs), k) // 2
      return distinct(colours) < k
    traps:
      - answer: comb(k, 2) / (2 * pairs - 1)
        name: overlap counted twice
        why: That is the expected number of pairs. A handful with two pairs is counted twice.
      - answer: 1 - perm(pairs, k) / pairs^k
        name: with replacement assumed
        why: That draws colours independently, but taking a glove leaves only one of its colour.
    cue: One pair or two would do, and failure means simply that all the colours differ.
    hints:
      - What does a useless handful look like?
      - Choose {{k}} different colours, then the left or right glove of each.
    headline: One minus the chance of {{k}} different colours, {{answer}}.
    solution: |
      A handful with no pair has {{k}} different colours, chosen in C({{pairs}}, {{k}}) = {{comb(pairs, k)}} ways, and one
      of two gloves in each colour, in 2^{{k}} = {{2^k}} ways.

      There are C({{2 * pairs}}, {{k}}) = {{comb(2 * pairs, k)}} handfuls in all, so the answer is
      1 − {{comb(pairs, k) * 2^k}}/{{comb(2 * pairs, k)}} = {{answer}}.
    sanity: Two gloves would match with probability 1/{{2 * pairs - 1}}, and {{pairs + 1}} gloves must include a pair.

  - id: two-pair-short-deck
    title: Two pair
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 3
    family: choose-in-stages
    kind: probability
    params:
      ranks: [6, 7, 8, 9, 10, 13]
    let:
      hands: comb(ranks, 2) * 36 * 4 * (ranks - 2)
    question: |
      A deck has {{ranks}} ranks in each of four suits. You are dealt five cards from the
      shuffled deck. What is the probability of getting two cards of one rank, two of
      a second rank and one of a third?
    answer: hands / comb(4 * ranks, 5)
    model: |
      hand = sample(range(4 * ranks), 5) // 4
      return distinct(hand) == 3 and max([count(hand, card) for card in hand]) == 2
    known:
      - {params: {ranks: 13}, answer: 198/4165}
    traps:
      - answer: 2 * hands / comb(4 * ranks, 5)
        name: order counted twice
        why: Choosing a first pair and then a second counts each hand twice, since the pairs play the same role.
      - answer: comb(ranks, 2) * 36 * (4 * ranks - 4) / comb(4 * ranks, 5)
        name: rest left unrestricted
        why: That lets the fifth card match one of the pairs, which makes a full house.
    hints:
      - Choose the ranks first and the suits afterwards.
      - Is "kings and queens" a different hand from "queens and kings"?
    headline: Choose two ranks together, two suits for each, and an odd card, for {{answer}}.
    solution: |
      The two paired ranks are an unordered choice: C({{ranks}}, 2) = {{comb(ranks, 2)}}. Each pair takes two of four suits,
      in 6 ways. The last card is any of the {{4 * ranks - 8}} of another rank.

      That makes {{comb(ranks, 2)}} × 6 × 6 × {{4 * ranks - 8}} = {{hands}} hands out of
      C({{4 * ranks}}, 5) = {{comb(4 * ranks, 5)}}, a probability of {{answer}}.
    sanity: Choosing the odd card first gives the same count, {{4 * ranks}} × C({{ranks - 1}}, 2) × 36 = {{4 * ranks * comb(ranks - 1, 2) * 36}}.

  - id: route-round-a-closure
    title: One junction closed
    archetype: puzzle
    patterns: [complement, first-step]
    topic: counting
    difficulty: 2
    family: lattice-paths
    follow_up: route-round-two-closures
    kind: count
    params:
      east: 5..7
      north: 4..5
      x: 1..2
      y: 1..2
    let:
      every: comb(east + north, east)
      before: comb(x + y, x)
      after: comb(east + north - x - y, east - x)
    question: |
      A courier crosses a grid of streets from junction (0, 0) to junction ({{east}}, {{north}}).
      Each move adds 1 to one of the two coordinates. Junction ({{x}}, {{y}}) is closed.
      How many different routes can she take?
    answer: every - before * after
    known:
      - {params: {east: 5, north: 4, x: 2, y: 2}, answer: 66}
      - {params: {east: 6, north: 4, x: 1, y: 2}, answer: 147}
    traps:
      - answer: before * after
        name: complement forgotten
        why: Those are the routes that pass through the closed junction.
      - answer: every - before - after
        name: added for multiplied
        why: Any way of reaching the junction can be joined to any way of leaving it, so the two counts multiply.
    cue: Routes that avoid a point are awkward, while routes through it split neatly in two.
    hints:
      - With nothing closed, a route is just an ordering of her moves.
      - Count the routes through ({{x}}, {{y}}) in two legs.
    headline: All routes less those through the closure, {{answer}}.
    solution: |
      A route is {{east + north}} moves, of which {{east}} go along the first axis: C({{east + north}}, {{east}}) = {{every}} in all.

      There are C({{x + y}}, {{x}}) = {{before}} ways to reach the closed junction and
      C({{east + north - x - y}}, {{east - x}}) = {{after}} ways to go on from it. That leaves {{every}} − {{before}} × {{after}} = {{answer}}.
    sanity: Closing (0, 0) instead would remove 1 × {{every}} routes and leave none.

  - id: route-round-two-closures
    title: Two junctions closed
    archetype: puzzle
    patterns: [complement, first-step]
    topic: counting
    difficulty: 3
    minutes: 4
    family: lattice-paths
    kind: count
    params:
      east: 5..7
      north: 4..5
      x: 1..2
      y: 1..2
    let:
      every: comb(east + north, east)
      first: comb(x + y, x) * comb(east + north - x - y, east - x)
      second: 35 * comb(east + north - 7, east - 4)
      both: comb(x + y, x) * comb(7 - x - y, 4 - x) * comb(east + north - 7, east - 4)
    question: |
      A courier crosses a grid of streets from junction (0, 0) to junction ({{east}}, {{north}}).
      Each move adds 1 to one of the two coordinates. Junctions ({{x}}, {{y}}) and (4, 3) are
      both closed. How many different routes can she take?
    answer: every - first - second + both
    known:
      - {params: {east: 5, north: 4, x: 2, y: 2}, answer: 32}
      - {params: {east: 6, north: 4, x: 1, y: 2}, answer: 78}
    traps:
      - answer: every - first - second
        name: overlap counted twice
        why: Routes through both closed junctions have been removed twice.
      - answer: every - both
        name: both for either
        why: That removes only the routes through both junctions. Meeting either one rules a route out.
    cue: It is the forbidden routes that split into legs and are easy to count.
    hints:
      - Count the routes through each closed junction separately.
      - Can a route pass through both? Count those in three legs.
    headline: Remove the routes through each closure and restore those through both, leaving {{answer}}.
    solution: |
      There are C({{east + north}}, {{east}}) = {{every}} routes on the open grid. Multiplying the counts for each leg:

      - through ({{x}}, {{y}}): {{comb(x + y, x)}} × {{comb(east + north - x - y, east - x)}} = {{first}}
      - through (4, 3): 35 × {{comb(east + north - 7, east - 4)}} = {{second}}
      - through both: {{comb(x + y, x)}} × {{comb(7 - x - y, 4 - x)}} × {{comb(east + north - 7, east - 4)}} = {{both}}

      By inclusion–exclusion, {{every}} − {{first}} − {{second}} + {{both}} = {{answer}}.
    sanity: With only the first junction closed there are {{every - first}} routes, and a second closure can only lower that.

  - id: handball-ahead-throughout
    title: Ahead all the way
    classic: ballot problem
    archetype: puzzle
    patterns: [complement, symmetry, martingale]
    topic: counting
    difficulty: 4
    family: reflection
    kind: probability
    params:
      a: 6..11
      b: 2..5
    question: |
      A handball match ends {{a}}–{{b}} to the home side. All orders of the {{a + b}} goals are
      equally likely. What is the probability that the home side was strictly ahead
      from the first goal to the final whistle?
    answer: (a - b) / (a + b)
    model: |
      goals = shuffle(repeat([1, -1], [a, b]))
      return min(cumsum(goals)) > 0
    traps:
      - answer: a / (a + b)
        name: first step only
        why: That is the chance that the home side scored first. It could still be caught later.
      - answer: (a + 1 - b) / (a + 1)
        name: ties allowed
        why: That is the chance that the home side was never behind, which allows level scores.
    cue: Staying ahead throughout fails exactly when the scores are level at some point, and those matches pair off.
    hints:
      - Look at the matches in which the scores are level at some point after the first goal.
      - If the away side scores first, must the scores become level?
      - Swap the scorers of all the goals up to the first level score. What does that pair up?
    headline: Matches that draw level are twice those that open with an away goal, so the rest have chance {{answer}}.
    solution: |
      The home side fails exactly when the scores are level at some point after 0–0. If the away side scores
      first, which has probability {{b}}/{{a + b}}, that must happen, since the home side wins in the end.

      Take any match that draws level, and swap the scorers of all goals up to the first level score. The final
      score is unchanged, but the other side has scored first. This pairs the level matches that open with
      a home goal with those that open with an away goal, so the two kinds are equally likely.

      The answer is 1 − 2 × {{b}}/{{a + b}} = {{answer}}. This is the ballot theorem: the margin over the total.
    sanity: If the away side never scores the formula gives 1, and for a drawn match it gives 0.

  - id: kiosk-runs-out-of-change
    title: Enough change for the queue
    archetype: puzzle
    patterns: [complement, symmetry]
    topic: counting
    difficulty: 5
    family: reflection
    kind: probability
    params:
      a: 4..7
      b: 4..7
      spare: 1..2
    where: a - 1 <= b <= a + spare
    let:
      bad: comb(a + b, a + spare + 1)
    question: |
      Tickets cost \$5. In a queue of {{a + b}} people, {{a}} will pay with a \$5 note and {{b}} with
      a \$10 note; all orders are equally likely, and each buys one ticket. The till
      starts with {{"one" if spare == 1 else "two"}} \$5 {{"note" if spare == 1 else "notes"}} and nothing else. What is the probability that
      everyone who needs change can be given it straight away?
    answer: 1 - bad / comb(a + b, a)
    model: |
      queue = shuffle(repeat([1, -1], [a, b]))
      return spare + min(cumsum(queue)) >= 0
    traps:
      - answer: 1 - comb(a + b, a + spare) / comb(a + b, a)
        name: off by one
        why: That counts an empty till as a failure. The trouble comes only when the till would go to −1.
      - answer: bad / comb(a + b, a)
        name: complement forgotten
        why: That is the chance that someone is kept waiting.
    cue: The till must hold up at every moment, and the queues that break it once can be counted by a reflection.
    hints:
      - Plot the number of \$5 notes in the till as a path. Which paths are bad?
      - Take a bad path at the first moment it reaches −1, and swap every later customer's note.
      - Where does the altered path end, and how many paths end there?
    headline: Reflect each failing queue at its first failure to count them, which leaves {{answer}}.
    solution: |
      The stock of \$5 notes starts at {{spare}}, takes {{a}} steps up and {{b}} down, and ends at {{spare + a - b}}.
      There are C({{a + b}}, {{a}}) = {{comb(a + b, a)}} such paths, and the bad ones touch −1.

      Reflect a bad path in the level −1 from its first touch onwards. It now ends at −{{2 + spare + a - b}}, so it has
      {{a + spare + 1}} steps down. Every path to that end must cross −1, so the reflection can be undone, and the bad paths
      number C({{a + b}}, {{a + spare + 1}}) = {{bad}}.

      The probability is 1 − {{bad}}/{{comb(a + b, a)}} = {{answer}}.
    sanity: With an empty till and n customers of each kind, the same argument gives the Catalan result 1/(n + 1).

  - id: playlist-no-artist-twice
    title: No artist twice in a row
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 4
    family: derangements
    kind: probability
    params:
      pairs: 3..4
      singles: 2..5
    let:
      n: 2 * pairs + singles
      terms: |
        [comb(pairs, j) * 2^j / perm(n, j) for j in range(pairs + 1)]
    question: |
      A playlist has {{n}} different songs: two each by {{pairs}} artists, and one each by
      {{singles}} other artists. It is played through once, in a uniformly random order. What is
      the probability that no two consecutive songs are by the same artist?
    answer: sum((-1)^j * terms[j] for j in range(pairs + 1))
    model: |
      artists = shuffle(join(repeat(range(pairs), [2] * pairs), range(pairs, pairs + singles)))
      return min(abs(diff(artists))) > 0
    traps:
      - answer: 1 - 2 * pairs / n
        name: overlap counted twice
        why: That removes an order twice when two artists each have their songs together.
      - answer: sum((-1)^j * comb(pairs, j) / perm(n, j) for j in range(pairs + 1))
        name: order ignored
        why: An artist's two songs can sit together in either order, which doubles the count for each artist.
    cue: Keeping songs apart is hard to count, but forcing them together just glues them into a block.
    hints:
      - What is the chance that one named artist's songs are next to each other?
      - Glue the songs of j named artists into blocks, and count the orders.
      - Combine these by inclusion–exclusion.
    headline: Glue pairs into blocks and use inclusion–exclusion, for {{answer}}.
    solution: |
      Suppose j named artists each have their songs together. Gluing each pair into a block leaves {{n}} − j
      things to order, and each block has 2 inner orders. The chance is 2^j × ({{n}} − j)!/{{n}}!.

      Multiplying by the C({{pairs}}, j) choices of artists gives, for j = 0 to {{pairs}}: {{terms}}.

      Inclusion–exclusion adds these with alternating signs, starting with a plus, and gives {{answer}}.
    sanity: Treating the artists as independent gives ({{1 - 2/n}})^{{pairs}} ≈ {{(1 - 2/n)^pairs:.3f}}, a little low, since one pair kept apart helps to separate the others.

  - id: lockers-follow-the-badge
    title: Follow the badges
    classic: 100 prisoners problem
    archetype: puzzle
    patterns: [complement]
    topic: counting
    difficulty: 5
    family: permutation-cycles
    kind: probability
    params:
      n: 6..10
      k: 3..7
    where: n <= 2 * k and k <= n - 2 and k / n < 0.72
    let:
      long: harmonic(n) - harmonic(k)
    question: |
      The badges of players 1 to {{n}} are put in lockers 1 to {{n}}, one to a locker, in a
      uniformly random order. Each player, alone, may open up to {{k}} lockers, and
      leaves everything as it was. Each first opens the locker with her own number,
      then the locker with the number of the badge just found, and so on. What is the
      probability that every player finds her own badge?
    answer: 1 - long
    model: |
      badge = shuffle(range(n))
      for player in range(n):
          found = badge[player]
          for opened in range(k - 1):
              if found != player:
                  found = badge[found]
          if found != player:
              return False
      return True
    traps:
      - answer: (k / n)^n
        name: assumed independence
        why: Each player does succeed with chance {{k/n}}, but players on the same cycle succeed or fail together.
      - answer: k / n
        name: one item for all
        why: That is the chance that one particular player succeeds.
    cue: All succeed unless one thing goes wrong, a long loop, and the ways for that to happen cannot overlap.
    hints:
      - Each player walks round a cycle of the permutation. When does she meet her own badge?
      - Count the permutations with a cycle of length exactly L, where L is more than half of {{n}}.
      - Can there be two such cycles?
    headline: They fail only if a cycle is longer than {{k}}, and each such length L has chance 1/L, which leaves {{answer}}.
    solution: |
      A player follows her cycle of the permutation, and finds her badge in its last locker. So all
      succeed exactly when no cycle is longer than {{k}}.

      For a cycle of length L, choose its members in C({{n}}, L) ways, arrange them in a loop in (L − 1)! ways, and
      arrange the rest in ({{n}} − L)! ways. The product is {{n}}!/L. There is room for only one cycle longer than {{k}},
      so nothing is counted twice, and such a cycle has probability 1/L.

      Adding 1/L for L = {{k + 1}} to {{n}} gives {{long}}, so the answer is 1 − {{long}} = {{answer}}.
    sanity: The team cannot do better than one player's {{k/n}}. With half the lockers allowed and very many players, the chance tends to 1 − ln 2 ≈ 0.307.

  - id: which-counting-formula
    title: Order and replacement
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 1
    family: choose-in-stages
    kind: choice
    minutes: 1
    cases:
      - {which: 1, task: "give each of 4 named services one of N regions, where services may share a region"}
      - {which: 2, task: "give each of 4 named services one of N regions, where no two may share a region"}
      - {which: 3, task: "pick 4 different regions out of N to shut down together"}
      - {which: 4, task: "spread 4 identical servers over N regions, where a region may take any number"}
    question: |
      You need to {{task}}. In how many ways can it be done?
    options:
      - text: N × N × N × N
        right: which == 1
        name: wrong counting formula
        why: This counts choices in which order matters and repeats are allowed.
      - text: N(N − 1)(N − 2)(N − 3)
        right: which == 2
        name: wrong counting formula
        why: This counts choices in which order matters and repeats are forbidden.
      - text: C(N, 4)
        right: which == 3
        name: wrong counting formula
        why: This counts choices in which order does not matter and repeats are forbidden.
      - text: C(N + 3, 4)
        right: which == 4
        name: wrong counting formula
        why: This counts choices in which order does not matter and repeats are allowed.
    hints:
      - Can a region be used twice? Does swapping two of the four choices give a different outcome?
    headline: Here order {{"matters" if which < 3 else "does not matter"}} and repeats are {{"allowed" if which in [1, 4] else "forbidden"}}.
    solution: |
      Two questions pick the formula: does order matter, and may a choice repeat? Named things make
      order matter; identical things, or a plain set, do not.

      | | Repeats | No repeats |
      | --- | --- | --- |
      | Ordered | N⁴ | N(N − 1)(N − 2)(N − 3) |
      | Unordered | C(N + 3, 4) | C(N, 4) |

      Multiplying counts does not need the steps to be independent. It needs only the *number* of options
      at each step to be the same whatever came before.
    sanity: Try N = 4. The four formulas give 256, 24, 1 and 35, which are easy to tell apart.

  - id: release-checks-union-bound
    title: Checks that may fail together
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 2
    family: add-then-remove-overlap
    kind: choice
    minutes: 1.5
    params:
      n: [4, 5, 6]
      p: [0.05, 0.1]
    question: |
      A release runs {{n}} checks, and each fails with probability {{p:%}}. You know nothing
      about how the failures are related. What can you say about the probability that
      one or more of the checks fail?
    options:
      - text: It can be anything from {{p:%}} to {{n * p:%}}.
        right: true
        why: The low end is when all fail together, and the high end when no two ever do.
      - text: It can be anything from {{p:%}} to about {{1 - (1 - p)^n:.1%}}.
        name: independence as worst case
        why: Independence is not the worst case. Failures that never coincide cover more ground.
      - text: It is about {{1 - (1 - p)^n:.1%}}, however they are related.
        name: assumed independence
        why: That multiplies the chances of passing, which needs independence.
      - text: It can be anything from 0% to {{n * p:%}}.
        name: lower bound missed
        why: The event contains the failure of the first check, so it has at least that probability.
    hints:
      - Picture {{n}} regions of equal area. How little and how much can they cover?
    headline: A union is at least its largest part and at most the sum of its parts, so {{p:%}} to {{n * p:%}}.
    solution: |
      The union contains each single failure, so its probability is at least {{p:%}}. That is reached when
      the checks always fail together.

      Adding the {{n}} probabilities counts every overlap more than once, so the union is at most {{n * p:%}}.
      This is the union bound. It needs no independence, and is reached when the failures are mutually exclusive.
    sanity: The independent case, about {{1 - (1 - p)^n:.1%}}, lies strictly between the two ends.

  - id: explain-probability-axioms
    title: From the axioms to the union bound
    archetype: puzzle
    patterns: []
    topic: counting
    difficulty: 2
    family: add-then-remove-overlap
    kind: explain
    minutes: 3
    question: |
      Using two dice as your example, say what a sample space and an event are, and state
      the axioms of probability. Then show from them that P(A or B) ≤ P(A) + P(B), and say
      when "favourable over total" is a valid way to find a probability.
    points:
      - The sample space lists every outcome, such as the 36 ordered rolls, and an event is a subset of it.
      - Probabilities are non-negative, and the whole space has probability 1.
      - Probabilities add over disjoint events, countably many if need be.
      - A or B splits into A and the part of B outside A, and that part is no likelier than B.
      - Counting works only for equally likely outcomes, which the 11 totals are not.
    hints:
      - There are three axioms, and only one lets you add.
      - Rewrite "A or B" as two pieces that cannot both happen.
    headline: Events are sets of outcomes; probability is non-negative, totals 1 and adds over disjoint sets, and the rest follows.
    solution: |
      The sample space is the set of all outcomes: for two dice, the 36 ordered pairs. An event is a
      subset, such as the six pairs that total 7.

      Kolmogorov's axioms say that P(A) ≥ 0, that the whole space has probability 1, and that the probability
      of a union of countably many disjoint events is the sum of their probabilities.

      "A or B" is the disjoint union of A and "B but not A". Also B is the disjoint union of "B but not A" and
      "A and B". So P(A or B) = P(A) + P(B) − P(A and B), and the last term is not negative. That is the union
      bound, and it assumes nothing about independence.

      If finitely many outcomes are equally likely, additivity makes each probability a count over the total.
      That holds for the 36 ordered rolls but not for the 11 totals: a 7 has probability 6/36, not 1/11.
    sanity: Taking B to be "not A" gives the complement rule, P(not A) = 1 − P(A).
