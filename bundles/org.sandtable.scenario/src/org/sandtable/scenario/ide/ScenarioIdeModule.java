package org.sandtable.scenario.ide;

/** The services that editors use, such as completion. */
public class ScenarioIdeModule extends AbstractScenarioIdeModule {}
