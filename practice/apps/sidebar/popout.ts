import type { Data } from "../../core/index.ts";
import { ApplicationV2 } from "../api/application.ts";

/** A sidebar tab in a window of its own. Its tab fills it. */
export class Popout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 316, height: 480 } };

  constructor(tab: string) {
    super({
      id: `${tab}-popout`,
      classes: ["practice-window", "sidebar-popout", `${tab}-sidebar`],
      window: { title: `PRACTICE.Tabs.${tab}` },
    });
  }

  override async _renderHTML(): Promise<void> {}
}
