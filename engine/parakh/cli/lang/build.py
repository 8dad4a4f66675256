"""`parakh lang build`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

from parakh.cli import options
from parakh.cli.lang.finding import Code, find_pack
from parakh.errors import ParakhError

Files = list[Path] | None


def _files(about: str) -> Any:
    return Option(metavar="FILE", help=f"{about} May be repeated.")


def build(
    code: Code,
    text: Annotated[Files, _files("Raw text, a sentence a line.")] = None,
    tagged: Annotated[Files, _files("CoNLL-U, or lines of word/TAG.")] = None,
    parallel: Annotated[Files, _files("Sentences: the other language, a tab, this one.")] = None,
    dictionary: Annotated[Files, _files("Words: the other language, a tab, this one.")] = None,
    morphology: Annotated[Files, _files("Lemma, form and part of speech, with tabs between.")] = None,
    source_lang: Annotated[
        str | None, Option(metavar="CODE", help="The other language of those pairs. By default, en.")
    ] = None,
    tagset: Annotated[str | None, Option(metavar="NAME", help="upos, or a mapping in tags.yaml.")] = None,
    data: Annotated[Path | None, Option(metavar="DIR", help="The folder of the recipe's files.")] = None,
    part: Annotated[list[str] | None, Option(metavar="NAME", help="Build only this part.")] = None,
    fresh: Annotated[bool, Option("--fresh", help="Use only the files given now.")] = False,
    lang_dir: options.LangDir = None,
) -> None:
    """Build a pack's models from data.

    Files given here are remembered for later builds. A file that you have edited is never overwritten.
    """
    from parakh.api.languages import DEFAULT_SOURCE_LANG
    from parakh.packs.corpus import Source
    from parakh.settings import validate
    from parakh.workbench.build import build_pack
    from parakh.workbench.recipes import gather_recipe, remember

    workspace, language = find_pack(code, lang_dir)
    if language.folder == workspace.registry.paths("languages").get(language.code) and not (lang_dir or data):
        cure = f"copy it with `parakh lang new {language.code}`, and build the copy"
        raise ParakhError(f"the pack for {language.name} is part of the installation; {cure}")
    other = {"other": workspace.language(source_lang or DEFAULT_SOURCE_LANG).code}
    kinds = {
        "text": text,
        "tagged": tagged,
        "parallel": parallel,
        "dictionary": dictionary,
        "morphology": morphology,
    }
    extras: dict[str, Any] = {"parallel": other, "dictionary": other, "tagged": {"tagset": tagset}}
    new = [
        validate(Source, {"name": file.name, "kind": kind, "file": file, **extras.get(kind, {})})
        for kind, files in kinds.items()
        for file in files or ()
    ]
    recipe = gather_recipe(language, new, data, fresh=fresh)
    built = build_pack(workspace, language.code, recipe, part or (), new)
    if not built:
        raise ParakhError("there is nothing to build from; give --text, --tagged, --parallel or --dictionary")
    remember(language, new, data)
    print(f"Built {', '.join(built)} in {language.folder}.")
