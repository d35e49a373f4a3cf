import { Sheets } from '../../../../stagecraft/sheets';
import * as BrawlClipNames from './clip_names';

/** Makes a whole actor's sheet from any `SpriteFrames`. It works on a copy, so that the editor never saves the result. */
export class BrawlHandMadeSheet {
  /** A sheet with fewer pixels than this for each rules pixel is drawn enlarged, and is taken for pixel art. */
  private static readonly PIXEL_ART_SCALE: float = 1.0;

  private original: SpriteFrames;
  private frame_counts: Map<string, int> = new Map<string, int>();
  /** Every frame stands on the middle of this cell's bottom edge. */
  private cell: Vector2 = Vector2.ZERO;
  private is_pixel_art: boolean = false;

  constructor(original: SpriteFrames) {
    this.original = original;
    for (const clip of original.get_animation_names()) {
      for (const frame of range(original.get_frame_count(clip))) {
        const texture = original.get_frame_texture(clip, frame);
        if (texture === null) continue;
        this.cell = this.cell.max(texture.get_size());
        this.frame_counts.set(clip, original.get_frame_count(clip));
      }
    }
  }

  /** A sheet with every clip and all metadata. It stands `usual_height_px` tall, unless the original has a `height`. */
  completed(usual_height_px: float): SpriteFrames {
    const sheet = new SpriteFrames();
    const sources = BrawlClipNames.find_sources(this.frame_counts);
    const standing = this.in_cell(this.original.get_frame_texture(sources[0].source, 0));
    const pixels = this.pixels_of(standing);
    const body = this.painted_area(pixels, Rect2(Vector2.ZERO, this.cell));
    // A weapon or a tail may reach far to one side, so the lowest quarter gives the middle.
    const feet = this.painted_area(pixels, body.grow_side(Side.SIDE_TOP, -Math.floor(0.75 * body.size.y)));
    const pivot = this.original.get_meta('pivot', Vector2(feet.get_center().x, body.end.y)) as Vector2;
    const height_px = this.original.get_meta('height', usual_height_px) as float;
    const scale = this.original.get_meta('scale', Math.max(1.0, pivot.y - body.position.y) / height_px) as float;
    sheet.set_meta('pivot', pivot);
    sheet.set_meta('height', height_px);
    sheet.set_meta('scale', scale);
    sheet.set_meta('anchors', this.original.get_meta('anchors', {}));
    this.is_pixel_art = scale < BrawlHandMadeSheet.PIXEL_ART_SCALE;
    for (const { clip, source, frames, is_loop } of sources) {
      this.copy_clip(sheet, clip, source, frames, is_loop);
      const twin = source + Sheets.LEFT_SUFFIX;
      if (this.frame_counts.get(twin) === this.frame_counts.get(source))
        this.copy_clip(sheet, clip + Sheets.LEFT_SUFFIX, twin, frames, is_loop);
    }
    sheet.remove_animation('default');
    return sheet;
  }

  private copy_clip(sheet: SpriteFrames, clip: string, source: string, frames: int[], is_loop: boolean): void {
    sheet.add_animation(clip);
    sheet.set_animation_loop(clip, is_loop);
    sheet.set_animation_speed(clip, this.original.get_animation_speed(source));
    for (const frame of frames) {
      const texture = this.in_cell(this.original.get_frame_texture(source, frame));
      // An export may store an imported picture as an `ImageTexture`.
      const is_picture = texture.atlas instanceof CompressedTexture2D || texture.atlas instanceof ImageTexture;
      if (this.is_pixel_art && is_picture) {
        const crisp = new CanvasTexture();
        crisp.diffuse_texture = texture.atlas;
        crisp.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST;
        texture.atlas = crisp;
      }
      sheet.add_frame(clip, texture, this.original.get_frame_duration(source, frame));
    }
  }

  /** An empty frame, which the editor can insert, gives a texture that draws nothing. */
  private in_cell(texture: Texture2D | null): AtlasTexture {
    if (texture === null) return new AtlasTexture();
    const framed: AtlasTexture =
      texture instanceof AtlasTexture ? (texture.duplicate() as AtlasTexture) : new AtlasTexture();
    if (!(texture instanceof AtlasTexture)) framed.atlas = texture;
    if (!framed.region.has_area()) framed.region = Rect2(Vector2.ZERO, texture.get_size());
    const spare = gd.ops.sub(this.cell, texture.get_size());
    const offset = gd.ops.add(framed.margin.position, Vector2(Math.floor(0.5 * spare.x), spare.y));
    framed.margin = Rect2(offset, gd.ops.sub(this.cell, framed.region.size));
    return framed;
  }

  /** The frame as it lies in the cell. */
  private pixels_of(frame: AtlasTexture): Image {
    const pixels = Image.create_empty(Math.ceil(this.cell.x), Math.ceil(this.cell.y), false, Image.FORMAT_RGBA8)!;
    const image: Image | null = frame.atlas === null ? null : frame.atlas.get_image();
    if (image === null) return pixels;
    const atlas = image.duplicate() as Image;
    atlas.decompress();
    atlas.convert(Image.FORMAT_RGBA8);
    pixels.blit_rect(atlas, Rect2i(frame.region), Vector2i(frame.margin.position));
    return pixels;
  }

  /** The part of `area` that has paint, or all of it if none has. */
  private painted_area(pixels: Image, area: Rect2): Rect2 {
    const used = Rect2(pixels.get_region(Rect2i(area))!.get_used_rect());
    return used.has_area() ? Rect2(gd.ops.add(area.position, used.position), used.size) : area;
  }
}
