// The dialog of Save as a cue. It goes by the scene and the selection as they are when it opens.
import { charactersAmong, isCharacter, type Token } from "../../data/world.ts";
import { captioned, listed, notify, t } from "../../i18n.ts";
import { isOneOf } from "../../input.ts";
import { isFriend, selectedTokens } from "../../play/core/party.ts";
import { mustBeGM } from "../../play/core/preconditions.ts";
import { cueKeysOf, cuesNamed } from "../../play/features/stage/cues.ts";
import { saveCue, type Staging } from "../../play/features/stage/save-cue.ts";
import { heroesOn } from "../../play/features/stage/stage.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { THREATS } from "../../rules/forecast/mixes.ts";
import { ask } from "../dialogs/ask.ts";
import { field, select, type Answers } from "../fields.ts";
import { openTuning } from "../gm/open.ts";
import type { Line } from "../words.ts";
import { escapeText, writeLink } from "../links/syntax.ts";

const isFoe = ({ actor }: Token): boolean => isCharacter(actor) && !isFriend(actor);

function stagingOf(scene: Scene.Implementation, selected: Token[], { name = "", cast }: Answers): Staging {
  const heroes = heroesOn(scene);
  const others = scene.tokens.filter((token) => !heroes.includes(token));
  const own = cuesNamed(name).map(({ key }) => key);
  const fits: Record<string, (token: Token) => boolean> = {
    selected: (token) => selected.includes(token),
    free: (token) => isFoe(token) && (!cueKeysOf(token).length || cueKeysOf(token).some((key) => own.includes(key))),
    shown: (token) => isFoe(token) && !token.hidden,
  };
  const chosen = heroes.filter((token) => selected.includes(token));
  return { scene, heroes: chosen.length ? chosen : heroes, cast: others.filter((token) => fits[cast ?? ""]?.(token)) };
}

const counted = (tokens: Token[]): string =>
  listed(
    [...Map.groupBy(tokens, ({ name }) => name)].map(([name, { length }]) =>
      length > 1 ? `${length} × ${name}` : name,
    ),
  );

function linesOf({ scene, heroes, cast }: Staging, name: string): Line[] {
  const replaced = cuesNamed(name).map((cue) => cue.scene.name);
  return [
    { label: t("Cue.scene"), value: scene.name },
    { label: t("Cue.places"), value: counted(heroes) || t("Cue.noPlaces") },
    { label: t("Cue.cast"), value: counted(cast) || t("Gm.nobody") },
    ...(replaced.length ? [{ label: t("Cue.replaces"), value: listed(replaced) }] : []),
  ];
}

/** `give` gets the cue's link, and one that starts its fight if it has any foes. */
export function askCue(give: (links: string) => unknown): Promise<void> {
  mustBeGM();
  const [scene, selected] = [game.scenes.current, selectedTokens()];
  if (!scene) throw new Refusal("noScene");
  const casts = [
    ...(stagingOf(scene, selected, { cast: "selected" }).cast.length ? ["selected"] : []),
    "free",
    "shown",
    "nobody",
  ];
  const options = casts.map((value) => ({ value, label: t(`Cue.who.${value}`) }));
  return ask({
    title: t("Link.saveCue"),
    fields: [field("text", "name", ""), select("cast", casts[0], options, { label: t("Cue.cast") })],
    preview: (answers) => linesOf(stagingOf(scene, selected, answers), answers.name ?? ""),
    buttons: [
      { value: "", label: t("Button.save"), icon: "check" },
      ...THREATS.map((value) => ({ value, label: captioned(t("Cue.tune"), t(`Forecast.${value}`)), icon: "sliders" })),
    ],
    async submit(answers, threat) {
      const staging = stagingOf(scene, selected, answers);
      const foes = charactersAmong(staging.cast.filter(isFoe));
      if (threat && !foes.length) throw new Refusal("nobodyToFight");
      const name = escapeText(await saveCue(answers.name, staging));
      const commands = ["cue", ...(foes.length ? ["fight"] : [])];
      await give(commands.map((command) => writeLink(`${command} ${name}`)).join(" "));
      // The cue stands by now, so the dialog does not wait for the search.
      if (isOneOf(threat, THREATS)) void notifyOnRefusal(() => openTuning(foes, threat));
    },
  });
}

/** The text is selected, so it can be dragged into an editor as it is. */
export const showLink = (links: string): Promise<void> =>
  ask({
    title: t("Link.ready"),
    intro: t("Link.readyHint"),
    fields: [field("text", "link", links, { label: t("Link.link") })],
    buttons: [{ value: "", label: t("Link.copy"), icon: "copy" }],
    async submit({ link = links }) {
      await game.clipboard.copyPlainText(link);
      notify("info", t("Link.copied"));
    },
  });
