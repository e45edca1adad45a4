// Stat blocks written for the tests, one or more in each format.
export const SAMPLES = {
  cairn: `Bog Hound
7 HP, 1 Armor, 13 STR, 15 DEX, 6 WIL, bite (d10), two-handed cudgel (d6) or short bow (d4)
- Lurks under the duckweed with only its nostrils showing. Unharmed by cold and poison.
- Fire damage against it is enhanced.
- Howl: Anyone in earshot must save WIL or flee in fear.
- Critical Damage: The target is paralyzed by the chill.`,

  odd: `Gutter Baron
STR 9, DEX 14, WIL 16, 3hp. Pistol (d8), d6 cane.
Driven to collect the rent, whoever owes it.`,

  oldSchool: `Crypt Creeper
Long, pale things that fold themselves into empty urns, and wait there for a mourner to look inside.
AC 6 [13], HD 4* (18hp), Att 2 × claw (1d3 + paralysis), 1 × bite (1d8) or breath, THAC0 16 [+3], MV 90' (30'), SV D10 W11 P12 B13 S14 (4), ML 9, AL Chaotic, XP 125, NA 1d4 (1d6), TT B
- Breath: A cone of frost, 20' long. Save versus breath for half damage.
- Mundane damage immunity: Can only be harmed by silver weapons.
- Regeneration: Regains 2hp per round, unless burnt by fire.`,

  module: `Mud Goblin: AC 7; HD 1-1; hp 3; #AT 1 spear; D 1-6; MV 60' (20'); Save NM; ML 6.`,

  basicFantasy: `Thorn Ape
Armor Class: 14
Hit Dice: 3+1
No. of Attacks: 2 fists, 1 sting
Damage: 1d8 fist, 1d4 + poison sting
Movement: 40'
No. Appearing: 1d4
Save As: Fighter: 3
Morale: 8
Treasure Type: None
XP: 175
It nests in hedges, and resents being pruned. Thorn apes are immune to sleep and fear. They take double damage from fire.`,

  fifth2014: `Cinder Wyrm
Large dragon, neutral evil
Armor Class 16 (natural armor)
Hit Points 95 (10d10 + 40)
Speed 40 ft., fly 60 ft.
STR DEX CON INT WIS CHA
19 (+4) 8 (−1) 18 (+4) 7 (−2) 12 (+1) 10 (+0)
Damage Vulnerabilities cold
Damage Resistances acid; bludgeoning, piercing, and slashing from nonmagical attacks
Damage Immunities fire
Condition Immunities frightened, paralyzed
Senses darkvision 60 ft., passive Perception 11
Languages Draconic
Challenge 6 (2,300 XP)
Warm Belly. Snow won't settle where the wyrm has slept.
Regeneration. The wyrm regains 5 hit points at the start of its turn.
Actions
Multiattack. The wyrm bites once and lashes once.
Bite. Melee Weapon Attack: +7 to hit, reach 10 ft., one prone or standing target. Hit: 15 (2d10 + 4) piercing damage plus 3 (1d6) fire damage.
Tail Lash. Melee Weapon Attack: +7 to hit, reach 15 ft., one target. Hit: 9 (1d10 + 4) bludgeoning damage. If the target is a creature, it must succeed on a DC 15 Strength saving throw or be knocked prone.
Spat Coal. Ranged Weapon Attack: +2 to hit, range 30/120 ft., one target. Hit: 4 (1d8) fire damage.
Ash Breath (Recharge 5–6). The wyrm coughs ash in a 30-foot cone. Each creature there makes a DC 14 Dexterity saving throw, taking 28 (8d6) fire damage on a failed save, or half as much damage on a successful one.`,

  fifth2024: `Lantern Eel
Medium or Small Monstrosity, Unaligned
AC 13 Initiative +3 (13)
HP 27 (5d8 + 5)
Speed 5 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 12 +1 +1 Dex 16 +3 +5 Con 12 +1 +1
Int 3 −4 −4 Wis 11 +0 +0 Cha 6 −2 −2
Resistances Cold
Immunities Lightning; Prone
Senses Blindsight 30 ft.; Passive Perception 10
Languages None
CR 1 (XP 200; PB +2)
Traits
Slippery. The eel fits through any drain.
Actions
Coil. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Bludgeoning damage, and the target has the Grappled condition (escape DC 11) and the Poisoned condition.
Flash (2/Day). Constitution Saving Throw: DC 11, each creature in a 10-foot Emanation. Failure: 7 (2d6) Lightning damage, and the target has the Stunned condition until the end of its next turn. Success: Half damage.`,
};
