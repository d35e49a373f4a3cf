import { describe, expect, test } from 'vitest';
import { DISTRICTS, find_hole } from './district_scene.ts';

describe.each(DISTRICTS)('%s', (district) => {
  test.each([1, 2, 3])('no sky shows under the buildings of room %i', async (room) => {
    expect(await find_hole(district, room)).toBe('none');
  });
});
