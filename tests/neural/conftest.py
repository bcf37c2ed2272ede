import pytest

from entails.neural import NliModel


@pytest.fixture(scope="session")
def model():
    return NliModel()
