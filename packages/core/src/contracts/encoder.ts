import type { SetupContext } from "./context.ts";

/** A text as one contextual vector for each of its tokens. */
export interface EncodedText {
  /** One unit vector for each token. */
  readonly tokens: readonly Float32Array[];
  /** The vectors of the markers that the encoder puts around a text, such as [CLS] and [SEP]. */
  readonly markers: readonly Float32Array[];
}

/** Turns texts into token vectors. It must run in this process, because it is also given sensitive text. */
export interface Encoder {
  /** The model, its revision and its layer. Grades by two encoders are never mixed. */
  readonly id: string;
  /** Encodes each text in full. A long text must not be truncated. */
  encode(texts: readonly string[]): Promise<EncodedText[]>;
  close?(): Promise<void>;
}

export interface EncoderSource {
  open(context: SetupContext): Promise<Encoder>;
}
