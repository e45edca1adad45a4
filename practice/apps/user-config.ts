import type { Data } from "../core/index.ts";
import { type Child, h } from "../shared/dom.ts";
import { ApplicationV2 } from "./api/application.ts";
import { hostWindow } from "./host-window.ts";
import { t } from "./text.ts";

/** Foundry opens it for each player who joins without a character. Here it only stands in the way. */
export class UserConfig extends hostWindow(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "user-config",
    window: { title: "PRACTICE.UserConfig.Title" },
    position: { width: 480 },
  };

  override async _renderHTML(): Promise<Child[]> {
    return [h("p", {}, t("UserConfig.NoCharacter"))];
  }
}
