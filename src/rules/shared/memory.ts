const MOST_BYTES = 2e7;
const BYTES_PER_ENTRY = 800;

const results = new Map<string, unknown>();
let bytes = 0;

/** How many results have been worked out. Each may have been slow, so a caller that keeps time watches this. */
export const remembering = { computed: 0 };

/** Computes once, while there is room. `key` must name the result and, by its prefix, the type. */
export function remembered<T>(key: string, compute: () => T, size: (result: T) => number = () => 0): T {
  let result = results.get(key) as T | undefined;
  if (result === undefined) {
    remembering.computed++;
    result = compute();
    if (bytes > MOST_BYTES) {
      results.clear();
      bytes = 0;
    }
    bytes += BYTES_PER_ENTRY + key.length + size(result);
    results.set(key, result);
  }
  return result;
}
