"""`gm auto`: the GM's characters close in and strike, through the same commands as anyone."""

from timerdie.engine.play import Command
from timerdie.engine.refusals import Impossible
from timerdie.thaumworld import grid, sheet
from timerdie.thaumworld.actions.attempt import Attempt
from timerdie.thaumworld.commands import NO_TIMED_EVENT, Act, EndTurn
from timerdie.thaumworld.models import Character, Item, Table
from timerdie.thaumworld.order import on_turn
from timerdie.thaumworld.scene import Game, in_file_order, is_aware, room_of, takes_turns, together
from timerdie.thaumworld.targets import a_tile, aim_at
from timerdie.thaumworld.terms import LARGEST, PARTY, Action, Cost, Point, is_hand


class Auto(Command[Table]):
    def check(self, play: Game) -> None:
        character = on_turn(play.state)
        if character is None:
            raise Impossible(NO_TIMED_EVENT)
        if character.side == PARTY:
            raise Impossible(f'It is {character.name}\'s turn. End it with "{character.name} end".')

    def resolve(self, play: Game) -> None:
        play.forced = False
        played: list[str] = []
        while (actor := on_turn(play.state)) and actor.side != PARTY and actor.name not in played:
            played.append(actor.name)
            _fight(play, actor)
            if on_turn(play.state) is actor:
                play.perform(EndTurn(actor))


def best_tool(table: Table, actor: Character) -> Item | None:
    """None if its hands are better."""
    best, best_mag = None, sheet.HANDS_MAG - 1
    for item in actor.items:
        mag = sheet.tool_mag(table, actor, item)
        if is_hand(item.slot) and item.does is None and mag > best_mag:
            best, best_mag = item, mag
    return best


def tile_towards(table: Table, actor: Character, goal: Point, reach: int) -> Point | None:
    """The nearest tile with the goal in reach, else the furthest it gets on the way to one."""
    start = actor.at
    if start is None or grid.distance(start, goal) <= reach:
        return None
    now = grid.ways_from(table, actor)
    for tile in now:
        if grid.distance(tile, goal) <= reach:
            return tile
    if not now:
        return None
    steps = grid.steps_to_reach(table, actor, goal, reach)
    closest = min((start, *now), key=lambda at: (steps.get(at, LARGEST), grid.distance(at, goal)))
    return None if closest == start else closest


def _fight(play: Game, actor: Character) -> None:
    table = play.state
    while on_turn(table) is actor and (foe := _nearest_foe(table, actor)):
        tool = best_tool(table, actor)
        if foe.at and (tile := tile_towards(table, actor, foe.at, tool.reach if tool else 1)):
            there = a_tile(grid.tile_at(room_of(table), tile))
            _try(play, Attempt(actor, Action.MOVE, there, Cost.NONE))
        cost = Cost.FULL if actor.actions_left else Cost.PARTIAL
        if not _try(play, Attempt(actor, Action.ATTACK, aim_at(actor, foe), cost, tool)):
            _try(play, Attempt(actor, Action.DODGE, aim_at(actor, actor), cost))
            return


def _nearest_foe(table: Table, actor: Character) -> Character | None:
    """It leaves the fallen alone: finishing a hero off is for the GM to choose."""
    foes = [
        other
        for other in in_file_order(table)
        if other.side != actor.side and takes_turns(other) and other.health
        if is_aware(actor, other) and together(actor, other)
    ]

    def remoteness(foe: Character) -> tuple[int, int]:
        return (grid.distance(actor.at, foe.at) if actor.at and foe.at else 0), foe.health

    return min(foes, key=remoteness, default=None)


def _try(play: Game, attempt: Attempt) -> bool:
    command = Act(attempt)
    if allowed := play.allows(command):
        play.carry_out(command)
    return allowed
