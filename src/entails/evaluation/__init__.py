"""Scoring predictions and searches against gold labels."""

from entails.evaluation.results import Evaluation, LabelScore
from entails.evaluation.scoring import evaluate
from entails.evaluation.searches import SearchEvaluation, evaluate_searches
from entails.evaluation.view import render_evaluation, render_search_evaluation

__all__ = [
    "Evaluation",
    "LabelScore",
    "SearchEvaluation",
    "evaluate",
    "evaluate_searches",
    "render_evaluation",
    "render_search_evaluation",
]
