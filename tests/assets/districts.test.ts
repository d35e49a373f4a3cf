// The district scenes are edited by hand while their pictures are baked, so the two can drift apart.
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { DISTRICTS, file_of, find_hole, read_district } from './district_scene.ts';

const SHAKE_PX = 10;

const figures = (text, property) =>
  new RegExp(`^${property} = \\w+\\((.*)\\)`, 'm').exec(text)?.[1].split(',').map(Number);

describe.each(DISTRICTS)('%s', (district) => {
  const { scene, sections, section, picture_of, is_drawn } = read_district(district);

  async function span_of(sprite) {
    const width = figures(sprite, 'region_rect')?.[2] ?? (await picture_of(sprite).metadata()).width;
    const [left] = figures(sprite, 'position');
    return { left, right: left + width * figures(sprite, 'scale')[0] };
  }

  test('uses only pictures that exist and that a phone can load', async () => {
    const resources = sections.filter((text) => text.startsWith('[ext_resource'));
    const sizes = await Promise.all(resources.map((resource) => sharp(file_of(resource)).metadata()));
    expect(sizes.length).toBeGreaterThan(6);
    expect(Math.max(...sizes.flatMap(({ width, height }) => [width, height]))).toBeLessThanOrEqual(4096);
  });

  test('animates only nodes that it has', () => {
    const targets = [...scene.matchAll(/^tracks\/\d+\/path = NodePath\("(\w+)\/(\w+):/gm)];
    expect(targets.length).toBeGreaterThan(0);
    const lost = targets.filter(([, parent, name]) => !section(`name="${name}"`, `parent="${parent}"`));
    expect(lost.map(([track]) => track)).toEqual([]);
  });

  test.each(['Sky', 'Far', 'Middle'])('%s fills a shaking screen at both ends of the street', async (layer) => {
    const [rate] = figures(section(`name="${layer}"`, 'Parallax2D'), 'scroll_scale');
    const { left, right } = await span_of(section('name="Picture"', `parent="${layer}"`));
    expect(left).toBeLessThanOrEqual(-SHAKE_PX);
    expect(right).toBeGreaterThanOrEqual(4480 * rate + 1280 + SHAKE_PX);
  });

  if (district === 'noon_express') {
    const layers = ['Far', 'Middle', 'Track'].filter((layer) =>
      is_drawn(section('name="Picture"', `parent="${layer}"`)),
    );
    test.each(layers)('%s moves by exactly one tile in a loop, and its edges join', async (layer) => {
      const tile = picture_of(section('name="Picture"', `parent="${layer}"`))
        .flatten()
        .greyscale();
      const { data, info } = await tile.raw().toBuffer({ resolveWithObject: true });
      const rush = sections.find((text) => text.includes(`NodePath("${layer}/Picture:region_rect")`));
      expect([...rush.matchAll(/Rect2\((\d+)/g)].map(([, left]) => Number(left))).toEqual([0, info.width]);
      let step = 0;
      for (let row = 0; row < data.length; row += info.width) step += Math.abs(data[row] - data[row + info.width - 1]);
      expect(step / info.height).toBeLessThan(4);
    });
  }

  test('its rooms meet edge to edge and overhang both ends', async () => {
    const [first, second, third] = await Promise.all([1, 2, 3].map((room) => span_of(section(`name="Room${room}"`))));
    expect(first.left).toBeLessThanOrEqual(-SHAKE_PX);
    expect(second.left).toBeCloseTo(first.right, 1);
    expect(third.left).toBeCloseTo(second.right, 1);
    expect(third.right).toBeGreaterThanOrEqual(5760 + SHAKE_PX);
  });
});

// Decoding a room is slow, so districts.slow.test.ts has the others.
test.each([
  ['cli_ide', 1],
  ['noon_express', 2],
])('no sky shows under the buildings of %s, room %i', async (district, room) => {
  expect(await find_hole(district, room)).toBe('none');
});
