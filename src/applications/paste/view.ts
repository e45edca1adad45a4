// One pasted creature, as the paste window shows it before it is made.
import { extentText } from "../../data/extent.ts";
import { among, isSystemItem, isUsable, roleOf, type Character } from "../../data/world.ts";
import { numeral, t } from "../../i18n.ts";
import type { Draft } from "../../play/features/paste/paste.ts";
import { extentOf } from "../../play/roll/plan-use.ts";
import { RANGES, ROLES } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { actionNotes, usesNote } from "../sheets/action-words.ts";
import { formulasOf } from "../sheets/formulas.ts";
import { traitLines } from "../traits.ts";
import { roleChoices } from "../words.ts";

/** The rest of a long passage, and of a long list of them, is in the text beside the preview. */
const SHOWN = { characters: 400, passages: 40 };

const shortened = (text: string): string =>
  text.length > SHOWN.characters ? `${text.slice(0, SHOWN.characters)}…` : text;

function rowsOf(actor: Character): object[] {
  return among(actor.items, isSystemItem).map((item) => {
    const rolled = isUsable(item) ? formulasOf({ actor, kind: "use", item }) : undefined;
    const { roll, damage, problem } = rolled ?? {};
    const notes = [
      roll,
      damage && `${t("Field.damage")} ${damage}`,
      problem,
      isUsable(item) && extentText(extentOf(item)),
      ...actionNotes(item),
      usesNote(item),
    ];
    return { name: item.name, note: notes.filter(Boolean).join(" · ") };
  });
}

export function creatureView(actor: Character, { guesses, unread }: Draft): object {
  const { level, health, defense, speed } = actor.system;
  const role = roleOf(actor);
  const size = actor.prototypeToken.width;
  return {
    name: actor.name,
    roles: roleChoices(role ? ROLES : ["", ...ROLES], role),
    levels: Array.from({ length: RANGES.level.max + 1 }, (_, value) => ({ value, selected: value === level })),
    figures: [
      { label: t("Field.health"), value: numeral(health.max) },
      { label: t("Term.defense"), value: numeral(defense) },
      ...(setting("measuring") ? [{ label: t("Term.speed"), value: numeral(speed) }] : []),
      ...(size === 1 ? [] : [{ label: t("Paste.size"), value: `${size} × ${size}` }]),
      ...traitLines(actor.system),
    ],
    rows: rowsOf(actor),
    guesses: guesses
      .slice(0, SHOWN.passages)
      .map(({ kind, words = "" }) => t(`Paste.guess.${kind}`, { words: shortened(words) })),
    unread: unread.slice(0, SHOWN.passages).map(shortened),
    unreadCount: unread.length,
  };
}
