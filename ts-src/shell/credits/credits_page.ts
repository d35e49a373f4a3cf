import { type Credit } from './credits';

/** A scrolling list of credits. Laying out every licence at once would freeze a phone, so it adds a little on each frame. */
export class CreditsPage extends ScrollContainer {
  /** About a page's worth, so the first frame looks complete. */
  private static readonly PARAGRAPHS_PER_FRAME: int = 5;

  @exports heading_scene: PackedScene | null = null;
  @exports paragraph_scene: PackedScene | null = null;

  @onready private column: Control = this.get_node('Margin/Column') as Control;
  private credits_left: Credit[] = [];
  /** Of the credit whose heading was added last. Each is a label, so that Godot skips those that are out of view. */
  private paragraphs_left: string[] = [];

  _process(_delta: float): void {
    if (this.visible) this.add_more();
  }

  list(credits: Credit[]): void {
    this.credits_left = credits;
  }

  is_complete(): boolean {
    return this.credits_left.length === 0 && this.paragraphs_left.length === 0;
  }

  scroll_by(pixels: float): void {
    this.get_v_scroll_bar()!.value += pixels;
  }

  private add_more(): void {
    for (const _paragraph of range(CreditsPage.PARAGRAPHS_PER_FRAME)) {
      if (this.is_complete()) return;
      if (this.paragraphs_left.length === 0) this.begin(this.credits_left.shift()!);
      this.add_label(this.paragraph_scene!, this.paragraphs_left.shift()!);
    }
  }

  private begin(credit: Credit): void {
    const heading = this.add_label(this.heading_scene!, credit.title);
    if (credit.font !== null) heading.add_theme_font_override('font', credit.font);
    this.paragraphs_left = credit.text.replaceAll('\r', '').trim().split('\n\n');
  }

  private add_label(scene: PackedScene, text: string): Label {
    const label: Label = scene.instantiate() as Label;
    label.text = text;
    this.column.add_child(label);
    return label;
  }
}
