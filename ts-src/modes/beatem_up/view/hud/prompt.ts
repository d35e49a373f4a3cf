import { KeyCap } from '../../../../shell/menus/key_cap';

/** A key or button, as the device in use names it, and what it does. */
export class BrawlPrompt extends PanelContainer {
  @onready key_cap: KeyCap = this.get_node('%Key') as KeyCap;
  @onready words: Label = this.get_node('%Words') as Label;

  say(action: string, words: string): void {
    this.words.text = words;
    if (action === this.key_cap.action) return;
    this.key_cap.action = action;
    this.key_cap.refresh();
  }
}
