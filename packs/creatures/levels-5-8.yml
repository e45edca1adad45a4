- name: Ogre
  type: creature
  text: |-
    He has one idea at a time, and it is usually lunch.

    **In a fight:** He swings wide, and flattens what he hits. Guard was made for him.
  system:
    role: elite
    level: 5
    speed: 6
    secrets: |-
      I can't count past three. Any more than that, and I let them all through.
      The shiny things are under the flat rock.
  size: 2
  scores: { str: 20, dex: 7, knw: 5, mind: 6, presence: 9, resolve: 1 }
  items:
    - name: Tree Trunk
      type: weapon
      text: You can see it coming from the next valley. It is hard to land, and adds his level to the damage.
      system: { bonus: -3, damage: 3 + @level, tags: [blunt], paces: 2 }
- name: Harpy
  type: creature
  text: |-
    She has a lovely voice, and nobody has lived to ask for a different song.

    **In a fight:** She sings at whoever hits hardest, until they forget to. A friend's Help makes up for it.
  system: { role: standard, level: 5, speed: 9 }
  scores: { dex: 15, knw: 12, mind: 9, charm: 2 }
  items:
    - { name: Talons, type: weapon, icon: harpy, system: { tags: [blade] } }
    - name: That Song
      type: ability
      icon: hearth-song
      text: Her second action, as a contest of KNW against KNW. The loser takes 2 off their attacks until the end of their next turn.
      system: { roll: contest, attribute: knw, againstAttribute: knw, uses: { max: 1, per: round }, paces: 12 }
      effects: [{ name: Humming Along, add: { attacks: -2 }, until: nextTurn }]
- name: Bridge Troll
  type: creature
  text: |-
    The toll is one goat, and it does not give change. Years of damp have cured it of healing like any other @[Troll].

    **In a fight:** It drops people in the river, and deals with the rest while they climb out. Meet it on the bank.
  system:
    role: boss
    level: 5
    speed: 6
    secrets: |-
      It is not my bridge. I am only minding it.
      There is a ford, just round the bend.
  size: 2
  scores: { str: 16, dex: 8, knw: 7, mind: 8 }
  items:
    - { name: Milestone, type: weapon, icon: cosh, system: { tags: [blunt] } }
    - name: Over the Side
      type: ability
      icon: bridge-troll
      text: Its second action, twice a fight, as a contest of STR against STR. The loser is Held until the end of their next turn, and wet.
      system:
        paces: 1
        roll: contest
        condition: held
        conditionUntil: nextTurn
        uses: { max: 2, per: fight }
- name: Wraith
  type: creature
  text: |-
    A grudge that outlived its owner.

    **In a fight:** It drifts through the front rank, and blades and arrows drift through it. Go for its Mind, or use something holy.
  system:
    role: boss
    level: 6
    speed: 8
    resists: [blade, pierce, blunt]
    weakTo: [holy, mind]
    immuneTo: [poison, poisoned, prone, grabbed]
    secrets: |-
      My name is cut on the wrong grave. Mend that, and I will go.
      The one who killed me still wears my ring.
  scores: { str: 4, dex: 16, knw: 14, body: 9, mind: 7, resolve: 4 }
  items: [{ name: Grave Touch, type: weapon, system: { damage: "-1", tags: [shadow] } }]
- name: Tin Soldier
  type: creature
  text: |-
    Life size, wound up once, and sold by the hundred.

    **In a fight:** They march in step, and are very top-heavy. Strike one, and Shove the next.
  system: { role: minion, level: 6, speed: 4, immuneTo: [poison, poisoned, frightened] }
  scores: { str: 7, dex: 8, knw: 3, body: 9 }
  items:
    - Spear
    - { name: Tin Plate, type: armor, icon: plate-armor }
    - name: Top-Heavy
      type: ability
      icon: leg-sweep
      text: While it is Prone its legs go on marching, and it loses 6 more from its attacks.
      effects: [{ transfer: true, add: { attacks: -6 }, onlyIf: { condition: prone, has: true } }]
- name: Ghoul
  type: creature
  text: |-
    It prefers its meals to keep still, and is prepared to help.

    **In a fight:** One scratch can freeze you where you stand. Let the strong take its claws, and answer with something holy.
  system:
    role: standard
    level: 6
    speed: 7
    weakTo: [holy]
    immuneTo: [poison, poisoned]
    secrets: |-
      The third coffin on the left was buried empty. I was very disappointed.
      The tunnels come up in the bishop's pantry.
  scores: { str: 12, dex: 14, knw: 7, mind: 9, presence: 9, awareness: 2 }
  items:
    - name: Numbing Claws
      type: weapon
      icon: grave-touch
      text: The target makes a STR save, or is Held until the end of their next turn.
      system:
        tags: [blade]
        save: { attribute: str, difficulty: -1, rising: true, onSuccess: rider }
        condition: held
        conditionUntil: nextTurn
- name: Black Knight
  type: creature
  text: |-
    Has sworn that none shall cross, and would be glad of a reason to sit down.

    **In a fight:** Takes the first good blow on the breastplate, and the rest of that round's too. Save your best until afterwards.
  system:
    role: standard
    level: 7
    speed: 5
    secrets: |-
      The oath says nothing about people who walk backwards.
      I cannot get this helmet off.
  scores: { str: 15, body: 8, mind: 8, presence: 9, resolve: 3 }
  items:
    - Sword
    - Mail Shirt
    - name: Brace
      type: ability
      icon: plate-armor
      text: A reaction, once a fight. The knight resists blade, pierce and blunt until their next turn starts.
      system: { reaction: true, uses: { max: 1, per: fight } }
      effects: [{ resists: [blade, pierce, blunt], until: usersTurn }]
- name: Lich
  type: creature
  text: |-
    Gave up everything to finish the great work, and has been meaning to start for three centuries.

    **In a fight:** It curses each of you in turn, and waits. The curses add up, so be quick, and be holy.
  system:
    role: boss
    level: 7
    speed: 5
    weakTo: [holy]
    immuneTo: [poison, poisoned]
    secrets: |-
      My soul is in the teapot.
      I have forgotten what the great work was.
  scores: { str: 7, knw: 20, presence: 11, resolve: 3 }
  items:
    - name: Withering Word
      type: spell
      icon: hex
      text: Whoever hears it starts to grow old, and takes the lich's level in damage each turn until a KNW save ends it. It is held against their Mind.
      system: { against: mind, withRole: true, damage: "-2", tags: [shadow], components: { words: true }, paces: 12 }
      effects:
        - name: Withering
          eachTurn: { damage: "@level", tags: [shadow], save: { attribute: knw, difficulty: 2, rising: true } }
- name: Gargoyle
  type: creature
  text: |-
    Four hundred years of being rained through have given it views.

    **In a fight:** It swoops in and out of reach. Shove it as it passes, and everybody hit it while it is on the ground.
  system: { role: elite, level: 7, speed: 8, immuneTo: [poison, poisoned] }
  scores: { str: 10, dex: 12, knw: 7, body: 9, mind: 9, awareness: 3 }
  items:
    - { name: Stone Claws, type: weapon, icon: grave-touch, system: { bonus: 1, tags: [blunt] } }
    - name: On the Wing
      type: ability
      icon: gargoyle
      text: It adds 3 to its moment, unless it is Prone.
      effects: [{ transfer: true, add: { moment: 3 }, onlyIf: { condition: prone, has: false } }]
- name: Troll
  type: creature
  text: |-
    It has never learned from a mistake, since none has left a mark.

    **In a fight:** It wades in while its wounds close, and gets up again when it is Down. Only Burning stops that.
  system:
    role: elite
    level: 8
    speed: 6
    secrets: |-
      This is not the arm that I started with.
      I have never been in the cave with the warm floor. Something in there breathes.
  size: 2
  scores: { str: 18, dex: 8, knw: 6, body: 9, mind: 8, presence: 9 }
  items:
    - { name: Long Claws, type: weapon, icon: grave-touch, system: { damage: "-1", tags: [blade], paces: 2 } }
    - name: Knitting Flesh
      type: ability
      icon: second-wind
      text: It heals as much as its level each turn, even when it is Down, unless it is Burning.
      effects:
        - transfer: true
          eachTurn: { damage: "@level", heals: true }
          onlyIf: { condition: burning, has: false }
- name: Will-o'-the-Wisp
  type: creature
  text: |-
    A friendly little light, which knows a short cut.

    **In a fight:** They get into your head, so armor is no help against them. The scholar should go in front, for once.
  system: { role: minion, level: 8, speed: 9, immuneTo: [prone, grabbed] }
  scores: { str: 1, dex: 16, knw: 9, body: 8 }
  items:
    - name: This Way
      type: spell
      icon: lantern
      text: It leads your thoughts into a bog. It is held against the target's Mind.
      system: { against: mind, withRole: true, bonus: -3, damage: "3", tags: [mind], paces: 6 }
- name: Young Dragon
  type: creature
  text: |-
    Only ninety, and touchy about it. Flattery works better than swords until the characters reach its level.

    **In a fight:** It has one good breath in it, and spends it as soon as three of you line up. Fire does nothing to it.
  system:
    role: boss
    level: 8
    speed: 9
    immuneTo: [fire, burning]
    secrets: |-
      Most of the hoard is brass. Mother took the gold.
      One scale is missing, under my left wing.
  size: 2
  scores: { str: 22, dex: 12, knw: 14, body: 8, mind: 9, awareness: 3, resolve: 3 }
  items:
    - { name: Jaws, type: weapon, icon: bite, system: { damage: "-1", tags: [pierce] } }
    - name: Fire Breath
      type: ability
      icon: fireball
      text: Once a fight. Everyone in front of it makes a DEX save for half, or is Burning too.
      system:
        shape: { kind: cone, size: 6 }
        withRole: true
        tags: [fire]
        damage: -@level
        targets: 3
        condition: burning
        save: { attribute: dex, difficulty: 2, rising: true }
        uses: { max: 1, per: fight }
