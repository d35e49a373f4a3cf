// Writes a district's table as the text of a scene.
import * as Format from '../../ts-src/modes/beatem_up/content/districts/format.ts';
import type { DistrictTable, TableNotes } from './district_table.ts';

/** Each value is in the scene's own syntax. One that is `undefined` has its default, and is left out. */
type Properties = Record<string, string | undefined>;

const LOCK = 'metadata/_edit_lock_ = true';

const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;
const if_given = (text: string | undefined): string | undefined => (text ? quoted(text) : undefined);
const unless = (amount: number, usual: number): string | undefined => (amount === usual ? undefined : String(amount));
const node_name = (row: string): string => row.replace(/(?:^|[\W_]+)(\w?)/g, (_gap, letter) => letter.toUpperCase());

function position_of({ x, y }: { x: number; y: number }): string {
  const parts = [x * Format.ZOOM, Format.BAND_TOP + y * Format.DEPTH_ZOOM].map((part) => Number(part.toFixed(3)));
  return `Vector2(${parts.join(', ')})`;
}

class SceneText {
  readonly parts = new Set<Format.Part>();
  readonly nodes: string[] = [];
  private readonly paths = new Set<string>();

  /** Returns the node's path. A name that a sibling has gets a number, as in the editor. */
  add(part: Format.Part, parent: string, wanted: string, { position, editor_description, ...own }: Properties): string {
    const path_of = (name: string): string => (parent === '' ? '.' : parent === '.' ? name : `${parent}/${name}`);
    let name = wanted || 'Node';
    for (let count = 2; this.paths.has(path_of(name)); count++) name = `${wanted}${count}`;
    const properties = { editor_description, position, script: `ExtResource("${part}_script")`, ...own };
    const lines = Object.entries(properties).flatMap(([key, value]) => (value ? [`${key} = ${value}\n`] : []));
    this.nodes.push(`[node name="${name}" type="Node2D"${parent && ` parent="${parent}"`}]\n${lines.join('')}`);
    this.parts.add(part);
    this.paths.add(path_of(name));
    return path_of(name);
  }
}

/** `scenery` is the `res://` path of the district's scenery, if it has any. */
export function district_text(table: DistrictTable, notes: TableNotes, scenery: string | null): string {
  const scene = new SceneText();
  const wave_notes = [...notes.waves];
  scene.add('district', '', node_name(table.name), {
    editor_description: if_given(notes.district),
    music: quoted(table.music),
    boss: quoted(table.boss),
    par_seconds: unless(table.par_seconds, Format.USUAL_PAR_SECONDS),
    wind_speed: unless(table.wind_speed, 0),
  });
  // It is locked, so that a click on the street does not drag it.
  if (scenery) scene.nodes.push(`[node name="Scenery" parent="." instance_placeholder="${scenery}"]\n${LOCK}\n`);
  for (const [room_index, { title, waves, props, pickups, hazards }] of table.rooms.entries()) {
    const room = scene.add('room', '.', `Room${room_index + 1}`, { title: quoted(title) });
    for (const [index, { enemies, at_once, ally }] of waves.entries()) {
      const wave = scene.add('wave', room, `Wave${index + 1}`, {
        editor_description: if_given(wave_notes.shift()),
        at_once: unless(at_once, Format.USUAL_AT_ONCE),
        ally: if_given(ally),
      });
      for (const enemy of enemies) scene.add('spawn', wave, node_name(enemy), { enemy: quoted(enemy) });
    }
    for (const prop of props) {
      const properties = { position: position_of(prop), prop: quoted(prop.name), drop: if_given(prop.drop) };
      scene.add('prop', room, node_name(prop.name), properties);
    }
    for (const item of pickups) {
      scene.add('pickup', room, node_name(item.name), { position: position_of(item), item: quoted(item.name) });
    }
    for (const hazard of hazards) scene.add('hazard', room, node_name(hazard), { hazard: quoted(hazard) });
  }
  const scripts = [...scene.parts].map(
    (part) => `[ext_resource type="Script" path="${Format.script_of(part)}" id="${part}_script"]\n`,
  );
  return ['[gd_scene format=3]\n', scripts.join(''), ...scene.nodes].join('\n');
}
