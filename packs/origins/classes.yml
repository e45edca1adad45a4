- name: Fighter
  type: origin
  text: You stand in front, where things are simple.
  system: { kind: class }
  effects: [{ transfer: true, add: { str: 2, strength: 1 } }]
  grants: [Second Wind, Mighty Swing]
  levels:
    2: [[Dig In, Pick on Me]]
    3: [Old Scars]
    4: [[Leg Sweep, Daily Drill]]
    5: [Last Word]
    6: [[Make Room, Ring Their Bell]]
    7: [[Parry, Bellow]]
    8: [Heavy Hands]
    9: [[Only a Scratch, Seen Worse]]
    10: [[Timber, And Stay Down]]
  kit: [Sword, Mail Shirt, Rope and Hook, Rations]
- name: Rogue
  type: origin
  text: Locks, pockets and rules all have a little give in them.
  system: { kind: class }
  effects: [{ transfer: true, add: { dex: 2, finesse: 1 } }]
  grants: [Dirty Trick, Duck and Weave, Sneak Attack]
  levels:
    2: [[Pocket Sand, Itchy Feet]]
    3: [Cheap Shot]
    4: [[Slippery, Never Here]]
    5: [One in a Million]
    6: [[Missed Me, Secret Sauce]]
    7: [[Ricochet, Tied Laces]]
    8: [Steady Hand]
    9: [[Twist the Knife, Acquired Taste]]
    10: [[Curtain Call, Lights Out]]
  kit: [Bow, Dagger, Leather Coat, Lockpicks, Smoke Pellet]
- name: Mage
  type: origin
  text: You read the small print of the world, and found the loopholes. You cast with Mind and Lore.
  system: { kind: class }
  effects: [{ transfer: true, add: { knw: 2, lore: 1 } }]
  grants: [Read the Weave, Spark, Fireball, Slumber, Glass Ward]
  levels:
    2: [Not the Face, [Frost Lance, Grease]]
    3: [Ember Swarm]
    4: [[Mind Splinter, Fog Bank, Giant's Strength]]
    5: [Call Lightning]
    6: [Heavy Reading, [Acid Remark, Cold Feet]]
    7: [[Forked Lightning, Borrowed Time]]
    8: [Perfect Diction]
    9: [[Garden Statue, Weatherproof]]
    10: [[Falling Star, Erratum]]
  kit: [Staff, Brimstone, Lantern, Healing Draught]
- name: Priest
  type: origin
  text: Someone up there listens to you, and so do most people down here. You cast with Presence and Resolve.
  system: { kind: class }
  effects: [{ transfer: true, add: { presence: 1, resolve: 1 } }]
  grants: [Rally, Mend Wounds, Blessing, Dread Toll]
  levels:
    2: [[Hex, Hearth Song]]
    3: [Stern Light]
    4: [[Safe Harbor, Friends in High Places]]
    5: [Small Miracle]
    6: [[Other Cheek, Kindly Glow]]
    7: [[On the House, Night Light]]
    8: [Conviction]
    9: [[Long Sermon, Be Still]]
    10: [[Final Notice, Guardian Angels]]
  kit: [Mace, Leather Coat, Shield, Silver Bell, Bandages]
