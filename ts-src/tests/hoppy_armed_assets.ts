import { BrawlTestCampaigns } from './brawl_support/campaigns';
import { BrawlSheetSuite } from './brawl_support/sheet_suite';

/** The sheets of Hoppy holding each weapon: the 30-cell grid, the atlas that the game draws, and the carry icon. */
export class _HoppyArmedAssets extends BrawlSheetSuite {
  private static readonly FOLDER: string = 'res://Assets/hoppy-armed/';
  private static readonly WEAPONS: Dictionary<string, string> = {
    code_city: 'debug_stick linter_staff api_key_whip git_branch firewall_shield refactor_hammer',
    heroes_vs_villains: 'baguette stop_sign fire_hose parking_meter bin_lid',
  };
  private static readonly UNARMED: Dictionary<string, string> = {
    code_city: 'res://Assets/code-city-brawl-player/hoppy.tres',
    heroes_vs_villains: 'res://Assets/heroes-vs-villains-player/hoppy.tres',
  };
  private static readonly CLIPS: string = 'hold_idle run:6 equip hurt walk_down:4 walk_up:4 step1:3 step2:3 step3:3';
  private static readonly REGISTERED_CLIPS: string[] = ['hold_idle', 'run', 'walk_down', 'walk_up', 'equip', 'hurt'];

  /** By campaign. */
  private manifests: Dictionary<string, Dictionary> = {};
  /** By weapon. */
  private campaigns: Dictionary<string, string> = {};
  private weapons: string[] = [];
  /** Held for the whole suite, so that each atlas is read once. */
  private sheets: SpriteFrames[] = [];

  before_each(): void {
    if (this.weapons.length > 0) return;
    for (const campaign of _HoppyArmedAssets.WEAPONS.keys()) {
      this.manifests.set(campaign, this.read_json(`${_HoppyArmedAssets.FOLDER}${campaign}/manifest.json`));
      for (const weapon of this.listed_in(campaign).keys()) this.add_weapon(campaign, weapon as string);
    }
  }

  test_all_eleven_weapons_have_a_sheet(): void {
    for (const campaign of _HoppyArmedAssets.WEAPONS.keys()) {
      for (const name of _HoppyArmedAssets.WEAPONS[campaign].split(' ')) {
        this.equal(this.campaigns.get(name, ''), campaign, `the manifest that lists ${name}`);
      }
    }
    for (const weapon of this.weapons)
      this.check(ResourceLoader.exists(this.path_of(weapon, '.tres')), `${weapon} is baked`);
  }

  test_every_weapon_that_a_campaign_hands_out_is_in_its_manifest(): void {
    for (const campaign of BrawlTestCampaigns.all()) {
      for (const weapon of campaign.weapons) {
        if (!this.check(this.listed_in(campaign.name).has(weapon.name), weapon.name)) continue;
        this.equal(
          this.entry(weapon.name).get('style') === 'guard',
          weapon.is_guard,
          `whether ${weapon.name} is drawn as a guard`,
        );
      }
    }
  }

  test_each_grid_has_30_painted_cells_of_192_by_128_of_which_26_are_played(): void {
    for (const manifest of this.manifests.values()) this.equal(manifest.get('cell'), [192.0, 128.0], 'the cell');
    for (const weapon of this.weapons) {
      const grid = this.picture(weapon, '.png');
      this.equal(grid.get_width() * grid.get_height(), 30 * 192 * 128, `the area of ${weapon}`);
      for (const index of range(30)) {
        const cell = this.cell_of(grid, index);
        this.check(!cell.is_invisible(), `${weapon} ${index} is painted`);
        this.check(!this.is_cut_off(cell, Vector2i.ZERO, Vector2i(192, 128)), `${weapon} ${index} fits`);
      }
      const played: int[] = [];
      for (const clip of (this.entry(weapon).get('clips') as Dictionary).keys()) {
        for (const index of this.cells_of(weapon, clip as string)) {
          if (!played.includes(index)) played.push(index);
        }
      }
      this.equal(played.length, 26, `the played cells of ${weapon}`);
    }
  }

  test_each_sheet_has_every_clip_and_only_a_guard_blocks(): void {
    for (const sheet of this.sheets) {
      const weapon = this.name_of(sheet);
      this.check_clips(sheet, _HoppyArmedAssets.CLIPS);
      this.check_cells(sheet);
      this.equal(sheet.has_animation('block'), this.entry(weapon).get('style') === 'guard', `whether ${weapon} blocks`);
      this.check(sheet.get_animation_loop('run') && !sheet.get_animation_loop('step1'), `the loops of ${weapon}`);
      for (const clip of sheet.get_animation_names()) {
        this.equal(this.cells_of(weapon, clip).length, sheet.get_frame_count(clip), `the cells of ${weapon} ${clip}`);
      }
    }
  }

  test_the_pivot_is_at_72_118_between_his_feet(): void {
    for (const manifest of this.manifests.values()) this.equal(manifest.get('pivot'), [72.0, 118.0], 'the pivot');
    for (const sheet of this.sheets) {
      const weapon = this.name_of(sheet);
      this.equal(this.pivot_of(sheet), Vector2(144, 236), `the doubled pivot of ${weapon}`);
      this.equal(this.frame_of(sheet, 'run', 0).get_size(), Vector2(384, 256), `the doubled cell of ${weapon}`);
      this.near(this.bounds_of(sheet, 'hold_idle').end.y, 0.0, 4.0, `the feet of ${weapon}`);
    }
  }

  test_his_body_is_as_tall_as_it_is_unarmed(): void {
    for (const sheet of this.sheets) {
      const weapon = this.name_of(sheet);
      const unarmed = this.bounds_of(this.load_sheet(_HoppyArmedAssets.UNARMED[this.campaigns[weapon]]), 'idle');
      const cell = this.cell_of(this.picture(weapon, '.png'), this.cells_of(weapon, 'hold_idle')[0]);
      // The weapon is held out in front, so what stands over the pivot is Hoppy.
      const top = cell.get_region(Rect2i(32, 0, 60, 128))!.get_used_rect().position.y;
      this.near(118 - top, -unarmed.position.y, 3.0, `his painted height with ${weapon}`);
      this.near(this.height_of(sheet), 112.0, 1.0, `his stated height with ${weapon}`);
    }
  }

  test_the_tip_is_on_the_weapon_and_farthest_out_on_each_contact_frame(): void {
    for (const sheet of this.sheets) {
      const weapon = this.name_of(sheet);
      const grid = this.picture(weapon, '.png');
      for (const clip of ['step1', 'step2', 'step3']) {
        const tips = this.anchors_of(sheet, 'tip', clip);
        const contact = this.cell_of(grid, this.cells_of(weapon, clip)[1]);
        this.check(tips[1].x > Math.max(tips[0].x, tips[2].x), `${weapon} ${clip} reaches farthest on contact`);
        this.check(!this.patch_at(contact, tips[1]).is_invisible(), `the tip of ${weapon} ${clip} is on paint`);
      }
    }
  }

  test_his_torso_stays_in_place_while_his_legs_cycle(): void {
    for (const weapon of this.weapons) {
      const grid = this.picture(weapon, '.png');
      const torsos = (this.entry(weapon).get('landmarks') as Dictionary).get('torso') as unknown[];
      for (const clip of _HoppyArmedAssets.REGISTERED_CLIPS) {
        for (const index of this.cells_of(weapon, clip)) {
          const point = torsos[index] as unknown[];
          const torso = Vector2(point[0] as float, point[1] as float);
          const paint = this.patch_at(this.cell_of(grid, index), torso).get_pixel(3, 3);
          this.near(torso.x, 0.0, 1.0, `the sway of ${weapon} ${clip}`);
          this.near(torso.y, -40.0, 5.0, `the bob of ${weapon} ${clip}`);
          this.check(paint.a > BrawlSheetSuite.SOLID_ALPHA, `the torso of ${weapon} ${clip} is on paint`);
        }
      }
      const strides: int[] = [];
      for (const index of this.cells_of(weapon, 'run')) {
        const legs = hash(
          this.cell_of(grid, index)
            .get_region(Rect2i(32, 96, 72, 32))!
            .get_data(),
        );
        if (!strides.includes(legs)) strides.push(legs);
      }
      this.equal(strides.length, 6, `the different strides of ${weapon}`);
    }
  }

  test_each_carry_icon_is_whole_and_gripped_at_its_centre(): void {
    for (const weapon of this.weapons) {
      const icon = this.picture(weapon, '_carry.png');
      const grip = icon.get_pixel(int(icon.get_width() / 2), int(icon.get_height() / 2));
      this.check(grip.a > 0.9, `${weapon} is gripped on paint`);
      this.check(!this.is_cut_off(icon, Vector2i.ZERO, icon.get_size()), `${weapon} fits its icon`);
    }
  }

  private add_weapon(campaign: string, weapon: string): void {
    this.campaigns.set(weapon, campaign);
    this.weapons.push(weapon);
    this.sheets.push(this.load_sheet(this.path_of(weapon, '.tres')));
  }

  private path_of(weapon: string, ending: string): string {
    return `${_HoppyArmedAssets.FOLDER}${this.campaigns[weapon]}/${weapon}${ending}`;
  }

  private picture(weapon: string, ending: string): Image {
    return this.pixels_of(load(this.path_of(weapon, ending)) as Texture2D);
  }

  private entry(weapon: string): Dictionary {
    return this.listed_in(this.campaigns[weapon]).get(weapon) as Dictionary;
  }

  private listed_in(campaign: string): Dictionary {
    return this.manifests[campaign].get('weapons') as Dictionary;
  }

  private cells_of(weapon: string, clip: string): int[] {
    const listed = (this.entry(weapon).get('clips') as Dictionary).get(clip) as Dictionary;
    const cells: int[] = [];
    cells.assign(listed.get('cells') as int[]);
    return cells;
  }

  private cell_of(grid: Image, index: int): Image {
    const columns = int(grid.get_width() / 192);
    return grid.get_region(Rect2i((index % columns) * 192, int(index / columns) * 128, 192, 128))!;
  }

  /** The seven pixels square round a point that is measured from the pivot. */
  private patch_at(cell: Image, point: Vector2): Image {
    return cell.get_region(Rect2i(72 + roundi(point.x) - 3, 118 + roundi(point.y) - 3, 7, 7))!;
  }
}
