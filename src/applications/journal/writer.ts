// The dialogs of the editor's menu. Each writes a link from its answers, and previews what that link reads as.
import { SAVES } from "../../data/action.ts";
import { numeral, t } from "../../i18n.ts";
import { isBlank, readOptionalWhole, readText, tidyFormula } from "../../input.ts";
import { saveChanges } from "../../play/core/writes.ts";
import { allCues, cuesNamed } from "../../play/features/stage/cues.ts";
import { trapNamed, trapTokens } from "../../play/features/traps.ts";
import { orProblem, Refusal } from "../../refusal.ts";
import { SAVE_RESULTS } from "../../rules/damage.ts";
import { ATTRIBUTES, GROUP_MODES } from "../../rules/index.ts";
import { tagsOf } from "../../rules/tags.ts";
import { setting } from "../../settings.ts";
import { ask } from "../dialogs/ask.ts";
import { checkFields } from "../dialogs/roll-dialog.ts";
import { conditionOptions, field, select, untilOptions, type Answers, type FormField } from "../fields.ts";
import { askCue, showLink } from "./cue-dialog.ts";
import { lookOf } from "../links/links.ts";
import { escapeText, writeLink, type MenuEntry } from "../links/syntax.ts";

interface Writer {
  fields(): FormField[];
  /** The link's words. Blank ones are left out. */
  words(answers: Answers): (string | false | undefined)[];
  /** What the link needs of the world. */
  prepare?(answers: Answers): Promise<unknown>;
}

const option = (name: string, value: string | null | undefined): string => (value ? `${name}=${value}` : "");

const quoted = (text: string): string => (text ? `"${escapeText(text)}"` : "");

/** A number is read before it joins the other words, so that a slip is named by its own field. */
const whole = (typed: unknown, label: string): string | undefined => readOptionalWhole(typed, t(label))?.toString();

const dlField = (needs?: string): FormField =>
  field("number", "difficulty", "", { needs, placeholder: numeral(setting("standingDifficulty")) });

const saveFields = (): FormField[] => [
  select("save", "", ["", ...SAVES], { label: t("Choice.save") }),
  dlField("save"),
];

const saveWords = ({ save, difficulty }: Answers): string[] =>
  save ? [option("save", save), option("dl", whole(difficulty, "Field.difficulty"))] : [];

function lastingFields(needs?: string): FormField[] {
  const ends = untilOptions(["nextTurn", "save"]);
  return [
    field("number", "rounds", "", { label: t("Choice.rounds"), needs }),
    select("until", "", [{ value: "", label: t("Until.usual") }, ...ends], { label: t("Link.until"), needs }),
  ];
}

const lastingWords = ({ rounds, until }: Answers): string[] => [
  option("rounds", whole(rounds, "Choice.rounds")),
  option("until", until),
];

/** By its name, which a copy of the scene shares, unless another trap has that too. */
function trapWord(id: string | undefined): string {
  const name = trapTokens().find((token) => token.id === id)?.name;
  return name && trapTokens().filter((token) => token.name === name).length === 1 ? name : (id ?? "");
}

const WRITERS: Record<Exclude<MenuEntry, "saveCue">, Writer> = {
  roll: {
    fields: () => [
      select("attribute", "str", ATTRIBUTES),
      select("kind", "test", ["test", "save", { value: "luck", label: t("Gm.kind.luck") }], { label: t("Field.roll") }),
      dlField(),
      ...(setting("surpassing") ? [field("number", "riskLevel", "")] : []),
      ...(setting("groupActions") ? [select("group", "", ["", ...GROUP_MODES])] : []),
    ],
    words: ({ kind, attribute, difficulty, riskLevel, group }) => [
      kind,
      kind !== "luck" && attribute,
      whole(difficulty, "Field.difficulty"),
      option("risk", whole(riskLevel, "Field.riskLevel")),
      option("group", group),
    ],
  },

  check: {
    fields: () => [...checkFields(), field("number", "target", "")],
    words: ({ stat, skill, secondSkill, target }) => ["check", stat, skill, secondSkill, whole(target, "Field.target")],
  },

  search: {
    fields() {
      const traps = trapTokens().map(({ id, name }) => ({ value: id ?? "", label: name }));
      // One that has only just been put down is still on show.
      const fresh = trapTokens().findLast(({ hidden }) => !hidden)?.id ?? "";
      return [
        field("textarea", "find", ""),
        field("textarea", "hint", ""),
        ...(traps.length ? [select("trap", fresh, ["", ...traps], { hint: t("Link.trapHint") })] : []),
        field("number", "concealment", "", traps.length ? { hint: t("Hint.concealment") } : {}),
      ];
    },
    words({ concealment, find, hint, trap }) {
      if (!trap && isBlank(concealment) && !isBlank(find)) throw new Refusal("link.noConcealment");
      return [
        "search",
        whole(concealment, "Field.concealment"),
        option("trap", quoted(trapWord(trap))),
        option("find", quoted(readText(find, t("Field.find")))),
        option("hint", quoted(readText(hint, t("Field.hint")))),
      ];
    },
    prepare: async ({ trap }) => trap && saveChanges(trapNamed(trap), { hidden: true }),
  },

  damage: {
    fields: () => [
      field("text", "damage", "1d6"),
      field("text", "tags", "", { label: t("Link.tags") }),
      ...saveFields(),
      select("success", "half", SAVE_RESULTS, { label: t("Link.success"), needs: "save" }),
      select("condition", "", ["", ...conditionOptions()]),
      ...lastingFields("condition"),
    ],
    words: (answers) => [
      "damage",
      tidyFormula(answers.damage),
      ...tagsOf([answers.tags ?? ""]).map((tag) => (/^\p{L}+$/u.test(tag) ? tag : quoted(tag))),
      ...saveWords(answers),
      answers.save && answers.success !== "half" && option("success", answers.success),
      ...(answers.condition ? [option("condition", answers.condition), ...lastingWords(answers)] : []),
    ],
  },

  heal: {
    fields: () => [field("text", "healing", "1d6", { label: t("Link.heal") })],
    words: ({ healing }) => ["heal", tidyFormula(healing, t("Link.heal"))],
  },

  condition: {
    fields: () => [select("condition", "prone", conditionOptions()), ...lastingFields(), ...saveFields()],
    words: (answers) => ["condition", answers.condition, ...lastingWords(answers), ...saveWords(answers)],
  },

  cue: {
    fields() {
      const cues = allCues().filter(({ name, scene }) => cuesNamed(name)[0]?.scene === scene);
      if (!cues.length) throw new Refusal("noCues");
      const options = cues.map(({ name, scene }) => ({ value: name, label: `${name} (${scene.name})` }));
      const commands = [
        { value: "cue", label: t("Cue.give") },
        { value: "fight", label: t("Link.fight") },
      ];
      return [
        select("cue", options[0]?.value, options, { label: t("Link.cue") }),
        select("command", "cue", commands, { label: t("Cue.does") }),
      ];
    },
    words: ({ command, cue = "" }) => [command, escapeText(cue)],
  },
};

type Editor = foundry.prosemirror.ProseMirrorMenu["view"];

export function askLink(entry: MenuEntry, editor: Editor): Promise<void> {
  // The editor's state is read anew, since the GM may have typed on, or closed it, while the dialog was open.
  const insert = (links: string): unknown =>
    editor.isDestroyed ? showLink(links) : editor.dispatch(editor.state.tr.insertText(`${links} `));
  // A dialog gives the focus back to whatever had it, so the GM can write on after the link.
  editor.focus();
  if (entry === "saveCue") return askCue(insert);
  const writer = WRITERS[entry];
  const wordsOf = (answers: Answers): string => writer.words(answers).filter(Boolean).join(" ");
  return ask({
    title: t(`Link.${entry}`),
    fields: [...writer.fields(), field("text", "label", "", { label: t("Link.label") })],
    buttons: [{ value: "", label: t("Link.insert"), icon: "link" }],
    preview(answers) {
      // Half-typed answers are no mistake yet.
      const { text } = orProblem(() => lookOf(wordsOf(answers), true));
      return text ? [{ label: t("Link.link"), value: text }] : [];
    },
    async submit(answers) {
      const words = wordsOf(answers);
      lookOf(words, true);
      const link = writeLink(words, readText(answers.label, t("Link.label")));
      await writer.prepare?.(answers);
      await insert(link);
    },
  });
}
