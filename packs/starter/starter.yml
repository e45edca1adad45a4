name: Starter Set
text: The rulebook, four ready heroes and The Great Cheese Robbery, an hour's adventure with its maps and creatures.
scenes:
  - name: Nether Curdle
    map: nether-curdle
    size: [18, 12]
    cues: { plinth: [4, 6], lookout: [12, 3], home: [11, 5] }
    tokens: [{ actor: Snitch, cue: lookout, at: [[15, 2]] }]
    walls: # The six houses
      - 33,99 286,36 327,201 74,264 z
      - 376,37 656,23 664,183 384,197 z
      - 739,17 998,44 981,203 722,176 z
      - 79,881 335,995 261,1159 5,1045 z
      - 368,1039 587,1062 572,1200 353,1178 z
      - 881,1038 1189,949 1239,1122 931,1200 z
    fences: ["1340,660 1480,540 1800,480"]
  - name: The Old Mill
    map: old-mill
    size: [18, 12]
    cues: { millrace: [2, 5], door: [9, 5] }
    tokens: [{ actor: Anvil on a String, at: [[12, 5]] }]
    walls:
      - 1300,500 1300,256 1744,256 1744,854 1300,854 1300,600 # The mill
      - 934,965 1153,946 1166,1095 947,1114 z # The forge
    doors: ["1300,500 1300,600"]
    fences:
      - 800,290 1220,290
      - 1380,960 1740,960 1740,1140 1380,1140 z # The cabbages
  - name: Inside the Mill
    map: inside-the-mill
    size: [15, 10]
    cues: { fondue: [4, 4] }
    tokens:
      - { actor: Big Marge, cue: fondue, at: [[11, 4]] }
      - { actor: Goblin, cue: fondue, at: [[9, 2], [11, 2], [10, 6], [11, 6]] }
    walls: # Clockwise from the door, with a gap for each window
      - 83,500 83,83 1417,83 1417,300
      - 1417,400 1417,600
      - 1417,700 1417,917 1000,917
      - 900,917 500,917
      - 400,917 83,917 83,600
    doors: ["83,500 83,600"]
    fences:
      - 1417,300 1417,400 # The four windows
      - 1417,600 1417,700
      - 1000,917 900,917
      - 500,917 400,917
      - 900,360 999,401 1040,500 999,599 900,640 801,599 760,500 801,401 z # The cauldron
    darkness: 0.6
    lights:
      - { at: [900, 500], bright: 4, dim: 10, fire: true }
      - { at: [130, 550], bright: 3, dim: 6 } # Daylight, round the door and through the south windows
      - { at: [450, 890], bright: 1, dim: 3 }
      - { at: [950, 890], bright: 1, dim: 3 }
  - name: Down the Hill
    map: down-the-hill
    size: [18, 12]
    cues: { runaway: [4, 3] }
    walls: # The mill, on each side of its new way out
      - 280,0 280,150
      - 166,270 0,270
    fences: ["560,640 690,540", "850,380 920,200 920,20"]
