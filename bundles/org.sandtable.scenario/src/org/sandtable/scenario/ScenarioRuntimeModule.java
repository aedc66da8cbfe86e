package org.sandtable.scenario;

import com.google.inject.Binder;
import com.google.inject.name.Names;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.linking.ILinkingDiagnosticMessageProvider;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;
import org.eclipse.xtext.validation.CompositeEValidator;
import org.sandtable.scenario.scoping.UnknownNames;
import org.sandtable.scenario.syntax.ScenarioValues;
import org.sandtable.scenario.syntax.SyntaxFaults;

/** Where the language departs from Xtext's defaults. */
public class ScenarioRuntimeModule extends AbstractScenarioRuntimeModule {
    @Override
    public Class<? extends IValueConverterService> bindIValueConverterService() {
        return ScenarioValues.class;
    }

    public Class<? extends ISyntaxErrorMessageProvider> bindISyntaxErrorMessageProvider() {
        return SyntaxFaults.class;
    }

    public Class<? extends ILinkingDiagnosticMessageProvider> bindILinkingDiagnosticMessageProvider() {
        return UnknownNames.class;
    }

    /** EMF's own validator would report each unknown name a second time, in its own terms. */
    public void configureEObjectValidator(Binder binder) {
        binder.bindConstant()
                .annotatedWith(Names.named(CompositeEValidator.USE_EOBJECT_VALIDATOR))
                .to(false);
    }
}
