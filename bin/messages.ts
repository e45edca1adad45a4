import messages from "./lang/en.json" with { type: "json" };

export type MessageKey = keyof typeof messages;
export type Values = Record<string, string | number>;

export function message(key: MessageKey, values: Values = {}): string {
  return messages[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
