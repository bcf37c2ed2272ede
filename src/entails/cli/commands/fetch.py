"""`entails fetch`."""

from entails.cli import options
from entails.cli.console import Output, print_json
from entails.recipe import Recipe


def fetch(
    as_json: options.Json = False,
    engine: options.EngineName = "proof",
    model: options.Model = None,
    parser: options.Parser = None,
) -> None:
    """Download and prepare the parser and the model, so that later runs need no network."""
    from entails.resources import cache_folder

    decider = Recipe(engine, model, parser).load()
    decider.prepare()
    if as_json:
        print_json({"cache": str(cache_folder()), "signature": decider.signature})
    else:
        Output().print(
            f"Everything is ready in {cache_folder()}\n"
            "For a machine without a network, copy that folder and set ENTAILS_CACHE to the copy.",
            soft_wrap=True,
        )
