import { isIPv6 } from "node:net";
import { validate } from "@evalkit/core";
import { urlField } from "../options.ts";

const DEFAULT_PORT = 11434;
/** A server listens on these to accept every interface. A client must use the loopback address in their place. */
const LOOPBACK_FOR = new Map([
  ["0.0.0.0", "127.0.0.1"],
  ["[::]", "[::1]"],
]);

/**
 * The address in `host`, or else in `OLLAMA_HOST`, read by the rules of Ollama's own command (`Host` in its `envconfig`).
 * Without a scheme the port defaults to 11434, and with one to 80 or 443. A port that is not valid is an error here,
 * where Ollama would use the default port.
 */
export function ollamaAddress(host?: string): URL {
  const given = (host ?? process.env.OLLAMA_HOST ?? "").replace(/^[\s"']+|[\s"']+$/g, "");
  if (given === "ollama.com") return new URL("https://ollama.com");
  const [, scheme, authority = "", path = ""] = /^(?:([^/]*):\/\/)?([^/?]*)(.*)$/s.exec(given) ?? [];
  const named = isIPv6(authority) ? `[${authority}]` : authority.replace(/^(?=:|$)/, "127.0.0.1");
  const withPort =
    scheme !== undefined || /:\d+$/.test(named) ? named : `${named.replace(/:$/, "")}:${DEFAULT_PORT}`;
  const place = host === undefined ? "OLLAMA_HOST" : "ollama(): host";
  const address = new URL(validate(urlField, `${scheme ?? "http"}://${withPort}${path}`, place));
  address.hostname = LOOPBACK_FOR.get(address.hostname) ?? address.hostname;
  return address;
}
