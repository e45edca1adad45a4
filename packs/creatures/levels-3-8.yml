- name: Skeleton Guard
  type: creature
  text: Nobody told it that the watch was over. It has no ears for argument, but it still salutes an officer.
  system: { level: 3 }
  scores: { str: 12, knw: 4, body: 11, mind: 6, presence: 6, strength: 2 }
  items: [Spear, Mail Shirt, Shield]
- name: Giant Spider
  type: creature
  text: It webs first, and bites whatever has stopped moving.
  system: { level: 3 }
  scores: { str: 12, dex: 16, knw: 3, body: 12, mind: 8, presence: 8, strength: 1, finesse: 2, awareness: 2 }
  items:
    - name: Venomous Bite
      type: weapon
      icon: bite
      text: A STR save halves the damage. The venom takes 4 STR for an hour.
      system: { damage: 1d6, save: { attribute: str, difficulty: 3 } }
      effects: [{ name: Poisoned, add: { str: -4 }, seconds: 3600 }]
    - name: Web
      type: ability
      text: The target makes a DEX save, or loses 2 from attacks and defense for 2 rounds.
      system: { save: { attribute: dex, difficulty: 4, onSuccess: negate }, uses: { max: 1, per: round } }
      effects: [{ name: Webbed, add: { attacks: -2, moment: -2 }, rounds: 2 }]
- name: Bog Witch
  type: creature
  text: She would much rather make a bargain than fight, and you would be safer fighting.
  system:
    level: 4
    secrets: |-
      Every curse of mine ends if you thank me for it and mean it.
      The heir did not drown. He is the third toad from the left.
  scores: { str: 8, knw: 16, body: 11, mind: 13, presence: 14, lore: 2, intuition: 2, resolve: 3 }
  items: [Staff, Hex, Frost Lance, Slumber, Fog Bank, Spark]
- name: Ogre
  type: creature
  text: He has one idea at a time, and it is usually lunch. Alone, he is a hard fight for four characters of level 2.
  system:
    level: 5
    secrets: |-
      I can't count past three. Any more than that, and I let them all through.
      The shiny things are under the flat rock.
  scores: { str: 20, dex: 7, knw: 5, body: 14, mind: 6, presence: 11, strength: 1, endurance: 5, resolve: 1 }
  items: [{ name: Tree Trunk, type: weapon, system: { bonus: -2, damage: 1d6 } }, Mighty Swing]
- name: Wraith
  type: creature
  text: A grudge that outlived its owner. Blades mostly pass through it, so go for its Mind.
  system:
    level: 6
    moment: 3
    secrets: |-
      My name is cut on the wrong grave. Mend that, and I will go.
      The one who killed me still wears my ring.
  scores: { str: 4, dex: 16, knw: 14, body: 12, mind: 10, presence: 15, resolve: 4, endurance: 1 }
  items:
    - name: Grave Touch
      type: ability
      text: It is held against the target's Presence, and takes 2 off their tests for an hour.
      system: { roll: attack, stat: presence, against: presence, damage: 1d6 }
      effects: [{ name: Haunted, add: { tests: -2 }, seconds: 3600 }]
- name: Young Dragon
  type: creature
  text: Only ninety, and touchy about it. Flattery works better than swords until the characters reach level 5.
  system:
    level: 8
    health: { max: 80 }
    secrets: |-
      Most of the hoard is brass. Mother took the gold.
      One scale is missing, under my left wing.
  scores: { str: 22, dex: 12, knw: 14, body: 15, mind: 13, presence: 16, strength: 2, awareness: 3, resolve: 3 }
  items:
    - { name: Jaws, type: weapon, icon: bite, system: { damage: 1d6 } }
    - { name: Scales, type: armor, icon: mail-shirt, system: { bonus: 2 } }
    - name: Fire Breath
      type: ability
      icon: fireball
      text: Everyone in front of it makes a DEX save for half.
      system: { damage: 4d6, save: { attribute: dex, difficulty: 7 }, uses: { max: 2 } }
