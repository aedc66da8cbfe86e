package org.sandtable.scenario.validation;

import org.eclipse.xtext.validation.ComposedChecks;

/** The rules of a scenario, by subject. They see a folder in which every file has parsed. */
@ComposedChecks(
        validators = {
            AttributeChecks.class,
            TextChecks.class,
            FolderChecks.class,
            ArtChecks.class,
            SlotChecks.class,
            StrategoChecks.class,
            SetupChecks.class,
            WargameChecks.class,
            MapChecks.class,
            ForcesChecks.class
        })
public class ScenarioValidator extends AbstractScenarioValidator {}
