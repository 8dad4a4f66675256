"""The ranker of Gupta, Joshi and Mathur (2014), and its baseline."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_scorers() -> Classes:
    return {
        "gupta2014": f"{__name__}.scorers:LinguisticRanker",
        "gupta2014-baseline": f"{__name__}.scorers:BaselineRanker",
    }
