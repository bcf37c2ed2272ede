import pytest
from hypothesis import settings

import entails
from entails.analysis.parsing.parser import Parser
from entails.verify import Verifier

settings.register_profile("seeded", derandomize=True, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def parser():
    return Parser()


@pytest.fixture(scope="session")
def rules_engine():
    return entails.load("rules")


@pytest.fixture(scope="session")
def proof_engine():
    return entails.load()


@pytest.fixture(scope="session")
def verifier():
    return Verifier()
