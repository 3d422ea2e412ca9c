"""Where things stand in the picture, which depends on the number of roads."""

from toolkit.catalog.khiva.state import CITY, Spot

WIDTH = 900
TOP = 78  # of the desert, below the piles
TRAY_HEIGHT = 152
CITY_X = 84
FIRST_SPACE_X, SPACE_PITCH = 226, 73

# Where each camel stands in the city, from its middle.
STALLS = ((-37, -32), (37, -32), (-37, 26), (37, 26), (0, 84))


class Layout:
    def __init__(self, roads: int, top: float = TOP, height: float | None = None) -> None:
        """Without a `height`, the desert grows with the number of roads."""
        self.roads = roads
        self.top = top
        self.pitch = max(104, 320 / roads) if height is None else (height - 8) / roads
        self.bottom = top + self.pitch * roads + 8
        self.city_y = (top + self.bottom) / 2 + 24

    def row(self, seat: int) -> float:
        """The height of the middle of a seat's road and mat."""
        return self.top + 4 + self.pitch * (seat + 0.5)

    def space(self, spot: Spot) -> tuple[float, float]:
        return FIRST_SPACE_X + SPACE_PITCH * (spot.space - 1), self.row(spot.road) + 23

    def camel(self, spot: Spot, index: int) -> tuple[float, float]:
        """A camel stands on top of its space, and so leaves the reward in sight."""
        if spot == CITY:
            return CITY_X + STALLS[index][0], self.city_y + STALLS[index][1]
        x, y = self.space(spot)
        return x, y - 40
