- name: Leather Coat
  type: armor
  text: Turns a knife, and most weather.
  system: { price: 15, slot: body }
- name: Shield
  type: armor
  text: Takes one hand, and adds to any other armor. It makes a fair sledge.
  system: { price: 15, slot: shield }
- name: Mail Shirt
  type: armor
  text: Twenty thousand rings, all of them jingling. While you wear it, your initiative is 1 lower.
  system: { price: 50, slot: body, bonus: 2 }
  effects: [{ transfer: true, add: { initiative: -1 } }]
- name: Plate Armor
  type: armor
  text: A small fortress with you inside. While you wear it, your DEX is 4 lower.
  system: { price: 200, slot: body, bonus: 4 }
  effects: [{ transfer: true, add: { dex: -4 } }]
