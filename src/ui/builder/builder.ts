import type { Being } from "../../models/kinds.ts";

export function openBuilder(_actor: Being): void {}
