import * as BrawlCatalog from '../../../modes/beatem_up/content/catalog';
import { BrawlBody } from '../../../modes/beatem_up/rules/body';
import { BrawlLens } from '../../../modes/beatem_up/view/lens';
import { BrawlAreaList } from '../../../modes/beatem_up/view/training/area_list';
import { Clip } from '../../../stagecraft/clip';
import { DockActorClips } from './actor_clips';

/** A stretch of an attack's timeline. `colour` is a name for `DockStyle`. */
export interface Span {
  title: string;
  colour: string;
  start: int;
  ticks: int;
}

/** What one tick shows. */
export interface Moment {
  clip: Clip;
  frame: int;
  /** Where the frame's whole cell lies on the game's screen. */
  cell: Rect2;
  areas: BrawlAreaList;
}

/** A clip or an attack, worked out tick by tick. The actor starts at `START` and faces right. */
export class DockPreview {
  static readonly START: Vector2 = Vector2(0.0, 0.5 * BrawlCatalog.DEPTH_PX);

  facts: string[] = [];
  spans: Span[] = [];
  moments: Moment[] = [];
  /** All that must be in view, on the game's screen. */
  bounds: Rect2 = Rect2(BrawlLens.point(DockPreview.START.x, DockPreview.START.y), Vector2.ZERO);

  constructor(readonly clips: DockActorClips) {}

  /** One play of a clip, at its own speed. */
  static of_clip(clips: DockActorClips, name: string): DockPreview {
    const preview = new DockPreview(clips);
    const clip = clips.first_of([name]);
    const ticks: int = clip.frames_per_tick > 0.0 ? Math.max(1, clip.duration_ticks()) : 1;
    for (const tick of range(ticks)) {
      const body = DockPreview.body_at(0.0);
      const areas = new BrawlAreaList();
      areas.add_feet(body);
      preview.add(clip, clip.frame_after(tick), body, areas);
    }
    const frames = `${clip.frame_count} frame${clip.frame_count === 1 ? '' : 's'}`;
    preview.facts = [frames, clip.is_loop ? 'Loops' : 'Plays once'];
    return preview;
  }

  static body_at(ahead_px: float): BrawlBody {
    const body = new BrawlBody();
    body.place(DockPreview.START.x + ahead_px, DockPreview.START.y);
    return body;
  }

  /** Adds the next tick. Its areas so far are kept in view. */
  add(clip: Clip, wanted_frame: int, body: BrawlBody, areas: BrawlAreaList): void {
    const frame = Math.min(wanted_frame, clip.frame_count - 1);
    const texture = clip.frames[frame];
    const to_screen = Transform2D(
      0.0,
      gd.ops.mul(Vector2.ONE, this.clips.zoom_of(clip)),
      0.0,
      BrawlLens.over(body, 0.0),
    );
    const cell = Rect2(clip.corner, texture.get_size());
    const painted =
      texture instanceof AtlasTexture
        ? Rect2(gd.ops.add(clip.corner, texture.margin.position), texture.region.size)
        : cell;
    this.moments.push({ clip, frame, cell: gd.ops.mul(to_screen, cell), areas });
    this.bounds = this.bounds.merge(gd.ops.mul(to_screen, painted));
    for (const outline of areas.outlines) {
      for (const point of outline) this.bounds = this.bounds.expand(point);
    }
  }

  add_span(title: string, colour: string, start: int, ticks: int): void {
    if (ticks > 0) this.spans.push({ title, colour, start, ticks });
  }

  /** Whether this tick shows another picture than the one before it. */
  starts_frame(tick: int): boolean {
    if (tick === 0) return true;
    const [before, now] = [this.moments[tick - 1], this.moments[tick]];
    return before.clip !== now.clip || before.frame !== now.frame;
  }

  /** The nearest tick on which a frame starts, going forward (1) or back (-1) and round the ends. */
  frame_start_from(tick: int, way: int): int {
    let next = posmod(tick + way, this.moments.length);
    while (!this.starts_frame(next)) next = posmod(next + way, this.moments.length);
    return next;
  }
}
