import { jsonObjects } from "./json-objects.ts";
import { splitReasoning } from "./reasoning.ts";

/** The last JSON object of a reply, outside its reasoning. Earlier objects may be drafts or quotations. */
export function lastJson(reply: string): Record<string, unknown> | undefined {
  return jsonObjects(splitReasoning(reply).text).at(-1)?.value;
}
