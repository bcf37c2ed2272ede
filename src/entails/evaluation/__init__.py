"""Scoring predictions against gold labels."""

from entails.evaluation.results import Evaluation, GroupScore, LabelScore
from entails.evaluation.scoring import evaluate
from entails.evaluation.view import render_evaluation

__all__ = ["Evaluation", "GroupScore", "LabelScore", "evaluate", "render_evaluation"]
