"""How a service is set up, and its limits."""

import ipaddress
from dataclasses import dataclass, field

from entails.errors import InputError

_MIN_TOKEN = 16  # characters


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    token: str | None = field(default=None, repr=False)
    allowed_hosts: tuple[str, ...] = ()  # names in the Host header, besides those of loopback
    max_body: int = 10_000_000  # bytes
    max_queue: int = 128  # requests in hand
    deadline: float = 60.0  # seconds

    def __post_init__(self) -> None:
        if self.token is not None and (len(self.token) < _MIN_TOKEN or not self.token.isascii()):
            raise InputError(f"The token must have at least {_MIN_TOKEN} characters, all ASCII.")
        if not self.token and not all(map(is_loopback, (self.host, *self.allowed_hosts))):
            raise InputError(
                "A service that other machines can reach needs a token. Set ENTAILS_TOKEN to a "
                "long random string, or give --token-file."
            )

    @property
    def max_long_queue(self) -> int:
        """Long requests get only a share of the queue, so that they cannot shut out short ones."""
        return max(1, self.max_queue // 16)

    def answers_to(self, name: str) -> bool:
        """A page elsewhere can point its own name at this machine, but not learn the token."""
        is_open = not (is_loopback(self.host) or self.allowed_hosts)
        return is_open or is_loopback(name) or name in map(str.lower, self.allowed_hosts)


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
