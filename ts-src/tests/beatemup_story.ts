import { BrawlSceneRun } from './brawl_support/scene_run';
import { BrawlSuite } from './brawl_support/suite';
import { UiQuestions } from './shell/support/questions';

/** The painted scenes that open a run, and those that end it. */
export class _BeatemupStory extends BrawlSuite {
  test_the_opening_plays_its_scenes_of_4_5_seconds_and_hands_over_to_the_first_stage(): void {
    const run = this.scene('');
    for (const page of run.world.campaign.story) this.check_page(run, page.picture, 270);
    this.equal([run.phase(), run.game.story.visible, run.veil()], ['entry', false, 1.0], 'after the last');
    run.until_phase('combat');
    this.equal([run.values_of('encounter', 'district'), run.banner()], [[1], 'CLI/IDE District'], 'the stage');
  }

  test_the_epilogue_plays_its_scenes_of_5_seconds_and_hands_over_to_the_victory_screen(): void {
    const run = this.scene_in('epilogue');
    for (const page of run.world.campaign.ending) this.check_page(run, page.picture, 300);
    this.equal([run.game.story.visible, run.game.victory.visible], [false, true], 'the story and the results');
  }

  test_heroes_vs_villains_opens_and_ends_with_its_own_scenes_and_words(): void {
    this.route = 'heroes_vs_villains';
    const opening = this.scene('');
    for (const page of opening.world.campaign.story) this.check_page(opening, page.picture, 270);
    opening.until_phase('combat');
    this.equal(opening.banner(), 'Sunnyside', 'the stage');
    const run = this.scene_in('force_merge');
    this.equal(run.banner(), 'HIGH NOON', 'the finisher');
    run.until_phase('celebration');
    this.equal(run.banner(), 'THE DAY IS SAVED', 'the cheer');
    run.until_phase('epilogue');
    for (const page of run.world.campaign.ending) this.check_page(run, page.picture, 300);
    this.equal([run.game.victory.visible, run.game.victory.title.text], [true, 'THE SUN IS BACK!'], 'the results');
  }

  async test_the_caption_and_the_buttons_lie_in_the_letterbox_bars(): Promise<void> {
    const run = this.scene('');
    const story = run.game.story;
    await this.frames();
    const top = (story.find_child('TopBar') as Control).get_global_rect();
    const bottom = (story.find_child('LowerBar') as Control).get_global_rect();
    this.equal([top.position, bottom.end], [Vector2.ZERO, Vector2(1280, 720)], 'the corners of the bars');
    this.check(top.size.x === 1280.0 && bottom.size.x === 1280.0 && top.size.y > 30.0, 'they span the screen');
    const parts: Control[] = [story.caption, story.time_bar, story.next_button, story.skip_button, story.leave_button];
    for (const part of parts) this.check(bottom.encloses(part.get_global_rect()), `${part.name} is in the lower bar`);
    this.check(story.next_button.text.startsWith('Next'), 'Next is named');
    this.equal(
      [story.skip_button.text, story.leave_button.text],
      ['Skip intro', "Return to Beat'em Up menu"],
      'others',
    );
  }

  async test_next_turns_one_scene_by_key_pad_or_mouse(): Promise<void> {
    for (const phase of ['story', 'epilogue']) {
      const run = this.scene_in(phase);
      await this.frames();
      run.hands.flick(Key.KEY_SPACE);
      run.hold(5);
      this.equal([run.world.flow.page, run.game.story.caption.visible_characters], [1, 0], 'page and letters');
      run.hands.flick_pad(JoyButton.JOY_BUTTON_A);
      run.hold(5);
      this.equal([run.phase(), run.world.flow.page], [phase, 2], 'after a second press');
      for (const _page of range(2, this.page_count(run, phase))) {
        run.hands.click(run.game.story.next_button);
        run.hold(5);
      }
      this.equal(run.phase(), phase === 'story' ? 'entry' : 'victory', 'after the last');
    }
  }

  async test_one_press_of_skip_leaves_from_any_scene_and_is_not_acted_out(): Promise<void> {
    for (const page of range(3)) {
      const run = this.scene('');
      run.hold(page * 270 + 100);
      await this.frames();
      run.hands.flick(Key.KEY_RIGHT);
      this.check(run.game.story.skip_button.has_focus(), 'Skip intro is beside Next');
      run.hands.flick(Key.KEY_SPACE);
      run.hold(1);
      this.equal(run.phase(), 'entry', `the phase after skipping scene ${page + 1}`);
      run.hold(120);
      this.equal([run.phase(), run.count('jump'), run.count('trick')], ['combat', 0, 0], 'phase, jumps and tricks');
    }
    const ending = this.scene_in('epilogue');
    await this.frames();
    this.equal(ending.game.story.skip_button.text, 'Skip', "the epilogue's button");
    ending.hands.click(ending.game.story.skip_button);
    ending.hold(1);
    this.equal([ending.phase(), ending.game.victory.is_counting], ['victory', true], 'after skipping the epilogue');
  }

  test_the_fighting_buttons_turn_no_scene(): void {
    const run = this.scene('');
    for (const button of ['attack', 'pickup', 'dodge', 'special']) run.tap(button);
    this.equal([run.phase(), run.world.flow.page], ['story', 0], 'the phase and the page');
  }

  async test_pause_freezes_a_scene_and_resumes_on_the_same_one(): Promise<void> {
    for (const phase of ['story', 'epilogue']) {
      const run = this.scene_in(phase);
      run.hold(340);
      await this.check_pause_freezes(run);
      this.check(run.world.flow.page === 1 && run.game.story.next_button.has_focus(), 'the scene and its focus stay');
      const rest_ticks = run.until(() => run.phase() !== phase);
      this.equal(
        340 + rest_ticks,
        (phase === 'story' ? 270 : 300) * this.page_count(run, phase),
        `the ticks of the ${phase}`,
      );
    }
  }

  async test_return_leaves_for_the_menu(): Promise<void> {
    const run = this.scene('');
    await this.frames();
    run.hands.click(run.game.story.leave_button);
    await this.frames();
    this.check_in_menu();
  }

  async test_return_asks_first_in_the_epilogue_where_the_victory_has_not_counted_yet(): Promise<void> {
    const run = this.scene_in('epilogue');
    await this.frames();
    run.hands.click(run.game.story.leave_button);
    this.check(this.paused, 'the epilogue waits');
    UiQuestions.agree(this);
    await this.frames();
    this.check_in_menu();
  }

  private page_count(run: BrawlSceneRun, phase: string): int {
    return phase === 'story' ? run.world.campaign.story.length : run.world.campaign.ending.length;
  }

  /** Plays one scene from its first tick to the next one's. */
  private check_page(run: BrawlSceneRun, picture: string, ticks: int): void {
    const story = run.game.story;
    const letters: int[] = [];
    const pans: float[] = [];
    const zooms: float[] = [];
    const dips: float[] = [];
    this.check(
      story.picture.texture!.resource_path.contains(run.world.campaign.name),
      `${picture} is the campaign's own`,
    );
    for (const tick of range(ticks)) {
      this.equal(story.picture.texture!.resource_path.get_file().get_basename(), picture, 'the picture');
      this.near(story.time_bar.scale.x, 1.0 - tick / ticks, 0.001, 'the draining bar');
      this.check(story.picture.get_global_rect().encloses(Rect2(0, 100, 1280, 400)), `${picture} fills the screen`);
      letters.push(story.caption.visible_characters);
      pans.push(story.picture.position.x);
      zooms.push(story.picture.scale.x);
      dips.push(story.dip.color.a);
      if (tick === ticks - 90) this.equal(letters.back(), len(story.caption.text), 'the letters with 1.5 s to go');
      run.hold(1);
    }
    this.check(letters[0] === 0 && letters[20] > 0 && letters[22] > letters[18], `the caption of ${picture} types`);
    this.check((pans[100] - pans[0]) * (pans[200] - pans[100]) > 0.0, `${picture} pans one way`);
    this.check(Math.abs(zooms.back() - zooms[0]) > 0.02, `${picture} zooms`);
    this.check(dips[0] === 1.0 && dips[60] === 0.0 && dips.back() > 0.9, `${picture} comes out of black and dips`);
  }
}
