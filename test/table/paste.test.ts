import { button } from "../browser/steps/page.ts";
import { uuidOf } from "../browser/steps/world.ts";
import { SAMPLES } from "../unit/rules/stat-block-samples.ts";
import { expect, test, wait } from "./support/index.ts";

const paste = (seat, text) =>
  seat.run(async (given) => (await game.system.api.importCreatures(given))?.map(({ id }) => id), text);
const count = (gm) => gm.run(() => game.actors.size);
const lastNotice = async (seat) => (await seat.notices()).at(-1).text;

/** Presses the sheet's button, and gives what reached the clipboard. */
async function copied(gm, uuid) {
  await gm.run(() => {
    globalThis.copied = undefined;
    game.clipboard.copyPlainText = async (text) => void (globalThis.copied = text);
  });
  await button(await gm.openSheet(uuid), "copyText").click();
  await expect.poll(() => gm.run(() => globalThis.copied)).toBeTruthy();
  await gm.run(async (wanted) => void (await (await fromUuid(wanted)).sheet.close()), uuid);
  return gm.run(() => globalThis.copied);
}

/** All that is stored, but for ids, its history and its place in the world. A rank of 0 is as good as none. */
const storedAt = (gm, uuid) =>
  gm.run(async (wanted) => {
    const OWN = [
      "_id",
      "_stats",
      "folder",
      "ownership",
      "starter",
      "history",
      "gift",
      "start",
      "ended",
      "expiry",
      "startTime",
    ];
    const { sort, ...data } = (await fromUuid(wanted)).toObject();
    const isEmpty = (value) =>
      value && typeof value === "object" && JSON.stringify(value).match(/^\{("[\w-]+":\{\})?\}$/);
    const SECONDS = { minutes: 60, hours: 3600 };
    const kept = (key, value) => {
      if (SECONDS[value?.units] && key === "duration")
        return { ...value, units: "seconds", value: value.value * SECONDS[value.units] };
      return OWN.includes(key) || (key === "rank" && !value) ? undefined : value;
    };
    // The server spells a quotation mark in rich text its own way.
    const text = JSON.stringify(data, kept).replaceAll("&#39;", "'").replaceAll("&quot;", '\\"');
    return JSON.parse(text, (_key, value) => (isEmpty(value) ? undefined : value));
  }, uuid);

async function expectToComeBack(gm, uuid) {
  const [id] = await paste(gm, await copied(gm, uuid));
  expect(await storedAt(gm, `Actor.${id}`)).toEqual(await storedAt(gm, uuid));
}

test("every format gives a creature that can use each of its moves", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const ids = await paste(gm, Object.values(SAMPLES).join("\n\n"));
  expect(ids).toHaveLength(Object.keys(SAMPLES).length);
  const made = await gm.run(async (all) => {
    const hero = game.actors.getName("Brannoc");
    const results = [];
    for (const actor of all.map((id) => game.actors.get(id))) {
      const moves = actor.items.filter(({ name }) => name !== "Regeneration");
      const cards = [];
      for (const item of moves) cards.push(await item.use({ targets: [hero] }));
      results.push([actor.name, actor.prototypeToken.width, moves.length, cards.filter(Boolean).length]);
    }
    return results;
  }, ids);
  expect(made).toEqual([
    ["Bog Hound", 1, 4, 4],
    ["Gutter Baron", 1, 2, 2],
    ["Crypt Creeper", 1, 3, 3],
    ["Mud Goblin", 1, 1, 1],
    ["Thorn Ape", 1, 2, 2],
    ["Cinder Wyrm", 2, 4, 4],
    ["Lantern Eel", 1, 2, 2],
  ]);
});

test("a pasted hit leaves each of its conditions", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  const [eel] = await paste(gm, SAMPLES.fifth2024);
  await gm.dice([5, 5, 5, 1, 1]);
  const hero = await uuidOf(table, "Brannoc");
  await gm.run(
    async ([id, uuid]) => {
      const coil = game.actors.get(id).items.getName("Coil");
      await coil.use({ targets: [fromUuidSync(uuid)] });
    },
    [eel, hero],
  );
  await button(gm.lastCard(), "apply").click();
  await expect
    .poll(() => gm.run((uuid) => [...fromUuidSync(uuid).statuses].toSorted(), hero))
    .toEqual(["grabbed", "poisoned"]);
});

test("regeneration counts until its creature is Burning, or else Down", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const ids = await paste(gm, `${SAMPLES.oldSchool}\n${SAMPLES.fifth2014}`);
  const heals = () =>
    gm.run(
      (all) => all.map((id) => game.actors.get(id).appliedEffects.some(({ name }) => name === "Regeneration")),
      ids,
    );
  expect(await heals()).toEqual([true, true]);
  await gm.run(async ([creeper, wyrm]) => {
    await game.actors.get(creeper).toggleStatusEffect("burning");
    await game.actors.get(wyrm).update({ "system.health.value": 0 });
  }, ids);
  await expect.poll(heals).toEqual([false, false]);
});

test("a player, prose, too much and a value that no field holds are refused, and make nobody", async ({ open }) => {
  const { gm, player1 } = await open({ players: 1 });
  const before = await count(gm);
  const cases = [
    [player1, SAMPLES.cairn, /GM/],
    [gm, "It was a dark and stormy night.", /looks like this: Bog Hound: 5 HP/],
    [gm, undefined, /looks like this/],
    [gm, `${SAMPLES.odd}\n`.repeat(201), /200 creatures/],
    [gm, SAMPLES.odd + "é".repeat(250_000), /500 kB/],
    [gm, `${SAMPLES.odd}\nRule of Cool creature: Bess\nrole = dragon`, /Bess.*role = dragon/],
    [gm, "Rule of Cool creature:", /Name/],
  ];
  for (const [seat, text, message] of cases) {
    expect(await paste(seat, text)).toBeUndefined();
    expect(await lastNotice(seat)).toMatch(message);
  }
  expect(await count(gm)).toBe(before);
  expect(await paste(gm, await gm.run(() => game.i18n.localize("ROC.Paste.example")))).toHaveLength(1);
});

test("if a module refuses one creature, none is made", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const before = await count(gm);
  await gm.run(() => void Hooks.on("preCreateActor", ({ name }) => name !== "Gutter Baron"));
  expect(await paste(gm, `${SAMPLES.cairn}\n${SAMPLES.odd}`)).toBeUndefined();
  expect(await count(gm)).toBe(before);
});

test("five are made in two clicks, at the role and level that the GM picks", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  await gm.showTab("actors");
  await gm.locator(".roc-open-paste").click();
  const window = gm.locator(".roc-paste");
  const box = window.locator("textarea");
  await box.fill("Nothing to see here.");
  await expect(window.locator(".roc-warning")).toContainText("Bog Hound: 5 HP");
  const text = Object.values(SAMPLES).slice(0, 5).join("\n");
  await box.fill(text);
  await expect(window.locator(".roc-pasted")).toHaveCount(5);
  const hound = window.locator(".roc-pasted").first();
  await expect(hound.locator("mark")).toHaveText([/^Lurks under the duckweed/]);
  await expect(hound.locator(".roc-warning").last()).toContainText("critical damage");
  await hound.locator("[name=role]").selectOption("boss");
  await hound.locator("[name=level]").selectOption("12");
  await expect(hound.locator(".roc-forecast-word")).toHaveText("Deadly");
  await box.fill(`${text}\nThey all smell.`);
  const before = await count(gm);
  await window.locator("[type=submit]").click();
  await expect.poll(() => count(gm)).toBe(before + 5);
  const system = await gm.run(() => game.actors.getName("Bog Hound").toObject().system);
  expect(system).toMatchObject({ role: "boss", level: 12 });
  await expect(window).toHaveCount(0);
});

test("typing is read once it pauses, and two clicks on Create at once make the text as it stands", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  await gm.showTab("actors");
  await gm.locator(".roc-open-paste").click();
  await expect(gm.locator(".roc-paste textarea")).toBeVisible();
  const type = (name) =>
    gm.run((wanted) => {
      const box = document.querySelector(".roc-paste textarea");
      box.value = `${wanted}: 4 HP, 8 STR, 12 DEX, 8 WIL, spear (d6)`;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }, name);
  const shown = () => gm.run(() => document.querySelectorAll(".roc-pasted").length);
  for (const name of ["I", "Im", "Imp"]) {
    await type(name);
    await wait(100);
    expect(await shown()).toBe(0);
  }
  await expect(gm.locator(".roc-pasted h3")).toContainText("Imp");
  const before = await count(gm);
  await type("Impling");
  await gm.run(() => [1, 2].forEach(() => document.querySelector(".roc-paste [type=submit]").click()));
  await expect(gm.locator(".roc-paste")).toHaveCount(0);
  expect([await count(gm), await gm.run(() => Boolean(game.actors.getName("Impling")))]).toEqual([before + 1, true]);
});

test("pasted markup, rolls and links stay text, in the preview and on the sheet", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  await gm.run(() => game.system.api.openGmScreen());
  await button(gm.locator(".roc-gm-screen"), "pasteCreatures").click();
  const planted = '<b class="planted">Boo</b> [[1d6]] [[/check str]] @UUID[Actor.x]{y} &lt;i&gt;';
  const window = gm.locator(".roc-paste");
  const own = `Rule of Cool creature: ${JSON.stringify(planted)}\nnonsense = ${JSON.stringify(planted)}`;
  await window.locator("textarea").fill(`${SAMPLES.odd}\n${planted}\n${own}`);
  await expect(window.locator(".roc-pasted h3").last()).toContainText(planted);
  await expect(window.locator(".planted")).toHaveCount(0);
  await window.locator("[type=submit]").click();
  await expect(window).toHaveCount(0);
  const sheet = await gm.openSheet(await gm.run(() => game.actors.getName("Gutter Baron").uuid));
  const notes = sheet.locator(".tab.active .roc-prose");
  await expect(notes).toContainText('<b class="planted">Boo</b>');
  await expect(notes).toContainText("&lt;i&gt;");
  await expect(notes.locator("b, a, button")).toHaveCount(0);
});

test("a creature comes back the same from its own text, with the GM's edits", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const [id] = await paste(gm, SAMPLES.fifth2024);
  await gm.run(async (wanted) => {
    const actor = game.actors.get(wanted);
    await actor.update({
      name: 'Old "Sparky": the 2nd',
      img: "icons/svg/skull.svg",
      prototypeToken: { width: 3, disposition: 0, sight: { enabled: true } },
      system: { role: "", money: 12, secrets: "One\nTwo", skills: { lore: { rank: 2 } }, bonuses: { saves: -1 } },
    });
    await actor.update({ "system.health.max": 40, "system.health.value": null });
    await actor.items.getName("Coil").update({ sort: 5, system: { damage: "2d6 + @level", quantity: 2 } });
    const zombie = (await game.packs.get("rule-of-cool.creatures").getDocuments()).find(
      ({ name }) => name === "Zombie",
    );
    const [effect] = zombie.items.getName("Shambling").toObject().effects;
    await actor.createEmbeddedDocuments("ActiveEffect", [{ ...effect, disabled: true }]);
    await actor.createEmbeddedDocuments("Item", [{ name: "Scales", type: "armor", system: { bonus: 2, worn: false } }]);
  }, id);
  await expectToComeBack(gm, `Actor.${id}`);
});

test("a copy is unhurt, and in capitals it still has its tricks", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const [id] = await paste(gm, SAMPLES.fifth2014);
  await gm.run(async (wanted) => {
    await game.actors.get(wanted).update({ "system.health.value": 3 });
    await game.actors.get(wanted).toggleStatusEffect("prone");
  }, id);
  const [copy] = await paste(gm, (await copied(gm, `Actor.${id}`)).toUpperCase());
  const made = await gm.run((wanted) => {
    const { name, system, items, appliedEffects } = game.actors.get(wanted);
    const [{ value, max }, { conditionUntil }] = [system.health, items.getName("Tail Lash").system];
    return {
      name,
      wounds: max - value,
      weakTo: system.weakTo,
      conditionUntil,
      effects: appliedEffects.map((each) => each.name),
    };
  }, copy);
  expect(made).toEqual({
    name: "Cinder Wyrm",
    wounds: 0,
    weakTo: ["frost"],
    conditionUntil: "nextTurn",
    effects: ["Regeneration"],
  });
});

test("every creature of the compendia comes back the same", { tags: "full" }, async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const uuids = await gm.run(async () => {
    const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
    const actors = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    return actors.filter(({ type }) => type === "creature").map(({ uuid }) => uuid);
  });
  expect(uuids.length).toBeGreaterThan(30);
  for (const uuid of uuids) await expectToComeBack(gm, uuid);
});
