import pytest

TWO = [("What is a mode?", "The commonest value."), ("What is a range?", "Top less bottom.")]


@pytest.mark.parametrize(
    "card",
    [
        "Q: {q}\nA: {a}\n",
        "Q: {q}\n\nA: {a}\n\n---\n\n",
        "**Q:** {q}\n**A:** {a}\n\n",
        "**Q{n}: {q}**\n\n**Answer:** {a}\n\n",
        "{n}. Question: {q}\n   Answer: {a}\n",
        "- Q: {q}\n  - A: {a}\n",
        "Q: {q} A: {a}\n",
        "Q{n}. {q}\n{a}\n\n",
        "### Q{n}: {q}\n{a}\n\n",
        "## Question {n}\n{q}\n\n### Answer\n{a}\n\n",
        "{q}::{a}\n<!--SR:!2027-01-01,3,250-->\n",
        "- {q} :: {a}\n",
        "{q}\n?\n{a}\n\n",
        "## {q} #card\n{a}\n\n",
        "### {n}. {q}\n\n{a}\n\n<br/>\n\n",
        "#### **{q}**\n> {a}\n\n",
        "**{q} 🚀**\n\n{a}\n\n",
        "{n}. **{q}**\n   {a}\n",
        "- **{q}** {a}\n",
        "{n}. {q}\n\n   {a}\n\n",
        "{q}\n{a}\n\n",
        "{q}\n-------\n{a}\n\n**[⬆ Back to Top](#top)**\n\n",
        "**{n}. A name.** {q}\n\n*Solution.* {a}\n\n",
        "### {q}\n<details>\n<summary>Show</summary>\n\n{a}\n</details>\n\n",
        "<details>\n<summary><b>{q}</b></summary>\n\n{a}\n\n</details>\n\n",
        "<details><summary>{q}</summary>{a}</details>\n",
    ],
)
def test_each_way_to_write_a_card(add, card):
    cards = (card.format(n=n, q=q, a=a) for n, (q, a) in enumerate(TWO, 1))
    assert add("notes.md", "# Statistics\n\nMy notes.\n\n" + "".join(cards)).pairs == TWO


def test_a_table_of_questions(add):
    table = "| # | Question | Answer |\n|---|---|---|\n| 1 | Is P(A|B) 0? | `a | b` |\n"
    assert add("notes.md", table).pairs == [("Is P(A|B) 0?", "a | b")]


def test_obsidian_reversals_clozes_and_decks(add):
    added = add(
        "notes.md",
        """
        ---
        tags: [revision]
        ---
        #flashcards/stats/basics
        ## Words
        mean:::average

        The ==median== resists ==outliers==, and `a == b == c`.

        Use `std::sort`, or std::vector.

        Two lines
        ??
        of $x::y$
        and more
        """,
    )
    whole = "The median resists outliers, and a == b == c."
    assert [question for question, _ in added.pairs[:5]] == [
        "mean",
        "average",
        whole.replace("median", "[…]"),
        whole.replace("outliers", "[…]"),
        "Two lines",
    ]
    assert added.pairs[2][1] == whole
    assert added.pairs[4][1].endswith("\nand more")
    assert len(added.pairs) == 6
    assert added.entries[0].own_tags == ("revision", "stats", "basics", "Words")


def test_hashcards_blanks_spare_maths_and_escapes(add):
    added = add("deck.md", "C: The [mean] of $E[X]$ is \\[sic\\] a [sum].\n\nQ: One?\nA: a\n\nb\n")
    assert [question for question, _ in added.pairs] == [
        "The […] of E[X] is [sic] a sum.",
        "The mean of E[X] is [sic] a […].",
        "One?",
    ]
    assert added.pairs[2][1] == "a\n\nb"


def test_an_interview_list_keeps_what_belongs_to_an_answer(add):
    added = add(
        "list.md",
        """
        # Questions
        ## Contents
        - [What is bias?](#what-is-bias)
        ## Models
        ### What is bias?
        Error that stays.

        **Why does it matter?**

        ```python
        # What is this?
        x = a::b
        ```
        #### Example
        A line.
        ### Bagging versus boosting
        One is parallel.
        ### What is a kernel?
        TODO
        ### What is dropout?
        ![a net](net.png)
        """,
    )
    (_, bias), bagging, kernel = added.pairs
    assert all(words in bias for words in ("Why does", "# What is this?", "A line."))
    assert bagging == ("Bagging versus boosting", "One is parallel.")
    assert kernel == ("What is a kernel?", None)
    assert added.skipped == [(20, "it needs a picture")]
    assert added.entries[0].own_tags == ("Models",)


def test_a_puzzle_with_a_title_an_answer_and_a_solution(add):
    puzzle = "## Dice\nRoll two. What is the chance of 7?\n\n**Answer:** $\\frac{1}{6}$\n\n"
    added = add("puzzles.md", puzzle + "**Solution:** Six of 36.\n")
    assert added.pairs == [("Roll two. What is the chance of 7?", "1/6")]
    assert (added.entries[0].title, added.entries[0].kind) == ("Dice", "probability")
    assert added.variants[0].solution == "Six of 36."


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("quiz.md", "### Which is even?\n- [ ] One\n- [x] Two\n"),
        ("quiz.md", "1. Which is even?\n   a) One\n   b) Two\n\n   **Answer:** b\n"),
        ("quiz.md", "Q: Which is even?\nA: One\nB: Two\nC: Three\nAnswer: B\n"),
        ("quiz.md", "**Which is even?**\n\nA. One\nB. Two\n\nAnswer: B. Two\n"),
        ("aiken.txt", "Which is even?\nA. One\nB. Two\nANSWER: B\n"),
    ],
)
def test_options_become_a_choice(add, name, text):
    assert add(name, text).pairs == [("Which is even?", ["Two"])]


def test_a_bare_list_of_questions_is_kept_as_drafts(add):
    assert add("asked.md", "- Why log?\n- Why not?\n").pairs == [
        ("Why log?", None),
        ("Why not?", None),
    ]


def test_headings_that_ask_nothing_are_questions_only_if_that_is_said(add):
    glossary = "# Terms\n## Mode\nThe peak.\n## Range\nThe spread.\n"
    assert "--format headings" in add("terms.md", glossary).error
    added = add("terms.md", glossary, "--format", "headings")
    assert added.pairs == [("Mode", "The peak."), ("Range", "The spread.")]


def test_an_essay_has_no_questions(add):
    essay = "# Power\n## Idea\nIt ==matters==.\n\n**Types**\n\n- One\n- Two\n## See also\nMore.\n"
    assert "no questions" in add("essay.md", essay).error
