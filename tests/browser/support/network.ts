import { readFileSync } from 'node:fs';

const LOCAL = /^(?:https?|wss?):\/\/(?:localhost|127\.0\.0\.1)[:/]/;

/**
 * The requests in Chromium's own network log that the extension made, from any page or worker, and those
 * that any page made beyond this machine, as a content script's would be. The log of a killed browser is cut
 * short, so it is read line by line.
 */
export function requestsIn(netLog) {
  return readFileSync(netLog, 'utf8')
    .split('\n')
    .filter((line) => line.includes('"initiator"') && /},?$/.test(line.replace(/],$/, '')))
    .map((line) => JSON.parse(line.replace(/]?,?$/, '')).params)
    .filter(({ url }) => /^(?:http|ws)/.test(url))
    .filter(
      ({ initiator, url }) =>
        initiator.startsWith('chrome-extension:') || (initiator.startsWith('http') && !LOCAL.test(url)),
    )
    .map(({ url }) => url);
}
