/** A pattern that matches any one of the cues. Each cue is the source of a regular expression. */
export const anyOf = (cues: readonly string[]) => `(?:${cues.join("|")})`;
