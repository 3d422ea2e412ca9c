"""Practice's question on a position that a test has set up."""

from toolkit.model.syllabus import episode_of


def quiz_on(rule, state, move):
    episode = episode_of(state, move)
    return next(filter(None, (asker(episode) for asker in state.game.syllabus.quizzes[rule])))
