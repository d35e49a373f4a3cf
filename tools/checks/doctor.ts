import { describe_error } from '../cli/index.ts';
import { find_installed } from '../godot/find.ts';
import { find_on_path, has_display, THIS_HOST, user_cache_dir, type Host } from '../godot/host.ts';
import { OFFICIAL_VERSION, OLDEST_VERSION, type Godot } from '../godot/version.ts';
import { examine_exports, type ExportFinding } from './doctor_exports.ts';

export interface Finding {
  name: string;
  /** A `note` limits what can be done, but stops nothing. */
  status: 'ok' | 'note' | 'missing';
  detail: string;
}

export interface Report {
  /** Whether the game can be played and built. What an export lacks does not count. */
  ready: boolean;
  findings: Finding[];
  exports: ExportFinding[];
}

/** It only looks: nothing is downloaded or written. */
export async function examine(host: Host = THIS_HOST): Promise<Report> {
  const godot = await find_installed(host);
  const findings: Finding[] = [
    { name: 'Node', status: 'ok', detail: `${process.versions.node} on ${host.platform} ${host.arch}` },
    await examine_packages(),
    examine_godot(godot, host),
    examine_display(host),
  ];
  const ready = findings.every((finding) => finding.status !== 'missing');
  return { ready, findings, exports: examine_exports(godot, host) };
}

/** These hold native code, which breaks when `node_modules` comes from another system. */
async function examine_packages(): Promise<Finding> {
  try {
    await import('sharp');
    await import('../transpile/build.ts');
    return { name: 'Packages', status: 'ok', detail: 'installed' };
  } catch (error) {
    const cause = describe_error(error).trim().split('\n')[0];
    return { name: 'Packages', status: 'missing', detail: `${cause}. Delete node_modules and run this again.` };
  }
}

function examine_godot(godot: Godot | undefined, host: Host): Finding {
  if (godot) return { name: 'Godot', status: 'ok', detail: `${godot.version} at ${godot.path}` };
  const remedy = `npm start fetches one into ${user_cache_dir(host)}; or install ${OFFICIAL_VERSION} and set GODOT.`;
  return { name: 'Godot', status: 'missing', detail: `no ${OLDEST_VERSION} or newer was found. ${remedy}` };
}

function examine_display(host: Host): Finding {
  if (has_display(host)) return { name: 'Display', status: 'ok', detail: 'windows can open' };
  const rendering = find_on_path('xvfb-run', host) ? 'use xvfb-run' : 'need xvfb-run (the package "xvfb")';
  return { name: 'Display', status: 'note', detail: `none: npm start plays headless, and rendered runs ${rendering}` };
}
