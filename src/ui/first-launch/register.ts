export function registerFirstLaunch(): void {}
