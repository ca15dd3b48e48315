"""Anki packages in, and a deck of missed problems out."""

import csv
import io
import json
import sqlite3
import zipfile

import pytest

from quizapp.bank.files.importers import anki

BACK = "{{FrontSide}}<hr id=answer>"
NOTE_TYPES = {
    1: (
        ["Name", "Mean", "Tip"],
        [
            ("Mean of {{Name}}?{{type:Mean}}{{#Tip}} {{hint:Tip}}{{/Tip}}", BACK + "{{Mean}}"),
            ("{{#Mean}}Which has mean {{Mean}}?{{/Mean}}", "{{FrontSide}}<br>{{Name}}"),
        ],
    ),
    2: (["Text", "Extra"], [("{{cloze:Text}}", "{{cloze:Text}}<br>{{Extra}}")]),
}
NOTES = [  # each with the numbers of its cards
    (1, ["Poisson", "\\(\\lambda\\)[sound:a.mp3]", "The rate"], [0, 1]),
    (1, ["Cauchy", "", ""], [0]),
    (1, ["Beta", '<img src="b.png">', ""], [0]),
    (2, ["{{c1::A {{c2::fair}} die}} has {{c1,3::\\(\\sqrt{36}\\)::n}} sides", "Usually"], [0, 1]),
]


def protobuf(**fields):
    return b"".join(bytes([int(n[1]) << 3 | 2, len(v)]) + v.encode() for n, v in fields.items())


def collection(is_modern, notes):
    database = sqlite3.connect(":memory:")
    database.executescript(
        "CREATE TABLE notes(id, guid, mid, flds, tags); CREATE TABLE cards(nid, ord, did, odid)"
    )
    for id, (type_id, fields, ordinals) in enumerate(notes):
        row = (id, f"g{id}", type_id, "\x1f".join(fields), " mine ")
        database.execute("INSERT INTO notes VALUES (?, ?, ?, ?, ?)", row)
        database.executemany("INSERT INTO cards VALUES (?, ?, 5, 0)", [(id, n) for n in ordinals])
    (modern_tables if is_modern else legacy_tables)(database)
    database.commit()
    return database.serialize()


def legacy_tables(database):
    models = {
        id: {
            "type": id - 1,
            "flds": [{"name": name} for name in names],
            "tmpls": [{"qfmt": front, "afmt": back} for front, back in templates],
        }
        for id, (names, templates) in NOTE_TYPES.items()
    }
    row = (json.dumps(models), json.dumps({5: {"name": "Maths::Stats"}}))
    database.execute("CREATE TABLE col AS SELECT ? AS models, ? AS decks", row)


def modern_tables(database):
    database.executescript("""
        CREATE TABLE notetypes(id, config); CREATE TABLE fields(ntid, ord, name);
        CREATE TABLE templates(ntid, ord, config);
        CREATE TABLE decks AS SELECT 5 AS id, 'Maths' || char(31) || 'Stats' AS name
    """)
    for id, (names, templates) in NOTE_TYPES.items():
        config = b"\x08\x01" * (id == 2) + protobuf(f3="css")
        database.execute("INSERT INTO notetypes VALUES (?, ?)", (id, config))
        configs = [protobuf(f1=front, f2=back) for front, back in templates]
        for table, values in (("fields", names), ("templates", configs)):
            rows = [(id, at, value) for at, value in enumerate(values)]
            database.executemany(f"INSERT INTO {table} VALUES (?, ?, ?)", rows)


def package(name, notes=NOTES):
    content = collection(name.endswith("b"), notes)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        if name != "collection.anki2":
            archive.writestr("collection.anki2", collection(False, [(1, ["Update", "x"], [0])]))
        archive.writestr(name, anki.zstd.compress(content) if name.endswith("b") else content)
        archive.writestr("../media", "{}")
    return packed.getvalue()


@pytest.mark.parametrize("name", ["collection.anki2", "collection.anki21", "collection.anki21b"])
def test_each_layout_gives_the_same_cards(add, tmp_path, name):
    added = add("Stats.apkg", package(name))
    whole = "A fair die has √36 sides\nUsually"
    assert added.pairs == [
        ("Mean of Poisson?", "λ"),
        ("Which has mean λ?", "Poisson"),
        ("Mean of Cauchy?", None),
        ("[…] has [n…] sides", whole),
        ("A […] die has √36 sides", whole),
    ]
    assert added.skipped == [(4, "it needs a picture")]
    assert added.variants[0].hints == ("The rate",)
    assert added.entries[0].own_tags == ("Maths", "Stats", "mine")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["Stats.apkg", "home"]


def test_a_rewritten_note_keeps_its_id(add):
    first = add("a.apkg", package("collection.anki2", [(1, ["Poisson", "x"], [0])]))
    second = add("a.apkg", package("collection.anki21b", [(1, ["a count", "the rate"], [0])]))
    assert first.entries[0].id == second.entries[0].id


@pytest.mark.parametrize(
    ("limit", "cause"), [("MAX_UNPACKED", "unpacks"), ("MAX_ITEMS", "6 cards")]
)
def test_a_package_past_a_limit_is_refused(add, monkeypatch, limit, cause):
    monkeypatch.setattr(anki, limit, 5)
    assert cause in add("a.apkg", package("collection.anki21b")).error


def test_a_damaged_package_is_called_that(add):
    whole = package("collection.anki21b")
    for content in (b"", b"text", whole[:300], whole[:900] + b"\0" * 50 + whole[950:]):
        assert "damaged" in add("a.apkg", content).error


def test_import_points_a_deck_to_add(run, write):
    for path in (write(package("collection.anki21"), "a.apkg"), write("Why?\tSo\n", "a.txt")):
        result = run("import", path)
        assert (result.exit_code, f"quizapp add {path}" in result.stderr) == (1, True)


def test_import_names_the_fault_in_an_export_that_could_pass_for_questions(run, write):
    result = run("import", write('[{"question": "Why?", "answer": "So"}]', "progress.jsonl"))
    assert result.exit_code == 1
    assert "line 1" in result.stderr
    assert "quizapp add" in result.stderr


def test_missed_problems_are_exported_as_a_deck(add, run, tmp_path):
    add(
        "set.yaml",
        """
        - {id: a, question: "=1 <b> $x^2$?", answer: 1/6, headline: "One\\n\\nin \\"six\\"."}
        - {id: b, question: Right?, answer: 1}
        - {id: c, question: Even?, options: [One, {text: Two, right: true, fixed: true}]}
        """,
    )
    for id, typed in (("a", "5"), ("b", "1"), ("c", "A")):
        run("practice", "--problem", f"set/{id}", "--plain", typed=f"{typed}\n")
    deck = tmp_path / "missed.tsv"
    assert "2 missed problems" in run("export", deck).stdout
    lines = [line for line in deck.read_text(encoding="utf-8").splitlines() if line[0] != "#"]
    assert [row[:2] for row in csv.reader(lines, delimiter="\t")] == [
        ["&#61;1 &lt;b&gt; x²?", '1/6<br><br>One<br><br>in "six".'],
        ["Even?<br><br>A. One<br><br>B. Two", "B. Two"],
    ]
    assert add(deck).pairs[0] == ("=1 <b> x²?", '1/6\n\nOne\n\nin "six".')
