- name: Basilisk
  type: creature
  text: |-
    It lives alone, among a great many statues of surprised people.

    **In a fight:** It stares at one of you, and bites another. A statue is hard to hurt, so leave it and look after the rest.
  system: { role: elite, level: 9, speed: 4, immuneTo: [poison, poisoned] }
  size: 2
  scores: { str: 16, dex: 10, knw: 3, mind: 8, endurance: 1, awareness: 2 }
  items:
    - { name: Fangs, type: weapon, icon: bite, system: { damage: "-1", tags: [pierce, poison] } }
    - name: Hard Stare
      type: ability
      icon: basilisk
      text: Its second action, once a fight, as a contest of DEX against DEX. The loser is Held as stone, and resists its fangs, until a STR save ends it.
      system: { roll: contest, attribute: dex, againstAttribute: dex, uses: { max: 1, per: fight }, paces: 6 }
      effects:
        - name: Turned to Stone
          condition: held
          resists: [blade, pierce, poison]
          eachTurn: { save: { attribute: str, difficulty: 0, rising: true } }
- name: Mummy
  type: creature
  text: |-
    Was promised an eternity of peace and quiet, and has it in writing.

    **In a fight:** Its first touch is a curse, and its second hurts twice as much. Take turns in front. It is very dry, and dreads anything holy.
  system:
    role: standard
    level: 9
    speed: 4
    weakTo: [fire, holy]
    immuneTo: [poison, poisoned]
    secrets: |-
      The treasure room is painted on. The builders had the real one.
      I was only the king's dentist. There was a mix-up with the jars.
  scores: { str: 16, dex: 6, knw: 11, endurance: 4, resolve: 3 }
  items:
    - name: Dusty Hand
      type: weapon
      icon: grave-touch
      text: The target makes a luck save, or is weak to shadow for 2 rounds.
      system: { damage: "-2", tags: [shadow], save: { attribute: luck, difficulty: 3, rising: true, onSuccess: rider } }
      effects: [{ name: Tomb Curse, weakTo: [shadow], rounds: 2 }]
- name: Assassin
  type: creature
  text: |-
    It is nothing personal. There is a card that says so, and you may keep it.

    **In a fight:** Vanishes when first struck, and stabs from the smoke. Do not start on one that you cannot finish.
  system:
    role: standard
    level: 10
    speed: 8
    secrets: |-
      The client paid in advance, with your own money.
      There are two more of us. One has been carrying your bags.
  scores: { dex: 18, knw: 12, body: 8, endurance: 1, awareness: 3, resolve: 4 }
  items:
    - Dagger
    - name: Vanish
      type: ability
      icon: smoke-pellet
      text: A reaction, once a fight. The assassin is In Cover until the end of their next turn.
      system: { reaction: true, condition: inCover, conditionUntil: nextTurn, uses: { max: 1, per: fight } }
    - name: From the Smoke
      type: ability
      icon: cheap-shot
      text: While In Cover, the assassin's attacks deal their level in extra damage.
      effects: [{ transfer: true, extra: { damage: "@level" }, onlyIf: { condition: inCover, has: true } }]
- name: Frost Giant
  type: creature
  text: |-
    Came down from the mountain to complain about the heat.

    **In a fight:** She stamps once, and the hillside knocks over all who stand near. Keep apart, and bring fire.
  system:
    role: elite
    level: 10
    speed: 8
    weakTo: [fire]
    immuneTo: [frost]
    secrets: |-
      Somebody has lit a forge under our glacier.
      I would go home for a cartload of strawberries.
  size: 3
  scores: { str: 24, dex: 8, knw: 9, mind: 9, endurance: 3, resolve: 2 }
  items:
    - { name: Icicle, type: weapon, icon: frost-lance, system: { bonus: -1, tags: [pierce, frost], paces: 2 } }
    - name: Avalanche
      type: ability
      icon: frost-giant
      text: Once a fight. Every foe near her makes a STR save for half, or is Prone too, until the end of their next turn.
      system:
        shape: { kind: aura, size: 3, catches: foes }
        withRole: true
        tags: [frost]
        targets: 2
        condition: prone
        conditionUntil: nextTurn
        save: { attribute: str, difficulty: 2, rising: true }
        uses: { max: 1, per: fight }
- name: Vampire
  type: creature
  text: |-
    Old money, older clothes, and so pleased that you could come for dinner.

    **In a fight:** He is a perfect host until he is on his back. Shove him over, and anything pointed will do for a stake. He cannot abide anything holy.
  system:
    role: boss
    level: 10
    speed: 8
    weakTo: [holy]
    immuneTo: [poison, poisoned]
    secrets: |-
      The coffin in the crypt is for visitors. I sleep in the piano.
      I have not seen my own hair since I died. Is it all right?
  scores: { str: 12, dex: 16, knw: 14, presence: 12, charm: 4, resolve: 3 }
  items:
    - { name: Fangs, type: weapon, icon: bite, system: { bonus: 1, tags: [pierce, shadow] } }
    - name: Soft Heart
      type: ability
      icon: vampire
      text: While he is Prone, he is weak to pierce.
      effects: [{ transfer: true, weakTo: [pierce], onlyIf: { condition: prone, has: true } }]
- name: Furnace Golem
  type: creature
  text: |-
    Built to heat a castle. The castle has gone, and it is looking for another.

    **In a fight:** It plods and punches, and fire only stokes it. Whatever you do, do not leave it Burning. Frost cracks it.
  system: { role: elite, level: 11, speed: 4, weakTo: [frost], immuneTo: [fire, poison, poisoned, frightened] }
  size: 2
  scores: { str: 22, dex: 5, knw: 3, mind: 8, presence: 8, endurance: 3 }
  items:
    - { name: Iron Fist, type: weapon, icon: mace, system: { damage: "-2", tags: [blunt] } }
    - name: Stoked
      type: ability
      icon: fireball
      text: While it is Burning, it adds 3 to its attacks, and heals as much as its level each turn.
      effects:
        - transfer: true
          add: { attacks: 3 }
          eachTurn: { damage: "@level", heals: true }
          onlyIf: { condition: burning, has: true }
- name: Flying Cutlery
  type: creature
  text: |-
    A wizard's canteen, still laying the table for a guest who looked rather like you.

    **In a fight:** It comes by the drawerful, and there is nothing in it to shoot. Put the bow away, and swat.
  system: { role: minion, level: 11, speed: 9, weakTo: [lightning], immuneTo: [pierce, poison, poisoned, prone] }
  scores: { str: 4, dex: 16, knw: 1, body: 8 }
  items: [{ name: Fish Knife, type: weapon, icon: dagger, system: { tags: [blade] } }]
- name: Sphinx
  type: creature
  text: |-
    She has one riddle, and is tired of people who have heard it.

    **In a fight:** She sets somebody a new one, and pounces while they think. Let the clever do the talking.
  system:
    role: elite
    level: 12
    speed: 9
    resists: [mind]
    secrets: |-
      I do not know the answer. I was hoping that somebody would.
      There is nothing behind the door. I like the company.
  size: 2
  scores: { str: 18, dex: 12, knw: 16, body: 9, mind: 12, lore: 5, resolve: 3 }
  items:
    - { name: Paws, type: weapon, icon: sphinx, system: { damage: "-1", tags: [blade] } }
    - name: Riddle
      type: ability
      icon: footnotes
      text: Her second action, as a contest of KNW against KNW. The loser takes 2 off their attacks and moment, until a KNW save solves it.
      system: { roll: contest, attribute: knw, againstAttribute: knw, uses: { max: 1, per: round }, paces: 12 }
      effects:
        - name: Puzzled
          add: { attacks: -2, moment: -2 }
          eachTurn: { save: { attribute: knw, difficulty: 1, rising: true } }
- name: Hydra
  type: creature
  text: |-
    Three heads, and they have never agreed on anything but this.

    **In a fight:** It bites three of you at once, every turn, so nobody is safe at the back. Heal everybody, or be quick.
  system: { role: boss, level: 12, speed: 5 }
  size: 3
  scores: { str: 22, dex: 10, knw: 3, mind: 9, endurance: 3, awareness: 5 }
  items:
    - name: Three Bites
      type: weapon
      icon: bite
      text: One roll is held against three targets. Each bite is the smaller for it.
      system: { damage: -10 - @level, tags: [pierce], targets: 3, paces: 3 }
