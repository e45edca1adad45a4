// A character or a creature on one page. It is printed from a frame of its own, which none of Foundry's styles reach.
import { SYSTEM_ID } from "../../constants.ts";
import { among, isSystemItem, typeOf } from "../../data/guards.ts";
import type { Character } from "../../data/types.ts";
import { enrich } from "../../rich-text.ts";
import { headerView, scoresView } from "../sheets/character-view.ts";
import { effectRows } from "../sheets/effects.ts";
import { itemsView } from "../sheets/item-rows.ts";
import { renderTemplate } from "../templates.ts";

const FRAME = "roc-paper-frame";

/** The page's type sizes in points, tried in turn until it fits. */
const SIZES = [10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6];

async function paperView(actor: Character): Promise<object> {
  const descriptions = among(actor.items, isSystemItem).map(async ({ id, system }) => [
    id,
    await enrich(system.description),
  ]);
  return {
    ...headerView(actor),
    ...scoresView(actor),
    ...itemsView(actor),
    lang: game.i18n.lang,
    stylesheet: `systems/${SYSTEM_ID}/${SYSTEM_ID}.css`,
    name: actor.name,
    img: actor.img,
    current: actor.system,
    descriptions: Object.fromEntries(await Promise.all(descriptions)),
    effects: effectRows(actor),
    notes: await enrich(actor.system.notes),
    secrets: game.user.isGM && typeOf(actor) === "creature" && actor.system.secretLines,
  };
}

/** The frame is as large as what A4 and Letter have in common. What is still too long runs on to a second page. */
function shrinkToFit({ contentDocument, clientHeight }: HTMLIFrameElement): void {
  const page = contentDocument?.body;
  if (!page) return;
  for (const size of SIZES) {
    page.style.fontSize = `${size}pt`;
    if (page.offsetHeight <= clientHeight) return;
  }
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
  shrinkToFit(frame);
  frame.contentWindow?.print();
}
