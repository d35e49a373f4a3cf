import { DockPage } from '../page';
import { DockStyle } from '../style';
import { DockNpmScript } from './npm_script';

/** A page that runs npm scripts. Where it cannot, it shows only the reason. */
@tool
export abstract class DockCommandPage extends DockPage {
  @onready command: DockNpmScript = this.get_node('%Command') as DockNpmScript;
  @onready status: Label = this.get_node('%Status') as Label;
  @onready obstacle: Label = this.get_node('%Obstacle') as Label;
  @onready private content: Control = this.get_node('%Content') as Control;
  @onready private stop_button: Button = this.get_node('%Stop') as Button;

  protected set_up(): void {
    this.stop_button.pressed.connect(() => this.command.stop());
    this.command.ended.connect((_exit_code: int) => {
      this.show_buttons();
      // The editor looks for changed files only when it gains the focus.
      EditorInterface.get_resource_filesystem()!.scan_sources();
    });
  }

  protected refresh(): void {
    this.obstacle.text = DockNpmScript.obstacle();
    this.content.visible = this.obstacle.text === '';
    this.obstacle.visible = !this.content.visible;
    this.show_buttons();
  }

  protected run(args: string[], activity: string): void {
    DockStyle.say(this.status, activity);
    this.command.run(args);
    this.show_buttons();
  }

  protected show_buttons(): void {
    this.stop_button.disabled = !this.command.is_running();
  }
}
