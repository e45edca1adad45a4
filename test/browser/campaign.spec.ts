import { readFileSync } from "node:fs";
import { importExample, setCampaign } from "./steps/campaign.ts";
import { overflows } from "./steps/overflow.ts";
import { button, dialog, expectNotice, submit } from "./steps/page.ts";
import { settingOf } from "./steps/world.ts";
import { expect, test, violations } from "./support/index.ts";

test("an exported campaign imports as it was, and a file that is not one changes nothing", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, page } = table;
  const editor = await importExample(table);
  const example = await settingOf(gm, "campaign");
  expect(await violations(page, { seat: "gm", selector: ".roc-campaign" })).toEqual([]);
  expect(await overflows(editor)).toEqual([]);
  const [download] = await Promise.all([page.waitForEvent("download"), button(editor, "exportFile").click()]);
  const exported = readFileSync(await download.path(), "utf8");
  await setCampaign(table, {});

  const choose = async (text: string) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(editor, "chooseFile").click()]);
    await chooser.setFiles({ name: "ours.json", mimeType: "application/json", buffer: Buffer.from(text) });
  };
  await choose(exported.slice(0, 50));
  await expectNotice(gm, "ours.json is not a campaign file");
  await choose(" ".repeat(1_000_001));
  await expectNotice(gm, "larger than 1 MB");
  await choose(`\uFEFF${exported.replaceAll("\n", "\r\n")}`);
  await expect(dialog(gm)).toContainText("KNW = Tech");
  expect((await settingOf(gm, "campaign")).skills).toEqual([]);
  await submit(gm);
  await expect.poll(() => settingOf(table.player1, "campaign")).toEqual(example);
});

test("a character and a creature each print on one page of A4 or Letter, and a heavy pack runs on", async ({
  open,
}) => {
  const table = await open({ players: 1, theme: "dark" });
  const { gm, page } = table;
  await setCampaign(table, { tracks: [{ name: "<b>Heat</b>", max: 6 }] });
  const uuids = await gm.run(async () => {
    const documents = (pack) => game.packs.get(`rule-of-cool.${pack}`).getDocuments();
    const mage = (await documents("characters")).find(({ name }) => name === "Ysolde Vane").toObject();
    const pack = (await documents("equipment")).slice(0, 20).map((item) => ({ ...item.toObject(), _id: null }));
    const laden = { ...mage, name: "Laden Mage", items: [...mage.items, ...pack] };
    const dragon = (await documents("creatures")).find(({ name }) => name === "Young Dragon").toObject();
    return (await Actor.createDocuments([mage, dragon, laden])).map(({ uuid }) => uuid);
  });
  const paper = await page.context().newPage();
  await paper.goto(new URL("vtt/systems/rule-of-cool/system.json", page.url()).href);
  const pages = { "Ysolde Vane": 1, "Young Dragon": 1, "Laden Mage": 2 };
  for (const [index, name] of Object.keys(pages).entries()) {
    await button(await gm.openSheet(uuids[index]), "print").click();
    const body = gm.locator("#roc-paper-frame").contentFrame().locator("body");
    await expect(body).toContainText(name);
    await expect(body).toContainText("<b>Heat</b>");
    await expect(body).toContainText(/DEX save, DL \d/);
    const html = await body.evaluate(
      () => `<!doctype html><base href="${document.baseURI}">${document.documentElement.outerHTML}`,
    );
    await paper.setContent(html);
    for (const format of ["A4", "Letter"]) {
      const pdf = await paper.pdf({ format });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${name} on ${format}`).toHaveLength(pages[name]);
    }
  }
});
