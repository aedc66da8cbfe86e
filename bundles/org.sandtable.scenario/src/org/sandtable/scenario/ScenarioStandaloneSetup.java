package org.sandtable.scenario;

import com.google.inject.Injector;
import org.sandtable.model.ModelPackage;

/** Registers the language with EMF. */
public class ScenarioStandaloneSetup extends ScenarioStandaloneSetupGenerated {
    @Override
    public Injector createInjectorAndDoEMFRegistration() {
        // Without OSGi nothing else registers the package that the grammar imports.
        ModelPackage.eINSTANCE.eClass();
        return super.createInjectorAndDoEMFRegistration();
    }
}
