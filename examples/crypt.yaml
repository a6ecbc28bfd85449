game: icrpg
name: The Flooded Crypt
text: Black water is climbing the stairs, and something below is scratching at a gate.
zones: [Stairs, Crypt]
heroes:
  - name: Vex
    stats: {str: 2, dex: 1}
    effort: {weapon: 1}
    armor: 12
    loot: [{name: Sword, kind: weapon}]
  - name: Kit
    stats: {dex: 3, int: 2}
    loot:
      - {name: Bow, kind: weapon, stat: dex}
      - {name: Mend, kind: spell, stat: int, does: heal}
monsters:
  - name: Ghoul
    count: 2
    bonus: 1
    actions:
      - {name: Claw, does: attack}
      - {name: Howl, does: area, effort: basic, save: cha, every: 2}
obstacles:
  - {name: Gate, hearts: 1, zone: Crypt}
timers:
  - {name: Flood, rounds: 4, repeat: true, then: {does: summon, monster: Ghoul}}
