export type { SavedFile } from "./saved-file.ts";
