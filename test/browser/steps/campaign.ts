// A campaign, by script and through its editor.
import type { Seat, Table } from "../support/index.ts";
import { button, submit } from "./page.ts";

export async function setCampaign(table: Table, campaign: unknown) {
  await table.gm.run((data) => game.system.api.setCampaign(data), campaign);
  await table.settled();
}

export async function openEditor(gm: Seat) {
  await gm.run(async () => {
    await new (game.settings.menus.get("rule-of-cool.campaignEditor").type)().render({ force: true });
  });
  return gm.locator(".roc-campaign");
}

export async function importExample(table: Table) {
  const editor = await openEditor(table.gm);
  await button(editor, "example").click();
  await submit(table.gm);
  await table.settled();
  return editor;
}
