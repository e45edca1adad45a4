import { expect, type Seat, type Table } from "../support/index.ts";
import { edit } from "../steps/page.ts";
import { ITEMS } from "./furnish.ts";
import { close, sheetNamed, type Visit } from "./visit.ts";

/** Their other tabs are the same as the rope's. */
const FIRST_TAB_ONLY = new Set(["Chest", "Pedlar", ...ITEMS.flatMap(({ name }) => (name === "Rope" ? [] : name))]);

/** Opens each tab of each kind of sheet on a furnished table, one at a time. */
export async function tourSheets({ gm, player1 }: Table, visit: Visit) {
  const tours: [Seat, string[]][] = [
    [player1, ["Brannoc", "Ogre", "Build a raft", "Chest", "Pedlar", ...ITEMS.map(({ name }) => name)]],
    [gm, ["Brannoc", "Ogre", "Build a raft", "Spiked pit", "Chest"]],
  ];
  for (const [seat, names] of tours) {
    for (const name of names) {
      const sheet = await sheetNamed(seat, name);
      const tabs = sheet.locator(".roc-tabs [data-tab]");
      async function visitTabs(mode: string, count?: number) {
        for (const tab of (await tabs.all()).slice(0, count)) {
          await tab.dispatchEvent("click");
          await visit(`${seat.name} ${name} ${await tab.getAttribute("data-tab")}${mode}`, sheet, seat);
        }
      }
      if (!(await tabs.count())) await visit(`${seat.name} ${name}`, sheet, seat);
      const arrow = sheet.locator("[data-action=toggleItem][data-arrow]").first();
      if (await arrow.count()) {
        await arrow.dispatchEvent("click");
        await expect(arrow).toHaveAttribute("aria-expanded", "true");
      }
      await visitTabs("", FIRST_TAB_ONLY.has(name) ? 1 : undefined);
      if (seat === gm && (await sheet.locator("[data-action=toggleEditing]").count())) {
        await edit(sheet);
        await visitTabs(" editing", 3);
      }
      await close(sheet);
    }
  }
}
