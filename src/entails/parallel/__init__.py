"""The one way to spread work: a stream of items goes in, and their results come out in order."""

from entails.parallel.process import threads_for_each
from entails.parallel.sameness import SharedPath
from entails.parallel.workers import Work, Workers

__all__ = ["SharedPath", "Work", "Workers", "threads_for_each"]
