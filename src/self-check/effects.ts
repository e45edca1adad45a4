// Effects and combat, where Foundry 13 and 14 differ most.
import { asCreateData, keysOf } from "../casts.ts";
import { changesData, changesOf, durationData, durationOf, hasExpired, startOf } from "../compat.ts";
import { offeredConditions } from "../config.ts";
import { SYSTEM_ID } from "../constants.ts";
import { NO_CAMPAIGN } from "../data/campaign.ts";
import { newCause, newEntry } from "../data/history/entry.ts";
import { CHANGE_KINDS } from "../data/history/kinds/index.ts";
import type { Character } from "../data/world.ts";
import { t } from "../i18n.ts";
import { instantFor, startFor } from "../play/core/time.ts";
import { conditionEffect } from "../play/history/effects.ts";
import { latestGifts } from "../play/history/gifts.ts";
import { historyOf } from "../play/history/read.ts";
import { writeHistory } from "../play/history/write.ts";
import { setting } from "../settings.ts";
import { becomes, find, present, QUIETLY, same, Skip, type Bench, type Check } from "./bench.ts";

const ADDITIONS = [{ key: "system.moment", value: 2 }];

const boon = (more: object = {}): object => ({
  name: t("SelfCheck.title"),
  ...changesData({ additions: ADDITIONS }),
  ...more,
});

/**
 * The combat has no scene, since one on a scene that nobody sees is not being fought. Setting its round, unlike the
 * tracker's buttons, leaves the clock alone.
 */
async function fight(bench: Bench): Promise<{ combat: Combat.Implementation; actor: Character }> {
  const { token, actor } = await bench.token(await bench.character("creature"));
  const combat = await bench.make("Combat", { scene: null, active: false });
  await combat.createEmbeddedDocuments("Combatant", [
    { tokenId: token.id, sceneId: token.parent?.id, actorId: token.actorId, initiative: 1, hidden: true },
  ]);
  await combat.update({ round: 1, turn: 0 });
  return { combat, actor };
}

/**
 * Gives an effect as a card does. This script's copy of the code writes only the entry, and any other write then has the
 * running system make the effect. The two share no queue, so if both made it, it could be there twice.
 */
async function giveEffect(actor: Character, effect: object): Promise<void> {
  const [cause, gist] = [newCause("hand"), { kind: "effects", subject: "", amount: 1 }];
  const details = CHANGE_KINDS.effects.details?.(actor, gist, { cause, effects: [effect], start: instantFor(actor) });
  await writeHistory(actor, (entries, order) => [...entries, newEntry(cause, order, { ...gist, ...details })]);
  await actor.update({ name: actor.name }, { diff: false });
  await becomes("createEmbeddedDocuments", () => actor.effects.size, 1);
}

export const EFFECT_CHECKS = {
  async effects(bench) {
    const hero = await bench.character();
    await giveEffect(hero, boon(durationData({ value: 2, units: "minutes" })));
    const effect = present("ActiveEffect", hero.effects.contents[0]);
    await hero.update({ system: { moment: 1 } });
    same("moment", [hero.system.moment, hero.system._source.moment], [3, 1]);
    same("changes", changesOf(effect).additions, ADDITIONS);
    same("duration", durationOf(effect), { value: 2, units: "minutes" });
    same("start", startOf(effect)?.time, game.time.worldTime);
    await effect.update(foundry.utils.mergeObject(durationData(null), startFor(hero)));
    same("duration, active", [durationOf(effect), effect.active], [null, true]);
    await effect.update({ disabled: true });
    same("disabled, moment", hero.system.moment, 1);
    // A skill that is not stored is filled in before effects apply.
    const untrained = await bench.character("creature", { skills: { charm: { rank: 1 } } });
    await giveEffect(untrained, boon(changesData({ additions: [{ key: "system.skills.lore.rank", value: 2 }] })));
    same("skills", [untrained.system.rankOf("charm"), untrained.system.rankOf("lore")], [1, 2]);
  },

  async itemEffects(bench) {
    const hero = await bench.character();
    const armor = await bench.give(hero, "armor", { effects: [boon({ transfer: true })] });
    await bench.give(hero, "spell", { effects: [boon({ transfer: false })] });
    same("transfer, moment", [hero.system.moment, hero.effects.size], [2, 0]);
    await armor.update({ system: { worn: false } });
    same("worn, moment", hero.system.moment, 0);
  },

  async conditions(bench) {
    const hero = await bench.character();
    const offered = CONFIG.statusEffects.map(({ id }) => id);
    same(
      "CONFIG.statusEffects",
      offeredConditions().filter((id) => !offered.includes(id)),
      [],
    );
    const { BLIND, INVISIBLE } = CONFIG.specialStatusEffects;
    same("BLIND, INVISIBLE", [offered.includes(BLIND), offered.includes(INVISIBLE)], [true, true]);
    await giveEffect(hero, await conditionEffect("inCover"));
    same(
      "statuses, moment",
      [[...hero.statuses], hero.system.moment],
      [["inCover"], CONFIG.RULE_OF_COOL.conditions.inCover?.additions?.[0]?.value],
    );
    await hero.toggleStatusEffect("inCover", { active: false });
    same("toggleStatusEffect", [[...hero.statuses], hero.system.moment], [[], 0]);
    // A deletion that the history has not heard of would be put back by the next write.
    same("_preDeleteOperation", latestGifts(historyOf(hero)).size, 0);
  },

  async campaign(bench) {
    same("SchemaField as a setting's type", keysOf(setting("campaign")), keysOf(NO_CAMPAIGN));
    const key = `${SYSTEM_ID}.selfCheck`;
    foundry.utils.setProperty(game.i18n.translations, key, "ROC.Term.str");
    same("game.i18n.translations", game.i18n.localize(key), "ROC.Term.str");

    const { tracks } = CONFIG.RULE_OF_COOL;
    tracks._check = { label: "", max: 6 };
    try {
      const { token, actor } = await bench.token(await bench.character());
      await actor.modifyTokenAttribute("tracks._check", 9, true, true);
      await token.update({ bar1: { attribute: "tracks._check" } });
      const bar = token.getBarAttribute("bar1");
      same("getBarAttribute", [bar?.type, bar?.value, bar?.editable], ["bar", 6, true]);
    } finally {
      delete tracks._check;
    }
  },

  async combat(bench) {
    const { combat, actor } = await fight(bench);
    const combatant = present("Combat#combatant", combat.combatant);
    const roll = await combatant.getInitiativeRoll().evaluate({ minimize: true });
    same("initiative", roll.total, 3 + Number(actor.getRollData().initiative));
    await actor.rollTest({ ...QUIETLY, attribute: "str" });
    same("turn.actions", actor.system.turn.actions, setting("actionLimit") === "off" ? 0 : 1);
  },

  async groupTurn(bench) {
    const { token } = await bench.token(await bench.character("creature", { role: "minion" }));
    const minion = {
      tokenId: token.id,
      sceneId: token.parent?.id,
      actorId: token.actorId,
      initiative: 2,
      hidden: true,
    };
    const { combat } = await fight(bench);
    await combat.createEmbeddedDocuments("Combatant", [minion, minion]);
    await combat.update({ turn: 0 });
    await combat.nextTurn();
    same("nextTurn", [combat.round, combat.turn], [1, 2]);
  },

  async expiry(bench) {
    const { combat, actor } = await fight(bench);
    const timed = boon(durationData({ value: 2, units: "rounds" }));
    await actor.createEmbeddedDocuments("ActiveEffect", [timed, boon()].map(asCreateData));
    await combat.update({ round: 2 });
    await becomes("turns", () => combat.getFlag(SYSTEM_ID, "turns")?.seen?.round, 2);
    same("expired, moment", [actor.effects.some(hasExpired), actor.system.moment], [false, 4]);
    await combat.update({ round: 3 });
    await becomes("effects, moment", () => [actor.effects.size, actor.system.moment], [1, 2]);
  },

  tracker() {
    if (!game.combat?.turns.length) throw new Skip(t("SelfCheck.noCombat"));
    find(ui.combat.element, ".combatant[data-combatant-id] .token-name");
  },
} satisfies Record<string, Check>;
