- name: Second Wind
  type: ability
  text: Spit, grin and heal 1d6 plus your Body.
  system: { stat: body, onSelf: true, damage: 1d6, heals: true, uses: { max: 1 } }
- name: Mighty Swing
  type: ability
  text: One attack against up to three foes within reach.
  system: { roll: attack, stat: body, skill: strength, damage: 1d6, uses: { max: 2 }, range: arm's length, targets: 2 }
- name: Dirty Trick
  type: ability
  text: Shout "Behind you!" and strike. It is held against the target's Mind, and leaves them Exposed.
  system:
    range: arm's length
    roll: attack
    stat: body
    skill: finesse
    against: mind
    damage: 2d3
    condition: exposed
    uses: { max: 2 }
- name: Duck and Weave
  type: ability
  text: Spend an action on not being there. Your moment is 2 higher for a round.
  system: { onSelf: true, uses: { max: 1, per: round } }
  effects: [{ add: { moment: 2 }, rounds: 1 }]
- name: Read the Weave
  type: ability
  text: Squint at something magical and work out what it does, as a Mind check with Lore and Insight.
  system: { roll: check, stat: mind, skill: lore, secondSkill: insight, difficulty: 16 }
- name: Rally
  type: ability
  text: A few good words. Every friend who hears them deals 1 more damage for 3 rounds.
  system: { uses: { max: 1 }, range: within earshot, targets: 3 }
  effects: [{ name: Rallied, add: { damage: 1 }, rounds: 3 }]
