// What has been typed and not saved outlives its page. No write can be relied on to leave a page that is closing, so
// it waits in the browser's own storage for this user's next page.
import { saveSetting, setting } from "../settings.ts";

/** Each entry of the setting is JSON, and goes back to the place that it came from. */
const places = new Map<string, { typed: () => unknown[]; resume: (json: string) => unknown }>();

/** Call it before `ready`. `typed` is asked as the page goes, and `resume` gets each of its answers on the next. */
export function keepOverReload<Typed>(place: string, typed: () => Typed[], resume: (each: Typed) => unknown): void {
  places.set(place, { typed, resume: (json) => resume(JSON.parse(json)) });
}

function store(): void {
  const user = game.user.id;
  const left = [...places].flatMap(([place, { typed }]) =>
    typed().map((each) => ({ user, place, json: JSON.stringify(each) })),
  );
  // Other users, and this user's other tabs, share the browser.
  if (left.length) void saveSetting("unsaved", [...setting("unsaved"), ...left]);
}

export function resumeTyping(): void {
  const own = setting("unsaved").filter(({ user }) => user === game.user.id);
  const others = setting("unsaved").filter(({ user }) => user !== game.user.id);
  if (own.length) void saveSetting("unsaved", others);
  for (const { place, json } of own) void places.get(place)?.resume(json);
  window.addEventListener("pagehide", store);
}
