// Tuning a fight on the GM screen: the threats to choose from, the search's progress, its proposals, and Undo.
import { isCharacter, type Character } from "../../data/world.ts";
import { percent, t } from "../../i18n.ts";
import { isFriend, withScene } from "../../play/core/party.ts";
import type { Lineup } from "../../play/features/forecast/fighters.ts";
import { checkedLineup } from "../../play/features/forecast/forecast.ts";
import { planOf, tokenOfFoe } from "../../play/features/tuning/plan.ts";
import { propose, readThreat, type Proposal } from "../../play/features/tuning/propose.ts";
import { recastScene, undoTuning } from "../../play/features/tuning/recast.ts";
import { isStanding, isUnchanged, partsOf, type Troop } from "../../play/features/tuning/troops.ts";
import { tuningsOn } from "../../play/features/tuning/tuning.ts";
import { Refusal } from "../../refusal.ts";
import { THREATS, type Band } from "../../rules/forecast/mixes.ts";
import type { Threat } from "../../rules/forecast/threat.ts";
import type { Handler } from "../window.ts";

/** What the tuning needs of the forecast beside it. */
interface Table {
  lineup(): Lineup;
  /** These foes have taken the place of those that were chosen. */
  replace(foes: Character[]): unknown;
  redraw(): unknown;
}

interface Asked {
  id: string;
  threat: Threat;
  /** The fight that it was asked for. */
  state: string;
  running: AbortController;
  proposals?: Proposal[];
  isApplying?: boolean;
}

/** Whatever a search would read. Once it differs, a proposal is for another fight. */
const stateOf = ({ party, foes }: Lineup): string =>
  JSON.stringify([
    game.scenes.current?.id,
    [...party, ...foes].map(({ uuid, system, statuses, items }) => [
      uuid,
      system._source,
      [...statuses],
      items.map((item) => item._source.system),
    ]),
  ]);

/** An estimate has no tenths, and is never certain. */
export function roughly(chance: number): string {
  if (chance < 0.01) return `< ${percent(0.01)}`;
  return chance > 0.99 ? `> ${percent(0.99)}` : percent(Math.round(chance * 100) / 100);
}

const changed = (from: number, to: number): string => (from === to ? `${to}` : `${from} → ${to}`);

function bandText({ base, members, level, isLinked }: Troop, to: Band, isOffer: boolean): string {
  const numbers = isOffer ? to : { count: changed(members.length, to.count), level: changed(level, to.level) };
  return t(isLinked ? "Tuning.linkedBand" : "Tuning.band", { name: base.name, ...numbers });
}

function proposalView(proposal: Proposal, isOffer: boolean): object {
  const { given, troops, mix, forecast } = proposal;
  const parts = partsOf(given, troops, mix);
  const isOnScene =
    parts.length === given.length &&
    parts.every(({ foe, troop, level }) => !troop || (tokenOfFoe(foe) && level === troop.level));
  return {
    bands: troops.flatMap((troop, kind) =>
      mix[kind] && (mix[kind].count || !isOffer) ? bandText(troop, mix[kind], isOffer) : [],
    ),

    word: t(`Forecast.${forecast.threat}`),
    chances: t("Tuning.chances", { win: roughly(forecast.win), down: roughly(forecast.down) }),
    button: !isOnScene && t(isOffer ? "Tuning.place" : "Tuning.apply"),
  };
}

function notesOn(proposals: Proposal[], threat: Threat, { party, foes }: Lineup): string[] {
  const [word, isMissed] = [t(`Forecast.${threat}`), !proposals.some(({ reached }) => reached)];

  const others = withScene([]).filter((actor) => !isFriend(actor) && isStanding(actor) && !foes.includes(actor));
  return [
    isMissed && t("Tuning.missed", { threat: word }),
    isMissed &&
      threat !== "deadly" &&
      party.some(({ system }) => system.isDown && !system.isDead) &&
      t("Tuning.somebodyDown"),
    !isMissed &&
      foes.some(isStanding) &&
      proposals.every(({ troops, mix }) => isUnchanged(troops, mix)) &&
      t("Tuning.already"),
    others.length > 0 && t("Tuning.others", { count: others.length }),
  ].filter((note) => note !== false);
}

export class TuningPart {
  readonly #table: Table;
  #asked?: Asked;
  /** Asking for groups again gives other ones. */
  #offers = 0;

  constructor(table: Table) {
    this.#table = table;
  }

  stop(): void {
    this.#asked?.running.abort();
    this.#asked = undefined;
  }

  dismiss(): unknown {
    this.stop();
    return this.#table.redraw();
  }

  async ask(threat: Threat, screen: Element | null): Promise<void> {
    const lineup = checkedLineup(this.#table.lineup(), { needsFoes: false });
    this.stop();
    const asked: Asked = {
      id: foundry.utils.randomID(),
      threat,
      state: stateOf(lineup),
      running: new AbortController(),
    };
    this.#asked = asked;
    // With chosen foes the seed is the forecast's own, so that it shows the same numbers once the proposal is applied.
    const seed = lineup.foes.some(isStanding) ? undefined : ++this.#offers;
    // Drawing the whole screen for each step would take longer than the search.
    const onProgress = (done: number): void =>
      screen?.querySelector(".roc-tuning progress")?.setAttribute("value", `${done}`);
    await this.#table.redraw();
    try {
      asked.proposals = await propose(lineup, { threat, seed, onProgress }, asked.running.signal);
    } finally {
      if (this.#asked === asked && !asked.proposals) this.stop();
      await this.#table.redraw();
    }
  }

  async apply(index: number): Promise<void> {
    const [asked, proposal] = [this.#asked, this.#asked?.proposals?.[index]];
    if (!asked || !proposal || asked.isApplying) return;
    if (asked.state !== stateOf(this.#table.lineup())) throw new Refusal("tuningIsStale");
    asked.isApplying = true;
    try {
      const plan = await planOf(proposal, asked.id);
      await recastScene(plan);
      if (this.#asked === asked) this.stop();
      const ids = [
        ...proposal.given.map((foe) => tokenOfFoe(foe)?.id),
        ...plan.recast.added.map(({ token }) => token._id),
      ];
      await this.#follow(plan.scene, ids);
    } finally {
      asked.isApplying = false;
    }
  }

  async undo(id: string | undefined): Promise<void> {
    const scene = game.scenes.current;
    const back = tuningsOn(scene).find((each) => each.id === id)?.removed;
    if (!scene || !back) return;
    const ids = [...this.#table.lineup().foes.map((foe) => tokenOfFoe(foe)?.id), ...back.map(({ token }) => token._id)];
    await undoTuning(scene, id);
    await this.#follow(scene.id ?? "", ids);
  }

  /** Has the forecast go on with those of these tokens that are on the scene. */
  #follow(scene: string, ids: unknown[]): unknown {
    const tokens = game.scenes.get(scene)?.tokens.filter(({ id }) => ids.includes(id)) ?? [];
    return this.#table.replace(tokens.map(({ actor }) => actor).filter(isCharacter));
  }

  view(): object {
    const lineup = this.#table.lineup();
    if (this.#asked && this.#asked.state !== stateOf(lineup)) this.stop();
    const { threat: chosen, proposals } = this.#asked ?? {};
    const isOffer = !lineup.foes.some(isStanding);
    return {
      label: t(isOffer ? "Tuning.offer" : "Tuning.tune"),
      threats: THREATS.map((threat) => ({ threat, word: t(`Forecast.${threat}`), pressed: `${threat === chosen}` })),
      isAsked: chosen !== undefined,
      isWorking: chosen && !proposals,
      notes: chosen && proposals && notesOn(proposals, chosen, lineup),
      proposals: proposals?.map((proposal) => proposalView(proposal, isOffer)),
      undo: tuningsOn(game.scenes.current).at(-1)?.id,
    };
  }
}

export const TUNING_BUTTONS: Record<string, Handler<{ forecast: { tuning: TuningPart } }>> = {
  tuneFight: ({ forecast }, button) => forecast.tuning.ask(readThreat(button.dataset.threat), button.closest("form")),
  applyTuning: ({ forecast }, { dataset }) => forecast.tuning.apply(Number(dataset.proposal)),
  dismissTuning: ({ forecast }) => forecast.tuning.dismiss(),
  undoTuning: ({ forecast }, { dataset }) => forecast.tuning.undo(dataset.tuning),
};
