- name: Not the Face
  type: spell
  text: A reaction. You throw up your hands, and a shield of light comes with them. Your defense is 5 higher until your next turn.
  system: { reaction: true, roll: none, onSelf: true, uses: { max: 2 }, components: { gestures: true } }
  effects: [{ add: { defense: 5 }, rounds: 1, until: usersTurn }]
- name: Ember Swarm
  type: spell
  text: You shake out your sleeve, and the sparks know where to go. There are more of them at every level.
  system:
    paces: 10
    skill: lore
    damage: 2d6 + @level
    tags: [fire]
    uses: { max: 2 }
    components: { gestures: true }
    greaterEffect: One ember stays behind, and lights your way until morning.
    mishap: They move into your hat.
- name: Acid Remark
  type: spell
  text: You say something so cutting that it eats through armor. It goes on eating, for 1d6 each turn, until they make a STR save.
  system:
    paces: 10
    skill: lore
    damage: 1d6 + @level
    tags: [acid]
    uses: { max: 2 }
    components: { words: true }
    greaterEffect: Their belt buckle dissolves.
    mishap: You bite your tongue, and it fizzes.
  effects:
    [
      {
        name: Corroding,
        eachTurn: { damage: 1d6, tags: [acid], save: { attribute: str, difficulty: 2, rising: true } },
      },
    ]
- name: Cold Feet
  type: spell
  text: Ice climbs one foe's legs. Unless they make a STR save, they are Held until the end of their next turn.
  system:
    paces: 20
    skill: lore
    damage: 1d6
    tags: [frost]
    save: { attribute: str, difficulty: 2, rising: true, onSuccess: rider }
    condition: held
    conditionUntil: nextTurn
    uses: { max: 2 }
    components: { gestures: true }
    greaterEffect: Their boots stay behind.
- name: Forked Lightning
  type: spell
  text: Once a fight, one bolt is shared fairly between two foes. A DEX save halves it.
  system:
    paces: 20
    targets: 2
    roll: none
    damage: 2d6 + @level
    tags: [lightning]
    save: { attribute: dex, difficulty: 2, rising: true, onSuccess: half }
    uses: { max: 1, per: fight }
    components: { words: true, gestures: true }
- name: Borrowed Time
  type: spell
  text: You lend a friend a few seconds from next week. Their attacks are 2 higher and deal 3 more damage for 3 rounds.
  system: { paces: 10, roll: none, uses: { max: 1, per: fight }, components: { words: true } }
  effects: [{ name: Hurried, add: { attacks: 2, damage: 3 }, rounds: 3 }]
- name: Weatherproof
  type: spell
  text: A reaction. It all runs off you, and you resist fire, frost, lightning and acid for 3 rounds. Learning it out of doors has left you with 5 more health.
  system: { reaction: true, roll: none, onSelf: true, uses: { max: 2 }, components: { words: true } }
  effects: [{ resists: [fire, frost, lightning, acid], rounds: 3 }, { transfer: true, add: { health: 5 } }]
- name: Garden Statue
  type: spell
  text: Someone you touch turns mostly to stone, and resists blade, pierce and blunt for 3 rounds. Pigeons take an interest.
  system: { paces: 1, roll: none, uses: { max: 1 }, components: { words: true, gestures: true } }
  effects: [{ resists: [blade, pierce, blunt], rounds: 3 }]
- name: Falling Star
  type: spell
  text: Once a session you make a wish, which takes two actions. Everyone under it makes a DEX save for half, and whoever fails is Prone until the end of their next turn.
  system:
    paces: 60
    shape: { kind: burst, size: 4 }
    targets: 4
    roll: none
    damage: 4d6 + @level
    tags: [fire, blunt]
    save: { attribute: dex, difficulty: 2, rising: true, onSuccess: half }
    condition: prone
    conditionUntil: nextTurn
    uses: { max: 1, per: session }
    components: { words: true, gestures: true }
    castingTime: { value: 2 }
- name: Erratum
  type: spell
  text: You find the line of the world that mentions one foe, and cross some of it out. It is held against their Mind.
  system:
    paces: 20
    skill: lore
    against: mind
    damage: 6d6 + @level
    tags: [shadow]
    uses: { max: 1 }
    components: { words: true, gestures: true }
    greaterEffect: Nobody can remember their name.
    mishap: You lose your middle name.
