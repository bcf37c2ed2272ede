"""The manual's examples, run in a copy of `examples/` as a reader would run them."""

import re
import shlex
import shutil
from functools import cache
from pathlib import Path

import pytest
import spacy
import typer
from typer.testing import CliRunner

from entails.cli.app import app
from entails.neural import runtime

ROOT = Path(__file__).parents[1]
# The walk through extending.md installs a package, and has a test of its own.
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# These need a cluster, a port, a large download or files of the reader. Their options are parsed.
NOT_RUN = re.compile(r"--scheduler|--jobs 4|entails serve|facebook/|\.py:|RTE3-ITA")
SHOWN_OUTPUT = re.compile(r"^\s*print\(.*\)  # (.*)$", re.MULTILINE)


def blocks(page):
    found = re.findall(r"```(python|sh)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    return [] if page.name == "extending.md" else found


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """One for all the pages, since some use files that an earlier one made."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(shutil.copytree(ROOT / "examples", tmp_path_factory.mktemp("manual") / "here"))
        # Each command would load the parser and the model again.
        load = cache(spacy.load)
        patch.setattr(spacy, "load", lambda name, exclude=(): load(name, exclude=tuple(exclude)))
        patch.setattr(runtime, "open_session", cache(runtime.open_session))
        yield


def run_commands(block):
    for line in re.findall(r"^entails .*", block.replace("\\\n", ""), re.MULTILINE):
        words = shlex.split(line, comments=True)[1:]
        if NOT_RUN.search(line):
            typer.main.get_command(app).commands[words[0]].make_context(words[0], words[1:])
            continue
        arguments = [
            each
            for word in words
            for each in (map(str, Path().glob(word)) if "*" in word else [word])
        ]
        result = CliRunner().invoke(app, arguments)
        assert result.exit_code in ((0, 1) if words[0] == "check" else (0,)), (line, result.output)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name
)
def test_the_examples_run_and_print_what_they_show(page, folder, capsys):
    names = {}
    for language, block in blocks(page):
        if language == "sh":
            run_commands(block)
            continue
        exec(block, names)
        printed = capsys.readouterr().out.splitlines()
        for shown in SHOWN_OUTPUT.findall(block):
            assert shown in printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub(r"`[^`\n]*`", "", page.read_text("utf-8"))
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        linked = page.parent / (target or page.name)
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
            ]
