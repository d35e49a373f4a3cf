import { SheetCanvas } from '../../../../stagecraft/sheet_canvas';
import { Sheets } from '../../../../stagecraft/sheets';
import { PlatformerKinds } from '../../content/kinds';
import { PlatformerCourse } from '../../rules/course';
import { PlatformerThing } from '../../rules/thing';

/** Draws the things that are on the screen, interpolated between their last two ticks. */
export class PlatformerThingsView extends SheetCanvas {
  private static readonly TRACK_SPACING: float = 22.0;
  private static readonly TRACK_TINT: Color = Color(1.0, 1.0, 1.0, 0.55);
  private static readonly FLAT_TICKS: int = 22;
  /** Something that is coming back shows faintly for this long first. */
  private static readonly RETURN_TICKS: int = 30;
  private static readonly SPRING_TICKS: float = 4.0;
  /** A leaping thing warns for this share of its cycle before it leaves the ground. */
  private static readonly WARNING_SHARE: float = 0.25;
  private static readonly EMBER_PEEK: float = 34.0;

  @exports halo: Texture2D | null = null;
  private course: PlatformerCourse | null = null;
  private things: PlatformerThing[] = [];
  private clock: int = 0;

  show_state(course: PlatformerCourse, things: PlatformerThing[]): void {
    this.course = course;
    this.things = things;
    this.clock = course.clock;
  }

  _process(_delta: float): void {
    this.queue_redraw();
  }

  _draw(): void {
    for (const thing of this.things) this.draw_halo(thing);
    for (const thing of this.things) this.draw_track(thing);
    for (const thing of this.things) this.draw_thing(thing);
  }

  private place_of(thing: PlatformerThing): Vector2 {
    const before = Vector2(thing.x_at(this.clock - 1), thing.y_at(this.clock - 1));
    const now = Vector2(thing.x_at(this.clock), thing.y_at(this.clock));
    return before.lerp(now, Engine.get_physics_interpolation_fraction());
  }

  private ticks_since_touch(thing: PlatformerThing): int {
    return this.clock - this.course!.touches.clock_of(thing);
  }

  private is_gone(thing: PlatformerThing): boolean {
    return this.course!.touches.is_gone(thing, this.clock);
  }

  /** From 0 to 1 through the warning before a leap. */
  private warning_of(thing: PlatformerThing): float {
    const left = 1.0 - PlatformerThing.AIR_FRACTION - thing.period_fraction(this.clock);
    return left < 0.0 ? 0.0 : Math.max(0.0, 1.0 - left / PlatformerThingsView.WARNING_SHARE);
  }

  private draw_halo(thing: PlatformerThing): void {
    const is_ember = thing.kind.name === 'ember';
    if (!is_ember && (thing.group !== 'gem' || this.is_gone(thing))) return;
    const place = this.place_of(thing);
    const radius = 70.0 + 8.0 * Math.sin(this.clock * 0.1) + (is_ember ? 70.0 * this.warning_of(thing) : 0.0);
    const area = Rect2(place.x - radius, place.y - 0.5 * thing.height - radius, 2.0 * radius, 2.0 * radius);
    this.draw_texture_rect(this.halo!, area, false, is_ember ? Color(1.0, 0.7, 0.25) : Color(0.6, 1.0, 1.0));
  }

  /** Shows where a platform or a mace will go. */
  private draw_track(thing: PlatformerThing): void {
    if (thing.motion !== 'glide' || thing.group === 'enemy') return;
    const from = Vector2(thing.x, thing.y + (thing.group === 'platform' ? 0.5 : -0.5) * thing.height);
    const travel = Vector2(thing.travel_x, thing.travel_y);
    const dots = Math.max(1, roundi(travel.length() / PlatformerThingsView.TRACK_SPACING));
    for (const dot of range(dots + 1)) {
      const size: float = dot === 0 || dot === dots ? 1.7 : 0.8;
      this.stamp('track', 0, gd.ops.add(from, gd.ops.mul(travel, dot / dots)), size, PlatformerThingsView.TRACK_TINT);
    }
  }

  private draw_thing(thing: PlatformerThing): void {
    const place = this.place_of(thing);
    const clip = thing.kind.name;
    switch (thing.group) {
      case 'coin':
      case 'gem':
      case 'carrot':
        if (this.is_gone(thing)) return;
        place.y += 4.0 * Math.sin(this.clock * 0.07 + thing.x * 0.012);
        this.stamp(clip, Sheets.frame_after(this.sheet!, clip, this.clock - roundi(thing.x / 16.0)), place);
        break;
      case 'checkpoint':
        if (this.is_gone(thing))
          this.stamp('checkpoint_up', Sheets.frame_after(this.sheet!, 'checkpoint_up', this.clock), place);
        else this.stamp(clip, 0, place);
        break;
      case 'goal':
        this.stamp(clip, Sheets.frame_after(this.sheet!, clip, this.clock), place);
        break;
      case 'enemy':
        if (this.is_gone(thing)) this.draw_stomped(thing, place);
        else this.draw_enemy(thing, place);
        break;
      case 'hazard':
        this.draw_hazard(thing, place);
        break;
      case 'platform':
        this.draw_platform(thing, place);
        break;
    }
  }

  private size_of(thing: PlatformerThing): Vector2 {
    return Vector2((2.0 * thing.half_width) / thing.kind.width, thing.height / thing.kind.height);
  }

  private draw_enemy(thing: PlatformerThing, place: Vector2): void {
    const clip = thing.kind.name;
    const size = this.size_of(thing);
    const walks = thing.has_trait('walks');
    const faces_left = walks ? thing.period_fraction(this.clock) >= 0.5 : this.course!.hero.x < place.x;
    if (faces_left) size.x = -size.x;
    const played = Sheets.frame_after(this.sheet!, clip, this.clock + thing.index * 7);
    this.draw_frame(this.clips[clip], thing.kind.motion === 'leap' ? this.leap_frame(thing) : played, place, size);
  }

  /** Sitting, crouching, rising, falling. */
  private leap_frame(thing: PlatformerThing): int {
    if (thing.travel_fraction(this.clock) === 0.0) return this.warning_of(thing) > 0.0 ? 1 : 0;
    return thing.travel_fraction(this.clock + 1) > thing.travel_fraction(this.clock) ? 2 : 3;
  }

  private draw_stomped(thing: PlatformerThing, place: Vector2): void {
    const ticks = this.ticks_since_touch(thing);
    if (ticks >= PlatformerThingsView.FLAT_TICKS) {
      this.draw_returning(thing, place, thing.kind.respawn_ticks - ticks);
      return;
    }
    const stomped_at = this.clock - ticks;
    const drop = thing.has_trait('stands') ? 0.0 : 0.35 * ticks * ticks;
    const fade = Color(Color.WHITE, Math.min(1.0, (PlatformerThingsView.FLAT_TICKS - ticks) / 6.0));
    const spot = Vector2(thing.x_at(stomped_at), thing.y_at(stomped_at) + drop);
    this.draw_frame(this.clips[`${thing.kind.name}_flat`], 0, spot, this.size_of(thing), fade);
  }

  private draw_returning(thing: PlatformerThing, place: Vector2, ticks_left: int): void {
    if (thing.kind.respawn_ticks === 0 || ticks_left > PlatformerThingsView.RETURN_TICKS) return;
    const opacity = 0.6 * (1.0 - ticks_left / PlatformerThingsView.RETURN_TICKS);
    this.draw_frame(this.clips[thing.kind.name], 0, place, this.size_of(thing), Color(Color.WHITE, opacity));
  }

  private draw_hazard(thing: PlatformerThing, place: Vector2): void {
    const clip = thing.kind.name;
    const size = this.size_of(thing);
    const middle = Vector2(place.x, place.y - 0.5 * thing.height);
    if (thing.kind.motion === 'glide')
      this.draw_frame(this.clips[clip], 0, middle, size, Color.WHITE, this.clock * 0.06);
    else if (thing.kind.motion === 'leap') {
      middle.y -= PlatformerThingsView.EMBER_PEEK * this.warning_of(thing);
      if (thing.travel_fraction(this.clock + 1) > thing.travel_fraction(this.clock)) size.y *= 1.15;
      this.draw_frame(this.clips[clip], Sheets.frame_after(this.sheet!, clip, this.clock), middle, size);
    } else {
      // A row that was stretched gets more spikes, not wider ones.
      const count = Math.max(1, roundi(size.x));
      for (const index of range(count)) {
        const x = place.x + thing.half_width * ((2 * index + 1) / count - 1.0);
        this.draw_frame(this.clips[clip], 0, Vector2(x, place.y), Vector2(size.x / count, size.y));
      }
    }
  }

  private draw_platform(thing: PlatformerThing, place: Vector2): void {
    const touches = this.course!.touches;
    const ticks = this.ticks_since_touch(thing);
    let index = 0;
    if (this.is_gone(thing)) {
      this.draw_returning(thing, place, PlatformerKinds.CRUMBLE_TICKS + thing.kind.respawn_ticks - ticks);
      return;
    }
    if (thing.has_trait('springs') && !touches.is_untouched(thing)) {
      index = 1 + Math.floor(ticks / PlatformerThingsView.SPRING_TICKS);
      if (index >= this.clips[thing.kind.name].frame_count) index = 0;
    }
    const shake = thing.has_trait('crumbles') && touches.is_cracking(thing, this.clock) ? Math.sin(ticks * 1.9) : 0.0;
    place.x += shake * (1.5 + ticks * 0.08);
    this.draw_frame(this.clips[thing.kind.name], index, place, this.size_of(thing), Color.WHITE, shake * 0.02);
  }
}
