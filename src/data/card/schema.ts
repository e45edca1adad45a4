// The facts that a roll card stores. Nothing here is a verdict: those are derived.
import { COOL_OPTIONS, FULL_GAME, GROUP_MODES, SKILLS, STATS } from "../../rules/index.ts";
import { saveField, SAVES } from "../action.ts";
import { INFLICTABLE } from "../conditions.ts";
import {
  blank,
  choice,
  data,
  flag,
  group,
  list,
  optionalWhole,
  text,
  whole,
  type ValueOf,
  type Values,
} from "../fields.ts";
import { modifierField } from "../modifier.ts";

/** Rolled against resistance dice. */
export const TEST_KINDS = ["test", "save", "contest", "soak", "faint"] as const;
/** Rolled against a fixed target. */
const CHECK_KINDS = ["check", "attack", "spell", "search", "interrogate", "arm", "disarm"] as const;

export const RISK_DESTINATIONS = ["pain", "soak", "effect"] as const;
export type RiskDestination = (typeof RISK_DESTINATIONS)[number];

export const RULINGS = ["done", "impossible", "cool", "roll"] as const;

const anyWhole = () => whole(0, {});
const faces = () => list(whole(1, { min: 1 }));
const whoField = () => group({ uuid: text(), name: text() });

/** One actor's roll. Until it is rolled it has no action dice. */
const attemptField = () =>
  group({
    id: text(),
    actor: whoField(),
    kind: choice([...TEST_KINDS, ...CHECK_KINDS]),
    attribute: choice(["", ...SAVES]),
    stat: choice(["", ...STATS]),
    /** Only the first `rank` faces count, so swapping a skill never rolls a die again. */
    skills: list(group({ key: choice(SKILLS), rank: whole(), faces: faces() })),
    /** The actor's own, gathered when the dice are rolled. */
    modifiers: list(modifierField()),
    /** From the item and the situation. */
    extras: list(modifierField()),
    /** The DL or target. Null where each target has its own, or the GM has yet to name it. */
    difficulty: optionalWhole({}),
    /** What the difficulty is made of, where another actor sets it. */
    opposition: list(modifierField()),
    actionDice: faces(),
    resistanceDice: faces(),
    tieDie: optionalWhole({ min: 1, max: 6 }),
    helpless: flag(),
    overLimit: flag(),
    risk: group({ level: optionalWhole(), to: choice(RISK_DESTINATIONS), note: text(), effects: list(data()) }),
    /** The id of the attempt or target that called for this save. */
    cause: text(),
    dropped: flag(),
    consequence: text(),
  });

const targetField = () =>
  group({
    id: text(),
    uuid: text(),
    name: text(),
    /** Null where the roll is not held against a defense. */
    defense: optionalWhole({}),
    opposition: list(modifierField()),
    dropped: flag(),
  });

/** The weapon, spell, ability or trap as it was when used. */
const useField = () =>
  group({
    name: text(),
    img: text(),
    type: text(),
    /** The stat whose defense each target offers, if the roll is an attack. */
    against: choice(["", ...STATS]),
    hasDamage: flag(),
    heals: flag(),
    /** `rolled` may hold one face more than `count`: a critical's. */
    pools: list(group({ count: whole(), faces: whole(), rolled: faces() })),
    modifiers: list(modifierField()),
    save: saveField(),
    condition: choice(INFLICTABLE),
    effects: list(data()),
    greaterEffect: text(),
    mishap: text(),
  });

const changeSchema = () => ({
  uuid: text(),
  what: choice([
    "health",
    "pain",
    "uses",
    "quantity",
    "armed",
    "revealed",
    "hostile",
    "points",
    "effects",
    "condition",
  ]),
  amount: anyWhole(),
  /** A condition's id, effects' names, a material's name or the period of a limited use. */
  detail: text(),
});

const appliedField = () =>
  group({
    slot: text(),
    scale: choice(["full", "half", "double", "heal"]),
    undone: flag(),
    /** `amount` is what was due, and `actual` what really happened to a value that stood at `before`. */
    changes: list(group({ ...changeSchema(), actual: anyWhole(), before: anyWhole() })),
  });

const voteField = () =>
  group({
    attempt: text(),
    proposer: text(),
    pitch: text(),
    state: choice(["open", "passed", "chosen", "vetoed", "cancelled", "takenBack"]),
    option: choice(["", ...COOL_OPTIONS]),
    ballots: list(group({ user: text(), name: text(), vote: choice(["yes", "no", "away"]), gm: flag() })),
    /** The players who have been connected while it was open. Each is awaited, connected or not. */
    voters: list(text()),
    /** The id of the public card that shows a private roll's vote. */
    publicCard: text(),
  });

export const rollCardSchema = () => ({
  kind: choice(["roll", "use", "request", "declaration"]),
  rules: group({
    testDice: whole(FULL_GAME.testDice),
    criticalTests: flag(FULL_GAME.criticalTests),
    ruleOfCool: flag(FULL_GAME.ruleOfCool),
    fixedAction: whole(FULL_GAME.fixedAction),
    fixedResistance: whole(FULL_GAME.fixedResistance),
    majorActions: flag(FULL_GAME.majorActions),
    autoApply: flag(),
  }),
  /** Who acts. A request has nobody. */
  actor: whoField(),
  /** The declared action, or the GM's words on a request. */
  words: text(),
  ruling: choice(["", ...RULINGS]),
  /** Who sees each result of a request, whose card is public so that all can answer. */
  audience: choice(["all", "owners", "gm"]),
  groupMode: choice(["", ...GROUP_MODES]),
  /** The opponent, the one interrogated, the trap or the task. */
  subject: whoField(),
  isTask: flag(),
  attempts: list(attemptField()),
  use: useField(),
  targets: list(targetField()),
  /** The uses and materials that the roll spent. */
  costs: list(group(changeSchema())),
  /** What the GM has let the table know. */
  told: group({ find: text(), trap: whoField(), hint: text(), secret: text(), consequence: text(), sprung: text() }),
  seal: text(),
  votes: list(voteField()),
  applied: list(appliedField()),
  /** The latest intents carried out, so that a replay does nothing. */
  intents: list(text()),
});

export type CardData = Values<ReturnType<typeof rollCardSchema>>;
export type Who = ValueOf<typeof whoField>;
export type Attempt = ValueOf<typeof attemptField>;
export type Target = ValueOf<typeof targetField>;
export type Use = ValueOf<typeof useField>;
export type Change = Values<ReturnType<typeof changeSchema>>;
export type Applied = ValueOf<typeof appliedField>;
export type Vote = ValueOf<typeof voteField>;

export const blankCard: () => CardData = blank(() => group(rollCardSchema()));
export const blankAttempt: () => Attempt = blank(attemptField);
