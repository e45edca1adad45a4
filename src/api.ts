// `game.system.api`: what macros and modules may rely on, beside the documents' own methods.
import type { Card } from "./models/kinds.ts";
import { send } from "./play/intents.ts";
import { request, type Request } from "./play/requests.ts";
import { politely } from "./refusal.ts";
import * as rules from "./rules/index.ts";
import { setting } from "./settings.ts";
import { gmApi } from "./ui/gm/register.ts";

export const api = {
  rules,
  ...gmApi,
  request: (asked: Request): Promise<Card | undefined> => politely(() => request({ ...asked })),
  startSession: (): Promise<void> => politely(() => send({ move: "startSession", session: setting("session").number })),
  endSession: (): Promise<void> => politely(() => send({ move: "endSession", session: setting("session").number })),
};
