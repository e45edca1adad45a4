// The package ships no types.
declare module "@foundryvtt/foundryvtt-cli" {
  interface Options {
    yaml?: boolean;
    recursive?: boolean;
    transformEntry?: (entry: Record<string, unknown>) => false | void;
  }
  export function compilePack(sources: string, pack: string, options?: Options): Promise<void>;
  export function extractPack(pack: string, destination: string, options?: Options): Promise<void>;
}
