// A character or a creature on paper. The page is printed from a frame of its own, which none of Foundry's styles reach.
import { asCreateData } from "../../casts.ts";
import { currencyName } from "../../config.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { among, isCharacter, isSystemItem, typeOf, type AnyItem, type Character } from "../../data/world.ts";
import { enrichForPaper } from "../../rich-text.ts";
import { renderTemplate } from "../templates.ts";
import { headerView, scoresView } from "./character-view.ts";
import { effectRows } from "./effects.ts";
import { itemsView } from "./item-rows.ts";

const FRAME = "roc-paper-frame";

/** Pain passes and paper does not, so the bonuses are those of a copy that feels none. */
function withoutPain(actor: Character): Character {
  const copy: unknown = actor.clone(asCreateData({ system: { pain: { value: 0 } } }), { keepId: true });
  return isCharacter(copy) ? copy : actor;
}

async function paperView(actor: Character): Promise<object> {
  const described = async (item: AnyItem): Promise<unknown[]> => [
    item.id,
    await enrichForPaper(item.system.description, item),
  ];
  const descriptions = await Promise.all(among(actor.items, isSystemItem).map(described));
  const rested = withoutPain(actor);
  return {
    ...headerView(rested),
    ...scoresView(rested),
    ...itemsView(rested),
    pain: actor.system.pain,
    lang: game.i18n.lang,
    stylesheet: `systems/${SYSTEM_ID}/${SYSTEM_ID}.css`,
    name: actor.name,
    img: actor.img,
    current: actor.system,
    currency: currencyName(),
    descriptions: Object.fromEntries(descriptions),
    effects: effectRows(actor),
    notes: await enrichForPaper(actor.system.notes, actor),
    secrets: game.user.isGM && typeOf(actor) === "creature" && actor.system.secretLines,
  };
}

export async function printActor(actor: Character): Promise<void> {
  const frame = Object.assign(document.createElement("iframe"), { id: FRAME, title: actor.name, inert: true });
  frame.setAttribute("sandbox", "allow-same-origin allow-modals");
  frame.srcdoc = await renderTemplate("paper", await paperView(actor));
  // Some browsers are still reading the last frame when `print` returns, so it stays until the next.
  document.getElementById(FRAME)?.remove();
  await new Promise((loaded) => {
    frame.addEventListener("load", loaded, { once: true });
    document.body.append(frame);
  });
  await frame.contentDocument?.fonts.ready;
  frame.contentWindow?.print();
}
