"""A table as LaTeX, to be included in a document. Any engine compiles it."""

import re
from collections.abc import Iterator

from wordaxis.render.table import Block, Cell, Column, Table
from wordaxis.render.wording import Caption

_OPENING = r"""% Needs \usepackage[T1]{fontenc} and \usepackage{array,booktabs,longtable,caption}.
\begingroup
% pdfLaTeX stops at a character that it has no font for, so there it shows the code point.
\ifdefined\Umathcode\def\anychar#1#2{#1}\else\def\anychar#1#2{[U+#2]}\fi"""
_SPACING = r"""\footnotesize\setlength{\tabcolsep}{4pt}\setlength{\parindent}{0pt}
\setlength{\LTleft}{0pt}\setlength{\LTpre}{4pt}\setlength{\LTpost}{4pt}"""

_COMMANDS = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    # Braces keep these from being read as an option of the row before.
    **{character: f"{{{character}}}" for character in "[]*"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "`": r"\textasciigrave{}",
    "−": "$-$",
    "±": r"$\pm$",
    "²": "$^2$",
    "†": r"\dag{}",
    "–": "--",
}
# What the T1 encoding has, beyond ASCII.
_LATIN = re.compile("[ -~À-ÿĀ-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-ž°‘’“”—…]")
_ALIGNMENT = {"name": "l", "number": "r", "prose": r">{\raggedright\arraybackslash}p{.3\linewidth}"}
_FONTS = {"best": r"\textbf", "paper": r"\textit"}


def as_latex(table: Table, caption: Caption, name: str) -> str:
    title = escaped(caption.title)
    lines = [
        _OPENING,
        rf"\captionof{{table}}[{{{title}}}]{{\textbf{{{title}.}} {escaped(caption.text)}}}",
        rf"\label{{tab:{name}}}",
        _SPACING,
    ]
    for block in table.blocks:
        lines += _longtable(table, block) if block.rows else [escaped(block.heading) + r"\par"]
    footnotes = [
        rf"\textsuperscript{{{letter}}} {escaped(text)}" for text, letter in table.letters.items()
    ]
    lines += [rf"{note}\par" for note in [*footnotes, *map(escaped, table.notes)]]
    return "\n".join([*lines, r"\endgroup", ""])


def escaped(text: str) -> str:
    # An empty group parts the pairs that TeX would join into a dash or a quotation mark.
    pieces = re.split(r"(?<=-)(?=-)|(?<=')(?=')|(?<=,)(?=,)", " ".join(text.split()))
    return "{}".join("".join(map(_character, piece)) for piece in pieces)


def _character(character: str) -> str:
    if character in _COMMANDS or _LATIN.match(character):
        return _COMMANDS.get(character, character)
    return rf"\anychar{{{character if character.isprintable() else ''}}}{{{ord(character):04X}}}"


def _longtable(table: Table, block: Block) -> Iterator[str]:
    width = len(block.columns)
    yield rf"\begin{{longtable*}}{{@{{}}{''.join(_ALIGNMENT[c.kind] for c in block.columns)}}}"
    if block.heading:
        yield _across(block.heading, width)
    yield r"\toprule"
    if block.groups:
        yield _line([rf"\multicolumn{{{n}}}{{c}}{{{escaped(text)}}}" for text, n in block.groups])
        yield "".join(_group_rules(block))
    yield _line([escaped(column.heading) for column in block.columns])
    yield r"\midrule\endhead"
    for row in block.rows:
        if isinstance(row, str):
            yield r"\addlinespace" + _across(row, width)
        else:
            yield _line([_cell(table, cell, column) for cell, column in block.placed(row)])
    yield r"\bottomrule"
    yield r"\end{longtable*}"


def _group_rules(block: Block) -> Iterator[str]:
    end = 0
    for text, span in block.groups:
        end += span
        if text:
            yield rf"\cmidrule(lr){{{end - span + 1}-{end}}}"


def _across(text: str, width: int) -> str:
    """A heading that takes no width from the columns, and stays with the row below it."""
    box = rf"\rlap{{\parbox[t]{{\linewidth}}{{\raggedright\bfseries {escaped(text)}\strut}}}}"
    return rf"\multicolumn{{{width}}}{{@{{}}l}}{{{box}}} \\*"


def _cell(table: Table, cell: Cell, column: Column) -> str:
    text = escaped(cell.text)
    if text and cell.style in _FONTS:
        text = f"{_FONTS[cell.style]}{{{text}}}"
    if marks := table.raised(cell):
        raised = rf"\textsuperscript{{{escaped(marks)}}}"
        text += rf"\rlap{{{raised}}}" if column.kind == "number" else raised
    return text if cell.span == 1 else rf"\multicolumn{{{cell.span}}}{{c}}{{{text}}}"


def _line(cells: list[str]) -> str:
    return " & ".join(cells) + r" \\"
