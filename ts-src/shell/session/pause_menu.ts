import { MenuSounds } from '../audio/menu_sounds';
import { ConfirmScreen } from '../menus/confirm_screen';
import { ControlsCard } from '../menus/controls_card';
import { MenuList } from '../menus/menu_list';
import { Overlay } from '../menus/overlay';
import { SeatsCard } from '../menus/seats_card';
import { Navigator } from '../navigator';
import { Platform } from '../platform';
import { SettingsScreen } from '../settings/settings_screen';
import { PlaySession } from './play_session';

/** Pauses the tree on the pause action, on Back and when its session is interrupted. Any mode's scene can hold one. */
export class PauseMenu extends CanvasLayer {
  @exports session: PlaySession | null = null;
  @exports leave_text: string = 'Return to menu';
  /** What it asks before it leaves a run that is under way, and what it says would be lost. */
  question: string = 'End this run?';
  loss: string = 'It cannot be continued. Your records are kept.';
  /** A scene turns this off while a menu of its own is up. */
  can_open: boolean = true;

  @onready card: ControlsCard = this.get_node('Centre/Page/Columns/Controls') as ControlsCard;
  @onready private seats_card: SeatsCard = this.get_node('%Seats') as SeatsCard;
  @onready private title: Label = this.get_node('Centre/Page/Title') as Label;
  @onready private page: Control = this.get_node('Centre') as Control;
  @onready private buttons: MenuList = this.get_node('%Buttons') as MenuList;
  @onready private leave_button: Button = this.get_node('%Leave') as Button;
  @onready private reason_label: Label = this.get_node('%Reason') as Label;
  /** What had the focus before the pause, such as a story page's Next. */
  private covered_focus: Control | null = null;

  _ready(): void {
    this.visible = false;
    this.leave_button.text = this.leave_text;
    if (Platform.current.is_browser()) this.buttons.drop(this.buttons.get_node('Quit') as Button);
    if (this.session === null) return;
    this.session.interrupted.connect(this.open);
    this.session.seating.changed.connect(this.show_seats);
  }

  _exit_tree(): void {
    if (this.visible) this.get_tree().paused = false;
  }

  _notification(what: int): void {
    if (this.is_listening() && Navigator.is_back_press(what)) this.toggle();
  }

  _input(event: InputEvent): void {
    if (!this.is_listening()) return;
    if (!event.is_action_pressed('pause') && !(this.visible && event.is_action_pressed('ui_cancel'))) return;
    this.get_viewport().set_input_as_handled();
    this.toggle();
  }

  /** `reason` tells the player why the game stopped by itself; it may be empty. */
  open(reason: string): void {
    if (this.visible ? reason === '' : !this.can_open) return;
    this.reason_label.text = reason;
    this.reason_label.visible = reason !== '';
    this.show_seats();
    if (this.visible) return;
    this.covered_focus = this.get_viewport().gui_get_focus_owner();
    this.visible = true;
    this.set_paused(true);
    this.show_seats();
    this.buttons.focus_first();
    MenuSounds.ask_for('pause');
  }

  resume(): void {
    if (!this.visible) return;
    this.visible = false;
    this.set_paused(false);
    const focus = this.covered_focus;
    if (focus !== null && is_instance_valid(focus) && focus.is_visible_in_tree()) focus.grab_focus();
    MenuSounds.ask_for('back');
  }

  open_settings(): void {
    this.open_overlay(SettingsScreen.open(this));
  }

  leave(): void {
    if (this.session === null) Navigator.open_hub();
    else this.ask_first('Leave', this.session.leave_to_menu);
  }

  /** One player drops out, and the others play on. */
  drop_out(seat: int): void {
    if (this.session !== null) this.session.seating.leave(this.session.seating.seats[seat]);
    this.resume();
  }

  quit_game(): void {
    this.ask_first('Quit game', this.quit_now);
  }

  /** For a network game, whose results can come while the menu is up. */
  dismiss(): void {
    if (!this.visible) return;
    Overlay.close_all();
    this.resume();
  }

  private ask_first(verb: string, act: Callable): void {
    if (this.session === null || !this.session.would_lose_run()) act.call();
    else this.open_overlay(ConfirmScreen.ask(this, this.question, this.loss, verb, act));
  }

  private quit_now(): void {
    Navigator.quit(0);
  }

  private open_overlay(screen: Overlay): void {
    screen.closed.connect(this.page.show);
    screen.closed.connect(this.show_seats);
    this.page.hide();
  }

  /** False while another menu is on top, which then gets the presses. */
  private is_listening(): boolean {
    return Overlay.current === null && (this.visible || this.can_open);
  }

  private set_paused(is_paused: boolean): void {
    if (this.session === null) this.get_tree().paused = is_paused;
    else this.session.set_paused(is_paused);
  }

  private show_seats(): void {
    if (this.session === null || !this.visible) return;
    this.seats_card.visible = this.session.seating.count_people() > 1;
    this.card.visible = !this.seats_card.visible;
    // With several players, the page has no room for both the title and the reason.
    this.title.visible = !(this.seats_card.visible && this.reason_label.visible);
    if (this.seats_card.visible) this.seats_card.show_seats(this.session.seating, this.card);
    for (const seat of this.session.seating.seats) {
      const button: Button = this.buttons.get_node(`DropOut${seat.index + 1}`) as Button;
      button.visible = this.session.seating.can_leave(seat);
      button.text = this.tr('Player {0}: Leave').format([seat.index + 1]);
    }
  }

  private toggle(): void {
    if (this.visible) this.resume();
    else this.open('');
  }
}
