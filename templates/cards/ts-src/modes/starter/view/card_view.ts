import { type StarterCard, StarterCards } from '../content/cards';
import { StarterLayout } from '../content/layout';
import { StarterPalette } from '../content/palette';
import { StarterBadge } from './badge';
import { StarterIcons } from './icons';
import { StarterPaint } from './paint';

/** A card's face, made from its row. It glides toward wherever it was last sent. */
export class StarterCardView extends Node2D {
  private static readonly PICTURE: Rect2 = Rect2(-64.0, -62.0, 128.0, 86.0);

  private card: StarterCard = StarterCards.ALL[0];
  private goal: Vector2 = Vector2.ZERO;
  private goal_size: float = 0.0;
  private goal_tilt: float = 0.0;

  @onready private title: Label = this.get_node('Title') as Label;
  @onready private effects: Label = this.get_node('Effects') as Label;
  @onready private cost: StarterBadge = this.get_node('Cost') as StarterBadge;

  _draw(): void {
    const size = Vector2(StarterLayout.CARD_WIDTH, StarterLayout.CARD_HEIGHT);
    const face = Rect2(gd.ops.mul(size, -0.5), size);
    const icons = this.icons();
    const colour = StarterIcons.colour_of(icons[0]);
    const is_rare = this.card.source === 'elite';
    StarterIcons.panel(this, face.grow_individual(2.0, 0.0, 4.0, 8.0), Color(StarterPaint.INK, 0.4), 16, 0);
    StarterIcons.panel(this, face, StarterIcons.PAPER.lerp(Color(StarterPalette.PRIZE), is_rare ? 0.6 : 0.0), 14);
    StarterIcons.panel(this, StarterCardView.PICTURE, Color(StarterPalette.SKY).lerp(colour, 0.4), 8, 3);
    const middle = StarterCardView.PICTURE.get_center();
    StarterPaint.glow(this, middle, 20.0, colour.lightened(0.5));
    const radius = 38.0 - 7.0 * icons.length;
    for (const index of range(icons.length)) {
      const x = (2.0 * index + 1.0 - icons.length) * 1.1 * radius;
      StarterIcons.draw(this, icons[index], Vector2(x, middle.y), radius);
    }
  }

  /** Shows another card, which grows out of `from`. */
  deal(card: StarterCard, from: Vector2): void {
    this.card = card;
    this.title.text = card.title;
    this.effects.text = this.describe();
    this.cost.label.text = str(card.cost);
    this.cost.visible = card.source !== 'camp';
    this.position = from;
    this.scale = Vector2(0.1, 0.1);
    this.queue_redraw();
    this.reset_physics_interpolation();
  }

  /** A card that is sent somewhere with no size vanishes into that place. */
  send(goal: Vector2, size: float = 0.0, tilt: float = 0.0): void {
    this.goal = goal;
    this.goal_size = size;
    this.goal_tilt = tilt;
  }

  is_leaving(): boolean {
    return this.goal_size === 0.0;
  }

  put_away(): void {
    this.send(this.position);
    this.scale = Vector2(0.1, 0.1);
  }

  /** Call it once a tick. */
  advance(): void {
    this.position = this.position.lerp(this.goal, 0.24);
    this.rotation = lerpf(this.rotation, this.goal_tilt, 0.24);
    this.scale = this.scale.lerp(Vector2(this.goal_size, this.goal_size), this.goal_size > 0.0 ? 0.24 : 0.13).maxf(0.1);
    this.visible = this.scale.x > 0.15;
  }

  private icons(): string[] {
    const card = this.card;
    const icons: string[] = [];
    if (card.damage > 0) icons.push('sword');
    if (card.burn + card.bonus > 0) icons.push('flame');
    if (card.block > 0) icons.push('shield');
    if (card.energy > 0) icons.push('bolt');
    if (card.heal > 0) icons.push('heart');
    if (card.max_hp > 0) icons.push('carrot');
    if (card.draw > 0 || icons.length === 0) icons.push('cards');
    return icons.slice(0, 3);
  }

  private describe(): string {
    const card = this.card;
    const lines: [string, int][] = [
      [card.hits_all ? 'Deal {0} to all' : 'Deal {0}', card.damage],
      ['If burning +{0}', card.bonus],
      [card.hits_all ? 'Burn {0} on all' : 'Burn {0}', card.burn],
      ['Block {0}', card.block],
      ['Energy +{0}', card.energy],
      ['Draw {0}', card.draw],
      ['Heal {0}', card.heal],
      ['Max health +{0}', card.max_hp],
    ];
    const used = lines.filter(([_words, amount]) => amount > 0);
    return used.map(([words, amount]) => this.tr(words).format([amount])).join('\n');
  }
}
