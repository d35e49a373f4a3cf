import { Simulation } from '../../../../core/simulation';
import { Banner } from '../../../../stagecraft/banner';
import { ScoreText } from '../../../../stagecraft/score_text';
import * as CandyTuning from '../../content/tuning';
import { CandyEvent } from '../../rules/events';
import { CandyWorld } from '../../rules/world';
import { CandyPalette } from '../palette';
import { CandyRoster } from '../roster';
import { CandyCard } from './card';

/** The seats' cards, the clock, and what Mekton wants. */
export class CandyHud extends CanvasLayer {
  private static readonly LAST_BEATS: int = 10 * Simulation.TICKS_PER_SECOND;

  /** The left column's two, then the right column's three. */
  cards: CandyCard[] = [];
  @onready clock: Label = this.get_node('%Clock') as Label;
  @onready face_now: AnimatedSprite2D = this.get_node('%FaceNow') as AnimatedSprite2D;
  @onready face_next: AnimatedSprite2D = this.get_node('%FaceNext') as AnimatedSprite2D;
  @onready banner: Banner = this.get_node('%Banner') as Banner;
  @onready rush_sign: Label = this.get_node('%RushSign') as Label;
  @onready private face_bar: ProgressBar = this.get_node('%FaceBar') as ProgressBar;
  @onready private briefing: Control = this.get_node('%Briefing') as Control;
  /** Keeps the right column's cards from under the touch controls' pause button. */
  @onready private pause_gap: Control = this.get_node('%PauseGap') as Control;

  _ready(): void {
    for (const index of range(5)) this.cards.push(this.get_node(`%Card${index + 1}`) as CandyCard);
  }

  show_event(event: CandyEvent): void {
    if (event.type === 'count') this.banner.announce(str(event.amount));
    if (event.type === 'phase' && event.name === 'match') this.banner.announce(this.tr('GO!'));
    if (event.type === 'phase' && event.name === 'finish') this.banner.announce(this.tr('TIME!'));
  }

  show_state(world: CandyWorld, roster: CandyRoster, is_touched: boolean): void {
    const seats = CandyHud.seats_of_cards(world, roster);
    for (const index of range(this.cards.length)) {
      this.cards[index].visible = seats[index] >= 0;
      if (seats[index] >= 0) this.cards[index].show_seat(world, roster, seats[index]);
    }
    this.pause_gap.visible = is_touched && roster.local_seats.length < 2;
    this.clock.text = ScoreText.time_left(world.beats_left);
    this.clock.self_modulate = world.beats_left <= CandyHud.LAST_BEATS ? CandyCard.WAITING_HUE : Color.WHITE;
    this.face_now.frame = world.mekton.face;
    this.face_next.frame = world.mekton.next_face();
    this.face_bar.value = world.mekton.face_beats / CandyTuning.FACE_BEATS;
    this.face_bar.self_modulate = CandyPalette.of_candy(world.mekton.face);
    this.briefing.visible = world.phase === CandyWorld.Phase.COUNTDOWN;
    this.rush_sign.visible = world.is_rushing();
    this.rush_sign.rotation = 0.04 * Math.sin(world.tick * 0.25);
    this.banner.advance();
  }

  /** One local player's card is on the left, with the rivals ranked on the right. With more, each seat has a corner. */
  private static seats_of_cards(world: CandyWorld, roster: CandyRoster): int[] {
    if (roster.local_seats.length !== 1) return [0, 2, 1, 3, -1];
    const seats: int[] = [roster.local_seats[0], -1];
    seats.push(...world.standings().filter((seat: int): boolean => !roster.is_local(seat)));
    return seats;
  }
}
