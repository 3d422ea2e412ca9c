"""The screens as Jupyter widgets."""
