import { EvalkitError, messageOf, systemCode } from "./errors.ts";

interface OptionalPeer {
  /** What cannot work without it, as the start of a sentence, such as "The embedded model". */
  readonly feature: string;
  readonly packageName: string;
  readonly installCommand: string;
  /** What to do if it is installed and still does not load. Defaults to installing it again. */
  readonly alternative?: string;
}

/** Runs `load`, which imports an optional peer dependency. If that fails, the error says how to install it. */
export async function loadOptionalPeer<Loaded>(
  peer: OptionalPeer,
  load: () => Promise<Loaded>,
): Promise<Loaded> {
  try {
    return await load();
  } catch (error) {
    const isMissing = systemCode(error) === "ERR_MODULE_NOT_FOUND";
    const reason = isMissing ? "is not installed" : `does not start on this machine (${messageOf(error)})`;
    throw new EvalkitError("setup", `${peer.feature} needs ${peer.packageName}, which ${reason}.`, {
      hint: (!isMissing && peer.alternative) || `Run \`${peer.installCommand}\` beside evalkit.`,
    });
  }
}
