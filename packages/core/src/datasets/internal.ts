// For evalkit's own packages, never for a plugin.
export { download, downloadsDir, hubAddress, sha256OfFile } from "./download.ts";
