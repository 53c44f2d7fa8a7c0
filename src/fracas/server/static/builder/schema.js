export { resolved } from "./forms/schema.js";
