// Vitest's expect, with Playwright's matchers for locators. They and `expect.poll` wait in the table's time.
import { expect as base } from "vitest";
import { eventually } from "./clock.ts";
import { isDisabled, isVisible, type Locator, tidy } from "./locator.ts";

const whole = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : tidy(text) === tidy(wanted));
const part = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : tidy(text).includes(tidy(wanted)));
const same = (value, wanted) => (wanted instanceof RegExp ? wanted.test(value) : value === wanted);
const textsOf = (locator: Locator, wanted) =>
  Array.isArray(wanted) ? locator.elements().map((each) => each.textContent) : locator.element().textContent;

function haveTexts(texts, wanted) {
  if (!Array.isArray(wanted)) return whole(texts, wanted);
  return texts.length === wanted.length && texts.every((text, index) => whole(text, wanted[index]));
}

function containTexts(texts, wanted) {
  if (!Array.isArray(wanted)) return part(texts, wanted);
  const found = texts.reduce((count, text) => count + (count < wanted.length && part(text, wanted[count])), 0);
  return found === wanted.length;
}

const matcher = (read: (locator: Locator, ...given) => unknown, holds: (actual, ...given) => boolean = Boolean) =>
  async function (locator: Locator, ...given) {
    const { isNot, utils } = this;
    const check = () => {
      const actual = read(locator, ...given);
      if (holds(actual, ...given) !== Boolean(isNot)) return;
      const shown = utils.stringify(typeof actual === "string" ? tidy(actual) : actual);
      throw new Error(`${locator}\nExpected: ${isNot ? "not " : ""}${utils.stringify(given)}\nReceived: ${shown}`);
    };
    const failure = await locator.look(() => eventually(check).catch((error) => error.message));
    return { pass: Boolean(failure) === Boolean(isNot), message: () => failure };
  };

const isShown = (locator: Locator) => locator.elements().length > 0 && isVisible(locator.element());

base.extend({
  toHaveText: matcher(textsOf, haveTexts),
  toContainText: matcher(textsOf, containTexts),
  toHaveCount: matcher((locator) => locator.elements().length, same),
  toHaveValue: matcher((locator) => locator.element().value, same),
  toHaveAttribute: matcher(
    (locator, name) => locator.element().getAttribute(name),
    (value, _, wanted) => value !== null && (wanted === undefined || same(value, wanted)),
  ),
  toHaveClass: matcher((locator) => locator.element().className, same),
  toBeVisible: matcher(isShown),
  toBeHidden: matcher((locator) => !isShown(locator)),
  toBeFocused: matcher((locator) => locator.element().matches(":focus")),
  toBeChecked: matcher((locator) => locator.element().checked),
  toBeDisabled: matcher((locator) => isDisabled(locator.element())),
  toBeEnabled: matcher((locator) => !isDisabled(locator.element())),
});

const poll = (read: () => unknown, { negated = false } = {}) =>
  new Proxy(
    {},
    {
      get: (_, name) =>
        name === "not"
          ? poll(read, { negated: true })
          : (...wanted) =>
              eventually(async () => (negated ? base(await read()).not : base(await read()))[name](...wanted)),
    },
  );

export const expect: typeof base = Object.assign((...given) => base(...given), base, { poll });
