export { s as path } from "./node.js";
