// @ts-check

/**
 * Whether vite runs on this Node, as `engines` in package.json states. On any other, npm leaves out vite's native
 * part without a word.
 * @param {string} version Such as `22.11.0`.
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}
