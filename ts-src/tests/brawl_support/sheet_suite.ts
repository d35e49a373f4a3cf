import { TestSuite } from '../support/suite';

/** The base of the suites that check baked art, as Godot has imported it. */
export class BrawlSheetSuite extends TestSuite {
  /** Sheets are baked at twice the rules' pixels. */
  static readonly SCALE: float = 2.0;
  /** Anything fainter is a glow, or the smoothed rim of an outline. */
  static readonly SOLID_ALPHA: float = 0.78;

  /** Several checks in a row read one sheet, so the last one is kept. */
  private decoded_texture: Texture2D | null = null;
  private decoded: Image = new Image();

  load_sheet(path: string): SpriteFrames {
    return load(path) as SpriteFrames;
  }

  /** Decompressed and without mipmaps, so that regions of it can be copied. */
  pixels_of(texture: Texture2D): Image {
    if (texture === this.decoded_texture) return this.decoded;
    this.decoded_texture = texture;
    this.decoded = texture.get_image()!.duplicate() as Image;
    this.decoded.clear_mipmaps();
    this.decoded.decompress();
    this.decoded.convert(Image.FORMAT_RGBA8);
    return this.decoded;
  }

  read_json(path: string): Dictionary {
    return JSON.parse_string(FileAccess.get_file_as_string(path)) as Dictionary;
  }

  /** `clips` are names with spaces between. `run:6` has just six frames, and `run` at least one. */
  check_clips(sheet: SpriteFrames, clips: string): void {
    for (const entry of clips.split(' ')) {
      const clip = entry.get_slice(':', 0);
      const subject = `${this.name_of(sheet)} ${clip}`;
      if (!this.check(sheet.has_animation(clip) && sheet.get_frame_count(clip) > 0, `${subject} exists`)) continue;
      const frames = sheet.get_frame_count(clip);
      if (entry.contains(':')) this.equal(frames, entry.get_slice(':', 1).to_int(), `the frames of ${subject}`);
      if (sheet.has_animation(`${clip}_left`)) this.equal(sheet.get_frame_count(`${clip}_left`), frames, subject);
    }
  }

  /** Every frame is painted, has the same cell with the pivot in it, and stays clear of that cell's edges. */
  check_cells(sheet: SpriteFrames): void {
    const first = this.frame_of(sheet, sheet.get_animation_names().get(0), 0);
    const atlas = this.pixels_of(first.atlas!);
    const cell = Rect2(Vector2.ZERO, first.get_size());
    this.check(cell.has_point(this.pivot_of(sheet)), `the pivot of ${this.name_of(sheet)} is in its cell`);
    for (const clip of sheet.get_animation_names()) {
      for (const index of range(sheet.get_frame_count(clip))) {
        const frame = this.frame_of(sheet, clip, index);
        const subject = `${this.name_of(sheet)} ${clip} ${index}`;
        const pixels = atlas.get_region(Rect2i(frame.region))!;
        this.equal(frame.get_size(), cell.size, `the cell of ${subject}`);
        this.check(!pixels.is_invisible(), `${subject} is painted`);
        this.check(!this.is_cut_off(pixels, Vector2i(frame.margin.position), Vector2i(cell.size)), `${subject} fits`);
      }
    }
  }

  /** Whether a picture, lying at `offset` in a cell, has solid paint on one of the cell's edges. */
  is_cut_off(pixels: Image, offset: Vector2i, cell: Vector2i): boolean {
    const width = pixels.get_width();
    const height = pixels.get_height();
    return (
      (offset.x <= 0 && this.has_paint(pixels, Rect2i(0, 0, 1, height))) ||
      (offset.y <= 0 && this.has_paint(pixels, Rect2i(0, 0, width, 1))) ||
      (offset.x + width >= cell.x && this.has_paint(pixels, Rect2i(width - 1, 0, 1, height))) ||
      (offset.y + height >= cell.y && this.has_paint(pixels, Rect2i(0, height - 1, width, 1)))
    );
  }

  /** What a clip's first frame covers, in rules pixels from the pivot. */
  bounds_of(sheet: SpriteFrames, clip: string): Rect2 {
    const frame = this.frame_of(sheet, clip, 0);
    const used = Rect2(this.pixels_of(frame.atlas!).get_region(Rect2i(frame.region))!.get_used_rect());
    const corner = gd.ops.sub(gd.ops.add(used.position, frame.margin.position), this.pivot_of(sheet));
    return Rect2(gd.ops.div(corner, BrawlSheetSuite.SCALE), gd.ops.div(used.size, BrawlSheetSuite.SCALE));
  }

  /** How far the solid paint of a clip's first frame rises above the pivot, in rules pixels. */
  painted_height_of(sheet: SpriteFrames, clip: string): float {
    const frame = this.frame_of(sheet, clip, 0);
    const pixels = this.pixels_of(frame.atlas!).get_region(Rect2i(frame.region))!;
    let top: int = 0;
    while (top < pixels.get_height() && !this.has_paint(pixels, Rect2i(0, top, pixels.get_width(), 1))) top += 1;
    return (this.pivot_of(sheet).y - frame.margin.position.y - top) / BrawlSheetSuite.SCALE;
  }

  /** One point for each frame of the clip, in rules pixels from the pivot. */
  anchors_of(sheet: SpriteFrames, anchor: string, clip: string): Vector2[] {
    const tracks = (sheet.get_meta('anchors') as Dictionary).get(anchor, {}) as Dictionary;
    const points: Vector2[] = [];
    points.assign(tracks.get(clip, []) as Vector2[]);
    this.equal(points.length, sheet.get_frame_count(clip), `the ${anchor} anchors of ${this.name_of(sheet)} ${clip}`);
    return points;
  }

  pivot_of(sheet: SpriteFrames): Vector2 {
    return sheet.get_meta('pivot') as Vector2;
  }

  height_of(sheet: SpriteFrames): float {
    return sheet.get_meta('height') as float;
  }

  frame_of(sheet: SpriteFrames, clip: string, index: int): AtlasTexture {
    return sheet.get_frame_texture(clip, index) as AtlasTexture;
  }

  name_of(sheet: SpriteFrames): string {
    return sheet.resource_path.get_file().get_basename();
  }

  private has_paint(pixels: Image, area: Rect2i): boolean {
    for (const y of range(area.position.y, area.end.y)) {
      for (const x of range(area.position.x, area.end.x)) {
        if (pixels.get_pixel(x, y).a > BrawlSheetSuite.SOLID_ALPHA) return true;
      }
    }
    return false;
  }
}
