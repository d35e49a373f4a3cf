import { type ResultFigure, type ResultPage } from '../../../shell/menus/result_screen';
import * as CandySeats from '../content/seats';
import { CandyWorld } from '../rules/world';
import { CandyCard } from './hud/card';
import { CandyRoster } from './roster';

/** The words of the results, and the winner and Mekton who cheer on either side of them. */
export class CandyPodium extends CanvasLayer {
  @onready private winner: AnimatedSprite2D = this.get_node('%Winner') as AnimatedSprite2D;
  @onready private mekton: AnimatedSprite2D = this.get_node('%Mekton') as AnimatedSprite2D;

  /** `best_seat` gets the mark of a new best score; -1 for nobody. */
  page_for(world: CandyWorld, roster: CandyRoster, best_seat: int): ResultPage {
    const seats = world.standings();
    const figures: ResultFigure[] = [];
    for (const seat of seats) {
      const player = world.players[seat];
      const place = this.tr(CandyCard.PLACES[world.place_of(seat) - 1]);
      const caption = this.tr('{0}  {2}: {1} delivered').format([place, player.delivered, roster.names[seat]]);
      figures.push({ caption: caption, figure: str(player.points()), is_best: seat === best_seat });
    }
    const is_shared = world.place_of(seats[1]) === 1;
    const title: string = is_shared ? this.tr('A shared win!') : this.tr('{0} wins!').format([roster.names[seats[0]]]);
    return { title: title, figures: figures };
  }

  show_state(world: CandyWorld, is_up: boolean): void {
    this.visible = is_up;
    if (!is_up) return;
    this.winner.animation = CandySeats.ALL[world.standings()[0]].name;
    this.winner.position = Vector2(0.0, -26.0 * Math.abs(Math.sin(world.tick * 0.09)));
    this.mekton.frame = Math.floor(world.tick / 12) % 2;
  }
}
