set: core
problems:
  - id: share-of-parcels-flagged
    title: How often the scanner flags
    archetype: puzzle
    patterns: [first-step]
    topic: bayes
    difficulty: 1
    family: total-probability
    kind: probability
    params:
      prior: [0.05, 0.1, 0.2]
      hit: [0.6, 0.8, 0.9]
      false_alarm: [0.1, 0.2]
    where: prior * false_alarm > 0.04 * (prior * hit + false_alarm)
    question: |
      At a customs post, {{prior:%}} of parcels hold undeclared goods. A scanner flags {{hit:%}} of those
      parcels and {{false_alarm:%}} of the others. What is the probability that a random parcel
      is flagged?
    answer: prior * hit + (1 - prior) * false_alarm
    model: |
      undeclared = flip(prior)
      return flip(hit if undeclared else false_alarm)
    known:
      - {params: {prior: 0.01, hit: 0.99, false_alarm: 0.05}, answer: 297/5000}
      - {params: {prior: 0.2, hit: 0.6, false_alarm: 0.05}, answer: 4/25}
    traps:
      - answer: prior * hit
        name: false alarms left out
        why: That counts only the correct flags. Honest parcels are flagged too.
      - answer: prior * hit + false_alarm
        name: wrong denominator
        why: The {{false_alarm:%}} applies only to the {{1 - prior:%}} of parcels that are honest.
    cue: The rate is given separately for two kinds of parcel, so first split on the kind.
    hints:
      - A flag can come about in two ways.
      - Weight each flagging rate by the share of parcels it applies to.
    headline: Correct flags plus false alarms, {{answer:decimal}}.
    solution: |
      Correct flags make up {{prior}} × {{hit}} = {{prior * hit:decimal}} of all parcels, and false alarms
      {{1 - prior:decimal}} × {{false_alarm}} = {{(1 - prior) * false_alarm:decimal}}.

      The two cannot both happen, so they add to {{answer:decimal}}. This total is the *evidence*, the denominator
      in Bayes' rule.
    sanity: It is a weighted average of {{false_alarm}} and {{hit}}, and is nearer the first because most parcels are honest.

  - id: spam-given-a-word
    title: One suspicious word
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 1
    minutes: 1.5
    family: base-rates
    kind: probability
    params:
      prior: [0.1, 0.2, 0.3]
      hit: [0.3, 0.5, 0.6]
      other: [0.02, 0.05, 0.1]
    let:
      spam: 1000 * prior * hit
      real: 1000 * (1 - prior) * other
    where: spam != real and abs(spam / (spam + real) - hit) > 0.03
    question: |
      Spam makes up {{prior:%}} of your mail. The word "prize" appears in {{hit:%}} of spam messages
      and {{other:%}} of the others. A random message contains the word. What is the
      probability that it is spam?
    answer: spam / (spam + real)
    model: |
      is_spam = flip(prior)
      given(flip(hit if is_spam else other))
      return is_spam
    known:
      - {params: {prior: 0.2, hit: 0.6, other: 0.05}, answer: 3/4}
    traps:
      - answer: hit
        name: conditional reversed
        why: That is the chance of the word given spam, not of spam given the word.
      - answer: hit / (hit + other)
        name: base rate ignored
        why: That would be right if half of all mail were spam.
    cue: You know how often each kind of message shows the clue, and are asked to go from clue to kind.
    hints:
      - Imagine 1,000 messages. How many are spam?
      - How many of each kind contain the word?
    headline: In 1,000 messages, {{spam}} of the {{spam + real}} with the word are spam, so {{answer}}.
    solution: |
      Take 1,000 typical messages. Of the {{1000 * prior}} that are spam, {{spam}} contain the word. Of the
      {{1000 * (1 - prior)}} others, {{real}} do.

      Your message is one of those {{spam + real}}, so it is spam with probability {{spam}}/{{spam + real}} = {{answer}}.
    sanity: The word is commoner in spam than elsewhere, so the answer must be above the prior of {{prior}}.

  - id: odds-after-a-positive
    title: Updating the odds
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 1
    minutes: 1.5
    family: odds-form
    kind: number
    params:
      prior: [0.1, 0.2, 0.25]
      sensitivity: [0.6, 0.8, 0.9]
      specificity: [0.8, 0.9, 0.95]
    let:
      odds: prior / (1 - prior)
      ratio: sensitivity / (1 - specificity)
    question: |
      At a drilling site the probability of oil is {{prior}}. A seismic test is positive at {{sensitivity:%}} of
      sites with oil, and negative at {{specificity:%}} of sites without. Here it is positive. What
      are the odds on oil now? Give the single number P(oil)/P(no oil).
    answer: odds * ratio
    report: ratio
    model: |
      oil = flip(prior)
      given(flip(sensitivity) if oil else not flip(specificity))
      return oil, not oil
    known:
      - {params: {prior: 0.01, sensitivity: 0.99, specificity: 0.95}, answer: 1/5}
      - {params: {prior: 0.5, sensitivity: 0.99, specificity: 0.95}, answer: 99/5}
    traps:
      - answer: ratio
        name: base rate ignored
        why: That is the likelihood ratio. It still has to multiply the prior odds.
      - answer: odds * ratio / (1 + odds * ratio)
        name: probability for odds
        why: That is the probability of oil. The odds divide it by the probability of none.
      - answer: prior * ratio
        name: probability for odds
        why: The likelihood ratio multiplies the prior odds, {{odds}}, not the prior probability.
    cue: A prior belief meets a test result whose error rates are known.
    hints:
      - What were the odds before the test?
      - How many times likelier is a positive result with oil than without?
    headline: Prior odds of {{odds}} times a likelihood ratio of {{ratio}} give {{answer}}.
    solution: |
      The prior odds are {{prior}}/{{1 - prior:decimal}} = {{odds}}.

      A positive result has probability {{sensitivity}} with oil and 1 − {{specificity}} = {{1 - specificity:decimal}} without, a likelihood
      ratio of {{ratio}}.

      In odds form, Bayes' rule is one multiplication: {{odds}} × {{ratio}} = {{answer}}.
    sanity: A test that was positive equally often at both kinds of site would have a ratio of 1, and leave the odds at {{odds}}.

  - id: screening-positive
    title: A positive screening test
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 2
    family: base-rates
    follow_up: screening-positive-twice
    kind: probability
    params:
      prevalence: [0.01, 0.02, 0.05]
      sensitivity: [0.8, 0.9, 0.99]
      specificity: [0.9, 0.95]
    let:
      caught: 10000 * prevalence * sensitivity
      alarms: 10000 * (1 - prevalence) * (1 - specificity)
    question: |
      A condition affects {{prevalence:%}} of a population. A test for it has {{sensitivity:%}} sensitivity (it is
      positive for that share of those affected) and {{specificity:%}} specificity (it is negative for
      that share of the rest). A randomly chosen person tests positive. What is the
      probability that they have the condition?
    answer: caught / (caught + alarms)
    model: |
      ill = flip(prevalence)
      given(flip(sensitivity) if ill else not flip(specificity))
      return ill
    known:
      - {params: {prevalence: 0.01, sensitivity: 0.99, specificity: 0.95}, answer: 1/6}
      - {params: {prevalence: 0.1, sensitivity: 0.99, specificity: 0.95}, answer: 11/16}
      - {params: {prevalence: 0.0015, sensitivity: 1, specificity: 0.99}, answer: 300/2297}
    traps:
      - answer: sensitivity
        name: conditional reversed
        why: That is P(positive | ill), not P(ill | positive).
      - answer: sensitivity / (sensitivity + 1 - specificity)
        name: base rate ignored
        why: That would be right if half of the population had the condition.
      - answer: caught / alarms
        name: odds for probability
        why: That is the odds. Divide by all the positives, true ones included.
    cue: The test's rates run from condition to result, and the question runs from result to condition.
    hints:
      - Imagine testing 10,000 people. How many have the condition?
      - Count the true positives and the false positives.
    headline: In 10,000 people there are {{caught}} true positives and {{alarms}} false ones, so {{answer}}.
    solution: |
      Of 10,000 people, {{10000 * prevalence}} have the condition, and {{caught}} of them test positive.
      Of the other {{10000 * (1 - prevalence):,}}, {{1 - specificity:%}} test positive too, which is {{alarms}}.

      So a positive result is true with probability {{caught}}/({{caught}} + {{alarms}}) = {{answer}}.
    sanity: The healthy group is {{(1 - prevalence) / prevalence}} times as large, so even its small error rate produces a large share of the positives.

  - id: screening-positive-twice
    title: A second positive
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 3
    family: odds-form
    kind: probability
    params:
      prevalence: [0.01, 0.02, 0.05]
      sensitivity: [0.8, 0.9, 0.99]
      specificity: [0.9, 0.95]
      hit: [0.6, 0.8]
      false_alarm: [0.1, 0.2]
    let:
      first: prevalence / (1 - prevalence) * sensitivity / (1 - specificity)
      second: first * hit / false_alarm
    question: |
      A condition affects {{prevalence:%}} of a population. A screen is positive for {{sensitivity:%}} of those
      affected and {{1 - specificity:%}} of the rest. A second test is positive for {{hit:%}} of those affected
      and {{false_alarm:%}} of the rest. The two results are independent given a person's true state.
      A randomly chosen person is positive on both. What is the probability that they have
      the condition?
    answer: second / (1 + second)
    model: |
      ill = flip(prevalence)
      given(flip(sensitivity) if ill else not flip(specificity))
      given(flip(hit if ill else false_alarm))
      return ill
    known:
      - params: {prevalence: 0.01, sensitivity: 0.99, specificity: 0.95, hit: 1, false_alarm: 0.04}
        answer: 5/6
      - params: {prevalence: 0.0015, sensitivity: 1, specificity: 0.99, hit: 0.98, false_alarm: 0.03}
        answer: 9800/11797
      - params: {prevalence: 0.0015, sensitivity: 1, specificity: 0.99, hit: 1, false_alarm: 0.01}
        answer: 30000/31997
    traps:
      - answer: prevalence * hit / (prevalence * hit + (1 - prevalence) * false_alarm)
        name: prior not updated
        why: That uses the second test alone. Its prior should be the posterior from the first.
      - answer: 1 - (1 - specificity) * false_alarm
        name: base rate ignored
        why: That is the chance that a healthy person avoids two positives, not the chance of illness given them.
    cue: Two pieces of evidence arrive in turn about the same hidden state.
    hints:
      - The posterior after the first test is the prior for the second.
      - Work in odds, where each result multiplies by its likelihood ratio.
    headline: Multiply the prior odds by both likelihood ratios and convert back, for {{answer}}.
    solution: |
      The prior odds are {{prevalence / (1 - prevalence)}}. The screen multiplies them by
      {{sensitivity}}/{{1 - specificity:decimal}} = {{sensitivity / (1 - specificity):decimal}}, giving {{first}}.

      Because the results are independent given the true state, the second test multiplies them by its own ratio,
      {{hit}}/{{false_alarm}} = {{hit / false_alarm}}, giving {{second}}.

      Odds of x mean a probability of x/(1 + x), here {{answer}}.
    sanity: The screen alone gives {{first / (1 + first):.3f}}. If the second test merely repeated the screen's mistakes, it would add nothing to that.

  - id: false-alarm-budget
    title: How few false alarms are needed
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 3
    family: base-rates
    kind: probability
    params:
      one_in: [20, 50, 100]
      hit: [0.6, 0.8, 0.9]
      target: [0.5, 0.6, 0.75, 0.8]
    let:
      needed: target / (1 - target)
    question: |
      One card payment in {{one_in}} is fraudulent, and a detector flags {{hit:%}} of those. It also
      flags each honest payment with probability f. The review team wants {{target:%}} or more of
      all flagged payments to be fraudulent. What is the largest f that meets this goal?
    answer: hit / (one_in - 1) / needed
    known:
      - {params: {one_in: 100, hit: 0.99, target: 1/6}, answer: 1/20}
      - {params: {one_in: 5, hit: 0.6, target: 0.75}, answer: 1/20}
    traps:
      - answer: 1 - target
        name: conditional reversed
        why: That is the share of flags that may be honest, not the share of honest payments that may be flagged.
      - answer: hit / needed
        name: base rate ignored
        why: That would do if fraudulent and honest payments were equally common.
    cue: The goal is a chance of fraud given a flag, while the unknown is a chance of a flag given honesty.
    hints:
      - Write the goal as odds of fraud among flagged payments.
      - Posterior odds are prior odds times the ratio of the two flagging rates.
    headline: Odds of 1 to {{one_in - 1}} must become {{needed:decimal}} to 1, which allows a false-alarm rate of {{answer}}.
    solution: |
      A share of {{target:%}} means odds of {{needed:decimal}} to 1 among the flags. The prior odds are 1 to {{one_in - 1}}, so a flag must have
      a likelihood ratio of at least {{needed:decimal}} × {{one_in - 1}} = {{needed * (one_in - 1):decimal}}.

      That ratio is {{hit}}/f, where f is the false-alarm rate. So f can be at most
      {{hit}}/{{needed * (one_in - 1):decimal}} = {{answer}}.
    sanity: For half the flags to be right, false alarms must be about as rare as fraud itself. Rarer fraud needs a proportionally lower rate.

  - id: two-headed-coin-in-a-bag
    title: Is it the two-headed coin?
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 2
    family: which-source
    follow_up: two-headed-coin-next-toss
    kind: probability
    params:
      coins: [5, 10, 20, 50]
      tosses: 3..5
    where: 2^tosses <= 4 * coins
    question: |
      A bag holds {{coins}} coins. One has heads on both sides and the rest are fair. You pick one
      at random and, without examining it, toss it {{tosses}} times. It lands heads every time.
      What is the probability that it is the two-headed coin?
    answer: 2^tosses / (2^tosses + coins - 1)
    model: |
      trick = die(coins) == 1
      given(all(flip(1 if trick else 1/2, size=tosses)))
      return trick
    traps:
      - answer: 1 - 1 / 2^tosses
        name: base rate ignored
        why: That is the chance that a fair coin would show a tail. It ignores how many fair coins there are.
      - answer: 1 / coins
        name: evidence ignored
        why: That is the chance before any toss.
    cue: You see the tosses and are asked which hidden coin produced them.
    hints:
      - How likely is this run under each kind of coin?
      - Start from odds of 1 to {{coins - 1}}. What does each head do to them?
    headline: Each head doubles the odds of 1 to {{coins - 1}}, so the chance is {{answer}}.
    solution: |
      The prior odds on the two-headed coin are 1 to {{coins - 1}}. It gives this run for certain, and a fair coin
      gives it with probability 1/{{2^tosses}}.

      So the odds become {{2^tosses}} to {{coins - 1}}, a probability of {{2^tosses}}/({{2^tosses}} + {{coins - 1}}) = {{answer}}.
    sanity: With no tosses the formula gives 1/{{coins}}, and a long run of heads takes it towards 1.

  - id: two-headed-coin-next-toss
    title: The next two tosses of a suspect coin
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 3
    family: shared-hidden-cause
    kind: probability
    params:
      coins: [5, 10, 20, 50]
      tosses: 3..5
    where: 2^tosses <= 4 * coins
    let:
      post: 2^tosses / (2^tosses + coins - 1)
    question: |
      A bag holds {{coins}} coins. One has heads on both sides and the rest are fair. You pick one
      at random and, without examining it, toss it {{tosses}} times. It lands heads every time.
      What is the probability that the next two tosses of this coin are both heads?
    answer: post + (1 - post) / 4
    model: |
      heads = 1 if die(coins) == 1 else 1/2
      given(all(flip(heads, size=tosses)))
      return flip(heads) and flip(heads)
    traps:
      - answer: ((1 + post) / 2)^2
        name: assumed independence
        why: That squares the chance of one more head, but the first of them would make the trick coin likelier still.
      - answer: 1 / coins + (1 - 1 / coins) / 4
        name: prior not updated
        why: That weights the coins as they were before the run of heads.
    cue: The tosses so far are evidence about which coin will make the next ones.
    hints:
      - First find the chance that you hold the two-headed coin.
      - Find the chance of two heads for each kind of coin, and only then average.
    headline: Average 1 and 1/4 with the updated weights, for {{answer}}.
    solution: |
      Each head doubles the odds on the two-headed coin, from 1 to {{coins - 1}} up to {{2^tosses}} to {{coins - 1}}. So you hold it
      with probability {{post}}.

      That coin gives two more heads for certain, and a fair one with probability 1/4. The answer is
      {{post}} + {{1 - post}} × 1/4 = {{answer}}.
    sanity: It lies between 1/4 and 1, and above {{((1 + post) / 2)^2:.3f}}, the square of the chance of a single head.

  - id: search-came-up-empty
    title: The search that found nothing
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 2
    family: absence-of-evidence
    kind: probability
    params:
      prior: [0.6, 0.75, 0.8, 0.9]
      find: [0.4, 0.5, 0.6]
      n: 2..3
    let:
      missed: prior * (1 - find)^n
    question: |
      A lost drone is in the wood with probability {{prior}}, and otherwise in the lake. If it is
      in the wood, each sweep of the wood finds it with probability {{find}}, independently.
      You sweep the wood {{"twice" if n == 2 else "three times"}} and find nothing. What is the probability that it is
      in the wood?
    answer: missed / (missed + 1 - prior)
    model: |
      in_wood = flip(prior)
      for sweep in range(n):
          given(not (in_wood and flip(find)))
      return in_wood
    traps:
      - answer: missed
        name: joint for conditional
        why: That is the chance that it is there and is missed. Divide by the chance of finding nothing.
      - answer: prior
        name: evidence ignored
        why: Finding nothing is evidence, since it is likelier if the drone is in the lake.
    cue: A failure to find something is itself an observation, likelier under one hypothesis than the other.
    hints:
      - There are two ways to come back empty-handed.
      - If the drone is in the lake, how likely is it that the sweeps find nothing?
    headline: Shrink the wood's weight by the chance of missing every time, and rescale, for {{answer}}.
    solution: |
      The drone is in the wood and missed every time with probability
      {{prior}} × {{1 - find:decimal}}^{{n}} = {{missed:decimal}}.
      It is in the lake, where the sweeps are sure to fail, with probability {{1 - prior:decimal}}.

      Only these two cases remain, so the answer is {{missed:decimal}}/({{missed:decimal}} + {{1 - prior:decimal}}) = {{answer}}.
    sanity: Perfect sweeps would take it to 0, and useless ones would leave it at {{prior}}.

  - id: monty-hall-many-doors
    title: Monty Hall with more doors
    archetype: puzzle
    patterns: [bayes, symmetry]
    topic: bayes
    difficulty: 2
    family: host-protocol
    follow_up: monty-hall-stand-in-host
    kind: probability
    params:
      doors: 4..7
      opened: 1..4
    where: opened <= doors - 2 and doors - opened < 6
    let:
      others: doors - 1 - opened
    question: |
      A prize is equally likely to be behind any of {{doors}} doors, and you pick one. The host,
      who knows where it is, always opens {{opened}} of the other doors, chosen at random from the
      empty ones. You then switch to {{"the only other closed door" if others == 1 else "one of the other closed doors, at random"}}. What is the
      probability that you win?
    answer: (doors - 1) / doors / others
    model: |
      prize = randint(0, doors - 1)
      to_open = opened
      shut = [1] * doors
      for door in shuffle(range(1, doors)):
          if door != prize and to_open > 0:
              shut[door] = 0
              to_open -= 1
      return choice(range(1, doors), weights=shut[1:]) == prize
    known:
      - {params: {doors: 3, opened: 1}, answer: 2/3}
      - {params: {doors: 1000, opened: 998}, answer: 999/1000}
    traps:
      - answer: 1 / (doors - opened)
        name: protocol ignored
        why: The closed doors are not alike. The host could never open yours, so its staying shut says nothing.
      - answer: 1 / doors
        name: evidence ignored
        why: That is the chance of winning if you stay.
    cue: The host's choice of doors depends on where the prize is.
    hints:
      - The host can always find enough empty doors. Does his doing so tell you anything about your own?
      - The rest of the probability is shared by the other doors that are still shut.
    headline: Your door keeps 1/{{doors}}, and the rest goes to the other closed {{"door" if others == 1 else "doors"}}, so switching wins {{answer}}.
    solution: |
      The host opens empty doors whether or not your pick is right, and treats the other doors alike. So your door
      still has probability 1/{{doors}}.

      With probability {{doors - 1}}/{{doors}} the prize is elsewhere, and then it must be behind
      {{"the one door" if others == 1 else "one of the doors"}} he left shut. Switching wins with probability
      ({{doors - 1}}/{{doors}}) ÷ {{others}} = {{answer}}.
    sanity: If he opened no doors, switching would give 1/{{doors}}. With three doors and one opened, the formula gives the familiar 2/3.

  - id: monty-hall-stand-in-host
    title: A host who may not know
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 4
    family: host-protocol
    kind: probability
    params:
      doors: 4..7
      opened: 1..4
      knows: [1/3, 1/2, 2/3]
    where: doors - 3 <= opened <= doors - 2 and opened > 1
    let:
      others: doors - 1 - opened
      clear: knows + (1 - knows) * others / (doors - 1)
      away: (doors - 1) * clear
    question: |
      A prize is equally likely to be behind any of {{doors}} doors, and you pick one. The host
      always opens {{opened}} of the other doors. With probability {{knows}}, independently of where the
      prize is, he has been briefed on its place and chooses at random among the empty ones.
      Otherwise he chooses at random and may reveal the prize. You cannot tell whether he was briefed.

      The doors he opens are all empty. What is the probability that the prize is behind
      the door you picked?
    answer: 1 / (1 + away)
    model: |
      prize = randint(0, doors - 1)
      briefed = flip(knows)
      to_open = opened
      for door in shuffle(range(1, doors)):
          if to_open > 0 and not (briefed and door == prize):
              given(door != prize)
              to_open -= 1
      return prize == 0
    traps:
      - answer: knows / doors + (1 - knows) / (doors - opened)
        name: prior not updated
        why: That averages over the two hosts with their prior weights. Empty doors make the briefed host likelier.
      - answer: 1 / doors
        name: protocol ignored
        why: That holds only for a host who always knows.
      - answer: 1 / (doors - opened)
        name: protocol ignored
        why: That holds only for a host who always guesses.
    cue: What the open doors mean depends on how they were chosen, and that is itself uncertain.
    hints:
      - If your door is right, how likely is it that he opens only empty doors?
      - If your door is wrong, find the same chance for each kind of host, and average.
    headline: Empty doors are certain if you are right and have chance {{clear}} if you are wrong, which gives {{answer}}.
    solution: |
      If your door hides the prize, either host opens only empty doors.

      If it does not, a briefed host still does. A guessing host does so when the prize is among the doors he
      leaves, {{others}} out of {{doors - 1}}. Together that is {{knows}} + {{1 - knows}} × {{others}}/{{doors - 1}} = {{clear}}.

      The odds against your door go from {{doors - 1}} to {{doors - 1}} × {{clear}} = {{away}}. Its probability is
      1/(1 + {{away}}) = {{answer}}.
    sanity: It lies between 1/{{doors}}, for a host who always knows, and 1/{{doors - opened}}, for one who always guesses.

  - id: monty-hall-favourite-door
    title: A host with a favourite door
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 3
    family: host-protocol
    kind: probability
    params:
      lean: [2/3, 3/4, 4/5, 9/10]
      shown: [2, 3]
    let:
      free: lean if shown == 3 else 1 - lean
    question: |
      A prize is equally likely to be behind door 1, 2 or 3, and you pick door 1. The host
      knows where it is and always opens an empty door other than yours. When he has a choice,
      he opens door 3 with probability {{lean}}. Today he opens door {{shown}}. What is the
      probability that the prize is behind door 1?
    answer: free / (1 + free)
    model: |
      prize = die(3)
      if prize == 1:
          door = 3 if flip(lean) else 2
      else:
          door = 5 - prize
      given(door == shown)
      return prize == 1
    known:
      - {params: {lean: 1/2, shown: 3}, answer: 1/3}
    traps:
      - answer: 1/3
        name: protocol ignored
        why: That is the average over both doors he might open. With an uneven host, which one he opens matters.
      - answer: 1/2
        name: likelihoods taken as equal
        why: He is not equally likely to open door {{shown}} in the two remaining cases.
    cue: You are told the rule by which the host chose what to reveal.
    hints:
      - For each place the prize could be, how likely is he to open door {{shown}}?
      - The priors are equal, so the posteriors are in the ratio of those likelihoods.
    headline: The likelihoods are {{free}} for your door and 1 for the other, so yours has chance {{answer}}.
    solution: |
      If the prize is behind door 1 he has a choice, and opens door {{shown}} with probability {{free}}. If it is behind
      door {{5 - shown}} he is forced to open door {{shown}}. If it is behind door {{shown}} he never opens it.

      The priors are equal, so door 1 has probability ({{free}})/({{free}} + 1) = {{answer}}.
    sanity: An even-handed host gives 1/3. No preference can take it above 1/2, so switching never hurts.

  - id: witnesses-name-one-colour
    title: Two witnesses agree
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 3
    family: which-source
    kind: probability
    params:
      n: [4, 5, 6, 10]
      p: [1/2, 2/3, 3/5]
      q: [1/3, 2/5, 1/2]
    let:
      wrong: (1 - p) * (1 - q) / (n - 1)
    question: |
      A getaway car is equally likely to be any of {{n}} colours. One witness names the right
      colour with probability {{p}}, and another with probability {{q}}. A witness who is wrong
      names one of the other colours uniformly at random. Given the true colour, their reports
      are independent. Both say green. What is the probability that the car was green?
    answer: p * q / (p * q + wrong)
    model: |
      colour = randint(0, n - 1)
      first = colour if flip(p) else (colour + randint(1, n - 1)) % n
      second = colour if flip(q) else (colour + randint(1, n - 1)) % n
      given(first == 0 and second == 0)
      return colour == 0
    traps:
      - answer: p * q / (p * q + (1 - p) * (1 - q))
        name: coincidence left out
        why: That assumes that two wrong witnesses always agree. They pick the same wrong colour only 1 time in {{n - 1}}.
      - answer: p * q
        name: conditional reversed
        why: That is the chance that both say green given that the car is green.
    cue: You have the reports and their error rates, and want the truth behind them.
    hints:
      - Either both are right, or both are wrong in the same way.
      - If the car is red, what is the chance that both say green?
    headline: Weigh both being right against both making the same mistake, for {{answer}}.
    solution: |
      If the car is green, both say so with probability {{p}} × {{q}} = {{p * q}}.

      If it is one given other colour, both say green with probability
      ({{1 - p}}) × ({{1 - q}})/{{n - 1}}² = {{wrong / (n - 1)}}. There are {{n - 1}} such colours, together worth {{wrong}}.

      The equal priors cancel, leaving ({{p * q}})/({{p * q}} + {{wrong}}) = {{answer}}.
    sanity: With very many colours the answer tends to 1, since even poor witnesses rarely make the same mistake.

  - id: bit-through-noisy-relays
    title: A bit passed down the line
    archetype: puzzle
    patterns: [bayes, first-step]
    topic: bayes
    difficulty: 4
    family: which-source
    kind: probability
    params:
      prior: [1/5, 1/4, 1/3]
      noise: [0.1, 0.2, 0.25]
      n: 3..5
    let:
      fade: (1 - 2 * noise)^n
      same: (1 + fade) / 2
    where: fade > 0.07
    question: |
      A sensor sends 1 with probability {{prior}}, and otherwise 0. The bit passes through {{n}}
      relays in turn. Each relay, independently, inverts the bit it receives with probability
      {{noise}}. A 1 arrives at the far end. What is the probability that a 1 was sent?
    answer: prior * same / (prior * same + (1 - prior) * (1 - same))
    model: |
      sent = flip(prior)
      bit = sent
      for relay in range(n):
          if flip(noise):
              bit = not bit
      given(bit)
      return sent
    traps:
      - answer: same
        name: base rate ignored
        why: That is the chance that the bit arrives as it was sent. A 0 is sent more often than a 1.
      - answer: prior * (1 - noise)^n / (prior * (1 - noise)^n + (1 - prior) * (1 - (1 - noise)^n))
        name: cancelling errors ignored
        why: That treats any inversion as fatal, but two inversions restore the bit.
    cue: You see what came out of a noisy process and are asked what went in.
    hints:
      - When does the bit arrive unchanged, in terms of the number of inversions?
      - Track P(unchanged) − P(changed). What does one relay do to that difference?
      - Use the result as the likelihood in Bayes' rule.
    headline: The chain keeps the bit with probability {{same:decimal}}, and Bayes' rule then gives {{answer}}.
    solution: |
      Let d be P(unchanged) − P(changed), which starts at 1. A relay keeps the sign with probability {{1 - noise:decimal}} and
      reverses it with probability {{noise}}, so it multiplies d by {{1 - 2 * noise:decimal}}.

      After {{n}} relays d = {{fade:decimal}}, so the bit is unchanged with probability (1 + d)/2 = {{same:decimal}}.

      A 1 arrives from a 1 with weight {{prior}} × {{same:decimal}}, and from a 0 with weight {{1 - prior}} × {{1 - same:decimal}}.
      The first is {{answer}} of their sum.
    sanity: With many relays the output is a coin toss, and the answer falls back to the prior of {{prior}}.

  - id: envelope-with-a-known-prior
    title: Two envelopes, filled by a known rule
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 4
    family: two-envelopes
    kind: number
    params:
      r: [1/4, 1/3, 2/5]
      k: 1..3
    let:
      seen: 10 * 2^k
      smaller: r / (1 + r)
    question: |
      A host starts with a stake of \$10 and tosses a coin that lands heads with probability
      {{r}}. He doubles the stake at each head and stops at the first tail. He puts the stake
      in one envelope and twice the stake in another. You pick one at random and find
      \${{seen}}. What is the expected amount in the other envelope, in dollars?
    answer: smaller * 2 * seen + (1 - smaller) * seen / 2
    model: |
      stake = 10
      while flip(r):
          stake *= 2
          given(stake <= seen)
      mine, other = shuffle([stake, 2 * stake])
      given(mine == seen)
      return other
    traps:
      - answer: 5 * seen / 4
        name: prior ignored
        why: That takes double and half to be equally likely, but the host is likelier to have stopped at the lower stake.
      - answer: seen
        name: evidence ignored
        why: The envelopes are alike only before you look. The amount tells you something about which you hold.
    cue: The amount you see is evidence about which pair of envelopes was prepared.
    hints:
      - Which two stakes could have put \${{seen}} in your hand?
      - The higher stake needs one more head. What does that make the odds between them?
    headline: You hold the smaller amount with probability {{smaller}}, not 1/2, so the other is worth {{answer}}.
    solution: |
      Either the stake was {{seen / 2}} and you took the larger envelope, or it was {{seen}} and you took the smaller.
      Each pick has probability 1/2, so that cancels.

      The higher stake needs one more head, so it is {{r}} times as likely. You therefore hold the smaller envelope
      with probability ({{r}})/(1 + {{r}}) = {{smaller}}.

      The other is worth {{smaller}} × {{2 * seen}} + {{1 - smaller}} × {{seen / 2}} = {{answer}} dollars on average.
    sanity: Swapping loses here, but gains for certain when you find \$10. Over all amounts, always swapping gains nothing.

  - id: database-single-match
    title: One match in the database
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 4
    family: absence-of-evidence
    kind: probability
    params:
      n: [500, 1000, 2000]
      k: [200, 300, 400]
      one_in: [200, 250, 500]
    question: |
      One of an island's {{n:,}} residents, each equally likely, left a trace at a crime scene.
      The culprit is sure to match it, and each other resident matches independently with
      probability 1/{{one_in}}. The police test {{k}} residents chosen at random, and exactly one of
      them matches. What is the probability that this person is the culprit?
    answer: 1 / (1 + (n - k) / one_in)
    model: |
      tested = die(n) <= k
      matches = tested + binomial(k - tested, 1 / one_in)
      given(matches == 1)
      return tested
    traps:
      - answer: 1 - 1 / one_in
        name: conditional reversed
        why: That is the chance that an innocent person fails to match, not that a matching person is guilty.
      - answer: 1 / (1 + (n - 1) / one_in)
        name: evidence ignored
        why: That still counts as suspects the {{k - 1}} people whom the tests have cleared.
    cue: A rare match is given, and the question turns it round into a chance of guilt.
    hints:
      - Who could still be the culprit after the tests?
      - Compare the chance of these exact results if the matcher is guilty with their chance if one named untested resident is.
    headline: The matcher has weight 1 and each of the {{n - k:,}} untested has weight 1/{{one_in}}, which gives {{answer}}.
    solution: |
      The {{k - 1}} who failed to match are cleared. The culprit is the matcher or one of the {{n - k:,}} untested residents,
      and all started equally likely.

      Under each of these hypotheses the {{k - 1}} non-matches have the same probability, which cancels. The match itself is
      certain if the matcher is guilty, and has probability 1/{{one_in}} otherwise.

      So the answer is 1/(1 + {{n - k}}/{{one_in}}) = {{answer}}.
    sanity: If everyone had been tested, a single match would be certain proof, and the formula gives 1.

  - id: carrier-two-generations
    title: Healthy brothers, healthy sons
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 4
    family: odds-form
    kind: probability
    params:
      prior: [1/2, 2/3]
      brothers: 1..3
      sons: 1..2
    where: brothers + sons <= 4
    let:
      mother: prior / (prior + (1 - prior) * 2^brothers)
      before: mother / 2
    question: |
      A woman who carries a certain gene passes it to each child independently with
      probability 1/2, and a child can get it in no other way. A son who has it is always ill; a
      daughter who has it is a carrier, with no symptoms.

      Before any children were born, Ada's mother had probability {{prior}} of being a carrier. Ada has
      {{["", "one brother", "two brothers", "three brothers"][brothers]}} and {{"one son" if sons == 1 else "two sons"}}, and {{"neither" if brothers + sons == 2 else "none"}} of them is ill. What is the probability that Ada is
      a carrier?
    answer: before / (before + (1 - before) * 2^sons)
    model: |
      mother_carries = flip(prior)
      given(not (mother_carries and any(flip(size=brothers))))
      ada_carries = mother_carries and flip()
      given(not (ada_carries and any(flip(size=sons))))
      return ada_carries
    traps:
      - answer: before
        name: evidence ignored
        why: That uses the news of her mother's sons but not of her own.
      - answer: prior / (prior + (2 - prior) * 2^sons)
        name: prior not updated
        why: A healthy brother is evidence that her mother is not a carrier, which lowers Ada's prior.
    cue: Healthy relatives are evidence about a hidden state, one generation at a time.
    hints:
      - Start with the mother. What does each healthy son do to a woman's odds of being a carrier?
      - Pass the updated probability down to Ada, and then update again.
    headline: Update the mother, halve for inheritance, then update Ada, for {{answer}}.
    solution: |
      A healthy son has probability 1/2 from a carrier and 1 otherwise, so each one halves his mother's odds.

      The odds for Ada's mother start at {{prior / (1 - prior)}} and are divided by {{2^brothers}}, which leaves a probability of {{mother}}.
      Ada inherits the gene with half that probability, {{before}}, which is odds of {{before / (1 - before)}}.

      Her own family divides those odds by {{2^sons}}, to {{before / (1 - before) / 2^sons}}. That is a probability of {{answer}}.
    sanity: With no brothers or sons it would be {{prior / 2}}, and every healthy boy can only lower it.

  - id: bugs-left-after-review
    title: Did the review find them all?
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 5
    family: absence-of-evidence
    kind: probability
    params:
      r: [1/2, 2/3, 3/4]
      find: [1/2, 2/3, 3/4]
      k: 2..3
    let:
      x: r * (1 - find)
    where: abs(find^k / (1 - x)^(k + 1) - 1) > 0.04
    question: |
      A patch contains n bugs with probability ({{1 - r}}) × ({{r}})ⁿ, for n = 0, 1, 2, and so on.
      A review finds each bug independently with probability {{find}}, and reports nothing
      that is not a bug. It finds exactly {{k}}. What is the probability that no bugs remain?
    answer: (1 - x)^(k + 1)
    model: |
      bugs = geometric(1 - r) - 1
      found = binomial(bugs, find)
      given(found == k)
      return bugs == found
    traps:
      - answer: find^k
        name: conditional reversed
        why: That is the chance of finding every bug given that there are {{k}}.
      - answer: 1 - x
        name: evidence ignored
        why: That is the answer when the review finds none. Finding more suggests a buggier patch, with more missed.
    cue: The number found is evidence about a hidden total whose prior is given.
    hints:
      - Write the joint probability that {{k}} bugs are found and m are missed.
      - Drop every factor that does not involve m. What is left?
      - The sum of C(m + k, k) xᵐ over all m ≥ 0 is 1/(1 − x)^(k + 1).
    headline: The number missed is negative binomial, and is zero with probability ({{1 - x}})^{{k + 1}} = {{answer}}.
    solution: |
      Finding {{k}} and missing m needs m + {{k}} bugs, and has probability
      ({{1 - r}}) × ({{r}})^(m + {{k}}) × C(m + {{k}}, {{k}}) × ({{find}})^{{k}} × ({{1 - find}})^m.

      As a function of m this is proportional to C(m + {{k}}, {{k}}) × x^m, where x = {{r}} × {{1 - find}} = {{x}}.

      By stars and bars, these weights are the terms of (1 + x + x² + …)^{{k + 1}}, so they add to 1/(1 − x)^{{k + 1}}.
      The weight of m = 0 is 1, so its probability is ({{1 - x}})^{{k + 1}} = {{answer}}.
    sanity: A perfect review has x = 0 and gives 1. Each further bug found makes it less likely that the patch is now clean.

  - id: machine-silently-worn
    title: Has the machine worn out yet?
    archetype: puzzle
    patterns: [bayes, first-step]
    topic: bayes
    difficulty: 5
    family: absence-of-evidence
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
        name: hidden state taken as fixed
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

  - id: accurate-test-rare-condition
    title: What "99% sensitive" tells you
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 1
    family: base-rates
    kind: choice
    minutes: 1.5
    params:
      one_in: [10, 100, 1000, 10000]
    let:
      post: 99 / (99 + one_in - 1)
    question: |
      A scanner flags 99% of malicious files and 1% of harmless ones. One file in {{one_in:,}} is
      malicious. A colleague says that a flagged file is therefore 99% certain to be malicious.
      Which figure is closest to the truth?
    options:
      - text: About 1%
        right: one_in == 10000
        name: base rate misjudged
        why: That fits a base rate of 1 in 10,000, where false flags outnumber true ones about a hundred to one.
      - text: About 9%
        right: one_in == 1000
        name: base rate misjudged
        why: That fits a base rate of 1 in 1,000, where false flags outnumber true ones about ten to one.
      - text: About 50%
        right: one_in == 100
        name: base rate misjudged
        why: That fits a base rate of 1 in 100, where false flags and true ones are equally common.
      - text: About 92%
        right: one_in == 10
        name: base rate ignored
        why: That needs a base rate as high as 1 in 10, where true flags outnumber false ones eleven to one.
    cue: A rate of flags given malice is being read as a rate of malice given a flag.
    hints:
      - A flag multiplies the odds by 99. What were the odds before?
    headline: Odds of 1 to {{one_in - 1:,}} become 99 to {{one_in - 1:,}}, about {{post:.0%}}.
    solution: |
      The colleague has swapped P(flag | malicious) for P(malicious | flag), which leaves out the base rate.

      A flag is 99 times as likely for a malicious file, so the odds go from 1 to {{one_in - 1:,}} up to 99 to {{one_in - 1:,}}.
      That is a probability of about {{post:.0%}}.
    sanity: The colleague would be right if exactly half of all files were malicious.

  - id: two-envelopes-flaw
    title: The flaw in always swapping
    archetype: puzzle
    patterns: [bayes, symmetry]
    topic: bayes
    difficulty: 4
    family: two-envelopes
    kind: choice
    minutes: 2
    question: |
      One envelope holds twice as much money as another, and you pick one at random. A friend
      argues: "Whatever amount x you find, the other holds 2x or x/2 with equal chance. That
      is 1.25x on average, so always swap." What is wrong with the argument?
    options:
      - text: No distribution of the amounts makes the two cases equally likely for every x.
        right: true
        why: The chance is 1/2 before you look. Given x, it depends on how likely each pair of amounts was.
      - text: The amount you find can never say anything about which envelope you hold.
        name: evidence ignored
        why: It can. If the amounts are known to be at most 100, finding 100 settles the matter.
      - text: Doubling and halving are ratios, so an expected value must use the geometric mean.
        name: wrong kind of average
        why: Expected money is an ordinary weighted average. The fault is in the weights.
      - text: Nothing is wrong for a single swap; the paradox starts only if you swap back again.
        name: prior ignored
        why: Someone who always swaps just ends with a random envelope, and gains nothing on any fixed pair.
    cue: The argument uses a probability from before the amount was seen as if it held afterwards.
    hints:
      - Finding x means that the pair is (x/2, x) or (x, 2x). Must those two pairs be equally likely?
    headline: It treats a prior chance of 1/2 as the posterior for every x, which no distribution allows.
    solution: |
      You do pick the smaller envelope with probability 1/2. But the argument needs that to stay true given each amount x,
      so the pairs (x/2, x) and (x, 2x) would always have to be equally likely. Infinitely many pairs would then share
      one probability, and those cannot add up to 1.

      For any fixed pair (a, 2a), always swapping gains a or loses a with equal chance, so it gains nothing on average.
      The same holds overall for any prior with a finite mean.

      Looking can still help. Swapping with a probability that falls as the amount rises beats both always and never
      swapping, for every fixed pair.
    sanity: If the argument were sound you would swap without looking, and then want to swap back.

  - id: explain-bayes-rule
    title: Deriving Bayes' rule
    archetype: puzzle
    patterns: [bayes]
    topic: bayes
    difficulty: 2
    family: odds-form
    kind: explain
    minutes: 3
    question: |
      Derive the rule that turns P(evidence | hypothesis) into P(hypothesis | evidence), name its
      parts, and give it in terms of odds too. Then explain to a product manager why most alerts
      from a good detector of something rare can still be false.
    points:
      - P(H and E) equals both P(H) × P(E | H) and P(E) × P(H | E); divide by P(E).
      - P(H) is the prior, P(E | H) the likelihood, P(E) the evidence and P(H | E) the posterior.
      - P(E) comes from total probability, summing prior times likelihood over all the hypotheses.
      - In odds form, the posterior odds are the prior odds times the likelihood ratio.
      - A small error rate on a large group can outnumber the true cases, best shown with counts.
    cue: One conditional probability is to be turned into its reverse.
    hints:
      - Write the probability that both happen in two ways.
      - For the second part, count what happens to 10,000 cases.
    headline: Factor the joint probability both ways; the posterior is prior times likelihood, rescaled.
    solution: |
      By the definition of conditional probability, P(H and E) = P(H) × P(E | H) = P(E) × P(H | E). Dividing by P(E),
      which must be positive, gives P(H | E) = P(H) × P(E | H)/P(E): the posterior is the prior times the likelihood, over
      the evidence.

      The evidence is P(H) × P(E | H) + P(not H) × P(E | not H). It cancels when you compare H with its opposite, so the
      posterior odds are the prior odds times the likelihood ratio.

      For the manager: suppose 100 of 10,000 accounts are fake. A detector catches 99 of them, and also flags 5% of the
      9,900 real ones, which is 495. So only 99 of its 594 alerts are right, one in six. Expecting 99% is base-rate neglect:
      it forgets how many more real accounts there are to be wrong about.
    sanity: If the evidence is equally likely under every hypothesis, the rule returns the prior unchanged.
