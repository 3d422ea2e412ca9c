"""`python -m toolkit` is the `boardlab` command."""

from toolkit.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
