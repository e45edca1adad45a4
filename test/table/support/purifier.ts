// DOMPurify leaves handlers and scripts in place on happy-dom, so the server and the seats share one that runs on jsdom.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

let purifier;

export default {
  sanitize(html: string, config: object): string {
    purifier ??= require("dompurify")(new (require("jsdom").JSDOM)().window);
    return purifier.sanitize(html, config);
  },
};
