import { inWorld } from "./lookups.ts";

export function owns(user: User.Implementation, uuid: string): boolean {
  if (user.isGM) return true;
  const document = inWorld(uuid);
  return (document instanceof Actor || document instanceof Item) && document.testUserPermission(user, "OWNER");
}
