/** Ends a run by naming each skipped test and counting them all. With PROBATIVE_NO_SKIPS, a skip fails the run. */
export default class Tally {
  onTestRunEnd(modules) {
    const tests = (state) => modules.flatMap((module) => [...module.children.allTests(state)]);
    const skipped = tests('skipped');
    for (const test of skipped) console.log(`skipped: ${test.fullName}`);
    console.log(`${tests('passed').length} passed, ${tests('failed').length} failed, ${skipped.length} skipped`);
    if (skipped.length > 0 && process.env.PROBATIVE_NO_SKIPS) process.exitCode = 1;
  }
}
