- name: Human
  type: origin
  text: Short of years and long on plans. You get on with nearly everyone, eventually.
  effects: [{ transfer: true, add: { presence: 1, knw: 1 } }]
  grants: [Stubborn Hope]
- name: Elf
  type: origin
  text: You remember when all this was forest, and you bring it up often.
  effects: [{ transfer: true, add: { mind: 1, dex: 1 } }]
  grants: [Long Memory]
- name: Dwarf
  type: origin
  text: Built low and built to last, like everything that your people make.
  effects: [{ transfer: true, add: { body: 1, str: 1 } }]
  grants: [Stand Fast]
- name: Halfling
  type: origin
  text: Trouble tends to pass just over your head.
  effects: [{ transfer: true, add: { dex: 2 } }]
  grants: [Narrow Escape]
