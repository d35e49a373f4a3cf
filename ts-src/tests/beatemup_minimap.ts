import { BrawlSuite } from './brawl_support/suite';

/** The map in the top-right corner: the run's nine tiles, and the room that is being fought in. */
export class _BeatemupMinimap extends BrawlSuite {
  async test_it_sits_top_right_clear_of_the_hud_and_the_boss_bar(): Promise<void> {
    const run = this.scene_arena('1-3');
    const hud = run.game.hud;
    run.boss();
    await this.frames();
    const area = hud.minimap.get_global_rect();
    this.check(hud.minimap.is_visible_in_tree() && hud.boss_bar.is_visible_in_tree(), 'both are up');
    this.check(area.has_area() && Rect2(960, 0, 320, 240).encloses(area), 'it is in the corner');
    this.check(!area.intersects(hud.boss_bar.get_global_rect()), 'it is clear of the boss bar');
    this.check(!area.intersects(hud.player_panel.get_global_rect()), "it is clear of Hoppy's panel");
  }

  test_nine_tiles_are_grouped_by_district_with_the_cleared_filled_and_the_last_marked(): void {
    const map = this.scene_arena('2-2').game.hud.minimap;
    this.equal(map.tile_districts, [0, 0, 0, 1, 1, 1, 2, 2, 2], 'the district of each tile');
    const gaps: float[] = [];
    for (const tile of range(8)) gaps.push(map.tile_place(tile + 1).position.x - map.tile_place(tile).end.x);
    this.check(gaps[2] > 2.0 * gaps[0] && gaps[5] === gaps[2] && gaps.count(gaps[0]) === 6, 'districts stand apart');
    const colours: Color[] = [];
    const kinds: int[] = [];
    for (const tile of range(9)) {
      if (!colours.includes(map.tile_colour(tile))) colours.push(map.tile_colour(tile));
      kinds.push(colours.indexOf(map.tile_colour(tile)));
    }
    this.equal(kinds, [0, 0, 0, 0, 1, 2, 2, 2, 3], 'the colours: cleared, current, to come and the final boss');
  }

  async test_the_current_tile_pulses_and_a_pause_stops_it(): Promise<void> {
    const run = this.scene_arena();
    const map = run.game.hud.minimap;
    const before = [map.tile_colour(0), map.tile_colour(1)];
    run.hold(12);
    this.check(!map.tile_colour(0).is_equal_approx(before[0]), 'the current tile has changed');
    this.equal(map.tile_colour(1), before[1], 'the next tile');
    const pulse = map.pulse;
    await this.check_pause_freezes(run);
    this.equal(map.pulse, pulse, 'the pulse after a pause');
  }

  test_dots_follow_hoppy_and_the_living_enemies_over_the_depth_band(): void {
    const run = this.scene_arena();
    const map = run.game.hud.minimap;
    run.still('cli_gremlin');
    run.still('cli_gremlin', -300.0, 100.0);
    run.hold(1);
    const middle = map.hero_dot;
    this.check(map.enemy_dots[0].x > middle.x && map.enemy_dots[0].y === middle.y, 'one is ahead in his lane');
    this.check(map.enemy_dots[1].x < middle.x && map.enemy_dots[1].y > middle.y, 'one is behind, and nearer');
    run.swing(3);
    this.equal([map.enemy_dots.length, map.boss_dots.length], [1, 0], 'the enemy and boss dots after a defeat');
    const area = Rect2(Vector2.ZERO, map.size);
    run.hold(200, 'right up');
    this.check(map.hero_dot.x > middle.x + 50.0 && map.hero_dot.y < middle.y, 'his dot went right and up');
    this.check(area.has_point(map.hero_dot), 'the far corner is on the map');
    run.hold(400, 'left down');
    this.check(area.has_point(map.hero_dot) && map.hero_dot.x < middle.x - 50.0, 'the near corner is on the map');
  }

  test_each_boss_has_a_dot_until_it_falls(): void {
    for (const start of ['3-3', '1-3']) {
      const run = this.scene_arena(start);
      const map = run.game.hud.minimap;
      run.boss();
      this.equal([map.boss_dots.length, map.enemy_dots.length], [1, 0], `the boss and enemy dots in ${start}`);
      const arrival = map.boss_dots[0];
      run.hold(70, 'up');
      this.check(map.boss_dots[0].x < arrival.x, 'its dot comes toward him');
      if (start === '3-3') continue;
      run.beat_boss();
      this.equal([map.boss_dots.length, map.cleared_tiles], [0, 3], 'the boss dots and cleared tiles after its fall');
    }
  }

  async test_the_gate_opens_on_the_map_and_the_next_room_shuts_it(): Promise<void> {
    const run = this.scene_arena();
    const map = run.game.hud.minimap;
    run.still('cli_gremlin');
    run.drop_waves();
    run.swing(2);
    this.equal([map.is_gate_open, map.cleared_tiles, map.current_tile], [false, 0, 0], 'gate, cleared and current');
    await this.frames();
    run.swing();
    this.equal([map.is_gate_open, map.cleared_tiles, map.current_tile], [true, 1, 0], 'once the room is clear');
    await this.frames();
    run.until_event('encounter', 'right');
    this.equal([map.is_gate_open, map.cleared_tiles, map.current_tile], [false, 1, 1], 'in the next room');
  }

  test_it_hides_for_the_story_the_title_game_over_and_the_ending(): void {
    const run = this.scene('');
    const map = run.game.hud.minimap;
    const hidden_ticks = run.until(() => map.is_visible_in_tree());
    this.equal(hidden_ticks, 270 * run.world.campaign.story.length + 168, 'the ticks of the story and the title');
    run.fall();
    run.until_phase('game_over');
    this.check(!map.is_visible_in_tree(), 'it is hidden at game over');
    const finale = this.scene_in('force_merge');
    for (const phase of ['epilogue', 'victory']) {
      finale.until_phase(phase);
      this.check(!finale.game.hud.minimap.is_visible_in_tree(), `it is hidden in the ${phase}`);
    }
  }
}
