- name: Big Marge
  type: creature
  icon: goblin-boss
  starter: true
  text: A goblin chief and an ambitious cook. With four goblins, she is a fair first fight for four characters.
  system:
    role: elite
    level: 3
    secrets: |-
      It was going to be the greatest fondue that the world has ever seen.
      The mayor left the gate unlocked. He has hated that cheese for years.
  scores: { str: 14, dex: 9, knw: 7, body: 9, mind: 7, presence: 11, resolve: 2 }
  items:
    - { name: Ladle, type: weapon, system: { bonus: 1 } }
    - { name: Pot Lid, type: armor, icon: shield }
    - name: Boiling Broth
      type: ability
      text: She flings a potful over two foes. A DEX save halves the scald.
      system: { damage: 2d6, targets: 2, save: { attribute: dex, difficulty: 2 }, uses: { max: 1 } }
- name: Skeleton Guard
  type: creature
  text: Nobody told it that the watch was over. It has no ears for argument, but it still salutes an officer.
  system: { role: standard, level: 3 }
  scores: { str: 12, knw: 4, body: 9, mind: 7, presence: 8 }
  items: [Spear, Mail Shirt]
- name: Giant Spider
  type: creature
  text: It webs whatever runs, and bites whatever has stopped moving.
  system: { role: standard, level: 3 }
  scores: { str: 12, dex: 16, knw: 3, mind: 8, presence: 8, finesse: 1, awareness: 2 }
  items:
    - name: Venomous Bite
      type: weapon
      icon: bite
      text: Whoever it bites is Poisoned.
      system: { damage: "-1", condition: poisoned }
    - name: Web
      type: ability
      text: The target makes a DEX save, or is Grabbed for 2 rounds.
      system: { save: { attribute: dex, difficulty: 4, onSuccess: negate }, uses: { max: 1, per: round } }
      effects: [{ condition: grabbed, rounds: 2 }]
- name: Bandit Chief
  type: creature
  text: Robs the rich, and is still working out the second part.
  system:
    role: elite
    level: 3
    secrets: |-
      The wages are all in my other boots.
      I am the sheriff's sister, and he takes a third.
  scores: { str: 11, dex: 14, body: 8, charm: 2, resolve: 2 }
  items: [Sword, Bow, Mail Shirt]
- name: Cave Bear
  type: creature
  text: It was asleep, and it would like to know whose idea this was.
  system: { role: boss, level: 3 }
  scores: { str: 20, dex: 9, knw: 3, mind: 7, awareness: 2 }
  items:
    - { name: Paws, type: weapon, icon: cave-bear, system: { damage: "-3", targets: 2 } }
- name: Bog Witch
  type: creature
  text: She would much rather make a bargain than fight, and you would be safer fighting.
  system:
    role: elite
    level: 4
    secrets: |-
      Every curse of mine ends if you thank me for it and mean it.
      The heir did not drown. He is the third toad from the left.
  scores: { str: 8, knw: 16, body: 8, lore: 1, intuition: 2, resolve: 3 }
  items:
    - Staff
    - name: Evil Eye
      type: spell
      icon: mind-splinter
      text: She looks at someone until it hurts. It is held against their Presence.
      system: { against: presence, damage: "-1" }
    - Hex
    - Slumber
    - Fog Bank
- name: Mimic
  type: creature
  text: A chest, in a room with no reason to hold a chest. It is patient, and it has a great many teeth.
  system: { role: elite, level: 4 }
  scores: { str: 16, dex: 8, knw: 6, mind: 9 }
  items:
    - name: Sticky Jaws
      type: weapon
      icon: bite
      text: Whoever it bites is Grabbed, until they spend an action on getting free.
      system: { bonus: -1, damage: "1", condition: grabbed }
- name: Fire Imp
  type: creature
  text: Summoned to light a stove, and keen to do more.
  system: { role: standard, level: 4 }
  scores: { str: 5, dex: 16, body: 9, mind: 9, charm: 1 }
  items:
    - name: Flung Cinder
      type: weapon
      icon: spark
      text: Whoever it hits is Burning.
      system: { kind: ranged, bonus: 1, damage: "-2", condition: burning }
