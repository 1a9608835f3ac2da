import { EvalkitError, type JsonObject, type Reply } from "@evalkit/core";

/** A server may refuse a schema with any status, such as a 500 when it cannot turn the schema into a grammar. */
const ABOUT_THE_SCHEMA = /schema|grammar|response_format|structured|\btools?\b/i;

function mayBeTheSchema(error: unknown): boolean {
  if (!EvalkitError.is(error)) return false;
  return (error.code === "rejected" && !error.hint) || ABOUT_THE_SCHEMA.test(error.message);
}

const FELL_BACK =
  "the server did not take a JSON Schema for structured output, so the schema is now only in the prompt.";

/**
 * Sends a request's schema for as long as the server takes it. No list says which models do, so a refused request is
 * sent again without its schema. If that works, later requests go without too.
 */
export function structuredWhereTaken() {
  let isTaken = true;
  return async (
    schema: JsonObject | undefined,
    send: (schema?: JsonObject) => Promise<Reply>,
  ): Promise<Reply> => {
    if (!schema || !isTaken) return send();
    try {
      const reply = await send(schema);
      // Some packages ask through a tool, and drop the text of a server that ignored the tool.
      if (reply.text !== "" || reply.finishReason !== "stop") return reply;
    } catch (error) {
      if (!mayBeTheSchema(error)) throw error;
    }
    const reply = await send();
    if (reply.text === "") return reply;
    isTaken = false;
    return { ...reply, warnings: [...(reply.warnings ?? []), FELL_BACK] };
  };
}
