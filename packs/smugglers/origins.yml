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
    6: [[Missed Me, Never Here]]
    7: [[Ricochet, Cheap Shot]]
    8: [Steady Hand]
    9: [[Seen Worse, Only a Scratch]]
    10: [[Curtain Call, Lights Out]]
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
    6: [[Make Room, Ring Their Bell]]
    7: [[Parry, Bellow]]
    8: [Heavy Hands]
    9: [[Only a Scratch, Seen Worse]]
    10: [[Timber, And Stay Down]]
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
    6: [Sneak Attack, [Missed Me, Pocket Sand]]
    7: [[Ricochet, Tied Laces]]
    8: [Steady Hand]
    9: [[Twist the Knife, Acquired Taste]]
    10: [[Curtain Call, Lights Out]]
  kit: [Blaster, Forged Papers, Med Patch]
