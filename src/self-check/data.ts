// What the system takes for granted about Foundry's documents, settings and socket.
import { asCreateData } from "../casts.ts";
import { applyVisibility, chosenVisibility, deletions, replacement, VISIBILITIES } from "../compat.ts";
import { FORMAT, iconPath, SYSTEM_ID } from "../constants.ts";
import { HISTORY_PATH, ownerKeyOf, storedHistoryOf } from "../data/history/history.ts";
import { among, characterAt, idsOf, isCharacter, type Character } from "../data/world.ts";
import { saveChanges } from "../play/core/writes.ts";
import { post } from "../play/roll/post.ts";
import { enrich } from "../rich-text.ts";
import { settingsStore } from "../settings.ts";
import { pause } from "../waits.ts";
import { becomes, POLL, present, same, type Bench, type Check } from "./bench.ts";

async function optionsHeardBy(actor: Character): Promise<unknown> {
  const heard: unknown[] = [];
  const hook = Hooks.on("updateActor", (updated, changed, options, user) => {
    const [moment, path] = [foundry.utils.getProperty(changed, "system.moment"), "ruleOfCool.recorded"];
    if (updated.uuid === actor.uuid) heard.push([moment, foundry.utils.getProperty(options, path), user]);
  });
  await actor
    .update({ system: { moment: actor.system.moment + 1 } }, { ruleOfCool: { recorded: true } })
    .finally(() => Hooks.off("updateActor", hook));
  return heard;
}

/** An origin's grants follow it only if options set before its creation and deletion come back afterwards. */
async function grantsFollow(bench: Bench, actor: Character): Promise<void> {
  const gear = await bench.item("gear");
  const origin = await bench.give(actor, "origin", { system: { grants: [gear.uuid] } });
  await becomes("_onCreate, items.size", () => actor.items.size, 2);
  await origin.delete();
  await becomes("deleteItem, items.size", () => actor.items.size, 0);
}

export const DATA_CHECKS = {
  async newActors(bench) {
    const [hero, creature] = [await bench.character(), await bench.character("creature")];
    same("img", [hero.img, hero.prototypeToken.texture.src], [iconPath("character"), iconPath("character")]);
    same("actorLink", [hero.prototypeToken.actorLink, creature.prototypeToken.actorLink], [true, false]);
    same("_source.health", hero.system._source.health, { value: null, max: null });
    same("health.value", hero.system.health.value, hero.system.naturalHealth);
  },

  async updates(bench) {
    const hero = await bench.character();
    const asTyped: object = { "system.moment": "2", "system.health.max": 7 };
    await hero.update(asTyped);
    same("moment, health.max", [hero.system.moment, hero.system.health.max], [2, 7]);
    await hero.update({ system: { health: { max: null } } });
    same("_source.health.max", hero.system._source.health.max, null);
    const [first, second] = [`Item.${foundry.utils.randomID()}`, `Item.${foundry.utils.randomID()}`];
    const origin = await bench.item("origin", { system: { grants: [first, second] } });
    await origin.update({ system: { grants: [second] } });
    same("grants", origin.system.grants, [second]);
    // This is how a card of an older format is replaced.
    await saveChanges(origin, replacement("system", { kind: "class" }));
    same("replacement", [origin.system.kind, origin.system.grants, origin.type], ["class", [], "origin"]);
    const spell = await bench.give(hero, "spell");
    await spell.update({ system: { stat: "" } });
    same("stat", spell.system.stat, "");
  },

  junk() {
    const stored = { name: SYSTEM_ID, type: "character", system: { format: FORMAT, moment: "much" } };
    const { system } = present("character", among([new Actor.implementation(asCreateData(stored))], isCharacter)[0]);
    same("moment, salvaged", [system.moment, system.salvaged], [0, [{ path: "moment", value: "much" }]]);
  },

  async html(bench) {
    const hero = await bench.character("character", { notes: '<p onclick="">Open</p>' });
    same("notes", hero.system.notes, "<p>Open</p>");
    const enriched = await enrich(`<section class="secret">Hidden</section><p>@UUID[${hero.uuid}]</p>`);
    same("enrichHTML", [enriched.includes("Hidden"), enriched.includes("content-link")], [false, true]);
  },

  async stamps(bench) {
    const [id, actor] = [foundry.utils.randomID(), await bench.character()];
    const note = present("note", await post("note", { title: actor.name }, actor.name, { id, actor }));
    same("keepId", note.id, id);
    same("author, speaker", [note.author?.id, note.speaker.actor], [game.user.id, actor.id]);
    same("_stats.lastModifiedBy", note._stats.lastModifiedBy, game.user.id);
    // A card's seal needs a creation time that stays, and an update's stamps without a reload.
    const created = present("_stats.createdTime", note._stats.createdTime);
    const first = note._stats.modifiedTime;
    await pause(POLL);
    await note.update({ system: { lines: [id] } });
    same("_stats.createdTime", note._stats.createdTime, created);
    same("_stats.modifiedTime", Number(note._stats.modifiedTime) > Number(first), true);
  },

  async options(bench) {
    const creature = await bench.character("creature");
    same("updateActor", await optionsHeardBy(creature), [[1, true, game.user.id]]);
    const { actor } = await bench.token(creature);
    same("Token, updateActor", await optionsHeardBy(actor), [[2, true, game.user.id]]);
    for (const each of [actor, creature]) await grantsFollow(bench, each);
  },

  async tokens(bench) {
    const creature = await bench.character("creature", { health: { value: 5 } });
    const { token, actor } = await bench.token(creature);
    const { max } = actor.system.health;
    same("fromUuidSync", characterAt(actor.uuid)?.token?.id, token.id);
    await actor.modifyTokenAttribute("health", -5, true, true);
    same("health.value", [actor.system.health.value, creature.system.health.value], [0, 5]);
    await becomes("statuses", () => [...actor.statuses], ["down"]);
    await actor.update({ system: { health: { value: null } } });
    const bar: { value?: unknown; max?: unknown } | null = token.getBarAttribute("bar1");
    same("getBarAttribute", [bar?.value, bar?.max], [max, max]);
    await becomes("statuses", () => [...actor.statuses], []);
    // Old entries fold into the base by deleting their keys, which has to reach the token's delta.
    const [keys, path] = [
      Object.keys(storedHistoryOf(actor).entries ?? {}),
      `${HISTORY_PATH}.of.${ownerKeyOf(actor)}.entries`,
    ];
    const update: object = { [path]: deletions(keys) };
    await actor.update(update, { ruleOfCool: { recorded: true } });
    const left = foundry.utils.getProperty(token._source, `delta.${path}`) ?? {};
    same("delta, deleted keys", [keys.length, Object.keys(left)], [2, []]);
  },

  visibility() {
    const gms = idsOf(game.users.filter(({ isGM }) => isGM));
    const expected = { public: [[], false], gm: [gms, false], blind: [gms, true], self: [[game.user.id], false] };
    for (const visibility of new Set([chosenVisibility(), ...VISIBILITIES])) {
      const message: ChatMessage.CreateData = {};
      applyVisibility(message, visibility);
      same(visibility, [message.whisper ?? [], message.blind ?? false], expected[visibility]);
    }
  },

  settings() {
    for (const { namespace, key, default: initial } of game.settings.settings.values()) {
      // A table that the GM has cleared is null.
      if (namespace !== SYSTEM_ID || settingsStore().get(namespace, key) === null) continue;
      same(key, foundry.utils.getType(settingsStore().get(namespace, key)), foundry.utils.getType(initial));
    }
  },

  async socket(bench) {
    const [channel, probe] = [`system.${SYSTEM_ID}`, foundry.utils.randomID()];
    let echoes = 0;
    const hear = (packet: unknown): unknown => packet === probe && echoes++;
    game.socket.on(channel, hear);
    game.socket.emit(channel, probe);
    // An echo would be back before the answer to a later write.
    await bench.trap().finally(() => game.socket.off(channel, hear));
    same("game.socket.emit", echoes, 0);
    present("game.users.activeGM", game.users.activeGM);
  },

  async compendia() {
    for (const { name } of game.system.packs) {
      const pack = present(name, game.packs.get(`${SYSTEM_ID}.${name}`));
      const documents: unknown[] = await pack.getDocuments();
      same(name, [documents.length > 0, documents.length], [true, pack.index.size]);
      for (const table of documents.filter((each) => each instanceof RollTable)) {
        const [result] = (await table.roll()).results;
        same("RollTable#roll", Boolean(result?.name || result?.description), true);
      }
    }
  },
} satisfies Record<string, Check>;
