import { EvalkitError, validate } from "@evalkit/core";
import { redact } from "@evalkit/core/calls/internal";
import { text } from "@evalkit/core/io/internal";
import { listOf, messageOf } from "@evalkit/core/util/internal";
import type { Ollama } from "ollama";
import { z } from "zod";
import type { PlainRequest } from "../exchange.ts";
import { failureInReply } from "../faults/failure-in-reply.ts";
import { type Fixes, statusError } from "../faults/status-error.ts";
import { httpClient, networkError, secretsIn } from "../http.ts";
import { headersField } from "../options.ts";
import { ollamaAddress } from "./address.ts";
import { joinChunks } from "./join-chunks.ts";

export const serverOptions = {
  /** Defaults to `OLLAMA_HOST`, else to this machine. */
  host: text.optional(),
  headers: headersField,
};
type ServerOptions = z.output<z.ZodObject<typeof serverOptions>>;

const tagsSchema = z.object({
  models: z.array(z.object({ name: z.string(), digest: z.string(), remote_host: z.string().optional() })),
});
const showSchema = z.object({
  parameters: z.string().optional(),
  capabilities: z.array(z.string()).optional(),
  /** The values of `think` that the model knows. Older servers do not say. */
  thinking: z
    .object({ values: z.array(z.unknown()) })
    .optional()
    .catch(undefined),
});

/** Runs one call of Ollama's client. The client alone cannot abort a call, and prints to the terminal when one fails. */
type CallOllama = <Result>(
  signal: AbortSignal,
  call: (client: Ollama) => Promise<Result>,
  stream?: boolean,
) => Promise<Result>;

async function connect(address: URL, model: string, headers: ServerOptions["headers"], tooLong: string) {
  const [{ Ollama }, http] = await Promise.all([import("ollama"), httpClient(address.hostname)]);
  const where = `Ollama at ${address.origin}`;
  const fixes: Fixes = {
    key: "Give the server's credentials in `headers`.",
    model: `Check \`host\`, and run \`ollama pull ${model}\`.`,
    tooLong: `Nothing was cut. ${tooLong}`,
  };
  const secrets = [...Object.values(headers ?? {}), ...secretsIn(address)];
  const ask: CallOllama = async (signal, call, stream) => {
    // For a successful response that is not streamed, the client reads only `ok` and `json`. Its own reader of streams
    // skips a damaged line, so a stream is asked for and joined here.
    const send = async (url: string, init: Omit<PlainRequest, "signal">) => {
      const sent = stream ? JSON.stringify({ ...JSON.parse(init.body ?? "{}"), stream }) : init.body;
      const { status, header, text: answer } = await http.exchange(url, { ...init, body: sent, signal });
      if (status >= 200 && status < 300) {
        const parsed: unknown = stream ? joinChunks(answer, where) : JSON.parse(answer);
        const failure = failureInReply(parsed);
        if (failure) throw statusError({ ...failure, detail: redact(failure.detail, secrets) }, where, fixes);
        return { ok: true, json: async () => parsed };
      }
      const body = redact(answer, secrets);
      const detail = /^\{"error":\s*"(.*)"\}\s*$/.exec(body)?.[1]?.replaceAll('\\"', '"') ?? body;
      throw statusError({ status, detail, header }, where, fixes);
    };
    try {
      return await call(new Ollama({ host: address.href, headers, fetch: send as unknown as typeof fetch }));
    } catch (error) {
      if (EvalkitError.is(error)) throw error;
      throw networkError(
        new Error(redact(messageOf(error), secrets), { cause: error }),
        where,
        "Start it with `ollama serve`, or set `host`.",
      );
    }
  };
  return { ask, where, secrets, close: http.close };
}

async function findModel(model: string, ask: CallOllama, where: string, signal: AbortSignal) {
  const limited = AbortSignal.any([signal, AbortSignal.timeout(30_000)]);
  const { models } = validate(
    tagsSchema,
    await ask(limited, (client) => client.list()),
    `${where}: /api/tags`,
  );
  const names = [model.toLowerCase(), `${model.toLowerCase()}:latest`];
  const found = models.find(({ name }) => names.includes(name.toLowerCase()));
  if (!found) {
    const others =
      models.length > 0 ? `, or use one that it has: ${listOf(models.map(({ name }) => name))}` : "";
    throw new EvalkitError("setup", `${where} has no model "${model}".`, {
      hint: `Run \`ollama pull ${model}\`${others}.`,
    });
  }
  // Some proxies forward only the list and chat requests. The run works without these details.
  const shown = await ask(limited, (client) => client.show({ model })).catch(() => undefined);
  return { ...found, ...showSchema.safeParse(shown).data };
}

/** The error for a value of `think` that the model cannot follow. Ollama would use its default for an unknown level. */
export function thinkError(
  model: string,
  think: boolean | string | undefined,
  { capabilities, thinking }: z.output<typeof showSchema>,
): EvalkitError | undefined {
  if (think && capabilities && !capabilities.includes("thinking"))
    return new EvalkitError("setup", `"${model}" cannot think.`, { hint: "Remove the option `think`." });
  if (typeof think !== "string" || !thinking?.values.length || thinking.values.includes(think))
    return undefined;
  return new EvalkitError("setup", `"${model}" has no thinking level "${think}".`, {
    hint: `Set \`think\` to one of: ${thinking.values.map((value) => JSON.stringify(value)).join(", ")}.`,
  });
}

/** Connects to the server and finds the model on it. `tooLong` says what to do about a text that does not fit. */
export async function openModel(
  model: string,
  { host, headers }: ServerOptions,
  tooLong: string,
  signal: AbortSignal,
) {
  const address = ollamaAddress(host);
  const connection = await connect(address, model, headers, tooLong);
  try {
    const found = await findModel(model, connection.ask, connection.where, signal);
    return {
      ...connection,
      ...found,
      id: `ollama:${found.name}@${found.digest}`,
      // A local Ollama server forwards the prompts for a cloud model, so the remote host is the one that counts.
      host: found.remote_host ? ollamaAddress(found.remote_host).hostname : address.hostname,
      lane: `ollama:${address.host.replace("localhost", "127.0.0.1")}`,
    };
  } catch (error) {
    await connection.close();
    throw error;
  }
}
