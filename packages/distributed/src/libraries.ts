import type { EventEmitter } from "node:events";
import { loadOptionalPeer } from "@evalkit/core/util/internal";

// The parts of ioredis and BullMQ that are used. They are optional peers, so the build cannot rely on their types.

export interface Redis extends EventEmitter {
  readonly status: string;
  select(database: number): Promise<unknown>;
  publish(channel: string, message: string): Promise<number>;
  subscribe(channel: string): Promise<unknown>;
  scanStream(options: { match: string; count: number }): AsyncIterable<string[]>;
  del(keys: string[]): Promise<number>;
  disconnect(): void;
}

interface Queue extends EventEmitter {
  add(name: string, data: unknown, options: object): Promise<unknown>;
  close(): Promise<void>;
}

interface Worker extends EventEmitter {
  close(force?: boolean): Promise<void>;
}

export interface Libraries {
  readonly Redis: new (url: string, options: object) => Redis;
  readonly Queue: new (name: string, options: object) => Queue;
  readonly Worker: new (
    name: string,
    handle: (job: { data: unknown }) => Promise<void>,
    options: object,
  ) => Worker;
}

export const INSTALL_WORKERS = "npm install bullmq@6.9.0 ioredis@6.2.0";

export async function loadLibraries(names = ["bullmq", "ioredis"]): Promise<Libraries> {
  const load = (packageName: string) =>
    loadOptionalPeer(
      { feature: "`workers`", packageName, installCommand: INSTALL_WORKERS },
      () => import(packageName),
    );
  const [{ Queue, Worker }, { Redis }] = await Promise.all(names.map(load));
  return { Queue, Worker, Redis };
}
