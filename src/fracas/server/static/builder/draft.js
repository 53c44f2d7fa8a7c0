export { dataOf } from "./draft/encounter.js";
export { keptDraft } from "./draft/state.js";
