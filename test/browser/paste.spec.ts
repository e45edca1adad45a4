import { SAMPLES } from "../unit/rules/stat-block-samples.ts";
import { button } from "./steps/page.ts";
import { expect, test } from "./support/index.ts";

test("a creature goes from its sheet to the clipboard, and is pasted back with no click in the box", async ({
  open,
}) => {
  const { gm } = await open({ players: 1 });
  const uuid = await gm.run(async (text) => (await game.system.api.importCreatures(text))[0].uuid, SAMPLES.fifth2014);
  await button(await gm.openSheet(uuid), "copyText").click();
  await expect.poll(async () => (await gm.notices()).at(-1)?.text).toMatch(/clipboard/);
  await gm.showTab("actors");
  await gm.locator(".roc-open-paste").click();
  const window = gm.locator(".roc-paste");
  await expect(window.locator("textarea")).toBeFocused();
  await window.locator("textarea").press("ControlOrMeta+V");
  await expect(window.locator(".roc-pasted")).toContainText(/Cinder Wyrm.*Ash Breath/s);
  await window.locator("[type=submit]").click();
  await expect.poll(() => gm.run(() => game.actors.filter(({ name }) => name === "Cinder Wyrm").length)).toBe(2);
});
