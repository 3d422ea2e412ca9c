"""Looking ahead: the solver, Monte Carlo search, payoff tables and the bots."""
