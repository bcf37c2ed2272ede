"""The errors that users see. Each message names the cause and, where there is one, the cure."""


class EntailsError(Exception):
    """Base of every error that this package raises on purpose."""


class InputError(EntailsError, ValueError):
    """Bad usage or bad input. The command line exits with status 2."""


class ResourceError(EntailsError):
    """A download, the cache, the parser or the model failed. The command line exits with 3."""
