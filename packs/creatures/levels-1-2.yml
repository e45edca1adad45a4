- name: Giant Rat
  type: creature
  text: |-
    As big as a terrier, and far more sure of itself.

    **In a fight:** The whole nest comes at once, and every bite may poison. Thin them out before they arrive.
  system: { role: minion, speed: 6 }
  scores: { str: 6, dex: 12, knw: 2, body: 11, mind: 8, presence: 8, awareness: 1 }
  items:
    - name: Bite
      type: weapon
      text: Nobody knows where it has been. The target makes a STR save, or is Poisoned.
      system:
        damage: "-2"
        tags: [pierce]
        save: { attribute: str, difficulty: -5, rising: true, onSuccess: rider }
        condition: poisoned
        conditionUntil: save
- name: Goblin
  type: creature
  starter: true
  text: |-
    Brave in a crowd, and reasonable when alone.

    **In a fight:** They wait for the boss to Feint, and all stab whoever fell for it. Anyone who is Exposed should Guard.
  system:
    role: minion
    speed: 6
    secrets: |-
      We only do it because the boss is bigger than us.
      There is always a back way in. We dug it.
  scores: { str: 8, dex: 12, knw: 8, body: 9, mind: 9, presence: 8 }
  items:
    - Dagger
    - Sling
    - name: Look Behind You
      type: ability
      icon: cheap-shot
      text: It deals 1 more damage to anyone who is Exposed.
      effects: [{ transfer: true, extra: { damage: "1", condition: exposed } }]
- name: Snitch
  type: creature
  icon: goblin-lookout
  starter: true
  text: |-
    A goblin lookout, who runs quickly and talks faster. He would sell his own mother, and has the receipt.

    **In a fight:** He cringes out from under the first blow that would land, so it takes two to catch him.
  system:
    role: minion
    speed: 8
    secrets: |-
      The cheese is in the old mill. Big Marge means to melt it at sundown.
      Don't touch the mill door. There's an anvil over it, on a string.
      Big Marge is thick as a plank. Anything that gets at her Mind will work.
  scores: { str: 7, dex: 13, body: 7, mind: 11, presence: 13, finesse: 1, awareness: 2, resolve: 3 }
  items:
    - { name: Sling, type: weapon, system: { kind: ranged, damage: "1", tags: [blunt], paces: 30 } }
    - name: Not the Face
      type: ability
      icon: duck-and-weave
      text: A reaction, once a fight. He adds 2 to his moment until his next turn starts.
      system: { reaction: true, uses: { max: 1, per: fight } }
      effects: [{ add: { moment: 2 }, until: usersTurn }]
- name: Wolf
  type: creature
  text: |-
    One pulls you down, and the rest arrive.

    **In a fight:** The pack goes for whoever is on the ground. Put somebody strong in front.
  system: { role: standard, speed: 9 }
  scores: { str: 12, dex: 13, knw: 3, mind: 7, presence: 9, awareness: 3 }
  items:
    - name: Dragging Bite
      type: weapon
      icon: bite
      text: The target makes a STR save, or is Prone until the end of their next turn. It bites the Prone for 2 more.
      system:
        damage: "-1"
        tags: [pierce]
        extra: { damage: "2", condition: prone }
        save: { attribute: str, difficulty: 1, rising: true, onSuccess: rider }
        condition: prone
        conditionUntil: nextTurn
- name: Bandit
  type: creature
  text: |-
    In it for the money, and out of it at half health.

    **In a fight:** Shoots from the bushes, and has no nerve at all. A Frightened bandit is hardly a bandit.
  system:
    role: standard
    speed: 6
    secrets: |-
      Someone in town tells us which wagons are worth stopping.
      The chief has not paid us since spring.
  scores: { str: 11, dex: 11, body: 9, resolve: 2 }
  items:
    - Dagger
    - Bow
    - Leather Coat
    - name: Cold Feet
      type: ability
      icon: itchy-feet
      text: While Frightened, a bandit loses 3 more from attacks, and 3 from defense.
      effects: [{ transfer: true, add: { attacks: -3, defense: -3 }, onlyIf: { condition: frightened, has: true } }]
- name: Terrible Goose
  type: creature
  text: |-
    The village has paid it tribute for six years. It has never said what it wants.

    **In a fight:** It honks at someone, and bites them if they flinch. It has never been afraid of anything.
  system: { role: boss, speed: 7, immuneTo: [frightened] }
  scores: { str: 8, dex: 14, knw: 4, mind: 8, presence: 12, awareness: 3, resolve: 5 }
  items:
    - name: Wings and Beak
      type: weapon
      icon: bite
      text: It deals 2 more damage to anyone who is Frightened.
      system: { tags: [blunt], extra: { damage: "2", condition: frightened } }
    - name: Honk
      type: ability
      icon: dread-toll
      text: Its second action, as a contest of DEX against KNW. The loser is Frightened until the end of their next turn.
      system:
        paces: 12
        roll: contest
        attribute: dex
        againstAttribute: knw
        condition: frightened
        conditionUntil: nextTurn
        uses: { max: 1, per: round }
- name: Cultist
  type: creature
  text: |-
    Joined for the singing, and has not read the later chapters.

    **In a fight:** They sing their fallen back onto their feet, when they can remember the words. Fell several at once.
  system:
    role: minion
    level: 2
    speed: 6
    secrets: |-
      The password is "password". Nobody could remember the old one.
      It is coming at the new moon, and we are short of one candle.
  scores: { knw: 11, body: 9, presence: 11, lore: 1 }
  items:
    - { name: Wavy Knife, type: weapon, icon: dagger, system: { bonus: 1, tags: [blade] } }
    - name: Second Verse
      type: ability
      icon: hearth-song
      text: Once a fight, a Presence check against 16 heals a fellow cultist a little, even one who is Down.
      system:
        {
          roll: check,
          stat: presence,
          difficulty: 16,
          damage: "1",
          heals: true,
          uses: { max: 1, per: fight },
          paces: 12,
        }
- name: Zombie
  type: creature
  text: |-
    Easy to hit, and slow to notice.

    **In a fight:** It walks on through clubs and arrows. Bring a blade, or something holy.
  system: { role: standard, level: 2, speed: 3, resists: [blunt, pierce], weakTo: [holy], immuneTo: [poison, poisoned] }
  scores: { str: 13, dex: 4, knw: 2, mind: 8 }
  items:
    - { name: Cold Hands, type: weapon, icon: grave-touch, system: { bonus: -1, damage: "2", tags: [blunt] } }
    - name: Shambling
      type: ability
      icon: zombie
      text: It never thinks of ducking. Its defense is 3 lower.
      effects: [{ transfer: true, add: { defense: -3 } }]
- name: Wild Boar
  type: creature
  text: |-
    Half a ton of bad temper, with a point at one end.

    **In a fight:** It opens with a charge, and has no second idea. Whoever it is looking at should Guard.
  system: { role: elite, level: 2, speed: 8 }
  scores: { str: 16, dex: 9, knw: 2, mind: 7, presence: 9, awareness: 1 }
  items:
    - { name: Tusks, type: weapon, icon: bite, system: { damage: "-1", tags: [pierce] } }
    - name: Charge
      type: ability
      icon: wild-boar
      text: Once a fight, its tusks deal 2 more damage plus its level, and the target is Prone until the end of their next turn.
      system:
        withWeapon: true
        damage: 2 + @level
        condition: prone
        conditionUntil: nextTurn
        uses: { max: 1, per: fight }
