- name: Flaming Sword
  type: weapon
  text: Comes with a stone scabbard. Whoever it hits makes a DEX save, or is Burning.
  system:
    price: 400
    bonus: 2
    damage: 1d3
    tags: [blade, fire]
    save: { attribute: dex, difficulty: 2, rising: true, onSuccess: rider }
    condition: burning
    paces: 1
- name: Dagger of Venom
  type: weapon
  text: Never use it for the cheese. Whoever it hits makes a STR save, or is Poisoned.
  system:
    price: 200
    bonus: 2
    tags: [blade, poison]
    save: { attribute: str, difficulty: 4, rising: true, onSuccess: rider }
    condition: poisoned
    paces: 1
- name: Holy Mace
  type: weapon
  text: It hums a hymn on the backswing. The undead are weak to it.
  system: { price: 300, bonus: 2, damage: "1", tags: [blunt, holy], paces: 1 }
- name: Frost Axe
  type: weapon
  text: Keeps the milk fresh. The cold takes 2 off the target's attacks until the end of its next turn.
  system: { price: 350, bonus: 1, damage: 1d3, tags: [blade, frost], paces: 1 }
  effects: [{ name: Chilled, add: { attacks: -2 }, until: nextTurn }]
- name: Storm Bow
  type: weapon
  text: The arrow arrives first, and the noise three seconds later.
  system: { price: 350, kind: ranged, bonus: 2, damage: 1d3, tags: [pierce, lightning], paces: 60 }
- name: Toppling Hammer
  type: weapon
  text: It knows which way is down, and likes to share. Whoever it hits makes a STR save, or is Prone until the end of their next turn.
  system:
    price: 250
    bonus: 2
    tags: [blunt]
    save: { attribute: str, difficulty: 4, rising: true, onSuccess: rider }
    condition: prone
    conditionUntil: nextTurn
    paces: 1
- name: Impolite Rapier
  type: weapon
  text: It never waits until the other party is ready. It deals 1d6 more damage to anyone who is Exposed.
  system: { price: 250, bonus: 2, tags: [pierce], extra: { damage: 1d6, condition: exposed }, paces: 1 }
- name: Cloak of Protection
  type: armor
  text: It worries about you. It adds 1 to your defense, over any other armor, and 1 to your saves.
  system: { price: 250 }
  effects: [{ transfer: true, add: { saves: 1 } }]
- name: Mirror Shield
  type: armor
  text: Also good for shaving. While you carry it on your arm, you resist lightning and shadow.
  system: { price: 250, slot: shield }
  effects: [{ transfer: true, resists: [lightning, shadow] }]
- name: Ring of Fire Resistance
  type: gear
  text: Made for a baker. While you carry it, you resist fire.
  system: { price: 150 }
  effects: [{ transfer: true, resists: [fire] }]
- name: Ring of Mending
  type: gear
  text: It darns you as you go. In a fight you heal 1 each turn, unless you are Down.
  system: { price: 300 }
  effects: [{ transfer: true, eachTurn: { damage: "1", heals: true }, onlyIf: { condition: down, has: false } }]
- name: Boots of Sure Footing
  type: gear
  text: They were a goat's idea. You cannot be knocked Prone.
  system: { price: 120 }
  effects: [{ transfer: true, immuneTo: [prone] }]
- name: Amulet of Clean Living
  type: gear
  text: You are immune to poison, and cannot be Poisoned. Beer does nothing for you either.
  system: { price: 150 }
  effects: [{ transfer: true, immuneTo: [poison, poisoned] }]
- name: Helm of Courage
  type: gear
  text: You can see very little out of it, which helps. You cannot be Frightened, and you resist damage to the mind.
  system: { price: 180 }
  effects: [{ transfer: true, resists: [mind], immuneTo: [frightened] }]
- name: Berserker's Belt
  type: gear
  text: It has had many owners, all briefly. It adds 3 to your damage, and takes 2 off your defense.
  system: { price: 200 }
  effects: [{ transfer: true, add: { damage: 3, defense: -2 } }]
- name: Wand of Lightning
  type: gear
  text: Hold the blunt end. It has 3 charges, which never come back. Each strikes everyone in a line, and a DEX save halves the damage.
  system:
    price: 180
    damage: 3d6 + @level
    tags: [lightning]
    save: { attribute: dex, difficulty: 4, rising: true }
    uses: { max: 3, per: never }
    shape: { kind: line, size: 20 }
    targets: 2
- name: Rude Horn
  type: gear
  text: Blow it once between rests. Everyone in front of it makes a STR save for half, or is Prone too, until the end of their next turn.
  system:
    price: 300
    damage: 1d6 + @level
    tags: [blunt]
    save: { attribute: str, difficulty: 4, rising: true }
    condition: prone
    conditionUntil: nextTurn
    uses: { max: 1 }
    shape: { kind: cone, size: 5 }
    targets: 3
- name: Potion of Giant Strength
  type: gear
  text: Loosen your collar first. For ten minutes it adds 8 to your STR, and 3 to your damage.
  system: { price: 60, consumed: true, onSelf: true }
  effects: [{ name: Giant Strength, add: { str: 8, damage: 3 }, seconds: 600 }]
- name: Royal Cordial
  type: gear
  text: What a @[Healing Draught] would be without the pond. It heals 4d6 plus your level, for whoever you target.
  system: { price: 70, consumed: true, damage: 4d6 + @level, heals: true, paces: 1 }
- name: Holy Water
  type: gear
  text: Stings the living, and ruins the undead. A DEX save halves the damage.
  system:
    price: 25
    consumed: true
    damage: 1d6 + @level
    tags: [holy]
    save: { attribute: dex, difficulty: 4, rising: true }
    paces: 10
- name: Scroll of Stillness
  type: gear
  text: One word, in very large letters. The target makes a KNW save, or is Held until they make it, for 2 rounds at most.
  system:
    price: 80
    consumed: true
    save: { attribute: knw, difficulty: 4, rising: true, onSuccess: negate }
    condition: held
    conditionUntil: save
    conditionRounds: 2
    paces: 12
