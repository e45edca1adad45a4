// `game.system.api`: what macros and modules may rely on, beside the documents' own methods.
import type { Card } from "./data/types.ts";
import { changeSession } from "./play/session/session.ts";
import { request, type Request } from "./play/requests/requests.ts";
import { politely } from "./refusal.ts";
import * as rules from "./rules/index.ts";
import { openGmScreen } from "./applications/gm/screen.ts";
import { macroApi } from "./applications/links/hotbar.ts";

export const api = {
  rules,
  ...macroApi,
  openGmScreen: (): Promise<void> => politely(() => openGmScreen()),
  request: (asked: Request): Promise<Card | undefined> => politely(() => request({ ...asked })),
  startSession: (): Promise<void> => politely(() => changeSession("startSession")),
  endSession: (): Promise<void> => politely(() => changeSession("endSession")),
};
