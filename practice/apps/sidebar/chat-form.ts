import { game, Hooks, utils } from "../../core/index.ts";
import { h, iconButton } from "../../shared/dom.ts";
import { notifications } from "../notifications.ts";
import { t } from "../text.ts";
import { asSent, visibility } from "./chat-commands.ts";

export function chatForm(processMessage: (message: string) => Promise<unknown>): HTMLElement {
  const input = h("input", {
    id: "chat-message",
    autocomplete: "off",
    placeholder: t("Chat.Placeholder"),
    "aria-label": t("Chat.Message"),
  });
  const options = Object.entries(visibility.modes).map(([value, { label }]) =>
    h("option", { value, selected: value === visibility.chosen }, game.i18n.localize(label)),
  );
  const mode: HTMLSelectElement = h(
    "select",
    {
      id: "roll-privacy",
      "aria-label": t("Chat.Visibility"),
      onchange: () => game.settings.set("core", visibility.setting, mode.value),
    },
    ...options,
  );
  Hooks.on("clientSettingChanged", () => void (mode.value = visibility.chosen));

  const onsubmit = async (event: SubmitEvent) => {
    event.preventDefault();
    const text = input.value;
    input.value = "";
    try {
      await processMessage(asSent(text));
    } catch (error) {
      input.value ||= text;
      // The error's own words are HTML.
      notifications.error(t("Chat.Failed", { reason: (error as Error).message }));
    }
  };
  const save = () =>
    utils.saveDataToFile(
      game.messages.contents.map((message) => message.export()).join("\n---------------------------\n"),
      "text/plain",
      "chat-log.txt",
    );
  return h(
    "form",
    { class: "chat-form", onsubmit },
    input,
    mode,
    game.user.isGM && iconButton("floppy-disk", t("Chat.Export"), { onclick: save }),
  );
}
