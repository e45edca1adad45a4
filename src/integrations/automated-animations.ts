// Automated Animations is optional. What one client plays, it sends to all, so only what the whole table may know is played.
import type { Attempt } from "../data/card/attempt.ts";
import { lands } from "../data/card/damage.ts";
import type { Who } from "../data/card/fields.ts";
import { attackOf, liveTargets } from "../data/card/verdict.ts";
import { isBlind, isPrivate, isUnseen } from "../data/gate.ts";
import { asCard, inWorld, tokensOf, type Card } from "../data/world.ts";
import { landed } from "./dice-so-nice.ts";

interface Animations {
  playAnimation(source: Token.Implementation, item: { name: string }, options: object): Promise<unknown>;
}

declare global {
  var AutomatedAnimations: Animations | undefined;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "AutomatedAnimations-WorkflowStart": typeof stopTemplates;
    }
  }
}

/** The token that the card names, if it is on this client's canvas and is not hidden. */
function shownToken(named: Who): Token.Implementation | undefined {
  const actor = inWorld(named.uuid);
  if (!(actor instanceof Actor.implementation) || isUnseen(named)) return undefined;
  return tokensOf(actor).find(({ hidden, name }) => !hidden && name === named.name)?.object ?? undefined;
}

async function animate(module: Animations, card: Card, attempt: Attempt | undefined): Promise<void> {
  await landed(card);
  if (!game.messages.has(card.id) || isPrivate(card) || isBlind(card)) return;
  const facts = attackOf(card.system, attempt);
  const [{ use }, source] = [facts, shownToken(facts.actor)];
  if (!use || !source) return;
  // The item may carry an animation of its own. A maneuver or a trap is known by its name alone.
  const item = source.actor?.items.find(({ name, type }) => name === use.name && type === use.type);
  const targets = liveTargets(facts);
  await module.playAnimation(source, item ?? { name: use.name }, {
    targets: targets.flatMap((target) => shownToken(target) ?? []),
    hitTargets: targets.flatMap((target) => (lands(facts, target) && shownToken(target)) || []),
    playOnMiss: true,
    extraNames: use.weapon ? [use.weapon] : [],
    workflow: card,
  });
}

/** An area leaves no template, and for want of one the module would play on the scene's newest region: perhaps a hidden trap's. */
function stopTemplates(
  data: { workflow?: unknown; stopWorkflow?: boolean },
  animation?: { menu?: string; presetType?: string } | false,
): void {
  const { menu, presetType } = animation || {};
  const isOnTemplate =
    menu === "templatefx" || (menu === "preset" && /^(proToTemp|thunderwave)$/.test(presetType ?? ""));
  if (isOnTemplate && asCard(data.workflow)) data.stopWorkflow = true;
}

export function registerAutomatedAnimations(): void {
  // One client hears this for each roll: the roller's, or the referee's for dice that waited. A save is not animated.
  Hooks.on("ruleOfCool.roll", (card, attempt) => {
    const module = globalThis.AutomatedAnimations;
    if (module && !attempt?.cause) animate(module, card, attempt).catch(console.error);
  });
  Hooks.on("AutomatedAnimations-WorkflowStart", stopTemplates);
}
