export { filesFrom } from "./driver/files.js";
export { launch } from "./driver/launch.js";
export { describeInHost } from "./driver/suite.js";
