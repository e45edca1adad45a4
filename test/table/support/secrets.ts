// What the GM does, and hides, in the tests of secrets.
import { LURKER, SECRET_DL, SECRET_WORDS } from "../../browser/steps/secrets.ts";
import { uuidOf } from "../../browser/steps/world.ts";
import { asGm } from "./fights.ts";

/** The GM calls a method of the actor behind a token. `targets` and `opponent` are tokens' names too. */
export async function act(table, name, method, options = {}) {
  const id = await table.gm.run(
    async ([own, call, { targets = [], opponent, ...given }]) => {
      const actorOf = (wanted) => game.scenes.active.tokens.find((token) => token.name === wanted)?.actor;
      return (await actorOf(own)[call]({ ...given, targets: targets.map(actorOf), opponent: actorOf(opponent) }))?.id;
    },
    [name, method, options],
  );
  await table.settled();
  return id;
}

export const LINK = `[[/check mind lore ${SECRET_DL}]]{Read the runes}`;
export const RICH_TEXT = `<p>${LINK}</p><section class="secret"><p>${SECRET_WORDS}</p></section>`;

/** Gives Isaude a curse and a charm, and shows the table a trap and a task. Each has the secret DL. */
export const plantDifficulties = (table) =>
  asGm(
    table,
    async ([difficulty, description]) => {
      const [parent, save] = [game.actors.getName("Isaude"), { attribute: "str", difficulty }];
      const flags = { "rule-of-cool": { eachTurn: { damage: "", heals: false, save } } };
      await ActiveEffect.create({ name: "Curse", flags }, { parent });
      await Item.create({ type: "gear", name: "Charm", system: { roll: "test", difficulty, save } }, { parent });
      const [ownership, system] = [{ default: 2 }, { concealment: difficulty, complexity: difficulty, save }];
      await Actor.create({ type: "trap", name: "Snare", ownership, system: { ...system, notes: description } });
      await (await Item.create({ type: "task", name: "Raft", system: { difficulty, description } })).showInChat();
    },
    [SECRET_DL, RICH_TEXT],
  );

/** Edits the chronicle's last page, as the GM. */
export const addToPage = (table, text) =>
  asGm(
    table,
    async (more) => {
      const page = game.journal.getName("Chronicle").pages.contents.at(-1);
      await page.update({ "text.content": more + page.text.content });
    },
    text,
  );

export async function lurkerAttacks(table, target) {
  await table.gm.dice([6, 6, 6]);
  const id = await table.gm.run(
    async ([from, at]) => (await fromUuidSync(from).items.contents[0].use({ targets: [fromUuidSync(at)] })).id,
    [await uuidOf(table, LURKER), await uuidOf(table, target)],
  );
  await table.settled();
  return id;
}
