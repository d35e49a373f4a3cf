import { unpack_frame } from '../../tools/assets/atlas.ts';
import type { Baked, Job } from '../../tools/assets/index.ts';
import { is_as_faithful, reads_the_same } from '../../tools/assets/likeness.ts';
import { type Raster, to_raster, to_sharp } from '../../tools/assets/raster.ts';
import { read_measured_parts } from '../../tools/assets/sprite_frames.ts';

const ENCODING = { palette: true, dither: 0.6, effort: 7, compressionLevel: 9 };
const ANCHOR_TOLERANCE = 0.011;
const HEIGHT_TOLERANCE = 0.5;
/** A file this much larger is a full-colour one, however alike it looks. */
const SIZE_TOLERANCE = 1.5;

/** Stores a sheet's atlas in 256 colours. Cel shading loses next to nothing, and the file is under a third the size. */
export function paletted(sheet: Job): Job {
  return {
    ...sheet,
    async prepare() {
      const recipe = await sheet.prepare();
      return { inputs: [...recipe.inputs, JSON.stringify(ENCODING)], bake: async () => reduce(await recipe.bake()) };
    },
  };
}

async function reduce({ contents: [picture, resource] }: Baked): Promise<Baked> {
  const master = await to_raster(picture);
  const encoded = await to_sharp(master).png(ENCODING).toBuffer();
  return {
    contents: [encoded, resource],
    // Another platform may pick another palette, so each frame is judged by how close it stays to the master.
    async matches([old_picture, old_resource]) {
      if (old_picture.length > encoded.length * SIZE_TOLERANCE) return false;
      const [old, fresh] = [old_resource, Buffer.from(resource)].map((text) => read_measured_parts(text.toString()));
      if (!reads_the_same(old.rest, fresh.rest, ANCHOR_TOLERANCE)) return false;
      if (Math.abs(old.height - fresh.height) > HEIGHT_TOLERANCE || old.frames.length !== fresh.frames.length)
        return false;
      const [old_atlas, fresh_atlas] = await Promise.all([to_raster(old_picture), to_raster(encoded)]);
      return old.frames.every(({ placement, cell }, index) => {
        const fresh_frame = (atlas: Raster): Raster =>
          unpack_frame(atlas, fresh.frames[index].placement, fresh.frames[index].cell);
        return is_as_faithful(unpack_frame(old_atlas, placement, cell), fresh_frame(fresh_atlas), fresh_frame(master));
      });
    },
  };
}
