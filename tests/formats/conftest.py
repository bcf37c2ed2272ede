import pytest


@pytest.fixture
def save(tmp_path):
    """Writes text (as UTF-8) or bytes to a file, and gives its path."""

    def write(content, name="rows"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
