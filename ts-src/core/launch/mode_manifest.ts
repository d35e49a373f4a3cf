import { JsonValue } from '../json_value';
import { range } from '../math';
import { RunSetup } from '../run_setup';
import { SceneNode } from '../scenes/scene_node';
import { SceneSource } from '../scenes/scene_source';
import { Words } from '../words';
import { LevelList } from './level_list';
import { GameVariant } from './variant';

/** All that the shell knows of a route. Scenes and scripts are named by path, so the hub compiles none of them. */
export class ModeManifest {
  static readonly STATUSES: string[] = ['concept', 'generated', 'playable'];
  static readonly MAX_PLAYERS: int = 4;

  id: string = '';
  title: string = '';
  status: string = 'concept';
  /** What is wrong with the file, naming the field; empty when it is valid. */
  problem: string = '';

  /** A manifest that names no orientation is portrait. */
  is_portrait: boolean = true;
  scene_path: string = '';
  /** A `Simulation` made by `new(setup)`. */
  rules_path: string = '';
  /** The scene that `--host` and `--join` open; empty in a game without LAN play. */
  lobby_path: string = '';
  variants: string[] = [];
  player_counts: int[] = [];
  /** Whether its rules take `Buttons.JOIN` and `LEAVE`. */
  allows_drop_in: boolean = false;
  /** Whether the assist of extra hearts means anything in it. */
  has_hearts: boolean = true;
  /** The starts that are known without reading a scene. `all_starts` has the others too. */
  starts: string[] = [];
  /** The titles in `build.districts`, or those of its levels. `starts` holds the number of each, from 1. */
  stages: string[] = [];
  /** For each title in `build.districts`, the scene that it names, or ''. */
  stage_scenes: string[] = [];
  /** A child of a stage's root with this script is a start too: `2-1` is the first in the second stage. */
  start_script: string = '';
  /** Whoever loads the manifest provides it. */
  scenes: SceneSource | null = null;
  /** A folder whose scenes are its stages. Whoever loads the manifest lists it, for `list_levels`. */
  level_folder: string = '';
  levels: LevelList = new LevelList();

  /** Routes that name the same cabinet share it. */
  cabinet: string = '';
  cabinet_order: int = 100;
  tagline: string = '';
  /** What the game calls a stage, as in `Level {0}`. */
  stage_caption: string = '';
  /** The cabinet's scene; a plain cabinet stands in when there is none. */
  cabinet_path: string = '';
  /** The menu that the cabinet opens; the game starts at once when there is none. */
  menu_path: string = '';
  /** What that menu shows and plays while this game is chosen. */
  poster_path: string = '';
  logo_path: string = '';
  music_path: string = '';
  private variant_descriptions: JsonValue = new JsonValue('missing');

  constructor(json: JsonValue) {
    this.id = Words.plain(json.field('id').text_or(''));
    const other_title = json.field('name').text_or('');
    this.title = json.field('title').text_or(other_title);
    this.status = Words.plain(json.field('status').text_or(''));
    this.read_build(json.field('build'));
    this.read_hub(json.field('hub'));
    if (this.problem === '') this.problem = this.missing_field();
  }

  is_playable(): boolean {
    return this.status !== 'concept';
  }

  variant(id: string): GameVariant {
    return new GameVariant(id, this.variant_descriptions.field(id));
  }

  /** Replaces whatever was chosen for another game, and cannot be played in this one. */
  fit(setup: RunSetup): void {
    if (!this.variants.includes(setup.variant)) setup.variant = this.variants[0];
    if (!this.player_counts.includes(setup.players)) setup.players = this.player_counts[0];
    if (!this.has_start(setup.start)) setup.start = '';
  }

  /** Null when the stage names no scene, or its scene is not there. */
  read_stage(index: int): SceneNode | null {
    return this.scenes === null || this.stage_scenes[index] === '' ? null : this.scenes.read(this.stage_scenes[index]);
  }

  has_start(start: string): boolean {
    if (this.starts.includes(start)) return true;
    for (const index of range(this.stage_scenes.length)) {
      if (!start.startsWith(`${index + 1}-`) || this.stage_scenes[index] === '') continue;
      // With no scene, the start is not what is wrong. The game names the scene as it opens.
      const root = this.read_stage(index);
      return root === null || this.starts_within(root, index).includes(start);
    }
    return false;
  }

  /** It reads every stage's scene. */
  all_starts(): string[] {
    const starts = this.starts.slice();
    for (const index of range(this.stage_scenes.length)) {
      const root = this.read_stage(index);
      if (root !== null) for (const start of this.starts_within(root, index)) starts.push(start);
    }
    return starts;
  }

  /** `file_names` is the sorted listing of `level_folder`. */
  list_levels(file_names: string[]): void {
    this.levels.add_files(file_names);
    this.stages = this.levels.files.map((file: string): string => LevelList.title_of(file));
    this.starts = range(this.stages.length).map((index: int): string => String(index + 1));
  }

  /** What each stage's records are kept under: a level's name, or else its number. */
  stage_ids(): string[] {
    if (this.level_folder !== '') return this.levels.files.map((file: string): string => this.levels.id_of(file));
    return range(this.stages.length).map((index: int): string => String(index + 1));
  }

  most_players(): int {
    let most: int = 1;
    for (const count of this.player_counts) most = Math.max(most, count);
    return most;
  }

  private starts_within(root: SceneNode, stage_index: int): string[] {
    const starts: string[] = [];
    for (const child of root.children) {
      if (child.script_path !== '' && child.script_path === this.start_script) {
        starts.push(`${stage_index + 1}-${starts.length + 1}`);
      }
    }
    return starts;
  }

  private read_build(build: JsonValue): void {
    this.is_portrait = Words.plain(build.field('orientation').text_or('')) !== 'landscape';
    this.scene_path = build.field('scene').text_or('');
    this.rules_path = build.field('rules').text_or('');
    this.lobby_path = build.field('lobby').text_or('');
    this.variants = this.read_names(build, 'variants');
    if (this.variants.length === 0) this.variants.push(RunSetup.CAMPAIGN);
    this.starts = this.read_names(build, 'starts');
    for (const stage of this.read_list(build, 'districts')) {
      this.stages.push(stage.field('title').text_or(stage.text_or('')));
      this.stage_scenes.push(stage.field('scene').text_or(''));
      const start = String(this.stages.length);
      if (!this.starts.includes(start)) this.starts.push(start);
    }
    this.start_script = build.field('start_script').text_or('');
    this.level_folder = build.field('level_folder').text_or('');
    for (const level of this.read_list(build, 'numbered_levels')) this.levels.numbered.push(level.text_or(''));
    for (const count of this.read_list(build, 'players')) {
      if (count.is_whole(1, ModeManifest.MAX_PLAYERS)) this.player_counts.push(Math.trunc(count.amount));
      else this.problem = `build.players: must hold numbers from 1 to ${ModeManifest.MAX_PLAYERS}`;
    }
    if (this.player_counts.length === 0) this.player_counts.push(1);
    this.allows_drop_in = this.read_switch(build, 'drop_in', this.allows_drop_in);
    this.has_hearts = this.read_switch(build, 'hearts', this.has_hearts);
  }

  private read_switch(build: JsonValue, field_name: string, fallback: boolean): boolean {
    const value = build.field(field_name);
    if (value.is_given() && value.kind !== 'boolean') {
      this.problem = `build.${field_name}: must be true or false, but is ${value.describe()}`;
    }
    return value.flag_or(fallback);
  }

  private read_hub(hub: JsonValue): void {
    this.cabinet = hub.field('cabinet').text_or(this.title);
    this.tagline = hub.field('tagline').text_or('');
    this.stage_caption = `${hub.field('stage').text_or('Stage')} {0}`;
    this.variant_descriptions = hub.field('variants');
    this.cabinet_path = hub.field('scene').text_or('');
    this.menu_path = hub.field('menu').text_or('');
    this.poster_path = hub.field('poster').text_or('');
    this.logo_path = hub.field('logo').text_or('');
    this.music_path = hub.field('music').text_or('');
    const order = hub.field('order');
    if (order.is_whole(0, 1000)) this.cabinet_order = Math.trunc(order.amount);
    else if (order.is_given()) this.problem = `hub.order: must be from 0 to 1000, but is ${order.describe()}`;
  }

  private read_list(build: JsonValue, field_name: string): JsonValue[] {
    const list = build.field(field_name);
    if (list.is_given() && list.kind !== 'list') {
      this.problem = `build.${field_name}: must be a list, but is ${list.describe()}`;
    }
    return list.items();
  }

  private read_names(build: JsonValue, field_name: string): string[] {
    const names: string[] = [];
    for (const item of this.read_list(build, field_name)) {
      if (item.kind === 'text') names.push(Words.plain(item.text));
      else this.problem = `build.${field_name}: must hold texts, but holds ${item.describe()}`;
    }
    return names;
  }

  private missing_field(): string {
    if (this.id === '') return 'id: must name the route';
    if (this.title === '') return 'title: must name the game';
    if (!ModeManifest.STATUSES.includes(this.status)) return `status: must be ${Words.choices(ModeManifest.STATUSES)}`;
    if (this.is_playable() && this.scene_path === '') return 'build.scene: a game that is built needs its scene';
    if (this.is_playable() && this.rules_path === '') return 'build.rules: a game that is built needs its simulation';
    return '';
  }
}
