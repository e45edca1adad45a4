/** The Setting documents of a saved world whose chronicle has these lines. */
export const leavesOf = (lines: object[]) =>
  Array.from({ length: Math.ceil(lines.length / 5) }, (_, leaf) => ({
    _id: `leaf${String(leaf).padStart(12, "0")}`,
    key: `rule-of-cool.chronicle${leaf}`,
    value: JSON.stringify({ lines: lines.map((line, order) => ({ order, line })).slice(leaf * 5, leaf * 5 + 5) }),
    user: null,
  }));
