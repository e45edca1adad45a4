import type { Button } from "../cards/buttons.ts";

/** One thing to do: a line with its buttons, or a vote. */
export interface Step {
  /** Tells it from the item's other steps, so that it is announced once. */
  key: string;
  text?: string;
  buttons?: Button[];
  cool?: object;
  story?: object;
  /** A notification, for a step that holds up the whole table. */
  alert?: string;
  /** The table can go on without it, so its user may put it away. */
  isOptional?: boolean;
}

/** What waits on this user in one place, such as a card. */
export interface WaitingItem {
  id: string;
  name: string;
  title: string;
  /** The id of the chat message that shows it, if there is one. */
  message?: string;
  /** Nobody waits for it, and a sheet may have brought it, so its arrival leaves the panel under the windows. */
  isQuiet?: boolean;
  steps: Step[];
}
