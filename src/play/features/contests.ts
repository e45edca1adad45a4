// Rolls against somebody's own numbers: a contest, and an interrogation.
import { offeredSkills } from "../../config.ts";
import { mainResult } from "../../data/card/verdict.ts";
import { isBlind, who } from "../../data/gate.ts";
import { characterAt, isCharacter } from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readChoice, readText } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { onAttempt, onKind } from "../core/card-action.ts";
import type { Feature } from "../core/feature.ts";
import { newSkill, skillsOf } from "../roll/attempts.ts";
import { chosenSkills, opposedBy, readAttribute, resistanceOf } from "../roll/plan.ts";

export const CONTESTS = {
  planRoll({ kind, subject, attribute, against }) {
    if (kind !== "contest") return undefined;
    if (!isCharacter(subject)) throw new Refusal("noOpponent");
    const theirs = readAttribute(against || attribute);
    const opposition = subject.system.testModifiers(theirs, "tests");
    return {
      terms: { kind, attribute: readAttribute(attribute), ...opposedBy(opposition) },
      part: { contest: { subject: who(subject), against: theirs, helpless: !subject.system.isAwake } },
    };
  },
} satisfies Feature;

export const INTERROGATIONS = {
  planRoll(config) {
    const { kind, subject } = config;
    if (kind !== "interrogate") return undefined;
    const skills = [...chosenSkills(config), ...skillsOf("charm")].slice(0, 1);
    return {
      terms: { kind, stat: "presence", skills, ...resistanceOf(subject) },
      part: { interrogation: { subject: who(subject), secret: "" } },
    };
  },

  cardActions: {
    swapSkill: onAttempt({
      icon: "right-left",
      look: "quiet",
      canUse: ({ attempt, user }) =>
        user.isGM && attempt.kind === "interrogate" && characterAt(attempt.actor.uuid) !== undefined,
      run({ attempt, intent }) {
        const key = readChoice(intent.skill, t("Field.skill"), offeredSkills());
        const rank = characterAt(attempt.actor.uuid)?.system.rankOf(key) ?? 0;
        attempt.skills = [{ ...newSkill(key), rank, faces: attempt.skills[0]?.faces ?? [] }];
      },
    }),

    /** A blank secret takes it back. */
    tellSecret: onKind("interrogation", {
      icon: "key",
      canUse: ({ card, facts, part, user }) =>
        user.isGM && !isBlind(card) && (mainResult(facts)?.outcome === "success" || part.secret !== ""),
      run({ part, intent }) {
        part.secret = readText(intent.text, t("Field.secrets"));
      },
    }),
  },
} satisfies Feature;
