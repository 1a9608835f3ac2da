// For `api` only. Not part of the public API.
export { Coordinator } from "./coordinator.ts";
export { INSTALL_WORKERS } from "./libraries.ts";
export { describeSetup } from "./setup.ts";
export { work } from "./worker.ts";
