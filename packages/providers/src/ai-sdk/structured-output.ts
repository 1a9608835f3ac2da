import { EvalkitError, type JsonObject, type Reply } from "@evalkit/core";

/** A server may refuse a schema with any status, such as a 500 when it cannot turn the schema into a grammar. */
const ABOUT_THE_SCHEMA = /schema|grammar|response_format|structured|\btools?\b/i;

const pointsAtSchema = ({ code, hint, message }: EvalkitError) =>
  (code === "rejected" && !hint) || ABOUT_THE_SCHEMA.test(message);

/** A simple server may answer a field that it does not know with a bare 500, and a gateway with a 404. */
const isUnexplained = ({ code, overload, retryAfterMs, unconfirmed }: EvalkitError) =>
  unconfirmed || (code === "transient" && !overload && !retryAfterMs);

/** One unexplained error may be chance. */
const UNEXPLAINED_ERRORS_TO_GIVE_UP = 2;

const FELL_BACK =
  "the server did not take a JSON Schema for structured output, so the schema is now only in the prompt.";

/**
 * Sends a request's schema for as long as the server takes it. No list says which models do, so a refused request is
 * sent again without its schema. If that works, later requests go without too.
 */
export function structuredWhereTaken() {
  let isTaken = true;
  let hasWorked = false;
  let unexplainedErrors = 0;
  return async (
    schema: JsonObject | undefined,
    send: (schema?: JsonObject) => Promise<Reply>,
  ): Promise<Reply> => {
    if (!schema || !isTaken) return send();
    let isDoubtful = false;
    try {
      const reply = await send(schema);
      hasWorked ||= reply.text !== "";
      // Some packages ask through a tool, and drop the text of a server that ignored the tool.
      if (reply.text !== "" || reply.finishReason !== "stop") return reply;
    } catch (error) {
      if (!EvalkitError.is(error)) throw error;
      isDoubtful = !pointsAtSchema(error);
      if (isDoubtful && (hasWorked || !isUnexplained(error))) throw error;
    }
    const reply = await send();
    if (reply.text === "") return reply;
    if (isDoubtful && (hasWorked || ++unexplainedErrors < UNEXPLAINED_ERRORS_TO_GIVE_UP)) return reply;
    isTaken = false;
    return { ...reply, warnings: [...(reply.warnings ?? []), FELL_BACK] };
  };
}
