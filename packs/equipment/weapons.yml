- name: Dagger
  type: weapon
  text: Fits in a boot. Also opens letters, oysters and negotiations.
  system: { price: 4, bonus: 1, tags: [blade], paces: 1 }
- name: Staff
  type: weapon
  text: A walking stick that keeps trouble at arm's length. It adds 1 to your defense.
  system: { price: 5, tags: [blunt], paces: 2 }
  effects: [{ transfer: true, add: { defense: 1 } }]
- name: Sword
  type: weapon
  text: Well balanced, and understood in every language.
  system: { price: 20, bonus: 2, tags: [blade], paces: 1 }
- name: Mace
  type: weapon
  text: Needs no sharpening and accepts no excuses.
  system: { price: 12, bonus: 1, damage: "1", tags: [blunt], paces: 1 }
- name: Spear
  type: weapon
  text: The long end gets there first. It adds 2 to your initiative.
  system: { price: 8, bonus: 1, tags: [pierce], paces: 2 }
  effects: [{ transfer: true, add: { initiative: 2 } }]
- name: Great Axe
  type: weapon
  text: Takes both hands and a long wind-up. It is hard to land, and hard to forget.
  system: { price: 25, bonus: -2, damage: 2d6, tags: [blade], paces: 1 }
- name: Whip
  type: weapon
  text: It stings more than it wounds, but whoever it catches is Exposed until the end of their next turn.
  system: { price: 6, bonus: -1, condition: exposed, conditionUntil: nextTurn, tags: [blade], paces: 3 }
- name: Cosh
  type: weapon
  text: A sock full of sand. Whoever it hits shrugs the blow off with a STR save, or faints.
  system:
    {
      price: 5,
      bonus: -1,
      save: { attribute: str, difficulty: -4, rising: true, onSuccess: negate },
      condition: fainted,
      tags: [blunt],
      paces: 1,
    }
- name: Sling
  type: weapon
  text: The ammunition is lying all around you.
  system: { price: 1, kind: ranged, tags: [blunt], paces: 30 }
- name: Bow
  type: weapon
  text: Quiet, quick and good across a field.
  system: { price: 15, kind: ranged, bonus: 1, tags: [pierce], paces: 60 }
- name: Crossbow
  type: weapon
  text: Goes through a door. Winding it up again takes an action.
  system: { price: 30, kind: ranged, damage: 1d6, tags: [pierce], paces: 50 }
- name: Bolas
  type: weapon
  text: Three stones on a cord. A hit tangles the legs, and its target is Grabbed for 2 rounds.
  system: { price: 5, kind: ranged, bonus: -1, tags: [blunt], paces: 10 }
  effects: [{ condition: grabbed, rounds: 2 }]
