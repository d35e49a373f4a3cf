// The district scenes are edited by hand while their pictures are baked, so the two can drift apart.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../tools/paths.ts';

const PROJECT = path.join(ROOT, 'hoppys-adventure-arcade');
const SHAKE_PX = 10;

describe.each(['cli_ide', 'security', 'git_hq', 'sunnyside', 'noon_express', 'parasol'])('%s', (district) => {
  const scene = readFileSync(path.join(PROJECT, 'scenes/beatem_up/districts', `${district}.tscn`), 'utf8');
  // The screen y below which a room has no gaps. Above the train's, its rushing track shows through.
  const solid_from = district === 'noon_express' ? 496 : 416;
  const sections = scene.split(/^(?=\[)/m);
  const section = (...marks) => sections.find((text) => marks.every((mark) => text.split('\n')[0].includes(mark)));
  const figures = (text, property) =>
    new RegExp(`^${property} = \\w+\\((.*)\\)`, 'm').exec(text)?.[1].split(',').map(Number);
  const file_of = (resource) => path.join(PROJECT, /path="res:\/\/(.*?)"/.exec(resource)[1]);
  const picture_of = (sprite) =>
    sharp(file_of(section('ext_resource', ` id="${/ExtResource\("(.*?)"\)/.exec(sprite)[1]}"`)));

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
    test.each(['Far', 'Middle', 'Track'])(
      '%s moves by exactly one tile in a loop, and its edges join',
      async (layer) => {
        const tile = picture_of(section('name="Picture"', `parent="${layer}"`))
          .flatten()
          .greyscale();
        const { data, info } = await tile.raw().toBuffer({ resolveWithObject: true });
        const rush = sections.find((text) => text.includes(`NodePath("${layer}/Picture:region_rect")`));
        expect([...rush.matchAll(/Rect2\((\d+)/g)].map(([, left]) => Number(left))).toEqual([0, info.width]);
        let step = 0;
        for (let row = 0; row < data.length; row += info.width)
          step += Math.abs(data[row] - data[row + info.width - 1]);
        expect(step / info.height).toBeLessThan(4);
      },
    );
  }

  test('its rooms meet edge to edge and overhang both ends', async () => {
    const [first, second, third] = await Promise.all([1, 2, 3].map((room) => span_of(section(`name="Room${room}"`))));
    expect(first.left).toBeLessThanOrEqual(-SHAKE_PX);
    expect(second.left).toBeCloseTo(first.right, 1);
    expect(third.left).toBeCloseTo(second.right, 1);
    expect(third.right).toBeGreaterThanOrEqual(5760 + SHAKE_PX);
  });

  test.each([1, 2, 3])('no sky shows under the buildings of room %i', async (room) => {
    const alpha = picture_of(section(`name="Room${room}"`)).extractChannel('alpha');
    const { data, info } = await alpha.raw().toBuffer({ resolveWithObject: true });
    // The picture starts at y -32 and is baked at 1.5x.
    const ground = data.subarray((solid_from + 32) * 1.5 * info.width);
    const hole = ground.findIndex((opacity) => opacity < 128);
    expect(hole < 0 ? 'none' : `x ${Math.round((hole % info.width) / 1.5) - 32}`).toBe('none');
  });
});
