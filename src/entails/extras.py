"""Optional dependencies, which are imported only when a feature needs them."""

from importlib.util import find_spec

from entails.errors import ResourceError


def need(extra: str, feature: str, *modules: str) -> None:
    """Say how to install the extra, unless all of its modules are there."""
    if missing := [module for module in modules if not find_spec(module)]:
        raise ResourceError(
            f"{feature} needs {' and '.join(missing)}. "
            f'In a clone of entails, run: pip install ".[{extra}]"'
        )
