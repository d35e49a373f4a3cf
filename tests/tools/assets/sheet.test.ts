import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, rect, svg_document } from '../../../assets-src/kit/svg.ts';
import { pack_atlas } from '../../../tools/assets/atlas.ts';
import { write_contact_sheet } from '../../../tools/assets/contact_sheet.ts';
import { grid_sheet } from '../../../tools/assets/index.ts';
import { blank, crop, painted_bounds, paste, to_raster } from '../../../tools/assets/raster.ts';
import { read_frames, unpack_frame } from './sheet_parts.ts';
import { ball, ball_sheet, snapshot, workshop } from './workshop.ts';

const post = () => rect(-2, -30, 4, 30, '#ffffff');

test('a trimmed frame comes back in its whole cell, where it was drawn', async () => {
  const shop = workshop();
  await shop.bake(ball_sheet({ full_colour: true }));
  const [{ placement, cell }] = read_frames(shop.read('ball.tres'));
  const restored = unpack_frame(await to_raster(shop.read('ball.png')), placement, cell);
  expect(cell).toEqual([128, 96]);
  expect(placement.region.width).toBeLessThan(64);
  const drawn = await to_raster(svg_document(at(24, 40, ball()), 64, 48, 2));
  expect(restored.pixels.equals(drawn.pixels)).toBe(true);
});

test('the resource carries the pivot, the height, the anchors, and the speed and loop of each clip', async () => {
  const shop = workshop();
  const holding = (x: number) => () => ({ svg: post(), anchors: { paw: [x, -10.5] as [number, number] } });
  await shop.bake(
    ball_sheet({
      clips: { hurt: { frames: [() => ball()] }, idle: { fps: 6, loop: true, frames: [holding(3), holding(4)] } },
    }),
  );
  const resource = shop.read('ball.tres').toString();
  expect(resource).toContain('path="res://Assets/ball.png"');
  expect(resource).toContain('metadata/pivot = Vector2(48, 80)\nmetadata/height = 30.0\n');
  expect(resource).toContain('"paw": {\n"idle": [Vector2(3, -10.5), Vector2(4, -10.5)]\n}');
  expect(resource).toContain('"loop": true,\n"name": &"idle",\n"speed": 6.0');
  expect(resource).toContain('"loop": false,\n"name": &"hurt",\n"speed": 10.0');
});

test('an atlas is whole 4x4 blocks, and its clear pixels have the colour of the ink', async () => {
  const shop = workshop();
  await shop.bake(ball_sheet({ clips: { idle: { frames: [() => rect(0, -5, 4.5, 4.5, '#fff')] } } }));
  const { width, height, pixels } = await to_raster(shop.read('ball.png'));
  expect([width, height, pixels.toString('hex', 0, 4)]).toEqual([24, 24, '170c2b00']);
});

test('identical frames share a region', async () => {
  const shop = workshop();
  await shop.bake(ball_sheet({ clips: { idle: { frames: [() => ball(), post, () => ball()] } } }));
  const [first, second, third] = read_frames(shop.read('ball.tres'));
  expect(third).toEqual(first);
  expect(second).not.toEqual(first);
});

test('both facings add left twins, in a cell wide enough for them', async () => {
  const shop = workshop();
  const frames = [(faces_left: boolean) => ball({ radius: 5, x: faces_left ? -30 : 30 })];
  await shop.bake(ball_sheet({ both_facings: true, clips: { idle: { frames } } }));
  const resource = shop.read('ball.tres').toString();
  const [right, left] = read_frames(shop.read('ball.tres'));
  expect(resource).toContain('&"idle_left"');
  expect(resource).toContain('metadata/pivot = Vector2(80, 80)');
  expect(right.placement.offset[0] - left.placement.offset[0]).toBe(120);
});

test.each([
  ['left', rect(-26, -9, 9, 9, '#fff')],
  ['right', rect(33, -9, 9, 9, '#fff')],
  ['top', rect(0, -42, 9, 9, '#fff')],
  ['bottom', rect(0, 1, 9, 9, '#fff')],
])('a frame that leaves its cell at the %s is named', async (side, svg) => {
  const job = ball_sheet({ clips: { kick: { frames: [post, () => svg] } } });
  await expect(workshop().bake(job)).rejects.toThrow(`kick frame 1 leaves its cell by 2 px at the ${side}`);
});

test('a frame may fill its cell exactly', async () => {
  const { changed } = await workshop().bake(ball_sheet({}, () => rect(-24, -40, 64, 48, '#fff')));
  expect(changed).toEqual(['ball.png', 'ball.png.import', 'ball.tres']);
});

test.each([
  ['run frame 1: the drawing contains NaN', { run: { frames: [post, () => ball({ x: NaN })] } }],
  [
    'run frame 1 has no point for the anchor "paw"',
    { run: { frames: [() => ({ svg: post(), anchors: { paw: [0, 0] as [number, number] } }), post] } },
  ],
  ['run has no frames', { run: { frames: [] } }],
  ['run has an fps of 0', { run: { fps: 0, frames: [post] } }],
  ['"run fast" may hold only letters', { 'run fast': { frames: [post] } }],
  ['it has no clips', {}],
])('a bad sheet is refused: %s', async (message, clips) => {
  await expect(workshop().bake(ball_sheet({ clips }))).rejects.toThrow(message);
});

test('the letters NaN in an embedded picture are no slip', () => {
  expect(svg_document('<image href="data:image/png;base64,NaN="/>', 1, 1)).toContain('NaN');
});

test('any frames survive packing', () => {
  const side = fc.integer({ min: 0, max: 40 });
  fc.assert(
    fc.property(fc.array(fc.tuple(side, side, side, side), { minLength: 1, maxLength: 30 }), (patches) => {
      const frames = patches.map(([x, y, width, height], index) =>
        paste(blank(48, 48), { width, height, pixels: Buffer.alloc(width * height * 4, index + 1) }, x - 4, y - 4),
      );
      const { atlas, placements } = pack_atlas(frames);
      return frames.every((frame, index) =>
        unpack_frame(atlas, placements[index], [48, 48]).pixels.equals(frame.pixels),
      );
    }),
    { seed: 3, numRuns: 60 },
  );
});

test('a grid sheet keeps whole cells in reading order', async () => {
  const shop = workshop();
  const frames = [1, 2, 3].map((width) => () => rect(0, -5, width, 5, '#fff'));
  await shop.bake(grid_sheet({ path: 'grid.png', cell: [20, 10], pivot: [8, 9], columns: 2, frames }));
  const grid = await to_raster(shop.read('grid.png'));
  expect([grid.width, grid.height]).toEqual([40, 20]);
  expect(painted_bounds(crop(grid, { x: 0, y: 10, width: 40, height: 10 }))).toEqual({
    x: 8,
    y: 4,
    width: 3,
    height: 5,
  });
});

test('a contact sheet shows the chosen clips, warns of a cut-off frame and bakes nothing', async () => {
  const shop = workshop();
  const clips = { idle: { frames: [post] }, leap: { frames: [() => ball({ radius: 21 })] } };
  const jobs = [{ label: 'toys/ball', job: ball_sheet({ clips }) }];
  expect(await write_contact_sheet(jobs, shop.file('all.png'))).toEqual([
    expect.stringContaining('leap frame 0 leaves its cell'),
  ]);
  expect(await write_contact_sheet(jobs, shop.file('idle.png'), { clips: [' ID*'] })).toEqual([]);
  await expect(write_contact_sheet(jobs, shop.file('none.png'), { clips: ['swim'] })).rejects.toThrow(
    'No clip is named swim',
  );
  const [all, idle] = await Promise.all([to_raster(shop.read('all.png')), to_raster(shop.read('idle.png'))]);
  expect(all.width).toBeGreaterThan(idle.width);
  expect(Object.keys(snapshot(shop.assets_dir)).toSorted()).toEqual(['all.png', 'idle.png']);
});
