"""`python -m toolkit` is the `boardlab` command."""

from toolkit.commands.main import main

if __name__ == "__main__":
    raise SystemExit(main())
