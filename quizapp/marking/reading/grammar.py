"""The one grammar of typed answers, and what to say when a line does not fit it."""

from functools import cache

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedToken

from quizapp.marking.reading.unreadable import EXAMPLES, ONE_VALUE, Unreadable, shorten

GRAMMAR = """
start: side ((EQUALS | ROUGHLY) side)* (ASIDE side CLOSE)?
side: amount (LABEL (NUMBER LABEL)?)?

?amount: sum
       | product RATIO product          -> ratio
       | sum ATOP sum                   -> ratio
?sum: product ((PLUS | MINUS) product)*
?product: signed ((TIMES | DIVIDE) signed | choice)*
?signed: choice
       | (PLUS | MINUS) signed          -> sign
?choice: power
       | power CHOOSE power             -> choose
?power: postfix
       | postfix POWER exponent         -> raised
       | FUNCTION exponent              -> applied
       | SERIES group limit OF product  -> series
?exponent: power
       | (PLUS | MINUS) exponent        -> sign
?postfix: atom
       | postfix BANG                   -> factorial
       | postfix SUPERSCRIPT            -> superscript
       | postfix SCALE                  -> scaled
?atom: simple
       | CALL group                     -> called
       | SERIES group limit group       -> series
       | ELLIPSIS                       -> ellipsis
       | SUBSCRIPTED simple             -> called
       | STACKED simple simple          -> stacked
       | PAIR OPEN sum COMMA sum CLOSE  -> pair
?simple: group
       | NUMBER                         -> number
       | CONSTANT                       -> constant
       | LETTER                         -> letter
?limit: group | INFINITY
group: OPEN amount CLOSE

%declare NUMBER CONSTANT PLUS MINUS TIMES DIVIDE POWER BANG SUPERSCRIPT SCALE CHOOSE RATIO ATOP
%declare FUNCTION CALL STACKED PAIR OPEN CLOSE COMMA EQUALS ROUGHLY ASIDE LABEL
%declare LETTER SUBSCRIPTED ELLIPSIS SERIES INFINITY OF
"""

Node = Tree[Token]


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", lexer="basic")


def parse(tokens: list[Token], typed: str) -> Node:
    """The tree of a whole line. Raises Unreadable at the first token that does not fit."""
    if not tokens:
        raise Unreadable(f"Type a value, such as {EXAMPLES}.", len(typed.rstrip()))
    parser = _parser().parse_interactive()
    try:
        for token in tokens:
            parser.feed_token(token)
        tree: Node = parser.feed_token(Token("$END", ""))
    except UnexpectedToken as error:
        raise _explain(error, tokens, typed) from None
    return tree


def _explain(error: UnexpectedToken, tokens: list[Token], typed: str) -> Unreadable:
    token = error.token
    if token.type == "$END":
        return Unreadable("The answer stops early. Add the missing value.", len(typed.rstrip()))
    shown = shorten(typed[token.start_pos : token.end_pos].strip() or token.value)
    if "COMMA" in error.expected and token.type == "CLOSE":
        advice = "This function takes two values, as in C(5, 2)."
    elif token.type == "COMMA":
        advice = ONE_VALUE
    elif any(each.type == "LABEL" and each.start_pos < token.start_pos for each in tokens):
        advice = "Put the whole value first and any words last."
    elif "NUMBER" in error.expected and "DIVIDE" not in error.expected:
        advice = "A number should come before it."
    else:
        advice = f"Try a form such as {EXAMPLES}."
    return Unreadable(f"“{shown}” cannot be read here. {advice}", token.start_pos)
