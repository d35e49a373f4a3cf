import { Buttons } from '../../../../core/buttons';
import { Easing } from '../../../../stagecraft/easing';
import { Sheets } from '../../../../stagecraft/sheets';
import { BrawlChoice, type ChoiceOption } from '../../rules/flow/choice';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlChoiceCard } from './choice_card';

/** The cards of the `choice` phase: Survival's upgrades, or Training's foes. */
export class BrawlChoiceScreen extends CanvasLayer {
  private static readonly NONE: int = -1;

  /** A tap on a card is played as the presses that reach it, so that a replay holds it too. */
  pressed = gd.signal<[button: int]>();
  @exports card_scene: PackedScene | null = null;
  art: BrawlArt = new BrawlArt();
  cards: BrawlChoiceCard[] = [];
  @onready heading: Label = this.get_node('%Heading') as Label;
  @onready private page: Control = this.get_node('%Page') as Control;
  @onready private grid: GridContainer = this.get_node('%Grid') as GridContainer;
  private shown_cursor: int = BrawlChoiceScreen.NONE;
  private tapped_card: int = BrawlChoiceScreen.NONE;

  show_state(world: BrawlWorld): void {
    const was_visible = this.visible;
    this.visible = world.flow.phase === BrawlStageFlow.Phase.CHOICE;
    if (!this.visible) return;
    if (!was_visible) this.fill_cards(world);
    this.page.modulate = Color(Color.WHITE, Easing.ease_out(world.flow.clock, 0, BrawlChoice.LOCKED_TICKS));
    if (this.tapped_card !== BrawlChoiceScreen.NONE && world.tick % 2 === 0) this.press_toward_tap(world.choice.cursor);
    if (world.choice.cursor === this.shown_cursor) return;
    this.shown_cursor = world.choice.cursor;
    for (const index of range(this.cards.length)) this.cards[index].show_cursor(index === this.shown_cursor);
  }

  private fill_cards(world: BrawlWorld): void {
    const options = world.variant.options(world);
    const wave = world.variant.wave_reached();
    this.heading.text = wave > 0 ? this.tr('WAVE {0} CLEARED').format([wave]) : this.tr('CHOOSE A FOE');
    this.grid.columns = BrawlChoice.COLUMNS;
    this.shown_cursor = BrawlChoiceScreen.NONE;
    this.tapped_card = BrawlChoiceScreen.NONE;
    while (this.cards.length < options.length) this.add_card();
    for (const index of range(this.cards.length)) {
      this.cards[index].visible = index < options.length;
      if (index < options.length) this.cards[index].show_option(options[index], this.picture_of(world, options[index]));
    }
  }

  private add_card(): void {
    const card: BrawlChoiceCard = (this.card_scene as PackedScene).instantiate() as BrawlChoiceCard;
    const index = this.cards.length;
    card.tapped.connect(() => this.tap(index));
    this.grid.add_child(card);
    this.cards.push(card);
  }

  private picture_of(world: BrawlWorld, option: ChoiceOption): Texture2D {
    if (this.art.has_sheet(option.picture)) return this.art.card_picture(option.picture);
    const items = this.art.look.items;
    return Sheets.icon_of(items, items.has_animation(option.picture) ? option.picture : world.campaign.weapons[0].name);
  }

  private tap(index: int): void {
    this.tapped_card = index;
  }

  private press_toward_tap(cursor: int): void {
    if (cursor === this.tapped_card) this.pressed.emit(Buttons.ATTACK);
    else this.pressed.emit(cursor < this.tapped_card ? Buttons.RIGHT : Buttons.LEFT);
  }
}
