"""The subcommands of `boardlab`, one module each."""

from toolkit.commands import check, export, present

COMMANDS = {"present": present.present, "check": check.check, "export": export.export}
