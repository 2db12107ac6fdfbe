/** What this browser remembers between visits. The games themselves are on the server. */

const PREFIX = "rasputitsa:";

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  const stored = localStorage.getItem(PREFIX + key);
  return stored === null ? otherwise : JSON.parse(stored);
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  localStorage.setItem(PREFIX + key, JSON.stringify(value));
}
