import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import type { KindOptions } from '../../../tools/added/kind.ts';
import { find_cell } from '../../../tools/added/sheets/grid.ts';
import { blank, crop, painted_bounds, paste, to_raster, to_sharp } from '../../../tools/assets/raster.ts';
import { ACTOR_CLIPS, match_names } from '../../../ts-src/modes/beatem_up/view/actors/clip_names.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';
import { block, figure, grid, png_of, write_aseprite, write_frames, write_png } from './artist.ts';
import { trial_bake } from './trial_bake.ts';

const new_file = (name: string): string => path.join(scratch_folder(), name);

async function bake_sheet(file: string, options: KindOptions = {}, kind = 'enemy', name = 'trial_imp') {
  const { contents, notes, outputs } = await trial_bake(kind, name, file, options);
  const [atlas, text] = [await to_raster(contents[0]), String(contents[1])];
  const figures = (pattern: string): number[] => new RegExp(pattern).exec(text)!.slice(1).join().split(',').map(Number);
  function picture(id: string) {
    const [x, y, width, height, left, top, spare_x, spare_y] = figures(
      `id="${id}".\\n.*\\n.*\\((.*)\\)\\n.*\\((.*)\\)`,
    );
    return paste(blank(width + spare_x, height + spare_y), crop(atlas, { x, y, width, height }), left, top);
  }
  function clip(clip_name: string) {
    const [, list, speed] = new RegExp(`"frames": (.*)\\n.*\\n"name": &"${clip_name}",\\n"speed": (.*)`).exec(text)!;
    const frames = [...list.matchAll(/"duration": ([\d.]+), "texture": SubResource\("(\w+)"/g)];
    const pictures = frames.map(([, , id]) => picture(id));
    const ms = frames.map(([, duration]) => Math.round((1000 * Number(duration)) / Number(speed)));
    return { pictures, ms, numbers: pictures.map(({ pixels }) => pixels[4 * (20 * 32 + 15) + 1] / 10) };
  }
  const [[height], [scale]] = [figures('height = (.*)'), figures('scale = (.*)')];
  return { clip, text, notes, outputs, height, scale, pivot: figures('pivot = Vector2\\((.*)\\)') };
}

describe('an Aseprite sheet', () => {
  test.each([
    ['hash', false, 'json'],
    ['array', true, 'json'],
    ['hash', true, 'png'],
  ] as const)(
    'in the %s layout (trimmed: %s), given by its %s, keeps its tags and timing',
    async (layout, is_trimmed, given) => {
      const json = await write_aseprite(scratch_folder(), { layout, is_trimmed });
      const { clip, pivot } = await bake_sheet(json.replace(/json$/, given));
      expect(['idle', 'move', 'attack', 'defeat'].map((name) => clip(name).numbers)).toEqual([
        [1, 2, 3],
        [2, 3, 4, 5, 4, 3],
        [6, 5, 4, 5],
        [8, 7],
      ]);
      expect(clip('idle').ms).toEqual([100, 300, 50]);
      expect(clip('idle').pictures[0]).toEqual(figure(1));
      expect(pivot).toEqual([15, 30]);
    },
  );

  test('keeps its frames in order when another tool has reordered its keys', async () => {
    const spoil = (json) => (json.frames = Object.fromEntries(Object.entries(json.frames).toReversed()));
    const { clip } = await bake_sheet(await write_aseprite(scratch_folder(), { spoil }));
    expect(clip('idle').numbers).toEqual([1, 2, 3]);
  });

  test('falls back to the nearest clips, and says so', async () => {
    const { clip, notes } = await bake_sheet(await write_aseprite(scratch_folder()));
    expect(['windup', 'downed', 'rising', 'grabbed'].map((name) => clip(name).numbers)).toEqual([
      [6],
      [7],
      [7, 8],
      [1, 2, 3],
    ]);
    expect(notes).toMatch(/fall back to the nearest: windup \(ATTACK\), hurt \(Die\)/);
  });

  test("takes its pivot from a slice's", async () => {
    const keys = [{ frame: 0, bounds: { x: 8, y: 4, w: 16, h: 28 }, pivot: { x: 4, y: 24 } }];
    const json = await write_aseprite(scratch_folder(), { spoil: ({ meta }) => (meta.slices = [{ keys }]) });
    expect((await bake_sheet(json)).pivot).toEqual([12, 28]);
  });

  test.each([
    [(json) => (json.frames[1].rotated = true), 'frame 2 is rotated'],
    [(json) => (json.frames[7].frame.x = 250), 'frame 8 lies outside the picture'],
    [(json) => (json.frames[0].sourceSize = { w: 90_000, h: 90_000 }), 'over the limit of 64 megapixels'],
    [(json) => (json.frames[0].duration = 0), 'frames.0.duration'],
    [(json) => (json.meta.frameTags[3].to = 8), 'the tag "Die" has frames 7 to 9, but the sheet has 8'],
    [(json) => (json.meta.size.w = 128), 'the JSON is for a picture of 128x32'],
    [(json) => delete json.frames, 'it is not the JSON of an Aseprite sheet'],
  ])('is refused with the cause: %#', async (spoil, cause) => {
    await expect(bake_sheet(await write_aseprite(scratch_folder(), { layout: 'array', spoil }))).rejects.toThrow(cause);
  });

  test('is refused without its picture', async () => {
    const json = await write_aseprite(scratch_folder());
    fs.rmSync(json.replace(/json$/, 'png'));
    await expect(bake_sheet(json)).rejects.toThrow('its picture, imp.png, is not beside it');
  });
});

describe('a grid', () => {
  const shadowed = paste(paste(blank(32, 64), block(12, 20, [9, 9, 9]), 10, 8), block(12, 3, [0, 0, 0]), 10, 58);
  test.each([
    ['full rows', grid([4, 4]), [32, 32]],
    ['rows of different lengths', grid([2, 6, 1]), [32, 32]],
    ['empty cells at the right', paste(blank(256, 32), grid([6]), 0, 0), [32, 32]],
    ['spacing', grid([5, 5, 5], 2), [34, 34]],
    ['one column', grid([1, 1, 1]), [32, 32]],
    ['one figure', figure(1), [32, 32]],
    ['one figure over its shadow', shadowed, [32, 64]],
    ['a strip with no gaps', block(96, 24, [9, 9, 9]), [24, 24]],
  ])('with %s has its cell worked out', (_name, sheet, cell) => {
    expect(find_cell(sheet)).toEqual(cell);
  });

  test.each([
    [{}, [1, 2], [3, 4, 5]],
    [{ clips: 'Run, idle' }, [3, 4, 5], [1, 2]],
    [{ clips: 'idle=2,walk=4-5', cell: '32x32' }, [2], [3, 4]],
  ])('with the options %j has these clips', async (options, idle, move) => {
    const { clip } = await bake_sheet(await write_png(new_file('imp.png'), grid([2, 3])), { ...options, fps: '8' });
    expect([clip('idle').numbers, clip('move').numbers, clip('move').ms[0]]).toEqual([idle, move, 125]);
  });

  test.each([
    [{ cell: '40x32' }, 'the picture is 96x64, which is no grid of 40x32 cells'],
    [{ cell: '200x32' }, 'which is no grid'],
    [{ cell: '1x1' }, 'over the limit of 512'],
    [{ cell: 'big' }, '--cell must be in pixels'],
    [{ clips: 'idle=1-7' }, 'the frames are 1 to 6'],
    [{ clips: 'idle,walk,attack' }, 'no row of a grid for the clip "attack"'],
    [{ clips: 'idle:2,walk:3' }, '--clips has "idle:2"'],
    [{ pivot: '16,2' }, 'is not under the figure'],
    [{ height: '0' }, '--height must be a number from 8 to 400'],
  ])('with the options %j is refused', async (options, cause) => {
    await expect(bake_sheet(await write_png(new_file('imp.png'), grid([2, 3])), options)).rejects.toThrow(cause);
  });
});

describe('a folder', () => {
  test.each([
    [['Imp_Walk_1.png', 'Imp_Walk_2.png', 'Imp_Walk_10.PNG', 'Imp_Idle_1.png']],
    [['Run (1).png', 'Run (2).png', 'Run (10).png', 'idle.png']],
    [['walk/1.png', 'walk/2.png', 'walk/10.png', 'idle/frame_01.png']],
    [['png/walk1@2x.png', 'png/walk2@2x.png', 'png/walk10@2x.png', 'png/idle1@2x.png']],
  ])('with %j has its clips in natural order, without the litter', async (names) => {
    const folder = await write_frames(scratch_folder(), names);
    for (const litter of ['.DS_Store', '._walk_1.png', '__MACOSX/walk_1.png', 'Thumbs.db'])
      write_file(path.join(folder, litter), 'x');
    const { clip } = await bake_sheet(folder);
    expect([clip('move').numbers, clip('idle').numbers]).toEqual([[1, 2, 3], [4]]);
  });

  test('with a strip for each clip has them cut into frames', async () => {
    const folder = await write_frames(scratch_folder(), ['Hurt.png']);
    await write_png(path.join(folder, 'Idle.png'), grid([2]));
    await write_png(path.join(folder, 'Run.png'), grid([4]));
    const { clip } = await bake_sheet(folder);
    expect(['hurt', 'idle', 'move'].map((name) => clip(name).numbers)).toEqual([[1], [1, 2], [1, 2, 3, 4]]);
  });

  test('of bare numbers is one clip', async () => {
    const { clip } = await bake_sheet(await write_frames(scratch_folder(), ['0.png', '1.png']));
    expect([clip('idle').numbers, clip('move').numbers]).toEqual([
      [1, 2],
      [1, 2],
    ]);
  });

  test('stands frames of different sizes on one spot', async () => {
    const folder = scratch_folder();
    await write_png(path.join(folder, 'idle_1.png'), block(11, 21, [9, 9, 9]));
    await write_png(path.join(folder, 'idle_2.png'), block(21, 31, [9, 9, 9]));
    const { clip, pivot } = await bake_sheet(folder);
    expect([pivot, painted_bounds(clip('idle').pictures[0])]).toEqual([
      [10.5, 31],
      { x: 5, y: 10, width: 11, height: 21 },
    ]);
  });

  test('is refused when empty, and names a damaged frame', async () => {
    const folder = scratch_folder();
    await expect(bake_sheet(folder)).rejects.toThrow('there is no PNG file');
    await write_frames(folder, ['1.png']);
    write_file(path.join(folder, '2.png'), (await png_of(figure(1))).subarray(0, 90));
    await expect(bake_sheet(folder)).rejects.toThrow('2.png: the picture is damaged');
  });
});

test.each([
  ['TakeHit', 'hurt'],
  ['goblin-DEATH', 'defeat'],
  ['Attack 2', 'attack'],
  ['wind up', 'windup'],
  ['dash_windup', 'dash_windup'],
  ['get_up', 'rising'],
  ['white', undefined],
])('the name %s is the clip %s', (name, clip) => {
  expect([...match_names([name], ACTOR_CLIPS).keys()][0]).toBe(clip);
});

test('of the four directions, the one that faces right is used', () => {
  expect(match_names(['walk_down', 'walk_left', 'walk_right', 'walk_up'], ACTOR_CLIPS).get('move')).toBe('walk_right');
});

describe('size and style', () => {
  test.each([1, 6])(
    'pixel art exported at %ix is stored 1:1, losslessly, and covers whole screen pixels',
    async (times) => {
      const bytes = await to_sharp(figure(1))
        .resize(32 * times, 32 * times, { kernel: 'nearest' })
        .png()
        .toBuffer();
      const { clip, text, outputs, scale, height } = await bake_sheet(write_file(new_file('imp.png'), bytes));
      expect(clip('idle').pictures).toEqual([figure(1)]);
      expect(outputs[0].import_settings!.parameters).toMatchObject({ 'compress/mode': 0, 'mipmaps/generate': false });
      expect(text).toContain('texture_filter = 1');
      expect(1.6 / scale).toBeCloseTo(7, 2);
      expect(height).toBeCloseTo((23 * 7) / 1.6, 2);
    },
  );

  test('large smooth art is shrunk to two pixels for each of the rules', async () => {
    const svg = '<svg width="500" height="700"><ellipse cx="200" cy="340" rx="150" ry="312" fill="teal"/></svg>';
    const file = write_file(new_file('egg.png'), await sharp(Buffer.from(svg)).png().toBuffer());
    const { clip, text, scale, height, pivot } = await bake_sheet(file);
    expect([height, Math.round(scale * 10), pivot.map(Math.round)]).toEqual([104, 20, [67, 217]]);
    expect(painted_bounds(clip('idle').pictures[0], 128)!.height).toBeCloseTo(208, -0.5);
    expect(text).not.toContain('texture_filter');
  });

  test('a given pivot and height are kept, and art that faces left is mirrored with its pivot', async () => {
    const options = { pivot: '12,27', height: '60', faces: 'left' };
    const { clip, pivot, height, scale } = await bake_sheet(await write_png(new_file('imp.png'), figure(1)), options);
    expect([pivot, height, scale, painted_bounds(clip('idle').pictures[0])!.x]).toEqual([[20, 27], 60, 0.3333, 5]);
  });

  test.each([
    ['grand_merge_conflict', 200, ['grand_merge_conflict_1', 'grand_merge_conflict_2', 'grand_merge_conflict_3']],
    ['linter_enforcer', 104, ['linter_enforcer', 'linter_enforcer_bare']],
  ])('an actor in place of %s is about %i tall, and stands for all its sheets', async (name, usual, sheets) => {
    const { outputs, height } = await bake_sheet(await write_png(new_file('imp.png'), figure(1)), {}, 'enemy', name);
    expect(outputs.map((output) => output.path)).toEqual(
      sheets.flatMap((sheet) => ['png', 'tres'].map((type) => `code-city-brawl/actors/${sheet}.${type}`)),
    );
    expect(height).toBeCloseTo(usual, -1);
  });
});

describe('a prop', () => {
  const states = ['trial_box_intact', 'trial_box_damaged', 'trial_box_broken'];

  test('of one picture gets a darker copy, and a low wreck', async () => {
    const { clip } = await bake_sheet(await write_png(new_file('box.png'), figure(10)), {}, 'prop', 'trial_box');
    const [intact, damaged, broken] = states.map((state) => clip(state));
    expect([intact.numbers, damaged.numbers, painted_bounds(broken.pictures[0])!.height]).toEqual([[10], [7], 8]);
  });

  test('of three cells has them as its states', async () => {
    const { clip } = await bake_sheet(await write_png(new_file('box.png'), grid([3])), {}, 'prop', 'trial_box');
    expect(states.flatMap((state) => clip(state).numbers)).toEqual([1, 2, 3]);
  });
});

test('a transparent picture is refused, and so is the name of another sheet', async () => {
  await expect(bake_sheet(await write_png(new_file('a.png'), blank(32, 32)))).rejects.toThrow(
    'every frame is transparent',
  );
  await expect(bake_sheet(new_file('a.png'), {}, 'enemy', 'cards')).rejects.toThrow('the name of another sheet');
});
