export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "1 point", "1,200 points". */
export function counted(count: number, noun: string): string {
  // A page's first use of a locale takes a slow phone a tenth of a second.
  return `${count < 1000 ? count : count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A typed whole number, such as `1,000`. Anything else stays text, for the engine to refuse by name. */
export function typedNumber(text: string): number {
  const plain = text.normalize("NFKC").trim();
  const isWhole = /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(plain);
  return (isWhole ? Number(plain.replace(/\D/g, "")) : text) as number;
}
