package org.sandtable.scenario.scoping;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.Scopes;
import org.eclipse.xtext.scoping.impl.SimpleScope;

/** Every reference is to art, which is known throughout its folder by its name in any letter case. */
public class ScenarioScopeProvider extends AbstractScenarioScopeProvider {
    @Override
    public IScope getScope(EObject context, EReference reference) {
        return new SimpleScope(
                Scopes.scopedElementsFor(Folders.artworks(context, reference.getEReferenceType())), true);
    }
}
