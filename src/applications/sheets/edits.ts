// Saving what is typed on a sheet, one field at a time. An edit is held until it is stored, even over a reload.
import { LIMITS } from "../../constants.ts";
import { damageDataOf } from "../../data/roll-data.ts";
import { isCharacter, isItem } from "../../data/world.ts";
import { notify, t } from "../../i18n.ts";
import { readBar, readName, readOptionalWhole, readStock, readText, readWhole, tidyFormula } from "../../input.ts";
import { enqueue, queueFor } from "../../play/core/queues.ts";
import { saveChanges } from "../../play/core/writes.ts";
import { mustHaveRoom } from "../../play/features/origins.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { trackEdit } from "../../waits.ts";
import { answerOf } from "../fields.ts";
import { selectNumber } from "../focus.ts";
import { readWords, wordsText } from "../traits.ts";
import { keepOverReload } from "../unsaved.ts";
import { saveProse, storedText, watchCrossedSaves } from "./crossed-saves.ts";
import { shapeDefaults } from "./extent-fields.ts";
import { mergeProse } from "./prose.ts";

export type SheetDocument = Actor.Implementation | Item.Implementation;
export type Control = HTMLInputElement;
type Value = string | number | boolean | string[] | null;

interface Edit {
  uuid: string;
  name: string;
  label: string;
  /** A control's tag, or an input's type. */
  kind: string;
  text: string;
  /** What an editor started from. For any other control, what was stored when it was changed. */
  from: string;
}

export function fieldAt(document: SheetDocument, path: string): unknown {
  if (!(document.system instanceof foundry.abstract.TypeDataModel)) return undefined;
  const schema: { getField(path: string): unknown } = document.system.schema;
  // `getField` does not look inside a TypedObjectField.
  const [, name = "", inner = ""] = /^(skills|tracks)\.[^.]+\.(.+)/.exec(path) ?? [];
  const keyed = name && schema.getField(name);
  return keyed instanceof foundry.data.fields.TypedObjectField ? keyed.element.getField(inner) : schema.getField(path);
}

function editIn(document: SheetDocument, control: Control): Edit {
  const { name, localName } = control;
  const kind = localName === "input" ? control.type : localName;
  return {
    uuid: document.uuid ?? "",
    name,
    label: control.ariaLabel ?? control.labels?.[0]?.textContent.trim() ?? name,
    kind,
    text: answerOf(control),
    from: control.dataset.saved ?? storedText(document, name),
  };
}

const pathInSystem = (name: string): string => name.slice("system.".length);

function readEdit(document: SheetDocument, { name, label, kind, text, from }: Edit): Value {
  if (name === "name") return readName(text);
  if (kind === "prose-mirror") {
    const stored = storedText(document, name);
    if (stored !== from && stored !== text) notify("info", t("Sheet.bothKept"));
    return mergeProse(from, text, stored);
  }
  if (name === "system.kind" && isItem(document, "origin")) mustHaveRoom(document, text);
  if (kind === "select") return text;
  if (kind === "checkbox") return text === "true";
  if (name.endsWith(".damage")) return tidyFormula(text, label, damageDataOf(document));
  const field = name.startsWith("system.") && fieldAt(document, pathInSystem(name));
  if (field instanceof foundry.data.fields.ArrayField) return readWords(text, label, pathInSystem(name));
  if (!(field instanceof foundry.data.fields.NumberField)) return readText(text, label);
  if (name === "system.health.value" && isCharacter(document)) return readBar(text, label, document.system.health);
  if (name === "system.pain.value" && isCharacter(document)) return readBar(text, label, document.system.pain);
  const track = /^system\.tracks\.([^.]+)/.exec(name)?.[1];
  if (track && isCharacter(document)) return readBar(text, label, document.system.ownTrack(track));
  const { min = LIMITS.number.min, max = LIMITS.number.max, nullable } = field;
  const held = Number(foundry.utils.getProperty(document, name));
  if (name === "system.money") return readStock(text, t("Loot.amount"), held, max);
  if (name === "system.quantity") return readStock(text, label, held, max);
  return (nullable ? readOptionalWhole : readWhole)(text, label, { min, max });
}

/** An item's new save starts as rising. A trap's stays fixed, since it is the same trap whoever walks into it. */
const startsRising = (document: SheetDocument, { name, from }: Edit): boolean =>
  name === "system.save.attribute" && !from && document instanceof Item;

/** The latest edit of each field that is on its way, and the long texts that were refused. */
const held = new Map<string, Edit & { isRefused?: boolean }>();

const keyOf = ({ uuid, name }: Pick<Edit, "uuid" | "name">): string => `${uuid} ${name}`;

const isLong = ({ kind }: Edit): boolean => kind === "textarea" || kind === "prose-mirror";

/** A long text stays on its sheet when it is refused, to be shortened or saved again. */
export function refusedText({ uuid }: SheetDocument, name: string): Edit | undefined {
  const edit = held.get(keyOf({ uuid: uuid ?? "", name }));
  return edit?.isRefused ? edit : undefined;
}

/** A field's edits go one at a time, so a second `-3` counts from where the first leaves it. Resolves to whether it was stored. */
function save(document: SheetDocument, edit: Edit, show?: (value: Value) => void): Promise<boolean> {
  const key = keyOf(edit);
  const wasRefused = held.get(key)?.isRefused;
  held.set(key, edit);
  const write = async (): Promise<boolean> => {
    const saved = await notifyOnRefusal(() => {
      const value = readEdit(document, edit);
      show?.(value);
      if (edit.kind === "prose-mirror") return saveProse(document, edit.name, String(value));
      const rising = startsRising(document, edit) && { "system.save.rising": true };
      const shape = edit.name === "system.shape.kind" && shapeDefaults(document, edit.text);
      return saveChanges(document, { [edit.name]: value, ...rising, ...shape });
    });
    if (held.get(key) === edit) held.delete(key);
    if (!saved && isLong(edit) && !held.has(key)) held.set(key, { ...edit, isRefused: true });
    // The sheet must not go on showing what was refused.
    if (!saved || wasRefused) document.render();
    return Boolean(saved);
  };
  return trackEdit(enqueue(queueFor({ uuid: key }, "system"), write));
}

/** The box may then be redrawn. What has been typed into it meanwhile stays. */
function showAsSaved(box: Control, text: string): void {
  const isUntouched = box.value === box.defaultValue;
  const typed = isUntouched ? text : box.value;
  box.defaultValue = text;
  box.value = typed;
  if (isUntouched) selectNumber(box);
}

export async function saveControl(document: SheetDocument, control: Control): Promise<void> {
  const edit = editIn(document, control);
  if (edit.kind === "text") {
    // If it is refused, the old value stays.
    control.value = control.defaultValue;
    const textOf = (value: Value): string =>
      Array.isArray(value) ? wordsText(value, pathInSystem(edit.name)) : String(value ?? "");
    await save(document, edit, (value) => showAsSaved(control, textOf(value)));
  } else if (edit.kind !== "prose-mirror") await save(document, edit);
  else if (edit.text !== edit.from) {
    control.dataset.saved = edit.text;
    if (!(await save(document, edit))) control.dataset.saved = edit.from;
  }
}

/** The sheets that are open. */
export const sheetsInUse = new Set<{ document: SheetDocument; element: HTMLElement }>();

function unsavedEdits(): Edit[] {
  const typing = [...sheetsInUse].flatMap(({ document, element }) =>
    [...element.querySelectorAll<Control>("[type=text][name], textarea[name], prose-mirror.active")]
      .filter((control) => control.value !== (control.dataset.saved ?? control.defaultValue))
      .map((control) => editIn(document, control)),
  );
  return [...held.values(), ...typing];
}

/** An edit may have arrived after all, or somebody may have changed the field since. Only an editor's text can be merged. */
async function resume(edit: Edit): Promise<void> {
  const document = await fromUuid(edit.uuid);
  if (!(document instanceof Actor.implementation || document instanceof Item.implementation) || !document.isOwner)
    return;
  const stored = storedText(document, edit.name);
  if (stored !== edit.text && (stored === edit.from || edit.kind === "prose-mirror")) await save(document, edit);
}

export function registerEdits(): void {
  watchCrossedSaves();
  keepOverReload("sheets", unsavedEdits, resume);
}
