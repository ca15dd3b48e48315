set: core
problems:
  - id: people-with-a-birthday-twin
    title: People who share a birthday
    archetype: puzzle
    patterns: [linearity, complement]
    topic: linearity-of-expectation
    difficulty: 3
    family: occupancy-indicators
    kind: number
    params:
      people: [30, 35, 40, 45, 50, 60]
    let:
      shares: 1 - (364/365)^(people - 1)
    question: |
      The birthdays of {{people}} people are independent and uniform over 365 days.
      Everyone who shares a birthday with somebody else in the group stands up.
      What is the expected number of people standing?
    answer: people * shares
    unit: people
    model: |
      days = die(365, size=people)
      return sum(count(days, day) > 1 for day in days)
    traps:
      - answer: people * (people - 1) / 365
        name: overlap counted twice
        why: |
          That is twice the expected number of matching pairs. It is near, but counts
          a person with two matches twice.
      - answer: people * (1 - shares)
        name: complement forgotten
        why: That is the expected number still sitting.
    cue: It asks for an expected head count, and each person either stands or does not.
    hints:
      - Look at one person. What has to happen for them to stay seated?
      - Each of the other {{people - 1}} must miss that person's birthday.
    headline: Each person stands with probability 1 − (364/365)^{{people - 1}}, so {{people}} times that, {{answer}}.
    solution: |
      Put an indicator on each person, not on each pair, since people are what is counted.

      A person stays seated when all {{people - 1}} others miss their birthday. The others
      are independent, so this has probability (364/365)^{{people - 1}}, and the person
      stands with probability {{shares}}.

      Adding over people gives {{people}} × (1 − (364/365)^{{people - 1}}) = {{answer}}.
    general: |
      With n people and d equally likely days, the mean is n(1 − (1 − 1/d)^(n − 1)).
    sanity: |
      It is a little under twice the expected number of matching pairs,
      {{people * (people - 1) / 365:.2f}}, because three on one day make three pairs but only three people.
    steps:
      - question: What is the probability that a given person stands?
        kind: probability
        answer: shares
        why: They stay seated only if all {{people - 1}} others miss their birthday.
      - question: What is the expected number of people standing?
        unit: people
        answer: people * shares
        why: Add one indicator for each person. Their dependence does not affect the mean.

  - id: lift-stop-count
    title: How often the elevator stops
    archetype: puzzle
    patterns: [linearity, complement]
    topic: linearity-of-expectation
    difficulty: 2
    family: occupancy-indicators
    kind: number
    follow_up: lift-stop-variance
    params:
      riders: 3..6
      floors: [4, 5, 6, 8, 10]
    let:
      skipped: (1 - 1/floors)^riders
    question: |
      {{riders}} people enter an elevator at ground level. Each independently chooses one of
      the {{floors}} floors above, uniformly at random. The elevator goes up, stopping once at
      each floor that was chosen. What is the expected number of stops?
    answer: floors * (1 - skipped)
    unit: stops
    model: |
      return distinct(die(floors, size=riders))
    traps:
      - answer: floors * skipped
        name: complement forgotten
        why: That is the expected number of floors where the elevator does not stop.
      - answer: riders
        name: overlap counted twice
        why: That gives each person a stop of their own. People who choose the same floor share one.
    cue: It asks for an expected count of floors, each of which is either chosen or not.
    hints:
      - Think about one floor rather than one person.
      - What is the chance that nobody chooses the top floor?
    headline: Each of {{floors}} floors is chosen with probability 1 − ({{1 - 1/floors}})^{{riders}}, so {{answer}}.
    solution: |
      Put an indicator on each floor. One person avoids it with probability
      {{1 - 1/floors}}, so all {{riders}} do with probability ({{1 - 1/floors}})^{{riders}} = {{skipped}}.

      The elevator stops there otherwise. Adding over the floors gives
      {{floors}} × (1 − {{skipped}}) = {{answer}}.
    general: |
      r independent uniform choices among f options use f(1 − (1 − 1/f)^r) different ones on average.
    sanity: It is below {{min(riders, floors)}}, since there cannot be more stops than people or floors.

  - id: pages-both-crawlers-saw
    title: Pages that both crawlers fetch
    archetype: puzzle
    patterns: [linearity, complement]
    topic: linearity-of-expectation
    difficulty: 3
    family: occupancy-indicators
    kind: number
    params:
      pages: [5, 6, 8, 10]
      first: 3..4
      second: 5..6
    let:
      by_first: 1 - (1 - 1/pages)^first
      by_second: 1 - (1 - 1/pages)^second
    question: |
      A site has {{pages}} pages. One crawler makes {{first}} fetches and another makes {{second}}. Every
      fetch is of a uniformly random page, independently, so repeats can happen. What is the expected number
      of different pages that both crawlers fetch?
    answer: pages * by_first * by_second
    unit: pages
    model: |
      one = die(pages, size=first)
      other = die(pages, size=second)
      return sum(any(one == page) and any(other == page) for page in range(1, pages + 1))
    traps:
      - answer: first * second / pages
        name: overlap counted twice
        why: That counts matching pairs of fetches. A page that one crawler fetches twice is counted twice.
      - answer: pages * (1 - (1 - 1/pages)^(first + second))
        name: wrong event
        why: That counts the pages fetched by either crawler.
    cue: It asks for an expected count of pages, each of which is either shared or not.
    hints:
      - Follow one page rather than one fetch.
      - What is the chance that the first crawler misses it every time? And the second?
    steps:
      - question: What is the probability that the first crawler fetches the home page at least once?
        kind: probability
        answer: by_first
        why: It misses on all {{first}} fetches with probability ({{1 - 1/pages}})^{{first}}.
      - question: What is the probability that both crawlers fetch it?
        kind: probability
        answer: by_first * by_second
        why: The crawlers are independent, so their chances multiply.
      - question: What is the expected number of pages that both fetch?
        unit: pages
        answer: pages * by_first * by_second
        why: Add one indicator for each page.
    headline: |
      Each of {{pages}} pages is found by both with probability {{by_first:.4f}} × {{by_second:.4f}}, so
      {{answer}}.
    solution: |
      Put an indicator on each page. The first crawler finds it with probability 1 −
      ({{1 - 1/pages}})^{{first}}, and the second with probability 1 − ({{1 - 1/pages}})^{{second}}.

      The crawlers are independent, so multiply. The pages are not, but their means still add, and {{pages}}
      times the product is {{answer}}.
    general: |
      With n pages and q = 1 − 1/n, samples of a and b fetches share n(1 − q^a)(1 − q^b) pages on average. For
      large n this is about ab/n.
    sanity: It is below {{first * second / pages}}, the expected number of matching pairs of fetches.
