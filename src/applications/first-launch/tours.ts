import { asWindow } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { notify, t } from "../../i18n.ts";
import { openChat } from "../cards/chat-log.ts";
import { openGmScreen } from "../gm/open.ts";

const TOURS = ["player", "gm"] as const;

/** Besides Foundry's own fields, a step names what to open first, and on which tab. */
interface Step {
  id?: string;
  open?: "sheet" | "screen" | "chat";
  tab?: string;
}

interface Tabbed {
  element: HTMLElement;
  render(options: object): Promise<Tabbed>;
  changeTab(tab: string, group: string): void;
}

function ownSheet(): Tabbed | undefined {
  const sheet = game.user.character?.sheet;
  return sheet ? asWindow<Tabbed>(sheet) : undefined;
}

class GuidedTour extends foundry.nue.Tour {
  #sheet: HTMLElement | undefined;

  override async start(): Promise<void> {
    if (!ownSheet() && this.steps.some(({ open }: Step) => open === "sheet")) notify("warn", t("Tour.noCharacter"));
    else await super.start();
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const { open, tab }: Step = this.currentStep ?? {};
    const sheet = open === "sheet" ? await ownSheet()?.render({ force: true }) : undefined;
    if (open === "screen") await openGmScreen();
    if (open === "chat") await openChat();
    if (tab) sheet?.changeTab(tab, "primary");
    this.#sheet = sheet?.element;
  }

  /** Another actor's sheet may be open too. */
  protected override _getTargetElement(selector: string): Element | null {
    return this.#sheet?.querySelector(selector) ?? super._getTargetElement(selector);
  }
}

export async function registerTours(): Promise<void> {
  for (const id of TOURS)
    game.tours.register(SYSTEM_ID, id, await GuidedTour.fromJSON(`systems/${SYSTEM_ID}/tours/${id}.json`));
}

export const startTour = (id: (typeof TOURS)[number]): unknown => game.tours.get(`${SYSTEM_ID}.${id}`)?.start();
