import pytest

from entails.components import Toolkit
from entails.generation import Varier


@pytest.fixture(scope="session")
def varier(parser):
    return Varier(parser, Toolkit())
