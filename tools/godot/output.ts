import { stripVTControlCharacters } from 'node:util';
import type { SourcePlace } from '../project/source_map.ts';

const PROBLEM = /^(?:USER )?(?:SCRIPT ERROR|SHADER ERROR|ERROR|WARNING):/;
const SCRIPT_PLACE = /res:\/\/[^:\n"'()]+\.gd:\d+/g;
/** Warnings about the computer, which are no fault of the game. Keep this list short. */
const HARMLESS = [
  /Could not set V-Sync mode/,
  /Started the engine as `root`/,
  /Failed to read the root certificate store/,
  /All audio drivers failed/,
];
/** A script that fails on every frame would otherwise fill the memory. */
const MOST_LINES = 20_000;

type Locator = (script: string, line: number) => SourcePlace | null;

/** Gathers what Godot prints, points script positions at their TypeScript, and picks out errors and warnings. */
export class GodotOutput {
  readonly lines: string[] = [];
  private readonly reports: string[][] = [];
  private readonly translations = new Map<string, string>();
  private open_report: string[] | undefined;

  constructor(private readonly locate: Locator) {}

  /** Takes one line, and gives it back as it should be shown. */
  add(raw_line: string): string {
    const line = stripVTControlCharacters(raw_line).replace(SCRIPT_PLACE, (place) => this.translate(place));
    if (this.lines.push(line) > MOST_LINES) this.lines.splice(MOST_LINES / 2, MOST_LINES / 4);
    if (PROBLEM.test(line)) {
      this.open_report = [line];
      const is_harmless = HARMLESS.some((pattern) => pattern.test(line));
      if (!is_harmless && this.reports.length < MOST_LINES) this.reports.push(this.open_report);
    } else if (/^\s+(at:|GDScript backtrace|\[\d+\])/.test(line)) {
      this.open_report?.push(line);
    }
    return line;
  }

  /** Each distinct error or warning, with its position and backtrace. */
  problems(): string[] {
    return [...new Set(this.reports.map((report) => report.join('\n')))];
  }

  private translate(place: string): string {
    if (!this.translations.has(place)) {
      const colon = place.lastIndexOf(':');
      const source = this.locate(place.slice(0, colon), Number(place.slice(colon + 1)));
      this.translations.set(place, source ? `${source.file}:${source.line}` : place);
    }
    return this.translations.get(place) ?? place;
  }
}
