- name: Soldier
  type: origin
  text: You marched a long way for someone else's reasons.
  system: { kind: background }
  effects: [{ transfer: true, add: { endurance: 1 } }]
  grants: [Hard Marching]
- name: Urchin
  type: origin
  text: The streets raised you, and you know them by the roof.
  system: { kind: background }
  effects: [{ transfer: true, add: { awareness: 1 } }]
  grants: [Quick Off the Mark]
- name: Scholar
  type: origin
  text: You left the library to check a reference, and have not been back.
  system: { kind: background }
  effects: [{ transfer: true, add: { insight: 1 } }]
  grants: [Footnotes]
- name: Innkeeper
  type: origin
  text: Everyone tells you everything, usually around closing time.
  system: { kind: background }
  effects: [{ transfer: true, add: { charm: 1 } }]
  grants: [Heard It All]
