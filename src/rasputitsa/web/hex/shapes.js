/**
 * What the server works out for a hex game; see core/guides.py.
 *
 * @typedef {import("../types.js").Choice & { restarts?: string, routes?: string[][], arrivals?: Record<string, string>, losses?: string[] }} Plan
 * @typedef {{ result: string, words: string, chance: number, tone: string, rolls: number[] }} Prospect
 *
 * @typedef {object} BattleSheet
 * @property {string} title
 * @property {string} attack
 * @property {string} defence
 * @property {string} odds
 * @property {string} tone
 * @property {string} ground
 * @property {[string, number][]} columns
 * @property {import("../types.js").Modifier[]} shifts
 * @property {Prospect[]} prospects
 * @property {string[]} [notes]
 * @property {string[]} [route]
 *
 * @typedef {object} Reach
 * @property {Record<string, [string, string]>} steps  By hex: its cost, and the hex before it.
 * @property {string} points
 * @property {string} supplied
 * @property {string} lacking
 * @property {string[]} unsupplied
 * @property {string[]} full
 *
 * @typedef {object} Guide
 * @property {Plan[]} [proposals]
 * @property {Record<string, Plan>} [shortcuts]
 * @property {Plan[]} [buttons]
 * @property {Reach} [reach]
 * @property {BattleSheet} [battle]
 * @property {Record<string, BattleSheet>} [battles]
 * @property {Plan} [follow_up]
 * @property {"turn" | "game"} [may_mute]
 *
 * @typedef {{ kind: "area" | "border" | "line", hexes: string[], colour: string, label: string }} Shape
 * @typedef {{ title: string, case: string, head: string[][], rows: string[][], notes: string[], provenance: string }} Chart
 */

export {};
