"""What a monster's action does, as far as its words plainly say."""

import re

from timerdie.files.importers.bonuses import EFFORT_WORDS, STAT_WORDS
from timerdie.files.importers.reading import Reading, Thing, filled

_EFFORT = rf"({'|'.join(EFFORT_WORDS)})\b"
_STAT = rf"({'|'.join(STAT_WORDS)})\b"
_BLOW = r"(?:effort|damage|attack|slash|strike|bite|claws?|blast|bolt|ray|touch)"
_CLAUSE_START = r"(?:^|[,.;:(] ?)(?:an? |double )?"
# "Magic" and "weapon" are everyday words too, so they count only where they name what is dealt.
_NAMES_AN_EFFORT = re.compile(
    rf"^(?:an? |[0-9]x |[0-9] attacks \w+ )?{_EFFORT}(?= {_BLOW}(?:$|[ ,.;:(]))"
    rf"|\b{_EFFORT} (?:\w+ )?(?:effort|damage|attack)\b"
    rf"|{_CLAUSE_START}(?:close |near |far )?{_EFFORT}(?= ?(?:$|[,.;:()+])| (?:to|at|on|vs)\b)"
    rf"|\b(?:takes?|suffers?|deals?|inflicts?|do|does|doing) (?:double )?{_EFFORT}"
    r"|\b(ultimate)\b",
    re.I,
)
_NOT_DEALT = re.compile(r"\b(?:heal|recover|regain|immun|resist|ignor|absorb|reflect|only)", re.I)
_REACH = re.compile(r"\b(close|near|far)\b(?! death| defeat)", re.I)
_MOVES = re.compile(r"\b(?:mov|leap|knock|push|thrown|hurl|fl[iy]|jump|teleport)", re.I)
_MANY = re.compile(
    r"\b(?:all|every|each|any) (?:\w+ ){0,2}?(?:close|near|far|enem|hero|creature|target|foe)"
    r"|\b(?:everyone|everything|anyone|anything|enemies|heroes|creatures|foes|targets)\b",
    re.I,
)
_SAVE = re.compile(
    rf"\b{_STAT} (?:check|save|roll|to avoid|to evade|to resist)"
    rf"|\b(?:rolls?|checks?|saves?|use) (?:with )?{_STAT}",
    re.I,
)
_RIDER = re.compile(r"\b(?:double|triple|half|halve|ignores?|[0-9]x|[0-9] attacks)\b|\+ ?\w", re.I)
_LOOK_BACK = 30


def read_actions(monster: str, actions: list[tuple[str, str]], reading: Reading) -> list[Thing]:
    return [_action(monster, name, words, reading) for name, words in actions]


def _action(monster: str, name: str, words: str, reading: Reading) -> Thing:
    effort = _first(_NAMES_AN_EFFORT, words, unless_after=_NOT_DEALT)
    reach = _first(_REACH, words, unless_after=_MOVES)
    # With no reach, only "Weapon Effort" or the like, first or alone in its clause, is plain.
    if effort is None or not (reach or effort.start() == 0 or effort[0][0] in ",.;:("):
        reading.warn(monster, "the GM narrates these, as their words name no plain attack", name)
        return filled({"name": name, "does": "other", "text": words})

    action: Thing = {"name": name, "does": "attack", "effort": EFFORT_WORDS[_word(effort)]}
    if reach:
        action["reach"] = _word(reach)
    else:
        reading.warn(monster, "these name an effort but no reach, so they reach near", name)
    if reach and _MANY.search(words):
        action["does"] = "area"
        if save := _SAVE.search(words):
            action["save"] = STAT_WORDS[_word(save)]
        else:
            reading.warn(monster, "these areas name no save, so heroes save with DEX", name)
    if _RIDER.search(words):
        reading.warn(monster, "these roll one plain effort; the GM applies their other words", name)
    return action | {"text": words}


def _first(
    pattern: re.Pattern[str], words: str, unless_after: re.Pattern[str]
) -> re.Match[str] | None:
    for found in pattern.finditer(words):
        lead_in = words[max(0, found.start() - _LOOK_BACK) : found.start() + 1]
        if not unless_after.search(re.split("[,.;:]", lead_in)[-1]):
            return found
    return None


def _word(found: re.Match[str]) -> str:
    # Matching ignores case more widely than lower() does: it takes a dotless ı for an i.
    return found[found.lastindex or 0].replace("İ", "i").upper().lower()
