import { CandyLens } from '../lens';
import { CandyPainter } from '../painter';
import { CandySpeck } from './speck';

/** Bursts, trails, and candies in flight. */
export class CandyEffects extends CandyPainter {
  private static readonly MOST_SPECKS: int = 240;

  private specks: CandySpeck[] = [];

  _draw(): void {
    for (const speck of this.specks) {
      if (speck.age < 0) continue;
      const share = speck.age / speck.life_ticks;
      const below = speck.start.lerp(speck.end, speck.keeps_size ? share : ease(share, 0.4));
      const size = speck.keeps_size ? speck.zoom : speck.zoom * (1.0 - share * share * share);
      this.stamp(
        speck.clip,
        speck.index,
        CandyLens.above(below, speck.hop * Math.sin(share * Math.PI)),
        size,
        speck.tint,
        speck.spin * share,
      );
    }
  }

  advance(): void {
    for (const speck of this.specks) speck.age += 1;
    this.specks = this.specks.filter((speck: CandySpeck): boolean => speck.age < speck.life_ticks);
    this.queue_redraw();
  }

  clear(): void {
    this.specks.length = 0;
  }

  /** One piece that stays where it is. */
  flash(clip: string, at: Vector2, size: float, tint: Color, life_ticks: int): CandySpeck {
    const speck = new CandySpeck();
    speck.clip = clip;
    speck.start = at;
    speck.end = at;
    speck.zoom = size;
    speck.tint = tint;
    speck.life_ticks = life_ticks;
    if (this.specks.length < CandyEffects.MOST_SPECKS) this.specks.push(speck);
    return speck;
  }

  burst(clip: string, at: Vector2, count: int, reach: float, tint: Color, index: int = 0): void {
    for (const _piece of range(count)) {
      const speck = this.flash(clip, at, randf_range(0.6, 1.0), tint, randi_range(18, 32));
      speck.index = index;
      speck.end = gd.ops.add(at, Vector2(reach * randf_range(0.5, 1.0), 0.0).rotated(randf() * TAU));
      speck.hop = 0.25 * reach;
      speck.spin = randf_range(-4.0, 4.0);
    }
  }

  hand_over(colour: int, count: int, from: Vector2, to: Vector2): void {
    for (const level of range(count)) {
      const speck = this.flash('candy', CandyLens.above(from, level * 10.0), 0.9, Color.WHITE, 16);
      speck.index = colour;
      speck.end = to;
      speck.hop = 46.0;
      speck.spin = TAU;
      speck.keeps_size = true;
      speck.age = -2 * level;
    }
  }
}
