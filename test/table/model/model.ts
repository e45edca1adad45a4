// The rulebook's bookkeeping, written from the rulebook alone. It imports nothing, so it shares no mistake with the system.
const MOST_PAIN = 20;
const BREATHER_RELIEF = 5;

/** What an effect adds to maximum health. */
export const EFFECTS = { Vigor: 4, Curse: -6 };
export const EFFECT_ROUNDS = 2;
/** The uses of the hero's ability between two nights. */
export const USES = 2;

const within = (value, most = Infinity) => Math.max(0, Math.min(value, most));
const crossesFive = (before, after) => Math.floor(after / 5) > Math.floor(before / 5);

/** Whatever the maximum, whoever is Down shows 0 and whoever stands shows at least 1. */
const healthShown = ({ wounds, isDown }, max) => (isDown ? 0 : Math.max(1, max - wounds));

/** An effect ends when the fight reaches the place in the order where it began, that many rounds later. */
const hasRunOut = (start, now) => (now.round - start.round - EFFECT_ROUNDS || start.initiative - now.initiative) >= 0;

/** One change, counted on top of the books as they stood before it. */
function count(books, change) {
  const painBefore = books.pain;
  if (change.rest) {
    books.conditions.delete("fainted");
    books.given = [];
  }
  if (change.rest === "night") Object.assign(books, { wounds: 0, isDown: false, pain: 0, used: 0, breathed: false });
  if (change.rest === "breather" && !books.breathed)
    Object.assign(books, { pain: within(books.pain - BREATHER_RELIEF), breathed: true });

  // Damage and healing count from the health that was shown, against the maximum of their own moment.
  const shown = healthShown(books, change.max);
  const health = within(shown + (change.health ?? 0), change.max);
  if (health !== shown) Object.assign(books, { wounds: change.max - health, isDown: health === 0 });

  books.pain = within(books.pain + (change.pain ?? 0), MOST_PAIN);
  const faints = books.pain === MOST_PAIN || (change.failedSave && crossesFive(painBefore, books.pain));
  if (books.pain > painBefore && faints) books.conditions.add("fainted");

  if (change.condition) books.conditions.add(change.condition);
  if (change.effect) books.given.push(change);
  if (change.ends) books.given = books.given.filter(({ effect }) => !change.ends.includes(effect));
  if (change.uses) books.used++;
  return books;
}

export class ModelActor {
  /** All that has happened, in order: `{ health, pain, failedSave, condition, effect, ends, uses, rest, undone }`. */
  log = [];
  level = 1;

  /** `world` has the rule options, and in `turn` the tracker's round and initiative. */
  constructor(name, world, { body = 10, str = 10, maxByHand = 0 }) {
    Object.assign(this, { name, world, body, str, maxByHand });
  }

  /** Counts everything from the start, as if what was undone had never been made. */
  #books(without?) {
    const start = { wounds: 0, isDown: false, pain: 0, used: 0, breathed: false, conditions: new Set(), given: [] };
    return this.log.filter((change) => !change.undone && change !== without).reduce(count, start);
  }

  /** The same effect does not stack. Its time is read from the tracker as it stands, so a step back returns it. */
  #effectsIn({ given }) {
    const running = given.filter(({ start }) => !hasRunOut(start, this.world.turn));
    return [...new Set(running.map(({ effect }) => effect))].toSorted();
  }

  #stateIn(books) {
    const effects = this.#effectsIn(books);
    const own = this.maxByHand || (this.world.rules.majorActions ? this.body : this.str) + 2 * this.level;
    const max = effects.reduce((sum, effect) => sum + EFFECTS[effect], own);
    const conditions = [...books.conditions, ...(books.isDown ? ["down"] : [])].toSorted();
    return { health: healthShown(books, max), max, pain: books.pain, conditions, effects };
  }

  get state() {
    return this.#stateIn(this.#books());
  }

  get isAwake() {
    return !this.state.conditions.some((condition) => ["down", "fainted"].includes(condition));
  }

  get hasUse() {
    return this.#books().used < USES;
  }

  /** Whether an effect has run out, and was ended by nothing else. */
  get hasEffectToRegain() {
    const { effects } = this.state;
    return this.#books().given.some(({ effect }) => !effects.includes(effect));
  }

  /** Whether anything would be different without this change. */
  dependsOn(change) {
    const read = (books) => JSON.stringify([this.#stateIn(books), books.breathed]);
    return read(this.#books()) !== read(this.#books(change));
  }

  add(change) {
    this.log.push(Object.assign(change, { max: this.state.max }));
    return change;
  }

  mustSaveAgainst(pain) {
    const before = this.state.pain;
    return this.isAwake && before + pain < MOST_PAIN && crossesFive(before, before + pain);
  }

  /** A typed number counts as the difference that it made. */
  type(what, value) {
    const { state } = this;
    const difference = within(value, what === "pain" ? MOST_PAIN : state.max) - state[what];
    return difference ? this.add({ [what]: difference }) : undefined;
  }
}

/** Somebody's money, and their one stack of potions. */
export class ModelHolder {
  /** In order: `{ money, potions, undone }`, each a difference. */
  log = [];

  constructor(name, start) {
    this.name = name;
    this.log.push(start);
  }

  get state() {
    const standing = this.log.filter(({ undone }) => !undone);
    const total = (what) => standing.reduce((sum, change) => within(sum + (change[what] ?? 0)), 0);
    return { money: total("money"), potions: total("potions") };
  }

  add(change) {
    this.log.push(change);
    return change;
  }

  type(what, value) {
    this.add({ [what]: value - this.state[what] });
  }
}

/** `sides` pairs each holder with what they gain. Nothing moves unless all can give their part. Says whether it moved. */
export function transfer(sides): boolean {
  const canGive = ([{ state }, { money, potions }]) => state.money + money >= 0 && state.potions + potions >= 0;
  if (!sides.every(canGive)) return false;
  for (const [holder, gains] of sides) holder.add({ ...gains });
  return true;
}

export const reversed = (sides) =>
  sides.map(([holder, { money, potions }]) => [holder, { money: -money, potions: -potions }]);
