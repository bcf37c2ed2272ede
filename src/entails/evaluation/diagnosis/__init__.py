"""Component-based evaluation: what a system can do, by phenomenon (Cabrio 2011, chapter 8)."""

from entails.evaluation.diagnosis.diagnosing import diagnose
from entails.evaluation.diagnosis.results import Diagnosis, SystemDiagnosis
from entails.evaluation.diagnosis.sample import AtomicPairs, Pairs
from entails.evaluation.diagnosis.systems import Given, Model, Systems

__all__ = [
    "AtomicPairs",
    "Diagnosis",
    "Given",
    "Model",
    "Pairs",
    "SystemDiagnosis",
    "Systems",
    "diagnose",
]
