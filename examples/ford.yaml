game: thaumworld
name: The Ford
map: |
  ....~~..
  .#..~~..
characters:
  - name: Ro
    at: [0, 0]
    stats: {str: 54}
    profs: {brawn: 1}
    items: [{name: Sword, mag: 3, tags: [sword], slot: right hand}]
  - {name: Bandit, side: foes, at: [3, 0]}
