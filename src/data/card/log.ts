// Finds the few cards that a job is about. The log is read once, and from then on each card reports its own changes, so
// that the job costs the same however long the log is.
import { allCards, cardAt, type Card } from "../world.ts";
import { isPending, isRolled } from "./verdict.ts";

const [OPEN, UNFINISHED] = ["open", "unfinished"];

/** The ids of the cards under each heading: `OPEN`, `UNFINISHED`, a task's or a trap's UUID, or a turn's key. */
const filed = new Map<string, Set<string>>();

/** For every card at load, and for each that is posted or changed. */
export function fileCard({ id, system }: Card): void {
  const { attempts, votes, task, trap, eachTurn, ending, lastStand } = system;
  const isOpen = votes.some(isPending) || attempts.some((attempt) => !isRolled(attempt) && !attempt.dropped);
  const headings = [
    isOpen && OPEN,
    system.unfinished && UNFINISHED,
    (task ?? trap)?.subject.uuid,
    ...((eachTurn ?? ending ?? lastStand)?.turns ?? []),
  ];
  if (!isOpen) filed.get(OPEN)?.delete(id);
  if (!system.unfinished) filed.get(UNFINISHED)?.delete(id);
  for (const heading of headings) if (heading) filed.set(heading, (filed.get(heading) ?? new Set<string>()).add(id));
}

export const fileLog = (): void => allCards().forEach(fileCard);

/** The rolls at a task or a trap, by its UUID, or the cards that a turn has posted, by its key. */
export const cardsAbout = (heading: string): Card[] =>
  [...(filed.get(heading) ?? [])].flatMap((id) => cardAt(id) ?? []);

/** Those on which somebody has yet to roll, vote or choose. */
export const openCards = (): Card[] => cardsAbout(OPEN);

/** Those that the referee has yet to see to. */
export const unfinishedCards = (): Card[] => cardsAbout(UNFINISHED);
