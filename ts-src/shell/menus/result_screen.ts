import { Easing } from '../../stagecraft/easing';
import { Navigator } from '../navigator';
import { MenuList } from './menu_list';
import { Overlay } from './overlay';
import { ResultLine } from './result_line';

export interface ResultFigure {
  caption: string;
  figure: string;
  is_best: boolean;
}

export interface ResultPage {
  title: string;
  /** Six at most. */
  figures: ResultFigure[];
}

/** How a run ended, and what to do next. It moves on its scene's ticks. */
export class ResultScreen extends CanvasLayer {
  static readonly GUARD_TICKS: int = 18;
  private static readonly TICKS_PER_LINE: int = 3;
  private static readonly DEFEAT_COLOUR: Color = Color(1.0, 0.31, 0.416);

  opened = gd.signal();
  retry_pressed = gd.signal();
  leave_pressed = gd.signal();

  /** How long it ignores presses, so that a player who was still pressing jump chooses nothing by accident. */
  @exports guard_ticks: int = ResultScreen.GUARD_TICKS;
  @exports fade_ticks: int = 10;
  /** Android's Back leaves at once. Otherwise Back and Cancel only focus Leave, since Cancel is also a game button. */
  @exports back_leaves: boolean = false;

  lines: ResultLine[] = [];
  @onready title: Label = this.get_node('%Title') as Label;
  @onready buttons: MenuList = this.get_node('%Buttons') as MenuList;
  @onready retry_button: Button = this.get_node('%Retry') as Button;
  @onready leave_button: Button = this.get_node('%Leave') as Button;
  @onready kind_label: Label = this.get_node('%Kind') as Label;
  @onready private page: Control = this.get_node('%Page') as Control;
  @onready private table: Control = this.get_node('%Table') as Control;
  /** Ticks since it opened. */
  protected clock: int = 0;

  _ready(): void {
    for (const line of this.get_node('%Lines')!.get_children()) {
      if (line instanceof ResultLine) this.lines.push(line);
    }
    this.retry_button.pressed.connect(() => this.retry_pressed.emit());
    this.leave_button.pressed.connect(() => this.leave_pressed.emit());
  }

  _notification(what: int): void {
    if (!this.visible || Overlay.current !== null || !Navigator.is_back_press(what) || !this.is_listening()) return;
    if (this.back_leaves) this.emit_signal.call_deferred('leave_pressed');
    else this.leave_button.grab_focus();
  }

  _input(event: InputEvent): void {
    const is_pointer = event instanceof InputEventMouseButton || event instanceof InputEventScreenTouch;
    const is_press = event.is_action_pressed('ui_accept') || (is_pointer && event.is_pressed());
    // A mouse that moves during the guard would take the focus from the first button.
    const is_early_motion = event instanceof InputEventMouseMotion && !this.is_listening();
    if (this.visible && (is_early_motion || (is_press && this.intercept_press())))
      this.get_viewport().set_input_as_handled();
  }

  _unhandled_input(event: InputEvent): void {
    if (this.is_listening() && !this.back_leaves && event.is_action_pressed('ui_cancel'))
      this.leave_button.grab_focus();
  }

  open(page: ResultPage, is_won: boolean): void {
    if (page.figures.length > this.lines.length) push_error(`A result has room for ${this.lines.length} figures.`);
    this.title.text = page.title;
    if (is_won) this.title.remove_theme_color_override('font_color');
    else this.title.add_theme_color_override('font_color', ResultScreen.DEFEAT_COLOUR);
    this.table.visible = page.figures.length > 0;
    for (const index of range(this.lines.length)) {
      const line = this.lines[index];
      line.visible = index < page.figures.length;
      if (!line.visible) continue;
      line.caption.text = page.figures[index].caption;
      line.figure.text = page.figures[index].figure;
      line.best_mark.visible = page.figures[index].is_best;
    }
    this.clock = 0;
    this.visible = true;
    this.animate();
    this.opened.emit();
  }

  /** Says which kind of run the bests are for; empty to say nothing. */
  name_kind(caption: string): void {
    this.kind_label.text = caption;
    this.kind_label.visible = caption !== '';
  }

  close(): void {
    this.visible = false;
  }

  step(): void {
    if (!this.visible) return;
    this.clock += 1;
    this.animate();
  }

  is_listening(): boolean {
    return this.visible && this.clock >= this.guard_ticks;
  }

  /** Whether a confirm, click or tap is kept from the buttons. */
  protected intercept_press(): boolean {
    return !this.is_listening();
  }

  protected animate(): void {
    this.page.modulate = Color(Color.WHITE, Easing.ease_out(this.clock, 0, this.fade_ticks));
    for (const index of range(this.lines.length)) {
      const shown = Easing.ramp(this.clock, index * ResultScreen.TICKS_PER_LINE, this.fade_ticks);
      this.lines[index].modulate = Color(Color.WHITE, shown);
    }
    if (this.clock === this.guard_ticks) this.focus_buttons();
  }

  protected focus_buttons(): void {
    if (this.get_viewport().gui_get_focus_owner()?.get_parent() !== this.buttons) this.buttons.focus_first();
  }
}
