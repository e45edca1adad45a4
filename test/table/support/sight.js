// What a test is looking at in one seat, and the drawings that wait for it. This runs inside the seat: see on-demand.js.
import * as activity from "../../../practice/apps/activity.ts";

/** The host's own furniture: the tracker, the directories and the hotbar. */
const DESK = Symbol("desk");
/** The token strip changes with nearly every write, so it is drawn only as a test reads it, even in `npm run test:full`. */
const TOKENS = Symbol("tokens");

/** For each look that is under way, the id of the element that it keeps within, if there is one. */
const looks = new Set();
/** For each part of the page, its waiting drawings. A later one takes the place of an earlier one with the same key. */
const waiting = new Map();

function isSeen(part) {
  return [...looks].some(({ id }) => {
    const view = (id && document.getElementById(id)) || document.body;
    if (part === DESK || part === TOKENS) return !view.closest("#chat, .application.rule-of-cool");
    return view.contains(part) || part.contains(view);
  });
}

function putOff(part, key, draw) {
  waiting.set(part, (waiting.get(part) ?? new Map()).set(key, draw));
}

export function forget(part) {
  waiting.delete(part);
}

function catchUp(part) {
  const drawings = waiting.get(part)?.values() ?? [];
  forget(part);
  for (const draw of drawings) void draw();
}

export function whenSeen(part, key, draw) {
  if (globalThis.drawsOnDemand && !isSeen(part)) return putOff(part, key, draw);
  catchUp(part);
  return draw();
}

/** Draws what waits in the parts that are in sight. */
function drawSeen() {
  for (const part of [...waiting.keys()].filter(isSeen)) catchUp(part);
}

/** Keeps a part of the seat in sight, until the function that this returns is called. */
function look(id) {
  const each = { id };
  looks.add(each);
  drawSeen();
  return () => looks.delete(each);
}

globalThis.sight = { look, drawSeen };

// The furniture imports these in place of activity.ts's.
export const { countRender } = activity;

export function batched(draw) {
  const redraw = activity.batched(draw);
  return async () => whenSeen(DESK, draw, redraw);
}

export const onceAFrame = (draw) => async () => putOff(TOKENS, draw, draw);
