import { h } from "../shared/dom.ts";
import { ask } from "./ask.ts";
import { field } from "./host-window.ts";
import { t } from "./text.ts";

interface PickerOptions {
  type: string;
  current?: string | null;
  callback(path: string): unknown;
}

/** The practice table has no files to browse, so it asks for a path. */
export class FilePicker {
  static implementation = FilePicker;

  constructor(private readonly options: PickerOptions) {
    if (options.type !== "image") throw new Error("The practice table picks only images.");
  }

  async browse(): Promise<void> {
    const { current: value, callback } = this.options;
    ask(t("Sheet.Image"), [field(t("Sheet.ImagePath"), h("input", { name: "path", value }))], ({ path }) =>
      callback(String(path)),
    );
  }
}
