// Pick your hero: what waits on a player who has no character.
import { isCharacter, isItem, type Character } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { send } from "../../play/core/intents.ts";
import { choicesOf, needsHero } from "../../play/features/heroes.ts";
import { openBuilder } from "../builder/builder.ts";
import type { Button } from "../cards/buttons.ts";
import { openBeside, type Handler } from "../window.ts";
import type { WaitingItem } from "./item.ts";

function heroButton({ id, name, img, items }: Character): Button {
  const detail = items
    .filter((item) => isItem(item, "origin"))
    .map((origin) => origin.name)
    .join(" · ");
  return { action: "pickHero", label: name, detail, img: img ?? "", icon: "", look: "plain", data: { hero: id ?? "" } };
}

export function heroItems(): WaitingItem[] {
  if (!needsHero(game.user)) return [];
  const { heroes, mayBuild } = choicesOf(game.user);
  const buttons = heroes.map(heroButton);
  const [label, detail] = [t("Hero.build"), t("Hero.buildHint")];
  if (mayBuild) buttons.push({ action: "pickHero", label, detail, icon: "hammer", look: "plain", data: { hero: "" } });
  // The ready heroes may come later than the player, and are then news.
  return [{ id: "hero", name: "", title: t("Hero.pick"), steps: [{ key: heroes.length ? "ready" : "new", buttons }] }];
}

/** For `actionsOf`. */
export const HERO_BUTTONS: Record<string, Handler<unknown>> = {
  async pickHero(_window, { dataset: { hero } }) {
    await send({ action: "pickHero", hero });
    const { character } = game.user;
    if (isCharacter(character)) await (hero ? openBeside(character.sheet) : openBuilder(character));
  },
};
