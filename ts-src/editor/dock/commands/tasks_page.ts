import { DockProcess } from '../process';
import { DockStyle } from '../style';
import { DockCommandPage } from './command_page';
import { DockNpmScript } from './npm_script';

/** Lists the asset groups and the suites, and runs the chosen one. */
@tool
export class DockTasksPage extends DockCommandPage {
  private static readonly ASSETS: string = 'assets';
  private static readonly SUITES: string = 'test_godot';

  @onready tree: Tree = this.get_node('%Tasks') as Tree;
  @onready output: RichTextLabel = this.get_node('%Output') as RichTextLabel;
  @onready private filter: LineEdit = this.get_node('%Filter') as LineEdit;
  @onready private run_button: Button = this.get_node('%Run') as Button;
  @onready private check_button: Button = this.get_node('%Check') as Button;
  @onready private listers: DockNpmScript[] = [
    this.get_node('%AssetLister') as DockNpmScript,
    this.get_node('%SuiteLister') as DockNpmScript,
  ];
  private running: TreeItem | null = null;

  protected set_up(): void {
    super.set_up();
    this.filter.right_icon = DockStyle.icon('Search');
    this.output.add_theme_font_override('normal_font', DockStyle.code_font());
    this.filter.text_changed.connect((_text: string) => this.apply_filter());
    this.tree.item_selected.connect(this.show_buttons);
    this.tree.item_activated.connect(() => this.run_selected([]));
    this.run_button.pressed.connect(() => this.run_selected([]));
    this.check_button.pressed.connect(() => this.run_selected(['--check']));
    this.command.printed.connect((line: string, _is_stderr: boolean) => this.show_line(line));
    this.command.ended.connect(this.show_end);
    this.tree.create_item();
    this.add_heading('Asset groups', DockTasksPage.ASSETS, 'ImageTexture', this.listers[0]);
    this.add_heading('Suites', DockTasksPage.SUITES, 'Script', this.listers[1]);
  }

  /** The lists are read each time, since a maker may have added to them. */
  protected refresh(): void {
    super.refresh();
    if (this.obstacle.visible) return;
    for (const heading of this.tree.get_root()!.get_children()) {
      const lister = this.listers[heading.get_index()];
      if (!lister.is_running()) lister.run([heading.get_metadata(0) as string, '--list']);
    }
  }

  protected show_buttons(): void {
    super.show_buttons();
    const script = this.selected_script();
    this.run_button.disabled = script === '' || this.command.is_running();
    this.run_button.text = script === DockTasksPage.ASSETS ? 'Bake' : 'Run';
    this.check_button.disabled = script !== DockTasksPage.ASSETS || this.command.is_running();
  }

  private add_heading(title: string, script: string, icon: string, lister: DockNpmScript): void {
    const heading = this.tree.create_item()!;
    heading.set_text(0, title);
    heading.set_icon(0, DockStyle.icon(icon));
    heading.set_metadata(0, script);
    heading.set_selectable(0, false);
    lister.printed.connect((line: string, is_stderr: boolean) => {
      if (is_stderr) this.show_line(line);
      else this.add_task(heading, line);
    });
  }

  private add_task(heading: TreeItem, name: string): void {
    if (name === '' || heading.get_children().some((item) => item.get_text(0) === name)) return;
    heading.create_child()!.set_text(0, name);
    this.apply_filter();
  }

  private apply_filter(): void {
    const wanted = this.filter.text.strip_edges();
    for (const heading of this.tree.get_root()!.get_children()) {
      for (const item of heading.get_children()) item.visible = wanted === '' || item.get_text(0).containsn(wanted);
    }
  }

  private selected_script(): string {
    const item = this.tree.get_selected();
    return item === null ? '' : (item.get_parent()!.get_metadata(0) as string);
  }

  private run_selected(options: string[]): void {
    const script = this.selected_script();
    if (script === '' || this.command.is_running()) return;
    this.running = this.tree.get_selected();
    const args = [this.running!.get_text(0), ...(script === DockTasksPage.SUITES ? ['--verbose'] : options)];
    this.running!.set_icon(0, DockStyle.icon('Time'));
    this.output.clear();
    this.write(`npm run ${script.replaceAll('_', ':')} -- ${args.join(' ')}`, 'font_placeholder');
    this.run([script, ...args], `Running ${args[0]}...`);
  }

  private show_line(line: string): void {
    const is_failure = line.startsWith('FAIL') || line.includes('ERROR:');
    this.write(line, is_failure ? 'error' : line.startsWith('ok ') ? 'success' : 'font');
  }

  private write(line: string, colour: string): void {
    this.output.push_color(DockStyle.colour(colour));
    this.output.add_text(`${line}\n`);
    this.output.pop();
  }

  private show_end(exit_code: int): void {
    const item = this.running!;
    if (exit_code === DockProcess.STOPPED) {
      item.set_icon(0, null!);
      DockStyle.say(this.status, 'Stopped.', 'warning');
      return;
    }
    const has_passed = exit_code === 0;
    item.set_icon(0, DockStyle.icon(has_passed ? 'StatusSuccess' : 'StatusError'));
    const verdict = `${item.get_text(0)} ${has_passed ? 'succeeded' : 'failed'}.`;
    DockStyle.say(this.status, verdict, has_passed ? 'success' : 'error');
  }
}
