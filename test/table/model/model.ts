// The rulebook's bookkeeping, written from the rulebook alone. It imports nothing, so it shares no mistake with the system.
const MOST_PAIN = 20;

/** What an effect adds to maximum health. */
export const EFFECTS = { Vigor: 4, Curse: -6 };
export const EFFECT_ROUNDS = 2;

const within = (value, most) => Math.max(0, Math.min(value, most));
const crossesFive = (before, after) => Math.floor(after / 5) > Math.floor(before / 5);

export class ModelActor {
  /** All that has happened, in order: `{ health, pain, condition, effect, rest, failedSave, undone }`. */
  log = [];
  level = 1;
  breathed = false;

  constructor(name, rules, { body = 10, str = 10, maxByHand = 0 }) {
    Object.assign(this, { name, rules, body, str, maxByHand });
  }

  /** The same effect does not stack. */
  get effects() {
    const running = this.log.filter(({ effect, undone, over }) => effect && !undone && !over);
    return [...new Set(running.map(({ effect }) => effect))].toSorted();
  }

  get max() {
    const own = this.maxByHand || (this.rules.majorActions ? this.body : this.str) + 2 * this.level;
    return this.effects.reduce((sum, effect) => sum + EFFECTS[effect], own);
  }

  /** Counts everything from the start, leaving out what was undone. */
  get state() {
    let [wounds, pain] = [0, 0];
    const conditions = new Set();
    for (const change of this.log) {
      // Undoing a rest takes back only its health and pain.
      if (change.rest) conditions.delete("fainted");
      if (change.undone) continue;
      if (change.rest === "night") [wounds, pain] = [0, 0];
      if (change.health < 0) wounds = Math.max(wounds, Math.min(wounds - change.health, change.max));
      if (change.health > 0) wounds = Math.max(0, Math.min(wounds, change.max) - change.health);
      if (change.condition) conditions.add(change.condition);
      const before = pain;
      pain = within(pain + (change.pain ?? 0), MOST_PAIN);
      if (pain > before && (pain === MOST_PAIN || (change.failedSave && crossesFive(before, pain))))
        conditions.add("fainted");
    }
    const health = Math.max(0, this.max - wounds);
    if (!health) conditions.add("down");
    return { health, max: this.max, pain, conditions: [...conditions].toSorted(), effects: this.effects };
  }

  get isAwake() {
    return !this.state.conditions.some((condition) => ["down", "fainted"].includes(condition));
  }

  add(change) {
    this.log.push(Object.assign(change, { max: this.max }));
    return change;
  }

  mustSaveAgainst(pain) {
    const before = this.state.pain;
    return this.isAwake && before + pain < MOST_PAIN && crossesFive(before, before + pain);
  }

  /** A typed number counts as the difference that it made. */
  type(what, value) {
    const difference = within(value, what === "pain" ? MOST_PAIN : this.max) - this.state[what];
    return difference ? this.add({ [what]: difference }) : undefined;
  }

  rest(rest) {
    const relieves = rest === "breather" && !this.breathed;
    this.breathed = rest === "breather";
    this.endEffects(() => true);
    return this.add({ rest, pain: relieves ? -5 : 0 });
  }

  /** An effect ends when the fight reaches the place in the order where it began, that many rounds later. */
  followTracker({ round, initiative }) {
    this.endEffects(
      ({ round: began, initiative: place }) => (round - began - EFFECT_ROUNDS || place - initiative) >= 0,
    );
  }

  endEffects(isOver) {
    for (const change of this.log) if (change.effect && isOver(change.start)) change.over = true;
  }
}
