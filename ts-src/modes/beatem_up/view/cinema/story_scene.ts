import { MenuList } from '../../../../shell/menus/menu_list';
import { Easing } from '../../../../stagecraft/easing';
import { type StoryPage } from '../../content/specs';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';

/** A page of the opening or the epilogue: a slow pan and zoom, a caption that types itself, and a dip to black. */
export class BrawlStoryScene extends CanvasLayer {
  private static readonly DIP_TICKS: int = 20;
  private static readonly TYPING_START_TICK: int = 14;
  private static readonly LETTERS_PER_TICK: float = 0.9;
  private static readonly WIDE_ZOOM: float = 1.03;
  private static readonly CLOSE_ZOOM: float = 1.1;
  /** To each side of the middle, in pixels. The wide zoom leaves just room for it. */
  private static readonly PAN: float = 18.0;

  next_pressed = gd.signal();
  skip_pressed = gd.signal();
  leave_pressed = gd.signal();

  @onready picture: TextureRect = this.get_node('%Picture') as TextureRect;
  @onready caption: Label = this.get_node('%Caption') as Label;
  @onready time_bar: Control = this.get_node('%TimeBar') as Control;
  @onready dip: ColorRect = this.get_node('%Dip') as ColorRect;
  @onready next_button: Button = this.get_node('%Next') as Button;
  @onready skip_button: Button = this.get_node('%Skip') as Button;
  @onready leave_button: Button = this.get_node('%Leave') as Button;
  @onready private page_number: Label = this.get_node('%PageNumber') as Label;
  private shown_picture: string = '';

  _ready(): void {
    this.next_button.pressed.connect(() => this.next_pressed.emit());
    this.skip_button.pressed.connect(() => this.skip_pressed.emit());
    this.leave_button.pressed.connect(() => this.leave_pressed.emit());
    for (const button of [this.next_button, this.skip_button, this.leave_button]) {
      button.gui_input.connect((event: InputEvent) => MenuList.focus_on_hover(button, event));
    }
  }

  show_state(world: BrawlWorld): void {
    const flow = world.flow;
    const is_opening = flow.phase === BrawlStageFlow.Phase.STORY;
    const is_on = is_opening || flow.phase === BrawlStageFlow.Phase.EPILOGUE;
    if (is_on && !this.visible) this.open(is_opening);
    if (!is_on && this.visible) this.close();
    if (!is_on) return;
    const pages: StoryPage[] = is_opening ? world.campaign.story : world.campaign.ending;
    const page = pages[flow.page];
    if (page.picture !== this.shown_picture) {
      this.shown_picture = page.picture;
      this.picture.texture = BrawlArt.story_picture(world.campaign, page);
      this.caption.text = this.tr(page.caption);
      this.page_number.text = `${flow.page + 1} / ${pages.length}`;
    }
    this.show_clock(flow);
  }

  private open(is_opening: boolean): void {
    this.visible = true;
    this.skip_button.text = is_opening ? 'Skip intro' : 'Skip';
    this.next_button.grab_focus();
  }

  private close(): void {
    this.visible = false;
    this.picture.texture = null;
    this.shown_picture = '';
  }

  /** Pages take turns to move in and to move out. */
  private show_clock(flow: BrawlStageFlow): void {
    const share = Easing.ramp(flow.clock, 0, flow.page_ticks());
    const closeness: float = flow.page % 2 === 0 ? share : 1.0 - share;
    const zoom = lerpf(BrawlStoryScene.WIDE_ZOOM, BrawlStoryScene.CLOSE_ZOOM, closeness);
    const typed = Math.max(0, flow.clock - BrawlStoryScene.TYPING_START_TICK) * BrawlStoryScene.LETTERS_PER_TICK;
    const brightness = Easing.fade_in_out(flow.clock, flow.page_ticks(), BrawlStoryScene.DIP_TICKS);
    this.picture.scale = Vector2(zoom, zoom);
    this.picture.position = Vector2(lerpf(1.0, -1.0, closeness) * BrawlStoryScene.PAN, this.picture.position.y);
    this.caption.visible_characters = Math.min(Math.floor(typed), len(this.caption.text));
    this.time_bar.scale = Vector2(1.0 - share, 1.0);
    this.dip.color = Color(this.dip.color, 1.0 - brightness);
  }
}
