export type Trouble = "blocked" | "full";

/** One entry of local storage. What cannot be stored is held in memory, so that play goes on. */
export class Slot {
  /** The value that could not be written, and what storage held at the time. */
  private unsaved: { text: string | null; over: string | null } | undefined;
  private frozen = false;
  private reported: Trouble | undefined;

  constructor(
    readonly key: string,
    private readonly onTrouble: (trouble: Trouble) => void = () => undefined,
    private readonly storage: () => Storage = () => localStorage,
  ) {}

  read(): string | null {
    const stored = this.stored();
    // If another tab has managed to save since, its progress is the one that lasts.
    if (this.unsaved && this.unsaved.over !== stored) {
      this.unsaved = undefined;
      this.frozen = false;
    }
    return this.unsaved ? this.unsaved.text : stored;
  }

  write(text: string): void {
    const saved = !this.frozen && this.attempt((storage) => storage.setItem(this.key, text));
    this.unsaved = saved ? undefined : { text, over: this.stored() };
    if (saved) this.reported = undefined;
  }

  /** Moves the entry to a key of its own. With no room for the copy, it stays put and is never written over. */
  setAside(): void {
    const text = this.stored();
    if (text === null) return;
    const moved = this.attempt((storage) => {
      let number = 1;
      while (storage.getItem(this.asideKey(number)) !== null) number += 1;
      storage.setItem(this.asideKey(number), text);
      storage.removeItem(this.key);
    });
    this.frozen = !moved;
    this.unsaved = moved ? undefined : { text: null, over: text };
  }

  /** Every entry that was set aside, oldest first. */
  keptAside(): string[] {
    const kept: string[] = [];
    for (
      let text = this.stored(this.asideKey(1));
      text !== null;
      text = this.stored(this.asideKey(kept.length + 1))
    ) {
      kept.push(text);
    }
    return kept;
  }

  private asideKey(number: number): string {
    return `${this.key}.damaged.${number}`;
  }

  private stored(key: string = this.key): string | null {
    try {
      return this.storage().getItem(key);
    } catch {
      return null;
    }
  }

  private attempt(change: (storage: Storage) => void): boolean {
    try {
      change(this.storage());
      return true;
    } catch (error) {
      const trouble = error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
      if (trouble !== this.reported) this.onTrouble(trouble);
      this.reported = trouble;
      return false;
    }
  }
}
