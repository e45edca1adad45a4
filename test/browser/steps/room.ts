// Writing a room: its tokens, its cues and its links.
import type { Locator } from "@playwright/test";
import { button, dialog, submit } from "./page.ts";
import { expect, type Seat, type Table } from "../support/index.ts";

export const tool = (seat: Seat, name: string) => seat.locator(`#scene-controls [data-tool=${name}]`);

/** Selects these tokens and no others. */
export const choose = (seat: Seat, ...names: string[]) =>
  seat.run((wanted) => {
    for (const token of canvas.tokens.controlled) token.release();
    for (const token of canvas.tokens.placeables)
      if (wanted.includes(token.name)) token.control({ releaseOthers: false });
  }, names);

/** Saves a cue from the scene controls, and gives its links. */
export async function saveCue(table: Table, name: string, ...selected: string[]) {
  const { gm } = table;
  await choose(gm, ...selected);
  await tool(gm, "rocSaveCue").click();
  await expect(dialog(gm)).toContainText("Who comes on");
  await submit(gm, { name, ...(!selected.length && { cast: "nobody" }) });
  const links = await gm.locator(".roc-dialog [name=link]").inputValue();
  await gm.run(async () => {
    for (const app of foundry.applications.instances.values())
      if (app.element.matches(".roc-dialog")) await app.close();
  });
  await table.settled();
  return links;
}

export async function openMenu(editor: Locator, entry: string) {
  await editor.locator("button.roc-links").click();
  await button(editor, `roc-${entry}`).click();
}

/** Each token of the active scene, where it stands, and whether it is hidden. */
export async function stageOf(table: Table) {
  await table.settled();
  return table.gm.run(() =>
    game.scenes.active.tokens
      .map(({ name, hidden, _source: { x, y } }) => `${name} ${x},${y}${hidden ? " hidden" : ""}`)
      .toSorted(),
  );
}
