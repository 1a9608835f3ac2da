/** Two scores that differ by less than this are equal: the difference is floating-point rounding error. */
export const ROUNDING = 1e-12;

/** A standard deviation below this is rounding error, so the values count as constant. */
export const NEGLIGIBLE_SD = 100 * ROUNDING;
