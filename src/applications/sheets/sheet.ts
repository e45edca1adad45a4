// What the actor and item sheets share: saving one field at a time, and the effects tab's buttons.
import { asWindow, controlOf, targetOf } from "../../casts.ts";
import { templatePath } from "../../constants.ts";
import { bearerOf, startFor } from "../../play/core/time.ts";
import { saveChanges } from "../../play/core/writes.ts";
import { loaded, Refusal } from "../../refusal.ts";
import { enrich } from "../../rich-text.ts";
import { trackEdit } from "../../waits.ts";
import { confirmDeletion } from "../dialogs/confirm.ts";
import { actionsOf, steadyWindow, type FoundryWindow, type Parts } from "../window.ts";
import { storedText } from "./crossed-saves.ts";
import { refusedText, saveControl, sheetsInUse, type Control, type SheetDocument } from "./edits.ts";
import { effectRows, effectsOf, isSwitchedOn } from "./effects.ts";

export interface TabbedContext {
  tabs?: Record<string, object>;
}

declare class FoundrySheet<Document extends SheetDocument> extends FoundryWindow {
  readonly document: Document;
  readonly isEditable: boolean;
  protected _onChangeForm(config: object, event: Event): void;
  protected _processFormData(event: Event, form: HTMLFormElement, data: { object: Record<string, unknown> }): object;
}

declare class FoundryActorSheet<Document extends Actor.Implementation> extends FoundrySheet<Document> {
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

function effectAt(sheet: FoundrySheet<SheetDocument>, button: HTMLElement): ActiveEffect.Implementation {
  const uuid = button.closest<HTMLElement>("[data-effect-uuid]")?.dataset.effectUuid;
  const effect = effectsOf(sheet.document).find((each) => each.uuid === uuid);
  if (!effect) throw new Refusal("gone");
  return effect;
}

export function systemSheet<Document extends SheetDocument>(Sheet: unknown): typeof FoundrySheet<Document> {
  return class SystemSheet extends asWindow<typeof FoundrySheet<Document>>(steadyWindow(Sheet)) {
    static override DEFAULT_OPTIONS = {
      classes: ["roc-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: actionsOf<SystemSheet>({
        async createEffect(sheet) {
          const { askEffect } = await loaded(import("../dialogs/effect-dialog.ts"));
          return askEffect(sheet.document);
        },
        async editEffect(sheet, button) {
          const effect = effectAt(sheet, button);
          const { askEffect } = await loaded(import("../dialogs/effect-dialog.ts"));
          return askEffect(effect.parent ?? sheet.document, effect);
        },
        toggleEffect(sheet, button) {
          const effect = effectAt(sheet, button);
          // Switched on again, an effect runs its whole time again.
          return trackEdit(
            saveChanges(effect, {
              disabled: isSwitchedOn(effect),
              ...(!isSwitchedOn(effect) && startFor(bearerOf(effect.parent, effect.transfer))),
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
      const stored = storedText(document, name);
      const draft = refusedText(document, name);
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
      if (control.name && this.isEditable) void saveControl(this.document, control);
    }

    /** Foundry submits the whole form when a portrait has been picked. */
    protected override _processFormData(
      _event: Event,
      _form: HTMLFormElement,
      { object }: { object: Record<string, unknown> },
    ): object {
      return object.img ? { img: object.img } : {};
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      sheetsInUse.add(this);
      // Leaving an editor saves it, as leaving any other field does. It stays open.
      this.element.addEventListener("focusout", (event) => {
        const editor = targetOf(event).closest<Control>("prose-mirror.active");
        const hasLeft = editor && !(event.relatedTarget instanceof Node && editor.contains(event.relatedTarget));
        if (hasLeft && this.rendered && this.isEditable) void saveControl(this.document, editor);
      });
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      sheetsInUse.delete(this);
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
        const draft = refusedText(this.document, box.name);
        if (draft && box.value === box.defaultValue) box.value = draft.text;
      }
    }
  };
}

export const actorSheet = <Document extends Actor.Implementation>(): typeof FoundryActorSheet<Document> =>
  asWindow(systemSheet<Document>(foundry.applications.sheets.ActorSheetV2));

export const tabsOf = (...ids: string[]): object => ({
  primary: { tabs: ids.map((id) => ({ id, label: `ROC.Tab.${id}` })), initial: ids[0] },
});

/** All that somebody with Limited rights to an actor sees of it. */
export const LIMITED_PARTS: Parts = { limited: { template: templatePath("sheets/limited") } };
