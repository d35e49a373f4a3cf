import { TestSuite } from '../support/suite';

export class _Loner extends TestSuite {
  test_it_passes_only_alone(): void {
    this.require_own_engine();
    this.check(!this.paused, 'the tree runs');
  }
}
