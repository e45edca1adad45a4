import { asApplicationClass } from "../casts.ts";
import { notifyOnRefusal } from "../refusal.ts";
import { SystemWindow } from "./window.ts";

/** A settings menu needs a window's class at once. This one stands in for a window whose script is loaded on opening. */
export const menuOpening = (open: () => Promise<void>): never =>
  asApplicationClass(
    class extends SystemWindow {
      override async render(): Promise<this> {
        await notifyOnRefusal(open);
        return this;
      }
    },
  );
