import type { Data } from "../../shared/protocol.ts";
import { DataModel } from "../data/model.ts";
import { getProperty, setProperty } from "../utils.ts";
import type { Actor } from "./actor.ts";

export interface Change {
  key: string;
  type: string;
  value: unknown;
  priority: number;
  phase?: string;
}

const ARITHMETIC: Record<string, (current: number, delta: number) => number> = {
  add: (current, delta) => current + delta,
  subtract: (current, delta) => current - delta,
  multiply: (current, delta) => current * delta,
  upgrade: Math.max,
  downgrade: Math.min,
  override: (_, delta) => delta,
};

function combine(current: unknown, { type, value }: Change): unknown {
  if (typeof current === "number") return ARITHMETIC[type]?.(current, Number(value));
  if (typeof current === "boolean") {
    return Boolean(ARITHMETIC[type]?.(Number(current), Number(value === true || value === "true")) ?? current);
  }
  if (type === "override") return value;
  if (type !== "add") return undefined;
  if (current instanceof Set || Array.isArray(current)) return [...(current as unknown[]), value];
  // With nothing to say what type it is, "2" stays a string.
  return typeof current === "string" ? current + String(value) : value;
}

/** Changes the prepared actor, and returns what was overridden. */
export function applyChange(actor: Actor, change: Change): Data {
  const { key } = change;
  const system: unknown = actor.system;
  const inModel = system instanceof DataModel && key.startsWith("system.");
  const field = inModel ? system.schema.getField(key.slice("system.".length)) : undefined;
  let value = key ? combine(getProperty(actor, key), change) : undefined;
  if (value === undefined) return {};
  if (field) {
    value = field.clean(value);
    if (field.validate(value)) return {};
    value = field.initialize(value);
  }
  setProperty(actor, key, value);
  return { [key]: value };
}
