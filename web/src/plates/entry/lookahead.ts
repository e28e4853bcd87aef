import type { TypeParams, TypeResult } from "../protocol";

const symbols = "=!)+−-×*÷/(√^.";
const capacity = 2000;
/** A reply this slow means huge numbers or a busy device, where guesses would hold up real keys. */
const slowMs = 40;

/** What the draft would be after each likely key. */
function nextStates({ plate, text, caret }: TypeParams): { text: string; caret: number }[] {
  const [before, after] = [text.slice(0, caret), text.slice(caret)];
  const befores = [...new Set(plate + symbols)].map((key) => before + key);
  return [before.replace(/.$/su, ""), ...befores].map((next) => ({ text: next + after, caret: next.length }));
}

/**
 * Asks the engine about the likely next keys while the player thinks. Chromium holds a worker's reply back until the
 * frame after a key press, so only a reply that is already here can be drawn in the same frame as the key.
 */
export class Lookahead {
  private readonly known = new Map<string, TypeResult>();
  private latest: TypeParams | undefined;

  constructor(private readonly ask: (params: TypeParams) => Promise<TypeResult>) {}

  async read(params: TypeParams): Promise<TypeResult> {
    this.latest = params;
    const result = await this.recall(params);
    // A guess that fails is reported if that key is really pressed.
    this.explore(params, result).catch(() => undefined);
    return result;
  }

  private async recall(params: TypeParams): Promise<TypeResult> {
    const key = JSON.stringify(params);
    const result = this.known.get(key) ?? (await this.ask(params));
    if (this.known.size >= capacity) this.known.clear();
    this.known.set(key, result);
    return result;
  }

  /** One guess at a time, so that a real key never waits behind more than one. */
  private async explore(params: TypeParams, { text, caret }: TypeResult): Promise<void> {
    for (const next of nextStates({ ...params, text, caret })) {
      if (this.latest !== params) return;
      const started = performance.now();
      await this.recall({ ...params, ...next });
      if (performance.now() - started > slowMs) return;
    }
  }
}
