import json

import pytest
from typer.testing import CliRunner

from entails.cli.app import app


@pytest.fixture
def entails(tmp_path, monkeypatch):
    """Runs the command in this process, in a folder that holds `pairs.jsonl`."""
    monkeypatch.chdir(tmp_path)
    pairs = [
        ("a", "Ada sold a rye loaf.", "Ada sold a loaf.", "entailment"),
        ("b", "Ada sold the loaf.", "Ada did not sell the loaf.", "contradiction"),
        ("c", "Ada sold a loaf.", "Ada sold a rye loaf.", "neutral"),
    ]
    rows = (dict(zip(("id", "text", "hypothesis", "label"), pair, strict=True)) for pair in pairs)
    (tmp_path / "pairs.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))

    def run(*arguments, status=0):
        result = CliRunner().invoke(app, list(arguments), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run
