import { type Block, type Maybe, toTerminal } from "@evalkit/report/internal";
import { print, terminalWidth } from "./output.ts";

export function printBlocks(blocks: readonly Maybe<Block>[]): void {
  print(toTerminal(blocks, terminalWidth()));
}
