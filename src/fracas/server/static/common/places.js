// What this browser remembers for the first page: the seats it has had, and the lessons it has done.

import { kept } from "./kept.js";

/** @typedef {{link: string, title: string, as: string}} Place */

const MOST = 8;
const [places, lessons] = [kept("localStorage", "places"), kept("localStorage", "lessons-done")];

/** @returns {Place[]} */
export const knownPlaces = () => places.get() ?? [];

/** Remember this page, or with nothing given, forget it. @param {{title: string, as: string}} [place] */
export function notePlace(place) {
  const link = location.pathname + location.hash;
  const others = knownPlaces().filter((one) => one.link !== link);
  places.set([...(place ? [{ ...place, link }] : []), ...others].slice(0, MOST));
}

/** @param {string} system @param {string} name */
export const isDone = (system, name) => Boolean(lessons.get()?.includes(`${system}/${name}`));

/** @param {string} system @param {string} name */
export function noteDone(system, name) {
  if (!isDone(system, name)) lessons.set([...(lessons.get() ?? []), `${system}/${name}`]);
}
