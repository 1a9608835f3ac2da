export const EXIT = { success: 0, flagged: 1, badInput: 2, incomplete: 3, internalError: 70 } as const;

export type SetExitCode = (code: number) => void;
