import { JsArray } from './js_array';
import { JsIterator } from './js_iterator';
import { JsMap } from './js_map';
import { JsSet } from './js_set';
import { JsText } from './js_text';

/** For a value of which the build knows only that it can be iterated. */
export class JsIterable {
  static open(value: unknown): JsIterator {
    if (value instanceof JsIterator) return value;
    if (value instanceof JsMap) return value.entries();
    if (value instanceof JsSet) return value.values();
    return JsArray.values(gd.is(value, String) ? JsText.characters(value) : (value as unknown[]));
  }
}
