// Chooses the tests that a change can affect. docs/code/testing.md has a summary.
import path from 'node:path';
import type { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';
import { find_suites, suite_path } from '../godot/suite_files.ts';
import { is_pure } from '../project/layers.ts';
import { game_of_route } from '../routes.ts';
import type { ImportGraph } from './import_graph.ts';

/** A file's kind decides which tests it affects, besides those that import it. */
type Kind = 'prose' | 'test' | 'master' | 'tool' | 'rule' | 'engine' | 'data' | 'unknown';

interface Change {
  file: string;
  kind: Kind;
  /** The game that it belongs to, as its folder in `ts-src/modes/`; or empty. */
  game: string;
}

const PROJECT = 'hoppys-adventure-arcade/';
const BUILD_RECORDS = `${PROJECT}.transpile/`;
const GENERATED_SCRIPT =
  /^hoppys-adventure-arcade\/((?:core|editor|modes|shell|stagecraft|studio|tests)\/.*)\.gd(\.uid)?$/;
const GAME_FOLDER = /^(?:ts-src\/modes|hoppys-adventure-arcade\/scenes(?!\/shell\/))\/([^/]+)\//;
const RELATIVE_IMPORT = /from '\..*/g;
/** Loads each game's rules and bots from its manifest, where no import shows it. */
const GAME_LOADER = 'tools/modes.ts';
/** A test that imports this has a case for each game. */
const EACH_GAME = 'tests/support/each_game.ts';
/** A test that imports this reads the manual's pages. */
const MANUAL_READER = 'tests/docs/manual.ts';
const GROUP_LOADER = 'tools/assets/groups.ts';
const GODOT_FINDER = 'tools/godot/find.ts';
const SUITE_RUNNER = 'tools/godot/suites.ts';
const GROUP_RUNNER = 'ts-src/tests/support/group.ts';
/** These check that the pictures, sounds and letters which content names exist. */
const CONTENT_SUITE = /_(assets|story)$/;

const game_of = (file: string): string => GAME_FOLDER.exec(file)?.[1] ?? '';
const games_in = (modules: Iterable<string>): string[] => [...new Set([...modules].map(game_of))].filter(Boolean);

function kind_of(file: string): Kind {
  if (file.startsWith('docs/') || /^[^/]+\.md$/.test(file)) return 'prose';
  if (/^tests\/.*\.ts$/.test(file) && !file.includes('/fixtures/')) return 'test';
  if (file.startsWith('assets-src/')) return 'master';
  if (/^(tools|scripts|bin)\/.*\.(ts|mjs)$/.test(file) && !file.startsWith('tools/runtime/')) return 'tool';
  if (/^ts-src\/.*\.ts$/.test(file)) return game_of(file) && is_pure(file.replace('ts-src/', '')) ? 'rule' : 'engine';
  return file.startsWith(PROJECT) ? 'data' : 'unknown';
}

export class Affected {
  private readonly changes: Change[];
  private readonly suites: Map<string, string>;

  constructor(
    files: string[],
    private readonly graph: ImportGraph,
    private readonly routes: ModeManifest[],
  ) {
    this.suites = find_suites(path.join(graph.root, 'ts-src'));
    // A script stands for its source, which also covers one that a change in the build rewrote.
    const sources = new Set(
      files
        .filter((file) => !file.startsWith(BUILD_RECORDS))
        .map((file) => file.replace(GENERATED_SCRIPT, 'ts-src/$1.ts')),
    );
    this.changes = [...sources].map((file) => ({ file, kind: kind_of(file), game: game_of(file) }));
  }

  /** The games whose cases need to run in the per-game tests. Undefined for all games. */
  games(): string[] | undefined {
    const code = this.changes.filter(({ kind }) => kind !== 'prose');
    return code.every(({ game }) => game !== '') ? games_in(code.map(({ file }) => file)) : undefined;
  }

  has_vitest_file(test: string): boolean {
    const reached = this.graph.reach(test);
    const own = [...reached].filter((module) => module.startsWith('tests/'));
    const text = own.map((module) => this.graph.text_of(module).replaceAll(RELATIVE_IMPORT, '')).join('');
    const starts_programs = text.includes('node:child_process');
    return this.changes.some(({ file, kind, game }) => {
      if (reached.has(file) || text.includes(`${path.posix.basename(file)}'`)) return true;
      switch (kind) {
        case 'prose':
          return reached.has(MANUAL_READER) || (file.startsWith('docs/previews/') && text.includes('PREVIEWS_DIR'));
        case 'test':
          return false;
        case 'master':
          // Groups and weapons are loaded by listing their folders.
          return [...reached].some((module) => module.startsWith('assets-src/') || module === GROUP_LOADER);
        case 'tool':
          return starts_programs || (reached.has(GAME_LOADER) && this.graph.reach(...this.node_twins()).has(file));
        case 'rule':
          return reached.has(EACH_GAME) || (reached.has(GAME_LOADER) && games_in(reached).includes(game));
        case 'engine':
          return (
            starts_programs || reached.has(GODOT_FINDER) || reached.has(GAME_LOADER) || text.includes('PROJECT_DIR')
          );
        case 'data':
          return starts_programs || reached.has('node:fs');
        case 'unknown':
          return true;
      }
    });
  }

  has_suite(name: string): boolean {
    const suite = `ts-src/${suite_path(name, this.suites)}.ts`;
    const reached = this.graph.reach(suite);
    const route = this.routes.find(({ id }) => name.startsWith(`${id}_`));
    const owner = route && game_of_route(route);
    return this.changes.some(({ file, kind, game }) => {
      switch (kind) {
        case 'prose':
        case 'test':
        case 'master':
          return false;
        case 'tool':
          return this.graph.reach(SUITE_RUNNER).has(file);
        case 'rule':
          // Nearly every suite plays some rules, and all of them would take as long as `npm test`.
          if (this.graph.imports_of(suite).includes(file) || this.rule_suites(game).includes(suite)) return true;
          if (file.includes('/content/')) return CONTENT_SUITE.test(name) && reached.has(file);
          return file.includes('/bot/') && owner === game && name.endsWith('_playtest');
        case 'engine':
        case 'data':
          if (/^ts-src\/(tests|studio)\//.test(file)) return this.graph.reach(suite, GROUP_RUNNER).has(file);
          return game === '' || owner === undefined || owner === game;
        case 'unknown':
          return true;
      }
    });
  }

  /** Each route's selftest, and the suite whose cases it may inherit. */
  private rule_suites(game: string): string[] {
    const routes = this.routes.filter((route) => game_of_route(route) === game);
    return routes
      .map(({ id }) => `ts-src/${suite_path(`${id}_selftest`, this.suites)}.ts`)
      .flatMap((suite) => [suite, ...this.graph.imports_of(suite)]);
  }

  /** What the game loader takes in place of rules that need the engine. */
  private node_twins(): string[] {
    return this.routes.map((route) => `tools/${game_of_route(route)}/rules.ts`);
  }
}
