/**
 * What the server sends about this game, beyond the map.
 *
 * @typedef {object} CardFace
 * @property {string} name
 * @property {string} deck
 * @property {string} text
 * @property {string} effect
 * @property {Amounts} supplies
 * @property {boolean} halts
 * @property {boolean} has_medal
 *
 * @typedef {object} ArmyCard
 * @property {string} id
 * @property {string} name
 * @property {string} area
 * @property {Amounts} supplies
 * @property {Amounts} in_area
 * @property {boolean} is_halted
 * @property {boolean} has_moved
 * @property {boolean} is_hungry
 * @property {string[]} stand_ins
 *
 * @typedef {{ id: string, name: string, size: number, back: string, top: string, seen_by: string[], air: string[], unseen: string[] }} Deck
 *
 * @typedef {object} Player
 * @property {string} colour
 * @property {string} title
 * @property {string} goals
 * @property {number} medals
 * @property {Record<string, number>} medal_sources
 * @property {number} trophy_ammo
 * @property {number} encircled
 * @property {number} trucks
 * @property {number} trains
 * @property {number} stock_trucks
 * @property {ArmyCard[]} armies
 * @property {Record<string, Amounts>} depots
 * @property {string[]} hand
 * @property {string[]} defeated
 * @property {Deck} deck
 * @property {string} air
 * @property {boolean} hq_is_ready
 *
 * @typedef {object} Tracks
 * @property {number} round
 * @property {boolean} is_last_round
 * @property {string} active
 * @property {number} actions_left
 * @property {number} pool
 * @property {number | null} pool_armor
 * @property {number | null} soviet_medals
 * @property {Amounts} stock
 * @property {number} stock_trains
 * @property {number} level
 * @property {{ take: number, place: number, possess: number }} logistics
 * @property {{ army_card: number, truck_load: number, train_load: number }} limits
 * @property {Player[]} players
 * @property {Deck[]} decks
 * @property {string[]} okh_row
 * @property {number | null} okh_price
 * @property {{ text: string, attacks: string[], placements: string[] } | null} forecast
 *
 * @typedef {object} Leg
 * @property {string} start
 * @property {string} end
 * @property {string} vehicle
 * @property {string[]} vehicles
 * @property {Amounts} cargo
 * @property {Amounts} left_behind
 * @property {boolean} is_now
 *
 * @typedef {object} Route
 * @property {Amounts} load
 * @property {string[]} destinations
 * @property {Leg[]} legs
 * @property {string[]} actions
 * @property {string} stops_in
 * @property {Amounts} cargo
 * @property {string} why_it_stops
 */

/** @import { Amounts, Stage } from "../../types.js" */

/** @param {Stage} stage */
export const tracksOf = (stage) => /** @type {Tracks} */ (stage.tracks);

/** @param {Amounts} load */
export function written({ fuel = 0, ammo = 0, food = 0 }) {
  return `${fuel}f${ammo}a${food}d`;
}

/** @param {Amounts} load */
export function inWords(load) {
  const parts = Object.entries(load).flatMap(([kind, amount]) => (amount ? `${amount} ${kind}` : []));
  return parts.length ? new Intl.ListFormat("en-GB").format(parts) : "nothing";
}
