import type { Json, JsonObject } from "@evalkit/core";
import { isRecord } from "@evalkit/core/util/internal";

/** The keywords whose value is a schema or a list of schemas, and those whose value maps names to schemas. */
const NESTED = ["items", "prefixItems", "anyOf", "oneOf", "allOf"];
const NAMED = ["properties", "$defs", "definitions"];
const NOT_IN_STRICT_MODE = ["prefixItems", "oneOf", "allOf", "not", "propertyNames"];

/**
 * Closes each object of a JSON Schema with `additionalProperties: false`, as OpenAI's strict mode demands. That mode
 * also has no optional fields, open records or untyped values, so `strict` is false for a schema with one.
 */
export function closeSchema(original: JsonObject): { schema: JsonObject; strict: boolean } {
  let strict = true;
  const close = (node: Json | undefined): Json => {
    if (Array.isArray(node)) return node.map(close);
    if (!isRecord(node)) return node ?? null;
    const copy: Record<string, Json | undefined> = { ...(node as JsonObject) };
    for (const keyword of NESTED.filter((name) => name in copy)) copy[keyword] = close(copy[keyword]);
    for (const keyword of NAMED.filter((name) => isRecord(copy[name]))) {
      const entries = Object.entries(copy[keyword] as JsonObject);
      copy[keyword] = Object.fromEntries(entries.map(([name, inner]) => [name, close(inner)]));
    }
    const isTyped = ["type", "anyOf", "$ref"].some((keyword) => keyword in copy);
    if (!isTyped || NOT_IN_STRICT_MODE.some((keyword) => keyword in copy)) strict = false;
    if (copy.type === "object") {
      if (copy.properties) copy.additionalProperties ??= false;
      const required = Array.isArray(copy.required) ? copy.required : [];
      const hasOptional = Object.keys(copy.properties ?? {}).some((name) => !required.includes(name));
      if (hasOptional || copy.additionalProperties !== false) strict = false;
    }
    return copy as JsonObject;
  };
  const schema = close(original) as JsonObject;
  return { schema, strict };
}
