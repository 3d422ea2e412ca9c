"""Whether a benchmark runs in full, or in the short form that `--quick` asks for."""

import sys

IS_QUICK = "--quick" in sys.argv
ARGUMENTS = [each for each in sys.argv[1:] if each != "--quick"]


def sized(full, quick):
    return quick if IS_QUICK else full
