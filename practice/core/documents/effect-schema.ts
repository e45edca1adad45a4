import { getProperty, isPlain } from "../../shared/objects.ts";
import type { Data } from "../../shared/protocol.ts";
import { DataField, SchemaField } from "../data/field.ts";
import { ArrayField, BooleanField, DocumentIdField, StringField } from "../data/fields.ts";
import { TypeDataModel } from "../data/model.ts";
import { number, text } from "./schema.ts";

export const CHANGE_PRIORITIES = {
  custom: 0,
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
};

export const CHANGE_MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export const UNIT_SECONDS: Record<string, number> = {
  seconds: 1,
  minutes: 60,
  hours: 3600,
  days: 86_400,
  months: 2_592_000,
  years: 31_536_000,
};

const count = () => number(null, { integer: true, min: 0 });

const defaultExpiry = (source?: Data) =>
  typeof getProperty(source, "duration.value") === "number" ? "turnStart" : null;

export const effectFields13 = () => ({
  changes: new ArrayField(
    new SchemaField({ key: text(), value: text(), mode: number(2, { integer: true }), priority: number(null) }),
  ),
  duration: new SchemaField({
    startTime: number(null),
    seconds: count(),
    combat: new DocumentIdField(),
    rounds: count(),
    turns: count(),
    startRound: count(),
    startTurn: count(),
  }),
});

export const effectFields14 = () => ({
  showIcon: number(1, { choices: [0, 1, 2] }),
  duration: new SchemaField({
    value: count(),
    units: text("seconds", { choices: [...Object.keys(UNIT_SECONDS), "rounds", "turns"] }),
    expiry: new StringField({ required: true, nullable: true, blank: false, initial: defaultExpiry }),
    expired: new BooleanField(),
  }),
  start: new SchemaField(
    {
      time: number(0),
      combat: new DocumentIdField(),
      combatant: new DocumentIdField(),
      initiative: number(null),
      round: count(),
      turn: count(),
    },
    { nullable: true, initial: null },
  ),
});

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema() {
    const change = new SchemaField({
      key: text(),
      type: text("add", { blank: false }),
      value: new DataField({ required: true, nullable: true, initial: "" }),
      phase: text("initial", { blank: false }),
      priority: number(null),
    });
    return { changes: new ArrayField(change) };
  }
}

function parsed(value: unknown): unknown {
  try {
    return JSON.parse(value as string);
  } catch {
    return value;
  }
}

export function migrateEffectTo14(source: Data): void {
  if (Array.isArray(source.changes)) {
    const changes = (source.changes as Data[]).map(({ mode = 2, value, ...rest }) => ({
      type: CHANGE_MODES[mode as number],
      value: parsed(value),
      ...rest,
    }));
    source.system = { ...(source.system as Data), changes };
    delete source.changes;
  }
  const { duration } = source;
  if (!isPlain(duration)) return;
  const units = ["seconds", "rounds", "turns"].find((each) => typeof duration[each] === "number");
  if (units && !("value" in duration)) Object.assign(duration, { value: duration[units], units });
  const { startTime: time, startRound: round, startTurn: turn, combat } = duration;
  if (typeof time === "number") source.start ??= { time, round, turn, combat };
}
