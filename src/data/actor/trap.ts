import { DEFAULT_TARGET } from "../../rules/index.ts";
import { blankAction, resultSchema, type Action } from "../action.ts";
import { flag, html, whole } from "../fields.ts";
import { model, type ModelClass } from "../model.ts";

const trapSchema = () => ({
  concealment: whole(DEFAULT_TARGET),
  complexity: whole(DEFAULT_TARGET),
  armed: flag(true),
  ...resultSchema(),
  notes: html(),
});

const TrapBase: ModelClass<ReturnType<typeof trapSchema>, Actor.Implementation> = model(trapSchema);

export class TrapData extends TrapBase {
  get action(): Action {
    const { damage, heals, save, condition } = this;
    return { ...blankAction(), damage, heals, save, condition };
  }
}
