import { DockActorsPage } from '../../editor/dock/actors/actors_page';
import { DockBuildPage } from '../../editor/dock/commands/build_page';
import { DockNpmScript } from '../../editor/dock/commands/npm_script';
import { DockTasksPage } from '../../editor/dock/commands/tasks_page';
import { DockRoomPage } from '../../editor/dock/room/room_page';
import { SelectedRoom } from '../../editor/selected_room';
import { BrawlRoomTrial } from '../../modes/beatem_up/bot/room_trial';
import { BrawlRoomNode } from '../../modes/beatem_up/view/districts/room_node';
import { EditorSuite } from '../editor_support/editor_suite';

const DISTRICT: string = 'res://scenes/beatem_up/districts/cli_ide.tscn';
const ENEMIES: string = 'ts-src/modes/beatem_up/content/code_city/enemies.ts';

/** The Arcade dock, by mouse and keys. */
@tool
export class _Dock extends EditorSuite {
  test_nothing_is_loaded_until_the_dock_is_shown(): void {
    this.equal(this.dock().get_child_count(), 0, 'the pages');
    this.check(!ResourceLoader.has_cached('res://scenes/beatem_up/looks/code_city.tres'), 'no look is loaded');
  }

  async test_an_attack_plays_pauses_steps_and_scrubs(): Promise<void> {
    const page = (await this.open_page('Actors')) as DockActorsPage;
    await this.click_row(page.actors, 'CLI Gremlin');
    const player = page.player;
    this.equal(
      player.preview!.spans.map((span): int => span.ticks),
      [34, 4, 30],
      'the warning, active and recovery ticks',
    );
    await this.wait_for(() => player.tick > 0);
    await this.click_on(player, '%Play');
    const paused_at = player.tick;
    await this.frames(5);
    this.equal([player.is_playing, player.tick], [false, paused_at], 'the pause');

    await this.click_at(player.timeline, Vector2(player.timeline.x_of(33) + 1.0, 5.0));
    this.equal([player.tick, player.preview!.moments[player.tick].clip.name], [33, 'windup'], 'the scrubbed tick');
    await this.tap_key(Key.KEY_LEFT);
    this.equal(player.tick, 32, 'the tick after Left');
    await this.click_on(player, '%Forward');
    this.equal([player.tick, player.preview!.moments[player.tick].clip.name], [34, 'attack'], 'the next frame');
  }

  async test_a_sheet_that_a_maker_adds_is_listed(): Promise<void> {
    const page = (await this.open_page('Actors')) as DockActorsPage;
    const sheet = new SpriteFrames();
    sheet.add_frame('default', load<Texture2D>('res://Assets/code-city-brawl/hud/portrait.png'));
    ResourceSaver.save(sheet, 'res://Assets/code-city-brawl/actors/my_own.tres');
    await this.finish_scan();
    await this.click_row(page.actors, 'my_own');
    this.check(page.player.preview!.clips.by_name.has('windup'), 'it has the clips that the game gives it');
    DirAccess.remove_absolute('res://Assets/code-city-brawl/actors/my_own.tres');
  }

  async test_a_bot_plays_the_selected_room_with_its_unsaved_edits(): Promise<void> {
    const saved = FileAccess.get_md5(DISTRICT);
    const room = BrawlRoomNode.all_in(await this.edit_scene(DISTRICT))[1];
    for (const child of room.get_children().slice(1)) child.free();
    for (const spawn of room.get_child(0)!.get_children().slice(1)) spawn.free();
    EditorInterface.edit_node(room);
    const page = (await this.open_page('Room')) as DockRoomPage;
    await this.click_on(page, '%Play');
    await this.wait_for(() => !page.engine.is_running());

    const selected = SelectedRoom.find()!;
    const expected = new BrawlRoomTrial(selected.make_setup(), selected.read_campaign(), 'average').play(50);
    const summary = page.results.summary;
    this.equal([selected.index, summary.runs.length], [1, 50], 'the room and its runs');
    this.equal(summary.runs.at(-1), expected, 'the last run');
    this.check(expected.ticks < 900, 'one enemy is soon beaten');
    this.equal(page.results.wins.text, `${summary.count('won')} of 50`, 'the wins');
    this.equal(FileAccess.get_md5(DISTRICT), saved, 'the file');
  }

  async test_a_trial_stops_and_a_faulty_room_is_refused(): Promise<void> {
    const room = BrawlRoomNode.all_in(await this.edit_scene(DISTRICT))[0];
    const page = (await this.open_page('Room')) as DockRoomPage;
    await this.click_on(page, '%Play');
    this.check(page.engine.is_running(), 'the trial runs');
    await this.click_on(page, '%Stop');
    this.check(!page.engine.is_running() && page.results.summary.runs.length < 50, 'the trial has stopped');

    room.get_child(0)!.get_child(0)!.set('enemy', 'nobody');
    await this.click_on(page, '%Play');
    await this.wait_for(() => !page.engine.is_running());
    this.check(page.notice.is_visible_in_tree() && page.notice.text.includes('nobody'), page.notice.text);
  }

  async test_a_build_error_shows_its_line_and_a_mended_row_reaches_the_editor(): Promise<void> {
    const source = FileAccess.get_file_as_string(DockNpmScript.in_repository(ENEMIES));
    const line = source.get_slice('  hp: 4,', 0).count('\n');
    const page = await this.build(source.replaceAll('  hp: 4,', "  hp: 'four',"));
    this.check(page.list.get_item_text(0).startsWith(`enemies.ts:${line + 1} `), page.list.get_item_text(0));
    this.equal(page.code.get_line(page.code.get_caret_line()), "  hp: 'four',", 'the line on show');
    const settings = EditorInterface.get_editor_settings()!;
    settings.set_setting('text_editor/external/exec_path', 'touch');
    settings.set_setting('text_editor/external/exec_flags', '{file}.{line}');
    await this.click_on(page, '%Open');
    await this.wait_for(() => FileAccess.file_exists(DockNpmScript.in_repository(`${ENEMIES}.${line + 1}`)));

    await this.build(source.replaceAll('  hp: 4,', '  hp: 5,'));
    this.equal(page.list.item_count, 0, 'the problems');
    const actors = (await this.open_page('Actors')) as DockActorsPage;
    await this.click_row(actors.actors, 'CLI Gremlin');
    this.check(actors.player.facts.text.startsWith('5 HP'), actors.player.facts.text);
  }

  async test_a_suite_runs_a_group_is_checked_and_a_command_stops(): Promise<void> {
    const page = (await this.open_page('Assets and Suites')) as DockTasksPage;
    await this.click_row(page.tree, 'touch');
    await this.click_on(page, '%Check');
    await this.wait_for(() => !page.command.is_running());
    this.check(page.output.get_parsed_text().includes('0 files out of date'), page.output.get_parsed_text());

    await this.click_row(page.tree, 'saved_by_hand');
    await this.click_on(page, '%Run');
    await this.wait_for(() => !page.command.is_running());
    this.equal(page.status.text, 'saved_by_hand succeeded.', page.output.get_parsed_text());

    await this.click_row(page.tree, 'soak');
    await this.click_on(page, '%Run');
    await this.click_on(page, '%Stop');
    await this.wait_for(() => !page.command.is_running());
    this.equal(page.status.text, 'Stopped.', 'the status');
    this.check(!page.output.get_parsed_text().includes('passed'), 'the suite was cut short');
  }

  async test_with_no_node_the_pages_that_need_it_say_so(): Promise<void> {
    for (const variable of ['PATH', 'npm_node_execpath']) OS.unset_environment(variable);
    for (const title of ['Build', 'Assets and Suites']) {
      const obstacle = (await this.open_page(title)).get_node('%Obstacle') as Label;
      this.check(obstacle.is_visible_in_tree() && obstacle.text.includes('needs Node.js'), `${title} says so`);
    }
  }

  private dock(): Control {
    return this.root.find_children('Arcade', 'EditorDock', true, false)[0] as Control;
  }

  private async open_page(title: string): Promise<Node> {
    if (!this.dock().is_visible_in_tree()) await this.click_tab(this.dock());
    await this.wait_for(() => this.dock().get_child_count() > 0);
    const page = this.dock().get_child(0)!.get_node(title) as Control;
    await this.click_tab(page);
    return page;
  }

  private async build(source: string): Promise<DockBuildPage> {
    FileAccess.open(DockNpmScript.in_repository(ENEMIES), FileAccess.WRITE)!.store_string(source);
    const page = (await this.open_page('Build')) as DockBuildPage;
    await this.click_on(page, '%Run');
    await this.wait_for(() => !page.command.is_running());
    await this.finish_scan();
    return page;
  }
}
