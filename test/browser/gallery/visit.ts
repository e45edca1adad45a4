// What the gallery's tours share.
import type { Locator } from "@playwright/test";
import type { Seat } from "../support/index.ts";

/** What a test does with each window while it is open. */
export type Visit = (name: string, window: Locator, seat: Seat) => Promise<unknown>;

export async function close(window: Locator) {
  await window.locator(".window-header [data-action=close]").dispatchEvent("click");
  await window.waitFor({ state: "detached" });
}

/** Opens the sheet of the actor or item with this name, which may be one of Brannoc's items. */
export async function sheetNamed(seat: Seat, name: string) {
  const uuid = await seat.run((wanted) => {
    const { actors, items } = game;
    return (actors.getName(wanted) ?? items.getName(wanted) ?? actors.getName("Brannoc").items.getName(wanted)).uuid;
  }, name);
  return seat.openSheet(uuid);
}
