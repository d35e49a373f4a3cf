/** A camera that shakes. The shake counts ticks, so it stops with the game and repeats exactly in a replay. */
export class ShakeCamera extends Camera2D {
  private static readonly LEAST_SHAKE: float = 0.3;
  private static readonly RUMBLE_SECONDS: float = 0.25;

  /** For a controller to rumble with the screen. */
  jolted = gd.signal<[strength: float, seconds: float]>();

  /** The shake after a jolt of full strength, in pixels. */
  @exports max_shake: float = 14.0;
  /** The share of the shake that is left after each tick. */
  @exports decay: float = 0.84;
  /** The vertical shake, as a share of the horizontal. */
  @exports vertical_share: float = 1.0;
  /** For each axis, in radians a tick. Equal speeds shake in a circle. */
  @exports speeds: Vector2 = Vector2(2.4, 1.9);

  /** In pixels. */
  shake: float = 0.0;

  /** Both run from 0 to 1. `allowed_share` is the player's setting: `Saves.settings.share('shake')`. */
  jolt(strength: float, allowed_share: float): void {
    this.shake = Math.max(this.shake, strength * this.max_shake * allowed_share);
    this.jolted.emit(Math.sqrt(strength), ShakeCamera.RUMBLE_SECONDS * Math.sqrt(strength));
  }

  /** Call it once a tick. It moves `offset`, and leaves `position` to the game. */
  advance(tick: int): void {
    if (this.shake === 0.0 && this.offset === Vector2.ZERO) return;
    const way = Vector2(Math.cos(tick * this.speeds.x), this.vertical_share * Math.sin(tick * this.speeds.y));
    const offset = gd.ops.mul(way, this.shake);
    if (offset !== this.offset) this.offset = offset;
    this.shake = this.shake < ShakeCamera.LEAST_SHAKE ? 0.0 : this.shake * this.decay;
  }
}
