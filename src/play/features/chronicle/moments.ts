// What the chronicle tells besides the highlights. Each is recorded as it happens, by a GM's client.
import { notifyOnRefusal } from "../../../refusal.ts";
import { setting, type StoredMoment } from "../../../settings.ts";
import { changeSetting } from "../../core/writes.ts";

/** Of each kind, so that a long shopping trip does not crowd out the fights. */
const KEPT = 100;
const MAX_LENGTH = 500;

export type Moment = Omit<StoredMoment, "session">;

/** What happens between two sessions belongs to the next one's page. */
export function sessionToRecord(): number {
  const { number, ended } = setting("session");
  return ended ? number + 1 : number;
}

const newest = (moments: StoredMoment[]): StoredMoment[] =>
  moments.filter(({ kind }, index) => moments.slice(index).filter((each) => each.kind === kind).length <= KEPT);

/** The deed is done, so a refused write is only told. */
const change = (changed: (recorded: StoredMoment[]) => StoredMoment[]): Promise<void> =>
  notifyOnRefusal(() => changeSetting("moments", changed));

/** `text` is plain, and every player may read it. A moment replaces the one with its `id`, so a retry is harmless. */
export function recordMoment(...moments: Moment[]): Promise<void> {
  const session = sessionToRecord();
  const news = moments.map(({ id, kind, text }) => ({ id, kind, text: text.slice(0, MAX_LENGTH), session }));
  const isKept = (old: StoredMoment): boolean => old.session === session && !news.some(({ id }) => id === old.id);
  return change((recorded) => (news.length ? newest([...recorded.filter(isKept), ...news]) : recorded));
}

/** For a deed that is undone. A page that is already written stays as it is. */
export const forgetMoment = (...ids: string[]): Promise<void> =>
  change((recorded) => recorded.filter(({ id }) => !ids.includes(id)));
