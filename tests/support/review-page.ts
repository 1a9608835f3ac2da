import { readFileSync } from "node:fs";

/** What a review page's script is given. */
export const pageDataOf = (path) =>
  JSON.parse(readFileSync(path, "utf8").match(/<script type="application\/json">(.*?)<\/script>/s)[1]);
