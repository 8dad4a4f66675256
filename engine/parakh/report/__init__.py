"""Results as one HTML file that works offline."""

from parakh.report.evaluation import write_evaluation
from parakh.report.ranking import write_ranking
from parakh.report.scores import write_scores

__all__ = ["write_evaluation", "write_ranking", "write_scores"]
