import { Buttons } from '../../../core/buttons';
import { move_toward, roundi } from '../../../core/math';
import { Tape } from '../../../core/tape';
import * as PlatformerFeel from '../content/feel';
import { PlatformerEvents } from './events';
import { PlatformerTiles } from './tiles';

/** Hoppy's running and jumping, among the tiles. (x, y) is between his feet, and y grows downward. */
export class PlatformerHero {
  static readonly NO_PLATFORM: int = -1;

  x: float = 0.0;
  y: float = 0.0;
  speed_x: float = 0.0;
  speed_y: float = 0.0;
  facing: int = 1;
  is_grounded: boolean = true;
  /** The index of the platform that Hoppy stands on. */
  platform: int = PlatformerHero.NO_PLATFORM;
  air_jumps: int = PlatformerFeel.AIR_JUMPS;
  /** These count down. */
  stun_ticks: int = 0;
  invulnerable_ticks: int = 0;
  coyote_ticks: int = 0;
  buffer_ticks: int = 0;
  /** Whether releasing jump shortens this rise: true for a jump, false for a spring. */
  can_cut_rise: boolean = false;
  held: int = 0;

  place(x: float, y: float): void {
    const fresh = new PlatformerHero();
    fresh.x = x;
    fresh.y = y;
    fresh.held = this.held;
    this.copy_from(fresh);
  }

  /** Sets the speeds from an input frame. With `is_landing_soon`, a jump press is buffered for the landing. */
  apply_input(frame: int, is_landing_soon: boolean, events: PlatformerEvents): void {
    if (this.is_pressing_jump(frame)) this.buffer_ticks = PlatformerFeel.BUFFER_TICKS + 1;
    this.held = frame;
    if (this.is_grounded) this.coyote_ticks = PlatformerFeel.COYOTE_TICKS + 1;
    if (this.stun_ticks > 0) this.stun_ticks -= 1;
    else {
      this.run(Buttons.axis(frame, Buttons.LEFT, Buttons.RIGHT));
      if (this.buffer_ticks > 0) this.jump(is_landing_soon, events);
    }
    this.apply_gravity();
    if (this.coyote_ticks > 0) this.coyote_ticks -= 1;
    if (this.buffer_ticks > 0) this.buffer_ticks -= 1;
    if (this.invulnerable_ticks > 0) this.invulnerable_ticks -= 1;
  }

  is_pressing_jump(frame: int): boolean {
    return (frame & ~this.held & Buttons.JUMP) !== 0;
  }

  /** Returns false if a wall stopped the move. */
  move_horizontally(distance: float, tiles: PlatformerTiles): boolean {
    if (distance === 0.0) return true;
    const to_x = this.x + distance;
    if (this.fits(to_x, this.y, tiles)) {
      this.x = to_x;
      return true;
    }
    const step_y: float = PlatformerTiles.cell_of(this.y) * PlatformerTiles.SIZE;
    if (this.speed_y >= 0.0 && this.y - step_y <= PlatformerFeel.STEP_UP && this.fits(to_x, step_y, tiles)) {
      this.x = to_x;
      this.y = step_y;
      return true;
    }
    const side = Math.sign(distance);
    const wall = PlatformerTiles.cell_of(this.x + side * (PlatformerFeel.HALF_WIDTH - 1.0)) + (side > 0.0 ? 1 : 0);
    const stop_x = wall * PlatformerTiles.SIZE - side * PlatformerFeel.HALF_WIDTH;
    if (Math.abs(stop_x - this.x) <= Math.abs(distance)) this.x = stop_x;
    return false;
  }

  /** Moves up by `speed_y`, with corner correction, and stops at a ceiling. */
  rise(tiles: PlatformerTiles, events: PlatformerEvents): void {
    const to_y = this.y + this.speed_y;
    if (this.fits(this.x, to_y, tiles) || this.correct_corner(to_y, tiles)) {
      this.y = to_y;
      return;
    }
    const ceiling = (PlatformerTiles.cell_of(to_y - PlatformerFeel.HEIGHT) + 1) * PlatformerTiles.SIZE;
    this.y = ceiling + PlatformerFeel.HEIGHT;
    this.speed_y = 0.0;
    events.add_at('bump', '', this.x, ceiling);
  }

  stand(floor_y: float, platform: int): void {
    this.y = floor_y;
    this.speed_y = 0.0;
    this.is_grounded = true;
    this.platform = platform;
    this.air_jumps = PlatformerFeel.AIR_JUMPS;
  }

  leave_ground(): void {
    this.is_grounded = false;
    this.platform = PlatformerHero.NO_PLATFORM;
  }

  /** A bounce off a spring or an enemy restores the double jump. */
  bounce(speed: float, can_cut: boolean): void {
    this.launch(speed, can_cut);
    this.air_jumps = PlatformerFeel.AIR_JUMPS;
  }

  knock_back(side: int): void {
    this.bounce(PlatformerFeel.KNOCKBACK_LIFT, false);
    this.speed_x = side * PlatformerFeel.KNOCKBACK_SPEED;
    this.facing = -side;
    this.stun_ticks = PlatformerFeel.STUN_TICKS;
    this.invulnerable_ticks = PlatformerFeel.HURT_INVULNERABLE_TICKS;
  }

  fits(x: float, y: float, tiles: PlatformerTiles): boolean {
    return !tiles.blocks(x, y, PlatformerFeel.HALF_WIDTH, PlatformerFeel.HEIGHT);
  }

  copy_from(other: PlatformerHero): void {
    const tape = new Tape();
    other.sync(tape);
    tape.rewind();
    this.sync(tape);
  }

  sync(tape: Tape): void {
    this.x = tape.real(this.x);
    this.y = tape.real(this.y);
    this.speed_x = tape.real(this.speed_x);
    this.speed_y = tape.real(this.speed_y);
    this.facing = tape.whole(this.facing);
    this.is_grounded = tape.flag(this.is_grounded);
    this.platform = tape.whole(this.platform);
    this.air_jumps = tape.whole(this.air_jumps);
    this.stun_ticks = tape.whole(this.stun_ticks);
    this.invulnerable_ticks = tape.whole(this.invulnerable_ticks);
    this.coyote_ticks = tape.whole(this.coyote_ticks);
    this.buffer_ticks = tape.whole(this.buffer_ticks);
    this.can_cut_rise = tape.flag(this.can_cut_rise);
    this.held = tape.whole(this.held);
  }

  private run(side: int): void {
    if (side !== 0) this.facing = side;
    let change = this.is_grounded ? PlatformerFeel.GROUND_ACCELERATION : PlatformerFeel.AIR_ACCELERATION;
    const brake = this.is_grounded ? PlatformerFeel.GROUND_BRAKE : PlatformerFeel.AIR_BRAKE;
    if (side === 0) change = brake;
    else if (side * this.speed_x < 0.0) change += brake;
    this.speed_x = move_toward(this.speed_x, side * PlatformerFeel.RUN_SPEED, change);
  }

  private jump(is_landing_soon: boolean, events: PlatformerEvents): void {
    if (this.coyote_ticks > 0) {
      this.launch(PlatformerFeel.JUMP_SPEED, true);
      events.add_at('jump', '', this.x, this.y);
    } else if (this.air_jumps > 0 && !is_landing_soon && this.speed_y > -PlatformerFeel.AIR_JUMP_SPEED) {
      this.air_jumps -= 1;
      this.launch(PlatformerFeel.AIR_JUMP_SPEED, true);
      events.add_at('air_jump', '', this.x, this.y);
    }
  }

  private launch(speed: float, can_cut: boolean): void {
    this.leave_ground();
    this.speed_y = -speed;
    this.can_cut_rise = can_cut;
    this.coyote_ticks = 0;
    this.buffer_ticks = 0;
  }

  private apply_gravity(): void {
    const holds_jump = (this.held & Buttons.JUMP) !== 0;
    if (this.can_cut_rise && !holds_jump) this.speed_y = Math.max(this.speed_y, -PlatformerFeel.CUT_SPEED);
    let gravity = this.speed_y < 0.0 ? PlatformerFeel.RISE_GRAVITY : PlatformerFeel.FALL_GRAVITY;
    if (holds_jump && Math.abs(this.speed_y) < PlatformerFeel.HANG_SPEED) gravity *= 0.5;
    this.speed_y = Math.min(this.speed_y + gravity, PlatformerFeel.TOP_FALL_SPEED);
  }

  /** Nudges Hoppy round a corner that his head clips, but never against his direction of travel. */
  private correct_corner(to_y: float, tiles: PlatformerTiles): boolean {
    const edge = roundi(this.x / PlatformerTiles.SIZE) * PlatformerTiles.SIZE;
    const side = this.x < edge ? -1.0 : 1.0;
    const clear_x = edge + side * PlatformerFeel.HALF_WIDTH;
    if (side * this.speed_x < 0.0 || Math.abs(clear_x - this.x) > PlatformerFeel.CORNER_CORRECTION) return false;
    if (!this.fits(clear_x, to_y, tiles)) return false;
    this.x = clear_x;
    return true;
  }
}
