import { Figures } from '../../../core/saves/figures';
import { Banner } from '../../../stagecraft/banner';
import { StarterLevels } from '../content/levels';
import { StarterPalette } from '../content/palette';
import { type StarterEvent } from '../rules/events';
import { StarterWorld } from '../rules/world';
import { StarterOrderView } from './order_view';

/** The orders, the moves and the score. It lies in the picture, so it keeps its place beside the board in any window. */
export class StarterHud extends Control {
  private static readonly FEW_MOVES: int = 3;
  private static readonly NOTABLE_CHAIN: int = 3;

  @onready score: Label = this.get_node('%Score') as Label;
  @onready moves: Label = this.get_node('%Moves') as Label;
  @onready records: Label = this.get_node('%Records') as Label;
  @onready orders: Control = this.get_node('%Orders') as Control;
  @onready private level: Label = this.get_node('%Level') as Label;
  @onready private cards: Control = this.get_node('%Cards') as Control;
  @onready private banner: Banner = this.get_node('%Banner') as Banner;
  /** Set to 1 when points are scored, and fades by itself. */
  private pop: float = 0.0;

  reset(best_score: int, figures: Figures): void {
    this.records.text = this.tr('Best {0}\nTotal gems {1}').format([best_score, figures.amount('gems')]);
    this.pop = 0.0;
    this.banner.clear();
    for (const card of this.cards.get_children()) (card as Control).self_modulate = Color(StarterPalette.GROUND);
  }

  show_event(event: StarterEvent, world: StarterWorld): void {
    switch (event.type) {
      case 'level':
        this.banner.announce(this.tr('LEVEL {0}').format([event.amount]));
        break;
      case 'match':
        this.pop = 1.0;
        if (world.chain >= StarterHud.NOTABLE_CHAIN) this.banner.announce(this.tr('CHAIN x{0}').format([world.chain]));
        break;
      case 'shuffle':
        this.banner.announce(this.tr('NEW GEMS'));
        break;
      case 'cleared':
        this.pop = 1.0;
        this.banner.announce(this.tr('CLEARED!\n+{0}').format([event.amount]));
        break;
    }
  }

  show_state(world: StarterWorld): void {
    const moves = world.puzzle.moves;
    this.level.text = this.tr('Level {0} of {1}').format([world.level_index + 1, StarterLevels.ALL.length]);
    this.moves.text = str(moves);
    this.moves.self_modulate = moves > StarterHud.FEW_MOVES ? Color.WHITE : Color(StarterPalette.HAZARD);
    this.score.text = str(world.score);
    this.score.scale = gd.ops.mul(Vector2.ONE, 1.0 + 0.3 * this.pop);
    this.score.self_modulate = Color(StarterPalette.PRIZE).lerp(Color.WHITE, this.pop);
    this.pop *= 0.86;
    this.show_orders(world);
    this.banner.advance();
  }

  private show_orders(world: StarterWorld): void {
    const ordered = StarterLevels.ALL[world.level_index].orders;
    const kinds = range(ordered.length).filter((kind: int): boolean => ordered[kind] > 0);
    for (const index of range(this.orders.get_child_count())) {
      const view = this.orders.get_child(index) as StarterOrderView;
      view.visible = index < kinds.length;
      if (view.visible) view.show_order(kinds[index], world.puzzle.orders[kinds[index]]);
    }
  }
}
