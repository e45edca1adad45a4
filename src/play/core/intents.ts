// How a click reaches the referee, and how the answer comes back.
import { SYSTEM_ID } from "../../constants.ts";
import type { Placeholders } from "../../i18n.ts";
import { isId } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { pause } from "../../waits.ts";
import { mustKnowFormat } from "./preconditions.ts";

/** What a user wants done. It comes from another client, so every part of it is unchecked. */
export type Intent = { action: string } & Record<string, unknown>;
export type SentIntent = Intent & { id: string };

interface Reply {
  reply: string;
  refusal?: { reason: string; placeholders: Placeholders };
}

/** The answer to a retry of an intent that the referee has in hand. */
interface Working {
  working: string;
}

type Listener = (intent: SentIntent, sender: User.Implementation) => void;

const CHANNEL = `system.${SYSTEM_ID}`;
const TRIES = 3;
const WAIT_PER_TRY = 4000;

const awaited = new Map<string, Set<(reply: Reply) => void>>();
/** The ids of intents that are unanswered or unconfirmed. Asking again reuses the id, so nothing happens twice. */
const unconfirmed = new Map<string, string>();
/** The ids of this client's intents that the referee has said, since the last try, that it is working on. */
const inHand = new Set<string>();
let listener: Listener | undefined;
let repliesHeard = 0;

function receive(packet: unknown, senderId: unknown): void {
  // Only the server's word says who sent it.
  const sender = game.users.get(String(senderId));
  if (!sender || typeof packet !== "object" || !packet) return;
  const { id, action, reply, refusal, working }: Partial<Reply & Working> & { id?: unknown; action?: unknown } = packet;
  if (typeof working === "string" && sender.isGM) {
    if (awaited.has(working)) inHand.add(working);
  } else if (typeof reply === "string" && sender.isGM) {
    repliesHeard++;
    for (const [intent, asked] of unconfirmed) if (asked === reply) unconfirmed.delete(intent);
    awaited.get(reply)?.forEach((hear) => hear({ reply, refusal }));
  } else if (isId(id) && typeof action === "string") listener?.({ ...packet, id, action }, sender);
}

/** The socket does not echo, so this client hears its own packets by hand. */
function broadcast(packet: SentIntent | Reply | Working): void {
  game.socket.emit(CHANNEL, packet);
  receive(packet, game.user.id);
}

export function listenForIntents(hear: Listener): void {
  listener = hear;
  game.socket.on(CHANNEL, receive);
}

export function answer({ id }: { id: string }, refusal?: Refusal): void {
  broadcast({ reply: id, ...(refusal && { refusal: { reason: refusal.reason, placeholders: refusal.placeholders } }) });
}

export const askForPatience = ({ id }: SentIntent): void => broadcast({ working: id });

export async function replyTo(id: string, patience: number, ask?: () => void): Promise<Reply | undefined> {
  const listeners = awaited.get(id) ?? new Set();
  awaited.set(id, listeners);
  let hear: (reply: Reply) => void = () => {};
  const heard = new Promise<Reply>((resolve) => listeners.add((hear = resolve)));
  ask?.();
  const reply = await Promise.race([heard, pause(patience)]);
  listeners.delete(hear);
  if (!listeners.size) awaited.delete(id);
  return reply ?? undefined;
}

export const PING = "ping";

/** Whether a referee is there: any reply at all shows that. */
export async function ping(patience: number): Promise<boolean> {
  const [id, before] = [foundry.utils.randomID(), repliesHeard];
  await replyTo(id, patience, () => broadcast({ id, action: PING }));
  return repliesHeard > before;
}

export function mustHaveReferee(): void {
  mustKnowFormat();
  if (!game.users.activeGM) throw new Refusal("needsGM");
}

/** Resolves once the referee has carried the intent out. Throws the referee's refusal. */
export async function send(intent: Intent): Promise<void> {
  mustHaveReferee();
  const key = JSON.stringify(intent);
  const id = unconfirmed.get(key) ?? foundry.utils.randomID();
  unconfirmed.set(key, id);
  for (let tries = 0; tries < TRIES; tries++) {
    const reply = await replyTo(id, WAIT_PER_TRY, () => broadcast({ ...intent, id }));
    // Only silence counts against the referee. A long job does not.
    if (inHand.delete(id)) tries = 0;
    if (!reply) continue;
    if (reply.refusal) throw new Refusal(reply.refusal.reason, reply.refusal.placeholders);
    return;
  }
  throw new Refusal("unconfirmed");
}
