const MOST_REMEMBERED = 8192;
/** A reading grows with its text, so a long text counts as several. */
const CHARACTERS_EACH = 64;
const PATIENCE = 3000;

/** Lists repeat themselves, so this works out each key once, until the list in hand proves not to. */
export class Recall<Key, Value> {
  private readonly seen = new Map<Key, Value>();
  private room = MOST_REMEMBERED;
  private credit = PATIENCE;

  constructor(private readonly compute: (key: Key) => Value) {}

  get(key: Key): Value {
    if (this.credit <= 0) return this.compute(key);
    const known = this.seen.get(key);
    if (known !== undefined) {
      this.credit += 2;
      return known;
    }
    const value = this.compute(key);
    if (this.room > 0) {
      this.seen.set(key, value);
      this.room -= typeof key === "string" ? 1 + Math.floor(key.length / CHARACTERS_EACH) : 1;
    }
    this.credit--;
    return value;
  }
}
