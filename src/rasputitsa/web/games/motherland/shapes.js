/**
 * What the header and its pages are made from; see games/motherland/tracks.py.
 *
 * @typedef {{ least: number, winner: string, name: string }} Level
 * @typedef {{ turn: number, name: string, weather: string, winter: number, production: number, events: string[] }} Turn
 *
 * @typedef {object} Tracks
 * @property {number} turn
 * @property {Turn[]} turns
 * @property {string} phase
 * @property {string[]} phases
 * @property {number} assets_lost
 * @property {Record<string, Record<string, number>>} cups  By class, how many there are of each face.
 * @property {Record<string, Record<string, number>>} spent_markers
 * @property {Record<string, string[]>} arrivals  The faces that are due on each later turn.
 * @property {number} score
 * @property {import("../../types.js").Modifier[]} score_sources
 * @property {Level} level
 * @property {Level[]} levels
 * @property {string} victory_condition
 */

/** @param {import("../../types.js").Stage} stage */
export const tracksOf = (stage) => /** @type {Tracks} */ (stage.tracks);

/** @param {Record<string, number>} cup */
export const sizeOf = (cup) => Object.values(cup).reduce((sum, count) => sum + count, 0);
