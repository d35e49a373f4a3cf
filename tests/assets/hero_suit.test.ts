import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CAPE_RED, HERO_SUIT } from '../../assets-src/heroes_vs_villains/hero/suit.ts';
import { RUN, WALK_DOWN, WALK_UP } from '../../assets-src/hoppy/poses/running.ts';
import { DEFEAT, STANCE } from '../../assets-src/hoppy/poses/standing.ts';
import { draw_hoppy } from '../../assets-src/hoppy/rig.ts';
import { Skeleton } from '../../assets-src/hoppy/skeleton.ts';
import type { Pose } from '../../assets-src/hoppy/pose.ts';
import { Figure } from '../../assets-src/kit/figure.ts';
import type { Shape } from '../../assets-src/kit/geometry.ts';
import { material_of } from '../../assets-src/kit/palette.ts';

const read_sheet = (path: string): string =>
  readFileSync(new URL(`../../hoppys-adventure-arcade/Assets/${path}.tres`, import.meta.url), 'utf8');

/** A baked sheet's clips, frame timings and metadata, without the places of its frames in the atlas. */
const playback_of = (path: string): string =>
  read_sheet(path)
    .split('[resource]')[1]
    .replaceAll(/SubResource\("[^"]*"\)/g, 'frame');

function cape_outline(pose: Pose): Shape {
  const parts: Shape[] = [];
  class Tracing extends Figure {
    override part(shape: Shape): void {
      parts.push(shape);
    }
  }
  HERO_SUIT.draw_trailing(new Tracing(), new Skeleton(pose), HERO_SUIT.palette);
  return parts[0];
}

test.each(['hoppy', 'hoppy_moves'])('the caped %s has the clips and anchors of the one in Code City', (name) => {
  const caped = playback_of(`heroes-vs-villains-player/${name}`);
  expect(caped).toContain('paw');
  expect(caped).toBe(playback_of(`code-city-brawl-player/${name}`));
});

test('one colour in the palette recolours all of the cape and mask, from every side', () => {
  const palette = { ...HERO_SUIT.palette, scarf: material_of('#20a040') };
  for (const pose of [STANCE, WALK_DOWN[0], WALK_UP[0]]) {
    expect(draw_hoppy(new Figure(), pose, { costume: HERO_SUIT }).svg()).toContain(CAPE_RED[0]);
    const recoloured = draw_hoppy(new Figure(), pose, { costume: HERO_SUIT, palette }).svg();
    expect(CAPE_RED.filter((red) => recoloured.includes(red))).toEqual([]);
  }
});

test('the cape ripples through the run, even on a body that is held still', () => {
  const outlines = RUN.map(({ scarf }) => cape_outline({ ...RUN[0], scarf }).join(' '));
  expect(new Set(outlines).size).toBe(6);
});

test('the cape lies on the ground when he does', () => {
  expect(Math.max(...cape_outline(DEFEAT).map(([, y]) => y))).toBeLessThanOrEqual(0);
});
