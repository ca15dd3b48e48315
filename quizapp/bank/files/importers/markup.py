"""Turn plain text, Markdown or HTML into the app's Markdown, so that it shows as it was meant."""

import re
from enum import Enum, auto
from html import unescape

from quizapp.bank.files.importers import html_tree
from quizapp.bank.files.importers.html_blocks import Page, fenced
from quizapp.bank.files.importers.html_maths import latex_in_address
from quizapp.bank.files.importers.marks import BOLD, END, ITALIC, KEPT, PICTURE, SOUND, STYLES
from quizapp.text.controls import printable
from quizapp.text.latex.spans import hide_maths, reveal

MAX_SOURCE = 100_000  # characters of one text, markup included


class Markup(Enum):
    PLAIN = auto()  # a cell or a value, which may hold tags, maths, code or emphasis
    MARKDOWN = auto()
    HTML = auto()


CODE = re.compile(
    r"^[ \t>]*+(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)(?s:.*?)(?:\n[ \t>]*+(?P=fence)[`~]*|\Z)"
    r"|(?<![`\\])(?P<tick>`{1,3}+)(?!`)(?:[^\n]|\n(?!\n)){1,400}?(?<!`)(?P=tick)(?!`)",
    re.MULTILINE,
)

_IS_PLAIN_ALREADY = re.compile(rf"(?!.*(?:_|==))[\w{KEPT}][\w{KEPT} \xa0,.?!'’\"():;/%=+-]*+")
# One line of ASCII with no tag, entity, link, picture, highlight or LaTeX command.
_IS_MARKDOWN_ALREADY = re.compile(r"(?!.*(?:==|base64|~~~|[<&\[\\`]))[!-~][ -~]*+")
# Embedded files, terminal colours, soft hyphens and padding.
_UNWANTED = re.compile(r"data:[\w/+.-]+;base64,[\w+/=]+|\x1b\[[\d;]*m|[\xad\0]")
_ENTITY = r"(?:\w{1,30}|#\d{1,7}|#[xX][\da-fA-F]{1,6});"
_SOUND = re.compile(r"\[sound:[^\]\n]{1,300}\]")
_PICTURE = re.compile(r"!\[[^\]\n]{0,300}\]\(((?:[^()\n]|\([^()\n]*\))+)\)|!\[\[[^\]\n]{1,300}\]\]")
_LINK = re.compile(
    r"\[([^\[\]\n]{1,300})\]\((?:(https?://(?:[^()\s]|\([^()\s]*\))+)|#[\w%-]*|[\w./%-]+\.md\S*?)"
    r'(?: "[^"\n]*")?\)'
)
_WIKI_LINK = re.compile(r"(?<!\w)\[\[(?:[^\[\]|\n]{1,200}\|)?([^\W\d][^\[\]|\n]{0,200})\]\]")
_HIGHLIGHT = re.compile(r"(?<![\w=])==(?=[^\s=])([^\n]{1,500}?)(?<=[^\s=])==(?![\w=])")
_EMPHASIS = re.compile(
    rf"(?<![\w*)])(\*\*?)(?=[\w{KEPT}\"“])([^*\n]{{1,500}})(?<![\s(^])\1(?![\w*(])"
)
_DELIMITED = re.compile(
    r"\\\((?P<inline>(?:[^\\]|\\[^()])++)\\\)|\\\[(?P<display>(?:[^\\]|\\[^\[\]])++)\\\]"
    r"|\[\$\](?P<old>.{1,4000}?)\[/\$\]|\[\$\$\](?P<old_display>.{1,4000}?)\[/\$\$\]|\\\\",
    re.DOTALL,
)
_LATEX_TEXT = re.compile(r"\[/?latex\]", re.IGNORECASE)  # round text that has its own dollars
# Text copied from Wikipedia has each formula in plain signs, and then again as this.
_PASTED_FORMULA = re.compile(
    r" (?<=[\w)\]] )\{\\displaystyle ((?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})++)\}"
)
_WOULD_BE_MARKUP = re.compile(
    r"(?=[\\`&_*#>~-])(?:"  # this first test only saves time
    rf"\\(?=[!-#%-/:-@\[-`{{-~{KEPT}{BOLD}{ITALIC}{END}]|$)|`|&(?={_ENTITY})"
    r"|(?<![^\W_])_(?=\S)|(?<!\w)(?<!^)\*(?! )|(?<=\S)\*(?!\w)|^\*(?! )"
    r"|^(?:#(?= |$)|>|~(?=~~)|-(?=[- ]*$)))"
)
_ITEM = re.compile(r"\s*(?:[-*+•]|\d+[.)])\s")
_STYLED = re.compile(rf"([{BOLD}{ITALIC}])( *+)([^{BOLD}{ITALIC}{END}\n]+?)( *+){END}")
_LIKE_ARITHMETIC = re.compile(rf"\*|[\\^]$|^{ITALIC}[\d(]")
_RUNS_ON = re.compile(rf"{BOLD}([^{END}]*){END}( *){BOLD}|{ITALIC}([^{END}]*){END}( *){ITALIC}")
_KEPT = re.compile(rf"{KEPT}(\d{{1,9}}){KEPT}")
# The app reads emphasis only at the edges of words.
_MAY_PRECEDE = " \n([\"'“‘—–/-"
_MAY_FOLLOW = " \n)].,;:!?\"'”’—–/-"


def to_markdown(text: str, markup: Markup) -> str:
    if not text or _IS_PLAIN_ALREADY.fullmatch(text):
        return text.rstrip()
    if markup is Markup.MARKDOWN and _IS_MARKDOWN_ALREADY.fullmatch(text):
        return text.rstrip()
    text = printable(_UNWANTED.sub("", text))
    if len(text) > MAX_SOURCE:
        return text  # to be refused for its length
    return _Converter(markup).convert(text)


class _Converter:
    def __init__(self, markup: Markup) -> None:
        self._markup = markup
        self._kept: dict[str, str] = {}

    def convert(self, text: str) -> str:
        is_html = self._markup is Markup.HTML
        if not is_html:
            text = _PICTURE.sub(self._picture, self._without_code(text))
        text = _SOUND.sub(SOUND, text)
        if self._markup is Markup.MARKDOWN:
            source = text.replace("&", "&amp;")  # the app decodes these entities itself
        else:
            source = text if is_html else re.sub(f"&(?!{_ENTITY})", "&amp;", text)
        source, has_tags = html_tree.with_only_tags(source, is_html=is_html)
        keeps_spacing = self._markup is Markup.MARKDOWN or not (
            is_html or (has_tags and html_tree.breaks_own_lines(source))
        )
        tree = (
            html_tree.parse(source) if has_tags else html_tree.Element("", {}, [unescape(source)])
        )
        markdown = Page(self._finish, self._keep, keeps_spacing).markdown(tree)
        return printable(markdown).replace("\xa0", " ").strip("\n").rstrip()

    def _keep(self, markdown: str) -> str:
        number = str(len(self._kept))
        self._kept[number] = self._restored(STYLES.sub("", markdown))
        return f"{KEPT}{number}{KEPT}"

    def _restored(self, text: str) -> str:
        if KEPT not in text:
            return text
        return _KEPT.sub(lambda match: self._kept.get(match[1], ""), text)

    def _without_code(self, text: str) -> str:
        has_code = "`" in text or "~~~" in text
        return CODE.sub(lambda match: self._keep(match[0]), text) if has_code else text

    def _picture(self, match: re.Match[str]) -> str:
        latex = latex_in_address(match[1] or "")
        return self._keep(rf"\({latex}\)") if latex else PICTURE

    def _finish(self, run: str) -> str:
        """A run of text as Markdown. Code and maths are set aside while the rest is escaped."""
        if not run.strip() or _IS_PLAIN_ALREADY.fullmatch(run):
            return self._restored(run).strip()
        if self._markup is Markup.HTML:
            run = self._without_code(run.replace("\xa0", " "))
        is_markdown = self._markup is Markup.MARKDOWN
        if not is_markdown:
            run = _DELIMITED.sub(self._formula, _LATEX_TEXT.sub("", run.replace("\xa0", " ")))
        run, formulas = hide_maths(run)
        run = "".join(
            piece if isinstance(piece, str) else self._keep(piece.source)
            if piece.latex is not None or is_markdown
            else piece.source
            for piece in reveal(run, formulas)
        )  # fmt: skip
        run = _PASTED_FORMULA.sub(self._pasted_formula, run)
        if self._markup is not Markup.HTML:
            run = _LINK.sub(lambda link: link[1] + f" ({link[2]})" * bool(link[2]), run)
        if is_markdown:
            run = _HIGHLIGHT.sub(rf"{BOLD}\1{END}", _WIKI_LINK.sub(r"\1", run))
            run = re.sub(r"\n\s*\n", "\n\n", run)
        else:
            run = "\n\n".join(map(self._paragraph, re.split(r"\n\s*\n", run.strip("\n"))))
        return self._restored(_with_emphasis(run)).strip("\n").rstrip()

    def _formula(self, match: re.Match[str]) -> str:
        if not match.lastgroup:
            return match[0]
        latex = " ".join(STYLES.sub("", match[match.lastgroup]).split())
        before, after = match.string[: match.start()], match.string[match.end() :]
        if not latex:
            return ""
        if not match.lastgroup.endswith("display"):
            # Straight after a letter, the app would take \(n\) for escaped brackets.
            style = r"\textstyle " * STYLES.sub("", before[-3:])[-1:].isalnum()
            return self._keep(rf"\({style}{latex}\)")
        opening = "\n" * bool(before.rpartition("\n")[2].strip())
        closing = "\n" * bool(after.partition("\n")[0].strip(" .,;"))
        return opening + self._keep(rf"\[ {latex} \]") + closing

    def _pasted_formula(self, match: re.Match[str]) -> str:
        """It is kept only where the plain copy has lost a power, an index or a fraction."""
        is_needed = re.search(r"[\^_{]", match[1])
        return self._keep(rf" (that is, \({match[1]}\))") if is_needed else ""

    def _paragraph(self, text: str) -> str:
        """Text in which every line break and every sign is meant."""
        lines = text.expandtabs(4).split("\n")
        is_indented = (line.startswith("  ") and not _ITEM.match(line) for line in lines[1:])
        if any(is_indented) and KEPT not in text and not any(map(_ITEM.match, lines)):
            return self._keep(fenced(text))
        escaped: list[str] = []
        for line in lines:
            margin = len(line) - len(line.lstrip()) if escaped and _ITEM.match(line) else 0
            if self._markup is Markup.PLAIN:
                line = _EMPHASIS.sub(_marked, line)
            escaped.append(" " * margin + _WOULD_BE_MARKUP.sub(r"\\\g<0>", line.strip()))
        return "  \n".join(escaped)


def _marked(emphasis: re.Match[str]) -> str:
    return f"{BOLD if emphasis[1] == '**' else ITALIC}{emphasis[2]}{END}"


def _with_emphasis(text: str) -> str:
    """Asterisks for the marks of style, which are dropped where the app would not read them."""
    if END not in text:
        return text
    count = 1
    while count:
        text, count = _RUNS_ON.subn(lambda m: m[0][0] + "".join(m.groups("")), text)

    def starred(match: re.Match[str]) -> str:
        style, opening, words, closing = match.groups()
        before = opening or text[max(0, match.start() - 1) : match.start()]
        after = closing or text[match.end() : match.end() + 1]
        is_at_edges = before[-1:] in _MAY_PRECEDE and after[:1] in _MAY_FOLLOW
        if not is_at_edges or _LIKE_ARITHMETIC.search(style + words):
            return opening + words + closing
        stars = "**" if style == BOLD else "*"
        return f"{opening}{stars}{words}{stars}{closing}"

    return STYLES.sub("", _STYLED.sub(starred, text))
