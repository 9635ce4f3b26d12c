import { jsonValue } from "@proj/core";

/**
 * A `Map` that survives `JSON.stringify`. Core's `asResult` does the same for any result, but
 * costs too much to call on every prediction.
 */
export class ResultMap<Key, Value> extends Map<Key, Value> {
  static {
    // It then prints as a `Map`, and test libraries find it equal to one.
    ResultMap.prototype.constructor = Map;
  }

  toJSON(): unknown {
    return jsonValue(this);
  }
}
