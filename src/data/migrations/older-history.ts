/*
 * What formats 1 and 2 kept in place of the one history. It is read as a history until the document's next write, which
 * stores that and deletes these in the same update. So a conversion cannot be cut in half, and an import needs nothing.
 *
 * - `system.history` (format 2): a character's entries for health and pain, and a mark for each change to its effects.
 * - The flag `receipts`: the last changes to any other number, and in format 1 to health and pain too.
 * - On an effect, `reasons` or `doses`, or in format 1 one `receipt`: the changes that gave it.
 * - An actor's flag `ended`: the effects that saves have ended.
 */
import { deletions } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import type { Instant } from "../../rules/durations.ts";
import { hurtAt } from "../../rules/history.ts";
import { entryKey, newEntry, nextOrder, type Cause, type Entry, type Gift, type Keeper } from "../history/entry.ts";
import { accountOf, count, hasOwnHistory, historyFlagOf, inOrder, type History } from "../history/history.ts";
import { conditionGift, essenceOf, unsavedEffect } from "../history/kinds/effects.ts";
import { kindOf } from "../history/kinds/index.ts";
import { cardAt, everyActor, isCharacter, isItem, type Character, type Effect } from "../world.ts";
import { isOutrightFaint } from "./format-2-card.ts";
import { olderHurtOf, olderMaxHealth } from "./format-2-roles.ts";

type GiftFrom = (effect: Effect, bearer: Character) => Gift;

interface Receipt {
  key: string;
  uuid: string;
  what: string;
  detail: string;
  amount: number;
  before: number;
  stamp?: number;
}

interface OldEntry
  extends Omit<Receipt, "key" | "uuid" | "before">, Pick<Entry, "order" | "max" | "undone" | "title" | "secret"> {
  owner: string;
  cause: string;
  source: "card" | "hand" | "breather" | "night" | "unknown";
  /** The key of the faint that its failed save brings. */
  faint: string;
  /** A faint that was undone only because its save was no longer due. */
  lapsed?: boolean;
  /** What it gave had ended before it was undone. */
  wasOver?: boolean;
}

interface OldHistory {
  owner?: string;
  bases?: Record<string, { owner: string; folded: number; wounds: number; pain: number }>;
  entries?: Record<string, OldEntry>;
}

interface OldFlags {
  receipts?: Receipt[];
  ended?: { key: string; own: object[]; lent: string[] }[];
  receipt?: string;
  reasons?: string[];
  kind?: string;
  doses?: { key: string; start: Instant; effect: object }[];
}

const oldFlagsOf = ({ flags }: { flags: object }): OldFlags => foundry.utils.getProperty(flags, SYSTEM_ID) ?? {};

/** A copy or an unlinked token comes with records that are not its own. */
function oldHistoryOf({ uuid, _source }: Keeper): OldHistory | undefined {
  const history: OldHistory = foundry.utils.getProperty(_source, "system.history") ?? {};
  return history.owner === uuid ? history : undefined;
}

function receiptsOf(document: Keeper): Receipt[] {
  const { receipts = [] } = oldFlagsOf(document);
  // A token's receipt may name its actor.
  return receipts.filter(({ uuid }) => uuid === document.uuid || document instanceof TokenDocument);
}

const GIVING_KINDS = ["effects", "condition", "stunt"];

const ownEffectsOf = ({ effects, token }: Character): Effect[] =>
  effects.filter(({ id }) => !token?.baseActor?.effects.has(id ?? ""));

const isGivenByCard = (effect: Effect): boolean => Boolean(oldFlagsOf(effect).receipt ?? oldFlagsOf(effect).reasons);

export function hasOlderRecords(document: Keeper): boolean {
  if (hasOwnHistory(document)) return false;
  if (oldHistoryOf(document) ?? olderHurtOf(document) ?? receiptsOf(document).length) return true;
  const isUnconverted = isCharacter(document) && (!historyFlagOf(document) || document.isToken);
  return (
    isUnconverted && ownEffectsOf(document).some((each) => isGivenByCard(each) && !each.getFlag(SYSTEM_ID, "gift"))
  );
}

export function withoutOlderRecords(document: Keeper): object {
  const flags = Object.keys(oldFlagsOf(document)).filter((name) => name === "receipts" || name === "ended");
  const hasHistory = Boolean(foundry.utils.getProperty(document._source, "system.history"));
  return { [`flags.${SYSTEM_ID}`]: deletions(flags), ...(hasHistory && { "system.history": null }) };
}

/** A card's change had the key `<card>-<slot>-<kind>`. */
function causeIn(key: string): Cause {
  const [id = "", ...rest] = key.split("-");
  return { type: "card", id, slot: rest.slice(0, -1).join("-") };
}

const found = (id: string): Cause => ({ type: "found", id, slot: "" });

function fromEntry(key: string, old: OldEntry, all: OldEntry[]): Entry {
  const { source, what: kind, detail: subject, amount, order, max, title, secret, stamp, faint } = old;
  const isRest = ({ source: each }: OldEntry): boolean => each === "breather" || each === "night";
  const type = isRest(old) ? "rest" : source === "hand" ? "hand" : "found";
  const cause: Cause = source === "card" ? causeIn(key) : { type, id: old.cause, slot: isRest(old) ? source : "" };
  // A rest had ended any faint before it, and so none falls due again.
  const isRestedOn = all.some((each) => isRest(each) && each.order > order);
  const undone = old.undone && !(old.lapsed && !isRestedOn);
  const gifts = undone && !old.wasOver ? undefined : old.lapsed ? [conditionGift(subject, key)] : [];
  return newEntry(cause, order, {
    kind,
    subject,
    amount,
    max,
    undone,
    title,
    secret,
    stamp,
    ...(kind === "pain" && faint && { faints: !isRestedOn, save: causeIn(faint) }),
    ...(GIVING_KINDS.includes(kind) && { gifts }),
    ...(kind === "ended" && !undone && { ends: [] }),
  });
}

function fromEntries({ owner, bases = {}, entries = {} }: OldHistory, actor: Character): History {
  const own = Object.entries(entries).filter(([, entry]) => entry.owner === owner);
  const kept = own.filter(([, entry]) => !isOutrightFaint(entry));
  const all = own.map(([, entry]) => entry);
  const converted = inOrder(kept.map(([key, entry]) => fromEntry(key, entry, all)));
  const [base] = Object.values(bases)
    .filter((each) => each.owner === owner)
    .toSorted((one, other) => other.folded - one.folded);
  const max = converted.find(({ kind, max: then }) => kind === "health" && then)?.max ?? olderMaxHealth(actor);
  const { wounds = 0, pain = 0 } = base ?? {};
  return { bases: { health: { wounds, isDown: wounds >= max }, pain }, entries: converted };
}

/** What was changed between two receipts counts as the difference that it made. */
function addReceipt(
  history: History,
  document: Keeper,
  { key, what, detail: subject, amount, before, stamp }: Receipt,
): void {
  const kind = kindOf({ kind: what });
  const { field } = kind;
  if (!field || kind.read(document, subject) === undefined) return;
  const [account, max, order] = [accountOf(kind, subject), field.max(document, subject), nextOrder(history.entries)];
  history.bases[account] ??= what === "health" ? hurtAt(before, max) : what === "uses" ? max - before : before;
  const difference = before - field.shown(count(history).states[account], max);
  if (difference)
    history.entries.push(newEntry(found(`older${order}`), order, { kind: what, subject, amount: difference, max }));
  const cause = causeIn(key);
  const faint = what === "pain" && { faints: true, save: { ...cause, slot: cause.slot.replace("risk", "faint") } };
  // A receipt does not say who saw its card.
  const deed = { kind: what, subject, amount, max, undone: !amount, secret: true, stamp };
  history.entries.push(newEntry(cause, order + 1, { ...deed, ...faint }));
}

function addContributions(history: History, document: Keeper): void {
  if (!isItem(document, "task")) return;
  for (const { roll, actor: uuid, name, points } of document.system.contributions) {
    const { stamp } = receiptsOf(document).find(({ key }) => key === roll) ?? {};
    const deed = { kind: "points", subject: roll, amount: points, contributor: { uuid, name }, stamp };
    history.bases[accountOf(kindOf(deed), roll)] = null;
    history.entries.push(newEntry(causeIn(roll), nextOrder(history.entries), deed));
  }
}

/** Format 1 did not say what gave an effect. Any item that inflicts one of that name has to do. */
function identityInFormat1({ name }: Effect): string {
  const inflicts = ({ effects }: Item.Implementation): boolean =>
    effects.some((each) => each.name === name && !each.transfer);
  const item = everyActor()
    .flatMap(({ items }) => items.contents)
    .find(inflicts);
  return [item ? `${item.type}:${item.name}` : "risk", name, 0].join("/").toLowerCase();
}

/** An effect, as it is handed to the entries that gave it. `order` is for a gift whose entry has been folded away. */
interface Giving {
  history: History;
  actor: Character;
  effect: Effect;
  gift: Gift;
  order: number;
}

/** An entry that is undone gives nothing, but lets the history know the effect as its own. */
function addFound({ history, order }: Giving, gift: Gift, undone = false): void {
  history.entries.push(
    newEntry(found(gift.key), order, { kind: "effects", subject: "", amount: 1, undone, gifts: [gift] }),
  );
}

/** `key` names the change that gave it. In a copy of an actor, that was a change to the original. */
function giveBy(giving: Giving, key: string, gift: Gift, subject: string): void {
  const { history, actor, order } = giving;
  const [entry, cause, kind] = [
    history.entries.find((each) => each.key === key),
    causeIn(key),
    key.split("-").at(-1) ?? "",
  ];
  const isOfOriginal = cardAt(cause.id)?.system.applied.every(({ changes }) =>
    changes.every(({ uuid }) => uuid !== actor.uuid),
  );
  if (entry?.gifts) entry.gifts.push(gift);
  else if (entry || !GIVING_KINDS.includes(kind)) return;
  else if (isOfOriginal) addFound(giving, { ...gift, key: `${gift.key}-copy` });
  else history.entries.push(newEntry(cause, order, { kind, subject, amount: 1, secret: true, gifts: [gift] }));
}

/** Whether pain at the limit brings a faint, as it now does without an entry of the card's. */
const faintsOutright = (history: History): boolean =>
  count(history).steps.some(({ kind, actual, key }) => kind === "condition" && actual && key.includes("-pain-"));

function fromReasons(giving: Giving, reasons: string[], condition: string): string {
  const { history, gift } = giving;
  const isOutright = (key: string): boolean =>
    key.includes("-faint-") && !history.entries.some((each) => each.key === key) && faintsOutright(history);
  for (const key of reasons.filter((each) => !isOutright(each)))
    giveBy(giving, key, conditionGift(condition, key), condition);
  addFound(giving, conditionGift(condition, gift.key), true);
  return conditionGift(condition, "").identity;
}

/** `latest` gave the effect as it now is. */
function fromDoses(giving: Giving, latest: string): string {
  const { effect, gift } = giving;
  const { doses = [], kind: identity = identityInFormat1(effect) } = oldFlagsOf(effect);
  for (const { key, start, effect: data } of doses.filter((dose) => dose.key !== latest)) {
    const essence = essenceOf(unsavedEffect(data));
    giveBy(giving, key, { key: `${key}-${gift.key}`, identity, ...essence, start: essence.span && start }, effect.name);
  }
  giveBy(giving, latest, { ...gift, identity, id: undefined }, effect.name);
  return identity;
}

/** Returns the effect's identity. */
function addEffect(giving: Giving): string {
  const { effect, gift } = giving;
  const { receipt, reasons = receipt?.endsWith("-condition") ? [receipt] : undefined } = oldFlagsOf(effect);
  if (reasons && gift.condition) return fromReasons(giving, reasons, gift.condition);
  if (receipt) return fromDoses(giving, receipt);
  // Format 1 did not say why somebody at 0 health was Down.
  const isOfNoHealth = gift.condition === "down" && giving.actor._source.system.health.value === 0;
  addFound(giving, gift, isOfNoHealth && !oldHistoryOf(giving.actor));
  return gift.identity;
}

function addEffects(history: History, actor: Character, giftFrom: GiftFrom): void {
  const add = (effect: Effect, order: number): string =>
    addEffect({ history, actor, effect, gift: giftFrom(effect, actor), order });
  const ofItems = actor.items.contents.flatMap(({ effects }) => effects.contents);
  history.bases.effects = [];
  for (const { key, own, lent } of oldFlagsOf(actor).ended ?? []) {
    const entry = history.entries.find((each) => each.key === key);
    const ended = [...own.map(unsavedEffect), ...ofItems.filter(({ uuid }) => lent.includes(uuid ?? ""))];
    if (entry) entry.ends = ended.map((effect) => add(effect, entry.order - 0.5));
  }
  const isKnown = (effect: Effect): boolean => isGivenByCard(effect) || effect.statuses.has("down");
  for (const effect of ownEffectsOf(actor).filter(isKnown)) add(effect, nextOrder(history.entries));
  for (const entry of history.entries.filter(({ gifts }) => gifts?.length))
    entry.needs = history.entries.find(
      ({ save, faints }) => faints && save && entryKey(save, "condition") === entry.key,
    )?.key;
  history.entries = inOrder(history.entries);
  // An ally may long have ended a faint at the limit of pain.
  if (!actor.statuses.has("fainted") && faintsOutright(history))
    history.entries.push(
      newEntry(found("awake"), nextOrder(history.entries), { kind: "ended", subject: "fainted", amount: 1 }),
    );
}

/** `giftFrom` reads an effect with its time, which only play knows. */
export function historyOfOlderFormat(document: Keeper, giftFrom: GiftFrom): History | undefined {
  if (!hasOlderRecords(document)) return undefined;
  const old = oldHistoryOf(document);
  const history = old && isCharacter(document) ? fromEntries(old, document) : { bases: {}, entries: [] };
  for (const receipt of receiptsOf(document)) addReceipt(history, document, receipt);
  addContributions(history, document);
  if (isCharacter(document)) addEffects(history, document, giftFrom);
  return history;
}
