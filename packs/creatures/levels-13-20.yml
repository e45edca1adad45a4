- name: Kraken
  type: creature
  text: |-
    The island was not on the chart, and now it is not on the sea either.

    **In a fight:** It gathers up most of the crew, and squeezes whoever has not wriggled free. Lightning goes right through it.
  system: { role: boss, level: 15, speed: 6, weakTo: [lightning], immuneTo: [prone, grabbed] }
  size: 4
  scores: { str: 26, dex: 10, knw: 8, body: 9, mind: 9, endurance: 1, awareness: 3 }
  items:
    - name: Tentacle
      type: weapon
      icon: whip
      text: It adds its level to the damage against anyone who is Grabbed.
      system: { bonus: -1, tags: [blunt], extra: { damage: "@level", condition: grabbed }, paces: 4 }
    - name: All Hands
      type: ability
      icon: kraken
      text: Once a fight. Three foes make a STR save, or are crushed, and Grabbed until they make it.
      system:
        paces: 4
        withRole: true
        damage: -@level
        tags: [blunt]
        targets: 3
        condition: grabbed
        conditionUntil: save
        save: { attribute: str, difficulty: 1, rising: true, onSuccess: negate }
        uses: { max: 1, per: fight }
- name: Old Dragon
  type: creature
  text: |-
    The @[Young Dragon]'s mother. She has the gold, and she has heard what you did.

    **In a fight:** She breathes once, and trusts to her scales. There is a gap in them, which a Feint will show you.
  system:
    role: boss
    level: 20
    speed: 12
    immuneTo: [fire, burning, frightened]
    secrets: |-
      I have counted it all, and one spoon is missing.
      The kingdom's whole debt is owed to me. I am thinking of calling it in.
  size: 4
  scores: { str: 28, dex: 10, knw: 10, body: 6, awareness: 5, resolve: 5 }
  items:
    - { name: Jaws, type: weapon, icon: bite, system: { tags: [pierce], paces: 2 } }
    - name: Gilded Scales
      type: ability
      icon: mail-shirt
      text: She adds 3 to her defense, unless she is Exposed.
      effects: [{ transfer: true, add: { defense: 3 }, onlyIf: { condition: exposed, has: false } }]
    - name: Fire Breath
      type: ability
      icon: fireball
      text: Once a fight. Everyone in front of her makes a DEX save for half, or is Burning too.
      system:
        shape: { kind: cone, size: 10 }
        withRole: true
        tags: [fire]
        damage: -@level
        targets: 3
        condition: burning
        save: { attribute: dex, difficulty: 2, rising: true }
        uses: { max: 1, per: fight }
