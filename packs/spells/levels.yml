- name: Ember Swarm
  type: spell
  text: You shake out your sleeve, and the sparks know where to go. There are more of them at every level.
  system:
    range: 10 paces
    skill: lore
    damage: 1d6 + @level
    uses: { max: 2 }
    components: { gestures: true }
    greaterEffect: One ember stays behind, and lights your way until morning.
    mishap: They move into your hat.
- name: Stern Light
  type: spell
  text: A beam from above expresses its disappointment. It is held against the target's Presence, and grows with your level.
  system:
    range: 20 paces
    stat: presence
    skill: resolve
    against: presence
    damage: 1d6 + @level
    uses: { max: 2 }
    components: { words: true }
    greaterEffect: The target apologizes.
- name: Safe Harbor
  type: spell
  text: You declare one friend off limits. Their defense is 3 higher for 3 rounds.
  system:
    { roll: check, stat: presence, skill: resolve, uses: { max: 2 }, components: { words: true }, range: 10 paces }
  effects: [{ add: { defense: 3 }, rounds: 3 }]
- name: Small Miracle
  type: spell
  text: Once a session you ask nicely, and need no roll. One friend heals 3d6 and your level, plus your Presence.
  system:
    range: within earshot
    roll: none
    stat: presence
    damage: 3d6 + @level
    heals: true
    uses: { max: 1, per: session }
    components: { words: true }
