"""What can be learnt only of our own engine, whose parts can be run and left out."""

from dataclasses import replace

from entails.engines import ProofEngine
from entails.evaluation.diagnosis.ablation import ablations
from entails.evaluation.diagnosis.behaviour import behaviours
from entails.evaluation.diagnosis.results import SystemDiagnosis
from entails.evaluation.diagnosis.sample import Progress, Run, Sample
from entails.evaluation.diagnosis.systems import EngineSystem
from entails.evaluation.diagnosis.toolkits import RememberingModel
from entails.parallel.engine import ParallelEngine


def proof_engine(system: EngineSystem) -> ProofEngine | None:
    engine = system.engine.local if isinstance(system.engine, ParallelEngine) else system.engine
    return engine if isinstance(engine, ProofEngine) else None


def ready_for_ablation(system: EngineSystem) -> bool:
    """From now on it keeps its model's answers, for the engines that lack one of its parts."""
    engine = proof_engine(system)
    if engine and engine.model:
        model = RememberingModel(engine.model)
        system.engine = ProofEngine(engine.parser, engine.toolkit, model, engine.is_exact)
    return engine is not None


def look_inside(
    found: SystemDiagnosis,
    system: EngineSystem,
    run: Run,
    sample: Sample,
    ablate: bool,
    progress: Progress,
) -> SystemDiagnosis:
    if not (engine := proof_engine(system)):
        return found
    return replace(
        found,
        behaviour=behaviours(engine, sample, progress),
        ablation=ablations(engine, run, sample, progress) if ablate else None,
    )
