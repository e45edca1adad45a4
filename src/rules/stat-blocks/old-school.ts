// The line of B/X and Old-School Essentials: "AC 6 [13], HD 2 (9hp), Att 2 × claw (1d3 + paralysis), MV 90' (30')".
import type { Format, Passage, StatBlock } from "./block.ts";
import { addAttack, blockFrom, splitBlock, START } from "./hit-dice.ts";
import { partsOf } from "./text.ts";

const ATTACK =
  /^(?:\d{1,2}(?: ?(?:-|to) ?\d{1,2}|d\d{1,2})? ?(?:x\b ?)?)?(?:([^()]{1,60}?) ?)?(?:\((.{0,200})\).{0,40})?$/i;

function addAttacks(block: StatBlock, list: string): void {
  for (const part of partsOf(
    list.replace(/\[[+-]?\d{1,2}\]|[[\]]|^[+-]\d{1,2},/g, ""),
    /[,;]| or (?!by )| and | \+ /gi,
  )) {
    const [found, name = "Attack", damage = ""] = ATTACK.exec(part.replace(/^\w{1,20}: /, "")) ?? [];
    if (found && !/^none$/i.test(name)) addAttack(block, name, damage);
    else block.unread.push(part);
  }
}

function read(passage: Passage): StatBlock[] {
  const { fields, prose } = splitBlock(passage);
  return [blockFrom(fields, prose, (block) => addAttacks(block, fields.attacks ?? ""))];
}

export const oldSchool: Format = {
  key: "oldSchool",
  start: new RegExp(START, "gi"),
  // A book's own prose speaks of armor class and hit dice too.
  accepts: (found, after) => /\d.{1,90}\d/.test(found) || /\batt(?:acks)?\b/i.test(after.slice(0, 60)),
  read,
};
