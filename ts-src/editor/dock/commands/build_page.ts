import { DockProcess } from '../process';
import { DockStyle } from '../style';
import { type BuildProblem, DockBuildReport } from './build_report';
import { DockCodeEditor } from './code_editor';
import { DockCommandPage } from './command_page';
import { DockNpmScript } from './npm_script';

/** Runs the build, and lists the last build's problems beside their TypeScript. */
@tool
export class DockBuildPage extends DockCommandPage {
  private static readonly MARK_ALPHA: float = 0.25;

  @onready list: ItemList = this.get_node('%Problems') as ItemList;
  @onready code: CodeEdit = this.get_node('%Code') as CodeEdit;
  @onready private build_button: Button = this.get_node('%Run') as Button;
  @onready private open_button: Button = this.get_node('%Open') as Button;
  @onready private detail: Control = this.get_node('%Detail') as Control;
  @onready private explanation: RichTextLabel = this.get_node('%Explanation') as RichTextLabel;
  @onready private timer: Timer = this.get_node('%Timer') as Timer;
  private problems: BuildProblem[] = [];
  private report_digest: string = '';
  private last_line: string = '';

  protected set_up(): void {
    super.set_up();
    this.code.add_theme_font_override('font', DockStyle.code_font());
    this.build_button.pressed.connect(() => this.run(['build'], 'Building...'));
    this.command.printed.connect(this.show_progress);
    this.command.ended.connect(this.show_end);
    this.list.item_selected.connect(this.show_problem);
    this.list.item_activated.connect((_index: int) => this.open_problem());
    this.open_button.pressed.connect(this.open_problem);
    this.timer.timeout.connect(this.follow_report);
    this.timer.start();
    this.show_report();
  }

  protected show_buttons(): void {
    super.show_buttons();
    this.build_button.disabled = this.command.is_running();
  }

  private static read_digest(): string {
    return FileAccess.get_md5(DockBuildReport.path());
  }

  /** A watcher builds after each save. */
  private follow_report(): void {
    if (!this.command.is_running() && DockBuildPage.read_digest() !== this.report_digest) this.show_report();
  }

  private show_progress(line: string, _is_stderr: boolean): void {
    if (line.strip_edges() === '') return;
    this.last_line = line;
    DockStyle.say(this.status, line);
  }

  private show_end(exit_code: int): void {
    this.show_report();
    if (exit_code === DockProcess.STOPPED) DockStyle.say(this.status, 'Stopped.', 'warning');
    else if (exit_code !== 0 && this.problems.length === 0) DockStyle.say(this.status, this.last_line, 'error');
  }

  private show_report(): void {
    this.report_digest = DockBuildPage.read_digest();
    const report = new DockBuildReport(DockBuildReport.path());
    const count = report.problems.length;
    this.problems = report.problems;
    this.list.clear();
    for (const { file, line, cause } of report.problems) {
      const summary = cause.get_slice('\n', 0);
      const text = file === '' ? summary : `${file.get_file()}:${line}  ${summary}`;
      this.list.set_item_tooltip(this.list.add_item(text, DockStyle.icon('StatusError')), file === '' ? cause : file);
    }
    const found = `The build at ${report.time} found ${count === 0 ? 'no' : str(count)} problem${count === 1 ? '' : 's'}.`;
    if (report.time === '') DockStyle.say(this.status, 'Nothing has been built yet.');
    else DockStyle.say(this.status, found, count === 0 ? 'success' : 'error');
    const tabs = this.get_parent() as TabContainer;
    tabs.set_tab_icon(tabs.get_tab_idx_from_control(this), count === 0 ? null! : DockStyle.icon('StatusError'));
    this.detail.visible = count > 0;
    if (count === 0) return;
    this.list.select(0);
    this.show_problem(0);
  }

  private show_problem(index: int): void {
    const { file, line, cause, remedy } = this.problems[index];
    const path = DockNpmScript.in_repository(file);
    this.explanation.text = `${cause}\n${remedy}`.strip_edges();
    this.code.visible = file !== '' && FileAccess.file_exists(path);
    this.open_button.visible = this.code.visible;
    if (!this.code.visible) return;
    this.open_button.text = `${file}:${line}`;
    this.code.text = FileAccess.get_file_as_string(path);
    const row = clampi(line - 1, 0, this.code.get_line_count() - 1);
    this.code.set_line_background_color(row, Color(DockStyle.colour('error'), DockBuildPage.MARK_ALPHA));
    this.code.set_caret_line(row);
    this.centre_code();
  }

  /** After the layout, which gives the code its height. */
  private async centre_code(): Promise<void> {
    await this.get_tree().process_frame;
    this.code.center_viewport_to_caret();
  }

  private open_problem(): void {
    if (!this.code.visible) return;
    const problem = this.problems[this.list.get_selected_items().get(0)];
    if (DockCodeEditor.program() !== '') DockCodeEditor.open(problem.file, problem.line);
    else DockStyle.say(this.status, 'To open it, set Editor Settings > Text Editor > External > Exec Path.', 'warning');
  }
}
