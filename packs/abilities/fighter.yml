- name: Second Wind
  type: ability
  text: Spit, grin and heal 1d6 plus your level and your Body.
  system: { stat: body, onSelf: true, damage: 1d6 + @level, heals: true, uses: { max: 1 } }
- name: Mighty Swing
  type: ability
  text: One attack with your weapon against up to three foes within reach.
  system: { withWeapon: true, targets: 2, uses: { max: 2 } }
- name: Dig In
  type: ability
  text: You plant your feet and decline to be moved. Your defense is 3 higher for 2 rounds.
  system: { onSelf: true, uses: { max: 2 } }
  effects: [{ add: { defense: 3 }, rounds: 2 }]
- name: Pick on Me
  type: ability
  text: You loom, and say something about their mother. It is no attack. If your STR beats their KNW, their attacks are 2 lower for 2 rounds.
  system: { roll: contest, attribute: str, againstAttribute: knw, paces: 12, uses: { max: 2 } }
  effects: [{ name: Seeing Red, add: { attacks: -2 }, rounds: 2 }]
- name: Old Scars
  type: ability
  text: Most of you has been hit before, and has learned from it. You have 3 more health.
  effects: [{ transfer: true, add: { health: 3 } }]
- name: Leg Sweep
  type: ability
  text: An attack with your weapon that introduces the target to the floor. It deals 1d6 more, and they are Prone until the end of their next turn.
  system: { withWeapon: true, damage: 1d6, condition: prone, conditionUntil: nextTurn, uses: { max: 2 } }
- name: Daily Drill
  type: ability
  text: All those early mornings pay off. You deal 1 more damage.
  effects: [{ transfer: true, add: { damage: 1 } }]
- name: Last Word
  type: ability
  text: One blow to end the argument. It deals 2d6 and your level on top of your weapon's damage.
  system: { withWeapon: true, damage: 2d6 + @level, uses: { max: 1 } }
- name: Parry
  type: ability
  text: A reaction, once a fight. You were expecting that, and your defense is 4 higher until your next turn.
  system: { reaction: true, onSelf: true, uses: { max: 1, per: fight } }
  effects: [{ add: { defense: 4 }, rounds: 1, until: usersTurn }]
- name: Bellow
  type: ability
  text: You have a voice for parade grounds. It is no attack. If your STR beats their KNW, they are Frightened for 2 rounds.
  system:
    roll: contest
    attribute: str
    againstAttribute: knw
    condition: frightened
    conditionRounds: 2
    paces: 12
    uses: { max: 2, per: fight }
- name: Make Room
  type: ability
  text: Once a fight, you turn a full circle with your weapon out. It attacks every foe around you.
  system: { withWeapon: true, shape: { kind: aura, size: 2, catches: foes }, targets: 3, uses: { max: 1, per: fight } }
- name: Ring Their Bell
  type: ability
  text: An attack with your weapon, to the helmet. Unless they make a STR save, they are Held until the end of their next turn.
  system:
    withWeapon: true
    save: { attribute: str, difficulty: 2, rising: true, onSuccess: rider }
    condition: held
    conditionUntil: nextTurn
    uses: { max: 1, per: fight }
- name: Heavy Hands
  type: ability
  text: You have stopped being trusted with the good plates. You deal 2 more damage.
  effects: [{ transfer: true, add: { damage: 2 } }]
- name: Only a Scratch
  type: ability
  text: A reaction, once a fight. You refuse to take it seriously, and resist blade, pierce and blunt until your next turn.
  system: { reaction: true, onSelf: true, uses: { max: 1, per: fight } }
  effects: [{ resists: [blade, pierce, blunt], rounds: 1, until: usersTurn }]
- name: Seen Worse
  type: ability
  text: And you will tell them about it. You have 6 more health, and are never Frightened.
  effects: [{ transfer: true, add: { health: 6 }, immuneTo: [frightened] }]
- name: Timber
  type: ability
  text: You give fair warning. This attack with your weapon deals 3d6 and your level more, and they are Prone until the end of their next turn.
  system: { withWeapon: true, damage: 3d6 + @level, condition: prone, conditionUntil: nextTurn, uses: { max: 1 } }
- name: And Stay Down
  type: ability
  text: Shove first, then swing. Your attacks deal 2d6 more to the Prone.
  effects: [{ transfer: true, extra: { damage: 2d6, condition: prone } }]
