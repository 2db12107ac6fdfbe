/**
 * The shapes that the server sends. Fields that it leaves out when empty are optional.
 *
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ label: string, value: number, case: string }} Modifier
 * @typedef {{ result: string, ways: number, out_of: number }} Likelihood
 * @typedef {{ title: string, case: string, modifiers: Modifier[], questions: Record<string, Likelihood[]>, meanings: Record<string, string> }} Odds
 * @typedef {Record<string, number>} Amounts
 * @typedef {"roll" | "reveal" | "handover" | "end"} Barrier
 *
 * @typedef {object} Choice
 * @property {string[]} actions
 * @property {string} label
 * @property {string} [note]
 * @property {string} [group]
 * @property {boolean} [on_map]
 * @property {boolean} [is_folded]
 * @property {boolean} [is_adjustment]
 * @property {Amounts} [amounts]
 * @property {boolean} [is_proposed]
 * @property {string[]} [affects]
 * @property {string} [piece]
 * @property {string} [place]
 * @property {string[]} [route]
 * @property {Barrier} [barrier]
 * @property {boolean} [leaves_draft]
 * @property {Odds} [odds]
 *
 * @typedef {object} Prompt
 * @property {string} kind
 * @property {string} text
 * @property {string} case
 * @property {Choice[]} choices
 * @property {string[]} pieces
 * @property {string[]} places
 * @property {string | null} decline
 * @property {import("./hex/shapes.js").Guide | null} guide
 *
 * @typedef {{ id: string, face: string, place: string, x: number, y: number, scale: number, role: string, angle?: number }} Sprite
 * @typedef {{ id: string, face: string, side: string, role: string }} Token
 * @typedef {{ id: string, title: string, tokens: Token[] }} Tray
 *
 * @typedef {object} Stage
 * @property {Sprite[]} sprites
 * @property {Tray[]} trays
 * @property {string} period
 * @property {unknown} tracks
 * @property {Record<string, string>} sides
 * @property {Record<string, string>} warnings
 * @property {Record<string, string>} attached
 *
 * @typedef {object} GameEvent
 * @property {string} kind
 * @property {string} text
 * @property {string} [case]
 * @property {number} [record]
 * @property {string} [side]
 * @property {string[]} [pieces]
 * @property {string[]} [places]
 * @property {number} [roll]
 * @property {Modifier[]} [modifiers]
 * @property {string} [audience]
 * @property {string} [public_text]
 *
 * @typedef {{ winners: string[], scores: Record<string, number>, level: string, summary: string }} Result
 * @typedef {{ record: number, seat: string, events: GameEvent[], scene: Stage }} Frame
 *
 * @typedef {object} Counsel  What a bot would do: moves that can be undone, and then any that cannot.
 * @property {string[]} actions
 * @property {string[]} last
 * @property {string} label  Of the last ones.
 * @property {string} barrier
 * @property {boolean} ends_phase
 * @property {Odds | null} odds
 * @property {string[][]} routes
 * @property {string[]} places
 * @property {string} reason
 *
 * @typedef {object} TableState
 * @property {number} seq
 * @property {number} length
 * @property {string | null} seat
 * @property {string | null} to_act
 * @property {boolean} can_undo
 * @property {boolean} knows_secrets
 * @property {Result | null} result
 * @property {string[]} notices
 * @property {Prompt | null} prompt
 * @property {Stage} scene
 * @property {number} since
 * @property {GameEvent[]} events  From record number `since` on.
 * @property {string[]} actors  The seat that acted in each of those records.
 *
 * @typedef {{ id: string, title: string, length: string, victory: string, start_here: boolean, variant_of: string, variation: string }} Scenario
 * @typedef {{ name: string, title: string, case: string, values: Record<string, string>, is_ruling: boolean }} Option
 * @typedef {{ name: string, title: string, subtitle: string, scenarios: Scenario[], options: Option[] }} GameInfo
 * @typedef {{ games: GameInfo[], bots: string[], default_bot: string }} Catalog
 * @typedef {{ table: string, rows: Record<string, number> }} Provenance
 *
 * @typedef {object} Listing
 * @property {string} game
 * @property {string} scenario
 * @property {Record<string, string>} seats
 * @property {string} period
 * @property {string | null} to_act
 * @property {string} outcome
 *
 * @typedef {object} Board
 * @property {number} width
 * @property {number} height
 * @property {string} svg
 * @property {Record<string, Point & { outline: string, rx: number, ry: number }>} places
 * @property {Record<string, [number, number]>} faces
 *
 * @typedef {object} Box  Everything about a game that never changes.
 * @property {string} game
 * @property {string} title
 * @property {Scenario} scenario
 * @property {(Option & { chosen: string })[]} options
 * @property {Record<string, string>} seats
 * @property {Board} board
 * @property {Record<string, string[]>} glossary
 * @property {Record<string, unknown>} cards
 * @property {Record<string, string>} summary
 * @property {Provenance[]} provenance
 *
 * @typedef {object} Panels  What games/<game>.js exports.
 * @property {(stage: Stage, box: Box) => Node[]} tracks
 * @property {(stage: Stage) => Node} score
 * @property {(events: GameEvent[], box: Box) => string[]} digest
 * @property {Record<string, string>} tally  The rows of the ending screen, each with the kind of event that it counts.
 * @property {Record<string, string>} help
 * @property {{ least: number, most: number }} openingScales  Pixels to a board unit.
 * @property {string} chanceVerb  What a button that calls on chance is said to do.
 * @property {(table: import("./table/table.js").Table) => Desk} [desk]
 * @property {boolean} [hasSectors]  Whether the staff can be given only some of the units.
 * @property {import("./table/marks.js").Proportions} [proportions]  For a board whose places are not large areas.
 * @property {{ batch: number, beats: number }} [replay]  How many moves a replay shows at once, and in how many beats.
 * @property {(stage: Stage, box: Box) => Record<string, import("./hex/charts.js").Page>} [pages]  Shown beside the charts.
 * @property {(events: GameEvent[], side: string | undefined) => GameEvent[]} [recent]  Where a go is not one phase.
 *
 * @typedef {object} Desk  A game's own cards and tools, beyond the map and the buttons.
 * @property {Element} element  It takes the place of the trays.
 * @property {(stage: Stage, prompt: Prompt | null) => void} show
 * @property {(events: GameEvent[]) => Node[]} [announce]  What to show over the map for a moment, as a roll is.
 * @property {(prompt: Prompt, hands: import("./table/panel.js").Hands) => import("./dom.js").Child[]} decide  For every prompt, interruptions too. It may light the map anew.
 * @property {(target: import("./table/map.js").Target) => Promise<void> | undefined} click  Undefined leaves the click to the table.
 * @property {() => boolean} [isPlanning]
 * @property {() => void} [dropPlan]
 * @property {(target: import("./table/map.js").Target) => string | undefined} [foretell]  What a click would do to the plan.
 * @property {(target: import("./table/map.js").Target | null) => import("./dom.js").Child[]} [hover]  Draws the route itself, and says what a click would do.
 * @property {(choice: Choice, hands: import("./table/panel.js").Hands) => import("./dom.js").Child[]} [confirm]
 * @property {(places: string[]) => void} [follow]  Moves the camera in a replay, which does not wait for it.
 * @property {(stage: Stage) => void} [lookAround]  Improves on the opening view.
 * @property {Record<string, () => void>} [keys]
 */

export {};
