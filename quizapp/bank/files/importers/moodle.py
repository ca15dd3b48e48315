"""Moodle XML. No entity is expanded, and no attached file is decoded."""

import re
from dataclasses import replace
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from quizapp.bank.files.importers import cloze, weighted
from quizapp.bank.files.importers.item import Found, Item, Skipped, UnreadableFile
from quizapp.bank.files.importers.marks import PICTURE
from quizapp.bank.files.importers.markup import Markup, to_markdown
from quizapp.bank.files.importers.weighted import Weighted

MAX_ELEMENTS = 3_000_000

_MARKUPS = {"html": Markup.HTML, "markdown": Markup.MARKDOWN}
_EMBEDDED = re.compile(r"\{\d*:([A-Z_]+):((?:[^\\}]|\\.)+)\}")
_EMBEDDED_ANSWER = re.compile(r"(=|%-?[\d.]+%)?((?:[^\\#]|\\.)*)", re.DOTALL)
_NO = ("false", "0")


def read_moodle(text: str) -> Found:
    quiz, lines = _parse(text)
    category: tuple[str, ...] = ()
    for question in quiz.findall("question"):
        if question.get("type") == "category":
            category = weighted.category_tags(_raw(question.find("category")))
            continue
        name, wording = _raw(question.find("name")), _shown(question.find("questiontext"))
        has_picture = _raw(question.find("image_base64")) or _raw(question.find("image"))
        item = Item(
            lines[question],
            wording + PICTURE * bool(has_picture),
            solution=_shown(question.find("generalfeedback")),
            hints=tuple(map(_shown, question.findall("hint"))),
            title=name,
            tags=(*category, *map(_raw, question.findall("tags/tag"))),
            key=_raw(question.find("idnumber")),
        )
        yield _with_answers(item, question)


def _parse(text: str) -> tuple[Element, dict[Element, int]]:
    """The root, and the line of each question."""
    lines: dict[Element, int] = {}

    def element(tag: str, attributes: dict[str, str]) -> Element:
        made = Element(tag, attributes)
        if tag == "question":
            lines[made] = parser.parser.CurrentLineNumber + blank_lines
        return made

    if text.count("<") > 2 * MAX_ELEMENTS:
        raise UnreadableFile(f"has over the limit of {MAX_ELEMENTS:,} elements. Split it.")
    blank_lines = text.count("\n", 0, max(text.find("<"), 0))
    parser = DefusedXMLParser(target=TreeBuilder(element_factory=element))
    try:
        parser.feed(text.lstrip())
        root = parser.close()
    except DefusedXmlException:
        raise UnreadableFile("declares XML entities, which are never expanded.") from None
    except ParseError as error:
        raise UnreadableFile(f"is not well-formed XML: {error}.") from None
    if root.tag != "quiz":
        raise UnreadableFile("is XML, but not Moodle XML, which is the only kind that is read.")
    return root, lines


def _raw(element: Element | None) -> str:
    """Some tools leave out the `text` element, or put HTML in it without escaping it."""
    if element is None:
        return ""
    inner = element.find("text")
    return ((element.text or "") if inner is None else "".join(inner.itertext())).strip()


def _markup(element: Element | None) -> Markup:
    return _MARKUPS.get("" if element is None else element.get("format", ""), Markup.PLAIN)


def _shown(element: Element | None) -> str:
    return to_markdown(_raw(element), _markup(element))


def _with_answers(item: Item, question: Element) -> Item | Skipped:
    elements = question.findall("answer")
    answers = [
        Weighted(
            _shown(each),
            weighted.percent_in(each.get("fraction", "")),
            _shown(each.find("feedback")),
            _raw(each.find("tolerance")) or _raw(question.find("tolerance")),
        )
        for each in elements
    ]
    match kind := question.get("type"):
        case "multichoice" | "multichoiceset" | "oumultiresponse":
            is_multiple = kind != "multichoice" or _raw(question.find("single")).lower() in _NO
            return weighted.multiple_choice(item, answers, is_multiple=is_multiple)
        case "truefalse":
            named = [each._replace(text=each.text.capitalize()) for each in answers]
            return weighted.multiple_choice(item, named, is_multiple=False)
        case "shortanswer":
            return weighted.short_answer(item, answers)
        case "numerical":
            raw = [a._replace(text=_raw(each)) for a, each in zip(answers, elements, strict=True)]
            return weighted.numerical(_with_unit(item, question), raw)
        case "matching" | "match" | "ddmatch" | "order":
            pairs = question.findall("subquestion")
            return weighted.matching(item, [(_shown(p), _shown(p.find("answer"))) for p in pairs])
        case "ordering":
            return weighted.matching(
                item, [(f"Place {n}", a.text) for n, a in enumerate(answers, 1)]
            )
        case "essay":
            return replace(item, answer=_shown(question.find("graderinfo")))
        case "cloze" | "multianswer" | "gapselect" | "ddwtos":
            return _with_gaps(item, question)
        case "description":
            return Skipped(item.line, "it is a description, not a question")
        case None:
            return Skipped(item.line, "it has no type")
    return Skipped(item.line, f"Moodle questions of the type `{kind[:40]}` are not supported")


def _with_unit(item: Item, question: Element) -> Item:
    unit = to_markdown(_raw(question.find("units/unit/unit_name")), Markup.PLAIN)
    return replace(item, question=f"{item.question}\n\nAnswer in {unit}.") if unit else item


def _with_gaps(item: Item, question: Element) -> Item | Skipped:
    """One card, with every gap blank."""
    wording = question.find("questiontext")
    words = [_raw(each) for each in question if each.tag in ("selectoption", "dragbox")]
    numbered = {f"[[{at}]]": cloze.deletion(1, word) for at, word in enumerate(words, 1)}
    text = re.sub(r"\[\[\d+\]\]", lambda gap: numbered.get(gap[0], gap[0]), _raw(wording))
    cards = cloze.cards(item, _EMBEDDED.sub(_embedded, text), _markup(wording))
    return next(cards, Skipped(item.line, "it has no gap to fill"))


def _embedded(gap: re.Match[str]) -> str:
    """`{1:MULTICHOICE:=right~wrong}` as a deletion, whose hint lists any options."""
    right, offered = [], []
    for answer in re.split(r"(?<!\\)~", gap[2]):
        weight, text = _EMBEDDED_ANSWER.findall(answer)[0]
        text = re.sub(r"\\([}#~/\"\\])", r"\1", text)
        if gap[1].startswith("N"):
            text = " ± ".join(part for part in weighted.span(text) if part != "0") or "0"
        offered += [text] * bool(text)
        is_shared = gap[1].startswith(("MR", "MULTIR")) and weighted.percent_in(weight[1:-1]) > 0
        right += [text] * (weight in ("=", "%100%") or is_shared)
    hint = f"::{' / '.join(sorted(offered))} " if gap[1].startswith("M") else ""
    joiner = " and " if gap[1].startswith(("MR", "MULTIR")) else " or "
    return cloze.deletion(1, joiner.join(right or offered[:1] * (len(offered) == 1)) + hint)
