game: icrpg
monsters:
  - name: Ghoul
    harts: 2  # a slip, for `timerdie check` to find
