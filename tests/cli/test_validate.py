import json
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "asked", [("Who founded Acme?", "Ada Berg"), ("--fill", "Acme", "Y founded X", "Ada Berg")]
)
def test_a_source_is_read_from_its_file(entails, asked):
    Path("history.txt").write_text("Ada Berg founded Acme.")
    result = entails("validate", *asked, "--source", "history.txt", "--engine", "rules", "--json")
    (answer,) = json.loads(result.stdout)["answers"]
    assert answer["valid"]
    assert answer["judgement"]["evidence"][0]["document"] == "history.txt"
