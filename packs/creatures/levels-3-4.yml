- name: Big Marge
  type: creature
  icon: goblin-boss
  starter: true
  text: |-
    A goblin chief and an ambitious cook. With four goblins, she is a fair first fight for four characters.

    **In a fight:** She has one potful of broth, for the first two who stand together. Spread out.
  system:
    role: elite
    level: 2
    speed: 5
    secrets: |-
      It was going to be the greatest fondue that the world has ever seen.
      The mayor left the gate unlocked. He has hated that cheese for years.
  scores: { str: 14, dex: 9, knw: 7, body: 9, mind: 7, presence: 11, resolve: 2 }
  items:
    - { name: Ladle, type: weapon, system: { tags: [blunt] } }
    - { name: Pot Lid, type: armor, icon: shield }
    - name: Boiling Broth
      type: ability
      text: Once a fight, she flings a potful over foes who stand together. A DEX save halves the scald.
      system:
        paces: 6
        shape: { kind: burst, size: 1, catches: foes }
        withRole: true
        tags: [fire]
        targets: 2
        save: { attribute: dex, difficulty: 0, rising: true }
        uses: { max: 1, per: fight }
- name: Skeleton Guard
  type: creature
  text: |-
    Nobody told it that the watch was over. It has no ears for argument, but it still salutes an officer.

    **In a fight:** It holds its post, and arrows rattle through its ribs. A mace does wonders, and so does anything holy.
  system: { role: standard, level: 3, speed: 5, resists: [pierce], weakTo: [blunt, holy], immuneTo: [poison, poisoned] }
  scores: { str: 12, knw: 4, body: 9, mind: 7, presence: 8 }
  items: [Spear, Mail Shirt]
- name: Giant Spider
  type: creature
  text: |-
    It webs whatever runs, and bites whatever has stopped moving.

    **In a fight:** It throws its web, then bites whoever is stuck in it. The nimble should go in first.
  system: { role: standard, level: 3, speed: 7, immuneTo: [grabbed] }
  size: 2
  scores: { str: 12, dex: 14, knw: 3, mind: 8, presence: 8, awareness: 2 }
  items:
    - name: Venomous Bite
      type: weapon
      icon: bite
      text: It deals 1d3 more damage to anyone who is Grabbed.
      system: { damage: "-1", tags: [pierce, poison], extra: { damage: 1d3, condition: grabbed } }
    - name: Web
      type: ability
      text: Its second action, as a contest of DEX against DEX. The loser is Grabbed, until a STR save tears them free.
      system:
        paces: 6
        roll: contest
        attribute: dex
        againstAttribute: dex
        condition: grabbed
        conditionUntil: save
        uses: { max: 1, per: round }
- name: Bandit Chief
  type: creature
  text: |-
    Robs the rich, and is still working out the second part.

    **In a fight:** She keeps an action back to parry with. Draw it with a small blow, or use something that calls for a save.
  system:
    role: elite
    level: 3
    speed: 6
    secrets: |-
      The wages are all in my other boots.
      I am the sheriff's sister, and he takes a third.
  scores: { str: 11, dex: 14, body: 8, charm: 2, resolve: 2 }
  items:
    - Sword
    - Bow
    - Leather Coat
    - name: Parry
      type: ability
      icon: sword
      text: A reaction, twice a fight. She adds 3 to her moment until her next turn starts.
      system: { reaction: true, uses: { max: 2, per: fight } }
      effects: [{ add: { moment: 3 }, until: usersTurn }]
- name: Cave Bear
  type: creature
  text: |-
    It was asleep, and it would like to know whose idea this was.

    **In a fight:** It mauls whoever is nearest, but it is terrified of fire. Keep it Burning, and it can hardly land a paw.
  system: { role: boss, level: 3, speed: 7 }
  size: 2
  scores: { str: 20, dex: 9, knw: 3, body: 11, mind: 7, awareness: 2 }
  items:
    - { name: Paws, type: weapon, icon: cave-bear, system: { tags: [blade] } }
    - name: Singed Fur
      type: ability
      icon: fire-flask
      text: While it is Burning, it loses 5 from its attacks.
      effects: [{ transfer: true, add: { attacks: -5 }, onlyIf: { condition: burning, has: true } }]
- name: Bog Witch
  type: creature
  text: |-
    She would much rather make a bargain than fight, and you would be safer fighting.

    **In a fight:** She turns the biggest one into a toad, and glares at the rest. Do not count on your champion.
  system:
    role: elite
    level: 4
    speed: 5
    secrets: |-
      Every curse of mine ends if you thank me for it and mean it.
      The heir did not drown. He is the third toad from the left.
  scores: { str: 8, knw: 16, body: 8, intuition: 2, resolve: 3 }
  items:
    - Staff
    - name: Evil Eye
      type: spell
      icon: mind-splinter
      text: She looks at someone until it hurts. It is held against their Presence.
      system: { against: presence, withRole: true, damage: "-1", tags: [shadow], paces: 10 }
    - name: Toad
      type: spell
      icon: hex
      text: Her second action, once a fight, as a contest of KNW against KNW. The loser is Held, as a toad, until the end of their next turn.
      system:
        paces: 10
        roll: contest
        attribute: knw
        againstAttribute: knw
        condition: held
        conditionUntil: nextTurn
        uses: { max: 1, per: fight }
- name: Mimic
  type: creature
  text: |-
    A chest, in a room with no reason to hold a chest. It is patient, and it has a great many teeth.

    **In a fight:** It sticks to the first one that it bites, and chews. Whoever is stuck needs the healer.
  system: { role: elite, level: 4, speed: 3, immuneTo: [prone] }
  scores: { str: 16, dex: 8, knw: 6, mind: 9 }
  items:
    - name: Sticky Jaws
      type: weapon
      icon: bite
      text: Whoever it bites is Grabbed, until a STR save frees them. It deals 1d6 more damage to the Grabbed.
      system:
        {
          damage: "-1",
          tags: [pierce],
          extra: { damage: 1d6, condition: grabbed },
          condition: grabbed,
          conditionUntil: save,
        }
- name: Fire Imp
  type: creature
  text: |-
    Summoned to light a stove, and keen to do more.

    **In a fight:** It sets light to each of you in turn. Fire does nothing to it, and frost puts it out.
  system: { role: standard, level: 4, speed: 8, weakTo: [frost], immuneTo: [fire, burning] }
  scores: { str: 5, dex: 16, body: 9, mind: 9, charm: 1 }
  items:
    - name: Flung Cinder
      type: weapon
      icon: spark
      text: Whoever it hits is Burning.
      system: { kind: ranged, damage: "1", tags: [fire], condition: burning, paces: 10 }
- name: Cellar Jelly
  type: creature
  text: |-
    It keeps the cellar spotless. There used to be rats, and before that a butler.

    **In a fight:** It eats the armor off whoever it touches. Shoot it from the stairs.
  system: { role: standard, level: 4, speed: 2, immuneTo: [acid, prone, grabbed] }
  size: 2
  scores: { str: 14, dex: 3, knw: 1, mind: 8, presence: 8 }
  items:
    - name: Wet Slap
      type: weapon
      icon: grease
      text: The acid takes 3 off the target's defense for ten minutes.
      system: { damage: "1", tags: [acid] }
      effects: [{ name: Corroded, add: { defense: -3 }, seconds: 600 }]
