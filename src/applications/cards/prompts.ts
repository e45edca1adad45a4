// The card buttons that need an answer before their intent can be sent.
import type { Attempt } from "../../data/card/attempt.ts";
import { difficultyOf, isOpposed, liveTargets, targetsOf } from "../../data/card/verdict.ts";
import { areNumbersPublic, nameOf } from "../../data/gate.ts";
import { characterAt, isCharacter, isTrap, type Card } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { send, type Intent } from "../../play/core/intents.ts";
import { actorsInPlay, targetedActors, withScene } from "../../play/core/party.ts";
import { isCardAction, type CardActionName } from "../../play/features/index.ts";
import { findOf } from "../../play/features/search.ts";
import { standingRisk } from "../../play/roll/attempts.ts";
import { sendWithDice } from "../../play/roll/own-dice.ts";
import { plan } from "../../play/roll/plan.ts";
import { enrichForAll } from "../../rich-text.ts";
import { ATTRIBUTES } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { ask, type Question } from "../dialogs/ask.ts";
import { oddsLines } from "../dialogs/odds.ts";
import { pitchFor, riskFields } from "../dialogs/roll-dialog.ts";
import { findFields, withTrapConcealment } from "../dialogs/table-dialogs.ts";
import { conditionOptions, difficultyField, field, select, skillOptions, type Answers } from "../fields.ts";
import { linesOfText } from "../links/links.ts";
import { namePrompt } from "./signature-view.ts";
import { stakesOf } from "./stakes.ts";

type Prompt = Partial<Question> & { read?(answers: Answers): object };
type Prompter = (
  card: Card,
  attempt: Attempt | undefined,
  intent: Intent,
) => Prompt | false | undefined | Promise<Prompt>;

/** A result of the GM's mishap or complication table, or nothing where there is no such table. */
async function drawFrom(name: "mishapTable" | "complicationTable"): Promise<string> {
  const table = await fromUuid(setting(name)?.trim()).catch(() => null);
  if (!(table instanceof RollTable)) return "";
  const [result] = (await table.roll()).results;
  const description = linesOfText(await enrichForAll(result?.description ?? ""), areNumbersPublic()).join(" ");
  return [result?.name, description].filter(Boolean).join(": ");
}

function targetPrompt({ system }: Card): Prompt {
  const current = liveTargets(system).flatMap(({ uuid }) => characterAt(uuid) ?? []);
  const chosen = new Set([...current, ...targetedActors()]);
  const actors = withScene([...chosen]);
  // A target that is gone cannot be ticked, and stays as it is.
  const gone = liveTargets(system).filter(({ uuid }) => !characterAt(uuid));
  return {
    intro: t("Hint.targets"),
    fields: actors.map((actor, index) =>
      field("checkbox", `target${index}`, chosen.has(actor), { label: nameOf(actor) }),
    ),
    read: (answers) => ({
      targets: [...gone, ...actors.filter((_, index) => answers[`target${index}`])].map(({ uuid }) => uuid),
    }),
  };
}

const PROMPTERS: Partial<Record<CardActionName, Prompter>> = {
  correctDifficulty({ system }, attempt, { slot }) {
    const number =
      attempt &&
      difficultyOf(
        system,
        attempt,
        targetsOf(system).find(({ id }) => id === slot),
      );
    const label = t(slot ? "Term.defense" : "Field.target");
    return {
      intro: t("Hint.sameDice"),
      fields: [
        attempt && isOpposed(attempt) ? difficultyField(number) : field("number", "difficulty", number, { label }),
      ],
    };
  },

  proposeCool: (card, attempt) => ({
    intro: [t("Cool.hint"), card.system.declaration && t("Cool.ownPitch")].filter(Boolean).join(" "),
    fields: [field("text", "pitch", pitchFor(card), { placeholder: t("Cool.pitchPrompt") })],
    notes: () => (attempt ? [stakesOf(card, attempt)].filter(Boolean) : []),
    buttons: [{ value: "", label: t("Cool.proposeFirst"), icon: "star" }],
  }),

  coinMove: namePrompt,

  swapSkill: (_card, attempt) => ({
    intro: t("Hint.sameDice"),
    fields: [select("skill", attempt?.skills[0]?.key, skillOptions())],
  }),

  setTargets: targetPrompt,

  setSubject({ system }, attempt) {
    const fits = (actor: Actor.Implementation): boolean =>
      actor.uuid !== system.actor.uuid && (attempt?.kind === "interrogate" ? isCharacter(actor) : isTrap(actor));
    const choices = actorsInPlay()
      .filter(fits)
      .map((actor) => ({ value: actor.uuid ?? "", label: nameOf(actor) }));
    return { intro: t("Hint.sameDice"), fields: [select("subject", targetedActors().find(fits)?.uuid ?? "", choices)] };
  },

  async writeConsequence({ system }, attempt, { draw }) {
    const drawn =
      draw === "mishap"
        ? system.use?.spell?.mishap || (await drawFrom("mishapTable"))
        : draw && (await drawFrom("complicationTable"));
    const written = (attempt ?? system).consequence;
    const text = [written, drawn].filter(Boolean).join("\n");
    return { fields: [field("textarea", "text", text, { label: t("Field.consequence") })] };
  },

  sendRisk: (_card, attempt, { to }) =>
    to === "effect" && {
      intro: t("Hint.riskEffect"),
      fields: [
        field("text", "note", attempt?.risk?.note, { label: t("Field.riskNote") }),
        select("condition", "", ["", ...conditionOptions()]),
      ],
    },

  rule({ system }, _attempt, { ruling }) {
    const actor = characterAt(system.actor.uuid);
    if (!actor || (ruling !== "roll" && ruling !== "cool")) return false;
    return {
      title: t(`Ruling.${ruling}`),
      intro: system.declaration?.words,
      buttons: [{ value: "", label: t(`Ruling.${ruling}`), icon: ruling === "cool" ? "star" : "dice" }],
      fields: [
        select("attribute", "str", ATTRIBUTES),
        difficultyField(setting("standingDifficulty")),
        ...riskFields(standingRisk()),
      ],
      preview: (answers) => oddsLines(plan({ ...answers, actor, kind: "test" })),
    };
  },

  prepareFind: (card) => ({
    intro: t("Hint.find"),
    fields: findFields({ ...findOf(card), concealment: card.system.attempts[0]?.difficulty ?? null }),
    read: withTrapConcealment,
  }),

  tellSecret: (_card, _attempt, { text }) =>
    text === undefined && { fields: [field("textarea", "text", "", { label: t("Told.secret") })] },
};

/** Sends the intent to the referee, after asking whatever it still lacks. */
export async function promptAndSend(card: Card, intent: Intent): Promise<void> {
  const attempt = card.system.attempts.find(({ id }) => id === intent.attempt);
  const prompt = isCardAction(intent.action) && (await PROMPTERS[intent.action]?.(card, attempt, intent));
  if (!prompt) return sendWithDice(card, intent);
  return ask({
    title: t(`CardAction.${intent.action}`),
    ...prompt,
    submit: (answers) => send({ ...intent, ...(prompt.read?.(answers) ?? answers) }),
  });
}
