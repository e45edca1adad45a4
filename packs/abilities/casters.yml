- name: Read the Weave
  type: ability
  text: Squint at something magical and work out what it does, as a Mind check with Lore and Insight.
  system: { roll: check, stat: mind, skill: lore, secondSkill: insight, difficulty: 16 }
- name: Heavy Reading
  type: ability
  text: You have reached the chapters that are chained shut. You deal 3 more damage.
  effects: [{ transfer: true, add: { damage: 3 } }]
- name: Perfect Diction
  type: ability
  text: It turns out that you were saying it wrong. Your spells are 2 higher.
  effects: [{ transfer: true, add: { spells: 2 } }]
- name: Rally
  type: ability
  text: A few good words. Every friend who hears them deals 1 more damage for 3 rounds.
  system: { uses: { max: 1 }, shape: { kind: aura, size: 12, catches: friends }, targets: 3 }
  effects: [{ name: Rallied, add: { damage: 1 }, rounds: 3 }]
- name: Friends in High Places
  type: ability
  text: Somebody is looking out for you. Your tests and saves are 1 higher.
  effects: [{ transfer: true, add: { tests: 1, saves: 1 } }]
- name: Conviction
  type: ability
  text: You used to have doubts, and now your foes do. You deal 4 more damage.
  effects: [{ transfer: true, add: { damage: 4 } }]
