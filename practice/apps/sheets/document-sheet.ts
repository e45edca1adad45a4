import { type ClientDocument, CONFIG, type Data, game, utils } from "../../core/index.ts";
import { ApplicationV2 } from "../api/application.ts";
import type { AppOptions, FormOptions, RenderOptions } from "../api/options.ts";
import { FilePicker } from "../file-picker.ts";
import { t } from "../text.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { SecretBlock } from "../ux/secret-block.ts";

function editImage(this: DocumentSheetV2, _event: MouseEvent, target: HTMLElement): void {
  if (!(target instanceof HTMLImageElement)) throw new Error("The editImage action works only on an <img> element.");
  const current = utils.getProperty(this.document._source, target.dataset.edit!) as string | null;
  const callback = (path: string) => {
    target.setAttribute("src", path);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  void new FilePicker({ type: "image", current, callback }).browse();
}

async function save(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended): Promise<void> {
  if (!this.isEditable) return;
  const changes = this._processFormData(event, form, data);
  // This throws on a value that is invalid even after cleaning.
  this.document.updateSource(utils.deepClone(changes), { dryRun: true });
  await this.document.update(changes);
}

export class DocumentSheetV2<Subject extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    actions: { editImage },
    form: { handler: save },
  };

  override _initializeApplicationOptions(options: Data): AppOptions {
    const uniqueId = `${this.constructor.name}-${(options.document as Subject).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Subject {
    return this.options.document as Subject;
  }

  override get title(): string {
    const { documentName, name } = this.document;
    const type = String(this.document._source.type);
    const label = (CONFIG as unknown as Record<string, { typeLabels?: Record<string, string> }>)[documentName]
      ?.typeLabels?.[type];
    return `${label && game.i18n.has(label) ? game.i18n.localize(label) : t(`Document.${documentName}`)}: ${name}`;
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.isOwner;
  }

  override _canRender(_options: RenderOptions): void {
    if (!this.document.visible) throw new Error(t("Sheet.NotYours"));
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable: this.isEditable };
    return { ...(await super._prepareContext(options)), ...own, user: game.user, rootId: this.id };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Disables every control in the window's content, buttons included. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  /** A secret is saved to the field that its editor names. Outside an editor, its button does nothing. */
  override _onChangeForm(config: FormOptions, event: Event): void {
    const { target } = event;
    if (!(target instanceof SecretBlock)) return super._onChangeForm(config, event);
    const name = target.closest("prose-mirror")?.getAttribute("name");
    if (name)
      void this.document.update({ [name]: target.toggleRevealed(String(utils.getProperty(this.document, name))) });
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return utils.expandObject(formData.object);
  }
}
