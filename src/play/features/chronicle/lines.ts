// The chronicle's lines. A GM's client stores each when the thing happens, so it outlives the chat log.
import type { Attempt } from "../../../data/card/attempt.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { attackOf, chosenOn, criticalOf } from "../../../data/card/verdict.ts";
import { attemptTitle } from "../../../data/card/words.ts";
import { audienceOf, isBlind, isMet, isPrivate, isUnseen, publicFacts, publicName } from "../../../data/gate.ts";
import { allCards, characterAt, type Card } from "../../../data/world.ts";
import { t } from "../../../i18n.ts";
import { notifyOnRefusal } from "../../../refusal.ts";
import { setting } from "../../../settings.ts";
import { changeLines, storedLines, type ChronicleLine } from "./store.ts";

const MAX_LENGTH = 500;

export type NewLine = Omit<ChronicleLine, "session">;

/** Criticals and cool moments are read off cards, and make up a session's recap. */
const isFromCard = ({ kind }: NewLine): boolean => kind === "cool" || kind === "critical";

/** What happens between two sessions belongs to the next one's page. */
function sessionToRecord(): number {
  const { number, ended } = setting("session");
  return ended ? number + 1 : number;
}

/** A line that is read off a card or a history outlasts its session, so that it is not news when it is read again. */
const isReadAgain = (line: NewLine): boolean => isFromCard(line) || line.kind === "down";

/** Each kind has a cap of its own, so that a long shopping trip does not crowd out the fights. */
const overTheCap = (lines: ChronicleLine[]): ChronicleLine[] =>
  [...Map.groupBy(lines, ({ kind }) => kind).values()].flatMap((alike) =>
    alike.slice(0, alike.some(isReadAgain) ? -300 : -100),
  );

function spareOf(lines: ChronicleLine[]): ChronicleLine[] {
  const { number } = setting("session");
  return [...overTheCap(lines), ...lines.filter((line) => !isReadAgain(line) && !line.foes && line.session < number)];
}

const isIn = (list: NewLine[], line: NewLine): boolean => list.some(({ id }) => id === line.id);

/** Takes out the stored lines that `goes` picks, and then adds those of the given ones that are not there. */
export const storeLines = (lines: ChronicleLine[], goes: (old: NewLine) => boolean = () => false): Promise<void> =>
  changeLines((stored) => {
    const kept = stored.filter((old) => !goes(old));
    const added = lines.filter((line) => !isIn(kept, line));
    return { removed: stored.filter(goes), added, spare: spareOf([...kept, ...added]) };
  });

/** The deed is done, so a refused write is only told. */
function rewrite(lines: NewLine[], goes: (old: NewLine) => boolean): Promise<void> {
  const dated = lines.map((line) => ({ ...line, text: line.text.slice(0, MAX_LENGTH), session: sessionToRecord() }));
  return notifyOnRefusal(() => storeLines(dated, goes));
}

/** A line replaces the one with its `id`, so a retry is harmless. */
export const recordLines = (...lines: NewLine[]): Promise<void> => rewrite(lines, (old) => isIn(lines, old));

/** For a deed that is undone. A page that is already written stays as it is. */
export const forgetLines = (...ids: string[]): Promise<void> => rewrite([], ({ id }) => ids.includes(id));

export const storedLine = (id: string): ChronicleLine | undefined => storedLines().find((line) => line.id === id);

/** Adds those of the lines that are news, and takes out each other line that `isOfSource` says should be among them. */
export const agreeWith = (lines: NewLine[], isOfSource: (line: NewLine) => boolean = () => false): Promise<void> =>
  rewrite(lines, (old) => isOfSource(old) && !isIn(lines, old));

/** A line's id starts with that of its card or its actor. */
const sourceOf = ({ id }: NewLine): string => id.split(" ")[0] ?? "";

/** A critical or a cool moment, in parts. */
export interface NotableRoll {
  card: string;
  attempt: string;
  kind: "success" | "failure" | "cool" | "moveBorn" | "moveUsed";
  name: string;
  title: string;
  pitch: string;
}

export const lineFor = ({ card, attempt, kind, name, title, pitch }: NotableRoll): NewLine => ({
  id: `${card} ${attempt} ${kind}`,
  kind: kind === "success" || kind === "failure" ? "critical" : "cool",
  text: t(`Session.notable.${kind}`, { name, title, pitch: pitch || title }),
});

/** What is notable about the attempt, each with the words that tell of it. */
function notableIn(facts: CardData, attempt: Attempt): Pick<NotableRoll, "kind" | "pitch">[] {
  const [critical, vote] = [criticalOf(facts, attempt), chosenOn(facts, attempt)];
  return [
    ...(critical ? [{ kind: critical, pitch: "" }] : []),
    ...(vote ? [{ kind: vote.move ? "moveUsed" : "cool", pitch: vote.pitch } as const] : []),
    ...(vote?.coined ? [{ kind: "moveBorn", pitch: vote.coined } as const] : []),
  ];
}

/** The criticals and cool moments that the whole table has seen on the card. */
export function linesOn(card: Card, all: CardData = card.system): NewLine[] {
  if (isPrivate(card) || isBlind(card, all) || audienceOf(all) !== "all") return [];
  const facts = publicFacts(all);
  return facts.attempts.flatMap((attempt) =>
    notableIn(facts, attempt).flatMap(({ kind, pitch }) => {
      if (facts.request && isUnseen(attempt.actor)) return [];
      const title = (!attempt.cause && attackOf(facts, attempt).use?.name) || attemptTitle(attempt);
      const line = lineFor({ card: card.id, attempt: attempt.id, kind, name: publicName(attempt.actor), title, pitch });
      const actor = characterAt(attempt.actor.uuid);
      return isUnseen(attempt.actor) || (actor && isMet(actor)) ? line : { ...line, card: card.id };
    }),
  );
}

/** Makes the chronicle agree with these cards. A line that was `known` before is no news, even if it is no longer stored. */
export function recordCards(cards: Card[], known: NewLine[] = []): Promise<void> {
  const [ids, lines] = [new Set(cards.map(({ id }) => id)), cards.flatMap((card) => linesOn(card))];
  return agreeWith(
    lines.filter((line) => !isIn(known, line)),
    (old) => ids.has(sourceOf(old)) && !isIn(lines, old),
  );
}

export const isOfThisSession = (card: Card): boolean => card.timestamp >= setting("session").start;

/** Records what was rolled while there was no referee, and any line whose write was refused. */
export const recordThisSessionsCards = (): Promise<void> => recordCards(allCards().filter(isOfThisSession));

/** Of one character's levels, only the last is told. The earlier ones are stored for when it is taken back. */
const isOutgrown = (line: ChronicleLine, later: ChronicleLine[]): boolean =>
  line.kind === "level" && later.some((each) => each.kind === "level" && sourceOf(each) === sourceOf(line));

export function linesOfSession(session: number): ChronicleLine[] {
  const all = storedLines().filter((line) => line.session === session);
  const over = overTheCap(all);
  return all
    .filter((line) => !over.includes(line) && (!line.card || game.messages.has(line.card)))
    .filter((line, index, lines) => !isOutgrown(line, lines.slice(index + 1)));
}

export const recapOf = (session: number): string[] =>
  linesOfSession(session)
    .filter(isFromCard)
    .map(({ text }) => text);
