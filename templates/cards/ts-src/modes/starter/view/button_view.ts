import { StarterLayout } from '../content/layout';
import { StarterPalette } from '../content/palette';
import { StarterJourney } from '../rules/journey';
import { StarterSpots } from '../rules/spots';
import { StarterIcons } from './icons';

/** End turn, or Skip. It is only a picture: a tap on it reaches the rules in the input frame, so replays hold it. */
export class StarterButtonView extends Node2D {
  @onready private caption: Label = this.get_node('Caption') as Label;

  _draw(): void {
    const size = Vector2(StarterLayout.BUTTON_WIDTH, StarterLayout.BUTTON_HEIGHT);
    const area = Rect2(gd.ops.mul(size, -0.5), size);
    StarterIcons.panel(this, area, Color(StarterPalette.PRIZE).darkened(0.35), 20);
    StarterIcons.panel(this, area.grow_individual(-4.0, -4.0, -4.0, -12.0), Color(StarterPalette.PRIZE), 16, 0);
  }

  show_state(journey: StarterJourney): void {
    const is_skip = journey.phase === StarterJourney.Phase.OFFER;
    const spot = is_skip ? StarterSpots.skip() : StarterSpots.end_turn();
    this.visible = is_skip || journey.phase === StarterJourney.Phase.FIGHT;
    this.caption.text = is_skip ? 'Skip' : 'End turn';
    this.position = Vector2(spot.x, spot.y);
    const is_ready = is_skip || journey.fight.is_hero_turn();
    this.scale = this.scale.lerp(is_ready ? Vector2.ONE : Vector2(0.88, 0.88), 0.4);
    this.modulate = is_ready ? Color.WHITE : Color.GRAY;
  }
}
