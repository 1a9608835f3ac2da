// The names that stand for the reader's own things in the docs' code.
import type { Config, Message, Model, RobustnessAnalyzer } from "evalkit";

declare global {
  const a: Model;
  const b: Model;
  const c: Model;
  const config: Config;
  const ourOwn: RobustnessAnalyzer;
  const signal: AbortSignal;
  function askOurService(messages: readonly Message[], signal: AbortSignal): Promise<string>;
  function getToken(): Promise<string>;
  function log(event: unknown): void;
  function pick(answer: unknown): string;
}
