// Building items and effects as a GM does, through their forms alone.
import type { Locator } from "@playwright/test";
import { expect, type Seat, type Table } from "../support/index.ts";
import { button, dialog, enter, showTab } from "./page.ts";
import { uuidOf } from "./world.ts";

/** What is typed, picked or ticked, by each control's label. */
export type Entries = Record<string, string | boolean>;

/** A fold is opened where the control is in one. */
export async function fillIn(form: Locator, entries: Entries) {
  for (const [label, value] of Object.entries(entries)) {
    const named = form.locator("label").filter({ hasText: new RegExp(`^${label.replaceAll(/[()]/g, "\\$&")}$`) });
    const control = form.locator(`[id="${await named.getAttribute("for")}"]`);
    const [fold, isList] = await control.evaluate((each) => [
      each.closest("details:not([open])")?.dataset.fold,
      each.matches("select"),
    ]);
    if (fold) await form.locator(`[data-fold=${fold}] > summary`).click();
    if (typeof value === "boolean") await control.setChecked(value);
    else if (isList) await control.selectOption({ label: value });
    else await enter(control, value);
  }
}

export async function addEffect(seat: Seat, sheet: Locator, entries: Entries) {
  await showTab(sheet, "effects");
  await button(sheet, "createEffect").click();
  await fillIn(dialog(seat), entries);
  await dialog(seat).locator("[type=submit]").click();
  await expect(seat.locator(".roc-dialog")).toHaveCount(0);
}

export const sheetOf = async (table: Table, name: string) => table.gm.openSheet(await uuidOf(table, name));

/** Gives the owner a blank item, fills in its form, and leaves that open. */
export async function newItem(table: Table, owner: string, type: string, { Name = "Thing", ...entries }: Entries) {
  const uuid = await table.gm.run(
    async ([actor, data]) => (await Item.create(data, { parent: fromUuidSync(actor) })).uuid,
    [await uuidOf(table, owner), { type, name: Name }],
  );
  const form = await table.gm.openSheet(uuid);
  await fillIn(form, entries);
  return form;
}

export const sentence = (form: Locator) => form.locator(".roc-sentence");
