import { Navigator } from '../navigator';

/** Takes a game's place when one of its stages cannot be played, and says which and why. */
export class RefusalScreen extends CanvasLayer {
  private static readonly SCENE_PATH: string = 'res://scenes/shell/refusal_screen.tscn';
  /** More would not fit. The console has them all. */
  private static readonly MOST_SHOWN: int = 4;

  @onready causes: Label = this.get_node('%Causes') as Label;
  @onready private leave_button: Button = this.get_node('%Leave') as Button;
  private route: string = '';

  static open_over(scene: Node, route: string, problems: string[]): RefusalScreen {
    const screen: RefusalScreen = load<PackedScene>(RefusalScreen.SCENE_PATH).instantiate() as RefusalScreen;
    scene.add_child(screen);
    screen.open(route, problems);
    return screen;
  }

  _notification(what: int): void {
    if (Navigator.is_back_press(what)) this.leave();
  }

  _unhandled_input(event: InputEvent): void {
    if (event.is_action_pressed('ui_cancel')) this.leave();
  }

  private open(route: string, problems: string[]): void {
    for (const problem of problems) printerr(problem);
    this.route = route;
    this.causes.text = problems.slice(0, RefusalScreen.MOST_SHOWN).join('\n\n');
    this.leave_button.pressed.connect(this.leave);
    this.leave_button.grab_focus();
    if (Navigator.take_options(route).quits_at_end) Navigator.quit(1);
  }

  private leave(): void {
    Navigator.open_menu(this.route);
  }
}
