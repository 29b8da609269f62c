"""Brings each catalogue up to date with the source: python -m bot.cli.catalogues [NEW_CODE]"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from bot.language import CATALOGUES, Phrase

_ROOT = Path(__file__).parents[2]
_FORMS = {"say": 1, "_say": 1, "phrase": 1, "plural": 2}


def wording() -> Iterator[tuple[Phrase, str]]:
    """Each message and its file. Babel's own extractor misses calls inside f-strings."""
    for path in sorted([*(_ROOT / "bot").rglob("*.py"), *(_ROOT / "cogs").rglob("*.py")]):
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        calls = sorted((n for n in nodes if isinstance(n, ast.Call)), key=lambda call: call.lineno)
        for call in calls:
            called = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
            arguments = call.args[: _FORMS.get(called, 0)]
            forms = [str(each.value) for each in arguments if isinstance(each, ast.Constant)]
            if forms:
                message = (forms[0], forms[1]) if len(forms) > 1 else forms[0]
                yield message, path.relative_to(_ROOT).as_posix()


def update(code: str) -> None:
    path, old = CATALOGUES / f"{code}.po", Catalog(code)
    if path.exists():
        with path.open("rb") as file:
            old = read_po(file)
    new = Catalog(code, header_comment="", project="battleship-referee", fuzzy=False)
    for message, source in wording():
        was = old.get(message if isinstance(message, str) else message[0])
        same = was is not None and was.id == message
        blank = "" if isinstance(message, str) else ("",) * new.num_plurals
        new.add(message, was.string if was and same else blank, [(source, 0)]).flags.clear()
    with path.open("wb") as file:
        file.write(f'msgid ""\nmsgstr ""\n"Language: {code}\\n"\n'.encode())
        file.write(b'"Content-Type: text/plain; charset=utf-8\\n"\n')
        file.write(f'"Plural-Forms: {new.plural_forms}\\n"\n\n'.encode())
        write_po(file, new, width=0, omit_header=True, include_lineno=False)


if __name__ == "__main__":
    CATALOGUES.mkdir(exist_ok=True)
    for each in {*sys.argv[1:], *(path.stem for path in CATALOGUES.glob("*.po"))}:
        update(each)
