// Finds each route's rules and bots from its manifest, so that a new route needs no line here.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Bot } from '../ts-src/core/bot.ts';
import type { ModeManifest } from '../ts-src/core/launch/mode_manifest.ts';
import type { RunSetup } from '../ts-src/core/run_setup.ts';
import type { Simulation } from '../ts-src/core/simulation.ts';
import { UserError } from './cli/index.ts';
import { ROOT, show_path } from './paths.ts';
import { is_pure } from './project/layers.ts';
import { game_of_route, load_routes } from './routes.ts';

export interface NodeRun {
  simulation: Simulation;
  /** One bot of this name for each player, and then any rivals that the game seats itself. */
  make_bots(name: string): Bot[];
}

interface Mode {
  Rules: new (setup: RunSetup) => Simulation;
  bots: {
    make(world: Simulation, name: string, seat: number, run_seed: number): Bot;
    /** For a game whose empty seats are filled. */
    rivals?(world: Simulation, setup: RunSetup): Bot[];
  };
}

/** A game source exports one class. */
async function class_in<Class>(file: string, route: string): Promise<Class> {
  if (!fs.existsSync(file)) throw new UserError(`${route} needs ${show_path(file)}, which is missing.`);
  const exported: Record<string, unknown> = await import(pathToFileURL(file).href);
  return Object.values(exported).find((value) => typeof value === 'function') as Class;
}

async function load_mode(manifest: ModeManifest): Promise<Mode> {
  const source = manifest.rules_path.replace(/^res:\/\/(.*)\.gd$/, '$1.ts');
  const mode = game_of_route(manifest);
  // Rules that read files through the engine have a second version, in `tools/MODE/rules.ts`, for Node.
  const rules_file = is_pure(source) ? path.join(ROOT, 'ts-src', source) : path.join(ROOT, 'tools', mode, 'rules.ts');
  return {
    Rules: await class_in(rules_file, manifest.id),
    bots: await class_in(path.join(ROOT, 'ts-src', 'modes', mode, 'bot', 'bots.ts'), manifest.id),
  };
}

/** A route that cannot be loaded keeps its error until it is asked for, so that the others still play. */
async function load_modes(): Promise<Map<string, Mode | Error>> {
  const modes = new Map<string, Mode | Error>();
  for (const manifest of load_routes().manifests) {
    if (manifest.is_playable()) modes.set(manifest.id, await load_mode(manifest).catch((error: Error) => error));
  }
  return modes;
}

const MODES = await load_modes().catch((error: Error) => error);

/** A fresh run of a route's rules, on Node. */
export function start_run(setup: RunSetup): NodeRun {
  const mode = MODES instanceof Error ? MODES : MODES.get(setup.mode);
  if (mode === undefined) throw new UserError(`${setup.mode} has no manifest that names its rules.`);
  if (mode instanceof Error) throw mode;
  const simulation = new mode.Rules(setup);
  const make_bots = (name: string): Bot[] => [
    ...Array.from({ length: setup.players }, (_bot, seat) => mode.bots.make(simulation, name, seat, setup.run_seed)),
    ...(mode.bots.rivals?.(simulation, setup) ?? []),
  ];
  return { simulation, make_bots };
}
