// The party, the tasks and the standing rulings, as the GM screen shows them.
import { nameOf } from "../../data/gate.ts";
import { allTasks } from "../../data/lookups.ts";
import type { Character } from "../../data/types.ts";
import { numeral, t } from "../../i18n.ts";
import { party } from "../../play/core/party.ts";
import { ruleOptions, setting } from "../../settings.ts";
import { conditionsOn } from "../conditions.ts";
import { actionPips } from "../pips.ts";
import { taskSummary } from "../task-view.ts";
import { destinationLabel, sessionUse } from "../words.ts";

export const SWITCHES = ["hideNumbers", "autoApply"] as const;

function memberView(actor: Character): object {
  const { health, pain, defense } = actor.system;
  return {
    uuid: actor.uuid,
    name: nameOf(actor),
    health,
    pain,
    defense: numeral(defense),
    actions: actionPips(actor),
    sessionUse: sessionUse(actor),
    conditions: conditionsOn(actor),
  };
}

export function tableView(): object {
  const [risk, session] = [setting("standingRisk"), setting("session")];
  return {
    rules: ruleOptions(),
    party: party().map(memberView),
    tasks: allTasks().map(taskSummary),
    session: {
      ended: session.ended,
      text: t(session.ended ? "Gm.sessionEnded" : "Gm.session", { number: session.number }),
    },
    difficulty: numeral(setting("standingDifficulty")),
    risk: risk.level !== null && `${numeral(risk.level)} · ${destinationLabel(risk.to)}`,
    findReady: Object.values(setting("standingFind")).some((value) => value !== null && value !== ""),
    switches: SWITCHES.map((name) => ({ name, label: t(`Setting.${name}.name`), on: setting(name) })),
  };
}
