import { BrawlBossBase } from '../modes/beatem_up/rules/bosses/boss_base';
import { BrawlEnemy } from '../modes/beatem_up/rules/foes/enemy';
import { BrawlEnemyView } from '../modes/beatem_up/view/actors/enemy_view';
import { BrawlLens } from '../modes/beatem_up/view/lens';
import { BrawlWarningView } from '../modes/beatem_up/view/things/warning_view';
import { SheetSprite } from '../stagecraft/sheet_sprite';
import { BrawlSceneRun } from './brawl_support/scene_run';
import { BrawlSuite } from './brawl_support/suite';

/** How the weapons of Heroes vs. Villains are held, and how each of its behaviours is shown. The Parasol has all its cast. */
export class _HeroesMotion extends BrawlSuite {
  before_each(): void {
    this.route = 'heroes_vs_villains';
  }

  test_each_weapon_is_held_swung_and_carried_by_the_caped_hoppy(): void {
    const run = this.scene_arena('3-1');
    const view = run.hero_view();
    this.check(view.sprite.sprite_frames!.resource_path.contains('heroes-vs-villains-player'), 'he wears the cape');
    this.check(!view.reflection.visible, 'the road is dry');
    for (const weapon of ['baguette', 'stop_sign', 'fire_hose', 'parking_meter', 'bin_lid']) {
      run.world.crowd.clear();
      run.world.loot.pickups.length = 0;
      run.hold(30);
      run.arm(weapon);
      this.equal(run.hero_pose(), `${weapon} hold_idle`, 'the pose at rest');
      run.dummy();
      run.until_event('hit', 'attack');
      this.equal([run.hero_pose(), view.sprite.frame], [`${weapon} step1`, 1], 'the frame of the blow');
      run.finish();
      run.hold(10, 'jump');
      this.equal(view.rig.carry.texture!.resource_path.get_file(), `${weapon}_carry.png`, 'what a jump carries');
      run.finish();
    }
  }

  test_a_flier_is_tied_to_its_spot_and_its_egg_leaves_from_its_height(): void {
    const run = this.scene_arena('3-1');
    const pigeon = run.enemy('stool_pigeon', 60.0);
    run.swing();
    this.check(run.popups().includes('Jump kick it'), 'a swing under it is answered with advice');
    run.until(() => run.count('warning') > 0);
    const egg = this.warning_view(run);
    run.until(() => egg.missile.visible);
    const bird = this.view_of(run, pigeon);
    this.check(run.game.stage.floor_cues.fliers.includes(pigeon), 'its spot is marked');
    this.equal(bird.shadow.global_position, BrawlLens.point(pigeon.x, pigeon.y), 'the place of its shadow');
    const above_feet = bird.lift.global_position.y - egg.flight.global_position.y;
    this.check(above_feet > 0.0 && above_feet < bird.sprite.height(), 'the egg starts between its feet and its hat');
    run.until_event('fire');
    this.check(
      run.effect_clips().includes('splat') && !run.effect_clips().includes('explosion'),
      'it breaks, with no blast',
    );
  }

  test_a_cast_streams_to_the_patient_until_a_blow_stops_it(): void {
    const run = this.scene_arena('3-1');
    run.still('pickpocket', -200.0).hp = 1;
    const doctor = run.still('quack_doctor');
    run.until_event('heal_cast');
    run.hold(3);
    const cure = run.particles()[run.effect_clips().indexOf('cure')];
    this.equal([this.view_of(run, doctor).sprite.clip, cure.clip.name], ['heal', 'cure'], 'the pose and the stream');
    this.check(
      cure.position.x < cure.previous_position.x && run.game.stage.floor_cues.healers.includes(doctor),
      'its way, and the ring',
    );
    run.until_event('hit', 'attack');
    this.check(run.game.stage.floor_cues.healers.length === 0, 'the ring goes with the blow');
  }

  test_a_pull_is_painted_under_whoever_it_drags(): void {
    const run = this.scene_arena('3-1');
    const cues = run.game.stage.floor_cues;
    run.enemy('magnet_moose', 220.0);
    run.until_event('warning');
    this.check(cues.pulls[0].abs().has_point(run.hero_view().position), 'he stands on it');
    run.until_event('fire', 'up');
    this.check(cues.pulls.length === 0, 'it ends with the wind-up');
  }

  test_a_thief_shows_its_loot_and_a_guard_its_block_and_a_fuse_its_swelling(): void {
    const run = this.scene_arena('3-1');
    run.item('baguette', 70.0);
    const thief = run.still('pickpocket');
    run.until_event('steal');
    const stolen = this.view_of(run, thief).stolen_item;
    this.equal([stolen.is_visible_in_tree(), stolen.clip], [true, 'baguette'], 'the stolen item');
    run.swing();
    this.check(!stolen.visible, 'a blow takes it from him');
    for (const kind of ['door_man', 'copycat']) {
      run.world.crowd.clear();
      const guard = run.still(kind);
      run.until_event('deflect', 'attack');
      this.equal([this.view_of(run, guard).sprite.clip, run.effect_clips().back()], ['block', 'block'], kind);
      run.world.crowd.clear();
      run.finish();
    }
    const rocket = run.still('short_fuse');
    rocket.hp = 1;
    run.swing();
    run.until(() => rocket.state === BrawlEnemy.State.PRIMED);
    run.hold(30);
    const view = this.view_of(run, rocket);
    this.check(view.sprite.clip === 'primed' && view.lift.scale.x > 1.05, 'the firework swells');
    run.until_event('fire');
    this.check(run.effect_clips().includes('firework'), 'it goes off as one');
  }

  test_on_the_train_the_wind_blows_the_arms_sweep_and_the_coals_burn(): void {
    const run = this.scene_arena('2-1');
    run.hold(20);
    const gust = run.particles()[run.effect_clips().indexOf('wind')];
    this.check(
      gust.clip.name === 'wind' && gust.position.x < gust.previous_position.x,
      'the wind blows back along the train',
    );
    for (const threat of ['signal_arm', 'spilt_coal']) {
      run.world.threats.clear();
      const warning = run.threat(threat, -300.0);
      run.until_event('fire');
      run.hold(10);
      const view = this.warning_view(run);
      const piece = (view.pieces.get_child(0) as Node2D).get_child(0) as SheetSprite;
      this.equal([piece.is_visible_in_tree(), piece.clip], [true, warning.spec.projectile], `the body of ${threat}`);
      this.near(view.pieces.global_position.x, warning.live_x() * BrawlLens.ZOOM, 0.1, `the place of ${threat}`);
      this.equal(view.hint.visible, threat === 'signal_arm', `whether ${threat} says to jump`);
    }
  }

  test_lightning_and_rain_come_from_clouds_and_the_dry_spot_lies_between_the_showers(): void {
    const run = this.scene_arena('3-3');
    run.threat('lightning', 200.0);
    run.until_event('fire');
    this.check(this.warning_view(run).cloud.is_visible_in_tree(), 'a cloud hangs over the mark');
    this.equal(
      [run.effect_clips().includes('bolt'), run.effect_clips().includes('scanner_beam')],
      [true, false],
      'the strike',
    );
    const baron = run.boss_attacking('shelter', 'downpour', 100.0);
    run.until(() => baron.pose === BrawlBossBase.Pose.SHELTER);
    run.until_event('fire');
    const cues = run.game.stage.floor_cues;
    this.check(
      run.effect_clips().includes('raindrop') && cues.dry_words.is_visible_in_tree(),
      'it rains, but not everywhere',
    );
    for (const shower of run.world.threats.warnings) {
      const edge_x: float = (shower.x + shower.side_of(baron) * shower.spec.half_width_px) * BrawlLens.ZOOM;
      this.near(
        edge_x,
        shower.x < baron.x ? cues.dry_spot.position.x : cues.dry_spot.end.x,
        0.1,
        'the edge of the rain',
      );
    }
    run.until(() => run.world.threats.warnings.length === 0);
    this.check(!cues.dry_spot.has_area(), 'the spot goes with the rain');
  }

  private view_of(run: BrawlSceneRun, enemy: BrawlEnemy): BrawlEnemyView {
    return run.game.stage.cast.enemies.view_of(enemy.id) as BrawlEnemyView;
  }

  private warning_view(run: BrawlSceneRun): BrawlWarningView {
    return run.game.stage.warnings.views[0] as BrawlWarningView;
  }
}
