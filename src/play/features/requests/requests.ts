// Cards that wait for somebody else: the GM's request for rolls, and a player's declared action.
import type { Visibility } from "../../../compat.ts";
import { LIMITS } from "../../../constants.ts";
import { audienceOf } from "../../../data/card/audience.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { charactersAmong } from "../../../data/lookups.ts";
import type { Card, Character } from "../../../data/types.ts";
import { notify, t } from "../../../i18n.ts";
import { isBlank, readChoice, readText } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import { GROUP_MODES } from "../../../rules/index.ts";
import { setting } from "../../../settings.ts";
import { mayProceed } from "../../core/hooks.ts";
import { mustHaveReferee } from "../../core/intents.ts";
import { mustBeAwake, mustBeGM, mustBeSwitchedOn, mustOwn } from "../../core/preconditions.ts";
import { checkActions, ONE_ACTION } from "../../core/rounds.ts";
import type { RollConfig } from "../../roll/config.ts";
import { newCard, planAttempt } from "../../roll/plan.ts";
import { postCard, visibilityOf } from "../../roll/post.ts";
import { prepareFind, readFind } from "../search/search.ts";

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
  const configs = configsOf(asked).filter((config) => mayProceed("preRoll", config));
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
  mustBeAwake(actor);
  const declaration = { words: readText(words, t("Field.declaration")), ruling: "" } as const;
  if (!declaration.words) throw new Refusal("nothingDeclared");
  mustHaveReferee();
  const overLimit = checkActions(actor, ONE_ACTION);
  if (overLimit) notify("warn", overLimit.message);
  const visibility = visibilityOf(options);
  // The GM has to see it to rule on it.
  return postCard({ ...newCard(actor), declaration }, { actor, visibility: visibility === "self" ? "gm" : visibility });
}
