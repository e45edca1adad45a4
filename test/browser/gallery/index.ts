// Puts a table of two players into every state that has a look of its own.
export { dealCards, showWelcome } from "./cards.ts";
export { tourDialogs } from "./dialogs.ts";
export { furnish } from "./furnish.ts";
export { tourSheets } from "./sheets.ts";
export { tourWindows } from "./windows.ts";
