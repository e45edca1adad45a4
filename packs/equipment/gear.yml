- name: Healing Draught
  type: gear
  text: Tastes of pond. It heals 2d6 for whoever you target, yourself included.
  system: { price: 20, consumed: true, damage: 2d6, heals: true, paces: 1 }
- name: Bandages
  type: gear
  text: A Mind check with Lore against 10 puts one on properly, and heals 1d3 plus your Mind.
  system:
    {
      paces: 1,
      price: 1,
      quantity: 3,
      consumed: true,
      roll: check,
      stat: mind,
      skill: lore,
      difficulty: 10,
      damage: 1d3,
      heals: true,
    }
- name: Fire Flask
  type: gear
  text: Light the rag, then throw the flask, in that order. A DEX save halves the damage, and whoever fails it is Burning.
  system:
    {
      price: 12,
      consumed: true,
      damage: 2d6,
      tags: [fire],
      save: { attribute: dex, difficulty: 2, rising: true },
      paces: 10,
      shape: { kind: burst, size: 1 },
      targets: 2,
      condition: burning,
    }
- name: Smoke Pellet
  type: gear
  text: Drop it at your feet, and you are In Cover until the GM says that the air has cleared.
  system: { price: 4, quantity: 2, consumed: true, onSelf: true, condition: inCover }
- name: Caltrops
  type: gear
  text: Whoever runs through them makes a luck save, or takes 1d3 and hops about Exposed.
  system:
    paces: 3
    price: 3
    consumed: true
    damage: 1d3
    tags: [pierce]
    save: { attribute: luck, difficulty: 2, rising: true, onSuccess: negate }
    condition: exposed
- name: Strong Tea
  type: gear
  text: The spoon stands up in it, and so do you. It adds 1 to your tests for an hour.
  system: { price: 2, quantity: 2, consumed: true, onSelf: true }
  effects: [{ name: Wide Awake, add: { tests: 1 }, seconds: 3600 }]
- name: Rope and Hook
  type: gear
  text: Ten paces of it. Use it to climb, as a STR test at +2.
  system: { price: 4, roll: test, bonus: 2 }
- name: Crowbar
  type: gear
  text: The key to every crate. Use it to force something open, as a STR test at +3.
  system: { price: 3, roll: test, bonus: 3 }
- name: Lockpicks
  type: gear
  text: Use them on a lock, as a check with Finesse and Insight at +1.
  system: { price: 10, roll: check, skill: finesse, secondSkill: insight, bonus: 1 }
- name: Spyglass
  type: gear
  text: Brings bad news closer. Use it to study something far off, as a Mind check with Awareness at +2.
  system: { price: 25, roll: check, stat: mind, skill: awareness, bonus: 2 }
- name: Lucky Coin
  type: gear
  text: Heads on both sides. It adds 1 to your saves while you carry it.
  system: { price: 60 }
  effects: [{ transfer: true, add: { saves: 1 } }]
- name: Lantern
  type: gear
  text: Lights a room for a night, and tells the room where you are.
  system: { price: 3 }
  effects: [{ transfer: true, light: 6 }]
- name: Torch
  type: gear
  text: A stick with one bright idea. Each use lights one, for an hour.
  system: { price: 1, quantity: 3, consumed: true, onSelf: true }
  effects: [{ name: Torchlight, light: 4, seconds: 3600 }]
- name: Rations
  type: gear
  text: A day's bread and cheese. Each use eats one.
  system: { price: 1, quantity: 3, consumed: true }
- name: Brimstone
  type: gear
  text: Yellow and smelly. Each casting of @[Fireball] uses up a pinch.
  system: { price: 3, quantity: 3 }
- name: Silver Bell
  type: gear
  text: Small and very clear. You need it for @[Blessing] and @[Dread Toll], and it never wears out.
  system: { price: 10 }
