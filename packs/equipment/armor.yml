- name: Leather Coat
  type: armor
  text: Turns a knife, and most weather.
- name: Shield
  type: armor
  text: Takes one hand, and adds to any other armor. It makes a fair sledge.
- name: Mail Shirt
  type: armor
  text: Twenty thousand rings, all of them jingling. While you wear it, your initiative is 1 lower.
  system: { bonus: 2 }
  effects: [{ transfer: true, add: { initiative: -1 } }]
- name: Plate Armor
  type: armor
  text: A small fortress with you inside. While you wear it, your DEX is 4 lower.
  system: { bonus: 4 }
  effects: [{ transfer: true, add: { dex: -4 } }]
