- name: Pilot
  type: origin
  text: Any landing that the cargo survives is a good one.
  system: { kind: class }
  effects: [{ transfer: true, add: { dex: 2, piloting: 2 } }]
  levels:
    2: [[Itchy Feet, Duck and Weave]]
    3: [Slippery]
    4: [[Daily Drill, Second Wind]]
    5: [One in a Million]
  kit: [Blaster, Vacuum Suit, Med Patch]
- name: Mechanic
  type: origin
  text: The ship flies because you have asked it nicely, with a wrench.
  system: { kind: class }
  effects: [{ transfer: true, add: { knw: 2, hacking: 2 } }]
  levels:
    2: [[Dig In, Second Wind]]
    3: [Old Scars]
    4: [[Leg Sweep, Mighty Swing]]
    5: [Last Word]
  kit: [Shock Wrench, Attack Drone, Vacuum Suit]
- name: Fixer
  type: origin
  text: You know somebody in every port, and owe money to most of them.
  system: { kind: class }
  effects: [{ transfer: true, add: { presence: 2, charm: 2 } }]
  levels:
    2: [[Pick on Me, Rally]]
    3: [Friends in High Places]
    4: [[Dirty Trick, Never Here]]
    5: [Cheap Shot]
  kit: [Blaster, Forged Papers, Med Patch]
