import { Simulation } from '../../../../core/simulation';
import * as CandyTuning from '../../content/tuning';
import { CandyPlayer } from '../../rules/player';
import { CandyWorld } from '../../rules/world';
import { CandyPalette } from '../palette';
import { CandyRoster } from '../roster';
import { CandyCardIcons } from './card_icons';

/** One seat's standing, stack and charges; for a local player also the board, and whether to deliver. */
export class CandyCard extends Control {
  static readonly PLACES: string[] = ['1st', '2nd', '3rd', '4th'];
  static readonly READY_HUE: Color = Color(0.43, 1.0, 0.55);
  static readonly WAITING_HUE: Color = Color(1.0, 0.45, 0.5);

  @exports short_height: float = 122.0;
  @exports full_height: float = 344.0;

  @onready name_label: Label = this.get_node('%Name') as Label;
  @onready place_label: Label = this.get_node('%Place') as Label;
  @onready score_label: Label = this.get_node('%Score') as Label;
  @onready stack_label: Label = this.get_node('%StackCount') as Label;
  @onready multiplier_label: Label = this.get_node('%Multiplier') as Label;
  @onready worth_label: Label = this.get_node('%Worth') as Label;
  @onready indicator: Label = this.get_node('%Indicator') as Label;
  @onready keys_label: Label = this.get_node('%Keys') as Label;
  @onready rush_bar: ProgressBar = this.get_node('%RushBar') as ProgressBar;
  @onready icons: CandyCardIcons = this.get_node('%Icons') as CandyCardIcons;
  @onready private frame: Control = this.get_node('%Frame') as Control;

  show_seat(world: CandyWorld, roster: CandyRoster, seat: int): void {
    const player = world.players[seat];
    const is_local = roster.is_local(seat);
    const place = world.place_of(seat);
    const tenths = player.multiplier_tenths();
    this.custom_minimum_size = Vector2(this.custom_minimum_size.x, is_local ? this.full_height : this.short_height);
    this.frame.self_modulate = CandyPalette.of_seat(seat);
    this.name_label.self_modulate = CandyPalette.of_seat(seat);
    this.name_label.text = roster.names[seat];
    this.place_label.text = this.tr(CandyCard.PLACES[place - 1]);
    this.score_label.text = str(player.points());
    this.stack_label.text = str(player.stack);
    this.multiplier_label.text = `×${Math.floor(tenths / 10)}.${tenths % 10}`;
    this.worth_label.text = player.stack === 0 ? '' : `+${Math.floor((player.stack_worth() * tenths) / 10)}`;
    this.rush_bar.max_value = player.rush_beats === 0 ? 1.0 : Math.max(this.rush_bar.max_value, player.rush_beats);
    this.rush_bar.value = player.rush_beats;
    this.rush_bar.visible = player.rush_beats > 0;
    this.keys_label.visible = is_local;
    this.keys_label.text = roster.key_hints[seat];
    this.indicator.visible = is_local;
    if (is_local) this.show_advice(world, player);
    this.icons.player = player;
    this.icons.has_board = is_local;
    this.icons.is_leading = place === 1 && player.points() > 0;
    this.icons.queue_redraw();
  }

  private show_advice(world: CandyWorld, player: CandyPlayer): void {
    if (world.mekton.wants(player)) this.indicate(this.tr('Deliver now!'), CandyCard.READY_HUE);
    else if (player.stack > 0) {
      const seconds = Math.ceil(world.mekton.beats_until(player.stack_colour) / Simulation.TICKS_PER_SECOND);
      this.indicate(this.tr('Wanted in {0} s').format([seconds]), CandyCard.WAITING_HUE);
    } else this.indicate(this.tr('Collect {0} alike').format([CandyTuning.BLUEPRINT_SLOTS]), Color.WHITE);
  }

  private indicate(words: string, hue: Color): void {
    this.indicator.text = words;
    this.indicator.self_modulate = hue;
  }
}
