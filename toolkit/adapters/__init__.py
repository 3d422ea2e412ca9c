"""Games that are written in another way, made into a `Game`: a user's class, or OpenSpiel's."""
