// What has been typed and not saved outlives its page. No write can be relied on to leave a page that is closing, so
// it waits in the browser's own storage for this user's next page. A crash gives no warning, so it is put there as it
// is typed.
import { SYSTEM_ID } from "../constants.ts";
import { isSameJson } from "../json.ts";
import { TAB } from "../play/core/update-options.ts";
import { setting, type Settings } from "../settings.ts";
import { editsSaved, pause } from "../waits.ts";

/** No module can refuse a client's setting, and `saveSetting` would take a second write for a refusal of the first. */
const keep = (entries: Settings["unsaved"]): Promise<unknown> => game.settings.set(SYSTEM_ID, "unsaved", entries);

const places = new Map<string, () => unknown[]>();

/** `typed` is asked as the user types, and as the page goes. `resume` gets each of its answers on the next page, so they must survive JSON. */
export function keepOverReload<Typed>(place: string, typed: () => Typed[], resume: (each: Typed) => unknown): void {
  if (!places.size) watchTyping();
  places.set(place, typed);
  const isOwn = (entry: Settings["unsaved"][number]): boolean => entry.user === game.user.id && entry.place === place;
  const take = (): void => {
    const [own, others] = [setting("unsaved").filter(isOwn), setting("unsaved").filter((each) => !isOwn(each))];
    if (own.length) void keep(others);
    for (const { json } of own) void resume(JSON.parse(json));
  };
  if (game.ready) take();
  else Hooks.once("ready", take);
}

function store(): void {
  if (!game.ready) return;
  const user = game.user.id;
  const left = [...places].flatMap(([place, typed]) =>
    typed().map((each) => ({ user, tab: TAB, place, json: JSON.stringify(each) })),
  );
  // Other users, and this user's other tabs, share the browser.
  const entries = [...setting("unsaved").filter(({ tab }) => tab !== TAB), ...left];
  if (!isSameJson(entries, setting("unsaved"))) void keep(entries);
}

/** How many milliseconds of typing a crash can cost. */
const DELAY = 500;
let isDue = false;

/** An edit that has been saved is taken out again, or a `-3` might count twice. */
async function storeSoon(): Promise<void> {
  if (isDue) return;
  isDue = true;
  await pause(DELAY);
  isDue = false;
  store();
  await editsSaved();
  store();
}

function watchTyping(): void {
  window.addEventListener("pagehide", store);
  const hasKept = (): boolean => game.ready && setting("unsaved").some(({ tab }) => tab === TAB);
  window.addEventListener("input", () => void storeSoon(), { capture: true });
  // Any of these may send what was typed, or give it up.
  for (const type of ["change", "click", "keydown"])
    window.addEventListener(type, () => void (hasKept() && storeSoon()), { capture: true });
}
