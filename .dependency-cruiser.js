// Imports point one way, and never in a circle. A type may be imported from anywhere, since it leaves
// no import in the build. Only the rules may not: the `lint` script goes over them again, with their types.

/** Each folder may import only those that follow it. */
const LAYERS = [
  "self-check",
  "applications",
  "documents",
  "canvas",
  "play/features",
  "play/referee",
  "play/history",
  "play/roll",
  "play/core",
  "integrations",
  "dice",
  "data",
];

export default {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) => ({
      name: `upward-from-${layer}`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: `^src/(${LAYERS.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: "upward-from-shared",
      severity: "error",
      from: { path: "^src/[^/]+$", pathNot: "^src/(main|api)\\.ts$" },
      to: { path: "^src/(self-check|applications|canvas|documents|play)/" },
    },
    { name: "rules-are-pure", severity: "error", from: { path: "^src/rules/" }, to: { pathNot: "^src/rules/" } },
    { name: "circle-of-files", severity: "error", from: {}, to: { circular: true } },
    {
      name: "circle-of-folders",
      severity: "error",
      scope: "folder",
      from: {},
      to: { circular: true },
    },
    { name: "unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  // The self-check is a script of its own, which its menu loads on demand.
  options: { exclude: { dynamic: true } },
};
