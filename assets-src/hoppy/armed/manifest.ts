// Describes the armed sheets for anything that slices them by their grid.
import type { Point } from '../../kit/geometry.ts';
import { landmarks_of } from '../rig.ts';
import type { Weapon } from '../weapon.ts';
import { ARMED_CELL, ARMED_COLUMNS, ARMED_PIVOT, armed_layout } from './layout.ts';

export interface ArmedEntry {
  style: string;
  /** File names, in the manifest's own folder. */
  files: { grid: string; atlas: string; sprite_frames: string; carry: string };
  clips: Record<string, { cells: number[]; fps: number; loop: boolean }>;
  spare_cells: number[];
  /** For each of head, neck, torso, hip, paw and tip: a point per cell, in 1x pixels from the pivot. */
  landmarks: Record<string, Point[]>;
}

export interface ArmedManifest {
  cell: Point;
  pivot: Point;
  columns: number;
  weapons: Record<string, ArmedEntry>;
}

export const armed_files = (name: string): ArmedEntry['files'] => ({
  grid: `${name}.png`,
  atlas: `${name}@2x.png`,
  sprite_frames: `${name}.tres`,
  carry: `${name}_carry.png`,
});

export function armed_manifest(weapons: Record<string, Weapon>): ArmedManifest {
  const entries = Object.entries(weapons).map(([name, weapon]) => [name, describe(name, weapon)]);
  return { cell: ARMED_CELL, pivot: ARMED_PIVOT, columns: ARMED_COLUMNS, weapons: Object.fromEntries(entries) };
}

function describe(name: string, weapon: Weapon): ArmedEntry {
  const { clips, cells } = armed_layout(weapon);
  const entry: ArmedEntry = {
    style: weapon.style,
    files: armed_files(name),
    clips: {},
    spare_cells: [],
    landmarks: {},
  };
  for (const [clip, { poses, fps, loop }] of Object.entries(clips)) {
    entry.clips[clip] = { cells: poses.map((pose) => cells.indexOf(pose)), fps, loop };
  }
  cells.forEach((pose, cell) => {
    if (!Object.values(clips).some((clip) => clip.poses.includes(pose))) entry.spare_cells.push(cell);
    for (const [landmark, point] of Object.entries(landmarks_of(pose, weapon))) {
      (entry.landmarks[landmark] ??= []).push(point.map((value) => Math.round(value * 10) / 10) as Point);
    }
  });
  return entry;
}
