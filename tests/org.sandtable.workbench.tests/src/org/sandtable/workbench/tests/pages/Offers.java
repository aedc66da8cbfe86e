package org.sandtable.workbench.tests.pages;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.preference.IPreferenceNode;
import org.eclipse.jface.preference.PreferenceManager;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.activities.WorkbenchActivityHelper;
import org.eclipse.ui.views.IViewDescriptor;
import org.eclipse.ui.wizards.IWizardCategory;
import org.eclipse.ui.wizards.IWizardDescriptor;

/** The ids of what the workbench's lists let the user choose from. */
public final class Offers {
    private static final IWorkbench WORKBENCH = PlatformUI.getWorkbench();

    private Offers() {}

    public static boolean isOurs(String id) {
        return id.startsWith("org.sandtable.");
    }

    /** Show View never lists the holder of a platform's introduction. */
    public static List<String> views() {
        return shown(
                Arrays.stream(WORKBENCH.getViewRegistry().getViews())
                        .filter(view -> !view.getId().equals("org.eclipse.ui.internal.introview")),
                IViewDescriptor::getId);
    }

    public static List<String> perspectives() {
        return shown(
                Arrays.stream(WORKBENCH.getPerspectiveRegistry().getPerspectives()), IPerspectiveDescriptor::getId);
    }

    public static List<String> preferencePages() {
        return shown(
                Ui.get(() -> WORKBENCH.getPreferenceManager().getElements(PreferenceManager.PRE_ORDER)).stream(),
                IPreferenceNode::getId);
    }

    public static List<String> wizards() {
        return shown(
                Stream.of(
                                WORKBENCH.getNewWizardRegistry(),
                                WORKBENCH.getImportWizardRegistry(),
                                WORKBENCH.getExportWizardRegistry())
                        .flatMap(registry -> wizardsIn(registry.getRootCategory())),
                IWizardDescriptor::getId);
    }

    private static Stream<IWizardDescriptor> wizardsIn(IWizardCategory category) {
        return Stream.concat(
                Arrays.stream(category.getWizards()),
                Arrays.stream(category.getCategories()).flatMap(Offers::wizardsIn));
    }

    private static <T> List<String> shown(Stream<T> all, Function<T, String> id) {
        return Ui.get(() -> all.filter(each -> !WorkbenchActivityHelper.filterItem(each))
                .map(id)
                .toList());
    }
}
