// An effect lights its bearer's tokens, and the token's own light comes back however it ends.
import { press } from "../browser/steps/history.ts";
import { button, edit, showTab, submit } from "../browser/steps/page.ts";
import { use } from "../browser/steps/play.ts";
import { configure, uuidOf } from "../browser/steps/world.ts";
import { drawn, editToken, layMap } from "./support/canvas.ts";
import { asGm, GOBLIN, HERO, passTime } from "./support/fights.ts";
import { expect, test, type Seat, type Table } from "./support/index.ts";

async function dark(open) {
  const table = await open({ players: 1 });
  await layMap(table, { [HERO]: [2, 2], [GOBLIN]: [3, 2] });
  return table;
}

/** The radii that the seat draws, in paces from each token's edge. */
const lights = async (seat: Seat) => (await drawn(seat, ".dim", "r")).map((radius) => (Number(radius) - 50) / 100);

const lighting = (light: unknown) => ({ name: "Lit", flags: { "rule-of-cool": { light } } });

const shine = async (table: Table, name: string, light: unknown) =>
  asGm(table, async ([uuid, data]) => (await ActiveEffect.create(data, { parent: fromUuidSync(uuid) })).uuid, [
    await uuidOf(table, name),
    lighting(light),
  ]);

const remove = (table: Table, uuid: string) =>
  asGm(table, async (wanted) => void (await fromUuidSync(wanted).delete()), uuid);

const fetchItem = (table: Table, id: string) =>
  asGm(
    table,
    async (wanted) => {
      const item = await fromUuid(`Compendium.rule-of-cool.${wanted.replace(".", ".Item.")}`);
      return (await Item.create(item.toObject(), { parent: game.actors.getName("Brannoc") })).uuid;
    },
    id,
  );

async function light(table: Table, name: string) {
  const id = await use(table.player1, name);
  await press(table, id, "apply");
  return id;
}

test("a torch burns for an hour, and nothing is written to the token", async ({ open }) => {
  const table = await dark(open);
  await editToken(table, HERO, { light: { dim: 5, angle: 60 } });
  await fetchItem(table, "equipment.Torch00000000000");
  const stored = () => table.gm.run(() => game.scenes.active.toObject());
  const before = await stored();
  await light(table, "Torch");
  for (const seat of table.seats) expect(await lights(seat)).toEqual([4]);
  expect(await table.gm.run(() => game.scenes.active.tokens.getName("Brannoc").light)).toMatchObject({
    dim: 20,
    bright: 10,
    angle: 360,
  });
  expect(await stored()).toEqual(before);
  await table.reload(table.player1);
  expect(await lights(table.player1)).toEqual([4]);
  await passTime(table, 3600);
  for (const seat of table.seats) expect(await lights(seat)).toEqual([1]);
});

test("without measuring, an effect gives no light", async ({ open }) => {
  const table = await dark(open);
  await shine(table, HERO, 2);
  for (const measuring of [false, true]) {
    await configure(table, { measuring });
    expect(await lights(table.player1)).toEqual(measuring ? [2] : []);
  }
});

test("of two lights the wider counts, the token's own among them, and Undo puts one out", async ({ open }) => {
  const table = await dark(open);
  await fetchItem(table, "spells.ReadingLight0000");
  const candle = await shine(table, HERO, 2);
  const spell = await light(table, "Reading Light");
  expect(await lights(table.player1)).toEqual([5]);
  await press(table, spell, "undo");
  expect(await lights(table.player1)).toEqual([2]);
  await editToken(table, HERO, { light: { dim: 15 } });
  expect(await lights(table.player1)).toEqual([3]);
  await editToken(table, HERO, { light: { dim: 0 } });
  expect(await lights(table.player1)).toEqual([2]);
  await remove(table, candle);
  expect(await lights(table.player1)).toEqual([]);
});

test("a lantern lights whoever carries it, and is shuttered with no GM", async ({ open }) => {
  const table = await dark(open);
  const lantern = await fetchItem(table, "equipment.Lantern000000000");
  expect(await drawn(table.player1, ".dim", "cx")).toEqual(["250"]);
  await asGm(table, async ([item, to]) => void (await fromUuidSync(item).giveTo(fromUuidSync(to))), [
    lantern,
    await uuidOf(table, GOBLIN),
  ]);
  expect(await drawn(table.player1, ".dim", "cx")).toEqual(["350"]);

  await editToken(table, GOBLIN, { hidden: true });
  await fetchItem(table, "equipment.Lantern000000000");
  await table.drop(table.gm);
  for (const [disabled, left] of [
    [true, []],
    [false, [6]],
  ]) {
    await table.player1.run(
      async (off) =>
        void (await game.user.character.items.getName("Lantern").effects.contents[0].update({ disabled: off })),
      disabled,
    );
    expect(await lights(table.player1)).toEqual(left);
  }
});

test("an unlinked token has its own light, and its base actor's lights them all", async ({ open }) => {
  const table = await dark(open);
  const own = await shine(table, GOBLIN, 3);
  expect(await lights(table.player1)).toEqual([3]);
  const shared = await asGm(
    table,
    async (data) => (await ActiveEffect.create(data, { parent: game.actors.getName("Goblin") })).uuid,
    lighting(1),
  );
  expect(await lights(table.player1)).toEqual([3, 1, 1, 1, 1, 1]);
  await remove(table, shared);
  await remove(table, own);
  expect(await lights(table.player1)).toEqual([]);
});

test("a token that is placed later is lit, on this scene or the next, until the light ends", async ({ open }) => {
  const table = await dark(open);
  const effect = await shine(table, HERO, 3);
  const place = (activates: boolean) =>
    asGm(
      table,
      async (isNew) => {
        const token = (await game.actors.getName("Brannoc").getTokenDocument()).toObject();
        const { _id, walls, ...map } = game.scenes.active.toObject();
        if (isNew) await (await Scene.create({ ...map, active: false, tokens: [token] })).activate();
        else await game.scenes.active.createEmbeddedDocuments("Token", [token]);
      },
      activates,
    );
  await place(false);
  expect(await lights(table.player1)).toEqual([3, 3]);
  await place(true);
  expect(await lights(table.player1)).toEqual([3]);
  await remove(table, effect);
  expect(await lights(table.player1)).toEqual([]);
  await asGm(table, async () => void (await game.scenes.getName("Map").activate()));
  expect(await lights(table.player1)).toEqual([]);
});

test("a macro's junk gives no light, and no light is wider than 100 paces", async ({ open }) => {
  const table = await dark(open);
  for (const junk of ["bright", -3, {}]) await shine(table, HERO, junk);
  expect(await lights(table.gm)).toEqual([]);
  await shine(table, HERO, 1e9);
  expect(await lights(table.gm)).toEqual([100]);
});

test("the effect's form takes a light, and its row tells it", async ({ open }) => {
  const { player1 } = await dark(open);
  const sheet = await edit(await player1.openSheet());
  await showTab(sheet, "effects");
  await button(sheet, "createEffect").click();
  await player1.getByText("More options").click();
  await submit(player1, { light: "101" });
  await expect(player1.locator(".roc-dialog")).toContainText(/Light, in paces.*100/);
  await submit(player1, { light: " +3 " });
  await expect(sheet).toContainText("light for 3 paces");
  expect(await lights(player1)).toEqual([3]);
});
