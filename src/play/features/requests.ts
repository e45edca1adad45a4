// Cards that wait for somebody else: the GM's request for rolls, and a player's declared action, on which the GM rules.
import type { Visibility } from "../../compat.ts";
import { LIMITS } from "../../constants.ts";
import { RULINGS } from "../../data/card/kinds/declaration.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { isRolled, mainAttempt } from "../../data/card/verdict.ts";
import { audienceOf, isPrivate } from "../../data/gate.ts";
import { characterAt, charactersAmong, type Card, type Character } from "../../data/world.ts";
import { notify, t } from "../../i18n.ts";
import { isBlank, readChoice, readText } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { GROUP_MODES } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { onAttempt, onKind } from "../core/card-action.ts";
import type { Feature } from "../core/feature.ts";
import { checkActions, ONE_ACTION, spendActions } from "../core/round-actions.ts";
import { mayProceed } from "../core/hooks.ts";
import { mustHaveReferee } from "../core/intents.ts";
import { mustBeAble, mustBeGM, mustBeSwitchedOn, mustOwn } from "../core/preconditions.ts";
import { written } from "../core/writes.ts";
import type { RollConfig } from "../roll/config.ts";
import { newCard, planAttempt } from "../roll/plan.ts";
import { postCard, visibilityOf } from "../roll/post.ts";
import { mayCallCool, openVote } from "./cool/cool.ts";
import { cast } from "./cool/votes.ts";
import { prepareFind, readFind } from "./search.ts";

const REQUEST_KINDS = ["test", "save", "check", "search"] as const;

type Asked = "attribute" | "stat" | "skills" | "difficulty" | "modifier" | "riskLevel" | "riskTo" | "visibility";

export interface Request extends Pick<RollConfig, Asked> {
  actors: Actor.Implementation[];
  kind: string;
  /** Makes a test a group action: `all`, `any` or `most`. */
  group?: string;
  words?: string;
  /** For a search. None of these enters the chat until it is told. */
  find?: string;
  hint?: string;
  trap?: string;
}

const AUDIENCES = { public: "all", gm: "owners", self: "owners", blind: "gm" } as const;

function configsOf(request: Request): RollConfig[] {
  const actors = charactersAmong(request.actors);
  if (!actors.length) throw new Refusal("nobodyAsked");
  if (actors.length > LIMITS.targets) throw new Refusal("tooManyTargets", { max: LIMITS.targets });
  const kind = readChoice(request.kind, t("Field.roll"), REQUEST_KINDS);
  return actors.map((actor) => ({ ...request, kind, actor }));
}

export function planRequest(request: Request, configs = configsOf(request)): CardData {
  const words = readText(request.words, t("Field.words"));
  const groupMode = readChoice(request.group, t("Field.group"), ["", ...GROUP_MODES]);
  if (groupMode) mustBeSwitchedOn("groupActions");
  if (groupMode && configs[0]?.kind !== "test") throw new Refusal("groupNeedsTest");
  const facts = { ...newCard(), request: { words, groupMode, audience: AUDIENCES[visibilityOf(request)] } };
  for (const config of configs) planAttempt(facts, config);
  return facts;
}

export async function request(asked: Request): Promise<Card | undefined> {
  mustBeGM();
  const configs = configsOf(asked).filter((config) => mayProceed(config));
  if (!configs.length) return undefined;
  const facts = planRequest(asked, configs);
  const id = foundry.utils.randomID();
  const standing = isBlank(asked.difficulty) && setting("standingFind");
  const find = readFind({ ...standing, ...asked, concealment: facts.attempts[0]?.difficulty });
  if (configs[0]?.kind === "search") await prepareFind(id, find);
  // A private request of the GM's own creatures is none of the players' business.
  const secret = audienceOf(facts) !== "all" && !configs.some(({ actor }) => actor.hasPlayerOwner);
  return postCard(facts, { id, visibility: secret ? "gm" : "public" });
}

export async function declare(
  actor: Character,
  words: unknown,
  options: { visibility?: Visibility } = {},
): Promise<Card | undefined> {
  mustOwn(actor);
  mustBeAble(actor);
  const declaration = { words: readText(words, t("Field.declaration")), ruling: "" } as const;
  if (!declaration.words) throw new Refusal("nothingDeclared");
  mustHaveReferee();
  const overLimit = checkActions(actor, ONE_ACTION);
  if (overLimit) notify("warn", overLimit.message);
  const visibility = visibilityOf(options);
  // The GM has to see it to rule on it.
  return postCard({ ...newCard(actor), declaration }, { actor, visibility: visibility === "self" ? "gm" : visibility });
}

export const REQUESTS = {
  cardActions: {
    dropMember: onAttempt({
      icon: "user-minus",
      look: "quiet",
      canUse: ({ facts, attempt, user }) =>
        user.isGM && facts.request !== undefined && !attempt.cause && !isRolled(attempt),
      run({ attempt, intent }) {
        attempt.dropped = !intent.back;
      },
    }),

    /** A ruling can be changed until dice or votes hang on it. The action is paid for once. */
    rule: onKind("declaration", {
      canUse: ({ facts, user }) =>
        user.isGM && !facts.attempts.some(isRolled) && facts.votes.every(({ state }) => state === "cancelled"),
      async run(context) {
        const { card, facts, part, intent, user } = context;
        const ruling = readChoice(intent.ruling, t("Card.declaration"), RULINGS);
        const actor = characterAt(facts.actor.uuid);
        if (!actor) throw new Refusal("actorGone", { name: facts.actor.name });
        const unpaid = !part.ruling && actor.system.turn.lastPaid !== card.id;
        const overLimit = unpaid
          ? checkActions(actor, ONE_ACTION) !== undefined
          : [facts, ...facts.attempts].some((each) => each.overLimit);
        const outdated = facts.votes.flatMap(({ publicCard }) => game.messages.get(publicCard) ?? []);
        Object.assign(facts, { attempts: [], votes: [], overLimit: false });
        if (ruling === "roll" || ruling === "cool") {
          // The plan checks each of these, as it does a macro's.
          const typed: object = intent;
          const { attribute, difficulty, riskLevel, riskTo }: Partial<RollConfig> = typed;
          const attempt = planAttempt(facts, { actor, kind: "test", attribute, difficulty, riskLevel, riskTo });
          if (ruling === "cool") {
            if (!card.author || !mayCallCool(facts, attempt, card.author)) throw new Refusal("noCool");
            // A pitch is public, so after private words it is the player's to write.
            if (!isPrivate(card)) cast(await openVote(context, attempt, card.author, part.words), user, "yes");
          }
        }
        (mainAttempt(facts) ?? facts).overLimit = overLimit;
        if (unpaid) await spendActions(actor, ONE_ACTION, context.onFailure, card.id);
        for (const publicCard of outdated) await written(publicCard.delete());
        part.ruling = ruling;
      },
    }),
  },
} satisfies Feature;
