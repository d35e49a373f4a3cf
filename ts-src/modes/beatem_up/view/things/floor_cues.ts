import { Easing } from '../../../../stagecraft/easing';
import * as BrawlCatalog from '../../content/catalog';
import * as BrawlFoes from '../../content/foes';
import { BrawlBody } from '../../rules/body';
import { BrawlBossBase } from '../../rules/bosses/boss_base';
import { BrawlEnemy } from '../../rules/foes/enemy';
import { BrawlFoe } from '../../rules/foes/foe';
import { BrawlWorld } from '../../rules/world';
import { BrawlLens } from '../lens';
import { BrawlPalette } from '../palette';

/** What is painted on the road besides warnings: the spot under a flier, a cast, a pull, and the dry ground in a downpour. */
export class BrawlFloorCues extends Node2D {
  private static readonly RING_CORNERS: int = 32;
  private static readonly FLIER_RING_PX: float = 34.0;
  private static readonly CAST_RING_PX: float = 62.0;
  private static readonly CHEVRON_GAP: float = 56.0;
  private static readonly CHEVRON_SPEED: float = 3.0;
  private static readonly LINE: float = 4.0;

  fliers: BrawlFoe[] = [];
  healers: BrawlEnemy[] = [];
  /** The area of each pull, on screen. The width is below 0 for a pull that reaches left. */
  pulls: Rect2[] = [];
  /** On screen; empty unless a boss is sheltering. */
  dry_spot: Rect2 = Rect2();

  @onready dry_words: Label = this.get_node('%DryWords') as Label;

  private tick: int = 0;
  private flier_ring: PackedVector2Array = BrawlFloorCues.ring_strokes(BrawlFloorCues.FLIER_RING_PX, 1.0);
  private cast_ring: PackedVector2Array = BrawlFloorCues.ring_strokes(BrawlFloorCues.CAST_RING_PX, 1.0);

  /** Whether a foe is in the air by its own power, and not because it was thrown. */
  static is_flying(foe: BrawlFoe): boolean {
    if (foe.z <= 0.0) return false;
    if (foe instanceof BrawlEnemy) return foe.is_standing();
    return (foe as BrawlBossBase).is_hovering();
  }

  _draw(): void {
    if (this.dry_spot.has_area()) {
      this.draw_rect(this.dry_spot, Color(BrawlPalette.LIME, 0.5 + 0.1 * Easing.wave(this.tick, 30)));
      this.draw_rect(this.dry_spot.grow(-BrawlFloorCues.LINE), Color.WHITE, false, BrawlFloorCues.LINE);
    }
    for (const pull of this.pulls) this.draw_pull(pull);
    for (const flier of this.fliers) {
      const spot = BrawlLens.point(flier.x, flier.y);
      this.draw_dashed_line(spot, BrawlLens.over(flier, 0.0), Color(BrawlPalette.INK, 0.5), BrawlFloorCues.LINE, 9.0);
      this.draw_ring(flier, this.flier_ring, Color.WHITE);
    }
    for (const healer of this.healers) {
      const share = healer.state_ticks / BrawlFoes.HEAL_TICKS;
      this.draw_ring(healer, this.cast_ring, Color.WHITE);
      if (share > 0.0)
        this.draw_ring(healer, BrawlFloorCues.ring_strokes(BrawlFloorCues.CAST_RING_PX, share), BrawlPalette.LIME);
    }
  }

  show_state(world: BrawlWorld): void {
    if (this.visible) this.forget();
    if (world.flow.is_fighting()) this.gather(world);
    this.visible = this.dry_spot.has_area() || this.fliers.length + this.healers.length + this.pulls.length > 0;
    if (!this.visible) return;
    this.tick = world.tick;
    this.dry_words.visible = this.dry_spot.has_area();
    const words_x = this.dry_spot.get_center().x - 0.5 * this.dry_words.size.x;
    this.dry_words.position = Vector2(words_x, this.dry_spot.end.y - 70.0);
    this.queue_redraw();
  }

  private forget(): void {
    this.fliers.length = 0;
    this.healers.length = 0;
    this.pulls.length = 0;
    this.dry_spot = Rect2();
    this.dry_words.visible = false;
  }

  private gather(world: BrawlWorld): void {
    for (const enemy of world.crowd.enemies) {
      if (enemy.z > 0.0 && BrawlFloorCues.is_flying(enemy)) this.fliers.push(enemy);
      if (enemy.state === BrawlEnemy.State.HEALING) this.healers.push(enemy);
      else if (enemy.state === BrawlEnemy.State.WINDING_UP && enemy.has_trait('pull')) this.add_pull(world, enemy);
    }
    const boss = world.crowd.boss;
    if (boss === null) return;
    if (BrawlFloorCues.is_flying(boss)) this.fliers.push(boss);
    if (boss.pose !== BrawlBossBase.Pose.SHELTER || world.threats.owned_by(boss.id) === null) return;
    const corner = BrawlLens.point(boss.x - BrawlFoes.SHELTER_PX, 0.0);
    const far_corner = BrawlLens.point(boss.x + BrawlFoes.SHELTER_PX, BrawlCatalog.DEPTH_PX);
    this.dry_spot = Rect2(corner, Vector2.ZERO).expand(far_corner);
  }

  private add_pull(world: BrawlWorld, enemy: BrawlEnemy): void {
    const warning = world.threats.owned_by(enemy.id);
    if (warning === null) return;
    const half_depth: float = warning.spec.half_depth_px;
    const near = BrawlLens.point(warning.x + enemy.facing * warning.spec.half_width_px, enemy.y - half_depth);
    const far = BrawlLens.point(enemy.x + enemy.facing * BrawlFoes.PULL_REACH_PX, enemy.y + half_depth);
    this.pulls.push(Rect2(near, gd.ops.sub(far, near)));
  }

  /** Chevrons that run in toward whoever pulls. */
  private draw_pull(area: Rect2): void {
    const way = signf(area.size.x);
    const gap = BrawlFloorCues.CHEVRON_GAP;
    const middle_y = area.get_center().y;
    this.draw_rect(area.abs(), Color(BrawlPalette.CYAN, 0.4));
    for (const index of range(1, 1 + Math.floor(Math.abs(area.size.x) / gap))) {
      const tip_x = area.position.x + way * (index * gap - fposmod(this.tick * BrawlFloorCues.CHEVRON_SPEED, gap));
      const back_x = tip_x + way * 20.0;
      const spread = 0.35 * area.size.y;
      const corners = [
        Vector2(back_x, middle_y - spread),
        Vector2(tip_x, middle_y),
        Vector2(back_x, middle_y + spread),
      ];
      this.draw_inked(BrawlFloorCues.strokes_through(corners, 1.5), BrawlPalette.CYAN);
    }
  }

  private draw_ring(body: BrawlBody, strokes: PackedVector2Array, colour: Color): void {
    this.draw_set_transform(BrawlLens.point(body.x, body.y));
    this.draw_inked(strokes, colour);
    this.draw_set_transform(Vector2.ZERO);
  }

  /** Separate strokes join one batch, where a smooth polyline takes three draw calls. */
  private draw_inked(strokes: PackedVector2Array, colour: Color): void {
    this.draw_multiline(strokes, BrawlPalette.INK, 2.2 * BrawlFloorCues.LINE, true);
    this.draw_multiline(strokes, colour, BrawlFloorCues.LINE, true);
  }

  /** A `share` of a ring on the ground, clockwise from its far side. */
  private static ring_strokes(radius_px: float, share: float): PackedVector2Array {
    const radii = Vector2(radius_px * BrawlLens.ZOOM, 0.6 * radius_px * BrawlLens.DEPTH_ZOOM);
    const corners: Vector2[] = [];
    for (const corner of range(BrawlFloorCues.RING_CORNERS + 1)) {
      corners.push(gd.ops.mul(radii, Vector2.UP.rotated((TAU * share * corner) / BrawlFloorCues.RING_CORNERS)));
    }
    return BrawlFloorCues.strokes_through(corners, 0.7);
  }

  /** Each stroke's two ends. It runs on by `overlap` screen pixels at both, to close the corners. */
  private static strokes_through(corners: Vector2[], overlap: float): PackedVector2Array {
    const ends = PackedVector2Array();
    for (const index of range(1, corners.length)) {
      const extra = gd.ops.mul(corners[index - 1].direction_to(corners[index]), overlap);
      ends.append(gd.ops.sub(corners[index - 1], extra));
      ends.append(gd.ops.add(corners[index], extra));
    }
    return ends;
  }
}
