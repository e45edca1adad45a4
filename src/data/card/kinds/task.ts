// A test that is a contribution to a task.
import { t } from "../../../i18n.ts";
import { taskPoints } from "../../../rules/index.ts";
import { change, following, SUBJECT_SLOT } from "../change.ts";
import { whoSchema } from "../fields.ts";
import { mainAttempt, mainResult } from "../verdict.ts";
import type { CardKind } from "./index.ts";

const { SchemaField } = foundry.data.fields;

const taskSchema = () => ({ subject: new SchemaField(whoSchema()) });

export const TASK: CardKind<typeof taskSchema> = {
  schema: taskSchema,
  subtitle: ({ subject: { name } }) => t("Card.forTask", { name }),
  pendingChanges({ subject }, facts) {
    const result = mainResult(facts);
    const { uuid, name } = mainAttempt(facts)?.actor ?? facts.actor;
    const points = result ? [change(subject.uuid, "points", taskPoints(result))] : [];
    return [{ ...following(SUBJECT_SLOT, "", points), occasion: { contributor: { uuid, name } } }];
  },
};
