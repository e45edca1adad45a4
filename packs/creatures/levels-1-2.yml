- name: Giant Rat
  type: creature
  text: As big as a terrier, and far more sure of itself.
  system: { role: minion }
  scores: { str: 6, dex: 12, knw: 2, mind: 8, presence: 8, awareness: 1 }
  items: [{ name: Bite, type: weapon }]
- name: Goblin
  type: creature
  starter: true
  text: Brave in a crowd, and reasonable when alone.
  system:
    role: minion
    secrets: |-
      We only do it because the boss is bigger than us.
      There is always a back way in. We dug it.
  scores: { str: 8, dex: 12, knw: 8, body: 9, mind: 9, presence: 8 }
  items: [Dagger, Sling]
- name: Snitch
  type: creature
  icon: goblin-lookout
  starter: true
  text: A goblin lookout, who runs quickly and talks faster. He would sell his own mother, and has the receipt.
  system:
    role: minion
    secrets: |-
      The cheese is in the old mill. Big Marge means to melt it at sundown.
      Don't touch the mill door. There's an anvil over it, on a string.
      Big Marge is thick as a plank. Anything that gets at her Mind will work.
  scores: { str: 7, dex: 13, body: 8, mind: 11, presence: 13, finesse: 1, awareness: 2, resolve: 3 }
  items: [Sling]
- name: Wolf
  type: creature
  text: One pulls you down, and the rest arrive.
  system: { role: standard }
  scores: { str: 12, dex: 13, knw: 3, mind: 7, presence: 9, awareness: 3 }
  items:
    - name: Dragging Bite
      type: weapon
      icon: bite
      text: A hit drags the target off balance, for −2 defense over the next round.
      system: { bonus: -1, damage: "1" }
      effects: [{ name: Off Balance, add: { moment: -2 }, rounds: 1 }]
- name: Bandit
  type: creature
  text: In it for the money, and out of it at half health.
  system:
    role: standard
    secrets: |-
      Someone in town tells us which wagons are worth stopping.
      The chief has not paid us since spring.
  scores: { str: 11, dex: 11, body: 9, resolve: 2 }
  items: [Dagger, Bow, Leather Coat]
- name: Terrible Goose
  type: creature
  text: The village has paid it tribute for six years. It has never said what it wants.
  system: { role: boss }
  scores: { str: 8, dex: 14, knw: 4, mind: 8, presence: 12, endurance: 5, awareness: 3, resolve: 5 }
  items:
    - { name: Wings and Beak, type: weapon, icon: bite, system: { damage: "-2", targets: 2 } }
- name: Cultist
  type: creature
  text: Joined for the singing, and has not read the later chapters.
  system:
    role: minion
    level: 2
    secrets: |-
      The password is "password". Nobody could remember the old one.
      It is coming at the new moon, and we are short of one candle.
  scores: { knw: 11, body: 9, presence: 11, lore: 1 }
  items: [{ name: Wavy Knife, type: weapon, icon: dagger, system: { damage: "1" } }]
- name: Zombie
  type: creature
  text: Easy to hit, and slow to notice.
  system: { role: standard, level: 2 }
  scores: { str: 13, dex: 4, knw: 2, mind: 8, endurance: 2 }
  items:
    - { name: Cold Hands, type: weapon, icon: grave-touch }
    - name: Shambling
      type: ability
      icon: zombie
      text: It never thinks of ducking. Its defense is 3 lower.
      effects: [{ transfer: true, add: { defense: -3 } }]
