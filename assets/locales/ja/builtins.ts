export const builtins = {};
