import type { Frame, FrameLocator, Locator, Page } from "@playwright/test";

/** A face of a d6, or `[face, sides]`. */
export type Face = number | [face: number, sides: number];

export class Seat {
  readonly page: Page;
  readonly name: string;
  readonly frame: FrameLocator;

  constructor(page: Page, name: string) {
    this.page = page;
    this.name = name;
    this.frame = page.frameLocator(`iframe[name="${name}"]`);
  }

  locator: FrameLocator["locator"] = (...args) => this.frame.locator(...args);
  getByRole: FrameLocator["getByRole"] = (...args) => this.frame.getByRole(...args);
  getByLabel: FrameLocator["getByLabel"] = (...args) => this.frame.getByLabel(...args);
  getByText: FrameLocator["getByText"] = (...args) => this.frame.getByText(...args);

  /** Runs a function among the seat's globals. Return plain data, not documents. */
  run: Frame["evaluate"] = (script, arg?) => {
    const frame = this.page.frame(this.name);
    if (!frame) throw new Error(`The seat "${this.name}" is not at the table.`);
    return frame.evaluate(script, arg);
  };

  /** Sets the next dice that this seat rolls, in place of any still waiting. Later dice are seeded ones again. */
  dice(faces: Face[]) {
    const values = faces.map((die) => {
      const [face, sides] = typeof die === "number" ? [die, 6] : die;
      if (!Number.isInteger(face) || face < 1 || face > sides) throw new Error(`A d${sides} has no face ${face}.`);
      return 1 - (face - 0.5) / sides;
    });
    return this.run((rigged) => {
      const seat = globalThis;
      seat.riggedDice = rigged;
      seat.CONFIG.Dice.randomUniform = () => rigged.shift() ?? Math.random();
    }, values);
  }

  diceLeft(): Promise<number> {
    return this.run(() => globalThis.riggedDice?.length ?? 0);
  }

  cards(): Locator {
    return this.locator("#chat .chat-message");
  }
  card(id: string): Locator {
    return this.locator(`#chat .chat-message[data-message-id="${id}"]`);
  }
  lastCard(): Locator {
    return this.cards().last();
  }

  /** The cards that float while the chat is not shown. */
  floatingCards(): Locator {
    return this.locator("#chat-notifications .chat-message");
  }

  /** Shows a tab of the sidebar as a user would, unless it is showing. */
  async showTab(tab: string) {
    const button = this.locator(`#sidebar-tabs [data-tab=${tab}]`);
    if ((await button.getAttribute("aria-pressed")) !== "true") await button.click();
    await this.locator("#sidebar-content").evaluate((content) =>
      Promise.all(content.getAnimations().map(({ finished }) => finished)).then(() => {}),
    );
  }

  async popOut(tab: "chat" | "combat"): Promise<Locator> {
    await this.locator(`#sidebar-tabs [data-tab=${tab}]`).click({ button: "right" });
    return this.locator(`#${tab}-popout`);
  }

  /** The names of Foundry's own controls that the element overlaps. */
  covered(element: Locator): Promise<string[]> {
    return element.evaluate((own) => {
      const { left, right, top, bottom } = own.getBoundingClientRect();
      const controls = "#scene-controls, #scene-navigation, #players, #hotbar, #sidebar, #chat-notifications";
      return [...document.querySelectorAll(controls)].flatMap((control) => {
        const box = control.getBoundingClientRect();
        return box.left < right && left < box.right && box.top < bottom && top < box.bottom ? control.id : [];
      });
    });
  }

  /** Presses a key at this seat, and leaves its focus where it is. */
  async press(key: string) {
    await this.run(() => window.focus());
    await this.page.keyboard.press(key);
  }

  windows(): Locator {
    return this.locator(".application");
  }

  /** Moves a window into a browser window of its own, as generation 14 can, and returns that. */
  async detach(window: Locator): Promise<FrameLocator> {
    await window.evaluate(({ id }) => globalThis.foundry.applications.instances.get(id).detachWindow().then(Boolean));
    return this.detached();
  }
  detached(): FrameLocator {
    return this.frame.frameLocator(".detached-window");
  }

  /** Opens the sheet of the document with this UUID, or of the user's character. */
  async openSheet(uuid?: string): Promise<Locator> {
    const id = await this.run(async (wanted) => {
      const { game, fromUuid } = globalThis;
      const { sheet } = wanted ? await fromUuid(wanted) : game.user.character;
      await sheet.render({ force: true });
      return sheet.id;
    }, uuid);
    return this.locator(`[id="${id}"]`);
  }

  token(name: string): Locator {
    return this.locator("#tokens .token").filter({ has: this.getByText(name, { exact: true }) });
  }

  /** Clicks the target button of each token, which toggles it. */
  async target(...names: string[]) {
    for (const name of names) await this.token(name).locator("[data-action=target]").click();
  }

  /** Points at a token and presses T, or Shift+T to add it. As in Foundry, that does nothing from a field or a form. */
  async pressT(name: string, { add = false } = {}) {
    await this.token(name).locator(".token-select").hover();
    await this.press(add ? "Shift+KeyT" : "KeyT");
  }

  targets(): Promise<string[]> {
    return this.run(() => [...globalThis.game.user.targets].map((token) => token.name));
  }

  async select(...names: string[]) {
    for (const [index, name] of names.entries())
      await this.token(name)
        .locator(".token-select")
        .click({ modifiers: index ? ["Shift"] : [] });
  }

  async chat(text: string) {
    await this.locator("#chat-message").fill(text);
    await this.locator("#chat-message").press("Enter");
  }

  /** Chooses who sees this user's rolls, by the same name on both generations. */
  async setMode(mode: "public" | "gm" | "blind" | "self") {
    const generation = await this.run(() => globalThis.game.release.generation);
    await this.locator("#roll-privacy").selectOption(generation < 14 ? `${mode}roll` : mode);
  }

  /** Every notification since the seat loaded. */
  notices(): Promise<{ type: string; text: string }[]> {
    return this.run(() => globalThis.practiceSeat.notices);
  }

  /** The faces of each throw that Dice So Nice has shown here. */
  diceShown(): Promise<number[][]> {
    return this.run(() => globalThis.diceSoNice.state.shown);
  }
}
