"""Move trees and bots, for any game."""
