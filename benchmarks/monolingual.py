"""Writes sentences as files of one language each: an app's strings, subtitles and documents."""

import json
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from zipfile import ZipFile

from benchmarks.inputs import LANG, Pair

_SENTENCES_IN_A_PARAGRAPH = 3
_SECONDS_OF_A_CUE = 3
_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_RELATIONSHIPS = (
    '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
    '<Relationship Id="r" Target="word/document.xml" '
    'Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>'
)


def write_files(pairs: Sequence[Pair], folder: Path, form: str) -> list[Path]:
    """The source's file and the translation's."""
    folder.mkdir(exist_ok=True)
    paths = [folder / f"given.{code}.{form}" for code in ("en", LANG)]
    for path, side in zip(paths, ("source", "translation"), strict=True):
        text = FORMATS[form][1]([" ".join(pair[side].split()) for pair in pairs])
        if form == "docx":
            with ZipFile(path, "w") as package:
                package.writestr("_rels/.rels", _RELATIONSHIPS)
                package.writestr("word/document.xml", text)
        else:
            path.write_text(text, encoding="utf-8")
    return paths


def _json(texts: list[str]) -> str:
    return json.dumps({f"key{number}": text for number, text in enumerate(texts)}, ensure_ascii=False)


def _android(texts: list[str]) -> str:
    quoted = (escape(json.dumps(text, ensure_ascii=False), quote=False) for text in texts)
    strings = (f'<string name="key{number}">{text}</string>\n' for number, text in enumerate(quoted))
    return f"<resources>\n{''.join(strings)}</resources>\n"


def _apple(texts: list[str]) -> str:
    return "".join(f'"key{at}" = {json.dumps(text, ensure_ascii=False)};\n' for at, text in enumerate(texts))


def _properties(texts: list[str]) -> str:
    doubled = (text.replace("\\", "\\\\") for text in texts)
    return "".join(f"key{number}={text}\n" for number, text in enumerate(doubled))


def _subtitles(texts: list[str]) -> str:
    def time(cue: int) -> str:
        minutes, seconds = divmod(cue * _SECONDS_OF_A_CUE, 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02},000"

    return "".join(f"{at + 1}\n{time(at)} --> {time(at + 1)}\n{text}\n\n" for at, text in enumerate(texts))


def _paragraphs(texts: list[str], template: str) -> str:
    starts = range(0, len(texts), _SENTENCES_IN_A_PARAGRAPH)
    joined = (" ".join(texts[start : start + _SENTENCES_IN_A_PARAGRAPH]) for start in starts)
    return "".join(template.format(escape(text, quote=False)) for text in joined)


def _word(texts: list[str]) -> str:
    body = _paragraphs(texts, "<w:p><w:r><w:t>{}</w:t></w:r></w:p>")
    return f'<w:document xmlns:w="{_WORD}"><w:body>{body}</w:body></w:document>'


FORMATS: dict[str, tuple[str, Callable[[list[str]], str]]] = {
    "json": ("JSON strings", _json),
    "xml": ("Android strings", _android),
    "strings": ("Apple strings", _apple),
    "properties": ("Java properties", _properties),
    "srt": ("subtitles", _subtitles),
    "md": ("Markdown", lambda texts: _paragraphs(texts, "{}\n\n")),
    "html": ("HTML", lambda texts: _paragraphs(texts, "<p>{}</p>\n")),
    "docx": ("Word", _word),
}
