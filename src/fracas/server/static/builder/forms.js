export { fieldGrid } from "./forms/fields.js";
export { spotsOf } from "./forms/spots.js";
