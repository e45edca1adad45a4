- name: Ogre
  type: creature
  text: He has one idea at a time, and it is usually lunch.
  system:
    role: elite
    level: 5
    secrets: |-
      I can't count past three. Any more than that, and I let them all through.
      The shiny things are under the flat rock.
  scores: { str: 20, dex: 7, knw: 5, body: 11, mind: 6, presence: 9, resolve: 1 }
  items: [{ name: Tree Trunk, type: weapon, system: { bonus: -3, damage: 1d6 } }]
- name: Harpy
  type: creature
  text: She has a lovely voice, and nobody has lived to ask for a different song.
  system: { role: standard, level: 5 }
  scores: { dex: 15, knw: 8, mind: 9, charm: 2 }
  items:
    - { name: Talons, type: weapon, icon: harpy }
    - name: Shriek
      type: ability
      icon: dread-toll
      text: Two who hear it make a KNW save, or lose 2 from their attacks for 2 rounds.
      system: { targets: 2, save: { attribute: knw, difficulty: 5, onSuccess: negate }, uses: { max: 1 } }
      effects: [{ name: Ringing Ears, add: { attacks: -2 }, rounds: 2 }]
- name: Bridge Troll
  type: creature
  text: The toll is one goat. It does not give change, and its wounds close as you watch.
  system:
    role: boss
    level: 5
    secrets: |-
      It is not my bridge. I am only minding it.
      There is a ford, just round the bend.
  scores: { str: 19, dex: 8, knw: 7, body: 9, mind: 8 }
  items:
    - { name: Milestone, type: weapon, icon: cosh, system: { bonus: 1 } }
    - name: Knitting Flesh
      type: ability
      icon: second-wind
      text: It heals 1d3 each turn, even when it is Down. Fire would stop that, if the GM agrees.
      effects: [{ transfer: true, eachTurn: { damage: 1d3, heals: true } }]
- name: Wraith
  type: creature
  text: A grudge that outlived its owner. Blades mostly pass through it, so go for its Mind.
  system:
    role: boss
    level: 6
    secrets: |-
      My name is cut on the wrong grave. Mend that, and I will go.
      The one who killed me still wears my ring.
  scores: { str: 4, dex: 16, knw: 14, body: 11, mind: 7, resolve: 4 }
  items:
    - name: Grave Touch
      type: weapon
      text: It takes 2 off the target's tests for an hour.
      system: { damage: "-2" }
      effects: [{ name: Haunted, add: { tests: -2 }, seconds: 3600 }]
- name: Tin Soldier
  type: creature
  text: Life size, wound up once, and sold by the hundred.
  system: { role: minion, level: 6 }
  scores: { str: 13, dex: 8, knw: 3, body: 9 }
  items: [Spear, { name: Tin Plate, type: armor, icon: plate-armor }]
- name: Black Knight
  type: creature
  text: Has sworn that none shall cross, and would be glad of a reason to sit down.
  system:
    role: standard
    level: 7
    secrets: |-
      The oath says nothing about people who walk backwards.
      I cannot get this helmet off.
  scores: { str: 15, body: 8, mind: 8, presence: 9, resolve: 3 }
  items: [Sword, Mail Shirt]
- name: Lich
  type: creature
  text: Gave up everything to finish the great work, and has been meaning to start for three centuries.
  system:
    role: boss
    level: 7
    secrets: |-
      My soul is in the teapot.
      I have forgotten what the great work was.
  scores: { str: 7, knw: 20, body: 9, mind: 11, presence: 11, lore: 4, resolve: 3 }
  items:
    - name: Withering Word
      type: spell
      icon: hex
      text: Two who hear it grow old for a moment. It is held against their Mind.
      system: { against: mind, damage: "-6", targets: 2, components: { words: true } }
- name: Young Dragon
  type: creature
  text: Only ninety, and touchy about it. Flattery works better than swords until the characters reach its level.
  system:
    role: boss
    level: 8
    secrets: |-
      Most of the hoard is brass. Mother took the gold.
      One scale is missing, under my left wing.
  scores: { str: 22, dex: 12, knw: 14, body: 9, mind: 9, awareness: 3, resolve: 3 }
  items:
    - { name: Jaws, type: weapon, icon: bite, system: { damage: "-1" } }
    - { name: Scales, type: armor, icon: mail-shirt }
    - name: Fire Breath
      type: ability
      icon: fireball
      text: Everyone in front of it makes a DEX save for half, or is Burning too.
      system: { damage: 3d6, targets: 3, condition: burning, save: { attribute: dex, difficulty: 9 }, uses: { max: 2 } }
