"""Games as a textbook gives them: a tree or a table, from one of Gambit's files or typed in."""
