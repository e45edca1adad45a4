- name: Dirty Trick
  type: ability
  text: Shout "Behind you!" and strike with your weapon. It is held against the target's Mind, and leaves them Exposed until the end of their next turn.
  system: { withWeapon: true, against: mind, condition: exposed, conditionUntil: nextTurn, uses: { max: 2 } }
- name: Duck and Weave
  type: ability
  text: Spend an action on not being there. Your moment is 3 higher until your next turn.
  system: { onSelf: true, uses: { max: 1, per: round } }
  effects: [{ add: { moment: 3 }, rounds: 1, until: usersTurn }]
- name: Sneak Attack
  type: ability
  text: Feint first, then strike. Your attacks deal 1d6 more to the Exposed.
  effects: [{ transfer: true, extra: { damage: 1d6, condition: exposed } }]
- name: Pocket Sand
  type: ability
  text: You always have some, and throwing it is no attack. If your DEX beats theirs, their attacks are 3 lower until the end of their next turn.
  system: { roll: contest, attribute: dex, againstAttribute: dex, paces: 3, uses: { max: 2 } }
  effects: [{ name: Sand in the Eyes, add: { attacks: -3 }, rounds: 1, until: nextTurn }]
- name: Itchy Feet
  type: ability
  text: You were already leaving when the trouble began. Your initiative is 4 higher.
  effects: [{ transfer: true, add: { initiative: 4 } }]
- name: Cheap Shot
  type: ability
  text: You strike while they are still explaining their plan. It deals 1d6 and your level on top of your weapon's damage.
  system: { withWeapon: true, damage: 1d6 + @level, uses: { max: 1 } }
- name: Slippery
  type: ability
  text: Nothing sticks to you, not even blame. Your saves are 2 higher.
  effects: [{ transfer: true, add: { saves: 2 } }]
- name: Never Here
  type: ability
  text: You step behind something far too small to hide you, and are In Cover for 3 rounds.
  system: { onSelf: true, condition: inCover, conditionRounds: 3, uses: { max: 2 } }
- name: One in a Million
  type: ability
  text: A shot that nobody could make, once a session. Your weapon's attack is 5 higher, and deals 1d6 and your level more.
  system: { withWeapon: true, bonus: 5, damage: 1d6 + @level, uses: { max: 1, per: session } }
- name: Missed Me
  type: ability
  text: A reaction, once a fight. That was only your coat, and your moment is 4 higher until your next turn.
  system: { reaction: true, onSelf: true, uses: { max: 1, per: fight } }
  effects: [{ add: { moment: 4 }, rounds: 1, until: usersTurn }]
- name: Secret Sauce
  type: ability
  text: An old family recipe, served on your weapon. It deals 1d6 more, and unless they make a STR save, they are Poisoned.
  system:
    withWeapon: true
    damage: 1d6
    tags: [poison]
    save: { attribute: str, difficulty: 2, rising: true, onSuccess: rider }
    condition: poisoned
    conditionUntil: save
    uses: { max: 2 }
- name: Ricochet
  type: ability
  text: Off the wall, off the helmet and into the other one. Once a fight, one attack with your weapon goes for up to three foes.
  system: { withWeapon: true, targets: 3, uses: { max: 1, per: fight } }
- name: Tied Laces
  type: ability
  text: You did it a moment ago, and it is no attack. If your DEX beats their KNW, they are Prone for 2 rounds.
  system:
    roll: contest
    attribute: dex
    againstAttribute: knw
    condition: prone
    conditionRounds: 2
    paces: 1
    uses: { max: 2, per: fight }
- name: Steady Hand
  type: ability
  text: You can thread a needle on a runaway cart. Your attacks are 2 higher.
  effects: [{ transfer: true, add: { attacks: 2 } }]
- name: Twist the Knife
  type: ability
  text: You know just where it hurts. Your attacks deal another 1d6 to the Exposed.
  effects: [{ transfer: true, extra: { damage: 1d6, condition: exposed } }]
- name: Acquired Taste
  type: ability
  text: You have had a little of everything with breakfast. You are immune to poison, and are never Poisoned or Grabbed.
  effects: [{ transfer: true, immuneTo: [poison, poisoned, grabbed] }]
- name: Curtain Call
  type: ability
  text: The one that they will talk about. It deals 4d6 and your level on top of your weapon's damage.
  system: { withWeapon: true, damage: 4d6 + @level, uses: { max: 1 } }
- name: Lights Out
  type: ability
  text: An attack with your weapon, just behind the ear. Unless they make a STR save, they are Fainted.
  system:
    withWeapon: true
    save: { attribute: str, difficulty: 0, rising: true, onSuccess: rider }
    condition: fainted
    uses: { max: 1 }
