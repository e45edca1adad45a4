// What the actor and item sheets share: saving one field at a time, and the effects tab's buttons.
import { asWindow, controlOf } from "../../casts.ts";
import { LIMITS } from "../../constants.ts";
import { damageDataOf } from "../../data/roll-data.ts";
import { isCharacter, isItem } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readBar, readName, readOptionalWhole, readStock, readText, readWhole, tidyFormula } from "../../input.ts";
import { bearerOf, startFor } from "../../play/core/time.ts";
import { saveChanges } from "../../play/core/writes.ts";
import { mustHaveRoom } from "../../play/features/origins.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { enrich } from "../../rich-text.ts";
import { isSigned } from "../../rules/index.ts";
import { editsSaved, trackEdit } from "../../waits.ts";
import { confirmDeletion } from "../dialogs/ask.ts";
import { askEffect } from "../dialogs/effect-dialog.ts";
import { actionsOf, steadyWindow, type FoundryWindow } from "../window.ts";
import { effectRows, effectsOf } from "./effects.ts";
import { draftsOf, readProse } from "./prose.ts";

type SheetDocument = Actor.Implementation | Item.Implementation;
type Control = HTMLInputElement;

export interface TabbedContext {
  tabs?: Record<string, object>;
}

export declare class FoundrySheet<Document extends SheetDocument> extends FoundryWindow {
  readonly document: Document;
  readonly isEditable: boolean;
  protected _onChangeForm(config: object, event: Event): void;
  protected _processFormData(event: Event, form: HTMLFormElement, data: { object: Record<string, unknown> }): object;
}

export declare class FoundryActorSheet<Document extends Actor.Implementation> extends FoundrySheet<Document> {
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

export function fieldAt(document: SheetDocument, path: string): unknown {
  if (!(document.system instanceof foundry.abstract.TypeDataModel)) return undefined;
  const schema: { getField(path: string): unknown } = document.system.schema;
  // `getField` does not look inside a TypedObjectField.
  const [, name = "", inner = ""] = /^(skills|tracks)\.[^.]+\.(.+)/.exec(path) ?? [];
  const keyed = name && schema.getField(name);
  return keyed instanceof foundry.data.fields.TypedObjectField ? keyed.element.getField(inner) : schema.getField(path);
}

function readControl(document: SheetDocument, control: Control, value: string): string | number | boolean | null {
  const { name } = control;
  const label = control.ariaLabel ?? control.labels?.[0]?.textContent.trim() ?? name;
  if (name === "name") return readName(value);
  if (control.matches("prose-mirror"))
    return readProse(control, String(foundry.utils.getProperty(document._source, name)));
  if (name === "system.kind" && isItem(document, "origin")) mustHaveRoom(document, value);
  if (control.matches("select")) return value;
  if (control.matches("[type=checkbox]")) return control.checked;
  if (name === "system.damage") return tidyFormula(value, undefined, damageDataOf(document));
  const field = name.startsWith("system.") && fieldAt(document, name.slice("system.".length));
  if (!(field instanceof foundry.data.fields.NumberField)) return readText(value, label);
  if (name === "system.health.value" && isCharacter(document)) return readBar(value, label, document.system.health);
  if (name === "system.pain.value" && isCharacter(document)) return readBar(value, label, document.system.pain);
  const track = /^system\.tracks\.([^.]+)/.exec(name)?.[1];
  if (track && isCharacter(document)) return readBar(value, label, document.system.ownTrack(track));
  const { min = LIMITS.number.min, max = LIMITS.number.max, nullable } = field;
  if (name === "system.money" || name === "system.quantity")
    return readStock(value, label, Number(foundry.utils.getProperty(document, name)), max);
  return (nullable ? readOptionalWhole : readWhole)(value, label, { min, max });
}

/** The box may then be redrawn. What has been typed into it meanwhile stays. */
function showAsSaved(box: Control, text: string): void {
  const typed = box.value === box.defaultValue ? text : box.value;
  box.defaultValue = text;
  box.value = typed;
}

async function saveControl(document: SheetDocument, control: Control): Promise<void> {
  const draft = { text: control.value, from: control.dataset.saved };
  const isTextBox = control.matches("[type=text]");
  // If it is refused, the old value stays.
  if (isTextBox) control.value = control.defaultValue;
  // A second `-3` counts from where the first leaves it.
  if (isTextBox && isSigned(draft.text)) await editsSaved();
  const read = await notifyOnRefusal(() => ({ value: readControl(document, control, draft.text) }));
  if (isTextBox && read) showAsSaved(control, String(read.value ?? ""));
  // Foundry would drop a change back to the old value while the first change is still on its way.
  const saved = read && (await notifyOnRefusal(() => saveChanges(document, { [control.name]: read.value })));
  const drafts = draftsOf(document);
  const hadDraft = drafts.delete(control.name);
  // The sheet must not go on showing what was refused. Long texts stay, to be shortened or saved again.
  if (!saved && control.matches("textarea, prose-mirror")) {
    drafts.set(control.name, draft);
    control.dataset.saved = draft.from;
  }
  if (!saved || hadDraft) document.render();
}

function effectAt(sheet: FoundrySheet<SheetDocument>, button: HTMLElement): ActiveEffect.Implementation {
  const uuid = button.closest<HTMLElement>("[data-effect-uuid]")?.dataset.effectUuid;
  const effect = effectsOf(sheet.document).find((each) => each.uuid === uuid);
  if (!effect) throw new Refusal("notNow");
  return effect;
}

export function systemSheet<Document extends SheetDocument>(Sheet: unknown): typeof FoundrySheet<Document> {
  return class SystemSheet extends asWindow<typeof FoundrySheet<Document>>(steadyWindow(Sheet)) {
    static override DEFAULT_OPTIONS = {
      classes: ["roc-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: actionsOf<SystemSheet>({
        createEffect: (sheet) => askEffect(sheet.document),
        editEffect(sheet, button) {
          const effect = effectAt(sheet, button);
          return askEffect(effect.parent ?? sheet.document, effect);
        },
        toggleEffect(sheet, button) {
          const effect = effectAt(sheet, button);
          // Switched on again, an effect runs its whole time again.
          return trackEdit(
            saveChanges(effect, {
              disabled: effect.active,
              ...(!effect.active && startFor(bearerOf(effect.parent, effect.transfer))),
            }),
          );
        },
        async saveProse({ document, element }) {
          const editor = element.querySelector<Control>("prose-mirror");
          if (editor) await saveControl(document, editor);
        },
        deleteEffect: (sheet, button) => confirmDeletion(effectAt(sheet, button)),
      }),
    };

    protected override async _prepareContext(options: object): Promise<object> {
      const { document } = this;
      const name = document instanceof Actor ? "system.notes" : "system.description";
      const stored = String(foundry.utils.getProperty(document._source, name));
      const draft = draftsOf(document).get(name);
      const { text: value = stored, from = stored } = draft ?? {};
      return {
        ...(await super._prepareContext(options)),
        isGM: game.user.isGM,
        typeLabel: game.i18n.localize(`TYPES.${document.documentName}.${document.type}`),
        prose: {
          name,
          value,
          from,
          isUnsaved: draft !== undefined,
          label: t(document instanceof Actor ? "Tab.notes" : "Tab.description"),
          enriched: await enrich(value, document),
        },
        effects: effectRows(document),
      };
    }

    /** Only the changed field is saved. The rest of the form may be stale, or hold a value that an effect has raised. */
    protected override _onChangeForm(config: object, event: Event): void {
      const target = controlOf(event);
      if (target.matches("secret-block")) return super._onChangeForm(config, event);
      const control = target.closest<Control>("prose-mirror") ?? target;
      if (control.name && this.isEditable) void trackEdit(saveControl(this.document, control));
    }

    /** Foundry submits the whole form when a portrait has been picked. */
    protected override _processFormData(
      _event: Event,
      _form: HTMLFormElement,
      { object }: { object: Record<string, unknown> },
    ): object {
      return object.img ? { img: object.img } : {};
    }

    /** An editor that is still open does not save itself in time. */
    protected override async _preClose(options: object): Promise<void> {
      await super._preClose(options);
      const { document } = this;
      const editor = this.element?.querySelector<Control>("prose-mirror.active");
      if (editor && this.isEditable && (await fromUuid(document.uuid))) await saveControl(document, editor);
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      // Foundry disables every control for a viewer who may not edit, even those that only look.
      for (const button of this.element.querySelectorAll<HTMLButtonElement>("button[data-anyone]"))
        button.disabled = false;
      for (const box of this.element.querySelectorAll("textarea")) {
        const draft = draftsOf(this.document).get(box.name);
        if (draft && box.value === box.defaultValue) box.value = draft.text;
      }
    }
  };
}

export const tabsOf = (...ids: string[]): object => ({
  primary: { tabs: ids.map((id) => ({ id, label: `ROC.Tab.${id}` })), initial: ids[0] },
});
