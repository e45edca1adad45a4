- name: Dig In
  type: ability
  text: You plant your feet and decline to be moved. Your defense is 3 higher for 2 rounds.
  system: { onSelf: true, uses: { max: 2 } }
  effects: [{ add: { defense: 3 }, rounds: 2 }]
- name: Pick on Me
  type: ability
  text: You say something about their mother. If it beats their Mind, their attacks are 2 lower for 2 rounds.
  system: { roll: attack, stat: presence, skill: resolve, against: mind, uses: { max: 2 } }
  effects: [{ name: Seeing Red, add: { attacks: -2 }, rounds: 2 }]
- name: Old Scars
  type: ability
  text: Most of you has been hit before, and has learned from it. You have 3 more health.
  effects: [{ transfer: true, add: { health: 3 } }]
- name: Leg Sweep
  type: ability
  text: An attack that introduces the target to the floor, and leaves them Prone.
  system: { roll: attack, stat: body, skill: strength, damage: 1d6, condition: prone, uses: { max: 2 } }
- name: Daily Drill
  type: ability
  text: All those early mornings pay off. Your attacks are 1 higher.
  effects: [{ transfer: true, add: { attacks: 1 } }]
- name: Last Word
  type: ability
  text: One blow to end the argument. It deals 2d6 and your level on top of the usual.
  system: { roll: attack, stat: body, skill: strength, damage: 2d6 + @level, uses: { max: 1 } }
- name: Pocket Sand
  type: ability
  text: You always have some. If it hits, the target's attacks are 3 lower for a round.
  system: { roll: attack, stat: body, skill: finesse, damage: 1d3, uses: { max: 2 } }
  effects: [{ name: Sand in the Eyes, add: { attacks: -3 }, rounds: 1 }]
- name: Itchy Feet
  type: ability
  text: You were already leaving when the trouble began. Your initiative is 4 higher.
  effects: [{ transfer: true, add: { initiative: 4 } }]
- name: Cheap Shot
  type: ability
  text: You strike while they are still explaining their plan. It deals 1d6 and your level on top of the usual.
  system: { roll: attack, stat: body, skill: finesse, damage: 1d6 + @level, uses: { max: 1 } }
- name: Slippery
  type: ability
  text: Nothing sticks to you, not even blame. Your saves are 2 higher.
  effects: [{ transfer: true, add: { saves: 2 } }]
- name: Never Here
  type: ability
  text: You step behind something far too small to hide you, and are In Cover.
  system: { onSelf: true, condition: inCover, uses: { max: 2 } }
- name: One in a Million
  type: ability
  text: A shot that nobody could make, once a session. It is 5 higher, and deals 3d6 on top of the usual.
  system: { roll: attack, stat: body, skill: finesse, bonus: 5, damage: 3d6, uses: { max: 1, per: session } }
- name: Friends in High Places
  type: ability
  text: Somebody is looking out for you. Your tests and saves are 1 higher.
  effects: [{ transfer: true, add: { tests: 1, saves: 1 } }]
