- name: Giant Rat
  type: creature
  text: As big as a terrier, and far more sure of itself. Send three for each character.
  system: { level: 0 }
  scores: { str: 6, dex: 12, knw: 2, body: 8, mind: 4, presence: 5, strength: 2, awareness: 1 }
  items: [{ name: Bite, type: weapon }]
- name: Goblin
  type: creature
  starter: true
  text: Brave in a crowd, and reasonable when alone. Send one or two for each character.
  system:
    level: 0
    secrets: |-
      We only do it because the boss is bigger than us.
      There is always a back way in. We dug it.
  scores: { str: 8, dex: 12, knw: 8, body: 9, mind: 9, presence: 8, strength: 1, finesse: 1 }
  items: [Dagger, Sling]
- name: Snitch
  type: creature
  icon: goblin-lookout
  starter: true
  text: A goblin lookout, who runs quickly and talks faster. He would sell his own mother, and has the receipt.
  system:
    secrets: |-
      The cheese is in the old mill. Big Marge means to melt it at sundown.
      Don't touch the mill door. There's an anvil over it, on a string.
      Big Marge is thick as a plank. Anything that gets at her Mind will work.
  scores: { str: 7, dex: 13, knw: 10, body: 8, mind: 11, presence: 13, finesse: 1, awareness: 2, resolve: 3 }
  items: [Sling]
- name: Wolf
  type: creature
  text: One pulls you down, and the rest arrive. Send one for each character.
  scores: { str: 12, dex: 13, knw: 3, body: 11, mind: 7, presence: 9, strength: 1, awareness: 3 }
  items:
    - name: Dragging Bite
      type: weapon
      icon: bite
      text: A hit drags the target off balance, for −2 defense over the next round.
      system: { bonus: 1 }
      effects: [{ name: Off Balance, add: { moment: -2 }, rounds: 1 }]
- name: Bandit
  type: creature
  text: In it for the money, and out of it at half health.
  system:
    secrets: |-
      Someone in town tells us which wagons are worth stopping.
      The chief has not paid us since spring.
  scores: { str: 11, dex: 11, body: 11, strength: 1, finesse: 1, resolve: 2 }
  items: [Mace, Bow, Leather Coat]
- name: Big Marge
  type: creature
  icon: goblin-boss
  starter: true
  text: A goblin boss and an ambitious cook. With four goblins, she is a fair first fight for four characters.
  system:
    level: 2
    secrets: |-
      It was going to be the greatest fondue that the world has ever seen.
      The mayor left the gate unlocked. He has hated that cheese for years.
  scores: { str: 14, dex: 9, knw: 7, body: 12, mind: 7, presence: 13, strength: 1, endurance: 2, resolve: 2 }
  items:
    - { name: Ladle, type: weapon, system: { bonus: 1 } }
    - { name: Pot Lid, type: armor, icon: shield }
    - name: Boiling Broth
      type: ability
      text: She flings a potful over two foes. A DEX save halves the scald.
      system: { damage: 2d3, save: { attribute: dex, difficulty: 2 }, uses: { max: 1 } }
