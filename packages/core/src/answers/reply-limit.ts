/**
 * The most characters that an answer may have, once its reasoning is taken out. That is about 25,000 tokens, which only
 * a model that repeats itself reaches.
 */
export const MAX_REPLY_LENGTH = 100_000;
