import { character } from "../browser/steps/builder.ts";
import { refuse } from "../browser/steps/history.ts";
import { choose, giveClass, levelUpParty } from "../browser/steps/levels.ts";
import { agree, button, edit, expectNotice, panel } from "../browser/steps/page.ts";
import { configure, give, uuidOf } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const levels = ({ gm }) => gm.run(() => game.users.players.map((user) => user.character.system.level));
const takeBack = async (table) => {
  await table.gm.run(() => game.actors.getName("Brannoc").takeLevelBack());
  await table.settled();
};

async function fighter(open, players = 1) {
  const table = await open({ players });
  await giveClass(table, table.player1, "Fighter");
  return table;
}

test("the party rises with one click and one card, and each player finds their own choices", async ({ open }) => {
  const table = await fighter(open, 2);
  const { gm, player1, player2 } = table;
  await gm.run(() => game.system.api.openGmScreen());
  await gm.getByRole("button", { name: "Level up the party" }).dblclick();
  await table.settled();
  expect(await levels(table)).toEqual([2, 2]);
  await expect(player2.cards()).toHaveCount(1);
  await expect(player2.lastCard()).toContainText(/Brannoc reaches level 2.*Dig In and Pick on Me/);
  await expect(button(panel(player1), "chooseItem")).toHaveCount(2);
  await expect(panel(player2)).not.toContainText("Dig In");
  await expect(panel(gm)).toHaveCount(0);

  await table.drop(gm);
  await choose(table, player1, "Dig In");
  await choose(table, player1, "Charm");
  await expect(panel(player1)).toHaveCount(0);
  expect(await character(player1)).toMatchObject({ granted: expect.arrayContaining(["Dig In"]), placed: { charm: 1 } });
});

test("a level is taken back with the rank, score and items that it brought, and offers them again", async ({
  open,
}) => {
  const table = await fighter(open);
  const { player1 } = table;
  const first = await character(player1);
  await levelUpParty(table);
  for (const label of ["Pick on Me", "Charm"]) await choose(table, player1, label);
  const second = await character(player1);
  await levelUpParty(table);
  await choose(table, player1, "STR");
  expect(await character(player1)).toMatchObject({
    str: first.str + 1,
    granted: [...second.granted, "Old Scars"].toSorted(),
  });

  const sheet = await edit(await table.gm.openSheet(await uuidOf(table, "Brannoc")));
  await button(sheet, "takeLevelBack").click();
  await agree(table.gm);
  await table.settled();
  expect(await character(player1)).toEqual(second);
  await takeBack(table);
  expect(await character(player1)).toEqual(first);
  await takeBack(table);
  await expectNotice(table.gm, "Level 1 cannot be taken back");

  await levelUpParty(table);
  await expect(button(panel(player1), "chooseItem")).toHaveCount(2);
  await takeBack(table);
  expect(await character(player1)).toEqual(first);
});

test("an existing character is offered what they have missed, once, and only with the option on", async ({ open }) => {
  const table = await fighter(open);
  const { gm, player1 } = table;
  await configure(table, { advancement: false });
  const named = (name, data) =>
    player1.run(
      async ([wanted, changes]) => {
        const item = game.user.character.items.getName(wanted);
        await (changes ? item.update(changes) : item.delete());
      },
      [name, data],
    );
  await named("Fighter", { "system.byLevel": [] });
  await levelUpParty(table, 2);
  await expect(panel(player1)).toHaveCount(0);
  expect((await character(player1)).granted).not.toContain("Old Scars");

  await configure(table, { advancement: true });
  await choose(table, player1, "Take Old Scars");
  await named("Old Scars");
  await table.settled();
  await expect(panel(player1)).toContainText(/level 2: choose one.*Level 3: raise one score/s);
  await expect(panel(player1)).not.toContainText("Old Scars");

  const sheet = await gm.openSheet(await uuidOf(table, "Brannoc"));
  await sheet.getByRole("button", { name: /^Dig In You/ }).click();
  await expect(panel(player1)).not.toContainText("choose one");
});

test("if one character's level is refused, nobody rises", async ({ open }) => {
  const table = await open({ players: 2 });
  await table.gm.run(() => void Hooks.on("preUpdateActor", (actor) => actor !== game.users.players[1].character));
  await levelUpParty(table);
  expect(await levels(table)).toEqual([1, 1]);
  await expect(table.gm.cards()).toHaveCount(0);
});

test("a level that cannot be taken back keeps its items", async ({ open }) => {
  const table = await open({ players: 1 });
  await giveClass(table, table.player1, "Fighter");
  await levelUpParty(table);
  await choose(table, table.player1, "Dig In");
  const before = await character(table.player1);
  await refuse(table, "preUpdateActor");
  await asGm(table, () => game.actors.getName("Brannoc").takeLevelBack());
  await expectNotice(table.gm, "not saved");
  expect(await character(table.player1)).toEqual(before);
});

test("a level's choice shows no secret section, and no raw link or roll", async ({ open }) => {
  const table = await open({ players: 1 });
  const uuids = await asGm(table, async () =>
    (
      await Item.createDocuments([
        {
          type: "ability",
          name: "Pact",
          ownership: { default: 2 },
          system: { description: '<section class="secret"><p>It costs your soul</p></section><p>A bargain.</p>' },
        },
        {
          type: "ability",
          name: "Leap",
          ownership: { default: 2 },
          system: { description: "<p>Make a [[/test dex 3]] to jump [[@level + 2]] paces.</p>" },
        },
      ])
    ).map(({ uuid }) => uuid),
  );
  await give(table.player1, {
    name: "Witch",
    type: "origin",
    system: { kind: "class", byLevel: uuids.map((uuid) => ({ uuid, level: 2, isChoice: true })) },
  });
  await levelUpParty(table);
  await expect(panel(table.player1)).toContainText("Pact");
  const text = await panel(table.player1).textContent();
  expect(text.match(/your soul|\[\[.*?\]\]/g)).toBeNull();
});
