import type { Data } from "../shared/protocol.ts";
import { DataField } from "./data/field.ts";
import { createDocument } from "./documents/backend.ts";
import type { Setting } from "./documents/setting.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { deepClone } from "./utils.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  scope: "client" | "user" | "world";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  onChange?(value: unknown, options?: Data, userId?: string): unknown;
}

interface MenuConfig {
  namespace: string;
  key: string;
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(options: Data): unknown };
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (value === null || value === undefined) return value;
  return type === Boolean || type === Number || type === String ? (type as (value: unknown) => unknown)(value) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  register(namespace: string, key: string, data: Partial<SettingConfig>): void {
    if (!namespace || !key) throw new Error("A setting needs a namespace and a key.");
    const initial = data.type instanceof DataField ? data.type.getInitialValue() : undefined;
    const defaults = { scope: data.scope ?? "client", default: data.default ?? initial ?? null };
    this.settings.set(`${namespace}.${key}`, { ...data, ...defaults, namespace, key });
  }

  registerMenu(namespace: string, key: string, data: Omit<MenuConfig, "namespace" | "key">): void {
    if (typeof data.type?.prototype?.render !== "function")
      throw new Error("A settings menu needs an application class.");
    this.menus.set(`${namespace}.${key}`, { ...data, namespace, key });
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json = config.scope === "client" ? localStorage.getItem(id) : this.#stored(id, config)?.value;
    return cast(config, json ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    let cleaned = value === undefined ? config.default : value;
    if (config.type instanceof DataField) {
      cleaned = config.type.clean(deepClone(cleaned));
      const failure = config.type.validate(cleaned);
      if (failure) throw failure.asError();
    }
    const json = JSON.stringify(cleaned);
    if (config.scope === "client") {
      if (localStorage.getItem(id) === json) return this.get(namespace, key);
      localStorage.setItem(id, json);
      config.onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), options);
    } else {
      if (!game.ready) throw new Error(`${id} cannot be set before the game is ready.`);
      const user = config.scope === "user" ? game.userId : null;
      const stored = this.#stored(id, config);
      await (stored?.update({ value: json }, options) ??
        createDocument("Setting", { key: id, value: json, user }, options));
    }
    return this.get(namespace, key);
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting.`);
    return config;
  }

  #stored(id: string, { scope }: SettingConfig): Setting | undefined {
    const user = scope === "user" ? game.userId : null;
    return worldSettings().find((setting) => setting.key === id && setting.user === user);
  }
}

const worldSettings = () => (game.collections.get("Setting")?.contents ?? []) as Setting[];
