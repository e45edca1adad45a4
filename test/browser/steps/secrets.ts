// Plants secrets in the world, and searches all that a seat shows for them.
import { button, closeWindows, edit } from "./page.ts";
import { configure } from "./world.ts";
import { expect, type Seat, settled, type Table } from "../support/index.ts";

/** The names of the planted tokens. */
export const BEGGAR = "Old Beggar";
export const LURKER = "Lurker";

export const SECRET_DL = 77;
export const SECRET_WEAPON = "Moon Sickle";
export const SECRET_WORDS = "I pocket the ruby";

/** The beggar's health stays in the 700s for as long as a test is likely to hit him. */
export const SECRETS = {
  "a true name": /Vampire/,
  "a hidden token": new RegExp(LURKER),
  "a hidden token's weapon": new RegExp(SECRET_WEAPON),
  "a DL": new RegExp(`\\b${SECRET_DL}\\b`),
  "a creature's health": /\b7\d\d\b/,
  "a creature's effect": /Blood Frenzy/,
  "a creature's lists": /moonlight/,
  "a creature's secret": /sleeps in the well/,
  "private words": new RegExp(SECRET_WORDS),
};

/**
 * Hides DLs, and puts two creatures on the scene: a vampire whose linked token is an old beggar, and a hidden lurker.
 * Whoever plays on uses `SECRET_DL` as a DL, and `SECRET_WORDS` in private.
 */
export async function plantSecrets(table: Table) {
  await table.gm.run(
    async ([beggar, lurker, weapon]) => {
      const system = { health: { max: 799 }, secrets: "He sleeps in the well", weakTo: ["moonlight"] };
      const effects = [{ name: "Blood Frenzy" }];
      for (const [name, token] of [
        ["The Vampire", { name: beggar, actorLink: true }],
        [lurker, { name: lurker, hidden: true }],
      ]) {
        const items = [{ name: name === lurker ? weapon : "Claws", type: "weapon" }];
        const actor = await Actor.create({ name, type: "creature", system, items, effects });
        const change = { key: "system.bonuses.tests", value: "1" };
        await actor.effects.contents[0].update(
          game.release.generation < 14
            ? { changes: [{ ...change, mode: 2 }] }
            : { system: { changes: [{ ...change, type: "add" }] } },
        );
        await game.scenes.active.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(token)).toObject()]);
      }
    },
    [BEGGAR, LURKER, SECRET_WEAPON],
  );
  await configure(table, { hideNumbers: true });
}

/** Every line that the seat shows or would show: folded or not, to a screen reader, in a tooltip or in an export. */
export async function shownTo(seat: Seat): Promise<string[]> {
  const shown = await seat.run(() => {
    const labels = ["aria-label", "title", "alt", "placeholder", "data-tooltip", "data-tooltip-text"];
    const page = [...document.body.querySelectorAll(":not(script, style)")].flatMap((element) => [
      ...[...element.childNodes].filter(({ nodeType }) => nodeType === 3).map(({ data }) => data),
      ...labels.map((label) => element.getAttribute(label)),
      element.matches("input, textarea") && element.value,
    ]);
    // What Foundry and modules show of a message, where they pass over our card.
    const stored = game.messages
      .filter((message) => message.isContentVisible)
      .flatMap(({ content, flavor, speaker, rolls }) => [
        content,
        flavor,
        speaker.alias,
        ...rolls.map(({ formula, total }) => `${formula} = ${total}`),
      ]);
    const exported = game.messages.contents.flatMap((message) => message.export().split("\n"));
    return [...page, ...stored, ...exported].filter((text) => text && text.trim());
  });
  return [...shown, ...(await seat.notices()).map(({ text }) => text)];
}

/** The secrets that the seat gives away, each with the first line that does. */
export async function secretsAt(seat: Seat, secrets: Record<string, RegExp> = SECRETS) {
  const lines = await shownTo(seat);
  const found = Object.entries(secrets).map(([name, secret]) => [name, lines.find((line) => secret.test(line))]);
  return Object.fromEntries(found.filter(([, line]) => line));
}

/** Opens each sheet and journal that the seat may, in play and in editing, and each effect's form, and searches them. */
export async function secretsInWindows(seat: Seat, secrets: Record<string, RegExp> = SECRETS) {
  const uuids = await seat.run(() => {
    const actors = [...game.actors, ...game.scenes.active.tokens.map(({ actor }) => actor)];
    const all = [...actors, ...actors.flatMap(({ items }) => items.contents), ...game.items, ...game.journal];
    return [...new Set(all.filter((each) => each.testUserPermission(game.user, "LIMITED")).map(({ uuid }) => uuid))];
  });
  for (const uuid of uuids) await seat.openSheet(uuid);
  const inPlay = await secretsAt(seat, secrets);
  for (const sheet of await seat.windows().all()) if (await button(sheet, "toggleEditing").count()) await edit(sheet);
  for (const effect of await seat.locator("[data-action=editEffect]:enabled").all())
    await effect.dispatchEvent("click");
  await settled(seat.page);
  const found = { ...inPlay, ...(await secretsAt(seat, secrets)) };
  await closeWindows(seat);
  return found;
}

export async function expectNoSecrets(table: Table, seat: Seat, after: string, secrets = SECRETS) {
  await table.settled();
  expect(await secretsAt(seat, secrets), `what ${seat.name} is shown after ${after}`).toEqual({});
}
