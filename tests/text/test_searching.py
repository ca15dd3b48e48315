from random import Random

import pytest

from quizapp.text.searching import Corpus, searchable


def ranked(query, items):
    return Corpus(items).search(query)


def finds(query, text):
    return ranked(query, [(text, [searchable(text)])]) == [text]


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("polya", "Pólya's urn"),
        ("Pólya’s URN", "polya urn"),
        ("gamblers ruin", "the gambler's ruin"),
        ("gambler's ruin", "gamblers-ruin"),
        ("cramer rao", "Cramér–Rao"),
        ("p value", "a p-value"),
        ("pvalue", "a p-value"),
        ("log-normal", "a lognormal"),
        ("lognormal", "a log-normal"),
        ("ab test", "an A/B test"),
        ("A/B tests", "ab-testing"),
        ("random walks", "a random walk"),
        ("probabilities", "probability"),
        ("poisson processes", "a Poisson process"),
        ("regularization", "regularisation"),
        ("erdos", "Erdős"),
        ("martin", "martingale"),
        ("概率", "条件概率是"),
    ],
)
def test_spellings_that_are_forgiven(query, text):
    assert finds(query, text)


@pytest.mark.parametrize(("query", "text"), [("red die", "a red ball"), ("???", "why???")])
def test_every_word_is_needed(query, text):
    assert not finds(query, text)


def test_a_short_word_is_taken_whole_where_that_finds_anything():
    items = [(text, [searchable(text)]) for text in ("an employee", "the EM algorithm", "them")]
    assert ranked("em", items) == ["the EM algorithm"]
    assert ranked("emp", items) == ["an employee"]


def test_names_outrank_text_and_a_phrase_outranks_its_words():
    fields = {
        "apart": ("", "walk at random"),
        "in text": ("", "a random walk"),
        "in name": ("random-walks", ""),
    }
    items = [(name, list(map(searchable, texts))) for name, texts in fields.items()]
    assert ranked("random walk", items) == ["in name", "in text", "apart"]
    assert ranked(" ", items) == list(fields)


def test_any_run_of_a_texts_words_finds_it():
    random = Random(0)
    for _ in range(500):
        words = ["".join(random.choices("aesyizÉß'-/ö1", k=random.randint(1, 7))) for _ in range(5)]
        start = random.randrange(4)
        query = " ".join(["word", *words[start : start + 2]])
        assert finds(query, " ".join([*words, "word"])), words


def test_earlier_queries_do_not_change_a_later_one():
    random = Random(0)
    words = ["a", "an", "ant", "anti", "antithetic", "antithesis", "the", "thetic", "pant"]
    items = [(n, [searchable(*random.sample(words, 3))]) for n in range(40)]
    used = Corpus(items)
    next(used.read())
    for _ in range(200):
        query = " ".join(random.sample(words, 2))[: random.randint(1, 16)]
        assert used.search(query) == Corpus(items).search(query)
