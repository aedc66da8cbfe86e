package org.sandtable.scenario;

import com.google.inject.Injector;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.xtext.parser.IParser;
import org.sandtable.scenario.ide.ScenarioIdeSetup;

/** The way to the language's Xtext services, the same with and without OSGi. */
public final class ScenarioLanguage {
    private static final Injector INJECTOR = new ScenarioIdeSetup().createInjectorAndDoEMFRegistration();

    private ScenarioLanguage() {}

    /** Makes the parser and the validator, which is slow, so that a spare core can do it ahead of their first use. */
    public static void start() {
        service(IParser.class);
        service(Diagnostician.class);
    }

    public static <T> T service(Class<T> type) {
        return INJECTOR.getInstance(type);
    }
}
