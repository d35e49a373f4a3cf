import { BrawlCampaign } from '../campaign';
import { CodeCityBosses } from './bosses';
import { CodeCityCliIde } from './cli_ide';
import { CodeCityEnemies } from './enemies';
import { CodeCityGitHq } from './git_hq';
import { CodeCitySecurity } from './security';
import { CodeCityStory } from './story';
import { CodeCityStreet } from './street';
import { CodeCityThreats } from './threats';
import { CodeCityWeapons } from './weapons';
import { CodeCityWords } from './words';

/** Code City Brawl. */
export class CodeCity extends BrawlCampaign {
  constructor() {
    super(CodeCityWords.ALL);
    this.name = 'code_city';
    this.route = 'code_city_brawl';
    this.title = 'Code City Brawl';
    this.districts = [CodeCityCliIde.DISTRICT, CodeCitySecurity.DISTRICT, CodeCityGitHq.DISTRICT];
    this.enemies = CodeCityEnemies.ALL;
    this.bosses = CodeCityBosses.ALL;
    this.threats = CodeCityThreats.ALL;
    this.hazards = CodeCityStreet.HAZARDS;
    this.props = CodeCityStreet.PROPS;
    this.allies = CodeCityStreet.ALLIES;
    this.story = CodeCityStory.OPENING;
    this.ending = CodeCityStory.ENDING;
    this.arm(CodeCityWeapons.ALL);
  }
}
