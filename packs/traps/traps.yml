- name: Anvil on a String
  type: trap
  starter: true
  text: The string runs from the door handle, over a beam, to an anvil. A DEX save halves the damage.
  system: { concealment: 16, complexity: 15, damage: 2d6, tags: [blunt], save: { attribute: dex, difficulty: 4 } }
- name: Covered Pit
  type: trap
  text: Three metres deep, under a rug that is too good for this corridor. A DEX save avoids it.
  system: { damage: 1d6, tags: [blunt], save: { attribute: dex, difficulty: 3, onSuccess: negate }, condition: prone }
- name: Poison Needle
  type: trap
  text: It waits inside a lock. Whoever fails a STR save is hurt, and takes 2 off their tests for an hour.
  system:
    {
      concealment: 18,
      complexity: 16,
      damage: 1d3,
      tags: [poison],
      save: { attribute: str, difficulty: 4, onSuccess: negate },
    }
  effects: [{ name: Queasy, add: { tests: -2 }, seconds: 3600 }]
- name: Sleeping Gas
  type: trap
  text: A hiss, and a smell of lavender. Everyone in the room makes a STR save, or is Fainted.
  system:
    concealment: 15
    complexity: 18
    save: { attribute: str, difficulty: 1, onSuccess: negate }
    condition: fainted
- name: Rune of Thunder
  type: trap
  text: It goes off when it is read, and it is very interesting to look at. A luck save halves the damage.
  system: { concealment: 10, complexity: 20, damage: 4d6, tags: [lightning], save: { attribute: luck, difficulty: 5 } }
- name: Snare
  type: trap
  text: A loop of wire for the characters to set. It allows no save, and takes 4 off its victim's defense for 3 rounds.
  system: { concealment: 14, armed: false }
  effects: [{ name: Snared, add: { moment: -4 }, rounds: 3 }]
