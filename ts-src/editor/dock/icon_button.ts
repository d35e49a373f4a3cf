import { DockStyle } from './style';

/** A button with one of the editor's icons, which a scene cannot refer to. */
@tool
export class DockIconButton extends Button {
  @exports icon_name: string = '';

  _ready(): void {
    if (this.is_part_of_edited_scene()) return;
    this.theme_changed.connect(() => this.show_icon(this.icon_name));
    this.show_icon(this.icon_name);
  }

  show_icon(icon_name: string): void {
    this.icon_name = icon_name;
    this.icon = DockStyle.icon(icon_name);
  }
}
