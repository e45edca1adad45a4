- name: Hard Marching
  type: ability
  text: You have slept in worse ditches. Your maximum health is always 2 higher.
  effects: [{ transfer: true, add: { health: 2 } }]
- name: Quick Off the Mark
  type: ability
  text: You leave just before the shouting starts. Your initiative is always 2 higher.
  effects: [{ transfer: true, add: { initiative: 2 } }]
- name: Footnotes
  type: ability
  text: You read about this somewhere. Spend an action on remembering, and your checks and spells are 1 higher for ten minutes.
  system: { onSelf: true, uses: { max: 1 } }
  effects: [{ add: { checks: 1, spells: 1 }, seconds: 600 }]
- name: Heard It All
  type: ability
  text: Tell whether someone is lying, as a Presence check with Intuition.
  system: { roll: check, stat: presence, skill: intuition, difficulty: 14 }
