import { Easing } from '../../../stagecraft/easing';
import { StarterLayout } from '../content/layout';
import { StarterPalette } from '../content/palette';
import { StarterEvents } from '../rules/events';
import { StarterFighter } from '../rules/fighter';
import { StarterBadge } from './badge';
import { StarterCreature } from './creature';
import { StarterIcons } from './icons';
import { StarterPaint } from './paint';

/** The hero or an enemy, with its health bar, block, burn and intent. Its origin is at its feet. */
export class StarterFighterView extends Node2D {
  private static readonly BAR: Rect2 = Rect2(-62.0, 16.0, 124.0, 26.0);
  private static readonly INTENT_SPACING_PX: float = 78.0;

  /** Each is set by an event, and fades by itself. Above 0 a squash is wide and flat. */
  squash: float = 0.0;
  shove_px: float = 0.0;
  flash: float = 0.0;
  /** Shares of full health. The second lags, to show what a hit took. */
  private health: float = 1.0;
  private old_health: float = 1.0;
  private radius_px: float = 0.0;

  @onready private body: Node2D = this.get_node('Body') as Node2D;
  @onready private rabbit: Node2D = this.get_node('Body/Rabbit') as Node2D;
  @onready private creature: StarterCreature = this.get_node('Body/Creature') as StarterCreature;
  @onready private hp: Label = this.get_node('Hp') as Label;
  @onready private title: Label = this.get_node('Title') as Label;
  @onready private block: StarterBadge = this.get_node('Block') as StarterBadge;
  @onready private burn: StarterBadge = this.get_node('Burn') as StarterBadge;
  @onready private intent: Node2D = this.get_node('Intent') as Node2D;

  _draw(): void {
    this.draw_colored_polygon(
      StarterPaint.oval(Vector2.ZERO, 1.2 * this.radius_px, 12.0),
      Color(StarterPaint.INK, 0.5),
    );
    StarterIcons.panel(this, StarterFighterView.BAR, StarterPaint.INK, 9);
    this.draw_bar(this.old_health, StarterIcons.PAPER);
    this.draw_bar(this.health, Color(StarterPalette.HAZARD));
  }

  enter(fighter: StarterFighter, x: int): void {
    const is_hero = fighter.id === StarterEvents.HERO;
    this.position = Vector2(x, StarterLayout.GROUND_Y);
    this.radius_px = is_hero ? 44.0 : fighter.row().radius_px;
    this.rabbit.visible = is_hero;
    this.creature.visible = !is_hero;
    this.creature.show_row(fighter.row());
    this.title.text = is_hero ? '' : fighter.row().title;
    this.intent.position = Vector2(0.0, -2.3 * this.radius_px - 54.0);
    this.old_health = 0.0;
    this.shove_px = is_hero ? -120.0 : 120.0;
    this.modulate = Color.TRANSPARENT;
    this.reset_physics_interpolation();
  }

  show_state(fighter: StarterFighter, shows_intent: boolean, tick: int): void {
    const squash = this.squash + 0.025 * Easing.wave(tick + 23 * fighter.id, 90);
    this.body.scale = Vector2(1.0 + squash, 1.0 - squash);
    this.body.position = Vector2(this.shove_px, 0.0);
    this.body.modulate = Color.WHITE.lerp(Color(3.0, 3.0, 3.0), this.flash);
    this.modulate = this.modulate.lerp(Color(Color.WHITE, fighter.hp > 0 ? 1.0 : 0.0), 0.14);
    this.squash *= 0.84;
    this.shove_px *= 0.84;
    this.flash *= 0.8;
    this.health = fighter.hp / fighter.max_hp;
    if (this.old_health !== this.health) this.queue_redraw();
    this.old_health = Math.max(this.health, this.old_health - 0.012);
    this.hp.text = `${fighter.hp}/${fighter.max_hp}`;
    this.block.show_amount(fighter.block);
    this.burn.show_amount(fighter.burn);
    this.intent.visible = shows_intent;
    if (shows_intent) this.show_intent(fighter);
  }

  private show_intent(enemy: StarterFighter): void {
    const { damage, block, burn } = enemy.intent();
    const amounts: int[] = [damage, block, burn];
    let x = -0.5 * StarterFighterView.INTENT_SPACING_PX * (amounts.filter((amount) => amount > 0).length - 1) - 10.0;
    for (const index of range(amounts.length)) {
      const badge = this.intent.get_child(index) as StarterBadge;
      badge.show_amount(amounts[index]);
      badge.position = Vector2(x, 0.0);
      if (badge.visible) x += StarterFighterView.INTENT_SPACING_PX;
    }
  }

  private draw_bar(share: float, colour: Color): void {
    const full = StarterFighterView.BAR.grow(-4.0);
    if (share > 0.0)
      StarterIcons.panel(this, Rect2(full.position, Vector2(share * full.size.x, full.size.y)), colour, 5, 0);
  }
}
