"""Split a Markdown page at its `##` headings."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_HEADING = re.compile(r"(#{1,2})\s+(\S.*)")
FENCE = re.compile(r" {0,3}(```|~~~)")


class SourceSection(NamedTuple):
    heading: str  # empty for the text before the first heading
    text: str
    line: int  # the index of the first line of `text`


def split_sections(lines: Sequence[str]) -> tuple[str, list[SourceSection]]:
    """The page's `# title`, if it starts with one, and those of its sections that have text."""
    title, starts, in_fence = "", [("", 0, 0)], False
    for index, line in enumerate(lines):
        in_fence ^= bool(FENCE.match(line))
        if not in_fence and (match := _HEADING.fullmatch(line.rstrip(" \t#"))):
            is_title = match[1] == "#" and not "".join(lines[:index]).strip()
            title = match[2] if is_title else title
            starts.append(("" if is_title else match[2], index, index + 1))
    ends = [*(heading_at for _, heading_at, _ in starts[1:]), len(lines)]
    sections = []
    for (heading, _, start), end in zip(starts, ends, strict=True):
        written = [index for index in range(start, end) if lines[index].strip()]
        if written:
            text = "\n".join(lines[written[0] : written[-1] + 1])
            sections.append(SourceSection(heading, text, written[0]))
    return title, sections
