"""Typed or pasted stat blocks: where each begins, and which of its lines say what."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest

from timerdie.files.importers.bonuses import STAT_WORDS, bonuses_in
from timerdie.files.importers.monsters import HEART_MARKS, StatBlock, add_monster
from timerdie.files.importers.reading import Reading
from timerdie.files.importers.typed import Line, excerpt, keyword, lines_of, one_line, tidy

LABELS = {
    **dict.fromkeys(("hp", "health", "hit points"), "hp"),
    **dict.fromkeys(("hearts", "heart"), "hearts"),
    **dict.fromkeys(("rolls", "roll", "stats", "bonus", "bonuses", "effort"), "rolls"),
    **dict.fromkeys(("actions", "action", "attacks", "abilities"), "actions"),
    **dict.fromkeys(("armor", "armour", "defense", "defence"), "armor"),
    **dict.fromkeys(("name", "monster"), "name"),
    **dict.fromkeys(("notes", "note", "description", "lore", "loot", "tactics"), "notes"),
    "actions per turn": "pace",
}
_HEARTS = rf"[{HEART_MARKS}]|(?<![0-9.+-])[0-9]{{1,3}}(?:\.[0-9])? ?(?:hearts?|hp)\b"
_BARE_HEARTS = re.compile(rf"{_HEARTS}|(?:hp|hearts) [0-9]", re.I)
_NAME_AND_HEARTS = re.compile(
    rf"(?P<name>[^\W\d][^,;:|.!+{HEART_MARKS}]{{0,59}}?) ?[-—:,(]? ?(?=(?:{_HEARTS}))", re.I
)
_ONLY_HEARTS = re.compile(rf"(?:{_HEARTS}|[\ufe0f ])+(?:\)|$|[,;|+(]|x ?[0-9])", re.I)
_NEXT_LABEL = re.compile(rf"(?:[|,;] ?| )(?=(?:{'|'.join(LABELS)}) ?:)", re.I)
_PACE = re.compile(r"[0-9]{1,2} actions?\b", re.I)
_NAME_THEN_WORDS = re.compile(r"([^:(]{1,60}(?:\([^()]{1,40}\))?) ?(?::| [-—] |—) ?(.*)")
_WORDS_IN_BRACKETS = re.compile(r"([^(]{1,60})\((.*)\)\.?")
_STAT_BONUS = re.compile(r"[+-][0-9]{1,2}|[0-9]")  # a bare 16 is another game's score
_NUMBERING = re.compile(r"^[0-9]{1,2}[.)] ")
_MONSTERS_ROLLS = re.compile(r"^rolls ?: ?[+-]|[0-9] all rolls", re.I)
_ASIDES = ("weakness", "source", "tags", "type", "size", "habitat", "treasure", "target", "level")
_LONGEST_NAME = 60


@dataclass
class _Draft:
    name: str
    lines: list[Line] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)


def has_stat_blocks(lines: list[Line]) -> bool:
    """`HP: 10` settles it. `2 hearts` alone does not, among other lines that start with numbers."""
    hints = numbered = 0
    for line in _joined(lines):
        kind = _kind(line)
        if kind == "hearts" and _labelled(line)[0]:
            return True
        if kind == "hearts" or _titled(line) or (kind and _MONSTERS_ROLLS.search(line.text)):
            hints += 1
        else:
            numbered += line.text[:1].isdigit() and not kind
    return hints > 0 and (hints * 2 >= numbered or any(_labelled(x)[0] == "actions" for x in lines))


def _joined(lines: list[Line]) -> list[Line]:
    """`Hearts` over `2` is `Hearts: 2`."""
    joined: list[Line] = []
    label = None
    for line in lines:
        if label is not None and line.text[:1] in ("", *"0123456789", *HEART_MARKS):
            if line.text:
                text = f"{joined[label].text.rstrip(': ')}: {line.text}"
                joined[label], label = Line(line.number, text), None
            continue
        label = len(joined) if _labelled(line) in (("hp", ""), ("hearts", "")) else None
        joined.append(line)
    return joined


def read_stat_blocks(lines: list[Line], reading: Reading) -> None:
    for draft in _drafts(_joined(lines), reading):
        add_monster(stat_block(draft.name, draft.lines), reading)


def _drafts(lines: list[Line], reading: Reading) -> list[_Draft]:
    """A block is known by its hearts or rolls, and begins at the likeliest name above them."""
    drafts = [_Draft("")]
    waiting: list[Line] = []
    for line, after in zip_longest(lines, lines[1:], fillvalue=Line(0, "")):
        kind = _kind(line)
        if title := _titled(line):
            drafts[-1].lines += waiting
            rest = line.text[title.end() :]
            hearts = Line(line.number, rest if "(" in rest else rest.replace(")", ",", 1))
            drafts.append(_Draft(title["name"], [hearts], {"hearts"}))
        elif kind in ("hearts", "rolls"):
            is_new = len(drafts) == 1 or bool({kind, _kind(after)} & drafts[-1].kinds)
            at = _name_at(waiting, must_stand_out=not is_new)
            if at is None and len(drafts) == 1:
                reading.warn("", f'the stat block on {line.place} has no name, so it is "Monster"')
                drafts.append(_Draft("Monster"))
            elif at is not None:
                drafts[-1].lines += waiting[:at]
                drafts.append(_Draft(_name(waiting[at])))
                waiting = waiting[at + 1 :]
            drafts[-1].lines += [*waiting, line]
            drafts[-1].kinds.add(kind)
        else:
            waiting.append(line)
            continue
        waiting = []
    drafts[-1].lines += waiting
    for line in drafts[0].lines:
        if line.text:
            reading.warn("", "left out, as part of no stat block", excerpt(line.text))
    return drafts[1:]


def _name_at(lines: list[Line], must_stand_out: bool) -> int | None:
    best, at = (3 if must_stand_out else 1), None
    for index, line in enumerate(lines):
        opens = index > 0 and not lines[index - 1].text
        if (score := _name_score(line, opens)) >= best:
            best, at = score, index
    return at


def _name_score(line: Line, opens_paragraph: bool) -> int:
    label, value = _labelled(line)
    if label:
        return 4 if label == "name" and value else 0
    if line.heading and line.text:
        return 3
    name = line.text.removesuffix(":")
    if line.bullet or not 0 < len(name) <= _LONGEST_NAME or ":" in name or name.endswith("."):
        return 0
    capitalised = all(not word[0].islower() for word in name.split() if len(word) > 3)
    return 1 + capitalised + opens_paragraph


def _name(line: Line) -> str:
    return _labelled(line)[1] if _labelled(line)[0] else line.text.removesuffix(":")


def _titled(line: Line) -> re.Match[str] | None:
    """A name with its hearts beside it: `Goblin ♥♥`, or `Goblin (2 hearts)`."""
    if line.bullet or _labelled(line)[0] or not (found := _NAME_AND_HEARTS.match(line.text)):
        return None
    marked = line.text[found.end()] in HEART_MARKS or found[0].rstrip()[-1] in "-—(,"
    plain = marked or line.heading or "heart" in line.text.lower()
    is_name = found["name"].count(" ") < 5 and not re.search(r"(?i)\b(heal|gain|add)s?\b", found[0])
    return found if plain and is_name and _ONLY_HEARTS.match(line.text, found.end()) else None


def _labelled(line: Line) -> tuple[str, str]:
    label, _, value = line.text.partition(":")
    known = LABELS.get(keyword(label)) if len(label) < 20 else None
    return (known, value.strip()) if known else ("", line.text)


def _kind(line: Line) -> str:
    label, value = _labelled(line)
    if label:
        return "" if not value else "hearts" if label == "hp" else label
    if _BARE_HEARTS.match(value) and (value[0].isalpha() or _ONLY_HEARTS.match(value)):
        return "hearts"
    opening = re.split("[,;]", value, maxsplit=1)[0]
    if opening and not opening[0].isdigit() and bonuses_in(opening, signed_only=True).amounts:
        return "rolls"
    return "rolls" if _PACE.match(value) else ""


def stat_block(name: str, lines: list[Line]) -> StatBlock:
    block = StatBlock(name)
    continued: dict[int, list[str]] = {}
    section = ""
    gap = bulleted_labels = in_a_list = False
    for line in (part for whole in lines for part in _split_at_labels(whole)):
        if not line.text:
            gap = True
            continue
        label, value = _labelled(line)
        # Under a plain `Actions:`, a bullet such as `Roll: into a ball` is an action.
        if label and not (section == "actions" and line.bullet and not bulleted_labels):
            section, bulleted_labels = _section_after(label, value), line.bullet
            _take(block, label, line.text if label == "notes" else value)
        elif section in ("hp", "hearts", "armor", "pace", "rolls"):
            _take(block, section, line.text)
            section = ""
        elif not label and (kind := _kind(line)):
            _take(block, "hp" if kind == "hearts" else "rolls", line.text)
        elif line.indented and block.actions and not gap and not _is_listed_action(line):
            continued.setdefault(len(block.actions) - 1, []).append(line.text)
        elif (line.bullet or not (gap and in_a_list)) and _is_action(line, section, gap, block):
            block.actions.append(_action(line.text))
            in_a_list = line.bullet
        else:
            block.notes.append(line.text)
        gap = False
    for at, more in continued.items():
        action, words = block.actions[at]
        block.actions[at] = action, "\n".join([words, *more]).strip()
    return block


def _section_after(label: str, value: str) -> str:
    """After `Actions: Bite, Claw`, a line such as `Lair: a barge` is no action."""
    if label == "actions" and value and not value[0].isdigit():
        return "actions" if re.match(r"[^(,]*:", value) else "listed"
    return label if label == "actions" or not value else ""


def _split_at_labels(line: Line) -> list[Line]:
    """`HP: 2 hearts | Rolls: +2 STR` is two lines."""
    if not _labelled(line)[0] or _labelled(line)[0] in ("actions", "notes"):
        return [line]
    return [line._replace(text=part.strip(" |,;")) for part in _NEXT_LABEL.split(line.text)]


def _take(block: StatBlock, label: str, value: str) -> None:
    if not value:
        return
    if label in ("hp", "hearts"):
        block.health.append((label, value))
    elif label == "rolls" or (label == "actions" and _PACE.match(value)):
        block.rolls.append(value)
    elif label == "pace" or (label == "actions" and re.fullmatch(r"(?i)\d+( per turn)?", value)):
        block.rolls.append(f"{value.split()[0]} actions per turn")
    elif label == "armor":
        block.armor.append(value)
    elif label == "actions":
        block.actions += map(_action, _listed_actions(value))
    else:
        block.notes.append(value)


def _is_listed_action(line: Line) -> bool:
    return not _NUMBERING.match(line.text) and bool(line.bullet or _action(line.text)[1])


def _is_action(line: Line, section: str, gap: bool, block: StatBlock) -> bool:
    if line.bullet or section in ("notes", "listed"):
        return line.bullet and section != "notes"
    name, words = _action(line.text)
    if words:
        return name.count(" ") < 5 and not (gap and block.notes) and keyword(name) not in _ASIDES
    return section == "actions" and not (gap and block.actions) and len(name) <= _LONGEST_NAME


def _listed_actions(text: str) -> list[str]:
    """Splits at commas outside brackets, or only at semicolons if actions have colons."""
    parts, start, depth = [], 0, 0
    dividers = ";" if re.match(r"[^(,]*:", text) else ",;"
    for mark in re.finditer(r"[(),;]", text):
        depth = max(0, depth + (mark[0] == "(") - (mark[0] == ")"))
        if mark[0] in dividers and not depth:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def _action(text: str) -> tuple[str, str]:
    text = _NUMBERING.sub("", text)
    found = _NAME_THEN_WORDS.fullmatch(text) or _WORDS_IN_BRACKETS.fullmatch(text)
    return (found[1].strip(), found[2].strip()) if found else (text, "")


def labelled_stat_block(fields: list[tuple[str, str]]) -> StatBlock:
    """A block whose parts come labelled, as a spreadsheet's columns or JSON's keys."""
    block = StatBlock("")
    asides = []
    for heading, value in fields:
        if keyword(heading) in ("stat block", "statblock"):
            block = stat_block("", lines_of(value))
    for heading, value in fields:
        label = LABELS.get(keyword(heading), "notes")
        if label == "name" and not block.name:
            block.name = one_line(tidy(value))
        elif keyword(heading) in STAT_WORDS and _STAT_BONUS.fullmatch(tidy(value)):
            block.rolls.append(f"{keyword(heading)} {int(tidy(value)):+}")
        elif keyword(heading) == "attack" and tidy(value)[:1].isalpha():
            _take(block, "actions", one_line(tidy(value)))
        elif label not in ("name", "notes"):
            for line in lines_of(value):
                _take(block, label, line.text)
        elif value and keyword(heading) not in ("stat block", "statblock"):
            asides.append(f"{heading}: {tidy(value)}")
    block.notes += asides
    return block
