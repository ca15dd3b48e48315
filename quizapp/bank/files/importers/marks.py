"""Characters that stand for styles and media while a text is converted.

They are Unicode noncharacters, which are reserved for a program's internal use.
"""

import re

BOLD = "\ufdd0"
ITALIC = "\ufdd1"
END = "\ufdd2"  # of bold or italic
PICTURE = "\ufdd3"
SOUND = "\ufdd4"
BOUNDARY = "\ufdd5"  # of an HTML block: a line break, unless one is there already
KEPT = "\ufdd6"  # on each side of the number of a stretch that has been set aside

STYLES = re.compile(f"[{BOLD}{ITALIC}{END}]")
NONCHARACTERS = re.compile("[\ufdd0-\ufdef\ufffe\uffff]")
