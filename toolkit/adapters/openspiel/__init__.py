"""OpenSpiel's turn-based games as Boardlab games. OpenSpiel is imported only when one is opened."""
