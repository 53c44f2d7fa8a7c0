// What the server lists for the host's pages.

/** @import { Look } from "../common/look.js" */
/**
 * @typedef {{id: string, title: string, summary: string, author: string, carries: boolean,
 *   look: Look & {emblem: string}, [more: string]: any}} System
 * @typedef {{name: string, system: string, title: string, description: string,
 *   fighters: {name: string, side: string}[]}} Example
 * @typedef {{outcome: string, winner: string | null}} Result
 * @typedef {{id: string, title: string, system: string, archived: boolean, round: number, updated: number,
 *   result: Result | null, waiting: string[], referee: string, spectator: string,
 *   seats: Record<string, string>}} ListedTable
 */

export {};
