/**
 * What the server works out for a hex game; see core/guides.py.
 *
 * @typedef {import("../types.js").Choice & { restarts?: string, routes?: string[][], arrivals?: Record<string, string>, losses?: string[], ghosts?: Record<string, string>, shapes?: Shape[], tier?: number }} Plan
 * @typedef {{ plan: Plan, before: string[][], after: string[][] }} Conversion
 * @typedef {{ topic: string, triggers: string[], text: string, case: string, hexes: string[] }} Caution
 * @typedef {{ result: string, words: string, chance: number, tone: string, rolls: number[], is_harmless: boolean }} Prospect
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
 * @property {import("../types.js").Modifier[]} [modifiers]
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
 * @property {string} measure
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
 * @property {Caution[]} [cautions]
 * @property {string[]} [notes]
 * @property {Record<string, [string, string]>} [tags]
 * @property {Conversion[]} [conversions]
 * @property {string[]} [overlays]
 * @property {number} [radius]
 * @property {boolean} [foresees]
 *
 * @typedef {{ kind: "area" | "border" | "range" | "line", hexes: string[], colour: string, label: string }} Shape
 * @typedef {{ shapes: Shape[], notes: [string, string][] }} Overlay
 * @typedef {{ title: string, case: string, head: string[][], rows: string[][], notes: string[], provenance: string }} Chart
 */

export {};
