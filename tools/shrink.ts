// Two savings that no minifier we tried makes by itself. Both run on the whole bundle, before it is minified.
import { type ESTree, parseSync, type Plugin, Visitor } from "vite";

interface Edit {
  start: number;
  end: number;
  text: string;
}

const parse = (code: string): ESTree.Program => parseSync("bundle.mjs", code).program;

function edited(code: string, edits: Edit[]): string {
  const lastFirst = edits.toSorted((a, b) => b.start - a.start);
  return lastFirst.reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), code);
}

/** Top-level functions become arrows, moved to the top since declarations are hoisted. */
export function withArrows(code: string): string {
  const moved = parse(code).body.flatMap((node) => {
    if (node.type !== "FunctionDeclaration" || node.generator || !node.id || !node.body) return [];
    const [parameters, body] = [code.slice(node.id.end, node.body.start), code.slice(node.body.start, node.end)];
    if (/\b(this|arguments|new\.target)\b/.test(parameters + body)) return [];
    const arrow = `var ${node.id.name} = ${node.async ? "async " : ""}${parameters.trim()} => ${body};\n`;
    return { start: node.start, end: node.end, text: ";", arrow };
  });
  return moved.map(({ arrow }) => arrow).join("") + edited(code, moved);
}

/** A string that comes often enough to pay for a name gets one. */
export function withSharedStrings(code: string): string {
  const uses = new Map<string, ESTree.Node[]>();
  const fixed = new Set<ESTree.Node | null>();
  new Visitor({
    Property: ({ key }) => void fixed.add(key),
    PropertyDefinition: ({ key }) => void fixed.add(key),
    MethodDefinition: ({ key }) => void fixed.add(key),
    ImportExpression: ({ source }) => void fixed.add(source),
    Literal(node) {
      if (typeof node.value === "string" && !fixed.has(node))
        uses.set(node.value, [...(uses.get(node.value) ?? []), node]);
    },
  }).visit(parse(code));

  // A use saves the string's length, as a name is as long as its quotes. The declaration costs that and six more.
  const shared = [...uses].filter(([value, { length }]) => length * value.length > value.length + 6);
  const declarations = shared.map(([value], index) => `var $string${index} = ${JSON.stringify(value)};\n`);
  const edits = shared.flatMap(([, nodes], index) =>
    nodes.map(({ start, end }) => ({ start, end, text: ` $string${index} ` })),
  );
  return declarations.join("") + edited(code, edits);
}

export const shrink: Plugin = { name: "shrink", renderChunk: (code) => withSharedStrings(withArrows(code)) };
