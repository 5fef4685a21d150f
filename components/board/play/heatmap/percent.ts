/** A chance in whole percent. 0% and 100% are kept for what is certain, and a sample starts with a tilde. */
export function percentText(chance: number, exact = true): string {
  const percent = Math.round(chance * 100);
  if (chance === 0 || chance === 1) return `${percent}%`;
  if (percent === 0) return '<1%';
  if (percent === 100) return '>99%';
  return `${exact ? '' : '~'}${percent}%`;
}
