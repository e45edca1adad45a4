name: Starter Set
text: The rulebook, four ready heroes and The Great Cheese Robbery, an hour's adventure with its maps and creatures.
scenes:
  - name: Nether Curdle
    map: nether-curdle
    size: [18, 12]
    cues: { plinth: [4, 6], lookout: [12, 4], home: [11, 5] }
    tokens: [{ actor: Snitch, cue: lookout, at: [[15, 2]] }]
  - name: The Old Mill
    map: old-mill
    size: [18, 12]
    cues: { millrace: [2, 5], door: [9, 5] }
    tokens: [{ actor: Anvil on a String, at: [[12, 5]] }]
  - name: Inside the Mill
    map: inside-the-mill
    size: [15, 10]
    cues: { fondue: [2, 4] }
    tokens:
      - { actor: Big Marge, cue: fondue, at: [[11, 4]] }
      - { actor: Goblin, cue: fondue, at: [[7, 2], [10, 2], [7, 7], [10, 7]] }
  - name: Down the Hill
    map: down-the-hill
    size: [18, 12]
    cues: { runaway: [3, 3] }
