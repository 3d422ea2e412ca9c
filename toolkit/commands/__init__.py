"""The subcommands of `boardlab`, one module each."""

from toolkit.commands import check, export, present, simulate

COMMANDS = {
    "present": present.present,
    "check": check.check,
    "export": export.export,
    "simulate": simulate.simulate,
}
