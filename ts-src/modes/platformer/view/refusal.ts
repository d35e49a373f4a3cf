import { Navigator } from '../../../shell/navigator';
import { PlatformerLevelScene } from './levels/level_scene';

/** Takes the game's place when a level cannot be played, and says which and why. */
export class PlatformerRefusal extends CanvasLayer {
  @onready causes: Label = this.get_node('%Causes') as Label;
  @onready private leave_button: Button = this.get_node('%Leave') as Button;

  _notification(what: int): void {
    if (this.visible && Navigator.is_back_press(what)) this.leave();
  }

  _unhandled_input(event: InputEvent): void {
    if (this.visible && event.is_action_pressed('ui_cancel')) this.leave();
  }

  open(problems: string[]): void {
    this.causes.text = problems.join('\n\n');
    this.visible = true;
    this.leave_button.pressed.connect(this.leave);
    this.leave_button.grab_focus();
  }

  private leave(): void {
    Navigator.open_menu(PlatformerLevelScene.ROUTE);
  }
}
