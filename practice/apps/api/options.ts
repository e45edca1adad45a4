import type { Data } from "../../core/index.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

export type Size = number | "auto";
export interface Position {
  left?: number;
  top?: number;
  width?: Size;
  height?: Size;
}

export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface HeaderControl {
  action: string;
  icon: string;
  label: string;
  visible?: boolean | (() => boolean);
}

export interface WindowOptions {
  frame: boolean;
  title: string;
  icon: string;
  controls: HeaderControl[];
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  tag: keyof HTMLElementTagNameMap;
  classes: string[];
  window: WindowOptions;
  position: Position;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormOptions;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
  tab?: string | Record<string, string>;
}

export interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

const isPlain = (value: unknown): value is Data => value?.constructor === Object;

/** Options merge down the class chain: objects key by key, and arrays end to end. */
export function mergeOptions(into: Data, from: Data): Data {
  for (const [key, value] of Object.entries(from)) {
    const old = into[key];
    if (Array.isArray(value)) into[key] = Array.isArray(old) ? [...old, ...value] : [...value];
    else into[key] = isPlain(value) ? mergeOptions(isPlain(old) ? old : {}, value) : value;
  }
  return into;
}
