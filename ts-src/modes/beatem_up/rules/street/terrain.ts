import { clampf, clampi, range, roundi } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import { BrawlCampaign } from '../../content/campaign';
import * as BrawlCatalog from '../../content/catalog';
import { PropPlacement } from '../../content/specs';
import { BrawlBody } from '../body';
import { BrawlProp } from './prop';
import { BrawlWorld } from '../world';

export interface Offset {
  x: float;
  y: float;
}

/** The district's props, and how bodies get round them. */
export class BrawlTerrain {
  /** How far ahead a walker notices a prop. */
  private static readonly LOOK_AHEAD_PX: float = 14.0;
  private static readonly PUSH_OUT_SPEED: float = 4.0;
  /** The street is cut into strips this wide, so that a body looks only at the props beside it. */
  private static readonly STRIP_PX: float = 32.0;

  props: readonly BrawlProp[] = [];
  /** For each strip, the props that come within `LOOK_AHEAD_PX` of it. The first and last strips have no outer edge. */
  private strips: BrawlProp[][] = [[]];

  /** The way to pass a prop: toward the wanted lane, unless the kerb shuts that side. */
  private static open_side(prop: BrawlProp, wanted_y: float): int {
    if (prop.y < BrawlCatalog.PROP_HALF_DEPTH_PX) return 1;
    if (prop.y > BrawlCatalog.DEPTH_PX - BrawlCatalog.PROP_HALF_DEPTH_PX) return -1;
    return wanted_y < prop.y ? -1 : 1;
  }

  clear(): void {
    this.props = [];
    this.strips = [[]];
  }

  add(world: BrawlWorld, placement: PropPlacement, room_x: float): void {
    const prop = new BrawlProp(world.campaign.props.indexOf(placement.prop), placement.prop);
    prop.id = world.new_id();
    prop.place(room_x + placement.x, placement.y);
    // Rolled even when the room names the drop, so that naming one changes no later roll.
    const random_drop = prop.spec.drops[world.dice.roll(0, prop.spec.drops.length - 1)];
    prop.contents = world.campaign.loot.indexOf(placement.drop ?? random_drop);
    this.list(prop);
  }

  /** True when no prop can stop a step of up to `step_px` on each axis from here, or call for a detour. */
  is_open_around(at_x: float, at_y: float, step_px: float): boolean {
    if (step_px > BrawlTerrain.LOOK_AHEAD_PX) return false;
    const strip = clampi(roundi(at_x / BrawlTerrain.STRIP_PX), 0, this.strips.length - 1);
    for (const prop of this.strips[strip]) {
      if (Math.abs(prop.y - at_y) <= BrawlCatalog.PROP_HALF_DEPTH_PX + BrawlTerrain.LOOK_AHEAD_PX) return false;
    }
    return true;
  }

  /** The standing prop that covers this spot. */
  prop_at(at_x: float, at_y: float, at_z: float = 0.0): BrawlProp | null {
    const strip = clampi(roundi(at_x / BrawlTerrain.STRIP_PX), 0, this.strips.length - 1);
    for (const prop of this.strips[strip]) {
      if (
        Math.abs(prop.x - at_x) >= BrawlCatalog.PROP_HALF_WIDTH_PX ||
        Math.abs(prop.y - at_y) >= BrawlCatalog.PROP_HALF_DEPTH_PX
      )
        continue;
      if (prop.hp > 0 && at_z < prop.spec.height_px) return prop;
    }
    return null;
  }

  /** Moves a body as far as props and kerbs allow. One that has landed in a prop is eased out of it. */
  slide(body: BrawlBody, step_x: float, step_y: float): void {
    if (this.is_open_around(body.x, body.y, Math.abs(step_x) + Math.abs(step_y))) {
      body.x += step_x;
      if (step_y !== 0.0) body.y = clampf(body.y + step_y, 0.0, BrawlCatalog.DEPTH_PX);
      return;
    }
    const around = this.prop_at(body.x, body.y, body.z);
    if (around !== null) {
      const push_y = BrawlTerrain.open_side(around, body.y) * BrawlTerrain.PUSH_OUT_SPEED;
      body.y = clampf(body.y + push_y, 0.0, BrawlCatalog.DEPTH_PX);
      return;
    }
    if (step_x !== 0.0 && this.prop_at(body.x + step_x, body.y, body.z) === null) body.x += step_x;
    const next_y = clampf(body.y + step_y, 0.0, BrawlCatalog.DEPTH_PX);
    if (step_y !== 0.0 && this.prop_at(body.x, next_y, body.z) === null) body.y = next_y;
  }

  /** As `slide`, for an enemy: it may still be outside the room, but never gets further out. */
  slide_within(world: BrawlWorld, body: BrawlBody, step_x: float, step_y: float): void {
    const from_x = body.x;
    this.slide(body, step_x, step_y);
    const inside_x = world.encounter.within(body.x);
    if (inside_x !== body.x) body.x = clampf(body.x, Math.min(from_x, inside_x), Math.max(from_x, inside_x));
  }

  /** Bends the way to a goal, `off_x` and `off_y` away, round any prop that is just ahead. */
  detour(body: BrawlBody, off_x: float, off_y: float): Offset {
    const look_px = BrawlTerrain.LOOK_AHEAD_PX;
    const ahead_x = body.x + clampf(off_x, -look_px, look_px);
    const beside = this.prop_at(ahead_x, body.y);
    if (beside !== null) return { x: off_x, y: BrawlTerrain.open_side(beside, body.y + off_y) * look_px };
    const across = this.prop_at(ahead_x, body.y + clampf(off_y, -look_px, look_px));
    if (across === null) return { x: off_x, y: off_y };
    // Walk along the prop's side: on to a goal that lies past it, or else out by the nearer end.
    const is_past = Math.abs(body.x + off_x - across.x) >= BrawlCatalog.PROP_HALF_WIDTH_PX;
    return { x: is_past ? off_x : across.side_of(body) * look_px, y: 0.0 };
  }

  /** Smashes the prop that a boss, or a charging enemy, is standing in. */
  trample(world: BrawlWorld, body: BrawlBody): void {
    const prop = this.prop_at(body.x, body.y, body.z);
    if (prop !== null) prop.smash(world);
  }

  sync(tape: Tape, campaign: BrawlCampaign): void {
    if (tape.is_reading) this.clear();
    for (const index of range(tape.whole(this.props.length))) {
      const row = tape.whole(tape.is_reading ? 0 : this.props[index].row);
      const prop = tape.is_reading ? new BrawlProp(row, campaign.props[row]) : this.props[index];
      prop.sync(tape);
      if (tape.is_reading) this.list(prop);
    }
  }

  private list(prop: BrawlProp): void {
    const reach_px = BrawlCatalog.PROP_HALF_WIDTH_PX + BrawlTerrain.LOOK_AHEAD_PX;
    const first = Math.max(0, roundi((prop.x - reach_px) / BrawlTerrain.STRIP_PX));
    const last = Math.max(0, roundi((prop.x + reach_px) / BrawlTerrain.STRIP_PX));
    while (this.strips.length <= last + 1) this.strips.push([]);
    for (const strip of range(first, last + 1)) this.strips[strip].push(prop);
    this.props = [...this.props, prop];
  }
}
