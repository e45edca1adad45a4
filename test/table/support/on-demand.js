// The entry of the host's bundle in Node. Drawing is much of a test's time, and a test looks at little of what its seats
// draw. So each drawing that the system or the host asks for is put off until a test looks at that part of that seat.
// Nothing is drawn that was not asked for, so a card that the system forgets to redraw still goes stale.
import { ApplicationV2 } from "../../../practice/apps/api/application.ts";
import { MessageLog } from "../../../practice/apps/sidebar/log.ts";
import { forget, whenSeen } from "./sight.js";
import "../../../practice/apps/seat.ts";

const { post, update, renderBatch } = MessageLog.prototype;
const { render, close } = ApplicationV2.prototype;

Object.assign(MessageLog.prototype, {
  async post(message) {
    await whenSeen(this.element, message, () => post.call(this, message));
  },
  // An update that takes the place of a waiting `post` draws the card too, as it does one that has just been revealed.
  async update(message, shown) {
    await whenSeen(this.element, message, () => update.call(this, message, shown));
  },
  async renderBatch(size) {
    await whenSeen(this.element, Symbol("batch"), () => renderBatch.call(this, size));
  },
});

Object.assign(ApplicationV2.prototype, {
  // A window opens at once, since whoever opens it may go on to use its element. Only its redraws wait.
  async render(options = {}) {
    if (!this.rendered) return render.call(this, options);
    const { element } = this;
    const key = JSON.stringify([options === true, options.force, options.parts, options.window, options.position]);
    await whenSeen(element, key, () => render.call(this, options));
    return this;
  },
  close(options) {
    forget(this.element);
    return close.call(this, options);
  },
});
