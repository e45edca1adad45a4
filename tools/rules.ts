import path from "node:path";
import ts from "typescript";
import type { Files } from "./files.ts";

/** The export `rule-of-cool/rules`: plain modules and their declarations. */
export function buildRules(): Files {
  const files: Files = new Map();
  const program = ts.createProgram(["src/rules/index.ts"], {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.esnext.d.ts"],
    types: [],
    strict: true,
    noUncheckedIndexedAccess: true,
    noCheck: true,
    declaration: true,
    rewriteRelativeImportExtensions: true,
  });
  const { diagnostics } = program.emit(undefined, (file, text) => {
    files.set(path.relative("src/rules", file).replaceAll(path.sep, "/"), Buffer.from(text));
  });
  const faults = [...program.getOptionsDiagnostics(), ...program.getSyntacticDiagnostics(), ...diagnostics];
  if (faults.length > 0) throw new Error(ts.formatDiagnostics(faults, ts.createCompilerHost({})));
  return files;
}
