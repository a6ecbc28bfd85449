"""What a viewer sees, as frozen records. None, or an empty part, is something kept from them."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from timerdie.engine.memo import Lasting
from timerdie.thaumworld.terms import PARTY, WATCHES_A_DAY, Point


class Seen(Struct, frozen=True, kw_only=True):
    name: str
    text: str
    image: str
    notes: str | None
    hidden: int | bool | None


class ItemView(Seen, frozen=True, kw_only=True):
    mag: int
    broken: int
    slot: str | None
    count: int
    dice: str
    """What it rolls or, as armor, takes off: `d4`, or a flat `3`."""
    tags: dict[str, int]
    weight: float
    prof: str | None
    reach: int
    does: str | None
    uses: int | None
    """How many are left."""


class ObjectView(Seen, Lasting, frozen=True, kw_only=True, dict=True):
    tags: dict[str, int]
    at: Point | None
    region: str | None
    mag: int
    count: int
    cr: int | None
    uses: int | None
    loose: bool
    hardness: int | None


class SlotView(Struct, frozen=True, kw_only=True):
    name: str
    vital: bool
    broken: int
    lost: bool
    item: str | None


class BoostView(Struct, frozen=True, kw_only=True):
    action: str
    affects: str
    amount: int
    by: str | None


class SheetView(Struct, frozen=True, kw_only=True):
    """What only the GM sees of anyone outside the party."""

    stats: dict[str, int]
    bonuses: dict[str, int]
    profs: dict[str, int]
    """Those that are not 0."""
    recovery: str
    max_vigor: int
    vigor_mag: int
    thaum: int
    max_thaum: int
    max_actions: int
    max_partials: int
    max_speeds: dict[str, int]
    weight: float
    capacity: int
    effectors: tuple[str, ...]
    perks: dict[str, str]
    facts: dict[str, str]
    alert: int
    rests: int
    """In the last ten watches, this one included. It needs four."""


class ActorView(Seen, Lasting, frozen=True, kw_only=True, dict=True):
    side: str
    kind: str
    size: str
    state: str
    away: bool
    health: int | None
    max_health: int | None
    health_share: float | None
    """From 0 to 1; in quarters when the table shows a foe's health as hearts."""
    health_word: str | None
    vigor: int | None
    evasion: int
    fortitude: int | None
    initiative: int | None
    actions: int
    partials: int
    at: Point | None
    region: str | None
    world: str | None
    speeds: dict[str, int]
    coin: int | None
    holding: bool
    hold: str | None
    tags: dict[str, int]
    boosts: tuple[BoostView, ...]
    held_by: tuple[str, ...]
    noticed_by: tuple[str, ...]
    items: dict[str, ItemView]
    slots: tuple[SlotView, ...]
    this_watch: str | None
    sheet: SheetView | None

    @cached_property
    def at_rest(self) -> "ActorView":
        """Without what its turns use up, for the cards that need not be drawn again for that."""
        return replace(self, actions=0, partials=0, at=None, speeds={})


class TileView(Struct, frozen=True, kw_only=True):
    at: Point
    tags: dict[str, int]


class MapView(Struct, Lasting, frozen=True, kw_only=True, dict=True):
    rows: tuple[str, ...]
    region: str | None
    tiles: tuple[TileView, ...]
    """Those with tags."""


class RecipeView(Seen, frozen=True, kw_only=True):
    cr: int
    prof: str | None
    needs: dict[str, int]


class JobView(Seen, frozen=True, kw_only=True):
    cr: int
    prof: str | None
    pay: int
    goal: int | None
    progress: int
    region: str | None


class RoomView(Seen, frozen=True, kw_only=True):
    entered: bool
    current: bool


class WatchView(Struct, frozen=True, kw_only=True):
    number: int
    """In the day, from 1 to 10."""
    now: bool
    deeds: dict[str, str]
    """The extended action of each who took one."""


class TableView(Struct, frozen=True, kw_only=True, dict=True):
    room: Seen
    round: int | None
    turn: str | None
    in_reach: tuple[Point, ...] | None
    """Where the turn's owner can step, for one who may move it. None while steps are free."""
    order: tuple[str, ...] | None
    watch: int
    day: int
    watches: tuple[WatchView, ...]
    actors: dict[str, ActorView]
    objects: dict[str, ObjectView]
    map: MapView | None
    regions: tuple[Seen, ...]
    world: tuple[Seen, ...]
    recipes: dict[str, RecipeView]
    jobs: dict[str, JobView]
    profs: dict[str, str]
    """Every proficiency, with its stat."""
    options: dict[str, str | bool]
    rooms: tuple[RoomView, ...]
    """For the GM alone."""

    @cached_property
    def party(self) -> list[str]:
        return [name for name, actor in self.actors.items() if actor.side == PARTY]

    @property
    def roll_call(self) -> list[str]:
        """Those in the turn order, then the rest."""
        return list(dict.fromkeys((*(self.order or ()), *self.actors)))

    @cached_property
    def to_come(self) -> list[str]:
        """The living, in order from whoever has the turn."""
        order = self.order or ()
        now = order.index(self.turn) if self.turn in order else 0
        return [name for name in order[now:] + order[:now] if self.actors[name].state == "alive"]

    @cached_property
    def things(self) -> list[ActorView | ObjectView]:
        """The living by side, then the dead, then the objects. The actors are at rest."""
        actors = sorted(self.actors.values(), key=lambda actor: (actor.state, actor.side.lower()))
        return [*(actor.at_rest for actor in actors), *self.objects.values()]

    def things_around(self, name: str | None) -> list[ActorView | ObjectView]:
        """The others in its region, or all if there is no such actor."""
        me = self.actors.get(name or "")
        if me is None:
            return self.things
        here = (None, me.region)
        return [thing for thing in self.things if thing.name != name and thing.region in here]

    @property
    def watch_of_day(self) -> int:
        return (self.watch - 1) % WATCHES_A_DAY + 1
