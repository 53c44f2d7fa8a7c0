// The shapes that the builder's modules share.

/** @import { Child } from "../common/dom.js" */

/** @typedef {Record<string, any>} Fields A table of an encounter file, such as one fighter's. */
/** @typedef {{at?: number | string, entry?: number, field: string, text: string}} Fault */
/** @typedef {{name: string, side: string, entry: number, in_force: Fields}} Member */
/** @typedef {{faults: Fault[], warnings: string[], members: Member[], text: string | null, differences?: string[], trouble?: string}} Checked */
/** @typedef {Record<string, any>} Odds What the lab last said of a draft. */

/**
 * A JSON Schema, as `resolved` leaves it.
 * @typedef {Record<string, any> & {properties?: any, ways?: Schema[], enum?: any[], suggestions?: string[]}} Schema
 */

/**
 * One field of a form. Its `value` is undefined until it is set, and `usual` shows in its place.
 * @typedef {object} Spot
 * @property {string} id
 * @property {string} path
 * @property {Schema} schema
 * @property {Fault[]} faults Those near it.
 * @property {(value: any) => unknown} set
 * @property {any} [value]
 * @property {any} [usual]
 * @property {string} [key]
 * @property {string} [label]
 * @property {(key: string) => string} [labelOf]
 * @property {string[]} [unfolded] The paths of the groups that start open.
 * @property {Child} [aside]
 */
/** @typedef {(spot: Spot) => Child} Render */

/**
 * @typedef {object} Forms
 * @property {Schema} sheet
 * @property {Schema} common
 * @property {Schema} switches
 * @property {Fields[]} bestiary
 * @property {string[]} levers
 * @property {boolean} creates
 * @property {Record<string, string[]>} roster_options
 */

/** @typedef {import("../home/types.js").System} System */
/** @typedef {import("../home/types.js").Example} Example */
/** @typedef {import("../common/icons.js").IconName} Icon */
/** @typedef {{target: {value: string, checked?: boolean}}} Typing An event from a control. */
/** @typedef {"player" | "referee" | "bot"} Runner */
/** @typedef {{id: number, name: string}} Side */
/** @typedef {{id: number, side: number, fields: Fields, runner: Runner, seat?: number}} Entry Those of one `seat` share a link. */
/** @typedef {{name: string, keep: (draft: Draft) => void, id?: string, catchUp?: () => void, flush?: () => Promise<void>}} Keeper */
/** @typedef {{manual: boolean, hints: boolean, pace: number, seed: string, veiled?: boolean, follows?: string}} Settings */

/**
 * @typedef {object} Draft
 * @property {number} version
 * @property {number} ids The last id given to a side or an entry.
 * @property {string} system
 * @property {string} title
 * @property {string} description
 * @property {Fields} rules
 * @property {string} [variant] Its title.
 * @property {string[]} [at_hand]
 * @property {Settings} table
 * @property {Side[]} sides
 * @property {Entry[]} entries
 * @property {string[]} notes
 */

/** @typedef {(label: string, work: () => unknown, idle?: boolean, beside?: Child) => Child} Press */

export {};
