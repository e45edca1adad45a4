import { vi } from "vitest";
import { PracticeServer } from "../../../practice/server/server.ts";

export const id = (name) => name.padEnd(16, "0");

const manifest = {
  id: "demo",
  title: "Demo",
  version: "1.0.0",
  socket: true,
  initiative: "1d6 + @health.value",
  documentTypes: { Actor: { hero: {} }, Item: { gear: {} }, ChatMessage: { card: { gmOnlyFields: ["votes"] } } },
};

const goblin = (name) => ({ _id: id(name), name, actorId: id("goblin") });

const world = {
  users: [
    { _id: id("gm"), name: "GM", role: 4 },
    { _id: id("ann"), name: "Ann", role: 1, character: id("hero") },
  ],
  actors: [
    { _id: id("hero"), name: "Hero", type: "hero", ownership: { [id("ann")]: 3 } },
    { _id: id("goblin"), name: "Goblin", type: "hero", items: [{ _id: id("knife"), name: "Knife", type: "gear" }] },
  ],
  scenes: [{ _id: id("cave"), name: "Cave", active: true, tokens: [goblin("first"), goblin("second")] }],
};

function registerModels({ CONFIG, TypeDataModel, fields }) {
  const whole = (initial) =>
    new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, initial });
  CONFIG.ActiveEffect.legacyTransferral &&= false;
  CONFIG.time.roundTime = 6;
  CONFIG.Actor.dataModels.hero = class extends TypeDataModel {
    static defineSchema() {
      return {
        health: new fields.SchemaField({ value: whole(8), max: whole(8) }),
        scars: new fields.ArrayField(new fields.SchemaField({ name: new fields.StringField(), depth: whole(1) })),
      };
    }
  };
}

/** A real server, and seats that each have their own copy of the host's modules. */
export async function openTable(generation, overrides = {}) {
  vi.stubGlobal("localStorage", { getItem: () => null });
  const server = new PracticeServer({ generation, manifest, world: { ...world, ...overrides } });
  async function sit(name, user = name) {
    vi.resetModules();
    const core = await import("../../../practice/core/index.ts");
    const { start } = await import("../../../practice/core/start.ts");
    const errors = [];
    const half = { ui: { notifications: { error: (text) => errors.push(text) } }, canvas: {}, createUi() {} };
    const transport = (receive) => server.connect(name, id(user), receive);
    await start(half, "http://localhost/vtt/", transport, async () => registerModels(core));
    const actor = (key) => core.game.actors.get(id(key));
    const token = (key) => core.game.scenes.active.tokens.get(id(key));
    return { ...core, errors, actor, token };
  }
  return { server, sit, gm: await sit("gm"), ann: await sit("ann") };
}
