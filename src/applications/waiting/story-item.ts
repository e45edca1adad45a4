// The story of the last fight. Its card floats for five seconds, so the panel keeps it until the next fight or session.
import { isCard, type CardOf } from "../../data/world.ts";
import { setting } from "../../settings.ts";
import { storyView } from "../cards/story-view.ts";
import type { WaitingItem } from "./item.ts";

let newest: CardOf<"note"> | undefined;

/** For the newest messages at load, and each that is posted or deleted. Returns whether it is a fight's story. */
export function readStory(message: unknown): boolean {
  if (!isCard(message, "note") || message.system.kind !== "fight" || !message.author?.isGM) return false;
  if (message.timestamp >= (newest?.timestamp ?? 0)) newest = message;
  return true;
}

function isOld({ id, timestamp }: CardOf<"note">): boolean {
  const hasNextBegun = game.combats.some(({ started, _stats }) => started && (_stats.modifiedTime ?? 0) > timestamp);
  return timestamp < setting("session").start || hasNextBegun || !game.messages.has(id);
}

export function storyItems(): WaitingItem[] {
  // It is forgotten, or it would come back after a next fight that has no story.
  if (newest && isOld(newest)) newest = undefined;
  if (!newest?.isContentVisible) return [];
  const { id, system } = newest;
  const steps = [{ key: "story", story: storyView(system), isOptional: true }];
  return [{ id, name: "", title: system.title, message: id, steps }];
}
