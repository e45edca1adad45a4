// An entry of a document's history, and what a kind of change has to say about its entries.
import type { Save } from "../../rules/conditions.ts";
import type { Instant, Span } from "../../rules/durations.ts";
import type { Moved } from "../../rules/history.ts";

/** A document that keeps a history. */
export type Keeper = Actor.Implementation | Item.Implementation | TokenDocument.Implementation;

/** The entries of one cause are shown and undone together. */
export interface Cause {
  /** `found` was changed without the history. A `cost` and a `transfer` are taken back by their own buttons. */
  type: "card" | "hand" | "rest" | "found" | "cost" | "transfer";
  /** A card's id, or else an id of its own. */
  id: string;
  /** Tells apart the causes that share an id, such as a card's hits. */
  slot: string;
}

/** One giving of a condition or an effect. */
export interface Gift {
  /** The effect's flag `gift` names it. */
  key: string;
  /** What nobody bears twice: a plain condition, or the same effect from the same kind of source. */
  identity: string;
  /** Its status, if it has exactly one. */
  condition?: string;
  /** The effect's data, as JSON. Without it, the effect is its condition as the table now has it. */
  data?: string;
  /** The id that the effect had, so that it comes back as the same document. */
  id?: string;
  /** The UUID of an item's or a base actor's effect, which the bearer has only on loan. */
  lender?: string;
  /** For a condition without data: the level of whoever inflicted it, and a save that takes the place of its own. */
  level?: number;
  endingSave?: Save;
  span?: Span;
  start?: Instant;
  /** When the clock ended it. */
  ranOut?: Instant;
}

export interface Entry {
  /** Entries are stored by key, so that two seats' writes merge, and writing one twice changes nothing. */
  key: string;
  cause: Cause;
  /** One more than any that its writer had seen. Ties go by key, so every client counts in the same order. */
  order: number;
  /** A key of `CHANGE_KINDS`. */
  kind: string;
  /** Which one, where a document has several: a track's key, a condition's key, the period of a limited use. */
  subject: string;
  amount: number;
  /** The maximum of that moment. */
  max: number;
  undone: boolean;
  /** The key of an entry that must call for this one, as pain calls for a faint. It counts straight after that entry. */
  needs?: string;

  /** A card's title, and whether any player was kept from its result. Both outlive the card. */
  title?: string;
  secret?: boolean;
  /** When the card had last been written. If it has not been written since, it may know nothing of this entry. */
  stamp?: number;

  gifts?: Gift[];
  /** The identities of the effects that it ends. */
  ends?: string[];
  /** For pain: whether it can bring a faint, and, if its bearer was awake, the cause of a faint by a failed save. */
  faints?: boolean;
  save?: Cause;
  /** For typed pain: the card with that save has yet to be posted. */
  unasked?: boolean;
  /** For a last stand: its character was marked as Down, with health left. */
  isMarked?: boolean;
  /** Who earned a task's points, or set a trap. */
  contributor?: { uuid: string; name: string };
}

/** What an entry does, whatever caused it. */
export type Gist = Pick<Entry, "kind" | "subject" | "amount"> & Partial<Entry>;

/** An entry, with what it did. `calls` says whether the entries that need it count. */
export type Step = Entry & Moved & { account: string; calls?: boolean };

export const causeKey = ({ id, slot }: Pick<Cause, "id" | "slot">): string => (slot ? `${id}-${slot}` : id);

export const entryKey = (cause: Pick<Cause, "id" | "slot">, kind: string): string => `${causeKey(cause)}-${kind}`;

export const newCause = (type: Cause["type"], slot = ""): Cause => ({ type, id: foundry.utils.randomID(), slot });

export const nextOrder = (entries: Entry[]): number =>
  Math.floor(Math.max(0, ...entries.map(({ order }) => order))) + 1;

export const newEntry = (cause: Cause, order: number, gist: Gist): Entry => ({
  max: 0,
  undone: false,
  ...gist,
  key: entryKey(cause, gist.kind),
  cause,
  order,
});

/** How long a condition lasts that an action inflicts. */
export interface Rider {
  key: string;
  rounds: number | null;
  untilNextTurn: boolean;
  endingSave?: Save;
}

/** What a kind may ask as it makes an entry. */
export interface Occasion {
  cause: Cause;
  /** When the effects that it gives start to run. */
  start?: Instant;
  /** The data of those effects, and the kind of their source, such as the spell Hex, whoever casts it. */
  effects?: object[];
  source?: string;
  /** The terms of the conditions that it inflicts, and the level of whoever inflicts them. */
  riders?: Rider[];
  level?: number;
  /** The identities of the effects that it ends. */
  ends?: string[];
  /** The cause of the faint that its pain may bring. */
  save?: Cause;
  contributor?: Entry["contributor"];
}

/** For a number that a sheet, a token's bar or a macro can write too. */
export interface Field<State> {
  /** Those that this document has. A kind without subjects has the blank one. */
  subjects(document: Keeper): string[];
  path(subject: string): string;
  max(document: Keeper, subject: string): number;
  shown(state: State, max: number): number;
  /** What is stored depends on a maximum that can change, so the state is written down as soon as it is not the initial one. */
  isDerived?: boolean;
}

/** All that is particular to one kind of change. */
export interface ChangeKind<State = unknown> {
  /** Names the state that it moves. Kinds that move the same state, as giving and ending effects do, share an account. */
  account(subject: string): string;
  /** The state as the document holds it. Undefined where the document has no such thing. */
  read(document: Keeper, subject: string): State | undefined;
  /** Pure. An entry that does not count comes with an amount of 0. What it `brings` is counted next, and never stored. */
  step(state: State, entry: Entry): Moved & { state: State; brings?: Gist[]; calls?: boolean };
  /** The paths and values that store the state. They join the entry's own update. */
  write?(document: Keeper, subject: string, state: State): Record<string, unknown>;
  /** For the card and the History tab. Blank if there is nothing to tell. `name` is what a card calls the subject. */
  text(step: Pick<Step, "subject" | "amount" | "actual">, name?: string): string;

  field?: Field<State>;
  /** What an entry holds besides its amount and its maximum. */
  details?(document: Keeper, gist: Gist, occasion: Occasion): Partial<Entry>;
  /** Which document keeps the entry, if not the one that the card names. */
  keeper?(named: unknown): Keeper | undefined;
  /** False once the subject has left the campaign. */
  isOffered?(subject: string): boolean;
  /** Its rule is switched off, so the History tab leaves it out. */
  isHidden?(): boolean;
  /** The condition that it leaves. */
  leaves?(step: Pick<Step, "subject"> & Moved): string | false;
  /** How a card names it as a cost. Only a kind that has this can be refunded. */
  costText?(subject: string): string;
  /** What it really did would give away a number on the sheet. */
  isPrivate?: boolean;
  /** Half, double and heal apply to it. */
  isScaled?: boolean;
  /** What is worth keeping of a state that becomes a base. */
  folded?(state: State): State;
  /** Its subjects come and go, so an account is forgotten with its last entry. */
  isFleeting?: boolean;
}
