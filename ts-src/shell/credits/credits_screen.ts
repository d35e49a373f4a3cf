import { MenuSounds } from '../audio/menu_sounds';
import { InputGlyphs } from '../input/input_glyphs';
import { Overlay } from '../menus/overlay';
import { Credits } from './credits';
import { CreditsPage } from './credits_page';

/** The notices of Godot and the fonts. Back keeps the focus, so that the directions turn and scroll the pages. */
export class CreditsScreen extends Overlay {
  /** A press moves the page this far at once, and holding it then glides. */
  private static readonly STEP_PX: float = 56.0;
  private static readonly GLIDE_PX_PER_SECOND: float = 900.0;

  @onready tabs: TabContainer = this.get_node('%Tabs') as TabContainer;
  @onready private back_button: Button = this.get_node('%Back') as Button;
  /** Set by an event and not by polling, which would also hear a pad while the window has no focus. */
  private is_gliding: boolean = false;

  _ready(): void {
    const title = this.tr(ProjectSettings.get_setting('application/config/name') as string);
    (this.get_node('%Version') as Label).text = `${title} ${ProjectSettings.get_setting('application/config/version')}`;
    (this.get_node('%Hints') as Control).visible = InputGlyphs.device !== InputGlyphs.TOUCH;
    (this.get_node('%Godot') as CreditsPage).list(Credits.of_engine());
    (this.get_node('%Fonts') as CreditsPage).list(Credits.of_fonts());
    (this.get_node('%Components') as CreditsPage).list(Credits.of_components());
    (this.get_node('%Licences') as CreditsPage).list(Credits.of_licences());
    this.tabs.tab_changed.connect((_tab: int) => MenuSounds.ask_for('change'));
    this.back_button.grab_focus();
  }

  _process(delta: float): void {
    const tilt = Input.get_axis('ui_up', 'ui_down');
    if (tilt === 0.0) this.is_gliding = false;
    if (this.is_gliding) this.page().scroll_by(tilt * CreditsScreen.GLIDE_PX_PER_SECOND * delta);
  }

  page(): CreditsPage {
    return this.tabs.get_current_tab_control() as CreditsPage;
  }

  /** Takes the events of the focused Back button. */
  steer(event: InputEvent): void {
    const turn =
      CreditsScreen.way_of(event, 'ui_left', 'ui_right') + CreditsScreen.way_of(event, 'previous_tab', 'next_tab');
    const step = CreditsScreen.way_of(event, 'ui_up', 'ui_down');
    const leap = CreditsScreen.way_of(event, 'ui_page_up', 'ui_page_down');
    if (turn !== 0) this.tabs.current_tab = posmod(this.tabs.current_tab + turn, this.tabs.get_tab_count());
    if (step !== 0) this.is_gliding = true;
    this.page().scroll_by(step * CreditsScreen.STEP_PX + leap * (this.page().size.y - CreditsScreen.STEP_PX));
    // The settings under this screen would turn their own pages.
    if (event.is_action('previous_tab') || event.is_action('next_tab')) this.back_button.accept_event();
  }

  /** A stick sends many events while it is held, and only the first counts. */
  private static way_of(event: InputEvent, back: string, forward: string): int {
    return (
      int(Input.is_action_just_pressed_by_event(forward, event)) -
      int(Input.is_action_just_pressed_by_event(back, event))
    );
  }
}
