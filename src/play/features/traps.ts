import type { CardData } from "../../data/card/roll-card.ts";
import { mainAttempt, mainResult } from "../../data/card/verdict.ts";
import { isPrivate, who } from "../../data/gate.ts";
import { cardAt, characterAt, inWorld, isTrap, type Card, type Trap } from "../../data/world.ts";
import { excerpt, folded } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { onKind } from "../core/card-action.ts";
import type { Feature } from "../core/feature.ts";
import { mustBeGM } from "../core/preconditions.ts";
import { enqueue, queueForCard } from "../core/queues.ts";
import { commit, runAutomation } from "../referee/commit.ts";
import { aim } from "../roll/aim.ts";
import { skillsOf } from "../roll/attempts.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { rollFollowUps } from "../roll/follow-ups.ts";
import { newUse } from "../roll/plan-use.ts";
import { newCard, resistanceOf } from "../roll/plan.ts";
import { postCard, type PostOptions } from "../roll/post.ts";

/** Asks the victims for their saves and readies the damage, on a card of its own. */
export async function springTrap(
  trap: Trap,
  victims: Actor.Implementation[],
  options: Pick<PostOptions, "id" | "visibility">,
): Promise<Card> {
  mustBeGM();
  const facts = { ...newCard(trap), use: newUse(trap.system.action, trap) };
  aim(facts.use, facts.rules, victims);
  const roller = new CardRoller(facts);
  await rollFollowUps(roller);
  return postCard(facts, { ...options, actor: trap, rolls: roller.rolls });
}

export function trapTokens(): TokenDocument.Implementation[] {
  return game.scenes.current?.tokens.filter(({ actor }) => isTrap(actor)) ?? [];
}

/** A trap of the scene in view, by its token's name or id. Of several with one name, only those still hidden count. */
export function trapNamed(name: string): TokenDocument.Implementation {
  const named = trapTokens().filter((token) => token.id === name || folded(token.name) === folded(name));
  const [trap, other] = named.some(({ hidden }) => hidden) ? named.filter(({ hidden }) => hidden) : named;
  if (!trap || other?.hidden) throw new Refusal(trap ? "link.twoTraps" : "link.noTrap", { name: excerpt(name) });
  return trap;
}

/** A trap that is safe goes off only in the hands of somebody who is setting it. */
const canGoOff = (facts: CardData, trap: unknown): boolean =>
  isTrap(trap) && (trap.system.armed || mainAttempt(facts)?.kind === "arm");

/** The card on which the trap was sprung, if it has yet to follow this card's verdict. */
function outOfStep({ system }: Card): Card | undefined {
  const sprung = cardAt(system.trap?.sprung ?? "");
  const use = sprung?.system.use;
  return use && Boolean(use.withdrawn) !== (mainResult(system)?.outcome === "success") ? sprung : undefined;
}

/** A fumble that becomes a success withdraws the trap's saves and damage. If it is a fumble again, the same dice stand. */
async function followVerdict(card: Card): Promise<void> {
  const sprung = outOfStep(card);
  if (!sprung) return;
  await enqueue(queueForCard(sprung.id), async () => {
    const facts = sprung.system.copyOfFacts();
    if (facts.use) facts.use.withdrawn = mainResult(card.system)?.outcome === "success";
    await commit(sprung, new CardRoller(facts));
    await runAutomation(sprung);
  });
}

export const TRAPS = {
  keepsWatching: (card) => outOfStep(card) !== undefined,
  beforeAutomation: followVerdict,

  planRoll({ kind, subject }) {
    if (kind !== "arm" && kind !== "disarm") return undefined;
    return {
      terms: { kind, skills: skillsOf("finesse", "insight"), ...resistanceOf(subject) },
      part: { trap: { subject: who(subject), sprung: "" } },
    };
  },

  cardActions: {
    springTrap: onKind("trap", {
      icon: "burst",
      look: "primary",
      canUse: ({ facts, part, user }) =>
        user.isGM &&
        mainResult(facts)?.outcome === "failure" &&
        canGoOff(facts, inWorld(part.subject.uuid)) &&
        !game.messages.has(part.sprung),
      async run({ card, facts, part, intent, onFailure }) {
        const [trap, victim] = [inWorld(part.subject.uuid), characterAt(facts.actor.uuid)];
        // A public card would give a private fumble away. The GM reveals it when the table may know.
        const visibility = isPrivate(card) ? "blind" : "public";
        if (!isTrap(trap)) throw new Refusal("notNow");
        const sprung = await springTrap(trap, victim ? [victim] : [], { id: intent.id, visibility });
        onFailure(() => sprung.delete());
        part.sprung = intent.id;
      },
    }),
  },
} satisfies Feature;
