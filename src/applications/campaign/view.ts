// The editor's fields, in their rows and sections.
import { RULE_OF_COOL } from "../../config.ts";
import { SAVES } from "../../data/action.ts";
import { additionPaths } from "../../data/actor/paths.ts";
import { idsOf } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { itemFolders, itemPacks } from "../../play/features/campaign/campaign.ts";
import { ATTRIBUTES, STATS } from "../../rules/index.ts";
import { field, select, type Answers, type FormField } from "../fields.ts";
import { answerAt, keyOfRow, ownRows, rowsOf, ticked } from "./form.ts";

const fieldLabel = (name: string): string => t(`Campaign.field.${name}`);

/** Our own word, whatever the campaign in force calls it. */
export const rulebookName = (key: string): string =>
  game.i18n.localize(RULE_OF_COOL.skills[key]?.label ?? `ROC.Term.${key}`);

export const sourceName = (id: string): string | undefined => game.packs.get(id)?.title ?? game.folders.get(id)?.name;

export class EditorView {
  constructor(readonly answers: Answers) {}

  #text(name: string, label: string, placeholder = ""): FormField {
    return field("text", name, this.answers[name], { label, placeholder });
  }

  #tick(name: string, label: string): FormField {
    return field("checkbox", name, this.answers[name] === "true", { label });
  }

  #choice(name: string, label: string, keys: readonly string[]): FormField {
    const value = answerAt(this.answers, name) ?? "";
    const options = [...new Set(["", ...keys, value])].map((key) => ({ value: key, label: this.#nameOf(key) }));
    return select(name, value, options, { label });
  }

  #nameOf(key: string): string {
    const { answers } = this;
    if (!key) return t("Choice.blank");
    const row = ownRows(answers).find((each) => keyOfRow(answers, each) === key);
    const typed = answers[row ? `${row}.name` : `names.${key}`]?.trim();
    return typed || (key in RULE_OF_COOL.skills || game.i18n.has(`ROC.Term.${key}`) ? rulebookName(key) : key);
  }

  #rows(list: string, more: (row: string) => FormField[]): { row: string; fields: FormField[] }[] {
    return rowsOf(this.answers, list).map((row) => ({
      row,
      fields: [
        this.#text(`${row}.name`, fieldLabel("name")),
        this.#text(`${row}.key`, fieldLabel("key"), t("Campaign.fromName")),
        ...more(row),
      ],
    }));
  }

  #modifiers(condition: string): object[] {
    const own = ownRows(this.answers).map((row) => keyOfRow(this.answers, row));
    const terms = [...additionPaths(Object.keys(RULE_OF_COOL.skills), Object.keys(RULE_OF_COOL.tracks)).keys(), ...own];
    return rowsOf(this.answers, `${condition}.modifiers`).map((row, index) => ({
      row,
      fields: [
        this.#choice(`${row}.key`, t("Field.addsTo", { row: index + 1 }), terms),
        this.#text(`${row}.value`, t("Field.amount", { row: index + 1 })),
      ],
    }));
  }

  /** A source that this world lacks stays listed, so that saving does not lose it. */
  #sources(part: string, ids: string[]): FormField[] {
    return [...new Set([...ids, ...ticked(this.answers, part)])].map((id) =>
      this.#tick(`${part}.${id}`, sourceName(id) ?? t("Campaign.missing", { id })),
    );
  }

  get sections(): object {
    const rename = (key: string): FormField => this.#text(`names.${key}`, rulebookName(key), rulebookName(key));
    const hide = (name: string): FormField => this.#tick(name, t("Campaign.hide"));
    return {
      scores: [...ATTRIBUTES, ...STATS].map(rename),
      currency: this.#text("currency", t("Campaign.part.currency"), t("Campaign.coins")),
      ourSkills: Object.keys(RULE_OF_COOL.skills).map((key) => ({
        label: rulebookName(key),
        fields: [rename(key), hide(`hiddenSkills.${key}`)],
      })),
      skills: this.#rows("skills", (row) => [
        this.#choice(`${row}.stat`, fieldLabel("stat"), STATS),
        hide(`${row}.hidden`),
      ]),
      conditions: this.#rows("conditions", (row) => [
        this.#text(`${row}.damage`, fieldLabel("damage")),
        this.#choice(`${row}.save`, fieldLabel("save"), SAVES),
        this.#text(`${row}.difficulty`, fieldLabel("difficulty"), "0"),
        this.#tick(`${row}.rising`, fieldLabel("rising")),
      ]).map((view) => ({
        ...view,
        icon: this.#text(`${view.row}.icon`, fieldLabel("icon")),
        modifiers: this.#modifiers(view.row),
      })),
      tracks: this.#rows("tracks", (row) => [
        this.#text(`${row}.max`, fieldLabel("max")),
        this.#tick(`${row}.drains`, fieldLabel("drains")),
      ]),
      compendia: this.#sources(
        "compendia",
        itemPacks().map(({ collection }) => collection),
      ),
      folders: this.#sources("folders", idsOf(itemFolders())),
    };
  }
}
