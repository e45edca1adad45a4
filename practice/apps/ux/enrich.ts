import { CONFIG, type Data, type Enricher, fromUuid, Roll } from "../../core/index.ts";
import { classes, h, icon, parseHTML } from "../../shared/dom.ts";
import { ROLL_COMMAND } from "../sidebar/chat-commands.ts";

interface Options extends Data {
  secrets?: boolean;
  documents?: boolean;
  rolls?: boolean;
  custom?: boolean;
  rollData?: Data;
}

/** Calls its enricher's `onRender` each time that it enters the page. */
export class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

const contentLinks: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid, label]) {
    const target = await fromUuid(uuid);
    const link = target && {
      draggable: "true",
      role: "link",
      tabindex: 0,
      "data-link": "",
      "data-uuid": target.uuid,
      "data-type": target.documentName,
    };
    const style = classes({ "content-link": true, broken: !target });
    return h("a", { class: style, ...link }, icon(target ? "file-lines" : "link-slash"), label ?? target?.name ?? uuid);
  },
};

/** `[[/command …]]` is left for the system's enrichers, unless the command is one of core's rolls. */
const inlineRolls: Enricher = {
  pattern: /\[\[(.+?)\]\](?:\{([^}]+)\})?/g,
  async enricher([, text = "", label], { rollData }) {
    if (ROLL_COMMAND.test(text)) {
      const attributes = { class: "inline-roll roll", role: "button", tabindex: 0, "data-command": text };
      return h("a", attributes, icon("dice-d20"), label ?? text.replace(ROLL_COMMAND, ""));
    }
    if (text.startsWith("/") || !Roll.validate(text)) return null;
    const { total } = await new Roll(text, rollData as Data).evaluate();
    return h(
      "a",
      { class: "inline-roll inline-result", "data-tooltip-text": text },
      icon("dice-d20"),
      label ? `${label}: ${total}` : String(total),
    );
  },
};

function textNodes(root: Node): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

function wrap(element: Element, tag: string): Element {
  const wrapper = parseHTML(`<${tag}></${tag}>`).firstElementChild!;
  element.replaceWith(wrapper);
  wrapper.append(element);
  return wrapper;
}

async function apply(rule: Enricher, root: Node, options: Options): Promise<void> {
  for (const node of textNodes(root)) {
    for (const match of [...node.data.matchAll(rule.pattern)].toReversed()) {
      const made = await rule.enricher(match, options);
      if (!made) continue;
      const found = node.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(made);
      if (rule.id && rule.onRender) wrap(made, "enriched-content").setAttribute("enricher", rule.id);
    }
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  /** Does not sanitise: that is the server's job, for the fields that the manifest lists. */
  static async enrichHTML(content: string | null, options: Options = {}): Promise<string> {
    const { secrets = false, documents = true, rolls = true, custom = true } = options;
    const fragment = parseHTML(content ?? "");
    const root = fragment.ownerDocument.createElement("div");
    root.append(fragment);
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (content?.includes("secret"))
      for (const secret of root.querySelectorAll("section.secret")) wrap(secret, "secret-block");
    if (documents) await apply(contentLinks, root, options);
    if (rolls) await apply(inlineRolls, root, options);
    if (custom) for (const rule of CONFIG.TextEditor.enrichers) await apply(rule, root, options);
    return root.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer!.getData("text/plain"));
    } catch {
      return {};
    }
  }
}
