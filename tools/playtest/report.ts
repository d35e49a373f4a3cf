// A playtest as one page of bar charts, which needs nothing but a browser.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../paths.ts';
import type { SeedRange } from './seeds.ts';
import type { Counts } from './summary.ts';
import type { Trial } from './trial.ts';

const ROW_PX = 20;
const LABEL_PX = 130;
const BAR_PX = 150;
const FIGURE_PX = 46;
const STYLE = `body { margin: 2em; font: 15px sans-serif; background: #170c2b; color: #efeaff }
section { display: flex; flex-wrap: wrap; gap: 1em } figure { margin: 0 } figcaption { margin-bottom: .5em; color: #ffd93b }
text { fill: #efeaff; font-size: 13px } rect { fill: #1fe0c4 }`;

const escape = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Empty when there is no data. `full` is the value of a whole bar. */
function chart(title: string, counts: Counts, full = Math.max(...Object.values(counts))): string {
  const rows = Object.entries(counts).filter(([name]) => name !== '');
  if (rows.length === 0) return '';
  const bars = rows.map(([name, amount], row) => {
    const width = Math.round((BAR_PX * amount) / (full || 1));
    return `<g transform="translate(${LABEL_PX} ${row * ROW_PX})"><text x="-6" y="13" text-anchor="end">${escape(name)}</text>
<rect width="${width}" height="${ROW_PX - 4}"/><text x="${width + 5}" y="13">${amount}</text></g>`;
  });
  const size = `width="${LABEL_PX + BAR_PX + FIGURE_PX}" height="${rows.length * ROW_PX}"`;
  return `<figure><figcaption>${title}</figcaption><svg ${size}>${bars.join('\n')}</svg></figure>`;
}

function section({ bot, difficulty, summary }: Trial): string {
  const by_size = Object.entries(summary.hurts_by_source).toSorted(([, first], [, second]) => second - first);
  const in_each = (counts: Counts): Counts =>
    Object.fromEntries(Object.keys(summary.visits_by_encounter).map((name) => [name, counts[name] ?? 0]));
  return `<h2>The ${bot} bot on ${difficulty}: ${summary.wins} wins in ${summary.runs} runs</h2><section>
${chart('Damage by source', Object.fromEntries(by_size))}
${chart('Damage per encounter', in_each(summary.hurts_by_encounter))}
${chart('Deaths per encounter', in_each(summary.defeats_by_encounter))}
${chart('Mean seconds per encounter', summary.seconds_by_encounter)}</section>`;
}

export function render_report(mode: string, seeds: SeedRange, trials: Trial[]): string {
  const title = `${escape(mode)}, seeds ${seeds.first}..${seeds.last}`;
  const wins = trials.map(({ bot, difficulty, summary }) => [
    `${bot}, ${difficulty}`,
    Number(((100 * summary.wins) / summary.runs).toFixed(1)),
  ]);
  return `<!doctype html><meta charset="utf-8"><title>${title}</title><style>${STYLE}</style>
<h1>${title}</h1>${chart('Wins, in percent', Object.fromEntries(wins), 100)}
${trials.map(section).join('\n')}\n`;
}

/** Returns the file. */
export function write_report(mode: string, seeds: SeedRange, trials: Trial[]): string {
  const file = path.join(ROOT, 'build', 'playtest', `${mode}.html`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, render_report(mode, seeds, trials));
  return file;
}
