package org.sandtable.ui.editors.widgets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** The system's dialogs for files outside the workspace. Each starts in the folder where the last one ended. */
public record FileChooser(Shell parent, String title) {
    /** A file of any kind. */
    public Optional<Path> toOpen() {
        return ask(dialog(SWT.OPEN));
    }

    /**
     * @param kind such as "Pictures"
     * @param extensions each with its dot
     */
    public Optional<Path> toOpen(String kind, String... extensions) {
        return ask(dialog(SWT.OPEN, kind, extensions));
    }

    /** A name that lacks the extension is given it. The user has agreed to replace any file of that name. */
    public Optional<Path> toSave(String kind, String name, String extension) {
        FileDialog dialog = dialog(SWT.SAVE, kind, extension);
        dialog.setFileName(name + extension);
        dialog.setOverwrite(true);
        return ask(dialog).flatMap(typed -> {
            Path file = withExtension(typed, extension);
            boolean unasked = !file.equals(typed) && Files.exists(file);
            return Optional.of(file)
                    .filter(any ->
                            !unasked || confirmReplacing(file.getFileName().toString()));
        });
    }

    public Optional<Path> folder() {
        var dialog = new DirectoryDialog(parent);
        dialog.setText(title);
        dialog.setFilterPath(LastFolder.get().toString());
        Optional<Path> chosen = Optional.ofNullable(dialog.open()).map(Path::of);
        chosen.ifPresent(LastFolder::is);
        return chosen;
    }

    public boolean confirmReplacing(String names) {
        return MessageDialog.openConfirm(parent, title, LegacyActionTools.escapeMnemonics("Replace " + names + "?"));
    }

    /** GTK's dialog adds none. */
    static Path withExtension(Path file, String extension) {
        String name = file.getFileName().toString();
        return name.toLowerCase(Locale.ROOT).endsWith(extension) ? file : file.resolveSibling(name + extension);
    }

    private FileDialog dialog(int style, String kind, String... extensions) {
        String patterns = Stream.of(extensions)
                .map(each -> "*" + each + ";*" + each.toUpperCase(Locale.ROOT))
                .collect(Collectors.joining(";"));
        FileDialog dialog = dialog(style);
        dialog.setFilterNames(new String[] {kind, "All files"});
        dialog.setFilterExtensions(new String[] {patterns, "*"});
        return dialog;
    }

    private FileDialog dialog(int style) {
        var dialog = new FileDialog(parent, style);
        dialog.setText(title);
        dialog.setFilterPath(LastFolder.get().toString());
        return dialog;
    }

    /** Not by {@code openDialog}, which on GTK throws if the dialog is closed with Esc. */
    private static Optional<Path> ask(FileDialog dialog) {
        Optional<Path> chosen = Optional.ofNullable(dialog.open()).map(Path::of);
        chosen.ifPresent(LastFolder::isThatOf);
        return chosen;
    }
}
