import { InputGlyphs } from '../../../shell/input/input_glyphs';
import { Easing } from '../../../stagecraft/easing';
import { StarterCards } from '../content/cards';
import { type StarterSpot, StarterSpots } from '../rules/spots';
import { StarterWorld } from '../rules/world';
import { StarterIcons } from './icons';
import { StarterPaint } from './paint';

/** Brackets around what a press would choose: the spot under the cursor, the mouse or a dragged card. */
export class StarterFocusView extends Node2D {
  private static readonly ARM_PX: float = 20.0;

  private area: Rect2 = Rect2();

  _draw(): void {
    const middle = this.area.get_center();
    for (const side of [Vector2(-1.0, -1.0), Vector2(1.0, -1.0), Vector2(1.0, 1.0), Vector2(-1.0, 1.0)]) {
      const x = middle.x + 0.5 * side.x * this.area.size.x;
      const y = middle.y + 0.5 * side.y * this.area.size.y;
      const arm = StarterFocusView.ARM_PX;
      const bracket = PackedVector2Array([Vector2(x - side.x * arm, y), Vector2(x, y), Vector2(x, y - side.y * arm)]);
      this.draw_polyline(bracket, StarterPaint.INK, 10.0, true);
      this.draw_polyline(bracket, StarterIcons.PAPER, 4.0, true);
    }
  }

  find(world: StarterWorld): StarterSpot | undefined {
    const controls = world.controls;
    if (controls.is_dragging_card() && !StarterCards.is_aimed(world.journey.fight.card_in(controls.held)))
      return undefined;
    const spots = controls.spots();
    const pointer = controls.pointer;
    if (pointer.is_down) return StarterSpots.at(spots, pointer.x, pointer.y);
    if (InputGlyphs.device === InputGlyphs.TOUCH) return undefined;
    if (controls.uses_cursor) return spots.at(controls.cursor);
    // Hovering changes nothing in the rules, so it is not in the input frame.
    const mouse = this.get_local_mouse_position();
    return StarterSpots.at(spots, roundi(mouse.x), roundi(mouse.y));
  }

  show_state(spot: StarterSpot | undefined, tick: int): void {
    // A card shows its focus by rising.
    this.visible = spot !== undefined && spot.kind !== 'card' && spot.kind !== 'offer';
    if (spot === undefined) return;
    const area = Rect2(spot.x - 0.5 * spot.width, spot.y - 0.5 * spot.height, spot.width, spot.height);
    this.area = area.grow(6.0 + 3.0 * Easing.wave(tick, 50));
    this.queue_redraw();
  }
}
