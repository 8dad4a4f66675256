"""`parakh.score`: how good each translation is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import overload

from parakh.api.arguments import Texts, as_texts, check_aligned
from parakh.api.languages import SAMPLE_SIZE, choose_languages
from parakh.api.loading import LangDirs, PathLike, load_pipeline, load_workspace
from parakh.pipeline.flow import judge_alone
from parakh.pipeline.judgement import Detail, Judgement
from parakh.pipeline.spec import DEFAULT_PIPELINE


@dataclass(frozen=True)
class Scores(Sequence[Judgement]):
    """A `Judgement` of each translation, in the order given."""

    judgements: list[Judgement] = field(repr=False)
    signature: str

    @property
    def values(self) -> list[float]:
        """The scores alone."""
        return [judgement.score for judgement in self.judgements]

    @overload
    def __getitem__(self, index: int) -> Judgement: ...
    @overload
    def __getitem__(self, index: slice) -> list[Judgement]: ...
    def __getitem__(self, index: int | slice) -> Judgement | list[Judgement]:
        return self.judgements[index]

    def __len__(self) -> int:
        return len(self.judgements)


def score(
    sources: Texts,
    translations: Texts,
    *,
    lang: str | None = None,
    source_lang: str | None = None,
    pipeline: PathLike = DEFAULT_PIPELINE,
    features: bool = False,
    explain: bool = False,
    lang_dir: LangDirs = None,
    device: str = "auto",
    workers: int = 1,
) -> Scores:
    """Judge each translation by itself. Without `lang`, the language is told from the text."""
    lists = {"sources": as_texts(sources, "sources"), "translations": as_texts(translations, "translations")}
    check_aligned(lists)
    pairs = list(zip(*lists.values(), strict=True))
    workspace = load_workspace(lang_dir)
    languages = choose_languages(workspace, pairs[:SAMPLE_SIZE], source_lang, lang)
    ready = load_pipeline(pipeline, *languages, workspace, device)
    judgements = list(
        judge_alone(ready, pairs, detail=Detail(features, explain), workers=workers, total=len(pairs))
    )
    return Scores(judgements, ready.signature(rivals=False))
