import Handlebars from "handlebars/dist/handlebars.js";
import { type fields, game } from "../core/index.ts";
import { drawing } from "./activity.ts";
import { formGroup } from "./fields.ts";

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

async function getTemplate(path: string, id = path): Promise<Template> {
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

const operands = (args: unknown[]) => args.slice(0, -1);

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
  formGroup: (field: fields.DataField, { hash }: Call) => new Handlebars.SafeString(formGroup(field, hash).outerHTML),
  checked: (value: unknown) => (value ? "checked" : ""),
  // Foundry's concat does not escape its parts.
  concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
});
