import type { Seat, Table } from "../test/browser/support/index.ts";

export interface Sample {
  ms: number;
  /** Without those to a setting, where the chronicle gets its lines. */
  writes: number;
  /** Cards drawn, seat by seat. */
  renders: number[];
}

/** Runs in the table's page, so it can use nothing from this module. */
function install() {
  const { practice } = globalThis;
  const seats = Array.from(frames);
  const cardsDrawn = ({ practiceSeat }) =>
    Object.entries(practiceSeat.renders).reduce(
      (sum, [name, count]) => (name.startsWith("ChatMessage.") ? sum + count : sum),
      0,
    );
  const layOut = (seat) => seat.document.body.getBoundingClientRect();

  /** Nothing is left to deliver, draw or paint. */
  async function rest() {
    await practice.settled();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await practice.settled();
  }

  const cardLands = (seat) =>
    new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        layOut(seat);
        resolve();
      });
      observer.observe(seat.document.querySelector("#chat .chat-log"), { childList: true });
    });

  /** From an action until every seat has put a card into its log and laid it out. */
  async function untilCard(action: () => unknown): Promise<Sample> {
    await rest();
    practice.clearWrites();
    const before = seats.map(cardsDrawn);
    const landed = Promise.all(seats.map(cardLands));
    const start = performance.now();
    void action();
    await landed;
    const ms = performance.now() - start;
    await practice.settled();
    const writes = practice.writes.filter(({ type }) => type !== "Setting").length;
    return { ms, writes, renders: seats.map((seat, at) => cardsDrawn(seat) - before[at]) };
  }

  /** From an action until it is done, and the seat is laid out. */
  async function untilDone(seat, action: () => Promise<unknown>) {
    await rest();
    const start = performance.now();
    await action();
    layOut(seat);
    return { ms: performance.now() - start };
  }

  const newest = (seat) => seat.document.querySelector("#chat .chat-message:last-child");

  async function deleteNewest() {
    await frames.gm.game.messages.get(newest(frames.gm).dataset.messageId).delete();
  }

  globalThis.stopwatch = { rest, untilCard, untilDone, newest, deleteNewest };
}

export const installStopwatch = (table: Table) => table.page.evaluate(install);

/** Dice that neither tie nor make a critical, so that every sample does the same work. */
export async function fixDice(seat: Seat) {
  await seat.run(() => {
    const faces = [6, 6, 5, 1, 1, 2];
    let thrown = 0;
    globalThis.resetDice = () => (thrown = 0);
    CONFIG.Dice.randomUniform = () => 1 - (faces[thrown++ % faces.length] - 0.5) / 6;
  });
}
