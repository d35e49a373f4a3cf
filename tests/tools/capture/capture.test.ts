import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { beforeEach, describe, expect, test } from 'vitest';
import { develop } from '../../../tools/capture/develop.ts';
import { read_orders, SETS } from '../../../tools/capture/sets.ts';
import { store_picture } from '../../../tools/capture/store.ts';
import { list_suites } from '../../../tools/godot/suites.ts';
import { scratch_folder } from '../../support/scratch.ts';

describe('names on the command line', () => {
  test('with none, every capture suite runs', () => {
    const suites = read_orders([]).flatMap(({ set }) => set.suite ?? []);
    expect(suites.toSorted()).toEqual(list_suites().filter((name) => name.startsWith('capture_')));
  });

  test('a part may be written as a start is, in any case, and is taken once', () => {
    expect(read_orders([' Rooms\\1-2 ', 'rooms\\1-2'])).toMatchObject([{ set: { name: 'rooms' }, part: '1_2' }]);
  });

  test('an unknown set is refused with the list of sets', () => {
    expect(() => read_orders(['room'])).toThrow(`There is no set "room". The sets: ${SETS[0].name}, rooms,`);
  });
});

test('a picture that a maker has retouched is saved aside, and one from an earlier capture is not', () => {
  const folder = scratch_folder();
  const file = path.join(folder, 'hub.webp');
  const notices: string[] = [];
  const capture = (contents: string): void =>
    store_picture({ path: 'hub.webp', contents: Buffer.from(contents) }, folder, (notice) => notices.push(notice));
  capture('first');
  capture('second');
  expect(notices).toEqual([]);
  fs.writeFileSync(file, 'mine');
  capture('third');
  const [, copy] = /saved as (.*)\.$/.exec(notices.join())!;
  expect([copy, file].map((name) => fs.readFileSync(name, 'utf8'))).toEqual(['mine', 'third']);
});

describe('developing', () => {
  let raw_dir = '';
  beforeEach(() => void (raw_dir = scratch_folder()));

  async function save(name, background, width = 1280, height = 720) {
    const file = path.join(raw_dir, `${name}.png`);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    await sharp({ create: { width, height, channels: 4, background } }).toFile(file);
  }

  async function strongest_channel(picture, left, top) {
    const [...pixel] = await picture.extract({ left, top, width: 1, height: 1 }).removeAlpha().raw().toBuffer();
    return ['red', 'green', 'blue'][pixel.indexOf(Math.max(...pixel))];
  }

  test('a still keeps its folder and its size', async () => {
    await save('code-city/room', 'red');
    const [still] = await develop(raw_dir);
    expect(still.path).toBe('code-city/room.webp');
    expect(await sharp(still.contents).metadata()).toMatchObject({ format: 'webp', width: 1280, height: 720 });
  });

  test('a still from a window of another size is refused', async () => {
    await save('hub', 'red', 1280, 752);
    await expect(develop(raw_dir)).rejects.toThrow('hub.png is 1280x752');
  });

  test("a strip's panels are laid out in reading order", async () => {
    for (const [index, colour] of ['red', 'green', 'blue'].entries())
      await save(`strips/combo/${index + 1} ${colour}`, colour, 720, 450);
    const [strip] = await develop(raw_dir);
    expect(strip.path).toBe('strips/combo.webp');
    expect(await strongest_channel(sharp(strip.contents), 240, 150)).toBe('red');
    expect(await strongest_channel(sharp(strip.contents), 720, 150)).toBe('green');
    expect(await strongest_channel(sharp(strip.contents), 240, 450)).toBe('blue');
  });

  test("a film loops at the game's speed, with tick 12 after tick 9", async () => {
    for (const [tick, colour] of Object.entries({ 6: 'red', 9: 'green', 12: 'blue' }))
      await save(`films/play/${tick}`, colour);
    const [film] = await develop(raw_dir);
    expect(film.path).toBe('play.webp');
    expect(await sharp(film.contents).metadata()).toMatchObject({ width: 640, loop: 0, delay: [50, 50, 50] });
    expect(await strongest_channel(sharp(film.contents, { page: 2 }), 320, 180)).toBe('blue');
  });
});
