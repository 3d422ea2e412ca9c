"""The checks of the exercise notebooks. Like the notebooks, they speak English only."""
