// The shapes of what the server sends. docs/http-api.md says what each part means.

/** @import { Look } from "../../common/look.js" */

/**
 * @typedef {object} Option
 * @property {string} text
 * @property {string} form
 * @property {string} [target]
 * @property {string} [card]
 * @property {number} [number]
 * @property {string} [word]
 * @property {boolean} [adds]
 *
 * @typedef {{id: string, fighter: string, prompt: string, picks: number, sealed: boolean,
 *   options: Option[]}} Question
 *
 * @typedef {{id: number, side: string, status: string, cards: number, hand?: string[], sealed?: string[],
 *   full: Record<string, number>, conditions: {name: string, rounds: number | null}[],
 *   [gauge: string]: any}} Fighter
 *
 * @typedef {{round: number, rule: string, text: string, who?: string, target?: string, cards?: string[],
 *   face_down?: number, dice?: number[], lays?: string, tone?: string}} Line
 *
 * @typedef {{id: string, fighter: string, kind: "card" | "die", sides: number, count: number,
 *   secret: boolean, yours: boolean}} Wanted
 *
 * @typedef {{outcome: "win" | "draw" | "stalemate", winner: string | null}} Result
 * @typedef {{id: number, fighters: string[], online: boolean}} Seat
 * @typedef {"player" | "referee" | "bot"} Runner
 *
 * @typedef {object} Settings
 * @property {string} id
 * @property {string} title
 * @property {string} description
 * @property {boolean} manual
 * @property {number} pace
 * @property {boolean} paused
 * @property {boolean} hints
 * @property {boolean} archived
 * @property {string | null} rematch
 * @property {string | null} trouble
 * @property {string[]} warnings
 * @property {string[]} veiled
 * @property {string | null} campaign
 * @property {boolean} referee_online
 * @property {Seat[]} seats
 * @property {Record<string, Runner>} runners
 *
 * @typedef {object} View
 * @property {number} round
 * @property {string[]} waiting
 * @property {Result | null} result
 * @property {Record<string, Fighter>} fighters
 * @property {Question[]} questions
 * @property {{role: string, fighters: string[], undo: boolean, peek: boolean}} you
 * @property {Settings} table
 * @property {string[]} aftermath
 * @property {Wanted | null} [wanted]
 * @property {string[]} [at_hand]
 * @property {{id: number, name: string, title: string, step: number, steps: number, say: string,
 *   verdict: {right: boolean, text: string} | null, finished: boolean, next: string | null}} [lesson]
 * @property {number} since
 * @property {Line[]} story
 *
 * @typedef {{key: string, label: string, kind: string, editable: boolean, spent: boolean,
 *   meaning: string}} Gauge
 * @typedef {{number: string, name: string, origin: string, text: string, source: string}} Rule
 *
 * @typedef {object} System
 * @property {string} id
 * @property {string} title
 * @property {string} summary
 * @property {string} author
 * @property {boolean} carries
 * @property {Look & {emblem: string}} look
 * @property {Gauge[]} gauges
 * @property {{name: string, form: string, label: string, meaning: string}[]} verbs
 * @property {Rule[]} rulebook
 * @property {Record<string, string>} origins
 * @property {{name: string, text: string}[]} switches
 * @property {Record<string, unknown>} rules
 * @property {string[]} harms
 * @property {boolean} things
 * @property {string[]} turn
 * @property {string} variant
 * @property {string[]} differences
 */

/** @typedef {{width: number, height: number, zoom: number}} Room The stage's size, in pixels. */

export {};
