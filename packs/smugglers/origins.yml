- name: Pilot
  type: origin
  text: Any landing that the cargo survives is a good one.
  system: { kind: class }
  effects: [{ transfer: true, add: { dex: 2, piloting: 2 } }]
  kit: [Blaster, Vacuum Suit, Med Patch]
- name: Mechanic
  type: origin
  text: The ship flies because you have asked it nicely, with a wrench.
  system: { kind: class }
  effects: [{ transfer: true, add: { knw: 2, hacking: 2 } }]
  kit: [Shock Wrench, Attack Drone, Vacuum Suit]
- name: Fixer
  type: origin
  text: You know somebody in every port, and owe money to most of them.
  system: { kind: class }
  effects: [{ transfer: true, add: { presence: 2, charm: 2 } }]
  kit: [Blaster, Forged Papers, Med Patch]
