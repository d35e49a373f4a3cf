import { spawn } from 'node:child_process';
import path from 'node:path';
import { UserError } from '../cli/index.ts';
import { PROJECT_DIR, ROOT } from '../paths.ts';
import type { BuildResult } from '../transpile/build.ts';
import { check_encodings } from './encodings.ts';

/** Fails on content that would type-check and then break a run. Call it after a build, which reports bad syntax better. */
export async function check_content(): Promise<void> {
  const { CAMPAIGN_ROUTES, read_campaign } = await import('../beatem_up/campaigns.ts');
  const { check_campaign } = await import('./brawl.ts');
  const { find_missing_assets } = await import('./brawl_assets.ts');
  const problems: string[] = [];
  for (const campaign of CAMPAIGN_ROUTES.map(read_campaign)) {
    campaign.add_whole_roster();
    const missing = find_missing_assets(campaign);
    for (const warning of missing.warnings) console.error(`Warning: ${warning}`);
    problems.push(...campaign.problems, ...check_campaign(campaign), ...missing.problems);
  }
  problems.push(...check_encodings(PROJECT_DIR));
  if (problems.length > 0) throw new UserError(`The content has faults:\n${problems.join('\n')}`);
}

/** For a watcher, which would keep seeing the content that it first imported: the check runs in a process of its own. */
export function recheck_content(outcome: BuildResult | Error): void {
  if (outcome instanceof Error || !outcome.written.some((script) => script.includes('/content/'))) return;
  spawn(process.execPath, [path.join(ROOT, 'scripts', 'run.mjs'), 'check_content'], { stdio: 'inherit' });
}
