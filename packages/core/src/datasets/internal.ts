// For evalkit's own packages, never for a plugin.
export { download, downloadsDir, sha256OfFile, writeWhole } from "./download.ts";
