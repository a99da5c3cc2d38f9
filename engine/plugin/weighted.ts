/** One of `entries`, each as likely as its weight, by a `roll` from `ctx.random()`. */
export function pickWeighted<T extends { readonly weight: number }>(
  entries: readonly T[],
  roll: number,
): T | undefined {
  let left = roll * entries.reduce((sum, { weight }) => sum + weight, 0);
  return entries.find(({ weight }) => (left -= weight) < 0);
}
