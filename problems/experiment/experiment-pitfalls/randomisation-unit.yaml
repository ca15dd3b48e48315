set: core
problems:
  - id: same-hash-for-every-test
    title: Assigning users to arms
    archetype: experiment
    patterns: []
    topic: experiment-pitfalls
    difficulty: 2
    family: randomisation-unit
    kind: choice
    minutes: 1.5
    question: |
      Many experiments run at once on a site where users log in and return often.
      Each measures weekly spend per user. How should a user's arm be chosen?
    options:
      - text: Hash the user's ID together with the experiment's name
        right: true
        why: The arm is stable for the user and unrelated between experiments.
      - text: Hash the user's ID alone, with one function for all experiments
        name: salt forgotten
        why: The same users would share an arm in every test, mixing up the effects.
      - text: Toss a fresh fair coin each time the user loads a page
        name: wrong randomisation unit
        why: Each user would see both versions, so weekly spend would belong to neither.
      - text: Send odd IDs to treatment and even IDs to control
        name: assignment not random
        why: IDs can carry structure, and every test would get the same split.
    hints:
      - What should stay fixed for one user, and what should differ between experiments?
    headline: A salted hash is repeatable within a test and independent across tests.
    solution: |
      Randomise the unit on which the metric is measured, here the user. Hashing the
      ID gives the same arm at every visit with nothing stored. Adding the
      experiment's name as a salt reshuffles users for each test, so other
      treatments, past or present, fall evenly on both arms.
    sanity: Of one test's treated users, about half should be treated in any other 50/50 test.
