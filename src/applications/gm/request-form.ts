// The GM screen's request: who can be asked, the fields for each kind of roll, and the odds of what is typed.
import { VISIBILITIES } from "../../compat.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { modifierOf, oddsOf } from "../../data/card/verdict.ts";
import { nameOf } from "../../data/gate.ts";
import type { Character } from "../../data/world.ts";
import { numeral, percent, t } from "../../i18n.ts";
import { isBlank } from "../../input.ts";
import { party, withScene } from "../../play/core/party.ts";
import { planRequest, type Request } from "../../play/features/requests.ts";
import { standingRisk } from "../../play/roll/attempts.ts";
import { orProblem } from "../../refusal.ts";
import { ATTRIBUTES, DEFAULT_TARGET, GROUP_MODES, groupOdds, sum } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { checkFields, riskFields } from "../dialogs/roll-dialog.ts";
import { findFields, withTrapConcealment } from "../dialogs/table-dialogs.ts";
import { difficultyField, field, select, type Answers, type FormField } from "../fields.ts";
import { difficultyLabel } from "../words.ts";

/** The chart's columns, as steps from the number that is typed. */
const SPREAD = [-6, -4, -2, 0, 2, 4, 6];

export const candidates = (): Character[] => withScene(party());

const labelled = (section: string, values: string[]) =>
  values.map((value) => ({ value, label: t(`Gm.${section}.${value}`) }));

function termFields(kind: string): FormField[] {
  if (kind === "search") return findFields(setting("standingFind"));
  if (kind === "check") {
    return [...checkFields(), field("number", "target", "", { placeholder: `${DEFAULT_TARGET}` })];
  }
  return [
    ...(kind === "luck" ? [] : [select("attribute", "str", ATTRIBUTES)]),
    difficultyField("", { placeholder: numeral(setting("standingDifficulty")) }),
    ...(kind === "test" && setting("groupActions") ? [select("group", "", ["", ...GROUP_MODES])] : []),
  ];
}

export function requestFields(draft: Answers): FormField[] {
  const kinds = ["test", "save", "luck", ...(setting("majorActions") ? ["check", "search"] : [])];
  const kind = kinds.find((each) => each === draft.kind) ?? "test";
  return [
    select("kind", kind, labelled("kind", kinds), { label: t("Field.roll") }),
    ...termFields(kind),
    select("visibility", "chat", labelled("visibility", ["chat", "public", "gm", "blind"])),
    ...riskFields(standingRisk()),
    field("text", "words", ""),
  ];
}

const RARE_FIELDS = ["group", "visibility", "riskLevel", "riskTo"];

/** The fields that few requests need are folded away, unless a link or a standing risk has filled one in. */
export function foldedFields(fields: FormField[]): object {
  const rareFields = fields.filter(({ name }) => RARE_FIELDS.includes(name));
  const isUsed = ({ name, value }: FormField): boolean => name !== "riskTo" && !isBlank(value) && value !== "chat";
  return {
    usualFields: fields.filter((each) => !rareFields.includes(each)),
    rareFields,
    usesRareFields: rareFields.some(isUsed),
  };
}

/** Reads only the fields on show, so what was typed for another kind of roll is kept but not asked. */
export function requestFrom(draft: Answers, actors: Character[]): Request {
  const shown = requestFields(draft).map(({ name, value, options }) => {
    const typed = draft[name];
    const isOffered = !options || options.some((option) => option.value === typed);
    return [name, (isOffered ? typed : undefined) ?? String(value ?? "")];
  });
  const answers = withTrapConcealment(Object.fromEntries(shown));
  const { kind = "", skill = "", secondSkill = "", difficulty, target, concealment, visibility } = answers;
  return {
    ...answers,
    actors,
    ...(kind === "luck" ? { kind: "save", attribute: "luck" } : { kind }),
    skills: [skill, secondSkill],
    difficulty: difficulty ?? target ?? concealment,
    visibility: VISIBILITIES.find((each) => each === visibility),
  };
}

/** The group's chance, or without a group the mean of its members'. */
function chanceAt(facts: CardData, difficulty: number): number {
  const [attempts, mode] = [facts.attempts, facts.request?.groupMode];
  if (!mode) return sum(attempts.map((attempt) => oddsOf(facts, attempt, difficulty))) / attempts.length;
  const members = attempts.map((attempt) => ({
    modifier: modifierOf(attempt),
    difficulty,
    helpless: attempt.helpless,
  }));
  return groupOdds({ mode, members }, facts.rules);
}

function oddsOfRequest(facts: CardData): object {
  const [attempts, groupMode] = [facts.attempts, facts.request?.groupMode];
  const [first] = attempts;
  if (!first) return {};
  const number = first.difficulty ?? DEFAULT_TARGET;
  const lines = attempts.map((attempt) => ({
    label: nameOf(attempt.actor),
    value: percent(oddsOf(facts, attempt, number)),
  }));
  if (groupMode) lines.push({ label: t("Group.success"), value: percent(chanceAt(facts, number)) });
  return {
    lines: first.difficulty === null ? [] : lines,
    caption: t(`Gm.chart.${groupMode ? "group" : "mean"}`, { label: difficultyLabel(first) }),
    bars: SPREAD.map((step) => {
      const chance = chanceAt(facts, number + step);
      // Seven decimals in a row would run together.
      const isRounded = step !== 0 && chance > 0.01 && chance < 0.99;
      return {
        number: numeral(number + step),
        percent: percent(isRounded ? Math.round(chance * 100) / 100 : chance),
        height: Math.round(chance * 100),
        current: step === 0 && first.difficulty !== null,
      };
    }),
  };
}

export const oddsView = (request: Request): object => orProblem(() => oddsOfRequest(planRequest(request)));
