import Handlebars from "handlebars/dist/handlebars.js";
import { type Data, game } from "../core/index.ts";
import { drawing } from "./activity.ts";
import { h } from "../shared/dom.ts";

export { Handlebars };

type Template = Handlebars.TemplateDelegate;
type Call = Handlebars.HelperOptions;

const templates = new Map<string, Promise<Template>>();

async function fetchTemplate(path: string): Promise<Template> {
  if (!/^systems\/.+\.(hbs|handlebars|html)$/.test(path))
    throw new Error(`The practice table has no template "${path}".`);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template "${path}" was not found.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

export async function getTemplate(path: string, id = path): Promise<Template> {
  if (!templates.has(path)) templates.set(path, drawing(fetchTemplate(path)));
  const template = await templates.get(path)!;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

function selectOptions(choices: unknown[] | Data, { hash }: Call): Handlebars.SafeString {
  const { blank, localize, sort, valueAttr, labelAttr = "label" } = hash;
  const chosen = new Set((hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(String));
  const options = Object.entries(choices).map(([key, choice]) => {
    const entry = typeof choice === "object" ? (choice as Data) : { [labelAttr]: choice };
    const value = (entry[valueAttr ?? (Array.isArray(choices) ? "value" : "")] ?? key) as string | number;
    const label = String(entry[labelAttr]);
    return { value: String(value), label: localize ? game.i18n.localize(label) : label };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") options.unshift({ value: "", label: localize ? game.i18n.localize(blank) : blank });
  const html = options.map(({ value, label }) => h("option", { value, selected: chosen.has(value) }, label).outerHTML);
  return new Handlebars.SafeString(html.join(""));
}

function numberFormat(value: unknown, { hash }: Call): string {
  const text = Number(value).toFixed(hash.decimals ?? 0);
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

const operands = (args: unknown[]) => args.slice(0, -1);

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
  selectOptions,
  numberFormat,
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // Foundry's concat does not escape its parts.
  concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
});
