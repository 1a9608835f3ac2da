// For evalkit's own packages, never for a plugin.
export { download, downloadsDir, sha256OfFile } from "./download.ts";
