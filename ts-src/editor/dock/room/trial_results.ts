import { type TrialRun } from '../../../modes/beatem_up/bot/room_trial';
import { BrawlTrialSummary } from '../../../modes/beatem_up/bot/trial_summary';
import { ScoreText } from '../../../stagecraft/score_text';
import { DockStyle } from '../style';

/** A trial's wins, damage and time, and a table of its runs. */
@tool
export class DockTrialResults extends HSplitContainer {
  private static readonly COLUMNS: string[] = ['Seed', 'Result', 'Time', 'Hurt by'];
  private static readonly NARROW_COLUMN: float = 72.0;
  private static readonly FIGURE_SIZE: float = 26.0;
  private static readonly SHOWN_THREATS: int = 2;
  private static readonly COLOURS: Record<string, string> = { won: 'success', lost: 'error', unfinished: 'warning' };

  summary: BrawlTrialSummary = new BrawlTrialSummary();
  @onready wins: Label = this.get_node('%Wins') as Label;
  @onready private damage: Label = this.get_node('%Damage') as Label;
  @onready private time: Label = this.get_node('%Time') as Label;
  @onready private heading: Label = this.get_node('%Heading') as Label;
  @onready private wins_note: Label = this.get_node('%WinsNote') as Label;
  @onready private time_note: Label = this.get_node('%TimeNote') as Label;
  @onready private threats: Label = this.get_node('%Threats') as Label;
  @onready private table: Tree = this.get_node('%Runs') as Tree;

  begin(heading: string): void {
    const scale = DockStyle.scale();
    this.summary = new BrawlTrialSummary();
    this.heading.text = heading;
    for (const figure of [this.wins, this.damage, this.time]) {
      figure.add_theme_font_size_override('font_size', roundi(DockTrialResults.FIGURE_SIZE * scale));
    }
    this.table.clear();
    this.table.create_item();
    DockTrialResults.COLUMNS.forEach((title, column) => {
      this.table.set_column_title(column, title);
      this.table.set_column_title_alignment(column, HorizontalAlignment.HORIZONTAL_ALIGNMENT_LEFT);
      this.table.set_column_expand(column, column === DockTrialResults.COLUMNS.length - 1);
      this.table.set_column_custom_minimum_width(column, roundi(DockTrialResults.NARROW_COLUMN * scale));
    });
    this.show_summary();
  }

  add(run: TrialRun): void {
    this.summary.runs.push(run);
    const row = this.table.create_item()!;
    const result = run.result === 'unfinished' ? 'Too long' : run.result.capitalize();
    const cells = [str(run.run_seed), result, ScoreText.time(run.ticks), run.hurt_by.join(', ')];
    cells.forEach((text, column) => row.set_text(column, text));
    row.set_custom_color(1, DockStyle.colour(DockTrialResults.COLOURS[run.result]));
    this.show_summary();
  }

  private show_summary(): void {
    const summary = this.summary;
    const unfinished = summary.count('unfinished');
    this.wins.text = `${summary.count('won')} of ${summary.runs.length}`;
    this.wins_note.text = `${summary.unhurt_wins()} unhurt${unfinished > 0 ? `, ${unfinished} too long` : ''}`;
    this.damage.text = summary.mean_damage().toFixed(1);
    const ticks = summary.winning_ticks();
    this.time.text = ticks.length === 0 ? '-' : ScoreText.time(ticks[Math.floor(ticks.length / 2)]);
    this.time_note.text = ticks.length === 0 ? '' : `${ScoreText.time(ticks[0])} to ${ScoreText.time(ticks.at(-1)!)}`;
    const worst = summary.damage_by_threat().slice(0, DockTrialResults.SHOWN_THREATS);
    const tallies = worst.map((threat): string => `${threat.name} (${threat.hearts})`);
    this.threats.text = worst.length === 0 ? '' : `Most hearts lost to: ${tallies.join(', ')}`;
  }
}
