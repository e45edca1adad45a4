// What has been typed and not saved outlives its page. No write can be relied on to leave a page that is closing, so
// it waits in the browser's own storage for this user's next page.
import { SYSTEM_ID } from "../constants.ts";
import { setting, type Settings } from "../settings.ts";

/** No module can refuse a client's setting, and `saveSetting` would take a second write for a refusal of the first. */
const keep = (entries: Settings["unsaved"]): Promise<unknown> => game.settings.set(SYSTEM_ID, "unsaved", entries);

const places = new Map<string, () => unknown[]>();

/** `typed` is asked as the page goes. `resume` gets each of its answers on the next page, so they must survive JSON. */
export function keepOverReload<Typed>(place: string, typed: () => Typed[], resume: (each: Typed) => unknown): void {
  if (!places.size) window.addEventListener("pagehide", store);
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
    typed().map((each) => ({ user, place, json: JSON.stringify(each) })),
  );
  // Other users, and this user's other tabs, share the browser.
  if (left.length) void keep([...setting("unsaved"), ...left]);
}
