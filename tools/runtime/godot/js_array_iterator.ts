import { JsIterator } from './js_iterator';

export class JsArrayIterator extends JsIterator {
  private list: unknown[];
  private part: JsIterator.Part;
  private position: int = 0;

  constructor(list: unknown[], part: JsIterator.Part) {
    super();
    this.list = list;
    this.part = part;
  }

  protected advance(): boolean {
    if (this.position >= this.list.size()) return false;
    if (this.part === JsIterator.Part.KEYS) {
      this.current = this.position;
    } else if (this.part === JsIterator.Part.VALUES) {
      this.current = this.list[this.position];
    } else {
      const pair: unknown[] = [this.position, this.list[this.position]];
      this.current = pair;
    }
    this.position += 1;
    return true;
  }
}
