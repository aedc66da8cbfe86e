package org.sandtable.scenario;

import com.google.inject.Injector;
import org.sandtable.scenario.ide.ScenarioIdeSetup;

/** The way to the language's Xtext services, the same with and without OSGi. */
public final class ScenarioLanguage {
    private static final Injector INJECTOR = new ScenarioIdeSetup().createInjectorAndDoEMFRegistration();

    private ScenarioLanguage() {}

    public static <T> T service(Class<T> type) {
        return INJECTOR.getInstance(type);
    }
}
