import { BrawlBossBase } from '../modes/beatem_up/rules/bosses/boss_base';
import { BrawlPlayer } from '../modes/beatem_up/rules/hero/player';
import { BrawlArena } from './brawl_support/arena';
import { BrawlSceneRun } from './brawl_support/scene_run';
import { BrawlSuite } from './brawl_support/suite';

/** How the weapons are held and swung, and how the Grand Merge Conflict moves. */
export class _CodeCityMotion extends BrawlSuite {
  private static readonly WEAPONS: string[] = [
    'debug_stick',
    'linter_staff',
    'api_key_whip',
    'git_branch',
    'firewall_shield',
    'refactor_hammer',
  ];

  test_each_weapon_has_its_own_sheet_for_every_pose_on_the_ground(): void {
    const run = this.scene_arena();
    for (const weapon of _CodeCityMotion.WEAPONS) {
      run.world.loot.pickups.length = 0;
      run.item(weapon);
      const poses: string[] = [];
      for (const held of ['pickup', '', 'right', 'up', 'down', 'left']) {
        run.hold(10, held);
        poses.push(run.hero_pose().trim_prefix(`${weapon} `));
        this.check(!run.hero_view().rig.carry.visible, `no second ${weapon} is carried`);
      }
      this.equal(poses, ['equip', 'hold_idle', 'run', 'walk_up', 'walk_down', 'run'], `the clips of ${weapon}`);
    }
  }

  test_each_weapon_chains_three_steps_of_three_frames_and_lands_at_44_percent(): void {
    const run = this.scene_arena();
    for (const weapon of _CodeCityMotion.WEAPONS) {
      this.rearm(run, weapon);
      for (const step of range(1, 4)) {
        run.world.crowd.clear();
        const target = run.dummy();
        const frames: int[] = [];
        let contact_tick: int = 0;
        run.hold(1, 'attack');
        this.equal(run.hero_pose(), `${weapon} step${step}`, 'the pose');
        while (run.hero.state === BrawlPlayer.State.ATTACK) {
          const frame = run.hero_view().sprite.frame;
          if (!frames.includes(frame)) frames.push(frame);
          if (target.flash_tick === run.world.tick) {
            contact_tick = run.hero.state_ticks;
            this.equal([run.hero_pose(), frame], [`${weapon} step${step}`, 1], 'the frame of the blow');
          }
          run.hold(1);
        }
        this.equal(frames, [0, 1, 2], `the frames of ${weapon} step ${step}`);
        this.near(contact_tick, 0.44 * run.hero.attack.move.ticks, 0.5, `the contact of ${weapon} step ${step}`);
      }
    }
  }

  test_grips_tips_and_trails_mirror_with_his_facing(): void {
    const run = this.scene_arena();
    const view = run.hero_view();
    for (const weapon of _CodeCityMotion.WEAPONS) {
      const tips: Vector2[] = [];
      const grips: Vector2[] = [];
      for (const way of ['right', 'left']) {
        const facing: float = way === 'right' ? 1.0 : -1.0;
        this.rearm(run, weapon);
        run.tap(way);
        run.until_event('miss', 'attack');
        tips.push(view.sprite.anchor('tip'));
        this.equal(signf(view.sprite.scale.x), facing, `the sheet of ${weapon}, facing ${way}`);
        this.equal(view.rig.trail.visible, weapon !== 'firewall_shield', `whether ${weapon} leaves a trail`);
        if (view.rig.trail.visible) this.equal(signf(view.rig.trail.position.x), facing, 'the side of the trail');
        const swish = run.game.stage.effects.live.back();
        this.near(swish.position.distance_to(view.tip()), 0.0, 1.0, `the swish of ${weapon}, from its tip`);
        run.finish();
        run.hold(6, 'jump');
        grips.push(view.rig.carry.position);
        this.equal(signf(view.rig.carry.scale.x), facing, `the carried ${weapon}, facing ${way}`);
        run.finish();
      }
      this.check(tips[0].x > 0.0, `${weapon} points ahead`);
      this.equal([tips[1], grips[1]], [this.mirrored(tips[0]), this.mirrored(grips[0])], `${weapon}, facing left`);
    }
  }

  test_a_jump_carries_the_weapon_at_his_paw_behind_his_body(): void {
    const run = this.scene_arena();
    const view = run.hero_view();
    for (const weapon of _CodeCityMotion.WEAPONS) {
      this.rearm(run, weapon);
      run.hold(10, 'jump');
      this.equal([run.hero_pose(), view.rig.carry.is_visible_in_tree()], ['hoppy jump', true], 'the pose and carry');
      this.equal(view.rig.carry.texture!.resource_path.get_file(), `${weapon}_carry.png`, 'the icon');
      this.equal(view.rig.carry.position, view.sprite.anchor('paw'), 'its grip');
      this.check(view.sprite.is_greater_than(view.rig.carry), 'his body is drawn over it');
      run.finish();
    }
  }

  async test_the_whip_extends_on_contact_farther_than_the_stick(): Promise<void> {
    const run = this.scene_arena();
    const view = run.hero_view();
    const trail_ends: float[] = [];
    for (const weapon of ['debug_stick', 'api_key_whip']) {
      this.rearm(run, weapon);
      run.swing();
      run.hold(1, 'attack');
      const reaches: float[] = [];
      for (const percent of [25, 44, 70]) {
        run.until(() => run.hero.state_ticks >= (run.hero.attack.move.ticks * percent) / 100);
        reaches.push(view.sprite.anchor('tip').x);
        this.equal(view.rig.trail.visible, percent === 44, `whether ${weapon} has a trail at ${percent}%`);
        if (percent === 44) trail_ends.push(view.rig.trail.position.x);
        if (weapon === 'api_key_whip') await this.still(`code-city-motion/weapons_${percent}`);
      }
      this.check(reaches[1] > reaches[0] + 100.0 && reaches[2] < reaches[1], `${weapon} extends and recoils`);
      run.finish();
    }
    this.check(trail_ends[1] > trail_ends[0] + 50.0, "the whip's trail lies farther out");
  }

  test_damage_cancels_a_swing(): void {
    const run = this.scene_arena();
    run.arm('refactor_hammer');
    run.dummy();
    const bomb = run.threat('injection_bomb');
    run.hold(bomb.warn_ticks - 5);
    run.until_event('hurt', 'attack');
    this.equal([run.count('swing'), run.hero_pose()], [1, 'refactor_hammer hurt'], 'the swings and the pose');
    run.finish();
    this.equal([run.count('hit'), run.hero.gear.charges], [0, 3], 'the hits and the charges');
    this.equal(run.hero_pose(), 'refactor_hammer hold_idle', 'the pose afterwards');
  }

  test_the_shield_recoils_on_a_block_and_returns_to_guard(): void {
    const run = this.scene_arena();
    run.arm('firewall_shield');
    run.threat('injection_bomb');
    run.until_event('block');
    this.equal(run.hero_pose(), 'firewall_shield block', 'the pose on the block');
    run.hold(30);
    this.equal(run.hero_pose(), 'firewall_shield hold_idle', 'the pose half a second later');
  }

  test_a_weapon_without_a_sheet_is_swung_as_a_cel_in_his_paw(): void {
    const run = this.scene_arena();
    const carry = run.hero_view().rig.carry;
    run.game.art.armed_paths.erase('git_branch');
    run.game.art.carry_icons.erase('git_branch');
    run.arm('git_branch');
    run.dummy();
    run.hold(1, 'attack');
    const wind_up_tilt = carry.rotation;
    run.until_event('hit');
    this.equal([run.hero_pose(), run.values_of('hit', 'move')], ['hoppy step1', ['git_branch']], 'the pose and blow');
    this.check(carry.is_visible_in_tree() && carry.texture !== null, 'the cel is drawn');
    this.check(carry.rotation > wind_up_tilt + 1.0, 'it swings forward');
  }

  test_the_boss_pursues_him_and_then_summons_soldiers(): void {
    const run = this.arena('3-3');
    const boss = run.boss();
    run.hero.place(boss.x - 450.0, 20.0);
    const from = Vector2(boss.x, boss.y);
    run.hold(60);
    this.check(boss.x < from.x - 60.0 && boss.y < from.y - 40.0, 'it closes in along and across the street');
    run.until_event('summon');
    this.equal(run.values_of('spawn', 'kind').back(), 'merge_conflict_soldier', 'who came');
  }

  test_in_split_screen_it_flanks_between_volleys_from_opposite_sides(): void {
    const run = this.arena('3-3');
    const boss = this.boss_in_phase(run, 2);
    const sides: int[] = [];
    for (const _volley of range(3)) {
      run.until_event('shot');
      sides.push(run.hero.side_of(boss));
      this.equal(run.world.threats.shots.back().facing, -sides.back(), 'the way that the shots fly');
    }
    this.equal(sides, [-1, 1, -1], 'the sides that it fires from');
  }

  async test_a_leap_flies_0_65_seconds_to_the_warned_spot_wherever_he_goes(): Promise<void> {
    const run = this.scene_arena('3-3');
    const boss = this.boss_in_phase(run, 1);
    run.until(() => boss.pose === BrawlBossBase.Pose.WIND_UP);
    run.world.crowd.enemies.length = 0;
    const warning = run.world.threats.owned_by(boss.id)!;
    const spot = [warning.x, warning.y, 0.0];
    run.until(() => boss.z > 0.0, 'up left');
    run.hold(19, 'up left');
    this.equal([run.boss_view().sprite.clip, warning.is_live()], ['leap', false], 'its pose and its mark in flight');
    await this.still('code-city-motion/boss_leap');
    const flight_ticks = 20 + run.until(() => warning.is_live(), 'up left');
    this.equal([flight_ticks, [boss.x, boss.y, boss.z]], [39, spot], 'the flight, and where it ends');
    this.check(run.game.stage.camera.shake > 0.0 && run.game.stage.effects.live.length > 0, 'the landing is felt');
  }

  test_recovery_holds_it_still_for_2_4_seconds_and_later_2_1_and_it_never_leaves_the_room(): void {
    for (const phase of range(1, 4)) {
      for (const held of ['left up', 'right down']) {
        const run = this.arena('3-3');
        const boss = this.boss_in_phase(run, phase);
        const is_outside = (): boolean => Math.abs(boss.x - 3000.0) > 600.0 || Math.abs(boss.y - 120.0) > 120.0;
        run.until(() => boss.pose === BrawlBossBase.Pose.EXPOSED || is_outside(), held);
        this.check(!is_outside(), `it stays in the room in phase ${phase}, holding ${held}`);
        run.world.crowd.enemies.length = 0;
        run.world.threats.clear();
        run.until(() => run.world.hit_stop_ticks === 0);
        const spot = [boss.x, boss.y, 0.0];
        const ticks = run.until(() => boss.pose !== BrawlBossBase.Pose.EXPOSED);
        this.equal([ticks, [boss.x, boss.y, boss.z]], [phase === 1 ? 144 : 126, spot], `recovery in phase ${phase}`);
      }
    }
  }

  async test_in_phase_3_the_ring_and_cue_last_each_whole_opening_and_freeze_on_pause(): Promise<void> {
    const run = this.scene_arena('3-3');
    const boss = this.boss_in_phase(run, 3);
    const core = run.boss_view().core;
    for (const opening of range(2)) {
      run.until(() => core.is_visible_in_tree());
      run.world.crowd.enemies.length = 0;
      const frames: int[] = [];
      for (const tick of range(126)) {
        this.check(core.cue.is_visible_in_tree() && boss.pose === BrawlBossBase.Pose.EXPOSED, 'the cue is true');
        this.near(core.timer.ratio, 1.0 - tick / 126, 0.001, 'the ring');
        if (!frames.includes(run.boss_view().sprite.frame)) frames.push(run.boss_view().sprite.frame);
        if (tick === 40 && opening === 0) await this.check_pause_freezes(run);
        if (tick === 40 && opening === 0) await this.still('code-city-motion/boss_phase3_exposed');
        // He steps out from under it, so that the still shows the core.
        run.hold(1, opening === 0 && tick < 40 ? 'right' : '');
      }
      this.check(frames.length > 1 || !run.game.art.pack.drawn.includes(boss.phase().sheet), 'it breathes');
      this.check(!core.visible && core.cue.text.contains('FINISHER'), 'the FINISHER cue clears with the opening');
    }
    const warnings = run.values_of('warning', 'name');
    this.check(
      warnings.includes('marker_storm') && run.count('summon') === 2,
      'a storm and a summons came before each',
    );
    this.check(run.values_of('spawn', 'kind').count('merge_conflict_soldier') <= 4, 'its reinforcements are bounded');
  }

  test_a_phase_change_and_defeat_clear_its_threats_its_travel_and_its_ring(): void {
    for (const hp of [13, 1]) {
      const run = this.scene_arena('3-3');
      run.arm('debug_stick');
      const boss = this.boss_in_phase(run, 1);
      run.until(() => boss.pose === BrawlBossBase.Pose.EXPOSED);
      run.finish();
      run.world.crowd.enemies.length = 0;
      boss.hp = hp;
      boss.place(run.hero.x + run.hero.facing * 100.0, run.hero.y);
      run.threat('commit_lane', -300.0, 90.0).clock = 58;
      run.threat('injection_bomb', -300.0);
      run.hold(5, 'attack');
      const stage = run.game.stage;
      this.check(stage.shots.views.length > 0 && run.boss_view().core.visible, 'a shot and the ring are up');
      run.until_event('hit');
      const spot = [boss.x, boss.y, 0.0];
      this.equal([stage.shots.views, stage.warnings.views, run.boss_view().core.visible], [[], [], false], 'after');
      run.hold(60);
      this.equal([boss.x, boss.y, boss.z], spot, 'its place a second later');
    }
  }

  private rearm(run: BrawlSceneRun, weapon: string): void {
    run.hero.gear.empty();
    run.arm(weapon);
  }

  private mirrored(point: Vector2): Vector2 {
    return Vector2(-point.x, point.y);
  }

  /** At the start of that phase's routine, against a Hoppy who can stand it. */
  private boss_in_phase(run: BrawlArena, phase: int): BrawlBossBase {
    const boss = run.boss();
    boss.phase_index = phase - 1;
    boss.hp = boss.phase().from_hp;
    run.hero.hp = 99;
    return boss;
  }
}
