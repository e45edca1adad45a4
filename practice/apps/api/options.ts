import type { Data } from "../../core/index.ts";
import { isPlain } from "../../shared/objects.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

export type Size = number | "auto";
export interface Position {
  left?: number;
  top?: number;
  width?: Size;
  height?: Size;
}

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  minimizable: boolean;
  title: string;
  icon: string;
  resizable: boolean;
  contentClasses: string[];
}

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  tag: keyof HTMLElementTagNameMap;
  classes: string[];
  window: WindowOptions;
  position: Position;
  actions: Record<string, (event: MouseEvent, target: HTMLElement) => unknown>;
  form: FormOptions;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; detached?: boolean; windowId?: string };
}

export interface TabGroup {
  tabs: { id: string; label?: string }[];
  initial?: string;
}

/** Options merge down the class chain: objects key by key, and arrays end to end. */
export function mergeOptions(into: Data, from: Data): Data {
  for (const [key, value] of Object.entries(from)) {
    const old = into[key];
    if (Array.isArray(value)) into[key] = Array.isArray(old) ? [...old, ...value] : [...value];
    else into[key] = isPlain(value) ? mergeOptions(isPlain(old) ? old : {}, value) : value;
  }
  return into;
}
