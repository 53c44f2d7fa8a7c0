export { formsOf, read } from "./api.js";
