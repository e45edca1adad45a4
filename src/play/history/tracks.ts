/** The schema cannot know a track's maximum, so an update is held to it here. */
export function keepTracksInRange(changes: object): void {
  for (const [key, { max }] of Object.entries(CONFIG.RULE_OF_COOL.tracks)) {
    const path = `system.tracks.${key}.value`;
    if (Number(foundry.utils.getProperty(changes, path)) > max) foundry.utils.setProperty(changes, path, max);
  }
}
