import { BrawlCampaign } from '../../modes/beatem_up/content/campaign';
import * as BrawlItems from '../../modes/beatem_up/content/items';
import { STATUSES } from '../../modes/beatem_up/content/statuses';
import { BrawlArt } from '../../modes/beatem_up/view/art';
import { BrawlArtPlan } from '../../modes/beatem_up/view/art_plan';
import { BrawlLook } from '../../modes/beatem_up/view/look';
import { MakersAudio } from '../support/makers_audio';
import { BrawlTestCampaigns } from './campaigns';
import { BrawlSheetSuite } from './sheet_suite';

/** The cases that every campaign's art must pass. A suite calls `open_campaign` before each. */
export class BrawlCampaignAssets extends BrawlSheetSuite {
  private static readonly ENEMY_CLIPS: string =
    'idle move windup attack hurt stunned grabbed airborne downed rising defeat';
  /** The clip that shows each trait. */
  private static readonly TRAIT_CLIPS: Record<string, string> = {
    dodge: 'dodge',
    guard: 'block',
    parry: 'block',
    heal: 'heal',
    volatile: 'primed',
  };

  campaign: BrawlCampaign = BrawlTestCampaigns.of('code_city_brawl');
  look: BrawlLook = new BrawlLook();
  private art: BrawlArt = new BrawlArt();

  test_hoppy_has_every_pose_with_his_paw_marked(): void {
    const poses = this.look.hero;
    const tricks = this.look.hero_moves;
    this.check_clips(poses, 'idle run:6 walk_down:4 walk_up:4 step1:3 step2:3 step3:3 jump:3 land pickup hurt');
    this.check_clips(poses, 'knockout defeat cheer:3 force_merge:3');
    this.check_clips(tricks, 'jump_kick:2 dash:4 dash_attack:3 dodge:4 dodge_recovery grab throw:3 weapon_throw:3');
    this.check_clips(tricks, 'special:6');
    for (const clip of poses.get_animation_names()) this.anchors_of(poses, 'paw', clip);
    for (const clip of tricks.get_animation_names()) this.anchors_of(tricks, 'paw', clip);
    for (const step of range(1, 4)) this.anchors_of(poses, 'tip', `step${step}`);
    this.check_figure(poses);
    this.check_cells(tricks);
    this.near(this.height_of(poses), 112.0, 1.0, "Hoppy's height");
    this.near(this.bounds_of(poses, 'idle').end.y, 0.0, 4.0, 'his feet, from the pivot');
  }

  test_the_manifest_lists_every_boss_sheet_and_stand_in(): void {
    for (const boss of this.campaign.bosses) {
      this.check(this.art.has_sheet(boss.stand_in.sheet), `${boss.stand_in.sheet} is listed`);
      for (const phase of boss.phases) this.check(this.art.has_sheet(phase.sheet), `${phase.sheet} is listed`);
    }
  }

  test_every_enemy_has_its_clips_and_those_of_its_traits(): void {
    for (const enemy of this.campaign.enemies) {
      const names = [enemy.sheet, enemy.sheet + BrawlArtPlan.BARE_SUFFIX];
      for (const name of this.art.has_sheet(names[1]) ? names : [enemy.sheet]) {
        this.check_clips(this.actor(name), BrawlCampaignAssets.ENEMY_CLIPS);
        this.check_figure(this.actor(name));
      }
      for (const name of enemy.traits) {
        if (name in BrawlCampaignAssets.TRAIT_CLIPS)
          this.check_clips(this.actor(enemy.sheet), BrawlCampaignAssets.TRAIT_CLIPS[name]);
      }
    }
  }

  /** The editor cannot work out a default that is made with `new`, so an export would store null in its place. */
  test_its_look_sets_every_sheet_even_one_that_it_leaves_empty(): void {
    const text = FileAccess.get_file_as_string(BrawlArt.look_path(this.campaign));
    for (const property of this.look.get_property_list()) {
      const name = property.get('name') as string;
      if (property.get('hint_string') === 'SpriteFrames') this.check(text.includes(`\n${name} = `), `${name} is set`);
    }
  }

  test_every_ally_has_its_clips(): void {
    for (const ally of this.campaign.allies) {
      const sheet = this.actor(ally.name);
      this.check_clips(sheet, 'idle move windup attack hurt defeat');
      this.check_figure(sheet);
    }
  }

  test_every_prop_item_weapon_and_projectile_is_drawn(): void {
    const props = this.look.props;
    const items = this.look.items;
    const projectiles = this.look.projectiles;
    for (const prop of this.campaign.props) {
      this.check_clips(this.art.prop_sheet(prop.name), `${prop.name}_intact ${prop.name}_damaged ${prop.name}_broken`);
    }
    for (const item of BrawlItems.CONSUMABLES) this.check_clips(items, item.name);
    for (const status of STATUSES) this.check_clips(items, status.name);
    for (const weapon of this.campaign.weapons) this.check_clips(items, weapon.name);
    for (const threat of this.campaign.threats) {
      if (threat.projectile !== '') this.check_clips(projectiles, threat.projectile);
    }
    this.check_cells(props);
    this.check_cells(items);
    this.check_cells(projectiles);
  }

  test_every_district_has_a_scene_of_pictures(): void {
    for (const district of this.campaign.districts) {
      const street = (load(`res://scenes/beatem_up/scenery/${district.name}.tscn`) as PackedScene).instantiate();
      const sprites = street.find_children('*', 'Sprite2D', true, false);
      this.check(sprites.length >= 3, `${district.name} has a sky, buildings and a road at least`);
      for (const sprite of sprites) {
        this.check((sprite as Sprite2D).texture !== null, `${district.name} ${sprite.name} has its picture`);
      }
      street.free();
    }
  }

  test_every_story_picture_is_1600_by_900(): void {
    for (const page of this.campaign.story) this.check_story_picture(page.picture);
    for (const page of this.campaign.ending) this.check_story_picture(page.picture);
  }

  test_every_track_loads_and_each_score_has_an_intro_but_does_not_loop_as_imported(): void {
    const names: string[] = [];
    for (const district of this.campaign.districts) names.push(district.music);
    for (const boss of this.campaign.bosses) {
      if (!names.includes(boss.music)) names.push(boss.music);
    }
    for (const name of names) {
      const track = load(`res://Assets/Audio/Beat'em Up/${name}.ogg`) as AudioStream;
      const intro_seconds = track.get('loop_offset') as float;
      this.check(intro_seconds < track.get_length(), `${name} loops to a point before its end`);
      if (!MakersAudio.is_synthesised(track)) continue;
      this.equal(track.get('loop'), false, `whether ${name} loops`);
      this.check(intro_seconds > 0.0, `${name} has an intro`);
      this.check(track.get_length() - intro_seconds > 20.0, `the loop of ${name} is over 20 s long`);
    }
  }

  test_neither_its_scene_nor_its_look_loads_the_art_of_another_campaign(): void {
    const own = this.files_of(this.campaign);
    this.check(own.includes(this.look.hero.resource_path), 'the files were found');
    const shared: string[] = [];
    this.gather_files(`res://scenes/beatem_up/${this.campaign.route}.tscn`, shared);
    for (const other of BrawlTestCampaigns.all()) {
      if (other.name === this.campaign.name) continue;
      for (const file of this.files_of(other))
        this.check(!own.includes(file) && !shared.includes(file), `${file} is left alone`);
    }
  }

  open_campaign(campaign: BrawlCampaign): void {
    this.campaign = campaign;
    this.art = new BrawlArt();
    this.art.load_campaign(campaign);
    this.look = this.art.look;
  }

  /** The art that its look leads to. */
  private files_of(campaign: BrawlCampaign): string[] {
    const files: string[] = [];
    this.gather_files(BrawlArt.look_path(campaign), files);
    return files.filter((file: string) => file.startsWith('res://Assets/'));
  }

  private gather_files(path: string, files: string[]): void {
    for (const dependency of ResourceLoader.get_dependencies(path)) {
      const file = dependency.substr(dependency.find('res://'));
      if (files.includes(file)) continue;
      files.push(file);
      this.gather_files(file, files);
    }
  }

  actor(name: string): SpriteFrames {
    return this.art.sheet(name);
  }

  /** Whether it is drawn in `assets-src/`. A maker's sheet need only have its clips. */
  is_drawn(name: string): boolean {
    return this.art.pack.drawn.includes(name);
  }

  /** It stands over its pivot, as tall as it says. */
  check_figure(sheet: SpriteFrames): void {
    const name = this.name_of(sheet);
    if (!this.check(sheet.has_animation('idle'), `${name} can stand`) || !this.is_drawn(name)) return;
    const body = this.bounds_of(sheet, 'idle');
    this.check_cells(sheet);
    this.check(body.position.x < 0.0 && body.end.x > 0.0, `${name} is over its pivot`);
    this.check(body.end.y < 20.0, `${name} is not sunk in the road`);
    this.near(this.painted_height_of(sheet, 'idle'), this.height_of(sheet), 2.0, `the painted height of ${name}`);
  }

  private check_story_picture(name: string): void {
    const picture = load(`res://Assets/beatemup-story/${this.campaign.name}/${name}.webp`) as Texture2D;
    this.equal(picture.get_size(), Vector2(1600, 900), `the size of ${name}`);
  }
}
