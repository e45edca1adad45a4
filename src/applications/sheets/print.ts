// A character or a creature on paper. The page is printed from a frame of its own, which none of Foundry's styles reach.
import { currencyName, termLabel } from "../../config.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { among, isSystemItem, isUsable, typeOf, type AnyItem, type Character } from "../../data/world.ts";
import { numeral, t } from "../../i18n.ts";
import { enrich } from "../../rich-text.ts";
import { renderTemplate } from "../templates.ts";
import { headerView, scoresView } from "./character-view.ts";
import { effectRows } from "./effects.ts";
import { itemsView } from "./item-rows.ts";

const FRAME = "roc-paper-frame";

/** An item's save and description, which on screen are in the item's own window. */
async function detailsOnPaper(item: AnyItem): Promise<object> {
  const { attribute, difficulty = 0 } = isUsable(item) ? item.system.action.save : {};
  const save = attribute && t("Kind.save", { terms: termLabel(attribute) });
  return {
    save: save && `${save}, ${t("Field.difficulty")} ${numeral(difficulty)}`,
    description: await enrich(item.system.description),
  };
}

async function paperView(actor: Character): Promise<object> {
  const details = among(actor.items, isSystemItem).map(async (item) => [item.id, await detailsOnPaper(item)]);
  return {
    ...headerView(actor),
    ...scoresView(actor),
    ...itemsView(actor),
    lang: game.i18n.lang,
    stylesheet: `systems/${SYSTEM_ID}/${SYSTEM_ID}.css`,
    name: actor.name,
    img: actor.img,
    current: actor.system,
    currency: currencyName(),
    details: Object.fromEntries(await Promise.all(details)),
    effects: effectRows(actor),
    notes: await enrich(actor.system.notes),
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
