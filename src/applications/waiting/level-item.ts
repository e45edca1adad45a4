// The choices that a character's levels have brought.
import { termLabel } from "../../config.ts";
import { nameOf } from "../../data/gate.ts";
import { characterAt, type AnyItem, type Character } from "../../data/world.ts";
import { listed, t } from "../../i18n.ts";
import type { Offer } from "../../play/features/grants.ts";
import {
  advances,
  offersTo,
  placeRank,
  raiseScore,
  ranksToRaise,
  scoresDue,
  scoresToRaise,
  takeOffer,
} from "../../play/features/levels/choices.ts";
import { Refusal } from "../../refusal.ts";
import { enrichForAll } from "../../rich-text.ts";
import { setting } from "../../settings.ts";
import type { Button } from "../cards/buttons.ts";
import { linesOfText } from "../links/links.ts";
import type { Handler } from "../window.ts";
import type { Step, WaitingItem } from "./item.ts";

const option = (actor: Character, action: string, label: string, data: Record<string, string>): Button => ({
  action,
  label,
  icon: "",
  look: "plain",
  data: { actor: actor.uuid, ...data },
});

function rankSteps(actor: Character): Step[] {
  const { ranksToPlace: ranks, level } = actor.system._source;
  if (!ranks || level < 2 || !setting("majorActions")) return [];
  const buttons = ranksToRaise(actor).map((skill) => ({
    ...option(actor, "chooseRank", termLabel(skill), { option: skill }),
    detail: `${actor.system.rankOf(skill)} → ${actor.system.rankOf(skill) + 1}`,
  }));
  return [{ key: "rank", text: t("Sheet.ranksToPlace", { ranks }), buttons }];
}

/** One at a time, as they are all alike. */
function scoreSteps(actor: Character): Step[] {
  const [level] = scoresDue(actor);
  if (!level) return [];
  const scores = { ...actor.system.attributes, ...actor.system.stats };
  const buttons = scoresToRaise(actor).map((key) => ({
    ...option(actor, "chooseScore", termLabel(key), { level: `${level}`, option: key }),
    detail: `${scores[key].score} → ${scores[key].score + 1}`,
  }));
  return [{ key: `score${level}`, text: t("Level.raise", { level }), buttons }];
}

/** A description's first paragraph, with the character's own numbers. */
async function gistOf({ system }: AnyItem, actor: Character): Promise<string> {
  return linesOfText(await enrichForAll(system.description, actor))[0] ?? "";
}

async function offerStep(actor: Character, { key, level, origin, isChoice, items }: Offer): Promise<Step> {
  const take = (label: string, uuid = ""): Button => option(actor, "chooseItem", label, { offer: key, option: uuid });
  const choice = async (item: AnyItem): Promise<Button> => ({
    ...take(item.name, item.uuid ?? ""),
    detail: await gistOf(item, actor),
  });
  const buttons = isChoice
    ? await Promise.all(items.map(choice))
    : [take(t("Level.take", { items: listed(items.map(({ name }) => name)) }))];
  return { key, text: t(isChoice ? "Level.choose" : "Level.missed", { level, origin: origin.name }), buttons };
}

export async function levelItems(actor: Character): Promise<WaitingItem[]> {
  if (!advances(actor)) return [];
  const offers = await Promise.all((await offersTo(actor)).map((offer) => offerStep(actor, offer)));
  const steps = [...offers, ...scoreSteps(actor), ...rankSteps(actor)].filter(({ buttons }) => buttons?.length);
  const title = t("Level.title", { level: actor.system._source.level });
  return steps.length ? [{ id: `levels-${actor.id}`, name: nameOf(actor), title, isQuiet: true, steps }] : [];
}

function actorOf({ dataset }: HTMLElement): Character {
  const actor = characterAt(dataset.actor ?? "");
  if (!actor) throw new Refusal("notNow");
  return actor;
}

/** For `actionsOf`. */
export const LEVEL_BUTTONS: Record<string, Handler<unknown>> = {
  chooseRank: (_, button) => placeRank(actorOf(button), button.dataset.option ?? ""),
  chooseScore: (_, button) => raiseScore(actorOf(button), Number(button.dataset.level), button.dataset.option ?? ""),
  chooseItem: (_, button) => takeOffer(actorOf(button), button.dataset.offer ?? "", button.dataset.option),
};
