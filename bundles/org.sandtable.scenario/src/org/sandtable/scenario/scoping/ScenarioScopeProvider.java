package org.sandtable.scenario.scoping;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.scoping.IScope;

/** Every reference is to art, which is known throughout its folder by its name in any letter case. */
public class ScenarioScopeProvider extends AbstractScenarioScopeProvider {
    @Override
    public IScope getScope(EObject context, EReference reference) {
        return ArtIndex.scope(context, reference.getEReferenceType());
    }
}
