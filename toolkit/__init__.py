"""Boardlab: learn, play and analyse board games in JupyterLab.

`__init__.pyi` lists the public names, and where each is defined.

>>> import toolkit as tk
>>> state = tk.load("tic-tac-toe").new()
>>> len(state.play("b2").moves())
8
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
