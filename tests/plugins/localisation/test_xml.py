from pathlib import Path

import pytest

from parakh.errors import ParakhError
from parakh_plugins.localisation import xml
from parakh_plugins.localisation.edits import Edits
from parakh_plugins.localisation.xml import Document


def texts(content):
    return [element.text for element in Document(content, Path("in.xml")).find(["b"])]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('<!DOCTYPE a [<!ENTITY e "text">]><a><b>&e;</b></a>', "entity 'e' is not expanded"),
        ('<!DOCTYPE a [<!ENTITY % e "text">]><a/>', "entity 'e' is not expanded"),
        ("<a>" * 101, "nested more than 100 deep"),
        ("<a>\n<b>one & two</b></a>", "in.xml:2: this is not well-formed XML"),
        ("<a><b>cut short", "not well-formed"),
        ("", "not well-formed"),
        ('<?xml version="1.0" encoding="rot13"?><a/>', "'rot13' is not a known encoding"),
    ],
)
def test_refusals(content, message):
    with pytest.raises(ParakhError, match=message):
        texts(content.encode())


def test_no_other_file_is_read(write):
    dtd = write("own.dtd", '<!ENTITY e "text">').as_uri()
    assert texts(f'<!DOCTYPE a SYSTEM "{dtd}"><a><b>&amp;&#2325;</b></a>'.encode()) == ["&क"]
    for doctype in (f'SYSTEM "{dtd}"', f'[<!ENTITY e SYSTEM "{dtd}">]'):
        with pytest.raises(ParakhError, match="not expanded"):
            texts(f"<!DOCTYPE a {doctype}><a><b>&e;</b></a>".encode())


def test_a_huge_tag_is_refused_but_not_a_long_text(monkeypatch):
    monkeypatch.setattr(xml, "MAX_LINE_CHARACTERS", 1000)
    long = "क" * 300_000
    assert texts(f"<a><b>{long}</b><b><![CDATA[{long}]]></b></a>".encode()) == [long, long]
    with pytest.raises(ParakhError, match="longer than 1,000"):
        texts(f'<a b="{long}"/>'.encode())


@pytest.mark.parametrize(
    ("declared", "real"), [("ISO-8859-1", "latin-1"), ("UTF-16", "utf-8"), ("UTF-16", "utf-16-le")]
)
def test_encodings(declared, real):
    assert texts(f'<?xml version="1.0" encoding="{declared}"?><b>café</b>'.encode(real)) == ["café"]


def test_edits_touch_nothing_else():
    head = '<?xml version="1.0" encoding="ISO-8859-1"?>'
    document = Document(f"""{head}<a><b x='é y="1" >'\n y = "2" z="3" /></a>""".encode("latin-1"), Path("in"))
    edits, (element,) = Edits(document), document.find(["b"])
    edits.set(element, {"y": '"', "z": None, "new": "1"})
    edits.fill(element, "क")
    expected = f"""{head}<a><b x='é y="1" >'\n y = "&quot;" new="1" >&#2325;</b></a>"""
    assert edits.result().decode("latin-1") == expected
