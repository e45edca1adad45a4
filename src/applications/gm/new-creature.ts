// The dialog that makes a creature from a name, a role and a level.
import { mainAttempt } from "../../data/card/verdict.ts";
import { among, isCreature } from "../../data/world.ts";
import { numeral, t } from "../../i18n.ts";
import { party } from "../../play/core/party.ts";
import { createCreature, readRoleAndLevel } from "../../play/features/creatures.ts";
import { plan } from "../../play/roll/plan.ts";
import { ROLES, sum } from "../../rules/index.ts";
import { ask } from "../dialogs/ask.ts";
import { field, select, type Answers } from "../fields.ts";
import { damageText, rollText, type Line } from "../words.ts";

function preview(answers: Answers): Line[] {
  const system: object = readRoleAndLevel(answers);
  const [actor] = among([new Actor.implementation({ name: t("Creature.new"), type: "creature", system })], isCreature);
  if (!actor) return [];
  const facts = plan({ actor, kind: "use" });
  const attempt = mainAttempt(facts);
  return [
    { label: t("Field.health"), value: numeral(actor.system.health.max) },
    { label: t("Term.defense"), value: numeral(actor.system.defense) },
    { label: t("Creature.attack"), value: attempt ? rollText(facts, attempt) : "" },
    { label: t("Field.damage"), value: damageText(facts) },
  ];
}

export function askCreature(then: (creature: Actor.Implementation) => unknown): Promise<void> {
  const level = Math.round(sum(party().map(({ system }) => system.level)) / party().length) || 1;
  return ask({
    title: t("Creature.new"),
    fields: [
      field("text", "name", ""),
      select("role", "standard", ROLES, { label: t("Term.role"), hint: t("Creature.roleHint") }),
      field("number", "level", level, { label: t("Term.level") }),
    ],
    buttons: [{ value: "", label: t("Creature.create"), icon: "dragon" }],
    preview,
    submit: async (answers) => then(await createCreature(answers)),
  });
}
