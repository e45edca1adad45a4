import { asCard } from "../data/world.ts";
import { updateOptionsOf } from "../play/core/update-options.ts";
import { showArea } from "./areas.ts";
import { floatCard, floatTyped } from "./floats.ts";
import { onCanvas } from "./guard.ts";
import { relight } from "./light.ts";
import { registerRuler } from "./ruler.ts";

export function registerCanvas(): void {
  registerRuler();
  Hooks.on("createChatMessage", (message) => {
    const card = asCard(message);
    if (!card) return;
    showArea(card);
    void onCanvas(() => floatCard(card));
  });
  Hooks.on("updateChatMessage", (message, _changed, operation) => {
    const [card, { floats }] = [asCard(message), updateOptionsOf(operation)];
    if (card && floats) void onCanvas(() => floatCard(card, floats));
  });
  Hooks.on("updateActor", (actor, _changed, operation) =>
    onCanvas(() => floatTyped(actor, updateOptionsOf(operation))),
  );
  Hooks.on("canvasReady", ({ scene }) => scene?.tokens.forEach(relight));
  Hooks.on("updateToken", (token, changed) => {
    if ("actorId" in changed || "actorLink" in changed) relight(token);
  });
}
