"""`boardlab present`: the classroom as an app, served by Voilà."""

import os
import socket
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from toolkit.inputs.errors import InvalidInput

LOOPBACK = "127.0.0.1"
TEMPLATES = Path(__file__).parent / "share"
IDLE_SECONDS = 3600  # after which the kernel of a page that has gone is stopped


def serve(game: str | None, lang: str, lessons: Sequence[Path], flags: Sequence[str]) -> None:
    """Voilà starts a kernel for each visitor, and lets none of them run code."""
    import nbformat
    from voila.app import Voila

    paths = [str(lesson.resolve()) for lesson in lessons]
    code = (
        f"from toolkit.hosts.notebook.classroom import Presenter\nPresenter{(game, lang, paths)!r}"
    )
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    notebook.metadata.title = "Boardlab"
    os.environ["JUPYTER_PATH"] = os.pathsep.join(
        filter(None, [str(TEMPLATES), os.environ.get("JUPYTER_PATH")])
    )
    # Voilà serves files from its notebook's folder, so that holds nothing else.
    with TemporaryDirectory(prefix="boardlab-") as folder:
        path = Path(folder, "Boardlab.ipynb")
        nbformat.write(notebook, path)
        Voila.launch_instance([str(path), *flags])


def check_port(ip: str, port: int) -> None:
    """Voilà would take the next one, where a browser finds none of the work that it has kept."""
    family = socket.AF_INET6 if ":" in ip else socket.AF_INET
    try:
        socket.create_server((ip, port), family=family).close()
    except (OSError, OverflowError) as error:
        advice = f"If the presenter is running already, open http://{LOOPBACK}:{port}/"
        raise InvalidInput(
            f"cannot listen on port {port} of {ip}: {error}. {advice}. Or choose another --port"
        ) from None


def voila_flags(ip: str, port: int, flags: Sequence[str]) -> list[str]:
    """The user's flags, after each of ours that they do not replace."""
    ours = {
        "--Voila.ip": ip,
        "--port": port,
        "--template": "boardlab",
        "--MappingKernelManager.cull_idle_timeout": IDLE_SECONDS,
    }
    given = {flag.partition("=")[0] for flag in flags}
    return [*(f"{name}={value}" for name, value in ours.items() if name not in given), *flags]
