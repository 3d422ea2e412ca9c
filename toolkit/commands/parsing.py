"""What the subcommands' argument parsers share."""

import argparse
from collections.abc import Callable, Sequence


def parser_for(command: Callable[[Sequence[str]], int]) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=f"boardlab {command.__name__}",
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
