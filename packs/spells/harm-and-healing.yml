- name: Spark
  type: spell
  text: You snap your fingers, and someone across the room regrets it.
  system:
    paces: 10
    skill: lore
    damage: 1d6
    tags: [lightning]
    components: { gestures: true }
    greaterEffect: Whatever the target is holding flies out of their hand.
    mishap: Your hair stands on end and crackles until you next sleep.
- name: Frost Lance
  type: spell
  text: An icicle as long as a spear. The cold takes 2 off the target's attacks for 2 rounds.
  system:
    paces: 20
    skill: lore
    bonus: 1
    damage: 1d8
    tags: [frost]
    uses: { max: 2 }
    components: { words: true, gestures: true }
    greaterEffect: The target's feet freeze to the floor.
  effects: [{ name: Chilled, add: { attacks: -2 }, rounds: 2 }]
- name: Fireball
  type: spell
  text: You roll a pinch of @[Brimstone] into a small sun, which takes two actions. Everyone near where it lands makes a DEX save for half, and whoever fails is Burning.
  system:
    paces: 30
    shape: { kind: burst, size: 3 }
    targets: 3
    condition: burning
    roll: check
    skill: lore
    difficulty: 15
    damage: 2d6
    tags: [fire]
    save: { attribute: dex, difficulty: 3, rising: true }
    uses: { max: 1 }
    components: { words: true, gestures: true, material: Brimstone, consumed: true }
    castingTime: { value: 2 }
    greaterEffect: The flames step politely around your friends.
    mishap: It goes off early, and takes your eyebrows and everything paper that you carry.
- name: Mind Splinter
  type: spell
  text: You think one very sharp thought at someone. It is held against their Mind.
  system:
    paces: 10
    skill: lore
    against: mind
    damage: 2d4
    tags: [mind]
    greaterEffect: You learn what the target was about to do.
- name: Call Lightning
  type: spell
  text: Two whole rounds of shouting at the sky. The sky never misses, but a DEX save halves the damage.
  system:
    paces: 60
    shape: { kind: burst, size: 2 }
    targets: 2
    roll: none
    damage: 6d6 + @level
    tags: [lightning]
    save: { attribute: dex, difficulty: 3, rising: true }
    uses: { max: 1, per: session }
    components: { words: true, gestures: true }
    castingTime: { value: 2, units: rounds }
- name: Dread Toll
  type: spell
  text: You ring a @[Silver Bell], and one foe hears it from the inside. It is held against their Presence, and leaves them Frightened until the end of their next turn.
  system:
    paces: 12
    stat: presence
    skill: resolve
    against: presence
    bonus: 1
    damage: 2d4
    tags: [mind]
    condition: frightened
    conditionUntil: nextTurn
    components: { gestures: true, material: Silver Bell }
    greaterEffect: The target flees until it can no longer hear the echo.
- name: Mend Wounds
  type: spell
  text: You lay on a hand and tell the wound, firmly, that it is over.
  system:
    paces: 1
    roll: check
    stat: presence
    skill: resolve
    damage: 1d6 + @level
    heals: true
    uses: { max: 3 }
    components: { words: true, gestures: true }
    greaterEffect: An old scar goes too, if its owner can spare it.
    mishap: The patient speaks in your voice for an hour.
- name: Hearth Song
  type: spell
  text: Ten minutes of singing heals everyone who joins in the chorus.
  system:
    shape: { kind: aura, size: 6, catches: friends }
    targets: 4
    roll: check
    stat: presence
    skill: charm
    damage: 2d6 + @level
    heals: true
    uses: { max: 1 }
    components: { words: true }
    castingTime: { value: 10, units: minutes }
