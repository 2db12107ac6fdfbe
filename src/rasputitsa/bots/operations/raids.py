"""Where the enemy can get to before the side moves again. It is rough, since it is asked thousands of times a phase."""

from msgspec import Struct

from rasputitsa.boards.hexes import Sides

LEAVING_ZOC = 3


class Raiders(Struct, frozen=True):
    """Enemy units that move alike."""

    hexes: int
    points: int
    rough: int  # hexes that cost two points or more
    slips: bool = False  # from one ZOC straight into another
    relieves: bool = True  # they can move in time to reopen a supply line
    roads: Sides | None = None  # along which a hex costs half a point

    def reach(self, sides: Sides, held: int, zoc: int) -> int:
        points, free = self.points, sides.ends & ~zoc
        setting_off = [0] * (points + LEAVING_ZOC + 2)  # by the points spent when they leave a hex
        setting_off[0], setting_off[LEAVING_ZOC] = self.hexes & free, self.hexes & zoc
        unreached = open_hexes = sides.ends & ~(held | self.hexes)
        for spent in range(points):
            if not (leaving := setting_off[spent]):
                continue
            entered = sides.across(leaving) & unreached
            if spent >= LEAVING_ZOC and not self.slips and leaving & zoc:
                entered &= free | sides.across(leaving & free)
            rough = entered & self.rough
            if self.roads is not None and (driven := self.roads.across(leaving) & entered):
                entered |= self.roads.across(driven & free) & unreached
                rough &= ~driven
            unreached ^= entered
            onward = entered & free
            setting_off[spent + 1] |= onward & ~rough
            setting_off[spent + 2] |= onward & rough
            setting_off[spent + 1 + LEAVING_ZOC] |= entered ^ onward
        return open_hexes ^ unreached
