// happy-dom, with what it lacks or gets wrong. All its windows share these classes.
import {
  BrowserWindow,
  Document,
  Element,
  GlobalWindow,
  HTMLElement,
  HTMLSelectElement,
  PropertySymbol,
  Text,
} from "happy-dom";

Object.assign(HTMLElement.prototype, { showPopover() {}, hidePopover() {}, getAnimations: () => [] });
Object.assign(Document.prototype, { fonts: {} });
Object.assign(BrowserWindow.prototype, { print() {} });

for (const name of "Busy Current Disabled Expanded Hidden Invalid Label Live Pressed Selected".split(" ")) {
  const attribute = `aria-${name.toLowerCase()}`;
  Object.defineProperty(Element.prototype, `aria${name}`, {
    configurable: true,
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      if (value === null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}

// It takes any `<option selected>` after the second for the second.
const choose = HTMLSelectElement.prototype[PropertySymbol.updateSelectedness];
HTMLSelectElement.prototype[PropertySymbol.updateSelectedness] = function (option) {
  choose.call(this, option ?? [...this.querySelectorAll("option")].findLast(({ selected }) => selected));
};

export function blankWindow(url: string, console = globalThis.console) {
  const window = new GlobalWindow({ url, console, settings: { disableCSSFileLoading: true } });
  // happy-dom gives each window its own subclass of Text, and V8 is slow on code that meets ever new classes.
  return Object.assign(window, { Text });
}
