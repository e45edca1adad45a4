export function registerGmTools(): void {}
export const gmApi = {};
