import { type ChoiceOption } from '../../rules/flow/choice';

/** One option of a choice. The rules hold the cursor, so it never takes the engine's focus. */
export class BrawlChoiceCard extends PanelContainer {
  private static readonly DIMMED: Color = Color(0.62, 0.6, 0.75);

  tapped = gd.signal();
  @exports plain_style: StyleBox | null = null;
  @exports chosen_style: StyleBox | null = null;
  @onready title: Label = this.get_node('%Title') as Label;
  @onready private words: Label = this.get_node('%Words') as Label;
  @onready private picture: TextureRect = this.get_node('%Picture') as TextureRect;

  _gui_input(event: InputEvent): void {
    const is_click = event instanceof InputEventMouseButton && event.button_index === MouseButton.MOUSE_BUTTON_LEFT;
    if (event.is_pressed() && (is_click || event instanceof InputEventScreenTouch)) this.tapped.emit();
  }

  show_option(option: ChoiceOption, picture: Texture2D): void {
    this.title.text = option.title;
    this.words.text = option.text;
    this.words.visible = option.text !== '';
    this.picture.texture = picture;
  }

  show_cursor(has_cursor: boolean): void {
    this.add_theme_stylebox_override('panel', (has_cursor ? this.chosen_style : this.plain_style) as StyleBox);
    this.picture.modulate = has_cursor ? Color.WHITE : BrawlChoiceCard.DIMMED;
  }
}
