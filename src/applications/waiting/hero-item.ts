// Pick your hero: what waits on a player who has no character, or only a blank one.
import { isCharacter, isItem, type Character } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { send } from "../../play/core/intents.ts";
import { choicesOf, mayPick } from "../../play/features/heroes.ts";
import { enrichForAll } from "../../rich-text.ts";
import { openBuilder } from "../builder/open.ts";
import type { Button } from "../cards/buttons.ts";
import { linesOfText } from "../links/links.ts";
import { openBeside, type Handler } from "../window.ts";
import type { WaitingItem } from "./item.ts";

async function heroButton(hero: Character): Promise<Button> {
  const { id, name, img, items, system } = hero;
  const detail = items
    .filter((item) => isItem(item, "origin"))
    .map((origin) => origin.name)
    .join(" · ");
  const [about] = linesOfText(await enrichForAll(system.notes, hero), false);
  const data = { hero: id ?? "" };
  return { action: "pickHero", label: name, detail, about, img: img ?? "", icon: "", look: "plain", data };
}

export async function heroItems(): Promise<WaitingItem[]> {
  if (!mayPick(game.user)) return [];
  const { heroes, mayBuild } = choicesOf(game.user);
  const buttons = await Promise.all(heroes.map(heroButton));
  const [label, detail] = [t("Hero.build"), t("Hero.buildHint")];
  if (mayBuild) buttons.push({ action: "pickHero", label, detail, icon: "hammer", look: "plain", data: { hero: "" } });
  // The ready heroes may come later than the player, and are then news.
  return [{ id: "hero", name: "", title: t("Hero.pick"), steps: [{ key: heroes.length ? "ready" : "new", buttons }] }];
}

/** Foundry opens this window as a player without a character joins, where it would cover the heroes. */
export function closeUserConfig(): void {
  Hooks.once("renderUserConfig", (config) => void (mayPick(game.user) && config.close()));
}

/** For `actionsOf`. */
export const HERO_BUTTONS: Record<string, Handler<unknown>> = {
  async pickHero(_window, { dataset: { hero } }) {
    await send({ action: "pickHero", hero });
    const { character } = game.user;
    if (isCharacter(character)) await (hero ? openBeside(character.sheet) : openBuilder(character));
  },
};
