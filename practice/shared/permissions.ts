import { CONST } from "./constants.ts";
import { isPlain, readChange } from "./objects.ts";
import type { Data, DocumentName, Operation } from "./protocol.ts";

export const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const { TRUSTED, ASSISTANT, GAMEMASTER } = CONST.USER_ROLES;

export interface Writer {
  id: string | null;
  role: number;
}

interface Attempt {
  action: Operation["action"];
  type: DocumentName;
  embedded: boolean;
  source: Data;
  changes: Data;
  /** Whether the user owns the document, or whatever it takes its ownership from. */
  owns: boolean;
}

export function isGM(user: Writer): boolean {
  return user.role >= ASSISTANT;
}

export function ownershipLevel(source: Data | undefined, user: Writer): number {
  if (user.id && source?.author === user.id) return OWNER;
  const ownership = (source?.ownership ?? {}) as Record<string, number>;
  return ownership[user.id ?? ""] ?? ownership.default ?? 0;
}

const isUnlockedDoor = (wall: Data, changes: Data): boolean =>
  wall.door === CONST.WALL_DOOR_TYPES.DOOR && ![wall.ds, changes.ds].includes(CONST.WALL_DOOR_STATES.LOCKED);

export function mayWrite(user: Writer, { action, type, embedded, source, changes, owns }: Attempt): boolean {
  const only = (...keys: string[]) => Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
  if (type === "User") {
    if (user.role === GAMEMASTER) return true;
    return action === "update" && !touches(changes, ["role"]) && (isGM(user) || source._id === user.id);
  }
  if (isGM(user)) return true;
  if (action === "update" && ["ownership", "author", "user"].some((key) => touches(changes, [key]))) return false;
  if (type === "Setting") return source.user === user.id;
  if (type === "ChatMessage" || type === "Macro") return source.author === user.id;
  if (type === "Combat") return action === "update" && owns && only("round", "turn");
  if (type === "Combatant") return owns && (action === "create" || only("initiative", "defeated", "flags"));
  if (type === "Token") return action === "update" && owns;
  if (type === "Wall") return action === "update" && isUnlockedDoor(source, changes) && only("ds");
  if (embedded) return owns;
  if (action === "create") return type === "JournalEntry" && user.role >= TRUSTED;
  return owns && !(action === "delete" && type === "Actor");
}

/** Whether an update writes at, above or below a path, in which `*` is any key. */
export function touches(changes: Data, [head, ...rest]: string[]): boolean {
  return Object.entries(changes).some(([key, raw]) => {
    const { name, how, value } = readChange(key, raw);
    if (head !== "*" && head !== name) return false;
    return rest.length === 0 || how !== "merge" || !isPlain(value) || touches(value, rest);
  });
}
