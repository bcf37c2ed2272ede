"""`python -m entails` is the same as `entails`."""

from entails.cli import main

main()
