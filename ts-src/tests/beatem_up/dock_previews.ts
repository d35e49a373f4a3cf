import { DockActorClips } from '../../editor/dock/actors/actor_clips';
import { DockBossPreview } from '../../editor/dock/actors/boss_preview';
import { DockCast } from '../../editor/dock/actors/cast';
import { DockEnemyPreview } from '../../editor/dock/actors/enemy_preview';
import { DockPreview } from '../../editor/dock/actors/preview';
import { DockCodeEditor } from '../../editor/dock/commands/code_editor';
import { BrawlCampaigns } from '../../modes/beatem_up/content/campaigns';
import * as BrawlFoes from '../../modes/beatem_up/content/foes';
import { type BossAttack, type BossSpec, type EnemySpec } from '../../modes/beatem_up/content/specs';
import { BrawlEnemy } from '../../modes/beatem_up/rules/foes/enemy';
import { BrawlEnemyAttack } from '../../modes/beatem_up/rules/foes/enemy_attack';
import * as BrawlBossClips from '../../modes/beatem_up/view/actors/boss_clips';
import * as BrawlClipNames from '../../modes/beatem_up/view/actors/clip_names';
import { BrawlLens } from '../../modes/beatem_up/view/lens';
import { BrawlAreaList } from '../../modes/beatem_up/view/training/area_list';
import { BrawlArena } from '../brawl_support/arena';
import { BrawlSuite } from '../brawl_support/suite';

const NEVER: int = 1000000;
const ENEMY_CLIPS: Record<int, string> = {
  [BrawlEnemy.State.WINDING_UP]: 'windup',
  [BrawlEnemy.State.STRIKING]: 'attack',
  [BrawlEnemy.State.RECOVERING]: 'idle',
  [BrawlEnemy.State.STUNNED]: 'stunned',
};

/** What the editor's dock says of each actor is what the rules do. */
export class _DockPreviews extends BrawlSuite {
  test_every_actor_has_a_preview_of_each_attack_and_clip(): void {
    for (const campaign of BrawlCampaigns.blanks()) {
      const cast = new DockCast(campaign);
      const sheets = cast.actors.map((actor): string => actor.sheet);
      for (const enemy of campaign.roster.enemies) this.check(sheets.includes(enemy.sheet), `${enemy.name} is listed`);
      for (const actor of cast.actors) {
        const clips = cast.load_clips(actor);
        if (!this.check(clips.by_name.size > 0, `${actor.title} has clips`)) continue;
        const previews = actor.attacks.map((attack): DockPreview => attack.make_preview(clips, campaign));
        for (const name of clips.by_name.keys()) previews.push(DockPreview.of_clip(clips, name));
        for (const preview of previews) {
          const fits = preview.spans.every((span) => span.start + span.ticks <= preview.moments.length);
          this.check(fits && preview.bounds.has_area(), `the previews of ${actor.title} are whole`);
        }
      }
    }
  }

  test_a_jab_is_active_on_the_tick_that_it_hits(): void {
    const run = this.arena();
    run.dummy();
    run.tap('attack');
    run.until_event('hit');
    const cast = new DockCast(BrawlCampaigns.blanks()[0]);
    const jab = cast.actors[0].attacks[0].make_preview(cast.load_clips(cast.actors[0]), cast.campaign);
    this.equal(
      jab.spans.map((span): int => span.ticks),
      [7, 1, 8],
      'the start-up, active and recovery ticks',
    );
    this.equal(jab.spans[1].start, run.hero.state_ticks, 'the active tick');
    this.equal([jab.moments[7].clip.name, jab.moments[7].frame], ['step1', 1], 'the pose');
    this.near(jab.moments[7].areas.outlines[0].get(0).x, 92.0 * 1.6, 0.01, 'the reach, on the screen');
    this.equal([jab.frame_start_from(0, 1), jab.frame_start_from(0, -1)], [6, 10], 'the next frame and the last');
  }

  test_each_enemy_attacks_as_its_preview_does(): void {
    for (const route of BrawlSuite.ROUTES) {
      this.route = route;
      for (const spec of this.arena().world.campaign.enemies) this.compare_enemy(spec);
    }
  }

  test_each_boss_attacks_as_its_preview_does(): void {
    for (const route of BrawlSuite.ROUTES) {
      this.route = route;
      for (const spec of this.arena().world.campaign.bosses) {
        for (const step of spec.phases.flatMap((phase) => phase.routine)) {
          if ('threat' in step) this.compare_boss(spec, step);
        }
      }
    }
  }

  test_a_code_editor_gets_a_path_with_spaces_as_one_argument(): void {
    const args = DockCodeEditor.arguments_for('{project}  "--go to" {file}:{line}:{col}', '/my game', 'a.ts', 7);
    this.equal(args, ['/my game', '--go to', '/my game/a.ts:7:1'], 'the arguments');
    this.equal(DockCodeEditor.arguments_for('', '/my game', 'a.ts', 7), ['/my game/a.ts'], 'those of no flags');
  }

  private static every_clip(): DockActorClips {
    const sheet = new SpriteFrames();
    for (const row of BrawlClipNames.ACTOR_CLIPS) {
      sheet.add_animation(row.name);
      sheet.add_frame(row.name, new PlaceholderTexture2D());
    }
    return new DockActorClips([sheet]);
  }

  private compare_enemy(spec: EnemySpec): void {
    const preview = new DockEnemyPreview(_DockPreviews.every_clip(), spec);
    const run = this.arena();
    run.hero.safe_ticks = NEVER;
    const enemy = run.enemy(spec.name, -spec.strike_px);
    const start_x = enemy.x;
    enemy.facing = 1;
    BrawlEnemyAttack.wind_up(run.world, enemy, run.hero);
    const recovery = preview.spans[2];
    for (const tick of range(recovery.start + recovery.ticks)) {
      if (!this.equal(preview.moments[tick].clip.name, ENEMY_CLIPS[enemy.state] ?? '', `${spec.name} at ${tick}`))
        return;
      if (!this.compare_areas(run, preview, tick, start_x, spec.name)) return;
      run.hold(1);
    }
    this.check(enemy.state === BrawlEnemy.State.WAITING, `${spec.name} has recovered`);
  }

  /** As far as the first live tick, since a wall may cut a dash short. */
  private compare_boss(spec: BossSpec, step: BossAttack): void {
    const clips = _DockPreviews.every_clip();
    const preview = new DockBossPreview(clips, step);
    const run = this.arena('1-3');
    run.hero.safe_ticks = NEVER;
    const boss = run.boss();
    boss.spec = { ...spec, phases: [{ ...spec.phases[0], routine: [step] }] };
    boss.place(run.hero.x - BrawlFoes.BOSS_STANDOFF_PX, run.hero.y);
    boss.pause(run.world, 0, boss.pose);
    run.stand(run.hero.x - run.world.encounter.left(), run.hero.y);
    const start_x = boss.x;
    for (const tick of range(1, step.threat.warn_ticks + 1)) {
      run.hold(1);
      const clip = clips.first_of(BrawlBossClips.OF_POSE[boss.pose]).name;
      if (!this.equal(preview.moments[tick].clip.name, clip, `${step.threat.name} at ${tick}`)) return;
      if (!this.compare_areas(run, preview, tick, start_x, step.threat.name)) return;
    }
  }

  /** The first mark's outline, from where the foe started. */
  private compare_areas(run: BrawlArena, preview: DockPreview, tick: int, start_x: float, name: string): boolean {
    const areas = new BrawlAreaList();
    for (const warning of run.world.threats.warnings) areas.add_warning(warning);
    if (areas.outlines.length === 0) return true;
    const played = gd.ops.sub(areas.outlines[0].get(0), Vector2(start_x * BrawlLens.ZOOM, 0.0));
    const shown = preview.moments[tick].areas.outlines[0].get(0);
    return this.near(played.distance_to(shown), 0.0, 0.01, `the area of ${name} at ${tick}`);
  }
}
