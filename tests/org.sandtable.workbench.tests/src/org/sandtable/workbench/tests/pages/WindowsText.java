package org.sandtable.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.charset.StandardCharsets;
import java.util.function.UnaryOperator;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;

/** Files with CRLF line ends, which every edit must keep. */
public final class WindowsText {
    private WindowsText() {}

    public static void rewrite(ScenarioProject scenario, String name, UnaryOperator<String> change)
            throws CoreException {
        IFile file = scenario.project().getFile(name);
        String text = change.apply(file.readString()).replaceAll("\\R", "\r\n");
        file.setContents(text.getBytes(StandardCharsets.UTF_8), IResource.FORCE, null);
    }

    public static void assertKept(String text) {
        assertFalse(text.replace("\r\n", "").matches("(?s).*[\r\n].*"), text);
    }
}
