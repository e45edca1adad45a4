- name: Stubborn Hope
  type: ability
  text: Once a session, refuse to lose. Your tests and saves are 2 higher for a minute.
  system: { onSelf: true, uses: { max: 1, per: session } }
  effects: [{ add: { tests: 2, saves: 2 }, seconds: 60 }]
- name: Long Memory
  type: ability
  text: You may well have been there at the time. Recall something old, as a KNW test at +3.
  system: { roll: test, attribute: knw, bonus: 3, uses: { max: 2 } }
- name: Stand Fast
  type: ability
  text: When something would shove, trip or poison you, make this STR save at +3.
  system: { roll: save, bonus: 3 }
- name: Narrow Escape
  type: ability
  text: Once a session, make this luck save at +4 in place of any other save.
  system: { roll: save, attribute: luck, bonus: 4, uses: { max: 1, per: session } }
