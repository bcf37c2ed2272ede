"""The walk through docs/extending.md, and what happens when a plug-in is broken."""

import re
import shlex
import sys
import tomllib
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "extending.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"Save this as\s`(.+?)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL))
COMMANDS = re.findall(r"^\$ entails (.*)\n(.*)", PAGE, re.MULTILINE)
PAIR = "The fund bought an AA-rated bond.", "The fund bought an investment-grade bond."


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The files of the page, with its package installed. Gives the component's module."""
    for name, content in FILES.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    metadata = tmp_path / "entails_ratings-1.0.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: entails-ratings\nVersion: 1.0\n")
    [(group, entries)] = tomllib.loads(blocks("toml")[0])["project"]["entry-points"].items()
    lines = (f"{name} = {target}" for name, target in entries.items())
    (metadata / "entry_points.txt").write_text("\n".join((f"[{group}]", *lines)))
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path / "entails_ratings.py"
    sys.modules.pop("entails_ratings", None)


def test_the_commands_say_what_the_page_shows(entails, installed):
    assert len(COMMANDS) == PAGE.count("$ entails")
    for command, first_word in COMMANDS:
        assert entails(*shlex.split(command)).stdout.lower().split()[0] == first_word, command


def test_the_component_passes_its_check(installed):
    assert "check_component" in blocks("python")[-1]
    exec(blocks("python")[-1], {})


def test_verify_knows_when_a_plug_in_has_changed(entails, installed):
    entails("judge", "--engine", "rules", *PAIR, "-o", "proof.jsonl")
    assert "verified" in entails("verify", "proof.jsonl").stdout
    installed.write_text(installed.read_text().replace("BBB", "BB"))
    assert "cannot check" in entails("verify", "proof.jsonl", status=1).stdout


def test_a_plug_ins_phenomenon_can_be_left_out(entails, installed):
    result = entails("judge", "--engine", "rules", "--without", "rating", *PAIR)
    assert result.stdout.lower().startswith("unknown")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("import re", "import not_installed", "cannot be loaded: ModuleNotFoundError"),
        ("CreditRating(Component)", "CreditRating", "must name a subclass of Component"),
        ("phenomena = (RATING,)", "phenomena = ['rating']", "`phenomena` must be a tuple"),
        ('"finance:rating"', '"Rating"', "A phenomenon is named like"),
        ("ours.word", "ours.wrd", "failed: AttributeError"),
    ],
)
def test_a_broken_plug_in_names_its_package(entails, installed, old, new, cause):
    installed.write_text(installed.read_text().replace(old, new))
    message = entails("judge", "--engine", "rules", *PAIR, status=3).stderr
    assert "'ratings' of the package entails-ratings 1.0" in message
    assert cause in message
