import { Buttons } from '../../../core/buttons';
import { Tape } from '../../../core/tape';
import * as PlatformerFeel from '../content/feel';
import { PlatformerEvents } from './events';
import { PlatformerHero } from './hero';
import { PlatformerLevel } from './level';
import { PlatformerStrip } from './strip';
import { PlatformerThing } from './thing';
import { PlatformerTouches } from './touches';

/** One level in play. A tick checks only the strip that Hoppy is in, so its cost does not grow with the level. */
export class PlatformerCourse {
  /** A life is lost when Hoppy's feet are this deep in a pit, or this far below the level. */
  private static readonly PIT_DEPTH: float = 24.0;
  private static readonly VOID_DEPTH: float = 130.0;
  /** A harmful box is this much narrower on each side than it looks. */
  private static readonly HITBOX_INSET: float = 8.0;
  /** Lets feet that were level with a platform land on it, whatever the rounding. */
  private static readonly LANDING_EPSILON: float = 0.01;

  level: PlatformerLevel;
  events: PlatformerEvents;
  hero: PlatformerHero = new PlatformerHero();
  touches: PlatformerTouches = new PlatformerTouches();
  /** Ticks since the level began. The position of every moving thing is computed from this. */
  clock: int = 0;
  outcome: PlatformerCourse.Outcome = PlatformerCourse.Outcome.PLAYING;
  hearts: int = 0;
  full_hearts: int = 0;
  /** The index of the start, or of the checkpoint that was raised last. */
  respawn_index: int = 0;
  checkpoints: int = 0;
  coins: int = 0;
  gems: int = 0;
  points: int = 0;
  /** Stomps and springs. */
  bounces: int = 0;

  constructor(level: PlatformerLevel, events: PlatformerEvents) {
    this.level = level;
    this.events = events;
  }

  begin(hearts: int): void {
    this.touches.reset(this.level.things.length);
    this.full_hearts = hearts;
    this.respawn_index = this.level.start_index;
    this.revive();
  }

  /** The level is not reset, so collected things stay collected. */
  respawn(): void {
    this.revive();
    this.hero.invulnerable_ticks = PlatformerFeel.RESPAWN_INVULNERABLE_TICKS;
    this.events.add_at('respawn', '', this.hero.x, this.hero.y);
  }

  step(frame: int): void {
    const hero = this.hero;
    if (this.outcome === PlatformerCourse.Outcome.FALLEN || this.outcome === PlatformerCourse.Outcome.KNOCKED_OUT) {
      this.clock += 1;
      hero.held = frame;
      return;
    }
    const is_playing = this.outcome === PlatformerCourse.Outcome.PLAYING;
    const strip = this.level.strips[this.level.strip_index(hero.x)];
    const is_landing_soon = (hero.buffer_ticks > 0 || hero.is_pressing_jump(frame)) && this.is_landing_soon(strip);
    const from_y = hero.y;
    this.clock += 1;
    // The platform moves Hoppy first, so that a jump starts from the platform's new position.
    if (hero.platform !== PlatformerHero.NO_PLATFORM) this.ride(this.level.things[hero.platform]);
    hero.apply_input(is_playing ? frame : 0, is_landing_soon, this.events);
    if (!hero.move_horizontally(hero.speed_x, this.level.tiles)) hero.speed_x = 0.0;
    this.move_vertically(strip);
    if (is_playing) this.resolve_overlaps(strip, from_y);
  }

  /** An independent copy, for the bots' and the solver's search. */
  copy(): PlatformerCourse {
    const clone = new PlatformerCourse(this.level, new PlatformerEvents());
    const tape = new Tape();
    this.sync_scalars(tape);
    tape.rewind();
    clone.sync_scalars(tape);
    clone.touches.copy_from(this.touches);
    return clone;
  }

  sync(tape: Tape): void {
    this.sync_scalars(tape);
    this.touches.sync(tape);
  }

  private sync_scalars(tape: Tape): void {
    this.hero.sync(tape);
    this.clock = tape.whole(this.clock);
    this.outcome = tape.whole(this.outcome) as PlatformerCourse.Outcome;
    this.hearts = tape.whole(this.hearts);
    this.full_hearts = tape.whole(this.full_hearts);
    this.respawn_index = tape.whole(this.respawn_index);
    this.checkpoints = tape.whole(this.checkpoints);
    this.coins = tape.whole(this.coins);
    this.gems = tape.whole(this.gems);
    this.points = tape.whole(this.points);
    this.bounces = tape.whole(this.bounces);
  }

  private revive(): void {
    const flag = this.level.things[this.respawn_index];
    this.hero.place(flag.x, flag.y);
    this.hearts = this.full_hearts;
    this.outcome = PlatformerCourse.Outcome.PLAYING;
  }

  private is_landing_soon(strip: PlatformerStrip): boolean {
    const hero = this.hero;
    if (hero.is_grounded || hero.speed_y <= 0.0) return false;
    const to_x = hero.x + hero.speed_x * PlatformerFeel.LANDING_SOON_TICKS;
    const to_y = hero.y + hero.speed_y * PlatformerFeel.LANDING_SOON_TICKS;
    for (const thing of strip.platforms) {
      const top = thing.y_at(this.clock);
      if (top >= hero.y && top <= to_y && this.supports(thing, to_x)) return true;
    }
    // Both positions need a floor, or a wall ahead would count as one.
    return (
      this.level.tiles.floor_between(hero.x, PlatformerFeel.HALF_WIDTH, hero.y, to_y) !== Infinity &&
      this.level.tiles.floor_between(to_x, PlatformerFeel.HALF_WIDTH, hero.y, to_y) !== Infinity
    );
  }

  /** Moves Hoppy with his platform. A wall stops him, and a floor or a ceiling takes him off the platform. */
  private ride(platform: PlatformerThing): void {
    const hero = this.hero;
    const tiles = this.level.tiles;
    hero.move_horizontally(platform.x_at(this.clock) - platform.x_at(this.clock - 1), tiles);
    const top = platform.y_at(this.clock);
    const floor_y = top > hero.y ? tiles.floor_between(hero.x, PlatformerFeel.HALF_WIDTH, hero.y, top) : Infinity;
    if (floor_y !== Infinity) hero.stand(floor_y, PlatformerHero.NO_PLATFORM);
    else if (hero.fits(hero.x, top, tiles)) hero.y = top;
    else hero.leave_ground();
  }

  /** The move is swept, so Hoppy cannot tunnel through a floor or a rising platform at any speed. */
  private move_vertically(strip: PlatformerStrip): void {
    const hero = this.hero;
    const from_y = hero.y;
    const to_y = from_y + hero.speed_y;
    const ridden = hero.platform;
    let floor_y = Infinity;
    if (hero.speed_y < 0.0) hero.rise(this.level.tiles, this.events);
    else floor_y = this.level.tiles.floor_between(hero.x, PlatformerFeel.HALF_WIDTH, from_y, to_y);

    let platform = PlatformerHero.NO_PLATFORM;
    for (const thing of strip.platforms) {
      const top = thing.y_at(this.clock);
      if (top > to_y || top >= floor_y) continue;
      const was_above =
        thing.index === ridden || from_y <= thing.y_at(this.clock - 1) + PlatformerCourse.LANDING_EPSILON;
      if (!was_above || !this.supports(thing, hero.x) || !hero.fits(hero.x, top, this.level.tiles)) continue;
      floor_y = top;
      platform = thing.index;
    }
    if (floor_y !== Infinity) this.land(floor_y, platform);
    else {
      if (to_y >= from_y) hero.y = to_y;
      hero.leave_ground();
    }
  }

  private supports(platform: PlatformerThing, x: float): boolean {
    const is_over = Math.abs(x - platform.x_at(this.clock)) < platform.half_width + PlatformerFeel.HALF_WIDTH;
    return is_over && !this.touches.is_gone(platform, this.clock);
  }

  private land(floor_y: float, platform: int): void {
    const hero = this.hero;
    const was_grounded = hero.is_grounded;
    hero.stand(floor_y, platform);
    if (platform !== PlatformerHero.NO_PLATFORM) this.step_on(this.level.things[platform]);
    if (hero.is_grounded && !was_grounded) this.events.add_at('land', '', hero.x, hero.y);
  }

  private step_on(platform: PlatformerThing): void {
    if (platform.has_trait('springs')) {
      this.hero.bounce(platform.kind.speed, false);
      this.bounces += 1;
      this.record_touch('spring', platform);
    } else if (platform.has_trait('crumbles') && !this.touches.is_cracking(platform, this.clock)) {
      this.record_touch('crack', platform);
    }
  }

  /** Stomps, pickups and the goal are applied before damage, so reaching the goal cancels a hit on the same tick. */
  private resolve_overlaps(strip: PlatformerStrip, from_y: float): void {
    const overlapping: PlatformerThing[] = [];
    let is_stomping = false;
    for (const thing of strip.others) {
      if (!this.overlaps(thing) || this.touches.is_gone(thing, this.clock)) continue;
      overlapping.push(thing);
      if (this.is_under_feet(thing, from_y) && !thing.has_trait('spiked')) is_stomping = true;
    }
    for (const thing of overlapping) this.apply_contact(thing, is_stomping);
    if (is_stomping) {
      const is_held = Buttons.holds(this.hero.held, Buttons.JUMP);
      this.hero.bounce(is_held ? PlatformerFeel.HELD_STOMP_SPEED : PlatformerFeel.STOMP_SPEED, is_held);
      this.bounces += 1;
    }
    for (const thing of overlapping) {
      if (thing.group === 'pit') this.fall(thing.kind.name);
      else if (thing.group === 'hazard' || (thing.group === 'enemy' && !is_stomping)) this.take_hit(thing);
    }
    if (this.hero.y > this.level.tiles.bottom() + PlatformerCourse.VOID_DEPTH) this.fall('void');
  }

  private overlaps(thing: PlatformerThing): boolean {
    const hero = this.hero;
    if (Math.abs(hero.x - thing.x_at(this.clock)) >= thing.half_width + PlatformerFeel.HALF_WIDTH) return false;
    const y = thing.y_at(this.clock);
    if (thing.group !== 'pit') return hero.y > y - thing.height && hero.y - PlatformerFeel.HEIGHT < y;
    return hero.y > y + PlatformerCourse.PIT_DEPTH && hero.y - PlatformerFeel.HEIGHT < y + thing.height;
  }

  private is_under_feet(thing: PlatformerThing, from_y: float): boolean {
    return thing.group === 'enemy' && from_y <= thing.y_at(this.clock - 1) - thing.height + PlatformerFeel.STOMP_DEPTH;
  }

  private apply_contact(thing: PlatformerThing, is_stomping: boolean): void {
    switch (thing.group) {
      case 'enemy':
        if (is_stomping && !thing.has_trait('spiked')) this.record_touch('stomp', thing);
        break;
      case 'coin':
        this.coins += 1;
        this.record_touch('coin', thing);
        break;
      case 'gem':
        this.gems += 1;
        this.record_touch('gem', thing);
        break;
      case 'carrot':
        this.hearts = Math.min(this.hearts + 1, this.full_hearts);
        this.record_touch('carrot', thing);
        break;
      case 'checkpoint':
        this.respawn_index = thing.index;
        this.checkpoints += 1;
        this.record_touch('checkpoint', thing);
        break;
      case 'goal':
        this.outcome = PlatformerCourse.Outcome.FINISHED;
        this.hero.invulnerable_ticks = 0;
        this.record_touch('goal', thing);
        break;
    }
  }

  /** A thing gives its points only once, even if it respawns. */
  private record_touch(event_type: string, thing: PlatformerThing): void {
    const points = this.touches.is_untouched(thing) ? thing.kind.points : 0;
    this.points += points;
    this.touches.touch(thing, this.clock);
    this.events.add_at(event_type, thing.kind.name, thing.x_at(this.clock), thing.y_at(this.clock), points);
  }

  private take_hit(thing: PlatformerThing): void {
    const hero = this.hero;
    const offset = hero.x - thing.x_at(this.clock);
    if (Math.abs(offset) >= thing.half_width + PlatformerFeel.HALF_WIDTH - PlatformerCourse.HITBOX_INSET) return;
    if (this.outcome !== PlatformerCourse.Outcome.PLAYING || hero.invulnerable_ticks > 0) return;
    this.hearts -= 1;
    hero.knock_back(offset > 0.0 ? 1 : -1);
    this.events.hurt(this.hearts, thing.kind.name);
    if (this.hearts > 0) return;
    this.outcome = PlatformerCourse.Outcome.KNOCKED_OUT;
    this.events.add_at('knockout', thing.kind.name, hero.x, hero.y);
  }

  private fall(into: string): void {
    if (this.outcome !== PlatformerCourse.Outcome.PLAYING) return;
    this.hearts = 0;
    this.outcome = PlatformerCourse.Outcome.FALLEN;
    this.events.hurt(0, into);
    this.events.add_at('pit', into, this.hero.x, this.hero.y - PlatformerCourse.PIT_DEPTH);
  }
}

export namespace PlatformerCourse {
  export enum Outcome {
    PLAYING,
    FALLEN,
    KNOCKED_OUT,
    FINISHED,
  }
}
