"""The `entails` command and its subcommands."""

import io
import signal
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from entails.cli.commands.agreement import agreement
from entails.cli.commands.check import check
from entails.cli.commands.check.many_sources import ManySources
from entails.cli.commands.compare import compare
from entails.cli.commands.components import components
from entails.cli.commands.decompose import decompose
from entails.cli.commands.diagnose import diagnose
from entails.cli.commands.evaluate import evaluate
from entails.cli.commands.extract import extract
from entails.cli.commands.fetch import fetch
from entails.cli.commands.generate import generate
from entails.cli.commands.grade import grade
from entails.cli.commands.graph import graph
from entails.cli.commands.judge import judge
from entails.cli.commands.mine import mine
from entails.cli.commands.review import review
from entails.cli.commands.search import index, search
from entails.cli.commands.serve import serve
from entails.cli.commands.train import train
from entails.cli.commands.validate import validate
from entails.cli.commands.verify import verify
from entails.cli.exits import Status, Terminated, exit_statuses
from entails.cli.options import with_shared_options
from entails.garbage import collect_less_often

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_PANELS: dict[str, tuple[Callable[..., None], ...]] = {
    "Judge and check": (judge, check, verify, index, search, serve),
    "Applications": (validate, extract, grade, compare, graph, generate),
    "Study systems": (evaluate, decompose, agreement, diagnose, train, components),
    "Mine rules": (mine, review),
    "Set up": (fetch,),
}
for panel, commands in _PANELS.items():
    for command in commands:
        register = app.command(cls=ManySources if command is check else None, rich_help_panel=panel)
        register(exit_statuses()(with_shared_options(command)))


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"entails {version('entails')}")
        raise typer.Exit


@app.callback()
def _entails(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Does this text support that claim? Get a verdict, with a proof that can be checked."""


def _terminate(*_: object) -> None:
    raise Terminated(Status.TERMINATED)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Proofs are written with ⊏ and ≡, which most other encodings lack.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    signal.signal(signal.SIGTERM, _terminate)
    collect_less_often()
    app(prog_name="entails")
