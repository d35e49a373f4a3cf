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
  /** A player who was still pressing jump must not choose by accident. */
  static readonly GUARD_TICKS: int = 18;
  private static readonly FADE_TICKS: float = 10.0;
  private static readonly TICKS_PER_LINE: float = 3.0;
  private static readonly DEFEAT_COLOUR: Color = Color(1.0, 0.31, 0.416);

  retry_pressed = gd.signal();
  leave_pressed = gd.signal();

  lines: ResultLine[] = [];
  @onready title: Label = this.get_node('%Title') as Label;
  @onready retry_button: Button = this.get_node('%Retry') as Button;
  @onready leave_button: Button = this.get_node('%Leave') as Button;
  @onready kind_label: Label = this.get_node('%Kind') as Label;
  @onready private page: Control = this.get_node('%Page') as Control;
  @onready private table: Control = this.get_node('%Table') as Control;
  @onready private buttons: MenuList = this.get_node('%Buttons') as MenuList;
  /** Covers the buttons from the mouse and from fingers until the guard is over. */
  @onready private shield: Control = this.get_node('%Shield') as Control;
  private clock: int = 0;

  _ready(): void {
    for (const line of this.get_node('%Lines')!.get_children()) {
      if (line instanceof ResultLine) this.lines.push(line);
    }
    this.retry_button.pressed.connect(() => this.retry_pressed.emit());
    this.leave_button.pressed.connect(() => this.leave_pressed.emit());
  }

  _notification(what: int): void {
    if (this.visible && Overlay.current === null && Navigator.is_back_press(what)) this.go_back();
  }

  _unhandled_input(event: InputEvent): void {
    if (this.visible && event.is_action_pressed('ui_cancel')) this.go_back();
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
    this.step();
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
    this.page.modulate = Color(Color.WHITE, Math.min(this.clock / ResultScreen.FADE_TICKS, 1.0));
    for (const index of range(this.lines.length)) {
      const shown = (this.clock - index * ResultScreen.TICKS_PER_LINE) / ResultScreen.FADE_TICKS;
      this.lines[index].modulate = Color(Color.WHITE, clampf(shown, 0.0, 1.0));
    }
    this.shield.visible = !this.is_listening();
    if (this.clock === ResultScreen.GUARD_TICKS) this.buttons.focus_first();
  }

  is_listening(): boolean {
    return this.visible && this.clock >= ResultScreen.GUARD_TICKS;
  }

  /** A pad's Back is also a game button, so it only points at the way out. */
  private go_back(): void {
    if (this.is_listening()) this.leave_button.grab_focus();
  }
}
