- name: Slumber
  type: spell
  text: You yawn, and it is catching. If you beat their Mind and they fail a KNW save, the target is Fainted.
  system:
    paces: 10
    skill: lore
    against: mind
    save: { attribute: knw, difficulty: 0, rising: true, onSuccess: negate }
    condition: fainted
    uses: { max: 1 }
    components: { words: true }
    greaterEffect: The target talks in their sleep.
    mishap: Your casting arm falls asleep, and snores.
- name: Glass Ward
  type: spell
  text: The air around you hardens, and adds 3 to your defense for 3 rounds.
  system: { roll: check, skill: lore, onSelf: true, uses: { max: 2 }, components: { gestures: true } }
  effects: [{ add: { defense: 3 }, rounds: 3 }]
- name: Blessing
  type: spell
  text: Up to three friends who hear your @[Silver Bell] add 2 to their tests and saves for ten minutes.
  system:
    paces: 12
    targets: 3
    roll: check
    stat: presence
    skill: resolve
    uses: { max: 1 }
    components: { words: true, material: Silver Bell }
  effects: [{ name: Blessed, add: { tests: 2, saves: 2 }, seconds: 600 }]
- name: Hex
  type: spell
  text: You point, and the world takes a dislike to them. Their attacks and saves are 2 lower for 3 rounds.
  system:
    paces: 20
    stat: presence
    skill: intuition
    against: presence
    components: { words: true, gestures: true }
    mishap: You were pointing with the wrong end of the finger.
  effects: [{ name: Hexed, add: { attacks: -2, saves: -2 }, rounds: 3 }]
- name: Grease
  type: spell
  text: A patch of floor turns to butter. Everyone on it makes a DEX save, or is Prone until they make one.
  system:
    paces: 10
    shape: { kind: burst, size: 2 }
    targets: 2
    roll: none
    save: { attribute: dex, difficulty: 3, rising: true, onSuccess: negate }
    condition: prone
    conditionUntil: save
    uses: { max: 2 }
    components: { gestures: true }
- name: Fog Bank
  type: spell
  text: You breathe out a cloud. Everyone inside it is In Cover until it lifts.
  system:
    {
      roll: check,
      skill: lore,
      condition: inCover,
      uses: { max: 2 },
      components: { words: true },
      paces: 10,
      shape: { kind: burst, size: 4 },
      targets: 4,
    }
- name: Giant's Strength
  type: spell
  text: Someone you touch gains 6 STR for ten minutes, and should be careful with door handles.
  system:
    paces: 1
    roll: check
    skill: lore
    difficulty: 14
    uses: { max: 1 }
    components: { words: true, gestures: true }
  effects: [{ add: { str: 6 }, seconds: 600 }]
- name: Reading Light
  type: spell
  text: A small, tactful glow follows you about for an hour.
  system: { roll: none, onSelf: true, components: { words: true } }
  effects: [{ light: 5, seconds: 3600 }]
- name: Ask the Stones
  type: spell
  text: After an hour of small talk, a wall answers one question about what it has seen. Walls are honest, but bad with faces.
  system:
    paces: 1
    roll: check
    skill: lore
    secondSkill: intuition
    difficulty: 16
    components: { words: true }
    castingTime: { units: hours }
    greaterEffect: It answers three questions.
    mishap: It has been waiting centuries for someone to complain to.
