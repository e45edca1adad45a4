# Scores are those before origins, and the ranks are the three that a new character places.
- name: Brunna Flint
  type: character
  starter: true
  text: A dwarf fighter who has never met a door that she could not open. Give her the heavy lifting and the front rank.
  scores: { str: 12, dex: 10, knw: 9, body: 12, mind: 9, presence: 10, endurance: 1, resolve: 1, awareness: 1 }
  items: [Dwarf, Fighter, Soldier]
- name: Pip Tumbledown
  type: character
  starter: true
  text: A halfling rogue who was somewhere else at the time. Send Pip first, to find the traps and take them apart.
  scores: { str: 9, dex: 12, knw: 10, body: 11, mind: 11, presence: 10, finesse: 1, insight: 1, charm: 1 }
  items: [Halfling, Rogue, Urchin]
- name: Ysolde Vane
  type: character
  starter: true
  text: An elf mage, two hundred years into a short paper on fire. She knows things, and can set light to the rest.
  scores: { str: 9, dex: 11, knw: 12, body: 10, mind: 12, presence: 10, lore: 1, awareness: 1, intuition: 1 }
  items: [Elf, Mage, Scholar, Bow]
- name: Brother Odo
  type: character
  starter: true
  text: A human priest who kept an inn until the calling came. He heals his friends, and gets his enemies talking.
  scores: { str: 12, dex: 9, knw: 11, body: 11, mind: 10, presence: 11, charm: 1, intuition: 1, endurance: 1 }
  items: [Human, Priest, Innkeeper]
