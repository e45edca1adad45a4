- name: Blaster
  type: weapon
  text: Declared at customs as a hair dryer.
  system: { price: 30, kind: ranged, bonus: 2, tags: [fire], paces: 30 }
- name: Shock Wrench
  type: weapon
  text: Loosens bolts and arguments.
  system: { price: 12, bonus: 1, damage: "1", tags: [blunt, lightning] }
- name: Attack Drone
  type: weapon
  text: You fly it from your wrist, so it attacks with Mind and Piloting.
  system: { price: 40, kind: ranged, bonus: 1, stat: mind, skill: piloting, tags: [pierce], paces: 20 }
- name: Vacuum Suit
  type: armor
  text: Patched in three colors. Most of the air stays in.
  system: { price: 15, slot: body, bonus: 1 }
- name: Med Patch
  type: gear
  text: Peel, stick, and try not to read the side effects.
  system: { price: 10, damage: 1d6 + 2, heals: true, consumed: true, paces: 1 }
- name: Forged Papers
  type: gear
  text: While you carry them you are somebody duller, and your Heat is 1 lower.
  system: { price: 25 }
  effects: [{ transfer: true, add: { heat: -1 } }]
