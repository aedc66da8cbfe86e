package org.sandtable.scenario.ide;

import com.google.inject.Guice;
import com.google.inject.Injector;
import org.eclipse.xtext.util.Modules2;
import org.sandtable.scenario.ScenarioRuntimeModule;
import org.sandtable.scenario.ScenarioStandaloneSetup;

/**
 * Sets up the language together with the services that editors use.
 */
public class ScenarioIdeSetup extends ScenarioStandaloneSetup {

    @Override
    public Injector createInjector() {
        return Guice.createInjector(Modules2.mixin(new ScenarioRuntimeModule(), new ScenarioIdeModule()));
    }
}
