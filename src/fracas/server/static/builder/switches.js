export { switchForm } from "./forms/switches.js";
