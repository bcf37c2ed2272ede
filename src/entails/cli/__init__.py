"""The command line. Each command imports the library when it runs, so that `--help` is quick."""

from entails.cli.app import main

__all__ = ["main"]
