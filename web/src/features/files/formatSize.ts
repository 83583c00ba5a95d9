const KILO = 1024;

export function formatSize(bytes: number): string {
  if (bytes < KILO) return `${bytes} B`;
  const [amount, unit] = bytes < 1000 * KILO ? [bytes / KILO, "kB"] : [bytes / KILO / KILO, "MB"];
  return `${amount.toLocaleString(undefined, { maximumFractionDigits: amount < 10 ? 1 : 0 })} ${unit}`;
}
