import type { Dispatcher } from "undici";

export interface PlainRequest {
  readonly method?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
  readonly signal: AbortSignal;
}

export interface PlainAnswer {
  readonly status: number;
  header(name: string): string | undefined;
  readonly text: string;
}

const UTF8 = new TextDecoder();

/** Decompresses a response. No request asks for compression, but a proxy may compress anyway. */
async function unpacked(bytes: Uint8Array, encoding = ""): Promise<Uint8Array> {
  if (bytes.length === 0 || !/^(?:(?:x-)?gzip|deflate|br)$/i.test(encoding)) return bytes;
  const { brotliDecompressSync, unzipSync } = await import("node:zlib");
  return /^br$/i.test(encoding) ? brotliDecompressSync(bytes) : unzipSync(bytes);
}

interface Received {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly chunks: Buffer[];
}

/**
 * Uses `dispatch`, because `dispatcher.request` can hold each call's buffers until a full garbage collection: 100 MB
 * in a long run.
 */
function receive(dispatcher: Dispatcher, request: Dispatcher.DispatchOptions, signal: AbortSignal) {
  let running: Dispatcher.DispatchController | undefined;
  let abort = () => {};
  return new Promise<Received>((resolve, reject) => {
    signal.throwIfAborted();
    let received: Received = { status: 0, headers: {}, chunks: [] };
    abort = () => {
      reject(signal.reason);
      running?.abort(signal.reason);
    };
    signal.addEventListener("abort", abort);
    dispatcher.dispatch(request, {
      onRequestStart(controller) {
        running = controller;
        // The signal may have aborted while the connection was still being made.
        if (signal.aborted) abort();
      },
      onResponseStart(_controller, status, headers) {
        received = { status, headers, chunks: [] };
      },
      onResponseData: (_controller, chunk) => void received.chunks.push(chunk),
      onResponseEnd: () => resolve(received),
      onResponseError: (_controller, error) => reject(error),
    });
  }).finally(() => signal.removeEventListener("abort", abort));
}

/**
 * Sends one request and reads the whole response, without the web streams that `fetch` creates. Redirects are not
 * followed.
 */
export async function exchange(
  dispatcher: Dispatcher,
  url: string,
  { method = "GET", headers: given, body, signal }: PlainRequest,
): Promise<PlainAnswer> {
  const { origin, pathname, search } = new URL(url);
  // As in `fetch`, a header's value is trimmed (a key read from a file may end in a newline), and `host` comes from the
  // URL.
  const sent = new Headers(given);
  sent.delete("host");
  const request = { origin, path: pathname + search, method, headers: Object.fromEntries(sent), body };
  const { status, headers, chunks } = await receive(dispatcher, request, signal);
  const header = (name: string) => headers[name]?.toString();
  return {
    status,
    header,
    text: UTF8.decode(await unpacked(Buffer.concat(chunks), header("content-encoding"))),
  };
}
