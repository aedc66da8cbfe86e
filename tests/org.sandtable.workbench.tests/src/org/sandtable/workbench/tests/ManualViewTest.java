package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.ui.help.ManualView;
import org.sandtable.ui.help.manual.Manual;
import org.sandtable.ui.help.manual.Page;
import org.sandtable.ui.help.manual.Topics;
import org.sandtable.workbench.tests.pages.DesignPage;
import org.sandtable.workbench.tests.pages.Dialog;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.ManualPage;
import org.sandtable.workbench.tests.pages.Offers;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

class ManualViewTest {
    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void everyEditorAndViewHasAPage() {
        Stream<String> editors = Arrays.stream(
                        Platform.getExtensionRegistry().getConfigurationElementsFor("org.eclipse.ui.editors"))
                .map(editor -> editor.getAttribute("id"))
                .filter(Offers::isOurs);
        List<String> parts = Stream.concat(editors, Offers.views().stream()).toList();
        var manual = new Manual();

        assertTrue(parts.contains("org.sandtable.ui.editors.map") && parts.contains(ManualView.ID));
        assertEquals(
                List.of(),
                parts.stream()
                        .filter(id -> Topics.of(id).filter(manual::has).isEmpty())
                        .toList());
    }

    @Test
    void f1OpensTheEditorsPageAndFromThereTheReaderFindsTheirWay() throws Exception {
        new DesignPage(workbench.blank("wargame"), "battlefield.map");

        ManualPage manual = new ManualPage().awaitTop("The map editor");
        assertTrue(manual.pictures() > 0);
        manual.tool("Contents").awaitTop("Documentation");
        manual.follow("The balance lab").awaitTop("The balance lab");
        manual.tool("Back").awaitTop("Documentation");
        manual.tool("Forward").awaitTop("The balance lab");

        manual.search("video memory");
        Hands.press(SWT.TAB);
        Hands.press(SWT.CR);
        manual.awaitTop("Video memory");
    }

    @Test
    void everyPageIsSetWithNoMarkdownLeftInIt() {
        var shown = new ManualPage();
        for (Page page : new Manual().pages()) {
            Ui.run(() -> ManualView.open(Ui.page(), page.address()));
            String text = shown.contents();
            assertTrue(page.sections().stream().allMatch(section -> text.contains(section.title())), page.title());
            assertTrue(Stream.of("|---", ".md)", ".png)").noneMatch(text::contains), page.title());
        }
    }

    @Test
    void aWizardHasItsPageAtItsSide() {
        workbench.menu("fem");
        var wizard = new Dialog("Export Map as PNG");

        new ManualPage().awaitTop("Exporting");

        wizard.closeWith("Cancel");
    }
}
