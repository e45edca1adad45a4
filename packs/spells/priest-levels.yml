- name: Stern Light
  type: spell
  text: A beam from above expresses its disappointment. It is held against the target's Presence, and grows with your level.
  system:
    paces: 20
    stat: presence
    skill: resolve
    against: presence
    bonus: 1
    damage: 2d6 + @level
    tags: [holy]
    uses: { max: 2 }
    components: { words: true }
    greaterEffect: The target apologizes.
- name: Safe Harbor
  type: spell
  text: You declare one friend off limits. Their defense is 3 higher for 3 rounds.
  system: { roll: check, stat: presence, skill: resolve, uses: { max: 2 }, components: { words: true }, paces: 10 }
  effects: [{ add: { defense: 3 }, rounds: 3 }]
- name: Small Miracle
  type: spell
  text: Once a session you ask nicely, and need no roll. One friend heals 3d6 and your level, plus your Presence.
  system:
    paces: 12
    roll: none
    stat: presence
    damage: 3d6 + @level
    heals: true
    uses: { max: 1, per: session }
    components: { words: true }
- name: Other Cheek
  type: spell
  text: A reaction, once a fight. You turn it, and the blow goes by. Your defense is 4 higher until your next turn.
  system:
    reaction: true
    roll: none
    onSelf: true
    uses: { max: 1, per: fight }
    components: { gestures: true }
  effects: [{ add: { defense: 4 }, rounds: 1, until: usersTurn }]
- name: Kindly Glow
  type: spell
  text: One friend is lit from within, like a good kitchen. They heal 2d6 each turn for 3 rounds.
  system: { paces: 10, roll: none, uses: { max: 1 }, components: { words: true } }
  effects: [{ eachTurn: { damage: 2d6, heals: true }, light: 2, rounds: 3 }]
- name: Long Sermon
  type: spell
  text: Once a fight, two foes hear exactly where they are going. A KNW save halves it, and whoever fails is Frightened until the end of their next turn.
  system:
    paces: 12
    targets: 2
    roll: none
    stat: presence
    damage: 1d6 + @level
    tags: [holy]
    save: { attribute: knw, difficulty: 2, rising: true, onSuccess: half }
    condition: frightened
    conditionUntil: nextTurn
    uses: { max: 1, per: fight }
    components: { words: true }
- name: Be Still
  type: spell
  text: You use the voice that ends tavern brawls. Unless they make a KNW save, one foe is Held for 2 rounds, or until they do.
  system:
    paces: 12
    roll: none
    stat: presence
    save: { attribute: knw, difficulty: 2, rising: true, onSuccess: negate }
    condition: held
    conditionRounds: 2
    conditionUntil: save
    uses: { max: 1, per: fight }
    components: { words: true }
- name: On the House
  type: spell
  text: Everybody gets one, and you need no roll. Up to four friends heal 1d6 and your level, plus your Presence.
  system:
    paces: 12
    targets: 4
    roll: none
    stat: presence
    damage: 1d6 + @level
    heals: true
    uses: { max: 1 }
    components: { words: true }
- name: Night Light
  type: spell
  text: For ten minutes, up to four friends resist shadow, mind and poison, and cannot be Frightened.
  system: { paces: 10, targets: 4, roll: none, uses: { max: 1 }, components: { words: true, gestures: true } }
  effects: [{ resists: [shadow, mind, poison], immuneTo: [frightened], light: 2, seconds: 600 }]
- name: Final Notice
  type: spell
  text: Heaven has written twice already. It is held against the target's Presence, and leaves them Burning.
  system:
    paces: 20
    stat: presence
    skill: resolve
    against: presence
    bonus: 1
    damage: 4d6 + @level
    tags: [holy, fire]
    condition: burning
    uses: { max: 1 }
    components: { words: true }
    greaterEffect: Only their boots are left, neatly side by side.
    mishap: It is delivered to your hat.
- name: Guardian Angels
  type: spell
  text: They are overworked, but they come. Up to four friends have 3 more defense and saves 2 higher for 3 rounds.
  system: { paces: 12, targets: 4, roll: none, uses: { max: 1 }, components: { words: true } }
  effects: [{ add: { defense: 3, saves: 2 }, rounds: 3 }]
